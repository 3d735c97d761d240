//! The table for people who sit round it. The middle never turns, and each player has a strip along one edge,
//! the right way up for them: their plate, their hand face down, and their prompt.

use std::f32::consts::FRAC_PI_2;

use super::fan::{CARD_SHAPE, spread};
use super::tools::{self, STACKED, ToolAreas};
use super::{
    Action, Align, Key, Mark, Prompt, PromptFlow, Rect, Scene, Screen, SpriteKind, TargetId,
    TextStyle, coaching, games, tray,
};
use crate::Seat;
use crate::client::{Intent, Stage};
use crate::i18n::say;
use crate::table::{Perspective, SeatView};

/// A hand is the backs, on which a finger rests, and above them the fan, which is at least this high.
const GRIP: f32 = 40.0;
const FAN: f32 = 60.0;
const CARD_WIDTH: f32 = 53.0;
/// Words that depend on the hand stay within this width, where the hand that shields the fan covers them.
const SHIELDED_WIDTH: f32 = 290.0;
/// A shorter strip has its prompt above the plate and the hand, and not beside them.
const LONG_STRIP: f32 = 900.0;
/// On a screen with a shorter side, a board's frame is too thin for a fan to lie over.
const TABLET_SIDE: f32 = 760.0;
const COMPUTER_STRIP: f32 = 64.0;

/// A side of the screen, in quarter turns clockwise from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edge {
    #[default]
    Bottom,
    Left,
    Top,
    Right,
}

/// A card of an open hand.
pub(super) struct FanCard {
    pub kind: SpriteKind,
    pub label: String,
    /// What sliding onto it does.
    pub slide: Option<Action>,
    pub is_picked: bool,
    pub marks: Vec<Mark>,
}

/// The room that a game needs round its board.
pub(super) struct Margins {
    /// The depth of a person's strip.
    pub strip: f32,
    /// The width of the column with the piles.
    pub aside: f32,
}

/// What a game must bring to be played face to face.
pub(super) trait EdgeScene {
    /// Where each seat sits.
    fn edges(&self, perspective: &Perspective) -> Vec<Edge>;

    fn margins(&self) -> Margins;

    /// Adds the board. `aside` is a row or a column, for the piles.
    fn add_middle(&self, scene: &mut Scene, perspective: &Perspective, area: Rect, aside: Rect);

    fn add_plate(&self, scene: &mut Scene, perspective: &Perspective, seat: Seat, area: Rect);

    /// Adds what lies face up beside a person's cards, and returns the room that is left for those.
    fn add_beside_hand(
        &self,
        _scene: &mut Scene,
        _perspective: &Perspective,
        _seat: Seat,
        area: Rect,
    ) -> Rect {
        area
    }

    fn backs(&self, seat: Seat) -> Vec<(SpriteKind, Option<Key>)>;

    /// The cards of the hand that this view holds.
    fn fan(&self, perspective: &Perspective, own: &SeatView) -> Vec<FanCard>;
}

/// A player's part of the screen. It is laid out as if it lay at the bottom, and then turned into place.
struct Strip {
    seat: Seat,
    edge: Edge,
    area: Rect,
}

impl Edge {
    pub fn angle(self) -> f32 {
        f32::from(self as u8) * FRAC_PI_2
    }

    /// A rectangle of the screen as its player sees it, or the other way round.
    pub fn turn(self, rect: Rect) -> Rect {
        match self {
            Edge::Bottom | Edge::Top => rect,
            Edge::Left | Edge::Right => rect.centred(rect.h, rect.w),
        }
    }
}

impl Strip {
    /// Moves a rectangle's centre to where the turn takes it.
    fn carry(&self, rect: Rect) -> Rect {
        let (x, y) = self.area.centre();
        let (right, down) = (rect.centre().0 - x, rect.centre().1 - y);
        let (right, down) = match self.edge {
            Edge::Bottom => (right, down),
            Edge::Left => (-down, right),
            Edge::Top => (-right, -down),
            Edge::Right => (down, -right),
        };
        Rect::around((x + right, y + down), rect.w, rect.h)
    }

    fn add_to(&self, scene: &mut Scene, perspective: &Perspective) {
        let (first_sprite, first_target) = (scene.sprites.len(), scene.targets.len());
        let area = self.edge.turn(self.area);
        self.lay_out(scene, perspective, area.centred(area.w - 4.0, area.h));
        for sprite in &mut scene.sprites[first_sprite..] {
            sprite.rect = self.carry(sprite.rect);
            sprite.angle += self.edge.angle();
        }
        for target in &mut scene.targets[first_target..] {
            target.rect = self.edge.turn(self.carry(target.rect));
        }
    }

