//! Bo's page has been changed. Whatever it does is refused at once, or named at the end.

use super::party::*;
use crate::apart::entry::Act;
use crate::apart::{MessageError, News, Request};
use crate::deal::PublicMove;
use crate::referee::{Finding, NoteKind, Referee};
use crate::{Seat, Setup};

const BO: usize = 1;

fn options() -> crate::battle_line::Options {
    crate::battle_line::Options {
        tactics: Some(false),
        ..Default::default()
    }
}

/// Bo is to move.
fn party(players: u8) -> Party {
    let referee = Referee::new(
        named(Setup::battle_line_with(players, options()), players),
        config(vec![None; players.into()], true),
    );
    let seats: Vec<Vec<u8>> = (0..players).map(|seat| vec![seat]).collect();
    let mut party = Party::seated(&referee.unwrap(), &seats, real_curve(), "cheats");
    party.play_turns(1);
    party
}

fn moves(party: &Party, device: usize, lines: &[&str]) -> Act {
    Act::Moves {
        after: party.devices[device].state().line,
        moves: lines
            .iter()
            .map(|&it| PublicMove::Open(it.to_owned()))
            .collect(),
    }
}

fn play(party: &mut Party, device: usize, lines: &[&str]) {
    let act = moves(party, device, lines);
    party.act(device, vec![act]);
    party.settle();
}

/// Bo's next step is changed before it goes out.
fn tamper(party: &mut Party, change: impl Fn(&mut Vec<u8>)) {
    let change = |acts: &mut Vec<Act>| {
        let step = acts.iter_mut().find_map(|act| {
            if let Act::Step(_, output) = act {
                Some(output)
            } else {
                None
            }
        });
        change(step.expect("Bo has a step to send"));
    };
    let (curve, entropy) = (party.curve.clone(), party.key());
    party.devices[BO].room = party.devices[BO].room.with_last_entry(
        change,
        crate::apart::Tools {
            curve: &*curve,
            entropy,
        },
    );
}

/// Ann has moved and drawn, and Bo has answered with an unlock that nobody has had yet.
fn unlocking() -> Party {
    let mut party = party(2);
    party.play_turns(1);
    party.play(0);
    party.send_link(0, BO);
    party
}

#[track_caller]
fn expect_named(party: &mut Party, finding: Finding) {
    party.settle();
    if party.devices[0].state().is_running() {
        party.act(0, vec![Act::Resign(0)]);
        party.settle();
    }
    for (place, device) in party.devices.iter().enumerate().filter(|it| it.0 != BO) {
        assert_eq!(
            device.finding(),
            (finding, vec!["Bo".to_owned()]),
            "device {place}"
        );
        assert_eq!(device.game().save(), party.devices[0].game().save());
    }
}

#[track_caller]
fn expect_refused(party: &mut Party, move_count: usize) {
    let ann = &party.devices[0];
    assert!(
        ann.room
            .news()
            .iter()
            .any(|it| it.1 == News::Refused(Some(Seat(1)))),
        "{:?}",
        ann.room.news()
    );
    assert_eq!(
        (ann.game().move_count(), ann.state().is_running()),
        (move_count, true)
    );
}

#[test]
fn a_card_that_was_never_held_is_found_at_the_end() {
    for players in [2, 3] {
        let mut party = party(players);
        let record = party.devices[0].game().save();
        let is_seen = |card: &String| {
            party
                .devices
                .iter()
                .enumerate()
                .any(|(seat, it)| it.hand(seat as u8).contains(card))
                || record.contains(&format!("play {card} "))
        };
        let card = (1..=10)
            .map(|value| format!("p{value}"))
            .find(|it| !is_seen(it))
            .unwrap();
        play(&mut party, BO, &[&format!("play {card} 5"), "draw troop"]);
        expect_named(&mut party, Finding::Cheated);
    }
}

#[test]
fn a_card_of_another_hand_ends_the_game_at_once() {
    let mut party = party(3);
    let card = party.devices[2].hand(2).remove(0);
    play(&mut party, BO, &[&format!("play {card} 5"), "draw troop"]);
    assert!(!party.devices[0].state().is_running());
    expect_named(&mut party, Finding::Cheated);
}

#[test]
fn an_unlock_of_another_point_is_named() {
    let mut party = unlocking();
    let other = party
        .curve
        .run(crate::engine::curve::Operation::Tokens(1))
        .unwrap();
    tamper(&mut party, |output| output.clone_from(&other));
    expect_named(&mut party, Finding::Cheated);
}

