//! Why a move raises or lowers the chance of one flag.

use super::sequel::{Sequel, completed, prospect, prospect_with};
use super::threats::is_proved;
use super::{Fact, Prospect};
use crate::Seat;
use crate::rules::battle_line::{Card, Cards, Deck, Flag, Formation, Move, Tactic};

/// With more outs than this, a formation is no long shot.
const FEW_OUTS: usize = 2;

impl Sequel<'_> {
    /// What the move does, with no other to compare it with.
    pub fn deed(&self) -> Fact {
        let hand = self.before.hands[self.seat];
        match self.mv {
            Move::Done => Fact::EndsTurn,
            Move::Pass => Fact::Passes,
            Move::Scout => Fact::Scouts,
            Move::Return(card) => Fact::Returns(self.has_strong_use(card)),
            Move::Draw(Deck::Tactic) => Fact::DrawsTactic(self.view.may_play_tactic(self.seat)),
            Move::Draw(Deck::Troop) => match self.strong_outs() {
                (0, _) => Fact::DrawsTroop(hand.of(Deck::Troop).len() as u8 + 1),
                (outs, hidden) => Fact::DrawsForOuts(outs, hidden),
            },
            _ => (self.flag().and_then(|flag| self.why_up(flag)))
                .expect("any other move changes its flag"),
        }
    }

    /// What speaks against a draw from this deck.
    pub fn why_not_draw(&self, deck: Deck) -> Fact {
        let held = Deck::ALL.map(|it| self.before.hands[self.seat].of(it).len() as u8);
        match (deck, self.strong_outs(), held) {
            (Deck::Troop, (outs, hidden), _) => Fact::FewOuts(outs, hidden),
            (_, (outs @ 1.., hidden), [_, 0]) => Fact::PassesOuts(outs, hidden),
            (_, _, [troops, tactics]) => Fact::Hoards(troops, tactics + 1),
        }
    }

    /// `None` if the move changes nothing at the flag.
    pub fn why_up(&self, flag: Flag) -> Option<Fact> {
        let (was, is) = (self.before.flag(flag), self.after.flag(flag));
        let rival = self.rival_at(flag);
        let is_new = !is_proved(&self.before, self.seat, flag) || self.mv == Move::Claim(flag);
        if self.after.won[self.seat].contains(flag) && is_new {
            return Some(match self.troop().filter(|_| self.flag() != Some(flag)) {
                Some(card) => Fact::ProvesByShowing(flag, card),
                None => Fact::Proves(flag),
            });
        }
        let own = is.sides[self.seat];
        let is_brought = own.cards().last() != was.sides[self.seat].cards().last();
        match self.tactic().and_then(Card::as_tactic) {
            Some(Tactic::Fog) if is.fog && !was.fog => {
                Some(Fact::Fog(flag, own.top_sum, is.sides[rival].top_sum))
            }
            Some(Tactic::Mud) if is.mud && !was.mud => {
                Some(self.spoiled(flag).unwrap_or(Fact::Mud(flag)))
            }
            _ if is.sides[rival].count() < was.sides[rival].count() => Some(Fact::SetsBack(flag)),
            _ if own.count() < was.sides[self.seat].count() => Some(Fact::Frees(flag)),
            _ if is_brought => Some(self.denied(flag).unwrap_or_else(|| self.built(flag))),
            _ => self.spoiled(flag).or_else(|| self.deprived(flag)),
        }
    }

    pub fn why_down(&self, flag: Flag) -> Option<Fact> {
        if self.is_lost(&self.after, flag) && !self.is_lost(&self.before, flag) {
            return Some(Fact::Concedes(flag));
        }
        if self.flag() != Some(flag) || !self.mv.card_played().is_some_and(Card::fights) {
            return self.spent_for(flag);
        }
        match self.free_places(self.seat, flag) {
            0 => self.exposed(flag),
            1 => (self.needed(flag))
                .or_else(|| self.dead_outs(flag))
                .or_else(|| self.outgunned(flag))
                .or_else(|| self.given_up(flag))
                .or_else(|| {
                    self.long_shot(flag).filter(
                        |it| matches!(it, Fact::LongShot(_, outs) if outs.len() <= FEW_OUTS),
                    )
                }),
            _ => self.outgunned(flag),
        }
        .or_else(|| self.given_up(flag))
        .or_else(|| self.capped(flag))
        .or(self.is_ahead_at(flag).then_some(Fact::CommitsFirst(flag)))
        .or_else(|| self.long_shot(flag))
    }

    /// What the troop that the move plays elsewhere could have done at a flag.
    pub fn spent_for(&self, flag: Flag) -> Option<Fact> {
        let is_begun = self.before.flag(flag).sides[self.seat].count() > 0;
        let card = self.troop().filter(|_| self.flag() != Some(flag))?;
        let with = |troops: Cards| {
            prospect_with(&self.before, self.seat, flag, card, troops)
                .filter(|it| it.formation > Formation::Sum)
        };
        let without = prospect(&self.after, self.seat, flag, self.hand());
        let needed =
            with(self.hand()).filter(|with| without.is_none_or(|it| it.formation < with.formation));
        let served = || {
            with(self.obtainable(&self.after))
                .filter(|it| is_begun && it.formation >= Formation::Flush)
        };
        (needed
            .filter(|it| is_begun || it.formation >= Formation::ThreeOfAKind)
            .map(|it| Fact::Spends(it, card)))
        .or_else(|| served().map(|it| Fact::Diverts(it, card)))
    }

    /// What the move makes of the mover's side.
    fn built(&self, flag: Flag) -> Fact {
        let state = self.after.flag(flag);
        let obtainable = self.obtainable(&self.after);
        let best = prospect(&self.after, self.seat, flag, obtainable);
        let Some(best) = best.filter(|it| it.formation > Formation::Sum) else {
            return Fact::Adds(flag, state.sides[self.seat].top_sum);
        };
        let theirs = self.rival_prospect(flag);
        let is_enough = |it: &Prospect| {
            it.formation >= best.formation.min(Formation::ThreeOfAKind)
                || theirs.is_some_and(|theirs| it.formation > theirs.formation)
        };
        let held = prospect(&self.after, self.seat, flag, self.hand()).filter(is_enough);
        let outranked = theirs
            .filter(|it| it.formation < best.formation)
            .map(Fact::Outranks);
        match (
            self.free_places(self.seat, flag),
            held,
            state.best(self.seat, obtainable),
        ) {
            (0, _, Some(strength)) => Fact::Completes(best, strength.sum),
            (_, Some(held), _) => Fact::Holds(held, state.best_filling(self.seat, self.hand())),
            (1, ..) => Fact::KeepsOpen(best, self.outs(self.seat, best, obtainable)),
            _ => outranked
                .or_else(|| self.partner(flag))
                .unwrap_or(Fact::Aims(best)),
        }
    }

    /// The card of the hand that leaves the side its best prospect, if that is three of a kind or better.
    fn partner(&self, flag: Flag) -> Option<Fact> {
        let with = |card: Card| {
            let troops = self.obtainable(&self.after) - card.into();
            Some((
                prospect_with(&self.after, self.seat, flag, card, troops)?,
                card,
            ))
        };
        let (best, card) = self
            .hand()
            .iter()
            .filter_map(with)
            .max_by_key(|it| it.0.formation)?;
        (best.formation >= Formation::ThreeOfAKind).then_some(Fact::Pairs(best, card))
    }

    /// The formation that the other side is one troop from, where the mover holds all that would do.
    fn denied(&self, flag: Flag) -> Option<Fact> {
        let rival = self.rival_at(flag);
        let hoped = prospect(&self.after, rival, flag, self.after.unseen)?;
        let outs = self.outs(rival, hoped, self.after.unseen);
        let is_held = !outs.is_empty() && (outs - self.hand()).is_empty();
        (is_held && hoped.formation > Formation::Sum).then_some(Fact::Denies(hoped, outs))
    }

    fn spoiled(&self, flag: Flag) -> Option<Fact> {
        let rival = self.rival_at(flag);
        let was = prospect(&self.before, rival, flag, self.before.unseen)?;
        let is = prospect(&self.after, rival, flag, self.after.unseen);
        let is_begun = self.before.flag(flag).sides[rival].count() > 1;
        (is_begun && is.is_none_or(|is| is.formation < was.formation)).then_some(Fact::Spoils(was))
    }

    fn deprived(&self, flag: Flag) -> Option<Fact> {
        let (card, rival) = (self.troop()?, self.rival_at(flag));
        let hoped = prospect_with(&self.before, rival, flag, card, self.after.unseen)?;
        let is_begun = self.before.flag(flag).sides[rival].count() > 0;
        (is_begun && hoped.formation >= Formation::Flush).then_some(Fact::Deprives(hoped, card))
    }

    fn capped(&self, flag: Flag) -> Option<Fact> {
        let (state, rival) = (self.after.flag(flag), self.rival_at(flag));
        let obtainable = self.obtainable(&self.after);
        let theirs = state.best(rival, self.hidden())?;
        let is_higher =
            state.sides[rival].count() > 0 && Some(theirs) > state.best(self.seat, obtainable);
        let own = prospect(&self.after, self.seat, flag, obtainable)?;
        is_higher.then_some(Fact::Capped(own, theirs.formation))
    }

    /// What the other side can do about a complete one.
    fn exposed(&self, flag: Flag) -> Option<Fact> {
        let (state, rival) = (self.after.flag(flag), self.rival_at(flag));
        let own = state.best(self.seat, Cards::default());
        let beats = |troops: Cards| state.best(rival, troops) > own;
        match self.free_places(rival, flag) {
            _ if !beats(self.hidden()) => None,
            0 => None,
            1 => Some(Fact::Beatable(
                flag,
                self.hidden()
                    .iter()
                    .filter(|&it| beats(it.into()))
                    .collect(),
            )),
            _ => prospect(&self.after, self.seat, flag, Cards::default()).map(Fact::Settles),
        }
    }

    fn needed(&self, flag: Flag) -> Option<Fact> {
        let state = self.after.flag(flag);
        let theirs = state.best(self.rival_at(flag), Cards::default())?;
        let saves = |card: &Card| state.best(self.seat, (*card).into()) > Some(theirs);
        let outs: Cards = self.obtainable(&self.after).iter().filter(saves).collect();
        (!outs.is_empty() && outs == outs - self.hand()).then_some(Fact::Needs(flag, outs))
    }

    fn dead_outs(&self, flag: Flag) -> Option<Fact> {
        let own: Cards = self.after.flag(flag).sides[self.seat]
            .cards()
            .iter()
            .copied()
            .collect();
        let dreamt = prospect(&self.after, self.seat, flag, Cards::TROOPS - own)?;
        let outs = self.outs(self.seat, dreamt, Cards::TROOPS - own);
        let is_dead = outs == outs - self.after.unseen;
        (is_dead && dreamt.formation >= Formation::ThreeOfAKind)
            .then_some(Fact::DeadOuts(dreamt, outs))
    }

    fn outgunned(&self, flag: Flag) -> Option<Fact> {
        let theirs = self.rival_prospect(flag)?;
        let own = prospect(&self.after, self.seat, flag, self.obtainable(&self.after))?;
        let outs = self.outs(self.rival_at(flag), theirs, self.hidden());
        (theirs.formation > own.formation && !outs.is_empty())
            .then_some(Fact::Outgunned(theirs, outs))
    }

    /// The best that a side which was begun could become before the move, and cannot now.
    fn given_up(&self, flag: Flag) -> Option<Fact> {
        let was = prospect(&self.before, self.seat, flag, self.obtainable(&self.before))?;
        let is = prospect(&self.after, self.seat, flag, self.obtainable(&self.after));
        let is_begun = self.before.flag(flag).sides[self.seat].count() > 0;
        let is_weaker =
            is.is_none_or(|is| is.formation < was.formation.min(Formation::ThreeOfAKind));
        (is_begun && is_weaker).then_some(Fact::GivesUp(was))
    }

    fn long_shot(&self, flag: Flag) -> Option<Fact> {
        let obtainable = self.obtainable(&self.after);
        let best = prospect(&self.after, self.seat, flag, obtainable)?;
        let outs = self.outs(self.seat, best, obtainable);
        let is_hidden = outs == outs - self.hand();
        (is_hidden && !outs.is_empty()).then_some(Fact::LongShot(best, outs))
    }

    /// The best that the other side can become with troops that the mover does not hold.
    fn rival_prospect(&self, flag: Flag) -> Option<Prospect> {
        prospect(&self.after, self.rival_at(flag), flag, self.hidden())
    }

    /// Those of `troops` that complete a side as `goal`.
    fn outs(&self, seat: Seat, goal: Prospect, troops: Cards) -> Cards {
        let completes = |&card: &Card| completed(&self.after, seat, goal.flag, card) == Some(goal);
        troops.iter().filter(completes).collect()
    }

    fn free_places(&self, seat: Seat, flag: Flag) -> u8 {
        let state = self.after.flag(flag);
        state.size() - state.sides[seat].count()
    }

    /// How many of the hidden troops would complete three of a kind or better, and how many there are.
    fn strong_outs(&self) -> (u8, u8) {
        let outs = self.hidden().iter().filter(|&it| self.has_strong_use(it));
        (outs.count() as u8, self.hidden().len() as u8)
    }

    /// Whether a card would complete three of a kind or better for the mover, at a flag that is not lost.
    fn has_strong_use(&self, card: Card) -> bool {
        self.open_flags().any(|flag| {
            let completed = completed(&self.before, self.seat, flag, card);
            completed.is_some_and(|it| it.formation >= Formation::ThreeOfAKind)
                && !self.is_lost(&self.before, flag)
        })
    }
}
