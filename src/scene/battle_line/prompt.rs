//! What a turn of Battle Line asks of the player.

use crate::battle_line::{Step, Tactic, View};
use crate::client::battle_line::{Choices, Tap};
use crate::client::{Intent, Perspective};
use crate::i18n::{self, Language, phrases, say};
use crate::scene::Prompt;

/// What the picked tactic does.
pub(super) fn effect(perspective: &Perspective, view: &View) -> Option<String> {
    let tactic = perspective.battle_line.selection.tactic()?;
    Some(i18n::battle_line::effect(
        perspective.language(),
        tactic,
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
        (Step::Scout, ..) if choices.has_hidden_card => say!(language, SCOUT_PUT_BACK),
        _ if choices.has_hidden_card => say!(language, PLAY_HIDDEN_CARD),
        (Step::Play, ..) if choices.needs_card && !may_claim => say!(language, HOLD_AND_SLIDE),
        (Step::Claim, ..) if may_claim => say!(language, CLAIM_OR_END),
        (Step::Claim, ..) => say!(language, SENTENCE, say!(language, END_TURN)),
        (Step::Draw, ..) if may_claim => say!(language, CLAIM_OR_DRAW),
        (Step::Draw, ..) => say!(language, DRAW_CARD),
        (Step::Scout, ..) if may_claim => say!(language, CLAIM_OR_SCOUT, left.draws),
        (Step::Scout, ..) if left.draws > 0 => say!(language, SCOUT_DRAW, left.draws),
        (_, Some(_), _) if next_taps.is_empty() => say!(language, PICK_ANOTHER),
        (Step::Scout, None, _) => say!(language, SCOUT_RETURN, left.returns),
        (Step::Scout, ..) => say!(language, SCOUT_PUT_BACK),
        (_, None, _) if may_claim => say!(language, CLAIM_OR_PLAY),
        (_, None, _) if next_taps[..] == [Tap::Pass] => say!(language, MUST_PASS),
        (_, None, _) if next_taps.contains(&Tap::Pass) => say!(language, PLAY_OR_PASS),
        (_, None, _) => say!(language, PICK_CARD),
        (.., Some(Tactic::Scout)) => say!(language, PLAY_SCOUT_LINE),
        (.., Some(Tactic::Redeploy)) if selection.taken.is_some() => {
            say!(language, FLAG_OR_DISCARD)
        }
        (.., Some(Tactic::Redeploy)) => say!(language, PICK_OWN_CARD),
        _ if selection.takes() && selection.taken.is_none() => say!(language, PICK_RIVAL_CARD),
        _ => say!(language, PICK_FLAG),
    }
}

impl Prompt {
    pub(super) fn battle_line(&mut self, perspective: &Perspective, view: &View) {
        let choices = &perspective.battle_line;
        self.line = line(self.language, choices, view);
        self.detail = effect(perspective, view).unwrap_or_default();
        let finishes = [
            ("put-back", phrases::PUT_BACK, Tap::PutBack),
            ("scout", phrases::PLAY_SCOUT, Tap::Scout),
            ("pass", phrases::PASS, Tap::Pass),
            ("done", phrases::END_TURN, Tap::Done),
        ];
        if choices.selection.card.is_some() || choices.has_hidden_card {
            self.button("cancel", phrases::CANCEL, Intent::Cancel);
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
