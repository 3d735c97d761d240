//! Blox face to face.

use super::grid::numbered;
use super::{Piece, board, hand, seats, tap};
use crate::Seat;
use crate::blox::View;
use crate::client::blox::Tap;
use crate::i18n::{self, say};
use crate::rules::blox::HAND_SIZE;
use crate::scene::edges::{Edge, EdgeScene, FanCard, Margins};
use crate::scene::{self, Mark, Rect, Scene, SpriteKind};
use crate::table::{Perspective, SeatView};

impl EdgeScene for View {
    /// People sit clockwise in the order of play, or opposite each other if there are two. Computers get
    /// the edges that are left.
    fn edges(&self, perspective: &Perspective) -> Vec<Edge> {
        let people = perspective.people_here();
        let in_order = match people.len() {
            2 => [Edge::Bottom, Edge::Top, Edge::Left, Edge::Right],
            3 => [Edge::Bottom, Edge::Left, Edge::Right, Edge::Top],
            _ => [Edge::Bottom, Edge::Left, Edge::Top, Edge::Right],
        };
        let rank = |seat: Seat| {
            (
                !people.contains(&seat),
                perspective.shown.snapshot.config.chair(seat),
            )
        };
        let seats = Seat::all(self.players);
        let place = |seat: Seat| {
            seats
                .clone()
                .filter(|&other| rank(other) < rank(seat))
                .count()
        };
        seats.clone().map(|seat| in_order[place(seat)]).collect()
    }

    /// An open fan lies over the board's frame.
    fn margins(&self) -> Margins {
        Margins {
            strip: 84.0,
            aside: 94.0,
        }
    }

    fn add_middle(
        &self,
        scene: &mut Scene,
        perspective: &Perspective,
        mut area: Rect,
        mut aside: Rect,
    ) {
        scene.add(scene.screen.area(), Piece::Felt);
        let (phase, piles) = if aside.h > aside.w {
            // The column takes what the square board leaves on its side.
            let left = (area.fit(1.0).right() + 4.0).min(aside.x + 2.0);
            aside = Rect {
                x: left,
                w: aside.right() - left - 2.0,
                ..aside
            };
            aside = aside.centred(aside.w.min(170.0), aside.h.min(400.0));
            let piles = aside.cut_bottom(170.0, 0.0);
            (aside, piles.centred(60.0, piles.h))
        } else {
            let row = area.cut_top(44.0, 0.0);
            (row.centred(area.short_side() - 8.0, row.h), aside)
        };
        board::add_phase(scene, self, phase);
        scene.board = area.fit(1.0);
        board::add_board(scene, perspective, self, scene.board);
        hand::add_piles(scene, perspective, self, piles);
    }

    fn add_plate(&self, scene: &mut Scene, perspective: &Perspective, seat: Seat, area: Rect) {
        seats::add_seat(scene, perspective, self, seat, area);
    }

    /// Only the mover has a use for the waiting figures and the joker, which the plate shows too.
    fn add_beside_hand(
        &self,
        scene: &mut Scene,
        perspective: &Perspective,
        seat: Seat,
        mut area: Rect,
    ) -> Rect {
        area = area.centred(area.w.min(380.0), area.h);
        let slot = (area.w * 0.14).max(44.0);
        let reserve = area.cut_left(slot, 0.0).cut_bottom(76.0, 0.0);
        let joker = area.cut_right(slot, 0.0).cut_bottom(76.0, 0.0);
        if perspective.is_turn() && self.turn == Some(seat) {
            hand::add_reserve(scene, perspective, self, seat, reserve);
            hand::add_joker(scene, perspective, self.jokers[seat.index()], joker);
        }
        area
    }

    fn backs(&self, _: Seat) -> Vec<(SpriteKind, Option<scene::Key>)> {
        vec![(Piece::Back.into(), None); HAND_SIZE.into()]
    }

    fn fan(&self, perspective: &Perspective, own: &SeatView) -> Vec<FanCard> {
        let language = perspective.language();
        let Some((seat, hand)) = self.seat.zip(self.hand) else {
            return Vec::new();
        };
        let drawn = hand::just_drawn(perspective.stage, own, seat);
        let fanned = numbered(hand).enumerate().map(|(place, (colour, nth))| {
            let is_fresh = nth + drawn.count(colour) >= hand.count(colour);
            FanCard {
                kind: Piece::Card(colour).into(),
                label: say!(
                    language,
                    "blox-card",
                    colour = i18n::blox::colour(language, colour)
                ),
                slide: (self.turn == self.seat).then(|| tap(Tap::Card(place as u8))),
                is_picked: hand::is_picked(own, place, colour, nth),
                marks: is_fresh.then_some(Mark::Fresh).into_iter().collect(),
            }
        });
        fanned.collect()
    }
}
