//! How each level chooses its move.

use super::taste::appeal;
use super::{
    Budget, Evaluator, Handicap, Level, MoveOf, Question, Ranker, Search, Taste, ViewOf, WON,
};
use crate::rules::{Rng, Rules};

/// A way of choosing a move.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// The best of the few moves that it notices.
    Handicapped(Handicap),
    /// The move of most value.
    Greedy,
    /// The best move after a search.
    Searching {
        /// Its rollouts, as a percentage of the full number.
        percent: u32,
    },
}

/// The style, the tastes and the Elo rating of each level in one game, weakest first. The ratings follow from the arena's
/// results between neighbours; those of the top two are rough.
pub struct Ladder<R: Rules + 'static>(pub [(Style, &'static [Taste<R>], u16); Level::ALL.len()]);

impl<R: Rules> Ladder<R> {
    /// How `level` plays.
    pub fn style(&self, level: Level) -> Style {
        self.0[usize::from(level.number() - 1)].0
    }

    /// What `level` likes.
    pub fn tastes(&self, level: Level) -> &'static [Taste<R>] {
        self.0[usize::from(level.number() - 1)].1
    }

    /// How well `level` plays.
    pub fn rating(&self, level: Level) -> u16 {
        self.0[usize::from(level.number() - 1)].2
    }
}

/// The move of a computer, for the seat whose view and turn it is. Only a search spends the budget.
pub fn choose<E: Evaluator>(
    evaluator: &E,
    view: &ViewOf<E>,
    style: Style,
    tastes: &[Taste<E::Game>],
    mut budget: Budget,
    rng: &mut Rng,
) -> MoveOf<E> {
    let position = E::Game::determinize(view, rng);
    let mut ranked = Ranker::new(evaluator).rank(&position, usize::MAX).to_vec();
    if ranked[0].value == WON {
        return ranked[0].mv;
    }
    evaluator.drop_stalling_moves(&position, &mut ranked);
    for scored in &mut ranked {
        scored.value += appeal(tastes, &position, scored.mv, |taste| taste.bonus);
    }
    ranked.sort_by(|one, other| other.value.total_cmp(&one.value));
    match style {
        Style::Handicapped(handicap) => handicap.choose(evaluator, position, &ranked, tastes, rng),
        Style::Greedy => ranked[0].mv,
        Style::Searching { percent } => {
            let config = E::search_config(&position);
            let rollouts = budget.rollouts.unwrap_or(config.rollouts);
            budget.rollouts = Some((u64::from(rollouts) * u64::from(percent) / 100) as u32);
            let search = Search {
                evaluator,
                view,
                config,
            };
            search.among(&ranked, Question::Move, budget, rng)[0].0
        }
    }
}
