//! Battle Line in words.

use super::phrases::*;
use super::{Language, Narrator, Phrase, list, say, sentences};
use crate::battle_line::{
    Card, Deck, Event, Flag, FlagView, Formation, Known, Move, Options, Place, PossibleTie,
    Refusal, ScoutReturns, SideView, Strength, Tactic, View,
};
use crate::referee::Snapshot;
use crate::{Happening, Seat};

/// Each tactic's name and what it does, in the order of [`Tactic`].
const TACTICS: [(Phrase, Phrase); 10] = [
    (ALEXANDER, LEADER_EFFECT),
    (DARIUS, LEADER_EFFECT),
    (CAVALRY, CAVALRY_EFFECT),
    (SHIELD, SHIELD_EFFECT),
    (FOG, FOG_EFFECT),
    (MUD, MUD_EFFECT),
    (SCOUT, SCOUT_EFFECT),
    (REDEPLOY, REDEPLOY_EFFECT),
    (DESERTER, DESERTER_EFFECT),
    (TRAITOR, TRAITOR_EFFECT),
];

pub fn card(language: Language, card: Card) -> String {
    const COLOURS: [Phrase; 6] = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE];
    match (card.as_troop(), card.as_tactic()) {
        (Some((colour, value)), _) => {
            let colour = COLOURS[colour as usize].text(language);
            say!(language, TROOP, colour, value)
        }
        (_, Some(tactic)) => TACTICS[tactic as usize].0.text(language).to_owned(),
        (None, None) => unreachable!("a card is a troop or a tactic"),
    }
}

pub fn cards(language: Language, cards: &[Card]) -> String {
    list(language, cards.iter().map(|&own| card(language, own)))
}

/// The name on the card itself.
pub fn short_name(language: Language, tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Cavalry => CAVALRY_SHORT.text(language),
        Tactic::Shield => SHIELD_SHORT.text(language),
        _ => TACTICS[tactic as usize].0.text(language),
    }
}

pub fn effect(language: Language, tactic: Tactic, options: &Options) -> String {
    match (tactic, options.scout_returns) {
        (Tactic::Scout, ScoutReturns::Troops) => say!(language, SCOUT_EFFECT_TROOPS),
        _ => TACTICS[tactic as usize].1.text(language).to_owned(),
    }
}

fn kind(language: Language, deck: Deck) -> &'static str {
    [TROOP_KIND, TACTIC_KIND][deck as usize].text(language)
}

pub fn deck(language: Language, view: &View, deck: Deck) -> String {
    [TROOP_DECK, TACTIC_DECK][deck as usize].fill(language, &[&view.decks.of(deck)])
}

/// `size` is the number of cards in a complete side, which Mud makes four.
pub fn formation(language: Language, formation: Formation, size: u8) -> &'static str {
    let of_a_kind = if size == 4 {
        FOUR_OF_A_KIND
    } else {
        THREE_OF_A_KIND
    };
    [SUM, STRAIGHT, FLUSH, of_a_kind, STRAIGHT_FLUSH][formation as usize].text(language)
}

pub fn strength(language: Language, strength: Strength, size: u8) -> String {
    let name = formation(language, strength.formation, size);
    format!("{name} {}", strength.sum)
}

pub fn formation_so_far(language: Language, side: &SideView, size: u8) -> String {
    match side.formation {
        Some(formation) => strength(language, formation, size),
        None => say!(language, CARDS_OF, side.cards.len(), size),
    }
}

/// Fog, Mud and the wild cards.
pub fn tactics_at(flag: &FlagView) -> Vec<Card> {
    let fielded = flag.sides.iter().flat_map(|side| &side.cards);
    let wild = fielded.copied().filter(|card| !card.is_troop());
    terrain(flag).chain(wild).collect()
}

fn terrain(flag: &FlagView) -> impl Iterator<Item = Card> + use<> {
    let fog = flag.fog.then_some(Tactic::Fog.card());
    let mud = flag.mud.then_some(Tactic::Mud.card());
    fog.into_iter().chain(mud)
}

pub fn flag(narrator: &Narrator, view: &View, flag: Flag) -> String {
    let language = narrator.language;
    let state = &view.flags[flag.index()];
    let mut parts = vec![say!(language, FLAG, flag)];
    parts.extend((state.owner).map(|owner| say!(language, CLAIMED_BY, narrator.name(owner))));
    parts.extend(terrain(state).map(|own| card(language, own)));
    let mut told = vec![say!(language, SENTENCE, list(language, parts))];
    for seat in state.seats {
        let side = &state.sides[seat.index()];
        let mut held = cards(language, &side.cards);
        if let Some(formation) = side.formation {
            let formation = strength(language, formation, state.size);
            held = say!(language, COUNTED, held, formation);
        }
        let labelled = say!(language, LABELLED, narrator.name(seat), held);
        told.push(say!(language, SENTENCE, labelled));
    }
    sentences(language, &told)
}

