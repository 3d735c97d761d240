//! What single messages do, and what bad ones do not.

use miniz_oxide::deflate::compress_to_vec;

use super::device::Device;
use super::*;
use crate::referee::{Command, Motion, Referee, TableConfig};
use crate::{Game, Level, Seat, Setup};

const NOW: f64 = 1e12;

/// A device for each person of a game of Battle Line, all in step.
fn seated(seed: &str, computers: Vec<Option<Level>>) -> Vec<Device> {
    let game = Game::new(Setup::battle_line(computers.len() as u8).seed(seed)).unwrap();
    let mut config = TableConfig::new(computers);
    config.is_apart = true;
    let referee = Referee::new(game, config).unwrap();
    let mut devices = Vec::new();
    for seat in referee.config().people() {
        let mut device = Device::new(&invitation("messages"), seat.index(), &referee);
        device.sit(seat, "", NOW);
        devices.push(device);
    }
    exchange(&mut devices);
    devices
}

fn exchange(devices: &mut [Device]) {
    let messages: Vec<Message> = devices.iter().map(|device| device.message(NOW)).collect();
    for device in devices {
        for message in &messages {
            device.read(message, true, NOW).unwrap();
        }
    }
}

/// Plays the legal move in this place, and then the first until the turn is over.
fn play_turn(device: &mut Device, place: usize) {
    let mover = device.referee().game().turn();
    device.play(device.referee().game().legal_moves()[place]);
    while device.referee().game().turn() == mover {
        device.play(device.referee().game().legal_moves()[0]);
    }
}

fn record(device: &Device) -> String {
    device.referee().game().save()
}

