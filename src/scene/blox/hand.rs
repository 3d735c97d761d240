//! The viewer's waiting figures, cards and joker, and the two piles.

use super::grid::{numbered, pawn_on};
use super::layout::Layout;
use super::moments::payment;
use super::{Key, Piece, tap};
use crate::blox::{Colour, Colours, Event, Move, View};
use crate::client::Stage;
use crate::client::blox::{Source, Tap};
use crate::i18n::{self, say};
use crate::rules::blox::HAND_SIZE;
use crate::scene::fan::{CARD_SHAPE, fan};
use crate::scene::tools::count_pill;
use crate::scene::{BloxTarget, Mark, Rect, Scene, SpriteKind, TableDialog, Tint};
use crate::table::{Perspective, SeatView};
use crate::{Happening, Seat};

pub(super) fn add_hand(scene: &mut Scene, perspective: &Perspective, view: &View, layout: &Layout) {
    if let Some((seat, hand)) = view.seat.zip(view.hand) {
        add_reserve(scene, perspective, view, seat, layout.reserve);
        add_cards(scene, perspective, seat, hand, layout.cards);
        add_joker(scene, perspective, view.jokers[seat.index()], layout.joker);
    }
}

/// A card that lies by itself in a cell.
fn card_in(cell: Rect) -> Rect {
    cell.centred(cell.w - 8.0, cell.h - 10.0)
        .fit(CARD_SHAPE)
        .shifted(0.0, -2.0)
}

fn add_cards(scene: &mut Scene, perspective: &Perspective, seat: Seat, hand: Colours, area: Rect) {
    let language = scene.language;
    scene.description.push(say!(
        language,
        "hand-is",
        cards = i18n::blox::colours(language, hand.iter())
    ));
    let drawn = just_drawn(perspective.stage, &perspective.shown, seat);
    let places = fan(area, HAND_SIZE.into(), HAND_SIZE.into());
    // Apart, a card lies face down until the other devices have unlocked it.
    for place in &places[hand.total().into()..] {
        scene.push(place.sprite(Piece::Back, false));
    }
    for (at, ((colour, nth), place)) in numbered(hand).zip(places).enumerate() {
        let is_picked = is_picked(&perspective.shown, at, colour, nth);
        let key = Key::Card(colour, nth);
        scene
            .push(place.sprite(Piece::Card(colour), is_picked))
            .keyed(key)
            .mark(Mark::Fresh, nth + drawn.count(colour) >= hand.count(colour))
            .mark(Mark::Picked, is_picked);
        let label = say!(
            language,
            "blox-card",
            colour = i18n::blox::colour(language, colour)
        );
        let tapped = tap(Tap::Card(at as u8));
        let target = scene.add_target(BloxTarget::HandPlace(at), place.cell, label, Some(tapped));
        target.is_picked = Some(is_picked);
        target.drags = perspective.is_turn().then_some(key.into());
    }
}

/// Whether the card in some place of the hand, the `nth` of its colour, is picked or would be paid.
pub(super) fn is_picked(own: &SeatView, place: usize, colour: Colour, nth: u8) -> bool {
    let choices = own.choices.blox();
    match &choices.pending {
        Some(preview) => nth < preview.cards.count(colour),
        None => choices.selection.cards >> place & 1 != 0,
    }
}

pub(super) fn add_joker(scene: &mut Scene, perspective: &Perspective, is_up: bool, cell: Rect) {
    let language = scene.language;
    let is_picked = match &perspective.shown.choices.blox().pending {
        Some(preview) => preview.joker.is_some(),
        None => perspective.shown.choices.blox().selection.joker,
    };
    let rect = card_in(cell).shifted(0.0, if is_picked { -4.0 } else { 0.0 });
    scene
        .add(rect, Piece::Joker { is_up })
        .keyed(Key::Joker)
        .mark(Mark::Picked, is_picked);
    let label = i18n::blox::joker(language, is_up);
    let target = scene.add_target(BloxTarget::Joker, cell, label, Some(tap(Tap::Joker)));
    target.is_picked = Some(is_picked);
    target.drags = (is_up && perspective.is_turn()).then_some(Key::Joker.into());
}

pub(super) fn add_reserve(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    seat: Seat,
    cell: Rect,
) {
    let language = scene.language;
    let (selection, count) = (
        perspective.shown.choices.blox().selection,
        view.reserves[seat.index()],
    );
    let is_picked = selection.source == Some(Source::Reserve);
    let can_enter = perspective
        .shown
        .choices
        .blox()
        .fitting
        .iter()
        .any(|mv| matches!(mv, Move::Enter { .. }));
    let is_offered = selection.to.is_some() && selection.pending.is_none() && can_enter;
    let slot = card_in(cell);
    scene
        .add(slot, SpriteKind::Slot)
        .mark(Mark::Picked, is_picked)
        .mark(Mark::Offer, is_offered);
    if count > 0 {
        let pawn = pawn_on(slot.centred(slot.w * 1.4, slot.w * 1.4));
        scene
            .add(pawn, Piece::Pawn(Tint::Builder(seat)))
            .keyed(Key::Reserve);
    }
    scene.push(count_pill(slot, count.into()));
    let label = say!(language, "waiting-figures", count);
    let target = scene.add_target(BloxTarget::Reserve, cell, label, Some(tap(Tap::Reserve)));
    target.is_picked = Some(is_picked);
    target.is_offered = is_offered;
    target.drags = (count > 0 && perspective.is_turn()).then_some(Key::Reserve.into());
}

/// The cards that `seat` has just drawn. They are old again when its next turn comes.
pub(super) fn just_drawn(stage: Stage, own: &SeatView, seat: Seat) -> Colours {
    let mut events = own.snapshot.last_events(Some(seat)).iter();
    let drawn = events.find_map(|event| match event.what {
        Happening::Blox(Event::Drew { cards, .. }) => cards,
        _ => None,
    });
    drawn
        .filter(|_| stage != Stage::Turn(seat))
        .unwrap_or_default()
}

pub(super) fn add_piles(scene: &mut Scene, perspective: &Perspective, view: &View, area: Rect) {
    let language = scene.language;
    let cell = area.share(0, 2);
    let top = if view.deck_size > 0 {
        Piece::Back.into()
    } else {
        SpriteKind::Slot
    };
    scene.add(card_in(cell), top).keyed(Key::Deck);
    scene.push(count_pill(card_in(cell), view.deck_size.into()));
    scene.add_landmark(
        BloxTarget::Deck,
        cell,
        say!(language, "deck-of", count = view.deck_size),
        TableDialog::Discards,
    );

    let cell = area.share(1, 2);
    let last_paid =
        perspective
            .shown
            .snapshot
            .turns
            .last()
            .and_then(|turn| match turn.events[0].what {
                Happening::Blox(event) => payment(event)?.1.iter().last(),
                _ => None,
            });
    let colour = last_paid.filter(|&colour| view.discard.count(colour) > 0);
    let top = match colour.or(view.discard.iter().last()) {
        Some(colour) => Piece::Card(colour).into(),
        None => SpriteKind::Slot,
    };
    scene.add(card_in(cell), top).keyed(Key::Discards);
    scene.push(count_pill(card_in(cell), view.discard.total().into()));
    let label = say!(
        language,
        "discards-are",
        cards = i18n::blox::tally(language, view.discard)
    );
    scene.add_landmark(BloxTarget::Discards, cell, label, TableDialog::Discards);
}
