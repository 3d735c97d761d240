//! The phase chart, the piles, and what each seat has before it.

use crate::blox::{Colours, Event, View};
use crate::client::Perspective;
use crate::i18n::{self, say};
use crate::rules::blox::LAST_PHASE;
use crate::ui::{Kin, Look, Rect, Scene, Style, Tint, Topic};
use crate::{Happening, Seat};

/// Keys from here on are for things that are not on the board.
const OFF_BOARD: usize = 1000;

impl Scene {
    pub(super) fn phase_chart(&mut self, view: &View, area: Rect) {
        let (allows, ends) = (
            i18n::blox::phase_allows(self.language, view),
            i18n::blox::phase_ends(self.language, view),
        );
        self.add(area, Look::Panel(None));
        let label = say!(self.language, PHASE_CHART, view.phase, allows, ends);
        self.landmark("table-phase".into(), area, label, Some(Topic::Rules.into()));
        let mut inner = area.centred(area.w - 16.0, (area.h - 4.0).min(40.0));
        let steps = inner.cut_left(inner.h * 2.1, 8.0);
        for phase in 1..=LAST_PHASE {
            let step = steps
                .cell(usize::from(phase - 1), LAST_PHASE.into(), 1, 0.0)
                .fit(1.0);
            if phase == view.phase {
                self.add(step.inset(-step.w * 0.14), Look::Marker(phase));
            } else {
                self.text(step.inset(step.w * 0.08), phase.to_string(), Style::Caption);
            }
        }
        self.text(inner.cut_top(inner.h * 0.54, 0.0), allows, Style::Name);
        self.text(inner, ends, Style::Plain);
    }

    pub(super) fn builder(&mut self, sight: &Perspective, view: &View, seat: Seat, area: Rect) {
        let at = seat.index();
        let open = sight.snapshot.open_blox_hand(seat);
        let [mut top, mut bottom] = self.seat_panel(
            sight,
            seat,
            area,
            i18n::blox::holdings(self.language, view, seat, open),
        );
        self.text(
            top.cut_right(top.h * 1.35, 2.0),
            view.scores[at].to_string(),
            Style::Score,
        );
        if let Some(hand) = open {
            let cards = top.cut_right((top.h * 3.6).min(top.w * 0.5), 3.0);
            for (place, colour) in hand.iter().enumerate() {
                self.add(
                    cards.cell(place, 5, 1, 1.0).fit(1.4),
                    Look::BloxCard(colour),
                );
            }
        }
        self.seat_name(sight, seat, top);

        let size = bottom.h.min(bottom.w / 8.5);
        self.add(
            bottom.cut_right(size * 0.76, 2.0).fit(1.32),
            Look::Joker {
                up: view.jokers[at],
            },
        );
        let (reserve, tint) = (bottom.cut_right(size * 2.3, 2.0), Tint::Builder(seat));
        for place in 0..usize::from(view.reserves[at]) {
            let rect = reserve
                .cell(3 - place, 4, 1, 0.0)
                .centred(size * 0.86, size * 0.86);
            self.add(rect, Look::Badge(tint))
                .keyed(Kin::Figure(tint), OFF_BOARD + place);
        }
        self.stock(view.stocks[at], seat, bottom);
    }

    fn stock(&mut self, stock: Colours, seat: Seat, area: Rect) {
        let count = usize::from(stock.total());
        let rows = if area.w / count.max(1) as f32 > 14.0 {
            1
        } else {
            2
        };
        let columns = count.div_ceil(rows).max(1);
        let w = (area.w / columns as f32).min(area.h * 1.15);
        let area = Rect {
            w: w * columns as f32,
            ..area
        }
        .centred(w * columns as f32, area.h.min(w * 0.75 * rows as f32));
        for (place, block) in stock.iter().enumerate() {
            let nth = stock
                .iter()
                .take(place)
                .filter(|&other| other == block)
                .count();
            let key = OFF_BOARD + seat.index() * 16 + nth;
            self.add(area.cell(place, columns, rows, 1.0), Look::Block(block))
                .keyed(Kin::Block(block), key);
        }
    }

    /// Returns where the deck lies.
    pub(super) fn blox_piles(
        &mut self,
        sight: &Perspective,
        view: &View,
        area: Rect,
        panel: &dyn Fn(Seat) -> Rect,
    ) -> Rect {
        let [deck, discard] = [0, 1].map(|place| area.cell(place, 2, 1, 0.0));
        let top = self.pile(
            deck,
            (view.deck_size > 0).then_some(Look::BloxBack),
            view.deck_size.into(),
        );
        self.landmark(
            "table-deck".into(),
            deck,
            say!(self.language, DECK_OF, view.deck_size),
            Some(Topic::Discards.into()),
        );

        let last = sight
            .snapshot
            .turns
            .last()
            .and_then(|turn| Some((turn, spent(turn.events[0].what)?.iter().last()?)));
        let shown = last
            .map(|(_, colour)| colour)
            .filter(|&colour| view.discard.count(colour) > 0);
        let place = self.sprites.len();
        let card = self.pile(
            discard,
            shown.or(view.discard.iter().last()).map(Look::BloxCard),
            view.discard.total().into(),
        );
        if let Some((turn, colour)) = last.filter(|_| shown.is_some()) {
            let sprite = self.sprites[place].keyed(
                Kin::BloxCard(colour),
                OFF_BOARD + sight.snapshot.turns.len(),
            );
            sprite.from = Some(panel(turn.seat).centred(card.w, card.h));
        }
        let label = say!(
            self.language,
            DISCARDS_ARE,
            i18n::blox::tally(self.language, view.discard)
        );
        self.landmark(
            "table-discards".into(),
            discard,
            label,
            Some(Topic::Discards.into()),
        );
        top
    }
}

fn spent(what: Happening) -> Option<Colours> {
    use Event::{Built, Changed, Demolished, Entered, Knocked, Moved};
    let Happening::Blox(event) = what else {
        return None;
    };
    match event {
        Entered { cards, .. } | Moved { cards, .. } | Demolished { cards, .. } => Some(cards),
        Built { cards, .. } | Knocked { cards, .. } | Changed { cards, .. } => Some(cards),
        _ => None,
    }
}
