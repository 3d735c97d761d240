//! A game in progress: its set-up, the moves so far, undo and its record. This is the move/query API.

mod any;
pub(crate) mod cards;
mod computer;
mod conceal;
pub(crate) mod data;
mod declared;
mod error;
mod history;
mod preview;
mod reader;
mod record;
mod setup;

use any::{AnyHistory, Kind, each};
pub use any::{Event, Happening, Move, Position, Refusal, TableView, View};
pub use computer::{Advice, Comparison, Search};
pub use conceal::conceal;
pub use error::Error;
use history::History;
pub use preview::Preview;
pub use setup::Setup;
pub(crate) use setup::{Options, fresh_seed};

use crate::rules::{
    Invalid, Notation, Outcome, Reason, Rules, Seat, Seed, battle_line, blox, require,
};

/// A game of Blox or Battle Line. A call that fails leaves it as it was.
///
/// [`Game::view`] and [`Game::events`] keep secrets. The moves, previews, position and record do not.
#[derive(Clone, Debug)]
pub struct Game {
    names: Vec<String>,
    seed: Seed,
    /// Whether the game began from a position and not from a deal.
    from_position: bool,
    history: AnyHistory,
    cut_short: Option<CutShort>,
}

/// An end that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CutShort {
    Resigned(Seat),
    Stopped,
}

