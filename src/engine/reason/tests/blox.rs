use super::{Case, assert_all_told, check_games};
use crate::blox::{Colour, Colours, Field, Move, Owner, PositionData};
use crate::client::blox::route;
use crate::engine::reason::blox::{Fact, Shot, Target};
use crate::{Game, Position, Seat, Setup};

#[test]
fn every_reason_in_blox_is_true() {
    assert_all_told(
        &check_games(&[2, 3, 4].map(Setup::blox), 12, 2),
        "Wins MissesWin Trails Scores Shot RivalShot KeepsJoker SpendsJoker RestoresJoker LeavesJoker FullStock
         RoomInStock Hurries HoldsBack Ends PlaysOn Awaits Strays Reaches FallsShort CouldWait Figures Draws KeepsCards",
    );
}

fn data(game: &Game) -> PositionData {
    let Position::Blox(data) = game.position() else {
        panic!("not Blox")
    };
    data
}

/// The same table, with `seat` to move and holding `cards`, filled up to five with black.
fn with_hand(mut data: PositionData, seat: Seat, cards: Colours) -> Game {
    data.turn = seat;
    data.deck = None;
    data.discard = Colours::default();
    data.hands = vec![None; data.hands.len()];
    data.hands[seat.index()] = Some(cards + Colours::repeat(Colour::Black, 5 - cards.total()));
    Game::from_position(&data.into(), Some("")).unwrap()
}

/// The fewest points with which the mover of `game` scores at a target.
fn points_at(game: &Game, target: Target) -> Option<u8> {
    let hits = |mv: &crate::Move| match (*mv, target) {
        (crate::Move::Blox(Move::Build { .. }), Target::Build) => true,
        (crate::Move::Blox(own @ Move::Demolish { .. }), Target::Tower(field))
        | (
            crate::Move::Blox(own @ Move::Knock { .. }),
            Target::Mover(field) | Target::Figure(field),
        ) => route(own).unwrap().1 == field,
        _ => false,
    };
    let moves = game.legal_moves().into_iter().filter(hits);
    moves.map(|mv| game.preview(mv).unwrap().points).min()
}

/// Each set of `count` cards from a pool, with its hypergeometric chance.
fn draws(pool: Colours, count: u8) -> Vec<(Colours, f64)> {
    let choose = |n: u8, k: u8| {
        (0..k)
            .map(|it| f64::from(n.saturating_sub(it)) / f64::from(it + 1))
            .product::<f64>()
    };
    let counts =
        (0..6_u16.pow(4)).map(|code| [1, 6, 36, 216].map(|digit| (code / digit % 6) as u8));
    let weighed = counts
        .filter(|it| it.iter().sum::<u8>() == count)
        .map(|counts| {
            let parts = Colour::ALL.into_iter().zip(counts);
            let ways: f64 = parts
                .clone()
                .map(|(colour, k)| choose(pool.count(colour), k))
                .product();
            let cards = parts.flat_map(|(colour, k)| std::iter::repeat_n(colour, k.into()));
            (cards.collect(), ways / choose(pool.total(), count))
        });
    weighed.filter(|it| it.1 > 0.0).collect()
}

/// The chance in percent that `seat` can score so many `points` at a target in its next turn, as far as the mover knows.
fn chance(case: &Case, seat: Seat, target: Target, points: u8) -> f64 {
    let (was, is) = (data(&case.before), data(&case.after));
    if case.after.turn().is_none() || is.ending && seat <= case.seat {
        return 0.0;
    }
    let (hand, spent) = (
        was.hands[case.seat.index()].unwrap(),
        case.before.preview(case.mv).unwrap().cards,
    );
    let unseen = Colours::each(15) - hand - was.discard;
    let mut hands = draws(unseen, 5);
    if seat == case.seat {
        let from_deck = spent.total().min(was.deck.as_ref().unwrap().len() as u8);
        let shuffled = draws(was.discard + spent, spent.total() - from_deck);
        let both = |(first, chance): (Colours, f64)| {
            shuffled
                .iter()
                .map(move |it| (hand - spent + first + it.0, chance * it.1))
        };
        hands = draws(unseen, from_deck)
            .into_iter()
            .flat_map(both)
            .collect();
    }
    let scores = |hand: Colours| {
        points_at(&with_hand(is.clone(), seat, hand), target).is_some_and(|it| it >= points)
    };
    100.0
        * hands
            .iter()
            .filter(|it| scores(it.0))
            .map(|it| it.1)
            .sum::<f64>()
}

/// 0 and 100 must be exact.
fn is_near(chance: f64, told: u8) -> bool {
    let slack = match told {
        0 | 100 => 0.001,
        1 | 99 => 1.0,
        _ => 0.501,
    };
    (chance - f64::from(told)).abs() < slack
}

