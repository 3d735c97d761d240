//! What gives a level its character: kinds of move that it likes more, or less, than they deserve.

use crate::rules::Rules;

/// A kind of move that a person at the table can tell from the others.
#[derive(Clone, Copy)]
pub struct Habit<R: Rules> {
    /// What the arena calls it.
    pub name: &'static str,
    /// Whether a legal move is of the kind. It reads only what the mover knows.
    pub includes: fn(&R, R::Move) -> bool,
}

/// A liking for a kind of move, or with negative numbers a dislike.
#[derive(Clone, Copy)]
pub struct Taste<R: Rules> {
    /// The kind.
    pub habit: Habit<R>,
    /// Added to such a move's policy score, so that a lower level notices it sooner.
    pub salience: f32,
    /// Added to its value, in log-odds. A search starts from that value, so rollouts can overrule the taste.
    pub bonus: f32,
}

impl<R: Rules> Habit<R> {
    /// A taste for these moves.
    pub const fn taste(self, salience: f32, bonus: f32) -> Taste<R> {
        Taste {
            habit: self,
            salience,
            bonus,
        }
    }

    /// Whether `mv` is of the kind. `None` if the mover had no choice, because all legal moves are or none is.
    pub fn is_chosen(&self, position: &R, mv: R::Move) -> Option<bool> {
        let mut moves = R::Moves::default();
        position.legal_moves(&mut moves);
        let is_included = (self.includes)(position, mv);
        let differs = |&other: &R::Move| (self.includes)(position, other) != is_included;
        moves.iter().any(differs).then_some(is_included)
    }
}

/// The sum of `part` over the `tastes` that `mv` meets.
pub(super) fn appeal<R: Rules>(
    tastes: &[Taste<R>],
    position: &R,
    mv: R::Move,
    part: fn(&Taste<R>) -> f32,
) -> f32 {
    let met = tastes.iter().filter(|it| (it.habit.includes)(position, mv));
    met.map(part).sum()
}
