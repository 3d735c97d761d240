//! The games apart that wait for this device, at the top of the start screen.

use super::words;
use crate::app::{InboxItem, Msg, Route, ViewModel};
use crate::html::controls::picture;
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Language, Narrator, say};
use crate::scene::diagram;

pub fn view(model: &ViewModel) -> Option<Node> {
    let mut items: Vec<&InboxItem> = model
        .apart
        .games
        .iter()
        .map(|it| it.0)
        .filter(|it| it.is_waiting() || it.news.is_some())
        .collect();
    items.sort_by(|one, other| {
        other
            .is_waiting()
            .cmp(&one.is_waiting())
            .then(other.updated.total_cmp(&one.updated))
    });
    let list = el("ul").children(items.iter().map(|it| item(model.language, it)));
    (!items.is_empty()).then(|| {
        el("section")
            .id("inbox")
            .attr("aria-label", say!(model.language, "inbox"))
            .child(list)
    })
}

fn item(language: Language, item: &InboxItem) -> Node {
    let snapshot = &item.snapshot;
    let narrator = Narrator::new(language, &snapshot.view.names, &snapshot.config.computers);
    let rivals =
        narrator.names(crate::Seat::all(snapshot.players()).filter(|it| !item.own.contains(it)));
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
    let game = i18n::game(language, item.game);
    let detail = if told.is_empty() {
        game
    } else {
        format!("{game} · {}", i18n::sentences(language, &told))
    };
    let about = el("span")
        .class("about")
        .children([el("strong").text(heading), el("small").text(detail)]);
    let open = el("button")
        .attr("type", "button")
        .id(format!("inbox-{}", item.id))
        .flag("data-waiting", item.is_waiting());
    let open = open.on(Handler::Click(Msg::Go(Route::game(&item.id))));
    el("li")
        .id(format!("waiting-{}", item.id))
        .child(open.children([picture(diagram::thumbnail(snapshot), None), about]))
}
