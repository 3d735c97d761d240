//! Two moves, played on in the same fresh deals. A search's winner was picked partly for its luck, so only new deals
//! tell its lead without bias.

use super::{Search, rollout_after};
use crate::ai::{Evaluator, MoveOf, Ranker};
use crate::rules::Rng;

/// With fewer deals, the standard error means nothing.
const FEWEST_DEALS: usize = 8;

/// What a duel finds.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    /// The mover's chance after each move.
    pub chances: [f32; 2],
    /// That of the gap between them.
    pub standard_error: f32,
}

impl<E: Evaluator> Search<'_, E> {
    /// `None` if the time is up too soon.
    pub fn duel(
        &self,
        moves: [MoveOf<E>; 2],
        deals: u32,
        time_is_up: &dyn Fn() -> bool,
        rng: &mut Rng,
    ) -> Option<Duel> {
        let sampler = self.evaluator.sampler(self.view);
        let mut ranker = Ranker::new(self.evaluator);
        let play_deal = |_| {
            let deal = sampler(rng);
            moves.map(|mv| rollout_after(&mut ranker, deal, mv, &self.config))
        };
        let results: Vec<[f32; 2]> = (0..deals)
            .take_while(|_| !time_is_up())
            .map(play_deal)
            .collect();
        let count = results.len() as f32;
        let chances = [0, 1].map(|mv| results.iter().map(|it| it[mv]).sum::<f32>() / count);
        let deviations = results
            .iter()
            .map(|[one, other]| one - other - (chances[0] - chances[1]));
        let squares = deviations.map(|it| it * it).sum::<f32>() + self.config.unseen_variance;
        (results.len() >= FEWEST_DEALS).then(|| Duel {
            chances,
            standard_error: squares.sqrt() / count,
        })
    }
}
