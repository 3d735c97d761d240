//! Reads what earlier releases stored in forms that this one does not write.

use serde_json::Value;

use super::library::Store;
use super::{NewGameForm, Opponents};
use crate::game::data::GameName;

/// The one form of 73040a1 and db63046, for both games and all opponents.
const SINGLE_FORM: &str = "setup";

/// Its rules and board go to every form, and its other choices to the form that they were made in.
pub fn form(store: &Store, game: GameName, opponents: Opponents) -> Option<NewGameForm> {
    let mut old: serde_json::Map<String, Value> = store.read(SINGLE_FORM)?;
    let players = old.get("players").and_then(Value::as_u64).unwrap_or(2) as usize;
    let computers = old.get("computers").and_then(Value::as_array);
    let people = computers.map_or(1, |it| {
        it.iter().take(players).filter(|it| it.is_null()).count()
    });
    let is_own = old.get("game").is_some_and(|it| it == game.key())
        && (people > 1) == (opponents == Opponents::Friends);
    old.retain(|key, _| is_own || key == "blox" || key == "battleLine");
    serde_json::from_value(old.into()).ok()
}

pub fn names(store: &Store) -> Option<[String; 4]> {
    let mut old: Value = store.read(SINGLE_FORM)?;
    serde_json::from_value(old.get_mut("names")?.take()).ok()
}
