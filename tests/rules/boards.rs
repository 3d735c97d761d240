//! A Blox board as people type it.

use blox_battle_line::Invalid;
use blox_battle_line::blox::{Board, BoardTextError};

/// The default board, with `between` its fields.
fn written_with(between: &str) -> String {
    let row = |line: &str| line.split_whitespace().collect::<Vec<&str>>().join(between) + "\n";
    Board::default().to_string().lines().map(row).collect()
}

#[test]
fn fields_may_be_separated_as_in_a_list_or_a_spreadsheet() {
    for between in [",", ", ", ";", "\t", "，", "、", "\",\""] {
        let text = written_with(between);
        assert_eq!(text.parse(), Ok(Board::default()), "{text}");
        assert_eq!(
            text.replace('\n', between).parse(),
            Ok(Board::default()),
            "{text}"
        );
    }
}

#[test]
fn a_title_or_a_note_is_passed_over_but_a_tenth_row_is_not() {
    let text = written_with(",");
    let captioned = format!("Our box\na,b,c,d,e,f,g,h,i\n{text}Typed by Ann");
    assert_eq!(captioned.parse(), Ok(Board::default()));
    let longer = format!("{text}k,k,k,k,k,k,k,k,k");
    assert_eq!(
        longer.parse::<Board>(),
        Err(BoardTextError::RowCount(10).into())
    );
}

#[test]
fn a_slip_is_refused_with_its_place() {
    let text = written_with(",");
    let field = "c9".parse().unwrap();
    let cases = [
        (
            text.replacen("g1", "", 1),
            BoardTextError::RowLength { row: 2, fields: 8 },
        ),
        (
            text.replacen("k1", "k5", 1),
            BoardTextError::BadField {
                field,
                found: "k5".to_owned(),
            },
        ),
        (text.replacen('\n', ",", 1), BoardTextError::RowCount(8)),
        ("k,g".to_owned(), BoardTextError::FieldCount(2)),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Board>(), Err(Invalid::BoardText(error)));
    }
}
