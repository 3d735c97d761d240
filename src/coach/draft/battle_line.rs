//! Setting up Battle Line: pick a place, and then its cards.

use crate::Seat;
use crate::battle_line::{
    Backs, Card, Cards, Deck, Flag, FlagData, Options, Pile, PositionData, PositionFault, Step,
    Tactic, View,
};
use crate::rules::battle_line::Position;
use crate::rules::battle_line::Side;
use crate::rules::{Rules, Seed};

/// The most cards that a side has room for in a picture.
const MAX_SIDE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Every list has an entry for each seat, and there are nine flags. An empty hand is given as backs.
    pub data: PositionData,
    /// Where a tapped card goes: a side, a hand or the discards.
    pub pile: Pile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Pick(Pile),
    /// Moves the card to the picked place, or if it is there, off the table.
    Card(Card),
    Owner(Flag, Option<Seat>),
    /// Whose side of a flag was complete first.
    First(Flag, Seat),
    /// How many cards of an unknown hand are tactics.
    TacticBacks(Seat, u8),
    SevenCards(bool),
    Tactics(bool),
}

impl Draft {
    pub(super) fn new(mut data: PositionData) -> Draft {
        // The turn's card has been played, so the next turn to start is the next seat's.
        if matches!(data.step, Step::Draw | Step::Scout | Step::Claim) {
            data.turn = Seat(data.turn.0.wrapping_add(1));
        }
        data.step = Step::Play;
        data.scout = None;
        data.scouted.clear();
        data.passes = 0;
        data.troop_deck = None;
        data.tactic_deck = None;
        let pile = Pile::Hand { seat: data.turn };
        let mut draft = Draft { data, pile };
        draft.tidy();
        draft
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let data = &mut self.data;
        match edit {
            Edit::Pick(pile) => self.pile = pile,
            Edit::Card(card) => self.toggle(card),
            Edit::Owner(flag, owner) => data.flags[flag.index()].owner = owner,
            Edit::First(flag, seat) => data.flags[flag.index()].first = Some(seat),
            Edit::TacticBacks(seat, tactic) => {
                data.backs[seat.index()] = Some(Backs { troop: 0, tactic });
            }
            Edit::SevenCards(is_on) => {
                let preset = if is_on {
                    Options::seven_card()
                } else {
                    Options::default()
                };
                data.options.hand_size = preset.hand_size;
                data.options.scout_returns = preset.scout_returns;
                data.options.possible_tie = preset.possible_tie;
            }
            Edit::Tactics(is_on) => data.options.tactics = Some(is_on),
        }
    }

    /// Fits the lists to the number of players, and fills the unknown hands from the troops that are left.
    pub(super) fn tidy(&mut self) {
        let data = &mut self.data;
        let (fewest, most) = Position::PLAYERS.into_inner();
        data.players = data.players.clamp(fewest, most);
        let players = usize::from(data.players);
        if data.turn.index() >= players {
            data.turn = Seat(0);
        }
        data.hands.resize(players, Vec::new());
        data.backs.resize(players, None);
        data.tactics_played.resize(players, Vec::new());
        data.flags.resize(9, FlagData::default());
        for (flag, state) in Flag::all().zip(&mut data.flags) {
            let seats = flag.seats(data.players);
            state.sides.resize(players, Vec::new());
            state.owner.take_if(|owner| !seats.contains(owner));
            let size = 3 + usize::from(state.mud);
            state.first.take_if(|first| {
                !seats.contains(first) || state.sides[first.index()].len() != size
            });
            for seat in Seat::all(data.players).filter(|seat| !seats.contains(seat)) {
                state.sides[seat.index()].clear();
            }
        }
        let is_gone = match self.pile {
            Pile::Side { flag, seat } => !flag.seats(data.players).contains(&seat),
            Pile::Hand { seat } => seat.index() >= players,
            _ => false,
        };
        if is_gone {
            self.pile = Pile::Hand { seat: data.turn };
        }
        self.deal_backs();
    }

    fn deal_backs(&mut self) {
        let mut left = (Cards::TROOPS - self.placed()).len() as u8;
        let data = &mut self.data;
        let has_tactics = data.options.has_tactics(data.players);
        for (hand, backs) in data.hands.iter().zip(&mut data.backs) {
            let tactic = backs
                .filter(|_| has_tactics)
                .map_or(0, |backs| backs.tactic);
            let troop = data.options.hand_size.saturating_sub(tactic).min(left);
            *backs = hand.is_empty().then_some(Backs { troop, tactic });
            left -= backs.map_or(0, |backs| backs.troop);
        }
    }

