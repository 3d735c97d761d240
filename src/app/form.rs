//! The choices for a new game, which are remembered, and the table that is dealt from them.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::{Dialog, Library, Model};
use crate::battle_line::{ClaimTime, PossibleTie, ScoutReturns, Terrain};
use crate::blox::{Board, BoardFault, Demolish};
use crate::client::{Intent, Seating};
use crate::game::Options;
use crate::game::data::GameName;
use crate::i18n::DefaultName;
use crate::referee::{Aids, MatchFormat, Referee, Series, TableConfig};
use crate::rules::{self, Rules, Seed, Stream};
use crate::table::Table;
use crate::{Error, Level, Seat, battle_line, blox};

const KEY: &str = "setup";
const CHAIRS: usize = 4;

/// Whom somebody has come to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Company {
    #[default]
    Computer,
    Friends,
}

/// How several people share a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    FaceToFace,
    Links,
    Live,
    #[default]
    #[serde(other)]
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    NineCard,
    SevenCard,
    Beginner,
}

/// A choice with two values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    DemolishLower,
    Tactics,
    SevenCards,
    ScoutReturnsAny,
    TieClaims,
    ExpertClaims,
    Declare,
    TerrainLocks,
    Hints,
    Odds,
    Unseen,
    OpenHands,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormChange {
    Players(u8),
    Name(usize, String),
    Player(usize, Option<Level>),
    /// The level of every computer.
    Level(Level),
    First(Option<u8>),
    Way(Way),
    Match(Option<MatchFormat>),
    Preset(Preset),
    Switch(Switch, bool),
    Board(Box<Board>),
}

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NewGameForm {
    version: u32,
    pub game: GameName,
    players: u8,
    /// For each chair, whether it is taken or not. An empty name is made up.
    pub names: [String; CHAIRS],
    pub computers: [Option<Level>; CHAIRS],
    /// The chair that begins, or `None` to draw lots.
    first: Option<u8>,
    pub way: Way,
    #[serde(rename = "match")]
    format: Option<MatchFormat>,
    #[serde(deserialize_with = "known_options")]
    pub blox: blox::Options,
    #[serde(deserialize_with = "known_options")]
    battle_line: battle_line::Options,
    aids: Aids,
    open_hands: bool,
    /// The even match that was last offered in each game. A level chosen by hand stays until that changes.
    offered: [Option<Level>; 2],
}

/// The rules refuse an option that they do not know, but a later release may have stored one here.
fn known_options<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<T, D::Error>
where
    T: Default + Serialize + DeserializeOwned,
{
    let mut stored = Map::deserialize(deserializer)?;
    let known = serde_json::to_value(T::default()).map_err(serde::de::Error::custom)?;
    stored.retain(|key, _| known.get(key).is_some());
    serde_json::from_value(Value::Object(stored)).map_err(serde::de::Error::custom)
}

fn player_counts(game: GameName) -> RangeInclusive<u8> {
    match game {
        GameName::Blox => rules::blox::Position::PLAYERS,
        GameName::BattleLine => rules::battle_line::Position::PLAYERS,
    }
}

impl Default for NewGameForm {
    fn default() -> NewGameForm {
        let easy = Some(Level::Easy);
        NewGameForm {
            version: 1,
            game: GameName::BattleLine,
            players: 2,
            names: Default::default(),
            computers: [None, easy, easy, easy],
            first: Some(0),
            way: Way::Pass,
            format: None,
            blox: blox::Options::default(),
            battle_line: battle_line::Options::default(),
            aids: Aids::default(),
            open_hands: false,
            offered: [None; 2],
        }
    }
}

impl Preset {
    pub const ALL: [Preset; 3] = [Preset::NineCard, Preset::SevenCard, Preset::Beginner];

    fn options(self) -> battle_line::Options {
        let mut options = battle_line::Options::default();
        match self {
            Preset::NineCard => {}
            Preset::SevenCard => options = battle_line::Options::seven_card(),
            Preset::Beginner => options.tactics = Some(false),
        }
        options
    }
}

impl NewGameForm {
    pub(super) fn load(library: &Library) -> NewGameForm {
        library.store.read(KEY).unwrap_or_default()
    }

    pub fn player_counts(&self) -> RangeInclusive<u8> {
        player_counts(self.game)
    }

    pub fn players(&self) -> u8 {
        self.players_for(self.game)
    }

