//! How the parts of the Blox table share a screen. The board comes first, and the rest takes what is left.

use crate::scene::tools::ToolAreas;
use crate::scene::{PromptFlow, Rect, Screen, tray};
use crate::table::{Perspective, Role};

#[derive(Default)]
pub(super) struct Layout {
    pub board: Rect,
    pub tools: ToolAreas,
    pub phase: Rect,
    /// By seat.
    pub plates: Vec<Rect>,
    pub piles: Rect,
    pub prompt: Rect,
    pub prompt_flow: PromptFlow,
    pub log: Option<Rect>,
    /// The room of the three below, which the cover takes while no hand shows.
    pub tray: Rect,
    pub reserve: Rect,
    pub cards: Rect,
    pub joker: Rect,
}

impl Layout {
    pub fn new(screen: Screen, perspective: &Perspective) -> Layout {
        let players = perspective.shown.snapshot.view.names.len();
        let is_wordy = tray::is_wordy(perspective);
        match (screen.is_wide(), screen.is_phone()) {
            (true, false) if perspective.role() == Role::Board => Layout::table(screen, players),
            (false, _) if perspective.role() == Role::Hand => {
                Layout::hand(screen, players, perspective.is_turn())
            }
            (true, false) => Layout::wide(screen, players, is_wordy),
            (true, true) => Layout::sideways_phone(screen, players),
            (false, _) => Layout::tall(screen, players, is_wordy),
        }
    }

    /// The board at full height, with the players and the hand in a column beside it.
    fn wide(screen: Screen, players: usize, is_wordy: bool) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area().inset(8.0);
        let top_height = 46.0;
        let side = (area.h - top_height - 4.0).min(area.w - 298.0);
        let log_width = if screen.is_desktop() { 290.0 } else { 0.0 };
        area = area.centred(area.w.min(side + 400.0 + log_width), area.h);
        if screen.is_desktop() {
            layout.log = Some(area.cut_left(log_width - 12.0, 12.0));
        }

        let mut left = area.cut_left(side, 10.0);
        let mut top = left.cut_top(top_height, 2.0);
        layout.board = left.fit(1.0);
        layout.tools.menu = top.cut_left(48.0, 6.0);
        layout.tools.log = top.cut_right(top.w * 0.48, 4.0);
        layout.phase = top;

        let mut top = area.cut_top(top_height, 4.0);
        layout.tools.rules = top.cut_right(48.0, 0.0);
        layout.tools.undo = top.cell(0, 2, 1, 0.0);
        layout.tools.hint = top.cell(1, 2, 1, 0.0);

        layout.cards = area.cut_bottom(screen.by_height([600.0, 768.0], 84.0, 108.0), 2.0);
        let mut row = area.cut_bottom(screen.by_height([600.0, 768.0], 56.0, 70.0), 6.0);
        layout.piles = row.cut_right(row.w * 0.42, row.w * 0.12);
        layout.reserve = row.cell(0, 2, 1, 0.0);
        layout.joker = row.cell(1, 2, 1, 0.0);
        layout.tray = layout.cards;

