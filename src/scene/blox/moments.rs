//! How Blox's events are acted out.

use super::grid::{Grid, numbered, tower_on};
use super::{Key, Piece, Scoring};
use crate::Seat;
use crate::blox::{Colours, Event, Field, Owner, Tower, View};
use crate::client::Stage;
use crate::i18n;
use crate::scene::motion::{Motion, Storyboard};
use crate::scene::{self, BloxTarget, Rect, Sound, Sprite, SpriteKind};
use crate::table::Perspective;

const FLIGHT: f32 = 340.0;
/// Between one card or brick and the next.
const STAGGER: f32 = 70.0;
const HOP: f32 = 120.0;
const SHAKE: f32 = 260.0;
const NEWS: f32 = 1500.0;

/// Who paid for an event, and with which cards.
pub(super) fn payment(event: Event) -> Option<(Seat, Colours)> {
    match event {
        Event::Entered { seat, cards, .. }
        | Event::Moved { seat, cards, .. }
        | Event::Demolished { seat, cards, .. }
        | Event::Built { seat, cards, .. }
        | Event::Knocked { seat, cards, .. }
        | Event::Changed { seat, cards } => Some((seat, cards)),
        _ => None,
    }
}

pub(super) fn act_out(
    board: &mut Storyboard,
    perspective: &Perspective,
    view: &View,
    event: Event,
) {
    let grid = grid_of(board);
    if let Some((seat, cards)) = payment(event) {
        pay(board, view, seat, cards);
    }
    match event {
        Event::Entered { seat, to, .. } => enter(board, grid, view, seat, to),
        Event::Moved { seat, from, to, .. } => {
            walk(board, grid, seat, [from, to], 0.0);
            mark_move(board, seat, to);
        }
        Event::Demolished {
            seat,
            from,
            to,
            tower,
            points,
            ..
        } => {
            walk(board, grid, seat, [from, to], 0.7);
            topple(board, grid, view, seat, to, tower);
            step_in(board, seat, to);
            score(board, grid, seat, to, points);
        }
        Event::Built {
            seat,
            field,
            tower,
            points,
            ..
        } => {
            send_home(board, grid, seat, field);
            stack(board, view, seat, field, tower);
            score(board, grid, seat, field, points);
        }
        Event::Knocked {
            seat,
            from,
            to,
            victim,
            points,
            ..
        } => {
            walk(board, grid, seat, [from, to], 0.5);
            knock_off(board, grid, victim, [from, to]);
            step_in(board, seat, to);
            score(board, grid, seat, to, points);
        }
        Event::Drew {
            cards: Some(cards), ..
        } => refill(board, view, cards),
        Event::Phase { .. } | Event::LastRound { .. } => {
            let news = i18n::blox::event(&perspective.narrator, event).unwrap_or_default();
            begin_phase(board, grid, view, news);
        }
        Event::Changed { .. } | Event::Reshuffled | Event::Drew { .. } => {}
    }
}

fn grid_of(board: &Storyboard) -> Grid {
    let cells = Field::all().filter_map(|field| board.scene().target(BloxTarget::Field(field)));
    Grid(
        cells
            .map(|cell| cell.rect)
            .reduce(Rect::union)
            .unwrap_or_default(),
    )
}

/// Where a seat's things come from and go to.
fn home(board: &Storyboard, seat: Seat) -> Rect {
    board
        .after(scene::Key::Badge(seat))
        .map(|badge| badge.rect)
        .unwrap_or_default()
}

fn pay(board: &mut Storyboard, view: &View, seat: Seat, cards: Colours) {
    let Some(pile) = board.after(Key::Discards) else {
        return;
    };
    let start = board.now;
    board.sound(Sound::Swish);
    for (place, (colour, nth)) in numbered(cards).enumerate() {
        let paid = Sprite::new(pile.rect, Piece::Card(colour));
        let own = board
            .before(Key::Card(colour, nth))
            .filter(|_| view.seat == Some(seat));
        let (held, motion) = match own {
            Some(card) => (card.clone(), Motion::Carry),
            None => (
                paid.showing(Piece::Back).at(home(board, seat).fit(1.4)),
                Motion::Flip,
            ),
        };
        let leaves = start + STAGGER * place as f32;
        board
            .extra(held)
            .then(leaves, FLIGHT, motion, paid)
            .fade_out(leaves, 2.0 * STAGGER);
    }
    board.now = start + FLIGHT;
    board.change(Key::Discards);
    // The figure sets off while the last cards are still in the air.
    board.now = start + FLIGHT * 0.5;
}

