//! Battle Line's formations, proofs and claims agree with the plain reference.

use std::collections::BTreeSet;

use blox_battle_line::battle_line::{
    Card, Event, FlagData, Formation, Move, PositionData, PossibleTie,
};
use blox_battle_line::internals::rules::battle_line::{Cards, Position, Side};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::plain::battle_line as plain;
use crate::{one_in, rng};

fn check_complete_sides(size: u8, fog: bool) -> usize {
    let cards = [plain::troops(), plain::wild_cards().to_vec()].concat();
    let mut count = 0;
    plain::each_choice(&cards, size.into(), &mut Vec::new(), &mut |cards| {
        let expected = Some(plain::strength(cards, fog));
        let forwards: Side = cards.iter().copied().collect();
        let backwards: Side = cards.iter().rev().copied().collect();
        assert_eq!(
            forwards.best(size, fog, Cards::default()),
            expected,
            "{cards:?}"
        );
        assert_eq!(
            backwards.best(size, fog, Cards::TROOPS),
            expected,
            "{cards:?}, with troops to spare"
        );
        count += 1;
    });
    count
}

#[test]
fn every_side_of_three() {
    assert_eq!(
        [
            check_complete_sides(3, false),
            check_complete_sides(3, true)
        ],
        [41_664; 2]
    );
}

#[test]
fn every_side_of_four() {
    assert_eq!(check_complete_sides(4, false), 635_376);
}

#[test]
fn every_side_of_four_under_fog() {
    assert_eq!(check_complete_sides(4, true), 635_376);
}

/// The troops in a random order, with near values or few colours in front, so that those make formations.
fn clustered_troops(rng: &mut Rng) -> Vec<Card> {
    let (centre, value_weight, colour_weight) = (rng.below(10) + 1, rng.below(4), rng.below(4));
    let mut troops = plain::troops();
    troops.sort_by_cached_key(|card| {
        let (colour, value) = card.as_troop().unwrap();
        value_weight * centre.abs_diff(value.into()) + colour_weight * colour as u32 + rng.below(6)
    });
    troops
}

#[test]
fn the_best_that_a_side_can_become() {
    let mut rng = rng("sides");
    let mut found = BTreeSet::new();
    for _ in 0..20_000 {
        let (size, fog) = (3 + rng.below(2) as usize, one_in(6, &mut rng));
        let mut wild: Vec<Card> = plain::wild_cards()
            .into_iter()
            .filter(|_| one_in(5, &mut rng))
            .collect();
        let held = rng.below(size as u32) as usize;
        wild.truncate(held);
        // The reference is slow where both wild cards and troops have many ways.
        let most = if wild.is_empty() && one_in(40, &mut rng) {
            40
        } else {
            12 - 2 * wild.len() as u32
        };
        let mut unseen = clustered_troops(&mut rng);
        unseen.truncate(held - wild.len() + rng.below(most) as usize);
        rng.shuffle(&mut unseen);
        let cards: Vec<Card> = unseen.drain(..held - wild.len()).chain(wild).collect();

        let expected = plain::best(&cards, size, fog, &unseen);
        let (side, set): (Side, Cards) = (
            cards.iter().copied().collect(),
            unseen.iter().copied().collect(),
        );
        let case = || format!("{cards:?} to {size} from {unseen:?}, fog {fog}");
        assert_eq!(side.best(size as u8, fog, set), expected, "{}", case());
        let filling = side.best_filling(size as u8, fog, set);
        assert!(
            filling.iter().all(|card| unseen.contains(card)),
            "{}",
            case()
        );
        assert_eq!(
            plain::best(&[&cards[..], &filling].concat(), size, fog, &[]),
            expected,
            "{}",
            case()
        );
        found.insert((size, expected.map(|best| best.formation)));
    }
    assert_eq!(
        found.len(),
        2 * 6,
        "each formation, and none, in both sizes"
    );
}

