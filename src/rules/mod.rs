//! The rules of both games: pure, deterministic, and unaware of the rest of the crate.

pub mod battle_line;
pub mod blox;
mod chance;
mod invalid;
mod outcome;
mod recent;
mod seat;
pub(crate) mod strict;
pub mod words;

use std::fmt::{Debug, Display};
use std::ops::{Deref, RangeInclusive};

use arrayvec::ArrayVec;
pub use chance::{Rng, Seed, Stream};
pub use invalid::{
    DataError, DataProblem, Expected, Invalid, RecordError, SetupError, Shape, TextError,
};
pub use outcome::{Outcome, Reason};
use recent::Recent;
pub use seat::{BySeat, Seat};
use words::{Words, excerpt};

/// The most bytes in the text of one move.
pub const MAX_MOVE_BYTES: usize = 1000;

/// A game, implemented by its position. A value of the type can always be played on from.
pub trait Rules: Copy + Eq + Debug {
    /// How many can play.
    const PLAYERS: RangeInclusive<u8>;

    /// The choices made before the deal.
    type Options: Clone + Debug + Default;
    /// A position as unchecked data.
    type Data: Clone + Debug + PartialEq;
    /// A move, legal or not.
    type Move: Copy + Eq + Debug + Display + Notation;
    /// A list of moves that never allocates.
    type Moves: Default + Deref<Target = [Self::Move]>;
    /// The rule that a move breaks.
    type Refusal: Copy + Debug + Display;
    /// One thing that a move did.
    type Event: Copy + PartialEq + Debug;
    /// What one seat may know.
    type View: Clone + PartialEq + Debug;

    /// A fresh deal.
    fn deal(players: u8, options: &Self::Options, seed: Seed) -> Result<Self, Invalid>;
    /// The one checked road from data to a position. `seed` shuffles what the data leaves out.
    fn from_data(data: &Self::Data, seed: Seed) -> Result<Self, Invalid>;
    /// Everything, hidden cards included.
    fn to_data(&self) -> Self::Data;

    /// The number of seats.
    fn players(&self) -> u8;
    /// The options in force, with nothing left to a default.
    fn options(&self) -> Self::Options;
    /// The seat to move, or `None` when the game is over.
    fn turn(&self) -> Option<Seat>;
    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;
    /// How well a seat stands by the game's own count. More is better.
    fn standing(&self, seat: Seat) -> u32;

    /// Replaces the contents of `moves` with every legal move, once each.
    fn legal_moves(&self, moves: &mut Self::Moves);
    /// Accepts exactly the moves that [`Rules::legal_moves`] lists.
    fn check(&self, mv: Self::Move) -> Result<(), Self::Refusal>;
    /// Plays a move that is known to be legal, and tells `emit` all that happened, secrets included.
    fn play_with(&mut self, mv: Self::Move, emit: &mut impl FnMut(Self::Event));

    /// What `viewer`, or an onlooker, may know.
    fn view(&self, viewer: Option<Seat>) -> Self::View;
    /// An event as `viewer`, or an onlooker, saw it.
    fn redact(event: Self::Event, viewer: Option<Seat>) -> Self::Event;
    /// Deals a position that fits everything in `view`, with the hidden cards drawn from `rng`.
    fn determinize(view: &Self::View, rng: &mut Rng) -> Self;

    /// Plays a move that is known to be legal.
    #[inline]
    fn play_unchecked(&mut self, mv: Self::Move) {
        self.play_with(mv, &mut |_| {});
    }

    /// Plays a move if it is legal, and changes nothing if it is not.
    fn try_play(&mut self, mv: Self::Move) -> Result<(), Self::Refusal> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }
}

/// A move that can be read from text.
pub trait Notation: Sized {
    /// Reads one move, and leaves the words that follow it.
    fn read(words: &mut Words) -> Result<Self, Invalid>;

    /// Reads a text that holds one move and nothing else.
    fn parse(text: &str) -> Result<Self, Invalid> {
        if text.len() > MAX_MOVE_BYTES {
            return Err(TextError::MoveTooLong {
                limit: MAX_MOVE_BYTES,
            }
            .into());
        }
        let mut words = Words::new(text);
        let mv = Self::read(&mut words)?;
        match words.next() {
            Some(extra) => Err(TextError::AfterMove(excerpt(&extra)).into()),
            None => Ok(mv),
        }
    }
}

fn check_players<R: Rules>(players: u8) -> Result<(), SetupError> {
    let (fewest, most) = R::PLAYERS.into_inner();
    require(
        R::PLAYERS.contains(&players),
        SetupError::Players {
            players,
            fewest,
            most,
        },
    )
}

/// Adds a move to a list. Unlike `push` it is always inlined, and listing moves is little else.
#[inline(always)]
fn add<M, const N: usize>(moves: &mut ArrayVec<M, N>, mv: M) {
    assert!(
        moves.try_push(mv).is_ok(),
        "a list has room for all legal moves"
    );
}

/// Returns `error` unless a condition holds.
#[inline]
pub(crate) fn require<E>(holds: bool, error: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(error) }
}
