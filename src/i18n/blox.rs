//! Blox in words.

use super::{Language, Narrator, list, phrase, say, sentences};
use crate::blox::{Colour, Colours, Event, Field, Move, Owner, Refusal, View};
use crate::rules::blox::LAST_PHASE;
use crate::{Preview, Seat};

/// The idle limit is mentioned when it is this many rounds off.
const ROUNDS_OF_WARNING: u16 = 5;

pub fn colour(language: Language, colour: Colour) -> String {
    [
        phrase!("black"),
        phrase!("grey"),
        phrase!("white"),
        phrase!("burgundy"),
    ][colour as usize]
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
            "count-of-colour",
            count = colours.count(own),
            colour = colour(language, own)
        )
    })
}

pub fn joker(language: Language, is_up: bool) -> String {
    if is_up {
        say!(language, "joker-up")
    } else {
        say!(language, "joker-is-down")
    }
}

pub fn field(narrator: &Narrator, view: &View, field: Field) -> String {
    let language = narrator.language;
    let paving = colour(language, view.options.board.colour(field));
    let ground = say!(language, "field", field, colour = paving);
    match (view.towers.get(&field), view.figures.get(&field)) {
        (Some(tower), _) => {
            let blocks = colours(language, tower.blocks());
            say!(
                language,
                "with-tower",
                ground,
                height = tower.height(),
                blocks
            )
        }
        (_, Some(&Owner::Seat(seat))) => {
            say!(language, "with-figure", ground, name = narrator.name(seat))
        }
        (_, Some(Owner::Neutral)) => say!(language, "with-neutral", ground),
        _ => ground,
    }
}

pub fn holdings(language: Language, view: &View, seat: Seat, hand: Option<Colours>) -> String {
    let at = seat.index();
    let stock = tally(language, view.stocks[at]);
    let joker = joker(language, view.jokers[at]);
    let mut told = vec![say!(
        language,
        "blox-holdings",
        points = view.scores[at],
        stock,
        figures = view.reserves[at],
        joker
    )];
    told.extend(hand.map(|hand| say!(language, "hand-is", cards = colours(language, hand.iter()))));
    sentences(language, &told)
}

pub fn phase_allows(language: Language, view: &View) -> String {
    let heights = if view.demolish_heights.len() > 1 {
        format!("1–{}", view.phase)
    } else {
        view.phase.to_string()
    };
    say!(
        language,
        "phase-allows",
        heights,
        height = view.build_height
    )
}

pub fn phase_ends(language: Language, view: &View) -> String {
    let turns_left = view.idle_limit.saturating_sub(view.idle);
    let towers_left = view.towers_left.saturating_sub(1);
    let is_stalling = turns_left <= ROUNDS_OF_WARNING * u16::from(view.players);
    match view.turn {
        None => say!(language, "game-over"),
        _ if view.ending => say!(language, "last-round"),
        _ if is_stalling => say!(language, "idle-turns", turns = turns_left),
        _ if view.phase == LAST_PHASE => say!(language, "towers-to-end", towers = towers_left),
        _ => say!(language, "towers-to-phase", towers = towers_left),
    }
}

pub fn instruction(language: Language, mv: Move) -> String {
    let action = match mv {
        Move::Enter { to, .. } => say!(language, "do-enter", to),
        Move::Move { from, to, .. } => say!(language, "do-move", from, to),
        Move::Demolish { from, to, .. } => say!(language, "do-demolish", from, to),
        Move::Build { field, blocks, .. } => {
            say!(
                language,
                "do-build",
                field,
                blocks = colours(language, blocks.iter())
            )
        }
        Move::Knock { to, cards, .. } => say!(language, "do-knock", to, cards),
        Move::Change { cards } => say!(language, "do-change", cards = tally(language, cards)),
    };
    with_joker(language, action, mv.joker())
}

fn with_joker(language: Language, action: String, joker: Option<Colour>) -> String {
    match joker {
        Some(_) => say!(language, "with-joker", action),
        None => action,
    }
}

/// A move that waits to be confirmed, with its points.
pub fn offer(language: Language, preview: &Preview) -> String {
    let action = super::instruction(language, preview.mv);
    match preview.points {
        0 => say!(language, "offer", action),
        points => say!(language, "for-points", action, points),
    }
}

/// The same offer, with nothing in it that depends on the hand.
pub fn public_offer(language: Language, mv: Move) -> String {
    let action = match mv {
        Move::Enter { to, .. } => say!(language, "do-enter", to),
        Move::Move { from, to, .. } => say!(language, "do-move", from, to),
        Move::Demolish { from, to, .. } => say!(language, "do-demolish", from, to),
        Move::Build { field, .. } => say!(language, "do-build-untold", field),
        Move::Knock { to, .. } => say!(language, "do-knock-untold", to),
        Move::Change { .. } => say!(language, "change-cards"),
    };
    say!(language, "offer", action)
}

