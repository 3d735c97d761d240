//! Requests, news and the fate of a move, in sentences.

use crate::Seat;
use crate::apart::{News, Request, Saying};
use crate::app::RequestView;
use crate::i18n::{self, Language, Narrator, say};
use crate::table::Delivery;

pub fn saying(language: Language, saying: Saying) -> String {
    match saying {
        Saying::Hello => say!(language, "say-hello"),
        Saying::YourMove => say!(language, "say-your-move"),
        Saying::WellPlayed => say!(language, "say-well-played"),
        Saying::Oops => say!(language, "say-oops"),
        Saying::BackSoon => say!(language, "say-back-soon"),
        Saying::GoodGame => say!(language, "say-good-game"),
    }
}

/// What a request asks for, to follow "asks to".
fn motion(narrator: &Narrator, request: &Request) -> String {
    match (request, request.motion()) {
        (_, Some(motion)) => i18n::motion(narrator, motion),
        (Request::Seat { seat, .. }, _) => {
            say!(narrator, "motion-seat", name = narrator.name(Seat(*seat)))
        }
        (Request::Rematch, _) => say!(narrator, "motion-rematch"),
        _ => say!(narrator, "motion-undo-own"),
    }
}

pub fn request(narrator: &Narrator, view: &RequestView) -> String {
    let motion = motion(narrator, &view.request);
    let name = match (view.asker, &view.request) {
        (Some(seat), _) => narrator.name(seat).to_owned(),
        (None, Request::Seat { name, .. }) if !name.trim().is_empty() => {
            let named = Narrator::new(narrator.language, std::slice::from_ref(name), &[]);
            say!(narrator, "newcomer-named", name = named.name(Seat(0)))
        }
        (None, _) => say!(narrator, "newcomer"),
    };
    if !view.is_for_here {
        return say!(
            narrator,
            "awaits-votes",
            names = narrator.names(view.missing.clone()),
            motion
        );
    }
    let mut told = vec![say!(narrator, "proposed", name, motion)];
    told.extend(
        view.request
            .subject()
            .map(|_| say!(narrator, "deals-again")),
    );
    i18n::sentences(narrator.language, &told)
}

pub fn news(narrator: &Narrator, news: &News) -> String {
    let name = |seat: &Seat| narrator.name(*seat);
    match news {
        News::Said(seat, said) => say!(
            narrator,
            "said",
            name = name(seat),
            words = saying(narrator.language, *said)
        ),
        News::Carried(Request::Seat { seat, .. }) => {
            say!(narrator, "note-took-over", name = name(&Seat(*seat)))
        }
        News::Carried(request) => say!(
            narrator,
            "request-carried",
            motion = motion(narrator, request)
        ),
        News::Declined(seat, request) => say!(
            narrator,
            "request-declined",
            name = name(seat),
            motion = motion(narrator, request)
        ),
        News::Withdrawn(request) => say!(
            narrator,
            "request-withdrawn",
            motion = motion(narrator, request)
        ),
        News::Left(seat) => say!(narrator, "has-left", name = name(seat)),
        News::Refused(Some(seat)) => say!(narrator, "sent-illegal", name = name(seat)),
        News::Refused(None) => say!(narrator, "stranger-sent-illegal"),
    }
}

pub fn delivery(language: Language, delivery: Delivery) -> String {
    match delivery {
        Delivery::Delivered => say!(language, "delivered"),
        Delivery::AtRelay => say!(language, "at-relay"),
        Delivery::Sending => say!(language, "sending"),
        Delivery::ByHand => say!(language, "needs-link"),
    }
}
