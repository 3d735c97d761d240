//! The Blox table: where its parts lie, and what it asks of the player.

mod board;
mod hand;
mod panels;

use super::{Action, Prompt, Rect, Scene, Screen};
use crate::Seat;
use crate::blox::{Colours, Move, View};
use crate::i18n::{self, phrases, say};
use crate::table::blox::{Source, Tap};
use crate::table::{Intent, Sight};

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

pub fn lay_out(scene: &mut Scene, sight: &Sight, view: &View, screen: Screen) {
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

pub fn prompt(prompt: &mut Prompt, sight: &Sight, view: &View) {
    let draft = sight.drafts.blox;
    let picked = draft.picked(view);
    if draft != Default::default() {
        prompt.button("cancel", phrases::CANCEL, Intent::Cancel.into());
    }
    if let Some((preview, has_other_amounts)) = &sight.pending {
        prompt.line = i18n::blox::offer(preview);
        prompt.detail = i18n::blox::cost(preview);
        if *has_other_amounts {
            let is_build = matches!(draft.pending, Some(Move::Build { .. }));
            prompt.button(
                "amount",
                if is_build {
                    phrases::OTHER_BLOCKS
                } else {
                    phrases::OTHER_COUNT
                },
                tap(Tap::Amount),
            );
        }
        return prompt.main("confirm", say!(CONFIRM), tap(Tap::Confirm));
    }
    prompt.line = match draft.source {
        _ if draft.to.is_some() => say!(WHICH_FIGURE),
        Some(_) if sight.fitting.is_empty() => say!(FIGURE_STUCK),
        Some(_) => say!(PICK_FIELD),
        None if picked != Colours::default() => say!(FIELD_OR_CHANGE),
        None if draft.joker => say!(PICK_FIELD),
        None => say!(BLOX_TURN),
    };
    if matches!(draft.source, Some(Source::Field(_))) {
        if sight
            .fitting
            .iter()
            .any(|mv| matches!(mv, Move::Build { .. }))
        {
            prompt.main("build", say!(BUILD), tap(Tap::Build));
        } else if view
            .seat
            .is_some_and(|seat| view.stocks[seat.index()].total() > 0)
        {
            prompt.button("build", phrases::BUILD, tap(Tap::Build));
        }
    } else if picked != Colours::default() && draft.source.is_none() {
        prompt.main("change", say!(CHANGE_CARDS), tap(Tap::Change));
    }
}
