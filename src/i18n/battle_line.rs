//! Battle Line in words.

use super::phrases::*;
use super::{Phrase, list, name, say, sentences};
use crate::battle_line::{
    Card, Deck, Event, Flag, FlagView, Known, Move, Place, PossibleTie, Refusal, SideView,
    Strength, Tactic, View,
};
use crate::table::Sight;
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

pub fn card(card: Card) -> String {
    match card.as_troop() {
        Some((colour, value)) => {
            say!(
                TROOP,
                [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE][colour as usize].text(),
                value
            )
        }
        None => card
            .as_tactic()
            .map_or("", |tactic| TACTICS[tactic as usize].0.text())
            .to_owned(),
    }
}

pub fn cards(cards: &[Card]) -> String {
    list(cards.iter().copied().map(card))
}

/// The name on the card itself.
pub fn short_name(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Cavalry => CAVALRY_SHORT.text(),
        Tactic::Shield => SHIELD_SHORT.text(),
        _ => TACTICS[tactic as usize].0.text(),
    }
}

pub fn effect(tactic: Tactic) -> String {
    TACTICS[tactic as usize].1.text().to_owned()
}

fn kind(deck: Deck) -> &'static str {
    [TROOP_KIND, TACTIC_KIND][deck as usize].text()
}

pub fn deck(view: &View, deck: Deck) -> String {
    [TROOP_DECK, TACTIC_DECK][deck as usize].fill(&[&view.decks.of(deck)])
}

pub fn strength(strength: Strength) -> String {
    let name = [SUM, STRAIGHT, FLUSH, THREE_OF_A_KIND, STRAIGHT_FLUSH][strength.formation as usize];
    format!("{} {}", name.text(), strength.sum)
}

/// A formation in one line, or for a narrow side in two.
pub fn caption(formation: Strength, is_narrow: bool) -> Vec<String> {
    let text = strength(formation);
    let middle = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .min_by_key(|&at| at.abs_diff(text.len() / 2));
    match middle.filter(|_| is_narrow) {
        Some(at) => vec![text[..at].to_owned(), text[at + 1..].to_owned()],
        None => vec![text],
    }
}

pub fn formation_so_far(side: &SideView, size: u8) -> String {
    side.formation
        .map_or_else(|| say!(CARDS_OF, side.cards.len(), size), strength)
}

/// Fog, Mud and the wild cards.
pub fn tactics_at(flag: &FlagView) -> Vec<Card> {
    let mut tactics = terrain(flag);
    tactics.extend(
        flag.sides
            .iter()
            .flat_map(|side| &side.cards)
            .filter(|card| !card.is_troop()),
    );
    tactics
}

fn terrain(flag: &FlagView) -> Vec<Card> {
    [(flag.fog, Tactic::Fog), (flag.mud, Tactic::Mud)]
        .iter()
        .filter(|it| it.0)
        .map(|it| it.1.card())
        .collect()
}

pub fn flag(names: &[String], view: &View, flag: Flag) -> String {
    let state = &view.flags[flag.index()];
    let mut parts = vec![say!(FLAG, flag)];
    parts.extend(
        state
            .owner
            .map(|owner| say!(CLAIMED_BY, name(names, owner))),
    );
    parts.extend(terrain(state).into_iter().map(card));
    let mut told = vec![say!(SENTENCE, list(parts.into_iter()))];
    for (seat, side) in state.seats.map(|seat| (seat, &state.sides[seat.index()])) {
        let held = side.formation.map_or_else(
            || cards(&side.cards),
            |it| say!(COUNTED, cards(&side.cards), strength(it)),
        );
        told.push(say!(SENTENCE, say!(LABELLED, name(names, seat), held)));
    }
    sentences(&told)
}

/// Why a flag was won, or why it is not won yet.
pub fn flag_verdict(sight: &Sight, view: &View, flag: Flag) -> String {
    let (state, who) = (&view.flags[flag.index()], |seat: Seat| {
        name(&sight.view.names, seat)
    });
    let Some(seat) = state.owner.or(state.first) else {
        return say!(FLAG_OPEN, state.size);
    };
    let rival = flag.rival(seat, view.players);
    let (own, other) = (&state.sides[seat.index()], &state.sides[rival.index()]);
    let is_settled = |what: Happening| matches!(what, Happening::BattleLine(Event::Settled { flag: own, .. }) if own == flag);
    let formation = own.formation.map(strength).unwrap_or_default();
    match (state.owner, other.formation) {
        (Some(_), Some(theirs)) if own.formation == Some(theirs) => {
            say!(WON_TIE, who(seat), formation)
        }
        (Some(_), Some(theirs)) => say!(WON_OVER, who(seat), formation, strength(theirs)),
        (Some(_), None)
            if sight
                .turns
                .iter()
                .flat_map(|turn| &turn.events)
                .any(|it| is_settled(it.what)) =>
        {
            say!(WON_SETTLED, who(seat))
        }
        (Some(_), None) => say!(WON_PROOF, who(seat), formation, who(rival)),
        (None, Some(theirs)) => say!(
            CLAIM_DUE,
            who(if Some(theirs) > own.formation {
                rival
            } else {
                seat
            })
        ),
        (None, None) if other.best > own.formation => say!(CAN_BEAT, who(rival), formation),
        (None, None)
            if other.best == own.formation && view.options.possible_tie == PossibleTie::Wait =>
        {
            say!(CAN_TIE, who(rival), formation)
        }
        (None, None) => say!(CLAIM_DUE, who(seat)),
    }
}

