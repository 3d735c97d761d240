//! What the policy is told of each move: its card, its flags, and how they go together.

use std::ops::Range;

use super::fit::Fit;
use super::global_features::GlobalFeatures;
use super::lanes::{EVERY_LANE, LANE, count};
use super::side_potential::Reserved;
use super::value::FlagValues;
use crate::ai::nn::{Features, Group, OptionSink};
use crate::rules::Seat;
use crate::rules::battle_line::{
    Card, Cards, Deck, Flag, Flags, Formation, Front, Move, Position, Step, Strength, Tactic,
};

const TABLE: Range<usize> = 0..32;
const CARD: Range<usize> = TABLE.end..TABLE.end + 40;
const TO: Range<usize> = CARD.end..CARD.end + 48;
const FROM: Range<usize> = TO.end..TO.end + 48;
const PLACING: Range<usize> = FROM.end..FROM.end + 56;
const ACTION: Range<usize> = PLACING.end..PLACING.end + 12;
/// The part of [`PLACING`] that is for troops.
const PLACING_TROOP: usize = 40;
/// The policy's inputs.
pub const INPUTS: usize = ACTION.end;

/// Describes draws, which need no look at the flags.
pub fn encode_draws(position: &Position, moves: &[Move], sink: &mut dyn OptionSink) {
    let table = sink.group(
        Group::default(),
        &table_features(position, &GlobalFeatures::new(position, position.turn)),
    );
    for &mv in moves {
        let mut features = Features::new(ACTION);
        features.one_of(usize::from(mv == Move::Draw(Deck::Tactic)), 2);
        sink.option([table, Group::default()], &features);
    }
}

/// Describes any other moves.
pub fn encode_moves(
    position: &Position,
    flags: &FlagValues,
    moves: &[Move],
    sink: &mut dyn OptionSink,
) {
    let mut encoder = MoveEncoder {
        position,
        flags,
        table: sink.group(
            Group::default(),
            &table_features(position, &flags.facts.global),
        ),
        sink,
        stakes: flags.outlook.stakes,
        reserved: flags.facts.all_reserved(),
        fits: Default::default(),
        cards: [Group::default(); 70],
        flag_groups: Default::default(),
    };
    for flag in position.free_flags(position.turn).iter() {
        let state = position.flag(flag);
        encoder.fits[flag.index()] = Fit::new(&state.sides[position.turn], state.size());
    }
    for &mv in moves.iter() {
        encoder.add(mv);
    }
}

fn table_features(position: &Position, global: &GlobalFeatures) -> Features {
    let mut features = Features::new(TABLE);
    let tactic_right = usize::from(global.tactic_right);
    features.one_of(usize::from(global.deck.div_ceil(6)), 8);
    features.one_of(
        tactic_right * 4 + global.tactics.count_ones().min(3) as usize,
        12,
    );
    features.one_of(global.rival_tactics.into(), 3);
    features.number(f32::from(count(position.hands[position.turn].troops)) / 8.0);
    features.number(position.free_flags(position.turn).count() as f32 / 8.0);
    features.number(position.tactic_deck.len() as f32 / 8.0);
    features.number(position.won[position.turn].count() as f32 / 3.0);
    features.number(position.won[position.turn.next(position.players)].count() as f32 / 3.0);
    features.flag(position.has_played_leader(position.turn));
    features.flag(position.step == Step::Scout);
    features.flag(position.players == 3);
    features
}

struct MoveEncoder<'a> {
    position: &'a Position,
    flags: &'a FlagValues,
    sink: &'a mut dyn OptionSink,
    table: Group,
    stakes: [f32; 9],
    reserved: [Reserved; 2],
    fits: [Fit; 9],
    /// The groups made so far, for each card, and for each flag as a destination and as a source.
    cards: [Group; 70],
    flag_groups: [[Group; 9]; 2],
}

