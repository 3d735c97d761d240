use super::{Case, assert_all_told, check_games, played, wins};
use crate::battle_line::{
    Card, ClaimTime, Deck, Flag, Formation, Move, Options, PossibleTie, SideView, Step, Strength,
    View,
};
use crate::coach::reason::battle_line::{Fact, Prospect, Threat};
use crate::rules::battle_line::{Cards, Side};
use crate::{Game, Position, Seat, Setup, TableView};

#[test]
fn every_reason_in_battle_line_is_true() {
    let with = |players, change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        Setup::battle_line_with(players, options)
    };
    let setups = [
        Setup::battle_line(2),
        Setup::battle_line_with(2, Options::seven_card()),
        with(3, |options| options.tactics = Some(true)),
        with(2, |options| options.declare = true),
        with(2, |options| options.claim = ClaimTime::TurnStart),
    ];
    assert_all_told(
        &check_games(&setups, 70),
        "Wins MissesWin Proves ProvesByShowing Stops Spoils Spare Completes Holds KeepsOpen Pairs Aims Adds Fog Mud
         SetsBack Frees Scouts Passes EndsTurn DrawsForOuts DrawsTroop DrawsTactic Returns Allows Overlooks Concedes
         GivesUp Spends",
    );
}

/// What one seat sees of a game.
struct SeatView {
    view: View,
    seat: Seat,
}

impl SeatView {
    fn new(game: &Game, seat: Seat) -> SeatView {
        let TableView::BattleLine(view) = game.view(Some(seat)).unwrap().table else {
            panic!("not Battle Line")
        };
        SeatView { view, seat }
    }

    fn own(&self, flag: Flag) -> &SideView {
        &self.view.flags[flag.index()].sides[self.seat.index()]
    }

    fn other(&self, flag: Flag) -> &SideView {
        &self.view.flags[flag.index()].sides[flag.rival(self.seat, self.view.players).index()]
    }

    fn holds(&self, card: Card) -> bool {
        self.view.hand.as_ref().unwrap().contains(&card)
    }

    fn hidden_troops(&self) -> Vec<Card> {
        self.view
            .unseen
            .iter()
            .copied()
            .filter(|&card| !self.holds(card))
            .collect()
    }

    /// The troops that the seat holds, or may yet draw.
    fn obtainable(&self) -> Cards {
        let unseen = self.view.unseen.iter().copied();
        unseen
            .filter(|&card| self.view.decks.troop > 0 || self.holds(card))
            .collect()
    }

    fn prospect(&self, flag: Flag) -> Option<Formation> {
        self.formation_with(flag, Cards::default(), self.obtainable())
    }

    /// The best of the seat's side with `added`, and then with `troops`.
    fn formation_with(&self, flag: Flag, added: Cards, troops: Cards) -> Option<Formation> {
        let state = &self.view.flags[flag.index()];
        let cards: Vec<Card> = self
            .own(flag)
            .cards
            .iter()
            .copied()
            .chain(added.iter())
            .collect();
        let side: Side = (cards.len() <= state.size.into()).then(|| cards.into_iter().collect())?;
        Some(side.best(state.size, state.fog, troops)?.formation)
    }

    fn completes(&self, prospect: Prospect, cards: Cards) -> bool {
        self.formation_with(prospect.flag, cards, Cards::default()) == Some(prospect.formation)
    }

    fn is_proved(&self, flag: Flag) -> bool {
        let (own, other) = (self.own(flag), self.other(flag));
        let wins_tie = match other.formation {
            Some(_) => self.view.flags[flag.index()].first == Some(self.seat),
            None => self.view.options.possible_tie == PossibleTie::Claim,
        };
        own.formation.is_some() && (own.best > other.best || own.best == other.best && wins_tie)
    }

    fn is_lost(&self, flag: Flag) -> bool {
        let (own, other) = (self.own(flag), self.other(flag));
        let is_first = self.view.flags[flag.index()].first == Some(self.seat);
        other.formation.is_some() && (own.best < other.best || own.best == other.best && !is_first)
    }