/// Why a flag was won, or why it is not won yet.
pub fn flag_verdict(narrator: &Narrator, snapshot: &Snapshot, view: &View, flag: Flag) -> String {
    let state = &view.flags[flag.index()];
    let Some(seat) = state.owner.or(state.first) else {
        return say!(narrator, FLAG_OPEN, state.size);
    };
    let rival = flag.rival(seat, view.players);
    let own = &state.sides[seat.index()];
    let other = &state.sides[rival.index()];
    let named = |formation| strength(narrator.language, formation, state.size);
    let formation = own.formation.map(named).unwrap_or_default();
    let (name, rival_name) = (narrator.name(seat), narrator.name(rival));
    let ties_wait = view.options.possible_tie == PossibleTie::Wait;
    match (state.owner, other.formation) {
        (Some(_), Some(theirs)) if own.formation == Some(theirs) => {
            say!(narrator, WON_TIE, name, formation)
        }
        (Some(_), Some(theirs)) => say!(narrator, WON_OVER, name, formation, named(theirs)),
        (Some(_), None) if was_settled(snapshot, flag) => say!(narrator, WON_SETTLED, name),
        (Some(_), None) => say!(narrator, WON_PROOF, name, formation, rival_name),
        (None, _) if hides_proofs(snapshot, view) => say!(narrator, OPEN_UNTIL_DECLARED),
        (None, Some(theirs)) if Some(theirs) > own.formation => {
            say!(narrator, CLAIM_DUE, rival_name)
        }
        (None, None) if other.best > own.formation => {
            say!(narrator, CAN_BEAT, rival_name, formation)
        }
        (None, None) if other.best == own.formation && ties_wait => {
            say!(narrator, CAN_TIE, rival_name, formation)
        }
        (None, _) => say!(narrator, CLAIM_DUE, name),
    }
}

/// Where claims are declared, the table gives no sign of which flags can be proved.
pub fn hides_proofs(snapshot: &Snapshot, view: &View) -> bool {
    view.options.declare && !snapshot.is_finished
}

fn was_settled(snapshot: &Snapshot, flag: Flag) -> bool {
    let mut events = snapshot.turns.iter().flat_map(|turn| &turn.events);
    events.any(|event| match event.what {
        Happening::BattleLine(Event::Settled { flag: settled, .. }) => settled == flag,
        _ => false,
    })
}

pub fn holdings(language: Language, view: &View, seat: Seat, hand: Option<&[Card]>) -> String {
    let backs = view.hands[seat.index()];
    let played = cards(language, &view.tactics_played[seat.index()]);
    let won = view.flags_won(seat);
    let mut told = vec![say!(
        language,
        GENERAL_HOLDINGS,
        won,
        backs.troop,
        backs.tactic,
        played
    )];
    told.extend(hand.map(|hand| say!(language, HAND_IS, cards(language, hand))));
    sentences(language, &told)
}

pub fn known(narrator: &Narrator, known: &Known) -> String {
    let card = card(narrator.language, known.card);
    match known.place {
        Place::Deck(above) => say!(narrator, KNOWN_IN_DECK, card, above + 1),
        Place::Hand(seat) => say!(narrator, KNOWN_IN_HAND, card, narrator.name(seat)),
    }
}

pub fn instruction(language: Language, mv: Move) -> String {
    let card = |own: Card| card(language, own);
    match mv {
        Move::Play(own, flag) => say!(language, DO_PLAY, card(own), flag),
        Move::Scout => say!(language, PLAY_SCOUT),
        Move::Redeploy(own, Some(flag)) => say!(language, DO_REDEPLOY, card(own), flag),
        Move::Redeploy(own, None) => say!(language, DO_WITHDRAW, card(own)),
        Move::Deserter(taken) => say!(language, DO_DESERTER, card(taken)),
        Move::Traitor(taken, flag) => say!(language, DO_TRAITOR, card(taken), flag),
        Move::Draw(deck) => say!(language, DO_DRAW, kind(language, deck)),
        Move::Return(own) => say!(language, DO_RETURN, card(own)),
        Move::Pass => say!(language, PASS),
        Move::Claim(flag) => say!(language, DO_CLAIM, flag),
        Move::Done => say!(language, END_TURN),
    }
}

