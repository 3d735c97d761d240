//! The choices for a new game, and the table that is dealt from them. Each game remembers its own, once for
//! computers and once for friends. Only the names are shared.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::library::migrate;
use super::{ApartMsg, Context, Dialog, Event, Library, NewTable, Parting, Session};
use crate::battle_line::{ClaimTime, PossibleTie, ScoutReturns, Terrain};
use crate::blox::{Board, BoardFault, Demolish};
use crate::client::{Seating, Sharing};
use crate::game::Options;
use crate::game::data::GameName;
use crate::i18n::DefaultName;
use crate::referee::{Aids, MatchFormat, Referee, Series, TableConfig};
use crate::rules::{self, Rules, Seed, Stream};
use crate::solo::lineup;
use crate::table::Table;
use crate::{Error, Level, Seat, battle_line, blox};

const NAMES_KEY: &str = "names";
const CHAIRS: usize = 4;

/// Whom somebody has come to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Opponents {
    #[default]
    Computer,
    Friends,
}

/// How several people share a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayMode {
    FaceToFace,
    Apart,
    #[default]
    #[serde(other)]
    #[serde(rename = "pass")]
    Passed,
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
    Relays,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormChange {
    Players(u8),
    Name(usize, String),
    Player(usize, Option<Level>),
    /// The first computer's level. The others are its neighbours on the ladder.
    Level(Level),
    First(Option<u8>),
    PlayMode(PlayMode),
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
    /// When it was last opened, in milliseconds since 1970.
    updated: f64,
    #[serde(skip)]
    pub game: GameName,
    #[serde(skip)]
    pub opponents: Opponents,
    players: u8,
    /// For each chair, whether it is taken or not. An empty name is made up.
    #[serde(skip)]
    pub names: [String; CHAIRS],
    /// Whether the device's owner had no name yet when the form was opened.
    #[serde(skip)]
    pub asks_name: bool,
    pub computers: [Option<Level>; CHAIRS],
    /// The chair that begins, or `None` to draw lots.
    first: Option<u8>,
    #[serde(rename = "way")]
    play_mode: PlayMode,
    #[serde(rename = "match")]
    format: Option<MatchFormat>,
    #[serde(deserialize_with = "known_options")]
    pub blox: blox::Options,
    #[serde(deserialize_with = "known_options")]
    battle_line: battle_line::Options,
    aids: Aids,
    open_hands: bool,
    /// Apart, whether moves go through relays, or only by links.
    uses_relays: bool,
    /// The even match that was last offered. A level chosen by hand stays until that changes.
    even_match: Option<Level>,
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
        NewGameForm {
            version: 1,
            updated: 0.0,
            game: GameName::BattleLine,
            opponents: Opponents::Friends,
            players: 2,
            names: Default::default(),
            asks_name: false,
            computers: [None; CHAIRS],
            first: Some(0),
            play_mode: PlayMode::Passed,
            format: None,
            blox: blox::Options::default(),
            battle_line: battle_line::Options::default(),
            aids: Aids::default(),
            open_hands: false,
            uses_relays: true,
            even_match: None,
        }
    }
}

impl Preset {
    pub const ALL: [Preset; 3] = [Preset::NineCard, Preset::SevenCard, Preset::Beginner];

    /// The options with this edition's rules. How claims are made, and terrain, belong to no edition.
    fn applied_to(self, options: battle_line::Options) -> battle_line::Options {
        let edition = match self {
            Preset::NineCard | Preset::Beginner => battle_line::Options::default(),
            Preset::SevenCard => battle_line::Options::seven_card(),
        };
        battle_line::Options {
            tactics: (self == Preset::Beginner).then_some(false),
            claim: options.claim,
            terrain: options.terrain,
            declare: options.declare,
            ..edition
        }
    }
}

fn key(game: GameName, opponents: Opponents) -> String {
    let opponents = match opponents {
        Opponents::Computer => "computer",
        Opponents::Friends => "friends",
    };
    format!("setup/{}/{opponents}", game.key())
}

impl Library {
    /// The names that were last typed, by chair. The first is the device's owner's.
    pub(super) fn names(&self) -> [String; CHAIRS] {
        let names = self
            .store
            .read(NAMES_KEY)
            .or_else(|| migrate::names(&self.store));
        names.unwrap_or_default()
    }

    pub(super) fn set_own_name(&mut self, name: &str) {
        let mut names = self.names();
        name.clone_into(&mut names[0]);
        self.store.write(NAMES_KEY, &names);
    }
}

impl NewGameForm {
    /// Opens the form as it was left. Against computers it offers the level that is an even match.
    pub(super) fn open(game: GameName, opponents: Opponents, cx: &mut Context) {
        let mut form = NewGameForm::load(&cx.library, game, opponents);
        form.updated = cx.now;
        form.asks_name = form.names[0].trim().is_empty();
        if opponents == Opponents::Computer {
            form.offer(cx.library.standing(game).even_match);
        }
        form.store(&mut cx.library);
        cx.open(Dialog::NewGame(Box::new(form)));
    }

