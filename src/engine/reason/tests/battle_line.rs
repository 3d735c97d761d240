use serde_json::json;

use super::{Case, assert_all_told, check_games, check_reasons, drawbacks, merits, played};
use crate::ai::battle_line::flag_chances;
use crate::battle_line::{
    Card, ClaimTime, Deck, Flag, Formation, Move, Options, PossibleTie, SideView, Step, Strength,
    View,
};
use crate::engine::reason::battle_line::{Fact, Prospect, Threat};
use crate::rules::battle_line::{Cards, Front, Side};
use crate::table::testing::positioned;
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
        &check_games(&setups, 60, 1),
        "Wins MissesWin Trails Shift Stops Allows Threatens Relents Overlooks Runs SavesTactic SpendsTactic
         FreesTactics Withholds Shows Feeds CouldWait Sacrifices Waits Keeps Proves ProvesByShowing Spoils Denies
         Outranks Completes Holds KeepsOpen Pairs Aims Adds Fog Mud SetsBack Frees Concedes Spends Needs Beatable
         Settles DeadOuts GivesUp LongShot Outgunned CommitsFirst Scouts Passes EndsTurn DrawsForOuts DrawsTroop
         DrawsTactic Returns Deprives Diverts Capped FewOuts PassesOuts Hoards Promises HopesFor",
    );
}

