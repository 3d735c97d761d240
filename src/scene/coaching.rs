//! The coach's words in the prompt.

use super::{Action, Prompt, TableDialog};
use crate::Move;
use crate::client::battle_line::Tap;
use crate::client::{Intent, Stage};
use crate::coach::words::{self, puzzle};
use crate::coach::{Activity, Comment, Goal, PuzzleRun, Review};
use crate::engine::reason::Fact;
use crate::i18n::{self, Narrator, phrase, say};
use crate::table::{Perspective, SeatView};

impl Prompt {
    /// Adds to what the stage asks for, or takes its place.
    pub(super) fn coach(&mut self, perspective: &Perspective) {
        match (&perspective.activity, perspective.stage) {
            (Activity::Analysis(_), Stage::Over) => self.buttons.clear(),
            (Activity::Puzzle(run), Stage::Learned) => self.solved(perspective, run),
            (Activity::Puzzle(run), _) => self.puzzle(perspective, run),
            (Activity::Lesson(run), Stage::Learned) if run.lesson.is_enough => {
                self.button("first-game", phrase!("play-a-game"), Action::FirstGame);
            }
            (Activity::Game(_), Stage::Turn(_)) => self.warn(perspective),
            (Activity::Game(Some(review)), Stage::Replay(at)) => {
                self.review(perspective, review, at)
            }
            _ => {}
        }
    }

    fn puzzle(&mut self, perspective: &Perspective, run: &PuzzleRun) {
        let (language, view) = (self.language, &perspective.shown.snapshot.view.table);
        if perspective.shown.choices.blox().pending.is_none() {
            self.line = puzzle::question(language, run, view);
        }
        let held = perspective.shown.coaching.played.as_ref().map(|it| {
            let told = [
                say!(language, "not-quite"),
                words::reason(&perspective.narrator, &it.reason),
            ];
            // A second search may like the very move that the review found fault with.
            i18n::sentences(language, &told[..if it.is_about_best() { 1 } else { 2 }])
        });
        if let Some(answer) = puzzle::miss(language, run, view).or(held) {
            self.detail = answer;
            self.is_warning = true;
        } else if self.detail.is_empty() && !run.is_second_turn {
            let threat = puzzle::threat(language, run, view);
            self.is_recap = threat.is_none();
            self.detail = threat.unwrap_or_else(|| match run.goal() {
                Goal::Improve => say!(language, "mistakes-left", count = run.queue.len()),
                _ => say!(
                    language,
                    "puzzle-of-grade",
                    grade = puzzle::grade(language, run.puzzle.grade)
                ),
            });
        }
        if run.goal() == Goal::Prove {
            self.buttons.clear();
            self.main(
                "done",
                say!(language, "that-is-all"),
                Intent::BattleLine(Tap::Done),
            );
        }
    }

    fn solved(&mut self, perspective: &Perspective, run: &PuzzleRun) {
        let language = self.language;
        self.line = say!(language, "solved");
        self.detail = puzzle::success(&perspective.narrator, run).unwrap_or_default();
        self.buttons.clear();
        let next = match run.goal() {
            Goal::Improve if run.queue.is_empty() => say!(language, "continue"),
            Goal::Improve => say!(language, "next-mistake"),
            _ => {
                self.button("all-puzzles", phrase!("puzzles"), TableDialog::Puzzles);
                say!(language, "next-puzzle")
            }
        };
        self.main("next-puzzle", next, Action::NextExercise);
    }

    /// The word before a blunder.
    fn warn(&mut self, perspective: &Perspective) {
        let language = self.language;
        let Some(held) = &perspective.shown.coaching.played else {
            return;
        };
        self.line = say!(language, "wait", mv = i18n::instruction(language, held.mv));
        let mut told = vec![words::reason(&perspective.narrator, &held.reason)];
        told.extend((held.reason != [Fact::MissesWin]).then(|| say!(language, "much-better")));
        self.detail = i18n::sentences(language, &told);
        self.is_warning = true;
        self.buttons.clear();
        self.button("insist", phrase!("play-anyway"), Intent::Insist);
        self.main("show-better", say!(language, "show-me"), Intent::Hint);
    }

    /// A review shows the position before a move, and is captioned with that move.
    fn review(&mut self, perspective: &Perspective, review: &Review, at: usize) {
        let (language, snapshot) = (self.language, &perspective.shown.snapshot);
        self.button("review", phrase!("summary"), Action::Review);
        let Some(mover) = snapshot.turn.filter(|_| at < snapshot.move_count) else {
            if let Some(result) = &snapshot.view.result {
                self.line = i18n::winners(&perspective.narrator, result);
            }
            return;
        };
        self.line = say!(
            language,
            "turn-of",
            number = review.turn_number(at),
            turns = snapshot.round_count
        );
        if let Some(mv) = perspective.shown.coaching.next_move {
            let (label, value) = (
                perspective.narrator.name(mover),
                i18n::instruction(language, mv),
            );
            self.detail = say!(language, "labelled", label, value);
        }
        self.main("play-on", say!(language, "try-it"), Action::PlayOn);
    }
}

/// A hint in sentences: the move, and then why.
pub(super) fn hint(perspective: &Perspective, mv: Move) -> Vec<String> {
    let language = perspective.language();
    let mut told = vec![say!(
        language,
        "hint-is",
        mv = i18n::instruction(language, mv)
    )];
    told.extend(hint_reasons(&perspective.narrator, &perspective.shown));
    told
}

/// Why a hint is better than the most tempting other move, which that is, and any that is about as good.
pub(super) fn hint_reasons(narrator: &Narrator, view: &SeatView) -> Vec<String> {
    let Some((best, others)) = view
        .coaching
        .comments
        .split_first()
        .filter(|it| !it.0.reason.is_empty())
    else {
        return Vec::new();
    };
    let mut told = vec![words::reason(narrator, &best.reason)];
    if best.reason != [Fact::Wins] {
        let named = |it: &Comment| i18n::instruction(narrator.language, it.mv);
        let equal = others.first().filter(|it| it.is_about_best());
        told.extend(
            view.coaching
                .foil()
                .map(|it| say!(narrator, "better-than", mv = named(it))),
        );
        told.extend(equal.map(|it| say!(narrator, "about-as-good", mv = named(it))));
    }
    told
}
