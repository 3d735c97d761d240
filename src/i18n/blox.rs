//! Blox in words.

use super::{list, name, phrases, say, sentences};
use crate::blox::{BoardFault, Colour, Colours, Event, Field, Move, Owner, Refusal, View};
use crate::rules::blox::LAST_PHASE;
use crate::{Preview, Seat};

/// The idle limit is mentioned when it is this many rounds off.
const ROUNDS_OF_WARNING: u16 = 5;

pub fn colour(colour: Colour) -> String {
    [
        phrases::BLACK,
        phrases::GREY,
        phrases::WHITE,
        phrases::BURGUNDY,
    ][colour as usize]
        .text()
        .to_owned()
}

pub fn colours(colours: impl Iterator<Item = Colour>) -> String {
    list(colours.collect::<Vec<Colour>>().into_iter().map(colour))
}

/// A count for each colour that there is.
pub fn tally(colours: Colours) -> String {
    list(counts(colours))
}

fn counts(colours: Colours) -> impl Iterator<Item = String> {
    let present = Colour::ALL
        .into_iter()
        .filter(move |&own| colours.count(own) > 0);
    present.map(move |own| say!(COUNT_OF_COLOUR, colours.count(own), colour(own)))
}

pub fn joker(is_up: bool) -> String {
    if is_up {
        say!(JOKER_UP)
    } else {
        say!(JOKER_IS_DOWN)
    }
}

pub fn field(names: &[String], view: &View, field: Field) -> String {
    let ground = say!(FIELD, field, colour(view.options.board.colour(field)));
    match (view.towers.get(&field), view.figures.get(&field)) {
        (Some(tower), _) => say!(WITH_TOWER, ground, tower.height(), colours(tower.blocks())),
        (_, Some(&Owner::Seat(seat))) => say!(WITH_FIGURE, ground, name(names, seat)),
        (_, Some(Owner::Neutral)) => say!(WITH_NEUTRAL, ground),
        _ => ground,
    }
}

pub fn holdings(view: &View, seat: Seat, hand: Option<Colours>) -> String {
    let at = seat.index();
    let mut told = vec![say!(
        BLOX_HOLDINGS,
        view.scores[at],
        tally(view.stocks[at]),
        view.reserves[at],
        joker(view.jokers[at])
    )];
    told.extend(hand.map(|hand| say!(HAND_IS, colours(hand.iter()))));
    sentences(&told)
}

pub fn phase_allows(view: &View) -> String {
    let heights = if view.demolish_heights.len() > 1 {
        format!("1–{}", view.phase)
    } else {
        view.phase.to_string()
    };
    say!(PHASE_ALLOWS, heights, view.build_height)
}

pub fn phase_ends(view: &View) -> String {
    let turns_left = view.idle_limit.saturating_sub(view.idle);
    match view.turn {
        None => say!(GAME_OVER),
        _ if view.ending => say!(LAST_ROUND),
        _ if turns_left <= ROUNDS_OF_WARNING * u16::from(view.players) => {
            say!(IDLE_TURNS, turns_left)
        }
        _ if view.phase == LAST_PHASE => say!(TOWERS_TO_END, view.towers_left.saturating_sub(1)),
        _ => say!(TOWERS_TO_PHASE, view.towers_left.saturating_sub(1)),
    }
}

pub fn proposal(mv: Move) -> String {
    let action = match mv {
        Move::Enter { to, .. } => say!(DO_ENTER, to),
        Move::Move { from, to, .. } => say!(DO_MOVE, from, to),
        Move::Demolish { from, to, .. } => say!(DO_DEMOLISH, from, to),
        Move::Build { field, blocks, .. } => say!(DO_BUILD, field, colours(blocks.iter())),
        Move::Knock {
            from, to, cards, ..
        } => say!(DO_KNOCK, from, to, cards),
        Move::Change { cards } => say!(DO_CHANGE, tally(cards)),
    };
    if mv.joker().is_some() {
        say!(WITH_JOKER, action)
    } else {
        action
    }
}

/// A move that waits to be confirmed, with its points.
pub fn offer(preview: &Preview) -> String {
    let action = super::proposal(preview.mv);
    if preview.points > 0 {
        say!(FOR_POINTS, action, preview.points)
    } else {
        say!(OFFER, action)
    }
}

