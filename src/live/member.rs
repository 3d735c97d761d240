//! One device in a room: it takes messages into its table, keeps the table's seats to the roster, and writes.

use super::mailbox::Mailbox;
use super::message::{Head, VERSION};
use super::{Message, MessageError, Room};
use crate::Seat;
use crate::client::Seating;
use crate::referee::{NoteKind, Referee};
use crate::rules::{Seed, Stream};
use crate::table::Table;

/// What every device finds out for itself, such as a computer's move, is told after at least so long, and at
/// most twice that. Each device waits another time, so that mostly one alone writes.
const HOLD_BACK_MILLIS: u32 = 1500;

pub struct Member {
    pub room: Room,
    device: String,
    mailbox: Mailbox,
    /// The moves on the table when it was last looked at.
    move_count: usize,
    /// Whether a message has come since then.
    has_read: bool,
}

/// What a device has to act on.
#[derive(Debug)]
pub enum News {
    /// Another device has this seat now.
    SeatLost(Seat),
    /// A person's move has given way to another line. This is the game as it was.
    Overruled(Box<Table>),
    /// The room has gone on to this game, which must be put on the table.
    NextGame(Box<Table>),
}

impl Member {
    pub fn new(room: Room) -> Member {
        Member {
            device: room.device(),
            room,
            mailbox: Mailbox::default(),
            move_count: 0,
            has_read: false,
        }
    }

    /// Messages may come in any order, and any number of times. One that is refused changes nothing.
    pub fn read(
        &mut self,
        message: &Message,
        is_fresh: bool,
        table: &mut Table,
        now: f64,
    ) -> Result<Option<News>, MessageError> {
        let round = message.head.round;
        if !self.is_of_this_room(message, table.referee()) {
            return Err(MessageError::OtherGame);
        }
        self.mailbox.hear(message, is_fresh, now);
        if is_fresh && message.head.is_leaving && message.head.from == self.device {
            self.mailbox.reannounce(&self.device, now);
        }
        self.room.roster.merge(&message.head.roster);
        self.has_read = true;
        if round > self.room.round {
            return Ok(Some(self.go_on(round, message.referee.clone(), table)));
        }
        if round < self.room.round {
            return Ok(None);
        }
        let before = table.clone();
        let overruled = table.reconcile(&message.referee);
        // A seat that somebody has taken may have gone to a computer since they moved.
        let is_taken = |&mover: &Seat| self.holder(mover, before.referee()).is_some();
        let is_person = |&mover: &Seat| before.referee().config().is_person(mover);
        let is_overruled = overruled.iter().any(|it| is_person(it) || is_taken(it));
        Ok(is_overruled.then(|| News::Overruled(Box::new(before))))
    }

    /// Brings the table into line with the roster, and deals the next game once that is agreed.
    pub fn follow(&mut self, table: &mut Table) -> Option<News> {
        let lost = self.seat_table(table);
        if table.referee().has_agreed_to_rematch() {
            let round = self.room.round + 1;
            let next = self.deal(round, table.referee());
            return Some(self.go_on(round, next, table));
        }
        lost.map(News::SeatLost)
    }

    /// The message that is due, if one is. `is_open` says whether any relay can be reached.
    pub fn write(&mut self, table: &Table, is_open: bool, now: f64) -> Option<Message> {
        let message = self.message(table, now);
        let delay = self.delay(&message.referee);
        self.mailbox.learn(message.digest(), delay, now);
        self.mailbox.take_turn(is_open, now).then_some(message)
    }

    pub fn goodbye(&mut self, table: &Table, now: f64) -> Option<Message> {
        let mut message = self.message(table, now);
        message.head.is_leaving = true;
        self.mailbox.close().then_some(message)
    }

    /// Takes a seat, whether it is free or not. The log notes it, since the seat's hand shows here from now on.
    pub fn sit(&mut self, seat: Seat, name: &str, table: &mut Table, now: f64) {
        let chair = table.referee().config().chair(seat);
        let is_takeover = self
            .holder(seat, table.referee())
            .is_some_and(|it| it != self.device);
        let device = Some(self.device.clone());
        self.room.roster.assign(chair, device, name.trim(), now);
        let kind = if is_takeover {
            NoteKind::TookOver
        } else {
            NoteKind::TookSeat
        };
        table.note(kind, seat);
    }

