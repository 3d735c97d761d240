//! Games apart on this device. While the page is open, each is kept in step with its room, on the table or not.

mod entering;
mod relays;
mod rooms;
mod view;

use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) use entering::reopen_invitation;
pub use relays::{RelayChange, RelayForm};
pub use rooms::Subscription;
pub use view::{ApartView, InboxItem, Occupant, RequestView, RoomView, SeatStatus};

use super::library::migrate::OpenGame;
use super::link::{self, LinkKind};
use super::{Context, Dialog, Effect, Event, Export, Session};
use crate::Seat;
use crate::apart::{
    Act, Connection, EntryId, Link, Message, MessageError, RelayState, Request, RoomId, Saying,
    Tools, Urgency,
};
use crate::engine::curve::Curve;
use crate::referee::Referee;
use rooms::Held;

pub(super) struct Apart {
    curve: Rc<dyn Curve>,
    /// What has come before the engine, which has the arithmetic. `None` once that is here.
    waiting: Option<Vec<ApartMsg>>,
    rooms: BTreeMap<RoomId, Held>,
    subscriptions: Vec<Subscription>,
    connection: Connection,
    /// Whether a message has come from a later release.
    is_outdated: bool,
    /// Whether an invitation's dialog is open.
    is_invited: bool,
    /// The room whose invitation has been accepted, and whose game has not come yet.
    joining: Option<RoomId>,
    invitation: InvitationCard,
    /// What has been typed as the name for a seat.
    typed_name: Option<String>,
}

