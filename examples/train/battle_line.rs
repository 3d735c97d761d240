//! How the evaluator of Battle Line learns.

use blox_battle_line::internals::ai::Evaluator;
use blox_battle_line::internals::ai::battle_line::{
    BELIEF, BattleLineEvaluator, FLAG_NET, FlagOutput, FlagValues, Line, Pooled, PositionFeatures,
    TABLE_NET, encode_hidden, hidden_troops, owners, sides_of,
};
use blox_battle_line::internals::ai::maths::log_odds;
use blox_battle_line::internals::ai::nn::{Row, Weights};
use blox_battle_line::internals::rules::battle_line::{
    ClaimTime, Move, Options, Position, Terrain,
};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::gradient::Gradient;
use crate::loss::{Loss, logistic};
use crate::self_play::Trainable;

/// How much a flag's owner at the end counts beside the game's result, for the chance that people are shown.
const SHOWN_WEIGHT: f32 = 0.03;
/// The same, for the chance that is combined into the game's.
const TAKEN_WEIGHT: f32 = 0.005;

/// The derivatives of the loss by all that the flag network hands on.
struct FlagGradients {
    pooled: Pooled,
    combined: f32,
    threats: [f32; 2],
}

impl Trainable for BattleLineEvaluator {
    const BELIEF_EVERY: u32 = 32;
    const REPLAYS: u32 = 4;

    fn deal(players: Option<u8>, rng: &mut Rng) -> Position {
        let mut options = match rng.below(8) {
            0 => Options::seven_card(),
            _ => Options::default(),
        };
        let players = players.unwrap_or(if rng.below(8) == 0 { 3 } else { 2 });
        let tenths_with_tactics = if players == 2 { 8 } else { 3 };
        options.tactics = Some(rng.below(10) < tenths_with_tactics);
        if rng.below(12) == 0 {
            options.claim = ClaimTime::TurnStart;
        }
        if rng.below(12) == 0 {
            options.terrain = Terrain::Locks;
        }
        Position::deal(players, &options, Seed(rng.next_u32().into()))
            .expect("these options are valid")
    }

    fn epsilon(position: &Position) -> u32 {
        if Self::begins_turn(position) { 3 } else { 6 }
    }

    fn learn_value(&self, game: &[Position], mv: Move, target: f32, gradient: &mut Gradient) {
        let seat = game[0].turn().expect("a move has a mover");
        let (position, drawing) = match mv {
            Move::Draw(deck) => (&game[0], Some(deck)),
            _ => (&game[1], None),
        };
        let weights = self.weights();
        let flags = FlagValues::new(
            weights,
            position,
            PositionFeatures::new(position, seat),
            None,
        );
        let combined = flags.combined();
        let features = flags.table_features(position, log_odds(combined), drawing);
        let activations = TABLE_NET.run(weights, &features);
        let value = log_odds(combined) + TABLE_NET.output(weights, &activations.second, 0);

        let d_value = gradient.count(1.0, logistic(value, target));
        let d_first = gradient.add_network(
            &TABLE_NET,
            &features,
            &activations,
            &[d_value],
            Row::default(),
        );
        let d_input = |input: usize| gradient.d_input(&TABLE_NET, &d_first, input);
        let d_row = |row: usize| Row::from_fn(|lane| d_input(row * Row::LANES + lane));
        let [d_half_odds, d_threats @ ..] = [0, 1, 2].map(|input| d_input(3 * Row::LANES + input));
        let d_flags = FlagGradients {
            pooled: Pooled {
                sum: d_row(0),
                at_stake: d_row(1),
                most_at_stake: d_row(2),
            },
            combined: (d_value + d_half_odds / 2.0) / (combined * (1.0 - combined)),
            threats: d_threats,
        };
        learn_flags(
            weights,
            position,
            &game[game.len() - 1],
            &flags,
            &d_flags,
            gradient,
        );
    }

