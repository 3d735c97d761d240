//! A game on this device: a referee, a client, and the seam between them. Intents go in, and a
//! [`Perspective`] comes out.

mod coaching;
mod perspective;
mod remote;
mod reviewing;
mod save;
mod tasks;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use perspective::{Perspective, Role, SeatView};
pub use remote::{Delivery, Remote};
pub use save::{Save, SaveError};

use crate::client::{Client, HandOrder, Hint, Intent, Seating, Sharing, Stage, TapRejection};
use crate::coach::Activity;
use crate::engine::Course;
use crate::game::data::GameName;
use crate::referee::{Command, NoteKind, Progress, Referee, Rejection, Snapshot};
use crate::{Error, Move, Seat};
use coaching::{CoachState, Explained};
use tasks::Odds;

#[derive(Clone, Debug)]
pub struct Table {
    referee: Referee,
    client: Client,
    activity: Activity,
    coach: CoachState,
    explained: Option<Explained>,
    /// The one of the coach's listed moves that somebody has picked.
    pointed: Option<Move>,
    odds: Option<Odds>,
    /// How a finished game went for its only person, once the engine has said.
    course: Option<Course>,
    remote: Remote,
    /// The commands that wait for the room, in a game apart.
    outbox: Vec<Command>,
}

impl Table {
    /// A game, with any hands covered.
    pub fn new(
        referee: Referee,
        seating: Seating,
        sharing: Sharing,
        orders: Vec<HandOrder>,
    ) -> Table {
        Table {
            client: Client::new(seating, sharing, orders, referee.config()),
            referee,
            activity: Activity::Game(None),
            coach: CoachState::Idle,
            explained: None,
            pointed: None,
            odds: None,
            course: None,
            remote: Remote::default(),
            outbox: Vec::new(),
        }
    }

    /// A game in which every person plays on this device, which is passed round.
    pub fn shared(referee: Referee) -> Table {
        Table::new(referee, Seating::Shared, Sharing::PASSED, Vec::new())
    }

    /// A lesson, a puzzle or the analysis board, each of which is for one person.
    pub fn solo(referee: Referee, activity: Activity) -> Table {
        Table {
            activity,
            ..Table::new(referee, Seating::Shared, Sharing::Solo, Vec::new())
        }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn game_name(&self) -> GameName {
        self.referee.game().options().game()
    }

    /// The people who play on this device.
    pub fn people_here(&self) -> Vec<Seat> {
        self.client.seating().people(self.referee.config())
    }

    /// Whether several people use the device, and so it must hide their hands when it is put away.
    pub fn is_shared(&self) -> bool {
        self.client.is_shared(self.referee.status())
    }

    pub fn set_confirmation(&mut self, confirms: bool) {
        self.client.skips_confirmation = !confirms;
    }

    pub fn set_ladder(&mut self, is_shown: bool) {
        self.client.hides_ladder = !is_shown;
    }

    pub fn set_remarks(&mut self, are_shown: bool) {
        self.client.hides_remarks = !are_shown;
    }

    pub fn stage(&self) -> Stage {
        if self.activity.is_done() {
            return Stage::Learned;
        }
        self.client.stage(self.referee.status())
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.client.viewer(self.referee.status())
    }

    pub fn act(&mut self, intent: Intent) {
        let is_arranging = matches!(intent, Intent::Sort | Intent::Reorder { .. });
        if self.stage() == Stage::Learned && !is_arranging || !self.consult(intent) {
            return;
        }
        let snapshot = self.snapshot(self.client.actor(self.referee.status()));
        for command in self.client.act(intent, self.referee.status(), &snapshot) {
            match command {
                Command::Play(_, mv) => self.submit(mv),
                _ => self.execute(command),
            }
        }
        if self.client.hint() == Hint::Wanted
            && let Some(mv) = self.activity.solution(self.referee.game())
        {
            self.show_hint(mv);
        }
    }

    /// A record holds the deal, so the other players are told when one leaves the table in mid-game.
    pub fn note_export(&mut self) {
        let status = self.referee.status();
        if status.turn.is_some() && status.config.people().len() > 1 {
            self.execute(Command::Note(NoteKind::Exported, Seat(0)));
        }
    }

    /// Takes in another copy of this game, unless that has diverged.
    pub fn merge(&mut self, other: &Referee) -> Progress {
        let amendments = self.referee.log().amendments;
        let progress = self.referee.merge(other);
        self.follow(progress == Progress::Ahead, amendments);
        progress
    }

    /// The next game among the same people.
    pub fn rematch(&self, seed: &str) -> Result<Table, Error> {
        Ok(self.next_table(self.referee.rematch(seed)?))
    }

    /// A table for the next game, which lies as this one does and sorts its hands in the same ways.
    pub fn next_table(&self, referee: Referee) -> Table {
        let mut orders = self.client.orders().to_vec();
        orders.rotate_left(1);
        for order in &mut orders {
            order.forget_cards();
        }
        Table::new(
            referee,
            Seating::Shared,
            self.client.sharing().closed(),
            orders,
        )
    }

    /// A new game from the point that the replay of a finished game shows, with any better move as a hint.
    pub fn branch(&self) -> Option<Table> {
        let Stage::Replay(at) = self.stage() else {
            return None;
        };
        let mut table = Table::shared(self.referee.branch(at)?);
        if let Some(better) = self.move_to_try() {
            // Every hand of a finished game has been seen.
            let mover = table
                .referee
                .game()
                .turn()
                .filter(|&it| table.referee.config().is_person(it));
            table.client = table.client.held_by(mover);
            table.client.show_hint(better);
        }
        Some(table)
    }

    /// The point that shows. A replay is an onlooker's.
    fn snapshot(&self, viewer: Option<Seat>) -> Snapshot {
        match self.stage() {
            Stage::Replay(at) => self.referee.snapshot_at(at),
            _ => self.referee.snapshot(viewer),
        }
    }

    /// Plays a person's move, and then those that are no choice.
    fn play(&mut self, mv: Move) {
        self.execute_move(mv);
        while let Stage::Turn(seat) = self.stage()
            && let Some(mv) = Client::forced_move(&self.referee.snapshot(Some(seat)))
        {
            self.execute(Command::Play(seat, mv));
        }
    }

    fn execute_move(&mut self, mv: Move) {
        if let Some(mover) = self.referee.game().turn() {
            self.execute(Command::Play(mover, mv));
        }
    }

    fn execute(&mut self, command: Command) {
        if !self.pass_on(&command) {
            return;
        }
        let amendments = self.referee.log().amendments;
        let point = |referee: &Referee| (referee.game().move_count(), referee.game().turn());
        let before = point(&self.referee);
        match self.referee.execute(command) {
            Ok(()) => self.follow(point(&self.referee) != before, amendments),
            Err(Rejection::Illegal(refusal)) => self.client.reject(TapRejection::Illegal(refusal)),
            // The page offers no such command, but a tap may arrive just after the game has moved on.
            Err(_) => {}
        }
    }

    /// Brings the client up to date with a change at the referee, which had so many `amendments` before it.
    fn follow(&mut self, has_moved: bool, amendments: u32) {
        let is_amended = self.referee.log().amendments != amendments;
        if has_moved || is_amended {
            self.client.clear_selection();
            self.coach = CoachState::Idle;
            self.explained = None;
            self.pointed = None;
        }
        if has_moved {
            self.set_review(None);
            self.course = None;
            self.odds.iter_mut().for_each(|odds| odds.is_stale = true);
        }
        if is_amended {
            self.client.follow_agreement(self.referee.config());
        }
    }
}
