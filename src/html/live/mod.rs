//! What the page says of live play, in a bar above the table and in its dialogs.

mod bars;
mod relays;
mod seats;

pub use bars::bars;
pub(super) use relays::form as relay_form;
pub use relays::{disclosure, own_disclosure};

use super::controls::{button, check, main_button, note, paragraph, row, warning};
use super::dialogs::Sheet;
use super::node::{Node, State, el};
use crate::Seat;
use crate::app::{Fetch, LiveDialog, LiveMsg, Msg, RoomView, ViewModel};
use crate::client::Transport;
use crate::i18n::{Language, say};
use crate::live::{Invitation, RelayState};
use crate::table::Perspective;

pub fn open(dialog: LiveDialog) -> Msg {
    Msg::Open(dialog.into())
}

pub(super) fn dialog(
    model: &ViewModel,
    perspective: Option<&Perspective>,
    dialog: &LiveDialog,
) -> Option<Sheet> {
    let own_room = model.live.room.as_ref();
    Some(match dialog {
        LiveDialog::Offer => offer(model),
        LiveDialog::Invitation(invitation) => invited(model, invitation),
        LiveDialog::Room => room(model, own_room?, perspective?),
        LiveDialog::Seats { lost } => choose_seat(own_room?, perspective?, *lost),
        LiveDialog::TakeOver(seats) => take_over(own_room.and(perspective)?, seats),
        LiveDialog::Leave => {
            let language = model.language;
            let question = say!(language, "leave-live-warning");
            confirm(
                language,
                question,
                say!(language, "leave-live"),
                LiveMsg::Leave,
            )
        }
    })
}

fn offer(model: &ViewModel) -> Sheet {
    let language = model.language;
    let body = [
        paragraph(say!(language, "live-note")),
        own_disclosure(model),
    ];
    let has_relays = matches!(model.live.relays, Fetch::Done(_));
    let host = main_button(
        "live-host",
        say!(language, "go-live"),
        Msg::Live(LiveMsg::Host),
    );
    Sheet::new(say!(language, "live-play"), body).with_footer([host.flag("disabled", !has_relays)])
}

fn invited(model: &ViewModel, invitation: &Invitation) -> Sheet {
    let language = model.language;
    let is_joining = model.live.is_joining;
    let progress = match model.live.connection.state() {
        _ if model.live.is_outdated => warning(say!(language, "live-outdated")),
        _ if !is_joining => paragraph(""),
        RelayState::Connecting => paragraph(say!(language, "connecting")),
        RelayState::Online | RelayState::Refusing => paragraph(say!(language, "awaiting-game")),
        RelayState::Down => warning(say!(language, "cannot-join")),
    };
    let body = [
        paragraph(say!(language, "invited")),
        disclosure(language, &invitation.relays),
        progress.id("live-progress").attr("role", "status"),
    ];
    let join = main_button(
        "live-join",
        say!(language, "join"),
        Msg::Live(LiveMsg::Join),
    );
    Sheet::new(say!(language, "live-play"), body).with_footer([
        button("live-decline", say!(language, "cancel"), Msg::CloseDialog),
        join.flag("disabled", is_joining),
    ])
}

fn room(model: &ViewModel, room: &RoomView, perspective: &Perspective) -> Sheet {
    let language = model.language;
    let seats = el("div").children(seats::list(room, perspective));
    let lobby = el("div").class("lobby");
    let mut body = vec![lobby.children([invitation(model, room), seats])];
    body.extend(hand_only(perspective));
    body.push(
        el("details").id("live-more").children([
            el("summary")
                .id("live-unfold")
                .text(say!(language, "connection")),
            relays::states(language, model.live.connection),
            note(say!(language, "live-trust")),
            row(ways_out(model, perspective)),
        ]),
    );
    let done = match perspective.people_here().is_empty() {
        true => say!(language, "be-the-table"),
        false => say!(language, "to-the-game"),
    };
    let done = main_button("live-done", done, Msg::CloseDialog);
    Sheet::new(say!(language, "live-play"), body).with_footer([done])
}

fn invitation(model: &ViewModel, room: &RoomView) -> Node {
    let language = model.language;
    let picture = room.qr_code.map(|picture| {
        let image = el("img").id("live-qr").attr("src", picture);
        image.attr("alt", say!(language, "qr-code"))
    });
    let link = el("input").id(RoomView::LINK_FIELD).flag("readonly", true);
    let link = link.showing(State::Value(room.link.to_owned()));
    let copy = button(
        "live-copy",
        say!(language, "copy-link"),
        Msg::Live(LiveMsg::CopyLink),
    );
    let share = button(
        "live-share",
        say!(language, "share"),
        Msg::Live(LiveMsg::ShareLink),
    );
    let share = model.environment.can_share.then_some(share);
    let told = match room.is_copied {
        Some(true) => say!(language, "copied"),
        Some(false) => say!(language, "copy-by-hand"),
        None => say!(language, "scan-to-join"),
    };
    el("div").class("invitation").children([
        el("div").class("qr").children(picture),
        note(told).id("live-copied").attr("role", "status"),
        row([link.attr("aria-label", say!(language, "link")), copy]).children(share),
    ])
}

fn hand_only(perspective: &Perspective) -> Option<Node> {
    let is_on = perspective.transport
        == Transport::Live {
            shows_hand_only: true,
        };
    let toggled = Msg::Live(LiveMsg::ShowHandOnly(!is_on));
    let label = say!(perspective.narrator, "hand-only");
    (!perspective.people_here().is_empty()).then(|| check("live-hand-only", label, is_on, toggled))
}

/// How the game goes on without relays.
fn ways_out(model: &ViewModel, perspective: &Perspective) -> Vec<Node> {
    let language = model.language;
    let mut others = perspective.shown.snapshot.config.people();
    others.retain(|seat| !perspective.people_here().contains(seat));
    let mut buttons = vec![bars::send_link(language, "live-send")];
    if !others.is_empty() {
        let ask = open(LiveDialog::TakeOver(others));
        buttons.push(button(
            "live-all-here",
            say!(language, "all-play-here"),
            ask,
        ));
    }
    buttons.push(button(
        "live-leave",
        say!(language, "leave-live"),
        open(LiveDialog::Leave),
    ));
    buttons
}

fn choose_seat(room: &RoomView, perspective: &Perspective, lost: Option<Seat>) -> Sheet {
    let narrator = &perspective.narrator;
    let lost = lost.map(|seat| warning(say!(narrator, "seat-lost", name = narrator.name(seat))));
    let lost = lost.map(|words| words.id("live-lost").attr("role", "alert"));
    let body = lost.into_iter().chain(seats::list(room, perspective));
    let done = match perspective.people_here().is_empty() {
        true => say!(narrator, "only-watch"),
        false => say!(narrator, "to-the-game"),
    };
    let done = button("live-done", done, Msg::CloseDialog);
    Sheet::new(say!(narrator, "choose-seat"), body).with_footer([done])
}

fn take_over(perspective: &Perspective, seats: &[Seat]) -> Sheet {
    let language = perspective.language();
    let question = say!(
        language,
        "take-over-warning",
        names = perspective.narrator.names(seats.to_vec())
    );
    confirm(
        language,
        question,
        say!(language, "take-over"),
        LiveMsg::Sit(seats.to_vec()),
    )
}

fn confirm(language: Language, question: String, yes: String, msg: LiveMsg) -> Sheet {
    Sheet::new(say!(language, "are-you-sure"), [paragraph(question)]).with_footer([
        button("decline", say!(language, "cancel"), Msg::CloseDialog),
        main_button("agree", yes, Msg::Live(msg)),
    ])
}
