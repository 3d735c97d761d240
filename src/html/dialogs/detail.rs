//! A closer look at something on the table: a flag, a seat, a card, a tower, the discards or the unseen cards.

use super::Sheet;
use crate::app::Msg;
use crate::battle_line::{self, Card, Flag, Proof};
use crate::client::Intent;
use crate::html::controls::{button, note, paragraph, picture};
use crate::html::node::{Node, el};
use crate::i18n::{self, battle_line as words, say};
use crate::rules::blox::LAST_PHASE;
use crate::scene::TableDialog;
use crate::scene::diagram::{self, Diagram};
use crate::table::Perspective;
use crate::{TableView, blox};

struct Detail<'a> {
    perspective: &'a Perspective,
    body: Vec<Node>,
}

pub fn view(perspective: &Perspective, dialog: TableDialog) -> Sheet {
    let mut detail = Detail {
        perspective,
        body: Vec::new(),
    };
    let title = match &perspective.shown.snapshot.view.table {
        TableView::Blox(view) => detail.blox(view, dialog),
        TableView::BattleLine(view) => detail.battle_line(view, dialog),
    };
    match dialog {
        TableDialog::Seat(seat) if perspective.may_peek.contains(&seat) => {
            detail
                .body
                .push(note(say!(perspective.narrator, "peek-note")));
            let label = say!(
                perspective.narrator,
                "peek",
                name = perspective.narrator.name(seat)
            );
            let peek = button("peek", label, Msg::Act(Intent::Peek(Some(seat)).into()));
            Sheet::new(title, detail.body).with_footer([peek])
        }
        _ => Sheet::new(title, detail.body),
    }
}

