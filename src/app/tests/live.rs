use super::*;
use crate::live::RelayState;

const RELAY: &str = "ws://127.0.0.1:1";

/// Tabs, and a relay between them that works whenever it is asked to.
struct Party {
    tabs: Vec<Tab>,
    stored: Vec<Vec<u8>>,
    link: String,
}

fn live_effects(tab: &mut Tab) -> Vec<LiveEffect> {
    let live = |effect| match effect {
        Effect::Live(effect) => Some(effect),
        _ => None,
    };
    tab.effects.drain(..).filter_map(live).collect()
}

fn with_relay(mut tab: Tab) -> Tab {
    tab.disk.set("relays", RELAY).unwrap();
    tab
}

fn set_relay(tab: &mut Tab, state: RelayState) {
    tab.send(Msg::Live(LiveMsg::Relay(RELAY.to_owned(), state)));
}

fn deliver(tab: &mut Tab, bytes: &[u8], is_fresh: bool) {
    let bytes = bytes.to_vec();
    tab.send(Msg::Live(LiveMsg::Message { bytes, is_fresh }));
}

impl Party {
    /// A tablet with no seat, then Ann's phone and Mei's.
    fn new() -> Party {
        let mut tablet = with_relay(Tab::new());
        tablet.click("battle-line-friends way-3");
        tablet.expect(RELAY);
        tablet.click("start");
        let mut party = Party {
            link: tablet.model.view().live.room.unwrap().link.to_owned(),
            tabs: vec![tablet],
            stored: Vec::new(),
        };
        for (seat, name) in ["Ann", "Mei"].into_iter().enumerate() {
            let phone = party.join();
            phone.fill("live-name", name);
            phone.click(&format!("live-sit-{seat}"));
        }
        party.pass_messages();
        party
    }

    fn join(&mut self) -> &mut Tab {
        let mut disk = Disk::default();
        // A tab's seed follows from its storage.
        disk.set(&format!("guest {}", self.tabs.len()), "").unwrap();
        let mut tab = Tab::open(&disk);
        tab.open_link(&self.link);
        tab.click("live-join");
        self.tabs.push(tab);
        self.pass_messages();
        self.tabs.last_mut().unwrap()
    }

    fn pass_messages(&mut self) {
        let mut is_quiet = false;
        while !std::mem::replace(&mut is_quiet, true) {
            for place in 0..self.tabs.len() {
                self.tabs[place].now += 1.0;
                for effect in live_effects(&mut self.tabs[place]) {
                    is_quiet = false;
                    self.run(place, effect);
                }
            }
        }
    }

    fn run(&mut self, place: usize, effect: LiveEffect) {
        match effect {
            LiveEffect::Connect(..) => {
                for bytes in &self.stored {
                    deliver(&mut self.tabs[place], bytes, false);
                }
                set_relay(&mut self.tabs[place], RelayState::Online);
            }
            LiveEffect::Post(bytes) => {
                for tab in &mut self.tabs {
                    deliver(tab, &bytes, true);
                }
                self.stored.push(bytes);
            }
            _ => {}
        }
    }

    fn click(&mut self, place: usize, ids: &str) {
        self.tabs[place].click(ids);
        self.pass_messages();
    }

    fn play_turn(&mut self, place: usize) {
        self.tabs[place].play_turn(1);
        self.pass_messages();
    }

    fn viewers(&self) -> Vec<Option<u8>> {
        self.tabs.iter().map(|tab| Some(tab.viewer()?.0)).collect()
    }

    #[track_caller]
    fn expect_moves(&self, count: usize) {
        for tab in &self.tabs {
            assert_eq!(tab.game().move_count(), count);
            assert_eq!(tab.game().save(), self.tabs[0].game().save());
        }
    }
}

