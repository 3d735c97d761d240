use serde_json::{Value, json};

use super::*;
use crate::battle_line::{Card, Deck, Flag};
use crate::blox::Field;
use crate::game::data::GameName;
use crate::i18n::testing::english;
use crate::table::testing::{lifted, points, positioned, referee, setups};
use crate::table::{Perspective, Table};
use crate::{Game, Setup};

/// All the moves that some sequence of taps makes, found by trying every tap on every selection.
fn tappable<S: Copy + Default + PartialEq, T: Copy>(
    taps: &[T],
    tap: impl Fn(&mut S, T) -> Tapped,
) -> Vec<Move> {
    let mut selections = vec![S::default()];
    let mut moves = Vec::new();
    let mut done = 0;
    while let Some(&selection) = selections.get(done) {
        done += 1;
        for &each in taps {
            let mut next = selection;
            match tap(&mut next, each) {
                Ok(Some(mv)) if !moves.contains(&mv) => moves.push(mv),
                _ if !selections.contains(&next) => selections.push(next),
                _ => {}
            }
        }
    }
    moves
}

fn tappable_moves(game: &Game) -> Vec<Move> {
    let snapshot = &referee(game.clone()).snapshot(game.turn());
    match &snapshot.view.table {
        TableView::Blox(view) => {
            use blox::Tap;
            let mut on_board = vec![
                Tap::Joker,
                Tap::Reserve,
                Tap::Build,
                Tap::Amount,
                Tap::Confirm,
            ];
            on_board.extend(Field::all().map(Tap::Field));
            let context = blox::Context {
                snapshot,
                view,
                confirms: true,
            };
            let tap = |selection: &mut blox::Selection, tap| selection.tap(tap, context);
            let in_hand: Vec<Tap> = (0..5).map(Tap::Card).chain([Tap::Change]).collect();
            let mut moves = [tappable(&on_board, tap), tappable(&in_hand, tap)].concat();
            // The page has no such button while no card is picked.
            moves.retain(|mv| mv.to_string() != "change ");
            moves
        }
        TableView::BattleLine(view) => {
            use battle_line::Tap;
            let mut taps = vec![Tap::Discard, Tap::Scout, Tap::Pass, Tap::Done, Tap::PutBack];
            taps.extend(Deck::ALL.map(Tap::Deck));
            taps.extend(Flag::all().map(Tap::Flag));
            let choices = battle_line::Selection::default().choices(snapshot, view);
            taps.extend(choices.declarable.into_iter().map(Tap::Claim));
            taps.extend(view.hand.iter().flatten().map(|&card| Tap::Hand(card)));
            let sides = view.flags.iter().flat_map(|flag| &flag.sides);
            taps.extend(
                sides
                    .flat_map(|side| &side.cards)
                    .map(|&card| Tap::Fielded(card)),
            );
            tappable(&taps, |selection: &mut battle_line::Selection, tap| {
                selection.tap(tap, snapshot, view)
            })
        }
    }
}

