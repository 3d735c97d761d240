//! Games apart through a relay, and the start screen as their inbox.

use super::network::*;
use super::*;
use crate::apart::RelayState;

fn title(tab: &Tab) -> String {
    crate::html::view(tab.model.view()).title
}

fn inbox_id(tab: &Tab) -> String {
    format!(
        "resume-{}",
        tab.model
            .view()
            .apart
            .games
            .iter()
            .find(|it| it.0.is_waiting())
            .unwrap()
            .0
            .id
    )
}

#[test]
fn each_device_shows_its_own_hand_and_says_how_far_its_move_has_got() {
    let mut network = Network::pair();
    assert_eq!(
        network.tabs[0].model.dialog, None,
        "the invitation has closed"
    );
    assert_eq!(network.tabs[0].game().names(), ["Ann", "Mei"]);
    network.asleep = vec![1];
    network.tabs[0].play_turn(1);
    network.tabs[0].expect("Sending…");
    network.pass_messages();
    network.tabs[0].expect("Sent, not seen yet");
    assert!(network.tabs[0].has("nudge"));
    assert_eq!(
        cards_shown(&network.tabs[0]),
        8,
        "the drawn card lies face down"
    );
    network.reopen(1);
    network.tabs[0].expect("Delivered");
    assert!(!network.tabs[0].has("nudge"));
    assert_eq!(
        network
            .tabs
            .iter()
            .map(|it| (it.viewer().unwrap().0, cards_shown(it)))
            .collect::<Vec<_>>(),
        [(0, 9), (1, 9)]
    );
}

#[test]
fn a_player_is_called_when_their_turn_comes() {
    let mut network = Network::pair();
    network.asleep = vec![1];
    network.play_turn(0);
    for ((room, _), bytes) in network.stored.clone() {
        network.tabs[1].send(Msg::Apart(ApartMsg::Message(room, bytes)));
    }
    assert!(apart_effects(&mut network.tabs[1]).contains(&ApartEffect::CallPlayer));
}

#[test]
fn the_start_screen_leads_with_the_games_that_wait_and_the_title_counts_them() {
    let mut network = Network::pair();
    (0..2).for_each(|place| network.click(place, "tool-menu menu-home"));
    network.start("battle-line-friends");
    network.click(1, "tool-menu menu-home");
    network.asleep = vec![1];
    for _ in 0..2 {
        network.play_turn(0);
        network.click(0, "tool-menu menu-home");
        if network.tabs[0]
            .model
            .view()
            .apart
            .games
            .iter()
            .any(|it| it.0.is_waiting())
        {
            let id = inbox_id(&network.tabs[0]);
            network.click(0, &id);
        }
    }
    network.tabs[1].wait(2.0 * 86_400_000.0);
    network.reopen(1);
    let mei = &mut network.tabs[1];
    mei.expect("Your turn against Ann");
    mei.expect(" at flag 1.");
    assert!(title(mei).starts_with("(2) "), "{}", title(mei));
    mei.click(&inbox_id(mei));
    network.play_turn(1);
    assert!(
        title(&network.tabs[1]).starts_with("(1) ") && title(&network.tabs[0]).starts_with("(1) ")
    );
}

#[test]
fn a_move_made_offline_goes_out_from_the_start_screen_and_again_if_the_relay_forgets() {
    let mut network = Network::pair();
    network.asleep = vec![0, 1];
    set_relay(&mut network.tabs[0], RelayState::Down);
    network.tabs[0].play_turn(1);
    network.tabs[0].expect("No relay can be reached");
    assert!(network.tabs[0].has("send"));
    network.tabs[0].click("tool-menu menu-home");
    network.reopen(0);
    network.stored.clear();
    network.reopen(0);
    network.reopen(1);
    assert_eq!(network.tabs[1].table().stage(), Stage::Turn(Seat(1)));
}

#[test]
fn a_computer_moves_although_its_device_has_left_the_table() {
    let mut network = Network::of(vec![device("Ann"), device("Mei")]);
    network.tabs[0].click("battle-line-friends count-1 where-1");
    network.tabs[0].select("player-2", 1);
    network.start("where-1");
    network.play_turn(0);
    network.play_turn(1);
    network.click(1, "tool-menu menu-home");
    assert_eq!(
        network.tabs[0].request, None,
        "only one device has the computer's cards"
    );
    while network.tabs[1].request.is_some() {
        network.tabs[1].answer();
        network.tabs[1].wait(1000.0);
        network.pass_messages();
    }
    assert_eq!(network.tabs[0].table().stage(), Stage::Turn(Seat(0)));
}

