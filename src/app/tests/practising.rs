use serde_json::Value;

use super::reviewing::{both_can_win, think};
use super::*;
use crate::Move;
use crate::client::{Intent, battle_line::taps};
use crate::coach::{Activity, Attempt, Goal, Puzzle, PuzzleRun};
use crate::engine::Refutation;
use crate::game::data::GameName;
use crate::i18n::testing::english;
use crate::referee::{Referee, TableConfig};
use crate::rules::{Rules, Seed};

const DAY: f64 = 86_400_000.0;

fn tap_move(tab: &mut Tab, mv: Move) {
    let Move::BattleLine(mv) = mv else {
        panic!("not Battle Line")
    };
    for tap in taps(mv) {
        tab.send(Msg::Act(Intent::BattleLine(tap).into()));
    }
}

fn solve(tab: &mut Tab) {
    while tab.table().stage() != Stage::Learned {
        let mv = tab.table().activity().solution(tab.game());
        tap_move(tab, mv.unwrap());
    }
}

fn run(tab: &Tab) -> &PuzzleRun {
    match tab.table().activity() {
        Activity::Puzzle(run) => run,
        _ => panic!("no puzzle in:\n{}", tab.text()),
    }
}

/// Tries every legal move, and follows the right ones to the end. Returns those.
fn accepted(run: &PuzzleRun, game: &Game) -> Vec<String> {
    let mut right = Vec::new();
    for mv in game.legal_moves() {
        let (mut run, mut game) = (run.clone(), game.clone());
        let Attempt::Right(sequel) = run.attempt(&game, mv) else {
            continue;
        };
        let solver = game.turn();
        game.play(mv).unwrap();
        for notation in sequel {
            game.play(game.parse_move(&notation).unwrap()).unwrap();
        }
        if run.solved_by.is_none() {
            assert_eq!(game.turn(), solver, "{}", run.puzzle.id);
            assert!(!accepted(&run, &game).is_empty(), "{}", run.puzzle.id);
        } else if run.goal() == Goal::Win {
            assert_eq!(game.result().unwrap().winners, solver.as_slice());
        }
        right.push(mv.to_string());
    }
    right.sort();
    right
}

#[test]
fn every_puzzle_accepts_its_proved_answers_and_no_other_move() {
    for game in GameName::ALL {
        let file = std::fs::read_to_string(format!("www/learn/{}-puzzles.json", game.key()));
        for data in serde_json::from_str::<Vec<Value>>(&file.unwrap()).unwrap() {
            let lines = data["answers"].as_array().unwrap().iter();
            let mut answers: Vec<&str> = lines.map(|line| line[0].as_str().unwrap()).collect();
            answers.sort();
            let puzzle: Puzzle = serde_json::from_value(data.clone()).unwrap();
            let referee = puzzle.referee(english()).unwrap();
            assert_eq!(
                accepted(&PuzzleRun::new(puzzle, referee.game()), referee.game()),
                answers,
                "{}",
                data["id"]
            );
        }
    }
}

fn shipped(game: GameName) -> Vec<Puzzle> {
    let file = std::fs::read_to_string(format!("www/learn/{}-puzzles.json", game.key()));
    serde_json::from_str(&file.unwrap()).unwrap()
}

/// The game after a try and its draw, with the rival holding what a reply takes.
fn before_reply(game: &Game, tried: Option<Move>, reply: Move) -> Game {
    let (mut game, solver) = (game.clone(), game.turn().unwrap());
    tried
        .into_iter()
        .for_each(|mv| drop(game.play(mv).unwrap()));
    let (rival, mut position) = (solver.next(2), crate::game::conceal(&game, &[solver]));
    match (&mut position, reply) {
        (crate::Position::BattleLine(data), Move::BattleLine(reply)) => {
            (data.turn, data.step, data.scout) = (rival, crate::battle_line::Step::Play, None);
            data.backs[rival.index()] = None;
            data.hands[rival.index()] = Vec::from_iter(reply.card_played());
        }
        (crate::Position::Blox(data), Move::Blox(reply)) => {
            let table: crate::rules::blox::Position = Rules::from_data(data, Seed(0)).unwrap();
            let cards = table
                .cards_spent(reply)
                .iter()
                .chain(std::iter::repeat(crate::blox::Colour::Black));
            (data.turn, data.discard) = (rival, Default::default());
            data.hands[rival.index()] = Some(cards.take(5).collect());
        }
        _ => panic!("a reply from another game"),
    }
    Game::from_position(&position, Some("")).unwrap()
}

