//! What a computer knows of a game.

use super::maths::log_odds;
use super::nn::{Calibration, OptionSink, PolicyNet, Weights};
use super::{Habit, Ladder, MoveClass, ScoredMove, SearchConfig};
use crate::rules::{Rng, Rules, Seat, Seed, Stream};

/// A move of an evaluator's game.
pub type MoveOf<E> = <<E as Evaluator>::Game as Rules>::Move;
/// A view of an evaluator's game.
pub type ViewOf<E> = <<E as Evaluator>::Game as Rules>::View;

/// Knows one game. Its methods read only what the mover may know, so that the players in a rollout do not
/// see each other's cards.
pub trait Evaluator {
    /// The game.
    type Game: Rules + 'static;
    /// What is worked out once for a position, and serves for all its moves.
    type Context;

    /// How each level plays.
    const LADDER: Ladder<Self::Game>;
    /// The kinds of move for which a level may have a taste.
    const HABITS: &[Habit<Self::Game>];
    /// Scores all moves at a glance, in about the time of a few calls of [`Evaluator::value`].
    const POLICY: PolicyNet;
    /// The rows of weights in all its networks. The policy comes last.
    const ROWS: usize = Self::POLICY.output + 1;

    /// An evaluator with these weights.
    fn new(weights: Weights) -> Self;
    /// The weights of all its networks.
    fn weights(&self) -> &Weights;

    /// Looks at a position in which a seat is to move.
    fn prepare(&self, position: &Self::Game) -> Self::Context;
    /// Describes each of `moves` for [`Evaluator::POLICY`].
    fn encode_moves(
        &self,
        position: &Self::Game,
        context: &Self::Context,
        moves: &[MoveOf<Self>],
        sink: &mut dyn OptionSink,
    );
    /// The log-odds that the mover wins after `mv`, before it has seen any card that it draws.
    fn value(&self, position: &Self::Game, context: &Self::Context, mv: MoveOf<Self>) -> f32;
    /// Deals positions that fit a seat's view, and favours the hands that its rivals' play suggests.
    fn sampler(&self, view: &ViewOf<Self>) -> impl Fn(&mut Rng) -> Self::Game;
    /// Turns round each deck of whose order nobody knows anything.
    fn reverse_decks(position: &mut Self::Game);
    /// Whether the mover is at the start of its turn.
    fn begins_turn(position: &Self::Game) -> bool;

    /// How the top level searches `position`.
    fn search_config(position: &Self::Game) -> SearchConfig;
    /// A number that moves share if they are versions of one idea, such as one card at different flags.
    fn family(_mv: MoveOf<Self>) -> Option<u8> {
        None
    }
    /// Takes out of `ranked` the moves that would drag the game out, and leaves at least one.
    fn drop_stalling_moves(
        &self,
        _position: &Self::Game,
        _ranked: &mut Vec<ScoredMove<MoveOf<Self>>>,
    ) {
    }
    /// How the lower levels treat `mv`.
    fn classify(position: &Self::Game, mv: MoveOf<Self>) -> MoveClass;
    /// Makes `position` what a player takes it for who forgets each card that is gone with this chance. The result
    /// has the same legal moves, but is fit only to be evaluated.
    fn forget_cards(position: &mut Self::Game, forgetfulness: f32, rng: &mut Rng);
}

/// A game that has a trained evaluator.
pub trait Evaluated: Rules + 'static {
    /// The evaluator's type.
    type Evaluator: Evaluator<Game = Self> + 'static;

    /// The evaluator that the crate ships.
    fn evaluator() -> &'static Self::Evaluator;
    /// What makes the chances of that evaluator honest, with so many players.
    fn calibration(players: u8) -> Calibration;
}

/// The value of a move that wins outright: more than any estimate.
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

/// The [`Evaluator::value`] of a move by `seat` that led to `after`, if it ended the game.
pub(super) fn terminal_value<R: Rules>(after: &R, seat: Seat) -> Option<f32> {
    share_of_win(after, seat).map(|share| match share {
        0.0 => -WON,
        1.0 => WON,
        _ => log_odds(share),
    })
}

/// A position that fits `view`, for those who read nothing hidden in it.
pub(crate) fn any_deal<R: Rules>(view: &R::View) -> R {
    R::determinize(view, &mut Seed(0).rng(Stream::Computer))
}
