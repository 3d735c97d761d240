use serde_json::json;

use super::testing::*;
use super::*;
use crate::i18n::testing::english;
use crate::referee::{Motion, Undo};
use crate::{Level, Setup};

fn undo(table: &Table) -> Option<Undo> {
    table.perspective(english()).undo
}

fn moves(table: &Table) -> usize {
    table.referee.game().move_count()
}

fn notes(table: &Table) -> Vec<NoteKind> {
    let notes = table.referee.log().notes.iter();
    notes.map(|note| note.kind.clone()).collect()
}

fn reloaded(table: &Table) -> Table {
    let json = Save::new(table, "id", 0.0).to_json();
    Save::from_json(&json).unwrap().open().unwrap()
}

#[test]
fn a_turn_goes_from_the_cover_to_the_hand_over() {
    let mut table = battle_line(vec![None, None]);
    assert_eq!(
        (table.stage(), table.viewer()),
        (Stage::Covered(Seat(0)), None)
    );
    tap_first_move(&mut table);
    assert_eq!(moves(&table), 0, "nothing is played through the cover");
    table.act(Intent::Lift);
    tap_turn(&mut table);
    table.act(Intent::Lift);
    assert_eq!(
        (table.stage(), table.viewer()),
        (Stage::Done(Seat(0)), Some(Seat(0)))
    );
    table.act(Intent::Cover);
    assert_eq!(
        (table.stage(), table.viewer()),
        (Stage::Covered(Seat(1)), None)
    );
}

#[test]
fn a_draw_from_the_only_deck_takes_no_tap_unless_claims_are_declared() {
    for (declare, stage) in [(false, Stage::Done(Seat(0))), (true, Stage::Turn(Seat(0)))] {
        let options = json!({ "tactics": false, "declare": declare });
        let mut table = lifted(positioned(
            json!({ "game": "battle-line", "options": options, "hands": [["r1"], ["b1"]] }),
        ));
        tap_first_move(&mut table);
        assert_eq!(table.stage(), stage);
    }
}

#[test]
fn only_a_waiting_person_may_peek_and_the_log_notes_it() {
    let mut table = battle_line(vec![None, None, Some(Level::Easy)]);
    for (seat, may) in [(0, false), (2, false), (1, true)] {
        table.act(Intent::Peek(Some(Seat(seat))));
        assert_eq!(table.viewer(), may.then_some(Seat(seat)));
    }
    table.act(Intent::Lift);
    assert_eq!(
        table.stage(),
        Stage::Covered(Seat(0)),
        "a second finger lifts no cover"
    );
    assert_eq!(notes(&table), [NoteKind::Peeked]);
}

#[test]
fn among_people_undo_is_free_until_the_draw() {
    let mut table = battle_line(vec![None, None]);
    table.act(Intent::Lift);
    tap_first_move(&mut table);
    table.act(Intent::Undo);
    assert_eq!((moves(&table), table.referee.log().helped), (0, false));

    tap_turn(&mut table);
    for mut table in [reloaded(&table), table] {
        table.act(Intent::Undo);
        assert_eq!((moves(&table), undo(&table)), (2, Some(Undo::ByConsent)));
        table.act(Intent::Agree(Motion::Undo));
        assert_eq!((moves(&table), table.stage()), (0, Stage::Covered(Seat(0))));
        assert_eq!(notes(&table), [NoteKind::TookBack]);
    }
}

#[test]
fn a_move_with_no_draw_is_free_until_the_hand_over() {
    let position = json!({ "game": "battle-line", "hands": [["r1", "r2"], ["b1"]], "troopDeck": [], "tacticDeck": [] });
    let mut table = lifted(positioned(position));
    tap_first_move(&mut table);
    assert_eq!(undo(&table), Some(Undo::Move));
    table.act(Intent::Cover);
    assert_eq!(undo(&table), Some(Undo::ByConsent));
    table.act(Intent::Lift);
    assert_eq!(undo(&table), Some(Undo::ByConsent));
}

#[test]
fn alone_undo_goes_back_over_the_computer_s_turns_to_the_same_cards() {
    let mut table = battle_line(vec![None, Some(Level::Easy)]);
    let start = table.referee.game().position();
    for _ in 0..3 {
        tap_turn(&mut table);
        while table.stage() == Stage::Thinking(Seat(1)) {
            assert_eq!(table.viewer(), Some(Seat(0)));
            let mv = table.referee.game().legal_moves()[0];
            play_for_computer(&mut table, mv);
        }
    }
    for left in [8, 4, 0] {
        table.act(Intent::Undo);
        assert_eq!(moves(&table), left);
    }
    assert_eq!(table.referee.game().position(), start);
    assert_eq!((undo(&table), table.referee.log().helped), (None, true));
}

#[test]
fn play_after_a_resignation_notes_that_the_hands_were_seen() {
    let mut table = battle_line(vec![None, None]);
    table.act(Intent::Resign(Seat(0)));
    table.act(Intent::Agree(Motion::Undo));
    assert_eq!(table.stage(), Stage::Covered(Seat(0)));
    assert_eq!(notes(&table), [NoteKind::TookBack, NoteKind::SawHands]);
}

#[test]
fn the_last_person_at_a_shared_device_lifts_a_cover_even_after_a_reload() {
    let mut table = battle_line(vec![None, None]);
    table.act(Intent::Lift);
    table.act(Intent::Agree(Motion::SetPlayer {
        seat: Seat(0),
        computer: Some(Level::Easy),
    }));
    for mut table in [reloaded(&table), table] {
        assert_eq!(
            (table.stage(), table.viewer()),
            (Stage::Covered(Seat(1)), None)
        );
        table.act(Intent::Lift);
        assert_eq!(
            (table.stage(), table.viewer()),
            (Stage::Thinking(Seat(0)), Some(Seat(1)))
        );
    }
}

#[test]
fn in_a_rematch_the_next_player_begins_and_all_keep_their_chair() {
    let game = crate::Game::new(Setup::blox(4).names(["a", "b", "c", "d"])).unwrap();
    let first = among_people(game);
    let second = first.rematch("again").unwrap();
    assert_eq!(second.referee.game().names(), ["b", "c", "d", "a"]);
    assert_eq!(
        [0, 1, 2, 3].map(|seat| second.referee.config().chair(Seat(seat))),
        [1, 2, 3, 0]
    );
}

#[test]
fn a_save_keeps_a_note_of_a_kind_that_it_does_not_know() {
    let json = Save::new(&battle_line(vec![None, None]), "id", 0.0).to_json();
    let later = json.replace(
        r#""notes":[]"#,
        r#""notes":[{"at":0,"kind":"sang","seat":1}]"#,
    );
    assert_ne!(later, json);
    let table = Save::from_json(&later).unwrap().open().unwrap();
    assert_eq!(Save::new(&table, "id", 0.0).to_json(), later);
}
