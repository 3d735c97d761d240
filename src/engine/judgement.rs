//! The engine's evaluation of one point of a game.

use serde::{Deserialize, Serialize};

use crate::{Advice, Error, Game, Move, Reason, Search};

const MOVES_IN_ANALYSIS: usize = 5;
const MOVES_IN_REVIEW: usize = 3;

/// Part of the stored format: see `docs/coach.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// In a review, each seat's chance of winning.
    pub chances: Vec<f32>,
    /// The best moves in the notation, each with the mover's chance after it, best first.
    moves: Vec<(String, f32)>,
}

impl Judgement {
    /// The best moves of a game as it stands.
    pub fn analysis(game: &Game, search: &Search) -> Result<Judgement, Error> {
        Ok(Judgement {
            chances: Vec::new(),
            moves: shortlist(&game.analyse(search)?, MOVES_IN_ANALYSIS, None),
        })
    }

    /// The point after `at` moves. Where its player had a choice, the move that followed is among the moves.
    pub fn review(game: &Game, at: usize, search: &Search) -> Result<Judgement, Error> {
        let mut before = game.at(at)?;
        let played = game.moves().get(at).copied();
        let end = before.result().map(|result| result.reason);
        if matches!(end, Some(Reason::Resignation | Reason::Stopped)) {
            // The cards did not decide this game, so its last point is judged as it stood.
            before.undo();
        }
        let advice = match played.filter(|_| before.legal_moves().len() > 1) {
            Some(mv) => before.advise(Some(mv), search)?,
            None => Vec::new(),
        };
        Ok(Judgement {
            chances: before.chances().into_iter().map(rounded).collect(),
            moves: shortlist(&advice, MOVES_IN_REVIEW, played),
        })
    }

    /// `None` unless every move is legal in `game`, which stands at the point that was judged.
    pub fn advice(&self, game: &Game) -> Option<Vec<Advice>> {
        let read = |(notation, chance): &(String, f32)| {
            let mv = game.preview(game.parse_move(notation).ok()?).ok()?.mv;
            let chance = f64::from(*chance);
            Some(Advice { mv, chance })
        };
        self.moves.iter().map(read).collect()
    }
}

/// The best few, and the move played. A move is listed once, however many ways the joker could pay for it.
fn shortlist(advice: &[Advice], length: usize, played: Option<Move>) -> Vec<(String, f32)> {
    let mut moves: Vec<(String, f32)> = Vec::new();
    for candidate in advice {
        let notation = candidate.mv.to_string();
        let is_alike =
            |other: &str| other.split(" joker").next() == notation.split(" joker").next();
        let is_new = !moves.iter().any(|(other, _)| is_alike(other));
        if is_new && moves.len() < length || Some(candidate.mv) == played {
            moves.push((notation, rounded(candidate.chance)));
        }
    }
    moves
}

/// More digits would only take room in the storage.
fn rounded(chance: f64) -> f32 {
    (chance * 1000.0).round() as f32 / 1000.0
}
