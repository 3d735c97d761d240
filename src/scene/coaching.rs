//! The coach on the table: its words in the prompt, and its marks on what they speak of.

use super::{
    Action, BattleLineTarget, BloxTarget, Key, Mark, Prompt, Rect, Scene, SpriteKind, TableDialog,
    battle_line as battlefield, blox,
};
use crate::Move;
use crate::client::battle_line::Tap;
use crate::client::{Intent, Stage};
use crate::coach::reason::Spot;
use crate::coach::{Activity, Comment, Goal, PuzzleRun, words};
use crate::i18n::{self, Language, Phrase, phrase, say};
use crate::table::{Perspective, SeatView};

impl Prompt {
    /// Adds to what the stage asks for, or takes its place.
    pub(super) fn coach(&mut self, perspective: &Perspective) {
        match (&perspective.activity, perspective.stage) {
            (Activity::Analysis(_), Stage::Over) => self.buttons.clear(),
            (Activity::Puzzle(run), _) => self.puzzle(perspective, run),
            (Activity::Lesson(run), Stage::Learned) if run.lesson.is_enough => {
                self.button("first-game", phrase!("play-a-game"), Action::FirstGame);
            }
            (Activity::Game(_), Stage::Turn(_)) => self.warn(perspective),
            _ => {}
        }
    }

    fn puzzle(&mut self, perspective: &Perspective, run: &PuzzleRun) {
        let language = self.language;
        if let Some(fact) = run.solved_by {
            self.line = say!(language, "solved");
            self.detail = words::fact(language, fact);
            self.buttons.clear();
            self.button("all-puzzles", phrase!("puzzles"), TableDialog::Puzzles);
            return self.main(
                "next-puzzle",
                say!(language, "next-puzzle"),
                Action::NextExercise,
            );
        }
        if perspective.shown.choices.blox().pending.is_none() {
            self.line = words::goal(language, run.goal(), &perspective.shown.snapshot.view.table);
        }
        if self.detail.is_empty() && !run.is_second_turn {
            self.detail = say!(
                language,
                "puzzle-of-grade",
                grade = words::grade(language, run.puzzle.grade)
            );
            self.is_recap = true;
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

    /// The word before a blunder.
    fn warn(&mut self, perspective: &Perspective) {
        let language = self.language;
        let Some(held) = perspective.shown.coaching.played else {
            return;
        };
        self.line = say!(language, "wait");
        let best = perspective.shown.coaching.comments[0];
        self.detail = match held.drawback {
            Some(fact) => words::fact(language, fact),
            None => {
                let why = words::fact(language, best.merit);
                say!(
                    language,
                    "much-better",
                    mv = i18n::instruction(language, best.mv),
                    reason = why
                )
            }
        };
        self.is_warning = true;
        self.buttons.clear();
        self.button("insist", phrase!("play-anyway"), Intent::Insist);
        self.main("show-better", say!(language, "show-me"), Intent::Hint);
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
    told.extend(hint_reasons(language, &perspective.shown));
    told
}

/// A hint's reason, and any move that is about as good.
pub(super) fn hint_reasons(language: Language, view: &SeatView) -> Vec<String> {
    let Some((best, others)) = view.coaching.comments.split_first() else {
        return Vec::new();
    };
    let equal = others.first().filter(|it| it.is_about_best());
    let equal = equal.map(|it| {
        say!(
            language,
            "about-as-good",
            mv = i18n::instruction(language, it.mv)
        )
    });
    [words::fact(language, best.merit)]
        .into_iter()
        .chain(equal)
        .collect()
}

/// Marks what the reasons speak of, and tags the move played beside the better one.
pub(super) fn add_marks(scene: &mut Scene, perspective: &Perspective) {
    let coaching = &perspective.shown.coaching;
    let is_review = coaching.mover_view.is_some();
    let spots = coaching.pointed.iter().flat_map(Comment::spots);
    // A replay draws the hands too small for a halo.
    for spot in spots.filter(|spot| !is_review || !matches!(spot, Spot::Card(_))) {
        if let Some(rect) = place_of(scene, spot) {
            scene.mark(rect, Mark::Glow, true);
        }
    }
    let played = coaching.played.map(|it| it.mv);
    if let Some(mv) = played.filter(|_| is_review) {
        add_tag(scene, mv, phrase!("played-tag"), 1.0);
    }
    if let Some(other) = coaching
        .pointed
        .filter(|it| is_review && Some(it.mv) != played)
    {
        let is_best = coaching.comments.first() == Some(&other);
        let label = if is_best {
            phrase!("best-tag")
        } else {
            phrase!("other-tag")
        };
        add_tag(scene, other.mv, label, -1.0);
    }
    scene.spotlight = coaching.guide.and_then(|mv| next_tap(perspective, mv));
}

fn place_of(scene: &Scene, spot: Spot) -> Option<Rect> {
    match spot {
        Spot::Flag(flag) => Some(scene.target(BattleLineTarget::Flag(flag))?.rect.inset(3.0)),
        Spot::Field(field) => Some(scene.target(BloxTarget::Field(field))?.rect.inset(3.0)),
        Spot::Card(card) => {
            let key: Key = battlefield::Key::Card(card).into();
            Some(scene.sprites.iter().find(|it| it.key == Some(key))?.rect)
        }
    }
}

/// `side` puts it above or below the middle, so that two tags can share a place.
fn add_tag(scene: &mut Scene, mv: Move, label: Phrase, side: f32) {
    let place = match mv {
        Move::Blox(mv) => scene.target(BloxTarget::destination(mv)).map(|it| it.rect),
        Move::BattleLine(mv) => BattleLineTarget::destination(mv).and_then(|target| match target {
            BattleLineTarget::Fielded(card) => place_of(scene, Spot::Card(card)),
            _ => Some(scene.target(target)?.rect),
        }),
    };
    if let Some(place) = place {
        let text = label.text(scene.language).to_owned();
        scene.add(
            place.centred(58.0, 20.0).shifted(0.0, side * 11.0),
            SpriteKind::Pill(text),
        );
    }
}

/// The DOM id of what leads on to `mv` from what is picked.
fn next_tap(perspective: &Perspective, mv: Move) -> Option<String> {
    let choices = &perspective.shown.choices;
    match mv {
        Move::BattleLine(mv) => BattleLineTarget::next_towards(mv, choices.battle_line().selection)
            .map(|it| it.to_string()),
        Move::Blox(mv) => blox::target::next_control(mv, choices.blox().selection),
    }
}
