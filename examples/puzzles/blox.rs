//! Blox's puzzles: what makes one, its answers and its grade.

use blox_battle_line::blox::{Colour, Colours, Event, Field, Move};
use blox_battle_line::internals::conceal;
use blox_battle_line::internals::rules::blox::{CARDS_PER_COLOUR, HAND_SIZE, Position};
use blox_battle_line::internals::rules::{Rules, Seed};
use blox_battle_line::{Game, Position as AnyPosition};

use crate::puzzle::{Goal, Puzzle, id_for, single_moves};
use crate::search::{self, moves};

pub const GOALS: [Goal; 3] = [Goal::Win, Goal::Stop, Goal::Score];

/// The most fields that the right moves may lead to.
const MAX_GOAL_FIELDS: usize = 2;
/// Earlier positions are much alike.
const FIRST_MOVE: usize = 16;

pub fn mine(game: &Game, goal: Goal) -> Option<Puzzle> {
    let AnyPosition::Blox(data) = conceal(game, &[game.turn()?]) else {
        return None;
    };
    let position = Position::from_data(&data, Seed(0)).ok()?;
    let is_promising = match goal {
        Goal::Win => search::can_end_game(&position),
        _ if search::can_end_game(&position) || game.move_count() < FIRST_MOVE => false,
        Goal::Stop => {
            2 * search::stopping_moves(&[position], scores).len() < moves(&position).len()
        }
        _ => true,
    };
    let answers = is_promising.then(|| right_moves(&position, goal))?;
    let grade = grade(&position, goal, &answers)?;
    let position = data.into();
    Some(Puzzle {
        id: id_for(&position),
        goal,
        grade,
        weekday: None,
        position,
        answers: single_moves(&answers),
    })
}

/// Every right answer.
pub fn right_moves(position: &Position, goal: Goal) -> Vec<Move> {
    match goal {
        Goal::Win => search::winning_moves(position),
        Goal::Stop => search::stopping_moves(&deals(position), scores),
        Goal::Score => {
            let mut best = moves(position);
            let most = best.iter().map(|&mv| points(position, mv)).max();
            best.retain(|&mv| Some(points(position, mv)) == most);
            best
        }
        Goal::WinInTwo | Goal::Prove => Vec::new(),
    }
}

/// A deal for every hand that the rival may hold.
pub fn deals(position: &Position) -> Vec<Position> {
    let mut data = position.to_data();
    let own = data.hands[data.turn.index()].expect("the mover has a hand");
    let seen = own + data.discard;
    let mut hands = vec![Colours::default()];
    for colour in Colour::ALL {
        let hidden = CARDS_PER_COLOUR - seen.count(colour);
        let with_more = |hand: Colours| {
            let counts = 0..=hidden.min(HAND_SIZE - hand.total());
            counts.map(move |count| hand + std::iter::repeat_n(colour, count.into()).collect())
        };
        hands = hands.into_iter().flat_map(with_more).collect();
    }
    hands.retain(|hand| hand.total() == HAND_SIZE);
    data.deck = None;
    let deal = |hand| {
        data.hands[1 - data.turn.index()] = Some(hand);
        Position::from_data(&data, Seed(0)).expect("only hidden cards moved")
    };
    hands.into_iter().map(deal).collect()
}

fn points(position: &Position, mv: Move) -> u8 {
    let mut scored = 0;
    { *position }.play_with(mv, &mut |event| {
        if let Event::Demolished { points, .. }
        | Event::Built { points, .. }
        | Event::Knocked { points, .. } = event
        {
            scored = points;
        }
    });
    scored
}

fn scores(position: &Position, mv: Move) -> bool {
    points(position, mv) > 0
}

/// The fields that moves lead to, once each. A change of cards leads to `None`.
fn goal_fields(moves: &[Move]) -> Vec<Option<Field>> {
    let field = |mv: &Move| match *mv {
        Move::Enter { to, .. }
        | Move::Move { to, .. }
        | Move::Demolish { to, .. }
        | Move::Knock { to, .. }
        | Move::Build { field: to, .. } => Some(to),
        _ => None,
    };
    let mut fields: Vec<Option<Field>> = moves.iter().map(field).collect();
    fields.sort();
    fields.dedup();
    fields
}

/// From 1 to 3: one more if every answer needs the joker, and one more for a tempting move that fails. `None` if
/// the position is no puzzle.
fn grade(position: &Position, goal: Goal, answers: &[Move]) -> Option<u8> {
    let fields = goal_fields(answers);
    if !(1..=MAX_GOAL_FIELDS).contains(&fields.len()) || fields.contains(&None) {
        return None;
    }
    let mut scoring = moves(position);
    scoring.retain(|&mv| scores(position, mv));
    let mut decoys = goal_fields(&scoring);
    decoys.retain(|field| !fields.contains(field));
    let needs_joker = answers.iter().all(|mv| mv.joker().is_some());
    let is_tempting = match goal {
        Goal::Score if decoys.is_empty() => return None,
        Goal::Score => decoys.len() > 1,
        Goal::Stop => !answers.iter().any(|&mv| scores(position, mv)),
        _ => scoring.len() > answers.len(),
    };
    Some(1 + u8::from(needs_joker) + u8::from(is_tempting))
}
