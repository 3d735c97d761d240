//! What a move does in Blox.

use super::{Explanation, has_won, legal_moves};
use crate::Seat;
use crate::ai::any_deal;
use crate::rules::Rules;
use crate::rules::blox::{Colour, Field, Fields, LAST_PHASE, Move, Position, View};

/// A tower that a figure could demolish with the right cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub field: Field,
    /// How many of those cards the mover has left after the move.
    pub held: u8,
    pub height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Scores(u8),
    /// No move scores more, and some score less.
    ScoresMost(u8),
    /// With the cards that are left, a move that was not possible before would score so much on the field.
    Prepares(Field, u8),
    /// The figure that stood here was in line for a knock-off, and is no longer.
    Escapes(Field),
    /// The next player could reach this tower, and no longer can.
    Blocks(Field),
    LinesUp(Reach),
    KeepsCardsFor(Reach),
    /// The figure stands beside this tower, which may be demolished in the next phase.
    Awaits(Field),
    RestoresJoker,
    /// So many new cards are drawn.
    Draws(u8),
    /// The mover has so many figures on the board.
    Enters(u8),

    EndsBehind,
    /// Another move would score so much.
    Forgoes(u8),
    /// A rival with the right cards could now knock this figure off.
    InLine(Field),
    /// The next player can now reach this tower.
    Opens(Field),
    /// The same move can be paid for without the joker.
    WastesJoker,
}

impl Fact {
    pub(super) fn field(self) -> Option<Field> {
        use Fact::*;
        match self {
            Prepares(field, _) | Escapes(field) | Blocks(field) | Awaits(field) => Some(field),
            InLine(field) | Opens(field) => Some(field),
            LinesUp(reach) | KeepsCardsFor(reach) => Some(reach.field),
            Scores(_) | ScoresMost(_) | RestoresJoker | Draws(_) | Enters(_) => None,
            EndsBehind | Forgoes(_) | WastesJoker => None,
        }
    }
}

/// A move, and the positions on both sides of it.
struct Change {
    seat: Seat,
    mv: Move,
    before: Position,
    /// The mover's hand holds only the cards that were kept.
    after: Position,
}

pub(super) fn explain(view: &View, mv: Move) -> Explanation {
    let before: Position = any_deal(view);
    let seat = before.turn;
    let mut after = played(&before, mv);
    if has_won(&after, seat) {
        return Explanation {
            merit: super::Fact::Wins,
            drawback: None,
        };
    }
    after.hands[seat] = before.hands[seat] - before.cards_spent(mv);
    let change = Change {
        seat,
        mv,
        before,
        after,
    };
    let wins = |&other: &Move| has_won(&played(&before, other), seat);
    Explanation {
        merit: super::Fact::Blox(change.merit()),
        drawback: match legal_moves(&before).iter().any(wins) {
            true => Some(super::Fact::MissesWin),
            false => change.drawback().map(super::Fact::Blox),
        },
    }
}

fn played(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play_unchecked(mv);
    next
}

fn points(position: &Position, mv: Move) -> u8 {
    match mv {
        Move::Demolish { .. } | Move::Build { .. } | Move::Knock { .. } => {
            position.cost(mv).total()
        }
        Move::Enter { .. } | Move::Move { .. } | Move::Change { .. } => 0,
    }
}

/// The field on which a move ends.
fn goal(mv: Move) -> Option<Field> {
    match mv {
        Move::Enter { to, .. } | Move::Move { to, .. } | Move::Build { field: to, .. } => Some(to),
        Move::Demolish { to, .. } | Move::Knock { to, .. } => Some(to),
        Move::Change { .. } => None,
    }
}

fn first_not_in(fields: Vec<Field>, others: &[Field]) -> Option<Field> {
    fields.into_iter().find(|field| !others.contains(field))
}

impl Change {
    fn merit(&self) -> Fact {
        let offers = self.offers();
        match points(&self.before, self.mv) {
            0 => self.plan().unwrap_or_else(|| self.upkeep()),
            scored
                if offers.iter().all(|&it| it <= scored)
                    && offers.iter().any(|&it| it < scored) =>
            {
                Fact::ScoresMost(scored)
            }
            scored => Fact::Scores(scored),
        }
    }