fn refill(board: &mut Storyboard, view: &View, drawn: Colours) {
    let (Some(deck), Some(hand)) = (board.after(Key::Deck), view.hand) else {
        return;
    };
    board.sound(Sound::Swish);
    for (colour, nth) in numbered(drawn) {
        let key = Key::Card(colour, hand.count(colour) - 1 - nth);
        board.bring(key, deck.showing(Piece::Back), FLIGHT, Motion::Flip);
        board.wait(STAGGER);
    }
}

fn enter(board: &mut Storyboard, grid: Grid, view: &View, seat: Seat, to: Field) {
    let pawn = grid.figure(to, Owner::Seat(seat));
    let waiting = board
        .before(Key::Reserve)
        .filter(|_| view.seat == Some(seat));
    let from = waiting.map_or(home(board, seat).fit(1.5), |waiting| waiting.rect);
    board.bring(
        Key::Figure(Owner::Seat(seat), to),
        pawn.at(from),
        FLIGHT * 1.3,
        Motion::Carry,
    );
    board.wait(FLIGHT * 1.3);
    board.sound(Sound::Step);
    mark_move(board, seat, to);
}

/// Lets a figure hop from field to field, and stop `short` fields before its goal.
fn walk(board: &mut Storyboard, grid: Grid, seat: Seat, [from, to]: [Field; 2], short: f32) {
    let owner = Owner::Seat(seat);
    let (start, goal) = (grid.figure(from, owner), grid.figure(to, owner));
    let fields = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
    let stop = goal.at(goal.rect.towards(start.rect, short / f32::from(fields)));
    let hops = fields.min(4);
    // A figure that was dragged goes on from where it was dropped.
    let start = board
        .before(Key::Figure(owner, from))
        .cloned()
        .unwrap_or(start);
    let now = board.now;
    let millis = HOP * f32::from(hops) + HOP * 0.5;
    board
        .track(Key::Figure(owner, to), start)
        .then(now, millis, Motion::Hop(hops), stop);
    for _ in 0..hops {
        board.wait(millis / f32::from(hops));
        board.sound(Sound::Step);
    }
}

/// The last hop, onto a field that has been cleared.
fn step_in(board: &mut Storyboard, seat: Seat, to: Field) {
    let (key, now) = (Key::Figure(Owner::Seat(seat), to), board.now);
    if let Some(figure) = board.after(key) {
        board
            .track(key, figure.clone())
            .then(now, HOP * 1.5, Motion::Hop(1), figure.clone());
    }
}

fn mark_move(board: &mut Storyboard, seat: Seat, to: Field) {
    board.change(Key::Trail(seat, to));
    board.change(Key::LastMove(seat, to));
}

/// The tower shakes, and its bricks tumble to the stock, the top one first.
fn topple(board: &mut Storyboard, grid: Grid, view: &View, seat: Seat, field: Field, tower: Tower) {
    let start = board.now;
    board.sound(Sound::Rumble);
    let blocks: Vec<_> = tower.blocks().collect();
    let stock = view.stocks[seat.index()];
    for part in tower_on(grid.cell(field), field, tower, true) {
        let Some(scene::Key::Blox(Key::Brick(_, level))) = part.key else {
            board.extra(part).fade_out(start + SHAKE * 0.6, HOP);
            continue;
        };
        let (colour, above) = (blocks[level], &blocks[level + 1..]);
        let alike_above = above.iter().filter(|&&other| other == colour).count() as u8;
        let key = Key::Stock(seat, colour, stock.count(colour) - 1 - alike_above);
        let leaves = start + SHAKE + STAGGER * above.len() as f32;
        board
            .extra(part.clone())
            .then(start, SHAKE, Motion::Shake, part.clone())
            .then(leaves, 0.0, Motion::Glide, part.hidden());
        board.now = leaves;
        board.bring(key, part, FLIGHT * 1.3, Motion::Tumble);
        board.wait(FLIGHT * 1.3);
        board.sound(Sound::Clack);
    }
    board.now = start + SHAKE + STAGGER * blocks.len() as f32;
}

