//! The reasons and the verdicts on games between computers. `POSITIONS` sets how many positions of each game are
//! taken, and `READ=en`, or another language's tag, prints the reasons.

use super::{Case, battle_line, check_reasons, kind};
use crate::coach::{Verdict, words};
use crate::engine::reason::Fact;
use crate::engine::reason::battle_line::Fact as BattleLineFact;
use crate::engine::reason::blox::Fact as BloxFact;
use crate::engine::{ABOUT_EQUAL, Commentary, Depth, Judgement};
use crate::i18n::{self, Narrator};
use crate::{Game, Level, Move, Search, Setup};

/// The kinds of fact that are found by comparing two moves, and are false of the other one.
const CONTRASTS: &str = "Wins MissesWin Shift Stops Narrows Allows Threatens Relents Overlooks Runs Promises SavesTactic
    SpendsTactic FreesTactics Withholds Shows Feeds CouldWait Scores Shot RivalShot KeepsJoker SpendsJoker
    RestoresJoker LeavesJoker FullStock RoomInStock Hurries HoldsBack Ends PlaysOn Awaits Strays Reaches FallsShort Figures Draws";

fn positions(default: usize) -> usize {
    std::env::var("POSITIONS").map_or(default, |it| it.parse().unwrap())
}

fn search(seed: String) -> Search {
    Search {
        seed: Some(seed),
        ..Search::default()
    }
}

/// Each point of games between levels 2 to 5, and the move that was played there.
fn real_play(setup: Setup) -> impl Iterator<Item = (Game, Move)> {
    let levels = [Level::Easy, Level::Three, Level::Four, Level::Five];
    (0..)
        .zip(levels.into_iter().cycle())
        .flat_map(move |(number, level)| {
            let mut game = Game::new(setup.clone().seed(&format!("real play {number}"))).unwrap();
            std::iter::from_fn(move || {
                let before = game.clone();
                let mv = game
                    .suggest(level, &search(format!("{number} {}", game.move_count())))
                    .ok()?;
                game.play(mv).unwrap();
                Some((before, mv))
            })
        })
}

/// The review of a move, and the game with that move played.
fn reviewed(game: &Game, mv: Move, depth: Depth) -> Option<(Verdict, Judgement, Game)> {
    let mut after = game.clone();
    after.play(mv).unwrap();
    let judgement =
        Judgement::review(&after, game.move_count(), depth, &search(after.save())).unwrap();
    Some((Verdict::new(game, mv, &judgement)?, judgement, after))
}

fn is_contrast(fact: &Fact) -> bool {
    let is_tie = matches!(fact, Fact::Blox(BloxFact::Scores(own, other)) if own == other);
    CONTRASTS.split_whitespace().any(|it| it == kind(*fact)) && !is_tie
}

fn named_flag(fact: &Fact) -> Option<crate::battle_line::Flag> {
    use BattleLineFact::*;
    match *fact {
        Fact::BattleLine(Shift(it)) => Some(it.flag),
        Fact::BattleLine(Stops(it) | Allows(it) | Threatens(it) | Relents(it)) => Some(it.flag),
        Fact::BattleLine(Overlooks(flag) | Promises(_, flag, ..) | Runs((flag, _), _)) => {
            Some(flag)
        }
        _ => None,
    }
}

fn print(game: &Game, verdict: &Verdict, reasons: &[Vec<Fact>; 2]) {
    let Ok(tag) = std::env::var("READ") else {
        return;
    };
    let narrator = Narrator::new(i18n::testing::language(&tag), game.names(), &[]);
    println!("move {}, {} apart", verdict.at, i18n::percent(verdict.loss));
    for (mv, facts) in [verdict.advice[0].mv, verdict.played]
        .into_iter()
        .zip(reasons)
    {
        println!(
            "  {}: {}",
            i18n::instruction(narrator.language, mv),
            words::reason(&narrator, facts)
        );
    }
}

fn check_contrasts(setup: Setup) {
    let count = positions(20);
    let is_apart = |it: &(Verdict, Judgement, Game)| it.0.loss >= 0.05;
    let pairs = real_play(setup)
        .filter_map(|(game, mv)| Some((reviewed(&game, mv, Depth::Quick).filter(is_apart)?, game)));
    let (mut contrasts, mut named, mut telling) = (0, 0, 0);
    for ((verdict, judgement, after), game) in pairs.take(count) {
        let commentary = Commentary::new(&after, verdict.at, &judgement).unwrap();
        let reasons = [0, commentary.foil.unwrap()].map(|it| commentary.reasons[it].clone());
        let moves = [verdict.advice[0].mv, verdict.played];
        print(&game, &verdict, &reasons);
        check_reasons(&game, moves, &reasons);
        let narrator = Narrator::new(i18n::testing::english(), game.names(), &[]);
        let sentences =
            |facts: &[Fact]| Vec::from_iter(facts.chunks(1).map(|it| words::reason(&narrator, it)));
        assert!(
            sentences(&reasons[0])
                .iter()
                .all(|it| !sentences(&reasons[1]).contains(it)),
            "{reasons:?}"
        );
        contrasts += usize::from(reasons.iter().all(|facts| facts.iter().any(is_contrast)));
        for flag in reasons.iter().flatten().filter_map(named_flag) {
            let gaps = battle_line::gaps(&moves.map(|mv| Case::new(&game, mv)));
            let second = gaps.get(1).map_or(0, |it| it.1).max(1);
            named += 1;
            telling += usize::from(gaps.iter().any(|&(it, gap)| it == flag && gap >= second));
        }
    }
    println!(
        "{count} pairs, {contrasts} with a contrast for both; {named} flags named, {telling} of the two that differ most"
    );
    assert!(10 * contrasts >= 9 * count && 10 * telling >= 9 * named);
}

#[test]
fn moves_of_battle_line_that_are_far_apart_get_contrasting_reasons() {
    check_contrasts(Setup::battle_line(2));
}

#[test]
fn moves_of_blox_that_are_far_apart_get_contrasting_reasons() {
    check_contrasts(Setup::blox(2));
}

#[test]
fn a_review_seldom_faults_what_a_hint_approved() {
    for setup in [Setup::battle_line(2), Setup::blox(2)] {
        let (mut approved, mut faulted) = (0, 0);
        let choices = real_play(setup)
            .map(|it| it.0)
            .filter(|it| it.legal_moves().len() > 1);
        for game in choices.step_by(7).take(positions(2)) {
            let advice = Judgement::hint(&game, &search(game.save()))
                .unwrap()
                .advice(&game)
                .unwrap();
            for it in advice
                .iter()
                .take(2)
                .filter(|it| advice[0].chance - it.chance < ABOUT_EQUAL.into())
            {
                approved += 1;
                faulted += usize::from(reviewed(&game, it.mv, Depth::Full).unwrap().0.is_mistake());
            }
        }
        println!("{faulted} of {approved} approved moves were called mistakes");
        assert!(50 * faulted < approved);
    }
}
