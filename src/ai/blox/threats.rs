//! What each seat can go for at its next turn and the turn after, as the sets of hands with which it can.

use arrayvec::ArrayVec;

use super::hand_set::{HandSet, Matches};
use super::lines::{Reach, perspective};
use super::surroundings::Surroundings;
use super::target::{KINDS, Kind, MAX_TARGETS, Target, hands_for, targets};
use crate::rules::blox::{Colour, Colours, Fields, HAND_SIZE, Position};
use crate::rules::{BySeat, Seat};

/// A seat's prospects against one kind of target. Its joker counts as a card, unless the name says otherwise.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// The targets that its figures are in line with.
    pub in_line: u8,
    /// The hands that pay for one of those.
    pub paid: HandSet,
    pub paid_without_joker: HandSet,
    /// The hands that lack at most one card for one.
    pub almost: HandSet,
    /// [`Threats::paid`] and [`Threats::almost`], for the figure that the seat moved last.
    pub by_last_figure: [HandSet; 2],
    /// The hands that pay for one that no rival is in line with.
    pub unrivalled: HandSet,
    /// The hands that pay for one with a figure that no rival could knock off first.
    pub safe: HandSet,
    /// The hands that pay for one whose path no rival can block.
    pub unblockable: HandSet,
    /// The hands that pay for one on whose field the figure is not in danger.
    pub lasting: HandSet,
    /// The targets that one step would bring it in line with.
    pub near: u8,
    /// The hands that pay for such a step and its target, and those that lack at most one card.
    pub near_paid: HandSet,
    pub near_almost: HandSet,
    /// The latter, for a step to a field that is not in danger.
    pub near_safe: HandSet,
    /// The hands that pay for one anywhere on the board.
    pub anywhere: HandSet,
}

/// All that one seat can go for.
#[derive(Clone, Copy, Default)]
pub struct Prospects {
    /// By [`Kind`].
    pub threats: [Threats; KINDS],
    /// The hands that pay for a target in line, and those that pay for two.
    pub once: HandSet,
    pub twice: HandSet,
    /// The hands that can make a knock-off worth four points, and five.
    pub big_knocks: [HandSet; 2],
    /// The hands that pay for a target in line from whose field another is in line.
    pub leading_on: HandSet,
    /// The hands that lack at most one card for two targets in line together.
    pub back_to_back: HandSet,
    /// The hands that pay to knock off a figure which is itself in line with a target.
    pub against_active: HandSet,
    /// The hands that lack at most one card for a step and its target, if the step's field is in line with two.
    pub near_fork: HandSet,
    /// The same, if neither field is in danger and no rival is in line with the target.
    pub near_sound: HandSet,
    /// The fields that it can step to, which are out of danger and in line with a target.
    pub good_steps: u8,
    /// The cost of the last target in line.
    last_cost: Colours,
}

/// The prospects of every seat. The viewer's figures are a danger only on the fields `viewer_pays_for`.
pub fn prospects(
    position: &Position,
    reach: &Reach,
    viewer: Seat,
    viewer_pays_for: Fields,
) -> BySeat<Prospects, 4> {
    let mut knocks = reach.knocks;
    knocks[viewer] = knocks[viewer] & viewer_pays_for;
    let targets: ArrayVec<Target, MAX_TARGETS> = targets(position).collect();
    let surroundings = Surroundings::of_all(position, &targets, &reach.steps, &knocks);
    let mut all = BySeat::<Prospects, 4>::default();
    for seat in Seat::all(position.players) {
        let around = &surroundings[seat];
        for target in &targets {
            if !around.figures.contains(target.field) {
                all[seat].add(position, around, target);
            }
        }
        all[seat].good_steps = (around.steps & around.promising & !around.danger).count();
    }
    all
}

impl Prospects {
    #[inline]
    fn add(&mut self, position: &Position, around: &Surroundings, target: &Target) {
        let kind = match target.kind {
            Kind::Tower if around.is_stock_full => Kind::Later,
            kind => kind,
        };
        let threats = &mut self.threats[kind as usize];
        let paid = hands_for(target.cost, around.joker);
        threats.anywhere |= paid;
        if (target.approaches & around.figures).is_empty() {
            return self.add_near(position, around, target, kind);
        }
        threats.add_in_line(position, around, target, paid);
        if kind != Kind::Later {
            self.twice |= self.once & paid;
            self.once |= paid;
            if around.promising.contains(target.field) {
                self.leading_on |= paid;
            }
            if around.active_rivals.contains(target.field) {
                self.against_active |= paid;
            }
            if self.last_cost.total() > 0 {
                self.back_to_back |= hands_for(self.last_cost + target.cost, around.joker + 1);
            }
            self.last_cost = target.cost;
        }
        if matches!(kind, Kind::Neutral | Kind::Figure) {
            let colour = position.options.board.colour(target.field);
            let matches = Matches::with(Colours::repeat(colour, HAND_SIZE));
            for (hands, points) in self.big_knocks.iter_mut().zip(4..) {
                *hands |= matches.at_least(points - around.joker);
            }
        }
    }

    #[inline]
    fn add_near(
        &mut self,
        position: &Position,
        around: &Surroundings,
        target: &Target,
        kind: Kind,
    ) {
        let steps = target.approaches & around.steps;
        if steps.is_empty() {
            return;
        }
        let threats = &mut self.threats[kind as usize];
        threats.near += 1;
        let is_sound =
            !around.danger.contains(target.field) && (target.approaches & around.rivals).is_empty();
        let needed = target.cost.total() + 1 - around.joker;
        for (colour, &fields) in Colour::ALL.into_iter().zip(&position.coloured) {
            let steps = steps & fields;
            if steps.is_empty() {
                continue;
            }
            let matches = Matches::with(target.cost + colour.into());
            let almost = matches.at_least(needed - 1);
            let is_safe = !(steps & !around.danger).is_empty();
            threats.near_paid |= matches.at_least(needed);
            threats.near_almost |= almost;
            threats.near_safe |= almost.only_if(is_safe);
            if kind != Kind::Later {
                self.near_fork |= almost.only_if(!(steps & around.forks).is_empty());
                self.near_sound |= almost.only_if(is_safe && is_sound);
            }
        }
    }
}

impl Threats {
    #[inline]
    fn add_in_line(
        &mut self,
        position: &Position,
        around: &Surroundings,
        target: &Target,
        paid: HandSet,
    ) {
        let almost = hands_for(target.cost, around.joker + 1);
        let attackers = target.approaches & around.figures;
        let blocks = target.approaches & around.rivals_steps;
        self.in_line += 1;
        self.paid |= paid;
        self.paid_without_joker |= hands_for(target.cost, 0);
        self.almost |= almost;
        if !(attackers & around.last_figure).is_empty() {
            self.by_last_figure[0] |= paid;
            self.by_last_figure[1] |= almost;
        }
        self.unrivalled |= paid.only_if((target.approaches & around.rivals).is_empty());
        self.safe |= paid.only_if(!(attackers & !around.danger).is_empty());
        self.unblockable |= paid.only_if(
            attackers
                .iter()
                .any(|from| (perspective(from, position.occupied) & blocks).is_empty()),
        );
        self.lasting |= paid.only_if(!around.danger.contains(target.field));
    }
}
