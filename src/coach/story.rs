//! A review in brief: how well each played, where the game turned, and what the cards had to do with it.

use super::{Grade, Review, Verdict};
use crate::Seat;
use crate::engine::ABOUT_EQUAL;

const MOST_MISTAKES_TOLD: usize = 3;
/// Accuracy falls by the factor e for each time that a turn gives this much away, on average.
const ACCURACY_SCALE: f32 = 0.1;
/// A missed win costs accuracy even where the game stayed won.
const LEAST_COST_OF_A_MISSED_WIN: f32 = 0.1;

/// The move that did most to put the winner ahead for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    pub at: usize,
    pub winner: Seat,
    /// The winner's chance before it and after it.
    pub chances: [f32; 2],
}

impl Review {
    /// A seat's chance of winning, at the start and after each move so far.
    pub fn chances(&self, seat: Seat) -> Vec<f32> {
        self.judgements()
            .iter()
            .map(|it| it.chances[seat.index()])
            .collect()
    }

    /// From 0 to 1. `None` for a seat with no move to judge.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let cost = |it: &Verdict| match it.grade {
            Grade::MissedWin => it.loss.max(LEAST_COST_OF_A_MISSED_WIN),
            _ => it.loss,
        };
        let lost = self
            .verdicts_on(seat)
            .map(cost)
            .reduce(|sum, it| sum + it)?;
        let turns = self
            .movers
            .chunk_by(PartialEq::eq)
            .filter(|it| it[0] == seat);
        Some((-lost / turns.count() as f32 / ACCURACY_SCALE).exp())
    }

    /// A seat's worst few mistakes. Its first missed win leads, and stands for any later ones.
    pub fn costliest(&self, seat: Seat) -> Vec<&Verdict> {
        let mut costliest: Vec<&Verdict> = Vec::new();
        for verdict in self
            .verdicts_on(seat)
            .filter(|it| it.grade == Grade::Mistake)
        {
            costliest.insert(
                costliest.partition_point(|it| it.loss >= verdict.loss),
                verdict,
            );
        }
        let told = self.missed_wins(seat).take(1).chain(costliest);
        told.take(MOST_MISTAKES_TOLD).collect()
    }

    pub fn missed_wins(&self, seat: Seat) -> impl Iterator<Item = &Verdict> {
        self.verdicts_on(seat)
            .filter(|it| it.grade == Grade::MissedWin)
    }

    /// Of the best moves that a seat found, the one furthest ahead of the next. The game's last is too plain to count.
    pub fn finest(&self, seat: Seat) -> Option<&Verdict> {
        let found = self
            .verdicts_on(seat)
            .filter(|it| it.grade == Grade::Best && it.at + 1 < self.movers.len());
        let leads = found
            .filter_map(|it| Some((it, (it.advice[0].chance - it.advice.get(1)?.chance) as f32)));
        leads
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|it| it.0)
    }

    /// In a game with no winner, it is told of whoever was ahead.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        let points = self.judgements();
        let leader = |at: usize| {
            let chances = (0..).map(Seat).zip(&points[at].chances);
            chances
                .max_by(|one, other| one.1.total_cmp(other.1))
                .map(|it| it.0)
        };
        let last = points.len().checked_sub(1)?;
        let winner = leader(last)?;
        let chances = self.chances(winner);
        let gain = |at: &usize| chances[at + 1] - chances[*at];
        let for_good = (0..last)
            .rev()
            .take_while(|at| leader(at + 1) == Some(winner));
        let at = for_good.max_by(|one, other| gain(one).total_cmp(&gain(other)))?;
        let chances = [chances[at], chances[at + 1]];
        (gain(&at) >= ABOUT_EQUAL).then_some(TurningPoint {
            at,
            winner,
            chances,
        })
    }

    /// The luckiest seat, and how much of its chance at the end no choice explains. What a move gives away goes to
    /// the others by their chances.
    pub fn luck(&self) -> Option<(Seat, f32)> {
        let mut luck = self.judgements().last()?.chances.clone();
        let even = 1.0 / luck.len() as f32;
        for verdict in &self.verdicts {
            // A seat that is written off can still be handed the game.
            let chances = self.judgements()[verdict.at].chances.iter();
            let mut shares: Vec<f32> = chances.map(|it| it.max(0.001)).collect();
            shares[verdict.seat.index()] = 0.0;
            let total: f32 = shares.iter().sum();
            luck[verdict.seat.index()] += verdict.loss;
            for (luck, share) in luck.iter_mut().zip(shares) {
                *luck -= verdict.loss * share / total;
            }
        }
        let by_seat = (0..).map(Seat).zip(luck.into_iter().map(|it| it - even));
        by_seat.max_by(|one, other| one.1.total_cmp(&other.1))
    }

    fn verdicts_on(&self, seat: Seat) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(move |it| it.seat == seat)
    }
}