#[test]
fn an_invitation_says_who_invites_calls_no_relay_until_it_is_accepted_and_outlives_a_reload() {
    let mut network = Network::of(vec![device("Ann")]);
    network.tabs[0].click("blox-friends where-1");
    network.tabs[0].fill("name-0", "Ann");
    network.click(0, "start");
    let mut guest = device("Guest");
    guest.open_link(&invitation(&network.tabs[0]));
    guest.reload();
    guest.expect("Ann invites you to play Blox.");
    guest.expect(RELAY);
    assert_eq!(apart_effects(&mut guest), []);
    guest.click("join decline");
    assert_eq!(
        apart_effects(&mut guest).last(),
        Some(&ApartEffect::Subscribe(Vec::new()))
    );
    guest.reload();
    assert_eq!(
        (&guest.model.dialog, guest.disk.count("apart/")),
        (&None, 0)
    );

    let place = network.join(&invitation(&network.tabs[0]));
    network.reopen(place);
    network.tabs[place].expect("Choose your seat");
}

#[test]
fn the_lobby_says_when_no_relay_works_and_its_link_then_holds_the_game() {
    let mut ann = device("Ann");
    ann.click("battle-line-friends where-1 start");
    set_relay(&mut ann, RelayState::Down);
    ann.expect("No relay works just now");
    let mut mei = device("Mei");
    mei.open_link(&invitation(&ann));
    mei.click("join sit-1");
    assert!(mei.is_at_table());
}

#[test]
fn a_game_in_progress_goes_apart_with_its_hands_or_stays_after_all() {
    let mut ann = Tab::at(&ann_and_mei());
    ann.disk.set("relays", RELAY).unwrap();
    ann.play_turn(1);
    let before = ann.game().clone();
    ann.click("tool-menu menu-players play-apart stays-0");
    assert_eq!(apart_effects(&mut ann), []);
    ann.click("go-apart");
    assert!(!ann.has("sit-1"), "the last seat is for another device");
    ann.click("stay-here");
    assert_eq!(
        (ann.game().save(), ann.table().stage()),
        (before.save(), Stage::Covered(Seat(1)))
    );

    let mut network = Network::of(vec![ann]);
    network.click(0, "tool-menu menu-players play-apart stays-0 go-apart");
    let mei = network.join(&invitation(&network.tabs[0]));
    network.click(mei, "sit-1");
    assert_eq!(
        network.tabs[mei]
            .perspective()
            .unwrap()
            .shown
            .snapshot
            .view
            .table,
        before.view(Some(Seat(1))).unwrap().table
    );
    let seed = before.save().lines().nth(4).unwrap()[5..].to_owned();
    assert!(
        network.tabs[0]
            .disk
            .items
            .borrow()
            .values()
            .all(|text| !text.contains(&seed))
    );
    assert_eq!(
        network.tabs[0].viewer(),
        None,
        "Mei may still have the device"
    );
}

#[test]
fn an_onlooker_gets_a_seat_only_by_consent_and_its_player_is_told() {
    let mut network = Network::pair();
    network.click(0, "apart-strip");
    let eve = network.join(&invitation(&network.tabs[0]));
    network.click(0, "room-done");
    network.tabs[eve].fill("own-name", "Eve");
    network.click(eve, "take-1 agree");
    assert_eq!(network.tabs[eve].viewer(), None);
    network.tabs[0].expect("Eve, on a new device, asks to take over Mei's seat.");
    network.click(1, "refuse");
    network.tabs[eve].expect("Mei would rather not take over");

    network.click(eve, "apart-strip take-1 agree");
    network.click(0, "accept");
    network.tabs[1].expect("Eve has taken a seat over.");
    assert_eq!(
        network.tabs.iter().map(cards_shown).collect::<Vec<usize>>(),
        [9, 0, 9]
    );
}

#[test]
fn a_seat_moves_to_its_player_s_other_device_by_a_link_or_by_export_all() {
    let mut network = Network::pair();
    network.play_turn(0);
    network.click(1, "apart-strip move-seat");
    let link = network.tabs[1].take_link();
    let second = network.join(&link);
    network.play_turn(second);
    network.expect_moves(4);
    network.click(0, "tool-menu menu-home export-all");
    let archive = network.tabs[0].take_export().text.unwrap();
    network.tabs[0] = device("New");
    network.tabs[0].import(&archive);
    network.pass_messages();
    let id = inbox_id(&network.tabs[0]);
    network.click(0, &id);
    network.play_turn(0);
    network.expect_moves(6);
}

