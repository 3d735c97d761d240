//! The table's menu, who plays each seat and on which device, and the ways to end a game early.

use super::Sheet;
use crate::Seat;
use crate::app::{
    AnalysisMsg, ApartDialog, Confirmation, Dialog, Msg, Parting, SessionView, ViewModel,
};
use crate::client::Intent;
use crate::html::apart;
use crate::html::controls::{button, labelled, note, paragraph, player_select};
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

pub fn menu(session: &SessionView) -> Sheet {
    let perspective = &session.perspective;
    let language = perspective.language();
    let is_game = perspective.activity.is_game();
    let has_say = perspective.has_vote() && perspective.remote.is_none_or(|it| !it.is_lobby);
    let may_decide = is_game && !perspective.shown.snapshot.is_finished && has_say;
    let items = [
        (
            true,
            "home",
            phrase!("start-screen"),
            Msg::Act(Action::Home),
        ),
        (
            true,
            "settings",
            phrase!("settings"),
            Msg::Open(Dialog::Settings),
        ),
        (
            may_decide && perspective.shown.snapshot.config.occasion.is_none(),
            "players",
            phrase!("players-and-devices"),
            Msg::Open(Dialog::Players),
        ),
        (
            is_game,
            "replay",
            phrase!("replay"),
            Msg::Act(Intent::Replay(Some(0)).into()),
        ),
        (
            session.may_analyse,
            "analyse",
            phrase!("analyse-position"),
            Msg::Analysis(AnalysisMsg::FromGame),
        ),
        (is_game, "export", phrase!("export"), Msg::Export(None)),
        (
            may_decide,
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
    Sheet::new(title, [list(buttons)])
}

pub fn players(model: &ViewModel, perspective: &Perspective) -> Sheet {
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
    let is_flat = perspective.face_to_face.is_some();
    let other_way = if is_flat {
        phrase!("pass-instead")
    } else {
        phrase!("face-to-face-instead")
    };
    let parting = Parting {
        seat: perspective.next_person,
        uses_relays: true,
    };
    let here = perspective.people_here().len();
    let ways = [
        (
            here > 1,
            "lay-flat",
            other_way,
            Msg::Act(Intent::LayFlat(!is_flat).into()),
        ),
        (
            here > 0 && !config.is_apart,
            "play-apart",
            phrase!("play-apart"),
            apart::open(ApartDialog::Offer(parting)),
        ),
        (
            model.apart.room.is_some(),
            "open-room",
            phrase!("connection"),
            apart::open(ApartDialog::Room),
        ),
        (
            config.is_apart,
            "gather",
            phrase!("gather"),
            propose(Motion::Gather),
        ),
    ];
    body.push(list(
        ways.into_iter()
            .filter(|it| it.0)
            .map(|(_, id, label, msg)| button(id, label.text(language), msg)),
    ));
    Sheet::new(say!(language, "players-and-devices"), body)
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
