//! The line above an exported record that tells of its table. `Game::load` passes over it, as over any title.

use serde::{Deserialize, Serialize};

use crate::client::{Seating, Sharing};
use crate::referee::{Aids, Referee, Sealing, Series, TableConfig, TableLog};
use crate::table::Table;
use crate::{Game, Level};

const START: &str = "table";

/// Part of the exported format: see `docs/saves.md`.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Title {
    computers: Vec<Option<Level>>,
    aids: Aids,
    open_hands: bool,
    first_chair: u8,
    helped: bool,
    #[serde(rename = "match")]
    series: Option<Series>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    face_to_face: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_coached: bool,
    /// Which hands are only stand-ins, in a game apart whose deal could not be checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    sealing: Option<Sealing>,
    /// Whether the page replays the game as soon as it is imported. Only `scripts/ladder` writes it.
    #[serde(skip_serializing)]
    autoplay: bool,
}

/// The record, under a title if it takes one to set the table up again.
pub(super) fn titled_record(table: &Table) -> String {
    let (game, config) = (table.referee().game(), table.referee().config());
    let title = Title {
        computers: config.computers.clone(),
        aids: config.aids,
        open_hands: config.open_hands,
        first_chair: config.first_chair,
        // A record leaves its occasion behind, and must not count as an ordinary game elsewhere.
        helped: table.referee().log().helped || config.occasion.is_some(),
        autoplay: false,
        series: config.series.clone(),
        face_to_face: table.client().sharing().is_face_to_face(),
        is_coached: config.is_coached,
        sealing: table
            .referee()
            .sealing()
            .filter(|it| it.has_stand_ins())
            .cloned(),
    };
    if title == Title::usual(game) {
        return game.save();
    }
    let json = serde_json::to_string(&title).expect("a title is plain data");
    format!("{START} {json}\n{}", game.save())
}

/// The table for a game that was read from `text`. `original` is that of a saved game with the same deal.
pub(super) fn table_for(game: Game, text: &str, original: Option<&TableConfig>) -> Table {
    let title = Title::find(text).filter(|it| it.config().fits(game.players()));
    let title = title.unwrap_or_else(|| Title::usual(&game));
    let mut config = title.config();
    // An export and an import must not switch on what the table went without.
    if let Some(original) = original.filter(|it| it.players() == game.players()) {
        config.aids = original.aids;
        config.open_hands = original.open_hands;
        config.computers.clone_from(&original.computers);
    }
    let log = TableLog {
        helped: title.helped,
        is_copy: original.is_some(),
        ..TableLog::default()
    };
    let referee = Referee::with_log(game, config, log).expect("the seats were checked");
    let is_over = referee.game().turn().is_none();
    Table::new(
        referee
            .clone()
            .sealed(title.sealing.filter(|_| is_over))
            .unwrap_or(referee),
        Seating::Shared,
        Sharing::new(title.face_to_face),
        Vec::new(),
    )
}

pub(super) fn asks_autoplay(text: &str) -> bool {
    Title::find(text).is_some_and(|it| it.autoplay)
}

impl Title {
    fn usual(game: &Game) -> Title {
        Title {
            computers: vec![None; game.players().into()],
            ..Title::default()
        }
    }

    fn find(text: &str) -> Option<Title> {
        let above = text.split("blox-battle-line").next()?;
        // Strip the whitespace and quote marks that mail wrapping adds.
        let packed = above.replace(|c: char| c.is_whitespace() || c == '>', "");
        let start = packed.find(&format!("{START}{{"))? + START.len();
        super::pasted::first_value(&packed[start..]).ok()
    }

    fn config(&self) -> TableConfig {
        TableConfig {
            aids: self.aids,
            open_hands: self.open_hands,
            first_chair: self.first_chair,
            series: self.series.clone(),
            is_coached: self.is_coached,
            ..TableConfig::new(self.computers.clone())
        }
    }
}
