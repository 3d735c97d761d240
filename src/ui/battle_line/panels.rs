//! The decks and discards, and what each seat has before it.

use super::{action, card_key};
use crate::battle_line::{Card, Deck, Event, View};
use crate::client::Intent;
use crate::client::Perspective;
use crate::client::battle_line::Tap;
use crate::i18n::{self, phrases, say};
use crate::ui::{Icon, Kin, Look, Rect, Scene, Style, Topic};
use crate::{Happening, Seat};

/// Keys from here on are for the backs of cards, which are known only by their place.
const HIDDEN: usize = 100;

impl Scene {
    /// Returns where the two decks lie.
    pub(super) fn decks(&mut self, sight: &Perspective, view: &View, area: Rect) -> [Rect; 2] {
        let slot = |place: usize| area.cell(place, 5, 1, 0.0);
        let has_tactics = view.options.has_tactics(view.players);
        let mut tops = [area; 2];
        for (place, deck) in Deck::ALL
            .into_iter()
            .enumerate()
            .take(1 + usize::from(has_tactics))
        {
            let count = view.decks.of(deck);
            tops[place] = self.pile(
                slot(place),
                (count > 0).then_some(Look::Back(deck)),
                count.into(),
            );
            let is_offered = self.mark_tap(sight, Tap::Deck(deck), tops[place]);
            let label = i18n::battle_line::deck(self.language, view, deck);
            self.landmark(
                format!("pile-{deck}"),
                slot(place),
                label,
                Some(action(Tap::Deck(deck))),
            )
            .is_offered = is_offered;
        }
        if has_tactics {
            let (top, place) = (view.discard.last().copied(), self.sprites.len());
            let rect = self.pile(
                slot(2),
                top.map(|card| Look::Card { card, faded: false }),
                view.discard.len(),
            );
            self.sprites[place].key = top.map(card_key);
            let is_offered = self.mark_tap(sight, Tap::Discard, rect);
            let tapped = if is_offered {
                action(Tap::Discard)
            } else {
                Topic::Discards.into()
            };
            let label = say!(
                self.language,
                DISCARDS_ARE,
                i18n::battle_line::cards(self.language, &view.discard)
            );
            self.landmark("pile-discards".into(), slot(2), label, Some(tapped))
                .is_offered = is_offered;
        }
        let tool = |place: usize| slot(place).centred(slot(place).w, area.h.min(56.0));
        if sight.aids.unseen {
            self.tool(
                "pile-unseen",
                tool(3),
                Icon::Unseen,
                phrases::UNSEEN,
                Some(Topic::Unseen.into()),
            );
        }
        self.tool(
            "pile-sort",
            tool(4),
            Icon::Sort,
            phrases::SORT,
            sight.snapshot.viewer.map(|_| Intent::Sort.into()),
        );
        tops
    }

    pub(super) fn general(
        &mut self,
        sight: &Perspective,
        view: &View,
        seat: Seat,
        area: Rect,
        decks: [Rect; 2],
    ) {
        let at = seat.index();
        let open = sight.snapshot.open_battle_line_hand(seat);
        let [mut top, mut bottom] = self.seat_panel(
            sight,
            seat,
            area,
            i18n::battle_line::holdings(self.language, view, seat, open),
        );
        let won = view.flags_won(seat);
        self.text(
            top.cut_right(top.h * 0.8, 2.0),
            won.to_string(),
            Style::Score,
        );

        let played = &view.tactics_played[at];
        let is_in_tray = sight.snapshot.viewer == Some(seat) && !sight.snapshot.is_finished;
        let row = if is_in_tray { &mut bottom } else { &mut top };
        let tactics = row.cut_right((row.h * 0.86 * played.len() as f32).min(row.w * 0.6), 3.0);
        for (place, &card) in played.iter().enumerate() {
            let sprite = self.add(
                fanned(tactics, place, played.len()),
                Look::Card { card, faded: false },
            );
            sprite.key = Some(card_key(card)).filter(|_| !card.goes_to_flag());
        }
        self.seat_name(sight, seat, top);
        match open {
            _ if is_in_tray => {}
            Some(hand) => self.open_hand(sight, hand, bottom),
            None => self.backs(sight, view, seat, bottom, decks),
        }
    }

    fn open_hand(&mut self, sight: &Perspective, hand: &[Card], row: Rect) {
        for (place, &card) in hand.iter().enumerate() {
            self.add(
                fanned(row, place, hand.len()),
                Look::Card { card, faded: false },
            )
            .key = Some(card_key(card));
            self.mark_tap(sight, Tap::Hand(card), fanned(row, place, hand.len()));
        }
    }

    fn backs(&mut self, sight: &Perspective, view: &View, seat: Seat, row: Rect, decks: [Rect; 2]) {
        let backs = view.hands[seat.index()];
        let last = sight
            .snapshot
            .turns
            .last()
            .filter(|turn| turn.seat == seat)
            .map_or(&[][..], |turn| &turn.events);
        let mut place = 0;
        for (deck, top) in Deck::ALL.into_iter().zip(decks) {
            let drew = |what: Happening| matches!(what, Happening::BattleLine(Event::Drew { deck: from, .. }) if from == deck);
            let has_drawn = last.iter().any(|event| drew(event.what))
                && sight.snapshot.viewer == Some(sight.near);
            for nth in 0..usize::from(backs.of(deck)) {
                let sprite = self.add(
                    fanned(row, place, (backs.troop + backs.tactic).into()),
                    Look::Back(deck),
                );
                sprite
                    .keyed(Kin::Card(deck), HIDDEN + 16 * seat.index() + nth)
                    .from = has_drawn.then_some(top);
                place += 1;
            }
        }
    }
}

/// One of `count` small cards in a row. They overlap if it is short.
fn fanned(row: Rect, place: usize, count: usize) -> Rect {
    let w = (row.h * 0.8).min(row.w);
    let step = ((row.w - w) / (count.max(2) - 1) as f32).min(w + 1.5);
    Rect::new(row.x + step * place as f32, row.y, w, row.h)
}
