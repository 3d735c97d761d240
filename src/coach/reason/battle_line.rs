//! What a move does in Battle Line.

use super::{Explanation, Spot, has_won, legal_moves};
use crate::Seat;
use crate::ai::any_deal;
use crate::rules::Rules;
use crate::rules::battle_line::{
    Card, Cards, ClaimTime, Deck, Flag, Formation, Front, Move, Place, Position, PossibleTie, Step,
    Strength, Tactic, View,
};

/// A formation that a side can still become.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub flag: Flag,
    pub formation: Formation,
    /// The cards in a complete side.
    pub size: u8,
}

/// A way for the next player to win the game in their turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub flag: Flag,
    /// A hidden card that would do it. With none, the flag is proved already.
    pub card: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Proves(Flag),
    /// The flag is proved because the troop now lies face up somewhere else.
    ProvesByShowing(Flag, Card),
    /// No card wins the game for the next player any more.
    Stops(Threat),
    /// The other side can no longer become this.
    Spoils(Prospect),
    /// No troops could win the flag, even before the move.
    Spare(Flag),
    /// With the formation's sum.
    Completes(Prospect, u8),
    /// The hand holds these cards, which complete it.
    Holds(Prospect, Cards),
    /// Each of these hidden cards completes it.
    KeepsOpen(Prospect, Cards),
    /// It stays open with this card of the hand added.
    Pairs(Prospect, Card),
    /// It is the best that the side can still become.
    Aims(Prospect),
    /// The side can become no more than a sum, which stands at this.
    Adds(Flag, u8),
    /// With the mover's sum and the rival's.
    Fog(Flag, u8, u8),
    Mud(Flag),
    /// The other side has a card less.
    SetsBack(Flag),
    Frees(Flag),
    Scouts,
    Passes,
    EndsTurn,
    /// So many of the hidden troops complete three of a kind or better, out of so many.
    DrawsForOuts(u8, u8),
    /// The hand will hold so many troops.
    DrawsTroop(u8),
    /// Whether the limit on tactics lets the mover play one now.
    DrawsTactic(bool),
    /// Whether the card would complete three of a kind or better.
    Returns(bool),

    Allows(Threat),
    /// The flag could be claimed now.
    Overlooks(Flag),
    /// No troops can win the flag any more.
    Concedes(Flag),
    /// The mover's side can no longer become this.
    GivesUp(Prospect),
    /// The card would have completed this, at another flag.
    Spends(Prospect, Card),
}

impl Fact {
    pub(super) fn spots(self) -> Vec<Spot> {
        use Fact::*;
        let (flag, cards) = match self {
            Proves(flag) | Spare(flag) | Adds(flag, _) | Fog(flag, ..) | Mud(flag) => (flag, None),
            SetsBack(flag) | Frees(flag) | Overlooks(flag) | Concedes(flag) => (flag, None),
            ProvesByShowing(flag, _) => (flag, None),
            Stops(threat) | Allows(threat) => (threat.flag, None),
            Spoils(it) | Completes(it, _) | KeepsOpen(it, _) | Aims(it) | GivesUp(it) => {
                (it.flag, None)
            }
            Holds(it, cards) => (it.flag, Some(cards)),
            Pairs(it, card) | Spends(it, card) => (it.flag, Some(card.into())),
            Scouts | Passes | EndsTurn | DrawsForOuts(..) | DrawsTroop(_) | DrawsTactic(_)
            | Returns(_) => return Vec::new(),
        };
        let cards = cards.unwrap_or_default().iter().map(Spot::Card);
        cards.chain([Spot::Flag(flag)]).collect()
    }
}

/// A move, and the positions on both sides of it.
struct Change<'a> {
    view: &'a View,
    seat: Seat,
    mv: Move,
    before: Position,
    after: Position,
}

pub(super) fn explain(view: &View, mv: Move) -> Explanation {
    let before: Position = any_deal(view);
    let change = Change {
        view,
        seat: before.turn,
        mv,
        before,
        after: with_claims(&before, mv),
    };
    if change.wins_by(mv) {
        return Explanation {
            merit: super::Fact::Wins,
            drawback: None,
        };
    }
    let misses_win = legal_moves(&before).iter().any(|&it| change.wins_by(it));
    Explanation {
        merit: super::Fact::BattleLine(change.merit()),
        drawback: match misses_win {
            true => Some(super::Fact::MissesWin),
            false => change.drawback().map(super::Fact::BattleLine),
        },
    }
}

