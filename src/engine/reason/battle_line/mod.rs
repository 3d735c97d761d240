//! Two moves of Battle Line, side by side. The flag network says at which flag they differ, and the rules say why.

mod causes;
mod draws;
mod fact;
mod sequel;
pub(in crate::engine) mod threats;

pub use fact::{Fact, Prospect, Shift, Threat};

use super::percent;
use crate::ai::any_deal;
use crate::ai::battle_line::Line;
use crate::rules::battle_line::{Card, Flag, Front, Move, Position, View};
use sequel::Sequel;

/// A smaller gap between two chances of a flag is not worth telling.
const LEAST_GAP: f32 = 0.03;
/// The same, where the worse move also spends a tactic.
const LEAST_GAP_BESIDE_A_TACTIC: f32 = 0.08;
/// A flag with this chance needs no card yet, and one with the rest of it is as good as lost.
const SAFE: f32 = 0.8;

pub(super) fn winning_moves(view: &View) -> impl Iterator<Item = Move> {
    threats::winning_moves(&any_deal(view)).into_iter()
}

pub(super) struct Contrast<'a> {
    better: Sequel<'a>,
    worse: Sequel<'a>,
}

impl<'a> Contrast<'a> {
    pub fn new(view: &'a View, better: Move, worse: Move) -> Contrast<'a> {
        Contrast {
            better: Sequel::new(view, better),
            worse: Sequel::new(view, worse),
        }
    }

    pub fn merits(&self) -> Vec<Fact> {
        let Contrast { better, worse } = self;
        if let Some(fact) = self
            .defence()
            .or_else(|| self.attack().map(Fact::Threatens))
        {
            return vec![fact];
        }
        if let Some([promise, _, hope]) = draws::compare(better, worse) {
            return vec![promise, hope];
        }
        let flags = self.telling_flags();
        let raised = flags.iter().find(|&&flag| self.is_raised(flag));
        let facts = match (raised, flags.first()) {
            (Some(&flag), _) => [Some(shift(better, worse, flag)), better.why_up(flag)],
            (None, Some(&flag)) => [Some(shift(better, worse, flag)), self.restraint(flag)],
            (None, None) => [
                self.thrift().or_else(|| runs(better, worse)),
                Some(better.deed()),
            ],
        };
        facts.into_iter().flatten().collect()
    }

    pub fn drawbacks(&self) -> Vec<Fact> {
        let Contrast { better, worse } = self;
        let allowed = || self.defence().and(worse.threat()).map(Fact::Allows);
        let relented = || self.attack().map(Fact::Relents);
        if let Some(fact) = self.overlooked().or_else(allowed).or_else(relented) {
            return vec![fact];
        }
        if let Some([_, promise, _]) = draws::compare(better, worse) {
            return vec![promise];
        }
        let flags = self.telling_flags();
        let is_harmed = |&&flag: &&Flag| !self.is_raised(flag) || worse.flag() == Some(flag);
        let facts = match (flags.iter().find(is_harmed), flags.first()) {
            (Some(&flag), _) => [
                Some(shift(worse, better, flag)),
                worse.why_down(flag).or_else(|| self.waste()),
            ],
            (None, Some(&flag)) => [
                Some(shift(worse, better, flag)),
                worse.spent_for(flag).or_else(|| self.waste()),
            ],
            (None, None) => [self.waste(), None],
        };
        facts.into_iter().flatten().collect()
    }

    /// Of the two flags whose chances differ most, those that favour the better move, or else the next that does.
    /// The first matters more to the game.
    fn telling_flags(&self) -> Vec<Flag> {
        let Contrast { better, worse } = self;
        let gap = |flag: &Flag| better.chance(*flag) - worse.chance(*flag);
        let line = Line::for_seat(better.seat, better.view.players);
        let midway = std::array::from_fn(|at| (better.chances[at] + worse.chances[at]) / 2.0);
        let stakes = line.outlook(&midway).stakes;
        let weight = |flag: &Flag| gap(flag) * stakes[flag.index()];

        let mut flags: Vec<Flag> = better.open_flags().collect();
        flags.sort_by(|one, other| gap(other).abs().total_cmp(&gap(one).abs()));
        let least = self
            .spent_tactic()
            .map_or(LEAST_GAP, |_| LEAST_GAP_BESIDE_A_TACTIC);
        let is_telling =
            |flag: &Flag| gap(flag) >= least && better.has_chances && worse.has_chances;
        flags.truncate(
            flags
                .iter()
                .position(is_telling)
                .map_or(0, |first| first.max(1) + 1),
        );
        flags.retain(is_telling);
        flags.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        flags
    }

    /// Whether the gap at a flag is more the better move's doing than the worse one's.
    fn is_raised(&self, flag: Flag) -> bool {
        self.better.gain(flag) > -self.worse.gain(flag)
    }

    /// How the better move leaves the next player fewer ways to win.
    fn defence(&self) -> Option<Fact> {
        let allowed = self.worse.threat()?;
        let Some(left) = self.better.threat() else {
            return Some(Fact::Stops(allowed));
        };
        let (left, allowed) = (left.cards.len() as u8, allowed.cards.len() as u8);
        (left > 0 && 2 * left <= allowed).then_some(Fact::Narrows(left, allowed))
    }

    /// The win that only the better move prepares.
    fn attack(&self) -> Option<Threat> {
        (self.better.own_threat()).filter(|_| self.worse.own_threat().is_none())
    }

    fn overlooked(&self) -> Option<Fact> {
        match (self.better.mv, self.worse.mv) {
            (Move::Claim(_), Move::Claim(_)) => None,
            (Move::Claim(flag), _) => Some(Fact::Overlooks(flag)),
            _ => None,
        }
    }

    /// How the better move spares a flag that the worse one harms.
    fn restraint(&self, flag: Flag) -> Option<Fact> {
        let Contrast { better, worse } = self;
        if better.flag() == Some(flag) {
            return better.why_up(flag);
        }
        if let Some(Fact::Spends(prospect, card) | Fact::Diverts(prospect, card)) =
            worse.spent_for(flag)
        {
            return (better.mv.card_played() != Some(card)).then_some(Fact::Keeps(prospect, card));
        }
        let given_up = better.flag().filter(|_| better.troop().is_some());
        let given_up = given_up.map(|it| better.chances_before[it.index()]);
        let given_up = given_up.filter(|&chance| chance <= 1.0 - SAFE);
        let waits = worse.flag() == Some(flag) && worse.troop().is_some();
        (given_up.map(|chance| Fact::Sacrifices(percent(chance))))
            .or(waits.then(|| Fact::Waits(flag, worse.is_ahead_at(flag))))
            .or_else(|| self.thrift())
    }

    /// What the better move keeps in the hand.
    fn thrift(&self) -> Option<Fact> {
        let tactic = self.spent_tactic().map(Fact::SavesTactic);
        tactic.or_else(|| self.shown_out().map(Fact::Withholds))
    }

    /// What is amiss with the worse move, apart from any harm at its flag.
    fn waste(&self) -> Option<Fact> {
        let Contrast { better, worse } = self;
        if let Some(tactic) = self.spent_tactic() {
            return Some(
                (worse.freed_tactics()).map_or(Fact::SpendsTactic(tactic), Fact::FreesTactics),
            );
        }
        match worse.mv {
            Move::Return(card) => return worse.is_rivals_out(card).then_some(Fact::Feeds(card)),
            Move::Draw(deck) => return Some(worse.why_not_draw(deck)),
            _ => {}
        }
        let own = worse
            .flag()
            .filter(|&flag| better.has_chances && better.flag() != Some(flag));
        let unaided = own.map(|flag| better.chance(flag)).filter(|&it| it >= SAFE);
        (unaided.map(|chance| Fact::CouldWait(percent(chance))))
            .or_else(|| self.shown_out().map(Fact::Shows))
            .or_else(|| runs(better, worse).and_then(mirrored))
    }

    fn spent_tactic(&self) -> Option<Card> {
        self.worse
            .tactic()
            .filter(|_| self.better.tactic().is_none())
    }

    /// The worse move's troop, if a rival needs it and the better move keeps it.
    fn shown_out(&self) -> Option<Card> {
        let kept = self
            .worse
            .troop()
            .filter(|&it| self.better.troop() != Some(it));
        kept.filter(|&card| self.worse.is_rivals_out(card))
    }
}

fn shift(own: &Sequel, other: &Sequel, flag: Flag) -> Fact {
    Fact::Shift(Shift {
        flag,
        before: percent(own.chances_before[flag.index()]),
        after: percent(own.chance(flag)),
        otherwise: percent(other.chance(flag)),
    })
}

/// Where both moves gain at a flag of their own, whether more breakthroughs lead through the better one's.
fn runs(better: &Sequel, worse: &Sequel) -> Option<Fact> {
    let counted = |sequel: &Sequel| {
        let flag = sequel.flag().filter(|&it| sequel.gain(it) > 0.0)?;
        Some((flag, open_runs(&sequel.before, flag)))
    };
    let (own, other) = (counted(better)?, counted(worse)?);
    (own.1 > other.1).then_some(Fact::Runs(own, other))
}

fn mirrored(fact: Fact) -> Option<Fact> {
    match fact {
        Fact::Runs(own, other) => Some(Fact::Runs(other, own)),
        _ => None,
    }
}

/// The runs of three neighbours through a flag in which the mover has lost none.
fn open_runs(position: &Position, flag: Flag) -> u8 {
    let is_lost = |flag: &Flag| position.owner(*flag).is_some_and(|it| it != position.turn);
    let runs = Front::for_seat(position.turn, position.players)
        .order
        .windows(3);
    runs.filter(|run| run.contains(&flag) && !run.iter().any(is_lost))
        .count() as u8
}
