use super::{Case, assert_all_told, check_games};
use crate::blox::{Colour, Colours, Field, Move, Owner, PositionData};
use crate::client::blox::route;
use crate::coach::reason::blox::{Fact, Reach};
use crate::{Game, Position, Seat, Setup};

#[test]
fn every_reason_in_blox_is_true() {
    assert_all_told(
        &check_games(&[2, 3, 4].map(Setup::blox), 24),
        "Wins MissesWin Scores ScoresMost Prepares Escapes Blocks LinesUp KeepsCardsFor Awaits RestoresJoker Draws
         Enters EndsBehind Forgoes InLine Opens WastesJoker",
    );
}

fn data(game: &Game) -> PositionData {
    let Position::Blox(data) = game.position() else {
        panic!("not Blox")
    };
    data
}

/// The same table, with `seat` to move and holding `cards`, filled up to five with one colour.
fn with_hand(game: &Game, seat: Seat, cards: Colours, filler: Colour) -> Game {
    let mut data = data(game);
    data.turn = seat;
    data.deck = None;
    data.discard = Colours::default();
    data.hands = vec![None; data.hands.len()];
    data.hands[seat.index()] = Some(cards + Colours::repeat(filler, 5 - cards.total()));
    Game::from_position(&data.into(), Some("")).unwrap()
}

/// The legal moves that score on `field`, with their points.
fn scoring_at(game: &Game, field: Field) -> Vec<(Move, u8)> {
    let scoring = |mv: crate::Move| match mv {
        crate::Move::Blox(own) if route(own)?.1 == field => {
            Some((own, game.preview(mv).unwrap().points))
        }
        _ => None,
    };
    let moves = game.legal_moves().into_iter().filter_map(scoring);
    moves.filter(|it| it.1 > 0).collect()
}

fn could_demolish(game: &Game, seat: Seat, field: Field) -> bool {
    let tower = data(game).towers.get(&field).copied();
    tower.is_some_and(|it| {
        !scoring_at(&with_hand(game, seat, it.colours(), Colour::Black), field).is_empty()
    })
}

fn could_be_knocked_off(game: &Game, seat: Seat, field: Field) -> bool {
    let table = data(game);
    let attacks = |rival| {
        let armed = with_hand(
            game,
            rival,
            Colours::default(),
            table.options.board.colour(field),
        );
        !scoring_at(&armed, field).is_empty()
    };
    let mut rivals = Seat::all(table.players).filter(|&other| other != seat);
    table.figures.get(&field) == Some(&Owner::Seat(seat)) && rivals.any(attacks)
}

pub(super) fn is_true(fact: Fact, case: &Case) -> bool {
    let Case {
        before,
        after,
        seat,
        ..
    } = case;
    let (was, is) = (data(before), data(after));
    let crate::Move::Blox(mv) = case.mv else {
        panic!("not Blox")
    };
    let preview = before.preview(mv).unwrap();
    let kept = was.hands[seat.index()].unwrap() - preview.cards;
    let scored = is.scores[seat.index()] - was.scores[seat.index()];
    let points = before
        .legal_moves()
        .into_iter()
        .map(|it| before.preview(it).unwrap().points);
    let rival = seat.next(was.players);
    let is_in_reach = |it: Reach| {
        let cost = is.towers[&it.field].colours();
        let held: u8 = Colour::ALL
            .iter()
            .map(|&colour| cost.count(colour).min(kept.count(colour)))
            .sum();
        could_demolish(after, *seat, it.field) && (it.held, it.height) == (held, cost.total())
    };
    match fact {
        Fact::Scores(told) => scored == u16::from(told),
        Fact::ScoresMost(told) => scored == u16::from(told) && points.max() == Some(told),
        Fact::Forgoes(told) => scored < u16::from(told) && points.max() == Some(told),
        // It must not depend on the cards that are drawn.
        Fact::Prepares(field, told) => Colour::ALL.into_iter().all(|drawn| {
            let ways = scoring_at(&with_hand(after, *seat, kept, drawn), field);
            ways.iter()
                .any(|&(way, points)| points == told && before.preview(way).is_err())
        }),
        Fact::Escapes(field) => {
            let (_, to) = route(mv).unwrap();
            could_be_knocked_off(before, *seat, field) && !could_be_knocked_off(after, *seat, to)
        }
        Fact::InLine(field) => could_be_knocked_off(after, *seat, field),
        Fact::Blocks(field) => {
            could_demolish(before, rival, field) && !could_demolish(after, rival, field)
        }
        Fact::Opens(field) => {
            !could_demolish(before, rival, field) && could_demolish(after, rival, field)
        }
        Fact::LinesUp(reach) => is_in_reach(reach) && !could_demolish(before, *seat, reach.field),
        Fact::KeepsCardsFor(reach) => is_in_reach(reach),
        Fact::Awaits(field) => {
            let (_, from) = route(mv).unwrap();
            let steps = from.row().abs_diff(field.row()) + from.column().abs_diff(field.column());
            let phase = is.phase.unwrap();
            steps == 1 && phase < 4 && is.towers[&field].height() == phase + 1
        }
        Fact::RestoresJoker => !was.jokers[seat.index()] && is.jokers[seat.index()],
        Fact::Draws(cards) => preview.cards.total() == cards,
        Fact::Enters(figures) => {
            is.figures
                .values()
                .filter(|&&owner| owner == Owner::Seat(*seat))
                .count()
                == usize::from(figures)
        }
        Fact::EndsBehind => after.result().is_some_and(|it| !it.winners.contains(seat)),
        Fact::WastesJoker => {
            let notation = mv.to_string();
            let (plain, _) = notation.split_once(" joker").unwrap();
            before.preview(before.parse_move(plain).unwrap()).is_ok()
        }
    }
}
