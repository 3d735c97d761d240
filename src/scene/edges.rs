//! The table for people who sit round it. The middle never turns, and each player has a strip along one edge,
//! the right way up for them: their plate, their hand face down, and their prompt.

use std::f32::consts::FRAC_PI_2;

use super::fan::{CARD_SHAPE, spread};
use super::tools::{self, ToolAreas};
use super::{
    Action, Align, Key, Mark, Prompt, PromptFlow, Rect, Scene, Screen, SpriteKind, TargetId,
    TextStyle, coaching, games, tray,
};
use crate::Seat;
use crate::client::{Intent, Stage};
use crate::i18n::{self, say};
use crate::table::{Perspective, SeatView};

/// A hand is a row of private words, the fan, and the backs on which a finger rests.
const WORDS: f32 = 16.0;
const FAN: f32 = 52.0;
const GRIP: f32 = 46.0;
const HAND: f32 = WORDS + FAN + GRIP;
/// An open card is at most this wide, so that the other hand can shield the fan.
const MAX_CARD_WIDTH: f32 = 38.0;
const SHIELDED_WIDTH: f32 = 7.0 * MAX_CARD_WIDTH;
/// A shorter strip has its prompt above the plate and the hand, and not beside them.
const LONG_STRIP: f32 = 900.0;
const PROMPT_ROW: f32 = 54.0;
const COMPUTER_STRIP: f32 = 64.0;
pub(super) const BUTTON: f32 = 48.0;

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

/// What a game must bring to be played face to face.
pub(super) trait EdgeScene {
    /// Where each seat sits.
    fn edges(&self, perspective: &Perspective) -> Vec<Edge>;

    /// Adds the board. `piles` is a row or a column.
    fn add_middle(&self, scene: &mut Scene, perspective: &Perspective, area: Rect, piles: Rect);

    fn add_plate(&self, scene: &mut Scene, perspective: &Perspective, seat: Seat, area: Rect);

    /// Adds what lies face up beside a person's cards, and returns the room that is left for those.
    fn add_beside_hand(
        &self,
        _scene: &mut Scene,
        _sight: &Perspective,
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
        self.lay_out(scene, perspective, self.edge.turn(self.area).inset(2.0));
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
        let (prompt, flow) = if area.h > HAND + 8.0 {
            (area.cut_top(PROMPT_ROW - 4.0, 0.0), PromptFlow::Row)
        } else {
            (area.cut_right(area.w * 0.36, 8.0), PromptFlow::Column)
        };
        let plate = area.cut_left((area.w * 0.3).clamp(104.0, 210.0), 6.0);
        table.add_plate(scene, perspective, self.seat, plate.centred(plate.w, 72.0));
        let is_over = perspective.stage == Stage::Over;
        if is_over {
            tray::add_plaque(scene, perspective, self.seat, area);
        } else {
            let hand = table.add_beside_hand(scene, perspective, self.seat, area);
            self.add_hand(scene, perspective, hand);
        }
        if Some(self.seat) == perspective.next_person {
            scene.prompt_area = self.edge.turn(self.carry(prompt));
            scene.prompt_edge = self.edge;
            scene.prompt_flow = if is_over { PromptFlow::Buttons } else { flow };
        } else if !is_over {
            add_waiting_words(scene, perspective, prompt);
        }
    }