#[test]
fn phones_join_a_tablet_and_each_shows_its_own_hand_alone() {
    let mut party = Party::new();
    assert_eq!(
        party.tabs[0].model.dialog, None,
        "the invitation has closed"
    );
    assert_eq!(party.tabs[0].game().names(), ["Ann", "Mei"]);
    party.tabs[1].play_turn(1);
    party.tabs[1].expect("Sending…");
    party.pass_messages();
    party.tabs[1].expect("✓ Sent");
    party.expect_moves(2);
    assert_eq!(party.viewers(), [None, Some(0), Some(1)]);
    let is_called = |tab: &Tab| {
        crate::html::view(tab.model.view())
            .title
            .contains("Your turn")
    };
    assert_eq!(
        Vec::from_iter(party.tabs.iter().map(is_called)),
        [false, false, true]
    );
}

#[test]
fn a_player_is_called_when_their_turn_comes() {
    let mut party = Party::new();
    party.tabs[1].play_turn(1);
    let [LiveEffect::Post(bytes)] = &live_effects(&mut party.tabs[1])[..] else {
        panic!("one message for a turn")
    };
    for (place, effects) in [(0, vec![]), (2, vec![LiveEffect::CallPlayer])] {
        deliver(&mut party.tabs[place], bytes, true);
        assert_eq!(live_effects(&mut party.tabs[place]), effects);
    }
}

#[test]
fn an_invitation_calls_no_relay_until_it_is_accepted_and_outlives_a_reload() {
    let mut guest = Tab::new();
    guest.open_link(&Party::new().link);
    guest.reload();
    guest.expect(RELAY);
    guest.expect("rests on trust");
    assert_eq!(live_effects(&mut guest), []);
    guest.click("live-join live-decline");
    assert_eq!(
        live_effects(&mut guest).last(),
        Some(&LiveEffect::Disconnect)
    );
    guest.reload();
    assert_eq!(guest.model.dialog, None);
}

#[test]
fn a_game_in_progress_goes_live_and_shows_no_hand_until_a_seat_is_taken() {
    let mut host = with_relay(Tab::at(&ann_and_mei()));
    host.click("cover tool-menu menu-go-live");
    host.expect(RELAY);
    assert_eq!(live_effects(&mut host), []);
    host.click("live-host");
    assert_eq!(host.viewer(), None);
    host.click("live-sit-1 live-done");
    assert_eq!(host.viewer(), None, "Ann may still have the device");
    host.click("cover");
    assert_eq!(host.viewer(), Some(Seat(1)));
}

#[test]
fn a_seat_is_taken_up_on_another_device_and_the_first_is_told() {
    let mut party = Party::new();
    party.join().click("live-take-0 agree");
    party.pass_messages();
    party.tabs[1].expect("Another device has taken this seat: Ann.");
    assert_eq!(party.viewers(), [None, None, Some(1), Some(0)]);
    party.play_turn(3);
    party.expect_moves(2);
    party.click(2, "tool-log");
    party.tabs[2].expect("Ann's seat was taken up on another device.");
}

#[test]
fn a_hand_that_is_left_alone_on_a_shared_device_stays_covered() {
    let mut party = Party::new();
    party.click(2, "live-strip live-take-0 agree");
    party.click(1, "live-take-0 agree");
    assert_eq!(party.viewers(), [None, Some(0), None]);
}

#[test]
fn an_undo_and_a_rematch_are_asked_on_one_device_and_accepted_on_another() {
    let mut party = Party::new();
    party.play_turn(1);
    party.click(1, "tool-undo agree");
    party.expect_moves(2);
    party.click(2, "accept");
    party.expect_moves(0);
    party.click(1, "tool-menu menu-end resign-0 agree");
    assert!(!party.tabs[0].has("rematch"), "the table has no vote");
    party.click(2, "rematch");
    party.tabs[1].expect("play the next game");
    party.click(1, "accept");
    assert_eq!(party.viewers(), [None, Some(1), Some(0)]);
    party.tabs[2].reload();
    party.pass_messages();
    party.play_turn(2);
    party.expect_moves(2);
    assert_eq!(party.tabs[0].disk.count("game/"), 2);
}

#[test]
fn with_no_relay_the_game_goes_on_by_a_link_or_on_one_device() {
    let mut party = Party::new();
    let [_, ann, mei] = &mut party.tabs[..] else {
        unreachable!()
    };
    set_relay(ann, RelayState::Down);
    ann.play_turn(1);
    ann.expect("No relay can be reached");
    ann.expect("Not sent yet");
    ann.click("live-trouble-send");
    mei.open_link(&ann.take_link());
    assert_eq!((mei.game().move_count(), mei.viewer()), (2, Some(Seat(1))));
    ann.click("live-strip live-all-here agree");
    ann.play_turn(1);
    assert_eq!(ann.game().move_count(), 4);
}