    fn lay_out(&self, scene: &mut Scene, perspective: &Perspective, mut area: Rect) {
        let table = games::scene_of(&perspective.shown.snapshot.view.table);
        if !perspective.people_here().contains(&self.seat) {
            let mut row = area.centred(area.w.min(420.0), area.h);
            table.add_plate(
                scene,
                perspective,
                self.seat,
                row.cut_left(row.w * 0.55, 8.0),
            );
            return add_backs(
                scene,
                table.backs(self.seat),
                row.centred(row.w, GRIP - 6.0),
            );
        }
        let top = area.y;
        let (prompt, flow) = if area.w < LONG_STRIP - 4.0 {
            (
                area.cut_top(prompt_row(scene.screen) - 2.0, 2.0),
                PromptFlow::Row,
            )
        } else {
            let prompt = area.cut_right(
                (area.w * 0.33).max(20.0 * scene.screen.least_font_size()),
                6.0,
            );
            (prompt.centred(prompt.w, prompt.h - 4.0), PromptFlow::Column)
        };
        let plate = area.cut_left((area.w * 0.25).clamp(104.0, 210.0), 4.0);
        table.add_plate(scene, perspective, self.seat, plate.centred(plate.w, 72.0));
        let is_over = perspective.stage == Stage::Over;
        if is_over {
            tray::add_plaque(scene, perspective, self.seat, area);
        } else {
            let hand = table.add_beside_hand(scene, perspective, self.seat, area);
            self.add_hand(scene, perspective, hand, top);
        }
        if Some(self.seat) == perspective.next_person {
            scene.prompt_area = self.edge.turn(self.carry(prompt));
            scene.prompt_edge = self.edge;
            scene.prompt_flow = if is_over { PromptFlow::Buttons } else { flow };
        }
    }

    /// `top` is the strip's.
    fn add_hand(&self, scene: &mut Scene, perspective: &Perspective, mut area: Rect, top: f32) {
        let seat = self.seat;
        let language = scene.language;
        let table = games::scene_of(&perspective.shown.snapshot.view.table);
        let Some(shared) = &perspective.face_to_face else {
            return;
        };
        let own = perspective.open_hand(seat);
        let grip = area.cut_bottom(GRIP, 0.0);
        add_backs(scene, table.backs(seat), grip.centred(grip.w, GRIP - 4.0));
        let label = say!(
            language,
            "lift-cover",
            name = perspective.narrator.name(seat)
        );
        let target = scene.add_target(
            TargetId::Grip(seat),
            grip,
            label,
            Some(Intent::Latch(seat).into()),
        );
        target.is_picked = Some(own.is_some());
        let is_mover = perspective.is_turn() && perspective.active() == Some(seat);
        target.is_offered =
            is_mover && own.is_none() && perspective.shown.choices.battle_line().needs_card;

        let Some(own) = own else {
            let (words, style) = match shared.picked {
                picked @ 1.. if is_mover => (
                    say!(language, "cards-picked", count = picked),
                    TextStyle::Accent,
                ),
                _ => (say!(language, "hold-to-look"), TextStyle::Faint),
            };
            let row = area.cut_bottom(scene.line_height(20.0), 0.0);
            scene.text_that_fits(
                row.centred(row.w.min(200.0), row.h),
                [words],
                style,
                Align::Centre,
            );
            return;
        };
        let fan = area.cut_bottom(area.h.max(FAN), 0.0);
        let mut told = Vec::from_iter(Prompt::private_words(&perspective.narrator, own));
        told.extend(
            coaching::hint_reasons(&perspective.narrator, own)
                .into_iter()
                .next(),
        );
        if !told.is_empty() {
            let base = Rect {
                y: fan.y.min(top),
                ..fan.centred(fan.w.min(SHIELDED_WIDTH), fan.h)
            };
            scene.add_note(base, &crate::i18n::sentences(language, &told));
        }
        add_fan(
            scene,
            seat,
            games::scene_of(&own.snapshot.view.table).fan(perspective, own),
            fan,
        );
        scene.open_hands.push(seat);
    }
}

/// The height of a prompt that stands above its hand.
fn prompt_row(screen: Screen) -> f32 {
    (4.2 * screen.least_font_size()).max(54.0)
}

