//! What a computer knows of a game.

use super::Plan;
use super::maths::log_odds;
use super::net::{Chooser, Cues, Row};
use crate::rules::{Rng, Rules, Seat, Seed, Stream};

/// A move of a judge's game.
pub type MoveOf<J> = <<J as Judge>::Game as Rules>::Move;
/// A view of a judge's game.
pub type ViewOf<J> = <<J as Judge>::Game as Rules>::View;

/// Knows one game. Its methods read only what the mover may know, so that the players in a playout do not
/// see each other's cards.
pub trait Judge {
    /// The game.
    type Game: Rules;
    /// What is worked out once for a position, and serves for all its moves.
    type Study;

    /// How Hard searches.
    const PLAN: Plan;
    /// Gives each move its appeal: a first impression, far quicker than [`Judge::worth`].
    const INSTINCT: Chooser;
    /// How far Easy strays, in the units of appeal.
    const CARELESSNESS: f32;

    /// A judge with these weights.
    fn new(weights: Vec<Row>) -> Self;
    /// The weights of all its networks.
    fn weights(&self) -> &[Row];

    /// Looks at a position in which a seat is to move.
    fn study(&self, position: &Self::Game) -> Self::Study;
    /// Describes each of `moves` for [`Judge::INSTINCT`].
    fn describe(
        &self,
        position: &Self::Game,
        study: &Self::Study,
        moves: &[MoveOf<Self>],
        cues: &mut dyn Cues,
    );
    /// The log-odds that the mover wins after `mv`, before it has seen any card that it draws.
    fn worth(&self, position: &Self::Game, study: &Self::Study, mv: MoveOf<Self>) -> f32;
    /// Deals positions that fit a seat's view, and favours the hands that its rivals' play suggests.
    fn dealer(&self, view: &ViewOf<Self>) -> impl Fn(&mut Rng) -> Self::Game;
    /// Whether the mover is at the start of its turn.
    fn begins_turn(position: &Self::Game) -> bool;
}

/// A game that has a trained judge.
pub trait Judged: Rules {
    /// The judge's type.
    type Judge: Judge<Game = Self> + 'static;

    /// The judge that the crate ships.
    fn judge() -> &'static Self::Judge;
}

/// The worth of a move that wins outright: more than any estimate.
pub const WON: f32 = 1000.0;

/// The part of the win that falls to `seat`, once the game is over.
pub fn share_of_win<R: Rules>(position: &R, seat: Seat) -> Option<f32> {
    position.turn().is_none().then(|| {
        let own = position.standing(seat);
        let others = Seat::all(position.players()).map(|other| position.standing(other));
        if others.clone().any(|other| other > own) {
            0.0
        } else {
            1.0 / others.filter(|&other| other == own).count() as f32
        }
    })
}

/// The [`Judge::worth`] of a move by `seat` that led to `after`, if it ended the game.
pub(super) fn final_worth<R: Rules>(after: &R, seat: Seat) -> Option<f32> {
    share_of_win(after, seat).map(|share| match share {
        0.0 => -WON,
        1.0 => WON,
        _ => log_odds(share),
    })
}

/// A position that fits `view`, for those who read nothing hidden in it.
pub(super) fn any_deal<R: Rules>(view: &R::View) -> R {
    R::determinize(view, &mut Seed(0).rng(Stream::Computer))
}
