//! A closer look at something on the table: a flag, a seat, a card, a tower, the discards or the unseen cards.

use super::Sheet;
use crate::app::Msg;
use crate::battle_line::{self, Card, Flag, Proof};
use crate::client::{Intent, Perspective};
use crate::html::controls::{button, note, paragraph, picture};
use crate::html::node::{Node, el};
use crate::i18n::{self, battle_line as words, say};
use crate::rules::blox::LAST_PHASE;
use crate::scene::Topic;
use crate::scene::diagram::{self, Diagram};
use crate::{TableView, blox};

struct Detail<'a> {
    perspective: &'a Perspective,
    body: Vec<Node>,
}

pub fn view(perspective: &Perspective, topic: Topic) -> Sheet {
    let mut detail = Detail {
        perspective,
        body: Vec::new(),
    };
    let title = match &perspective.snapshot.view.table {
        TableView::Blox(view) => detail.blox(view, topic),
        TableView::BattleLine(view) => detail.battle_line(view, topic),
    };
    match topic {
        Topic::Seat(seat) if perspective.may_peek.contains(&seat) => {
            detail
                .body
                .push(note(say!(perspective.narrator, PEEK_NOTE)));
            let label = say!(perspective.narrator, PEEK, perspective.narrator.name(seat));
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
            LABELLED,
            words::card(language, card),
            effect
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
            None => say!(language, TROOP_EFFECT),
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
            TOWER_COSTS,
            i18n::blox::tally(language, tower.colours()),
            height
        );
        let lines = if view.demolish_heights.contains(&height) {
            vec![say!(language, TOWER_IS_DUE), cost]
        } else if (view.phase..=LAST_PHASE).contains(&height) {
            vec![say!(language, TOWER_WAITS, height), cost]
        } else {
            vec![say!(language, TOWER_STAYS)]
        };
        self.close_up(
            diagram::field_close_up(view, field),
            lines.into_iter().map(paragraph),
        );
        say!(language, LABELLED, field, say!(language, TOWER_OF, height))
    }

    /// Returns the title.
    fn blox(&mut self, view: &blox::View, topic: Topic) -> String {
        let language = self.perspective.language();
        if let Topic::Field(field) = topic
            && let Some(&tower) = view.towers.get(&field)
        {
            return self.tower(view, field, tower);
        }
        if let Topic::Seat(seat) = topic {
            let open = self.perspective.snapshot.open_blox_hand(seat);
            self.say(i18n::blox::holdings(language, view, seat, open));
            self.draw(diagram::blocks(view.stocks[seat.index()]), None);
            self.draw(diagram::blox_cards(open.unwrap_or_default()), None);
            return self.perspective.title(seat);
        }
        self.say(say!(language, DECK_OF, view.deck_size));
        self.say(say!(
            language,
            DISCARDS_ARE,
            i18n::blox::tally(language, view.discard)
        ));
        self.draw(diagram::blox_cards(view.discard), None);
        say!(language, DISCARDS)
    }

    /// Returns the title.
    fn battle_line(&mut self, view: &battle_line::View, topic: Topic) -> String {
        let language = self.perspective.language();
        match topic {
            Topic::Flag(flag) => {
                self.flag(view, flag);
                say!(language, FLAG, flag)
            }
            Topic::Seat(seat) => {
                let open = self.perspective.snapshot.open_battle_line_hand(seat);
                self.say(words::holdings(language, view, seat, open));
                self.cards(open.unwrap_or_default());
                for &card in &view.tactics_played[seat.index()] {
                    self.tactic(view, card);
                }
                self.perspective.title(seat)
            }
            Topic::Card(card) => self.card(view, card),
            Topic::Unseen => {
                self.draw(
                    diagram::unseen(view),
                    Some(words::cards(language, &view.unseen)),
                );
                self.body
                    .push(note(say!(language, UNSEEN_NOTE, view.unseen.len())));
                for known in &view.known {
                    self.say(words::known(&self.perspective.narrator, known));
                }
                say!(language, UNSEEN_TROOPS)
            }
            _ => {
                self.say(say!(
                    language,
                    DISCARDS_ARE,
                    words::cards(language, &view.discard)
                ));
                self.draw(diagram::cards(&view.discard), None);
                say!(language, DISCARDS)
            }
        }
    }

    fn flag(&mut self, view: &battle_line::View, flag: Flag) {
        let Perspective {
            snapshot, narrator, ..
        } = self.perspective;
        let language = narrator.language;
        let state = &view.flags[flag.index()];
        let shows_best = state.owner.is_none() && !words::hides_proofs(snapshot, view);
        self.body
            .push(paragraph(words::flag_verdict(narrator, snapshot, view, flag)).class("lead"));
        for seat in state.seats {
            let side = &state.sides[seat.index()];
            let so_far = words::formation_so_far(language, side, state.size);
            self.body
                .push(el("h3").text(say!(language, LABELLED, narrator.name(seat), so_far)));
            self.cards(&side.cards);
            if shows_best && side.formation.is_none() {
                self.say(match side.best {
                    Some(best) => say!(
                        language,
                        AT_BEST,
                        words::strength(language, best, state.size)
                    ),
                    None => say!(language, CANNOT_FILL),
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
            None => self.say(say!(narrator, CANNOT_FILL)),
            // The other side was complete.
            Some(_) if proof.best_with.is_empty() => {}
            Some(best) => {
                let best = words::strength(narrator.language, best, size);
                self.say(say!(narrator, PROOF_BEST, narrator.name(proof.rival), best));
                self.cards(&proof.best_with);
            }
        }
        if !proof.ruled_out_by.is_empty() {
            self.say(say!(narrator, PROOF_RULED_OUT));
            self.cards(&proof.ruled_out_by);
        }
    }
}
