//! The rules of both games: pure, deterministic, and unaware of the rest of the crate.

pub mod battle_line;
pub mod blox;
mod chance;
mod invalid;
mod outcome;
mod seat;
pub mod words;

use std::fmt::{Debug, Display};
use std::ops::{Deref, RangeInclusive};

use arrayvec::ArrayVec;
pub use chance::{Rng, Seed, Stream};
pub use invalid::Invalid;
pub(crate) use invalid::{ensure, invalid};
pub use outcome::{Outcome, Reason};
pub use seat::{BySeat, Seat};
use words::Words;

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
        const LONGEST: usize = 1000;
        ensure!(text.len() <= LONGEST, "a move has at most {LONGEST} bytes");
        let mut words = Words::new(text);
        let mv = Self::read(&mut words)?;
        words.finish("the move")?;
        Ok(mv)
    }
}

fn check_players<R: Rules>(players: u8) -> Result<(), Invalid> {
    let (fewest, most) = R::PLAYERS.into_inner();
    ensure!(
        R::PLAYERS.contains(&players),
        "this game is for {fewest} to {most} players, not {players}"
    );
    Ok(())
}

/// Checks that a list has at most one entry for each seat.
fn check_per_seat<T>(name: &str, list: &[T], players: u8) -> Result<(), Invalid> {
    ensure!(
        list.len() <= players.into(),
        "{name} has {} entries for {players} seats",
        list.len()
    );
    Ok(())
}

/// Adds a move to a list. `push` stays a call when optimised for size, and listing is little else.
#[inline(always)]
fn add<M, const N: usize>(moves: &mut ArrayVec<M, N>, mv: M) {
    assert!(
        moves.try_push(mv).is_ok(),
        "a list has room for all legal moves"
    );
}

/// Returns `refusal` unless a rule holds.
#[inline]
fn require<R>(holds: bool, refusal: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(refusal) }
}
