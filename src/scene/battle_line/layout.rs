//! How the parts of the Battle Line table share a screen.

use crate::Seat;
use crate::scene::tools::ToolAreas;
use crate::scene::{PromptFlow, Rect, Screen, tray};
use crate::table::{Perspective, Role};

/// The height of the frieze along the top and the bottom of the ground.
const FRIEZE: f32 = 9.0;

#[derive(Clone, Copy, Default)]
pub(super) struct SeatAreas {
    pub plate: Rect,
    /// Where its cards show while they are not in the tray, if there is room.
    pub hand: Option<Rect>,
}

#[derive(Default)]
pub(super) struct Layout {
    pub ground: Rect,
    /// The part of the ground that is left for the flags.
    pub field: Rect,
    pub ladder: Option<Rect>,
    pub unseen: Option<Rect>,
    pub log: Option<Rect>,
    pub tools: ToolAreas,
    pub sort: Rect,
    /// `None` where the unseen cards always show.
    pub unseen_switch: Option<Rect>,
    /// The near seat, and then the others in the order of play: with three, right and then left.
    seats: Vec<SeatAreas>,
    pub piles: Rect,
    pub prompt: Rect,
    pub prompt_flow: PromptFlow,
    pub tray: Rect,
}

/// What a layout must make room for.
#[derive(Clone, Copy)]
struct Needs {
    rivals: usize,
    is_wordy: bool,
    may_count: bool,
    shows_unseen: bool,
    /// Whether the ladder needs a row. With three players it stands between the arms, if anywhere.
    shows_ladder: bool,
    /// Whether the device has no seat.
    is_table: bool,
    /// The share of the height that the hand takes, if it comes first.
    hand_share: Option<f32>,
}

/// On the viewer's turn the flags get more, since a finger must hit them, and all if it must hit their cards.
fn hand_share(perspective: &Perspective) -> Option<f32> {
    let has_three_arms = perspective.shown.snapshot.players() > 2;
    let needs_room =
        perspective.shows_unseen || perspective.shown.choices.battle_line().selection.takes();
    match (perspective.is_turn(), has_three_arms) {
        _ if perspective.role() != Role::Hand || needs_room => None,
        (false, false) => Some(0.44),
        (true, false) => Some(0.34),
        (false, true) => Some(0.3),
        (true, true) => Some(0.2),
    }
}

impl Layout {
    pub fn new(screen: Screen, perspective: &Perspective) -> Layout {
        let needs = Needs {
            rivals: perspective.shown.snapshot.view.names.len() - 1,
            is_wordy: tray::is_wordy(perspective),
            may_count: perspective.aids.unseen,
            // A tactic that takes a card needs all the room, so that a finger can hit each.
            shows_unseen: perspective.aids.unseen
                && perspective.shows_unseen
                && !perspective.shown.choices.battle_line().selection.takes(),
            shows_ladder: perspective.shows_ladder && perspective.shown.snapshot.players() == 2,
            is_table: perspective.role() == Role::Board,
            hand_share: hand_share(perspective),
        };
        match (screen.is_wide(), screen.is_phone()) {
            (true, false) => Layout::wide(screen, needs),
            (true, true) => Layout::sideways_phone(screen, needs),
            (false, _) => Layout::tall(screen, needs),
        }
    }

    pub fn seat(&self, seat: Seat, near: Seat) -> SeatAreas {
        let players = self.seats.len();
        self.seats[(seat.index() + players - near.index()) % players]
    }

    /// The rivals above the field and the hand below it, with the decks beside the hand.
    fn wide(screen: Screen, needs: Needs) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area();
        if screen.is_desktop() {
            let mut side = area.cut_right(310.0, 0.0).inset(10.0);
            layout.unseen = needs.may_count.then(|| side.cut_top(260.0, 10.0));
            layout.log = Some(side);
        }

