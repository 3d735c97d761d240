//! Each builder's plate: their stock, waiting figures and joker, and at the end where their points came from.

use super::grid::numbered;
use super::{Key, Piece, Scoring};
use crate::blox::{Colours, Event, View};
use crate::client::Stage;
use crate::i18n::{self, say};
use crate::scene::plate::Plate;
use crate::scene::{Rect, Scene, SpriteKind, TextStyle, Tint};
use crate::table::Perspective;
use crate::{Happening, Seat};

pub(super) fn add_seat(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    seat: Seat,
    area: Rect,
) {
    let language = scene.language;
    let open = perspective
        .shown
        .snapshot
        .open_blox_hand(seat)
        .filter(|_| perspective.face_to_face.is_none());
    let is_over = perspective.stage == Stage::Over;
    let subtotals = Scoring::ALL.map(|scoring| subtotal(perspective, seat, scoring));
    let mut holdings = vec![i18n::blox::holdings(language, view, seat, open)];
    if is_over {
        holdings.push(say!(
            language,
            "points-from",
            demolitions = subtotals[0],
            builds = subtotals[1],
            knock_offs = subtotals[2]
        ));
    }
    let plate = Plate {
        seat,
        score: view.scores[seat.index()].to_string(),
        unit: None,
        holdings: i18n::sentences(language, &holdings),
        name_style: TextStyle::Strong,
        has_second_row: true,
    };
    let row = plate.add_to(scene, perspective, area);
    let mut row = row.centred(row.w, row.h.min(26.0));
    if is_over {
        for (place, (scoring, points)) in Scoring::ALL.into_iter().zip(subtotals).enumerate() {
            let piece = Piece::Subtotal(scoring, points);
            scene
                .add(row.cell(place, 3, 1, 2.0), piece)
                .keyed(Key::Subtotal(seat, scoring));
        }
        return;
    }

    let size = row.h.min(row.w / 6.5);
    let is_up = view.jokers[seat.index()];
    scene.add(
        row.cut_right(size * 0.74, 2.0).fit(1.3),
        Piece::Joker { is_up },
    );
    let waiting = view.reserves[seat.index()];
    let pawns = row.cut_right(size * (0.2 + 0.42 * f32::from(waiting)), 2.0);
    for nth in 0..waiting {
        let pawn = Rect {
            x: pawns.x + size * 0.42 * f32::from(nth),
            w: size * 0.6,
            ..pawns
        };
        scene.add(
            pawn.centred(size * 0.9, size * 0.9),
            SpriteKind::Badge(Tint::Builder(seat)),
        );
    }
    if let Some(hand) = open {
        let cards = row.cut_right((size * 3.2).min(row.w * 0.5), 3.0);
        for (place, colour) in hand.iter().enumerate() {
            scene.add(cards.cell(place, 5, 1, 0.5).fit(1.5), Piece::Card(colour));
        }
    }
    add_stock(scene, seat, view.stocks[seat.index()], row);
}

/// Lays the bricks out in one row, or in two if that makes them larger.
fn add_stock(scene: &mut Scene, seat: Seat, stock: Colours, area: Rect) {
    const SHAPE: f32 = 0.78;
    let count = usize::from(stock.total()).max(1);
    let width_in =
        |rows: usize| (area.w / count.div_ceil(rows) as f32).min(area.h / rows as f32 / SHAPE);
    let rows = if width_in(2) > width_in(1) { 2 } else { 1 };
    let (columns, w) = (count.div_ceil(rows), width_in(rows).min(27.0));
    let bricks = Rect {
        x: area.x,
        ..area.centred(w * columns as f32, w * SHAPE * rows as f32)
    };
    for (place, (colour, nth)) in numbered(stock).enumerate() {
        let rect = bricks.cell(place, columns, rows, 0.0).inset(0.6);
        scene
            .add(rect, Piece::Brick(colour))
            .keyed(Key::Stock(seat, colour, nth));
    }
}

/// The points that a seat has made in one way.
fn subtotal(perspective: &Perspective, seat: Seat, scoring: Scoring) -> u16 {
    let turns = perspective
        .shown
        .snapshot
        .turns
        .iter()
        .filter(|turn| turn.seat == seat);
    let points = turns.map(|turn| match (turn.events[0].what, scoring) {
        (Happening::Blox(Event::Demolished { points, .. }), Scoring::Demolition)
        | (Happening::Blox(Event::Built { points, .. }), Scoring::Build)
        | (Happening::Blox(Event::Knocked { points, .. }), Scoring::KnockOff) => points.into(),
        _ => 0_u16,
    });
    points.sum()
}
