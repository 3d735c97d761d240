//! Small pictures for the rules, the dialogs and the start screen, made of the table's own sprites.

pub use super::battle_line::diagram::{card_close_up, cards, hand, unseen};
pub use super::blox::diagram::{blocks, blox_cards, field_close_up, figure};
pub use super::games::box_cover;
use super::{Graph, Rect, Scene, Sprite, SpriteKind, Tint, battle_line, games};
use crate::coach::RulesDiagram;
use crate::i18n::Language;
use crate::referee::{Chairs, Snapshot};
use crate::{Game, Level, Seat, TableView};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub sprites: Vec<Sprite>,
    /// The part that is shown.
    pub frame: Rect,
    /// Gives each seat its colour.
    pub chairs: Chairs,
}

impl Diagram {
    pub(super) fn new(scene: Scene, frame: Rect) -> Diagram {
        Diagram {
            sprites: scene.sprites,
            frame,
            chairs: Chairs::default(),
        }
    }

    /// Things in rows of `columns`, each `w` by `h`.
    pub(super) fn grid<K: Into<SpriteKind>>(
        kinds: impl Iterator<Item = K>,
        columns: usize,
        (w, h): (f32, f32),
    ) -> Diagram {
        const GAP: f32 = 4.0;
        let kinds: Vec<K> = kinds.collect();
        let columns = columns.min(kinds.len()).max(1);
        let rows = kinds.len().div_ceil(columns);
        let area = Rect::new(
            0.0,
            0.0,
            columns as f32 * (w + GAP),
            rows as f32 * (h + GAP),
        );
        let mut scene = Scene::default();
        for (place, kind) in kinds.into_iter().enumerate() {
            scene.add(area.cell(place, columns, rows, 0.0).inset(GAP / 2.0), kind);
        }
        Diagram::new(scene, area.inset(-GAP))
    }
}

pub fn graph(graph: Graph) -> Diagram {
    let area = Rect::new(0.0, 0.0, 400.0, 96.0);
    let mut scene = Scene::default();
    scene.add(area, SpriteKind::Panel { is_lit: false });
    let chairs = graph.chairs;
    scene.add(area.inset(12.0), SpriteKind::Graph(Box::new(graph)));
    Diagram {
        chairs,
        ..Diagram::new(scene, area.inset(-2.0))
    }
}

/// The portrait of the computer at a level.
pub fn face(level: Level) -> Diagram {
    let face = SpriteKind::Face(Tint::Neutral, level.number());
    Diagram::grid([face].into_iter(), 1, (40.0, 40.0))
}

/// Two players at one tablet.
pub fn together() -> Diagram {
    let mut scene = Scene::default();
    add_device(&mut scene, Rect::new(30.0, 6.0, 72.0, 52.0), &["b8", "r10"]);
    with_players(scene, [2.0, 104.0])
}

/// Two players, each with a phone.
pub fn apart() -> Diagram {
    let mut scene = Scene::default();
    add_device(&mut scene, Rect::new(26.0, 6.0, 32.0, 52.0), &["b8"]);
    add_device(&mut scene, Rect::new(74.0, 6.0, 32.0, 52.0), &["r10"]);
    with_players(scene, [0.0, 106.0])
}

fn add_device(scene: &mut Scene, rect: Rect, cards: &[&str]) {
    scene.add(rect, SpriteKind::Panel { is_lit: true });
    for (place, card) in cards.iter().flat_map(|it| it.parse()).enumerate() {
        let cell = rect.inset(6.0).cell(place, cards.len(), 1, 0.0);
        scene.add(cell.centred(20.0, 28.0), battle_line::Piece::card(card));
    }
}

fn with_players(mut scene: Scene, lefts: [f32; 2]) -> Diagram {
    for (seat, left) in [Seat(2), Seat(0)].into_iter().zip(lefts) {
        scene.add(
            Rect::new(left, 18.0, 26.0, 40.0),
            SpriteKind::Badge(Tint::Builder(seat)),
        );
    }
    Diagram::new(scene, Rect::new(-2.0, 0.0, 136.0, 64.0))
}

/// A saved game's position at a glance. It shows no hand.
pub fn thumbnail(snapshot: &Snapshot) -> Diagram {
    Diagram {
        chairs: snapshot.config.chairs(),
        ..games::scene_of(&snapshot.view.table).thumbnail()
    }
}

/// All the flags, or the whole board.
pub fn whole(view: &TableView, language: Language) -> Diagram {
    let corners = match view {
        TableView::Blox(_) => ["a1", "i9"],
        TableView::BattleLine(_) => ["1", "9"],
    };
    let diagram = games::scene_of(view).excerpt(corners, None, language);
    diagram.expect("the corners are on the table")
}

/// A diagram of the rules, from its data: see `docs/lessons.md`.
pub fn of_rules(data: &RulesDiagram, language: Language) -> Option<Diagram> {
    let game = Game::from_position(&data.position, Some("")).ok()?;
    let mv = data
        .mv
        .as_ref()
        .and_then(|notation| game.parse_move(notation).ok());
    let [first, last] = &data.show;
    games::scene_of(&game.view(None).ok()?.table).excerpt([first, last], mv, language)
}
