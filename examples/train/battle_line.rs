//! How the judge of Battle Line learns.

use blox_battle_line::internals::ai::Judge;
use blox_battle_line::internals::ai::battle_line::{
    Assessment, FLAG_NET, FlagOutput, General, HUNCH, Line, Survey, TABLE_NET, describe_hidden,
    hidden_troops, owners, sides_of,
};
use blox_battle_line::internals::ai::maths::{log_odds, sigmoid};
use blox_battle_line::internals::ai::net::Row;
use blox_battle_line::internals::rules::battle_line::{
    ClaimTime, Move, Options, Position, Terrain,
};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::gradient::Gradient;
use crate::self_play::Pupil;

/// How much a flag's owner at the end counts beside the game's result: for the chance that is shown, and for
/// the one that is combined.
const SHOWN_WEIGHT: f32 = 0.06;
const TAKEN_WEIGHT: f32 = 0.01;
/// The hunch learns from one position in so many.
const HUNCH_EVERY: u32 = 24;

impl Pupil for General {
    fn deal(rng: &mut Rng) -> Position {
        let mut options = if rng.below(6) == 0 {
            Options::seven_card()
        } else {
            Options::default()
        };
        let players = if rng.below(7) == 0 { 3 } else { 2 };
        options.tactics = Some(rng.below(10) < if players == 2 { 7 } else { 3 });
        if rng.below(10) == 0 {
            options.claim = ClaimTime::TurnStart;
        }
        if rng.below(10) == 0 {
            options.terrain = Terrain::Locks;
        }
        Position::deal(players, &options, Seed(rng.next_u32().into()))
            .expect("these options are valid")
    }

    fn curiosity(position: &Position) -> u32 {
        if General::begins_turn(position) { 3 } else { 6 }
    }

    fn learn(
        &self,
        game: &[Position],
        mv: Move,
        target: f32,
        gradient: &mut Gradient,
        rng: &mut Rng,
    ) {
        let seat = game[0].turn().unwrap_or_default();
        let (position, drawing) = if let Move::Draw(deck) = mv {
            (&game[0], Some(deck))
        } else {
            (&game[1], None)
        };
        let weights = self.weights();
        let assessment = Assessment::of(weights, position, Survey::of(position, seat), None);
        let combined = assessment.combined(position);
        let features = assessment.table_features(position, log_odds(combined), drawing);
        let activity = TABLE_NET.run(weights, &features);
        let slope =
            sigmoid(log_odds(combined) + TABLE_NET.output(weights, &activity.second, 0)) - target;
        let first =
            gradient.add_network(&TABLE_NET, (&features, &activity), &[slope], Row::default());

        let input = |input: usize| gradient.of_input(&TABLE_NET, &first, input);
        let slopes = Slopes {
            traits: Row::from_fn(input) * Assessment::POOLING,
            combined: (slope + input(Row::LANES) / 2.0) / (combined * (1.0 - combined)),
            threats: [input(Row::LANES + 1), input(Row::LANES + 2)],
        };
        learn_flags(
            weights,
            position,
            &owners(&game[game.len() - 1]),
            &assessment,
            &slopes,
            gradient,
        );
        if rng.below(HUNCH_EVERY) == 0 {
            learn_hunch(&game[0], seat, gradient);
        }
    }
}

/// The slopes of all that the flags hand on.
struct Slopes {
    traits: Row,
    combined: f32,
    threats: [f32; 2],
}

fn learn_flags(
    weights: &[Row],
    position: &Position,
    owners: &[Option<Seat>; 9],
    assessment: &Assessment,
    slopes: &Slopes,
    gradient: &mut Gradient,
) {
    let Assessment {
        survey,
        taken,
        soon,
        ..
    } = assessment;
    let mut of_soon = [[0.0; 2]; 9];
    for (breaches, slope) in Line::of(survey.seat, position.players())
        .breaches
        .iter()
        .zip(slopes.threats)
    {
        for breach in breaches {
            let product: f32 = breach
                .iter()
                .map(|&(flag, side)| soon[flag][side])
                .product();
            for &(flag, side) in breach {
                of_soon[flag][side] += slope * product * (1.0 - soon[flag][side]);
            }
        }
    }
    let stakes = assessment.stakes(position);
    for flag in survey.open.iter() {
        let (at, features) = (flag.index(), survey.flag_features(flag));
        let activity = FLAG_NET.run(weights, &features);
        let mut of_taken = slopes.combined * stakes[at] * taken[at] * (1.0 - taken[at]);
        let mut of_shown = 0.0;
        if let Some(owner) = owners[at] {
            let outcome = f32::from(owner == sides_of(flag, survey.seat, position.players())[0]);
            let shown =
                sigmoid(FLAG_NET.output(weights, &activity.second, FlagOutput::Shown as usize));
            of_shown = SHOWN_WEIGHT * (shown - outcome);
            of_taken += TAKEN_WEIGHT * (taken[at] - outcome);
        }
        let outputs = [of_taken, of_soon[at][0], of_soon[at][1], of_shown];
        gradient.add_network(&FLAG_NET, (&features, &activity), &outputs, slopes.traits);
    }
}

fn learn_hunch(position: &Position, seat: Seat, gradient: &mut Gradient) {
    let rival = Seat((seat.0 + 1) % position.players());
    let not_held = hidden_troops(position, rival);
    let slopes = |scores: &[f32]| {
        let cards = hidden_troops(position, seat).iter();
        cards
            .zip(scores)
            .map(|(card, &score)| sigmoid(score) - f32::from(!not_held.contains(card)))
            .collect()
    };
    gradient.add_chooser(
        HUNCH,
        |cues| describe_hidden(position, seat, rival, cues),
        slopes,
    );
}