    pub fn players_for(&self, game: GameName) -> u8 {
        let (fewest, most) = player_counts(game).into_inner();
        self.players.clamp(fewest, most)
    }

    /// Each taken chair's level, or `None` for a person.
    pub fn seated(&self) -> &[Option<Level>] {
        &self.computers[..self.players().into()]
    }

    pub fn people(&self) -> usize {
        self.seated().iter().filter(|it| it.is_none()).count()
    }

    /// The chair that begins, unless lots are drawn.
    pub fn first(&self) -> Option<u8> {
        self.first
            .map(|chair| if chair < self.players() { chair } else { 0 })
    }

    /// The kinds of match that the game has.
    pub fn formats(&self) -> Vec<MatchFormat> {
        let points = (2..=6).map(MatchFormat::Points);
        let points = points.filter(|_| self.game == GameName::BattleLine);
        [3, 5]
            .map(MatchFormat::BestOf)
            .into_iter()
            .chain(points)
            .collect()
    }

    pub fn format(&self) -> Option<MatchFormat> {
        self.format.filter(|format| self.formats().contains(format))
    }

    pub fn options(&self, game: GameName) -> Options {
        match game {
            GameName::Blox => self.blox.into(),
            GameName::BattleLine => self.battle_line.into(),
        }
    }

    /// The preset that the options amount to, for this number of players.
    pub fn preset(&self) -> Option<Preset> {
        let settled = |mut options: battle_line::Options| {
            options.tactics = Some(options.has_tactics(self.players()));
            options
        };
        let is_exact = |preset: &Preset| preset.options() == self.battle_line;
        let is_alike = |preset: &Preset| settled(preset.options()) == settled(self.battle_line);
        (Preset::ALL.into_iter().find(is_exact)).or(Preset::ALL.into_iter().find(is_alike))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        let options = &self.battle_line;
        match switch {
            Switch::DemolishLower => self.blox.demolish == Demolish::UpTo,
            Switch::Tactics => options.has_tactics(self.players()),
            Switch::SevenCards => options.hand_size == 7,
            Switch::ScoutReturnsAny => options.scout_returns == ScoutReturns::Any,
            Switch::TieClaims => options.possible_tie == PossibleTie::Claim,
            Switch::ExpertClaims => options.claim == ClaimTime::TurnStart,
            Switch::TerrainLocks => options.terrain == Terrain::Locks,
            Switch::Declare => options.declare,
            Switch::Hints => self.aids.hints,
            Switch::Odds => self.aids.odds,
            Switch::Unseen => self.aids.unseen,
            Switch::OpenHands => self.open_hands,
        }
    }

    /// Each taken chair's name, as the record will hold it.
    pub fn stored_names(&self) -> Vec<String> {
        let computers = self.seated().iter().flatten().count();
        let name = |(chair, computer): (usize, &Option<Level>)| {
            let number = chair as u8 + 1;
            match (self.names[chair].trim(), computer) {
                ("", None) => DefaultName::Player(number).stored(),
                // A name that was typed for a person stays with the chair, for when one sits there again.
                (_, Some(_)) => DefaultName::Computer((computers > 1).then_some(number)).stored(),
                (typed, None) => typed.to_owned(),
            }
        };
        self.seated().iter().enumerate().map(name).collect()
    }

    /// A name that two players have.
    pub fn shared_name(&self) -> Option<String> {
        let names = self.stored_names();
        let is_taken = |(chair, name): &(usize, &String)| {
            names[..*chair]
                .iter()
                .any(|it| it.to_lowercase() == name.to_lowercase())
        };
        names
            .iter()
            .enumerate()
            .find(is_taken)
            .map(|(_, name)| name.clone())
    }

    pub fn board_faults(&self) -> Vec<BoardFault> {
        match self.game {
            GameName::Blox => self.blox.board.faults(self.players()),
            GameName::BattleLine => Vec::new(),
        }
    }

    pub fn is_live(&self) -> bool {
        self.way == Way::Live && self.people() > 1
    }

    pub fn is_ready(&self) -> bool {
        self.shared_name().is_none() && self.board_faults().is_empty()
    }