    fn add_hand(&self, scene: &mut Scene, perspective: &Perspective, mut area: Rect) {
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
            scene.text(area.cut_bottom(20.0, 0.0), words, style, Align::Centre);
            return;
        };
        let fan = area.cut_bottom(FAN, 0.0);
        // Whatever depends on the hand stays within the fan's width, where the shielding hand covers it.
        let shielded = |row: Rect| row.centred(row.w.min(SHIELDED_WIDTH), row.h);
        if let Some(words) = Prompt::private_words(&perspective.narrator, own) {
            scene.text(shielded(area), words, TextStyle::Plain, Align::Centre);
        }
        if let Some(reason) = coaching::hint_reasons(&perspective.narrator, own)
            .into_iter()
            .next()
        {
            scene.add(shielded(grip).inset(2.0), SpriteKind::Note(reason));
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

fn add_backs(scene: &mut Scene, backs: Vec<(SpriteKind, Option<Key>)>, row: Rect) {
    let count = backs.len();
    for (place, (kind, key)) in backs.into_iter().enumerate() {
        scene.add(spread(row, place, count), kind).key = key;
    }
}

/// The fan's sprites have no keys, so that none of them flies or lingers.
fn add_fan(scene: &mut Scene, seat: Seat, cards: Vec<FanCard>, area: Rect) {
    let count = cards.len();
    let row = area.centred(area.w.min(MAX_CARD_WIDTH * count as f32), area.h);
    for (place, card) in cards.into_iter().enumerate() {
        let cell = row.cell(place, count, 1, 0.0);
        let height = (cell.h - 6.0).min(cell.w * CARD_SHAPE * 1.2);
        let rise = if card.is_picked { -3.0 } else { 2.0 };
        let sprite = scene.add(
            cell.centred(cell.w - 2.0, height).shifted(0.0, rise),
            card.kind,
        );
        sprite.marks = card.marks;
        sprite.mark(Mark::Picked, card.is_picked);
        let target = scene.add_target(TargetId::Fanned(seat, place), cell, card.label, card.slide);
        target.is_picked = Some(card.is_picked);
        target.is_offered = card.slide.is_some();
    }
}

/// Who is playing, and the last move.
fn add_waiting_words(scene: &mut Scene, perspective: &Perspective, area: Rect) {
    let mut rows = area.centred(area.w - 8.0, 42.0);
    let mover = say!(
        perspective.narrator,
        "to-move",
        names = perspective.narrator.names(perspective.active())
    );
    scene.text(
        rows.cut_top(23.0, 0.0),
        mover,
        TextStyle::Strong,
        Align::Centre,
    );
    let last = perspective
        .shown
        .snapshot
        .turns
        .last()
        .map(|turn| turn.events[0].what);
    if let Some(told) = last.and_then(|what| i18n::event(&perspective.narrator, what)) {
        scene.text(rows, told, TextStyle::Faint, Align::Centre);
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
    // Each strip has room for one line, and those who wait are told the last move.
    scene.shows_last_move = true;
    let edges = table.edges(perspective);
    let mut middle = screen.area();
    let mut strips = Vec::new();
    for edge in [Edge::Bottom, Edge::Top, Edge::Left, Edge::Right] {
        let Some(seat) = edges
            .iter()
            .position(|&own| own == edge)
            .map(|it| Seat(it as u8))
        else {
            continue;
        };
        let depth = match edge.turn(middle).w {
            _ if !perspective.people_here().contains(&seat) => COMPUTER_STRIP,
            LONG_STRIP.. => HAND + 4.0,
            _ => HAND + PROMPT_ROW,
        };
        let area = match edge {
            Edge::Bottom => middle.cut_bottom(depth, 0.0),
            Edge::Top => middle.cut_top(depth, 0.0),
            Edge::Left => middle.cut_left(depth, 0.0),
            Edge::Right => middle.cut_right(depth, 0.0),
        };
        strips.push(Strip { seat, edge, area });
    }
    let (tools, piles) = if middle.w > 1.1 * middle.h {
        let column = middle
            .cut_left(BUTTON + 2.0, 0.0)
            .centred(BUTTON, 6.0 * BUTTON);
        let piles = middle.cut_right(64.0, 0.0).centred(60.0, 258.0);
        (
            [0, 1, 2, 3, 4].map(|place| column.cell(place, 1, 5, 0.0)),
            piles,
        )
    } else {
        let mut row = middle.cut_top(BUTTON + 8.0, 0.0);
        let piles = row.cut_right((row.w * 0.38).min(160.0), 0.0);
        let row = Rect {
            w: row.w.min(5.0 * (BUTTON + 8.0)),
            ..row
        };
        (
            [0, 1, 2, 3, 4].map(|place| row.cell(place, 5, 1, 0.0)),
            piles,
        )
    };
    table.add_middle(scene, perspective, middle, piles);
    let [menu, rules, log, undo, hint] = tools;
    tools::add_tools(
        scene,
        perspective,
        ToolAreas {
            menu,
            rules,
            log,
            undo,
            hint,
        },
    );
    for strip in strips {
        strip.add_to(scene, perspective);
    }
}
