//! The computers as company: who sits down, what they say, and what follows a game.

use super::*;
use crate::game::data::GameName;
use crate::html::table::speech;

fn levels(tab: &Tab) -> Vec<u8> {
    let config = tab.table().referee().config();
    let mut levels: Vec<u8> = config.rivals().map(Level::number).collect();
    levels.sort();
    levels
}

fn has_speech(tab: &Tab) -> bool {
    speech(&tab.scene().unwrap(), &tab.perspective().unwrap()).is_some()
}

#[test]
fn a_table_is_a_mix_whose_winner_gets_each_medal_and_meets_the_next_level() {
    let mut tab = Tab::new();
    tab.click("blox-computer level-4 count-2");
    tab.expect("Also at the table: Cat and Tortoise.");
    assert_eq!(tab.text_of("unusual"), "4 players");
    tab.click("start");
    assert_eq!(levels(&tab), [3, 4, 5]);
    tab.play_out(Seat(0));
    let standing = tab.standing(GameName::Blox);
    assert_eq!(
        Vec::from_iter(standing.medals.iter().map(|it| it.0.number())),
        [3, 4, 5]
    );
    tab.click("next-opponent");
    assert_eq!((levels(&tab), tab.game().move_count()), (vec![4, 5, 6], 0));
}

#[test]
fn the_ending_tells_how_the_game_went_and_the_rating_gets_a_graph() {
    let mut tab = Tab::new();
    tab.click("battle-line-computer start");
    tab.play_out(Seat(1));
    assert!(!tab.has("next-opponent"));
    tab.answer();
    let game = tab.game();
    let turns = (0..game.move_count()).map(|at| game.at(at).unwrap());
    let turns = turns.filter(|it| it.turn() == Some(Seat(0)) && !it.is_drawing());
    let best = turns.map(|it| it.chances()[0]).fold(0.0, f64::max);
    tab.expect(&match best > 0.65 {
        true => format!("Your chance was once {:.0}%.", 100.0 * best),
        false => "You never got the upper hand.".to_owned(),
    });
    assert!(tab.request.is_none());
    tab.click("to-start");
    assert!(tab.label("battle-line-ratings").starts_with("From 5"));
}

#[test]
fn computers_talk_unless_a_setting_or_a_replay_says_otherwise() {
    let mut tab = Tab::new();
    tab.click("battle-line-computer start");
    assert!(has_speech(&tab));
    tab.click("tool-menu menu-replay");
    assert!(!has_speech(&tab));
    tab.click("close-replay tool-menu menu-settings remarks dialog-close");
    assert!(!has_speech(&tab));
    tab.reload();
    assert!(!has_speech(&tab));
}

#[test]
fn a_bots_game_replays_by_itself_and_waits_for_a_dialog_or_a_pause() {
    let record = std::fs::read_to_string("tests/e2e/records/battle-line-2.txt").unwrap();
    let mut tab = Tab::new();
    tab.import(&format!(
        "table {{\"computers\":[null,1],\"autoplay\":true}}\n{record}"
    ));
    tab.wait(3400.0);
    assert_eq!(tab.table().stage(), Stage::Replay(3));
    for (stop, go_on) in [
        ("tool-menu", "dialog-close"),
        ("autoplay", "autoplay"),
        ("replay-back", "autoplay"),
    ] {
        tab.click(stop);
        let stage = tab.table().stage();
        tab.wait(9000.0);
        assert_eq!(tab.table().stage(), stage);
        tab.click(go_on);
        tab.wait(1200.0);
        assert_ne!(tab.table().stage(), stage);
    }
    tab.wait(600_000.0);
    assert_eq!(tab.table().stage(), Stage::Replay(tab.game().move_count()));
    tab.click("autoplay");
    assert_eq!(tab.table().stage(), Stage::Replay(0));
}

#[test]
fn installing_is_told_after_a_first_finished_game_until_it_is_put_away() {
    let mut tab = Tab::new();
    tab.model.cx.environment.installer = Some(Installer::ShareSheet);
    tab.click("blox-computer start tool-menu menu-home");
    assert!(!tab.has("knows-installing"));
    tab.click("blox-computer start tool-menu menu-end resign-0 agree to-start");
    tab.expect("Add to Home Screen");
    tab.click("knows-installing");
    assert!(!tab.has("knows-installing"));
    tab.click("share-site");
    assert_eq!(
        tab.take_link(),
        "https://example.org/play/?openExternalBrowser=1"
    );
}
