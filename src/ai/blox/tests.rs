//! The sets of hands and their chances, against the rules and against real draws.

use super::hand_odds::Pool;
use super::hand_set::{ALL_HANDS, HandSet, hand_number};
use super::lines::Stops;
use super::target::Kind;
use super::threats::prospects;
use crate::ai::{Evaluated, Evaluator, Ranker};
use crate::rules::blox::{Colour, Colours, Fields, Move, Moves, Owner, Position};
use crate::rules::{Rules, Seed, Stream};

/// Every position of a game between computers.
fn a_game(players: u8, seed: u128) -> Vec<Position> {
    let mut position = Position::deal(players, &Default::default(), Seed(seed)).unwrap();
    let mut game = Vec::new();
    while position.turn().is_some() {
        game.push(position);
        position.play_unchecked(Ranker::new(Position::evaluator()).rank(&position, 2)[0].mv);
    }
    game
}

fn moves_with(mut position: Position, hand: [u8; 4]) -> Moves {
    let cards = Colour::ALL.into_iter().zip(hand);
    position.hands[position.turn] = cards.fold(Colours::default(), |hand, (colour, count)| {
        hand + Colours::repeat(colour, count)
    });
    let mut moves = Moves::default();
    position.legal_moves(&mut moves);
    moves
}

#[test]
fn a_hand_pays_for_a_target_exactly_when_the_rules_allow_the_move() {
    let mut threats_seen = [0; 3];
    for position in [2, 4].into_iter().flat_map(|players| a_game(players, 0)) {
        let reach = Stops::new(&position).reach(&position);
        let own = prospects(&position, &reach, position.turn, Fields::default())[position.turn];
        let kind_of = |mv: &Move| match *mv {
            Move::Demolish { .. } => Some(Kind::Tower),
            Move::Knock { to, .. } if position.owner(to) == Some(Owner::Neutral) => {
                Some(Kind::Neutral)
            }
            Move::Knock { .. } => Some(Kind::Figure),
            _ => None,
        };
        for (number, hand) in ALL_HANDS.into_iter().enumerate() {
            let moves = moves_with(position, hand);
            for kind in [Kind::Tower, Kind::Neutral, Kind::Figure] {
                let is_legal = moves.iter().any(|mv| kind_of(mv) == Some(kind));
                assert_eq!(
                    own.threats[kind as usize].paid.contains(number),
                    is_legal,
                    "{hand:?} {position:?}"
                );
                threats_seen[kind as usize] += u32::from(is_legal);
            }
        }
    }
    assert!(
        threats_seen.iter().all(|&count| count > 100),
        "{threats_seen:?}"
    );
}

#[test]
fn the_steps_are_the_fields_that_one_card_leads_to() {
    for position in a_game(3, 0) {
        let step = |mv: &Move| match *mv {
            Move::Enter { to, .. } | Move::Move { to, .. } => Some(Fields::from(to)),
            _ => None,
        };
        let moves = moves_with(position, [2, 1, 1, 1]);
        let legal = moves
            .iter()
            .filter_map(step)
            .fold(Fields::default(), |all, one| all | one);
        assert_eq!(
            Stops::new(&position).reach(&position).steps[position.turn],
            legal
        );
    }
}

#[test]
fn the_odds_of_a_hand_are_those_of_the_draw() {
    let mut position = a_game(2, 0)[0];
    let cards = |text: &str| text.parse::<Colours>().unwrap();
    position.hands[position.turn] = cards("kkgwr");
    position.discard = cards("kkkkkkkkkkggggg");
    // Unseen are 3 black, 9 grey, 14 white and 14 burgundy, which make 780 pairs.
    let odds = Pool::new(&position).fill(cards("kkg"));
    for (hand, pairs) in [
        ("kkkkg", 3.0),
        ("kkggw", 126.0),
        ("kkgrr", 91.0),
        ("kggww", 0.0),
    ] {
        let chance = odds.chance(HandSet(1 << hand_number(cards(hand))));
        assert!((chance - pairs / 780.0).abs() < 1e-6, "{hand}: {chance}");
    }
}

#[test]
fn the_belief_foretells_a_rival_s_hand_better_than_the_count_of_the_cards() {
    let positions: Vec<_> = (0..4).flat_map(|seed| a_game(2, seed)).collect();
    let gain = |position: &Position| {
        // What the belief knows must survive the way through a view.
        let view = position.view(position.turn());
        let seen = Position::determinize(&view, &mut Seed(0).rng(Stream::Computer));
        let rival = position.turn.next(2);
        let hand = hand_number(position.hands[rival]);
        let believed = Position::evaluator().prepare(&seen).beliefs[rival].weight(hand);
        assert_eq!(
            believed,
            Position::evaluator().prepare(position).beliefs[rival].weight(hand)
        );
        (believed / Pool::new(position).fill(Colours::default()).weight(hand)).ln()
    };
    let mean = positions.iter().map(gain).sum::<f32>() / positions.len() as f32;
    assert!(mean > 0.08, "{mean}");
}