pub fn cost(language: Language, preview: &Preview) -> String {
    let joker =
        (preview.joker).map(|own| say!(language, "joker-as", colour = colour(language, own)));
    let cards = list(language, counts(language, preview.cards).chain(joker));
    let mut told = vec![say!(language, "costs", cards)];
    told.extend(match preview.phase {
        _ if preview.result.is_some() => Some(say!(language, "would-end")),
        _ if preview.last_round => Some(say!(language, "would-begin-last")),
        phase => phase.map(|phase| say!(language, "would-begin", phase)),
    });
    sentences(language, &told)
}

/// That somebody else refilled their hand goes without saying.
pub fn event(narrator: &Narrator, event: Event) -> Option<String> {
    let language = narrator.language;
    let who = |seat: Seat| narrator.name(seat);
    let paid = |told: String, joker| with_joker(language, told, joker);
    let unless_stalled = |told: String, stalled: bool| match stalled {
        true => say!(language, "stalled", event = told),
        false => told,
    };
    let told = match event {
        Event::Entered {
            seat, to, joker, ..
        } => paid(say!(language, "entered", name = who(seat), to), joker),
        Event::Moved {
            seat,
            from,
            to,
            joker,
            ..
        } => paid(say!(language, "moved", name = who(seat), from, to), joker),
        Event::Demolished {
            seat,
            to,
            points,
            joker,
            ..
        } => paid(
            say!(language, "demolished", name = who(seat), to, points),
            joker,
        ),
        Event::Built {
            seat,
            field,
            points,
            joker,
            ..
        } => paid(
            say!(language, "built", name = who(seat), field, points),
            joker,
        ),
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
                Owner::Neutral => say!(language, "a-neutral"),
            };
            paid(
                say!(language, "knocked", name = who(seat), victim, to, points),
                joker,
            )
        }
        Event::Changed { seat, cards } => {
            say!(
                language,
                "changed",
                name = who(seat),
                cards = tally(language, cards)
            )
        }
        Event::Reshuffled => say!(language, "reshuffled"),
        Event::Drew { seat, cards, .. } => {
            say!(
                language,
                "drew-cards",
                name = who(seat),
                cards = tally(language, cards?)
            )
        }
        Event::Phase { phase, stalled } => unless_stalled(
            say!(language, "phase-begins", phase, height = phase + 1),
            stalled,
        ),
        Event::LastRound { stalled } => {
            unless_stalled(say!(language, "last-round-begins"), stalled)
        }
    };
    Some(say!(language, "sentence", text = told))
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    let named = |own: Colour| colour(language, own);
    match refusal {
        Refusal::GameOver => say!(language, "game-over"),
        Refusal::NoFigure { .. } => say!(language, "pick-figure"),
        Refusal::NoFigureLeft => say!(language, "no-figure-left"),
        Refusal::Occupied { field } => say!(language, "occupied", field),
        Refusal::NoEntrance { field } => say!(language, "no-entrance", field),
        Refusal::NotInLine { .. } => say!(language, "not-in-line"),
        Refusal::PathBlocked { field } => say!(language, "path-blocked", field),
        Refusal::StopsEarlier { field } => say!(language, "stops-earlier", field),
        Refusal::PathHasTowerColour { field, colour } => {
            say!(language, "path-tower-colour", colour = named(colour), field)
        }
        Refusal::PathHasVictimColour { field, colour } => {
            say!(
                language,
                "path-victim-colour",
                colour = named(colour),
                field
            )
        }
        Refusal::NoTower { field } | Refusal::NoVictim { field } => {
            say!(language, "nothing-there", field)
        }
        Refusal::WrongHeight { height, phase, .. } => say!(language, "wrong-height", height, phase),
        Refusal::StockFull => say!(language, "stock-full"),
        Refusal::BuildHeight { height } => say!(language, "build-height", height),
        Refusal::MissingBlocks { .. } => say!(language, "no-build-cards"),
        Refusal::NotOpen { field } => say!(language, "not-open", field),
        Refusal::KnockCount | Refusal::ChangeCount | Refusal::JokerColour { .. } => {
            say!(language, "other-cards")
        }
        Refusal::MissingCards { colour } => say!(language, "missing-cards", colour = named(colour)),
        Refusal::JokerDown => say!(language, "joker-down"),
    }
}
