//! How the judge of Blox learns.

use blox_battle_line::internals::ai::Judge;
use blox_battle_line::internals::ai::blox::{
    Builder, HUNCH, NET, POINTS_PER_OUTPUT, describe_hands,
};
use blox_battle_line::internals::ai::maths::sigmoid;
use blox_battle_line::internals::ai::net::Row;
use blox_battle_line::internals::rules::blox::{Demolish, Move, Options, Position};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::gradient::Gradient;
use crate::self_play::{Pupil, softmax};

/// How much the next turns' points count beside the game's result.
const FORESIGHT_WEIGHT: f32 = 0.004;
/// The hunch learns from one position in so many.
const HUNCH_EVERY: u32 = 64;
/// The hands dealt by chance, from which it must tell the real one.
const DECOYS: usize = 5;

impl Pupil for Builder {
    fn deal(rng: &mut Rng) -> Position {
        let mut options = Options::default();
        if rng.below(8) == 0 {
            options.demolish = Demolish::UpTo;
        }
        let players = rng.pick(&[2, 2, 2, 2, 2, 2, 3, 4]);
        Position::deal(players, &options, Seed(rng.next_u32().into()))
            .expect("these options are valid")
    }

    fn curiosity(_: &Position) -> u32 {
        3
    }

    fn learn(
        &self,
        game: &[Position],
        mv: Move,
        target: f32,
        gradient: &mut Gradient,
        rng: &mut Rng,
    ) {
        let (features, tally) = self.study(&game[0]).features(&game[0], mv, &game[1]);
        let activity = NET.run(self.weights(), &features);
        let slope = sigmoid(self.odds(tally, &activity.second)) - target;
        let mut slopes = vec![slope * tally.per_point * POINTS_PER_OUTPUT, slope];
        for points in points_to_come(game) {
            let foretold = NET.output(self.weights(), &activity.second, slopes.len());
            slopes.push(FORESIGHT_WEIGHT * (foretold - points / POINTS_PER_OUTPUT));
        }
        gradient.add_network(&NET, (&features, &activity), &slopes, Row::default());
        if rng.below(HUNCH_EVERY) == 0 {
            learn_hunch(&game[0], gradient, rng);
        }
    }
}

/// After the first move: the mover's points in one round, the next seat's, and the mover's gain on it in four.
fn points_to_come(game: &[Position]) -> [f32; 3] {
    let (players, seat) = (game[0].players(), game[0].turn().unwrap_or_default());
    let score = |position: &Position, seat: Seat| (position.standing(seat) >> 8) as f32;
    let points = |seat: Seat, rounds: usize| {
        score(
            &game[(1 + rounds * usize::from(players)).min(game.len() - 1)],
            seat,
        ) - score(&game[1], seat)
    };
    let next = Seat((seat.0 + 1) % players);
    [
        points(seat, 1),
        points(next, 1),
        points(seat, 4) - points(next, 4),
    ]
}

fn learn_hunch(position: &Position, gradient: &mut Gradient, rng: &mut Rng) {
    let (players, seat) = (position.players(), position.turn().unwrap_or_default());
    let rival = Seat((seat.0 + 1 + rng.below(u32::from(players) - 1) as u8) % players);
    let hand = |position: &Position| position.view(Some(rival)).hand.unwrap_or_default();
    let (view, mut hands) = (position.view(Some(seat)), vec![hand(position)]);
    hands.extend((0..DECOYS).map(|_| hand(&Position::determinize(&view, rng))));
    let slopes = |scores: &[f32]| {
        let mut slopes = softmax(scores);
        slopes[0] -= 1.0;
        slopes
    };
    gradient.add_chooser(
        HUNCH,
        |cues| describe_hands(position, rival, &hands, cues),
        slopes,
    );
}
