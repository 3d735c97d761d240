//! What happens in either game, in sentences.

use super::{Language, Narrator, battle_line, blox, level_name, list, say, sentences};
use crate::referee::{MatchFormat, MatchScore, Motion, Note, NoteKind, Snapshot, Turn};
use crate::{Happening, Move, Outcome, Reason, Refusal, Seat, TableView};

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
    let mut notes = snapshot.config.notes.iter().peekable();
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
        lines.push(LogLine::Turn(say!(narrator, LABELLED, winners, reason)));
    }
    lines
}

fn note(narrator: &Narrator, note: &Note) -> Option<String> {
    let name = narrator.name(note.seat);
    Some(match note.kind {
        NoteKind::Peeked => say!(narrator, NOTE_PEEKED, name),
        NoteKind::TookBack => say!(narrator, NOTE_TOOK_BACK, name),
        NoteKind::ToComputer => say!(narrator, NOTE_TO_COMPUTER, name),
        NoteKind::ToPerson => say!(narrator, NOTE_TO_PERSON, name),
        NoteKind::OpenedHands => say!(narrator, NOTE_OPENED),
        NoteKind::SawHands => say!(narrator, NOTE_SAW_HANDS),
        NoteKind::WentApart => say!(narrator, NOTE_WENT_APART),
        NoteKind::Gathered => say!(narrator, NOTE_GATHERED),
        NoteKind::TookSeat => say!(narrator, NOTE_TOOK_SEAT, name),
        NoteKind::TookOver => say!(narrator, NOTE_TOOK_OVER, name),
        NoteKind::AgreedRematch => say!(narrator, NOTE_REMATCH),
        NoteKind::Exported => say!(narrator, NOTE_EXPORTED),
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
        Motion::Undo => say!(narrator, MOTION_UNDO),
        Motion::OpenHands => say!(narrator, MOTION_OPEN_HANDS),
        Motion::Stop => say!(narrator, MOTION_STOP),
        Motion::Gather => say!(narrator, MOTION_GATHER),
        Motion::Rematch => say!(narrator, MOTION_REMATCH),
        Motion::SetPlayer { seat, computer } => match computer {
            Some(level) => {
                let level = level_name(narrator.language, level);
                say!(narrator, MOTION_TO_COMPUTER, narrator.name(seat), level)
            }
            None => say!(narrator, MOTION_TO_PERSON, narrator.name(seat)),
        },
    }
}

pub fn winners(narrator: &Narrator, result: &Outcome) -> String {
    let names = narrator.names(result.winners.iter().copied());
    match result.winners.len() {
        0 => say!(narrator, NO_WINNER),
        1 => say!(narrator, WINS_GAME, names),
        _ => say!(narrator, SHARE_WIN, names),
    }
}

pub fn reason(narrator: &Narrator, snapshot: &Snapshot, result: &Outcome) -> String {
    let winner = result.winners.first().copied().unwrap_or(Seat(0));
    let count = match &snapshot.view.table {
        TableView::Blox(view) => view.scores[winner.index()].into(),
        TableView::BattleLine(view) => view.flags_won(winner),
    };
    match result.reason {
        Reason::Score => say!(narrator, BY_SCORE, count),
        Reason::Stock => say!(narrator, BY_STOCK, count),
        Reason::Tie => say!(narrator, BY_TIE, count),
        Reason::Breakthrough => say!(narrator, BY_BREAKTHROUGH),
        Reason::Envelopment => say!(narrator, BY_ENVELOPMENT, count),
        Reason::Settlement => say!(narrator, BY_SETTLEMENT),
        Reason::Resignation => say!(narrator, BY_RESIGNATION, narrator.names(snapshot.resigned)),
        Reason::Stopped => say!(narrator, BY_STOP),
    }
}

/// The score of a match, and who has won it.
pub fn match_standing(narrator: &Narrator, score: &MatchScore) -> String {
    let seats = score.order.iter().copied();
    let totals =
        seats.map(|seat| format!("{} {}", narrator.name(seat), score.totals[seat.index()]));
    let totals = list(narrator.language, totals);
    let winners = narrator.names(score.winners.iter().copied());
    match (score.winners.len(), score.format) {
        (0, MatchFormat::BestOf(games)) => {
            say!(narrator, BEST_OF_STANDS, score.game, games, totals)
        }
        (0, MatchFormat::Points(games)) => say!(narrator, POINTS_STAND, score.game, games, totals),
        (1, _) => say!(narrator, WINS_MATCH, winners, totals),
        _ => say!(narrator, SHARE_MATCH, winners, totals),
    }
}
