//! What a turn of Blox asks of the player.

use crate::blox::Move;
use crate::client::blox::{Choices, Selection, Source, Tap};
use crate::client::{Intent, Perspective};
use crate::i18n::{self, phrases, say};
use crate::scene::Prompt;

impl Prompt {
    pub(super) fn blox(&mut self, perspective: &Perspective) {
        let language = self.language;
        let Choices {
            selection, fitting, ..
        } = &perspective.blox;
        if *selection != Selection::default() {
            self.button("cancel", phrases::CANCEL, Intent::Cancel);
        }
        if let Some(mv) = selection.pending {
            self.line = i18n::blox::public_offer(language, mv);
            if let Some(preview) = &perspective.blox.pending {
                self.line = i18n::blox::offer(language, preview);
                self.detail = i18n::blox::cost(language, preview);
            }
            if perspective.blox.has_other_amounts {
                let label = match mv {
                    Move::Build { .. } => phrases::OTHER_BLOCKS,
                    _ => phrases::OTHER_COUNT,
                };
                self.button("amount", label, Intent::Blox(Tap::Amount));
            }
            return self.main(
                "confirm",
                say!(language, CONFIRM),
                Intent::Blox(Tap::Confirm),
            );
        }
        let has_cards = selection.cards != 0;
        self.line = match selection.source {
            _ if selection.to.is_some() => say!(language, WHICH_FIGURE),
            Some(_) if !fitting.is_empty() => say!(language, PICK_FIELD),
            Some(_) if has_cards || selection.joker => say!(language, NOT_WITH_THESE),
            Some(_) => say!(language, FIGURE_STUCK),
            None if has_cards && fitting.is_empty() => say!(language, CHANGE_THESE),
            None if has_cards => say!(language, FIELD_OR_CHANGE),
            None if selection.joker => say!(language, PICK_FIELD),
            None => say!(language, BLOX_TURN),
        };
        let may_build = fitting.iter().any(|mv| matches!(mv, Move::Build { .. }));
        match selection.source {
            Some(Source::Field(_)) if may_build => {
                self.main("build", say!(language, BUILD), Intent::Blox(Tap::Build));
            }
            // The button then tells why there is nothing to build.
            Some(Source::Field(_)) => {
                self.button("build", phrases::BUILD, Intent::Blox(Tap::Build));
            }
            None if has_cards => {
                self.main(
                    "change",
                    say!(language, CHANGE_CARDS),
                    Intent::Blox(Tap::Change),
                );
            }
            _ => {}
        }
    }
}