    fn has_strong_use(&self, card: Card) -> bool {
        Flag::all().any(|flag| {
            let state = &self.view.flags[flag.index()];
            let is_alive =
                state.owner.is_none() && state.seats.contains(&self.seat) && !self.is_lost(flag);
            let formation = self.formation_with(flag, card.into(), Cards::default());
            card.fights() && is_alive && formation >= Some(Formation::ThreeOfAKind)
        })
    }
}

fn best(side: &SideView) -> Option<Formation> {
    side.best.map(|strength| strength.formation)
}

/// With each wild card at its highest.
fn sum(side: &SideView) -> u8 {
    let value = |card: &Card| match card.to_string().as_str() {
        "cavalry" => 8,
        "shield" => 3,
        _ => card.as_troop().map_or(10, |(_, value)| value),
    };
    side.cards.iter().map(value).sum()
}

pub(super) fn is_true(fact: Fact, case: &Case) -> bool {
    let (was, is) = (
        SeatView::new(&case.before, case.seat),
        SeatView::new(&case.after, case.seat),
    );
    let crate::Move::BattleLine(mv) = case.mv else {
        panic!("not Battle Line")
    };
    let count = |side: &SideView| side.cards.len();
    let is_weakened = |it: Prospect, was: &SideView, is: &SideView| {
        best(was) == Some(it.formation) && best(is) < Some(it.formation)
    };
    match fact {
        Fact::Proves(flag) => {
            is.is_proved(flag) && (!was.is_proved(flag) || mv == Move::Claim(flag))
        }
        Fact::ProvesByShowing(flag, card) => {
            let is_elsewhere = mv.card_played() == Some(card) && was.own(flag) == is.own(flag);
            is_elsewhere && is.is_proved(flag) && !was.is_proved(flag)
        }
        Fact::Stops(threat) => {
            let others = threats(&case.after, case, &was);
            others.is_empty() && is_among(threat, &threats(&case.before, case, &was))
        }
        Fact::Allows(threat) => is_among(threat, &threats(&case.after, case, &was)),
        Fact::Spoils(it) => is_weakened(it, was.other(it.flag), is.other(it.flag)),
        Fact::GivesUp(it) => {
            was.prospect(it.flag) == Some(it.formation) && is.prospect(it.flag) < Some(it.formation)
        }
        Fact::Spare(flag) => was.is_lost(flag) && is.is_lost(flag),
        Fact::Concedes(flag) => !was.is_lost(flag) && is.is_lost(flag),
        Fact::Completes(
            Prospect {
                flag, formation, ..
            },
            sum,
        ) => is.own(flag).formation == Some(Strength { formation, sum }),
        Fact::Holds(it, cards) => {
            cards.iter().all(|card| is.holds(card)) && is.completes(it, cards)
        }
        Fact::KeepsOpen(it, outs) => {
            let hidden = is.hidden_troops().into_iter();
            is.view.decks.troop > 0
                && !outs.is_empty()
                && outs
                    == hidden
                        .filter(|&card| is.completes(it, card.into()))
                        .collect()
        }
        Fact::Pairs(it, card) => {
            let formation = is.formation_with(it.flag, card.into(), is.obtainable() - card.into());
            is.holds(card) && formation == Some(it.formation)
        }
        Fact::Aims(it) => is.prospect(it.flag) == Some(it.formation),
        Fact::Adds(flag, total) => {
            sum(is.own(flag)) == total && count(is.own(flag)) > count(was.own(flag))
        }
        Fact::Fog(flag, own, other) => {
            is.view.flags[flag.index()].fog
                && (own, other) == (sum(is.own(flag)), sum(is.other(flag)))
        }
        Fact::Mud(flag) => is.view.flags[flag.index()].size == 4,
        Fact::SetsBack(flag) => count(is.other(flag)) + 1 == count(was.other(flag)),
        Fact::Frees(flag) => count(is.own(flag)) + 1 == count(was.own(flag)),
        Fact::Scouts => is.view.unseen == was.view.unseen && mv == Move::Scout,
        Fact::Passes => {
            let is_troop = |mv: &crate::Move| matches!(mv, crate::Move::BattleLine(Move::Play(card, _)) if card.is_troop());
            !case.before.legal_moves().iter().any(is_troop)
        }
        Fact::EndsTurn => case.after.turn() != Some(case.seat),
        Fact::DrawsForOuts(outs, hidden) => {
            let troops = was.hidden_troops();
            let counted = troops
                .iter()
                .filter(|&&card| was.has_strong_use(card))
                .count();
            (counted, troops.len()) == (usize::from(outs), usize::from(hidden))
        }
        Fact::DrawsTroop(troops) => is.view.hands[case.seat.index()].troop == troops,
        Fact::DrawsTactic(may_play) => may_play == was.view.may_play_tactic(case.seat),
        Fact::Returns(is_useful) => {
            matches!(mv, Move::Return(card) if was.has_strong_use(card) == is_useful)
        }
        Fact::Overlooks(flag) => case.before.preview(Move::Claim(flag)).is_ok(),
        Fact::Spends(it, card) => mv.card_played() == Some(card) && was.completes(it, card.into()),
    }
}

