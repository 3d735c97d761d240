//! The games that wait for this player, above the boxes: those apart in which it is their turn or there is news, and
//! the latest of those on this device.

use super::games::{listed_row, row};
use crate::Seat;
use crate::app::{Home, InboxItem, Listed, ViewModel};
use crate::html::apart::words;
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, Narrator, say};

const MAX_LOCAL_GAMES: usize = 3;

pub struct Inbox<'a> {
    apart: Vec<&'a InboxItem>,
    local: Vec<&'a Listed>,
}

impl<'a> Inbox<'a> {
    pub fn new(model: &ViewModel<'a>, home: &'a Home) -> Inbox<'a> {
        let apart = model.apart.games.iter().map(|it| it.0);
        let mut apart: Vec<&InboxItem> = apart
            .filter(|it| !it.has_rematch && (it.is_waiting() || it.news.is_some()))
            .collect();
        apart.sort_by(|one, other| {
            other
                .is_waiting()
                .cmp(&one.is_waiting())
                .then(other.updated.total_cmp(&one.updated))
        });
        let is_local = |it: &&Listed| it.game.as_ref().is_ok_and(|it| !it.1.config.is_apart);
        let local = home
            .unfinished
            .shown
            .iter()
            .filter(is_local)
            .take(MAX_LOCAL_GAMES)
            .collect();
        Inbox { apart, local }
    }

    pub fn has(&self, id: &str) -> bool {
        self.apart.iter().any(|it| it.id == id) || self.local.iter().any(|it| it.id == id)
    }

    pub fn view(&self, model: &ViewModel) -> Node {
        let apart = self.apart.iter().map(|it| item(model.language, it));
        let rows: Vec<Node> = apart
            .chain(self.local.iter().map(|it| listed_row(model, it)))
            .collect();
        let section = el("section")
            .id("inbox")
            .attr("aria-label", say!(model.language, "inbox"));
        section
            .flag("hidden", rows.is_empty())
            .child(el("ul").class("saves").children(rows))
    }
}

fn item(language: Language, item: &InboxItem) -> Node {
    let snapshot = &item.snapshot;
    let narrator = Narrator::new(language, &snapshot.view.names, &snapshot.config.computers);
    let rivals =
        narrator.short_names(Seat::all(snapshot.players()).filter(|it| !item.own.contains(it)));
    let request = item
        .requests
        .iter()
        .find(|it| it.is_for_here)
        .map(|it| words::request(&narrator, it));
    let mut told: Vec<String> = request
        .into_iter()
        .chain(item.news.iter().map(|it| words::news(&narrator, it)))
        .collect();
    let heading = match item.is_own_turn {
        true => say!(language, "your-turn-against", names = rivals),
        false => told.remove(0),
    };
    let last_turn = &snapshot.turns[snapshot.turns.len().saturating_sub(1)..];
    told.extend(
        (item.is_own_turn && !last_turn.is_empty()).then(|| i18n::recap(&narrator, last_turn)),
    );
    told.extend(
        snapshot
            .score
            .iter()
            .map(|it| i18n::match_standing(&narrator, it)),
    );
    let game = i18n::game(language, item.game);
    let detail = if told.is_empty() {
        game
    } else {
        format!("{game} · {}", i18n::sentences(language, &told))
    };
    row(language, &item.id, snapshot, [heading, detail]).flag("data-waiting", item.is_waiting())
}
