//! Whether one move is legal, and if not, why.

use super::{Card, Cards, Flag, Front, Move, Position, Refusal, Step};
use crate::rules::require;

type Checked<T = ()> = Result<T, Refusal>;

/// Whose card a tactic takes.
#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Mover,
    Rival,
}

impl Position {
    pub(super) fn check_move(&self, mv: Move) -> Checked {
        let owes_return = self.step == Step::Scout && self.scout.draws == 0;
        match (self.step, mv) {
            (Step::Over, _) => Err(Refusal::GameOver),
            (_, Move::Claim(_) | Move::Done) if !self.options.declare => {
                Err(Refusal::ClaimsAutomatic)
            }
            (_, Move::Claim(flag)) if self.may_declare() => self.check_claim(flag),
            (Step::Claim, _) => require(mv == Move::Done, Refusal::MustFinish),
            (Step::Play, _) => self.check_play(mv),
            (_, Move::Return(card)) if owes_return => {
                self.check_held(card)?;
                require(
                    self.returnable().contains(card),
                    Refusal::ReturnTroops { card },
                )
            }
            _ if owes_return => Err(Refusal::MustReturn),
            (_, Move::Draw(deck)) => {
                require(!self.deck(deck).is_empty(), Refusal::DeckEmpty { deck })
            }
            _ => Err(Refusal::MustDraw),
        }
    }

    fn check_play(&self, mv: Move) -> Checked {
        if let Some(card) = mv.card_played() {
            self.check_playable(card)?;
        }
        match mv {
            Move::Draw(_) | Move::Return(_) | Move::Claim(_) | Move::Done => Err(Refusal::MustPlay),
            Move::Pass => {
                let stuck =
                    self.hands[self.turn].troops == 0 || self.free_flags(self.turn).count() == 0;
                require(stuck, Refusal::CannotPass)
            }
            Move::Play(card, _) if !card.goes_to_flag() => Err(Refusal::NotForFlag { card }),
            Move::Play(card, flag) if card.fights() => self.check_free(flag),
            Move::Play(_, flag) => self.check_open(flag),
            Move::Scout => require(self.cards_in_decks() > 0, Refusal::NothingToScout),
            Move::Redeploy(card, to) => {
                let from = self.check_takeable(card, Holder::Mover)?;
                require(to != Some(from), Refusal::SameFlag { flag: from })?;
                to.map_or(Ok(()), |to| self.check_free(to))
            }
            Move::Deserter(card) => {
                self.check_takeable(card, Holder::Rival)?;
                Ok(())
            }
            Move::Traitor(card, to) => {
                self.check_takeable(card, Holder::Rival)?;
                require(card.is_troop(), Refusal::NotATroop { card })?;
                self.check_free(to)
            }
        }
    }

    fn check_claim(&self, flag: Flag) -> Checked {
        self.check_open(flag)?;
        if self.proves(self.turn, flag) {
            return Ok(());
        }
        let state = self.flag(flag);
        let cards = if state.is_complete(self.turn) {
            state.best_filling(flag.rival(self.turn, self.players), self.unseen)
        } else {
            Cards::default()
        };
        Err(Refusal::NotProved { flag, cards })
    }

    fn check_held(&self, card: Card) -> Checked {
        require(
            self.hands[self.turn].contains(card),
            Refusal::NotInHand { card },
        )
    }

    fn check_playable(&self, card: Card) -> Checked {
        self.check_held(card)?;
        if let Some(seat) = self.seat_with_fewer_tactics().filter(|_| !card.is_troop()) {
            return Err(Refusal::TacticLimit { seat });
        }
        require(
            !(card.is_leader() && self.has_played_leader(self.turn)),
            Refusal::SecondLeader { card },
        )
    }

    fn check_open(&self, flag: Flag) -> Checked {
        require(
            Front::for_seat(self.turn, self.players)
                .flags
                .contains(flag),
            Refusal::OutsideFront { flag },
        )?;
        require(self.owner(flag).is_none(), Refusal::FlagClaimed { flag })
    }

    fn check_free(&self, flag: Flag) -> Checked {
        self.check_open(flag)?;
        require(
            !self.flag(flag).is_complete(self.turn),
            Refusal::SideFull { flag },
        )
    }

    /// The flag from which a tactic can take `card`, which must be that of `holder`.
    fn check_takeable(&self, card: Card, holder: Holder) -> Checked<Flag> {
        let own = holder == Holder::Mover;
        let missing = if own {
            Refusal::NotOwnCard { card }
        } else {
            Refusal::NotRivalCard { card }
        };
        let (flag, _) = self
            .find(card)
            .filter(|&(_, seat)| (seat == self.turn) == own)
            .ok_or(missing)?;
        self.check_open(flag)?;
        require(!self.is_locked(flag), Refusal::TerrainLocks { flag })?;
        Ok(flag)
    }
}
