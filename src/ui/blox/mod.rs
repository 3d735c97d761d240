//! The Blox table: where its parts lie.

mod board;
mod hand;
mod panels;

use super::{Action, Rect, Scene, Screen};
use crate::Seat;
use crate::blox::View;
use crate::client::Intent;
use crate::client::Perspective;
use crate::client::blox::Tap;

struct Layout {
    board: Rect,
    /// The tools, and then the two piles.
    tools: Rect,
    phase: Rect,
    seats: Rect,
    seat_columns: usize,
    prompt: Rect,
    hand: Rect,
}

impl Layout {
    fn wide(screen: Screen, players: usize) -> Layout {
        let (mut area, gap) = (screen.usable(), screen.gap());
        let side = area.h.min(area.w - screen.by_size(270.0, 336.0) - gap);
        area = area.centred(area.w.min(side + gap + 470.0), area.h);
        let board = area.cut_left(side, gap).fit(1.0);
        let seat_columns = if screen.is_phone() { 2 } else { 1 };
        let rows = players.div_ceil(seat_columns) as f32;
        let seat = screen.by_height([370.0, 768.0], 42.0, if players > 2 { 62.0 } else { 76.0 });
        Layout {
            board,
            tools: area.cut_top(screen.by_size(40.0, 54.0), gap),
            phase: area.cut_top(screen.by_size(34.0, 54.0), gap),
            seats: area.cut_top(rows * (seat + gap) - gap, gap),
            seat_columns,
            hand: area.cut_bottom(screen.by_size(62.0, 92.0), gap),
            prompt: area,
        }
    }

    fn tall(screen: Screen, players: usize) -> Layout {
        let (mut area, gap) = (screen.usable(), screen.gap());
        let grow = |least: f32, most: f32| screen.by_height([660.0, 844.0], least, most);
        let mut tools = area.cut_top(screen.by_size(grow(36.0, 46.0), 54.0), gap);
        let phase = if screen.is_phone() {
            area.cut_top(grow(34.0, 42.0), gap)
        } else {
            tools.cut_right(tools.w * 0.46, gap)
        };
        let seat_columns = if screen.is_phone() { 2 } else { players };
        let rows = players.div_ceil(seat_columns) as f32;
        let seats = area.cut_top(
            rows * (screen.by_size(grow(38.0, 54.0), 64.0) + gap) - gap,
            gap,
        );
        let hand = area.cut_bottom(screen.by_size(grow(52.0, 80.0), 92.0), gap);
        let side = area.w.min(area.h - screen.by_size(114.0, 88.0) - gap);
        let board = area.cut_top(side, gap).fit(1.0);
        Layout {
            board,
            tools,
            phase,
            seats,
            seat_columns,
            prompt: area,
            hand,
        }
    }
}

pub fn lay_out(scene: &mut Scene, sight: &Perspective, view: &View, screen: Screen) {
    let players = usize::from(view.players);
    let mut layout = if screen.is_wide() {
        Layout::wide(screen, players)
    } else {
        Layout::tall(screen, players)
    };
    scene.prompt_area = layout.prompt;
    let piles = layout.tools.cut_right(layout.tools.w * 2.0 / 7.0, 0.0);
    scene.tools(sight, layout.tools);
    scene.phase_chart(view, layout.phase);
    let seat_area = |seat: Seat| {
        layout.seats.cell(
            seat.index(),
            layout.seat_columns,
            players.div_ceil(layout.seat_columns),
            screen.gap(),
        )
    };
    Seat::all(view.players).for_each(|seat| scene.builder(sight, view, seat, seat_area(seat)));
    let deck = scene.blox_piles(sight, view, piles, &seat_area);
    scene.board(sight, view, layout.board);
    if !scene.tray(sight, layout.hand) {
        scene.blox_hand(sight, view, layout.hand, deck);
    }
}

fn tap(tap: Tap) -> Action {
    Intent::Blox(tap).into()
}