    /// The points of each move that scores.
    fn offers(&self) -> Vec<u8> {
        let moves = legal_moves(&self.before).into_iter();
        let offers = moves.map(|mv| points(&self.before, mv));
        offers.filter(|&points| points > 0).collect()
    }

    /// What a move that scores nothing does for the turns to come.
    fn plan(&self) -> Option<Fact> {
        self.after.turn()?;
        let (was, is) = (
            self.before.view(Some(self.seat)),
            self.after.view(Some(self.seat)),
        );
        let in_reach = was.in_reach();
        let reaches = is.in_reach().into_iter().map(|field| self.reach(field));
        let lined_up = reaches.clone().filter(|it| !in_reach.contains(&it.field));
        let escaped = || match self.mv {
            Move::Move { from, to, .. } => {
                let is_safe = was.threatened().contains(&from) && !is.threatened().contains(&to);
                is_safe.then_some(Fact::Escapes(from))
            }
            _ => None,
        };
        let blocked = || {
            let towers = self.rival_reach(&self.before);
            first_not_in(towers, &self.rival_reach(&self.after)).map(Fact::Blocks)
        };
        let kept = || {
            let reach = reaches.clone().max_by_key(|it| it.held)?;
            (reach.held > 0).then_some(Fact::KeepsCardsFor(reach))
        };
        self.prepared()
            .or_else(escaped)
            .or_else(|| lined_up.max_by_key(|it| it.held).map(Fact::LinesUp))
            .or_else(blocked)
            .or_else(|| self.awaited())
            .or_else(kept)
    }

    fn prepared(&self) -> Option<Fact> {
        let mut again = self.after;
        again.turn = self.seat;
        let moves = legal_moves(&again).into_iter();
        let new = moves.filter(|&mv| points(&again, mv) > 0 && self.before.check(mv).is_err());
        let best = new.max_by_key(|&mv| points(&again, mv))?;
        Some(Fact::Prepares(goal(best)?, points(&again, best)))
    }

    fn awaited(&self) -> Option<Fact> {
        let to = goal(self.mv)?;
        let next = self.after.phase + 1;
        let is_next = |field: &Field| self.after.towers[field.index()].height() == next;
        let tower = Fields::from(to).neighbours().iter().find(is_next)?;
        (next <= LAST_PHASE).then_some(Fact::Awaits(tower))
    }

    fn upkeep(&self) -> Fact {
        match self.mv {
            Move::Enter { .. } => Fact::Enters(self.after.figures[self.seat].count()),
            Move::Change { .. } if !self.before.jokers[self.seat] => Fact::RestoresJoker,
            _ => Fact::Draws(self.before.cards_spent(self.mv).total()),
        }
    }

    fn drawback(&self) -> Option<Fact> {
        if let Some(outcome) = self.after.outcome() {
            return (!outcome.winners.contains(&self.seat)).then_some(Fact::EndsBehind);
        }
        let most = self.offers().into_iter().max();
        let forgone = most.filter(|&most| most > points(&self.before, self.mv));
        let threatened = |position: &Position| position.view(Some(self.seat)).threatened();
        let in_line = || first_not_in(threatened(&self.after), &threatened(&self.before));
        let opened = || {
            first_not_in(
                self.rival_reach(&self.after),
                &self.rival_reach(&self.before),
            )
        };
        let wastes_joker = self.mv.joker().is_some()
            && self.before.hands[self.seat].covers(self.before.cost(self.mv));
        (forgone.map(Fact::Forgoes))
            .or_else(|| in_line().map(Fact::InLine))
            .or_else(|| opened().map(Fact::Opens))
            .or(wastes_joker.then_some(Fact::WastesJoker))
    }

    fn reach(&self, field: Field) -> Reach {
        let cost = self.after.towers[field.index()].colours();
        let hand = self.after.hands[self.seat];
        let held = Colour::ALL.map(|colour| cost.count(colour).min(hand.count(colour)));
        Reach {
            field,
            held: held.iter().sum(),
            height: cost.total(),
        }
    }

    /// The towers that the next player could demolish with the right cards.
    fn rival_reach(&self, position: &Position) -> Vec<Field> {
        let rival = self.seat.next(position.players);
        position.view(Some(rival)).in_reach()
    }
}
