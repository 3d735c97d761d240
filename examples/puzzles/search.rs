//! Exhaustive search in a game for two.
//!
//! `deals` are positions that the mover cannot tell apart. A move is an answer only if it works in all of them.

use blox_battle_line::Seat;
use blox_battle_line::internals::rules::Rules;

pub fn moves<R: Rules>(position: &R) -> Vec<R::Move> {
    let mut moves = R::Moves::default();
    position.legal_moves(&mut moves);
    moves.to_vec()
}

pub fn after<R: Rules>(position: &R, mv: R::Move) -> R {
    let mut next = *position;
    next.play_unchecked(mv);
    next
}

pub fn mover<R: Rules>(position: &R) -> Seat {
    position.turn().expect("a puzzle has a mover")
}

pub fn can_end_game<R: Rules>(position: &R) -> bool {
    let ends = |&mv: &R::Move| after(position, mv).turn().is_none();
    moves(position).iter().any(ends)
}

/// Whether a move ends the game with the mover as its only winner.
pub fn wins<R: Rules>(position: &R, mv: R::Move) -> bool {
    let outcome = after(position, mv).outcome();
    outcome.is_some_and(|outcome| outcome.winners == [mover(position)])
}

pub fn winning_moves<R: Rules>(position: &R) -> Vec<R::Move> {
    let mut moves = moves(position);
    moves.retain(|&mv| wins(position, mv));
    moves
}

/// Plays a move, and then any draws and returns, which change nothing on the table. Returns all that it played.
pub fn play_turn<R: Rules>(position: &mut R, mv: R::Move) -> Vec<R::Move> {
    let seat = position.turn();
    let mut played = vec![mv];
    position.play_unchecked(mv);
    while position.turn() == seat {
        let step = moves(position)[0];
        position.play_unchecked(step);
        played.push(step);
    }
    played
}

/// The moves after which the rival has no reply that `is_threat`.
pub fn stopping_moves<R: Rules>(deals: &[R], is_threat: fn(&R, R::Move) -> bool) -> Vec<R::Move> {
    let is_safe = |mut deal: R, mv| {
        play_turn(&mut deal, mv);
        !moves(&deal).iter().any(|&reply| is_threat(&deal, reply))
    };
    let mut safe = moves(&deals[0]);
    safe.retain(|&mv| deals.iter().all(|&deal| is_safe(deal, mv)));
    safe
}

/// The turns after which the mover wins next turn, whatever the rival replies. Each is a move and any draw.
pub fn turns_winning_in_two<R: Rules>(deals: &[R]) -> Vec<Vec<R::Move>> {
    let seat = mover(&deals[0]);
    let always_wins = |turn: &Vec<R::Move>| {
        deals.iter().all(|deal| {
            let played = turn.iter().fold(*deal, |now, &mv| after(&now, mv));
            wins_after_every_reply(&played, seat)
        })
    };
    let winning_turn = |mv| {
        let played = after(&deals[0], mv);
        if played.turn() != Some(seat) {
            return Some(vec![mv]).filter(always_wins);
        }
        let draws = moves(&played).into_iter();
        draws.map(|draw| vec![mv, draw]).find(always_wins)
    };
    let first_moves = moves(&deals[0]).into_iter();
    first_moves.filter_map(winning_turn).collect()
}

fn wins_after_every_reply<R: Rules>(position: &R, seat: Seat) -> bool {
    // The move that beat the last reply beats most others, and so is tried first.
    let mut killer = None;
    let is_beaten = |reply| {
        let mut next = *position;
        play_turn(&mut next, reply);
        if next.turn() != Some(seat) {
            return false;
        }
        if !killer.is_some_and(|mv| next.check(mv).is_ok() && wins(&next, mv)) {
            killer = moves(&next).into_iter().find(|&mv| wins(&next, mv));
        }
        killer.is_some()
    };
    position.turn().is_some() && moves(position).into_iter().all(is_beaten)
}
