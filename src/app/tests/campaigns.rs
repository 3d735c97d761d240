//! The campaigns, from the map to the stars.

use super::*;
use crate::game::data::GameName;

#[test]
fn a_win_earns_stars_opens_the_next_stop_and_survives_export_all() {
    let mut tab = Tab::new();
    tab.click("battle-line-campaign stop-halicarnassus");
    assert!(!tab.has("start"));
    tab.expect("Win at Granicus first");
    tab.click("stop-granicus start");
    assert_eq!(
        tab.text_of("occasion"),
        "Win · Bonus: take three flags in a row"
    );
    tab.play_out(Seat(0));
    let is_breakthrough = tab.game().result().unwrap().reason == crate::Reason::Breakthrough;
    let stars = 2 + usize::from(is_breakthrough);
    tab.expect(if is_breakthrough {
        "★★★"
    } else {
        "★★☆"
    });
    assert!(!tab.has("rematch") && !tab.has("next-opponent"));
    tab.click("to-map");
    tab.expect("Memnon of Rhodes");
    assert!(tab.has("start"));

    // An uneven position says nothing of a player's strength.
    assert_eq!(tab.disk.count("result/"), 0);
    tab.click("dialog-close to-start export-all");
    let mut other = Tab::new();
    other.import(&tab.take_export().text.unwrap());
    other.expect(&format!("Added {stars} stars"));
    other.expect(&format!("★ {stars} / 36"));
    other.click("battle-line-campaign");
    assert!(other.has("start"));
    other.expect("Memnon of Rhodes");
}

#[test]
fn a_lost_try_is_dealt_afresh_and_a_worse_one_takes_no_star_away() {
    let mut tab = Tab::new();
    tab.click("blox-campaign start");
    let first = tab.game().position();
    tab.click("tool-menu menu-end resign-0 agree");
    assert_eq!(tab.disk.count("stars/"), 0);
    tab.click("to-map start");
    assert_ne!(tab.game().position(), first);
    tab.play_out(Seat(0));
    let best = tab.model.cx.library.stars(GameName::Blox).total();
    assert!(best >= 2);

    tab.click("to-map stop-allotments start tool-hint");
    tab.expect("Help costs this try one of its stars");
    tab.click("agree");
    tab.answer();
    tab.reload();
    tab.play_out(Seat(0));
    assert!(!tab.text().contains("★★★"));
    assert_eq!(tab.model.cx.library.stars(GameName::Blox).total(), best);
}

#[test]
fn a_stop_keeps_its_rivals_and_its_record_counts_nowhere_else() {
    let mut tab = Tab::new();
    tab.click("battle-line-campaign start tool-menu");
    assert!(!tab.has("menu-players"));
    let computer = Some(Level::Hard);
    let motion = crate::referee::Motion::SetPlayer {
        seat: Seat(0),
        computer,
    };
    assert!(!tab.table().referee().is_in_order(motion));
    tab.click("menu-export");
    let mut other = Tab::new();
    other.open_link(&tab.take_link());
    other.play_out(Seat(0));
    assert_eq!(other.disk.count("stars/"), 0);
    assert_eq!(other.standing(GameName::BattleLine).rating(), None);
}

#[test]
fn a_win_that_breaks_the_goal_says_so_and_earns_nothing() {
    let mut disk = Disk::default();
    disk.set("stars/blox/station/1", "0").unwrap();
    let mut tab = Tab::open(&disk);
    tab.click("blox-campaign start");
    assert!(!tab.has("tool-hint"));
    assert!(
        tab.text_of("occasion")
            .starts_with("Win, and knock no rival off · ")
    );
    tab.play_out(Seat(0));
    assert!(
        tab.text_of("occasion")
            .starts_with("Win, and knock no rival off\u{a0}✗")
    );
    tab.expect("But you missed the goal");
    assert_eq!(disk.count("stars/"), 1);
}