        let mut top = area.cut_top(56.0, 0.0).inset(4.0);
        layout.tools.menu = top.cut_left(48.0, 4.0);
        layout.tools.rules = top.cut_right(48.0, 4.0);
        let rivals = if needs.rivals == 1 {
            let plate = top.cut_left(top.w * 0.27, 8.0);
            let hand = top.cut_left(plate.w * 1.6, 8.0).inset(2.0);
            vec![SeatAreas {
                plate,
                hand: Some(hand),
            }]
        } else {
            let (plate_w, hand_w) = (top.w * 0.215, top.w * 0.15);
            let right = SeatAreas {
                plate: top.cut_right(plate_w, 4.0),
                hand: Some(top.cut_right(hand_w, 4.0).inset(5.0)),
            };
            let left = SeatAreas {
                plate: top.cut_left(plate_w, 4.0),
                hand: Some(top.cut_left(hand_w, 4.0).inset(5.0)),
            };
            vec![right, left]
        };
        layout.tools.log = top;

        if needs.is_table {
            layout.set_table_edge(screen, area.cut_bottom(72.0, 0.0).inset(4.0));
        } else {
            layout.set_players_edge(screen, needs, &mut area);
        }
        layout.seats.extend(rivals);

        layout.set_ground(area);
        if needs.shows_unseen && !screen.is_desktop() {
            layout.unseen = Some(layout.field.cut_right(190.0, 6.0).inset(2.0));
        }
        layout.ladder = needs.shows_ladder.then(|| layout.field.cut_top(25.0, 2.0));
        layout
    }

    /// The near seat's plate and tools, the prompt, the hand and the decks, cut from the foot of `area`.
    fn set_players_edge(&mut self, screen: Screen, needs: Needs, area: &mut Rect) {
        let prompt_height = if needs.is_wordy { 84.0 } else { 48.0 };
        let tray_height = screen.by_height([600.0, 800.0], 106.0, 132.0);
        let mut bottom = area.cut_bottom(prompt_height + tray_height, 0.0).inset(4.0);
        let mut corner = bottom.cut_left(196.0, 6.0);
        let buttons = corner.cut_bottom(46.0, 2.0);
        self.tools.undo = buttons.cell(0, 2, 1, 0.0);
        self.tools.hint = buttons.cell(1, 2, 1, 0.0);
        let switches = corner.cut_bottom(46.0, 2.0);
        self.sort = switches.cell(0, 2, 1, 0.0);
        self.unseen_switch = (!screen.is_desktop()).then(|| switches.cell(1, 2, 1, 0.0));
        self.seats = vec![SeatAreas {
            plate: corner.centred(corner.w - 4.0, corner.h.min(66.0)),
            hand: None,
        }];
        self.prompt = bottom.cut_top(prompt_height - 4.0, 0.0);
        self.piles = bottom.cut_right(bottom.w * 0.235, 6.0);
        self.tray = bottom;
    }

    /// The same edge in one low row, on a device with no hand to show.
    fn set_table_edge(&mut self, screen: Screen, mut row: Rect) {
        let plate = row.cut_left(row.w * 0.24, 8.0);
        let hand = row.cut_left(row.w * 0.22, 8.0);
        self.seats = vec![SeatAreas {
            plate: plate.centred(plate.w, 52.0),
            hand: Some(hand.centred(hand.w, 44.0)),
        }];
        self.unseen_switch = (!screen.is_desktop()).then(|| row.cut_right(48.0, 2.0));
        self.piles = row.cut_right(150.0, 6.0);
        self.prompt = row;
    }

    /// The field and the hand on the left, and all else in a column on the right.
    fn sideways_phone(screen: Screen, needs: Needs) -> Layout {
        let mut layout = Layout::default();
        let mut area = screen.area();
        let mut side = area.cut_right((area.w * 0.28).max(222.0), 0.0).inset(3.0);
        layout.tools = ToolAreas::row(side.cut_top(38.0, 2.0));
        let mut piles = side.cut_bottom(52.0, 2.0);
        layout.unseen_switch = Some(piles.cut_right(38.0, 0.0));
        layout.sort = piles.cut_right(38.0, 2.0);
        layout.piles = piles;

        let mut seat = |plate: Rect| layout.seats.push(SeatAreas { plate, hand: None });
        seat(side.cut_bottom(40.0, 2.0));
        let rivals = side.cut_top(42.0, 2.0);
        for place in (0..needs.rivals).rev() {
            seat(rivals.cell(place, needs.rivals, 1, 2.0));
        }
        if needs.rivals == 1 && !needs.is_wordy {
            layout.seats[1].hand = Some(side.cut_top(28.0, 2.0));
        }
        layout.prompt = side;
        layout.prompt_flow = PromptFlow::Column;

        layout.tray = area.cut_bottom(screen.by_height([370.0, 440.0], 62.0, 84.0), 0.0);
        // The upper frieze lies beyond the screen.
        layout.set_ground(Rect {
            y: -FRIEZE - 1.0,
            h: area.h + FRIEZE + 1.0,
            ..area
        });
        if needs.shows_unseen {
            layout.unseen = Some(layout.field.cut_right(136.0, 3.0));
            layout.ladder = needs.shows_ladder.then(|| layout.field.cut_top(32.0, 0.0));
        }
        layout
    }

    /// Everything in one column.
    fn tall(screen: Screen, needs: Needs) -> Layout {
        // A square window has no more height to spare than a phone.
        let is_compact = screen.is_phone() || screen.h < 900.0;
        let by_room = |compact: f32, roomy: f32| if is_compact { compact } else { roomy };
        let grow =
            |least, most, tablet| by_room(screen.by_height([660.0, 844.0], least, most), tablet);
        let margin = by_room(2.0, 5.0);
        let mut layout = Layout::default();
        let mut area = screen.area();

        let mut top = area.cut_top(grow(46.0, 52.0, 62.0), 0.0).inset(margin);
        layout.tools.menu = top.cut_left(grow(40.0, 40.0, 48.0), 2.0);
        layout.tools.rules = top.cut_right(grow(40.0, 40.0, 48.0), 2.0);
        let rivals = if needs.rivals == 1 {
            let plate = top.cut_left(top.w * 0.54, 4.0);
            let hand = top.centred(top.w, top.h * 0.8);
            vec![SeatAreas {
                plate,
                hand: Some(hand),
            }]
        } else {
            let hands = (!is_compact).then(|| area.cut_top(36.0, 4.0));
            let rival = |place| SeatAreas {
                plate: top.cell(place, 2, 1, 4.0),
                hand: hands.map(|row| row.cell(place, 2, 1, 4.0)),
            };
            vec![rival(1), rival(0)]
        };

        let buttons = area.cut_bottom(grow(42.0, 44.0, 54.0), 0.0).inset(margin);
        let button = |place| buttons.cell(place, 5, 1, 0.0);
        layout.tools.log = Rect {
            w: button(0).w.min(149.0),
            ..button(0)
        };
        layout.sort = button(1);
        layout.unseen_switch = Some(button(2));
        layout.tools.undo = button(3);
        layout.tools.hint = button(4);

        // A tall phone holds the hand in two rows, unless something else needs the room.
        let is_crowded = needs.is_wordy || needs.shows_unseen || needs.rivals > 1;
        let has_two_rows = screen.is_phone() && screen.h > 760.0 && !is_crowded;
        let tray_height = match needs.hand_share {
            _ if needs.is_table => 0.0,
            Some(share) => screen.h * share,
            None if has_two_rows => 178.0,
            None => grow(76.0, 78.0, 132.0),
        };
        layout.tray = area.cut_bottom(tray_height, 0.0).inset(margin);
        let mut own = area.cut_bottom(grow(54.0, 62.0, 84.0), 0.0).inset(margin);
        layout.piles = own.cut_right(by_room(150.0, 220.0), 6.0);
        let plate = Rect {
            w: own.w.min(300.0),
            ..own.centred(own.w, own.h.min(62.0))
        };
        layout.seats = vec![SeatAreas { plate, hand: None }];
        layout.seats.extend(rivals);
        let prompt_height = if needs.is_wordy {
            by_room(124.0, 100.0)
        } else {
            grow(52.0, 58.0, 60.0)
        };
        layout.prompt = area.cut_bottom(prompt_height, 0.0).inset(margin);
        if needs.is_wordy && screen.is_phone() {
            layout.prompt_flow = PromptFlow::Column;
        }

        layout.set_ground(area);
        if needs.shows_unseen {
            layout.unseen = Some(layout.field.cut_top(grow(112.0, 140.0, 180.0), 2.0));
        }
        if needs.shows_ladder && layout.field.h > by_room(350.0, 0.0) {
            layout.ladder = Some(layout.field.cut_top(by_room(32.0, 26.0), 3.0));
        }
        layout
    }

    fn set_ground(&mut self, area: Rect) {
        self.ground = area;
        self.field = area.centred(area.w - area.w * 0.015, area.h - 2.0 * FRIEZE - 4.0);
    }
}
