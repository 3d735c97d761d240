//! The review at a table: what it shows of the point in the replay, and the ways on from there.

use super::Table;
use crate::Move;
use crate::client::{Intent, Stage};
use crate::coach::{Activity, Coaching, Grade, Puzzle, Review, Verdict};

impl Table {
    /// Opens a finished game's replay with its review. That goes on for as long as the replay shows.
    pub fn open_review(&mut self) {
        if self.stage() == Stage::Over {
            self.act(Intent::Replay(Some(self.referee.game().move_count())));
        }
        if let Activity::Game(review) = &mut self.activity {
            review.get_or_insert_with(|| Review::new(self.referee.game()));
        }
    }

    pub fn set_review(&mut self, stored: Option<Review>) {
        if let Activity::Game(review) = &mut self.activity {
            *review = stored;
        }
    }

    /// The mistake after `at` moves, and its player's later ones, as puzzles.
    pub fn mistakes_from(&self, at: usize) -> Option<Vec<Puzzle>> {
        let review = self.activity.review()?;
        let seat = review.verdict(at)?.seat;
        let own = review
            .mistakes()
            .filter(|it| it.seat == seat && it.at >= at);
        own.map(|it| Puzzle::of_mistake(self.referee.game(), it))
            .collect()
    }

    /// The move that Try it suggests: the picked one, or else the best.
    pub(super) fn move_to_try(&self) -> Option<Move> {
        let advice = &self.verdict()?.advice;
        let picked = advice.iter().find(|it| Some(it.mv) == self.pointed);
        Some(picked.unwrap_or(&advice[0]).mv)
    }

    pub(super) fn coaching_for_review(&self) -> Coaching {
        let game = self.referee.game();
        let Some((at, before)) = self
            .open_review_at()
            .and_then(|(_, at)| Some((at, game.at(at).ok()?)))
        else {
            return Coaching::default();
        };
        let Some(mover) = before.turn() else {
            return Coaching::default();
        };
        let comments = self.comments(&before);
        let comment_on = |mv: Option<Move>| comments.iter().find(|it| Some(it.mv) == mv).cloned();
        let verdict = self.verdict();
        let approved = verdict.filter(|it| it.grade <= Grade::AboutAsGood);
        Coaching {
            played: comment_on(verdict.map(|it| it.played)),
            pointed: comment_on(self.pointed.or(approved.map(|it| it.played)))
                .or(comments.first().cloned()),
            next_move: game.moves().get(at).copied(),
            mover_view: before.view(Some(mover)).ok().map(|it| it.table),
            comments,
            ..Coaching::default()
        }
    }

    /// The review, while its replay shows, and the point that is shown.
    pub(super) fn open_review_at(&self) -> Option<(&Review, usize)> {
        match self.stage() {
            Stage::Replay(at) => Some((self.activity.review()?, at)),
            _ => None,
        }
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        let (review, at) = self.open_review_at()?;
        review.verdict(at)
    }
}
