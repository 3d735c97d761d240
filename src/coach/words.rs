//! The coach's reasons and the puzzles' goals, in sentences.

use super::reason::Fact;
use super::reason::battle_line::{Fact as BattleLineFact, Prospect, Threat};
use super::reason::blox::Fact as BloxFact;
use super::{Comment, Goal, Miss};
use crate::TableView;
use crate::battle_line::{Card, Cards};
use crate::i18n::{Language, Phrase, battle_line, phrases, say, sentences};

/// More cards than this are counted, and not named.
const MAX_CARDS_NAMED: usize = 3;

pub fn reasons(language: Language, comment: &Comment) -> String {
    let facts = [comment.merit].into_iter().chain(comment.drawback);
    let told: Vec<String> = facts.map(|it| fact(language, it)).collect();
    sentences(language, &told)
}

pub fn fact(language: Language, fact: Fact) -> String {
    match fact {
        Fact::Wins => say!(language, WHY_WINS),
        Fact::MissesWin => say!(language, WHY_MISSES_WIN),
        Fact::BattleLine(fact) => battle_line_fact(language, fact),
        Fact::Blox(fact) => blox_fact(language, fact),
    }
}

fn battle_line_fact(language: Language, fact: BattleLineFact) -> String {
    use BattleLineFact::*;
    let card = |card: Card| battle_line::card(language, card);
    let joined = |cards: Cards, word: Phrase| {
        let names: Vec<String> = cards.iter().map(card).collect();
        names.join(word.text(language))
    };
    // A phrase about a prospect has the flag as `{0}`, the formation as `{1}` and anything else as `{2}`.
    let about = |phrase: Phrase, it: Prospect, more: &dyn std::fmt::Display| {
        let formation =
            battle_line::formation(language, it.formation, it.size).to_ascii_lowercase();
        phrase.fill(language, &[&it.flag, &formation, more])
    };
    match fact {
        Proves(flag) => say!(language, WHY_PROVES, flag),
        ProvesByShowing(flag, shown) => say!(language, WHY_PROVES_BY_SHOWING, flag, card(shown)),
        Stops(threat) => say!(language, WHY_STOPS, threat.flag),
        Spoils(it) => about(phrases::WHY_SPOILS, it, &""),
        Spare(flag) => say!(language, WHY_SPARE, flag),
        Completes(it, sum) => about(phrases::WHY_COMPLETES, it, &sum),
        Holds(it, cards) => about(phrases::WHY_HOLDS, it, &joined(cards, phrases::AND)),
        KeepsOpen(it, outs) if outs.len() > MAX_CARDS_NAMED => {
            about(phrases::WHY_KEEPS_OPEN_COUNT, it, &outs.len())
        }
        KeepsOpen(it, outs) => about(phrases::WHY_KEEPS_OPEN, it, &joined(outs, phrases::OR)),
        Pairs(it, partner) => about(phrases::WHY_PAIRS, it, &card(partner)),
        Aims(it) => about(phrases::WHY_AIMS, it, &""),
        Adds(flag, sum) => say!(language, WHY_ADDS, flag, sum),
        Fog(flag, own, other) => say!(language, WHY_FOG, flag, own, other),
        Mud(flag) => say!(language, WHY_MUD, flag),
        SetsBack(flag) => say!(language, WHY_SETS_BACK, flag),
        Frees(flag) => say!(language, WHY_FREES, flag),
        Scouts => say!(language, WHY_SCOUTS),
        Passes => say!(language, WHY_PASSES),
        EndsTurn => say!(language, WHY_ENDS_TURN),
        DrawsForOuts(outs, hidden) => say!(language, WHY_DRAWS_FOR_OUTS, outs, hidden),
        DrawsTroop(troops) => say!(language, WHY_DRAWS_TROOP, troops),
        DrawsTactic(true) => say!(language, WHY_DRAWS_TACTIC),
        DrawsTactic(false) => say!(language, WHY_DRAWS_TACTIC_LATER),
        Returns(true) => say!(language, WHY_RETURNS_USEFUL),
        Returns(false) => say!(language, WHY_RETURNS),
        Allows(Threat { flag, card: None }) => say!(language, WHY_ALLOWS, flag),
        Allows(Threat {
            flag,
            card: Some(winner),
        }) => say!(language, WHY_ALLOWS_WITH, flag, card(winner)),
        Overlooks(flag) => say!(language, WHY_OVERLOOKS, flag),
        Concedes(flag) => say!(language, WHY_CONCEDES, flag),
        GivesUp(it) => about(phrases::WHY_GIVES_UP, it, &""),
        Spends(it, spent) => about(phrases::WHY_SPENDS, it, &card(spent)),
    }
}

