//! The game that follows a finished one. Apart, or within a match, its id and deal follow from the last game, so
//! that everybody gets the same.

use serde::{Deserialize, Serialize};

use super::library::id_for;
use super::{Context, Library, Route, Session};
use crate::client::Seating;
use crate::table::{Save, Table};

/// What a turn's link holds beside its save.
#[derive(Serialize, Deserialize)]
pub(super) struct TurnLink {
    #[serde(flatten)]
    pub save: Save,
    /// The game before, whose end the receiver may never have been sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Save>,
}

fn seed_after(id: &str, record: &str) -> String {
    format!("after {id} {record}")
}

fn id_from(seed: &str) -> String {
    id_for(&format!("id {seed}"))
}

pub(super) fn id_after(save: &Save) -> String {
    id_from(&seed_after(&save.id, &save.record))
}

pub(super) fn rematch(session: &Session, cx: &mut Context) {
    let Some(id) = session.id() else { return };
    // An earlier game of a room leads to its present one.
    if let Some(room) = cx.library.room_of(id, cx.now) {
        return cx.go(Route::game(room.game_id()));
    }
    let referee = session.table.referee();
    let seed = match referee.config().is_apart || referee.is_match_running() {
        true => seed_after(id, &referee.game().save()),
        false => cx.fresh_text(),
    };
    let next_id = id_from(&seed);
    match cx.library.game_text(&next_id) {
        Some(_) => cx.go(Route::game(&next_id)),
        None => Session::begin_as(&next_id, session.table.rematch(&seed), None, cx),
    }
}

/// The game that led to this one, for as long as somebody has not yet moved in this one.
pub(super) fn previous_game(id: &str, table: &Table, library: &Library) -> Option<Save> {
    let snapshot = table.referee().snapshot(None);
    if snapshot.turns.len() >= usize::from(snapshot.players()) {
        return None;
    }
    let finished = library.entries().into_iter().filter(|it| it.over);
    finished
        .filter_map(|entry| library.save(&entry.id)?.ok())
        .find(|save| id_after(save) == id)
}

/// Takes in the end of a game that is played here, and sits down at `next_id` as a tap on Rematch would.
pub(super) fn catch_up(mut previous: Save, next_id: &str, cx: &mut Context) {
    let library = &mut cx.library;
    let seed = seed_after(&previous.id, &previous.record);
    if id_from(&seed) != next_id
        || !previous.is_within_limits()
        || library.game_text(&previous.id).is_none()
    {
        return;
    }
    previous.updated = cx.now;
    // The turn itself is worth opening even if what came with it is not.
    let Ok((id, _)) = library.file(previous.received()) else {
        return;
    };
    library.tally_stored(&id, cx.now);
    if let Some(Ok(table)) = library.table(&id)
        && matches!(table.client().seating(), Seating::Own(_))
        && library.game_text(next_id).is_none()
        && let Ok(next) = table.rematch(&seed)
    {
        library.put_game(&Save::new(&next, next_id, cx.now));
    }
}
