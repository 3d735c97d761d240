//! The seats of a live game: who has each, and what this device can do about it.

use super::open;
use crate::app::{LiveDialog, LiveMsg, Msg, Occupant, RoomView, SeatStatus};
use crate::html::controls::{button, labelled, main_button, name_input, span};
use crate::html::node::{Node, el};
use crate::i18n::{Language, say};
use crate::table::Perspective;

pub fn list(room: &RoomView, perspective: &Perspective) -> Vec<Node> {
    let typed = |name| Msg::Live(LiveMsg::NameTyped(name));
    let name = name_input("live-name", room.typed_name, typed);
    let name = labelled(say!(perspective.narrator, "your-name"), name).id("live-name-field");
    let mut nodes = Vec::from_iter(room.has_free_seat().then_some(name));
    let rows = room.seats.iter().map(|&it| row(perspective, it));
    nodes.push(el("ul").class("seats").children(rows));
    nodes
}

/// The words for a seat's state, and the class of its dot.
pub fn describe(language: Language, occupant: Occupant) -> (String, &'static str) {
    match occupant {
        Occupant::Computer => (say!(language, "computer"), "dot computer"),
        Occupant::Nobody => (say!(language, "seat-free"), "dot free"),
        Occupant::ThisDevice => (say!(language, "seat-here"), "dot on"),
        Occupant::Connected => (say!(language, "seat-connected"), "dot on"),
        Occupant::Absent => (say!(language, "seat-absent"), "dot off"),
    }
}

fn row(perspective: &Perspective, SeatStatus { seat, occupant }: SeatStatus) -> Node {
    let language = perspective.language();
    let id = |verb: &str| format!("live-{verb}-{seat}");
    let action = match occupant {
        Occupant::Computer => None,
        Occupant::Nobody => {
            let sit = Msg::Live(LiveMsg::Sit(vec![seat]));
            Some(main_button(id("sit"), say!(language, "sit-here"), sit))
        }
        Occupant::ThisDevice => {
            let stand = Msg::Live(LiveMsg::Stand(seat));
            Some(button(id("stand"), say!(language, "give-up-seat"), stand))
        }
        Occupant::Connected | Occupant::Absent => {
            let ask = open(LiveDialog::TakeOver(vec![seat]));
            Some(button(id("take"), say!(language, "take-over"), ask))
        }
    };
    let (state, dot) = describe(language, occupant);
    let who = el("div").id(id("seat"));
    el("li")
        .child(who.children([
            el("b").text(perspective.title(seat)),
            span(state).class(dot),
        ]))
        .children(action.map(|button| button.attr("aria-describedby", id("seat"))))
}
