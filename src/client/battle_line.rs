//! Turns taps into a Battle Line move. What can be tapped next follows from the legal moves that fit so far.

use super::{TapRejection, Tapped};
use crate::battle_line::{Card, Deck, Flag, Move, Refusal, Step, Tactic, View};
use crate::referee::Snapshot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    Hand(Card),
    /// A card that lies at a flag.
    Fielded(Card),
    Flag(Flag),
    Deck(Deck),
    Discard,
    Scout,
    Pass,
    /// Declares that a flag is won.
    Claim(Flag),
    Done,
    /// Puts the picked card back on its deck, whichever that is.
    PutBack,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    /// The card picked in the hand.
    pub card: Option<Card>,
    /// The card at a flag that the picked tactic takes.
    pub taken: Option<Card>,
    /// Face to face, whether the picked tactic has been shown, so that it can be aimed in the open.
    is_shown: bool,
}

/// What is picked, and where it leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub selection: Selection,
    /// The taps that lead on to a legal move. Claims are left out: finding them is the game.
    pub next_taps: Vec<Tap>,
    /// The open flags at which the mover's side is complete, while claims may be declared.
    pub declarable: Vec<Flag>,
    /// Face to face, whether a card is picked that the others may not know.
    pub has_hidden_card: bool,
    /// Face to face, whether the next thing to do is to pick a card.
    pub needs_card: bool,
}

/// The taps that make a move, in order.
pub fn taps(mv: Move) -> Vec<Tap> {
    let rest = match mv {
        Move::Play(_, flag) => vec![Tap::Flag(flag)],
        Move::Scout => vec![Tap::Scout],
        Move::Redeploy(card, to) => vec![Tap::Fielded(card), to.map_or(Tap::Discard, Tap::Flag)],
        Move::Deserter(card) => vec![Tap::Fielded(card)],
        Move::Traitor(card, to) => vec![Tap::Fielded(card), Tap::Flag(to)],
        Move::Draw(deck) => vec![Tap::Deck(deck)],
        Move::Return(card) => vec![Tap::Hand(card), Tap::PutBack],
        Move::Pass => vec![Tap::Pass],
        Move::Claim(flag) => vec![Tap::Claim(flag)],
        Move::Done => vec![Tap::Done],
    };
    let first = mv.card_played().map(Tap::Hand);
    first.into_iter().chain(rest).collect()
}

fn legal(snapshot: &Snapshot) -> impl Iterator<Item = Move> {
    snapshot
        .legal
        .iter()
        .filter_map(|preview| match preview.mv {
            crate::Move::BattleLine(mv) => Some(mv),
            _ => None,
        })
}

/// A draw with only one deck to choose from needs no tap, unless it would end the time for claims.
pub(super) fn forced_draw(snapshot: &Snapshot, view: &View) -> Option<Move> {
    match legal(snapshot).collect::<Vec<Move>>()[..] {
        [only @ Move::Draw(_)] if !view.options.declare => Some(only),
        _ => None,
    }
}

/// The rules say only that a claim is not proved. The two sides say why.
fn why_unproved(flag: Flag, snapshot: &Snapshot, view: &View) -> TapRejection {
    let rejection = TapRejection::against(snapshot, Move::Claim(flag));
    let (
        TapRejection::Illegal(crate::Refusal::BattleLine(Refusal::NotProved { cards, .. })),
        Some(seat),
    ) = (&rejection, view.turn)
    else {
        return rejection;
    };
    let sides = &view.flags[flag.index()].sides;
    let other = &sides[flag.rival(seat, view.players).index()];
    match (sides[seat.index()].formation, other.formation) {
        (Some(own), Some(other)) if own == other => TapRejection::TiedSecond(flag),
        (Some(_), Some(_)) => TapRejection::Outmatched(flag),
        (own @ Some(_), None) if own == other.best => TapRejection::CouldTie(flag, *cards),
        _ => rejection,
    }
}

impl Choices {
    pub(super) const NONE: Choices = Choices {
        selection: Selection::NOTHING,
        next_taps: Vec::new(),
        declarable: Vec::new(),
        has_hidden_card: false,
        needs_card: false,
    };
}

impl Selection {
    pub(super) const NOTHING: Selection = Selection {
        card: None,
        taken: None,
        is_shown: false,
    };
    pub fn tactic(&self) -> Option<Tactic> {
        self.card.and_then(Card::as_tactic)
    }

