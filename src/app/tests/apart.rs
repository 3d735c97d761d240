use super::*;

/// Ann's device and Mei's, after Ann's first turn.
fn pair() -> (Tab, Tab) {
    let mut ann = Tab::at(&ann_and_mei());
    ann.play_turn(1);
    ann.click("tool-menu menu-apart");
    assert_eq!(
        ann.viewer(),
        None,
        "no hand shows until somebody has said who they are"
    );
    ann.click("i-am-0");
    let mut mei = Tab::new();
    mei.open_link(&ann.take_link());
    ann.click("cover");
    assert_eq!(mei.viewer(), None);
    mei.expect("This game was sent to Mei.");
    mei.click("i-am-1");
    (ann, mei)
}

fn send(from: &mut Tab, to: &mut Tab) -> String {
    if from.model.dialog.is_none() {
        from.click("tool-menu menu-send");
    }
    let link = from.take_link();
    to.open_link(&link);
    link
}

#[test]
fn two_people_play_by_links_and_an_older_link_rolls_nothing_back() {
    let (mut ann, mut mei) = pair();
    assert!(mei.effects.contains(&Effect::RequestPersistence));
    mei.play_turn(1);
    let older = send(&mut mei, &mut ann);
    ann.play_turn(1);
    send(&mut ann, &mut mei);
    ann.open_link(&older);
    ann.expect("gone further");
    assert_eq!([ann.viewer(), mei.viewer()], [Some(Seat(0)), Some(Seat(1))]);
    assert_eq!([ann.disk.move_counts(), mei.disk.move_counts()], [[6], [6]]);
    mei.click("tool-log");
    mei.expect("each player has their own device");
}

#[test]
fn one_s_own_link_shows_no_other_hand() {
    let (mut ann, _) = pair();
    ann.click("send");
    let link = ann.take_link();
    ann.open_link(&link);
    ann.expect("This link is meant for Mei");
    assert_eq!(ann.viewer(), Some(Seat(0)));
}

#[test]
fn open_hands_are_asked_on_one_device_and_accepted_or_refused_on_the_other() {
    for (answer, is_open) in [("accept", true), ("refuse", false)] {
        let (mut ann, mut mei) = pair();
        ann.click("tool-menu menu-settings open-now agree");
        assert!(!ann.table().referee().config().open_hands);
        send(&mut ann, &mut mei);
        ann.expect("Waiting for Mei");
        mei.expect("Ann asks to lay all hands open.");
        mei.click(answer);
        send(&mut mei, &mut ann);
        let referee = ann.table().referee();
        assert_eq!(
            (referee.config().open_hands, &referee.log().proposal),
            (is_open, &None)
        );
    }
}

#[test]
fn the_other_s_export_of_all_games_shows_no_other_hand() {
    let (mut ann, mut mei) = pair();
    mei.play_turn(1);
    mei.click("tool-menu menu-home export-all");
    let archive = mei.take_export().text.unwrap();
    ann.import(&archive);
    assert_eq!((ann.viewer(), ann.game().move_count()), (Some(Seat(0)), 4));

    let mut stranger = Tab::new();
    stranger.import(&archive);
    stranger.click("resume-test");
    assert_eq!(stranger.viewer(), None);
    stranger.expect("Which player has this device?");
}

#[test]
fn when_both_tap_rematch_they_are_in_one_game() {
    let (mut ann, mut mei) = pair();
    mei.click("tool-menu menu-end resign-1 agree");
    send(&mut mei, &mut ann);
    ann.click("rematch");
    mei.click("rematch");
    mei.play_turn(1);
    send(&mut mei, &mut ann);
    assert_eq!(
        (ann.viewer(), ann.disk.move_counts()),
        (Some(Seat(1)), vec![2, 2])
    );
    assert_eq!(ann.game().save(), mei.game().save());
}

#[test]
fn a_result_that_was_never_sent_comes_with_the_next_game() {
    let (mut ann, mut mei) = pair();
    mei.click("tool-menu menu-end resign-1 agree rematch");
    mei.play_turn(1);
    send(&mut mei, &mut ann);
    assert_eq!(ann.viewer(), Some(Seat(1)), "Ann is not asked who she is");
    assert_eq!(ann.game().save(), mei.game().save());
    assert_eq!(ann.disk.move_counts(), [2, 2]);
    for tab in [&mut ann, &mut mei] {
        tab.click("tool-menu menu-home");
        tab.expect("Unfinished (1)");
        tab.expect("Ann 1 : 0 Mei");
    }
}

#[test]
fn a_match_by_links_is_chosen_at_set_up_and_keeps_its_score() {
    let mut ann = Tab::new();
    ann.click("battle-line-friends way-2");
    ann.fill("name-0", "Ann");
    ann.fill("name-1", "Mei");
    ann.select("match", 1);
    ann.select("first", 1);
    ann.click("start");
    assert_eq!(ann.table().stage(), Stage::Away(Seat(0)));
    ann.click("tool-menu menu-end resign-1 agree rematch");
    ann.reload();
    let mut mei = Tab::new();
    send(&mut ann, &mut mei);
    mei.click("i-am-1 tool-log");
    mei.expect("Game 2, best of 3: Ann 0, Mei 1.");
    ann.click("tool-menu menu-home");
    ann.expect("Ann 0 : 1 Mei");
}

#[test]
fn a_device_that_was_passed_round_stays_covered_for_whoever_keeps_it() {
    let mut tab = Tab::at(&ann_and_mei());
    tab.click("cover tool-menu menu-apart i-am-1 dialog-close");
    assert_eq!(tab.viewer(), None);
    tab.reload();
    assert_eq!(tab.viewer(), None);
    tab.click("cover");
    tab.reload();
    assert_eq!(tab.viewer(), Some(Seat(1)));
}

#[test]
fn a_device_that_changes_seats_covers_the_new_hand() {
    let (mut ann, _) = pair();
    ann.click("send");
    let link = ann.take_link();
    ann.open_link(&link);
    ann.click("agree");
    assert_eq!(ann.table().stage(), Stage::Covered(Seat(1)));
}