#[test]
fn agreeing_to_pass_one_device_round_ends_the_room_everywhere() {
    let mut party = Party::new();
    party.click(1, "tool-menu menu-players gather agree");
    party.click(2, "accept");
    for tab in &party.tabs {
        assert!(!tab.table().is_live());
        assert_eq!(tab.disk.count("room/"), 0);
    }
}

#[test]
fn a_second_tab_shares_the_seat_and_a_silent_device_counts_as_gone() {
    let mut party = Party::new();
    let second = Tab::open(&party.tabs[1].disk);
    party.tabs.push(second);
    party.pass_messages();
    party.play_turn(3);
    party.expect_moves(2);
    assert_eq!(party.tabs[1].disk.count("game/"), 1);
    let occupant = |party: &Party| party.tabs[0].model.view().live.room.unwrap().seats[1].occupant;
    assert_eq!(occupant(&party), Occupant::Connected);
    party.tabs[0].wait(160_000.0);
    assert_eq!(occupant(&party), Occupant::Absent);
}

#[test]
fn a_room_is_forgotten_a_day_after_its_game() {
    let mut party = Party::new();
    party.click(1, "tool-menu menu-end resign-0 agree");
    let ann = &mut party.tabs[1];
    let id = ann.game_id().unwrap().to_owned();
    ann.click("tool-menu menu-home");
    assert_eq!(live_effects(ann).last(), Some(&LiveEffect::Disconnect));
    ann.wait(25.0 * 3_600_000.0);
    ann.send(Msg::Go(Route::game(&id)));
    assert_eq!((live_effects(ann), ann.disk.count("room/")), (vec![], 0));
}

#[test]
fn a_bad_list_of_relays_is_refused_and_stays_to_be_mended() {
    let mut tab = Tab::new();
    tab.click("settings relays");
    tab.fill("relay-list", "relay.example");
    tab.click("relays-test relays-save");
    tab.expect("is not a relay's address");
    assert_eq!(live_effects(&mut tab), []);
    tab.fill("relay-list", RELAY);
    tab.click("relays-save");
    assert_eq!(
        tab.model.view().live.relays,
        Fetch::Done(vec![RELAY.to_owned()])
    );
    tab.click("relays relays-reset");
    assert_ne!(
        tab.model.view().live.relays,
        Fetch::Done(vec![RELAY.to_owned()])
    );
}

#[test]
fn a_device_stays_connected_when_its_second_tab_closes() {
    let mut party = Party::new();
    let second = Tab::open(&party.tabs[1].disk);
    party.tabs.push(second);
    party.pass_messages();
    party.tabs.iter_mut().for_each(|tab| tab.now += 100.0);
    let mut second = party.tabs.pop().unwrap();
    second.send(Msg::Live(LiveMsg::PageClosing));
    for effect in live_effects(&mut second) {
        party.run(1, effect);
    }
    let occupant = |party: &Party| party.tabs[0].model.view().live.room.unwrap().seats[0].occupant;
    assert_eq!(occupant(&party), Occupant::Absent);
    party.pass_messages();
    assert_eq!(occupant(&party), Occupant::Connected);
}

#[test]
fn a_review_outlives_a_proposal_and_the_table_keeps_its_players_edges() {
    let mut party = Party::new();
    let near = |party: &Party| {
        let perspective = party.tabs[0].perspective().unwrap();
        perspective.narrator.name(perspective.near).to_owned()
    };
    party.play_turn(1);
    party.click(1, "tool-menu menu-end resign-0 agree");
    party.click(1, "review");
    super::reviewing::think(&mut party.tabs[1]);
    party.click(2, "rematch");
    assert!(party.tabs[1].has("summary"));
    party.click(1, "accept");
    assert_eq!(party.tabs[0].game().names(), ["Mei", "Ann"]);
    assert_eq!(near(&party), "Ann");
}
