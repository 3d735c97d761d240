//! A campaign's stops, as its file has them, and the stars that were earned at each.

use serde::Deserialize;

use super::opponents::named;
use crate::Error;
use crate::campaign::{Feat, Scenario};
use crate::i18n::Translated;
use crate::referee::{Aids, Occasion, Referee, Snapshot, TableConfig};

/// Three at each of twelve stops. The start screen tells it without the file.
pub const STARS_IN_ALL: usize = 36;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Stop {
    /// Progress is stored under it, so it never changes.
    pub id: String,
    pub name: Translated,
    pub story: Translated,
    /// What differs from an ordinary game.
    pub twist: Translated,
    /// Its place on the map, in percent from the left and from the top.
    pub at: [f32; 2],
    pub scenario: Scenario,
}

/// The stops' ids with the stars of each try that earned any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stars(pub Vec<(String, u8)>);

impl Stop {
    /// A try, by the person of this name.
    pub fn deal(&self, name: &str, seed: &str) -> Result<Referee, Error> {
        let orders = self.scenario.orders;
        let rivals = self.scenario.rivals.iter().copied().map(Some);
        let config = TableConfig {
            occasion: Some(Occasion::Stop {
                id: self.id.clone(),
                orders,
            }),
            aids: Aids {
                // A hint plays to win, and could break the goal.
                hints: !orders.goal.is_some_and(Feat::is_limit),
                ..Aids::default()
            },
            ..TableConfig::new([None].into_iter().chain(rivals).collect())
        };
        let game = named(self.scenario.deal(seed)?, name, &config.computers);
        Ok(Referee::new(game, config).expect("a stop has a rival for each other seat"))
    }
}

impl Stars {
    /// The best try's.
    pub fn at(&self, id: &str) -> u8 {
        let tries = self.0.iter().filter(|it| it.0 == id);
        tries.map(|it| it.1).max().unwrap_or(0)
    }

    pub fn total(&self) -> usize {
        let best = self.0.iter().filter(|(id, stars)| *stars == self.at(id));
        best.map(|it| usize::from(it.1)).sum()
    }

    /// The place of the furthest stop that may be played: the one after the furthest with a star.
    pub fn frontier(&self, stops: &[Stop]) -> usize {
        let won = stops.iter().rposition(|it| self.at(&it.id) > 0);
        won.map_or(0, |place| (place + 1).min(stops.len() - 1))
    }
}

/// The stop that a finished game was a try at, and its stars.
pub fn stars_earned(snapshot: &Snapshot) -> Option<(&str, u8)> {
    let Some(Occasion::Stop { id, orders }) = &snapshot.config.occasion else {
        return None;
    };
    snapshot.view.result.as_ref()?;
    let is_helped = snapshot.config.is_helped(&snapshot.log);
    Some((
        id,
        orders.stars(&snapshot.view, &snapshot.happenings(), is_helped),
    ))
}
