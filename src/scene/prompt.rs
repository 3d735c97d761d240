//! The line that says what to do next, and the buttons beside it.

use super::{Action, TableDialog, coaching, games};
use crate::Seat;
use crate::client::{Intent, Stage};
use crate::i18n::{self, Language, Narrator, Phrase, phrase, say};
use crate::table::{Delivery, Perspective, SeatView};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub(super) language: Language,
    pub line: String,
    /// What happened, what a move costs, or why a tap did nothing.
    pub detail: String,
    /// What a card does that has just been refused. It stands under the refusal, and is no warning.
    pub effect: String,
    /// Whether the detail is only what the live region has told already.
    pub is_recap: bool,
    /// Whether the detail tells the latest turns, of which a small prompt may drop some.
    pub is_news: bool,
    /// Whether the detail tells the last turn, and no more.
    pub is_last_turn: bool,
    pub is_warning: bool,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: &'static str,
    pub label: String,
    pub action: Action,
    pub is_main: bool,
}

impl Prompt {
    pub fn new(perspective: &Perspective) -> Prompt {
        let mut prompt = Prompt {
            language: perspective.language(),
            ..Prompt::default()
        };
        prompt.ask(perspective);
        prompt.coach(perspective);
        if let Some(rejection) = &perspective.shown.rejection {
            prompt.detail = rejection.words(&perspective.narrator);
            prompt.is_warning = true;
            let effect = picked_effect(perspective.language(), &perspective.shown)
                .filter(|_| perspective.shown.choices.battle_line().next_taps.is_empty());
            prompt.effect = effect.unwrap_or_default();
        }
        if perspective.activity.lesson().is_none() && perspective.review().is_none() {
            prompt.recall(perspective);
        }
        prompt
    }

    /// What a person is told only with their open hand: a reason, a hint, or what a pick does or costs.
    pub(super) fn private_words(narrator: &Narrator, own: &SeatView) -> Option<String> {
        let language = narrator.language;
        let reason = own.rejection.as_ref().map(|it| it.words(narrator));
        let hint = (own.advice.iter())
            .map(|it| say!(language, "hint-is", mv = i18n::instruction(language, it.mv)));
        let cost = own
            .choices
            .blox()
            .pending
            .iter()
            .map(|it| i18n::blox::cost(language, it));
        reason
            .or(picked_effect(language, own))
            .or(hint.chain(cost).next())
    }

    pub(super) fn button(&mut self, id: &'static str, label: Phrase, action: impl Into<Action>) {
        self.buttons.push(Button {
            id,
            label: label.text(self.language).to_owned(),
            action: action.into(),
            is_main: false,
        });
    }

    pub(super) fn main(&mut self, id: &'static str, label: String, action: impl Into<Action>) {
        self.buttons.push(Button {
            id,
            label,
            action: action.into(),
            is_main: true,
        });
    }

    fn ask(&mut self, perspective: &Perspective) {
        let language = self.language;
        let name = |seat: Seat| perspective.narrator.short_name(seat);
        if let Some(seat) = perspective
            .shown
            .snapshot
            .viewer
            .filter(|_| perspective.is_peeking)
        {
            self.line = say!(language, "peeking", name = name(seat));
            return self.main("end-peek", say!(language, "hide-hand"), Intent::Peek(None));
        }
        match perspective.stage {
            Stage::Dealing => self.dealing(perspective),
            Stage::Covered(seat) => self.line = say!(language, "pass-to", name = name(seat)),
            Stage::Turn(seat) => self.turn(perspective, seat),
            Stage::Done(seat) => {
                self.line = say!(language, "turn-over", name = name(seat));
                let next = perspective.narrator.short_names(perspective.next_person);
                self.main(
                    "hand-over",
                    say!(language, "hand-over", name = next),
                    Intent::Cover,
                );
            }
            Stage::Thinking(seat) => self.line = say!(language, "thinking", name = name(seat)),
            Stage::Away(seat) => {
                self.line = say!(language, "away", name = name(seat));
                self.offer_link(perspective);
            }
            Stage::Over => self.over(perspective),
            Stage::Replay(at) => self.replay(perspective, at),
            Stage::Learned => {
                self.line = say!(language, "well-done");
                self.detail = perspective
                    .activity
                    .lesson()
                    .iter()
                    .map(|it| it.words().text(language))
                    .collect();
                self.main(
                    "next-lesson",
                    say!(language, "continue"),
                    Action::NextExercise,
                );
            }
        }
    }