fn is_shot(shot: Shot, seat: Seat, case: &Case, other: &Case) -> bool {
    let is_near = |case, told: u8| is_near(chance(case, seat, shot.target, shot.points), told);
    let likelier = if shot.chance > shot.otherwise {
        case
    } else {
        other
    };
    let is_movers = |field: Field| data(&likelier.after).figures[&field] == Owner::Seat(case.seat);
    let is_named_rightly = match shot.target {
        Target::Mover(field) => is_movers(field),
        Target::Figure(field) => !is_movers(field),
        Target::Tower(_) | Target::Build => true,
    };
    is_named_rightly
        && is_near(case, shot.chance)
        && is_near(other, shot.otherwise)
        && shot.chance != shot.otherwise
}

/// The towers that the mover could demolish with the right cards, so many `phases` on.
fn towers_in_reach(case: &Case, phases: u8) -> Vec<Field> {
    let mut table = data(&case.after);
    table.phase = table.phase.map(|it| it + phases);
    let mut towers = table.towers.clone();
    towers.retain(|&field, tower| {
        points_at(
            &with_hand(table.clone(), case.seat, tower.colours()),
            Target::Tower(field),
        )
        .is_some()
    });
    towers.into_keys().collect()
}

pub(super) fn is_true(fact: Fact, case: &Case, other: &Case) -> bool {
    let seat = case.seat.index();
    let (was, is, otherwise) = (data(&case.before), data(&case.after), data(&other.after));
    let counted = |of: &dyn Fn(&Case) -> usize| (of(case) as u8, of(other) as u8);
    let spent = |it: &Case| usize::from(it.before.preview(it.mv).unwrap().cards.total());
    let jokers = [&was, &is, &otherwise].map(|it| it.jokers[seat]);
    let stocks = [&is, &otherwise].map(|it| it.stocks[seat].total());
    let is_ending = |it: &Case| it.after.turn().is_none() || data(&it.after).ending;
    match fact {
        Fact::Scores(points, others) => {
            let scored =
                counted(&|it| usize::from(data(&it.after).scores[seat] - was.scores[seat]));
            // With equal numbers, only the first is told.
            scored == (points, others) || points == others && scored.0 == points
        }
        Fact::Shot(shot) => is_shot(shot, case.seat, case, other),
        Fact::RivalShot(rival, shot) => rival != case.seat && is_shot(shot, rival, case, other),
        Fact::KeepsJoker => jokers == [true, true, false],
        Fact::SpendsJoker => jokers == [true, false, true],
        Fact::RestoresJoker => jokers == [false, true, false],
        Fact::LeavesJoker => jokers == [false, false, true],
        Fact::FullStock(blocks) => stocks[0] == blocks && blocks >= 7 && stocks[1] < 7,
        Fact::RoomInStock(blocks) => stocks[0] == blocks && blocks < 7 && stocks[1] >= 7,
        Fact::Hurries(phase) => is.phase == Some(phase) && is.phase > otherwise.phase,
        Fact::HoldsBack(phase) => is.phase == Some(phase) && is.phase < otherwise.phase,
        Fact::Ends(lead) => {
            let rivals = is.scores.iter().enumerate().filter(|it| it.0 != seat);
            let best = *rivals.map(|it| it.1).max().unwrap();
            is_ending(case) && !is_ending(other) && is.scores[seat] as i16 - best as i16 == lead
        }
        Fact::PlaysOn(lead) => is_true(Fact::Ends(lead), other, case),
        Fact::Awaits(field) => {
            towers_in_reach(case, 1).contains(&field) && !towers_in_reach(other, 1).contains(&field)
        }
        Fact::Strays(field) => is_true(Fact::Awaits(field), other, case),
        Fact::Reaches(field) => {
            towers_in_reach(case, 0).contains(&field) && !towers_in_reach(other, 0).contains(&field)
        }
        Fact::FallsShort(field) => is_true(Fact::Reaches(field), other, case),
        Fact::CouldWait(field, told) => {
            let target = if was.towers.contains_key(&field) {
                Target::Tower(field)
            } else {
                Target::Figure(field)
            };
            let is_taken = is.figures.get(&field) == Some(&Owner::Seat(case.seat))
                && is.scores[seat] > was.scores[seat];
            is_taken && is_near(chance(other, case.seat, target, 1), told)
        }
        Fact::Figures(own, others) => {
            let figures = |it: &Case| {
                data(&it.after)
                    .figures
                    .values()
                    .filter(|&&owner| owner == Owner::Seat(case.seat))
                    .count()
            };
            counted(&figures) == (own, others)
        }
        Fact::Draws(own, others) => counted(&spent) == (own, others),
        Fact::KeepsCards(kept) => usize::from(kept) + spent(case) == 5,
    }
}