#[test]
fn a_point_off_the_curve_or_a_list_of_the_wrong_size_changes_nothing_and_is_told() {
    let changes: [fn(&mut Vec<u8>); 3] = [
        |output| output.fill(0xff),
        |output| output.extend(output.clone()),
        Vec::clear,
    ];
    for change in changes {
        let mut party = unlocking();
        tamper(&mut party, change);
        party.send_link(BO, 0);
        expect_refused(&mut party, 6);
        assert_eq!(
            party.devices[0].hand(0).len(),
            8,
            "the card stays face down"
        );
    }
}

#[test]
fn a_false_secret_is_named_and_one_that_is_kept_back_leaves_the_result_unchecked() {
    for (secret, finding) in [
        (Some([7; 32]), Finding::Cheated),
        (None, Finding::Unchecked),
    ] {
        let mut party = party(2);
        party.play_turns(3);
        party.act(0, vec![Act::Resign(0)]);
        party.send_link(0, BO);
        let (curve, entropy) = (party.curve.clone(), party.key());
        let change = |acts: &mut Vec<Act>| *acts = vec![secret.map_or(Act::UseHint, Act::Reveal)];
        party.devices[BO].room = party.devices[BO].room.with_last_entry(
            change,
            crate::apart::Tools {
                curve: &*curve,
                entropy,
            },
        );
        party.send_link(BO, 0);
        assert_eq!(party.devices[0].finding(), (finding, vec!["Bo".to_owned()]));
        assert_eq!(party.devices[0].game().result().unwrap().winners, [Seat(1)]);
    }
}

#[test]
fn breaking_a_game_off_is_named() {
    let mut party = party(3);
    let secret = party.devices[BO].room.secret();
    party.act(BO, vec![Act::Reveal(secret)]);
    expect_named(&mut party, Finding::BrokenOff);
}

#[test]
fn a_draw_that_the_rules_do_not_deal_unlocks_nothing() {
    let mut party = party(2);
    let steps = party.devices[0].state().steps.len();
    play(&mut party, BO, &["draw troop"]);
    expect_refused(&mut party, 2);
    assert_eq!(party.devices[0].state().steps.len(), steps);
}

#[test]
fn nobody_moves_resigns_or_votes_for_another() {
    let mut party = party(2);
    party.play_turns(1);
    let card = party.devices[0].hand(0).remove(0);
    play(&mut party, BO, &[&format!("play {card} 5"), "draw troop"]);
    party.act(BO, vec![Act::Resign(0)]);
    party.ask(BO, Request::OpenHands);
    let onlooker = party.join(BO);
    party.answer(onlooker, true);
    party.settle();
    expect_refused(&mut party, 4);
    assert!(party.devices[BO].hand(0).is_empty());

    party.act(BO, vec![Act::UseHint]);
    let mut message = party.post(BO).unwrap();
    message.entries.last_mut().unwrap().author = party.devices[0].room.device();
    assert_eq!(
        party.with(onlooker, |room, tools| room.read(&message, tools)),
        Err(MessageError::Unreadable)
    );
    assert!(!party.devices[onlooker].state().referee.log().helped);
}

#[test]
fn a_second_move_after_seeing_the_card_does_not_count() {
    let mut party = party(2);
    let (parents, hand) = (party.devices[BO].room.heads(), party.devices[BO].hand(1));
    let others: Vec<Act> = (1..=8)
        .map(|flag| {
            moves(
                &party,
                BO,
                &[&format!("play {} {flag}", hand[1]), "draw troop"],
            )
        })
        .collect();
    play(
        &mut party,
        BO,
        &[&format!("play {} 9", hand[0]), "draw troop"],
    );
    let before = party.devices[0].game().moves();
    for other in others {
        party.with(BO, |room, tools| {
            room.forge(parents.clone(), vec![other], tools)
        });
    }
    party.settle();
    assert_eq!(party.devices[0].game().moves(), before);
    assert!(
        party.devices[0]
            .table
            .referee()
            .log()
            .has_note(NoteKind::MovedTwice)
    );
}

#[test]
fn a_late_claim_to_a_seat_changes_nothing() {
    let referee = Referee::new(named(Setup::blox(2), 2), config(vec![None; 2], true)).unwrap();
    let mut party = Party::lobby(&referee, &[0], real_curve(), "late");
    for _ in 0..6 {
        let device = party.join(0);
        party.act(
            device,
            vec![Act::Sit {
                seat: 1,
                name: format!("No. {device}"),
            }],
        );
    }
    party.settle_among(&[0, 1]);
    party.play(0);
    party.settle();
    assert_eq!(
        (
            party.devices[0].game().names()[1].as_str(),
            party.devices[0].game().move_count()
        ),
        ("No. 1", 1)
    );
    assert!(
        party.devices[2..]
            .iter()
            .all(|it| it.room.own_seats().is_empty())
    );
}
