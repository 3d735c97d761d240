//! What finished games add up to: one person's record and rating against the computers, and the record
//! between people. Each game's share is stored apart from its save, and outlives it.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Library, migrate};
use crate::game::data::GameName;
use crate::i18n::DefaultName;
use crate::referee::{Occasion, Referee, Stake};
use crate::solo::{self, Daily, Report};
use crate::{Level, Seat};

pub(super) const RESULTS: &str = "result/";
pub(super) const MEETINGS: &str = "meeting/";

/// Elo's K: a rating moves quickly at first, and then settles.
const FIRST_K: f32 = 120.0;
const LAST_K: f32 = 32.0;
const SETTLING_GAMES: f32 = 12.0;

/// A game of one person against computers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SoloResult {
    version: u32,
    updated: f64,
    game: GameName,
    /// The strongest rival's.
    level: Level,
    won: bool,
    helped: bool,
    #[serde(default = "migrate::players_of_a_result")]
    players: u8,
    /// All the rivals' levels, if they differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mixed: Vec<Level>,
}

/// A game among people who gave their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Meeting {
    version: u32,
    updated: f64,
    game: GameName,
    winners: Vec<String>,
    losers: Vec<String>,
}

/// One person's record in one of the games.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Wins, losses and games with help, against each level that was played.
    pub levels: Vec<(Level, [usize; 3])>,
    /// For each level that has been beaten.
    pub medals: Vec<(Level, Medal)>,
    /// The rating after each unaided game.
    pub ratings: Vec<f32>,
    /// The level that gives the most even match.
    pub even_match: Level,
}

/// The better one is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For a win with help.
    Silver,
    Gold,
}

/// How often each of two people has beaten the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub game: GameName,
    pub names: [String; 2],
    pub wins: [usize; 2],
}

impl Standing {
    pub fn rating(&self) -> Option<f32> {
        self.ratings.last().copied()
    }
}

impl SoloResult {
    fn new(referee: &Referee, updated: f64) -> Option<SoloResult> {
        let (config, log) = (referee.config(), referee.log());
        config.stake(log).filter(|&it| it == Stake::Rating)?;
        let level = config.rivals().max_by_key(|level| level.number())?;
        let is_mixed = config.rivals().any(|it| it != level);
        Some(SoloResult {
            version: 1,
            updated,
            game: referee.game().options().game(),
            level,
            won: counted_winners(referee)?.contains(config.people().first()?),
            helped: config.is_helped(log),
            players: config.players(),
            mixed: config.rivals().filter(|_| is_mixed).collect(),
        })
    }

    fn rivals(&self) -> Vec<Level> {
        match self.mixed.is_empty() {
            true => vec![self.level; usize::from(self.players.max(2) - 1)],
            false => self.mixed.clone(),
        }
    }
}

impl Meeting {
    fn new(referee: &Referee, updated: f64) -> Option<Meeting> {
        let winning = counted_winners(referee)?;
        let names_of = |has_won: bool| -> Vec<String> {
            let seats = referee.config().people().into_iter();
            let seats = seats.filter(|seat| winning.contains(seat) == has_won);
            let names = seats.map(|seat| referee.game().names()[seat.index()].clone());
            names
                .filter(|name| DefaultName::parse(name).is_none())
                .collect()
        };
        let meeting = Meeting {
            version: 1,
            updated,
            game: referee.game().options().game(),
            winners: names_of(true),
            losers: names_of(false),
        };
        (!meeting.winners.is_empty() && !meeting.losers.is_empty()).then_some(meeting)
    }
}

/// `None` for a game that is running, stopped, or a copy of another.
fn counted_winners(referee: &Referee) -> Option<Vec<Seat>> {
    let winners = referee.game().result()?.winners;
    (!winners.is_empty() && !referee.log().is_copy).then_some(winners)
}

impl Library {
    /// Counts a game that has ended. Against computers the first ending stands, whatever is tried afterwards.
    /// Among people, an end that all agreed to take back is taken out again.
    pub(in crate::app) fn tally(&mut self, id: &str, referee: &Referee, now: f64) {
        let key = format!("{RESULTS}{id}");
        if self.store.get(&key).is_none() {
            self.put_or_remove(key, SoloResult::new(referee, now));
        }
        self.put_or_remove(format!("{MEETINGS}{id}"), Meeting::new(referee, now));
        if referee.config().occasion.is_some() {
            self.note_occasion(referee, now);
        }
    }

