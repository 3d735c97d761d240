//! The table's menu, who plays each seat and on which device, and the ways to end a game early.

use super::Sheet;
use crate::Seat;
use crate::app::{
    AnalysisMsg, ApartDialog, Confirmation, Dialog, ImportForm, Msg, Parting, SessionView,
    ViewModel,
};
use crate::client::Intent;
use crate::html::apart;
use crate::html::controls::{button, labelled, language_select, note, paragraph, player_select};
use crate::html::node::{Node, el};
use crate::i18n::{phrase, say};
use crate::referee::Motion;
use crate::scene::Action;
use crate::table::Perspective;

pub(super) fn propose(motion: Motion) -> Msg {
    Msg::Open(Dialog::Confirm(Confirmation::Motion(motion)))
}

fn list(buttons: impl IntoIterator<Item = Node>) -> Node {
    el("div").class("menu").children(buttons)
}

pub fn menu(model: &ViewModel, session: &SessionView) -> Sheet {
    let perspective = &session.perspective;
    let language = perspective.language();
    let is_game = perspective.activity.is_game();
    let is_running = is_game && !perspective.shown.snapshot.is_finished;
    let is_apart = perspective.remote.is_some();
    let is_onlooker = !perspective.has_vote() || perspective.remote.is_some_and(|it| it.is_lobby);
    let parting = Parting {
        seat: perspective.next_person,
        uses_relays: true,
    };
    let is_flat = perspective.face_to_face.is_some();
    let other_way = if is_flat {
        phrase!("pass-instead")
    } else {
        phrase!("face-to-face-instead")
    };
    let may_lie_flat = is_running && perspective.people_here().len() > 1;
    let items = [
        (
            true,
            "home",
            phrase!("start-screen"),
            Msg::Act(Action::Home),
        ),
        (
            session.may_analyse,
            "analyse",
            phrase!("analyse-position"),
            Msg::Analysis(AnalysisMsg::FromGame),
        ),
        (
            true,
            "settings",
            phrase!("settings"),
            Msg::Open(Dialog::Settings),
        ),
        (
            is_running && !is_onlooker,
            "players",
            phrase!("players"),
            Msg::Open(Dialog::Players),
        ),
        (
            may_lie_flat,
            "flat",
            other_way,
            Msg::Act(Intent::LayFlat(!is_flat).into()),
        ),
        (
            is_running && !is_apart && !perspective.people_here().is_empty(),
            "apart",
            phrase!("play-apart"),
            apart::open(ApartDialog::Offer(parting)),
        ),
        (
            model.apart.room.is_some(),
            "room",
            phrase!("apart"),
            apart::open(ApartDialog::Room),
        ),
        (
            is_game,
            "replay",
            phrase!("replay"),
            Msg::Act(Intent::Replay(Some(0)).into()),
        ),
        (
            true,
            "read",
            phrase!("read-table"),
            Msg::Open(Dialog::Description),
        ),
        (is_game, "export", phrase!("export"), Msg::Export(None)),
        (
            true,
            "import",
            phrase!("import"),
            Msg::Open(Dialog::Import(ImportForm::default())),
        ),
        (
            is_running && !is_onlooker,
            "end",
            phrase!("end-game"),
            Msg::Open(Dialog::End),
        ),
    ];
    let buttons = (items.into_iter().filter(|item| item.0))
        .map(|(_, id, label, msg)| button(format!("menu-{id}"), label.text(language), msg));
    let title = match perspective.activity.lesson() {
        Some(run) => run.lesson.title.text(language).to_owned(),
        None => say!(language, "menu"),
    };
    Sheet::new(
        title,
        [
            list(buttons),
            language_select(language, model.languages, "menu-language"),
        ],
    )
}

pub fn players(perspective: &Perspective) -> Sheet {
    let language = perspective.language();
    let config = &perspective.shown.snapshot.config;
    let seats = Seat::all(config.players()).map(|seat| {
        let change = |computer| propose(Motion::SetPlayer { seat, computer });
        let select = player_select(
            language,
            format!("plays-{seat}"),
            config.computers[seat.index()],
            change,
        );
        labelled(perspective.narrator.name(seat), select)
    });
    let mut body: Vec<Node> = seats.collect();
    body.push(note(say!(language, "seats-note")));
    if config.is_apart {
        body.push(button(
            "gather",
            say!(language, "gather"),
            propose(Motion::Gather),
        ));
    }
    Sheet::new(say!(language, "players"), body)
}

pub fn end(perspective: &Perspective) -> Sheet {
    let narrator = &perspective.narrator;
    let resignations = perspective.people_here().into_iter().map(|seat| {
        let ask = Msg::Open(Dialog::Confirm(Confirmation::Resign(seat)));
        button(
            format!("resign-{seat}"),
            say!(narrator, "resigns", name = narrator.name(seat)),
            ask,
        )
    });
    let stop = button(
        "stop",
        say!(narrator, "agree-to-stop"),
        propose(Motion::Stop),
    );
    let body = [
        paragraph(say!(narrator, "end-note")),
        list(resignations.chain([stop])),
    ];
    Sheet::new(say!(narrator, "end-game"), body)
}
