//! The saved games.

use super::campaigns;
use super::inbox::Inbox;
use crate::Seat;
use crate::app::{
    Age, ApartMsg, Confirmation, Dialog, Home, ImportForm, Listed, Listing, Msg, Route, ViewModel,
};
use crate::html::controls::{self, button, note, picture, warning};
use crate::html::dialogs::Sheet;
use crate::html::node::{Content, Handler, Node, el};
use crate::i18n::{self, Language, Narrator, say};
use crate::referee::{Occasion, Snapshot};
use crate::scene::diagram;
use crate::solo::{Daily, words};
use crate::table::Delivery;

pub fn view(model: &ViewModel, home: &Home, inbox: &Inbox) -> Node {
    let language = model.language;
    let is_empty = home.unfinished.total() + home.finished.total() == 0;
    let import = button(
        "import",
        say!(language, "import"),
        Msg::Open(Dialog::Import(ImportForm::default())),
    );
    let export = button("export-all", say!(language, "export-all"), Msg::ExportAll);
    let tidy = button("tidy", say!(language, "tidy"), Msg::Open(Dialog::Tidy));
    el("section")
        .id("saves")
        .class("card")
        .child(el("h2").text(say!(language, "your-games")))
        .children(listing(model, &home.unfinished, inbox, false))
        .children(listing(model, &home.finished, inbox, true))
        .child(note(if is_empty {
            say!(language, "no-games")
        } else {
            say!(language, "backup-note")
        }))
        .child(
            controls::row([import])
                .children(home.has_items.then_some(export))
                .children((home.finished.total() > 1).then_some(tidy)),
        )
}

pub fn tidy(language: Language, home: &Home) -> Sheet {
    let choices = Age::ALL.map(|age| {
        let (id, label) = match age {
            Age::Month => ("tidy-month", say!(language, "older-than-month")),
            Age::Week => ("tidy-week", say!(language, "older-than-week")),
            Age::Any => ("tidy-all", say!(language, "all-finished")),
        };
        let ids = home.finished_games(age);
        let count = ids.len();
        button(
            id,
            say!(language, "counted", label, value = count),
            Msg::Open(Confirmation::DeleteGames(ids).into()),
        )
        .flag("disabled", count == 0)
    });
    Sheet::new(
        say!(language, "tidy"),
        [
            note(say!(language, "tidy-note")),
            el("div").class("menu").children(choices),
        ],
    )
}

/// The games that are not in the inbox.
fn listing(model: &ViewModel, listing: &Listing, inbox: &Inbox, finished: bool) -> Option<Node> {
    let language = model.language;
    let (id, heading) = match finished {
        true => ("finished", say!(language, "finished")),
        false => ("unfinished", say!(language, "unfinished")),
    };
    let items = listing
        .shown
        .iter()
        .filter(|it| !inbox.has(&it.id))
        .map(|it| listed_row(model, it));
    let count = listing.ids().filter(|id| !inbox.has(id)).count();
    let more = button(
        format!("more-{id}"),
        say!(language, "show-more"),
        Msg::ShowMore { finished },
    );
    let section = el("div")
        .id(id)
        .child(el("h3").text(say!(language, "counted", label = heading, value = count)))
        .child(el("ul").class("saves").children(items))
        .children((listing.total() > listing.shown.len()).then_some(more));
    (count > 0).then_some(section)
}

/// One tap opens the game. All else is behind the dots.
pub(super) fn row(
    language: Language,
    id: &str,
    snapshot: &Snapshot,
    [title, detail]: [String; 2],
) -> Node {
    let about = el("span").id(format!("about-{id}")).class("about");
    let about = about.children([el("strong").text(title), el("small").text(detail)]);
    let open = el("button")
        .attr("type", "button")
        .id(format!("resume-{id}"))
        .class("open");
    let open = open.on(Handler::Click(Msg::Go(Route::game(id))));
    with_dots(
        language,
        id,
        open.children([picture(diagram::thumbnail(snapshot), None), about]),
    )
}

fn with_dots(language: Language, id: &str, content: Node) -> Node {
    let dots = button(
        format!("dots-{id}"),
        "…",
        Msg::Open(Dialog::SavedGame(id.to_owned())),
    );
    let dots = dots
        .class("dots")
        .attr("aria-label", say!(language, "more"));
    el("li").id(format!("save-{id}")).children([
        content,
        dots.attr("aria-describedby", format!("about-{id}")),
    ])
}

