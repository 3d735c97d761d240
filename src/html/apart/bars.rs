//! Above a table that is played apart: who has the last move, what is asked, and what has gone wrong.

use super::{open, seats, words};
use crate::apart::RelayState;
use crate::app::{
    ApartDialog, ApartMsg, Msg, Occupant, RequestView, RoomView, SeatStatus, ViewModel,
};
use crate::html::bars::bar;
use crate::html::controls::{button, main_button, span};
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Narrator, say};
use crate::table::{Delivery, Perspective};

pub fn bars(model: &ViewModel, perspective: &Perspective) -> Vec<Node> {
    let (language, narrator) = (model.language, &perspective.narrator);
    let check = perspective
        .shown
        .snapshot
        .check
        .as_ref()
        .filter(|_| perspective.stage == crate::client::Stage::Over);
    let check = check.map(|it| {
        bar("deal-check", i18n::check(language, it))
            .attr("data-finding", format!("{:?}", it.finding))
    });
    let Some((room, remote)) = model.apart.room.as_ref().zip(perspective.remote) else {
        return Vec::from_iter(check);
    };
    let trouble = match room.connection.state() {
        _ if model.apart.is_outdated => Some(say!(language, "apart-outdated")),
        _ if room.connection.relays.is_empty() => None,
        RelayState::Down => Some(say!(language, "relays-down")),
        RelayState::WrongClock if remote.delivery == Delivery::ByHand => {
            Some(say!(language, "wrong-clock"))
        }
        RelayState::Refusing if remote.delivery == Delivery::ByHand => {
            Some(say!(language, "relays-refuse"))
        }
        _ => None,
    };
    let news = room.item.news.as_ref().map(|news| {
        bar("news", words::news(narrator, news)).child(button(
            "news-read",
            say!(language, "close"),
            Msg::Apart(ApartMsg::ReadNews),
        ))
    });
    let requests = room
        .item
        .requests
        .iter()
        .enumerate()
        .map(|(place, it)| request(narrator, it, place, remote.delivery));
    let trouble = trouble.map(|words| bar("apart-trouble", words));
    [strip(room, perspective, remote.delivery)]
        .into_iter()
        .chain(trouble)
        .chain(check)
        .chain(news)
        .chain(requests)
        .collect()
}

fn request(narrator: &Narrator, view: &RequestView, place: usize, delivery: Delivery) -> Node {
    // The first request's controls have the plain ids.
    let id = |name: &str| {
        if place == 0 {
            name.to_owned()
        } else {
            format!("{name}-{place}")
        }
    };
    let answer = |is_yes| Msg::Apart(ApartMsg::Answer(view.id, is_yes));
    let bar = bar(&id("request"), words::request(narrator, view));
    if view.is_for_here {
        return bar.children([
            button(id("refuse"), say!(narrator, "decline"), answer(false)),
            main_button(id("accept"), say!(narrator, "agree"), answer(true)),
        ]);
    }
    let send = button(
        id("send-request"),
        say!(narrator, "send"),
        Msg::Apart(ApartMsg::Nudge(None)),
    );
    bar.children(
        view.is_own
            .then(|| button(id("withdraw"), say!(narrator, "withdraw"), answer(false))),
    )
    .children((delivery == Delivery::ByHand).then_some(send))
}

fn strip(room: &RoomView, perspective: &Perspective, delivery: Delivery) -> Node {
    let language = perspective.language();
    let mut others = room.seats.clone();
    others.retain(|it| !matches!(it.occupant, Occupant::Computer | Occupant::ThisDevice));
    let is_awaiting = !room.awaited.is_empty() && !room.item.own.is_empty();
    // It changes with every move, which a screen reader has told already.
    let people = el("button")
        .attr("type", "button")
        .id("apart-strip")
        .on(Handler::Click(open(ApartDialog::Room)))
        .child(span(say!(language, "apart")).class("unseen"))
        .children(others.into_iter().map(|it| person(perspective, it)))
        .children(is_awaiting.then(|| span(words::delivery(language, delivery)).id("delivery")));
    let nudge = button(
        "nudge",
        say!(language, "nudge"),
        Msg::Apart(ApartMsg::Nudge(None)),
    );
    el("div")
        .id("strip")
        .attr("aria-live", "off")
        .child(people)
        .children((is_awaiting && delivery == Delivery::AtRelay).then_some(nudge))
}

fn person(perspective: &Perspective, SeatStatus { seat, occupant, .. }: SeatStatus) -> Node {
    let (state, dot) = seats::describe(perspective.language(), occupant);
    let person = el("span").id(format!("person-{seat}")).class(dot);
    person.children([
        span(perspective.narrator.name(seat)),
        span(state).class("unseen"),
    ])
}
