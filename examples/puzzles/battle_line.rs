//! Battle Line's puzzles: what makes one, its answers and its grade.

use blox_battle_line::battle_line::{Card, Cards, Deck, Flag, Move, PositionData, Step, Tactic};
use blox_battle_line::internals::conceal;
use blox_battle_line::internals::rules::battle_line::Position;
use blox_battle_line::internals::rules::{Rules, Seed};
use blox_battle_line::{Game, Position as AnyPosition};

use crate::puzzle::{Goal, Puzzle, id_for, single_moves};
use crate::search::{self, after, mover, moves};

pub const GOALS: [Goal; 4] = [Goal::Win, Goal::WinInTwo, Goal::Prove, Goal::Stop];

/// Of so many legal moves, at most one may be right.
const MOVES_PER_ANSWER: usize = 6;

pub fn mine(game: &Game, goal: Goal) -> Option<Puzzle> {
    let seat = game.turn()?;
    let AnyPosition::BattleLine(mut data) = conceal(game, &[seat]) else {
        return None;
    };
    let is_joined = data.flags.iter().any(|flag| flag.owner.is_some());
    if data.step != Step::Play || !is_joined {
        return None;
    }
    if goal == Goal::Prove {
        withhold_claims(&mut data);
    }
    let id = id_for(&data.clone().into());
    let position = Position::from_data(&data, Seed::from_text(&id)).ok()?;
    if !is_promising(&position, goal) {
        return None;
    }
    let answers = answers(&position, goal);
    let first_moves: Vec<Move> = (moves(&position).into_iter())
        .filter(|mv| answers.iter().any(|line| line[0] == mv.to_string()))
        .collect();
    Some(Puzzle {
        grade: grade(&position, goal, &first_moves)?,
        id,
        goal,
        weekday: None,
        position: data.into(),
        answers,
    })
}

/// Every right answer.
pub fn answers(position: &Position, goal: Goal) -> Vec<Vec<String>> {
    match goal {
        Goal::Win => single_moves(&search::winning_moves(position)),
        Goal::Stop => single_moves(&search::stopping_moves(&deals(position), search::wins)),
        Goal::Prove => single_moves(&claims(position)),
        Goal::WinInTwo => (search::turns_winning_in_two(&deals(position)).into_iter())
            .map(|turn| with_toughest_reply(position, turn))
            .collect(),
        Goal::Score => Vec::new(),
    }
}

/// Deals that fit the mover's view. Whichever card the mover may draw, and whichever other card the rival may
/// hold, one of them has both.
pub fn deals(position: &Position) -> Vec<Position> {
    let data = position.to_data();
    let rival = 1 - data.turn.index();
    let decks = [&data.troop_deck, &data.tactic_deck].map(|deck| deck.iter().flatten().copied());
    let held: Cards = data.hands[rival].iter().copied().collect();
    let hidden = held | decks.into_iter().flatten().collect();
    let can_draw = |card: &Card| hidden.of(card.deck()).len() > held.of(card.deck()).len();
    let draws = hidden.iter().filter(can_draw).map(Cards::from);

    let mut deals = Vec::new();
    for drawn in draws.chain([Cards::default()]) {
        let rest = hidden - drawn;
        let hands_of = |deck| rest.of(deck).len().div_ceil(held.of(deck).len().max(1));
        for round in 0..hands_of(Deck::Troop).max(hands_of(Deck::Tactic)).max(1) {
            let share = |deck| {
                let size = held.of(deck).len();
                rest.of(deck).iter().cycle().skip(round * size).take(size)
            };
            let hand: Cards = share(Deck::Troop).chain(share(Deck::Tactic)).collect();
            let pile = |deck| drawn.of(deck).iter().chain((rest - hand).of(deck).iter());
            let mut deal = data.clone();
            deal.hands[rival] = hand.iter().collect();
            deal.troop_deck = Some(pile(Deck::Troop).collect());
            deal.tactic_deck = Some(pile(Deck::Tactic).collect());
            deals.push(Position::from_data(&deal, Seed(0)).expect("only hidden cards moved"));
        }
    }
    deals
}