    /// Whether the picked card is one that takes a card from a flag.
    pub fn takes(&self) -> bool {
        matches!(
            self.tactic(),
            Some(Tactic::Redeploy | Tactic::Deserter | Tactic::Traitor)
        )
    }

    pub(super) fn choices(self, snapshot: &Snapshot, view: &View) -> Choices {
        let mut next_taps = self.next_taps(snapshot);
        next_taps.retain(|tap| !matches!(tap, Tap::Claim(_)));
        let may_declare = |flag: &Flag| {
            let own = view
                .turn
                .map(|seat| &view.flags[flag.index()].sides[seat.index()]);
            let is_complete = own.is_some_and(|side| side.formation.is_some());
            is_complete
                && matches!(
                    snapshot.refusal(Move::Claim(*flag)),
                    None | Some(crate::Refusal::BattleLine(Refusal::NotProved { .. }))
                )
        };
        let flags = Flag::all().filter(|_| view.options.declare && self.card.is_none());
        Choices {
            selection: self,
            next_taps,
            declarable: flags.filter(may_declare).collect(),
            ..Choices::NONE
        }
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.card.is_some() && !self.is_shown
    }

    /// The choices as the others may see them: every card is offered the same flags.
    pub(super) fn public_choices(self, snapshot: &Snapshot, view: &View) -> Choices {
        let mut choices = self.choices(snapshot, view);
        if self.is_hidden() {
            let is_open = |flag: &Flag| {
                let state = &view.flags[flag.index()];
                state.owner.is_none() && state.seats.iter().any(|&seat| Some(seat) == view.turn)
            };
            choices.selection = Selection::default();
            choices.has_hidden_card = true;
            choices.next_taps = match view.step {
                Step::Scout => vec![Tap::PutBack],
                _ => Flag::all().filter(is_open).map(Tap::Flag).collect(),
            };
        } else if self.card.is_none() {
            choices.next_taps.retain(|tap| !matches!(tap, Tap::Hand(_)));
            choices.needs_card = choices.next_taps.iter().all(|&tap| tap == Tap::Pass);
        }
        choices
    }

    /// A tap while the others watch. A tap on any flag plays a hidden Scout, or shows a tactic that takes a card.
    pub(super) fn tap_unseen(&mut self, tap: Tap, snapshot: &Snapshot, view: &View) -> Tapped {
        let (Tap::Flag(_), Some(card), true) = (tap, self.card, self.is_hidden()) else {
            return self.tap(tap, snapshot, view);
        };
        if self.next_taps(snapshot).is_empty() {
            return Err(self.why_stuck(card, snapshot, view));
        }
        if self.takes() && view.step == Step::Play {
            self.is_shown = true;
            return Ok(None);
        }
        let is_scout = self.tactic() == Some(Tactic::Scout) && view.step == Step::Play;
        self.tap(if is_scout { Tap::Scout } else { tap }, snapshot, view)
    }

    fn taps(&self) -> Vec<Tap> {
        let first = self.card.map(Tap::Hand);
        first
            .into_iter()
            .chain(self.taken.map(Tap::Fielded))
            .collect()
    }

    fn next_taps(&self, snapshot: &Snapshot) -> Vec<Tap> {
        let so_far = self.taps();
        let next = |mv: Move| taps(mv).strip_prefix(&so_far[..])?.first().copied();
        let mut next_taps = Vec::new();
        for tap in legal(snapshot).filter_map(next) {
            if !next_taps.contains(&tap) {
                next_taps.push(tap);
            }
        }
        next_taps
    }

