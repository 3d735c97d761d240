//! The viewer's cards.

use super::{action, card_key};
use crate::Happening;
use crate::battle_line::{Card, Event, Step, View};
use crate::client::Perspective;
use crate::client::battle_line::Tap;
use crate::i18n::{self, say};
use crate::ui::{Look, Mark, Rect, Scene, Topic};

impl Scene {
    pub(super) fn battle_line_hand(
        &mut self,
        sight: &Perspective,
        view: &View,
        area: Rect,
        decks: [Rect; 2],
    ) {
        let Some(hand) = &view.hand else {
            return;
        };
        let hand = sight.hand_order.arrange(hand);
        self.description.push(say!(
            self.language,
            HAND_IS,
            i18n::battle_line::cards(self.language, &hand)
        ));
        // The cards keep their size and places while one is out to be replaced.
        let places = hand.len().max(if view.step == Step::Draw {
            hand.len() + 1
        } else {
            1
        });
        let width = (area.w / places as f32).min((area.h * 0.72).max(48.0));
        let row = area.centred(width * places as f32, area.h);
        for (place, &card) in hand.iter().enumerate() {
            let (cell, is_picked) = (
                row.cell(place, places, 1, 0.0),
                sight.battle_line.selection.card == Some(card),
            );
            let lift = (area.h * 0.06).max(3.0);
            let rect = cell.centred(width - 3.0, (area.h - 2.0 * lift).min(width * 1.6));
            let rect = rect.shifted(0.0, if is_picked { -lift } else { lift });
            let is_fresh = is_fresh(sight, view, card);
            let sprite = self.add(rect, Look::Card { card, faded: false });
            (sprite.key, sprite.from) = (
                Some(card_key(card)),
                is_fresh.then_some(decks[card.deck() as usize]),
            );
            self.mark(rect, Mark::Fresh, is_fresh);
            self.mark(rect, Mark::Picked, is_picked);
            let is_offered = self.mark_tap(sight, Tap::Hand(card), rect);

            let is_playing = sight.is_turn() && view.step != Step::Draw;
            let tapped = if is_playing || card.is_troop() {
                action(Tap::Hand(card))
            } else {
                Topic::Tactic(card).into()
            };
            let target = self.target(
                format!("hand-{card}"),
                cell,
                i18n::battle_line::card(self.language, card),
                Some(tapped),
            );
            (target.is_offered, target.is_picked) = (is_offered, Some(is_picked));
            (target.drags, target.reorders) = (Some(card_key(card)), Some(card));
        }
    }
}

/// Whether the viewer has just drawn a card. It is old again when their next turn comes.
fn is_fresh(sight: &Perspective, view: &View, card: Card) -> bool {
    let drew = |what: Happening| matches!(what, Happening::BattleLine(Event::Drew { card: drawn, .. }) if drawn == Some(card));
    !(sight.is_turn() && view.step == Step::Play)
        && sight
            .snapshot
            .last_events(view.seat)
            .iter()
            .any(|event| drew(event.what))
}
