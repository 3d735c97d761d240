//! Which computers sit down together, and whom a winner meets next.

use crate::i18n::DefaultName;
use crate::referee::Snapshot;
use crate::{Game, Level, Seat};

/// A table's computers, so that no two are alike: the chosen one, those below it, and then those above.
pub fn lineup(chosen: Level) -> impl Iterator<Item = Level> {
    let numbers = (1..=chosen.number()).rev().chain(chosen.number() + 1..);
    numbers.map_while(Level::from_number)
}

/// The level above the strongest rival, after an ordinary game that the person has won.
pub fn next_opponent(snapshot: &Snapshot) -> Option<Level> {
    let config = &snapshot.config;
    let has_won = |winners: &[Seat]| config.soloist().is_some_and(|it| winners.contains(&it));
    let winners = match &snapshot.score {
        Some(score) => &score.winners,
        None => &snapshot.view.result.as_ref()?.winners,
    };
    let strongest = config.rivals().map(Level::number).max()?;
    let is_ordinary = config.occasion.is_none() && !snapshot.log.is_copy;
    Level::from_number(strongest + 1).filter(|_| is_ordinary && has_won(winners))
}

/// The game with a name for each seat, as a record holds them. The person's `own` may be empty.
pub(super) fn named(mut game: Game, own: &str, computers: &[Option<Level>]) -> Game {
    for (seat, computer) in Seat::all(game.players()).zip(computers) {
        let number = (computers.len() > 2).then_some(seat.0 + 1);
        let name = match (computer, own.trim()) {
            (Some(_), _) => DefaultName::Computer(number).stored(),
            (None, own) if !own.is_empty() && Game::is_name(own) => own.to_owned(),
            (None, _) => DefaultName::Player(1).stored(),
        };
        game.rename(seat, &name);
    }
    game
}
