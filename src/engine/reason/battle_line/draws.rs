//! The two decks, side by side: what each card that may come would do for the flags.

use super::super::percent;
use super::sequel::{Sequel, chances};
use super::{Fact, LEAST_GAP};
use crate::rules::Rules;
use crate::rules::battle_line::{Card, Cards, Deck, Flag, Move};

/// Each card that a draw may bring, with the flags' chances after it.
struct Draw(Vec<(Card, [f32; 9])>);

/// The flag at which the better deck leads most, as told of it and of the worse, and the card that it hopes for.
pub(super) fn compare(better: &Sequel, worse: &Sequel) -> Option<[Fact; 3]> {
    let (Move::Draw(deck), Move::Draw(other_deck)) = (better.mv, worse.mv) else {
        return None;
    };
    let (own, other) = (Draw::new(better, deck)?, Draw::new(worse, other_deck)?);
    let gap = |flag: &Flag| own.mean(*flag) - other.mean(*flag);
    let flag = better
        .open_flags()
        .max_by(|one, other| gap(one).total_cmp(&gap(other)))?;
    let (card, chances) = own
        .0
        .iter()
        .max_by(|one, other| one.1[flag.index()].total_cmp(&other.1[flag.index()]))?;
    let (high, low) = (percent(own.mean(flag)), percent(other.mean(flag)));
    (gap(&flag) >= LEAST_GAP).then_some([
        Fact::Promises(deck, flag, high, low),
        Fact::Promises(other_deck, flag, low, high),
        Fact::HopesFor(*card, flag, percent(chances[flag.index()])),
    ])
}

impl Draw {
    /// `None` if the game ends, or if a Scout has made some cards likelier than others.
    fn new(sequel: &Sequel, deck: Deck) -> Option<Draw> {
        let (view, hand) = (sequel.view, sequel.before.hands[sequel.seat]);
        let mut after = sequel.before;
        after.play_unchecked(Move::Draw(deck));
        after.turn().filter(|_| view.known.is_empty())?;
        let hidden: Cards = (sequel.hidden() | view.unplayed_tactics()) - hand;
        let with = |card: Card| {
            after.hands[sequel.seat] = hand | card.into();
            (card, chances(&after, sequel.seat))
        };
        Some(Draw(hidden.of(deck).iter().map(with).collect()))
    }

    fn mean(&self, flag: Flag) -> f32 {
        self.0.iter().map(|it| it.1[flag.index()]).sum::<f32>() / self.0.len() as f32
    }
}