    fn apply(&mut self, change: FormChange) {
        match change {
            FormChange::Players(players) => self.players = players,
            FormChange::Name(chair, name) => self.names[chair] = name,
            FormChange::Player(chair, computer) => self.computers[chair] = computer,
            FormChange::Level(level) => {
                for computer in self.computers.iter_mut().flatten() {
                    *computer = level;
                }
            }
            FormChange::First(chair) => self.first = chair,
            FormChange::Way(way) => self.way = way,
            FormChange::Match(format) => self.format = format,
            FormChange::Preset(preset) => self.battle_line = preset.options(),
            FormChange::Switch(switch, is_on) => self.turn(switch, is_on),
            FormChange::Board(board) => self.blox.board = *board,
        }
    }

    fn turn(&mut self, switch: Switch, is_on: bool) {
        fn either<T>(is_on: bool, on: T, off: T) -> T {
            if is_on { on } else { off }
        }
        let options = &mut self.battle_line;
        match switch {
            Switch::DemolishLower => {
                self.blox.demolish = either(is_on, Demolish::UpTo, Demolish::Exact)
            }
            Switch::Tactics => options.tactics = Some(is_on),
            Switch::SevenCards => options.hand_size = either(is_on, 7, 9),
            Switch::ScoutReturnsAny => {
                options.scout_returns = either(is_on, ScoutReturns::Any, ScoutReturns::Troops)
            }
            Switch::TieClaims => {
                options.possible_tie = either(is_on, PossibleTie::Claim, PossibleTie::Wait)
            }
            Switch::ExpertClaims => {
                options.claim = either(is_on, ClaimTime::TurnStart, ClaimTime::AfterPlay)
            }
            Switch::TerrainLocks => options.terrain = either(is_on, Terrain::Locks, Terrain::Stays),
            Switch::Declare => options.declare = is_on,
            Switch::Hints => self.aids.hints = is_on,
            Switch::Odds => self.aids.odds = is_on,
            Switch::Unseen => self.aids.unseen = is_on,
            Switch::OpenHands => self.open_hands = is_on,
        }
    }

    /// Seats the company that somebody has asked for, unless the chairs hold it already.
    fn seat(&mut self, company: Company, even_match: Level) {
        match company {
            Company::Friends if self.people() < 2 => self.computers = [None; CHAIRS],
            Company::Friends => {}
            Company::Computer => {
                let offered = &mut self.offered[self.game as usize];
                let is_news = offered
                    .replace(even_match)
                    .is_some_and(|it| it != even_match);
                let chosen = self.computers[1..]
                    .iter()
                    .flatten()
                    .next()
                    .filter(|_| !is_news);
                self.computers = [Some(chosen.copied().unwrap_or(even_match)); CHAIRS];
                self.computers[0] = None;
            }
        }
    }

    fn deal(&self, seed: &str) -> Result<Table, Error> {
        let players = self.players();
        let lot = Seed::from_text(&format!("lot {seed}"))
            .rng(Stream::Deal)
            .below(players.into());
        let first = self.first().unwrap_or(lot as u8);
        let config = TableConfig {
            aids: self.aids,
            open_hands: self.open_hands,
            is_apart: self.way == Way::Links && self.people() > 1,
            series: self.format().map(Series::new),
            ..TableConfig::new(self.seated().to_vec())
        };
        let referee = Referee::deal(
            self.options(self.game),
            self.stored_names(),
            config,
            first,
            seed,
        )?;
        // Apart, this device is the first person's in the list.
        let chair = self.seated().iter().position(Option::is_none);
        let own = Seat::all(players).filter(|&seat| Some(referee.config().chair(seat)) == chair);
        let seating = Seating::Own(own.collect());
        let mut table = Table::new(referee, seating, Vec::new());
        table.act(Intent::LayFlat(self.way == Way::FaceToFace));
        Ok(table)
    }
}

impl Model {
    pub(super) fn set_up(&mut self, game: GameName, company: Company) {
        self.form.game = game;
        self.form
            .seat(company, self.library.standing(game).even_match);
        self.library.store.write(KEY, &self.form);
        self.open_dialog(Dialog::NewGame(company));
    }

    pub(super) fn change_form(&mut self, change: FormChange) {
        self.form.apply(change);
        self.library.store.write(KEY, &self.form);
    }

    pub(super) fn start_game(&mut self) {
        if self.form.is_ready() {
            let seed = self.fresh_text();
            let form = self.dialog.clone();
            self.begin(self.form.deal(&seed));
            self.host_new_game(form);
        }
    }
}
