//! A game's position, with all left out that some of its players cannot know.

use crate::battle_line::{Backs, Card, Deck};
use crate::{Game, Position, Seat};

/// The position with only the hands of `known`, and with decks that are still to be shuffled.
pub fn conceal(game: &Game, known: &[Seat]) -> Position {
    let mut position = game.position();
    let is_hidden = |seat: &Seat| !known.contains(seat);
    let hidden = Seat::all(game.players()).filter(is_hidden);
    match &mut position {
        Position::Blox(data) => {
            data.deck = None;
            for seat in hidden {
                data.hands[seat.index()] = None;
            }
        }
        Position::BattleLine(data) => {
            data.troop_deck = None;
            data.tactic_deck = None;
            data.scouted.clear();
            data.backs = vec![None; data.hands.len()];
            for seat in hidden {
                let hand = std::mem::take(&mut data.hands[seat.index()]);
                data.backs[seat.index()] = Some(backs(&hand));
            }
        }
    }
    position
}

fn backs(hand: &[Card]) -> Backs {
    let count = |deck| hand.iter().filter(|card| card.deck() == deck).count() as u8;
    Backs {
        troop: count(Deck::Troop),
        tactic: count(Deck::Tactic),
    }
}
