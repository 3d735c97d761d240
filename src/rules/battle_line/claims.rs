//! Taking flags: by the engine's claim, by a declared one, or by settlement.

use super::{Cards, ClaimTime, Event, Flag, Flags, Move, Position, ScoutLeft, Step};
use crate::rules::{Rules, Seat};

impl Position {
    /// Whether the side of `seat` at `flag` is complete, and sure to win.
    #[inline]
    pub(super) fn proves(&self, seat: Seat, flag: Flag) -> bool {
        let rival = flag.rival(seat, self.players);
        self.complete[seat].contains(flag)
            && self
                .flag(flag)
                .proves(seat, rival, self.unseen, self.options.possible_tie)
    }

    /// The open flags that the mover can prove.
    #[inline]
    pub(super) fn provable_flags(&self) -> Flags {
        let mut provable = Flags::default();
        for flag in self.completed_open_flags(self.turn).iter() {
            provable.set(flag, self.proves(self.turn, flag));
        }
        provable
    }

    /// Whether the mover is at a point of its turn where it may declare claims.
    #[inline]
    pub(super) fn may_declare(&self) -> bool {
        self.options.declare
            && match (self.options.claim, self.step) {
                (ClaimTime::TurnStart, Step::Play) => true,
                (ClaimTime::AfterPlay, Step::Draw | Step::Claim) => true,
                // Scout draws one card more than it returns, so this holds until its first draw.
                (ClaimTime::AfterPlay, Step::Scout) => self.scout.draws > self.scout.returns,
                _ => false,
            }
    }

    /// Takes every flag that the mover can prove, if the options have the engine do so at this `time`.
    #[inline]
    pub(super) fn claim_automatically(&mut self, time: ClaimTime, emit: &mut impl FnMut(Event)) {
        if self.options.claim == time && !self.options.declare {
            for flag in self.provable_flags().iter() {
                self.claim(flag, emit);
            }
        }
    }

    /// The mover takes `flag`, and may win by it.
    #[inline]
    pub(super) fn claim(&mut self, flag: Flag, emit: &mut impl FnMut(Event)) {
        let seat = self.turn;
        self.won[seat].set(flag, true);
        emit(Event::Claimed { seat, flag });
        if self.victory(seat).is_some() {
            if self.step == Step::Claim {
                // A pass that ends in a win does not count towards a settlement.
                self.passes = self.passes.saturating_sub(1);
            }
            self.scout = ScoutLeft::default();
            self.step = Step::Over;
        }
    }

    /// Awards the open flags after all seats have passed, and ends the game.
    pub(super) fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        // With no troop to come, a side that is not complete can become nothing.
        let to_come = Cards::default();
        for seat in Seat::all(self.players) {
            for flag in self.completed_open_flags(seat).iter() {
                let rival = flag.rival(seat, self.players);
                if self
                    .flag(flag)
                    .proves(seat, rival, to_come, self.options.possible_tie)
                {
                    self.won[seat].set(flag, true);
                    emit(Event::Settled { seat, flag });
                }
            }
        }
        self.step = Step::Over;
    }

    /// Under declared claims, the move that takes no thought: a claim, or with none left, `done`.
    pub(crate) fn declaration(&self) -> Option<Move> {
        if !self.may_declare() {
            return None;
        }
        match self.provable_flags().iter().next() {
            Some(flag) => Some(Move::Claim(flag)),
            None => (self.step == Step::Claim).then_some(Move::Done),
        }
    }

    /// The position once the mover's declarations are made, with the engine claiming from then on.
    pub(crate) fn with_automatic_claims(mut self) -> Position {
        while let Some(mv) = self.declaration() {
            self.play_unchecked(mv);
        }
        self.options.declare = false;
        self
    }

    #[inline]
    fn completed_open_flags(&self, seat: Seat) -> Flags {
        Flags(self.open_flags(seat).0 & self.complete[seat].0)
    }
}