#[test]
fn requests_and_set_phrases_wait_in_the_inbox_and_a_rematch_outlives_days() {
    let mut network = Network::pair();
    network.play_turn(0);
    network.click(1, "tool-menu menu-home");
    network.click(0, "apart-strip say-2 tool-undo agree");
    network.tabs[1].expect("Ann asks to take back");
    network.tabs[1].expect("Ann: “Well played”");
    let id = inbox_id(&network.tabs[1]);
    network.click(1, &format!("{id} accept"));
    network.expect_moves(0);

    network.click(0, "tool-menu menu-end resign-0 agree");
    network.tabs[1].expect("The deal was checked, and was fair.");
    network.click(1, "to-start");
    network.asleep = vec![1];
    network.click(0, "rematch to-start");
    network
        .tabs
        .iter_mut()
        .for_each(|tab| tab.wait(5.0 * 86_400_000.0));
    network.reopen(1);
    let id = inbox_id(&network.tabs[1]);
    network.click(1, &format!("{id} accept"));
    assert_eq!(
        (
            network.tabs[1].table().stage(),
            network.tabs[0].disk.count("game/")
        ),
        (Stage::Turn(Seat(0)), 2)
    );
}

#[test]
fn a_finished_game_has_an_ordinary_record_and_its_room_is_forgotten_in_a_week() {
    let mut network = Network::pair();
    network.play_turn(0);
    network.click(0, "tool-menu menu-export");
    assert_eq!(network.tabs[0].take_export().text, None);
    network.click(0, "tool-menu menu-end resign-0 agree tool-menu menu-export");
    let record = network.tabs[0].take_export().text.unwrap();
    assert_eq!(
        Game::load(&record).unwrap().position(),
        network.tabs[1].game().position()
    );
    network.reopen(0);
    network.click(0, "review");
    super::reviewing::think(&mut network.tabs[0]);
    assert!(network.tabs[0].has("step-through"));

    network.click(0, "dialog-close tool-menu menu-home");
    network.tabs[0].wait(8.0 * 86_400_000.0);
    network.reopen(0);
    assert_eq!(
        (
            network.is_listening(0),
            network.tabs[0].disk.count("apart/"),
            network.tabs[0].disk.count("game/")
        ),
        (false, 0, 1)
    );
}

#[test]
fn a_friend_who_deletes_the_game_is_said_to_have_left() {
    let mut network = Network::pair();
    let id = network.tabs[1].game_id().unwrap().to_owned();
    network.click(
        1,
        &format!("tool-menu menu-home dots-{id} delete-game agree"),
    );
    network.tabs[0].expect("Mei has left the game.");
    assert!(
        !network.is_listening(1)
            && network.tabs[1].disk.count("apart/") + network.tabs[1].disk.count("game/") == 0
    );
}

#[test]
fn agreeing_to_pass_one_device_round_ends_the_room_everywhere() {
    let mut network = Network::pair();
    network.click(0, "tool-menu menu-players gather agree");
    network.click(1, "accept");
    network.tabs[0].play_turn(1);
    network.tabs[0].play_turn(1);
    network.click(0, "tool-menu menu-home");
    assert_eq!(
        (
            network.tabs[0].disk.count("apart/"),
            network.tabs[0].disk.move_counts()
        ),
        (0, vec![4])
    );
}

#[test]
fn a_second_tab_shares_the_seat() {
    let mut network = Network::pair();
    network.tabs.push(Tab::open(&network.tabs[0].disk));
    network.pass_messages();
    network.play_turn(2);
    for place in [0, 2, 0] {
        network.tabs[place].send(Msg::StorageChanged);
    }
    network.play_turn(1);
    network.play_turn(0);
    network.expect_moves(6);
    assert_eq!(network.tabs[0].disk.move_counts(), [6]);
}

#[test]
fn a_move_that_is_made_before_the_engine_has_come_shows_no_stand_in_and_is_sent_later() {
    let mut network = Network::pair();
    network.tabs[0].engine = None;
    network.reopen(0);
    network.play_turn(0);
    assert_eq!(
        (
            cards_shown(&network.tabs[0]),
            network.tabs[1].game().move_count()
        ),
        (8, 0)
    );
    network.tabs[0].engine = Some(EngineMsg::Loaded);
    network.reopen(0);
    assert_eq!(
        (
            cards_shown(&network.tabs[0]),
            network.tabs[1].game().move_count()
        ),
        (9, 2)
    );
}

#[test]
fn a_bad_list_of_relays_is_refused_and_stays_to_be_mended() {
    let mut tab = Tab::new();
    tab.click("settings relays");
    tab.fill("relay-list", "relay.example");
    tab.click("relays-test relays-save");
    tab.expect("is not a relay's address");
    assert_eq!(apart_effects(&mut tab), []);
    tab.fill("relay-list", RELAY);
    tab.click("relays-save");
    assert_eq!(
        tab.model.view().apart.relays,
        Fetch::Done(vec![RELAY.to_owned()])
    );
    tab.click("relays relays-reset");
    assert_ne!(
        tab.model.view().apart.relays,
        Fetch::Done(vec![RELAY.to_owned()])
    );
}
