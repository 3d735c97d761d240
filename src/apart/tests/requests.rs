use super::party::*;
use crate::apart::{Act, Link, Message, MessageError, News, Request, Tools};
use crate::client::Stage;
use crate::referee::{Command, Finding, Motion};
use crate::table::testing::command;
use crate::{Level, Seat, Setup};

fn latest(party: &Party, device: usize) -> News {
    party.devices[device].room.news().pop().unwrap().1
}

#[test]
fn an_undo_stands_while_the_rival_plays_on_and_then_takes_back_both_turns() {
    let mut party = Party::of(Setup::battle_line(2), 2);
    let hand = party.devices[0].hand(0);
    party.play_turns(1);
    party.play_move(1);
    command(&mut party.devices[0].table, Command::Carry(Motion::Undo));
    party.sync(0);
    party.settle();
    assert_eq!(
        party.devices[1].game().move_count(),
        3,
        "the rival's open turn stays"
    );
    party.play_turns(1);
    party.answer(1, true);
    party.settle();
    assert!(party.devices.iter().all(|it| it.game().move_count() == 0));
    assert_eq!(
        (party.devices[0].hand(0), latest(&party, 0)),
        (hand, News::Carried(Request::Undo(0)))
    );
    party.play_turns(200);
    assert_eq!(party.devices[0].finding().0, Finding::Fair);
}

#[test]
fn a_refusal_and_a_withdrawal_are_told() {
    let mut party = Party::of(Setup::blox(2), 2);
    for (answerer, told, news) in [
        (1, 0, News::Declined(Seat(1), Request::Stop)),
        (0, 1, News::Withdrawn(Request::Stop)),
    ] {
        party.ask(0, Request::Stop);
        party.settle();
        party.answer(answerer, false);
        party.settle();
        assert_eq!(
            (
                latest(&party, told),
                party.devices[told].state().requests.len()
            ),
            (news, 0)
        );
    }
}

#[test]
fn a_yes_that_crosses_with_a_withdrawal_holds() {
    let mut party = Party::of(Setup::blox(2), 2);
    party.ask(0, Request::Stop);
    party.settle();
    party.answer(0, false);
    party.answer(1, true);
    party.settle();
    assert!(
        party
            .devices
            .iter()
            .all(|it| it.finding().0 == Finding::Fair)
    );
}

#[test]
fn an_absent_player_s_seat_goes_to_a_computer_without_them() {
    let mut party = Party::of(Setup::blox(3), 3);
    party.play_turns(2);
    party.devices.pop();
    party.ask(
        0,
        Request::Computer {
            seat: 2,
            level: Level::One.number(),
        },
    );
    party.settle();
    party.answer(1, true);
    party.settle();
    assert_eq!(
        [0, 1].map(|it| party.devices[it].table.stage()),
        [Stage::Away(Seat(2)), Stage::Thinking(Seat(2))]
    );
    party.play_turns(4);
}

#[test]
fn who_leaves_is_said_to_have_left_and_has_no_vote() {
    let mut party = Party::of(Setup::blox(2), 2);
    party.act(1, vec![Act::Leave]);
    party.settle();
    assert_eq!(latest(&party, 0), News::Left(Seat(1)));
    party.ask(0, Request::Stop);
    assert_eq!(
        party.devices[0].finding(),
        (Finding::Unchecked, vec!["Bo".into()])
    );
}

#[test]
fn both_make_the_same_next_room_in_which_the_other_begins() {
    let mut party = Party::of(Setup::battle_line(2), 2);
    party.act(0, vec![Act::Resign(0)]);
    party.ask(0, Request::Rematch);
    party.ask(1, Request::Rematch);
    party.settle();
    let next = [0, 1].map(|it| party.with(it, |room, tools: Tools| room.next(tools).unwrap()));
    assert_eq!(next[0].id, next[1].id);
    assert_eq!(next.map(|it| it.own_seats()), [[Seat(1)], [Seat(0)]]);
}

#[test]
fn a_damaged_message_or_link_is_refused_and_a_later_one_is_known_as_such() {
    let mut party = Party::of(Setup::battle_line(2), 2);
    party.play(0);
    let bytes = party.devices[0].room.invitation_link(Vec::new()).to_bytes();
    assert_eq!(
        Link::from_bytes(&bytes[..bytes.len() / 2]),
        Err(MessageError::Unreadable)
    );
    assert_eq!(
        Message::read(&[&[3], &bytes[1..]].concat()),
        Err(MessageError::Newer)
    );
    assert_eq!(
        Message::inflate(&miniz_oxide::deflate::compress_to_vec(&vec![2; 600_000], 1)),
        Err(MessageError::Unreadable)
    );
    for _ in 0..300 {
        let mut damaged = bytes.clone();
        let place = party.rng.below(bytes.len() as u32) as usize;
        damaged[place] ^= 1 << party.rng.below(8);
        for (_, message) in Link::from_bytes(&damaged)
            .into_iter()
            .flat_map(|it| it.messages)
        {
            party.with(1, |room, tools| room.read(&message, tools)).ok();
        }
    }
    assert_eq!(
        party.devices[1].game().moves(),
        party.devices[0].game().moves()
    );
}
