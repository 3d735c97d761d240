//! Blox in words.

use super::phrases::{BLACK, BURGUNDY, GREY, WHITE};
use super::{Language, Narrator, list, say, sentences};
use crate::blox::{Colour, Colours, Event, Field, Move, Owner, Refusal, View};
use crate::rules::blox::LAST_PHASE;
use crate::{Preview, Seat};

/// The idle limit is mentioned when it is this many rounds off.
const ROUNDS_OF_WARNING: u16 = 5;

pub fn colour(language: Language, colour: Colour) -> String {
    [BLACK, GREY, WHITE, BURGUNDY][colour as usize]
        .text(language)
        .to_owned()
}

pub fn colours(language: Language, colours: impl Iterator<Item = Colour>) -> String {
    list(language, colours.map(|own| colour(language, own)))
}

/// A count for each colour that there is.
pub fn tally(language: Language, colours: Colours) -> String {
    list(language, counts(language, colours))
}

fn counts(language: Language, colours: Colours) -> impl Iterator<Item = String> {
    let present = (Colour::ALL.into_iter()).filter(move |&own| colours.count(own) > 0);
    present.map(move |own| {
        say!(
            language,
            COUNT_OF_COLOUR,
            colours.count(own),
            colour(language, own)
        )
    })
}

pub fn joker(language: Language, is_up: bool) -> String {
    if is_up {
        say!(language, JOKER_UP)
    } else {
        say!(language, JOKER_IS_DOWN)
    }
}

pub fn field(narrator: &Narrator, view: &View, field: Field) -> String {
    let language = narrator.language;
    let paving = colour(language, view.options.board.colour(field));
    let ground = say!(language, FIELD, field, paving);
    match (view.towers.get(&field), view.figures.get(&field)) {
        (Some(tower), _) => {
            let blocks = colours(language, tower.blocks());
            say!(language, WITH_TOWER, ground, tower.height(), blocks)
        }
        (_, Some(&Owner::Seat(seat))) => say!(language, WITH_FIGURE, ground, narrator.name(seat)),
        (_, Some(Owner::Neutral)) => say!(language, WITH_NEUTRAL, ground),
        _ => ground,
    }
}

pub fn holdings(language: Language, view: &View, seat: Seat, hand: Option<Colours>) -> String {
    let at = seat.index();
    let stock = tally(language, view.stocks[at]);
    let joker = joker(language, view.jokers[at]);
    let mut told = vec![say!(
        language,
        BLOX_HOLDINGS,
        view.scores[at],
        stock,
        view.reserves[at],
        joker
    )];
    told.extend(hand.map(|hand| say!(language, HAND_IS, colours(language, hand.iter()))));
    sentences(language, &told)
}

pub fn phase_allows(language: Language, view: &View) -> String {
    let heights = if view.demolish_heights.len() > 1 {
        format!("1–{}", view.phase)
    } else {
        view.phase.to_string()
    };
    say!(language, PHASE_ALLOWS, heights, view.build_height)
}

pub fn phase_ends(language: Language, view: &View) -> String {
    let turns_left = view.idle_limit.saturating_sub(view.idle);
    let towers_left = view.towers_left.saturating_sub(1);
    let is_stalling = turns_left <= ROUNDS_OF_WARNING * u16::from(view.players);
    match view.turn {
        None => say!(language, GAME_OVER),
        _ if view.ending => say!(language, LAST_ROUND),
        _ if is_stalling => say!(language, IDLE_TURNS, turns_left),
        _ if view.phase == LAST_PHASE => say!(language, TOWERS_TO_END, towers_left),
        _ => say!(language, TOWERS_TO_PHASE, towers_left),
    }
}

pub fn instruction(language: Language, mv: Move) -> String {
    let action = match mv {
        Move::Enter { to, .. } => say!(language, DO_ENTER, to),
        Move::Move { from, to, .. } => say!(language, DO_MOVE, from, to),
        Move::Demolish { from, to, .. } => say!(language, DO_DEMOLISH, from, to),
        Move::Build { field, blocks, .. } => {
            say!(language, DO_BUILD, field, colours(language, blocks.iter()))
        }
        Move::Knock {
            from, to, cards, ..
        } => say!(language, DO_KNOCK, from, to, cards),
        Move::Change { cards } => say!(language, DO_CHANGE, tally(language, cards)),
    };
    with_joker(language, action, mv.joker())
}

fn with_joker(language: Language, action: String, joker: Option<Colour>) -> String {
    match joker {
        Some(_) => say!(language, WITH_JOKER, action),
        None => action,
    }
}

/// A move that waits to be confirmed, with its points.
pub fn offer(language: Language, preview: &Preview) -> String {
    let action = super::instruction(language, preview.mv);
    match preview.points {
        0 => say!(language, OFFER, action),
        points => say!(language, FOR_POINTS, action, points),
    }
}