    fn note_occasion(&mut self, referee: &Referee, now: f64) {
        let (game, snapshot) = (referee.game().options().game(), referee.snapshot(None));
        if let Some((stop, stars)) = solo::stars_earned(&snapshot) {
            self.note_stars(game, stop, stars, now);
        } else if let Some(Occasion::Day(day)) = snapshot.config.occasion
            && let Some(report) = Report::of(&snapshot).filter(|_| !snapshot.log.is_copy)
        {
            self.note_report(Daily { game, day }, report);
        }
    }

    pub(in crate::app) fn tally_stored(&mut self, id: &str, now: f64) {
        if let Some(Ok(table)) = self.table(id) {
            self.tally(id, table.referee(), now);
        }
    }

    pub fn standing(&self, game: GameName) -> Standing {
        let mut results: Vec<SoloResult> = self.all(RESULTS);
        results.retain(|result| result.game == game);
        results.sort_by(|one, other| one.updated.total_cmp(&other.updated));
        let record_against = |level: Level| {
            let games = results.iter().filter(|result| result.level == level);
            let wins = games.clone().filter(|result| result.won).count();
            let helped = games.clone().filter(|result| result.helped).count();
            (level, [wins, games.count() - wins, helped])
        };
        let levels = Level::ALL.into_iter().map(record_against);
        let medal = |level: Level| {
            let wins = results
                .iter()
                .filter(|it| it.won && it.rivals().contains(&level));
            Some((
                level,
                wins.map(|it| {
                    if it.helped {
                        Medal::Silver
                    } else {
                        Medal::Gold
                    }
                })
                .max()?,
            ))
        };
        let ratings = ratings(game, &results);
        let rating = ratings.last().copied().unwrap_or(first_rating(game));
        let distance = |level: &Level| (rating_of(*level, game) - rating).abs();
        // After a loss, with help or without, no stronger level is offered.
        let last_loss = results.last().filter(|result| !result.won);
        let is_fair =
            |level: &Level| last_loss.is_none_or(|loss| level.number() <= loss.level.number());
        let nearest = (Level::ALL.into_iter().filter(is_fair))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        Standing {
            levels: levels.filter(|(_, counts)| *counts != [0; 3]).collect(),
            medals: Level::ALL.into_iter().filter_map(medal).collect(),
            ratings,
            even_match: nearest.expect("there are levels"),
        }
    }

    /// Those who have played the most come first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let mut pairs: BTreeMap<([String; 2], u8), Rivalry> = BTreeMap::new();
        for Meeting {
            game,
            winners,
            losers,
            ..
        } in self.all(MEETINGS)
        {
            for (winner, loser) in winners
                .iter()
                .flat_map(|it| losers.iter().map(move |loser| (it, loser)))
            {
                let mut names = [winner.clone(), loser.clone()];
                names.sort_by_key(|name| name.to_lowercase());
                let place = usize::from(names[0] != *winner);
                let key = (names.clone().map(|name| name.to_lowercase()), game as u8);
                let wins = [0; 2];
                pairs
                    .entry(key)
                    .or_insert(Rivalry { game, names, wins })
                    .wins[place] += 1;
            }
        }
        let mut rivalries: Vec<Rivalry> = pairs.into_values().collect();
        rivalries.sort_by_key(|rivalry| std::cmp::Reverse(rivalry.wins[0] + rivalry.wins[1]));
        rivalries
    }

    fn all<T: DeserializeOwned>(&self, folder: &str) -> Vec<T> {
        let keys = self.store.keys(folder);
        keys.iter().filter_map(|key| self.store.read(key)).collect()
    }

    fn put_or_remove(&mut self, key: String, item: Option<impl Serialize>) {
        match item {
            Some(item) => self.store.write(&key, &item),
            None => self.store.remove(&key),
        }
    }
}

pub fn rating_of(level: Level, game: GameName) -> f32 {
    match game {
        GameName::Blox => level.blox_rating().into(),
        GameName::BattleLine => level.battle_line_rating().into(),
    }
}

/// A newcomer is taken to be as good as Easy.
pub fn first_rating(game: GameName) -> f32 {
    rating_of(Level::Easy, game)
}

/// Elo's rating. Against several rivals, each is expected to win as often as it would alone.
fn ratings(game: GameName, results: &[SoloResult]) -> Vec<f32> {
    let mut rating = first_rating(game);
    let after = |(played, result): (usize, &SoloResult)| {
        let odds_against = |level| 10_f32.powf((rating_of(level, game) - rating) / 400.0);
        let expected = 1.0 / (1.0 + result.rivals().into_iter().map(odds_against).sum::<f32>());
        let k = FIRST_K + (LAST_K - FIRST_K) * (played as f32 / SETTLING_GAMES).min(1.0);
        rating += k * (f32::from(result.won) - expected);
        rating
    };
    results
        .iter()
        .filter(|it| !it.helped)
        .enumerate()
        .map(after)
        .collect()
}
