//! Measures what a better player than level 8 could gain in Battle Line.
//!
//! Win rates would take days, so it sums gains by the turn, after Kakade and Langford's performance difference lemma.
//! Where the two players' moves differ, both moves are played on in the same fresh deals.

mod players;

use blox_battle_line::internals::ai::Evaluator;
use blox_battle_line::internals::ai::battle_line::BattleLineEvaluator;
use blox_battle_line::internals::rules::battle_line::Position;
use blox_battle_line::internals::rules::{Rules, Seat, Seed, Stream};

use crate::common::{GameName, on_all_cores};
use crate::player::Player;
use crate::report::percentage;
use crate::{Arguments, Fallible};
pub use players::Ceiling;

/// Plays the games, and prints the ceiling's gain in one.
pub fn measure(ceiling: Ceiling, arguments: &Arguments) -> Fallible<()> {
    let table = &arguments.table;
    if table.game != GameName::BattleLine || table.players != 2 || arguments.others.len() != 1 {
        return Err("the ceilings are for Battle Line for two".into());
    }
    let games = on_all_cores(arguments.games.max(2), |game| {
        gains(ceiling, arguments, game)
    });
    let games = games.into_iter().collect::<Fallible<Vec<_>>>()?;
    let every = f64::from(arguments.every);
    let sums: Vec<(f64, f64)> = (games.iter())
        .map(|gains| (every * gains.iter().flatten().sum::<f64>(), 1.0))
        .collect();
    let turns = games.iter().flatten();
    println!(
        "{ceiling:?} gains {} on level 8 in a game; it differs at {} of {} turns, from {} games",
        percentage(&sums),
        turns.clone().flatten().count(),
        turns.count(),
        games.len(),
    );
    Ok(())
}

/// The gain at each turn of a game that is tried, or `None` where the ceiling plays level 8's move.
fn gains(ceiling: Ceiling, arguments: &Arguments, game: u32) -> Fallible<Vec<Option<f64>>> {
    let seed = Seed::from_text(&format!("{} {game}", arguments.seed));
    let mut position = Position::deal(2, &arguments.table.battle_line_options(), seed)?;
    let mut rng = seed.rng(Stream::Computer);
    let mut first = Player::<Position>::parse(&arguments.first)?;
    let mut other = Player::<Position>::parse(&arguments.others[0])?;
    let mut gains = Vec::new();
    let mut turns = rng.below(arguments.every);
    while let Some(mover) = position.turn() {
        let is_first = mover == Seat(game as u8 % 2);
        if is_first && BattleLineEvaluator::begins_turn(&position) && ceiling.applies(&position) {
            turns += 1;
            if turns.is_multiple_of(arguments.every) {
                gains.push(ceiling.gain(&position, &mut rng));
            }
        }
        let player = if is_first { &mut first } else { &mut other };
        position.play_unchecked(player.choose(&position, &mut rng)?);
    }
    Ok(gains)
}
