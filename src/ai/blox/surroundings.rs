//! The board from one seat's side, as the sets of fields against which each target is held.

use super::lines::of_rivals;
use super::target::{Kind, Target};
use crate::rules::blox::{Fields, Position, STOCK_LIMIT};
use crate::rules::{BySeat, Seat};

/// What bears on all of one seat's targets alike.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub figures: Fields,
    /// The figure that it moved last.
    pub last_figure: Fields,
    /// The empty fields that one card takes it to.
    pub steps: Fields,
    /// Its rivals' figures, and their steps.
    pub rivals: Fields,
    pub rivals_steps: Fields,
    /// The fields on which a rival may knock it off.
    pub danger: Fields,
    /// The fields in line with a target that it may take now, and those in line with two.
    pub promising: Fields,
    pub forks: Fields,
    /// The figures of its rivals that are in line with a target.
    pub active_rivals: Fields,
    /// 1 if its joker is face up.
    pub joker: u8,
    pub is_stock_full: bool,
}

impl Surroundings {
    /// Those of every seat, given where each can step and knock.
    #[inline]
    pub fn of_all(
        position: &Position,
        targets: &[Target],
        steps: &BySeat<Fields, 4>,
        knocks: &BySeat<Fields, 4>,
    ) -> BySeat<Surroundings, 4> {
        let mut all = BySeat::<Surroundings, 4>::default();
        let mut active = BySeat::<Fields, 4>::default();
        for seat in Seat::all(position.players) {
            let own = &mut all[seat];
            own.figures = position.figures[seat];
            own.last_figure = position.last_turns.0[seat]
                .field
                .map_or(Fields::default(), Fields::from);
            own.steps = steps[seat];
            own.rivals = of_rivals(&position.figures, seat);
            own.rivals_steps = of_rivals(steps, seat);
            own.danger = of_rivals(knocks, seat);
            own.joker = position.jokers[seat].into();
            own.is_stock_full = position.stocks[seat].total() >= STOCK_LIMIT;
            for target in targets {
                if target.kind != Kind::Later && !own.figures.contains(target.field) {
                    own.forks = own.forks | own.promising & target.approaches;
                    own.promising = own.promising | target.approaches;
                }
            }
            active[seat] = own.figures & own.promising;
        }
        for seat in Seat::all(position.players) {
            all[seat].active_rivals = of_rivals(&active, seat);
        }
        all
    }
}
