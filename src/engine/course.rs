//! How a finished game went for one seat, in a word.

use serde::{Deserialize, Serialize};

use crate::{Error, Game, Seat};

/// A chance counts as far from even once it has gone this share of the way to 0 or to 1.
const FAR: f32 = 0.3;

/// It rests on the seat's chance as each of its turns began, which is the one that a review's graph shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Course {
    /// A win, from a chance as low as this.
    CameBack(f32),
    NeverInTrouble,
    /// A loss, from a chance as high as this.
    Slipped(f32),
    NeverOnTop,
}

impl Course {
    pub fn of(game: &Game, seat: Seat) -> Result<Course, Error> {
        let movers = game.movers();
        let begins_turn = |&at: &usize| movers[at] == seat && (at == 0 || movers[at - 1] != seat);
        let chances = (0..movers.len())
            .filter(begins_turn)
            .map(|at| Ok(game.at(at)?.chances()[seat.index()] as f32))
            .collect::<Result<Vec<f32>, Error>>()?;
        let has_won = game.result().is_some_and(|it| it.winners.contains(&seat));
        Ok(Course::from_chances(&chances, game.players(), has_won))
    }

    fn from_chances(chances: &[f32], players: u8, has_won: bool) -> Course {
        let even = 1.0 / f32::from(players);
        // A game that was then won was never at 0%.
        let chances = chances.iter().map(|it| it.clamp(0.01, 0.99));
        let lowest = chances.clone().fold(even, f32::min);
        let highest = chances.fold(even, f32::max);
        match has_won {
            true if lowest < even - FAR * even => Course::CameBack(lowest),
            true => Course::NeverInTrouble,
            false if highest > even + FAR * (1.0 - even) => Course::Slipped(highest),
            false => Course::NeverOnTop,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_low_or_high_by_the_number_of_players() {
        let swings = [0.5, 0.25, 0.6, 0.9];
        assert_eq!(
            Course::from_chances(&swings, 2, true),
            Course::CameBack(0.25)
        );
        assert_eq!(
            Course::from_chances(&swings, 4, true),
            Course::NeverInTrouble
        );
        assert_eq!(
            Course::from_chances(&swings, 2, false),
            Course::Slipped(0.9)
        );
        assert_eq!(
            Course::from_chances(&swings[..3], 2, false),
            Course::NeverOnTop
        );
        assert_eq!(
            Course::from_chances(&swings[..3], 4, false),
            Course::Slipped(0.6)
        );
        assert_eq!(
            Course::from_chances(&[0.001], 2, true),
            Course::CameBack(0.01)
        );
    }
}
