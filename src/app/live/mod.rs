//! Live play on this device: the way into a room, and the connection to it while its game is on the table.

mod attendance;
mod relays;
mod view;

pub use relays::{RelayChange, RelayForm};
pub use view::{LiveView, Occupant, RoomView, SeatStatus};

use super::{Context, Dialog, Effect, Event, Fetch, ImportError, Problem, Route, Session, Timer};
use crate::Seat;
use crate::client::Transport;
use crate::live::{self, Connection, Invitation, Message, MessageError, RelayState};
use crate::table::SaveError;
use attendance::Attendance;

/// The key of an invitation that is still to be answered, which a reload must not lose.
const INVITATION: &str = "invitation";

#[derive(Default)]
pub(super) struct Room {
    state: RoomState,
    connection: Connection,
    /// Whether a message has come from a later release.
    is_outdated: bool,
}

#[derive(Default)]
enum RoomState {
    #[default]
    Off,
    /// The invitation's dialog is open, and no relay has been called.
    Invited(Invitation),
    /// It has been accepted, with this device's key. The first message will bring the game.
    Joining(Invitation, String),
    In(Box<Attendance>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveDialog {
    /// Names the relays, before a game goes live.
    Offer,
    /// Names the relays of an invitation, and once that is accepted waits for its game.
    Invitation(Invitation),
    /// The invitation to hand on, the seats and the relays.
    Room,
    /// The seats alone, with any that another device has just taken from this one.
    Seats {
        lost: Option<Seat>,
    },
    /// Asks before seats are taken from other devices.
    TakeOver(Vec<Seat>),
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveMsg {
    PageLoaded,
    Host,
    Join,
    Leave,
    /// The game of an invitation has come.
    ChooseSeat,
    NameTyped(String),
    Sit(Vec<Seat>),
    Stand(Seat),
    ShowHandOnly(bool),
    CopyLink,
    ShareLink,
    Relay(String, RelayState),
    /// A message, unsealed. It is fresh if a relay passed it on at once, and did not have it in store.
    Message {
        bytes: Vec<u8>,
        is_fresh: bool,
    },
    QrCode(String),
    PageClosing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveEffect {
    /// Enters a room, with this device's key.
    Connect(Invitation, String),
    Disconnect,
    Post(Vec<u8>),
    Test(Vec<String>),
    DrawQrCode(String),
    /// Sounds the call to a player whose turn it has become.
    CallPlayer,
}

impl From<LiveDialog> for Dialog {
    fn from(dialog: LiveDialog) -> Dialog {
        Dialog::Live(dialog)
    }
}

/// An invitation to a room that this device is in leads straight to its game.
pub(super) fn open_invitation(text: &str, cx: &mut Context) -> Result<(), ImportError> {
    let invitation = Invitation::from_text(text).map_err(|error| match error {
        MessageError::Newer => ImportError::Save(SaveError::Newer),
        MessageError::Unreadable | MessageError::OtherGame => ImportError::LinkDamaged,
    })?;
    match cx.library.room_in_use(&invitation, cx.now) {
        Some(room) => cx.go(Route::game(room.game_id())),
        None => {
            cx.go(Route::Home);
            cx.open(LiveDialog::Invitation(invitation));
        }
    }
    Ok(())
}

impl Room {
    pub fn update(
        &mut self,
        msg: LiveMsg,
        session: Option<&mut Session>,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        match (msg, &mut self.state, session) {
            (LiveMsg::PageLoaded, _, None) => reopen_invitation(cx),
            (LiveMsg::Host, RoomState::Off, Some(session)) => self.host(session, cx),
            (LiveMsg::Join, RoomState::Invited(invitation), _) => {
                let (invitation, key) = (invitation.clone(), cx.fresh_text());
                self.connect(&invitation, &key, cx);
                self.state = RoomState::Joining(invitation, key);
            }
            (LiveMsg::Relay(relay, state), ..) => self.connection.set(&relay, state),
            (LiveMsg::Message { bytes, is_fresh }, state, session) => {
                match (Message::unpack(&bytes), state, session) {
                    // A message that is refused is passed over in silence, unless an update would help.
                    (Err(error), ..) => self.is_outdated |= error == MessageError::Newer,
                    (Ok(message), RoomState::In(attendance), Some(session)) => {
                        attendance.read(&message, is_fresh, session, dialog, cx)
                    }
                    (Ok(message), RoomState::Joining(invitation, key), _) => {
                        let (invitation, key) = (invitation.clone(), key.clone());
                        self.arrive(invitation, key, &message, cx);
                        cx.emit(Event::Live(LiveMsg::Message { bytes, is_fresh }));
                    }
                    _ => {}
                }
            }
            (LiveMsg::Leave, RoomState::In(_), Some(session)) => self.leave(session, cx),
            (msg, RoomState::In(attendance), Some(session)) => {
                attendance.update(msg, session, dialog, cx)
            }
            _ => {}
        }
        cx.emit(Event::TableChanged);
    }

    pub fn copied(&mut self, is_copied: bool) {
        if let RoomState::In(attendance) = &mut self.state {
            attendance.is_copied = Some(is_copied);
        }
    }

    pub fn alarm_rang(&mut self, cx: &mut Context) {
        if let RoomState::In(attendance) = &mut self.state {
            attendance.alarm = None;
            cx.emit(Event::TableChanged);
        }
    }

    /// Closing an invitation's dialog declines it, and stops any wait for its game.
    pub fn follow_dialog(&mut self, dialog: Option<&Dialog>, cx: &mut Context) {
        let shown = match dialog {
            Some(Dialog::Live(LiveDialog::Invitation(invitation))) => Some(invitation),
            _ => None,
        };
        if let RoomState::Invited(invitation) | RoomState::Joining(invitation, _) = &self.state
            && shown != Some(invitation)
        {
            cx.library.store.remove(INVITATION);
            self.disconnect(cx);
        }
        if let (RoomState::Off, Some(invitation)) = (&self.state, shown) {
            cx.library.store.set(INVITATION, invitation.to_text());
            self.state = RoomState::Invited(invitation.clone());
        }
    }

    /// Leaves the room of the game that has left the table, and enters that of the one that has come.
    pub fn follow_screen(
        &mut self,
        left: Option<&Session>,
        shown: Option<&Session>,
        cx: &mut Context,
    ) {
        if let RoomState::In(attendance) = &mut self.state
            && !shown.is_some_and(|it| attendance.is_about(it))
        {
            left.into_iter()
                .for_each(|session| attendance.say_goodbye(session, cx));
            self.disconnect(cx);
        }
        self.enter_stored(shown, cx);
    }

    /// Takes in what another tab has done: it may have taken this game live, left its room, or gone on in it.
    pub fn follow_storage(&mut self, session: Option<&Session>, cx: &mut Context) {
        let RoomState::In(attendance) = &mut self.state else {
            return self.enter_stored(session, cx);
        };
        let own = &mut attendance.member.room;
        match cx.library.room(&own.invitation()) {
            None => self.disconnect(cx),
            Some(stored) if stored.round > own.round => cx.go(Route::game(stored.game_id())),
            Some(stored) => own.roster.merge(&stored.roster),
        }
    }

    /// Keeps the table to its room.
    pub fn follow_table(&mut self, session: &mut Session, cx: &mut Context) {
        // The autosave may have gone on to a copy of the game.
        if matches!(&self.state, RoomState::In(attendance) if !attendance.is_about(session)) {
            self.disconnect(cx);
        }
        let transport = match &mut self.state {
            RoomState::In(attendance) => attendance.follow(session, cx),
            _ => Transport::Links,
        };
        session.table.set_transport(transport);
    }

    /// Sends the message that is due, if one is.
    pub fn post(&mut self, session: &Session, cx: &mut Context) {
        let RoomState::In(attendance) = &mut self.state else {
            return;
        };
        if attendance.is_about(session) {
            attendance.post(session, self.connection.is_open(), cx);
            if attendance.has_gathered(session) {
                self.leave(session, cx);
            }
        }
    }

    fn host(&mut self, session: &mut Session, cx: &mut Context) {
        let (Fetch::Done(relays), Some(id)) = (relays::chosen(cx), session.id().map(str::to_owned))
        else {
            return;
        };
        let invitation = Invitation {
            secret: cx.fresh_text(),
            relays,
        };
        let key = cx.fresh_text();
        // Of a device that was shared, nobody knows yet whose it is. It may be the table's.
        let mut own = session.table.people_here();
        own.retain(|_| session.table.referee().config().is_apart);
        session.table.go_apart();
        self.connect(&invitation, &key, cx);
        let mut attendance = Attendance::new(
            live::Room::new(invitation, key, &id, session.table.referee()),
            cx,
        );
        attendance.sit(&own, session, cx);
        self.state = RoomState::In(attendance);
        cx.open(LiveDialog::Room);
    }

    fn arrive(&mut self, invitation: Invitation, key: String, message: &Message, cx: &mut Context) {
        let id = match cx.library.file(message.save(cx.now)) {
            Ok((id, _)) => id,
            Err(error) => {
                self.disconnect(cx);
                return cx.report(Problem::CannotOpen(error));
            }
        };
        cx.library.store.remove(INVITATION);
        // Another tab may have joined meanwhile, and a device has one key.
        if let Some(room) = cx.library.room_in_use(&invitation, cx.now) {
            self.disconnect(cx);
            return cx.go(Route::game(room.game_id()));
        }
        if let Some(earlier) = cx.library.room_of(&id, cx.now) {
            cx.library.remove_room(&earlier);
        }
        self.state = RoomState::In(Attendance::new(
            live::Room::joined(invitation, key, &id, message),
            cx,
        ));
        cx.go(Route::game(&id));
        // Opening the game asks who is here, and this dialog takes that one's place.
        cx.emit(Event::Live(LiveMsg::ChooseSeat));
    }

    fn enter_stored(&mut self, session: Option<&Session>, cx: &mut Context) {
        if let (Some(id), false) = (
            session.and_then(Session::id),
            matches!(self.state, RoomState::In(_)),
        ) && let Some(room) = cx
            .library
            .room_of(id, cx.now)
            .filter(|room| room.game_id() == id)
        {
            self.connect(&room.invitation(), &room.key, cx);
            self.state = RoomState::In(Attendance::new(room, cx));
        }
    }

    /// The game stays, to go on by links.
    fn leave(&mut self, session: &Session, cx: &mut Context) {
        if let RoomState::In(attendance) = &mut self.state {
            attendance.say_goodbye(session, cx);
            cx.library.remove_room(&attendance.member.room);
        }
        self.disconnect(cx);
        cx.dismiss_dialog();
    }

    fn connect(&mut self, invitation: &Invitation, key: &str, cx: &mut Context) {
        self.connection = Connection::new(&invitation.relays);
        cx.run(LiveEffect::Connect(invitation.clone(), key.to_owned()));
    }

    fn disconnect(&mut self, cx: &mut Context) {
        if matches!(
            std::mem::take(self).state,
            RoomState::Joining(..) | RoomState::In(_)
        ) {
            cx.run(LiveEffect::Disconnect);
            cx.run(Effect::CancelTimer(Timer::Live));
        }
    }
}

fn reopen_invitation(cx: &mut Context) {
    if let Some(text) = cx.library.store.get(INVITATION) {
        cx.library.store.remove(INVITATION);
        // This device stored it, and nobody has asked for it now: one that is damaged just goes.
        open_invitation(&text, cx).ok();
    }
}