/// The bricks leave the stock and are stacked one by one.
fn stack(board: &mut Storyboard, view: &View, seat: Seat, field: Field, tower: Tower) {
    let mut stock = view.stocks[seat.index()];
    let start = board.now + HOP;
    for (level, colour) in tower.blocks().enumerate() {
        let key = Key::Brick(field, level);
        let stocked = board.before(Key::Stock(seat, colour, stock.count(colour)));
        stock = stock + colour.into();
        board.now = start + 2.2 * STAGGER * level as f32;
        if let Some(brick) = board.after(key) {
            let from = brick.at(stocked.map_or(home(board, seat), |stocked| stocked.rect));
            let now = board.now;
            board
                .track(key, from)
                .then(now, FLIGHT, Motion::Carry, brick.clone());
        }
        board.wait(FLIGHT);
        board.sound(Sound::Clack);
        if level == 0 {
            board.change(Key::Shadow(field));
        }
    }
    board.change(Key::Marker(field));
}

/// Takes a figure off the board, to its owner's plate.
fn send_home(board: &mut Storyboard, grid: Grid, seat: Seat, field: Field) {
    let figure = grid.figure(field, Owner::Seat(seat));
    let (at_home, now) = (figure.at(home(board, seat).fit(1.5)), board.now);
    board
        .extra(figure)
        .then(now, FLIGHT * 1.3, Motion::Carry, at_home)
        .fade_out(now, HOP);
}

/// The victim flies on in the direction of the blow, and off the board.
fn knock_off(board: &mut Storyboard, grid: Grid, victim: Owner, [from, to]: [Field; 2]) {
    let standing = grid.figure(to, victim);
    let (from, to) = (grid.cell(from), grid.cell(to));
    let beyond = to.towards(from, -3.5 * to.w / from.distance(to));
    let flung = standing.at(standing
        .rect
        .shifted(beyond.x - to.x, beyond.y - to.y)
        .scaled(1.3));
    let now = board.now;
    board.sound(Sound::Thud);
    board
        .extra(standing)
        .then(now, FLIGHT * 1.5, Motion::Tumble, flung)
        .fade_out(now, HOP);
}

/// The points rise from a field and fly to the score.
fn score(board: &mut Storyboard, grid: Grid, seat: Seat, field: Field, points: u8) {
    const RISE: f32 = 260.0;
    mark_move(board, seat, field);
    let cell = grid.cell(field);
    let size = cell.w.max(56.0);
    let shown = Sprite::new(
        cell.centred(size * 1.2, size * 0.8)
            .shifted(0.0, -cell.h * 0.6),
        SpriteKind::Points(points),
    );
    let total = board
        .after(scene::Key::Score(seat))
        .map_or(cell, |score| score.rect);
    let now = board.now;
    board
        .extra(shown.at(cell.scaled(0.3)).hidden())
        .then(now, RISE, Motion::Pop, shown.clone())
        .then(
            now + RISE + HOP,
            FLIGHT,
            Motion::Carry,
            shown.at(total.centred(size * 0.5, size * 0.33)),
        )
        .fade_out(now, STAGGER);
    board.wait(RISE + HOP + FLIGHT);
    board.sound(Sound::Chime);
    board.bump(scene::Key::Score(seat));
    // The hand is refilled while the points are on their way.
    board.now = now + RISE;
}

/// The news crosses the board, and the next towers turn gold one after another.
fn begin_phase(board: &mut Storyboard, grid: Grid, view: &View, news: String) {
    board.wait(FLIGHT);
    board.sound(Sound::Horn);
    board.announce(grid.0, news, NEWS);
    board.wait(FLIGHT);
    for &field in view.towers.keys() {
        board.bump(Key::Marker(field));
        board.wait(STAGGER * 0.6);
    }
}

/// Counts up everybody's demolitions, builds and knock-offs, and names the winner.
pub(super) fn ending(board: &mut Storyboard, perspective: &Perspective, view: &View) {
    const COUNT: f32 = 520.0;
    let Some(result) = perspective
        .shown
        .snapshot
        .view
        .result
        .as_ref()
        .filter(|_| perspective.stage == Stage::Over)
    else {
        return;
    };
    board.wait(COUNT);
    for scoring in Scoring::ALL {
        board.sound(Sound::Chime);
        for seat in Seat::all(view.players) {
            board.change(Key::Subtotal(seat, scoring));
        }
        board.wait(COUNT);
    }
    board.announce(
        grid_of(board).0,
        i18n::winners(&perspective.narrator, result),
        NEWS,
    );
    board.crown(&result.winners);
}
