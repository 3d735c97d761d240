//! The seats of a game apart: who has each, and what this device can do about it.

use super::open;
use crate::app::{ApartDialog, ApartMsg, Msg, Occupant, RoomView, SeatStatus};
use crate::html::controls::{button, labelled, main_button, name_input, span};
use crate::html::node::{Node, el};
use crate::i18n::{Language, say};
use crate::table::Perspective;

pub fn list(room: &RoomView, perspective: &Perspective) -> Vec<Node> {
    let name = name_input("own-name", &room.typed_name, |name| {
        Msg::Apart(ApartMsg::NameTyped(name))
    });
    let name = labelled(say!(perspective.narrator, "your-name"), name).id("own-name-field");
    let mut nodes = Vec::from_iter(
        (room.item.own.is_empty() && !room.item.snapshot.is_finished).then_some(name),
    );
    let rows = room.seats.iter().map(|&it| row(room, perspective, it));
    nodes.push(el("ul").class("seats").children(rows));
    nodes
}

/// The words for a seat's state, and the class of its dot.
pub fn describe(language: Language, occupant: Occupant) -> (String, &'static str) {
    match occupant {
        Occupant::Computer => (say!(language, "computer"), "dot computer"),
        Occupant::Nobody => (say!(language, "seat-free"), "dot free"),
        Occupant::ThisDevice => (say!(language, "seat-here"), "dot on"),
        Occupant::UpToDate => (say!(language, "seat-up-to-date"), "dot on"),
        Occupant::Behind => (say!(language, "seat-behind"), "dot free"),
        Occupant::Left => (say!(language, "seat-left"), "dot off"),
    }
}

fn row(
    room: &RoomView,
    perspective: &Perspective,
    SeatStatus {
        seat,
        occupant,
        may_sit,
    }: SeatStatus,
) -> Node {
    let language = perspective.language();
    let id = |verb: &str| format!("{verb}-{seat}");
    let sit = || {
        button(
            id("sit"),
            say!(language, "sit-here"),
            Msg::Apart(ApartMsg::Sit(seat)),
        )
    };
    let action = match occupant {
        _ if room.item.snapshot.is_finished => None,
        Occupant::ThisDevice if room.item.is_lobby => Some(button(
            id("stand"),
            say!(language, "give-up-seat"),
            Msg::Apart(ApartMsg::Stand(seat)),
        )),
        Occupant::Nobody if may_sit && room.item.own.is_empty() => Some(main_button(
            id("sit"),
            say!(language, "sit-here"),
            Msg::Apart(ApartMsg::Sit(seat)),
        )),
        Occupant::Nobody if may_sit => Some(sit()),
        Occupant::UpToDate | Occupant::Behind | Occupant::Left if !room.item.is_lobby => {
            Some(button(
                id("take"),
                say!(language, "take-over"),
                open(ApartDialog::AskForSeat(seat)),
            ))
        }
        _ => None,
    };
    let (state, dot) = describe(language, occupant);
    let who = el("div").id(id("occupant")).children([
        el("b").text(perspective.title(seat)),
        span(state).class(dot),
    ]);
    el("li")
        .child(who)
        .children(action.map(|button| button.attr("aria-describedby", id("occupant"))))
}
