//! How Battle Line's events are acted out.

use super::flags::triumphant_flags;
use super::{Key, Piece};
use crate::Seat;
use crate::battle_line::{Card, Deck, Event, Flag, Tactic, View};
use crate::i18n;
use crate::scene::fan::CARD_SHAPE;
use crate::scene::motion::{Motion, Storyboard};
use crate::scene::{self, BattleLineTarget, Mark, Rect, Sound, Sprite, SpriteKind};
use crate::table::Perspective;

const FLIGHT: f32 = 380.0;
const SETTLE: f32 = 150.0;
/// How long a tactic is held up for all to read.
const SHOWING: f32 = 550.0;

pub(super) fn act_out(board: &mut Storyboard, view: &View, event: Event) {
    match event {
        Event::Played { seat, card, flag } => play(board, view, seat, card, flag),
        Event::Scouted { seat } => hold_up(board, seat, Tactic::Scout),
        Event::Redeployed {
            seat,
            card,
            from,
            to,
        } => {
            hold_up(board, seat, Tactic::Redeploy);
            take(board, view, card, from, to);
        }
        Event::Deserted {
            seat, card, from, ..
        } => {
            hold_up(board, seat, Tactic::Deserter);
            take(board, view, card, from, None);
        }
        Event::Betrayed {
            seat,
            card,
            from,
            to,
            ..
        } => {
            hold_up(board, seat, Tactic::Traitor);
            take(board, view, card, from, Some(to));
        }
        Event::Drew { seat, deck, card } => draw(board, view, seat, deck, card),
        Event::Returned { seat, deck, card } => put_back(board, seat, deck, card),
        Event::Passed { .. } => {}
        Event::Claimed { seat, flag } | Event::Settled { seat, flag } => {
            claim(board, view, seat, flag)
        }
    }
}

/// The back of a card in a seat's hand, or at its plate if its hand does not show.
fn back_in_hand(board: &Storyboard, seat: Seat, deck: Deck) -> Option<Sprite> {
    let shown = (0..12)
        .rev()
        .find_map(|nth| board.before(Key::Back(seat, deck, nth)));
    let place = shown.or(board.after(scene::Key::Badge(seat)))?;
    Some(Sprite::new(place.rect.fit(CARD_SHAPE), Piece::Back(deck)))
}

/// A card as it was in its player's hand, and the way in which it leaves.
fn leaving_hand(board: &Storyboard, seat: Seat, card: Card) -> Option<(Sprite, Motion)> {
    match board.before(Key::Card(card)) {
        Some(held) => Some((held.clone(), Motion::Carry)),
        None => Some((back_in_hand(board, seat, card.deck())?, Motion::Flip)),
    }
}

fn play(board: &mut Storyboard, view: &View, seat: Seat, card: Card, flag: Flag) {
    if let Some(terrain) = card.as_tactic().filter(|_| !card.fights()) {
        hold_up(board, seat, terrain);
        board.change(Key::Card(card));
        board.change(Key::Weather(terrain));
        return close_ranks(board, view, flag, None);
    }
    let (Some((held, motion)), Some(placed)) = (
        leaving_hand(board, seat, card),
        board.after(Key::Card(card)),
    ) else {
        return;
    };
    // It lands a little out of line, and slides in as the others make room.
    let mut landed = placed.at(placed.rect.shifted(placed.rect.w * 0.14, 0.0));
    landed.angle = 0.06;
    let now = board.now;
    board
        .track(Key::Card(card), held)
        .then(now, FLIGHT, motion, landed)
        .then(now, SETTLE, Motion::Glide, placed.clone());
    board.wait(FLIGHT);
    board.sound(Sound::Snap);
    close_ranks(board, view, flag, Some(card));
}

/// Lets the cards at a flag find their places, but for one that has just come.
fn close_ranks(board: &mut Storyboard, view: &View, flag: Flag, newcomer: Option<Card>) {
    let state = &view.flags[flag.index()];
    for seat in state.seats {
        // A side that loses the flag in this move is dimmed with the claim.
        if state.owner.is_some_and(|owner| owner != seat) {
            continue;
        }
        for &card in &state.sides[seat.index()].cards {
            if Some(card) != newcomer {
                board.change(Key::Card(card));
            }
        }
        if state.owner.is_none() {
            board.change(Key::Caption(flag, seat));
        }
    }
    board.wait(SETTLE);
}

/// The rectangle round all the flags.
fn battlefield(board: &Storyboard) -> Rect {
    let lanes = Flag::all().filter_map(|flag| board.scene().target(BattleLineTarget::Flag(flag)));
    lanes
        .map(|lane| lane.rect)
        .reduce(Rect::union)
        .unwrap_or_default()
}

/// Shows a tactic large, in the middle of the field.
fn hold_up(board: &mut Storyboard, seat: Seat, tactic: Tactic) {
    let Some((held, motion)) = leaving_hand(board, seat, tactic.card()) else {
        return;
    };
    let field = battlefield(board);
    let w = (field.short_side() * 0.36).min(150.0);
    let large = Sprite::new(field.centred(w, w * CARD_SHAPE), Piece::card(tactic.card()));
    let now = board.now;
    board.sound(Sound::Swish);
    board
        .extra(held)
        .then(now, FLIGHT, motion, large.clone())
        .then(
            now + FLIGHT + SHOWING,
            SETTLE,
            Motion::Glide,
            large.scaled(0.6).hidden(),
        );
    board.wait(FLIGHT);
    board.sound(Sound::Drum);
    board.wait(SHOWING);
}

