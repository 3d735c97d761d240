//! What finished games add up to: one person's record and rating against the computers, and the record
//! between people. Each game's share is stored apart from its save, and outlives it.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Library, migrate};
use crate::game::data::GameName;
use crate::i18n::DefaultName;
use crate::referee::{NoteKind, Referee};
use crate::{Level, Seat};

pub(super) const RESULTS: &str = "result/";
pub(super) const MEETINGS: &str = "meeting/";

/// Elo's K: a rating moves quickly at first, and then settles.
const FIRST_K: f32 = 120.0;
const LAST_K: f32 = 32.0;
const SETTLING_GAMES: f32 = 12.0;

/// A game of one person against computers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    /// From unaided games, once there is one.
    pub rating: Option<f32>,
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

impl SoloResult {
    fn new(referee: &Referee, updated: f64) -> Option<SoloResult> {
        let config = referee.config();
        let [person] = config.people()[..] else {
            return None;
        };
        let rivals = config.computers.iter().flatten().copied();
        let log = referee.log();
        Some(SoloResult {
            version: 1,
            updated,
            game: referee.game().options().game(),
            level: rivals.max_by_key(|level| level.number())?,
            won: counted_winners(referee)?.contains(&person),
            helped: log.helped || config.open_hands || log.has_note(NoteKind::OpenedHands),
            players: config.players(),
        })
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
            let wins = results.iter().filter(|it| it.level == level && it.won);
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
        let rating = rating(game, &results);
        let distance =
            |level: &Level| (rating_of(*level, game) - rating.unwrap_or(first_rating(game))).abs();
        // After a loss, with help or without, no stronger level is offered.
        let last_loss = results.last().filter(|result| !result.won);
        let is_fair =
            |level: &Level| last_loss.is_none_or(|loss| level.number() <= loss.level.number());
        let nearest = (Level::ALL.into_iter().filter(is_fair))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        Standing {
            levels: levels.filter(|(_, counts)| *counts != [0; 3]).collect(),
            medals: Level::ALL.into_iter().filter_map(medal).collect(),
            rating,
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

fn rating_of(level: Level, game: GameName) -> f32 {
    match game {
        GameName::Blox => level.blox_rating().into(),
        GameName::BattleLine => level.battle_line_rating().into(),
    }
}

/// A newcomer is taken to be as good as Easy.
fn first_rating(game: GameName) -> f32 {
    rating_of(Level::Easy, game)
}

/// Elo's rating. Against several rivals, each is expected to win as often as it would alone.
fn rating(game: GameName, results: &[SoloResult]) -> Option<f32> {
    let mut rating = None;
    for (played, result) in results.iter().filter(|it| !it.helped).enumerate() {
        let before = rating.unwrap_or(first_rating(game));
        let odds_against = 10_f32.powf((rating_of(result.level, game) - before) / 400.0);
        let rivals = f32::from(result.players.max(2) - 1);
        let expected = 1.0 / (1.0 + rivals * odds_against);
        let k = FIRST_K + (LAST_K - FIRST_K) * (played as f32 / SETTLING_GAMES).min(1.0);
        rating = Some(before + k * (f32::from(result.won) - expected));
    }
    rating
}
