//! The viewer's waiting figures, cards and joker.

use super::tap;
use crate::blox::{Colours, Event, Move, View};
use crate::client::Perspective;
use crate::client::Stage;
use crate::client::blox::{Source, Tap};
use crate::i18n::{self, say};
use crate::ui::{Kin, Look, Mark, Rect, Scene, Tint};
use crate::{Happening, Seat};

/// Keys from here on are for what is in the hand, and after it for the cards just drawn.
const IN_HAND: usize = 100_000;

impl Scene {
    pub(super) fn blox_hand(&mut self, sight: &Perspective, view: &View, area: Rect, deck: Rect) {
        let (Some(seat), Some(hand)) = (view.seat, view.hand) else {
            return;
        };
        let area = area.centred(area.w.min(area.h * 5.4), area.h);
        let slot = |place: usize| area.cell(place, 7, 1, 0.0);
        let (draft, paid) = (sight.blox.selection, sight.blox.pending.as_ref());
        self.reserve(sight, view, seat, slot(0));

        let drawn = drawn(sight, seat);
        self.description.push(say!(
            self.language,
            HAND_IS,
            i18n::blox::colours(self.language, hand.iter())
        ));
        for (place, colour) in hand.iter().enumerate() {
            let nth = hand
                .iter()
                .take(place)
                .filter(|&other| other == colour)
                .count() as u8;
            let is_picked = paid.map_or(draft.cards >> place & 1 != 0, |preview| {
                nth < preview.cards.count(colour)
            });
            let is_fresh = nth + drawn.count(colour) >= hand.count(colour);
            let (cell, rect) = (slot(place + 1), held(slot(place + 1), is_picked));
            let sprite = self.add(rect, Look::BloxCard(colour));
            sprite.keyed(
                Kin::BloxCard(colour),
                IN_HAND + usize::from(nth) + 8 * usize::from(is_fresh),
            );
            sprite.from = is_fresh.then_some(deck);
            let key = sprite.key;
            self.mark(rect, Mark::Fresh, is_fresh);
            self.mark(rect, Mark::Picked, is_picked);
            let label = say!(
                self.language,
                BLOX_CARD,
                i18n::blox::colour(self.language, colour)
            );
            let target = self.target(
                format!("hand-{place}"),
                cell,
                label,
                Some(tap(Tap::Card(place as u8))),
            );
            (target.is_picked, target.drags) = (Some(is_picked), key.filter(|_| sight.is_turn()));
        }

        let (up, is_picked) = (
            view.jokers[seat.index()],
            paid.map_or(draft.joker, |preview| preview.joker.is_some()),
        );
        let rect = held(slot(6), is_picked);
        let key = self
            .add(rect, Look::Joker { up })
            .keyed(Kin::Joker, IN_HAND)
            .key;
        self.mark(rect, Mark::Picked, is_picked);
        let target = self.target(
            "hand-joker".into(),
            slot(6),
            i18n::blox::joker(self.language, up),
            Some(tap(Tap::Joker)),
        );
        (target.is_picked, target.drags) = (Some(is_picked), key.filter(|_| up && sight.is_turn()));
    }

    fn reserve(&mut self, sight: &Perspective, view: &View, seat: Seat, cell: Rect) {
        let (draft, count, tint) = (
            sight.blox.selection,
            view.reserves[seat.index()],
            Tint::Builder(seat),
        );
        let (rect, is_picked) = (held(cell, false), draft.source == Some(Source::Reserve));
        let can_enter = sight
            .blox
            .fitting
            .iter()
            .any(|mv| matches!(mv, Move::Enter { .. }));
        let is_offered = draft.to.is_some() && draft.pending.is_none() && can_enter;
        self.add(rect, Look::Slot);
        let key = (count > 0).then(|| {
            self.add(rect.fit(1.0), Look::Badge(tint))
                .keyed(Kin::Figure(tint), IN_HAND)
                .key
        });
        self.add(
            Rect::new(rect.right() - 19.0, rect.bottom() - 17.0, 18.0, 16.0),
            Look::Pill(count.to_string()),
        );
        self.mark(rect, Mark::Picked, is_picked);
        self.mark(rect, Mark::Offer, is_offered);
        let target = self.target(
            "hand-reserve".into(),
            cell,
            say!(self.language, WAITING_FIGURES, count),
            Some(tap(Tap::Reserve)),
        );
        (target.is_picked, target.is_offered) = (Some(is_picked), is_offered);
        target.drags = key.flatten().filter(|_| sight.is_turn());
    }
}

/// A card in its slot, from which it rises when it is picked.
fn held(slot: Rect, is_picked: bool) -> Rect {
    let card = slot.centred(slot.w - 4.0, (slot.h - 9.0).min((slot.w - 4.0) * 1.5));
    card.shifted(0.0, if is_picked { -4.0 } else { 4.0 })
}

/// The cards that `seat` has just drawn. They are old again when its next turn comes.
fn drawn(sight: &Perspective, seat: Seat) -> Colours {
    let events = sight
        .snapshot
        .last_events(Some(seat))
        .iter()
        .filter(|_| sight.stage != Stage::Turn(seat));
    let mut drawn = events.filter_map(|event| match event.what {
        Happening::Blox(Event::Drew { cards, .. }) => cards,
        _ => None,
    });
    drawn.next().unwrap_or_default()
}
