//! Two moves of Blox, side by side. Each difference between them is weighed in points, and the heaviest are told.

mod fact;
pub(in crate::engine) mod shots;

pub use fact::{Fact, Shot, Target};

use super::{has_won, legal_moves};
use crate::Seat;
use crate::ai::any_deal;
use crate::rules::Rules;
use crate::rules::blox::{
    CARDS_PER_COLOUR, Colours, Field, HAND_SIZE, LAST_PHASE, Move, Period, Position, STOCK_LIMIT,
    View,
};
use shots::{Hands, Shots, drawn, points};

/// What a point of the next turn is worth now: somebody may get in the way.
const NEXT_TURN: f32 = 0.8;
// Rough worths, in points. They decide only which true difference is told first.
const JOKER: f32 = 0.9;
const ROOM_IN_STOCK: f32 = 0.8;
const PHASE: f32 = 0.7;
const ENDING: f32 = 5.0;
const FIGURE: f32 = 0.5;
const TOWER_IN_LINE: f32 = 0.3;
const NEW_CARD: f32 = 0.05;
/// A second difference is told if it weighs this much.
const WORTH_ADDING: f32 = 0.45;
/// A smaller gap between two chances of a shot is not worth telling.
const LEAST_GAP: f32 = 0.08;

pub(super) fn winning_moves(view: &View) -> impl Iterator<Item = Move> {
    let position: Position = any_deal(view);
    let moves = legal_moves(&position).into_iter();
    moves.filter(move |&mv| has_won(&played(&position, mv), position.turn))
}

pub(super) fn merits(view: &View, mv: Move, worse: Move) -> Vec<Fact> {
    let own = Sequel::new(view, mv);
    let mut facts: Vec<Fact> = heaviest(&own, &Sequel::new(view, worse))
        .map(|it| it.merit)
        .collect();
    if facts.is_empty() {
        facts.push(match own.points {
            0 => Fact::KeepsCards(HAND_SIZE - own.new_cards),
            points => Fact::Scores(points, points),
        });
    }
    facts
}

pub(super) fn drawbacks(view: &View, mv: Move, better: Move) -> Vec<Fact> {
    let differences = heaviest(&Sequel::new(view, better), &Sequel::new(view, mv));
    differences.map(|it| it.drawback).collect()
}

pub(in crate::engine) fn played(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play_unchecked(mv);
    next
}

/// The hands that a rival of the viewer may hold.
pub(in crate::engine) fn rival_hands(view: &View) -> Hands {
    drawn(Colours::default(), unseen(view), HAND_SIZE)
}

fn unseen(view: &View) -> Colours {
    Colours::each(CARDS_PER_COLOUR) - view.discard - view.hand.unwrap_or_default()
}

/// One move, and the table after it.
struct Sequel {
    seat: Seat,
    mv: Move,
    before: Position,
    after: Position,
    points: u8,
    new_cards: u8,
    /// For each seat. They are empty for one that has no turn left.
    shots: Vec<Shots>,
}

/// One way in which the better move is better, as each of the two is told it.
struct Difference {
    weight: f32,
    merit: Fact,
    drawback: Fact,
}

impl Sequel {
    fn new(view: &View, mv: Move) -> Sequel {
        let before: Position = any_deal(view);
        let (seat, after, spent) = (before.turn, played(&before, mv), before.cards_spent(mv));
        // What the deck lacks is drawn from the discards, once they are shuffled.
        let from_deck = spent.total().min(view.deck_size);
        let refilled = |(hand, chance): (Colours, f32)| {
            let hands = drawn(hand, view.discard + spent, spent.total() - from_deck).into_iter();
            hands.map(move |(hand, share)| (hand, chance * share))
        };
        let own_hands = drawn(before.hands[seat] - spent, unseen(view), from_deck);
        let own_hands: Hands = own_hands.into_iter().flat_map(refilled).collect();
        let shots = |other: Seat| match after.stage {
            Period::Over => Shots::default(),
            Period::LastRound if other <= seat => Shots::default(),
            _ if other == seat => Shots::new(&after, seat, &own_hands, seat),
            _ => Shots::new(&after, other, &rival_hands(view), seat),
        };
        Sequel {
            seat,
            mv,
            before,
            after,
            points: points(&before, mv),
            new_cards: spent.total(),
            shots: Seat::all(view.players).map(shots).collect(),
        }
    }

    fn stock(&self) -> u8 {
        self.after.stocks[self.seat].total()
    }

    fn figures(&self) -> u8 {
        self.after.figures[self.seat].count()
    }

    fn is_ending(&self) -> bool {
        self.after.stage != Period::Phases
    }

    /// The mover's points, less the best rival's.
    fn lead(&self) -> i16 {
        let score = |seat: Seat| self.after.scores[seat] as i16;
        let rivals = Seat::all(self.after.players).filter(|&it| it != self.seat);
        score(self.seat) - rivals.map(score).max().unwrap_or(0)
    }

    /// The towers that the mover could demolish with the right cards: now, or in a later `phase`.
    fn in_reach(&self, phase: Option<u8>) -> Vec<Field> {
        let mut view = self.after.view(Some(self.seat));
        view.demolish_heights = phase.map_or(view.demolish_heights, |it| vec![it]);
        view.in_reach()
    }

    /// The field of the tower or the figure that the move takes.
    fn prize(&self) -> Option<Field> {
        match self.mv {
            Move::Demolish { to, .. } | Move::Knock { to, .. } => Some(to),
            _ => None,
        }
    }
}

/// Only what is certain is 0 or 100.
fn percent(chance: f32) -> u8 {
    match chance {
        1e-9..0.999_99 => super::percent(chance).clamp(1, 99),
        _ => super::percent(chance),
    }
}

