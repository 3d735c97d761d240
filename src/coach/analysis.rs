//! The analysis board: a position from which any moves may be tried.

use super::conceal;
use crate::i18n::DefaultName;
use crate::referee::{Aids, Referee, TableConfig};
use crate::rules::Seed;
use crate::{Error, Game, Level, Position, Seat};

/// The rollouts of each search of a position. Each takes the place of the one before.
pub const ROUNDS: [u32; 4] = [100, 400, 1600, 6400];
/// Deals the unknown hands. It has nothing to do with the game that a position came from.
const SEED: &str = "analysis";

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Some of its hands may be unknown.
    pub start: Position,
    /// The id of a game in progress, if this holds a hand that others at the device must not see. It is then
    /// never stored, and leads nowhere but back.
    pub secret_of: Option<String>,
}

impl Analysis {
    /// The game from the start, with some moves played that are written one to a line.
    pub fn referee(&self, moves: &str) -> Result<Referee, Error> {
        let mut game = Game::from_position(&self.start, Some(SEED))?;
        for notation in moves.lines() {
            game.play(game.parse_move(notation)?)?;
        }
        let mut config = TableConfig::among_people(game.players());
        config.aids = Aids {
            hints: false,
            ..Aids::default()
        };
        Ok(Referee::new(game, config).expect("there is a person for each seat"))
    }

    /// The position that `game` has reached from the start. A hand that was unknown stays so, but for the mover's.
    pub fn position(&self, game: &Game) -> Position {
        if game.move_count() == 0 {
            return self.start.clone();
        }
        let is_known = |&seat: &Seat| match &self.start {
            _ if game.turn() == Some(seat) => true,
            Position::Blox(data) => matches!(data.hands.get(seat.index()), Some(Some(_))),
            Position::BattleLine(data) => !matches!(data.backs.get(seat.index()), Some(Some(_))),
        };
        let known: Vec<Seat> = Seat::all(game.players()).filter(is_known).collect();
        conceal(game, &known)
    }

    /// A game from the position reached, in which a person has the move and computers the other seats.
    pub fn play_on(&self, game: &Game, level: Level, seed: &str) -> Result<Referee, Error> {
        let person = game.turn().ok_or(Error::GameOver)?;
        let seats = Seat::all(game.players());
        let name = |seat: Seat| match seat == person {
            true => DefaultName::Player(seat.0 + 1).stored(),
            false => DefaultName::Computer(None).stored(),
        };
        let names = seats.clone().map(name).collect();
        let game =
            Game::from_named_position(&self.position(game), Some(names), Seed::from_text(seed))?;
        let config = TableConfig {
            helped: true,
            // A game from a chosen position says nothing of a player's strength.
            is_copy: true,
            ..TableConfig::new(
                seats
                    .map(|seat| (seat != person).then_some(level))
                    .collect(),
            )
        };
        Ok(Referee::new(game, config).expect("there is a player for each seat"))
    }
}
