//! Blox's small pictures.

use super::grid::{Grid, pawn_on, tower_on};
use super::{Piece, board};
use crate::blox::{Colours, Field, Owner, View};
use crate::client::blox::route;
use crate::scene::diagram::Diagram;
use crate::scene::{Mark, Rect, Scene, Tint};
use crate::{Move, Seat};

pub fn blox_cards(cards: Colours) -> Diagram {
    Diagram::grid(cards.iter().map(Piece::Card), 10, (32.0, 45.0))
}

pub fn blocks(blocks: Colours) -> Diagram {
    Diagram::grid(blocks.iter().map(Piece::Brick), 7, (42.0, 32.0))
}

pub fn figure(owner: Owner) -> Diagram {
    Diagram::grid(
        [Piece::Pawn(super::tint(owner))].into_iter(),
        1,
        (24.0, 36.0),
    )
}

pub fn field_close_up(view: &View, field: Field) -> Diagram {
    part(view, &[field], 150.0, None)
}

/// The part of the board between two corners, with a move marked on it.
pub(super) fn corner(view: &View, low: Field, high: Field, mv: Option<Move>) -> Diagram {
    let grid = Grid(Rect::new(0.0, 0.0, 90.0, 90.0));
    let shown = grid.cell(low).union(grid.cell(high));
    let fields: Vec<Field> = Field::all()
        .filter(|&field| shown.meets(grid.cell(field).inset(1.0)))
        .collect();
    part(view, &fields, 58.0, mv)
}

pub(super) fn thumbnail(view: &View) -> Diagram {
    let fields: Vec<Field> = Field::all().collect();
    let mut diagram = part(view, &fields, 10.0, None);
    diagram.frame = diagram.sprites[0].rect;
    diagram
}

fn part(view: &View, fields: &[Field], side: f32, mv: Option<Move>) -> Diagram {
    let grid = Grid(Rect::new(0.0, 0.0, 9.0 * side, 9.0 * side));
    let mut scene = Scene::default();
    let framed = board::add_paving(&mut scene, view, grid, fields);
    if let Some(Move::Blox(mv)) = mv {
        board::add_route(&mut scene, grid, mv);
        if let Some((_, to)) = route(mv) {
            scene.mark(grid.cell(to).inset(side * 0.06), Mark::Picked, true);
        }
    }
    board::add_pieces(&mut scene, view, grid, fields);
    Diagram::new(scene, framed.inset(-side * 0.12))
}

pub(in crate::scene) fn box_cover() -> Diagram {
    let area = Rect::new(0.0, 0.0, 480.0, 300.0);
    let mut scene = Scene::default();
    scene.add(area, Piece::BoxArt);
    let plot =
        |x: f32, foot: f32, side: f32| Rect::new(x - side / 2.0, foot - side * 0.85, side, side);
    let towers = [
        ("gkw", 132.0, 240.0, 118.0),
        ("wrgk", 340.0, 240.0, 128.0),
        ("krwr", 238.0, 272.0, 168.0),
    ];
    for (blocks, x, foot, side) in towers {
        if let Ok(tower) = blocks.parse() {
            scene.sprites.extend(tower_on(
                plot(x, foot, side * 1.22),
                Field(0),
                tower,
                side > 150.0,
            ));
        }
    }
    let pawns = [
        (1, 48.0, 256.0, 84.0),
        (3, 436.0, 256.0, 84.0),
        (0, 128.0, 288.0, 100.0),
        (2, 356.0, 288.0, 100.0),
    ];
    for (seat, x, foot, side) in pawns {
        scene.add(
            pawn_on(plot(x, foot, side * 1.22)),
            Piece::Pawn(Tint::Builder(Seat(seat))),
        );
    }
    Diagram::new(scene, area)
}
