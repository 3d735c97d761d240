//! The strip above a live table: who is connected, and whether this device's last move has got through.

use super::{open, seats};
use crate::app::{LiveDialog, Model, Msg, Occupant, SeatStatus};
use crate::client::Perspective;
use crate::html::bars::bar;
use crate::html::controls::{button, span};
use crate::html::node::{Handler, Node, el};
use crate::i18n::{Language, say};
use crate::live::RelayState;
use crate::scene::Topic;

pub fn bars(model: &Model, perspective: &Perspective) -> Vec<Node> {
    let Some(member) = &model.live.member else {
        return Vec::new();
    };
    let language = model.language();
    let state = model.live.connection.state();
    let mut bars = vec![strip(model, perspective, member.is_sending())];
    if model.live.is_outdated {
        bars.push(bar("live-outdated", say!(language, "live-outdated")));
    }
    let trouble = match state {
        RelayState::Down => Some(say!(language, "relays-down")),
        RelayState::Refusing if member.is_sending() => Some(say!(language, "relays-refuse")),
        _ => None,
    };
    if let Some(words) = trouble {
        bars.push(bar("live-trouble", words).child(send_link(language, "live-trouble-send")));
    }
    bars
}

pub fn send_link(language: Language, id: &str) -> Node {
    button(id, say!(language, "send"), Msg::Act(Topic::Send.into()))
}

fn strip(model: &Model, perspective: &Perspective, is_sending: bool) -> Node {
    let language = model.language();
    let mut people = model.live_seats();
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
