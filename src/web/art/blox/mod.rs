//! Blox's art: glossy bricks and pawns on muted paving.

mod board;
mod cards;
mod pieces;

use super::Pen;
use crate::scene::Rect;
use crate::scene::blox::Piece;

impl Pen {
    pub(super) fn blox_piece(&self, rect: Rect, piece: &Piece) {
        match *piece {
            Piece::Felt => self.felt(rect),
            Piece::Board {
                ref rows,
                bottom_left,
            } => self.board(rect, rows, bottom_left),
            Piece::Brick(colour) => self.brick(rect, colour),
            Piece::Shadow => self.tower_shadow(rect),
            Piece::Marker { height, is_due } => self.marker(rect, height, is_due),
            Piece::Pawn(tint) => self.standing_builder(rect, tint),
            Piece::Foot(colour) => self.foot(rect, colour),
            Piece::Fare(colour) => self.fare(rect, colour),
            Piece::Prize(points) => self.prize(rect, points),
            Piece::Trail(tint) => self.trail(rect, tint),
            Piece::Card(colour) => self.blox_card(rect, colour),
            Piece::Back => self.blox_back(rect),
            Piece::Joker { is_up } => self.joker(rect, is_up),
            Piece::Subtotal(scoring, points) => self.subtotal(rect, scoring, points),
            Piece::BoxArt => self.building_site(rect),
        }
    }
}
