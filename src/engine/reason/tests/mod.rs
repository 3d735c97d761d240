//! Holds every kind of fact against the rules, by playing the moves that it speaks of.

mod battle_line;
mod blox;
mod real_play;

use std::collections::BTreeMap;

use super::{Fact, drawbacks, merits};
use crate::coach::{Puzzle, PuzzleRun, words};
use crate::engine::Commentary;
use crate::i18n::Narrator;
use crate::table::testing::{points, rng};
use crate::{Game, Move, Seat, Setup};

/// A move in a game, and the game after it.
struct Case {
    before: Game,
    mv: Move,
    after: Game,
    seat: Seat,
}

impl Case {
    fn new(game: &Game, mv: Move) -> Case {
        Case {
            before: game.clone(),
            mv,
            after: played(game, mv),
            seat: game.turn().unwrap(),
        }
    }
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

/// Checks a pair of moves in every `step`th position of random games, and the answers of the puzzles, which chance
/// seldom finds. Returns how often each kind of fact was told.
fn check_games(setups: &[Setup], games: usize, step: usize) -> BTreeMap<String, usize> {
    let mut kinds = BTreeMap::new();
    let mut check = |game: &Game, better: Move, worse: Move| {
        let view = game.view(game.turn()).unwrap().table;
        let reasons = [
            merits(&view, better, Some(worse)),
            drawbacks(&view, worse, better),
        ];
        check_reasons(game, [better, worse], &reasons);
        for &fact in reasons.iter().flatten() {
            *kinds.entry(kind(fact)).or_default() += 1;
        }
    };
    for number in 0..games {
        let seed = format!("reasons {number}");
        let mut rng = rng(&seed);
        for game in points(setups[number % setups.len()].clone(), &seed, step) {
            let moves = game.legal_moves();
            let tempting = game.first_impressions().first().map(|it| it.mv);
            let pair = [tempting.unwrap_or(rng.pick(&moves)), rng.pick(&moves)];
            let better = usize::from(rng.pick(&[false, false, true]));
            check(&game, pair[better], pair[1 - better]);
        }
    }
    let path = format!("www/learn/{}-puzzles.json", setups[0].options.game().key());
    let file = std::fs::read_to_string(path).unwrap();
    for puzzle in serde_json::from_str::<Vec<Puzzle>>(&file).unwrap() {
        let referee = puzzle.referee(crate::i18n::testing::english()).unwrap();
        let (game, mut rng) = (referee.game(), rng(&puzzle.id));
        let answer = PuzzleRun::new(puzzle, game).solution(game);
        check(game, answer.unwrap(), rng.pick(&game.legal_moves()));
    }
    println!("{kinds:?}");
    kinds
}

/// Each move's reason is true of it, reaches the page unchanged, and can be said in every language.
fn check_reasons(game: &Game, moves: [Move; 2], reasons: &[Vec<Fact>; 2]) {
    let commentary = Commentary {
        reasons: reasons.to_vec(),
        foil: None,
    };
    let sent = serde_json::to_string(&commentary).unwrap();
    assert_eq!(
        serde_json::from_str::<Commentary>(&sent).unwrap(),
        commentary
    );
    let cases = moves.map(|mv| Case::new(game, mv));
    for (own, facts) in reasons.iter().enumerate() {
        for &fact in facts {
            let is_true = is_true(fact, &cases[own], &cases[1 - own]);
            assert!(
                is_true,
                "{fact:?} of {} against {} in\n{}",
                moves[own],
                moves[1 - own],
                game.save()
            );
        }
        for language in crate::i18n::testing::languages() {
            let told = words::reason(&Narrator::new(language, game.names(), &[]), facts);
            assert!(!told.is_empty() && !told.contains('{'), "{told}");
        }
    }
}

/// `other` is the move that the fact compares its own with.
fn is_true(fact: Fact, case: &Case, other: &Case) -> bool {
    match fact {
        Fact::Wins => wins(&case.before, case.mv),
        Fact::MissesWin => {
            let moves = case.before.legal_moves();
            !wins(&case.before, case.mv) && moves.iter().any(|&mv| wins(&case.before, mv))
        }
        // It only repeats the search's verdict.
        Fact::Trails => true,
        Fact::BattleLine(fact) => battle_line::is_true(fact, case, other),
        Fact::Blox(fact) => blox::is_true(fact, case, other),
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
