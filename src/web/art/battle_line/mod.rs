//! Battle Line's art: Alexander's campaign against Darius, as a Greek vase would show it.

mod cards;
mod field;

use super::Pen;
use crate::scene::battle_line::Piece;
use crate::scene::{Rect, Tint};

impl Pen {
    pub(super) fn battle_line_piece(&self, rect: Rect, piece: Piece) {
        match piece {
            Piece::Ground => self.plain(rect),
            Piece::Road => self.road(rect),
            Piece::Card {
                card,
                stands_for,
                is_beaten,
                is_two_way,
            } => self.card(rect, card, stands_for, is_beaten, is_two_way),
            Piece::Back(deck) => self.deck(rect, deck, 0),
            Piece::Deck(deck, layers) => self.deck(rect, deck, layers),
            Piece::Chip(card, whereabouts) => self.chip(rect, card, whereabouts),
            Piece::Front(seat) => self.fill(rect, rect.h, self.pigment(Tint::General(seat)).body),
            Piece::Pawn(flag) => self.flag_pawn(rect, flag),
            Piece::Banner(seat, flag) => self.banner(rect, seat, flag),
            Piece::Weather(tactic) => self.weather(rect, tactic),
            Piece::Token(tactic) => self.token(rect, tactic),
            Piece::BoxArt => self.vase_painting(rect),
        }
    }
}