/// The heaviest difference, and the next if it weighs enough.
fn heaviest(better: &Sequel, worse: &Sequel) -> impl Iterator<Item = Difference> + use<> {
    let mut all: Vec<Difference> = Seat::all(better.after.players)
        .filter_map(|seat| shot(better, worse, seat))
        .chain(standing(better, worse))
        .chain(timing(better, worse))
        .collect();
    all.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let told = all.into_iter().take(2).enumerate();
    told.filter(|(rank, it)| *rank == 0 || it.weight >= WORTH_ADDING)
        .map(|it| it.1)
}

/// The target of a seat whose chance differs most, if the seat's next turn favours the better move.
fn shot(better: &Sequel, worse: &Sequel, seat: Seat) -> Option<Difference> {
    let is_own = seat == better.seat;
    let (richer, poorer) = if is_own {
        (better, worse)
    } else {
        (worse, better)
    };
    let (richer, poorer) = (&richer.shots[seat.index()], &poorer.shots[seat.index()]);
    let gap =
        |&(target, points, chance): &(Target, u8, f32)| chance - poorer.chance(target, points);
    let worth = |it: &(Target, u8, f32)| gap(it) * f32::from(it.1);
    let widest = richer.targets.iter().filter(|it| gap(it) >= LEAST_GAP);
    let widest = widest.max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
    let (target, points, high) = *widest;
    let told = |chance: f32, otherwise: f32| {
        let shot = Shot {
            target,
            points,
            chance: percent(chance),
            otherwise: percent(otherwise),
        };
        if is_own {
            Fact::Shot(shot)
        } else {
            Fact::RivalShot(seat, shot)
        }
    };
    let low = poorer.chance(target, points);
    let (more, less) = (told(high, low), told(low, high));
    // A second target keeps some of its worth, since the first may be taken or blocked.
    let gain = (richer.expected - poorer.expected).max(worth(widest) / 8.0);
    let (merit, drawback) = match (target, worse.prize()) {
        _ if !is_own => (less, more),
        (Target::Tower(field) | Target::Figure(field), Some(prize)) if field == prize => {
            (more, Fact::CouldWait(field, percent(high)))
        }
        _ => (more, less),
    };
    Some(Difference {
        weight: NEXT_TURN * gain,
        merit,
        drawback,
    })
}

/// The differences in what the mover has.
fn standing(better: &Sequel, worse: &Sequel) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut count = |worth: f32, of: &dyn Fn(&Sequel) -> u8, fact: fn(u8, u8) -> Fact| {
        let (own, other) = (of(better), of(worse));
        found.extend((own > other).then(|| Difference {
            weight: worth * f32::from(own - other),
            merit: fact(own, other),
            drawback: fact(other, own),
        }));
    };
    count(1.0, &|it| it.points, Fact::Scores);
    if better.is_ending() {
        return found;
    }
    count(FIGURE, &Sequel::figures, Fact::Figures);
    count(NEW_CARD, &|it| it.new_cards, Fact::Draws);
    let (own, others) = (better.in_reach(None), worse.in_reach(None));
    let extra = own
        .iter()
        .find(|&&it| !others.contains(&it) && worse.prize() != Some(it));
    found.extend(
        extra
            .filter(|_| own.len() > others.len())
            .map(|&tower| Difference {
                weight: TOWER_IN_LINE,
                merit: Fact::Reaches(tower),
                drawback: Fact::FallsShort(tower),
            }),
    );
    let seat = better.seat;
    if better.after.jokers[seat] && !worse.after.jokers[seat] {
        let (merit, drawback) = match better.before.jokers[seat] {
            true => (Fact::KeepsJoker, Fact::SpendsJoker),
            false => (Fact::RestoresJoker, Fact::LeavesJoker),
        };
        found.push(Difference {
            weight: JOKER,
            merit,
            drawback,
        });
    }
    if better.stock() < STOCK_LIMIT && worse.stock() >= STOCK_LIMIT {
        found.push(Difference {
            weight: ROOM_IN_STOCK,
            merit: Fact::RoomInStock(better.stock()),
            drawback: Fact::FullStock(worse.stock()),
        });
    }
    found
}

/// The difference in when the phase or the game ends, or else in who is ready for the next phase.
fn timing(better: &Sequel, worse: &Sequel) -> Option<Difference> {
    let (own, other) = (better.after.phase, worse.after.phase);
    let (weight, merit, drawback) = match (better.is_ending(), worse.is_ending()) {
        (true, false) if better.lead() > 0 => (
            ENDING,
            Fact::Ends(better.lead()),
            Fact::PlaysOn(better.lead()),
        ),
        (false, true) => {
            let weight = if worse.lead() <= 0 { ENDING } else { PHASE };
            (
                weight,
                Fact::PlaysOn(worse.lead()),
                Fact::Ends(worse.lead()),
            )
        }
        (true, _) => return None,
        _ if own > other => (PHASE, Fact::Hurries(own), Fact::HoldsBack(other)),
        _ if own < other => (PHASE, Fact::HoldsBack(own), Fact::Hurries(other)),
        _ if own == LAST_PHASE => return None,
        _ => {
            let shared = worse.in_reach(Some(own + 1));
            let tower = better
                .in_reach(Some(own + 1))
                .into_iter()
                .find(|it| !shared.contains(it))?;
            // The fewer towers are left of this phase, the sooner the next one comes.
            let left = better.after.towers_of_height[usize::from(own)];
            (
                2.0 / f32::from(left),
                Fact::Awaits(tower),
                Fact::Strays(tower),
            )
        }
    };
    Some(Difference {
        weight,
        merit,
        drawback,
    })
}
