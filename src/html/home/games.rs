//! The saved games.

use crate::Seat;
use crate::app::{Age, Confirmation, Dialog, ImportForm, Listed, Listing, Model, Msg};
use crate::html::controls::{button, main_button, note, picture, row, warning};
use crate::html::dialogs::Sheet;
use crate::html::node::{Content, Node, el};
use crate::i18n::{self, Language, Narrator, say};
use crate::referee::Snapshot;
use crate::scene::diagram;

pub fn view(model: &Model) -> Node {
    let language = model.language();
    let home = &model.home;
    let is_empty = home.unfinished.total() + home.finished.total() == 0;
    let import = button(
        "import",
        say!(language, IMPORT),
        Msg::Open(Dialog::Import(ImportForm::default())),
    );
    let export = button("export-all", say!(language, EXPORT_ALL), Msg::ExportAll);
    let tidy = button("tidy", say!(language, TIDY), Msg::Open(Dialog::Tidy));
    el("section")
        .id("saves")
        .class("card")
        .child(el("h2").text(say!(language, YOUR_GAMES)))
        .children(listing(language, &home.unfinished, false))
        .children(listing(language, &home.finished, true))
        .child(note(if is_empty {
            say!(language, NO_GAMES)
        } else {
            say!(language, BACKUP_NOTE)
        }))
        .child(
            row([import])
                .children(home.has_items.then_some(export))
                .children((home.finished.total() > 1).then_some(tidy)),
        )
}

pub fn tidy(model: &Model) -> Sheet {
    let language = model.language();
    let choices = Age::ALL.map(|age| {
        let (id, label) = match age {
            Age::Month => ("tidy-month", say!(language, OLDER_THAN_MONTH)),
            Age::Week => ("tidy-week", say!(language, OLDER_THAN_WEEK)),
            Age::Any => ("tidy-all", say!(language, ALL_FINISHED)),
        };
        let count = model.finished_games(age).len();
        button(
            id,
            say!(language, COUNTED, label, count),
            Msg::DeleteFinished(age),
        )
        .flag("disabled", count == 0)
    });
    Sheet::new(
        say!(language, TIDY),
        [
            note(say!(language, TIDY_NOTE)),
            el("div").class("menu").children(choices),
        ],
    )
}

fn listing(language: Language, listing: &Listing, finished: bool) -> Option<Node> {
    let (id, heading) = match finished {
        true => ("finished", say!(language, FINISHED)),
        false => ("unfinished", say!(language, UNFINISHED)),
    };
    let items = listing
        .shown
        .iter()
        .map(|listed| item(language, listed, finished));
    let more = button(
        format!("more-{id}"),
        say!(language, SHOW_MORE),
        Msg::ShowMore { finished },
    );
    let section = el("div")
        .id(id)
        .child(el("h3").text(say!(language, COUNTED, heading, listing.total())))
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
                LABELLED,
                i18n::game(language, *game),
                i18n::list(language, players)
            );
            about = about.children([
                el("strong").text(heading),
                el("small").text(state(&narrator, snapshot)),
                el("small").holding(Content::Date(listed.updated)),
            ]);
            let resume = format!("resume-{id}");
            actions.push(match is_finished {
                true => button(resume, say!(language, OPEN), Msg::Resume(id.clone())),
                false => main_button(resume, say!(language, RESUME), Msg::Resume(id.clone())),
            });
            actions.push(button(
                format!("replay-{id}"),
                say!(language, REPLAY),
                Msg::Replay(id.clone()),
            ));
        }
        Err(error) => {
            about = about.child(warning(say!(language, KEPT_AS_IS, error.words(language))))
        }
    }
    let delete = Dialog::Confirm(Confirmation::DeleteGame(id.clone()));
    actions.push(button(
        format!("export-{id}"),
        say!(language, EXPORT),
        Msg::Export(Some(id.clone())),
    ));
    actions.push(button(
        format!("delete-{id}"),
        say!(language, DELETE),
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
        None => say!(narrator, TO_MOVE, narrator.names(snapshot.turn)),
    }];
    facts.push(say!(narrator, MOVES_SO_FAR, snapshot.move_count));
    facts.extend(
        snapshot
            .config
            .is_apart
            .then(|| say!(narrator, PLAYED_APART)),
    );
    facts.extend(snapshot.config.is_copy.then(|| say!(narrator, A_COPY)));
    facts.extend(
        snapshot
            .score
            .iter()
            .map(|score| i18n::match_standing(narrator, score)),
    );
    facts.join(" · ")
}