#[test]
fn a_move_that_stops_the_likelier_of_two_threats_is_told_what_is_left() {
    let game = positioned(json!({
        "game": "battle-line",
        "flags": [
            {}, {}, {}, {}, {}, { "sides": [["b8", "y8", "o8"], ["r1", "r2"]] },
            { "owner": 1 }, { "owner": 1 }, { "sides": [["p7", "y7", "o7"], ["g5", "g6"]] },
        ],
        "hands": [["deserter", "y1"], { "troop": 3 }],
    }));
    let moves = ["deserter g5", "play y1 1"].map(|it| game.parse_move(it).unwrap());
    let view = game.view(game.turn()).unwrap().table;
    let reasons = [
        merits(&view, moves[0], Some(moves[1])),
        drawbacks(&view, moves[1], moves[0]),
    ];
    assert_eq!(reasons[0], [super::Fact::BattleLine(Fact::Narrows(1, 3))]);
    check_reasons(&game, moves, &reasons);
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
        Some(
            self.strength(flag, self.own(flag), added, troops)?
                .formation,
        )
    }

    /// The best of a side with `added`, and then with `troops`.
    fn strength(
        &self,
        flag: Flag,
        side: &SideView,
        added: Cards,
        troops: Cards,
    ) -> Option<Strength> {
        let state = &self.view.flags[flag.index()];
        let cards: Vec<Card> = side.cards.iter().copied().chain(added.iter()).collect();
        let side: Side = (cards.len() <= state.size.into()).then(|| cards.into_iter().collect())?;
        side.best(state.size, state.fog, troops)
    }

    /// Those of `troops` that complete a side as something that `counts`.
    fn outs(
        &self,
        flag: Flag,
        side: &SideView,
        troops: Cards,
        counts: impl Fn(Strength) -> bool,
    ) -> Cards {
        let completed = |card: Card| self.strength(flag, side, card.into(), Cards::default());
        troops
            .iter()
            .filter(|&card| completed(card).is_some_and(&counts))
            .collect()
    }

    fn hidden(&self) -> Cards {
        self.hidden_troops().into_iter().collect()
    }

    fn is_rivals_out(&self, card: Card) -> bool {
        let is_strong = |it: Strength| it.formation >= Formation::ThreeOfAKind;
        let mut open = Flag::all().filter(|it| {
            self.view.flags[it.index()].owner.is_none()
                && self.view.flags[it.index()].seats.contains(&self.seat)
        });
        open.any(|flag| {
            !self
                .outs(flag, self.other(flag), card.into(), is_strong)
                .is_empty()
        })
    }

    fn open_runs(&self, flag: Flag) -> u8 {
        let is_open = |it: &Flag| {
            self.view.flags[it.index()]
                .owner
                .is_none_or(|owner| owner == self.seat)
        };
        let runs = Front::for_seat(self.seat, self.view.players)
            .order
            .windows(3);
        runs.filter(|run| run.contains(&flag) && run.iter().all(is_open))
            .count() as u8
    }

    /// As the table shows it, in percent.
    fn chance(&self, flag: Flag) -> Option<u8> {
        let claimed = self.view.flags[flag.index()]
            .owner
            .map(|it| f32::from(it == self.seat));
        Some((100.0 * claimed.or(flag_chances(&self.view)[flag.index()])?).round() as u8)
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

/// A flag's chance after a move, in percent. After a draw there is one for each card that it may have brought.
fn chances_after(case: &Case, flag: Flag) -> Vec<(Option<Card>, Option<u8>)> {
    let (was, mut is) = (
        SeatView::new(&case.before, case.seat),
        SeatView::new(&case.after, case.seat),
    );
    let crate::Move::BattleLine(Move::Draw(deck)) = case.mv else {
        return vec![(None, is.chance(flag))];
    };
    let hidden = (was.hidden() | was.view.unplayed_tactics()).of(deck).iter();
    let with = |card: Card| {
        is.view.hand = was
            .view
            .hand
            .clone()
            .map(|hand| [hand, vec![card]].concat());
        (Some(card), is.chance(flag))
    };
    hidden.filter(|&card| !was.holds(card)).map(with).collect()
}

fn mean_chance(case: &Case, flag: Flag) -> Option<f32> {
    let chances = chances_after(case, flag);
    let sum: Option<f32> = chances.iter().map(|it| it.1.map(f32::from)).sum();
    Some(sum? / chances.len() as f32)
}

/// The gaps between the chances of each flag after two moves, the widest first.
pub(super) fn gaps([one, other]: &[Case; 2]) -> Vec<(Flag, u8)> {
    let gap = |flag| {
        Some((
            flag,
            (mean_chance(one, flag)? - mean_chance(other, flag)?)
                .abs()
                .round() as u8,
        ))
    };
    let mut gaps: Vec<(Flag, u8)> = Flag::all().filter_map(gap).collect();
    gaps.sort_by_key(|it| std::cmp::Reverse(it.1));
    gaps
}

pub(super) fn is_true(fact: Fact, case: &Case, other: &Case) -> bool {
    let (was, is) = (
        SeatView::new(&case.before, case.seat),
        SeatView::new(&case.after, case.seat),
    );
    let count = |side: &SideView| side.cards.len();
    let otherwise = SeatView::new(&other.after, case.seat);
    let (crate::Move::BattleLine(mv), crate::Move::BattleLine(others)) = (case.mv, other.mv) else {
        panic!("not Battle Line")
    };
    let rival = case.seat.next(was.view.players);
    let is_tactic = |mv: Move| mv.card_played().is_some_and(|card| !card.is_troop());
    let is_as = |it: Prospect| move |strength: Strength| strength.formation == it.formation;
    let flag_of = |mv: Move| match mv {
        Move::Play(_, flag) | Move::Claim(flag) => Some(flag),
        _ => Flag::all().find(|&flag| {
            count(was.own(flag)) + count(was.other(flag))
                != count(is.own(flag)) + count(is.other(flag))
        }),
    };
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
        Fact::Shift(it) => {
            let chances = [&was, &is, &otherwise].map(|view| view.chance(it.flag));
            chances == [it.before, it.after, it.otherwise].map(Some) && it.after != it.otherwise
        }
        Fact::Stops(threat) => threats(case, rival).is_empty() && is_real(threat, other, rival),
        Fact::Allows(threat) => {
            let (own, others) = (threats(case, rival), threats(other, rival));
            is_real(threat, case, rival) && cards_of(&others).len() < cards_of(&own).len().max(1)
        }
        Fact::Narrows(own, others) => {
            [case, other].map(|it| cards_of(&threats(it, rival)).len() as u8) == [own, others]
        }
        Fact::Threatens(threat) => {
            is_real(threat, case, case.seat) && threats(other, case.seat).is_empty()
        }
        Fact::Relents(threat) => {
            is_real(threat, other, case.seat) && threats(case, case.seat).is_empty()
        }
        Fact::Promises(deck, flag, mean, others) => {
            // The mean of rounded chances may be off by half a point more.
            let is_near =
                |case, told: u8| (mean_chance(case, flag).unwrap() - f32::from(told)).abs() <= 1.0;
            mv == Move::Draw(deck)
                && is_near(case, mean)
                && is_near(other, others)
                && mean != others
        }
        Fact::HopesFor(card, flag, chance) => {
            let chances = chances_after(case, flag);
            chances.contains(&(Some(card), Some(chance)))
                && chances.iter().all(|it| it.1 <= Some(chance))
        }
        Fact::Runs((flag, runs), (others, otherwise)) => {
            (was.open_runs(flag), was.open_runs(others)) == (runs, otherwise) && runs != otherwise
        }
        Fact::SavesTactic(card) => {
            others.card_played() == Some(card) && is.holds(card) && !is_tactic(mv)
        }
        Fact::SpendsTactic(card) => mv.card_played() == Some(card) && otherwise.holds(card),
        Fact::FreesTactics(held) => Seat::all(was.view.players).any(|seat| {
            let may_play = [&was, &is, &otherwise].map(|it| it.view.may_play_tactic(seat));
            may_play == [false, true, false] && was.view.hands[seat.index()].tactic == held
        }),
        Fact::Withholds(card) => {
            others.card_played() == Some(card) && is.holds(card) && was.is_rivals_out(card)
        }
        Fact::Shows(card) => {
            mv.card_played() == Some(card) && otherwise.holds(card) && was.is_rivals_out(card)
        }
        Fact::Feeds(card) => mv == Move::Return(card) && others != mv && was.is_rivals_out(card),
        Fact::CouldWait(chance) => match mv {
            Move::Traitor(_, flag) | Move::Redeploy(_, Some(flag)) => {
                otherwise.chance(flag) == Some(chance)
            }
            _ => otherwise.chance(flag_of(mv).unwrap()) == Some(chance),
        },
        Fact::Sacrifices(chance) => was.chance(flag_of(mv).unwrap()) == Some(chance),
        Fact::Waits(flag, is_ahead) => {
            let others = count(otherwise.own(flag));
            count(is.own(flag)) < others && is_ahead == (others > count(otherwise.other(flag)))
        }
        Fact::Keeps(it, card) => {
            is.holds(card)
                && [Fact::Spends(it, card), Fact::Diverts(it, card)]
                    .iter()
                    .any(|&it| is_true(it, other, case))
        }
        Fact::Diverts(it, card) => {
            mv.card_played() == Some(card)
                && is.own(it.flag).cards == was.own(it.flag).cards
                && was.formation_with(it.flag, card.into(), is.obtainable()) == Some(it.formation)
        }
        Fact::Deprives(it, card) => {
            let unseen = is.view.unseen.iter().copied().collect();
            mv.card_played() == Some(card)
                && was
                    .strength(it.flag, was.other(it.flag), card.into(), unseen)
                    .is_some_and(is_as(it))
        }
        Fact::Capped(it, formation) => {
            let theirs = is.strength(it.flag, is.other(it.flag), Cards::default(), is.hidden());
            let own = is.strength(it.flag, is.own(it.flag), Cards::default(), is.obtainable());
            own.is_some_and(is_as(it)) && theirs > own && theirs.unwrap().formation == formation
        }
        Fact::Hoards(troops, tactics) => {
            let backs = is.view.hands[case.seat.index()];
            (backs.troop, backs.tactic) == (troops, tactics)
        }
        Fact::Denies(it, held) => {
            let outs = is.outs(
                it.flag,
                is.other(it.flag),
                is.view.unseen.iter().copied().collect(),
                is_as(it),
            );
            outs == held && held.iter().all(|card| is.holds(card))
        }
        Fact::Outranks(it) => {
            let theirs = is.strength(it.flag, is.other(it.flag), Cards::default(), is.hidden());
            theirs.is_some_and(is_as(it)) && is.prospect(it.flag) > Some(it.formation)
        }
        Fact::Needs(flag, outs) => {
            let theirs = is.other(flag).formation;
            theirs.is_some()
                && outs == is.outs(flag, is.own(flag), is.obtainable(), |it| Some(it) > theirs)
        }
        Fact::Beatable(flag, outs) => {
            let own = is.own(flag).formation;
            own.is_some()
                && !outs.is_empty()
                && outs == is.outs(flag, is.other(flag), is.hidden(), |it| Some(it) > own)
        }
        Fact::Settles(it) => {
            let own = is.own(it.flag).formation;
            own.is_some_and(is_as(it))
                && is.other(it.flag).formation.is_none()
                && is.other(it.flag).best > own
        }
        Fact::DeadOuts(it, outs) => {
            let own: Cards = is.own(it.flag).cards.iter().copied().collect();
            outs == is.outs(it.flag, is.own(it.flag), Cards::TROOPS - own, is_as(it))
                && !outs.is_empty()
                && outs.iter().all(|card| !is.view.unseen.contains(&card))
        }
        Fact::LongShot(it, outs) => {
            outs == is.outs(it.flag, is.own(it.flag), is.obtainable(), is_as(it))
                && !outs.is_empty()
                && !outs.iter().any(|card| is.holds(card))
        }
        Fact::Outgunned(it, outs) => {
            outs == is.outs(it.flag, is.other(it.flag), is.hidden(), is_as(it))
                && is.prospect(it.flag) < Some(it.formation)
        }
        Fact::CommitsFirst(flag) => count(is.own(flag)) > count(is.other(flag)),
        Fact::Spoils(it) => is_weakened(it, was.other(it.flag), is.other(it.flag)),
        Fact::GivesUp(it) => {
            was.prospect(it.flag) == Some(it.formation) && is.prospect(it.flag) < Some(it.formation)
        }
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
        Fact::DrawsForOuts(outs, hidden)
        | Fact::FewOuts(outs, hidden)
        | Fact::PassesOuts(outs, hidden) => {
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
        Fact::Overlooks(flag) => others == Move::Claim(flag) && !matches!(mv, Move::Claim(_)),
        Fact::Spends(it, card) => {
            let kept: Cards = was
                .view
                .hand
                .iter()
                .flatten()
                .copied()
                .filter(|it| it.is_troop())
                .collect();
            let kept = kept - card.into();
            mv.card_played() == Some(card)
                && was.formation_with(it.flag, card.into(), kept) == Some(it.formation)
                && is.formation_with(it.flag, Cards::default(), kept) < Some(it.formation)
        }
    }
}

fn cards_of(threats: &[(Flag, Option<Card>)]) -> Cards {
    threats.iter().filter_map(|it| it.1).collect()
}

/// Whether `seat` wins by the threat's flag after the case's move, and with just the threat's cards.
fn is_real(threat: Threat, case: &Case, seat: Seat) -> bool {
    let threats = threats(case, seat);
    let needs_no_card = threats.iter().any(|it| it.1.is_none());
    threats.iter().any(|it| it.0 == threat.flag)
        && threat.cards
            == if needs_no_card {
                Cards::default()
            } else {
                cards_of(&threats)
            }
}

/// Gives `seat` the turn after the case's move, and one by one each card that the mover thinks it may hold. Lists
/// each flag that it takes in a win, with the card played.
fn threats(case: &Case, seat: Seat) -> Vec<(Flag, Option<Card>)> {
    let Position::BattleLine(mut data) = case.after.position() else {
        panic!("not Battle Line")
    };
    if case.after.turn().is_none() {
        return Vec::new();
    }
    let mover = SeatView::new(&case.before, case.seat);
    let real_hand = data.hands[seat.index()].clone();
    let decks = [data.troop_deck.take(), data.tactic_deck.take()];
    let hands = std::mem::take(&mut data.hands).into_iter().flatten();
    let hidden = hands.chain(decks.into_iter().flatten().flatten());
    let is_known = |card: &Card| mover.view.known.iter().any(|known| known.card == *card);
    let has_unknown = |deck: Deck| {
        real_hand
            .iter()
            .any(|card| card.deck() == deck && !is_known(card))
    };
    let may_hold = |card: &Card| match is_known(card) || seat == case.seat {
        true => real_hand.contains(card),
        false => !mover.holds(*card) && has_unknown(card.deck()),
    };
    data.turn = seat;
    data.step = Step::Play;
    data.scout = None;
    data.scouted.clear();
    data.passes = 0;
    data.options.declare = false;

    let mut threats = Vec::new();
    let one_card_hands = hidden.filter(may_hold).map(|card| vec![card]);
    for hand in one_card_hands.chain([Vec::new()]) {
        data.hands = vec![Vec::new(); data.players.into()];
        data.hands[seat.index()].clone_from(&hand);
        let theirs = Game::from_position(&data.clone().into(), Some("")).unwrap();
        for reply in theirs.legal_moves() {
            let crate::Move::BattleLine(own) = reply else {
                continue;
            };
            let is_win = || {
                theirs
                    .preview(reply)
                    .unwrap()
                    .result
                    .is_some_and(|it| it.winners == [seat])
            };
            if (own != Move::Pass || hand.is_empty()) && is_win() {
                let end = SeatView::new(&played(&theirs, reply), seat).view;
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
