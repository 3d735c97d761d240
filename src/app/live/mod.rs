//! Live play on this device: the room of the game on the table, its dialogs, and the relays to use.

mod entering;
mod exchange;
mod relays;
mod rooms;
mod seats;

pub(super) use relays::PATH as RELAYS_PATH;
pub use relays::RelayForm;
pub use seats::{Occupant, SeatStatus};

use super::link::{self, LinkKind};
use super::{Dialog, Effect, Fetch, Model};
use crate::Seat;
use crate::live::{Connection, Invitation, Member, RelayState, Room};

#[derive(Default)]
pub struct Live {
    /// This device in the room of the game on the table.
    pub member: Option<Member>,
    /// An invitation that has been accepted, with this device's key, until its first message comes.
    joining: Option<(Invitation, String)>,
    /// Whether an invitation's dialog was open after the last message.
    is_invited: bool,
    pub connection: Connection,
    /// Whether a message has come from a later release.
    pub is_outdated: bool,
    /// What has been typed as the name for a seat.
    pub name: String,
    /// The invitation's picture, as a `data:` address.
    pub qr_code: Option<String>,
    /// Whether the last try to copy the invitation worked.
    pub is_copied: Option<bool>,
    /// The site's own list, once it has been asked for.
    site_relays: Option<Fetch<Vec<String>>>,
    /// The id of the game whose room was last looked for.
    game_id: Option<String>,
    /// The room as this tab last stored it.
    stored_room: Option<Room>,
    /// When the timer is set for.
    alarm: Option<f64>,
    /// Whether it was the turn of somebody here, after the last message.
    was_own_turn: Option<bool>,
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
    Relays(RelayForm),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveMsg {
    Host,
    Join,
    Leave,
    NameTyped(String),
    Sit(Vec<Seat>),
    Stand(Seat),
    ShowHandOnly(bool),
    CopyLink,
    ShareLink,

    EditRelays,
    RelaysTyped(String),
    ResetRelays,
    TestRelays,
    SaveRelays,

    Relay(String, RelayState),
    Tested(String, RelayState),
    /// A message, unsealed. It is fresh if a relay passed it on at once, and did not have it in store.
    Message {
        bytes: Vec<u8>,
        is_fresh: bool,
    },
    QrCode(String),
    /// The page is being closed.
    Closing,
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

impl Live {
    /// The id of the field that shows the invitation.
    pub const LINK_FIELD: &str = "live-link";

    pub fn is_joining(&self) -> bool {
        self.joining.is_some()
    }
}

impl From<LiveDialog> for Dialog {
    fn from(dialog: LiveDialog) -> Dialog {
        Dialog::Live(dialog)
    }
}

impl Model {
    pub fn is_live(&self) -> bool {
        self.live.member.is_some()
    }

    pub fn invitation_link(&self) -> Option<String> {
        let text = self.live.member.as_ref()?.room.invitation().to_text();
        Some(link::make(&self.environment.address, LinkKind::Live, &text))
    }

    pub(super) fn handle_live(&mut self, msg: LiveMsg) {
        match msg {
            LiveMsg::Host => self.host(),
            LiveMsg::Join => self.join(),
            LiveMsg::Leave => self.leave_room(),
            LiveMsg::NameTyped(name) => self.live.name = name,
            LiveMsg::Sit(seats) => self.sit(&seats),
            LiveMsg::Stand(seat) => self.stand(seat),
            LiveMsg::ShowHandOnly(is_on) => self.show_hand_only(is_on),
            LiveMsg::CopyLink => self.effects.push(Effect::Copy(Live::LINK_FIELD)),
            LiveMsg::ShareLink => self
                .effects
                .extend(self.invitation_link().map(Effect::Share)),

            LiveMsg::EditRelays => {
                self.open_dialog(LiveDialog::Relays(RelayForm::default()).into())
            }
            LiveMsg::RelaysTyped(text) => self.type_relays(text),
            LiveMsg::ResetRelays => self.reset_relays(),
            LiveMsg::TestRelays => self.test_relays(),
            LiveMsg::SaveRelays => self.save_relays(),

            LiveMsg::Relay(relay, state) => self.live.connection.set(&relay, state),
            LiveMsg::Tested(relay, state) => self.relay_tested(&relay, state),
            LiveMsg::Message { bytes, is_fresh } => self.read_message(&bytes, is_fresh),
            LiveMsg::QrCode(picture) => self.live.qr_code = Some(picture),
            LiveMsg::Closing => self.say_goodbye(),
        }
    }

    fn ask(&mut self, effect: LiveEffect) {
        self.effects.push(Effect::Live(effect));
    }
}
