//! The saved games.

use crate::Seat;
use crate::app::{
    Age, ApartMsg, Confirmation, Dialog, Home, ImportForm, Listed, Listing, Msg, Route, ViewModel,
};
use crate::html::controls::{button, main_button, note, picture, row, warning};
use crate::html::dialogs::Sheet;
use crate::html::node::{Content, Node, el};
use crate::i18n::{self, Language, Narrator, say};
use crate::referee::Snapshot;
use crate::scene::diagram;
use crate::table::Delivery;

pub fn view(model: &ViewModel, home: &Home) -> Node {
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
        .children(listing(model, &home.unfinished, false))
        .children(listing(model, &home.finished, true))
        .child(note(if is_empty {
            say!(language, "no-games")
        } else {
            say!(language, "backup-note")
        }))
        .child(
            row([import])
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

fn listing(model: &ViewModel, listing: &Listing, finished: bool) -> Option<Node> {
    let language = model.language;
    let (id, heading) = match finished {
        true => ("finished", say!(language, "finished")),
        false => ("unfinished", say!(language, "unfinished")),
    };
    let items = listing
        .shown
        .iter()
        .map(|listed| item(model, listed, finished));
    let more = button(
        format!("more-{id}"),
        say!(language, "show-more"),
        Msg::ShowMore { finished },
    );
    let section = el("div")
        .id(id)
        .child(el("h3").text(say!(
            language,
            "counted",
            label = heading,
            value = listing.total()
        )))
        .child(el("ul").class("items saves").children(items))
        .children((listing.total() > listing.shown.len()).then_some(more));
    (listing.total() > 0).then_some(section)
}

fn item(model: &ViewModel, listed: &Listed, is_finished: bool) -> Node {
    let (language, id) = (model.language, &listed.id);
    let apart =
        model.apart.games.iter().find(|it| {
            it.0.id == *id && !it.0.is_waiting() && !it.0.own.is_empty() && !is_finished
        });
    let mut about = el("div").id(format!("about-{id}")).class("about");
    let mut thumbnail = None;
    let mut actions = Vec::new();
    match &listed.game {
        Ok((game, snapshot)) => {
            thumbnail = Some(picture(diagram::thumbnail(snapshot), None));
            let config = &snapshot.config;
            let narrator = Narrator::new(language, &snapshot.view.names, &config.computers);
            let players = Seat::all(config.players())
                .map(|seat| narrator.title(seat, config.computers[seat.index()]));
            let heading = say!(
                language,
                "labelled",
                label = i18n::game(language, *game),
                value = i18n::list(language, players)
            );
            about = about.children([
                el("strong").text(heading),
                el("small").text(state(&narrator, snapshot, apart.map(|it| it.1))),
                el("small").holding(Content::Date(listed.updated)),
            ]);
            let resume = format!("resume-{id}");
            actions.push(match is_finished {
                true => button(resume, say!(language, "open"), Msg::Go(Route::game(id))),
                false => main_button(resume, say!(language, "resume"), Msg::Go(Route::game(id))),
            });
            if let Some((_, Delivery::AtRelay | Delivery::ByHand)) = apart {
                actions.push(button(
                    format!("nudge-{id}"),
                    say!(language, "nudge"),
                    Msg::Apart(ApartMsg::Nudge(Some(id.clone()))),
                ));
            }
            actions.push(button(
                format!("replay-{id}"),
                say!(language, "replay"),
                Msg::Go(Route::replay(id, Some(0))),
            ));
        }
        Err(error) => {
            about = about.child(warning(say!(
                language,
                "kept-as-is",
                cause = error.words(language)
            )))
        }
    }
    let delete = Dialog::Confirm(Confirmation::DeleteGame(id.clone()));
    actions.push(button(
        format!("export-{id}"),
        say!(language, "export"),
        Msg::Export(Some(id.clone())),
    ));
    actions.push(button(
        format!("delete-{id}"),
        say!(language, "delete"),
        Msg::Open(delete),
    ));
    let actions = actions
        .into_iter()
        .map(|it| it.attr("aria-describedby", format!("about-{id}")));
    el("li")
        .id(format!("save-{id}"))
        .children(thumbnail)
        .children([about, row(actions)])
}

/// Whose turn it is or who won, and what else sets the game apart.
fn state(narrator: &Narrator, snapshot: &Snapshot, delivery: Option<Delivery>) -> String {
    let mut facts = vec![match &snapshot.view.result {
        Some(result) => i18n::winners(narrator, result),
        None if !snapshot.awaited.is_empty() => say!(
            narrator,
            "awaiting",
            names = narrator.names(snapshot.awaited.clone())
        ),
        None => say!(narrator, "to-move", names = narrator.names(snapshot.turn)),
    }];
    facts.push(say!(narrator, "moves-so-far", moves = snapshot.move_count));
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
