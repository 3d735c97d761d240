//! What a turn of Battle Line asks of the player.

use crate::battle_line::{Step, Tactic, View};
use crate::client::Intent;
use crate::client::battle_line::{Choices, Tap};
use crate::i18n::{self, Language, phrase, say};
use crate::scene::Prompt;
use crate::table::Perspective;

/// What the picked tactic does.
pub(super) fn effect(language: Language, choices: &Choices, view: &View) -> Option<String> {
    Some(i18n::battle_line::effect(
        language,
        choices.selection.tactic()?,
        &view.options,
    ))
}

fn line(language: Language, choices: &Choices, view: &View) -> String {
    let Choices {
        selection,
        next_taps,
        ..
    } = choices;
    let may_claim = !choices.declarable.is_empty();
    let left = view.scout.unwrap_or_default();
    match (view.step, selection.card, selection.tactic()) {
        (Step::Scout, ..) if choices.has_hidden_card => say!(language, "scout-put-back"),
        _ if choices.has_hidden_card => say!(language, "play-hidden-card"),
        (Step::Play, ..) if choices.needs_card && !may_claim => say!(language, "hold-and-slide"),
        (Step::Claim, ..) if may_claim => say!(language, "claim-or-end"),
        (Step::Claim, ..) => say!(language, "sentence", text = say!(language, "end-turn")),
        (Step::Draw, ..) if may_claim => say!(language, "claim-or-draw"),
        (Step::Draw, ..) => say!(language, "draw-card"),
        (Step::Scout, ..) if may_claim => say!(language, "claim-or-scout", draws = left.draws),
        (Step::Scout, ..) if left.draws > 0 => say!(language, "scout-draw", draws = left.draws),
        (_, Some(_), _) if next_taps.is_empty() => say!(language, "pick-another"),
        (Step::Scout, None, _) => say!(language, "scout-return", returns = left.returns),
        (Step::Scout, ..) => say!(language, "scout-put-back"),
        (_, None, _) if may_claim => say!(language, "claim-or-play"),
        (_, None, _) if next_taps[..] == [Tap::Pass] => say!(language, "must-pass"),
        (_, None, _) if next_taps.contains(&Tap::Pass) => say!(language, "play-or-pass"),
        (_, None, _) => say!(language, "pick-card"),
        (.., Some(Tactic::Scout)) => say!(language, "play-scout-line"),
        (.., Some(Tactic::Redeploy)) if selection.taken.is_some() => {
            say!(language, "flag-or-discard")
        }
        (.., Some(Tactic::Redeploy)) => say!(language, "pick-own-card"),
        _ if selection.takes() && selection.taken.is_none() => say!(language, "pick-rival-card"),
        _ => say!(language, "pick-flag"),
    }
}

impl Prompt {
    pub(super) fn battle_line(&mut self, perspective: &Perspective, view: &View) {
        let choices = perspective.shown.choices.battle_line();
        self.line = line(self.language, choices, view);
        self.detail = effect(self.language, choices, view).unwrap_or_default();
        let finishes = [
            ("put-back", phrase!("put-back"), Tap::PutBack),
            ("scout", phrase!("play-scout"), Tap::Scout),
            ("pass", phrase!("pass"), Tap::Pass),
            ("done", phrase!("end-turn"), Tap::Done),
        ];
        if choices.selection.card.is_some() || choices.has_hidden_card {
            self.button("cancel", phrase!("cancel"), Intent::Cancel);
        }
        for (id, label, tap) in finishes {
            if choices.next_taps.contains(&tap) {
                self.main(
                    id,
                    label.text(self.language).to_owned(),
                    Intent::BattleLine(tap),
                );
            }
        }
    }
}