pub(super) fn listed_row(model: &ViewModel, listed: &Listed) -> Node {
    let (language, id) = (model.language, &listed.id);
    let (game, snapshot) = match &listed.game {
        Ok(game) => game,
        Err(error) => {
            let words = warning(say!(language, "kept-as-is", cause = error.words(language)));
            return with_dots(language, id, words.id(format!("about-{id}")));
        }
    };
    let narrator = Narrator::new(language, &snapshot.view.names, &snapshot.config.computers);
    let seats = Seat::all(snapshot.players());
    let title = match snapshot.config.people()[..] {
        [person] => say!(
            language,
            "game-against",
            names = narrator.short_names(seats.filter(|&it| it != person))
        ),
        _ => narrator.short_names(seats),
    };
    let kind = match snapshot.config.occasion {
        Some(Occasion::Stop { .. }) => campaigns::name(language, *game),
        Some(Occasion::Day(day)) => words::daily_of_game(language, Daily { game: *game, day }),
        Some(Occasion::Challenge { .. }) | None => i18n::game(language, *game),
    };
    let detail = format!(
        "{kind} · {}",
        state(&narrator, snapshot, delivery(model, id))
    );
    row(language, id, snapshot, [title, detail])
}

/// How far the last move has got, in a game apart that waits for another device.
fn delivery(model: &ViewModel, id: &str) -> Option<Delivery> {
    let (item, delivery) = model.apart.games.iter().find(|it| it.0.id == id)?;
    (!item.is_waiting() && !item.own.is_empty() && !item.snapshot.is_finished).then_some(*delivery)
}

/// What can be done with a saved game, besides opening it.
pub fn saved_game(model: &ViewModel, home: &Home, id: &str) -> Sheet {
    let language = model.language;
    let listed = home
        .unfinished
        .shown
        .iter()
        .chain(&home.finished.shown)
        .find(|it| it.id == id);
    let (mut title, mut body) = (say!(language, "your-games"), Vec::new());
    if let Some(Listed {
        game: Ok((game, snapshot)),
        updated,
        ..
    }) = listed
    {
        let narrator = Narrator::new(language, &snapshot.view.names, &snapshot.config.computers);
        let players = Seat::all(snapshot.players())
            .map(|seat| narrator.title(seat, snapshot.config.computers[seat.index()]));
        title = i18n::game(language, *game);
        body.push(el("p").class("lead").text(i18n::list(language, players)));
        body.push(el("p").class("note").holding(Content::Date(*updated)));
    }
    let nudge = button(
        "nudge-game",
        say!(language, "nudge"),
        Msg::Apart(ApartMsg::Nudge(Some(id.to_owned()))),
    );
    let nudge = matches!(
        delivery(model, id),
        Some(Delivery::AtRelay | Delivery::ByHand)
    )
    .then_some(nudge);
    let delete = Dialog::Confirm(Confirmation::DeleteGame(id.to_owned()));
    body.push(el("div").class("menu").children(nudge).children([
        button(
            "export-game",
            say!(language, "export"),
            Msg::Export(Some(id.to_owned())),
        ),
        button("delete-game", say!(language, "delete"), Msg::Open(delete)),
    ]));
    Sheet::new(title, body)
}

/// Whose turn it is or who won, and what else sets the game apart.
fn state(narrator: &Narrator, snapshot: &Snapshot, delivery: Option<Delivery>) -> String {
    let mut facts = vec![match &snapshot.view.result {
        Some(result) => i18n::winners_here(narrator, snapshot, result),
        None if !snapshot.awaited.is_empty() => say!(
            narrator,
            "awaiting",
            names = narrator.names(snapshot.awaited.clone())
        ),
        None if snapshot.config.people() == Vec::from_iter(snapshot.turn) => {
            say!(narrator, "your-turn")
        }
        None => say!(narrator, "to-move", names = narrator.names(snapshot.turn)),
    }];
    facts.push(say!(narrator, "turns-so-far", turns = snapshot.round_count));
    facts.extend(
        snapshot
            .config
            .is_apart
            .then(|| say!(narrator, "played-apart")),
    );
    facts.extend(delivery.map(|it| crate::html::apart::words::delivery(narrator.language, it)));
    facts.extend(snapshot.log.is_copy.then(|| say!(narrator, "a-copy")));
    facts.extend(
        snapshot
            .score
            .iter()
            .map(|score| i18n::match_standing(narrator, score)),
    );
    facts.join(" · ")
}
