//! What happens in either game, in sentences.

use super::{DefaultName, Language, Narrator, battle_line, blox, level_name, list, say, sentences};
use crate::campaign;
use crate::referee::{
    Check, Finding, MatchFormat, MatchScore, Motion, Note, NoteKind, Snapshot, Turn,
};
use crate::{Happening, Move, Outcome, Reason, Refusal, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum LogLine {
    Turn(String),
    Note(String),
}

/// `None` for what goes without saying.
pub fn event(narrator: &Narrator, what: Happening) -> Option<String> {
    match what {
        Happening::Blox(event) => blox::event(narrator, event),
        Happening::BattleLine(event) => battle_line::event(narrator, event),
    }
}

/// Whole turns in few words.
pub fn recap(narrator: &Narrator, turns: &[Turn]) -> String {
    let mut told = Vec::new();
    for turn in turns {
        let happenings = turn.events.iter().map(|event| event.what);
        let (unseen_draws, rest): (Vec<Happening>, Vec<Happening>) =
            happenings.partition(|&what| battle_line::unseen_draw(what).is_some());
        let draws = battle_line::unseen_draws(narrator, &unseen_draws);
        // A Scout's draws come before the cards that it puts back.
        let before_draws =
            (rest.iter().position(|&what| battle_line::is_return(what))).unwrap_or(rest.len());
        let tell = |what: &Happening| event(narrator, *what);
        told.extend(rest[..before_draws].iter().filter_map(tell));
        told.extend(draws);
        told.extend(rest[before_draws..].iter().filter_map(tell));
    }
    sentences(narrator.language, &told)
}

/// A line for each turn and each note, the earliest first.
pub fn log(narrator: &Narrator, snapshot: &Snapshot) -> Vec<LogLine> {
    let last_event = snapshot.turns.last().and_then(|turn| turn.events.last());
    let moves_shown = last_event.map_or(0, |event| event.move_number + 1);
    let mut notes = snapshot.log.notes.iter().peekable();
    let mut lines = Vec::new();
    let mut add_notes = |lines: &mut Vec<LogLine>, until: usize| {
        while let Some(next) = notes.next_if(|note| note.at as usize <= until) {
            lines.extend(note(narrator, next).map(LogLine::Note));
        }
    };
    for turn in &snapshot.turns {
        add_notes(&mut lines, turn.events[0].move_number);
        let told = turn.events.iter().filter_map(|it| event(narrator, it.what));
        let told: Vec<String> = told.collect();
        lines.push(LogLine::Turn(sentences(narrator.language, &told)));
    }
    add_notes(&mut lines, moves_shown);
    if let Some(result) = &snapshot.view.result {
        let winners = winners(narrator, result);
        let reason = reason(narrator, snapshot, result);
        lines.push(LogLine::Turn(say!(
            narrator,
            "labelled",
            label = winners,
            value = reason
        )));
        lines.extend(
            snapshot
                .check
                .iter()
                .map(|it| LogLine::Note(check(narrator.language, it))),
        );
    }
    lines
}

fn note(narrator: &Narrator, note: &Note) -> Option<String> {
    let name = narrator.name(note.seat);
    Some(match note.kind {
        NoteKind::Peeked => say!(narrator, "note-peeked", name),
        NoteKind::TookBack => say!(narrator, "note-took-back", name),
        NoteKind::ToComputer => say!(narrator, "note-to-computer", name),
        NoteKind::ToPerson => say!(narrator, "note-to-person", name),
        NoteKind::OpenedHands => say!(narrator, "note-opened"),
        NoteKind::SawHands => say!(narrator, "note-saw-hands"),
        NoteKind::WentApart => say!(narrator, "note-went-apart"),
        NoteKind::Gathered => say!(narrator, "note-gathered"),
        NoteKind::TookSeat => say!(narrator, "note-took-seat", name),
        NoteKind::TookOver => say!(narrator, "note-took-over", name),
        NoteKind::DealtAgain => say!(narrator, "note-dealt-again", name),
        NoteKind::Left => say!(narrator, "has-left", name),
        NoteKind::Refused => say!(narrator, "sent-illegal", name),
        NoteKind::MovedTwice => say!(narrator, "note-moved-twice", name),
        NoteKind::AgreedRematch => say!(narrator, "note-rematch"),
        NoteKind::Exported => say!(narrator, "note-exported"),
        NoteKind::Unknown(_) => return None,
    })
}

/// A move as something to do.
pub fn instruction(language: Language, mv: Move) -> String {
    match mv {
        Move::Blox(mv) => blox::instruction(language, mv),
        Move::BattleLine(mv) => battle_line::instruction(language, mv),
    }
}

pub fn refusal(narrator: &Narrator, refusal: Refusal) -> String {
    match refusal {
        Refusal::Blox(refusal) => blox::refusal(narrator.language, refusal),
        Refusal::BattleLine(refusal) => battle_line::refusal(narrator, refusal),
    }
}

/// What a motion asks for, to follow "asks to".
pub fn motion(narrator: &Narrator, motion: Motion) -> String {
    match motion {
        Motion::Undo => say!(narrator, "motion-undo"),
        Motion::OpenHands => say!(narrator, "motion-open-hands"),
        Motion::Stop => say!(narrator, "motion-stop"),
        Motion::Gather => say!(narrator, "motion-gather"),
        Motion::SetPlayer { seat, computer } => match computer {
            Some(level) => {
                let level = level_name(narrator.language, level);
                say!(
                    narrator,
                    "motion-to-computer",
                    name = narrator.name(seat),
                    level
                )
            }
            None => say!(narrator, "motion-to-person", name = narrator.name(seat)),
        },
    }
}

pub fn winners(narrator: &Narrator, result: &Outcome) -> String {
    let names = narrator.names(result.winners.iter().copied());
    match result.winners.len() {
        0 => say!(narrator, "no-winner"),
        1 => say!(narrator, "wins-game", names),
        _ => say!(narrator, "share-win", names),
    }
}

/// The same for those at the table, where the one person among computers needs no name.
pub fn winners_here(narrator: &Narrator, snapshot: &Snapshot, result: &Outcome) -> String {
    let is_unnamed = |seat: Seat| DefaultName::parse(&snapshot.view.names[seat.index()]).is_some();
    match result.winners[..] {
        [winner] if snapshot.config.people() == [winner] && is_unnamed(winner) => {
            say!(narrator, "you-win")
        }
        _ => winners(narrator, result),
    }
}

pub fn reason(narrator: &Narrator, snapshot: &Snapshot, result: &Outcome) -> String {
    let winner = result.winners.first().copied().unwrap_or(Seat(0));
    let count = campaign::count(&snapshot.view.table, winner);
    match result.reason {
        Reason::Score => say!(narrator, "by-score", points = count),
        Reason::Stock => say!(narrator, "by-stock", points = count),
        Reason::Tie => say!(narrator, "by-tie", points = count),
        Reason::Breakthrough => say!(narrator, "by-breakthrough"),
        Reason::Envelopment => say!(narrator, "by-envelopment", flags = count),
        Reason::Settlement => say!(narrator, "by-settlement"),
        Reason::Resignation => say!(
            narrator,
            "by-resignation",
            names = narrator.names(snapshot.resigned)
        ),
        Reason::Stopped => say!(narrator, "by-stop"),
    }
}

/// What the audit of a sealed deal has found.
pub fn check(language: Language, check: &Check) -> String {
    let names =
        Narrator::new(language, &check.names, &[]).names(Seat::all(check.names.len().min(4) as u8));
    match check.finding {
        Finding::Fair => say!(language, "deal-fair"),
        Finding::Unchecked => say!(language, "deal-unchecked", names),
        Finding::Cheated => say!(language, "deal-cheated", names),
        Finding::BrokenOff => say!(language, "deal-broken-off", names),
    }
}

/// The score of a match, and who has won it.
pub fn match_standing(narrator: &Narrator, score: &MatchScore) -> String {
    let seats = score.order.iter().copied();
    let totals = seats.map(|seat| {
        say!(
            narrator,
            "name-and-score",
            name = narrator.name(seat),
            score = score.totals[seat.index()]
        )
    });
    let totals = list(narrator.language, totals);
    let winners = narrator.names(score.winners.iter().copied());
    match (score.winners.len(), score.format) {
        (0, MatchFormat::BestOf(games)) => {
            say!(narrator, "best-of-stands", game = score.game, games, totals)
        }
        (0, MatchFormat::Points(games)) => {
            say!(narrator, "points-stand", game = score.game, games, totals)
        }
        (1, _) => say!(narrator, "wins-match", names = winners, totals),
        _ => say!(narrator, "share-match", names = winners, totals),
    }
}