/// The position after a move. A play is followed at once by every claim that it allows, whatever the options.
fn with_claims(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    if mv.card_played().is_some() || mv == Move::Pass {
        next.options.declare = false;
        next.options.claim = ClaimTime::AfterPlay;
    }
    next.play_unchecked(mv);
    next
}

impl Change<'_> {
    /// Under the expert rule a proof may be upset before it is claimed, so a play neither wins nor loses.
    fn claims_follow_play(&self) -> bool {
        self.view.options.claim == ClaimTime::AfterPlay
    }

    fn wins_by(&self, mv: Move) -> bool {
        let is_sure = self.claims_follow_play() || matches!(mv, Move::Claim(_));
        is_sure && has_won(&with_claims(&self.before, mv), self.seat)
    }

    fn merit(&self) -> Fact {
        let hand = self.before.hands[self.seat];
        match self.mv {
            Move::Claim(flag) => Fact::Proves(flag),
            Move::Done => Fact::EndsTurn,
            Move::Pass => Fact::Passes,
            Move::Scout => Fact::Scouts,
            Move::Return(card) => Fact::Returns(self.strong_use(card).is_some()),
            Move::Draw(Deck::Tactic) => {
                let played = |seat| self.before.tactics_played[seat].len();
                let mut seats = Seat::all(self.view.players);
                Fact::DrawsTactic(seats.all(|seat| played(seat) >= played(self.seat)))
            }
            Move::Draw(Deck::Troop) => {
                let hidden = self.before.unseen - hand;
                match (hidden.iter().filter_map(|card| self.strong_use(card))).count() {
                    0 => Fact::DrawsTroop(hand.of(Deck::Troop).len() as u8 + 1),
                    outs => Fact::DrawsForOuts(outs as u8, hidden.len() as u8),
                }
            }
            Move::Play(_, flag) | Move::Traitor(_, flag) | Move::Redeploy(_, Some(flag)) => {
                self.gain().unwrap_or_else(|| self.effect_at(flag))
            }
            Move::Deserter(card) | Move::Redeploy(card, None) => self.gain().unwrap_or_else(|| {
                let (flag, holder) = (self.before.find(card)).expect("a taken card lies at a flag");
                match holder == self.seat {
                    true => Fact::Frees(flag),
                    false => Fact::SetsBack(flag),
                }
            }),
        }
    }

    /// What the move wins or takes from a rival, at any flag.
    fn gain(&self) -> Option<Fact> {
        let is_newly_proved = |&flag: &Flag| {
            self.after.won[self.seat].contains(flag) && !is_proved(&self.before, self.seat, flag)
        };
        match (self.open_flags().find(is_newly_proved), self.mv) {
            (Some(flag), Move::Play(card, at)) if at != flag => {
                return Some(Fact::ProvesByShowing(flag, card));
            }
            (Some(flag), _) => return Some(Fact::Proves(flag)),
            (None, _) => {}
        }
        let stopped = (self.threat(&self.before)).filter(|_| self.threat(&self.after).is_none());
        let is_troop = self.mv.card_played().is_some_and(Card::is_troop);
        let spoiled = || {
            let rival_loses = |flag| self.lost_prospect(self.rival_at(flag), flag);
            self.open_flags().find_map(rival_loses).map(Fact::Spoils)
        };
        // A troop mostly serves its own side, and what it takes from a rival is by the way.
        (stopped.map(Fact::Stops)).or_else(|| spoiled().filter(|_| !is_troop))
    }

    /// What the move makes of the mover's side of the flag that it goes to.
    fn effect_at(&self, flag: Flag) -> Fact {
        let state = self.after.flag(flag);
        let side = state.sides[self.seat];
        match self.mv.card_played().and_then(Card::as_tactic) {
            Some(Tactic::Mud) => return Fact::Mud(flag),
            Some(Tactic::Fog) => {
                return Fact::Fog(flag, side.top_sum, state.sides[self.rival_at(flag)].top_sum);
            }
            _ => {}
        }
        if self.is_lost(&self.before, flag) && self.is_lost(&self.after, flag) {
            return Fact::Spare(flag);
        }
        let hand = self.after.hands[self.seat].of(Deck::Troop);
        let obtainable = self.obtainable(&self.after, self.seat);
        let best = prospect(&self.after, self.seat, flag, obtainable);
        let Some(best) = best.filter(|it| it.formation > Formation::Sum) else {
            return Fact::Adds(flag, side.top_sum);
        };
        let missing = state.size() - side.count();
        let from_hand = prospect(&self.after, self.seat, flag, hand);
        let is_worth_it =
            |it: &Prospect| it.formation >= best.formation.min(Formation::ThreeOfAKind);
        match (
            state.best(self.seat, obtainable),
            from_hand.filter(is_worth_it),
        ) {
            (Some(Strength { sum, .. }), _) if missing == 0 => Fact::Completes(best, sum),
            (_, Some(held)) => Fact::Holds(held, state.best_filling(self.seat, hand)),
            _ if missing == 1 => {
                let completes = |&card: &Card| {
                    prospect(&self.after, self.seat, flag, card.into()) == Some(best)
                };
                Fact::KeepsOpen(best, obtainable.iter().filter(completes).collect())
            }
            _ => self.partner(flag, hand).unwrap_or(Fact::Aims(best)),
        }
    }

    /// The card of the hand that leaves the side its best prospect, if that is three of a kind or better.
    fn partner(&self, flag: Flag, hand: Cards) -> Option<Fact> {
        let with = |card: Card| {
            let troops = self.obtainable(&self.after, self.seat) - card.into();
            Some((self.prospect_with(&self.after, flag, card, troops)?, card))
        };
        let (best, card) = hand
            .iter()
            .filter_map(with)
            .max_by_key(|it| it.0.formation)?;
        (best.formation >= Formation::ThreeOfAKind).then_some(Fact::Pairs(best, card))
    }

    fn drawback(&self) -> Option<Fact> {
        let claim = legal_moves(&self.before).iter().find_map(|mv| match *mv {
            Move::Claim(flag) if !matches!(self.mv, Move::Claim(_)) => Some(Fact::Overlooks(flag)),
            _ => None,
        });
        let Some(card) = self.mv.card_played() else {
            return claim;
        };
        let is_conceded =
            |&flag: &Flag| self.is_lost(&self.after, flag) && !self.is_lost(&self.before, flag);
        let given_up = |flag| self.lost_prospect(self.seat, flag).map(Fact::GivesUp);
        let spent = || match self.mv {
            Move::Play(_, at) if card.is_troop() => {
                let elsewhere = self.strong_use(card).filter(|it| it.flag != at);
                elsewhere.map(|prospect| Fact::Spends(prospect, card))
            }
            _ => None,
        };
        claim
            .or_else(|| self.threat(&self.after).map(Fact::Allows))
            .or_else(|| self.open_flags().find(is_conceded).map(Fact::Concedes))
            .or_else(spent)
            .or_else(|| self.open_flags().find_map(given_up))
    }

    /// The troops that `seat` may yet play, as far as the mover knows. With the deck empty, the mover gets no more.
    fn obtainable(&self, position: &Position, seat: Seat) -> Cards {
        if seat == self.seat && self.view.decks.troop == 0 {
            position.hands[seat].of(Deck::Troop)
        } else {
            position.unseen
        }
    }

    fn open_flags(&self) -> impl Iterator<Item = Flag> {
        self.before.open_flags(self.seat).iter()
    }

    fn rival_at(&self, flag: Flag) -> Seat {
        flag.rival(self.seat, self.view.players)
    }

    /// Whether the other side is complete, and beats all that troops can make of the mover's.
    fn is_lost(&self, position: &Position, flag: Flag) -> bool {
        let (state, rival) = (position.flag(flag), self.rival_at(flag));
        state.is_complete(rival)
            && state.proves(rival, self.seat, position.unseen, PossibleTie::Claim)
    }

    /// The three of a kind or better that a side which was begun could become before the move, and cannot now.
    fn lost_prospect(&self, seat: Seat, flag: Flag) -> Option<Prospect> {
        let was = prospect(
            &self.before,
            seat,
            flag,
            self.obtainable(&self.before, seat),
        )?;
        let is = prospect(&self.after, seat, flag, self.obtainable(&self.after, seat));
        let is_begun = self.before.flag(flag).sides[seat].count() > 0;
        let is_weaker = is.is_none_or(|is| is.formation < Formation::ThreeOfAKind);
        (is_begun && was.formation >= Formation::ThreeOfAKind && is_weaker).then_some(was)
    }

    /// The three of a kind or better that a card would complete for the mover, at a flag that is not lost.
    fn strong_use(&self, card: Card) -> Option<Prospect> {
        let mut flags = self.before.free_flags(self.seat).iter();
        flags.find_map(|flag| {
            let prospect = self.prospect_with(&self.before, flag, card, Cards::default())?;
            let is_strong = prospect.formation >= Formation::ThreeOfAKind;
            (is_strong && !self.is_lost(&self.before, flag)).then_some(prospect)
        })
    }

    /// The best that the mover's side, which has a free place, can become with `card` and then some `troops`.
    fn prospect_with(
        &self,
        position: &Position,
        flag: Flag,
        card: Card,
        troops: Cards,
    ) -> Option<Prospect> {
        let state = position.flag(flag);
        let mut side = state.sides[self.seat];
        side.push(Some(card).filter(|card| card.fights())?);
        Some(Prospect {
            flag,
            formation: side.best(state.size(), state.fog, troops)?.formation,
            size: state.size(),
        })
    }

    /// How the next player could win, if it were their turn in `position`.
    fn threat(&self, position: &Position) -> Option<Threat> {
        if !self.claims_follow_play() || position.turn().is_none() {
            return None;
        }
        let rival = self.seat.next(self.view.players);
        let mut theirs = *position;
        theirs.turn = rival;
        theirs.step = Step::Play;
        theirs.passes = 0;
        let mut replies: Vec<(Cards, Move)> = Vec::new();
        if theirs.check(Move::Pass).is_ok() {
            replies.push((Cards::default(), Move::Pass));
        }
        for card in self.may_hold(rival).iter() {
            theirs.hands[rival] = card.into();
            let moves = legal_moves(&theirs).into_iter();
            // Scout leaves the table as it is, and so wins only where any other move does.
            let plays = moves.filter(|&mv| mv != Move::Pass && mv != Move::Scout);
            replies.extend(plays.map(|mv| (card.into(), mv)));
        }
        replies.into_iter().find_map(|(hand, reply)| {
            theirs.hands[rival] = hand;
            winning_threat(&theirs, reply)
        })
    }

    /// The cards that `seat` may hold, as far as the mover knows.
    fn may_hold(&self, seat: Seat) -> Cards {
        let known = self.view.known.iter();
        let placed: Cards = known.clone().map(|known| known.card).collect();
        let held = known.filter(|known| known.place == Place::Hand(seat));
        let held: Cards = held.map(|known| known.card).collect();
        let hidden = self.before.unseen | self.view.unplayed_tactics();
        let hidden = hidden - self.before.hands[self.seat] - placed;
        let backs = self.view.hands[seat.index()];
        let decks = Deck::ALL.into_iter();
        let unknown = decks.filter(|&deck| usize::from(backs.of(deck)) > held.of(deck).len());
        unknown.fold(held, |cards, deck| cards | hidden.of(deck))
    }
}