/// Moves a card from a flag to another, or to the discards.
fn take(board: &mut Storyboard, view: &View, card: Card, from: Flag, to: Option<Flag>) {
    if let Some((old, new)) = board
        .before(Key::Card(card))
        .zip(board.after(Key::Card(card)))
    {
        let now = board.now;
        // It is drawn out of its stack at once, and waits in the air while the tactic shows.
        let mut lifted = old.at(old.rect.shifted(old.rect.w * 0.3, 0.0));
        lifted.angle = 0.12;
        board
            .track(Key::Card(card), old.clone())
            .then(0.0, SETTLE, Motion::Carry, lifted.clone())
            .then(0.0, now - SETTLE, Motion::Hover, lifted)
            .then(now, FLIGHT, Motion::Carry, new.clone());
    }
    board.wait(FLIGHT);
    board.sound(Sound::Snap);
    for flag in to.filter(|&to| to != from).into_iter().chain([from]) {
        close_ranks(board, view, flag, Some(card));
    }
}

fn draw(board: &mut Storyboard, view: &View, seat: Seat, deck: Deck, card: Option<Card>) {
    let Some(pile) = board.after(Key::Deck(deck)) else {
        return;
    };
    let top = Sprite::new(pile.rect, Piece::Back(deck));
    let last = Key::Back(
        seat,
        deck,
        view.hands[seat.index()].of(deck).saturating_sub(1),
    );
    board.sound(Sound::Swish);
    board.change(Key::DeckCount(deck));
    match card {
        Some(card) => board.bring(Key::Card(card), top, FLIGHT, Motion::Flip),
        None if board.after(last).is_some() => board.bring(last, top, FLIGHT, Motion::Carry),
        None => {
            if let Some(held) = back_in_hand(board, seat, deck) {
                board.send(top, held, FLIGHT, Motion::Carry);
            }
        }
    }
    board.wait(FLIGHT);
}

fn put_back(board: &mut Storyboard, seat: Seat, deck: Deck, card: Option<Card>) {
    let held = match card.and_then(|card| board.before(Key::Card(card))) {
        Some(face) => Some((face.clone(), Motion::Flip)),
        None => back_in_hand(board, seat, deck).map(|back| (back, Motion::Carry)),
    };
    if let Some(((held, motion), pile)) = held.zip(board.after(Key::Deck(deck))) {
        board.send(
            held,
            Sprite::new(pile.rect, Piece::Back(deck)),
            FLIGHT,
            motion,
        );
    }
    board.wait(FLIGHT);
    board.sound(Sound::Snap);
    board.change(Key::DeckCount(deck));
}

fn claim(board: &mut Storyboard, view: &View, seat: Seat, flag: Flag) {
    const PROOF: f32 = 340.0;
    let state = &view.flags[flag.index()];
    let proof = state.sides[seat.index()].cards.iter();
    let proof = proof
        .filter_map(|&card| board.after(Key::Card(card)))
        .map(|card| card.rect);
    if let Some(stack) = proof.reduce(Rect::union) {
        board.flash(
            Sprite::new(stack, SpriteKind::Mark(Mark::Glow)),
            PROOF + FLIGHT,
        );
    }
    board.sound(Sound::Drum);
    board.wait(PROOF);

    let rival = flag.rival(seat, view.players);
    for &card in &state.sides[rival.index()].cards {
        board.change(Key::Card(card));
    }
    board.change(Key::Pawn(flag));
    match board
        .before(Key::Pawn(flag))
        .zip(board.after(Key::Banner(flag)))
    {
        Some((pawn, banner)) => {
            let raised = banner.at(pawn.rect.centred(banner.rect.w, banner.rect.h));
            board.bring(Key::Banner(flag), raised, FLIGHT + SETTLE, Motion::Carry);
        }
        None => board.change(Key::Banner(flag)),
    }
    board.sound(Sound::Horn);
    board.wait(FLIGHT + SETTLE);
    board.change(Key::Caption(flag, seat));
    board.change(Key::Caption(flag, rival));
}

pub(super) fn count_flags(board: &mut Storyboard, view: &View) {
    for seat in Seat::all(view.players) {
        board.bump(scene::Key::Score(seat));
    }
}

/// The winning banners sweep together in the middle of the field, over the winner's name.
pub(super) fn ending(board: &mut Storyboard, perspective: &Perspective, view: &View) {
    const SWEEP: f32 = 600.0;
    const PARADE: f32 = 1500.0;
    let Some(result) = &perspective.shown.snapshot.view.result else {
        return;
    };
    let field = battlefield(board);
    let flags = triumphant_flags(perspective, view);
    let w = (field.w / (flags.len() as f32 + 1.5)).min(field.h * 0.25);
    let row = field
        .centred(w * flags.len() as f32, w * 1.1)
        .shifted(0.0, -w * 0.55 - 34.0);
    board.wait(2.0 * SETTLE);
    board.dim(SWEEP + PARADE);
    let now = board.now;
    for (place, &flag) in flags.iter().enumerate() {
        board.change(Key::Triumph(flag));
        if let Some(banner) = board.after(Key::Banner(flag)) {
            let paraded = Sprite::new(row.cell(place, flags.len(), 1, 2.0), banner.kind.clone());
            board
                .track(Key::Banner(flag), banner.clone())
                .then(
                    now + 60.0 * place as f32,
                    SWEEP,
                    Motion::Carry,
                    paraded.clone(),
                )
                .then(now, PARADE, Motion::Hover, paraded)
                .then(now, FLIGHT, Motion::Carry, banner.clone());
        }
    }
    board.wait(SWEEP);
    board.announce(field, i18n::winners(&perspective.narrator, result), PARADE);
    board.crown(&result.winners);
}
