//! The viewer's cards, and the decks and discards beside them.

use super::{Key, Piece, action, is_advised, is_offered};
use crate::Happening;
use crate::battle_line::{Card, Deck, Event, Step, View};
use crate::client::Stage;
use crate::client::battle_line::Tap;
use crate::i18n::{self, say};
use crate::referee::Snapshot;
use crate::scene::fan::{CARD_SHAPE, fan};
use crate::scene::tools::count_pill;
use crate::scene::{BattleLineTarget, Mark, Rect, Scene, SpriteKind, TableDialog};
use crate::table::Perspective;

pub(super) fn add_hand(scene: &mut Scene, perspective: &Perspective, view: &View, area: Rect) {
    let language = scene.language;
    let Some(hand) = &view.hand else {
        return;
    };
    let hand = perspective.shown.hand_order.arrange(hand);
    scene.description.push(say!(
        language,
        "hand-is",
        cards = i18n::battle_line::cards(language, &hand)
    ));
    // Apart, a card lies face down until the other devices have unlocked it.
    let held = view
        .seat
        .map(|seat| view.hands[seat.index()])
        .unwrap_or_default();
    let face_down = Deck::ALL
        .map(|deck| {
            vec![
                deck;
                usize::from(held.of(deck)) - hand.iter().filter(|it| it.deck() == deck).count()
            ]
        })
        .concat();
    let places = fan(
        area,
        hand.len() + face_down.len(),
        view.options.hand_size.into(),
    );
    let backs: Vec<_> = places[hand.len()..]
        .iter()
        .zip(face_down)
        .map(|(place, deck)| place.sprite(Piece::Back(deck), false))
        .collect();
    let is_playing = perspective.is_turn() && view.step != Step::Draw;
    for (card, place) in hand.into_iter().zip(places) {
        let tap = Tap::Hand(card);
        let is_picked = perspective.shown.choices.battle_line().selection.card == Some(card);
        scene
            .push(place.sprite(Piece::card(card), is_picked))
            .keyed(Key::Card(card))
            .mark(
                Mark::Fresh,
                is_fresh(perspective.stage, &perspective.shown.snapshot, view, card),
            )
            .mark(Mark::Picked, is_picked)
            .mark(Mark::Advice, is_advised(&perspective.shown, tap));

        let tapped = if is_playing {
            action(tap)
        } else {
            TableDialog::Card(card).into()
        };
        let label = i18n::battle_line::card(language, card);
        let target = scene.add_target(
            BattleLineTarget::HandCard(card),
            place.cell,
            label,
            Some(tapped),
        );
        target.is_offered = is_offered(perspective, tap);
        target.is_picked = Some(is_picked);
        target.drags = Some(Key::Card(card).into());
        target.close_up = Some(TableDialog::Card(card));
    }
    scene.sprites.extend(backs);
}

/// Whether the viewer has just drawn a card. It is old again when their next turn comes.
pub(super) fn is_fresh(stage: Stage, snapshot: &Snapshot, view: &View, card: Card) -> bool {
    let is_new_turn =
        matches!(stage, Stage::Turn(_)) && view.turn == view.seat && view.step == Step::Play;
    let mut events = snapshot.last_events(view.seat).iter();
    !is_new_turn
        && events.any(|event| {
            matches!(event.what, Happening::BattleLine(Event::Drew { card: drawn, .. }) if drawn == Some(card))
        })
}

pub(super) fn add_piles(scene: &mut Scene, perspective: &Perspective, view: &View, area: Rect) {
    let cell = |place| area.share(place, 3);
    if view.options.has_tactics(view.players) {
        add_deck(scene, perspective, view, Deck::Troop, cell(0));
        add_deck(scene, perspective, view, Deck::Tactic, cell(1));
        add_discards(scene, perspective, view, cell(2));
    } else {
        add_deck(scene, perspective, view, Deck::Troop, cell(1));
    }
}

fn top_card(cell: Rect) -> Rect {
    cell.centred(cell.w - 7.0, cell.h - 9.0)
        .fit(CARD_SHAPE)
        .shifted(0.0, -3.0)
}

fn add_deck(scene: &mut Scene, perspective: &Perspective, view: &View, deck: Deck, cell: Rect) {
    let language = scene.language;
    let (tap, count) = (Tap::Deck(deck), view.decks.of(deck));
    let kind = match count {
        0 => SpriteKind::Slot,
        _ => Piece::Deck(deck, (count - 1).div_ceil(8).min(3)).into(),
    };
    scene
        .add(top_card(cell), kind)
        .keyed(Key::Deck(deck))
        .mark(Mark::Offer, is_offered(perspective, tap))
        .mark(Mark::Advice, is_advised(&perspective.shown, tap));
    scene
        .push(count_pill(top_card(cell), count.into()))
        .keyed(Key::DeckCount(deck));
    let label = i18n::battle_line::deck(language, view, deck);
    scene
        .add_landmark(BattleLineTarget::Deck(deck), cell, label, action(tap))
        .is_offered = is_offered(perspective, tap);
}

fn add_discards(scene: &mut Scene, perspective: &Perspective, view: &View, cell: Rect) {
    let language = scene.language;
    let (tap, rect) = (Tap::Discard, top_card(cell));
    scene.add(rect, SpriteKind::Slot).keyed(Key::Discards);
    for &card in &view.discard {
        scene.add(rect, Piece::card(card)).keyed(Key::Card(card));
    }
    scene.mark(rect, Mark::Offer, is_offered(perspective, tap));
    scene.mark(rect, Mark::Advice, is_advised(&perspective.shown, tap));
    let tapped = if is_offered(perspective, tap) {
        action(tap)
    } else {
        TableDialog::Discards.into()
    };
    let label = say!(
        language,
        "discards-are",
        cards = i18n::battle_line::cards(language, &view.discard)
    );
    scene
        .add_landmark(BattleLineTarget::Discards, cell, label, tapped)
        .is_offered = is_offered(perspective, tap);
}
