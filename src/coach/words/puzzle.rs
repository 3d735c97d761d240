//! What a puzzle asks, and how it answers a try.

use crate::TableView;
use crate::coach::{Goal, PuzzleRun};
use crate::engine::Refutation;
use crate::i18n::{self, Language, Narrator, all_of, battle_line, say, sentences};

pub fn goal_name(language: Language, goal: Goal) -> String {
    match goal {
        Goal::Win => say!(language, "goal-win"),
        Goal::WinInTwo => say!(language, "goal-win-in-two"),
        Goal::Prove => say!(language, "goal-prove"),
        Goal::Stop => say!(language, "goal-stop"),
        Goal::Score => say!(language, "goal-score"),
        Goal::Improve => say!(language, "goal-improve"),
    }
}

pub fn grade(language: Language, grade: u8) -> String {
    match grade {
        ..=1 => say!(language, "grade-easy"),
        2 => say!(language, "grade-medium"),
        _ => say!(language, "grade-hard"),
    }
}

pub fn question(language: Language, run: &PuzzleRun, view: &TableView) -> String {
    match (run.goal(), view) {
        (Goal::Win, _) => say!(language, "ask-win"),
        (Goal::WinInTwo, _) => say!(language, "ask-win-in-two"),
        (Goal::Prove, _) => say!(language, "ask-prove"),
        (Goal::Stop, TableView::Blox(_)) => say!(language, "ask-stop-points"),
        (Goal::Stop, _) => say!(language, "ask-stop-win"),
        (Goal::Score, _) => say!(language, "ask-score"),
        (Goal::Improve, _) => {
            let mv: String = run
                .mistake
                .iter()
                .map(|&mv| i18n::instruction(language, mv))
                .collect();
            say!(language, "ask-improve", mv)
        }
    }
}

/// What the rival threatens, once that is known.
pub fn threat(language: Language, run: &PuzzleRun, view: &TableView) -> Option<String> {
    let threat = run.threat.as_ref()?;
    let mv = threat.reply(view).map(|mv| i18n::instruction(language, mv));
    match (threat, mv) {
        (Refutation::Scores(_, points), Some(mv)) => {
            Some(say!(language, "threat-scores", mv, points))
        }
        (_, Some(mv)) => Some(say!(language, "threat-wins", mv)),
        (Refutation::Wins(flag, _), None) => Some(say!(language, "threat-claims", flag)),
        _ => Some(say!(language, "threat-in-own-move")),
    }
}

/// Why the last try was wrong.
pub fn miss(language: Language, run: &PuzzleRun, view: &TableView) -> Option<String> {
    let refutation = run.miss.as_ref()?.refutation.clone().unwrap_or_default();
    let mv: String = refutation
        .reply(view)
        .iter()
        .map(|&mv| i18n::instruction(language, mv))
        .collect();
    let reply = match refutation {
        Refutation::Unclear => return Some(shortfall(language, run.goal())),
        Refutation::Wins(flag, None) => say!(language, "why-allows", flag),
        Refutation::Wins(..) => say!(language, "reply-wins", mv),
        Refutation::Scores(_, points) => say!(language, "reply-scores", mv, points),
        Refutation::Defends(_) => say!(language, "reply-defends", mv),
        Refutation::NoThreat => say!(language, "reply-needless"),
        Refutation::Beats(flag, cards) => {
            let cards = all_of(
                language,
                cards.iter().map(|it| battle_line::card(language, it)),
            );
            say!(language, "reply-beats", flag, cards)
        }
    };
    Some(sentences(language, &[say!(language, "not-quite"), reply]))
}

/// What the right move has done.
pub fn success(narrator: &Narrator, run: &PuzzleRun) -> Option<String> {
    let language = narrator.language;
    Some(match (run.goal(), run.solved_by.as_deref()?) {
        (Goal::Win | Goal::WinInTwo, _) => say!(language, "why-wins"),
        (Goal::Prove, _) => say!(language, "solved-prove"),
        (Goal::Stop, _) => say!(language, "solved-stop"),
        (Goal::Score, _) => say!(language, "solved-score"),
        (Goal::Improve, []) => say!(language, "solved-improve"),
        (Goal::Improve, facts) => super::reason(narrator, facts),
    })
}

fn shortfall(language: Language, goal: Goal) -> String {
    match goal {
        Goal::Win => say!(language, "miss-win"),
        Goal::Prove => say!(language, "miss-prove"),
        Goal::Score => say!(language, "miss-score"),
        Goal::WinInTwo | Goal::Stop | Goal::Improve => say!(language, "not-quite"),
    }
}