#[test]
fn each_threat_is_named_and_each_wrong_try_gets_a_reply_that_beats_it() {
    let puzzles = GameName::ALL.into_iter().flat_map(shipped);
    for puzzle in puzzles.filter(|it| matches!(it.goal, Goal::Stop | Goal::WinInTwo)) {
        let referee = puzzle.referee(english()).unwrap();
        let (game, run) = (
            referee.game(),
            PuzzleRun::new(puzzle.clone(), referee.game()),
        );
        let view = game.view(game.turn()).unwrap().table;
        let is_wrong = |mv: &Move| matches!(run.clone().attempt(game, *mv), Attempt::Missed);
        let tries = game
            .legal_moves()
            .into_iter()
            .step_by(9)
            .filter(is_wrong)
            .map(Some);
        for tried in tries.chain((puzzle.goal == Goal::Stop).then_some(None)) {
            let refutation = match puzzle.goal {
                Goal::Stop => Refutation::threat(&view, tried),
                _ => Refutation::defence(&view, tried.unwrap()),
            };
            let context = format!("{} {tried:?} {refutation:?}", puzzle.id);
            // With no threat as the table stands, it is the need to move that loses.
            let Some(refutation) = refutation else {
                let right = game.legal_moves().iter().filter(|it| !is_wrong(it)).count();
                assert!(
                    tried.is_none() && 2 * right < game.legal_moves().len(),
                    "{context}"
                );
                continue;
            };
            let Some(reply) = refutation.reply(&view) else {
                continue;
            };
            let mut replied = before_reply(game, tried, reply);
            let (rival, preview) = (
                replied.turn().unwrap(),
                replied.preview(reply).expect(&context),
            );
            replied.play(reply).unwrap();
            match refutation {
                Refutation::Scores(_, points) => assert_eq!(preview.points, points, "{context}"),
                Refutation::Wins(..) => {
                    assert_eq!(replied.result().unwrap().winners, [rival], "{context}")
                }
                _ => {
                    while replied.turn() == Some(rival) {
                        replied.play(replied.legal_moves()[0]).unwrap();
                    }
                    let wins = |mv: &Move| {
                        replied
                            .preview(*mv)
                            .unwrap()
                            .result
                            .is_some_and(|it| it.winners != [rival])
                    };
                    assert!(!replied.legal_moves().iter().any(wins), "{context}");
                }
            }
        }
    }
}

#[test]
fn a_threat_and_a_reply_show_in_words_and_on_the_table() {
    let has_tag = |tab: &Tab, tag: &str| {
        let pill = crate::scene::SpriteKind::Pill(tag.into());
        tab.scene()
            .unwrap()
            .sprites
            .iter()
            .any(|it| it.kind == pill)
    };
    let mut tab = Tab::new();
    tab.click("battle-line-puzzles puzzles-3-2");
    tab.expect("The threat: ");
    assert!(has_tag(&tab, "Threat"));
    let game = tab.game().clone();
    let is_wrong = |mv: &Move| matches!(run(&tab).clone().attempt(&game, *mv), Attempt::Missed);
    let wrong = game.legal_moves().into_iter().find(is_wrong).unwrap();
    tap_move(&mut tab, wrong);
    tab.expect("Not quite. Your rival wins with: ");
    assert!(has_tag(&tab, "Yours") && has_tag(&tab, "Reply"));
    solve(&mut tab);
    assert!(!has_tag(&tab, "Reply"));
}

#[test]
fn a_monday_gets_a_monday_s_puzzle_and_the_next_week_another() {
    // 4 January 2027.
    const MONDAY: u32 = 20_822;
    for puzzles in GameName::ALL.map(shipped) {
        for weekday in 0..7 {
            let [this, next] =
                [0, 7].map(|later| Puzzle::of_day(&puzzles, MONDAY + weekday + later).unwrap());
            assert_eq!(serde_json::to_value(this).unwrap()["weekday"], weekday);
            assert_ne!(this, next);
        }
    }
}

#[test]
fn the_day_s_puzzle_follows_the_device_s_date_and_makes_a_streak() {
    let mut tab = Tab::new();
    let mut ids = Vec::new();
    for streak in ["1 day in", "2 days in", "3 days in"] {
        tab.wait(DAY);
        tab.click("battle-line-today");
        ids.push(run(&tab).puzzle.id.clone());
        solve(&mut tab);
        tab.click("tool-menu menu-home");
        tab.expect("Today's puzzle ✓");
        assert!(tab.text_of("streak").starts_with(streak));
    }
    assert!(ids[0] != ids[1] && ids[1] != ids[2]);
    let streak = |tab: &Tab| tab.model.cx.library.streak(tab.model.cx.today());
    tab.model.cx.environment.minutes_ahead_of_utc = 24.0 * 60.0;
    assert_eq!(streak(&tab), 3);
    tab.model.cx.environment.minutes_ahead_of_utc = 48.0 * 60.0;
    assert_eq!(streak(&tab), 0);
}

