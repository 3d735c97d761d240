//! One move, and the table after it.

use super::threats::{self, with_claims};
use super::{Prospect, Threat};
use crate::Seat;
use crate::ai::any_deal;
use crate::ai::battle_line::flag_chances;
use crate::rules::Rules;
use crate::rules::battle_line::{
    Card, Cards, Deck, Flag, Formation, Move, Position, PossibleTie, Side, View,
};

pub(super) struct Sequel<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub mv: Move,
    pub before: Position,
    pub after: Position,
    /// The mover's chance at each flag.
    pub chances_before: [f32; 9],
    pub chances: [f32; 9],
    /// Not after the game's last move, nor after a draw, whose card is not known.
    pub has_chances: bool,
}

impl<'a> Sequel<'a> {
    pub fn new(view: &'a View, mv: Move) -> Sequel<'a> {
        let before: Position = any_deal(view);
        let seat = before.turn;
        let mut played = before;
        match mv {
            // The card that this deal would give is not the real one.
            Move::Draw(_) => {}
            Move::Claim(_) | Move::Done => played.play_unchecked(mv),
            _ => {
                played.options.declare = false;
                played.play_unchecked(mv);
            }
        }
        Sequel {
            view,
            seat,
            mv,
            before,
            after: with_claims(&before, mv),
            chances_before: chances(&before, seat),
            chances: chances(&played, seat),
            has_chances: played.turn().is_some() && !matches!(mv, Move::Draw(_)),
        }
    }

    pub fn chance(&self, flag: Flag) -> f32 {
        self.chances[flag.index()]
    }

    pub fn gain(&self, flag: Flag) -> f32 {
        self.chance(flag) - self.chances_before[flag.index()]
    }

    /// The flag that the move goes to, or else takes a card from.
    pub fn flag(&self) -> Option<Flag> {
        match self.mv {
            Move::Play(_, flag) | Move::Traitor(_, flag) | Move::Redeploy(_, Some(flag)) => {
                Some(flag)
            }
            Move::Deserter(card) | Move::Redeploy(card, None) => Some(self.before.find(card)?.0),
            Move::Claim(flag) => Some(flag),
            Move::Scout | Move::Draw(_) | Move::Return(_) | Move::Pass | Move::Done => None,
        }
    }

    pub fn troop(&self) -> Option<Card> {
        self.mv.card_played().filter(|card| card.is_troop())
    }

    pub fn tactic(&self) -> Option<Card> {
        self.mv.card_played().filter(|card| !card.is_troop())
    }

    pub fn open_flags(&self) -> impl Iterator<Item = Flag> {
        self.before.open_flags(self.seat).iter()
    }

    pub fn rival_at(&self, flag: Flag) -> Seat {
        flag.rival(self.seat, self.view.players)
    }

    /// How the next player could win.
    pub fn threat(&self) -> Option<Threat> {
        let rival = self.seat.next(self.view.players);
        self.ends_play()?;
        threats::threat(&self.after, rival, threats::may_hold(self.view, rival))
    }

    /// How the mover could win next turn, with a card that stays in the hand.
    pub fn own_threat(&self) -> Option<Threat> {
        self.ends_play()?;
        threats::threat(&self.after, self.seat, self.after.hands[self.seat])
    }

    fn ends_play(&self) -> Option<()> {
        (self.mv.card_played().is_some() || self.mv == Move::Pass).then_some(())
    }

    /// How many tactics a rival holds whom the limit barred before the move, and does not after it.
    pub fn freed_tactics(&self) -> Option<u8> {
        let after = self.after.view(None);
        let is_freed =
            |&seat: &Seat| !self.view.may_play_tactic(seat) && after.may_play_tactic(seat);
        let freed = Seat::all(self.view.players).filter(is_freed);
        freed
            .map(|seat| self.view.hands[seat.index()].tactic)
            .find(|&held| held > 0)
    }

    /// Whether the mover has more cards at a flag than the rival, after the move.
    pub fn is_ahead_at(&self, flag: Flag) -> bool {
        let sides = &self.after.flag(flag).sides;
        sides[self.seat].count() > sides[self.rival_at(flag)].count()
    }

    /// Whether a troop would complete a rival's straight flush or three of a kind.
    pub fn is_rivals_out(&self, card: Card) -> bool {
        self.open_flags().any(|flag| {
            let completed = completed(&self.before, self.rival_at(flag), flag, card);
            card.is_troop() && completed.is_some_and(|it| it.formation >= Formation::ThreeOfAKind)
        })
    }

    /// The troops that the mover holds after the move.
    pub fn hand(&self) -> Cards {
        self.after.hands[self.seat].of(Deck::Troop)
    }

    /// The troops that the mover has not seen.
    pub fn hidden(&self) -> Cards {
        self.before.unseen - self.before.hands[self.seat]
    }

    /// The troops that the mover may yet play. With the deck empty, no more come.
    pub fn obtainable(&self, position: &Position) -> Cards {
        match self.view.decks.troop {
            0 => position.hands[self.seat].of(Deck::Troop),
            _ => position.unseen,
        }
    }

    /// Whether the other side is complete, and beats all that troops can make of the mover's.
    pub fn is_lost(&self, position: &Position, flag: Flag) -> bool {
        let (state, rival) = (position.flag(flag), self.rival_at(flag));
        state.is_complete(rival)
            && state.proves(rival, self.seat, position.unseen, PossibleTie::Claim)
    }
}

/// The best that a side can become with some `troops`.
pub(super) fn prospect(
    position: &Position,
    seat: Seat,
    flag: Flag,
    troops: Cards,
) -> Option<Prospect> {
    let state = position.flag(flag);
    Some(Prospect {
        flag,
        formation: state.best(seat, troops)?.formation,
        size: state.size(),
    })
}

/// The same with `card` added first, if the side has room for it.
pub(super) fn prospect_with(
    position: &Position,
    seat: Seat,
    flag: Flag,
    card: Card,
    troops: Cards,
) -> Option<Prospect> {
    let state = position.flag(flag);
    let mut side: Side = state.sides[seat];
    side.push(Some(card).filter(|card| card.fights() && !state.is_complete(seat))?);
    Some(Prospect {
        flag,
        formation: side.best(state.size(), state.fog, troops)?.formation,
        size: state.size(),
    })
}

/// What a side is if `card` completes it.
pub(super) fn completed(
    position: &Position,
    seat: Seat,
    flag: Flag,
    card: Card,
) -> Option<Prospect> {
    prospect_with(position, seat, flag, card, Cards::default())
}

/// The odds that the page shows at the flags, with 1 or 0 at those that are claimed.
pub(super) fn chances(position: &Position, seat: Seat) -> [f32; 9] {
    let mut chances = flag_chances(&position.view(Some(seat))).map(|it| it.unwrap_or(0.5));
    for flag in Flag::all() {
        if let Some(owner) = position.owner(flag) {
            chances[flag.index()] = f32::from(owner == seat);
        }
    }
    chances
}