/// A crowded table with Mud, Fog, all wild cards and few unseen troops. The mover has no card, and must pass.
fn dense_position(rng: &mut Rng) -> PositionData {
    let mut position = PositionData::default();
    position.players = 2 + rng.below(2) as u8;
    position.turn = Seat(rng.below(position.players.into()) as u8);
    position.passes = rng.below(position.players.into()) as u8;
    position.options.possible_tie = rng.pick(&[PossibleTie::Wait, PossibleTie::Claim]);

    let mut cards = clustered_troops(rng);
    let unseen = rng.below(11) as usize;
    for _ in 0..unseen {
        cards.remove(rng.below(cards.len() as u32) as usize);
    }
    for card in plain::wild_cards() {
        cards.insert(rng.below(cards.len() as u32) as usize, card);
    }
    let (fog, mud) = (rng.below(9) as usize, rng.below(9) as usize);
    let mud = if one_in(3, rng) { fog } else { mud };
    for index in 0..9 {
        let mut flag = FlagData::default();
        (flag.fog, flag.mud) = (index == fog, index == mud);
        flag.sides = vec![Vec::new(); position.players.into()];
        for seat in plain::seats(index, position.players) {
            let count = plain::size(&flag).saturating_sub(rng.pick(&[0, 0, 0, 0, 1, 1, 2, 4]));
            flag.sides[seat.index()] = cards.drain(..count.min(cards.len())).collect();
        }
        let mut seats = plain::seats(index, position.players);
        rng.shuffle(&mut seats);
        flag.first = seats
            .into_iter()
            .find(|seat| flag.sides[seat.index()].len() == plain::size(&flag));
        position.flags.push(flag);
    }
    position.discard = cards;
    position
}

/// The flags, counted from 0, that `seat` can prove.
fn provable(position: &PositionData, seat: Seat, unseen: &[Card]) -> Vec<usize> {
    let proves = |&index: &usize| match plain::seats(index, position.players) {
        [own, rival] | [rival, own] if own == seat => plain::proves(
            &position.flags[index],
            seat,
            rival,
            unseen,
            position.options.possible_tie,
        ),
        _ => false,
    };
    (0..9).filter(proves).collect()
}

#[test]
fn claims_and_settlements_on_crowded_tables() {
    let mut rng = rng("tables");
    let (mut claims, mut settlements, mut possible_ties, mut full_ties) = (0, 0, 0, 0);
    for _ in 0..2000 {
        let data = dense_position(&mut rng);
        let mut position = Position::from_data(&data, Seed(0)).unwrap();
        for flag in position.view(None).flags {
            let [one, other] = flag.seats.map(|seat| &flag.sides[seat.index()]);
            let complete = [one, other]
                .iter()
                .filter(|side| side.formation.is_some())
                .count();
            possible_ties += usize::from(one.best == other.best && complete == 1);
            full_ties += usize::from(one.best == other.best && complete == 2);
        }

        let (mut claimed, mut settled) = (Vec::new(), Vec::new());
        position.check(Move::Pass).unwrap();
        position.play_with(Move::Pass, &mut |event| match event {
            Event::Claimed { flag, .. } => claimed.push(flag.index()),
            Event::Settled { seat, flag } => settled.push((seat, flag.index())),
            _ => {}
        });
        assert_eq!(
            claimed,
            provable(&data, data.turn, &plain::unseen(&data)),
            "{data:?}"
        );
        if position.to_data().passes == data.players {
            // With no troop to come, a complete side beats one that is not.
            let due = |seat| {
                provable(&data, seat, &[])
                    .into_iter()
                    .map(move |flag| (seat, flag))
            };
            let open = Seat::all(data.players)
                .flat_map(due)
                .filter(|(_, flag)| !claimed.contains(flag));
            assert_eq!(settled, open.collect::<Vec<_>>(), "{data:?}");
        }
        claims += claimed.len();
        settlements += settled.len();
    }
    let counts = [claims, settlements, possible_ties, full_ties];
    assert!(
        counts.iter().all(|&count| count > 50),
        "the tables are too tame: {counts:?}"
    );
}

#[test]
fn the_reference_knows_some_formations_worked_out_from_the_rules() {
    let strength = |cards: &str| {
        let cards: Vec<Card> = cards.split(' ').map(|card| card.parse().unwrap()).collect();
        let strength = plain::strength(&cards, false);
        (strength.formation, strength.sum)
    };
    assert_eq!(strength("r9 g10 b1"), (Formation::Sum, 20));
    assert_eq!(strength("r4 r5 darius"), (Formation::StraightFlush, 15));
    assert_eq!(strength("r10 r1 darius"), (Formation::Flush, 21));
    assert_eq!(strength("r8 g8 b8 cavalry"), (Formation::ThreeOfAKind, 32));
    assert_eq!(strength("r4 g5 shield"), (Formation::Straight, 12));
}
