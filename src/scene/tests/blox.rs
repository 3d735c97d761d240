use serde_json::json;

use super::{keyed, scene, scene_at};
use crate::blox::{Board, Colour, Field, Owner};
use crate::client::Intent;
use crate::client::blox::Tap;
use crate::scene::blox::{Key, Piece};
use crate::scene::{BloxTarget, Rect, Scene, SpriteKind};
use crate::table::testing::{lifted, positioned};
use crate::{Game, Seat, Setup};

fn field(name: &str) -> Field {
    name.parse().unwrap()
}

#[test]
fn only_the_towers_that_may_come_down_are_gold() {
    let towers = json!({ "a1": "k", "b1": "kw", "c1": "wg", "d1": "kwg" });
    let position = json!({ "game": "blox", "players": 3, "phase": 2, "towers": towers });
    let scene = scene(&lifted(positioned(position)));
    let is_gold = |name| {
        let marker = keyed(&scene.sprites, Key::Marker(field(name))).unwrap();
        matches!(
            marker.kind,
            SpriteKind::Blox(Piece::Marker { is_due: true, .. })
        )
    };
    assert_eq!(
        ["a1", "b1", "c1", "d1"].map(is_gold),
        [false, true, true, false]
    );
}

#[test]
fn the_paving_shows_between_the_tallest_pieces_of_a_column() {
    let position = json!({
        "game": "blox",
        "players": 3,
        "phase": 4,
        "towers": { "a1": "kkkkk", "a2": "wwww", "a3": "ggggg", "a6": "rrrr" },
        "figures": { "a4": 0, "a5": 1 },
    });
    let scene = scene(&lifted(positioned(position)));
    let piece_on = |name| {
        let bricks = (0..5).map(|level| Key::Brick(field(name), level));
        let figures = Seat::all(3).map(|seat| Key::Figure(Owner::Seat(seat), field(name)));
        let parts = bricks
            .chain(figures)
            .filter_map(|key| keyed(&scene.sprites, key));
        parts.map(|part| part.rect).reduce(Rect::union).unwrap()
    };
    for pair in ["a1", "a2", "a3", "a4", "a5", "a6"]
        .map(piece_on)
        .windows(2)
    {
        assert!(pair[0].y > pair[1].bottom() + 8.0, "{pair:?}");
    }
    let foot = &keyed(&scene.sprites, Key::Foot(field("a4"))).unwrap().kind;
    assert_eq!(
        *foot,
        Piece::Foot(Board::default().colour(field("a4"))).into()
    );
}

#[test]
fn what_can_be_scored_shows_its_points_and_a_step_its_card() {
    let position = json!({ "game": "blox", "players": 3, "figures": { "e9": 0 }, "towers": { "e8": "k", "e5": "w", "a1": "k" }, "hands": ["kggrr"] });
    let mut table = lifted(positioned(position));
    let shown = |scene: &Scene, kind: SpriteKind| -> Vec<Field> {
        let is_on = |&field: &Field| {
            let cell = scene
                .target(BloxTarget::Field(field))
                .unwrap()
                .rect
                .scaled(0.5);
            scene
                .sprites
                .iter()
                .any(|it| it.kind == kind && it.rect.meets(cell))
        };
        Field::all().filter(is_on).collect()
    };
    assert_eq!(shown(&scene(&table), Piece::Prize(1).into()), [field("e8")]);
    table.act(Intent::Blox(Tap::Reserve));
    let scene = scene(&table);
    assert_eq!(shown(&scene, Piece::Prize(1).into()), []);
    for colour in Colour::ALL {
        let fields = shown(&scene, Piece::Fare(colour).into());
        assert_eq!(fields.is_empty(), colour == Colour::White);
        assert!(
            fields
                .iter()
                .all(|&it| Board::default().colour(it) == colour)
        );
    }
}

#[test]
fn the_board_takes_a_short_phones_full_width_with_four_players() {
    let scene = scene_at(
        &lifted(Game::new(Setup::blox(4).seed("phone")).unwrap()),
        (375.0, 553.0),
    );
    let is_board = |kind: &SpriteKind| matches!(kind, SpriteKind::Blox(Piece::Board { .. }));
    let board = scene
        .sprites
        .iter()
        .find(|sprite| is_board(&sprite.kind))
        .unwrap();
    assert!(board.rect.w > 0.99 * scene.screen.w, "{:?}", board.rect);
}
