//! Small pictures for the rules and the dialogs, made of the table's own sprites.

use super::{Graph, Look, Rect, Scene, Sprite, Tint};
use crate::battle_line::{Card, Colour};
use crate::coach::RulesDiagram;
use crate::game::data::GameName;
use crate::i18n::Language;
use crate::referee::TableConfig;
use crate::referee::{Aids, Referee};
use crate::table::Table;
use crate::{Game, Seat, TableView, blox};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub sprites: Vec<Sprite>,
    /// The part that is shown.
    pub frame: Rect,
}

impl Scene {
    fn framed(self, frame: Rect) -> Diagram {
        Diagram {
            sprites: self.sprites,
            frame,
        }
    }
}

/// Things in rows of `columns`, each `w` by `h`.
fn grid(looks: Vec<Look>, columns: usize, w: f32, h: f32) -> Diagram {
    let (mut scene, columns) = (Scene::default(), columns.min(looks.len()).max(1));
    let rows = looks.len().div_ceil(columns);
    let area = Rect::new(
        0.0,
        0.0,
        columns as f32 * (w + 3.0),
        rows as f32 * (h + 3.0),
    );
    for (place, look) in looks.into_iter().enumerate() {
        scene.add(area.cell(place, columns, rows, 0.0).inset(1.5), look);
    }
    scene.framed(area.inset(-1.0))
}

pub fn cards(cards: &[Card]) -> Diagram {
    grid(
        cards
            .iter()
            .map(|&card| Look::Card { card, faded: false })
            .collect(),
        8,
        36.0,
        48.0,
    )
}

pub fn blox_cards(cards: blox::Colours) -> Diagram {
    grid(cards.iter().map(Look::BloxCard).collect(), 10, 28.0, 38.0)
}

pub fn blocks(blocks: blox::Colours) -> Diagram {
    grid(blocks.iter().map(Look::Block).collect(), 10, 32.0, 18.0)
}

/// The 60 troops, with a gap for each that has been seen.
pub fn unseen(unseen: &[Card]) -> Diagram {
    let troops = Colour::ALL
        .into_iter()
        .flat_map(|colour| (1..=10).filter_map(move |value| Card::troop(colour, value)));
    let look = |card: Card| {
        if unseen.contains(&card) {
            Look::Card { card, faded: false }
        } else {
            Look::Slot
        }
    };
    grid(troops.map(look).collect(), 10, 46.0, 38.0)
}

pub fn graph(graph: Graph) -> Diagram {
    let (mut scene, area) = (Scene::default(), Rect::new(0.0, 0.0, 480.0, 150.0));
    scene.add(area, Look::Panel(None));
    scene.add(area.inset(12.0), Look::Graph(Box::new(graph)));
    scene.framed(area.inset(-2.0))
}

/// The picture by which the start screen offers a game.
pub fn poster(game: GameName) -> Diagram {
    let (mut scene, area) = (Scene::default(), Rect::new(0.0, 0.0, 240.0, 120.0));
    if game == GameName::Blox {
        let towers = ["", "wk", "", "grwr", "r", "", "kgw", ""];
        for (place, colour) in "gwrkwkgr"
            .chars()
            .filter_map(|letter| letter.to_string().parse().ok())
            .enumerate()
        {
            let cell = area.cell(place, 4, 2, 0.0);
            scene.add(cell, Look::Field(colour));
            if let Ok(tower) = towers[place].parse() {
                scene.tower(cell, tower, place);
            }
        }
        for (place, seat) in [(2, 0), (5, 2)] {
            scene.add(
                area.cell(place, 4, 2, 0.0).inset(5.0),
                Look::Badge(Tint::Builder(Seat(seat))),
            );
        }
    } else {
        scene.add(
            area.part(0.0, 0.2, 0.25, 0.6),
            Look::Banner {
                number: 5,
                owner: None,
            },
        );
        for (place, card) in ["b8", "b9", "alexander"]
            .iter()
            .filter_map(|name| name.parse().ok())
            .enumerate()
        {
            let rect = Rect::new(
                62.0 + 52.0 * place as f32,
                6.0 + 5.0 * place as f32,
                72.0,
                98.0,
            );
            scene.add(rect, Look::Card { card, faded: false });
        }
    }
    scene.framed(area.inset(-2.0))
}

/// A diagram of the rules, from its data: see `docs/lessons.md`.
pub fn of_rules(data: &RulesDiagram, language: Language) -> Option<Diagram> {
    let game = Game::from_position(&data.position, Some("")).ok()?;
    let mv = data
        .mv
        .as_ref()
        .and_then(|notation| game.parse_move(notation).ok());
    let config = TableConfig {
        aids: Aids::NONE,
        ..TableConfig::among_people(game.players())
    };
    let sight = Table::shared(Referee::new(game, config)?).perspective(language);
    let mut scene = Scene {
        language,
        ..Scene::default()
    };
    let [first, last] = &data.show;
    let frame = match &sight.snapshot.view.table {
        TableView::Blox(view) => {
            scene.board_detail(view, [first.parse().ok()?, last.parse().ok()?], mv)
        }
        TableView::BattleLine(view) => {
            scene.flags_detail(&sight, view, [first.parse().ok()?, last.parse().ok()?])
        }
    };
    Some(scene.framed(frame))
}
