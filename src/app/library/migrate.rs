//! Reads what earlier releases stored in forms that this one does not write. All other code sees today's types.

use serde_json::{Map, Value};

use super::{Library, Store};
use crate::apart::{Invitation, Link, Request, RoomId, parse_relays};
use crate::app::{NewGameForm, Opponents};
use crate::engine::curve::hash;
use crate::game::data::GameName;
use crate::rules::Seed;
use crate::table::{Save, SaveError};
use crate::{Level, Seat};

/// The one form of 73040a1 and db63046, for both games and all opponents.
const SINGLE_FORM: &str = "setup";

/// Reads a save of any release, from the storage or from a link.
pub fn save(json: &str, store: &Store) -> Result<Save, SaveError> {
    let mut save: Value = serde_json::from_str(json).map_err(|_| SaveError::Unreadable)?;
    if let Some(terms) = save.get_mut("terms").filter(|terms| terms.is_object()) {
        // 73040a1 told that a game is played apart only by the device's seat.
        if terms["isApart"].is_null() {
            terms["isApart"] = (!terms["apart"].is_null()).into();
        }
        // Both releases kept a single seat in `apart`, where it might only name whom the game was sent to.
        if terms.get("sealing").is_none()
            && !terms["apart"].is_null()
            && terms["unconfirmed"] != true
        {
            terms["seats"] = vec![terms["apart"].clone()].into();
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
    // Links and live play were two ways of playing apart.
    let way = old.get("way").cloned().unwrap_or_default();
    if way == "links" || way == "live" {
        old.extend([
            ("way".to_owned(), "apart".into()),
            ("usesRelays".to_owned(), (way == "live").into()),
        ]);
    }
    old.retain(|key, _| is_own || key == "blox" || key == "battleLine");
    serde_json::from_str(&Value::from(old).to_string()).ok()
}

pub fn names(store: &Store) -> Option<[String; 4]> {
    let old: Value = store.read(SINGLE_FORM)?;
    serde_json::from_str(&old["names"].to_string()).ok()
}

/// A game apart whose deal is open, as a release stored or sent it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenGame {
    pub save: Save,
    /// The request that stood, and the seats that had voted for it.
    pub request: Option<(Request, Vec<u8>)>,
}

pub fn open_game(json: &str, store: &Store) -> Result<OpenGame, SaveError> {
    let save = save(json, store)?;
    let old: Value = serde_json::from_str(json).map_err(|_| SaveError::Unreadable)?;
    let proposal = &old["terms"]["proposal"];
    let request = request(&proposal["motion"], &save)
        .zip(serde_json::from_value(proposal["agreed"].clone()).ok());
    Ok(OpenGame {
        request: request.filter(|it: &(Request, Vec<u8>)| it.1.len() <= 4),
        save,
    })
}

fn request(motion: &Value, save: &Save) -> Option<Request> {
    Some(match motion["kind"].as_str()? {
        "undo" => {
            let referee = save.open().ok()?.referee().clone();
            let starts = referee
                .config()
                .people()
                .into_iter()
                .filter_map(|seat| referee.start_of_own_turn(seat));
            Request::Undo(starts.max()? as u32)
        }
        "open-hands" => Request::OpenHands,
        "stop" => Request::Stop,
        "gather" => Request::Gather,
        "rematch" => Request::Rematch,
        "set-player" => {
            let level: Level = serde_json::from_value(motion["computer"].clone()).ok()?;
            Request::Computer {
                seat: motion["seat"].as_u64()?.try_into().ok()?,
                level: level.number(),
            }
        }
        _ => return None,
    })
}

/// The room of a game that went by `#turn=` links, which every device works out alike.
pub fn room_of_links(game_id: &str) -> RoomId {
    hash(&("turn links", game_id))
}

/// The game before the one in a `#turn=` link, whose end the receiver may never have been sent.
pub fn previous_game(json: &str, next_id: &str, store: &Store) -> Option<Save> {
    let link: Value = serde_json::from_str(json).ok()?;
    let previous = save(&link.get("previous")?.to_string(), store)
        .ok()
        .filter(Save::is_within_limits)?;
    (crate::app::next_game::id_after(&previous) == next_id).then_some(previous)
}

/// The seats that this device had in the game before, in which everybody sat one further on.
pub fn seats_after(previous_id: &str, library: &Library) -> Option<Vec<Seat>> {
    let table = library.table(previous_id)?.ok()?;
    let players = table.referee().game().players();
    Some(
        table
            .people_here()
            .iter()
            .map(|seat| Seat((seat.0 + players - 1) % players))
            .collect(),
    )
}

/// The text of a `#live=` link, or of the stored `invitation`: the version, the secret and each relay.
pub fn invitation(text: &str) -> Option<Link> {
    let (secret, relays) = text.strip_prefix("1\n")?.split_once('\n')?;
    let invitation = Invitation {
        relays: parse_relays(relays).ok()?,
        is_open: true,
        ..Invitation::default()
    };
    Some(Link {
        room: room_id(secret)?,
        invitation: Some(invitation),
        messages: Vec::new(),
        key: None,
    })
}

fn room_id(secret: &str) -> Option<RoomId> {
    Some(secret.parse::<Seed>().ok()?.0.to_be_bytes())
}

/// A live message is a line of JSON for its head, and another for its save.
pub fn live_message(bytes: &[u8], store: &Store) -> Option<OpenGame> {
    let (_, save) = str::from_utf8(bytes).ok()?.split_once('\n')?;
    open_game(save, store)
        .ok()
        .filter(|it| it.save.is_within_limits())
}

pub struct LiveRoom {
    pub id: RoomId,
    pub relays: Vec<String>,
    pub game_id: String,
    pub shows_hand_only: bool,
}

/// Removes the rooms of live play from the storage, and returns them.
pub fn take_live_rooms(store: &mut Store) -> Vec<LiveRoom> {
    let keys = store.keys("room/");
    let take = |key: String| {
        let old: Value = store.read(&key)?;
        store.remove(&key);
        Some(LiveRoom {
            id: room_id(old["secret"].as_str()?)?,
            relays: serde_json::from_value(old["relays"].clone()).ok()?,
            game_id: old["games"].as_array()?.last()?.as_str()?.to_owned(),
            shows_hand_only: old["showsHandOnly"] == true,
        })
    };
    keys.into_iter().filter_map(take).collect()
}
