//! What a device can know, from all that it has stored and received.

use std::collections::BTreeMap;

use super::party::*;
use crate::apart::{Act, Request};
use crate::client::Stage;
use crate::deal::testing::openable_and_drawn;
use crate::referee::{Finding, Referee};
use crate::table::Save;
use crate::table::testing::points;
use crate::{Game, Seat, Setup};

fn new_game(setup: Setup, players: u8) -> Referee {
    Referee::new(
        named(setup, players),
        config(vec![None; players.into()], true),
    )
    .unwrap()
}

#[test]
fn with_all_its_keys_a_device_opens_only_the_cards_that_it_drew() {
    for (setup, players, turns) in [
        (Setup::battle_line(2), 2, 6),
        (Setup::battle_line(3), 3, 4),
        (Setup::blox(4), 4, 30),
    ] {
        // The host is only the table.
        let seats: Vec<Vec<u8>> = [vec![]]
            .into_iter()
            .chain((0..players).map(|seat| vec![seat]))
            .collect();
        let mut party = Party::seated(&new_game(setup, players), &seats, real_curve(), "secrecy");
        party.play_turns(turns);
        let secrets: BTreeMap<_, _> = party
            .devices
            .iter()
            .map(|it| (it.room.device(), it.room.secret()))
            .collect();
        for (device, own) in party.devices.iter().zip(&seats) {
            let transcript = device.state().transcript().unwrap();
            assert!(device.state().secrets.is_empty());
            let (openable, drawn) =
                openable_and_drawn(&*party.curve, transcript, &secrets, device.room.device());
            assert_eq!(drawn == 0, own.is_empty());
            assert_eq!(openable, drawn, "{players} players, seats {own:?}");
            for seat in 0..players {
                assert_eq!(device.hand(seat).is_empty(), !own.contains(&seat));
            }
        }
    }
}

#[test]
fn what_a_device_saves_is_the_same_whatever_the_other_hands_and_the_deck_are() {
    let referee = new_game(Setup::battle_line(2), 2);
    let mut party = Party::seated(&referee, &[vec![0], vec![1]], real_curve(), "saves");
    party.play_turns(6);
    let own = party.devices[0].game().packs().swap_remove(0);
    party.act(0, vec![Act::Resign(0)]);
    party.settle();
    let real = party.devices[0].game().packs().swap_remove(0);
    assert_eq!(own.hands[0], real.hands[0]);
    let shared = own.hands[1]
        .iter()
        .filter(|it| real.hands[1].contains(it))
        .count();
    let in_place = own
        .deck
        .iter()
        .zip(&real.deck)
        .filter(|it| it.0 == it.1)
        .count();
    assert!(
        shared < 6 && in_place < 6,
        "{shared} of the hand and {in_place} of the deck"
    );
}

#[test]
fn a_game_that_goes_apart_keeps_its_hands_and_its_host_forgets_them() {
    let options = crate::battle_line::Options {
        tactics: Some(true),
        ..Default::default()
    };
    for (setup, host) in [
        (Setup::battle_line_with(3, options), vec![0]),
        (Setup::blox(2), vec![]),
        (Setup::blox(3), vec![2]),
    ] {
        let game = points(setup, "parting", 20).swap_remove(1);
        let players = game.players();
        let seats: Vec<Vec<u8>> = [host.clone()]
            .into_iter()
            .chain(
                (0..players)
                    .filter(|it| !host.contains(it))
                    .map(|it| vec![it]),
            )
            .collect();
        let before = Referee::new(game.clone(), config(vec![None; players.into()], false)).unwrap();
        let mut party = Party::seated(&before, &seats, real_curve(), "parting");
        let seed = game
            .save()
            .lines()
            .find(|it| it.starts_with("seed "))
            .unwrap()[5..]
            .to_owned();
        for (device, own) in party.devices.iter().zip(&seats) {
            let stored = [
                device.room.to_bytes(),
                Save::new(&device.table, "", 0.0).to_json().into_bytes(),
            ]
            .concat();
            assert!(!String::from_utf8_lossy(&stored).contains(&seed));
            for seat in Seat::all(players) {
                let shown = device.table.referee().snapshot(Some(seat)).view.table;
                assert_eq!(
                    shown == game.view(Some(seat)).unwrap().table,
                    own.contains(&seat.0)
                );
            }
        }
        party.play_turns(3);
        party.act(1, vec![Act::Resign(seats[1][0])]);
        party.settle();
        let record = Game::load(&party.devices[0].game().save()).unwrap();
        assert_eq!(party.devices[0].finding().0, Finding::Fair);
        assert_eq!(
            record.at(5).unwrap().position(),
            game.at(5).unwrap().position(),
            "the replay has the true earlier hands"
        );
    }
}

