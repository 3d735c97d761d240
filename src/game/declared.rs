//! Battle Line's claims: their proofs, and the computer's play where they are declared.
//!
//! A computer declares every claim at once, which is what the engine does when claims are automatic. So the search
//! is only ever asked about a game with automatic claims, and need not know the option.

use super::{Advice, AnyHistory, Error, Game, Kind, Move, Search, each};
use crate::ai::{Level, Share};
use crate::rules::battle_line::{self, Flag, Position, Proof};
use crate::rules::{Invalid, Rules, Seat, Seed, Stream};

impl Game {
    /// The proof of a Battle Line flag, as the table stood when it was claimed. There is none for an open flag,
    /// whether or not it could be proved, nor for one that was awarded without a proof.
    ///
    /// # Errors
    ///
    /// [`Error::BadArgument`] in a game of Blox.
    ///
    /// # Examples
    ///
    /// ```
    /// use blox_battle_line::Game;
    /// use blox_battle_line::battle_line::{Flag, Move};
    ///
    /// let position = serde_json::from_str(
    ///     r#"{ "game": "battle-line", "players": 2, "discard": ["b7", "b10"],
    ///          "flags": [{ "sides": [["r5", "o5", "y5"], ["b8", "b9"]] }] }"#,
    /// )?;
    /// let mut game = Game::from_position(&position, Some("42"))?;
    /// game.play(Move::Pass)?;
    /// let proof = game.proof(Flag::new(1).unwrap())?.unwrap();
    /// assert_eq!(proof.ruled_out_by, ["b7".parse()?, "b10".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proof(&self, flag: Flag) -> Result<Option<Proof>, Error> {
        let AnyHistory::BattleLine(history) = &self.history else {
            return Err(Error::BadArgument(Invalid::OtherGame));
        };
        let claimed = history
            .positions()
            .find(|position| position.owner(flag).is_some());
        Ok(claimed.and_then(|position| position.view(None).proof(flag)))
    }

    /// The game as it stands, if its claims are declared.
    pub(super) fn declaring(&self) -> Option<Declaring<'_>> {
        match &self.history {
            AnyHistory::BattleLine(history) if history.now.options().declare => Some(Declaring {
                game: self,
                position: history.now,
            }),
            _ => None,
        }
    }
}

/// A game with declared claims, which answers a computer's questions by way of one with automatic claims.
pub(super) struct Declaring<'a> {
    game: &'a Game,
    position: Position,
}

impl Declaring<'_> {
    pub fn suggest(
        &self,
        level: Level,
        search: &Search,
        share: Option<&mut Share>,
    ) -> Result<Move, Error> {
        self.game.check_running()?;
        match self.position.declaration() {
            Some(mv) => Ok(mv.into()),
            None => self
                .automatic(self.position)
                .suggest_sharing(level, search, share),
        }
    }

    /// The best moves, with `given` among them. A declaration comes first, since no other move can be better.
    pub fn advise(&self, given: Option<Move>, search: &Search) -> Result<Vec<Advice>, Error> {
        let seat = self.game.check_running()?;
        let Some(declaration) = self.position.declaration() else {
            return self.automatic(self.position).advise(given, search);
        };
        let best = self.advice(seat, declaration);
        let mut advice = vec![best];
        if let Some(mv) = given.and_then(Position::own_move)
            && mv != declaration
        {
            let mut other = self.advice(seat, mv);
            other.chance = other.chance.min(best.chance);
            advice.push(other);
        }
        Ok(advice)
    }

    /// The same game with automatic claims, unless there is something to declare.
    pub fn undeclared(&self) -> Option<Game> {
        (self.position.declaration().is_none()).then(|| self.automatic(self.position))
    }

    pub fn chances(&self) -> Vec<f64> {
        self.automatic(self.position).chances()
    }

    /// The chance of `seat` after `mv`, from its view alone.
    fn advice(&self, seat: Seat, mv: battle_line::Move) -> Advice {
        let mut rng = Seed(0).rng(Stream::Computer);
        let mut after = Position::determinize(&self.position.view(Some(seat)), &mut rng);
        after.play_unchecked(mv);
        let game = self.automatic(after);
        let chance = match game.result() {
            Some(_) => game.chances()[seat.index()],
            None => each!(&game.history, history => history.chance_of(seat)),
        };
        Advice {
            mv: mv.into(),
            chance,
        }
    }

    /// The game that goes on from `position` with automatic claims.
    fn automatic(&self, position: Position) -> Game {
        Game {
            names: self.game.names.clone(),
            history: position.with_automatic_claims().begin(),
            ..*self.game
        }
    }
}
