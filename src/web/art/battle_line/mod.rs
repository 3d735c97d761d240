//! Battle Line's art: Alexander's campaign against Darius, as a Greek vase would show it.

mod cards;
mod field;

use super::Pen;
use crate::scene::Rect;
use crate::scene::battle_line::Piece;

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
            Piece::Pawn => self.flag_pawn(rect),
            Piece::Banner(seat) => self.banner(rect, seat),
            Piece::Weather(tactic) => self.weather(rect, tactic),
            Piece::Token(tactic) => self.token(rect, tactic),
            Piece::BoxArt => self.vase_painting(rect),
        }
    }
}