impl Detail<'_> {
    fn say(&mut self, sentence: String) {
        self.body.push(paragraph(sentence));
    }

    fn draw(&mut self, diagram: Diagram, label: Option<String>) {
        if !diagram.sprites.is_empty() {
            self.body.push(picture(diagram, label));
        }
    }

    fn cards(&mut self, cards: &[Card]) {
        self.draw(
            diagram::cards(cards),
            Some(words::cards(self.perspective.language(), cards)),
        );
    }

    fn tactic(&mut self, view: &battle_line::View, card: Card) {
        let language = self.perspective.language();
        let Some(tactic) = card.as_tactic() else {
            return;
        };
        let effect = words::effect(language, tactic, &view.options);
        let text = paragraph(say!(
            language,
            "labelled",
            label = words::card(language, card),
            value = effect
        ));
        self.body.push(
            el("div")
                .class("beside")
                .children([picture(diagram::cards(&[card]), None), text]),
        );
    }

    fn close_up(&mut self, diagram: Diagram, words: impl IntoIterator<Item = Node>) {
        let parts = [picture(diagram, None), el("div").children(words)];
        self.body.push(el("div").class("close-up").children(parts));
    }

    /// Returns the title.
    fn card(&mut self, view: &battle_line::View, card: Card) -> String {
        let language = self.perspective.language();
        let name = card
            .as_troop()
            .map(|(_, value)| el("h3").text(words::troop_name(language, value)));
        let effect = match card.as_tactic() {
            Some(tactic) => words::effect(language, tactic, &view.options),
            None => say!(language, "troop-effect"),
        };
        self.close_up(
            diagram::card_close_up(card),
            name.into_iter().chain([paragraph(effect)]),
        );
        words::card(language, card)
    }

    /// Returns the title.
    fn tower(&mut self, view: &blox::View, field: blox::Field, tower: blox::Tower) -> String {
        let language = self.perspective.language();
        let height = tower.height();
        let cost = say!(
            language,
            "tower-costs",
            cards = i18n::blox::tally(language, tower.colours()),
            height
        );
        let lines = if view.demolish_heights.contains(&height) {
            vec![say!(language, "tower-is-due"), cost]
        } else if (view.phase..=LAST_PHASE).contains(&height) {
            vec![say!(language, "tower-waits", height), cost]
        } else {
            vec![say!(language, "tower-stays")]
        };
        self.close_up(
            diagram::field_close_up(view, field),
            lines.into_iter().map(paragraph),
        );
        say!(
            language,
            "labelled",
            label = field,
            value = say!(language, "tower-of", height)
        )
    }

    /// Returns the title.
    fn blox(&mut self, view: &blox::View, dialog: TableDialog) -> String {
        let language = self.perspective.language();
        if let TableDialog::Field(field) = dialog
            && let Some(&tower) = view.towers.get(&field)
        {
            return self.tower(view, field, tower);
        }
        if let TableDialog::Seat(seat) = dialog {
            let open = self.perspective.shown.snapshot.open_blox_hand(seat);
            self.say(i18n::blox::holdings(language, view, seat, open));
            self.draw(diagram::blocks(view.stocks[seat.index()]), None);
            self.draw(diagram::blox_cards(open.unwrap_or_default()), None);
            return self.perspective.title(seat);
        }
        self.say(say!(language, "deck-of", count = view.deck_size));
        self.say(say!(
            language,
            "discards-are",
            cards = i18n::blox::tally(language, view.discard)
        ));
        self.draw(diagram::blox_cards(view.discard), None);
        say!(language, "discards")
    }

    /// Returns the title.
    fn battle_line(&mut self, view: &battle_line::View, dialog: TableDialog) -> String {
        let language = self.perspective.language();
        match dialog {
            TableDialog::Flag(flag) => {
                self.flag(view, flag);
                say!(language, "flag", flag)
            }
            TableDialog::Seat(seat) => {
                let open = self.perspective.shown.snapshot.open_battle_line_hand(seat);
                self.say(words::holdings(language, view, seat, open));
                self.cards(open.unwrap_or_default());
                for &card in &view.tactics_played[seat.index()] {
                    self.tactic(view, card);
                }
                self.perspective.title(seat)
            }
            TableDialog::Card(card) => self.card(view, card),
            TableDialog::Unseen => {
                self.draw(
                    diagram::unseen(view),
                    Some(words::cards(language, &view.unseen)),
                );
                self.body.push(note(say!(
                    language,
                    "unseen-note",
                    count = view.unseen.len()
                )));
                for known in &view.known {
                    self.say(words::known(&self.perspective.narrator, known));
                }
                say!(language, "unseen-troops")
            }
            _ => {
                self.say(say!(
                    language,
                    "discards-are",
                    cards = words::cards(language, &view.discard)
                ));
                self.draw(diagram::cards(&view.discard), None);
                say!(language, "discards")
            }
        }
    }

    fn flag(&mut self, view: &battle_line::View, flag: Flag) {
        let (snapshot, narrator) = (&self.perspective.shown.snapshot, &self.perspective.narrator);
        let language = narrator.language;
        let state = &view.flags[flag.index()];
        let shows_best = state.owner.is_none() && !words::hides_proofs(snapshot, view);
        self.body
            .push(paragraph(words::flag_verdict(narrator, snapshot, view, flag)).class("lead"));
        for seat in state.seats {
            let side = &state.sides[seat.index()];
            let so_far = words::formation_so_far(language, side, state.size);
            self.body.push(el("h3").text(say!(
                language,
                "labelled",
                label = narrator.name(seat),
                value = so_far
            )));
            self.cards(&side.cards);
            if shows_best && side.formation.is_none() {
                self.say(match side.best {
                    Some(best) => say!(
                        language,
                        "at-best",
                        formation = words::strength(language, best, state.size)
                    ),
                    None => say!(language, "cannot-fill"),
                });
                self.cards(&side.best_with);
            }
        }
        if let Some(proof) = snapshot.proofs.iter().find(|proof| proof.flag == flag) {
            self.proof(proof, state.size);
        }
        for card in words::tactics_at(state) {
            self.tactic(view, card);
        }
    }

    fn proof(&mut self, proof: &Proof, size: u8) {
        let narrator = &self.perspective.narrator;
        match proof.best {
            None => self.say(say!(narrator, "cannot-fill")),
            // The other side was complete.
            Some(_) if proof.best_with.is_empty() => {}
            Some(best) => {
                let best = words::strength(narrator.language, best, size);
                self.say(say!(
                    narrator,
                    "proof-best",
                    name = narrator.name(proof.rival),
                    formation = best
                ));
                self.cards(&proof.best_with);
            }
        }
        if !proof.ruled_out_by.is_empty() {
            self.say(say!(narrator, "proof-ruled-out"));
            self.cards(&proof.ruled_out_by);
        }
    }
}