pub fn holdings(view: &View, seat: Seat, hand: Option<&[Card]>) -> String {
    let (backs, won) = (view.hands[seat.index()], view.flags_won(seat));
    let mut told = vec![say!(
        GENERAL_HOLDINGS,
        won,
        backs.troop,
        backs.tactic,
        cards(&view.tactics_played[seat.index()])
    )];
    told.extend(hand.map(|hand| say!(HAND_IS, cards(hand))));
    sentences(&told)
}

pub fn known(names: &[String], known: &Known) -> String {
    match known.place {
        Place::Deck(above) => say!(KNOWN_IN_DECK, card(known.card), above + 1),
        Place::Hand(seat) => say!(KNOWN_IN_HAND, card(known.card), name(names, seat)),
    }
}

pub fn proposal(mv: Move) -> String {
    match mv {
        Move::Play(own, flag) => say!(DO_PLAY, card(own), flag),
        Move::Scout => say!(PLAY_SCOUT),
        Move::Redeploy(own, Some(flag)) => say!(DO_REDEPLOY, card(own), flag),
        Move::Redeploy(own, None) => say!(DO_WITHDRAW, card(own)),
        Move::Deserter(taken) => say!(DO_DESERTER, card(taken)),
        Move::Traitor(taken, flag) => say!(DO_TRAITOR, card(taken), flag),
        Move::Draw(deck) => say!(DO_DRAW, kind(deck)),
        Move::Return(own) => say!(DO_RETURN, card(own)),
        Move::Pass => say!(PASS),
        Move::Claim(_) | Move::Done => mv.to_string(),
    }
}

pub fn event(names: &[String], event: Event) -> String {
    let who = |seat: Seat| name(names, seat);
    let seen = |deck: Deck, own: Option<Card>| own.map_or_else(|| kind(deck).to_owned(), card);
    match event {
        Event::Played {
            seat,
            card: own,
            flag,
        } => say!(PLAYED, who(seat), card(own), flag),
        Event::Scouted { seat } => say!(SCOUTED, who(seat)),
        Event::Redeployed {
            seat,
            card: own,
            from,
            to: Some(to),
        } => {
            say!(REDEPLOYED, who(seat), card(own), from, to)
        }
        Event::Redeployed {
            seat,
            card: own,
            from,
            to: None,
        } => say!(WITHDREW, who(seat), card(own), from),
        Event::Deserted {
            seat,
            card: own,
            from,
            ..
        } => say!(DESERTED, who(seat), card(own), from),
        Event::Betrayed {
            seat,
            card: own,
            from,
            to,
            ..
        } => say!(BETRAYED, who(seat), card(own), from, to),
        Event::Drew { seat, deck, card } => say!(DREW, who(seat), seen(deck, card)),
        Event::Returned { seat, deck, card } => say!(RETURNED, who(seat), seen(deck, card)),
        Event::Passed { seat } => say!(PASSED, who(seat)),
        Event::Claimed { seat, flag } => say!(CLAIMED, who(seat), flag),
        Event::Settled { seat, flag } => say!(SETTLED, who(seat), flag),
    }
}

pub fn refusal(names: &[String], refusal: Refusal) -> String {
    match refusal {
        Refusal::MustFinish | Refusal::ClaimsAutomatic | Refusal::NotProved { .. } => {
            refusal.to_string()
        }
        Refusal::GameOver => say!(GAME_OVER),
        Refusal::MustPlay | Refusal::NotInHand { .. } | Refusal::CannotPass => say!(MUST_PLAY),
        Refusal::MustDraw => say!(MUST_DRAW),
        Refusal::MustReturn => say!(MUST_RETURN),
        Refusal::NotForFlag { card: own } => say!(NOT_FOR_FLAG, card(own)),
        Refusal::OutsideFront { flag } => say!(OUTSIDE_FRONT, flag),
        Refusal::FlagClaimed { flag } => say!(FLAG_CLAIMED, flag),
        Refusal::SideFull { flag } => say!(SIDE_FULL, flag),
        Refusal::TacticLimit { seat } => say!(TACTIC_LIMIT, name(names, seat)),
        Refusal::SecondLeader { .. } => say!(SECOND_LEADER),
        Refusal::NotOwnCard { .. } => say!(NOT_OWN_CARD),
        Refusal::NotRivalCard { .. } => say!(NOT_RIVAL_CARD),
        Refusal::NotATroop { .. } => say!(NOT_A_TROOP),
        Refusal::TerrainLocks { flag } => say!(TERRAIN_LOCKS, flag),
        Refusal::SameFlag { .. } => say!(SAME_FLAG),
        Refusal::DeckEmpty { .. } => say!(DECK_EMPTY),
        Refusal::NothingToScout => say!(NOTHING_TO_SCOUT),
        Refusal::ReturnTroops { .. } => say!(RETURN_TROOPS),
    }
}