pub fn event(narrator: &Narrator, event: Event) -> Option<String> {
    let language = narrator.language;
    let who = |seat: Seat| narrator.name(seat);
    let named = |own: Card| card(language, own);
    let seen = |deck: Deck, own: Option<Card>| own.map_or(kind(language, deck).to_owned(), named);
    Some(match event {
        Event::Played { seat, card, flag } => say!(language, PLAYED, who(seat), named(card), flag),
        Event::Scouted { seat } => say!(language, SCOUTED, who(seat)),
        Event::Redeployed {
            seat,
            card,
            from,
            to,
        } => match to {
            Some(to) => say!(language, REDEPLOYED, who(seat), named(card), from, to),
            None => say!(language, WITHDREW, who(seat), named(card), from),
        },
        Event::Deserted {
            seat, card, from, ..
        } => {
            say!(language, DESERTED, who(seat), named(card), from)
        }
        Event::Betrayed {
            seat,
            card,
            from,
            to,
            ..
        } => {
            say!(language, BETRAYED, who(seat), named(card), from, to)
        }
        Event::Drew { seat, deck, card } => say!(language, DREW, who(seat), seen(deck, card)),
        Event::Returned { seat, deck, card } => {
            say!(language, RETURNED, who(seat), seen(deck, card))
        }
        Event::Passed { seat } => say!(language, PASSED, who(seat)),
        Event::Claimed { seat, flag } => say!(language, CLAIMED, who(seat), flag),
        Event::Settled { seat, flag } => say!(language, SETTLED, who(seat), flag),
    })
}

/// The seat and the deck of a draw whose card the viewer did not see.
pub(super) fn unseen_draw(what: Happening) -> Option<(Seat, Deck)> {
    match what {
        Happening::BattleLine(Event::Drew {
            seat,
            deck,
            card: None,
        }) => Some((seat, deck)),
        _ => None,
    }
}

pub(super) fn is_return(what: Happening) -> bool {
    matches!(what, Happening::BattleLine(Event::Returned { .. }))
}

/// One turn's unseen draws in one sentence. The usual single troop goes without saying.
pub(super) fn unseen_draws(narrator: &Narrator, draws: &[Happening]) -> Option<String> {
    let draws: Vec<(Seat, Deck)> = draws.iter().copied().filter_map(unseen_draw).collect();
    let name = narrator.name(draws.first()?.0);
    let count = |deck: Deck| draws.iter().filter(|draw| draw.1 == deck).count();
    match (count(Deck::Troop), count(Deck::Tactic)) {
        (1, 0) => None,
        (0, 1) => Some(say!(narrator, DREW, name, say!(narrator, TACTIC_KIND))),
        (troops, 0) => Some(say!(narrator, DREW_TROOPS, name, troops)),
        (0, tactics) => Some(say!(narrator, DREW_TACTICS, name, tactics)),
        (troops, tactics) => Some(say!(narrator, DREW_BOTH, name, troops, tactics)),
    }
}

pub fn refusal(narrator: &Narrator, refusal: Refusal) -> String {
    let language = narrator.language;
    match refusal {
        Refusal::GameOver => say!(language, GAME_OVER),
        Refusal::MustPlay | Refusal::NotInHand { .. } | Refusal::CannotPass => {
            say!(language, MUST_PLAY)
        }
        Refusal::MustDraw => say!(language, MUST_DRAW),
        Refusal::MustReturn => say!(language, MUST_RETURN),
        Refusal::NotForFlag { card: own } => say!(language, NOT_FOR_FLAG, card(language, own)),
        Refusal::OutsideFront { flag } => say!(language, OUTSIDE_FRONT, flag),
        Refusal::FlagClaimed { flag } => say!(language, FLAG_CLAIMED, flag),
        Refusal::SideFull { flag } => say!(language, SIDE_FULL, flag),
        Refusal::TacticLimit { seat } => say!(language, TACTIC_LIMIT, narrator.name(seat)),
        Refusal::SecondLeader { .. } => say!(language, SECOND_LEADER),
        Refusal::NotOwnCard { .. } => say!(language, NOT_OWN_CARD),
        Refusal::NotRivalCard { .. } => say!(language, NOT_RIVAL_CARD),
        Refusal::NotATroop { .. } => say!(language, NOT_A_TROOP),
        Refusal::TerrainLocks { flag } => say!(language, TERRAIN_LOCKS, flag),
        Refusal::SameFlag { .. } => say!(language, SAME_FLAG),
        Refusal::DeckEmpty { .. } => say!(language, DECK_EMPTY),
        Refusal::NothingToScout => say!(language, NOTHING_TO_SCOUT),
        Refusal::ReturnTroops { .. } => say!(language, RETURN_TROOPS),
        Refusal::MustFinish => say!(language, MUST_FINISH),
        Refusal::ClaimsAutomatic => say!(language, CLAIMS_AUTOMATIC),
        Refusal::NotProved {
            flag,
            cards: unseen,
        } if unseen.is_empty() => {
            say!(language, CLAIM_INCOMPLETE, flag)
        }
        Refusal::NotProved {
            flag,
            cards: unseen,
        } => {
            let unseen: Vec<Card> = unseen.iter().collect();
            say!(language, NOT_PROVED, flag, cards(language, &unseen))
        }
    }
}

/// The soldiers that a troop's picture shows.
pub fn troop_name(language: Language, value: u8) -> &'static str {
    let names = [
        SLINGERS, ARCHERS, PELTASTS, PIKEMEN, HOPLITES, GUARDS, CAMELS, HORSEMEN, CHARIOTS,
        ELEPHANTS,
    ];
    names[usize::from(value - 1)].text(language)
}
