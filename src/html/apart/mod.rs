//! What the page says of games apart, above the table and in its dialogs.

mod bars;
mod relays;
mod seats;
pub mod words;

pub use bars::bars;
pub(super) use relays::form as relay_form;
pub use relays::{disclosure, own_disclosure};

use super::controls::{button, check, choice, main_button, note, paragraph, row, span, warning};
use super::dialogs::Sheet;
use super::node::{Node, State, el};
use crate::Seat;
use crate::apart::{Link, RelayState, Saying};
use crate::app::{ApartDialog, ApartMsg, Fetch, Msg, Parting, RoomView, ViewModel};
use crate::game::data::GameName;
use crate::i18n::{self, Language, Narrator, say};
use crate::table::Perspective;

pub fn open(dialog: ApartDialog) -> Msg {
    Msg::Open(dialog.into())
}

fn act(id: &str, label: String, msg: ApartMsg) -> Node {
    button(id, label, Msg::Apart(msg))
}

pub(super) fn dialog(
    model: &ViewModel,
    perspective: Option<&Perspective>,
    dialog: &ApartDialog,
) -> Option<Sheet> {
    let (language, own_room) = (model.language, model.apart.room.as_ref());
    Some(match dialog {
        ApartDialog::Offer(parting) => offer(model, perspective?, parting),
        ApartDialog::Invitation(link) => invited(model, link)?,
        ApartDialog::Room => room(model, own_room?, perspective?),
        ApartDialog::Seats => {
            let watch = act(
                "only-watch",
                say!(language, "only-watch"),
                ApartMsg::OnlyWatch,
            );
            Sheet::new(
                say!(language, "choose-seat"),
                seats::list(own_room?, perspective?),
            )
            .with_footer([watch])
        }
        &ApartDialog::AskForSeat(seat) => {
            let name = perspective?.narrator.name(seat);
            let question = match own_room?.is_open {
                true => say!(language, "take-open-seat", name),
                false => say!(language, "take-sealed-seat", name),
            };
            confirm(
                language,
                paragraph(question),
                say!(language, "take-over"),
                ApartMsg::Sit(seat),
            )
        }
        ApartDialog::UseRelays => confirm(
            language,
            disclosure(language, &own_room?.offered_relays),
            say!(language, "use-relays"),
            ApartMsg::UseRelays,
        ),
    })
}

fn confirm(language: Language, question: Node, yes: String, msg: ApartMsg) -> Sheet {
    Sheet::new(say!(language, "are-you-sure"), [question]).with_footer([
        button("decline", say!(language, "cancel"), Msg::CloseDialog),
        main_button("agree", yes, Msg::Apart(msg)),
    ])
}

fn offer(model: &ViewModel, perspective: &Perspective, parting: &Parting) -> Sheet {
    let narrator = &perspective.narrator;
    let with = |parting| open(ApartDialog::Offer(parting));
    let people = perspective
        .people_here()
        .into_iter()
        .map(|seat| (Some(seat), span(narrator.name(seat))));
    let staying = people.chain([(None, span(say!(narrator, "nobody-stays")))]);
    let toggled = with(Parting {
        uses_relays: !parting.uses_relays,
        ..*parting
    });
    let mut body = vec![
        paragraph(say!(narrator, "apart-note")),
        choice(
            "stays",
            say!(narrator, "who-stays"),
            staying,
            Some(parting.seat),
            |seat| with(Parting { seat, ..*parting }),
        ),
        check(
            "uses-relays",
            say!(narrator, "through-relays"),
            parting.uses_relays,
            toggled,
        ),
    ];
    body.extend(parting.uses_relays.then(|| own_disclosure(model)));
    let is_ready = !parting.uses_relays || matches!(model.apart.relays, Fetch::Done(_));
    let host = main_button(
        "go-apart",
        say!(narrator, "invite"),
        Msg::Apart(ApartMsg::Host(None, parting.clone())),
    );
    Sheet::new(say!(narrator, "apart"), body).with_footer([host.flag("disabled", !is_ready)])
}

fn invited(model: &ViewModel, link: &Link) -> Option<Sheet> {
    let (language, invitation, is_joining) = (
        model.language,
        link.invitation.as_ref()?,
        model.apart.is_joining,
    );
    let game = GameName::ALL
        .into_iter()
        .find(|it| it.key() == invitation.game)
        .map(|it| i18n::game(language, it));
    let from = Narrator::new(language, std::slice::from_ref(&invitation.from), &[]);
    let words = match game {
        Some(game) if link.key.is_some() => say!(
            language,
            "own-seat-offered",
            name = from.name(Seat(0)),
            game
        ),
        Some(game) if !invitation.from.is_empty() => {
            say!(language, "invited-by", name = from.name(Seat(0)), game)
        }
        Some(game) => say!(language, "invited-to", game),
        None => say!(language, "invited"),
    };
    let progress = match model.apart.connection.to(&invitation.relays).state() {
        _ if model.apart.is_outdated => warning(say!(language, "apart-outdated")),
        _ if !is_joining => paragraph(""),
        RelayState::Connecting => paragraph(say!(language, "connecting")),
        RelayState::Down => warning(say!(language, "cannot-join")),
        _ => paragraph(say!(language, "awaiting-game")),
    };
    let relays = (!invitation.relays.is_empty()).then(|| disclosure(language, &invitation.relays));
    let body = [paragraph(words).class("lead")]
        .into_iter()
        .chain(relays)
        .chain([progress.id("join-progress").attr("role", "status")]);
    let join = main_button("join", say!(language, "join"), Msg::Apart(ApartMsg::Join));
    Some(Sheet::new(say!(language, "invitation"), body).with_footer([
        button("decline", say!(language, "cancel"), Msg::CloseDialog),
        join.flag("disabled", is_joining),
    ]))
}

