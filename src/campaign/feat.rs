//! What a stop asks besides a win, and the stars that a try earns.

use serde::{Deserialize, Serialize};

use super::{HERO, Score, gain};
use crate::battle_line::{self, Flag};
use crate::{Happening, Reason, View, blox};

/// Something for [`HERO`] to do, or to do without. Part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    /// Play no tactic.
    NoTactic,
    /// Win by three neighbouring flags.
    Breakthrough,
    /// Take this flag.
    Flag(Flag),
    /// Let the rivals take at most so many more flags.
    Concede(u16),
    /// Knock no rival's figure off.
    NoKnockOff,
    /// Knock at least so many off.
    KnockOffs(usize),
    /// Build at least so many towers.
    Towers(usize),
    /// End at least so many points ahead.
    Lead(u16),
}

/// One star is for a win that meets the goal. It earns a second with the bonus, and a third with no help.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    /// `None` where any win will do.
    pub goal: Option<Feat>,
    /// What earns the second star.
    pub bonus: Feat,
}

impl Feat {
    /// Whether it holds at the start, and can only be lost.
    pub fn is_limit(self) -> bool {
        matches!(self, Feat::NoTactic | Feat::Concede(_) | Feat::NoKnockOff)
    }

    /// Whether it holds after the events of a game so far.
    pub fn is_met(self, view: &View, events: &[Happening]) -> bool {
        let times = |is_counted: &dyn Fn(Happening) -> bool| {
            events.iter().filter(|&&it| is_counted(it)).count()
        };
        match self {
            Feat::NoTactic => times(&plays_tactic) == 0,
            Feat::Breakthrough => (view.result.iter())
                .any(|it| it.reason == Reason::Breakthrough && it.winners.contains(&HERO)),
            Feat::Flag(flag) => times(&|it| takes(it, flag)) > 0,
            Feat::Concede(most) => {
                times(&|it| gain(it).is_some_and(|(seat, _)| seat != HERO)) <= most.into()
            }
            Feat::NoKnockOff => times(&knocks_off) == 0,
            Feat::KnockOffs(least) => times(&knocks_off) >= least,
            Feat::Towers(least) => times(&builds) >= least,
            Feat::Lead(least) => {
                Score::of(view, HERO).is_some_and(|it| it.rank().1 >= least.into())
            }
        }
    }
}

impl Orders {
    /// From 0 to 3.
    pub fn stars(self, view: &View, events: &[Happening], is_helped: bool) -> u8 {
        let is_met = |feat: Feat| feat.is_met(view, events);
        match Score::of(view, HERO).is_some_and(|it| it.won) && self.goal.is_none_or(is_met) {
            true => 1 + u8::from(is_met(self.bonus)) + u8::from(!is_helped),
            false => 0,
        }
    }
}

fn plays_tactic(what: Happening) -> bool {
    use battle_line::Event::*;
    match what {
        Happening::BattleLine(Played { seat, card, .. }) => seat == HERO && !card.is_troop(),
        Happening::BattleLine(
            Scouted { seat }
            | Redeployed { seat, .. }
            | Deserted { seat, .. }
            | Betrayed { seat, .. },
        ) => seat == HERO,
        _ => false,
    }
}

fn takes(what: Happening, wanted: Flag) -> bool {
    use battle_line::Event::{Claimed, Settled};
    matches!(what, Happening::BattleLine(Claimed { seat: HERO, flag } | Settled { seat: HERO, flag }) if flag == wanted)
}

/// A neutral figure is nobody's rival.
fn knocks_off(what: Happening) -> bool {
    matches!(what, Happening::Blox(blox::Event::Knocked { seat: HERO, victim, .. }) if victim != blox::Owner::Neutral)
}

fn builds(what: Happening) -> bool {
    matches!(what, Happening::Blox(blox::Event::Built { seat: HERO, .. }))
}
