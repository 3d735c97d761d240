//! The coach's reasons and the puzzles' goals, in sentences.

use super::reason::Fact;
use super::reason::battle_line::{Fact as BattleLineFact, Prospect, Threat};
use super::reason::blox::Fact as BloxFact;
use super::{Comment, Goal, Miss};
use crate::TableView;
use crate::battle_line::Card;
use crate::i18n::{Language, all_of, any_of, battle_line, say, sentences};

/// More cards than this are counted, and not named.
const MAX_CARDS_NAMED: usize = 3;

pub fn reasons(language: Language, comment: &Comment) -> String {
    let facts = [comment.merit].into_iter().chain(comment.drawback);
    let told: Vec<String> = facts.map(|it| fact(language, it)).collect();
    sentences(language, &told)
}

pub fn fact(language: Language, fact: Fact) -> String {
    match fact {
        Fact::Wins => say!(language, "why-wins"),
        Fact::MissesWin => say!(language, "why-misses-win"),
        Fact::BattleLine(fact) => battle_line_fact(language, fact),
        Fact::Blox(fact) => blox_fact(language, fact),
    }
}

fn battle_line_fact(language: Language, fact: BattleLineFact) -> String {
    use BattleLineFact::*;
    let card = |card: Card| battle_line::card(language, card);
    let named = |it: Prospect| battle_line::formation(language, it.formation, it.size);
    match fact {
        Proves(flag) => say!(language, "why-proves", flag),
        ProvesByShowing(flag, shown) => {
            say!(language, "why-proves-by-showing", flag, card = card(shown))
        }
        Stops(threat) => say!(language, "why-stops", flag = threat.flag),
        Spoils(it) => say!(
            language,
            "why-spoils",
            flag = it.flag,
            formation = named(it)
        ),
        Spare(flag) => say!(language, "why-spare", flag),
        Completes(it, sum) => say!(
            language,
            "why-completes",
            flag = it.flag,
            formation = named(it),
            sum
        ),
        Holds(it, held) => {
            let cards = all_of(language, held.iter().map(card));
            say!(
                language,
                "why-holds",
                flag = it.flag,
                formation = named(it),
                cards
            )
        }
        KeepsOpen(it, outs) if outs.len() > MAX_CARDS_NAMED => {
            say!(
                language,
                "why-keeps-open-count",
                flag = it.flag,
                formation = named(it),
                count = outs.len()
            )
        }
        KeepsOpen(it, outs) => {
            let cards = any_of(language, outs.iter().map(card));
            say!(
                language,
                "why-keeps-open",
                flag = it.flag,
                formation = named(it),
                cards
            )
        }
        Pairs(it, partner) => say!(
            language,
            "why-pairs",
            flag = it.flag,
            formation = named(it),
            card = card(partner)
        ),
        Aims(it) => say!(language, "why-aims", flag = it.flag, formation = named(it)),
        Adds(flag, sum) => say!(language, "why-adds", flag, sum),
        Fog(flag, own, other) => say!(language, "why-fog", flag, own, other),
        Mud(flag) => say!(language, "why-mud", flag),
        SetsBack(flag) => say!(language, "why-sets-back", flag),
        Frees(flag) => say!(language, "why-frees", flag),
        Scouts => say!(language, "why-scouts"),
        Passes => say!(language, "why-passes"),
        EndsTurn => say!(language, "why-ends-turn"),
        DrawsForOuts(outs, hidden) => say!(language, "why-draws-for-outs", outs, hidden),
        DrawsTroop(troops) => say!(language, "why-draws-troop", troops),
        DrawsTactic(true) => say!(language, "why-draws-tactic"),
        DrawsTactic(false) => say!(language, "why-draws-tactic-later"),
        Returns(true) => say!(language, "why-returns-useful"),
        Returns(false) => say!(language, "why-returns"),
        Allows(Threat { flag, card: None }) => say!(language, "why-allows", flag),
        Allows(Threat {
            flag,
            card: Some(winner),
        }) => say!(language, "why-allows-with", flag, card = card(winner)),
        Overlooks(flag) => say!(language, "why-overlooks", flag),
        Concedes(flag) => say!(language, "why-concedes", flag),
        GivesUp(it) => say!(
            language,
            "why-gives-up",
            flag = it.flag,
            formation = named(it)
        ),
        Spends(it, spent) => say!(
            language,
            "why-spends",
            flag = it.flag,
            formation = named(it),
            card = card(spent)
        ),
    }
}

fn blox_fact(language: Language, fact: BloxFact) -> String {
    use BloxFact::*;
    match fact {
        Scores(points) => say!(language, "why-scores", points),
        ScoresMost(points) => say!(language, "why-scores-most", points),
        Prepares(field, points) => say!(language, "why-prepares", field, points),
        Escapes(field) => say!(language, "why-escapes", field),
        Blocks(field) => say!(language, "why-blocks", field),
        LinesUp(it) => say!(
            language,
            "why-lines-up",
            field = it.field,
            held = it.held,
            height = it.height
        ),
        KeepsCardsFor(it) => say!(
            language,
            "why-keeps-cards",
            field = it.field,
            held = it.held,
            height = it.height
        ),
        Awaits(field) => say!(language, "why-awaits", field),
        RestoresJoker => say!(language, "why-restores-joker"),
        Draws(0) => say!(language, "why-keeps-hand"),
        Draws(cards) => say!(language, "why-draws", cards),
        Enters(figures) => say!(language, "why-enters", figures),
        EndsBehind => say!(language, "why-ends-behind"),
        Forgoes(points) => say!(language, "why-forgoes", points),
        InLine(field) => say!(language, "why-in-line", field),
        Opens(field) => say!(language, "why-opens", field),
        WastesJoker => say!(language, "why-wastes-joker"),
    }
}

pub fn goal_name(language: Language, goal: Goal) -> String {
    match goal {
        Goal::Win => say!(language, "goal-win"),
        Goal::WinInTwo => say!(language, "goal-win-in-two"),
        Goal::Prove => say!(language, "goal-prove"),
        Goal::Stop => say!(language, "goal-stop"),
        Goal::Score => say!(language, "goal-score"),
    }
}

/// What a puzzle asks for.
pub fn goal(language: Language, goal: Goal, view: &TableView) -> String {
    match (goal, view) {
        (Goal::Win, _) => say!(language, "ask-win"),
        (Goal::WinInTwo, _) => say!(language, "ask-win-in-two"),
        (Goal::Prove, _) => say!(language, "ask-prove"),
        (Goal::Stop, TableView::Blox(_)) => say!(language, "ask-stop-points"),
        (Goal::Stop, _) => say!(language, "ask-stop-win"),
        (Goal::Score, _) => say!(language, "ask-score"),
    }
}

pub fn miss(language: Language, miss: Miss) -> String {
    match (miss.goal, miss.threat) {
        (Goal::Stop | Goal::WinInTwo, Some(threat)) => fact(language, threat),
        (Goal::Win, _) => say!(language, "miss-win"),
        (Goal::WinInTwo, _) => say!(language, "miss-win-in-two"),
        (Goal::Prove, _) => say!(language, "miss-prove"),
        (Goal::Stop, _) => say!(language, "miss-stop"),
        (Goal::Score, _) => say!(language, "miss-score"),
    }
}

pub fn grade(language: Language, grade: u8) -> String {
    match grade {
        ..=1 => say!(language, "grade-easy"),
        2 => say!(language, "grade-medium"),
        _ => say!(language, "grade-hard"),
    }
}
