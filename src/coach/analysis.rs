//! The analysis board: a position from which any moves may be tried.

use crate::battle_line::Step;
use crate::game::conceal;
use crate::i18n::DefaultName;
use crate::referee::{Aids, Referee, TableConfig, TableLog, UndoRule};
use crate::rules::Seed;
use crate::{Error, Game, Level, Position, Seat, TableView};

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
        let config = TableConfig {
            aids: Aids {
                hints: false,
                ..Aids::default()
            },
            undo: UndoRule::Free,
            ..TableConfig::among_people(game.players())
        };
        Ok(Referee::new(game, config).expect("there is a person for each seat"))
    }

    /// The position that `game` has reached from the start. A hand that was unknown stays so.
    pub fn position(&self, game: &Game) -> Position {
        if game.move_count() == 0 {
            return self.start.clone();
        }
        conceal(game, &self.known_hands(game))
    }

    /// The seats whose hands were given with fewer cards than play would have left them, and with how many.
    pub fn short_hands(start: &Position) -> Vec<(Seat, usize, u8)> {
        let Position::BattleLine(data) = start else {
            // The rules refuse such a hand of Blox.
            return Vec::new();
        };
        let Ok(game) = Game::from_position(start, Some(SEED)) else {
            return Vec::new();
        };
        let Ok(TableView::BattleLine(view)) = game.view(None).map(|view| view.table) else {
            return Vec::new();
        };
        let size = data.options.hand_size;
        let is_short = |&(seat, held, _): &(Seat, usize, u8)| {
            let is_mid_turn = seat == data.turn && data.step != Step::Play;
            held > 0 && held < size.into() && !is_mid_turn && view.decks.troop > 0
        };
        let hands = Seat::all(data.players).zip(&data.hands);
        hands
            .map(|(seat, hand)| (seat, hand.len(), size))
            .filter(is_short)
            .collect()
    }

    fn known_hands(&self, game: &Game) -> Vec<Seat> {
        let is_known = |&seat: &Seat| match &self.start {
            Position::Blox(data) => matches!(data.hands.get(seat.index()), Some(Some(_))),
            Position::BattleLine(data) => !matches!(data.backs.get(seat.index()), Some(Some(_))),
        };
        Seat::all(game.players()).filter(is_known).collect()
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
        // The person keeps the hand that the board has shown them, even if that was dealt.
        let known = [self.known_hands(game), vec![person]].concat();
        let game =
            Game::from_named_position(&conceal(game, &known), Some(names), Seed::from_text(seed))?;
        let config = TableConfig::new(
            seats
                .map(|seat| (seat != person).then_some(level))
                .collect(),
        );
        Ok(Referee::with_log(game, config, TableLog::uncounted())
            .expect("there is a player for each seat"))
    }
}