    pub(super) fn start(&self, cx: &mut Context) {
        if !self.is_ready() {
            return;
        }
        match self.deal(&cx.fresh_text()) {
            Ok(referee) if referee.config().is_apart => {
                // This device is the first person's in the list.
                let chair = self.seated().iter().position(Option::is_none);
                let seat = Seat::all(self.players())
                    .find(|&seat| Some(referee.config().chair(seat)) == chair);
                let parting = Parting {
                    seat,
                    uses_relays: self.uses_relays,
                };
                cx.emit(Event::Apart(ApartMsg::Host(
                    Some(NewTable(Box::new(referee))),
                    parting,
                )));
            }
            dealt => {
                let sharing = Sharing::new(self.play_mode() == Some(PlayMode::FaceToFace));
                Session::begin(
                    dealt.map(|referee| Table::new(referee, Seating::Shared, sharing, Vec::new())),
                    cx,
                );
            }
        }
    }

    fn load(library: &Library, game: GameName, opponents: Opponents) -> NewGameForm {
        let store = &library.store;
        let form = store.read(&key(game, opponents));
        let form = form.or_else(|| migrate::form(store, game, opponents));
        NewGameForm {
            game,
            opponents,
            names: library.names(),
            ..form.unwrap_or_default()
        }
    }

    /// The form of a game that was opened last.
    pub(super) fn latest(library: &Library, game: GameName) -> NewGameForm {
        let [one, other] = [Opponents::Computer, Opponents::Friends]
            .map(|it| NewGameForm::load(library, game, it));
        if other.updated > one.updated {
            other
        } else {
            one
        }
    }

    pub(super) fn change(&mut self, change: FormChange, library: &mut Library) {
        self.apply(change);
        self.store(library);
    }

    fn store(&self, library: &mut Library) {
        library.store.write(&key(self.game, self.opponents), self);
        library.store.write(NAMES_KEY, &self.names);
    }

    pub fn player_counts(&self) -> RangeInclusive<u8> {
        player_counts(self.game)
    }

    pub fn players(&self) -> u8 {
        let (fewest, most) = self.player_counts().into_inner();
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

    /// Only Friends asks, and only if there are several people.
    pub fn play_mode(&self) -> Option<PlayMode> {
        Some(self.play_mode).filter(|_| self.opponents == Opponents::Friends && self.people() > 1)
    }

    /// Whether the chairs hold what the form's name promises: one person against a lineup, or people alone.
    pub fn has_usual_seats(&self) -> bool {
        let (first, others) = (self.seated()[0], &self.seated()[1..]);
        let are_usual = match (self.opponents, others[0]) {
            (Opponents::Computer, Some(level)) => {
                lineup(level).zip(others).all(|it| Some(it.0) == *it.1)
            }
            (Opponents::Computer, None) => false,
            (Opponents::Friends, _) => others.iter().all(Option::is_none),
        };
        first.is_none() && are_usual
    }

    /// Whether a switch differs from the default, or from the preset that is chosen.
    pub fn is_unusual(&self, switch: Switch) -> bool {
        let preset = self.preset().unwrap_or(Preset::NineCard);
        let usual = NewGameForm {
            players: self.players(),
            battle_line: preset.applied_to(battle_line::Options::default()),
            ..NewGameForm::default()
        };
        self.is_on(switch) != usual.is_on(switch)
    }

    pub fn options(&self) -> Options {
        match self.game {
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
        let own = self.battle_line;
        let is_exact = |preset: &Preset| preset.applied_to(own) == own;
        let is_alike = |preset: &Preset| settled(preset.applied_to(own)) == settled(own);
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
            Switch::Relays => self.uses_relays,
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

    pub fn is_apart(&self) -> bool {
        self.play_mode() == Some(PlayMode::Apart)
    }

    pub fn is_ready(&self) -> bool {
        self.shared_name().is_none() && self.board_faults().is_empty()
    }

    fn apply(&mut self, change: FormChange) {
        match change {
            FormChange::Players(players) => self.players = players,
            FormChange::Name(chair, name) => self.names[chair] = name,
            FormChange::Player(chair, computer) => self.computers[chair] = computer,
            FormChange::Level(level) => self.set_level(level),
            FormChange::First(chair) => self.first = chair,
            FormChange::PlayMode(mode) => self.play_mode = mode,
            FormChange::Match(format) => self.format = format,
            FormChange::Preset(preset) => self.battle_line = preset.applied_to(self.battle_line),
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
            Switch::Relays => self.uses_relays = is_on,
        }
    }

    fn set_level(&mut self, level: Level) {
        if self.seated().iter().all(Option::is_none) {
            self.computers[1..].fill(Some(level));
        }
        for (computer, level) in self.computers.iter_mut().flatten().zip(lineup(level)) {
            *computer = level;
        }
    }

    fn offer(&mut self, even_match: Level) {
        let is_news = (self.even_match.replace(even_match)).is_some_and(|it| it != even_match);
        if is_news || self.seated().iter().all(Option::is_none) {
            self.set_level(even_match);
        }
    }

    fn deal(&self, seed: &str) -> Result<Referee, Error> {
        let players = self.players();
        let lot = Seed::from_text(&format!("lot {seed}"))
            .rng(Stream::Deal)
            .below(players.into());
        let first = self.first().unwrap_or(lot as u8);
        let config = TableConfig {
            aids: self.aids,
            open_hands: self.open_hands,
            is_apart: self.is_apart(),
            series: self.format().map(Series::new),
            ..TableConfig::new(self.seated().to_vec())
        };
        Referee::deal(self.options(), self.stored_names(), config, first, seed)
    }
}