    fn dealing(&mut self, perspective: &Perspective) {
        let language = self.language;
        let mut awaited = perspective.shown.snapshot.awaited.clone();
        awaited.retain(|&seat| !perspective.seating.has(seat));
        let names = perspective.narrator.names(awaited.iter().copied());
        if perspective.remote.is_some_and(|it| it.is_lobby) {
            self.line = say!(language, "awaiting-players");
            self.button("invite", phrase!("invite"), TableDialog::Room);
        } else if awaited.is_empty() {
            self.line = say!(language, "dealing");
        } else {
            self.line = say!(language, "awaiting-cards", names);
        }
        self.offer_link(perspective);
    }

    /// Returns whether the last move needs a link to get through.
    pub(super) fn offer_link(&mut self, perspective: &Perspective) -> bool {
        let is_needed = perspective
            .remote
            .is_some_and(|it| it.delivery == Delivery::ByHand)
            && perspective.has_vote();
        if is_needed {
            self.main("send", say!(self.language, "send"), TableDialog::Send);
        }
        is_needed
    }

    /// Fills what room is left with the latest turns.
    fn recall(&mut self, perspective: &Perspective) {
        if self.detail.is_empty() {
            self.detail = i18n::recap(&perspective.narrator, perspective.news());
            self.is_recap = true;
            self.is_news = !self.detail.is_empty();
            self.is_last_turn = perspective.news().len() == 1;
        }
        if let Some(score) = perspective
            .shown
            .snapshot
            .score
            .as_ref()
            .filter(|_| self.detail.is_empty())
        {
            self.detail = i18n::match_standing(&perspective.narrator, score);
        }
    }

    fn turn(&mut self, perspective: &Perspective, seat: Seat) {
        let language = self.language;
        games::scene_of(&perspective.shown.snapshot.view.table).prompt(self, perspective);
        if let Some(run) = perspective
            .activity
            .lesson()
            .filter(|_| perspective.shown.choices.blox().pending.is_none())
        {
            self.line = run.words().text(language).to_owned();
            if self.detail.is_empty() {
                self.detail = say!(language, "lesson", title = run.lesson.title.text(language));
                self.is_recap = true;
            }
        } else if perspective.shown.snapshot.config.people().len() > 1
            && perspective.face_to_face.is_none()
        {
            self.line = say!(
                language,
                "labelled",
                label = perspective.narrator.short_name(seat),
                value = self.line
            );
        }
        match &perspective.shown.advice {
            _ if perspective.face_to_face.iter().any(|it| it.has_hidden_hint) => {
                self.detail = say!(language, "hold-for-hint")
            }
            _ if perspective.wants_hint => self.detail = say!(language, "seeking-hint"),
            // The analysis board lists its moves beside the table.
            _ if !perspective.aids.hints => {}
            Some(advice) if perspective.shown.choices.blox().pending.as_ref() == Some(advice) => {
                let mut told = coaching::hint_reasons(&perspective.narrator, &perspective.shown);
                told.push(std::mem::take(&mut self.detail));
                self.detail = say!(
                    language,
                    "hint-shown",
                    details = i18n::sentences(language, &told)
                );
            }
            Some(advice) => {
                let mut told = coaching::hint(perspective, advice.mv);
                told.extend(picked_effect(perspective.language(), &perspective.shown));
                self.detail = i18n::sentences(language, &told);
            }
            None => {}
        }
    }

    fn replay(&mut self, perspective: &Perspective, at: usize) {
        let language = self.language;
        let snapshot = &perspective.shown.snapshot;
        let turns = snapshot.round_count;
        self.line = say!(
            language,
            "turn-of",
            number = snapshot.round().min(turns),
            turns
        );
        self.button("close-replay", phrase!("close"), Intent::Replay(None));
        if perspective.review().is_some() {
            return;
        }
        let from = if at < snapshot.move_count { at } else { 0 };
        match perspective.is_autoplaying {
            true => self.button("autoplay", phrase!("pause"), Intent::Replay(Some(at))),
            false => self.button("autoplay", phrase!("autoplay"), Intent::Autoplay(from)),
        }
        if snapshot.is_finished && !snapshot.has_stand_ins {
            self.button("review", phrase!("review"), Action::Review);
            self.button("play-on", phrase!("play-on"), Action::PlayOn);
        }
    }
}

fn picked_effect(language: Language, view: &SeatView) -> Option<String> {
    games::scene_of(&view.snapshot.view.table).picked_effect(language, &view.choices)
}
