//! Reads what earlier releases stored in forms that this one does not write. All other code sees today's types.

use serde_json::{Map, Value};

use super::Store;
use crate::app::{NewGameForm, Opponents};
use crate::game::data::GameName;
use crate::table::{Save, SaveError};

/// The one form of 73040a1 and db63046, for both games and all opponents.
const SINGLE_FORM: &str = "setup";

/// Reads a save of any release, from the storage or from a link.
pub fn save(json: &str, store: &Store) -> Result<Save, SaveError> {
    let mut save: Value = serde_json::from_str(json).map_err(|_| SaveError::Unreadable)?;
    if let Some(terms) = save.get_mut("terms").filter(|terms| terms.is_object()) {
        // 73040a1 told that a game is played apart only by the device's seat.
        if !terms["apart"].is_null() {
            terms["isApart"] = true.into();
        }
        // It had a setting that turned the picture to the mover, whose games open face to face.
        if terms["faceToFace"].is_null() {
            let settings: Value = store.read("settings").unwrap_or_default();
            terms["faceToFace"] = (settings["roundTable"] == true).into();
        }
    }
    Save::from_json(&save.to_string())
}

/// 73040a1's results do not say, and count as games for two.
pub fn players_of_a_result() -> u8 {
    2
}

/// The single form's rules and board go to every form, and its other choices to the one that they were made in.
pub fn form(store: &Store, game: GameName, opponents: Opponents) -> Option<NewGameForm> {
    let mut old: Map<String, Value> = store.read(SINGLE_FORM)?;
    let players = old.get("players").and_then(Value::as_u64).unwrap_or(2) as usize;
    let computers = old.get("computers").and_then(Value::as_array);
    let people = computers.map_or(1, |it| {
        it.iter().take(players).filter(|it| it.is_null()).count()
    });
    let is_own = old.get("game").is_some_and(|it| it == game.key())
        && (people > 1) == (opponents == Opponents::Friends);
    old.retain(|key, _| is_own || key == "blox" || key == "battleLine");
    serde_json::from_str(&Value::from(old).to_string()).ok()
}

pub fn names(store: &Store) -> Option<[String; 4]> {
    let old: Value = store.read(SINGLE_FORM)?;
    serde_json::from_str(&old["names"].to_string()).ok()
}
