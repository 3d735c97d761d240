//! The authority over one game: its moves, its players, undo, the log's notes and the match.
//!
//! A [`Command`] changes the game or is rejected. A [`Snapshot`] is all that a viewer may know. The referee
//! knows nothing of devices, screens or words.

mod config;
mod deal;
mod log;
mod merge;
mod motion;
mod note;
mod occasion;
mod sealing;
mod series;
mod snapshot;
#[cfg(test)]
mod tests;
mod undo;

pub use config::{Aids, Chairs, TableConfig};
pub use log::TableLog;
pub use merge::Progress;
pub use motion::Motion;
pub use note::{Note, NoteKind};
pub use occasion::{Occasion, Stake};
pub use sealing::{Check, Finding, Sealing};
pub use series::{MatchFormat, MatchScore, Series};
pub use snapshot::{Snapshot, Turn};
pub use undo::{Takeback, Undo, UndoRule};

use crate::{Error, Game, Move, Refusal, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Seat, Move),
    /// Takes back what needs nobody's consent.
    Undo(Option<Seat>),
    /// Takes back all but so many moves, as the table has agreed.
    TakeBack(usize),
    Resign(Seat),
    /// Every person is for it.
    Carry(Motion),
    CloseHands,
    /// From now on the people play on several devices.
    GoApart,
    UseHint,
    Note(NoteKind, Seat),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    Illegal(Refusal),
    NotTheirTurn,
    NotAPerson,
    NeedsConsent,
    /// The command makes no sense at this point of the game.
    OutOfOrder,
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Rejection {
        match error {
            Error::IllegalMove { refusal, .. } => Rejection::Illegal(refusal),
            _ => Rejection::OutOfOrder,
        }
    }
}

/// The public facts from which a device works out whose hand it may show.
#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub turn: Option<Seat>,
    pub config: &'a TableConfig,
    pub log: &'a TableLog,
    /// For the little that takes working out.
    referee: &'a Referee,
}

impl Status<'_> {
    /// See [`Referee::is_dealing`].
    pub fn is_dealing(&self, is_here: impl Fn(Seat) -> bool) -> bool {
        self.referee.is_dealing(is_here)
    }
}

#[derive(Clone, Debug)]
pub struct Referee {
    game: Game,
    /// The seat that made each move.
    movers: Vec<Seat>,
    config: TableConfig,
    log: TableLog,
    sealing: Option<Sealing>,
}

impl Referee {
    /// `None` if `config` is not for a game of so many players.
    pub fn new(game: Game, config: TableConfig) -> Option<Referee> {
        let log = TableLog {
            helped: config.is_coached,
            ..TableLog::default()
        };
        Referee::with_log(game, config, log)
    }

    pub fn with_log(game: Game, config: TableConfig, log: TableLog) -> Option<Referee> {
        (config.fits(game.players()) && log.fits(game.players())).then(|| Referee {
            movers: game.movers(),
            game,
            config,
            log,
            sealing: None,
        })
    }

    /// The whole game, secrets included: for saving it, and for the computer players.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn config(&self) -> &TableConfig {
        &self.config
    }

    pub fn log(&self) -> &TableLog {
        &self.log
    }

    pub fn status(&self) -> Status<'_> {
        Status {
            turn: self.game.turn(),
            config: &self.config,
            log: &self.log,
            referee: self,
        }
    }

    /// Whether the seat to move made the last move too.
    pub fn is_mid_turn(&self) -> bool {
        self.game.turn().is_some() && self.movers.last().copied() == self.game.turn()
    }

    pub fn last_mover(&self) -> Option<Seat> {
        self.movers.last().copied()
    }

    /// `name` has passed [`Game::is_name`].
    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.game.rename(seat, name);
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Rejection> {
        match command {
            Command::Play(seat, mv) => self.play(seat, mv)?,
            Command::Undo(asker) => self.undo(asker)?,
            Command::TakeBack(kept) if kept < self.game.move_count() => {
                self.log.amend();
                self.take_back(kept);
            }
            Command::Resign(seat) if self.config.is_person(seat) => self.game.resign(seat)?,
            Command::Resign(_) => return Err(Rejection::NotAPerson),
            Command::Carry(motion) => self.carry(motion)?,
            Command::CloseHands if self.config.open_hands => {
                self.config.open_hands = false;
                self.log.helped = true;
                self.log.amend();
            }
            Command::GoApart if !self.config.is_apart && self.config.occasion.is_none() => {
                self.config.is_apart = true;
                self.log.amend();
                self.note(NoteKind::WentApart, Seat(0));
            }
            Command::UseHint if self.config.aids.hints => self.log.helped = true,
            Command::Note(kind, seat) if seat.0 < self.game.players() => self.note_once(kind, seat),
            _ => return Err(Rejection::OutOfOrder),
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, mv: Move) -> Result<(), Rejection> {
        if self.game.turn() != Some(seat) {
            return Err(Rejection::NotTheirTurn);
        }
        self.game.play(mv)?;
        self.movers.push(seat);
        Ok(())
    }

    fn note(&mut self, kind: NoteKind, seat: Seat) {
        let at = self.game.move_count() as u32;
        self.log.notes.push(Note { at, kind, seat });
    }

    /// A second look at the same point tells the table nothing new.
    fn note_once(&mut self, kind: NoteKind, seat: Seat) {
        let at = self.game.move_count() as u32;
        let note = Note { at, kind, seat };
        if !self.log.notes.contains(&note) {
            self.log.notes.push(note);
        }
    }
}
