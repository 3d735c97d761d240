//! A match: several games among the same people, with one score. `match` itself is a keyword.

use serde::{Deserialize, Serialize};

use super::TableConfig;
use crate::{Seat, TableView, View};

/// Battle Line's printed scoring gives the winner this much, and a loser 1 for each flag.
const POINTS_FOR_A_WIN: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "games", rename_all = "kebab-case")]
pub enum MatchFormat {
    BestOf(u8),
    /// Battle Line's printed scoring, over so many games.
    Points(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub format: MatchFormat,
    /// For each earlier game, what each chair scored.
    pub played: Vec<Vec<u8>>,
}

/// How a match stands, with the game on the table counted once it is over.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchScore {
    pub format: MatchFormat,
    /// The number of the game on the table, from 1.
    pub game: usize,
    /// Each seat's wins or points.
    pub totals: Vec<u32>,
    /// The seats in the order of their chairs, which is the same in every game.
    pub order: Vec<Seat>,
    /// Empty until the match is decided.
    pub winners: Vec<Seat>,
}

impl MatchFormat {
    pub fn games(self) -> u8 {
        let (MatchFormat::BestOf(games) | MatchFormat::Points(games)) = self;
        games
    }
}

impl Series {
    pub fn new(format: MatchFormat) -> Series {
        Series {
            format,
            played: Vec::new(),
        }
    }

    pub(super) fn fits(&self, players: u8) -> bool {
        self.played.len() < self.format.games().into()
            && self
                .played
                .iter()
                .all(|game| game.len() == usize::from(players))
    }

    /// The series with the game of `view` added, if that has a winner. A stopped game is played again.
    pub(super) fn after(&self, view: &View, config: &TableConfig) -> Series {
        let mut series = self.clone();
        if let Some(result) = view.result.as_ref().filter(|it| !it.winners.is_empty()) {
            let mut by_chair = vec![0; config.computers.len()];
            for seat in Seat::all(config.players()) {
                let has_won = result.winners.contains(&seat);
                by_chair[config.chair(seat)] = match (self.format, &view.table) {
                    (MatchFormat::Points(_), _) if has_won => POINTS_FOR_A_WIN,
                    (MatchFormat::Points(_), TableView::BattleLine(view)) => {
                        view.flags_won(seat) as u8
                    }
                    _ => has_won.into(),
                };
            }
            series.played.push(by_chair);
        }
        series
    }

    pub(super) fn score(&self, view: &View, config: &TableConfig) -> MatchScore {
        let played = self.after(view, config).played;
        let seats = Seat::all(config.players());
        let total = |seat: Seat| -> u32 {
            let scores = played.iter().map(|game| game[config.chair(seat)]);
            scores.map(u32::from).sum()
        };
        let best = seats.clone().map(total).max().unwrap_or(0);
        let has_majority =
            matches!(self.format, MatchFormat::BestOf(games) if 2 * best > games.into());
        let is_decided = has_majority || played.len() >= self.format.games().into();
        let mut order: Vec<Seat> = seats.clone().collect();
        order.sort_by_key(|&seat| config.chair(seat));
        MatchScore {
            order,
            format: self.format,
            game: self.played.len() + 1,
            totals: seats.clone().map(total).collect(),
            winners: seats
                .filter(|&seat| is_decided && total(seat) == best)
                .collect(),
        }
    }
}
