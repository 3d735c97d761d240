//! Holds every kind of fact against the rules, by playing the moves that it speaks of.

mod battle_line;
mod blox;

use std::collections::BTreeMap;

use super::{Fact, explain};
use crate::coach::{Puzzle, PuzzleRun, words};
use crate::table::testing::{points, rng};
use crate::{Game, Move, Seat, Setup};

const MOVES_PER_POSITION: usize = 4;

/// A move in a game, and the game after it.
struct Case {
    before: Game,
    mv: Move,
    after: Game,
    seat: Seat,
}

/// Plays a move, and after a card or a pass declares all that can be.
fn played(game: &Game, mv: Move) -> Game {
    use crate::battle_line::Move::{Claim, Done, Pass};
    let mut after = game.clone();
    after.play(mv).unwrap();
    let declares =
        matches!(mv, Move::BattleLine(own) if own.card_played().is_some() || own == Pass);
    while declares && after.turn() == game.turn() {
        let moves = after.legal_moves();
        let claim = moves
            .iter()
            .find(|mv| matches!(mv, Move::BattleLine(Claim(_))));
        match claim.or(moves.iter().find(|&&mv| mv == Done.into())) {
            Some(&declaration) => after.play(declaration).unwrap(),
            None => break,
        };
    }
    after
}

fn wins(game: &Game, mv: Move) -> bool {
    let result = played(game, mv).result();
    result.is_some_and(|result| result.winners == [game.turn().unwrap()])
}

/// Checks some moves of every position of random games, and the answers of the puzzles, which chance seldom finds.
/// Returns how often each kind of fact was told.
fn check_games(setups: &[Setup], games: usize) -> BTreeMap<String, usize> {
    let mut kinds = BTreeMap::new();
    let mut positions = 0;
    for number in 0..games {
        let seed = format!("reasons {number}");
        let mut rng = rng(&seed);
        for game in points(setups[number % setups.len()].clone(), &seed, 1) {
            positions += 1;
            let moves = game.legal_moves();
            for _ in 0..MOVES_PER_POSITION.min(moves.len()) {
                check_move(&game, rng.pick(&moves), &seed, &mut kinds);
            }
        }
    }
    let path = format!("www/learn/{}-puzzles.json", setups[0].options.game().key());
    let file = std::fs::read_to_string(path).unwrap();
    for puzzle in serde_json::from_str::<Vec<Puzzle>>(&file).unwrap() {
        let referee = puzzle.referee(crate::i18n::testing::english()).unwrap();
        let answer = PuzzleRun::new(puzzle.clone()).solution(referee.game());
        check_move(referee.game(), answer.unwrap(), &puzzle.id, &mut kinds);
    }
    println!("{positions} positions: {kinds:?}");
    assert!(positions > 3000);
    kinds
}

fn check_move(game: &Game, mv: Move, seed: &str, kinds: &mut BTreeMap<String, usize>) {
    let case = Case {
        before: game.clone(),
        mv,
        after: played(game, mv),
        seat: game.turn().unwrap(),
    };
    let explanation = explain(&game.view(game.turn()).unwrap().table, mv);
    for fact in [explanation.merit].into_iter().chain(explanation.drawback) {
        let at = game.move_count();
        assert!(
            is_true(fact, &case),
            "seed {seed:?}, move {at}, {mv}: {fact:?}"
        );
        *kinds.entry(kind(fact)).or_default() += 1;
        for language in crate::i18n::testing::languages() {
            assert!(!words::fact(language, fact).contains('{'));
        }
    }
}

fn is_true(fact: Fact, case: &Case) -> bool {
    match fact {
        Fact::Wins => wins(&case.before, case.mv),
        Fact::MissesWin => {
            let moves = case.before.legal_moves();
            !wins(&case.before, case.mv) && moves.iter().any(|&mv| wins(&case.before, mv))
        }
        Fact::BattleLine(fact) => battle_line::is_true(fact, case),
        Fact::Blox(fact) => blox::is_true(fact, case),
    }
}

/// The name of a fact's variant.
fn kind(fact: Fact) -> String {
    let text = match fact {
        Fact::BattleLine(fact) => format!("{fact:?}"),
        Fact::Blox(fact) => format!("{fact:?}"),
        _ => format!("{fact:?}"),
    };
    text.split('(').next().unwrap().to_owned()
}

fn assert_all_told(kinds: &BTreeMap<String, usize>, expected: &str) {
    for kind in expected.split_whitespace() {
        assert!(kinds.contains_key(kind), "{kind} was never told");
    }
}