fn add_backs(scene: &mut Scene, backs: Vec<(SpriteKind, Option<Key>)>, row: Rect) {
    let count = backs.len();
    for (place, (kind, key)) in backs.into_iter().enumerate() {
        scene.add(spread(row, place, count), kind).key = key;
    }
}

/// The fan's sprites have no keys, so that none of them flies or lingers.
fn add_fan(scene: &mut Scene, seat: Seat, cards: Vec<FanCard>, area: Rect) {
    let count = cards.len();
    let row = area.centred(area.w.min((CARD_WIDTH + 2.0) * count as f32), area.h);
    for (place, card) in cards.into_iter().enumerate() {
        let cell = row.cell(place, count, 1, 0.0);
        // A long hand overlaps, as far as leaves each value showing.
        let width = CARD_WIDTH.min(cell.w * 1.35);
        let height = (cell.h - 2.0).min(width * CARD_SHAPE);
        let rise = if card.is_picked { -5.0 } else { 0.0 };
        let sprite = scene.add(cell.centred(width, height).shifted(0.0, rise), card.kind);
        sprite.marks = card.marks;
        sprite.mark(Mark::Picked, card.is_picked);
        let target = scene.add_target(TargetId::Fanned(seat, place), cell, card.label, card.slide);
        target.is_picked = Some(card.is_picked);
        target.is_offered = card.slide.is_some();
    }
}

/// The edge of the person who is to move next.
pub fn front_edge(perspective: &Perspective) -> Edge {
    let edges = games::scene_of(&perspective.shown.snapshot.view.table).edges(perspective);
    let person = perspective
        .next_person
        .filter(|_| perspective.face_to_face.is_some());
    person.map_or(Edge::Bottom, |seat| edges[seat.index()])
}

/// The screen in units that leave room for every strip: on a phone, only two fit at full size.
pub fn roomy(screen: Screen, perspective: &Perspective) -> Screen {
    let is_cramped = perspective.shown.snapshot.players() > 2 || screen.w > screen.h;
    let shrink = (screen.w.min(screen.h) / 700.0).min(1.0);
    if perspective.face_to_face.is_none() || !is_cramped {
        return screen;
    }
    Screen {
        w: screen.w / shrink,
        h: screen.h / shrink,
        scale: screen.scale * shrink,
    }
}

pub(super) fn lay_out(scene: &mut Scene, perspective: &Perspective, screen: Screen) {
    let table = games::scene_of(&perspective.shown.snapshot.view.table);
    let margins = table.margins();
    let edges = table.edges(perspective);
    let mut middle = screen.area();
    let mut strips = Vec::new();
    // The long edges come first, since a long strip can be shallow.
    let mut order = [Edge::Bottom, Edge::Top, Edge::Left, Edge::Right];
    order.rotate_left(if screen.h > screen.w { 2 } else { 0 });
    for edge in order {
        let Some(seat) = edges
            .iter()
            .position(|&own| own == edge)
            .map(|it| Seat(it as u8))
        else {
            continue;
        };
        let depth = match edge.turn(middle).w {
            _ if !perspective.people_here().contains(&seat) => COMPUTER_STRIP,
            LONG_STRIP.. if screen.area().short_side() >= TABLET_SIDE => margins.strip,
            LONG_STRIP.. => margins.strip.max(GRIP + FAN),
            _ => margins.strip.max(GRIP + FAN) + prompt_row(screen),
        };
        let area = match edge {
            Edge::Bottom => middle.cut_bottom(depth, 0.0),
            Edge::Top => middle.cut_top(depth, 0.0),
            Edge::Left => middle.cut_left(depth, 0.0),
            Edge::Right => middle.cut_right(depth, 0.0),
        };
        strips.push(Strip { seat, edge, area });
    }
    let (tools, aside) = if middle.w > 1.1 * middle.h {
        let column = middle.cut_left(STACKED + 4.0, 0.0);
        let tools = column.centred(column.w, column.h.min(6.0 * STACKED));
        (tools, middle.cut_right(margins.aside, 0.0))
    } else {
        let mut row = middle.cut_top(STACKED, 0.0);
        let aside = row.cut_right((row.w - 5.0 * STACKED).clamp(108.0, 160.0), 0.0);
        (row.cut_left(row.w.min(6.0 * STACKED), 0.0), aside)
    };
    table.add_middle(scene, perspective, middle, aside);
    tools::add_tools(scene, perspective, ToolAreas::row(tools));
    for strip in strips {
        strip.add_to(scene, perspective);
    }
}
