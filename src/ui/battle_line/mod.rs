//! The Battle Line table: where its parts lie.

mod flags;
mod hand;
mod panels;

use super::{Action, Mark, Rect, Scene, Screen};
use crate::battle_line::{Card, View};
use crate::client::Intent;
use crate::client::Perspective;
use crate::client::battle_line::{Tap, taps};
use crate::{Move, Seat};

struct Layout {
    tools: Rect,
    /// The near seat's panel, and then the others' in the order of play.
    panels: [Rect; 3],
    field: Rect,
    piles: Rect,
    prompt: Rect,
    hand: Rect,
}

impl Layout {
    fn wide(screen: Screen, players: usize) -> Layout {
        let (mut area, gap) = (screen.usable(), screen.gap());
        let mut side = area.cut_right(
            (area.w * 0.28).min(330.0).max(screen.by_size(220.0, 260.0)),
            gap,
        );
        let (tools, panel) = (
            side.cut_top(screen.by_size(36.0, 54.0), gap),
            screen.by_size(38.0, 74.0),
        );
        let mut panels = [Rect::default(); 3];
        panels[1..players]
            .iter_mut()
            .for_each(|rect| *rect = side.cut_top(panel, gap));
        panels[0] = side.cut_bottom(panel, gap);
        let piles = side.cut_top(screen.by_size(48.0, 76.0), gap);
        let hand = area.cut_bottom(screen.by_height([390.0, 768.0], 54.0, 122.0), gap * 0.6);
        Layout {
            tools,
            panels,
            field: area,
            piles,
            prompt: side,
            hand,
        }
    }

    fn tall(screen: Screen, players: usize) -> Layout {
        let (mut area, gap) = (screen.usable(), screen.gap());
        let grow = |least: f32, most: f32| screen.by_height([660.0, 844.0], least, most);
        let mut tools = area.cut_top(screen.by_size(grow(36.0, 46.0), 66.0), gap);
        let rivals = if screen.is_phone() {
            area.cut_top(grow(42.0, 54.0), gap)
        } else {
            tools.cut_right(tools.w - 280.0, gap)
        };
        let hand = area.cut_bottom(screen.by_size(grow(58.0, 78.0), 118.0), gap);
        let prompt = area.cut_bottom(screen.by_size(grow(114.0, 128.0), 88.0), gap);
        let mut own = area.cut_bottom(screen.by_size(grow(48.0, 58.0), 74.0), gap);
        let piles = own.cut_right(screen.by_size(215.0, 330.0), gap);
        // With three, each rival's panel lies over the arm that it shares with the near seat.
        let rival = |place: usize| rivals.cell(place, players - 1, 1, gap);
        Layout {
            tools,
            panels: [own, rival(players - 2), rival(0)],
            field: area,
            piles,
            prompt,
            hand,
        }
    }
}

pub fn lay_out(scene: &mut Scene, sight: &Perspective, view: &View, screen: Screen) {
    let players = usize::from(view.players);
    let layout = if screen.is_wide() {
        Layout::wide(screen, players)
    } else {
        Layout::tall(screen, players)
    };
    scene.prompt_area = layout.prompt;
    scene.tools(sight, layout.tools);
    let decks = scene.decks(sight, view, layout.piles);
    for seat in Seat::all(view.players) {
        let panel = layout.panels[(seat.index() + players - sight.near.index()) % players];
        scene.general(sight, view, seat, panel, decks);
    }
    scene.flags(sight, view, layout.field, screen.by_size(34.0, 44.0));
    if !scene.tray(sight, layout.hand) {
        scene.battle_line_hand(sight, view, layout.hand, decks);
    }
}

fn action(tap: Tap) -> Action {
    Intent::BattleLine(tap).into()
}

impl Scene {
    /// Marks the place of a tap that leads on, or is advised. Returns whether it leads on.
    fn mark_tap(&mut self, sight: &Perspective, tap: Tap, rect: Rect) -> bool {
        let is_offered = sight.battle_line.next_taps.contains(&tap);
        let advice = sight.advice.as_ref().map(|advice| advice.mv);
        let offer = if matches!(tap, Tap::Flag(_)) {
            Mark::Place
        } else {
            Mark::Offer
        };
        self.mark(rect, offer, is_offered && !matches!(tap, Tap::Hand(_)));
        self.mark(
            rect,
            Mark::Advice,
            matches!(advice, Some(Move::BattleLine(mv)) if taps(mv).contains(&tap)),
        );
        is_offered
    }
}

fn card_key(card: Card) -> super::Key {
    super::Key {
        kin: super::Kin::Card(card.deck()),
        which: card.0.into(),
    }
}
