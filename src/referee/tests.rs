use serde_json::json;

use super::*;
use crate::table::testing::{points, positioned, referee};
use crate::{Level, Setup};

fn play_on(referee: &mut Referee, choice: usize) {
    let game = referee.game();
    let command = Command::Play(game.turn().unwrap(), game.legal_moves()[choice]);
    referee.execute(command).unwrap();
}

fn agree_all(referee: &mut Referee, motion: Motion) {
    referee.execute(Command::Carry(motion)).unwrap();
}

#[test]
fn a_rejected_command_changes_nothing() {
    let mut referee = referee(points(Setup::blox(2), "rejected", 4).swap_remove(1));
    referee.config.computers[1] = Some(Level::Easy);
    let legal = referee.game.legal_moves()[0];
    let illegal = referee.game.parse_move("move a1 b2").unwrap();
    let before = referee.snapshot(Some(Seat(0)));
    for (command, expected) in [
        (Command::Play(Seat(1), legal), Some(Rejection::NotTheirTurn)),
        (Command::Play(Seat(0), illegal), None),
        (Command::Resign(Seat(1)), Some(Rejection::NotAPerson)),
        (Command::Carry(Motion::Gather), Some(Rejection::OutOfOrder)),
        (Command::TakeBack(4), Some(Rejection::OutOfOrder)),
    ] {
        let rejection = referee.execute(command).unwrap_err();
        assert!(
            expected.map_or(matches!(rejection, Rejection::Illegal(_)), |it| it
                == rejection)
        );
        assert_eq!(referee.snapshot(Some(Seat(0))), before);
    }
}

#[test]
fn a_snapshot_is_the_same_whatever_the_viewer_cannot_see() {
    let twins = [["b1", "y4"], ["y4", "b1"]].map(|[held, top]| {
        referee(positioned(json!({ "game": "battle-line", "turn": 1, "hands": [["r1"], [held]], "troopDeck": [top] })))
    });
    for (viewer, is_same) in [(None, true), (Some(Seat(0)), true), (Some(Seat(1)), false)] {
        assert_eq!(
            twins[0].snapshot(viewer) == twins[1].snapshot(viewer),
            is_same,
            "{viewer:?}"
        );
    }
}

#[test]
fn copies_compare_by_their_moves() {
    let games = points(Setup::blox(2), "saves", 1);
    let at = |count: usize| referee(games[count].clone());
    let mut resigned = at(5);
    resigned.execute(Command::Resign(Seat(0))).unwrap();
    let other_way = (0..2).map(|choice| {
        let mut other = at(4);
        play_on(&mut other, choice);
        other
    });
    let other_way = other_way
        .into_iter()
        .find(|it| it.lines() != at(5).lines())
        .unwrap();
    let other_deal = referee(points(Setup::blox(2), "other", 1).swap_remove(0));
    for (own, other, progress) in [
        (&at(3), &at(5), Progress::Ahead),
        (&at(5), &at(5), Progress::Same),
        (&at(5), &resigned, Progress::Ahead),
        (&at(5), &at(3), Progress::Behind),
        (&resigned, &at(6), Progress::Diverged),
        (&other_way, &at(6), Progress::Diverged),
        (&at(0), &other_deal, Progress::Diverged),
    ] {
        assert_eq!(
            own.compare(other),
            progress,
            "{:?} {:?}",
            own.lines(),
            other.lines()
        );
    }
}

#[test]
fn a_copy_that_missed_an_agreed_undo_is_behind_although_it_has_more_moves() {
    let games = points(Setup::blox(2), "undo", 1);
    let mut later = referee(games[6].clone());
    later
        .execute(Command::Note(NoteKind::Peeked, Seat(1)))
        .unwrap();
    let stale = later.clone();
    agree_all(&mut later, Motion::Undo);
    agree_all(&mut later, Motion::Undo);
    play_on(&mut later, 1);
    for mut stale in [stale, referee(games[2].clone())] {
        assert_eq!(later.clone().merge(&stale), Progress::Behind);
        assert_eq!(stale.merge(&later), Progress::Ahead);
        assert_eq!(
            (stale.lines(), stale.config()),
            (later.lines(), later.config())
        );
    }
    // A move that was made without knowing of the undo must not vanish.
    assert_eq!(referee(games[7].clone()).merge(&later), Progress::Diverged);
}

/// Plays a match in which the named player resigns each game in turn, and returns its last game.
fn play_match(format: MatchFormat, losers: &[&str]) -> Referee {
    let config = TableConfig {
        series: Some(Series::new(format)),
        ..TableConfig::among_people(2)
    };
    let options = crate::battle_line::Options::default().into();
    let mut referee =
        Referee::deal(options, vec!["a".into(), "b".into()], config, 0, "match").unwrap();
    for (number, loser) in losers.iter().enumerate() {
        if number > 0 {
            referee = referee.rematch("next").unwrap();
        }
        match referee.game.names().iter().position(|name| name == loser) {
            Some(seat) => referee.execute(Command::Resign(Seat(seat as u8))).unwrap(),
            None => agree_all(&mut referee, Motion::Stop),
        }
    }
    referee
}

#[test]
fn a_best_of_three_ends_at_two_wins_and_a_stopped_game_is_played_again() {
    for (losers, totals, winners) in [
        (&["b"][..], [1, 0], vec![]),
        // The second game is b's to begin, and so b has seat 0.
        (&["b", "b"], [0, 2], vec![Seat(1)]),
        (&["b", "nobody", "a"], [1, 1], vec![]),
        (&["b", "a", "a"], [1, 2], vec![Seat(1)]),
    ] {
        let referee = play_match(MatchFormat::BestOf(3), losers);
        let score = referee.snapshot(None).score.unwrap();
        assert_eq!(
            (score.totals, &score.winners),
            (totals.into(), &winners),
            "{losers:?}"
        );
        let next = referee
            .rematch("next")
            .unwrap()
            .snapshot(None)
            .score
            .unwrap();
        assert_eq!(
            next.totals == [0, 0],
            !winners.is_empty(),
            "only a decided match begins again"
        );
    }
}

#[test]
fn the_printed_scoring_gives_five_for_a_win_and_one_for_each_flag_of_a_loser() {
    let won = |owner: u8| json!({ "sides": [[], []], "owner": owner });
    let flags = json!([won(0), won(0), { "sides": [["r9", "r10"], ["b1", "b2", "g9"]] }, {}, won(1), {}, won(1)]);
    let game =
        positioned(json!({ "game": "battle-line", "flags": flags, "hands": [["r8"], ["g1"]] }));
    let mv = game.parse_move("play r8 3").unwrap();
    let series = Series {
        format: MatchFormat::Points(2),
        played: vec![vec![0, 5]],
    };
    let mut referee = Referee::new(
        game,
        TableConfig {
            series: Some(series),
            ..TableConfig::among_people(2)
        },
    )
    .unwrap();
    referee.execute(Command::Play(Seat(0), mv)).unwrap();
    let score = referee.snapshot(None).score.unwrap();
    assert_eq!(
        (score.game, score.totals, score.winners),
        (2, vec![5, 7], vec![Seat(1)])
    );
}