#[test]
fn a_damaged_illegal_oversized_or_newer_message_is_refused() {
    let mut devices = seated("bad", vec![None, None]);
    play_turn(&mut devices[0], 0);
    let text = devices[0].message(NOW).to_text();
    let unpack = |text: &str| Message::unpack(&compress_to_vec(text.as_bytes(), 1)).err();
    assert_eq!(unpack(&text), None);
    let played = devices[0].referee().game().moves()[0].to_string();
    let long_name = format!(r#""name":"{}"#, "x".repeat(1001));
    for (part, replacement, error) in [
        (played.as_str(), "draw troop", MessageError::Unreadable),
        (
            r#""round":0"#,
            r#""round":4294967295"#,
            MessageError::Unreadable,
        ),
        (
            r#""amendments":0"#,
            r#""amendments":4294967295"#,
            MessageError::Unreadable,
        ),
        (
            r#""roster":["#,
            r#""roster":[],"other":["#,
            MessageError::Unreadable,
        ),
        (r#""name":""#, &long_name, MessageError::Unreadable),
        (
            "\n",
            &format!("{}\n", " ".repeat(128_000)),
            MessageError::Unreadable,
        ),
        (
            r#"{"version":1,"from""#,
            r#"{"version":2,"by""#,
            MessageError::Newer,
        ),
        (
            r#"{"version":1,"id""#,
            r#"{"version":2,"id""#,
            MessageError::Newer,
        ),
    ] {
        assert_eq!(
            unpack(&text.replacen(part, replacement, 1)),
            Some(error),
            "{part}"
        );
    }
    assert_eq!(
        Message::unpack(b"noise").err(),
        Some(MessageError::Unreadable)
    );
}

#[test]
fn a_stale_or_repeated_message_or_one_of_another_deal_changes_nothing() {
    let mut devices = seated("stale", vec![None, None]);
    let stale = devices[0].message(NOW);
    play_turn(&mut devices[0], 0);
    exchange(&mut devices);
    let repeated = devices[0].message(NOW);
    let known = devices[1].message(NOW).digest();
    let mut stranger = seated("another deal", vec![None, None]).remove(0);
    stranger.sit(Seat(1), "Eve", NOW);
    let mut later_round = stranger.message(NOW);
    later_round.head.round = 1;
    for (message, outcome) in [
        (stale, Ok(())),
        (repeated, Ok(())),
        (stranger.message(NOW), Err(MessageError::OtherGame)),
        (later_round, Err(MessageError::OtherGame)),
    ] {
        assert_eq!(devices[1].read(&message, true, NOW), outcome);
        assert_eq!(devices[1].message(NOW).digest(), known);
    }
}

#[test]
fn of_two_who_take_one_seat_the_later_is_told() {
    let host = seated("seats", vec![None, None]).remove(0);
    let guest = |key| Device::new(&invitation("messages"), key, host.referee());
    let mut guests = [guest(7), guest(8)];
    guests[0].sit(Seat(1), "Late", NOW + 5.0);
    guests[1].sit(Seat(1), "Early", NOW);
    exchange(&mut guests);
    assert_eq!(guests[0].lost_seats, [Seat(1)]);
    assert_eq!(guests[0].table.viewer(), None);
    assert_eq!(guests[1].people(), [Seat(1)]);
    assert_eq!(guests[0].referee().game().names()[1], "Early");
}

#[test]
fn a_resignation_that_crosses_with_a_move_keeps_both() {
    let mut devices = seated("crossing", vec![None, None]);
    play_turn(&mut devices[0], 0);
    devices[1].execute(Command::Resign(Seat(1)));
    exchange(&mut devices);
    assert_eq!(record(&devices[0]), record(&devices[1]));
    assert!(record(&devices[0]).ends_with("resign 1\nend 2\n"));
}

#[test]
fn of_two_moves_of_a_computer_the_one_that_was_answered_stands() {
    for (answered, other) in [(0, 5), (5, 0)] {
        let mut devices = seated("slow", vec![Some(Level::Easy), None, None]);
        play_turn(&mut devices[0], answered);
        play_turn(&mut devices[1], other);
        play_turn(&mut devices[0], 0);
        let played = record(&devices[0]);
        exchange(&mut devices);
        assert_eq!(
            [record(&devices[0]), record(&devices[1])],
            [played.as_str(); 2]
        );
    }
}

#[test]
fn a_move_that_crosses_with_an_agreed_undo_is_kept_as_a_copy() {
    let mut devices = seated("undo", vec![None, None]);
    play_turn(&mut devices[0], 0);
    exchange(&mut devices);
    devices[1].execute(Command::Agree(Motion::Undo, vec![Seat(1)]));
    exchange(&mut devices);
    devices[0].execute(Command::Agree(Motion::Undo, vec![Seat(0)]));
    play_turn(&mut devices[1], 0);
    exchange(&mut devices);
    assert_eq!(devices[1].referee().game().move_count(), 0);
    assert_eq!(devices[1].copies[0].game().move_count(), 4);
}

#[test]
fn a_device_writes_once_a_turn_and_then_once_a_minute_until_the_table_is_idle() {
    let mut device = seated("quiet", vec![None, None]).remove(0);
    let write = |device: &mut Device, now| {
        let message = device.member.write(&device.table, true, now);
        message
            .inspect(|it| device.read(it, true, now).unwrap())
            .is_some()
    };
    assert!(write(&mut device, NOW + 1.0));
    assert!(!write(&mut device, NOW + 2.0));
    device.play(device.referee().game().legal_moves()[0]);
    assert!(
        !write(&mut device, NOW + 3.0),
        "the card may yet be taken back"
    );
    device.play(device.referee().game().legal_moves()[0]);
    assert!(write(&mut device, NOW + 4.0));
    let seconds = (1..3600).map(|second| NOW + 1000.0 * f64::from(second) + 4.0);
    assert_eq!(seconds.filter(|&now| write(&mut device, now)).count(), 29);
}

#[test]
fn a_list_of_relays_is_checked() {
    let listed =
        parse_relays("# ours\n wss://a.example/x \r\n\nws://127.0.0.1:7 # near\nws://127.0.0.1:7");
    assert_eq!(listed.unwrap(), ["wss://a.example/x", "ws://127.0.0.1:7"]);
    for bad in [
        "https://a.example",
        "wss://",
        "wss://a.example@b.example",
        "wss://а.example",
        "wss://a b",
    ] {
        assert_eq!(
            parse_relays(bad),
            Err(RelayError::NotAnAddress(bad.to_owned()))
        );
    }
    let seven: Vec<String> = (0..7).map(|it| format!("wss://{it}.example")).collect();
    assert_eq!(parse_relays(&seven.join("\n")), Err(RelayError::TooMany));
    assert_eq!(parse_relays("# none"), Err(RelayError::None));
    assert!(parse_relays(include_str!("../../../www/relays.txt")).is_ok());
}

#[test]
fn an_invitation_comes_back_whole_or_is_refused() {
    let text = invitation("text").to_text();
    assert_eq!(Invitation::from_text(&text), Ok(invitation("text")));
    assert_eq!(
        Invitation::from_text("2\nanything"),
        Err(MessageError::Newer)
    );
    for bad in [&text[..20], &text.replace("ws:", "http:"), ""] {
        assert_eq!(Invitation::from_text(bad), Err(MessageError::Unreadable));
    }
}