    fn learn_belief(&self, position: &Position, gradient: &mut Gradient) {
        let seat = position.turn().expect("a choice has a mover");
        let rival = Seat((seat.0 + 1) % position.players());
        let not_held = hidden_troops(position, rival);
        let loss_of_scores = |scores: &[f32]| {
            let cards = hidden_troops(position, seat).iter().zip(scores);
            let losses: Vec<_> = cards
                .map(|(card, &score)| logistic(score, f32::from(!not_held.contains(card))))
                .collect();
            Loss {
                value: losses.iter().map(|loss| loss.value).sum(),
                gradient: losses.iter().map(|loss| loss.gradient).collect(),
            }
        };
        gradient.add_policy_net(
            BELIEF,
            |sink| encode_hidden(position, seat, rival, sink),
            loss_of_scores,
        );
    }
}

fn learn_flags(
    weights: &Weights,
    position: &Position,
    end: &Position,
    flags: &FlagValues,
    d_flags: &FlagGradients,
    gradient: &mut Gradient,
) {
    let line = Line::for_seat(flags.facts.seat, position.players());
    let d_soon = d_soon(line, &flags.soon, d_flags.threats);
    let stakes = flags.outlook.stakes;
    let d_at_stake = d_at_stake(flags, &d_flags.pooled);
    let d_stakes: [f32; 9] = std::array::from_fn(|at| flags.embeddings[at].dot(d_at_stake[at]));
    let owners = owners(end);
    for flag in flags.facts.open.iter() {
        let at = flag.index();
        let features = flags.facts.flag_features(flag);
        let activations = FLAG_NET.run(weights, &features);
        let output =
            |output: FlagOutput| FLAG_NET.output(weights, &activations.second, output as usize);

        // The stakes are linear in each flag's chance, so a step of 1 gives their slopes.
        let mut raised = flags.taken;
        raised[at] += 1.0;
        let raised = line.outlook(&raised).stakes;
        let by_stakes: f32 = (0..9)
            .map(|other| d_stakes[other] * (raised[other] - stakes[other]))
            .sum();
        let d_chance = d_flags.combined * stakes[at] + by_stakes;
        let mut d_taken = d_chance * flags.taken[at] * (1.0 - flags.taken[at]);
        let mut d_shown = 0.0;
        if let Some(owner) = owners[at] {
            let [near, _] = sides_of(flag, flags.facts.seat, position.players());
            let outcome = f32::from(owner == near);
            d_shown = gradient.count(SHOWN_WEIGHT, logistic(output(FlagOutput::Shown), outcome));
            d_taken += gradient.count(TAKEN_WEIGHT, logistic(output(FlagOutput::Taken), outcome));
        }
        let d_outputs = [d_taken, d_soon[at][0], d_soon[at][1], d_shown];
        gradient.add_network(
            &FLAG_NET,
            &features,
            &activations,
            &d_outputs,
            d_flags.pooled.sum * Pooled::SUM_SCALE + d_at_stake[at] * stakes[at],
        );
    }
}

/// The derivatives by each flag's embedding times its stake. That of a maximum goes to the first flag that has it.
fn d_at_stake(flags: &FlagValues, d_pooled: &Pooled) -> [Row; 9] {
    let most = flags.pooled().most_at_stake;
    let at_stake =
        |at: usize, lane: usize| flags.embeddings[at].lane(lane) * flags.outlook.stakes[at];
    let winners: [Option<usize>; Row::LANES] = std::array::from_fn(|lane| {
        (0..9).find(|&at| most.lane(lane) > 0.0 && at_stake(at, lane) == most.lane(lane))
    });
    std::array::from_fn(|at| {
        let has_most = Row::from_fn(|lane| f32::from(winners[lane] == Some(at)));
        d_pooled.at_stake + d_pooled.most_at_stake * has_most
    })
}

/// The derivatives by the log-odds that each side claims soon, from those by [`Line::threats`].
fn d_soon(line: &Line, soon: &[[f32; 2]; 9], d_threats: [f32; 2]) -> [[f32; 2]; 9] {
    let mut d_soon = [[0.0; 2]; 9];
    for (breakthroughs, d_threat) in line.breakthroughs.iter().zip(d_threats) {
        for sides in breakthroughs {
            let chance: f32 = sides.iter().map(|&(flag, side)| soon[flag][side]).product();
            for &(flag, side) in sides {
                d_soon[flag][side] += d_threat * chance * (1.0 - soon[flag][side]);
            }
        }
    }
    d_soon
}
