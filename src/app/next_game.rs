//! The game that follows a finished one on this device. Within a match, its id and deal follow from the last game,
//! so that every tab gets the same.

use super::library::id_for;
use super::{Context, Session};
use crate::Level;
use crate::solo::lineup;
use crate::table::Save;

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
    let referee = session.table.referee();
    let seed = match referee.is_match_running() {
        true => seed_after(id, &referee.game().save()),
        false => cx.fresh_text(),
    };
    Session::resume_or_begin(&id_from(&seed), session.table.rematch(&seed), cx);
}

/// A rematch with other computers, led by `level`.
pub(super) fn meet(level: Level, session: &Session, cx: &mut Context) {
    let dealt = session.table.referee().rematch(&cx.fresh_text());
    let table = dealt.map(|it| session.table.next_table(it.against(lineup(level))));
    Session::begin(table, cx);
}
