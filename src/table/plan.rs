//! The start screen's choices, which are remembered, and the tables that are dealt from them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Aids, Table, Terms};
use crate::game::data::GameName;
use crate::game::{Options, fresh_seed};
use crate::rules::{Rules, Stream};
use crate::{Error, Game, Level, Setup, battle_line, blox};

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    version: u32,
    pub game: GameName,
    players: u8,
    /// For each of four chairs, whether it is taken or not. An empty name is made up.
    pub names: Vec<String>,
    pub computers: Vec<Option<Level>>,
    /// The chair that begins, or `None` to draw lots.
    pub first: Option<u8>,
    pub blox: blox::Options,
    pub battle_line: battle_line::Options,
    pub aids: Aids,
    pub open_hands: bool,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            version: 1,
            game: GameName::BattleLine,
            players: 2,
            names: vec![String::new(); 4],
            computers: vec![
                None,
                Some(Level::Easy),
                Some(Level::Easy),
                Some(Level::Easy),
            ],
            first: Some(0),
            blox: blox::Options::default(),
            battle_line: battle_line::Options::default(),
            aids: Aids::USUAL,
            open_hands: false,
        }
    }
}

impl Plan {
    pub fn is_whole(&self) -> bool {
        self.names.len() == 4 && self.computers.len() == 4
    }

    pub fn player_counts(&self) -> RangeInclusive<u8> {
        match self.game {
            GameName::Blox => crate::rules::blox::Position::PLAYERS,
            GameName::BattleLine => crate::rules::battle_line::Position::PLAYERS,
        }
    }

    pub fn players(&self) -> u8 {
        self.players
            .max(*self.player_counts().start())
            .min(*self.player_counts().end())
    }

    pub fn set_players(&mut self, players: u8) {
        self.players = players;
    }

    /// The chair that begins, unless lots are drawn.
    pub fn first(&self) -> Option<u8> {
        self.first
            .map(|chair| if chair < self.players() { chair } else { 0 })
    }

    pub fn options(&self) -> Options {
        match self.game {
            GameName::Blox => self.blox.into(),
            GameName::BattleLine => self.battle_line.into(),
        }
    }

    /// `names` has one for each chair that is taken.
    pub fn deal(&self, names: Vec<String>) -> Result<Table, Error> {
        let players = self.players();
        let lot = fresh_seed()?.rng(Stream::Deal).below(players.into()) as u8;
        let terms = Terms::new(self.computers[..players.into()].to_vec(), self.aids);
        deal(
            self.options(),
            names,
            Terms {
                open_hands: self.open_hands,
                ..terms
            },
            self.first().unwrap_or(lot),
        )
    }
}

impl Table {
    /// A new deal for the same people, in which the next of them begins.
    pub fn rematch(&self) -> Result<Table, Error> {
        let players = self.game.players();
        let apart = self
            .terms
            .apart
            .map(|seat| crate::Seat((seat.0 + players - 1) % players));
        deal(
            self.game.options(),
            self.game.names().to_vec(),
            Terms {
                apart,
                ..self.terms.afresh()
            },
            1,
        )
    }
}

/// Seat 0 always begins, so everybody moves up by `first` seats.
fn deal(
    options: Options,
    mut names: Vec<String>,
    mut terms: Terms,
    first: u8,
) -> Result<Table, Error> {
    fn move_up<T>(list: &mut Vec<T>) {
        let front = list.remove(0);
        list.push(front);
    }
    let players = names.len() as u8;
    for _ in 0..first {
        move_up(&mut names);
        move_up(&mut terms.computers);
        move_up(&mut terms.orders);
    }
    terms.first_chair = (terms.first_chair + first) % players;
    terms
        .orders
        .iter_mut()
        .for_each(super::HandOrder::forget_cards);
    Ok(Table::new(
        Game::new(Setup::new(players, options).names(names))?,
        terms,
    ))
}
