//! What happens in either game, in sentences.

use super::{battle_line, blox, list, name, percent, pick, say, sentences};
use crate::table::{NoteKind, Remark, Sight, Stage, Turn, Verdict};
use crate::{Happening, Move, Outcome, Reason, Refusal, Seat, TableView, View};

pub fn event(names: &[String], what: Happening) -> Option<String> {
    match what {
        Happening::Blox(event) => blox::event(names, event),
        Happening::BattleLine(event) => Some(battle_line::event(names, event)),
    }
}

/// Leaves out the draws of troops that the viewer did not see, which say little.
pub fn recap(names: &[String], turns: &[Turn]) -> String {
    use crate::battle_line::{Deck, Event::Drew};
    let events = turns
        .iter()
        .flat_map(|turn| &turn.events)
        .map(|event| event.what);
    let telling = events.filter(|what| {
        !matches!(
            what,
            Happening::BattleLine(Drew {
                card: None,
                deck: Deck::Troop,
                ..
            })
        )
    });
    sentences(
        &telling
            .filter_map(|what| event(names, what))
            .collect::<Vec<String>>(),
    )
}

/// A line for each turn, and for each note, which is marked as one. The earliest is first.
pub fn log(sight: &Sight) -> Vec<(bool, String)> {
    let (names, mut lines, mut notes) = (
        &sight.view.names,
        Vec::new(),
        sight.terms.notes.iter().peekable(),
    );
    let mut add_notes = |lines: &mut Vec<(bool, String)>, until: usize| {
        while let Some(note) = notes.next_if(|note| note.at as usize <= until) {
            let name = name(names, note.seat);
            let line = match note.kind {
                NoteKind::Peeked => say!(NOTE_PEEKED, name),
                NoteKind::TookBack => say!(NOTE_TOOK_BACK, name),
                NoteKind::ToComputer => say!(NOTE_TO_COMPUTER, name),
                NoteKind::ToPerson => say!(NOTE_TO_PERSON, name),
                NoteKind::OpenedHands => say!(NOTE_OPENED),
            };
            lines.push((true, line));
        }
    };
    for turn in &sight.turns {
        add_notes(&mut lines, turn.events[0].move_number);
        let told: Vec<String> = turn
            .events
            .iter()
            .filter_map(|it| event(names, it.what))
            .collect();
        lines.push((false, sentences(&told)));
    }
    add_notes(
        &mut lines,
        if let Stage::Replay(at) = sight.stage {
            at
        } else {
            usize::MAX
        },
    );
    if let Some(result) = &sight.view.result {
        lines.push((
            false,
            say!(
                LABELLED,
                winners(names, result),
                reason(&sight.view, result, sight.resigned)
            ),
        ));
    }
    lines
}

/// A move as something to do.
pub fn proposal(mv: Move) -> String {
    match mv {
        Move::Blox(mv) => blox::proposal(mv),
        Move::BattleLine(mv) => battle_line::proposal(mv),
    }
}

pub fn verdict(verdict: &Verdict) -> String {
    say!(
        VERDICT,
        proposal(verdict.played),
        proposal(verdict.best),
        percent(verdict.loss)
    )
}

pub fn winners(names: &[String], result: &Outcome) -> String {
    match result.winners[..] {
        [] => say!(NO_WINNER),
        [winner] => say!(WINS_GAME, name(names, winner)),
        _ => say!(
            SHARE_WIN,
            list(result.winners.iter().map(|&seat| name(names, seat)))
        ),
    }
}

pub fn reason(view: &View, result: &Outcome, resigned: Option<Seat>) -> String {
    let winner = result.winners.first().copied().unwrap_or_default();
    let count = match &view.table {
        TableView::Blox(view) => view.scores[winner.index()].into(),
        TableView::BattleLine(view) => view.flags_won(winner),
    };
    match result.reason {
        Reason::Score => say!(BY_SCORE, count),
        Reason::Stock => say!(BY_STOCK, count),
        Reason::Tie => say!(BY_TIE, count),
        Reason::Breakthrough => say!(BY_BREAKTHROUGH),
        Reason::Envelopment => say!(BY_ENVELOPMENT, count),
        Reason::Settlement => say!(BY_SETTLEMENT),
        Reason::Resignation => say!(
            BY_RESIGNATION,
            name(&view.names, resigned.unwrap_or_default())
        ),
        Reason::Stopped => say!(BY_STOP),
    }
}

pub fn remark(view: &View, remark: &Remark) -> String {
    match remark {
        Remark::Refused(Refusal::Blox(refusal)) => blox::refusal(*refusal),
        Remark::Refused(Refusal::BattleLine(refusal)) => {
            battle_line::refusal(&view.names, *refusal)
        }
        Remark::PickFigure => say!(PICK_FIGURE),
        Remark::NoFigureInLine => say!(NO_FIGURE_IN_LINE),
        Remark::OtherCards => say!(OTHER_CARDS),
        Remark::JokerNeeded => say!(JOKER_NEEDED),
        Remark::NoBuildCards => say!(NO_BUILD_CARDS),
        Remark::NoUse => say!(NO_USE),
        Remark::Lesson(texts) => pick(texts),
    }
}
