//! The eight levels: how they are written, and how they differ.

use blox_battle_line::Level;
use serde_json::{from_value, json};

#[test]
fn levels_are_numbered_and_rated_from_the_weakest() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5, 6, 7, 8]);
    for rating in [Level::blox_rating, Level::battle_line_rating] {
        assert!(Level::ALL.map(rating).is_sorted_by(|one, next| one < next));
    }
    let named = [Level::Easy, Level::Medium, Level::Hard];
    assert_eq!(named.map(|level| level as u8), [0, 1, 2]);
}

#[test]
fn a_level_is_read_by_name_or_number() {
    let written = json!([1, "easy", 3, 4, 5, "medium", 7, "hard"]);
    assert_eq!(json!(Level::ALL), written);
    for levels in [written, json!([1, 2, 3, 4, 5, 6, 7, 8])] {
        assert_eq!(from_value::<[Level; 8]>(levels).unwrap(), Level::ALL);
    }
    for bad in [
        json!(0),
        json!(9),
        json!(257),
        json!(-1),
        json!(1.5),
        json!("3"),
        json!("Easy"),
    ] {
        assert!(from_value::<Level>(bad.clone()).is_err(), "{bad}");
    }
}
