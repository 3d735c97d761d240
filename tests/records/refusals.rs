use blox_battle_line::{Error, Game};

use crate::sample;

const LARGEST: usize = 1_000_000;
const BLOX: &str = "blox-position.txt";
const LINE: &str = "battle-line-position-stopped.txt";

fn refusal(text: &str) -> (usize, String) {
    match Game::load(text) {
        Err(Error::BadRecord { line, cause }) => (line, cause.to_string()),
        other => panic!("{:?} came of:\n{text}", other.map(|game| game.save())),
    }
}

#[test]
fn a_record_cut_at_any_byte_is_refused_at_its_last_line() {
    for file in [
        BLOX,
        LINE,
        "blox-3-resigned.txt",
        "battle-line-2-options.txt",
    ] {
        let whole = sample(file);
        let body = whole.find('\n').unwrap()..whole.rfind("end").unwrap() + "end".len();
        for length in 0..whole.trim_end().len() {
            let cut = String::from_utf8_lossy(&whole.as_bytes()[..length]);
            let (line, cause) = refusal(&cut);
            assert_eq!(line, cut.trim_end().lines().count().max(1), "{cut}");
            assert!(
                !body.contains(&length) || cause.contains("cut off"),
                "{cause} came of:\n{cut}"
            );
        }
    }
}

#[test]
fn a_record_that_lost_any_line_but_an_option_is_refused() {
    for file in [BLOX, LINE] {
        let whole = sample(file);
        let options = &whole[whole.find("options {").unwrap()..whole.find("\n}").unwrap()];
        for (lost, line) in whole.lines().enumerate() {
            let is_option = options.contains(line)
                && line.split_whitespace().count() == 2
                && !line.ends_with(['{', '(']);
            // Without "stop" it is the whole record of a game that goes on.
            if is_option || line == "stop" {
                continue;
            }
            let kept = whole
                .lines()
                .enumerate()
                .filter(|&(index, _)| index != lost);
            refusal(&kept.map(|(_, line)| line).collect::<Vec<&str>>().join("\n"));
        }
    }
}

#[test]
fn a_wrong_word_is_refused_with_its_line_and_cause() {
    let long_name = format!("\"{}\"", "x".repeat(1001));
    let cases = [
        (
            LINE,
            "blox-battle-line",
            "chess",
            "starts with \"blox-battle-line\"",
        ),
        (LINE, "line 1", "line 0", "no format version 0"),
        (
            LINE,
            "game battle-line",
            "game chess",
            "\"chess\" is not a game",
        ),
        (LINE, "players 2", "players 4", "not 4"),
        (
            LINE,
            "players 2",
            "players two",
            "\"two\" is not a number of players",
        ),
        (LINE, "\"Player 1\"", "Ann", "a name in quotes"),
        (LINE, "\"Player 1\"", "\"\\q\"", "backslash"),
        (LINE, "\"Player 1\"", &long_name, "at most 1000 characters"),
        (LINE, "seed ", "seed 1", "32 hex digits"),
        (LINE, "hand-size 9", "hand-size 8", "9 or 7, not 8"),
        (
            LINE,
            "hand-size 9",
            "handsize 9",
            "\"handsize\" is not a key",
        ),
        (
            LINE,
            "hand-size 9",
            "hand-size 9 hand-size 7",
            "given twice",
        ),
        (
            LINE,
            "claim after-play",
            "claim never",
            "options.claim: found \"never\", expected one of after-play, turn-start",
        ),
        (
            LINE,
            "discard [y1]",
            "discard [y11]",
            "\"y11\" is not a card",
        ),
        (
            LINE,
            "passes 0",
            "passes 0 players 3",
            "\"players\" is not a key",
        ),
        (LINE, "moves\n", "moves play r3 10\n", "\"10\""),
        (
            LINE,
            "moves\n",
            "moves play r3 3\n",
            "a card must be drawn now",
        ),
        (LINE, "end 9", "play r3 end 9", "\"end\" is not a flag"),
        (LINE, "stop", "resign 2", "no seat 2"),
        (LINE, "stop", "stop pass", "the game is over"),
        (LINE, "end 9", "end 8", "has 9 moves, but its end says 8"),
        (LINE, "end 9", "end 9 thanks", "\"thanks\" follows the end"),
        (
            BLOX,
            "demolish exact",
            "demolish 1",
            "options.demolish: found 1, expected a string",
        ),
        (BLOX, "\n  )", " k )", "82 fields, not 81"),
        (
            BLOX,
            "jokers [true",
            "jokers [yes",
            "jokers[0]: found \"yes\", expected a boolean",
        ),
        (
            BLOX,
            "moves\n",
            "moves jump a1\n",
            "\"jump\" is not a Blox move",
        ),
    ];
    for (file, right, wrong, expected) in cases {
        let whole = sample(file);
        let expected_line = whole[..whole.find(right).unwrap()].matches('\n').count() + 1;
        for line_break in ["\n", "\r\n", "\r"] {
            let (line, cause) = refusal(&whole.replacen(right, wrong, 1).replace('\n', line_break));
            assert!(
                line == expected_line && cause.contains(expected),
                "{wrong}: line {line}: {cause}"
            );
        }
    }
}

#[test]
fn a_later_format_version_is_told_apart() {
    assert_eq!(
        Game::load("blox-battle-line 4\nanything").err(),
        Some(Error::NewerRecord(4))
    );
}

#[test]
fn the_limit_is_one_megabyte() {
    let whole = sample(BLOX);
    let largest = whole.replace(
        "moves",
        &format!("moves{}", "\n".repeat(LARGEST - whole.len())),
    );
    assert_eq!(Game::load(&largest).unwrap().save(), whole);
    assert_eq!(
        Game::load(&(largest + " ")).err(),
        Some(Error::RecordTooLarge)
    );
}

/// Work that grew with the square of the length would not finish, and deep recursion would overflow.
#[test]
fn a_megabyte_of_anything_is_refused_in_few_words() {
    let whole = sample(BLOX);
    let cases = [
        ("seed ", "f"),
        ("names \"", "a \n"),
        ("board (", "k "),
        ("scores [", "1 "),
        ("scores [", "["),
        ("towers {", " a1 {"),
        ("moves\n", "change k "),
        ("moves\n", "k "),
    ];
    for (place, filler) in cases {
        let filling = filler.repeat((LARGEST - whole.len()) / filler.len());
        let (_, cause) = refusal(&whole.replacen(place, &format!("{place}{filling}"), 1));
        assert!(cause.len() < 300, "{place}{filler}");
    }
}