pub fn cost(preview: &Preview) -> String {
    let cards = counts(preview.cards).chain(preview.joker.map(|own| say!(JOKER_AS, colour(own))));
    let mut told = vec![say!(COSTS, list(cards))];
    told.extend(match preview.phase {
        _ if preview.result.is_some() => Some(say!(WOULD_END)),
        _ if preview.last_round => Some(say!(WOULD_BEGIN_LAST)),
        phase => phase.map(|phase| say!(WOULD_BEGIN, phase)),
    });
    sentences(&told)
}

/// That somebody else refilled their hand goes without saying.
pub fn event(names: &[String], event: Event) -> Option<String> {
    let who = |seat: Seat| name(names, seat);
    let (told, joker) = match event {
        Event::Entered {
            seat, to, joker, ..
        } => (say!(ENTERED, who(seat), to), joker),
        Event::Moved {
            seat,
            from,
            to,
            joker,
            ..
        } => (say!(MOVED, who(seat), from, to), joker),
        Event::Demolished {
            seat,
            to,
            points,
            joker,
            ..
        } => (say!(DEMOLISHED, who(seat), to, points), joker),
        Event::Built {
            seat,
            field,
            points,
            joker,
            ..
        } => (say!(BUILT, who(seat), field, points), joker),
        Event::Knocked {
            seat,
            to,
            victim,
            points,
            joker,
            ..
        } => {
            let victim = if let Owner::Seat(victim) = victim {
                who(victim)
            } else {
                say!(A_NEUTRAL)
            };
            (say!(KNOCKED, who(seat), victim, to, points), joker)
        }
        Event::Changed { seat, cards } => (say!(CHANGED, who(seat), tally(cards)), None),
        Event::Reshuffled => (say!(RESHUFFLED), None),
        Event::Drew { seat, cards, .. } => (say!(DREW_CARDS, who(seat), tally(cards?)), None),
        Event::Phase { phase, stalled } => (
            unless_stalled(say!(PHASE_BEGINS, phase, phase + 1), stalled),
            None,
        ),
        Event::LastRound { stalled } => (unless_stalled(say!(LAST_ROUND_BEGINS), stalled), None),
    };
    Some(say!(
        SENTENCE,
        if joker.is_some() {
            say!(WITH_JOKER, told)
        } else {
            told
        }
    ))
}

fn unless_stalled(told: String, stalled: bool) -> String {
    if stalled { say!(STALLED, told) } else { told }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => say!(GAME_OVER),
        Refusal::NoFigure { .. } => say!(PICK_FIGURE),
        Refusal::NoFigureLeft => say!(NO_FIGURE_LEFT),
        Refusal::Occupied { field } => say!(OCCUPIED, field),
        Refusal::NoEntrance { field } => say!(NO_ENTRANCE, field),
        Refusal::NotInLine { .. } => say!(NOT_IN_LINE),
        Refusal::PathBlocked { field } => say!(PATH_BLOCKED, field),
        Refusal::StopsEarlier { field } => say!(STOPS_EARLIER, field),
        Refusal::PathHasTowerColour { field, colour: own } => {
            say!(PATH_TOWER_COLOUR, colour(own), field)
        }
        Refusal::PathHasVictimColour { field, colour: own } => {
            say!(PATH_VICTIM_COLOUR, colour(own), field)
        }
        Refusal::NoTower { field } | Refusal::NoVictim { field } => say!(NOTHING_THERE, field),
        Refusal::WrongHeight { height, phase, .. } => say!(WRONG_HEIGHT, height, phase),
        Refusal::StockFull => say!(STOCK_FULL),
        Refusal::BuildHeight { height } => say!(BUILD_HEIGHT, height),
        Refusal::MissingBlocks { .. } => say!(NO_BUILD_CARDS),
        Refusal::NotOpen { field } => say!(NOT_OPEN, field),
        Refusal::KnockCount | Refusal::ChangeCount | Refusal::JokerColour { .. } => {
            say!(OTHER_CARDS)
        }
        Refusal::MissingCards { colour: own } => say!(MISSING_CARDS, colour(own)),
        Refusal::JokerDown => say!(JOKER_DOWN),
    }
}

pub fn board_fault(fault: BoardFault) -> String {
    super::errors::board_error(super::language(), &fault)
}
