//! What the policy is told of each move: what it scores, and what the cards that it leaves are good for,
//! from the field that it ends on and from those of the other figures.

use std::ops::Range;

use super::Context;
use super::hand_set::{Matches, most_of_a_colour};
use super::lines::of_rivals;
use super::score_odds::ScoreOdds;
use super::target::{KINDS, hands_to_knock};
use super::target_index::{Means, TargetIndex, Targets};
use crate::ai::nn::{Features, Group, OptionSink};
use crate::rules::Seat;
use crate::rules::blox::{Colour, Colours, Field, LAST_PHASE, Move, Position, STOCK_LIMIT};

const TABLE: Range<usize> = 0..32;
const PAYMENT: Range<usize> = TABLE.end..TABLE.end + 20;
const FIELD: usize = 4 + KINDS;
const FROM: Range<usize> = PAYMENT.end..PAYMENT.end + FIELD;
const TO: Range<usize> = FROM.end..FROM.end + FIELD;
const ACTION: Range<usize> = TO.end..TO.end + 9;
const LEAVING: Range<usize> = ACTION.end..ACTION.end + KINDS;
/// The policy's inputs.
pub const INPUTS: usize = LEAVING.end;

/// The cards and the joker that some moves leave.
struct Payment {
    spent: Colours,
    means: Means,
    group: Group,
    /// The targets that the last such move left to the other figures, and the group for that.
    leaving: Option<(Targets, Group)>,
}

struct MoveEncoder<'a> {
    position: &'a Position,
    context: &'a Context,
    sink: &'a mut dyn OptionSink,
    table: Group,
    targets: TargetIndex,
    /// For each seat and colour, the chance that it can pay for a knock-off.
    knock_chances: [[f32; 4]; 4],
    payments: Vec<Payment>,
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
        context,
        table: sink.group(Group::default(), &table_features(position)),
        sink,
        targets: TargetIndex::new(position, context.reach.steps[position.turn]),
        knock_chances: Default::default(),
        payments: Vec::with_capacity(32),
        figure: None,
    };
    for rival in Seat::all(position.players).filter(|&seat| seat != position.turn) {
        encoder.knock_chances[rival.index()] = Colour::ALL
            .map(|colour| context.beliefs[rival].chance(hands_to_knock(position, rival, colour)));
    }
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
    fn add_move(&mut self, mv: Move) {
        let position = self.position;
        let (kind, from, to) = match mv {
            Move::Enter { to, .. } => (0, None, Some(to)),
            Move::Move { from, to, .. } => (1, Some(from), Some(to)),
            Move::Demolish { from, to, .. } => (2, Some(from), Some(to)),
            Move::Knock { from, to, .. } => {
                let is_rival = of_rivals(&position.figures, position.turn).contains(to);
                (3 + usize::from(is_rival), Some(from), Some(to))
            }
            Move::Build { field, .. } => (5, Some(field), None),
            Move::Change { .. } => (6, None, None),
        };
        let spent = position.cards_spent(mv);
        let has_joker = matches!(mv, Move::Change { .. })
            || position.jokers[position.turn] && mv.joker().is_none();
        let (figure, others) = from.map_or((Group::default(), self.targets.at_hand), |from| {
            self.figure(from)
        });
        let payment = self.payment(spent, has_joker);
        let is_scoring = (2..6).contains(&kind);
        let taken = to
            .filter(|_| is_scoring)
            .map_or(0, |to| self.targets.on(to));
        let leaving = self.leaving(payment, others & !taken);

        let mut features = Features::new(TO.start..ACTION.end);
        match to {
            Some(to) => self.add_field(
                to,
                others | taken,
                &self.payments[payment].means,
                &mut features,
            ),
            None => features.skip(FIELD),
        }
        features.one_of(kind, 7);
        let points = u8::from(is_scoring) * position.cost(mv).total();
        features.number(f32::from(points) / 3.0);
        features.flag(taken & self.targets.contested != 0);
        self.sink.option([leaving, figure], &features);
    }

    /// The group of a payment that leaves `targets` in line with the other figures.
    fn leaving(&mut self, place: usize, targets: Targets) -> Group {
        let payment = &self.payments[place];
        match payment.leaving {
            _ if targets == 0 => payment.group,
            Some((last, group)) if last == targets => group,
            _ => {
                let mut features = Features::new(LEAVING);
                self.targets
                    .add_chances(targets, &payment.means, &mut features);
                let group = self.sink.group(payment.group, &features);
                self.payments[place].leaving = Some((targets, group));
                group
            }
        }
    }

    /// What a figure on `field` risks, and adds to the targets `anyway`.
    #[inline]
    fn add_field(&self, field: Field, anyway: Targets, means: &Means, features: &mut Features) {
        let gained = self.targets.in_line(field) & !anyway;
        let colour = self.position.options.board.colour(field);
        let mut risk = 0.0;
        for (knocks, chances) in self.context.reach.knocks.0.iter().zip(&self.knock_chances) {
            if knocks.contains(field) {
                risk += chances[colour as usize];
            }
        }
        features.number(2.0 * risk);
        features.flag(self.targets.rivals_paths.contains(field));
        features.flag(gained & self.targets.contested != 0);
        features.number(gained.count_ones() as f32 / 2.0);
        self.targets.add_chances(gained, means, features);
    }

    fn figure(&mut self, from: Field) -> (Group, Targets) {
        if let Some((_, group, others)) = self.figure.filter(|&(last, ..)| last == from) {
            return (group, others);
        }
        let position = self.position;
        let figures = position.figures[position.turn].iter();
        let others = (figures.filter(|&field| field != from))
            .fold(0, |targets, field| targets | self.targets.in_line(field));
        let means = Means {
            odds: self.context.pool.fill(position.hands[position.turn]),
            has_joker: position.jokers[position.turn],
        };
        let mut features = Features::new(FROM);
        self.add_field(from, others, &means, &mut features);
        let group = self.sink.group(Group::default(), &features);
        self.figure = Some((from, group, others));
        (group, others)
    }

    /// The place of this payment in [`MoveEncoder::payments`].
    fn payment(&mut self, spent: Colours, has_joker: bool) -> usize {
        let is_same = |other: &Payment| other.spent == spent && other.means.has_joker == has_joker;
        if let Some(place) = self.payments.iter().position(is_same) {
            return place;
        }
        let position = self.position;
        let kept = position.hands[position.turn] - spent;
        let odds = self.context.pool.fill(kept);
        let stock = position.stocks[position.turn];
        let height = position.build_height();
        let mut features = Features::new(PAYMENT);
        features.one_of(spent.total().into(), 6);
        features.one_of(most_of_a_colour(kept).into(), 5);
        features.flag(has_joker);
        for lacking in 0..2 {
            let builds = Matches::with(stock).at_least(height - u8::from(has_joker) - lacking);
            features.number(odds.chance(builds.only_if(stock.total() >= height)));
        }
        let means = Means { odds, has_joker };
        self.targets
            .add_chances(self.targets.near, &means, &mut features);
        let group = self.sink.group(self.table, &features);
        self.payments.push(Payment {
            spent,
            means,
            group,
            leaving: None,
        });
        self.payments.len() - 1
    }
}
