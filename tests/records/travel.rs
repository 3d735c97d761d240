//! A record that went through an editor, a mail or a chat opens as the clean one does.

use blox_battle_line::{Game, Setup};

use crate::{sample, samples};

type Change = fn(&str) -> String;

/// Changes that reach into the names too.
const TO_THE_WHOLE: [(&str, Change); 17] = [
    ("a block of code", |text| format!("```text\n{text}```\n")),
    ("a title", |text| {
        format!("Ann \"the Bold\" v 小明, 25 December\n\n{text}")
    }),
    ("a title that names the product", |text| {
        format!("blox-battle-line 2 players\n{text}")
    }),
    ("a title on the same line", |text| {
        format!("Our game: {text}")
    }),
    ("quoted", |text| quoted(text, "> ")),
    ("quoted twice, tightly", |text| quoted(text, ">>")),
    ("quoted in a reply", |text| {
        let mail = quoted(&format!("Your move!\n{text}-- \nAnn"), "> > ");
        format!(
            "Thanks.\r\nOn Friday, Ann <ann@example.org> wrote:\r\n{mail}\r\nSent from my tablet"
        )
    }),
    ("wrapped, then quoted", |text| {
        quoted(&text.replace(' ', "\n"), "> ")
    }),
    ("byte-order mark", |text| format!("\u{feff}{text}")),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("blank lines", |text| {
        format!("\n\n{}", text.replace('\n', "\n\n \n"))
    }),
    ("padded lines", |text| text.replace('\n', " \t\n  ")),
    ("no final line break", |text| text.trim_end().to_owned()),
    ("one line", |text| text.replace('\n', " ")),
    ("a line for each word", |text| text.replace(' ', "\n")),
    ("wrapped with padding", |text| {
        text.replace(' ', " \r\n\r\n  ")
    }),
];

const OUTSIDE_THE_NAMES: [(&str, Change); 6] = [
    ("upper case", str::to_uppercase),
    ("stray spaces", |text| {
        text.replace(' ', "  \t")
            .replace('=', " = ")
            .replace('[', " [ ")
    }),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ("invisible marks", |text| {
        text.replace('\n', "\u{200e}\n\u{200b}")
    }),
    ("full width", full_width),
    ("full width, upper case", |text| {
        full_width(&text.to_uppercase())
    }),
];

fn quoted(text: &str, marks: &str) -> String {
    text.lines()
        .map(|line| format!("{marks}{line}\n"))
        .collect()
}

fn full_width(text: &str) -> String {
    let widen = |c: char| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        _ => c,
    };
    text.chars().map(widen).collect()
}

fn assert_survives(text: &str) {
    let (start, end) = (text.find('"').unwrap(), text.rfind('"').unwrap() + 1);
    let around_names =
        |change: Change| change(&text[..start]) + &text[start..end] + &change(&text[end..]);
    let whole = TO_THE_WHOLE.map(|(how, change)| (how, change(text)));
    for (how, changed) in whole
        .into_iter()
        .chain(OUTSIDE_THE_NAMES.map(|(how, change)| (how, around_names(change))))
    {
        assert_eq!(
            Game::load(&changed).map(|game| game.save()).as_deref(),
            Ok(text),
            "{how}"
        );
    }
}

#[test]
fn the_samples_survive() {
    samples().iter().for_each(|(text, _)| assert_survives(text));
}

#[test]
fn any_name_stays_that_name() {
    let every_early_character: String = ('\0'..'\u{300}').collect();
    let all_punctuation: String = ('\u{2000}'..'\u{2070}')
        .chain('\u{ff00}'..='\u{ff5e}')
        .collect();
    let names = [
        "",
        " ",
        "  Ann   Lee ",
        "<img src=x onerror=alert(1)>",
        "\" \"",
        "a > b",
        "“小明”＂",
        "\\",
        "\\n\\u0041",
        "a\r\n b\t\u{2028}\u{feff}",
        "x\"\nseed 0\nmoves\nend 0",
        "👩‍👩‍👧 ＡＢ",
        &every_early_character,
        &all_punctuation,
        &"\u{10ffff}".repeat(1000),
    ];
    for name in names {
        let record = Game::new(Setup::battle_line(2).names([name, "Bo"]).seed("names"))
            .unwrap()
            .save();
        assert_eq!(Game::load(&record).unwrap().names(), [name, "Bo"]);
        assert!(
            record.lines().nth(4).unwrap().starts_with("seed "),
            "{name:?} takes one line"
        );
        assert_survives(&record);
    }
}

#[test]
fn curly_quotes_hold_a_name() {
    let record = Game::new(Setup::blox(2).names(["Ann", "小明"]).seed("names"))
        .unwrap()
        .save();
    let curly = record.replace("\"Ann\" \"小明\"", "“Ann” ＂小明＂");
    assert_ne!(curly, record);
    assert_eq!(Game::load(&curly).unwrap().save(), record);
}

#[test]
fn a_signature_is_passed_over_but_a_further_move_or_record_is_not() {
    let record = sample("battle-line-2.txt");
    let signed = format!("{record}\nthanks\n-- \nAnn");
    assert_eq!(Game::load(&signed).unwrap().save(), record);
    for more in ["play r3 3", &record, &format!("and another:\n{record}")] {
        let error = Game::load(&format!("{record}\n{more}")).unwrap_err();
        assert!(error.to_string().contains("follows the end"), "{error}");
    }
}
