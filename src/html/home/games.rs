//! The saved games.

use crate::Seat;
use crate::app::{Age, Confirmation, Dialog, Home, ImportForm, Listed, Listing, Msg, Route};
use crate::html::controls::{button, main_button, note, picture, row, warning};
use crate::html::dialogs::Sheet;
use crate::html::node::{Content, Node, el};
use crate::i18n::{self, Language, Narrator, say};
use crate::referee::Snapshot;
use crate::scene::diagram;

pub fn view(language: Language, home: &Home) -> Node {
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
        .children(listing(language, &home.unfinished, false))
        .children(listing(language, &home.finished, true))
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

fn listing(language: Language, listing: &Listing, finished: bool) -> Option<Node> {
    let (id, heading) = match finished {
        true => ("finished", say!(language, "finished")),
        false => ("unfinished", say!(language, "unfinished")),
    };
    let items = listing
        .shown
        .iter()
        .map(|listed| item(language, listed, finished));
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

fn item(language: Language, listed: &Listed, is_finished: bool) -> Node {
    let id = &listed.id;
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
                el("small").text(state(&narrator, snapshot)),
                el("small").holding(Content::Date(listed.updated)),
            ]);
            let resume = format!("resume-{id}");
            actions.push(match is_finished {
                true => button(resume, say!(language, "open"), Msg::Go(Route::game(id))),
                false => main_button(resume, say!(language, "resume"), Msg::Go(Route::game(id))),
            });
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
fn state(narrator: &Narrator, snapshot: &Snapshot) -> String {
    let mut facts = vec![match &snapshot.view.result {
        Some(result) => i18n::winners(narrator, result),
        None => say!(narrator, "to-move", names = narrator.names(snapshot.turn)),
    }];
    facts.push(say!(narrator, "moves-so-far", moves = snapshot.move_count));
    facts.extend(
        snapshot
            .config
            .is_apart
            .then(|| say!(narrator, "played-apart")),
    );
    facts.extend(snapshot.log.is_copy.then(|| say!(narrator, "a-copy")));
    facts.extend(
        snapshot
            .score
            .iter()
            .map(|score| i18n::match_standing(narrator, score)),
    );
    facts.join(" · ")
}
