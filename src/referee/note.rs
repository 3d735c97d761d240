//! What the log tells although it is not a move.

use serde::{Deserialize, Serialize};

use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Note {
    /// The number of moves before it.
    pub at: u32,
    pub kind: NoteKind,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    Peeked,
    TookBack,
    ToComputer,
    ToPerson,
    OpenedHands,
    /// The game went on after an end that showed every hand.
    SawHands,
    WentApart,
    Gathered,
    /// A device was given to this seat.
    TookSeat,
    /// A device took this seat from another.
    TookOver,
    /// The seat's hand was dealt again, and perhaps the others too.
    DealtAgain,
    Left,
    /// The seat's device sent something that the rules do not allow.
    Refused,
    /// The seat made two different moves at one point, of which only one counts.
    MovedTwice,
    AgreedRematch,
    /// The record, which holds the deal, left the table in mid-game.
    Exported,
    /// A later release's note, which is kept and not shown.
    #[serde(untagged)]
    Unknown(String),
}

/// The notes of two copies of a game, each as often as either has it.
pub(super) fn union(own: &[Note], other: &[Note]) -> Vec<Note> {
    let mut unmatched: Vec<&Note> = other.iter().collect();
    for note in own {
        if let Some(place) = unmatched.iter().position(|&other| other == note) {
            unmatched.remove(place);
        }
    }
    let mut notes: Vec<Note> = own.iter().chain(unmatched).cloned().collect();
    notes.sort_by_key(|note| note.at);
    notes
}