fn blox_fact(language: Language, fact: BloxFact) -> String {
    use BloxFact::*;
    match fact {
        Scores(points) => say!(language, WHY_SCORES, points),
        ScoresMost(points) => say!(language, WHY_SCORES_MOST, points),
        Prepares(field, points) => say!(language, WHY_PREPARES, field, points),
        Escapes(field) => say!(language, WHY_ESCAPES, field),
        Blocks(field) => say!(language, WHY_BLOCKS, field),
        LinesUp(it) => say!(language, WHY_LINES_UP, it.field, it.held, it.height),
        KeepsCardsFor(it) => say!(language, WHY_KEEPS_CARDS, it.field, it.held, it.height),
        Awaits(field) => say!(language, WHY_AWAITS, field),
        RestoresJoker => say!(language, WHY_RESTORES_JOKER),
        Draws(0) => say!(language, WHY_KEEPS_HAND),
        Draws(cards) => say!(language, WHY_DRAWS, cards),
        Enters(figures) => say!(language, WHY_ENTERS, figures),
        EndsBehind => say!(language, WHY_ENDS_BEHIND),
        Forgoes(points) => say!(language, WHY_FORGOES, points),
        InLine(field) => say!(language, WHY_IN_LINE, field),
        Opens(field) => say!(language, WHY_OPENS, field),
        WastesJoker => say!(language, WHY_WASTES_JOKER),
    }
}

pub fn goal_name(language: Language, goal: Goal) -> String {
    match goal {
        Goal::Win => say!(language, GOAL_WIN),
        Goal::WinInTwo => say!(language, GOAL_WIN_IN_TWO),
        Goal::Prove => say!(language, GOAL_PROVE),
        Goal::Stop => say!(language, GOAL_STOP),
        Goal::Score => say!(language, GOAL_SCORE),
    }
}

/// What a puzzle asks for.
pub fn goal(language: Language, goal: Goal, view: &TableView) -> String {
    match (goal, view) {
        (Goal::Win, _) => say!(language, ASK_WIN),
        (Goal::WinInTwo, _) => say!(language, ASK_WIN_IN_TWO),
        (Goal::Prove, _) => say!(language, ASK_PROVE),
        (Goal::Stop, TableView::Blox(_)) => say!(language, ASK_STOP_POINTS),
        (Goal::Stop, _) => say!(language, ASK_STOP_WIN),
        (Goal::Score, _) => say!(language, ASK_SCORE),
    }
}

pub fn miss(language: Language, miss: Miss) -> String {
    match (miss.goal, miss.threat) {
        (Goal::Stop | Goal::WinInTwo, Some(threat)) => fact(language, threat),
        (Goal::Win, _) => say!(language, MISS_WIN),
        (Goal::WinInTwo, _) => say!(language, MISS_WIN_IN_TWO),
        (Goal::Prove, _) => say!(language, MISS_PROVE),
        (Goal::Stop, _) => say!(language, MISS_STOP),
        (Goal::Score, _) => say!(language, MISS_SCORE),
    }
}

pub fn grade(language: Language, grade: u8) -> String {
    match grade {
        ..=1 => say!(language, GRADE_EASY),
        2 => say!(language, GRADE_MEDIUM),
        _ => say!(language, GRADE_HARD),
    }
}