impl Game {
    /// A fresh deal.
    ///
    /// # Errors
    ///
    /// [`Error::BadSetup`] if the players, names or options are not allowed, and [`Error::NoRandomness`] if there
    /// is no seed and the system cannot make one.
    ///
    /// # Examples
    ///
    /// ```
    /// use blox_battle_line::{Game, Seat, Setup};
    ///
    /// let game = Game::new(Setup::blox(2).names(["Ann", "Bo"]).seed("42"))?;
    /// assert_eq!(game.turn(), Some(Seat(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(setup: Setup) -> Result<Game, Error> {
        let seed = match setup.seed {
            Some(seed) => seed,
            None => fresh_seed()?,
        };
        let history = match &setup.options {
            Options::Blox(options) => {
                blox::Position::deal(setup.players, options, seed).map(Kind::begin)
            }
            Options::BattleLine(options) => {
                battle_line::Position::deal(setup.players, options, seed).map(Kind::begin)
            }
        };
        Game::begin(history.map_err(Error::BadSetup)?, setup.names, seed, false)
    }

    /// A game from a position, taken as it stands. `seed` shuffles what the position leaves out.
    ///
    /// # Errors
    ///
    /// [`Error::BadPosition`] with all the position's faults, and [`Error::NoRandomness`] if there is no seed and
    /// the system cannot make one.
    ///
    /// # Examples
    ///
    /// ```
    /// use blox_battle_line::battle_line::{Backs, PositionData, PositionFault};
    /// use blox_battle_line::{Error, Game, Invalid};
    ///
    /// let mut data = PositionData::default();
    /// data.players = 2;
    /// data.hands = vec![vec!["r7".parse()?, "fog".parse()?]];
    /// data.backs = vec![None, Some(Backs { troop: 7, tactic: 2 })];
    /// assert!(Game::from_position(&data.clone().into(), Some("42")).is_ok());
    ///
    /// data.discard = vec!["r7".parse()?];
    /// let refused = Game::from_position(&data.into(), Some("42"));
    /// let Err(Error::BadPosition(Invalid::BattleLinePosition(faults))) = refused else {
    ///     panic!("red 7 is there twice");
    /// };
    /// assert!(matches!(faults[..], [PositionFault::CardTwice { .. }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(position: &Position, seed: Option<&str>) -> Result<Game, Error> {
        let seed = match seed {
            Some(text) => Seed::from_text(text),
            None => fresh_seed()?,
        };
        Game::from_named_position(position, None, seed)
    }

    pub(crate) fn from_named_position(
        position: &Position,
        names: Option<Vec<String>>,
        seed: Seed,
    ) -> Result<Game, Error> {
        let history = match position {
            Position::Blox(data) => blox::Position::from_data(data, seed).map(Kind::begin),
            Position::BattleLine(data) => {
                battle_line::Position::from_data(data, seed).map(Kind::begin)
            }
        };
        Game::begin(history.map_err(Error::BadPosition)?, names, seed, true)
    }

    fn begin(
        history: AnyHistory,
        names: Option<Vec<String>>,
        seed: Seed,
        from_position: bool,
    ) -> Result<Game, Error> {
        let players = each!(&history, history => history.now.players());
        let names = names.unwrap_or_else(|| setup::default_names(players));
        setup::check_names(&names, players).map_err(Error::BadSetup)?;
        Ok(Game {
            names,
            seed,
            from_position,
            history,
            cut_short: None,
        })
    }

    /// The number of seats.
    pub fn players(&self) -> u8 {
        self.names.len() as u8
    }

    /// Each seat's name.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether a player may be called so.
    pub(crate) fn is_name(name: &str) -> bool {
        setup::check_names(&[name.to_owned()], 1).is_ok()
    }

    /// `name` has passed [`Game::is_name`].
    pub(crate) fn rename(&mut self, seat: Seat, name: &str) {
        name.clone_into(&mut self.names[seat.index()]);
    }

    pub(crate) fn options(&self) -> Options {
        each!(&self.history, history => history.start.options().into())
    }

    /// The seat to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<Seat> {
        each!(&self.history, history => history.now.turn()).filter(|_| self.cut_short.is_none())
    }

    /// Every legal move, once each, in an order that may change between releases.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.turn().is_none() {
            return Vec::new();
        }
        each!(&self.history, history => history.legal_moves())
    }

    /// Reads a move of this game from its notation. It need not be legal.
    ///
    /// # Errors
    ///
    /// [`Error::BadNotation`] if the text is not one move of this game.
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        match self.history {
            AnyHistory::Blox(_) => Notation::parse(text).map(Move::Blox),
            AnyHistory::BattleLine(_) => Notation::parse(text).map(Move::BattleLine),
        }
        .map_err(Error::BadNotation)
    }

    /// What a move would cost, score and claim, with nothing played or drawn.
    ///
    /// # Errors
    ///
    /// Those of [`Game::play`].
    pub fn preview(&self, mv: impl Into<Move>) -> Result<Preview, Error> {
        self.check_running()?;
        each!(&self.history, history => history.preview(mv.into()))
    }

    /// Plays a move, and returns what an onlooker saw.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalMove`] with the rule that it breaks, [`Error::GameOver`], or [`Error::BadArgument`] for a
    /// move of the other game.
    ///
    /// # Examples
    ///
    /// ```
    /// use blox_battle_line::{Game, Setup};
    ///
    /// let mut game = Game::new(Setup::battle_line(2).seed("42"))?;
    /// let draw = game.parse_move("draw troop")?;
    /// assert_eq!(game.play(draw).unwrap_err().code(), "illegal-move");
    /// game.play(game.legal_moves()[0])?;
    /// game.play(draw)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<Vec<Event>, Error> {
        self.check_running()?;
        each!(&mut self.history, history => history.play(mv.into(), None))
    }

    /// What `seat` may know; with `None`, an onlooker.
    ///
    /// # Errors
    ///
    /// [`Error::BadArgument`] if the game has no such seat.
    ///
    /// # Examples
    ///
    /// ```
    /// use blox_battle_line::{Game, Seat, Setup, TableView};
    ///
    /// let game = Game::new(Setup::battle_line(2).seed("42"))?;
    /// let TableView::BattleLine(table) = game.view(Some(Seat(1)))?.table else {
    ///     panic!("this is Battle Line");
    /// };
    /// assert_eq!(table.hand.map(|cards| cards.len()), Some(9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self, seat: Option<Seat>) -> Result<View, Error> {
        self.check_seat(seat)?;
        let mut table = each!(&self.history, history => TableView::from(history.now.view(seat)));
        if self.cut_short.is_some() {
            table.close();
        }
        Ok(View {
            names: self.names.clone(),
            result: self.result(),
            table,
        })
    }

    /// What `seat`, or an onlooker, saw from move number `from` on. Moves are numbered from 0.
    ///
    /// # Errors
    ///
    /// [`Error::BadArgument`] if the game has no such seat, or fewer than `from` moves.
    pub fn events(&self, seat: Option<Seat>, from: usize) -> Result<Vec<Event>, Error> {
        self.check_seat(seat)?;
        self.check_move_number(from)?;
        Ok(each!(&self.history, history => history.events(seat, from)))
    }

    /// The moves so far.
    pub fn moves(&self) -> Vec<Move> {
        each!(&self.history, history => history.moves.iter().map(|&mv| mv.into()).collect())
    }

    /// The seat that made each move.
    pub(crate) fn movers(&self) -> Vec<Seat> {
        each!(&self.history, history => history.positions().take(history.moves.len()).filter_map(|it| it.turn()).collect())
    }

    /// The number of moves so far.
    pub fn move_count(&self) -> usize {
        each!(&self.history, history => history.moves.len())
    }

    /// A copy of the game after `count` of its moves.
    ///
    /// # Errors
    ///
    /// [`Error::BadArgument`] if the game has fewer moves.
    pub fn at(&self, count: usize) -> Result<Game, Error> {
        self.check_move_number(count)?;
        let mut copy = self.clone();
        if count < self.move_count() {
            copy.cut_short = None;
            each!(&mut copy.history, history => history.rewind(count));
        }
        Ok(copy)
    }

    /// Everything, hidden cards included.
    pub fn position(&self) -> Position {
        each!(&self.history, history => history.now.to_data().into())
    }

    /// The result, once the game is over.
    pub fn result(&self) -> Option<Outcome> {
        match self.cut_short {
            None => each!(&self.history, history => history.now.outcome()),
            Some(CutShort::Stopped) => Some(Outcome {
                winners: Vec::new(),
                reason: Reason::Stopped,
            }),
            Some(CutShort::Resigned(loser)) => {
                let others = Seat::all(self.players()).filter(|&seat| seat != loser);
                let standing =
                    |seat: Seat| each!(&self.history, history => history.now.standing(seat));
                Some(Outcome::best_of(others, standing, Reason::Resignation))
            }
        }
    }

    /// Takes back the last move, or a resignation or stop. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        if self.cut_short.take().is_some() {
            return true;
        }
        let Some(count) = self.move_count().checked_sub(1) else {
            return false;
        };
        each!(&mut self.history, history => history.rewind(count));
        true
    }

    /// Ends the game with `seat` giving up. The best placed of the others win.
    ///
    /// # Errors
    ///
    /// [`Error::BadArgument`] if the game has no such seat, and [`Error::GameOver`].
    pub fn resign(&mut self, seat: Seat) -> Result<(), Error> {
        self.check_seat(Some(seat))?;
        self.check_running()?;
        self.cut_short = Some(CutShort::Resigned(seat));
        Ok(())
    }

    /// Ends the game by agreement, with no winner.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] if it has already ended.
    pub fn stop(&mut self) -> Result<(), Error> {
        self.check_running()?;
        self.cut_short = Some(CutShort::Stopped);
        Ok(())
    }

    /// The seat that resigned, if one did.
    pub fn resigned(&self) -> Option<Seat> {
        match self.cut_short {
            Some(CutShort::Resigned(seat)) => Some(seat),
            _ => None,
        }
    }

    /// Whether it has ended by a resignation or a stop.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.cut_short.is_some()
    }

    fn check_running(&self) -> Result<Seat, Error> {
        self.turn().ok_or(Error::GameOver)
    }

    fn check_seat(&self, seat: Option<Seat>) -> Result<(), Error> {
        match seat {
            Some(seat) => seat.check(self.players()).map_err(Error::BadArgument),
            None => Ok(()),
        }
    }

    fn check_move_number(&self, number: usize) -> Result<(), Error> {
        let moves = self.move_count();
        require(number <= moves, Invalid::NoSuchMove { number, moves }).map_err(Error::BadArgument)
    }
}
