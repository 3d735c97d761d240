//! Battle Line's declared claims, held against the plain reference.

use blox_battle_line::battle_line::{ClaimTime, Flag, Move, PositionData, Refusal, Step};
use blox_battle_line::internals::rules::Rules;
use blox_battle_line::internals::rules::battle_line::Position;

use crate::plain::battle_line::{proves, seats, size, unseen};

/// Exactly the flags that the reference proves can be claimed, and a refusal shows a real threat.
pub fn check_declarations(position: &Position, legal: &[Move]) {
    let data = position.to_data();
    assert_eq!(legal.contains(&Move::Done), data.step == Step::Claim);
    if !may_declare(&data) {
        assert!(
            !legal.iter().any(|mv| matches!(mv, Move::Claim(_))),
            "{data:?}"
        );
        return;
    }
    let seat = data.turn;
    let tie = data.options.possible_tie;
    let unseen = unseen(&data);
    for (flag, state) in Flag::all().zip(&data.flags) {
        let facing = seats(flag.index(), data.players);
        let is_listed = legal.contains(&Move::Claim(flag));
        if state.owner.is_some() || !facing.contains(&seat) {
            assert!(!is_listed, "flag {flag} in {data:?}");
            continue;
        }
        let rival = if facing[0] == seat {
            facing[1]
        } else {
            facing[0]
        };
        match position.check(Move::Claim(flag)) {
            Ok(()) => assert!(
                is_listed && proves(state, seat, rival, &unseen, tie),
                "flag {flag} in {data:?}"
            ),
            Err(Refusal::NotProved { cards, .. }) => {
                // With only the cards shown still to come, the claim fails too.
                let threat: Vec<_> = cards.iter().collect();
                assert!(
                    !is_listed && !proves(state, seat, rival, &threat, tie),
                    "flag {flag} in {data:?}"
                );
                assert!(threat.iter().all(|card| unseen.contains(card)));
                let free_places = size(state) - state.sides[rival.index()].len();
                assert!(threat.is_empty() || threat.len() == free_places);
            }
            Err(other) => panic!("{other} for flag {flag} in {data:?}"),
        }
    }
}

fn may_declare(data: &PositionData) -> bool {
    let held = data.hands[data.turn.index()].len();
    let has_drawn = held >= data.options.hand_size.into();
    data.options.declare
        && match data.step {
            Step::Play => data.options.claim == ClaimTime::TurnStart,
            Step::Over => false,
            Step::Scout if has_drawn => false,
            _ => data.options.claim == ClaimTime::AfterPlay,
        }
}