fn room(model: &ViewModel, room: &RoomView, perspective: &Perspective) -> Sheet {
    let (language, is_seated) = (model.language, !room.item.own.is_empty());
    let seats = el("div").children(seats::list(room, perspective));
    let fold = |id: &str, label: String, content: Vec<Node>| {
        el("details")
            .id(id)
            .child(el("summary").id(format!("unfold-{id}")).text(label))
            .children(content)
    };
    let mut body = Vec::new();
    if room.item.is_lobby {
        body.push(
            el("div")
                .class("lobby")
                .children([invitation(model, room), seats]),
        );
    } else {
        let sayings = Saying::ALL.into_iter().enumerate();
        let sayings = sayings.map(|(place, it)| {
            act(
                &format!("say-{place}"),
                words::saying(language, it),
                ApartMsg::Say(it),
            )
        });
        body.extend(is_seated.then(|| row(sayings).id("sayings")));
        body.extend([
            seats,
            fold(
                "inviting",
                say!(language, "invite-more"),
                vec![invitation(model, room)],
            ),
        ]);
    }
    body.push(fold(
        "connection",
        say!(language, "connection"),
        connection(room, perspective),
    ));
    let stay = room
        .may_stay
        .then(|| act("stay-here", say!(language, "stay-here"), ApartMsg::StayHere));
    let done = if is_seated {
        say!(language, "to-the-game")
    } else {
        say!(language, "be-the-table")
    };
    Sheet::new(say!(language, "apart"), body).with_footer(stay.into_iter().chain([main_button(
        "room-done",
        done,
        Msg::CloseDialog,
    )]))
}

fn invitation(model: &ViewModel, room: &RoomView) -> Node {
    let language = model.language;
    let picture = room.qr_code.map(|picture| {
        el("img")
            .id("qr-code")
            .attr("src", picture)
            .attr("alt", say!(language, "qr-code"))
    });
    let link = el("input")
        .id(RoomView::LINK_FIELD)
        .flag("readonly", true)
        .showing(State::Value(room.link.to_owned()));
    let copy = act(
        "copy-invitation",
        say!(language, "copy-link"),
        ApartMsg::CopyLink,
    );
    let share = model.environment.can_share.then(|| {
        act(
            "share-invitation",
            say!(language, "share"),
            ApartMsg::ShareLink,
        )
    });
    let told = match (room.is_copied, room.connection.state()) {
        (Some(true), _) => note(say!(language, "copied")),
        (Some(false), _) => note(say!(language, "copy-by-hand")),
        _ if room.connection.relays.is_empty() => note(say!(language, "invite-by-link")),
        (None, RelayState::Connecting) => note(say!(language, "connecting")),
        (None, RelayState::Online) => note(say!(language, "scan-to-join")),
        (None, _) => warning(say!(language, "no-relay-works")),
    };
    el("div").class("invitation").children([
        el("div").class("qr").children(picture),
        told.id("invitation-state").attr("role", "status"),
        row([link.attr("aria-label", say!(language, "link")), copy]).children(share),
    ])
}

fn connection(room: &RoomView, perspective: &Perspective) -> Vec<Node> {
    let (language, is_seated) = (perspective.language(), !room.item.own.is_empty());
    let is_hand_only = perspective.remote.is_some_and(|it| it.shows_hand_only);
    let toggled = Msg::Apart(ApartMsg::ShowHandOnly(!is_hand_only));
    let mut nodes = Vec::from_iter(is_seated.then(|| {
        check(
            "hand-only",
            say!(language, "hand-only"),
            is_hand_only,
            toggled,
        )
    }));
    let mut buttons = vec![act(
        "send-link",
        say!(language, "send"),
        ApartMsg::Nudge(None),
    )];
    buttons.extend(
        is_seated.then(|| act("move-seat", say!(language, "move-seat"), ApartMsg::MoveSeat)),
    );
    buttons.extend(room.connection.relays.is_empty().then(|| {
        button(
            "use-relays",
            say!(language, "use-relays"),
            open(ApartDialog::UseRelays),
        )
    }));
    let deal = if room.is_open {
        say!(language, "deal-is-open")
    } else {
        say!(language, "deal-is-sealed")
    };
    nodes.extend([
        row(buttons),
        note(deal),
        relays::states(language, &room.connection),
    ]);
    nodes
}