#[test]
fn no_device_can_take_every_seat_and_nothing_is_dealt_until_all_are_taken() {
    let mut party = Party::lobby(&new_game(Setup::blox(2), 2), &[0], real_curve(), "lobby");
    party.act(
        0,
        vec![Act::Sit {
            seat: 1,
            name: String::new(),
        }],
    );
    let host = &party.devices[0];
    assert_eq!(
        (host.room.own_seats(), host.table.stage()),
        (vec![Seat(0)], Stage::Dealing)
    );
    assert!(host.hand(0).is_empty() && host.hand(1).is_empty());
}

#[test]
fn taking_a_seat_deals_it_again_and_the_one_device_that_stays_keeps_its_hand() {
    let mut party = Party::of(Setup::battle_line(2), 2);
    party.play_turns(4);
    let [ann, bo] = [0, 1].map(|it| party.devices[it].hand(it as u8));
    let stranger = party.join(0);
    party.act(
        stranger,
        vec![Act::Sit {
            seat: 1,
            name: "Eve".into(),
        }],
    );
    party.ask(
        stranger,
        Request::Seat {
            seat: 1,
            name: "Eve".into(),
        },
    );
    party.settle_among(&[0, stranger]);
    assert!(
        party.devices[stranger].hand(1).is_empty(),
        "nobody has agreed"
    );
    party.answer(0, true);
    party.settle_among(&[0, stranger]);
    let eve = party.devices[stranger].hand(1);
    assert!(eve.len() == 9 && eve != bo && eve.iter().all(|it| !ann.contains(it)));
    assert_eq!(party.devices[0].hand(0), ann);

    party.devices.remove(1);
    party.play_turns(200);
    assert_eq!(
        party.devices[0].finding(),
        (Finding::Unchecked, vec!["Bo".into()])
    );
    let replay = |at| party.devices[1].table.referee().snapshot_at(at);
    assert!(
        replay(0).open_battle_line_hand(Seat(1)).is_none()
            && replay(0).open_battle_line_hand(Seat(0)).is_some()
    );
    assert!(replay(8).open_battle_line_hand(Seat(1)).is_some());
}

#[test]
fn hands_open_only_when_all_agree_and_the_deck_only_back_on_one_device() {
    let mut party = Party::of(Setup::blox(3), 3);
    party.play_turns(4);
    party.ask(0, Request::OpenHands);
    party.settle();
    party.answer(1, true);
    party.settle();
    assert!(party.devices[0].hand(1).is_empty() && party.devices[0].hand(2).is_empty());
    party.answer(2, true);
    party.settle();
    party.play_turns(2);
    assert_eq!(party.devices[0].hand(2), party.devices[2].hand(2));
    assert!(party.devices[0].state().secrets.is_empty());

    let hands = [0, 1, 2].map(|seat| party.devices[0].hand(seat));
    (0..3).for_each(|device| party.ask(device, Request::Gather));
    party.settle();
    for device in &party.devices {
        let referee = device.table.referee();
        assert!(!referee.config().is_apart && referee.sealing().is_none());
        assert_eq!([0, 1, 2].map(|seat| device.hand(seat)), hands);
        assert_eq!(device.game().save(), party.devices[0].game().save());
    }
}
