//! What a turn of Blox asks of the player.

use crate::blox::Move;
use crate::client::Intent;
use crate::client::blox::{Choices, Selection, Source, Tap};
use crate::i18n::{self, phrase, say};
use crate::scene::Prompt;
use crate::table::Perspective;

impl Prompt {
    pub(super) fn blox(&mut self, perspective: &Perspective) {
        let language = self.language;
        let Choices {
            selection, fitting, ..
        } = perspective.shown.choices.blox();
        if *selection != Selection::default() {
            self.button("cancel", phrase!("cancel"), Intent::Cancel);
        }
        if let Some(mv) = selection.pending {
            self.line = i18n::blox::public_offer(language, mv);
            if let Some(preview) = &perspective.shown.choices.blox().pending {
                self.line = i18n::blox::offer(language, preview);
                self.detail = i18n::blox::cost(language, preview);
            }
            if perspective.shown.choices.blox().has_other_amounts {
                let label = match mv {
                    Move::Build { .. } => phrase!("other-blocks"),
                    _ => phrase!("other-count"),
                };
                self.button("amount", label, Intent::Blox(Tap::Amount));
            }
            return self.main(
                "confirm",
                say!(language, "confirm"),
                Intent::Blox(Tap::Confirm),
            );
        }
        let has_cards = selection.cards != 0;
        self.line = match selection.source {
            _ if selection.to.is_some() => say!(language, "which-figure"),
            Some(_) if !fitting.is_empty() => say!(language, "pick-field"),
            Some(_) if has_cards || selection.joker => say!(language, "not-with-these"),
            Some(_) => say!(language, "figure-stuck"),
            None if has_cards && fitting.is_empty() => say!(language, "change-these"),
            None if has_cards => say!(language, "field-or-change"),
            None if selection.joker => say!(language, "pick-field"),
            None => say!(language, "blox-turn"),
        };
        let may_build = fitting.iter().any(|mv| matches!(mv, Move::Build { .. }));
        match selection.source {
            Some(Source::Field(_)) if may_build => {
                self.main("build", say!(language, "build"), Intent::Blox(Tap::Build));
            }
            // The button then tells why there is nothing to build.
            Some(Source::Field(_)) => {
                self.button("build", phrase!("build"), Intent::Blox(Tap::Build));
            }
            None if has_cards => {
                self.main(
                    "change",
                    say!(language, "change-cards"),
                    Intent::Blox(Tap::Change),
                );
            }
            _ => {}
        }
    }
}
