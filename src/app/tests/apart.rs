//! Games apart by links alone.

use super::network::{Network, apart_effects, cards_shown, device, invitation};
use super::*;
use crate::apart::RelayState;

/// Ann's device and Mei's, with the cards dealt to Ann.
fn pair(choices: impl Fn(&mut Tab)) -> (Tab, Tab) {
    let (mut ann, mut mei) = (device("Ann"), device("Mei"));
    ann.click("battle-line-friends where-1 uses-relays");
    ann.fill("name-0", "Ann");
    ann.fill("name-1", "Mei");
    choices(&mut ann);
    ann.click("start");
    mei.open_link(&invitation(&ann));
    mei.click("join sit-1");
    for _ in 0..2 {
        send(&mut mei, &mut ann);
        send(&mut ann, &mut mei);
    }
    (ann, mei)
}

fn send(from: &mut Tab, to: &mut Tab) -> String {
    from.send(Msg::Apart(ApartMsg::Nudge(None)));
    let link = from.take_link();
    to.open_link(&link);
    link
}

#[test]
fn two_people_play_by_links_with_no_relay_and_an_older_link_rolls_nothing_back() {
    let (mut ann, mut mei) = pair(|_| {});
    ann.play_turn(1);
    ann.click("send");
    assert_eq!(
        ann.take_export().words(),
        "Mei, it is your turn in Battle Line:"
    );
    send(&mut ann, &mut mei);
    mei.play_turn(1);
    let older = send(&mut mei, &mut ann);
    ann.play_turn(1);
    send(&mut ann, &mut mei);
    ann.open_link(&older);
    assert_eq!([ann.viewer(), mei.viewer()], [Some(Seat(0)), Some(Seat(1))]);
    assert_eq!([ann.disk.move_counts(), mei.disk.move_counts()], [[6], [6]]);
    for tab in [&mut ann, &mut mei] {
        assert!(
            apart_effects(tab)
                .iter()
                .all(|it| !matches!(it, ApartEffect::Subscribe(_) | ApartEffect::Post { .. }))
        );
    }
}

#[test]
fn one_s_own_link_shows_no_other_hand_here_or_anywhere() {
    let (mut ann, _) = pair(|_| {});
    ann.play_turn(1);
    ann.click("send");
    let link = ann.take_link();
    ann.open_link(&link);
    assert_eq!(
        (ann.viewer(), cards_shown(&ann), &ann.model.dialog),
        (Some(Seat(0)), 8, &None)
    );
    let mut private_window = device("Private");
    private_window.open_link(&link);
    private_window.expect("not in this browser");
}

#[test]
fn the_other_s_export_of_all_games_brings_the_moves_and_leaves_the_seat() {
    let (mut ann, mut mei) = pair(|_| {});
    ann.play_turn(1);
    ann.click("tool-menu menu-home export-all");
    mei.import(&ann.take_export().text.unwrap());
    assert_eq!(
        (
            mei.viewer(),
            mei.game().move_count(),
            mei.disk.count("apart/")
        ),
        (Some(Seat(1)), 2, 1)
    );
}

#[test]
fn a_rematch_that_is_agreed_by_links_is_one_game_and_a_match_keeps_its_score() {
    let (mut ann, mut mei) = pair(|form| form.click("match-1"));
    mei.click("tool-menu menu-end resign-1 agree rematch");
    send(&mut mei, &mut ann);
    ann.click("accept");
    assert_eq!(ann.table().stage(), Stage::Dealing);
    ann.expect("once Mei has the game open");
    for _ in 0..2 {
        send(&mut ann, &mut mei);
        send(&mut mei, &mut ann);
    }
    mei.play_turn(1);
    send(&mut mei, &mut ann);
    assert_eq!(
        (ann.table().stage(), ann.disk.move_counts()),
        (Stage::Turn(Seat(1)), vec![0, 2])
    );
    for tab in [&mut ann, &mut mei] {
        tab.click("tool-menu menu-home");
        tab.expect("Game 2, best of 3: Ann (1), Mei (0).");
        tab.expect("Finished (1)");
        tab.expect("Ann 1 : 0 Mei");
    }
}

#[test]
fn a_game_goes_from_relays_to_links_and_back_with_nobody_choosing() {
    let mut network = Network::pair();
    network.asleep = vec![0, 1];
    let [ann, mei] = &mut network.tabs[..] else {
        unreachable!()
    };
    super::network::set_relay(ann, RelayState::Down);
    ann.play_turn(1);
    ann.click("send");
    mei.open_link(&ann.take_link());
    mei.play_turn(1);
    (0..2).for_each(|place| network.reopen(place));
    network.play_turn(0);
    network.expect_moves(6);
}