        let prompt_height = if is_wordy { 230.0 } else { 156.0 };
        let plate = ((area.h - prompt_height) / players as f32).clamp(50.0, 92.0);
        layout.set_plates(
            area.cut_top(plate * players as f32 - 5.0, 6.0),
            players,
            1,
            5.0,
        );
        layout.prompt = area;
        layout.prompt_flow = PromptFlow::Column;
        layout
    }

    /// With no hand to show, the board takes the whole height.
    fn table(screen: Screen, players: usize) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area().inset(6.0);
        let side = area.h.min(area.w - 280.0);
        area = area.centred(area.w.min(side + 400.0), area.h);
        layout.board = area.cut_left(side, 8.0).fit(1.0);

        let top = area.cut_top(48.0, 4.0);
        layout.tools.menu = top.cell(0, 3, 1, 0.0);
        layout.tools.log = top.cell(1, 3, 1, 0.0);
        layout.tools.rules = top.cell(2, 3, 1, 0.0);
        layout.phase = area.cut_top(46.0, 6.0);
        let piles = area.cut_bottom(screen.by_height([600.0, 768.0], 64.0, 96.0), 6.0);
        layout.piles = piles.centred(160.0, piles.h);
        let plate = ((area.h - 130.0) / players as f32).min(92.0);
        layout.set_plates(area.cut_top(plate * players as f32, 6.0), players, 1, 5.0);
        layout.prompt = area;
        layout.prompt_flow = PromptFlow::Column;
        layout
    }

    /// The hand comes first. The board is small, but for the turns in which a finger must hit its fields.
    fn hand(screen: Screen, players: usize, is_turn: bool) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area().inset(screen.by_size(1.0, 8.0));
        let button = screen.by_size(41.0, 48.0);
        let mut top = area.cut_top(button, 2.0);
        layout.tools.menu = top.cut_left(button, 4.0);
        layout.tools.rules = top.cut_right(button, 0.0);
        layout.tools.log = top.cut_right(button, 4.0);
        layout.phase = top;
        layout.set_plates(area.cut_top(48.0, 2.0), players, players, 2.0);

        let row = area.cut_bottom(60.0, 2.0);
        let cell = |place| row.cell(place, 6, 1, 0.0);
        layout.reserve = cell(0);
        layout.joker = cell(1);
        layout.tools.undo = cell(2);
        layout.tools.hint = cell(3);
        layout.piles = cell(4).union(cell(5));

        let prompt_height = screen.by_height([660.0, 800.0], 58.0, 96.0);
        let side = if is_turn {
            area.w.min(area.h - prompt_height - 90.0)
        } else {
            area.h * 0.32
        };
        layout.board = area.cut_top(side, 2.0).fit(1.0);
        layout.prompt = area.cut_top(prompt_height, 2.0);
        if prompt_height >= 96.0 && screen.is_phone() {
            layout.prompt_flow = PromptFlow::Column;
        }
        layout.tray = area;
        layout.cards = area;
        layout
    }

    fn sideways_phone(screen: Screen, players: usize) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area().inset(2.0);
        let side = area.h.min(area.w - 290.0);
        area = area.centred(area.w.min(side + 500.0), area.h);
        layout.board = area.cut_left(side, 5.0).fit(1.0);

        let mut top = area.cut_top(40.0, 2.0);
        let has_long_top = top.w > 380.0;
        layout.phase = if has_long_top {
            top.cut_left(top.w - 200.0, 2.0)
        } else {
            area.cut_top(36.0, 2.0)
        };
        layout.tools = ToolAreas::row(top);
        let rows = players.div_ceil(2) as f32;
        layout.set_plates(
            area.cut_top(rows * screen.by_height([370.0, 400.0], 50.0, 58.0), 2.0),
            players,
            2,
            3.0,
        );
        layout.set_tray_and_piles(area.cut_bottom(84.0, 4.0));
        layout.prompt = area;
        layout.prompt_flow = PromptFlow::Column;
        layout
    }

    /// The board at full width, with the players above it and the hand below.
    fn tall(screen: Screen, players: usize, is_wordy: bool) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area().inset(screen.by_size(1.0, 8.0));
        let button = screen.by_size(41.0, 48.0);
        let (least_plates, least_tray) = (screen.by_size(46.0, 64.0), screen.by_size(60.0, 92.0));
        let least_prompt = if is_wordy {
            screen.by_size(120.0, 96.0)
        } else {
            screen.by_size(56.0, 58.0)
        };
        let least = button + least_plates + least_prompt + least_tray + 8.0;
        let side = area.w.min(area.h - least);
        let mut spare = area.h - least - side;
        let mut grant = |wanted: f32| {
            let granted = wanted.min(spare);
            spare -= granted;
            granted
        };

        let mut top = area.cut_top(button, 2.0);
        layout.tools.menu = top.cut_left(button, 4.0);
        layout.tools.rules = top.cut_right(button, 0.0);
        layout.tools.log = top.cut_right(button, 0.0);
        let is_roomy = screen.is_phone() && area.h - least - side > 170.0;
        if !is_roomy {
            layout.tools.hint = top.cut_right(button, 0.0);
            layout.tools.undo = top.cut_right(button, 4.0);
        }
        layout.phase = top;

        if is_roomy {
            let mut row = area.cut_bottom(grant(58.0) - 2.0, 2.0);
            layout.piles = row.cut_right(100.0, row.w - 320.0);
            layout.tools.undo = row.cell(0, 2, 1, 0.0);
            layout.tools.hint = row.cell(1, 2, 1, 0.0);
            let plates = least_plates + grant(if players > 2 { 72.0 } else { 20.0 });
            layout.set_plates(area.cut_top(plates, 4.0), players, 2, 3.0);
            layout.set_tray(area.cut_bottom(least_tray + grant(30.0), 2.0));
        } else {
            layout.set_plates(
                area.cut_top(least_plates + grant(10.0), 2.0),
                players,
                players,
                2.0,
            );
            layout.set_tray_and_piles(area.cut_bottom(least_tray + grant(16.0), 2.0));
        }
        layout.board = area.cut_top(side, 2.0).fit(1.0);
        layout.prompt = area;
        if area.h >= 96.0 && screen.is_phone() {
            layout.prompt_flow = PromptFlow::Column;
        }
        layout
    }

    fn set_plates(&mut self, area: Rect, players: usize, columns: usize, gap: f32) {
        let rows = players.div_ceil(columns);
        self.plates = (0..players)
            .map(|place| area.cell(place, columns, rows, gap))
            .collect();
    }

    fn set_tray_and_piles(&mut self, mut area: Rect) {
        self.piles = area.cut_right(area.w * 2.0 / 9.0, 0.0);
        self.set_tray(area);
    }

    fn set_tray(&mut self, mut area: Rect) {
        self.tray = area;
        let slot = area.w / 7.0;
        self.reserve = area.cut_left(slot, 0.0);
        self.joker = area.cut_right(slot, 0.0);
        self.cards = area;
    }
}
