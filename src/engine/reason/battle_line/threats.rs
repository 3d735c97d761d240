//! Wins that are one move away.

use super::super::{has_won, legal_moves};
use super::Threat;
use crate::Seat;
use crate::rules::Rules;
use crate::rules::battle_line::{
    Cards, ClaimTime, Deck, Flag, Front, Move, Place, Position, Step, View,
};

/// The position after a move. A play is followed at once by every claim that it allows, whatever the options.
pub fn with_claims(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    if mv.card_played().is_some() || mv == Move::Pass {
        next.options.declare = false;
        next.options.claim = ClaimTime::AfterPlay;
    }
    next.play_unchecked(mv);
    next.options = position.options;
    next
}

/// Under the expert rule a proof may be upset before it is claimed, so only a claim wins.
pub fn winning_moves(position: &Position) -> Vec<Move> {
    let mut moves = legal_moves(position);
    moves.retain(|&mv| {
        let is_sure =
            position.options.claim == ClaimTime::AfterPlay || matches!(mv, Move::Claim(_));
        is_sure && has_won(&with_claims(position, mv), position.turn)
    });
    moves
}

/// The same table at the start of the turn of `seat`, who holds only `hand`.
pub fn with_turn(position: &Position, seat: Seat, hand: Cards) -> Position {
    let mut turned = *position;
    turned.turn = seat;
    turned.step = Step::Play;
    turned.scout = Default::default();
    turned.passes = 0;
    turned.hands[seat] = hand;
    turned
}

/// Each play that `seat` could make with one of `cards`, and the position that it is made in.
pub fn plays(
    position: &Position,
    seat: Seat,
    cards: Cards,
) -> impl Iterator<Item = (Position, Move)> {
    cards.iter().flat_map(move |card| {
        let turned = with_turn(position, seat, card.into());
        // Scout leaves the table as it is, and so does only what any other move does.
        let is_play = |mv: &Move| mv.card_played().is_some() && *mv != Move::Scout;
        legal_moves(&turned)
            .into_iter()
            .filter(is_play)
            .map(move |mv| (turned, mv))
    })
}

/// How `seat` could win with one of `cards`, if it were their turn.
pub fn threat(position: &Position, seat: Seat, cards: Cards) -> Option<Threat> {
    if position.options.claim != ClaimTime::AfterPlay || position.turn().is_none() {
        return None;
    }
    if let Some(flag) = winning_flag(&with_turn(position, seat, Cards::default()), Move::Pass) {
        let cards = Cards::default();
        return Some(Threat { flag, cards });
    }
    let wins = plays(position, seat, cards);
    let wins =
        wins.filter_map(|(turned, mv)| Some((winning_flag(&turned, mv)?, mv.card_played()?)));
    let (flags, cards): (Vec<Flag>, Vec<_>) = wins.unzip();
    let is_only_flag = |flag: &&Flag| flags.iter().filter(|it| it == flag).count();
    Some(Threat {
        flag: *flags.iter().max_by_key(is_only_flag)?,
        cards: cards.into_iter().collect(),
    })
}

/// The cards that `seat` may hold, as far as the viewer knows.
pub fn may_hold(view: &View, seat: Seat) -> Cards {
    let known = view.known.iter();
    let placed: Cards = known.clone().map(|known| known.card).collect();
    let held = known.filter(|known| known.place == Place::Hand(seat));
    let held: Cards = held.map(|known| known.card).collect();
    let own: Cards = view.hand.iter().flatten().copied().collect();
    let hidden = view.unseen.iter().copied().collect::<Cards>() | view.unplayed_tactics();
    let backs = view.hands[seat.index()];
    let decks = Deck::ALL.into_iter();
    let unknown = decks.filter(|&deck| usize::from(backs.of(deck)) > held.of(deck).len());
    unknown.fold(held, |cards, deck| cards | (hidden - own - placed).of(deck))
}

pub fn is_proved(position: &Position, seat: Seat, flag: Flag) -> bool {
    let (state, rival) = (position.flag(flag), flag.rival(seat, position.players));
    state.is_complete(seat)
        && state.proves(seat, rival, position.unseen, position.options.possible_tie)
}

/// The flag with which a move wins the game, if it does. Flags that were proved before the move count first.
pub fn winning_flag(position: &Position, mv: Move) -> Option<Flag> {
    let seat = position.turn;
    let after = with_claims(position, mv);
    after.victory(seat)?;
    let mut taken: Vec<Flag> = position.open_flags(seat).iter().collect();
    taken.retain(|&flag| after.won[seat].contains(flag));
    taken.sort_by_key(|&flag| !is_proved(position, seat, flag));
    let mut won = position.won[seat];
    taken.into_iter().find(|&flag| {
        won.set(flag, true);
        Front::for_seat(seat, position.players)
            .victory(won)
            .is_some()
    })
}