    /// The cards of a place. A side also has its flag's terrain, and its seat's tactics that lie nowhere.
    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        match pile {
            Pile::Hand { seat } => self.data.hands[seat.index()].clone(),
            Pile::Side { flag, seat } => {
                let state = &self.data.flags[flag.index()];
                let mut cards = state.sides[seat.index()].clone();
                cards.extend(state.fog.then_some(Tactic::Fog.card()));
                cards.extend(state.mud.then_some(Tactic::Mud.card()));
                let played = self.data.tactics_played[seat.index()].iter();
                cards.extend(played.filter(|card| !card.goes_to_flag()));
                cards
            }
            _ => self.data.discard.clone(),
        }
    }

    /// Whether both sides of an open flag are complete, and equal as they stand or once Fog comes.
    pub fn is_tied(&self, flag: Flag) -> bool {
        let data = &self.data;
        let state = &data.flags[flag.index()];
        let size = 3 + u8::from(state.mud);
        let strength = |seat: Seat, fog: bool| {
            let cards = &state.sides[seat.index()];
            let is_complete =
                cards.len() == usize::from(size) && cards.iter().all(|card| card.fights());
            let side: Side = is_complete.then(|| cards.iter().copied().collect())?;
            side.best(size, fog, Cards::default())
        };
        let [one, other] = flag.seats(data.players);
        let is_equal =
            |fog| strength(one, fog).is_some() && strength(one, fog) == strength(other, fog);
        state.owner.is_none()
            && (is_equal(state.fog) || data.options.has_tactics(data.players) && is_equal(true))
    }

    pub fn placed(&self) -> Cards {
        let data = &self.data;
        let sides = data.flags.iter().flat_map(|flag| &flag.sides);
        let lists = sides.chain(&data.hands).chain(&data.tactics_played);
        lists.flatten().chain(&data.discard).copied().collect()
    }

    fn toggle(&mut self, card: Card) {
        let was_here = self.cards(self.pile).contains(&card);
        let data = &mut self.data;
        if let Pile::Side { flag, seat } = self.pile {
            let is_full = data.flags[flag.index()].sides[seat.index()].len() >= MAX_SIDE;
            if is_full && card.fights() && !was_here {
                return;
            }
        }
        // A wild card that goes to the discards was played all the same.
        let stays_played = self.pile == Pile::Discard && card.fights() && !was_here;
        let played = data.tactics_played.iter_mut().filter(|_| !stays_played);
        for cards in played.chain(&mut data.hands).chain([&mut data.discard]) {
            cards.retain(|&other| other != card);
        }
        for state in &mut data.flags {
            state.fog &= card != Tactic::Fog.card();
            state.mud &= card != Tactic::Mud.card();
            for side in &mut state.sides {
                side.retain(|&other| other != card);
            }
        }
        if !was_here {
            self.put(card);
        }
    }

    fn put(&mut self, card: Card) {
        let data = &mut self.data;
        match self.pile {
            Pile::Hand { seat } => data.hands[seat.index()].push(card),
            Pile::Side { flag, seat } => {
                let state = &mut data.flags[flag.index()];
                state.fog |= card == Tactic::Fog.card();
                state.mud |= card == Tactic::Mud.card();
                if card.fights() {
                    state.sides[seat.index()].push(card);
                }
                if card.deck() == Deck::Tactic {
                    data.tactics_played[seat.index()].push(card);
                }
            }
            _ => data.discard.push(card),
        }
    }

    /// Whether a fault lies in a place.
    pub fn is_at(&self, fault: &PositionFault, pile: Pile) -> bool {
        use PositionFault::*;
        match (*fault, pile) {
            (CardTwice { piles, .. }, _) => piles.contains(&pile),
            (CardMisplaced { pile: wrong, .. }, _) => wrong == pile,
            (SideOverfull { flag, seat, .. }, _) => pile == Pile::Side { flag, seat },
            (HandOverfull { seat, .. } | NothingToDeal { seat, .. }, _) => {
                pile == Pile::Hand { seat }
            }
            (AlreadyWon { seat: winner }, Pile::Side { flag, seat }) => {
                seat == winner && self.data.flags[flag.index()].owner == Some(winner)
            }
            _ => false,
        }
    }

    /// A view to draw. Its hand is the picked place, and whatever lies in no place is unseen.
    pub fn view(&self) -> View {
        let data = &self.data;
        let dealt = Position::deal(data.players, &Options::default(), Seed(0));
        let mut view = dealt.expect("a draft has two or three players").view(None);
        view.options = data.options;
        view.hand = Some(self.cards(self.pile));
        view.unseen = (Cards::TROOPS - self.placed()).iter().collect();
        view.discard = self.placed().iter().collect();
        for (shown, state) in view.flags.iter_mut().zip(&data.flags) {
            shown.fog = state.fog;
            shown.mud = state.mud;
            shown.size = 3 + u8::from(state.mud);
            shown.owner = state.owner;
            for (side, cards) in shown.sides.iter_mut().zip(&state.sides) {
                let fighters = cards.iter().copied().filter(|card| card.fights());
                side.cards = fighters.take(MAX_SIDE).collect();
            }
        }
        view
    }
}
