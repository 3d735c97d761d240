//! The judge of Blox. It starts from the score, works out what each seat stands in line with and can pay for,
//! and has a network say how many points that is worth.

mod counts;
mod cues;
mod features;
mod hunch;
mod map;
mod purse;
mod survey;
mod target;

use std::sync::LazyLock;

pub use features::Tally;
use hunch::Hunch;
pub use hunch::describe_hands;
use map::Map;
use purse::Purse;
use survey::Survey;

use super::judge::{any_deal, final_worth};
use super::net::{Chooser, Cues, Features, Network, Row, read_weights};
use super::{Judge, Judged, Plan};
use crate::rules::blox::{Move, Position, View};
use crate::rules::{Rng, Rules};

/// Weighs a position. Its first output is in [`POINTS_PER_OUTPUT`], and its second in log-odds. The other
/// three foretell the next turns' points, which only helps it to learn.
pub const NET: Network = Network::at(0, features::INPUTS, 5);
/// Guesses a rival's hand.
pub const HUNCH: Chooser = Chooser::at(NET.outputs.end, hunch::INPUTS);
/// The unit of the network's first output.
pub const POINTS_PER_OUTPUT: f32 = 4.0;

/// The judge.
pub struct Builder {
    weights: Vec<Row>,
}

/// The board and the mover's hand.
pub struct Study {
    map: Map,
    purse: Purse,
}

impl Study {
    /// The network's features for `mv`, which leads from `position` to `after`, and what the score says then.
    #[inline]
    pub fn features(&self, position: &Position, mv: Move, after: &Position) -> (Features, Tally) {
        let (seat, mut map) = (position.turn, self.map.clone());
        // Whatever a move changes, a figure of the mover comes or goes there.
        let (old, new) = (position.figures[seat], after.figures[seat]);
        ((old | new) & !(old & new))
            .iter()
            .for_each(|field| map.update(after, seat, field));
        map.mark_reach(after);
        let kept = self.purse.kept.beyond(position.cards_spent(mv).into());
        let (purse, tally) = (
            self.purse.with(kept, after.jokers[seat]),
            Tally::of(after, seat),
        );
        (Survey::of(after, &map, seat, purse).features(tally), tally)
    }
}

impl Builder {
    /// The log-odds of winning, from the score and the activity of the network's second layer.
    pub fn odds(&self, tally: Tally, second: &Row) -> f32 {
        let points = POINTS_PER_OUTPUT * NET.output(&self.weights, second, 0);
        tally.odds + tally.per_point * points + NET.output(&self.weights, second, 1)
    }
}

impl Judge for Builder {
    type Game = Position;
    type Study = Study;

    const PLAN: Plan = Plan {
        playouts: 2800,
        candidates: 16,
        turns: 3,
        width: 4,
        decided: 4.0,
        prior: 6.0,
        patience: 1.8,
    };
    const INSTINCT: Chooser = Chooser::at(HUNCH.output + 1, cues::INPUTS);
    const CARELESSNESS: f32 = 10.0;

    fn new(weights: Vec<Row>) -> Builder {
        Builder { weights }
    }

    fn weights(&self) -> &[Row] {
        &self.weights
    }

    fn study(&self, position: &Position) -> Study {
        Study {
            map: Map::of(position),
            purse: Purse::of_mover(position),
        }
    }

    fn describe(&self, position: &Position, study: &Study, moves: &[Move], cues: &mut dyn Cues) {
        cues::describe(position, study, moves, cues);
    }

    fn worth(&self, position: &Position, study: &Study, mv: Move) -> f32 {
        let mut after = *position;
        after.play_unchecked(mv);
        final_worth(&after, position.turn).unwrap_or_else(|| {
            let (features, tally) = study.features(position, mv, &after);
            self.odds(tally, &NET.run(&self.weights, &features).second)
        })
    }

    fn dealer(&self, view: &View) -> impl Fn(&mut Rng) -> Position {
        let hunch = Hunch::of(
            &self.weights,
            &any_deal(view),
            view.seat.unwrap_or_default(),
        );
        move |rng| {
            let mut position = Position::determinize(view, rng);
            hunch.redeal(&mut position, rng);
            position
        }
    }

    fn begins_turn(_: &Position) -> bool {
        true
    }
}

impl Judged for Position {
    type Judge = Builder;

    fn judge() -> &'static Builder {
        static JUDGE: LazyLock<Builder> =
            LazyLock::new(|| Builder::new(read_weights(include_bytes!("weights.bin"))));
        &JUDGE
    }
}