/// Opens the mover's flags again, for the solver to declare.
fn withhold_claims(data: &mut PositionData) {
    data.options.declare = true;
    data.step = Step::Claim;
    for flag in &mut data.flags {
        flag.owner.take_if(|owner| *owner == data.turn);
    }
}

fn claims(position: &Position) -> Vec<Move> {
    let mut claims = moves(position);
    claims.retain(|mv| matches!(mv, Move::Claim(_)));
    claims
}

/// A quick test on one deal, which spares most positions the search of all.
fn is_promising(position: &Position, goal: Goal) -> bool {
    let legal = moves(position);
    match goal {
        Goal::Win | Goal::Prove => true,
        _ if search::can_end_game(position) => false,
        Goal::Stop => search::stopping_moves(&[*position], search::wins).len() < legal.len(),
        // The search follows one draw, and Scout has three.
        _ => {
            !legal.contains(&Move::Scout) && !search::turns_winning_in_two(&[*position]).is_empty()
        }
    }
}

/// A turn, and then the rival's that leaves the fewest ways to win.
fn with_toughest_reply(position: &Position, mut line: Vec<Move>) -> Vec<String> {
    let mut played = line.iter().fold(*position, |now, &mv| after(&now, mv));
    let ways_to_win = |&reply: &Move| {
        let mut next = played;
        search::play_turn(&mut next, reply);
        search::winning_moves(&next).len()
    };
    let toughest = moves(&played).into_iter().min_by_key(ways_to_win);
    line.extend(search::play_turn(
        &mut played,
        toughest.expect("the rival is to move"),
    ));
    line.iter().map(Move::to_string).collect()
}

/// From 1 to 3, by the plainest answer. `None` if the position is no puzzle.
fn grade(position: &Position, goal: Goal, answers: &[Move]) -> Option<u8> {
    if goal == Goal::Prove {
        return grade_proofs(position, answers);
    }
    if answers.len() * MOVES_PER_ANSWER > moves(position).len() {
        return None;
    }
    let subtlety = answers.iter().map(|&mv| subtlety(position, mv)).min()?;
    let least = if goal == Goal::WinInTwo { 2 } else { 1 };
    Some((least + subtlety).min(3))
}

/// A troop that takes its own flag is plain. Tactics, and proofs at another flag, are harder to see.
fn subtlety(position: &Position, mv: Move) -> u8 {
    let (before, after) = (position.view(None), after(position, mv).view(None));
    let is_taken = |flag: Flag| before.flags[flag.index()].owner != after.flags[flag.index()].owner;
    match mv {
        Move::Play(card, flag) => {
            let is_wild = card.as_tactic().is_some();
            let is_terrain = matches!(card.as_tactic(), Some(Tactic::Fog | Tactic::Mud));
            let is_indirect = Flag::all().any(|other| other != flag && is_taken(other));
            u8::from(is_wild) + u8::from(is_terrain) + u8::from(is_indirect)
        }
        Move::Deserter(_) => 1,
        _ => 2,
    }
}

/// By the number of flags that take counting: those where only the solver's side is complete.
fn grade_proofs(position: &Position, claims: &[Move]) -> Option<u8> {
    let view = position.view(None);
    let own = mover(position).index();
    let takes_counting = |flag: &Flag| {
        let state = &view.flags[flag.index()];
        let is_complete = |side: usize| state.sides[side].formation.is_some();
        state.owner.is_none() && is_complete(own) && !is_complete(1 - own)
    };
    let (proved, open): (Vec<Flag>, Vec<Flag>) = Flag::all()
        .filter(takes_counting)
        .partition(|&flag| claims.contains(&Move::Claim(flag)));
    let is_mixed = !proved.is_empty() && !open.is_empty();
    is_mixed.then(|| (proved.len() + open.len() - 1).min(3) as u8)
}