#[test]
fn taps_make_every_legal_move_and_no_other() {
    let declared = crate::battle_line::Options {
        declare: true,
        ..Default::default()
    };
    let sorted = |moves: Vec<Move>| {
        let mut moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        moves.sort();
        moves
    };
    let mut verbs = Vec::new();
    for setup in setups()
        .into_iter()
        .chain([Setup::battle_line_with(2, declared)])
    {
        let step = if setup.options.game() == GameName::Blox {
            23
        } else {
            3
        };
        for game in ["a", "b"]
            .map(|seed| points(setup.clone(), seed, step))
            .concat()
        {
            let legal = sorted(game.legal_moves());
            assert_eq!(sorted(tappable_moves(&game)), legal, "{}", game.save());
            verbs.extend(
                legal
                    .iter()
                    .map(|mv| mv.split(' ').next().unwrap().to_owned()),
            );
        }
    }
    for verb in
        "enter move demolish build knock change play scout redeploy deserter traitor draw claim"
            .split(' ')
    {
        assert!(
            verbs.iter().any(|met| met == verb),
            "no position had a {verb}"
        );
    }
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn field(name: &str) -> Intent {
    Intent::Blox(blox::Tap::Field(name.parse().unwrap()))
}

fn perspective(table: &Table) -> Perspective {
    table.perspective(english())
}

fn rejection(table: &Table) -> String {
    let perspective = perspective(table);
    perspective
        .shown
        .rejection
        .unwrap()
        .words(&perspective.narrator)
}

fn battle_line_table(mut position: Value) -> Table {
    position["game"] = "battle-line".into();
    lifted(positioned(position))
}

/// A rival's figure stands on the black field f9, and a tower on a grey one next to e8.
fn blox_table(hand: &str) -> Table {
    let figures = json!({ "e9": 0, "f9": 1, "d8": 0 });
    let towers = json!({ "e8": "k", "e5": "w", "e3": "g" });
    lifted(positioned(
        json!({ "game": "blox", "players": 3, "figures": figures, "towers": towers, "hands": [hand] }),
    ))
}

#[test]
fn traitor_takes_the_card_that_was_tapped_last() {
    use battle_line::Tap::{Fielded, Hand};
    let flags = json!([{ "sides": [[], ["b1"]] }, { "sides": [[], ["b2"]] }]);
    let mut table =
        battle_line_table(json!({ "flags": flags, "hands": [["traitor", "r1"], ["g1"]] }));
    for tap in [
        Hand(card("traitor")),
        Fielded(card("b1")),
        Fielded(card("b2")),
    ] {
        table.act(Intent::BattleLine(tap));
    }
    assert_eq!(
        perspective(&table)
            .shown
            .choices
            .battle_line()
            .selection
            .taken,
        Some(card("b2"))
    );
    assert_eq!(table.referee().game().move_count(), 0);
}

#[test]
fn a_card_with_nowhere_to_go_names_the_cause() {
    let muddy = json!([{ "mud": true, "sides": [[], ["b1"]] }]);
    for (tactic, flags, cause) in [
        ("deserter", muddy, "Fog or Mud, as at flag 1"),
        ("deserter", json!([]), "No rival has a card"),
        ("redeploy", json!([]), "You have no card"),
        (
            "traitor",
            json!([{ "sides": [[], ["darius"]] }]),
            "only troops",
        ),
    ] {
        let hands = json!([[tactic, "r1"], ["g1"]]);
        let mut table = battle_line_table(
            json!({ "options": { "terrain": "locks" }, "flags": flags, "hands": hands }),
        );
        table.act(Intent::BattleLine(battle_line::Tap::Hand(card(tactic))));
        assert!(rejection(&table).contains(cause), "{}", rejection(&table));
    }
}

#[test]
fn a_declared_claim_is_offered_alike_whether_or_not_it_can_be_proved() {
    let flags = json!([{ "sides": [["r8", "r9", "r10"], ["b1"]] }, { "sides": [["g1", "y2", "o4"], ["b9", "b10"]] }]);
    let options = json!({ "declare": true, "claim": "turn-start" });
    let mut table =
        battle_line_table(json!({ "options": options, "flags": flags, "hands": [["r1"], ["g2"]] }));
    let choices = perspective(&table).shown.choices.battle_line().clone();
    assert_eq!(choices.declarable, [Flag(0), Flag(1)]);
    assert_eq!(choices.next_taps, [battle_line::Tap::Hand(card("r1"))]);
    table.act(Intent::BattleLine(battle_line::Tap::Claim(Flag(1))));
    assert_eq!(
        rejection(&table),
        "Flag 2 is not proved: the other side could still get blue 8."
    );
    table.act(Intent::BattleLine(battle_line::Tap::Claim(Flag(0))));
    assert_eq!(perspective(&table).shown.snapshot.proofs[0].flag, Flag(0));
}

#[test]
fn a_tap_on_a_card_under_an_offer_only_withdraws_the_offer() {
    let mut table = blox_table("kwwww");
    for intent in [field("e9"), field("e8")] {
        table.act(intent);
    }
    assert!(perspective(&table).shown.choices.blox().pending.is_some());
    table.act(Intent::Blox(blox::Tap::Card(0)));
    let selection = perspective(&table).shown.choices.blox().clone().selection;
    assert_eq!((selection.pending, selection.cards), (None, 0));
}

#[test]
fn with_no_confirmation_a_lone_tap_still_plays_nothing() {
    let mut table = blox_table("gwwww");
    table.set_confirmation(false);
    table.act(field("a9"));
    assert!(perspective(&table).shown.choices.blox().pending.is_some());
    for intent in [
        Intent::Cancel,
        Intent::Blox(blox::Tap::Reserve),
        field("a9"),
    ] {
        assert_eq!(table.referee().game().move_count(), 0);
        table.act(intent);
    }
    assert_eq!(table.referee().game().move_count(), 1);
}

#[test]
fn a_knock_off_takes_the_cards_that_were_picked_and_otherwise_the_most() {
    for (picked, offered) in [(3, "knock e9 f9 3"), (0, "knock e9 f9 4")] {
        let mut table = blox_table("kkkkw");
        for place in 0..picked {
            table.act(Intent::Blox(blox::Tap::Card(place)));
        }
        table.act(field("f9"));
        assert_eq!(
            perspective(&table)
                .shown
                .choices
                .blox()
                .clone()
                .pending
                .unwrap()
                .mv
                .to_string(),
            offered
        );
    }
}

#[test]
fn a_refusal_says_why_and_leaves_no_other_move_on_offer() {
    let mut table = blox_table("kwwww");
    for intent in [field("e9"), field("e8"), field("f9")] {
        table.act(intent);
    }
    assert!(rejection(&table).starts_with("A knock-off takes three cards"));
    assert_eq!(perspective(&table).shown.choices.blox().pending, None);
    table.act(Intent::Blox(blox::Tap::Build));
    assert!(rejection(&table).starts_with("Your stock is empty"));
}

#[test]
fn a_dragged_order_is_kept_and_new_cards_come_last() {
    let cards = |text: &str| -> Vec<Card> { text.split(' ').map(card).collect() };
    let mut order = HandOrder::default();
    let hand = cards("r9 y2 b5 fog");
    order.sort_the_other_way();
    assert_eq!(order.arrange(&hand), cards("y2 b5 r9 fog"));
    order.drag(&hand, hand[3], hand[1]);
    assert_eq!(order.arrange(&cards("r1 r9 y2 fog")), cards("fog y2 r9 r1"));
}

#[test]
fn a_claim_that_fails_is_told_what_stands_in_its_way() {
    for (own, other, cause) in [
        (vec!["r1", "r2"], vec!["b1"], "your side must be complete"),
        (
            vec!["r1", "r2", "r3"],
            vec!["b2", "b3", "b4"],
            "complete, and stronger",
        ),
        (
            vec!["r1", "r2", "r3"],
            vec!["b1", "b2", "b3"],
            "the other was complete first",
        ),
        (
            vec!["r1", "r2", "r3"],
            vec!["b1", "b2"],
            "could still tie with blue 3",
        ),
        (
            vec!["r1", "r2", "r3"],
            vec!["b2", "b3"],
            "could still get blue 4",
        ),
    ] {
        let mut table =
            crate::table::testing::lifted(crate::table::testing::positioned(serde_json::json!({
                "game": "battle-line", "options": { "declare": true }, "step": "draw",
                "flags": [{ "sides": [own, other], "first": 1 }], "hands": [["y1"], ["y2"]],
            })));
        table.act(Intent::BattleLine(super::battle_line::Tap::Claim(
            crate::battle_line::Flag(0),
        )));
        let perspective = table.perspective(english());
        let told = perspective
            .shown
            .rejection
            .unwrap()
            .words(&perspective.narrator);
        assert!(told.contains(cause), "{told}");
    }
}
