//! What the policy is told of each move: what it scores, and what the cards that it leaves are good for,
//! from the field that it ends on and from those of the other figures.

use std::ops::Range;

use super::Context;
use super::counts::Counts;
use super::hand_odds::HandOdds;
use super::map::{CELLS, FIGURE, Map, cell_of, reached_by, reached_by_rivals};
use super::target::{KINDS, Target, each_target};
use super::value::ScoreOdds;
use crate::ai::maths::raise;
use crate::ai::nn::{Features, Group, OptionSink};
use crate::rules::blox::{Field, LAST_PHASE, Move, Position, STOCK_LIMIT};

const TABLE: Range<usize> = 0..32;
const PAYMENT: Range<usize> = TABLE.end..TABLE.end + 20;
const FIELD: usize = 8;
const FROM: Range<usize> = PAYMENT.end..PAYMENT.end + FIELD;
const ACTION: Range<usize> = FROM.end..FROM.end + 16 + FIELD;
/// The policy's inputs.
pub const INPUTS: usize = ACTION.end;

/// A set of targets, by their places in [`MoveEncoder::targets`].
type Targets = u64;

struct MoveEncoder<'a> {
    position: &'a Position,
    sink: &'a mut dyn OptionSink,
    map: Map,
    hand: HandOdds,
    table: Group,
    targets: Vec<Target>,
    /// The targets that each cell is in line with.
    in_line: [Targets; CELLS],
    /// Those that a rival's figure is in line with.
    contested: Targets,
    /// Those that one card brings a figure of the mover in line with; one for each kind and cost.
    near: Targets,
    /// Those that the mover's figures are in line with.
    at_hand: Targets,
    payments: Vec<(Counts, bool, Group)>,
    /// The last figure that moved, its group, and the targets of the others.
    figure: Option<(Field, Group, Targets)>,
}

/// Describes each of `moves`.
pub fn encode_moves(
    position: &Position,
    context: &Context,
    moves: &[Move],
    sink: &mut dyn OptionSink,
) {
    let mut encoder = MoveEncoder {
        position,
        table: sink.group(Group::default(), &table_features(position)),
        sink,
        map: context.map.clone(),
        hand: context.hand,
        targets: Vec::with_capacity(Targets::BITS as usize),
        in_line: [0; CELLS],
        contested: 0,
        near: 0,
        at_hand: 0,
        payments: Vec::with_capacity(32),
        figure: None,
    };
    encoder.map.mark_reach(position);
    each_target(position, &context.map, &mut |target| {
        encoder.add_target(target)
    });
    for &mv in moves.iter() {
        encoder.add_move(mv);
    }
}

fn table_features(position: &Position) -> Features {
    let seat = position.turn;
    let mut features = Features::new(TABLE);
    let left =
        usize::from(position.towers_of_height[usize::from(position.phase)].saturating_sub(2));
    let stock = position.stocks[seat].total();
    features.one_of(usize::from(position.phase - 1), 4);
    features.one_of(
        4 * usize::from(position.phase == LAST_PHASE) + left.min(3),
        8,
    );
    features.one_of(position.figures[seat].count().into(), 5);
    features.one_of(
        usize::from((stock + 3).saturating_sub(position.build_height())),
        7,
    );
    features.flag(stock >= STOCK_LIMIT);
    features.flag(position.jokers[seat]);
    features.flag(position.jokers[seat.next(position.players)]);
    features.flag(position.players > 2);
    features.number(ScoreOdds::new(position, seat).odds.clamp(-2.0, 2.0));
    features
}

