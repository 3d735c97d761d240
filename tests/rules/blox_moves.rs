//! Blox's legal moves agree with the plain reference, on crowded boards that play seldom reaches.

use std::collections::HashSet;

use blox_battle_line::blox::{Colour, Colours, Field, Move, Owner, PositionData};
use blox_battle_line::internals::rules::blox::{Moves, Position};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::plain::blox::Table;
use crate::random_play::{Subject, check_acceptance};
use crate::{one_in, rng};

fn crowded_position(number: u32, rng: &mut Rng) -> PositionData {
    let mut position = PositionData::default();
    (position.players, position.options) = Position::setup(number, rng);
    position.phase = Some(1 + rng.below(4) as u8);
    position.jokers = vec![!one_in(3, rng)];
    let mut blocks = Colour::ALL.repeat(10);
    rng.shuffle(&mut blocks);
    position.stocks = vec![blocks.drain(..rng.below(10) as usize).collect::<Colours>()];

    // The pieces huddle round one field, so that they wall each other in.
    let (column, row, spread) = (rng.below(9) as u8, rng.below(9) as u8, 2 + rng.below(12));
    let mut fields: Vec<Field> = Field::all().collect();
    fields.sort_by_cached_key(|field| {
        u32::from(field.column().abs_diff(column) + field.row().abs_diff(row)) + rng.below(spread)
    });
    let mut figures = [Seat(0), Seat(1)].map(Owner::Seat).repeat(4);
    figures.extend([Owner::Neutral; 3]);
    rng.shuffle(&mut figures);
    for field in fields.into_iter().take(10 + rng.below(30) as usize) {
        let height = blocks.len().min(rng.pick(&[0, 0, 1, 1, 1, 2, 3, 4, 5]));
        if height > 0 {
            let tower: String = blocks
                .drain(..height)
                .map(|block| block.to_string())
                .collect();
            position.towers.insert(field, tower.parse().unwrap());
        } else if !one_in(3, rng) {
            position
                .figures
                .extend(figures.pop().map(|owner| (field, owner)));
        }
    }
    position
}

#[test]
fn the_listed_moves_are_those_that_the_rules_allow() {
    let (mut rng, mut moves) = (rng("boards"), Moves::default());
    let (mut kinds, mut walled_in) = (HashSet::new(), 0);
    for number in 0..600 {
        let position =
            Position::from_data(&crowded_position(number, &mut rng), Seed(number.into())).unwrap();
        let data = position.to_data();
        position.legal_moves(&mut moves);
        check_acceptance(&position, &moves);
        for mv in position.conceivable_moves() {
            assert_eq!(
                position.check(mv).is_ok(),
                Table(&data).allows(mv),
                "{mv} in {data:?}"
            );
        }
        kinds.extend(
            moves
                .iter()
                .map(|mv| (std::mem::discriminant::<Move>(mv), mv.joker().is_some())),
        );
        walled_in += data
            .figures
            .keys()
            .filter(|&&field| !Table(&data).is_open(field))
            .count();
    }
    assert_eq!(kinds.len(), 11, "each action, with and without the joker");
    assert!(walled_in > 100, "only {walled_in} figures were walled in");
}