fn is_among(threat: Threat, threats: &[(Flag, Option<Card>)]) -> bool {
    let fits = |&(flag, card): &(Flag, Option<Card>)| {
        flag == threat.flag && (threat.card.is_none() || card == threat.card)
    };
    threats.iter().any(fits)
}

/// Gives the next player the turn, and one by one each card that the mover could not place. Lists each flag that
/// they take in a win, with the card played.
fn threats(game: &Game, case: &Case, mover: &SeatView) -> Vec<(Flag, Option<Card>)> {
    let Position::BattleLine(mut data) = game.position() else {
        panic!("not Battle Line")
    };
    if game.turn().is_none() {
        return Vec::new();
    }
    let rival = case.seat.next(data.players);
    let real_hand = data.hands[rival.index()].clone();
    let decks = [data.troop_deck.take(), data.tactic_deck.take()];
    let hands = std::mem::take(&mut data.hands).into_iter().flatten();
    let hidden = hands.chain(decks.into_iter().flatten().flatten());
    let is_known = |card: &Card| mover.view.known.iter().any(|known| known.card == *card);
    let has_unknown = |deck: Deck| {
        real_hand
            .iter()
            .any(|card| card.deck() == deck && !is_known(card))
    };
    let may_hold = |card: &Card| match is_known(card) {
        true => real_hand.contains(card),
        false => !mover.holds(*card) && has_unknown(card.deck()),
    };
    data.turn = rival;
    data.step = Step::Play;
    data.scout = None;
    data.scouted.clear();
    data.passes = 0;
    data.options.declare = false;

    let mut threats = Vec::new();
    let one_card_hands = hidden.filter(may_hold).map(|card| vec![card]);
    for hand in one_card_hands.chain([real_hand.clone()]) {
        data.hands = vec![Vec::new(); data.players.into()];
        data.hands[rival.index()].clone_from(&hand);
        let theirs = Game::from_position(&data.clone().into(), Some("")).unwrap();
        for reply in theirs.legal_moves() {
            let crate::Move::BattleLine(own) = reply else {
                continue;
            };
            // With one card a player may pass where their whole hand would not let them.
            if (own != Move::Pass || hand == real_hand) && wins(&theirs, reply) {
                let end = SeatView::new(&played(&theirs, reply), rival).view;
                let is_taken =
                    |flag: &Flag| end.flags[flag.index()].owner != data.flags[flag.index()].owner;
                threats.extend(
                    Flag::all()
                        .filter(is_taken)
                        .map(|flag| (flag, own.card_played())),
                );
            }
        }
    }
    threats
}