impl MoveEncoder<'_> {
    fn add_target(&mut self, target: Target) {
        let own = FIGURE << self.position.turn.0;
        let reach = reached_by(self.position, self.position.turn);
        let Some(bit) = (1 as Targets).checked_shl(self.targets.len() as u32) else {
            return;
        };
        if self.map.0[target.cell] & own == 0 {
            let mut seen = 0;
            self.map
                .each_approach(target.cell, target.cost.colours(), |at, cell| {
                    self.in_line[at] |= bit;
                    seen |= cell;
                });
            self.contested |= if seen & !own >= FIGURE { bit } else { 0 };
            self.at_hand |= if seen & own != 0 { bit } else { 0 };
            let is_twin = |(place, other): (usize, &Target)| {
                self.near >> place & 1 != 0
                    && (other.kind, other.cost) == (target.kind, target.cost)
            };
            if seen & own == 0 && seen & reach != 0 && !self.targets.iter().enumerate().any(is_twin)
            {
                self.near |= bit;
            }
            self.targets.push(target);
        }
    }

    fn add_move(&mut self, mv: Move) {
        let (kind, from, to) = match mv {
            Move::Enter { to, .. } => (0, None, Some(to)),
            Move::Move { from, to, .. } => (1, Some(from), Some(to)),
            Move::Demolish { from, to, .. } => (2, Some(from), Some(to)),
            Move::Knock { from, to, .. } => (
                3 + usize::from(self.map.0[cell_of(to)] >= FIGURE),
                Some(from),
                Some(to),
            ),
            Move::Build { field, .. } => (5, Some(field), None),
            Move::Change { .. } => (6, None, None),
        };
        let spent = Counts::from(self.position.cards_spent(mv));
        let joker = matches!(mv, Move::Change { .. }) || self.hand.joker && mv.joker().is_none();
        let hand = self.hand.with(self.hand.kept.beyond(spent), joker);
        let (figure, others) =
            from.map_or((Group::default(), self.at_hand), |from| self.figure(from));
        let groups = [self.payment(&hand), figure];

        let mut features = Features::new(ACTION);
        features.one_of(kind, 7);
        let points = if (2..6).contains(&kind) {
            spent.total() + u8::from(mv.joker().is_some())
        } else {
            0
        };
        features.number(f32::from(points) / 3.0);
        let taken = if points > 0 {
            to.map_or(0, |to| self.target_on(cell_of(to)))
        } else {
            0
        };
        features.flag(taken & self.contested != 0);
        self.add_chances(others & !taken, &hand, &mut features);
        if let Some(to) = to {
            self.add_field(to, others | taken, &hand, &mut features);
        }
        self.sink.option(groups, &features);
    }

    fn target_on(&self, cell: usize) -> Targets {
        self.targets
            .iter()
            .position(|target| target.cell == cell)
            .map_or(0, |place| 1 << place)
    }

    /// What a figure on `field` risks, and adds to the targets `anyway`.
    fn add_field(&self, field: Field, anyway: Targets, hand: &HandOdds, features: &mut Features) {
        let cell = cell_of(field);
        let gained = self.in_line[cell] & !anyway;
        features.flag(self.map.0[cell] & reached_by_rivals(self.position.turn) != 0);
        features.flag(gained & self.contested != 0);
        features.number(gained.count_ones() as f32 / 2.0);
        self.add_chances(gained, hand, features);
    }

    /// For each kind, the best chance of paying for one of `targets`.
    fn add_chances(&self, mut targets: Targets, hand: &HandOdds, features: &mut Features) {
        if targets == 0 {
            return features.skip(KINDS);
        }
        let mut best = [0.0; KINDS];
        while targets != 0 {
            let Target { kind, cost, .. } = self.targets[targets.trailing_zeros() as usize];
            // Even a target that cannot be paid for yet is something.
            raise(&mut best[kind as usize], 0.2 + hand.pays(cost));
            targets &= targets - 1;
        }
        for chance in best {
            features.number(chance);
        }
    }

    fn figure(&mut self, from: Field) -> (Group, Targets) {
        if let Some((_, group, others)) = self.figure.filter(|&(last, ..)| last == from) {
            return (group, others);
        }
        let figures = self.position.figures[self.position.turn]
            .iter()
            .filter(|&field| field != from);
        let others = figures.fold(0, |targets, field| targets | self.in_line[cell_of(field)]);
        let mut features = Features::new(FROM);
        self.add_field(from, others, &self.hand, &mut features);
        let group = self.sink.group(Group::default(), &features);
        self.figure = Some((from, group, others));
        (group, others)
    }

    fn payment(&mut self, hand: &HandOdds) -> Group {
        let same = self
            .payments
            .iter()
            .find(|&&(kept, joker, _)| (kept, joker) == (hand.kept, hand.joker));
        if let Some(&(.., group)) = same {
            return group;
        }
        let stock = self.position.stocks[self.position.turn].into();
        let mut features = Features::new(PAYMENT);
        features.one_of(hand.draws.into(), 6);
        features.one_of(hand.kept.most().into(), 5);
        features.flag(hand.joker);
        features.number(hand.builds(stock, self.position.build_height()));
        features.number(f32::from(hand.kept.common(stock).total()) / 3.0);
        self.add_chances(self.near, hand, &mut features);
        let group = self.sink.group(self.table, &features);
        self.payments.push((hand.kept, hand.joker, group));
        group
    }
}