    pub fn stand(&mut self, seat: Seat, referee: &Referee, now: f64) {
        if self.holder(seat, referee) == Some(&self.device) {
            let chair = referee.config().chair(seat);
            self.room.roster.assign(chair, None, "", now);
        }
    }

    pub fn is_free(&self, seat: Seat, referee: &Referee) -> bool {
        referee.config().is_person(seat) && self.holder(seat, referee).is_none()
    }

    /// Whether the device that has this seat was heard from lately.
    pub fn is_present(&self, seat: Seat, referee: &Referee, now: f64) -> bool {
        let holder = self.holder(seat, referee);
        holder.is_some_and(|it| it == self.device || self.mailbox.is_present(it, now))
    }

    /// Whether something that was done here has yet to reach a relay.
    pub fn is_sending(&self) -> bool {
        self.mailbox.is_sending()
    }

    pub fn is_all_told(&self) -> bool {
        self.mailbox.is_all_told()
    }

    /// When [`Member::write`] should be called next, if nothing happens before.
    pub fn next_change(&self, now: f64) -> Option<f64> {
        self.mailbox.next_change(now)
    }

    fn holder(&self, seat: Seat, referee: &Referee) -> Option<&str> {
        self.room.roster.device(referee.config().chair(seat))
    }

    fn is_of_this_room(&self, message: &Message, referee: &Referee) -> bool {
        let round = message.head.round;
        if round > self.room.round {
            self.deal(round, referee).has_same_deal(&message.referee)
        } else if round == self.room.round {
            referee.has_same_deal(&message.referee)
        } else {
            // Only the roster of an earlier game's message is used.
            referee.game().players() == message.referee.game().players()
        }
    }

    fn deal(&self, round: u32, referee: &Referee) -> Referee {
        let next = referee.rematch(&self.room.seed(round));
        next.expect("the options and names have been dealt with before")
    }

    fn go_on(&mut self, round: u32, next: Referee, table: &mut Table) -> News {
        self.room.round = round;
        table.drop_proposal();
        let mut next = table.next_table(next, Seating::Own(Vec::new()));
        self.seat_table(&mut next);
        News::NextGame(Box::new(next))
    }

    /// Returns a seat that the table had, and that has gone to another device.
    fn seat_table(&self, table: &mut Table) -> Option<Seat> {
        let config = table.referee().config().clone();
        let had = table.client().seating().people(&config);
        let mut own = Vec::new();
        let mut lost = None;
        for seat in Seat::all(config.players()) {
            table.rename(seat, self.room.roster.name(config.chair(seat)));
            match self.holder(seat, table.referee()) {
                Some(holder) if holder == self.device => own.push(seat),
                Some(_) if config.is_apart && had.contains(&seat) => lost = Some(seat),
                _ => {}
            }
        }
        table.set_seats(own);
        lost
    }

    fn message(&self, table: &Table, now: f64) -> Message {
        Message {
            head: Head {
                version: VERSION,
                from: self.device.clone(),
                sent: self.mailbox.timestamp(&self.device, now),
                is_leaving: false,
                round: self.room.round,
                roster: self.room.roster.clone(),
            },
            game_id: self.room.game_id().to_owned(),
            referee: table.referee().without_open_turn(),
        }
    }

    /// How long to hold back any change since the last look: not at all, if a person here made it.
    fn delay(&mut self, referee: &Referee) -> Option<f64> {
        let move_count = referee.game().move_count();
        let has_advanced = std::mem::replace(&mut self.move_count, move_count) < move_count;
        let is_computer = |mover| !referee.config().is_person(mover);
        let has_computed = has_advanced && referee.last_mover().is_some_and(is_computer);
        let has_read = std::mem::take(&mut self.has_read);
        let mut rng = Seed::from_text(&self.device).rng(Stream::Computer);
        let millis = HOLD_BACK_MILLIS + rng.below(HOLD_BACK_MILLIS);
        (has_read || has_computed).then_some(millis.into())
    }
}
