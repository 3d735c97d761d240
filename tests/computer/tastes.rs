//! Each level's way of playing shows.

use blox_battle_line::Level;
use blox_battle_line::internals::ai::{self, Budget, Evaluated, Evaluator, Habit, Ranker};
use blox_battle_line::internals::rules::{Rng, Seed, Stream, battle_line, blox};

use ai::battle_line::habits::{CENTRE, COLOUR, FINISH, FOLLOW, NUMBER, OPEN, TACTICS};
use ai::blox::habits::{BUILD, DEMOLISH, ENTER, JOKER, KNOCK};

fn choose<R: Evaluated>(level: Level, position: &R, rng: &mut Rng) -> R::Move {
    let ladder = R::Evaluator::LADDER;
    let (style, tastes) = (ladder.style(level), ladder.tastes(level));
    let rollouts = if level == Level::Hard { 24 } else { 300 };
    let view = position.view(position.turn());
    let budget = Budget::untimed(Some(rollouts));
    ai::choose(R::evaluator(), &view, style, tastes, budget, rng)
}

/// The positions of a few quick games for two.
fn positions<R: Evaluated<Options: Default>>() -> Vec<R> {
    let mut positions = Vec::new();
    let mut ranker = Ranker::new(R::evaluator());
    for seed in 0..12 {
        let mut position = R::deal(2, &Default::default(), Seed(seed)).unwrap();
        while position.turn().is_some() {
            positions.push(position);
            position.play_unchecked(ranker.rank(&position, 2)[0].mv);
        }
    }
    positions
}

/// How often `level` shows `habit`, in 60 of the positions that give it the choice.
fn count<R: Evaluated>(positions: &[R], level: Level, habit: Habit<R>) -> usize {
    let has_choice = |position: &&R| {
        let mut moves = R::Moves::default();
        position.legal_moves(&mut moves);
        habit.is_chosen(position, moves[0]).is_some()
    };
    let choices: Vec<&R> = positions.iter().filter(has_choice).collect();
    assert!(choices.len() >= 60, "too few choices of {}", habit.name);
    let mut rng = Seed(0).rng(Stream::Computer);
    (0..60)
        .map(|at| choices[at * choices.len() / 60])
        .filter(|position| (habit.includes)(position, choose(level, *position, &mut rng)))
        .count()
}

/// In each case, the first level shows the habit at least a quarter more often than the second, in the same positions.
fn assert_habits<R: Evaluated<Options: Default>>(cases: &[(u8, Habit<R>, u8)]) {
    let positions = positions::<R>();
    for &(keen, habit, other) in cases {
        let [more, fewer] =
            [keen, other].map(|level| count(&positions, Level::from_number(level).unwrap(), habit));
        assert!(
            more >= fewer + (fewer / 4).max(5),
            "{}: level {keen} {more} times, level {other} {fewer} times",
            habit.name
        );
    }
}

#[test]
fn each_level_has_its_habit_in_battle_line() {
    assert_habits::<battle_line::Position>(&[
        (1, FOLLOW, 6),
        (2, OPEN, 6),
        (3, FINISH, 6),
        (4, COLOUR, 6),
        (5, CENTRE, 6),
        (6, TACTICS, 4),
        (7, NUMBER, 6),
        (8, TACTICS, 4),
    ]);
}

#[test]
fn each_level_has_its_habit_in_blox() {
    assert_habits::<blox::Position>(&[
        (1, ENTER, 6),
        (2, JOKER, 6),
        (3, BUILD, 6),
        (4, DEMOLISH, 6),
        (5, BUILD, 6),
        (7, BUILD, 6),
    ]);
}

#[test]
fn bullies_knock_off_more_than_their_peaceful_neighbours() {
    assert_habits::<blox::Position>(&[(2, KNOCK, 1), (4, KNOCK, 3), (6, KNOCK, 5), (8, KNOCK, 7)]);
}