impl MoveEncoder<'_> {
    fn add(&mut self, mv: Move) {
        let (kind, card, to) = match mv {
            Move::Play(card, flag) => {
                let groups = [self.card(card), self.flag(flag, false)];
                let mut features = Features::new(PLACING);
                self.add_placing(card, flag, &mut features);
                return self.sink.option(groups, &features);
            }
            Move::Return(card) => {
                let group = self.card(card);
                return self.add_action(2, group);
            }
            Move::Scout => return self.add_action(3, self.table),
            Move::Pass | Move::Draw(_) | Move::Claim(_) | Move::Done => {
                return self.add_action(4, self.table);
            }
            Move::Redeploy(card, to) => (5, card, to),
            Move::Deserter(card) => (6, card, None),
            Move::Traitor(card, to) => (7, card, Some(to)),
        };
        self.add_taking(kind, card, to);
    }

    fn add_action(&mut self, kind: usize, group: Group) {
        let mut features = Features::new(ACTION);
        features.one_of(kind, 8);
        self.sink.option([group, Group::default()], &features);
    }

    /// A tactic that takes `card` from a flag.
    fn add_taking(&mut self, kind: usize, card: Card, to: Option<Flag>) {
        let Some((from, _)) = self.position.find(card) else {
            return self.add_action(kind, self.table);
        };
        let groups = [
            self.flag(from, true),
            to.map_or(Group::default(), |to| self.flag(to, false)),
        ];
        let mut features = Features::new(PLACING.start..ACTION.end);
        features.block(PLACING.len(), |features| {
            if let Some(to) = to {
                self.add_placing(card, to, features);
            }
        });
        features.one_of(kind, 8);
        features.one_of(usize::from(to.is_some()) + usize::from(to == Some(from)), 3);
        features.number(
            card.as_troop()
                .map_or(1.5, |(_, value)| f32::from(value) / 10.0),
        );
        self.sink.option(groups, &features);
    }

    #[inline]
    fn add_placing(&self, card: Card, flag: Flag, features: &mut Features) {
        if !card.is_troop() {
            features.skip(PLACING_TROOP);
            return self.add_placing_tactic(card, flag, features);
        }
        let facts = &self.flags.facts;
        let contest = &facts.contests[flag.index()];
        let reserved = &facts.reserved[flag.index()];
        let [near, far] = &contest.sides;
        let class = self.fits[flag.index()].class(card);
        features.one_of(
            usize::from(near.need.clamp(1, 3) - 1) * Fit::CLASSES + class,
            3 * Fit::CLASSES,
        );
        let marks = reserved_bits(reserved, card);
        features.one_of_if(marks, 8, marks != 0);
        let formation = if contest.fog {
            Formation::Sum
        } else {
            Fit::formation(class)
        };
        let value = card.0 % 10 + 1;
        let strength = Some(Strength {
            formation,
            sum: near.laid + value * near.need,
        });
        let rank = usize::from(strength > far.sure) + usize::from(strength >= far.top);
        features.one_of_if(3 * usize::from(near.need > 1) + rank, 6, near.laid > 0);
    }

    /// How the flag stands once a wild card, Fog or Mud lies there.
    fn add_placing_tactic(&self, card: Card, flag: Flag, features: &mut Features) {
        let position = self.position;
        let mut state = *self.position.flag(flag);
        let seat = position.turn;
        let rival = flag.rival(position.turn, position.players);
        match card.as_tactic() {
            Some(Tactic::Fog) => state.fog = true,
            Some(Tactic::Mud) => state.mud = true,
            _ => state.sides[seat].push(card),
        }
        let hidden = Cards {
            troops: self.flags.facts.global.hidden,
            tactics: 0,
        };
        let sure = state.best(seat, position.hands[seat]);
        let threat = state.best(rival, hidden);
        let rank =
            usize::from(state.best(seat, position.unseen) > threat) + usize::from(sure > threat);
        features.one_of(3 * usize::from(state.is_complete(seat)) + rank, 6);
        features.one_of(sure.map_or(0, |sure| sure.formation as usize), 5);
    }

    /// Whether `flag` would win the game for `seat`.
    fn is_decisive(&self, flag: Flag, seat: Seat) -> bool {
        let won = Flags(self.position.won[seat].0 | 1 << flag.index());
        Front::for_seat(seat, self.position.players)
            .victory(won)
            .is_some()
    }

    fn card(&mut self, card: Card) -> Group {
        if self.cards[usize::from(card.0)] == Group::default() {
            self.cards[usize::from(card.0)] =
                self.sink.group(self.table, &self.card_features(card));
        }
        self.cards[usize::from(card.0)]
    }

    #[inline(always)]
    fn card_features(&self, card: Card) -> Features {
        let mut features = Features::new(CARD);
        features.set_of(Cards::from(card).tactics, 10, 1.0);
        if card.is_troop() {
            let facts = &self.flags.facts;
            let bit = 1 << card.0;
            let value = card.0 % 10;
            let held = self.position.hands[facts.seat].troops & !bit;
            let hidden = facts.global.hidden;
            let lane = LANE << (card.0 - value);
            features.one_of(value.into(), 10);
            features.set_of(reserved_bits(&self.reserved[0], card) as u16, 3, 1.0);
            features.set_of(reserved_bits(&self.reserved[1], card) as u16, 3, 1.0);
            for kin in [
                (bit << 1 | bit >> 1) & lane,
                (bit << 2 | bit >> 2) & lane,
                EVERY_LANE << value,
                lane,
            ] {
                features.number(f32::from(count(kin & held)) / 2.0);
                features.number(f32::from(count(kin & hidden)) / 4.0);
            }
            self.add_proofs(card, &mut features);
        }
        features
    }

    /// To lay a card that a rival's side could use can prove that flag.
    fn add_proofs(&self, card: Card, features: &mut Features) {
        let position = self.position;
        let seat = self.position.turn;
        let mut awaited = 0;
        let mut proves = 0.0;
        let mut wins = false;
        for flag in Flags(position.open_flags(seat).0 & position.complete[seat].0).iter() {
            let state = position.flag(flag);
            let rival = flag.rival(seat, position.players);
            let [near, far] = &self.flags.facts.contests[flag.index()].sides;
            if (1..3).contains(&far.need) {
                awaited |= 1
                    << Fit::formation(Fit::new(&state.sides[rival], state.size()).class(card))
                        as u16;
            }
            let unseen = position.unseen - card.into();
            if near.sure >= far.top
                && state.proves(seat, rival, unseen, position.options.possible_tie)
            {
                proves += 1.0;
                wins |= self.is_decisive(flag, seat);
            }
        }
        features.set_of(awaited >> 1, 4, 1.0);
        features.number(proves);
        features.flag(wins);
    }

    fn flag(&mut self, flag: Flag, is_source: bool) -> Group {
        let role = usize::from(is_source);
        if self.flag_groups[role][flag.index()] == Group::default() {
            let (inputs, parent) = if is_source {
                (FROM, self.table)
            } else {
                (TO, Group::default())
            };
            self.flag_groups[role][flag.index()] =
                self.sink.group(parent, &self.flag_features(flag, inputs));
        }
        self.flag_groups[role][flag.index()]
    }

    #[inline(always)]
    fn flag_features(&self, flag: Flag, inputs: Range<usize>) -> Features {
        let at = flag.index();
        let mut features = Features::new(inputs);
        let contest = &self.flags.facts.contests[at];
        let taken = self.flags.taken[at];
        let stake = self.stakes[at];
        let [near, far] = &contest.sides;
        let kind =
            |strength: Option<Strength>| strength.map_or(0, |strength| strength.formation as usize);
        features.one_of(usize::from(near.need.min(3) * 4 + far.need.min(3)), 16);
        features.one_of(kind(near.sure), 5);
        features.one_of(kind(near.top), 5);
        features.one_of(kind(far.top), 5);
        features.number(2.0 * taken - 1.0);
        features.number(4.0 * stake * taken);
        features.number(4.0 * stake * (1.0 - taken));
        features.number(f32::from(near.laid) / 16.0);
        features.number(f32::from(far.laid) / 16.0);
        features.flag(contest.fog);
        features.flag(contest.mud);
        features.flag(contest.provable);
        let threat = self.flags.claim_at_once(flag, 1);
        features.number(threat);
        let rival = flag.rival(self.position.turn, self.position.players);
        features.flag(self.is_decisive(flag, self.position.turn));
        features.number(if self.is_decisive(flag, rival) {
            0.5 + threat
        } else {
            0.0
        });
        let lead = f32::from(near.laid + 7 * near.need) - f32::from(far.laid + 7 * far.need);
        features.number((lead / 4.0).clamp(-1.0, 1.0));
        features.flag(near.sure > far.sure && far.need == 0);
        features
    }
}

#[inline]
fn reserved_bits(reserved: &Reserved, Card(troop): Card) -> usize {
    let has = |troops: u64| (troops >> troop & 1) as usize;
    has(reserved.firm) | has(reserved.hopeful) << 1 | has(reserved.fallback) << 2
}
