//! The strip above a live table: who is connected, and whether this device's last move has got through.

use super::{open, seats};
use crate::app::{LiveDialog, Msg, Occupant, RoomView, SeatStatus, ViewModel};
use crate::html::bars::bar;
use crate::html::controls::{button, span};
use crate::html::node::{Handler, Node, el};
use crate::i18n::{Language, say};
use crate::live::RelayState;
use crate::scene::TableDialog;
use crate::table::Perspective;

pub fn bars(model: &ViewModel, perspective: &Perspective) -> Vec<Node> {
    let Some(room) = &model.live.room else {
        return Vec::new();
    };
    let language = model.language;
    let state = model.live.connection.state();
    let mut bars = vec![strip(model, room, perspective)];
    if model.live.is_outdated {
        bars.push(bar("live-outdated", say!(language, "live-outdated")));
    }
    let trouble = match state {
        RelayState::Down => Some(say!(language, "relays-down")),
        RelayState::Refusing if room.is_sending => Some(say!(language, "relays-refuse")),
        _ => None,
    };
    if let Some(words) = trouble {
        bars.push(bar("live-trouble", words).child(send_link(language, "live-trouble-send")));
    }
    bars
}

pub fn send_link(language: Language, id: &str) -> Node {
    button(
        id,
        say!(language, "send"),
        Msg::Act(TableDialog::Send.into()),
    )
}

fn strip(model: &ViewModel, room: &RoomView, perspective: &Perspective) -> Node {
    let (language, is_sending) = (model.language, room.is_sending);
    let mut people = room.seats.clone();
    people.retain(|it| it.occupant != Occupant::Computer);
    let people = people.into_iter().map(|it| person(perspective, it));
    let delivery = match model.live.connection.state() {
        RelayState::Connecting => say!(language, "connecting"),
        RelayState::Down | RelayState::Refusing if is_sending => say!(language, "not-sent"),
        RelayState::Down => say!(language, "offline"),
        RelayState::Online if is_sending => say!(language, "sending"),
        RelayState::Online | RelayState::Refusing => say!(language, "all-sent"),
    };
    // It changes with every move, which a screen reader has told already.
    let strip = el("button").attr("type", "button").attr("aria-live", "off");
    strip
        .id("live-strip")
        .on(Handler::Click(open(LiveDialog::Room)))
        .child(span(say!(language, "live-play")).class("unseen"))
        .children(people)
        .child(span(delivery).id("live-delivery"))
}

fn person(perspective: &Perspective, SeatStatus { seat, occupant }: SeatStatus) -> Node {
    let (state, dot) = seats::describe(perspective.language(), occupant);
    let person = el("span").id(format!("live-person-{seat}")).class(dot);
    person.children([
        span(perspective.narrator.name(seat)),
        span(state).class("unseen"),
    ])
}
