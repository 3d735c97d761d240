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

    pub fn turning_point(&self) -> Option<TurningPoint> {
        let (winner, last) = (self.winner()?, self.judgements().len() - 1);
        let leader = |at: usize| leader(&self.judgements()[at].chances);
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

    /// The winner, and how much of its chance at the end no choice explains. What a move gives away goes to the
    /// others by their chances.
    pub fn luck(&self) -> Option<(Seat, f32)> {
        let (winner, end) = (self.winner()?, &self.judgements().last()?.chances);
        let gain = |verdict: &Verdict| {
            if verdict.seat == winner {
                return -verdict.loss;
            }
            // A seat that is written off can still be handed the game.
            let weight =
                |seat: Seat| self.judgements()[verdict.at].chances[seat.index()].max(0.001);
            let gainers = Seat::all(end.len() as u8).filter(|&it| it != verdict.seat);
            verdict.loss * weight(winner) / gainers.map(weight).sum::<f32>()
        };
        let by_play: f32 = self.verdicts.iter().map(gain).sum();
        Some((
            winner,
            end[winner.index()] - 1.0 / end.len() as f32 - by_play,
        ))
    }

    /// In a game that was cut short, whoever was ahead.
    fn winner(&self) -> Option<Seat> {
        leader(&self.judgements().last()?.chances)
    }

    fn verdicts_on(&self, seat: Seat) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(move |it| it.seat == seat)
    }
}

fn leader(chances: &[f32]) -> Option<Seat> {
    let by_seat = (0..).map(Seat).zip(chances);
    by_seat
        .max_by(|one, other| one.1.total_cmp(other.1))
        .map(|it| it.0)
}