/// The flag with which a move wins the game, if it does. Flags that were proved before the move count first.
fn winning_threat(position: &Position, mv: Move) -> Option<Threat> {
    let seat = position.turn;
    let after = with_claims(position, mv);
    after.victory(seat)?;
    let mut won = position.won[seat];
    for needs_card in [false, true] {
        for flag in position.open_flags(seat).iter() {
            if after.won[seat].contains(flag) && is_proved(position, seat, flag) != needs_card {
                won.set(flag, true);
            }
            if Front::for_seat(seat, position.players)
                .victory(won)
                .is_some()
            {
                let card = mv.card_played().filter(|_| needs_card);
                return Some(Threat { flag, card });
            }
        }
    }
    None
}

/// The best that a side can become with some `troops`.
fn prospect(position: &Position, seat: Seat, flag: Flag, troops: Cards) -> Option<Prospect> {
    let state = position.flag(flag);
    Some(Prospect {
        flag,
        formation: state.best(seat, troops)?.formation,
        size: state.size(),
    })
}

fn is_proved(position: &Position, seat: Seat, flag: Flag) -> bool {
    let (state, rival) = (position.flag(flag), flag.rival(seat, position.players));
    state.is_complete(seat)
        && state.proves(seat, rival, position.unseen, position.options.possible_tie)
}
