//! Battle Line face to face.

use super::battlefield::Battlefield;
use super::layout::SeatAreas;
use super::{Key, Piece, action, aids, flags, hand, is_advised, seats};
use crate::Seat;
use crate::battle_line::{Deck, Step, View};
use crate::client::Intent;
use crate::client::battle_line::Tap;
use crate::i18n::{self, phrase};
use crate::scene::edges::{Edge, EdgeScene, FanCard, Margins};
use crate::scene::tools::{IconButton, STACKED};
use crate::scene::{self, BattleLineTarget, Icon, Mark, Rect, Scene, SpriteKind, TableDialog};
use crate::table::{Perspective, SeatView};

impl EdgeScene for View {
    /// The battlefield puts the next seat on the right.
    fn edges(&self, perspective: &Perspective) -> Vec<Edge> {
        let by_chair: &[Edge] = match self.players {
            2 => &[Edge::Bottom, Edge::Top],
            _ => &[Edge::Bottom, Edge::Right, Edge::Left],
        };
        let seats = Seat::all(self.players);
        seats
            .map(|seat| by_chair[perspective.shown.snapshot.config.chair(seat)])
            .collect()
    }

    fn margins(&self) -> Margins {
        Margins {
            strip: 112.0,
            aside: 64.0,
        }
    }

    fn add_middle(&self, scene: &mut Scene, perspective: &Perspective, area: Rect, aside: Rect) {
        let edges = self.edges(perspective);
        let nearest = Seat::all(self.players).find(|seat| edges[seat.index()] == Edge::Bottom);
        let nearest = nearest.expect("the first chair is taken");
        scene.facing = Some(nearest);
        scene.add(area, Piece::Ground);
        let mut field = area.centred(area.w - 12.0, area.h - 24.0);
        if perspective.shows_ladder && self.players == 2 && field.h > 440.0 && field.w > 600.0 {
            add_ladders(scene, field.cut_bottom(22.0, 0.0), field.cut_top(22.0, 0.0));
        }
        let battlefield = Battlefield::new(
            self,
            nearest,
            field,
            scene.screen.is_phone(),
            flags::is_taking(perspective),
        );
        let first = scene.sprites.len();
        flags::add_battlefield(scene, perspective, self, &battlefield);
        for sprite in &mut scene.sprites[first..] {
            if let SpriteKind::BattleLine(Piece::Card { is_two_way, .. }) = &mut sprite.kind {
                *is_two_way = true;
            }
            // The far player's formations are named the right way up for them.
            if let Some(scene::Key::BattleLine(Key::Caption(_, seat))) = sprite.key
                && edges[seat.index()] == Edge::Top
            {
                sprite.angle = Edge::Top.angle();
            }
        }
        if let Some(area) = battlefield.ladder.filter(|_| perspective.shows_ladder) {
            aids::add_ladder(scene, area);
        }
        hand::add_piles(
            scene,
            perspective,
            self,
            aside.centred(aside.w, aside.h.min(258.0)),
        );
    }

    fn add_plate(&self, scene: &mut Scene, perspective: &Perspective, seat: Seat, plate: Rect) {
        seats::add_seat(
            scene,
            perspective,
            self,
            seat,
            SeatAreas { plate, hand: None },
        );
    }

    /// The next mover's aids lie where the fan opens, and so only while it is closed.
    fn add_beside_hand(
        &self,
        scene: &mut Scene,
        perspective: &Perspective,
        seat: Seat,
        area: Rect,
    ) -> Rect {
        if perspective.next_person == Some(seat) && perspective.open_hand(seat).is_none() {
            let mut row = area
                .centred(area.w.min(340.0), area.h)
                .cut_top(STACKED, 0.0);
            let sort = perspective.is_turn().then_some(Intent::Sort.into());
            IconButton::new(BattleLineTarget::Sort, Icon::Sort, phrase!("sort"), sort)
                .add_to(scene, row.cut_left(STACKED, 0.0));
            if perspective.aids.unseen {
                let open = Some(TableDialog::Unseen.into());
                IconButton::new(
                    BattleLineTarget::Unseen,
                    Icon::Unseen,
                    phrase!("unseen"),
                    open,
                )
                .add_to(scene, row.cut_right(STACKED, 0.0));
            }
        }
        area
    }

    fn backs(&self, seat: Seat) -> Vec<(SpriteKind, Option<scene::Key>)> {
        let of_deck = |deck: Deck| {
            let back = move |nth| {
                (
                    Piece::Back(deck).into(),
                    Some(Key::Back(seat, deck, nth).into()),
                )
            };
            (0..self.hands[seat.index()].of(deck)).map(back)
        };
        Deck::ALL.into_iter().flat_map(of_deck).collect()
    }

    fn fan(&self, perspective: &Perspective, own: &SeatView) -> Vec<FanCard> {
        let owes_draw = self.scout.is_some_and(|left| left.draws > 0);
        let may_pick =
            self.turn == self.seat && matches!(self.step, Step::Play | Step::Scout) && !owes_draw;
        let cards = own.hand_order.arrange(self.hand.as_deref().unwrap_or(&[]));
        let fanned = cards.into_iter().map(|card| {
            let is_picked = own.choices.battle_line().selection.card == Some(card);
            let is_fresh =
                hand::is_fresh(perspective.stage, &own.snapshot, self, card).then_some(Mark::Fresh);
            let is_advised = is_advised(own, Tap::Hand(card)).then_some(Mark::Advice);
            FanCard {
                kind: Piece::card(card).into(),
                label: i18n::battle_line::card(perspective.language(), card),
                slide: (may_pick && !is_picked).then(|| action(Tap::Hand(card))),
                is_picked,
                marks: is_fresh.into_iter().chain(is_advised).collect(),
            }
        });
        fanned.collect()
    }
}

/// The ladder of formations, the right way up for each of two players.
fn add_ladders(scene: &mut Scene, near: Rect, far: Rect) {
    let first = scene.sprites.len();
    aids::add_ladder(scene, near);
    let across = near.centre().0 + far.centre().0;
    let down = near.centre().1 + far.centre().1;
    for place in first..scene.sprites.len() {
        let mut twin = scene.sprites[place].clone();
        let (x, y) = twin.rect.centre();
        twin.rect = Rect::around((across - x, down - y), twin.rect.w, twin.rect.h);
        twin.angle = Edge::Top.angle();
        scene.push(twin);
    }
}