/// The same offer, with nothing in it that depends on the hand.
pub fn public_offer(language: Language, mv: Move) -> String {
    let action = match mv {
        Move::Enter { to, .. } => say!(language, DO_ENTER, to),
        Move::Move { from, to, .. } => say!(language, DO_MOVE, from, to),
        Move::Demolish { from, to, .. } => say!(language, DO_DEMOLISH, from, to),
        Move::Build { field, .. } => say!(language, DO_BUILD_UNTOLD, field),
        Move::Knock { from, to, .. } => say!(language, DO_KNOCK_UNTOLD, from, to),
        Move::Change { .. } => say!(language, CHANGE_CARDS),
    };
    say!(language, OFFER, action)
}

pub fn cost(language: Language, preview: &Preview) -> String {
    let joker = (preview.joker).map(|own| say!(language, JOKER_AS, colour(language, own)));
    let cards = list(language, counts(language, preview.cards).chain(joker));
    let mut told = vec![say!(language, COSTS, cards)];
    told.extend(match preview.phase {
        _ if preview.result.is_some() => Some(say!(language, WOULD_END)),
        _ if preview.last_round => Some(say!(language, WOULD_BEGIN_LAST)),
        phase => phase.map(|phase| say!(language, WOULD_BEGIN, phase)),
    });
    sentences(language, &told)
}

/// That somebody else refilled their hand goes without saying.
pub fn event(narrator: &Narrator, event: Event) -> Option<String> {
    let language = narrator.language;
    let who = |seat: Seat| narrator.name(seat);
    let paid = |told: String, joker| with_joker(language, told, joker);
    let unless_stalled = |told: String, stalled: bool| match stalled {
        true => say!(language, STALLED, told),
        false => told,
    };
    let told = match event {
        Event::Entered {
            seat, to, joker, ..
        } => paid(say!(language, ENTERED, who(seat), to), joker),
        Event::Moved {
            seat,
            from,
            to,
            joker,
            ..
        } => paid(say!(language, MOVED, who(seat), from, to), joker),
        Event::Demolished {
            seat,
            to,
            points,
            joker,
            ..
        } => paid(say!(language, DEMOLISHED, who(seat), to, points), joker),
        Event::Built {
            seat,
            field,
            points,
            joker,
            ..
        } => paid(say!(language, BUILT, who(seat), field, points), joker),
        Event::Knocked {
            seat,
            to,
            victim,
            points,
            joker,
            ..
        } => {
            let victim = match victim {
                Owner::Seat(victim) => who(victim).to_owned(),
                Owner::Neutral => say!(language, A_NEUTRAL),
            };
            paid(
                say!(language, KNOCKED, who(seat), victim, to, points),
                joker,
            )
        }
        Event::Changed { seat, cards } => {
            say!(language, CHANGED, who(seat), tally(language, cards))
        }
        Event::Reshuffled => say!(language, RESHUFFLED),
        Event::Drew { seat, cards, .. } => {
            say!(language, DREW_CARDS, who(seat), tally(language, cards?))
        }
        Event::Phase { phase, stalled } => {
            unless_stalled(say!(language, PHASE_BEGINS, phase, phase + 1), stalled)
        }
        Event::LastRound { stalled } => unless_stalled(say!(language, LAST_ROUND_BEGINS), stalled),
    };
    Some(say!(language, SENTENCE, told))
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    let named = |own: Colour| colour(language, own);
    match refusal {
        Refusal::GameOver => say!(language, GAME_OVER),
        Refusal::NoFigure { .. } => say!(language, PICK_FIGURE),
        Refusal::NoFigureLeft => say!(language, NO_FIGURE_LEFT),
        Refusal::Occupied { field } => say!(language, OCCUPIED, field),
        Refusal::NoEntrance { field } => say!(language, NO_ENTRANCE, field),
        Refusal::NotInLine { .. } => say!(language, NOT_IN_LINE),
        Refusal::PathBlocked { field } => say!(language, PATH_BLOCKED, field),
        Refusal::StopsEarlier { field } => say!(language, STOPS_EARLIER, field),
        Refusal::PathHasTowerColour { field, colour } => {
            say!(language, PATH_TOWER_COLOUR, named(colour), field)
        }
        Refusal::PathHasVictimColour { field, colour } => {
            say!(language, PATH_VICTIM_COLOUR, named(colour), field)
        }
        Refusal::NoTower { field } | Refusal::NoVictim { field } => {
            say!(language, NOTHING_THERE, field)
        }
        Refusal::WrongHeight { height, phase, .. } => say!(language, WRONG_HEIGHT, height, phase),
        Refusal::StockFull => say!(language, STOCK_FULL),
        Refusal::BuildHeight { height } => say!(language, BUILD_HEIGHT, height),
        Refusal::MissingBlocks { .. } => say!(language, NO_BUILD_CARDS),
        Refusal::NotOpen { field } => say!(language, NOT_OPEN, field),
        Refusal::KnockCount | Refusal::ChangeCount | Refusal::JokerColour { .. } => {
            say!(language, OTHER_CARDS)
        }
        Refusal::MissingCards { colour } => say!(language, MISSING_CARDS, named(colour)),
        Refusal::JokerDown => say!(language, JOKER_DOWN),
    }
}
