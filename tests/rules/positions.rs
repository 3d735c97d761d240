//! Positions that are written down, and that play would not reach.

use blox_battle_line::{Error, Game};
use serde_json::{Value, from_value, json};

fn open(position: Value) -> Result<Game, Error> {
    Game::from_position(&from_value(position).unwrap(), Some("positions"))
}

#[test]
fn a_scout_at_work_stays_out_of_a_deck_that_is_left_out() {
    let scouting = json!({ "game": "battle-line", "players": 2, "step": "scout", "scout": { "draw": 3, "return": 2 } });
    let scouted = json!({ "game": "battle-line", "players": 2, "scouted": ["r1"] });
    for mut position in [scouting, scouted] {
        let deck = json!(open(position.clone()).unwrap().position())["tacticDeck"].take();
        let deck: Vec<String> = from_value(deck).unwrap();
        assert!(
            deck.len() == 9 && !deck.contains(&"scout".to_owned()),
            "{deck:?}"
        );

        position["tacticDeck"] = json!(["scout"]);
        assert!(
            open(position)
                .unwrap_err()
                .to_string()
                .contains("scout is there twice")
        );
    }
}
