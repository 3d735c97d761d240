//! The line that says what to do next, and the buttons beside it.

use super::{Action, Topic};
use crate::TableView;
use crate::i18n::{self, Phrase, phrases, say};
use crate::table::{Intent, Sight, Stage};

const EARLIER_TURNS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub line: String,
    /// What happened, what a move costs, or why a tap did nothing.
    pub detail: String,
    /// The turns before those of the detail, the latest first, for a prompt that has room.
    pub earlier: Vec<String>,
    /// Whether the detail is only what the live region has told already.
    pub is_recap: bool,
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
    pub(super) fn of(sight: &Sight) -> Prompt {
        let mut prompt = Prompt::default();
        let name = |seat| i18n::name(&sight.view.names, seat);
        match sight.stage {
            Stage::Covered(_) | Stage::Thinking(_)
                if sight.terms.covers() && sight.viewer.is_some() =>
            {
                prompt.line = say!(PEEKING, name(sight.viewer.unwrap_or_default()));
                prompt.button("end-peek", phrases::CLOSE, Intent::Peek(None).into());
            }
            Stage::Covered(seat) => {
                prompt.line = say!(PASS_TO, name(seat));
                if sight.terms.covers() {
                    prompt.button("send", phrases::SEND, Topic::Send.into());
                }
            }
            Stage::Turn(seat) => prompt.turn(sight, name(seat)),
            Stage::Done(seat) => {
                prompt.line = say!(TURN_OVER, name(seat));
                let next = sight.next_person.map(name).unwrap_or_default();
                prompt.main("hand-over", say!(HAND_OVER, next), Intent::Cover.into());
            }
            Stage::Thinking(seat) => prompt.line = say!(THINKING, name(seat)),
            Stage::Away(seat) => {
                prompt.line = say!(AWAY, name(seat));
                prompt.main("send", say!(SEND), Topic::Send.into());
            }
            Stage::Over => prompt.over(sight),
            Stage::Replay(at) => prompt.replay(sight, at),
            Stage::Learned => {
                prompt.line = say!(WELL_DONE);
                prompt.detail = sight
                    .lesson
                    .map(|lesson| i18n::pick(lesson.words()))
                    .unwrap_or_default();
                prompt.main("next-lesson", say!(CONTINUE), Action::NextLesson);
            }
        }
        if let Some(remark) = sight.remark {
            // A tactic that cannot be played still tells what it does.
            let stuck = sight
                .drafts
                .battle_line
                .tactic()
                .filter(|_| sight.next_taps.is_empty());
            let mut told = vec![i18n::remark(&sight.view, remark)];
            told.extend(stuck.map(i18n::battle_line::effect));
            (prompt.detail, prompt.is_warning) = (i18n::sentences(&told), true);
        } else if prompt.detail.is_empty() && sight.lesson.is_none() {
            (prompt.detail, prompt.is_recap) = (i18n::recap(&sight.view.names, sight.news()), true);
        }
        if sight.lesson.is_none() {
            let told = if prompt.is_recap {
                sight.news().len()
            } else {
                0
            };
            let turns = sight.turns.chunks(1).rev().skip(told).take(EARLIER_TURNS);
            prompt.earlier = turns
                .map(|turn| i18n::recap(&sight.view.names, turn))
                .collect();
        }
        prompt
    }

    pub(super) fn button(&mut self, id: &'static str, label: Phrase, action: Action) {
        self.buttons.push(Button {
            id,
            label: label.text().to_owned(),
            action,
            is_main: false,
        });
    }

    pub(super) fn main(&mut self, id: &'static str, label: String, action: Action) {
        self.buttons.push(Button {
            id,
            label,
            action,
            is_main: true,
        });
    }

    fn turn(&mut self, sight: &Sight, name: String) {
        match &sight.view.table {
            TableView::Blox(view) => super::blox::prompt(self, sight, view),
            TableView::BattleLine(view) => super::battle_line::prompt(self, sight, view),
        }
        if let Some(lesson) = sight.lesson.filter(|_| sight.pending.is_none()) {
            self.line = i18n::pick(lesson.words());
            if self.detail.is_empty() {
                (self.detail, self.is_recap) = (say!(LESSON, i18n::pick(lesson.title())), true);
            }
        } else if sight.terms.people().len() > 1 {
            self.line = say!(LABELLED, name, self.line);
        }
        if sight.wants_hint {
            self.detail = say!(SEEKING_HINT);
        } else if let Some(advice) = &sight.advice {
            let is_shown = sight
                .pending
                .as_ref()
                .is_some_and(|(pending, _)| pending == advice);
            self.detail = if is_shown {
                say!(HINT_SHOWN, self.detail)
            } else {
                say!(HINT_IS, i18n::proposal(advice.mv))
            };
        }
    }

    fn over(&mut self, sight: &Sight) {
        let Some(result) = &sight.view.result else {
            return;
        };
        self.line = i18n::winners(&sight.view.names, result);
        self.detail = i18n::reason(&sight.view, result, sight.resigned);
        if sight.terms.apart.is_some() {
            self.button("send", phrases::SEND, Topic::Send.into());
        } else {
            self.button("to-start", phrases::START_SCREEN, Action::Home);
        }
        self.button("review", phrases::REVIEW, Action::Review(true));
        self.main("rematch", say!(REMATCH), Action::Rematch);
    }

    fn replay(&mut self, sight: &Sight, at: usize) {
        self.line = say!(MOVE_OF, at, sight.move_count);
        self.button("close-replay", phrases::CLOSE, Intent::Replay(None).into());
        if !sight.is_finished {
            return;
        }
        match sight.review {
            Some(review) if review.is_running => {
                self.detail = say!(
                    REVIEWING,
                    100 * review.chances.len() / (sight.move_count + 1)
                );
                self.is_recap = true;
                return self.button("stop-review", phrases::STOP, Action::Review(false));
            }
            Some(review) if review.chances.len() > sight.move_count => {
                self.button("costliest", phrases::COSTLIEST, Topic::Costliest.into());
            }
            _ => self.button("review", phrases::REVIEW, Action::Review(true)),
        }
        match sight.review.and_then(|review| review.better_at(at)) {
            Some(verdict) => {
                self.detail = i18n::verdict(verdict);
                self.main("play-on", say!(TRY_IT), Action::PlayOn);
            }
            None => self.button("play-on", phrases::PLAY_ON, Action::PlayOn),
        }
    }
}