    pub(super) fn tap(&mut self, tap: Tap, snapshot: &Snapshot, view: &View) -> Tapped {
        let is_own_deck = self.card.is_some_and(|card| tap == Tap::Deck(card.deck()));
        let tap = if is_own_deck && view.step == Step::Scout {
            Tap::PutBack
        } else {
            tap
        };
        let mut made = self.taps();
        made.push(tap);
        if let Some(mv) = legal(snapshot).find(|&mv| taps(mv) == made) {
            return Ok(Some(mv.into()));
        }
        let owes_draw = view.step == Step::Draw || view.scout.is_some_and(|left| left.draws > 0);
        let meant = match (tap, self.card) {
            (Tap::Claim(flag), _) => return Err(why_unproved(flag, snapshot, view)),
            _ if view.step == Step::Claim => return Err(Refusal::MustFinish.into()),
            (Tap::Deck(deck), None) if owes_draw || view.step == Step::Play => Move::Draw(deck),
            _ if owes_draw => return Err(Refusal::MustDraw.into()),
            (Tap::PutBack, Some(card)) if view.step == Step::Scout => Move::Return(card),
            (Tap::Hand(card), _) => return self.pick(card, snapshot, view),
            _ if view.step == Step::Scout => return Err(Refusal::MustReturn.into()),
            (Tap::Fielded(card), _) => return self.take(card, snapshot, view),
            (Tap::Flag(flag), Some(card)) => match (self.tactic(), self.taken) {
                (Some(Tactic::Redeploy), Some(taken)) => Move::Redeploy(taken, Some(flag)),
                (_, Some(taken)) => Move::Traitor(taken, flag),
                _ => Move::Play(card, flag),
            },
            _ => return Err(Refusal::MustPlay.into()),
        };
        Err(TapRejection::against(snapshot, meant))
    }

    fn pick(&mut self, card: Card, snapshot: &Snapshot, view: &View) -> Tapped {
        *self = Selection {
            card: (self.card != Some(card)).then_some(card),
            ..Selection::default()
        };
        if self.card.is_some() && self.next_taps(snapshot).is_empty() {
            return Err(TapRejection::Stuck(
                self.why_stuck(card, snapshot, view).into(),
            ));
        }
        Ok(None)
    }

    /// Picks the card that a tactic takes, in place of any other. Picking it again lets it go.
    fn take(&mut self, card: Card, snapshot: &Snapshot, view: &View) -> Tapped {
        let taking = Selection {
            taken: Some(card),
            ..*self
        };
        if taking.next_taps(snapshot).is_empty() {
            return Err(TapRejection::against(
                snapshot,
                self.taking_move(card, view),
            ));
        }
        self.taken = (self.taken != Some(card)).then_some(card);
        Ok(None)
    }

    /// A move by which the picked tactic would take `card`, to ask the rules about.
    fn taking_move(&self, card: Card, view: &View) -> Move {
        let holds = |flag: &Flag| {
            let sides = &view.flags[flag.index()].sides;
            sides.iter().any(|side| side.cards.contains(&card))
        };
        match self.tactic() {
            Some(Tactic::Redeploy) => Move::Redeploy(card, None),
            Some(Tactic::Traitor) => {
                Move::Traitor(card, Flag::all().find(holds).unwrap_or(Flag(0)))
            }
            _ => Move::Deserter(card),
        }
    }

    /// Why no move uses the picked card.
    fn why_stuck(&self, card: Card, snapshot: &Snapshot, view: &View) -> TapRejection {
        let meant = match view.step {
            Step::Scout => Move::Return(card),
            _ if card == Tactic::Scout.card() => Move::Scout,
            _ if self.takes() => return self.why_nothing_to_take(snapshot, view),
            _ => Move::Play(card, Flag(0)),
        };
        match snapshot.refusal(meant) {
            Some(crate::Refusal::BattleLine(
                Refusal::OutsideFront { .. }
                | Refusal::FlagClaimed { .. }
                | Refusal::SideFull { .. },
            )) => TapRejection::NoFreeSide,
            _ => TapRejection::against(snapshot, meant),
        }
    }

    /// Tries every card on the table, and names the obstacle that a player would least expect.
    fn why_nothing_to_take(&self, snapshot: &Snapshot, view: &View) -> TapRejection {
        let sides = view.flags.iter().flat_map(|flag| &flag.sides);
        // A card of the hand stands in for the cards of an empty table.
        let cards = sides.flat_map(|side| &side.cards).chain(&self.card);
        let mut cause = match self.tactic() {
            Some(Tactic::Redeploy) => TapRejection::NoOwnCard,
            _ => TapRejection::NoRivalCard,
        };
        for &card in cards {
            let Some(crate::Refusal::BattleLine(refusal)) =
                snapshot.refusal(self.taking_move(card, view))
            else {
                continue;
            };
            match refusal {
                Refusal::TacticLimit { .. } => return refusal.into(),
                Refusal::SideFull { .. } => return TapRejection::NoFreeSide,
                Refusal::TerrainLocks { flag } => cause = TapRejection::AllLocked(flag),
                Refusal::NotATroop { .. } => cause = refusal.into(),
                _ => {}
            }
        }
        cause
    }
}
