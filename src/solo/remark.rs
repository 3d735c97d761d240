//! When a computer has something to say. It goes by the count of flags or points alone, and so tells of no card.

use crate::campaign::{count, gain};
use crate::referee::{Snapshot, Turn};
use crate::{Level, Seat, TableView};

/// The points by which a lead in Blox is worth a word. In Battle Line it is a flag.
const CLEAR_LEAD: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub seat: Seat,
    pub level: Level,
    pub moment: Moment,
}

/// From the speaker's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Start,
    /// The first clear lead of the game.
    Ahead,
    Behind,
    /// The lead has changed hands.
    Overtook,
    Overtaken,
    Won,
    Lost,
}

impl Remark {
    /// What was said within the last round, to the only person at the table.
    pub fn of(snapshot: &Snapshot) -> Option<Remark> {
        let person = snapshot.config.soloist()?;
        let moment = match &snapshot.view.result {
            Some(result) if result.winners.is_empty() => return None,
            Some(result) if result.winners.contains(&person) => Moment::Lost,
            Some(_) => Moment::Won,
            None if snapshot.turns.len() < snapshot.players().into() => Moment::Start,
            None => turn_of_fortune(snapshot, person)?,
        };
        let computers = Seat::all(snapshot.players()).zip(&snapshot.config.computers);
        let computers = computers.filter_map(|(seat, &level)| Some((seat, level?)));
        let has_won = |seat| {
            snapshot
                .view
                .result
                .iter()
                .any(|it| it.winners.contains(&seat))
        };
        // The one who stands best speaks, and among equals the strongest.
        let standing = |&(seat, level): &(Seat, Level)| match moment {
            Moment::Start => (false, 0, level.number()),
            _ => (
                has_won(seat),
                count(&snapshot.view.table, seat),
                level.number(),
            ),
        };
        let (seat, level) = computers.max_by_key(standing)?;
        Some(Remark {
            seat,
            level,
            moment,
        })
    }
}

fn turn_of_fortune(snapshot: &Snapshot, person: Seat) -> Option<Moment> {
    let table = &snapshot.view.table;
    let clear_lead = match table {
        TableView::Blox(_) => CLEAR_LEAD,
        TableView::BattleLine(_) => 1,
    };
    let gained = |turn: &Turn, seat: Seat| -> i32 {
        let gains = turn.events.iter().filter_map(|it| gain(it.what));
        gains
            .filter(|it| it.0 == seat)
            .map(|it| i32::from(it.1))
            .sum()
    };
    let is_person_ahead = |counts: &[i32]| {
        let others = (0..).map(Seat).zip(counts).filter(|it| it.0 != person);
        let lead = counts[person.index()] - others.map(|it| it.1).max()?;
        (lead.abs() >= clear_lead).then_some(lead > 0)
    };
    // A set position may begin with a lead.
    let at_start = |seat| {
        let gains: i32 = snapshot.turns.iter().map(|it| gained(it, seat)).sum();
        i32::from(count(table, seat)) - gains
    };
    let mut counts: Vec<i32> = Seat::all(snapshot.players()).map(at_start).collect();
    let (mut leader, mut moment) = (is_person_ahead(&counts), None);
    let last_round = snapshot.turns.len() - snapshot.last_round().len();
    for (number, turn) in snapshot.turns.iter().enumerate() {
        (0..)
            .map(Seat)
            .zip(&mut counts)
            .for_each(|(seat, count)| *count += gained(turn, seat));
        let change = match (leader, is_person_ahead(&counts)) {
            (None, Some(false)) => Moment::Ahead,
            (None, Some(true)) => Moment::Behind,
            (Some(true), Some(false)) => Moment::Overtook,
            (Some(false), Some(true)) => Moment::Overtaken,
            _ => continue,
        };
        leader = is_person_ahead(&counts);
        moment = (number >= last_round).then_some(change);
    }
    moment
}