#[test]
fn a_puzzle_counts_for_the_day_on_which_it_was_opened_and_its_tick_goes_at_midnight() {
    let mut tab = Tab::new();
    tab.wait(DAY - tab.now % DAY - 120_000.0);
    tab.click("battle-line-today");
    tab.wait(180_000.0);
    tab.reload();
    solve(&mut tab);
    tab.click("tool-menu menu-home");
    let shown = |tab: &Tab| ["battle-line-today", "streak"].map(|id| tab.text_of(id));
    assert_eq!(shown(&tab), ["Today's puzzle", "1 day in a row"]);
    tab.click("battle-line-today");
    solve(&mut tab);
    tab.click("tool-menu menu-home");
    assert_eq!(shown(&tab), ["Today's puzzle ✓", "2 days in a row"]);
    // Nothing but the page's own timer sends a message.
    tab.wait(DAY);
    assert_eq!(shown(&tab), ["Today's puzzle", "2 days in a row"]);
}

#[test]
fn only_a_first_try_counts_for_the_rating_which_goes_into_export_all() {
    let rating = |tab: &Tab| tab.puzzle_record(GameName::BattleLine).rating.unwrap();
    let mut tab = Tab::new();
    tab.click("battle-line-puzzles puzzles-0-1");
    solve(&mut tab);
    let after_a_win = rating(&tab);
    assert!(after_a_win > 1000.0);

    tab.wait(1000.0);
    tab.click("next-puzzle");
    let id = run(&tab).puzzle.id.clone();
    let game = tab.game().clone();
    let is_wrong = |mv: &Move| game.preview(*mv).unwrap().result.is_none();
    tap_move(
        &mut tab,
        game.legal_moves().into_iter().find(is_wrong).unwrap(),
    );
    assert!(tab.scene().unwrap().prompt.is_warning);
    tab.reload();
    assert_eq!(run(&tab).puzzle.id, id);
    solve(&mut tab);
    assert!(rating(&tab) < after_a_win);

    tab.click("tool-menu menu-home export-all");
    let mut stranger = Tab::new();
    stranger.import(&tab.take_export().text.unwrap());
    stranger.expect("Ticked 2 puzzles.");
    assert_eq!(rating(&stranger), rating(&tab));
}

#[test]
fn a_puzzle_of_proofs_is_missed_by_a_false_claim_or_by_stopping_early() {
    let mut tab = Tab::new();
    tab.click("battle-line-puzzles puzzles-2-1 done");
    tab.expect("There is another flag");
    assert!(run(&tab).is_missed);

    tab.reload();
    let declarable = tab
        .perspective()
        .unwrap()
        .shown
        .choices
        .battle_line()
        .declarable
        .clone();
    let mut claims = declarable.into_iter().map(crate::battle_line::Move::Claim);
    let false_claim = claims.find(|&mv| tab.game().preview(mv).is_err());
    tap_move(&mut tab, false_claim.unwrap().into());
    assert!(run(&tab).is_missed);
}

#[test]
fn a_first_lesson_is_won_by_tapping_what_is_lit() {
    for lesson in ["battle-line-learn lesson-flags", "blox-learn lesson-points"] {
        let mut tab = Tab::new();
        tab.click(lesson);
        while let Some(lit) = tab.scene().unwrap().spotlight {
            tab.click(&lit);
        }
        tab.expect("You win");
    }
}

#[test]
fn the_last_lesson_leads_to_a_coached_game_against_the_lowest_level() {
    let mut tab = Tab::new();
    tab.click("battle-line-learn lesson-declare");
    solve(&mut tab);
    tab.click("next-lesson");
    tab.reload();
    let config = tab.table().referee().config();
    assert!(config.is_coached && config.computers == [None, Some(Level::One)]);
}

fn coached() -> Tab {
    let config = TableConfig {
        is_coached: true,
        ..TableConfig::new(vec![None, Some(Level::One)])
    };
    Tab::at(&Table::shared(
        Referee::new(both_can_win(), config).unwrap(),
    ))
}

#[test]
fn the_coach_holds_a_blunder_back_until_its_player_insists() {
    let mut tab = coached();
    tab.click("hand-y1 flag-5");
    // A second tap must not slip past the check.
    tab.click("flag-6");
    think(&mut tab);
    tab.expect("Wait! Yellow 1 to flag 5?\nAnother move wins at once.");
    let held = crate::scene::SpriteKind::Pill("Yours".into());
    assert!(
        tab.scene()
            .unwrap()
            .sprites
            .iter()
            .any(|it| it.kind == held)
    );
    assert_eq!(tab.game().move_count(), 0);
    tab.click("insist");
    assert_eq!(tab.game().moves()[0].to_string(), "play y1 5");
}

#[test]
fn the_coach_shows_the_better_move_and_lets_a_good_one_pass() {
    let mut tab = coached();
    tab.click("hand-y1 flag-5");
    think(&mut tab);
    tab.click("show-better");
    tab.expect("Hint: red 8 to flag 3. Wins the game.");

    let mut tab = coached();
    tab.click("hand-r8 flag-3");
    think(&mut tab);
    assert_eq!(tab.table().stage(), Stage::Over);
}