/// The invitation that the room's dialog shows.
#[derive(Default)]
struct InvitationCard {
    link: String,
    /// A picture's `data:` address.
    qr_code: Option<String>,
    /// Whether the last try to copy the link worked.
    is_copied: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ApartDialog {
    /// Before the game on the table goes apart.
    Offer(Parting),
    Invitation(Box<Link>),
    /// The seats, the invitation and the connection.
    Room,
    /// The seats alone, for a device that has none.
    Seats,
    /// Asks before a request for somebody's seat.
    AskForSeat(Seat),
    /// Names the relays, before a game that went by links uses them.
    UseRelays,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    /// The seat that stays on this device. With none it is the table.
    pub seat: Option<Seat>,
    pub uses_relays: bool,
}

/// A table on its way into a room. It is no part of a message's identity.
#[derive(Clone, Debug)]
pub struct NewTable(pub Box<Referee>);

impl PartialEq for NewTable {
    fn eq(&self, other: &NewTable) -> bool {
        self.0.game().save() == other.0.game().save()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ApartMsg {
    EngineLoaded,
    StorageChanged,
    /// Makes a room for a new game, or with `None` for the one on the table.
    Host(Option<NewTable>, Parting),
    /// A game that was going apart stays on this device after all.
    StayHere,
    Open(Box<Link>),
    /// A game from a `#turn=` link, with the seats that this device is known to have in it.
    Resume(Box<OpenGame>, Vec<Seat>),
    /// The stored texts of rooms from Export all.
    Restore(Vec<String>),
    Join,
    /// These saved games have been deleted.
    Leave(Vec<String>),
    NameTyped(String),
    Sit(Seat),
    Stand(Seat),
    OnlyWatch,
    Rematch,
    Answer(EntryId, bool),
    Say(Saying),
    ReadNews,
    UseRelays,
    ShowHandOnly(bool),
    /// Offers a link with what the others lack, for a saved game or the one on the table.
    Nudge(Option<String>),
    MoveSeat,
    CopyLink,
    ShareLink,
    QrCode {
        link: String,
        picture: String,
    },
    Relay(String, RelayState),
    /// What a relay has brought, unsealed.
    Message(RoomId, Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ApartEffect {
    /// The rooms to listen to from now on. With none, no socket stays open.
    Subscribe(Vec<Subscription>),
    /// Takes the place of the room's last message. Each list in `readers` should have a relay that holds it.
    Post {
        room: RoomId,
        bytes: Vec<u8>,
        urgency: Urgency,
        readers: Vec<Vec<String>>,
    },
    Test(Vec<String>),
    DrawQrCode(String),
    /// Sounds the call to a player whose turn it has become.
    CallPlayer,
}

impl From<ApartDialog> for Dialog {
    fn from(dialog: ApartDialog) -> Dialog {
        Dialog::Apart(dialog)
    }
}

impl Apart {
    pub fn new(curve: Rc<dyn Curve>) -> Apart {
        Apart {
            curve,
            waiting: Some(Vec::new()),
            rooms: BTreeMap::new(),
            subscriptions: Vec::new(),
            connection: Connection::default(),
            is_outdated: false,
            is_invited: false,
            joining: None,
            invitation: InvitationCard::default(),
            typed_name: None,
        }
    }

    /// Whether somebody is waiting for the engine.
    pub fn is_held_up(&self, session: Option<&Session>) -> bool {
        let is_on_table = session.is_some_and(|it| {
            it.table.referee().config().is_apart && it.table.referee().game().turn().is_some()
        });
        self.waiting
            .as_ref()
            .is_some_and(|waiting| is_on_table || !waiting.is_empty())
    }

    pub fn update(
        &mut self,
        msg: ApartMsg,
        session: Option<&mut Session>,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        match (msg, &mut self.waiting) {
            (ApartMsg::EngineLoaded, waiting) => {
                let Some(waiting) = waiting.take() else {
                    return;
                };
                self.load(cx);
                self.resume_live_rooms(cx);
                self.follow_dialog(dialog, cx);
                session
                    .into_iter()
                    .for_each(|session| self.follow_screen(session, cx));
                waiting
                    .into_iter()
                    .for_each(|msg| cx.emit(Event::Apart(msg)));
            }
            (ApartMsg::StorageChanged, Some(_)) => {}
            (msg, Some(waiting)) => waiting.push(msg),
            (msg, None) => self.handle(msg, session, dialog, cx),
        }
        cx.emit(Event::TableChanged);
    }

    pub fn copied(&mut self, is_copied: bool) {
        self.invitation.is_copied = Some(is_copied);
    }

    fn handle(
        &mut self,
        msg: ApartMsg,
        session: Option<&mut Session>,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        match (msg, session, dialog) {
            (ApartMsg::StorageChanged, ..) => self.load(cx),
            (ApartMsg::Host(table, parting), session, _) => self.host(table, &parting, session, cx),
            (ApartMsg::Open(link), ..) => self.open(*link, cx),
            (ApartMsg::Resume(game, seats), ..) => self.resume_from_link(*game, &seats, cx),
            (ApartMsg::Restore(texts), ..) => texts.iter().for_each(|text| self.take_in(text, cx)),
            (ApartMsg::Join, _, Some(Dialog::Apart(ApartDialog::Invitation(link)))) => {
                self.join(link, cx)
            }
            (ApartMsg::Leave(ids), ..) => ids.iter().for_each(|id| self.leave(id, cx)),
            (ApartMsg::NameTyped(name), ..) => self.typed_name = Some(name),
            (ApartMsg::Nudge(id), session, _) => {
                self.nudge(id.as_deref().or(session.and_then(|it| Session::id(it))), cx)
            }
            (ApartMsg::CopyLink, ..) => cx.run(Effect::Copy(RoomView::LINK_FIELD)),
            (ApartMsg::ShareLink, ..) => cx.run(Effect::Share {
                words: String::new(),
                link: self.invitation.link.clone(),
            }),
            (ApartMsg::QrCode { link, picture }, ..) if link == self.invitation.link => {
                self.invitation.qr_code = Some(picture)
            }
            (ApartMsg::Relay(relay, state), ..) => self.follow_relay(&relay, state),
            (ApartMsg::Message(room, bytes), ..) => self.receive(room, &bytes, cx),
            (msg, Some(session), dialog) => self.handle_at_table(msg, session, dialog, cx),
            _ => {}
        }
    }

    fn handle_at_table(
        &mut self,
        msg: ApartMsg,
        session: &mut Session,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        let Some(id) = self.room_of(session.id()) else {
            // Its room has been forgotten, so the next game needs a new invitation.
            if let (ApartMsg::Rematch, Ok(next)) =
                (msg, session.table.referee().rematch(&cx.fresh_text()))
            {
                let players = next.game().players();
                let seat = session
                    .table
                    .people_here()
                    .first()
                    .map(|seat| Seat((seat.0 + players - 1) % players));
                let parting = Parting {
                    seat,
                    uses_relays: false,
                };
                self.host(Some(NewTable(Box::new(next))), &parting, None, cx);
            }
            return;
        };
        let name = self.own_name(cx);
        let room = &mut self
            .rooms
            .get_mut(&id)
            .expect("the room was just found")
            .room;
        let act = match msg {
            ApartMsg::StayHere => return self.stay_here(id, session, cx),
            ApartMsg::Rematch if room.state().is_some_and(|it| it.has_rematch) => {
                return self.go_to_next(id, cx);
            }
            ApartMsg::Rematch => Some(Act::Ask(Request::Rematch)),
            ApartMsg::Sit(seat) => {
                // A second seat on one device is somebody else's.
                let name = if room.own_seats().is_empty() {
                    name
                } else {
                    String::new()
                };
                if !name.trim().is_empty() {
                    cx.library.set_own_name(name.trim());
                }
                room.local.is_settled = true;
                if dialog != Some(&ApartDialog::Room.into()) {
                    cx.dismiss_dialog();
                }
                let may_sit = room.state().is_some_and(|it| it.is_lobby() || it.is_open());
                Some(if may_sit {
                    Act::Sit { seat: seat.0, name }
                } else {
                    Act::Ask(Request::Seat { seat: seat.0, name })
                })
            }
            ApartMsg::Stand(seat) => Some(Act::Stand(seat.0)),
            ApartMsg::OnlyWatch => {
                room.local.is_settled = true;
                cx.dismiss_dialog();
                None
            }
            ApartMsg::Answer(request, is_yes) => Some(Act::Answer { request, is_yes }),
            ApartMsg::Say(saying) => {
                cx.dismiss_dialog();
                Some(Act::Say(saying))
            }
            ApartMsg::ReadNews => {
                room.mark_news_read();
                None
            }
            ApartMsg::UseRelays => {
                room.local.relays = relays::for_room(room, cx);
                room.wake();
                cx.open(ApartDialog::Room);
                Some(Act::Relays(room.local.relays.clone()))
            }
            ApartMsg::ShowHandOnly(is_on) => {
                room.local.shows_hand_only = is_on;
                None
            }
            ApartMsg::MoveSeat => {
                let link = room.own_link(
                    self.connection
                        .to(&room.relays())
                        .as_good_as(RelayState::Online),
                );
                return Export::offer_seat(to_text(&link, cx), cx);
            }
            _ => return,
        };
        self.change(id, cx, |room, tools| {
            act.into_iter().for_each(|act| room.act(vec![act], tools))
        });
    }

    fn own_name(&self, cx: &Context) -> String {
        self.typed_name
            .clone()
            .unwrap_or_else(|| cx.library.names()[0].clone())
    }

    fn nudge(&self, game_id: Option<&str>, cx: &mut Context) {
        let Some(room) = self.room_of(game_id).map(|id| &self.rooms[&id].room) else {
            return;
        };
        let previous = room.local.previous.and_then(|id| self.rooms.get(&id));
        let link = to_text(&room.link(previous.map(|it| &it.room)), cx);
        Export::offer_turn(room, link, cx);
    }

    fn follow_relay(&mut self, relay: &str, state: RelayState) {
        self.connection.set(relay, state);
        let is_offline = self.connection.state() > RelayState::WrongClock;
        for held in self
            .rooms
            .values_mut()
            .filter(|_| state == RelayState::Down && !is_offline)
        {
            held.room.lose_relay(relay);
        }
    }

    fn receive(&mut self, id: RoomId, packed: &[u8], cx: &mut Context) {
        let Ok(bytes) = Message::inflate(packed) else {
            return;
        };
        // A message that cannot be read is passed over in silence, unless an update would help.
        match Message::read(&bytes) {
            Ok(message) => drop(self.change(id, cx, |room, tools| {
                let read = room.read(&message, tools);
                room.note_at_relay(&message);
                read
            })),
            Err(MessageError::Newer) => self.is_outdated = true,
            Err(MessageError::Unreadable) => self.resume_from_message(id, &bytes, cx),
        }
    }
}

fn tools<'a>(curve: &'a Rc<dyn Curve>, cx: &mut Context) -> Tools<'a> {
    Tools {
        curve: &**curve,
        entropy: cx.fresh_key(),
    }
}

fn to_text(link: &Link, cx: &Context) -> String {
    link::make(&cx.environment.address, LinkKind::Apart, link.to_bytes())
}
