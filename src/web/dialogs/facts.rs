//! A closer look at something on the table: a flag, a seat, a tactic, the discards or the unseen troops.

use crate::battle_line::{self, Card, Flag};
use crate::i18n::{self, battle_line as words, say};
use crate::table::Sight;
use crate::ui::Topic;
use crate::ui::diagram::{self, Diagram};
use crate::web::dom::{El, el};
use crate::web::{App, canvas, form};
use crate::{TableView, blox};

struct Page<'a> {
    body: &'a El,
    sight: Sight<'a>,
    is_dark: bool,
}

pub fn show(app: &mut App, body: &El, topic: Topic) -> String {
    let Some(play) = &app.play else {
        return String::new();
    };
    let page = Page {
        body,
        sight: play.table.sight(),
        is_dark: app.settings.is_dark(),
    };
    let title = match &page.sight.view.table {
        TableView::Blox(view) => page.blox(view, topic),
        TableView::BattleLine(view) => page.battle_line(view, topic),
    };
    if matches!(topic, Topic::Seat(seat) if page.sight.may_peek.contains(&seat)) {
        body.push(form::note(&say!(PEEK_NOTE)));
    }
    title
}

impl Page<'_> {
    fn say(&self, sentence: &str) {
        self.body.push(el("p").text(sentence));
    }

    fn draw(&self, diagram: Diagram, label: Option<&str>) {
        if !diagram.sprites.is_empty() {
            self.body
                .push(canvas::picture(diagram, label, self.is_dark));
        }
    }

    fn cards(&self, cards: &[Card]) {
        self.draw(diagram::cards(cards), Some(&words::cards(cards)));
    }

    fn tactic(&self, card: Card) {
        let Some(tactic) = card.as_tactic() else {
            return;
        };
        let text = el("p").text(&say!(LABELLED, words::card(card), words::effect(tactic)));
        self.body.push(
            el("div beside")
                .with(canvas::picture(diagram::cards(&[card]), None, self.is_dark))
                .with(text),
        );
    }

    fn blox(&self, view: &blox::View, topic: Topic) -> String {
        if let Topic::Seat(seat) = topic {
            let open = self.sight.open_blox_hand(seat);
            self.say(&i18n::blox::holdings(view, seat, open));
            self.draw(diagram::blocks(view.stocks[seat.index()]), None);
            self.draw(diagram::blox_cards(open.unwrap_or_default()), None);
            return i18n::titled(&self.sight, seat);
        }
        self.say(&say!(DECK_OF, view.deck_size));
        self.say(&say!(DISCARDS_ARE, i18n::blox::tally(view.discard)));
        self.draw(diagram::blox_cards(view.discard), None);
        say!(DISCARDS)
    }

    fn battle_line(&self, view: &battle_line::View, topic: Topic) -> String {
        match topic {
            Topic::Flag(flag) => self.flag(view, flag),
            Topic::Seat(seat) => {
                let open = self.sight.open_battle_line_hand(seat);
                self.say(&words::holdings(view, seat, open));
                self.cards(open.unwrap_or_default());
                view.tactics_played[seat.index()]
                    .iter()
                    .for_each(|&card| self.tactic(card));
                i18n::titled(&self.sight, seat)
            }
            Topic::Tactic(card) => {
                self.tactic(card);
                words::card(card)
            }
            Topic::Unseen => {
                self.draw(
                    diagram::unseen(&view.unseen),
                    Some(&words::cards(&view.unseen)),
                );
                self.body
                    .push(form::note(&say!(UNSEEN_NOTE, view.unseen.len())));
                view.known
                    .iter()
                    .for_each(|known| self.say(&words::known(&self.sight.view.names, known)));
                say!(UNSEEN_TROOPS)
            }
            _ => {
                self.say(&say!(DISCARDS_ARE, words::cards(&view.discard)));
                self.draw(diagram::cards(&view.discard), None);
                say!(DISCARDS)
            }
        }
    }

    fn flag(&self, view: &battle_line::View, flag: Flag) -> String {
        let (state, names) = (&view.flags[flag.index()], &self.sight.view.names);
        self.body
            .push(el("p lead").text(&words::flag_verdict(&self.sight, view, flag)));
        for seat in state.seats {
            let side = &state.sides[seat.index()];
            self.body.push(el("h3").text(&say!(
                LABELLED,
                i18n::name(names, seat),
                words::formation_so_far(side, state.size)
            )));
            self.cards(&side.cards);
            if state.owner.is_none() && side.formation.is_none() {
                self.say(&side.best.map_or_else(
                    || say!(CANNOT_FILL),
                    |best| say!(AT_BEST, words::strength(best)),
                ));
                self.cards(&side.best_with);
            }
        }
        words::tactics_at(state)
            .into_iter()
            .for_each(|card| self.tactic(card));
        say!(FLAG, flag)
    }
}
