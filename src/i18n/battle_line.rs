//! Battle Line in words.

use super::{Language, Narrator, Phrase, list, phrase, say, sentences};
use crate::battle_line::{
    Card, Deck, Event, Flag, FlagView, Formation, Known, Move, Options, Place, PossibleTie,
    Refusal, ScoutReturns, SideView, Strength, Tactic, View,
};
use crate::referee::Snapshot;
use crate::{Happening, Seat};

/// Each tactic's name and what it does, in the order of [`Tactic`].
const TACTICS: [(Phrase, Phrase); 10] = [
    (phrase!("alexander"), phrase!("leader-effect")),
    (phrase!("darius"), phrase!("leader-effect")),
    (phrase!("cavalry"), phrase!("cavalry-effect")),
    (phrase!("shield"), phrase!("shield-effect")),
    (phrase!("fog"), phrase!("fog-effect")),
    (phrase!("mud"), phrase!("mud-effect")),
    (phrase!("scout"), phrase!("scout-effect")),
    (phrase!("redeploy"), phrase!("redeploy-effect")),
    (phrase!("deserter"), phrase!("deserter-effect")),
    (phrase!("traitor"), phrase!("traitor-effect")),
];

pub fn card(language: Language, card: Card) -> String {
    const COLOURS: [Phrase; 6] = [
        phrase!("red"),
        phrase!("orange"),
        phrase!("yellow"),
        phrase!("green"),
        phrase!("blue"),
        phrase!("purple"),
    ];
    match (card.as_troop(), card.as_tactic()) {
        (Some((colour, value)), _) => {
            let colour = COLOURS[colour as usize].text(language);
            say!(language, "troop", colour, value)
        }
        (_, Some(tactic)) => TACTICS[tactic as usize].0.text(language).to_owned(),
        (None, None) => unreachable!("a card is a troop or a tactic"),
    }
}

pub fn cards(language: Language, cards: &[Card]) -> String {
    list(language, cards.iter().map(|&own| card(language, own)))
}

/// The name on the card itself.
pub fn short_name(language: Language, tactic: Tactic) -> String {
    match tactic {
        Tactic::Cavalry => phrase!("cavalry-short").text(language),
        Tactic::Shield => phrase!("shield-short").text(language),
        _ => TACTICS[tactic as usize].0.text(language),
    }
}

pub fn effect(language: Language, tactic: Tactic, options: &Options) -> String {
    match (tactic, options.scout_returns) {
        (Tactic::Scout, ScoutReturns::Troops) => say!(language, "scout-effect-troops"),
        _ => TACTICS[tactic as usize].1.text(language).to_owned(),
    }
}

fn kind(language: Language, deck: Deck) -> String {
    [phrase!("troop-kind"), phrase!("tactic-kind")][deck as usize].text(language)
}

pub fn deck(language: Language, view: &View, deck: Deck) -> String {
    let count = view.decks.of(deck);
    match deck {
        Deck::Troop => say!(language, "troop-deck", count),
        Deck::Tactic => say!(language, "tactic-deck", count),
    }
}

/// `size` is the number of cards in a complete side, which Mud makes four.
pub fn formation(language: Language, formation: Formation, size: u8) -> String {
    let of_a_kind = if size == 4 {
        phrase!("four-of-a-kind")
    } else {
        phrase!("three-of-a-kind")
    };
    [
        phrase!("sum"),
        phrase!("straight"),
        phrase!("flush"),
        of_a_kind,
        phrase!("straight-flush"),
    ][formation as usize]
        .text(language)
}

pub fn strength(language: Language, strength: Strength, size: u8) -> String {
    let name = formation(language, strength.formation, size);
    say!(language, "strength", formation = name, sum = strength.sum)
}

pub fn formation_so_far(language: Language, side: &SideView, size: u8) -> String {
    match side.formation {
        Some(formation) => strength(language, formation, size),
        None => say!(language, "cards-of", count = side.cards.len(), size),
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
    let mut parts = vec![say!(language, "flag", flag)];
    parts.extend(
        (state.owner).map(|owner| say!(language, "claimed-by", name = narrator.name(owner))),
    );
    parts.extend(terrain(state).map(|own| card(language, own)));
    let mut told = vec![say!(language, "sentence", text = list(language, parts))];
    for seat in state.seats {
        let side = &state.sides[seat.index()];
        let mut held = cards(language, &side.cards);
        if let Some(formation) = side.formation {
            let formation = strength(language, formation, state.size);
            held = say!(language, "counted", label = held, value = formation);
        }
        let labelled = say!(
            language,
            "labelled",
            label = narrator.name(seat),
            value = held
        );
        told.push(say!(language, "sentence", text = labelled));
    }
    sentences(language, &told)
}

/// Why a flag was won, or why it is not won yet.
pub fn flag_verdict(narrator: &Narrator, snapshot: &Snapshot, view: &View, flag: Flag) -> String {
    let state = &view.flags[flag.index()];
    let Some(seat) = state.owner.or(state.first) else {
        return say!(narrator, "flag-open", size = state.size);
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
            say!(narrator, "won-tie", name, formation)
        }
        (Some(_), Some(theirs)) => say!(
            narrator,
            "won-over",
            name,
            formation,
            beaten = named(theirs)
        ),
        (Some(_), None) if was_settled(snapshot, flag) => say!(narrator, "won-settled", name),
        (Some(_), None) => say!(narrator, "won-proof", name, formation, rival = rival_name),
        (None, _) if hides_proofs(snapshot, view) => say!(narrator, "open-until-declared"),
        (None, Some(theirs)) if Some(theirs) > own.formation => {
            say!(narrator, "claim-due", rival = rival_name)
        }
        (None, None) if other.best > own.formation => {
            say!(narrator, "can-beat", rival = rival_name, formation)
        }
        (None, None) if other.best == own.formation && ties_wait => {
            say!(narrator, "can-tie", rival = rival_name, formation)
        }
        (None, _) => say!(narrator, "claim-due", rival = name),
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
        "general-holdings",
        flags = won,
        troops = backs.troop,
        tactics = backs.tactic,
        played
    )];
    told.extend(hand.map(|hand| say!(language, "hand-is", cards = cards(language, hand))));
    sentences(language, &told)
}

pub fn known(narrator: &Narrator, known: &Known) -> String {
    let card = card(narrator.language, known.card);
    match known.place {
        Place::Deck(above) => say!(narrator, "known-in-deck", card, depth = above + 1),
        Place::Hand(seat) => say!(narrator, "known-in-hand", card, name = narrator.name(seat)),
    }
}

pub fn instruction(language: Language, mv: Move) -> String {
    let card = |own: Card| card(language, own);
    match mv {
        Move::Play(own, flag) => say!(language, "do-play", card = card(own), flag),
        Move::Scout => say!(language, "play-scout"),
        Move::Redeploy(own, Some(flag)) => say!(language, "do-redeploy", card = card(own), flag),
        Move::Redeploy(own, None) => say!(language, "do-withdraw", card = card(own)),
        Move::Deserter(taken) => say!(language, "do-deserter", card = card(taken)),
        Move::Traitor(taken, flag) => say!(language, "do-traitor", card = card(taken), flag),
        Move::Draw(deck) => say!(language, "do-draw", card = kind(language, deck)),
        Move::Return(own) => say!(language, "do-return", card = card(own)),
        Move::Pass => say!(language, "pass"),
        Move::Claim(flag) => say!(language, "do-claim", flag),
        Move::Done => say!(language, "end-turn"),
    }
}

pub fn event(narrator: &Narrator, event: Event) -> Option<String> {
    let language = narrator.language;
    let who = |seat: Seat| narrator.name(seat);
    let named = |own: Card| card(language, own);
    let seen = |deck: Deck, own: Option<Card>| own.map_or(kind(language, deck).to_owned(), named);
    Some(match event {
        Event::Played { seat, card, flag } => say!(
            language,
            "played",
            name = who(seat),
            card = named(card),
            flag
        ),
        Event::Scouted { seat } => say!(language, "scouted", name = who(seat)),
        Event::Redeployed {
            seat,
            card,
            from,
            to,
        } => match to {
            Some(to) => say!(
                language,
                "redeployed",
                name = who(seat),
                card = named(card),
                from,
                to
            ),
            None => say!(
                language,
                "withdrew",
                name = who(seat),
                card = named(card),
                from
            ),
        },
        Event::Deserted {
            seat, card, from, ..
        } => {
            say!(
                language,
                "deserted",
                name = who(seat),
                card = named(card),
                from
            )
        }
        Event::Betrayed {
            seat,
            card,
            from,
            to,
            ..
        } => {
            say!(
                language,
                "betrayed",
                name = who(seat),
                card = named(card),
                from,
                to
            )
        }
        Event::Drew { seat, deck, card } => {
            say!(language, "drew", name = who(seat), card = seen(deck, card))
        }
        Event::Returned { seat, deck, card } => {
            say!(
                language,
                "returned",
                name = who(seat),
                card = seen(deck, card)
            )
        }
        Event::Passed { seat } => say!(language, "passed", name = who(seat)),
        Event::Claimed { seat, flag } => say!(language, "claimed", name = who(seat), flag),
        Event::Settled { seat, flag } => say!(language, "settled", name = who(seat), flag),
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
        (0, 1) => Some(say!(
            narrator,
            "drew",
            name,
            card = say!(narrator, "tactic-kind")
        )),
        (troops, 0) => Some(say!(narrator, "drew-troops", name, troops)),
        (0, tactics) => Some(say!(narrator, "drew-tactics", name, tactics)),
        (troops, tactics) => Some(say!(narrator, "drew-both", name, troops, tactics)),
    }
}

pub fn refusal(narrator: &Narrator, refusal: Refusal) -> String {
    let language = narrator.language;
    match refusal {
        Refusal::GameOver => say!(language, "game-over"),
        Refusal::MustPlay | Refusal::NotInHand { .. } | Refusal::CannotPass => {
            say!(language, "must-play")
        }
        Refusal::MustDraw => say!(language, "must-draw"),
        Refusal::MustReturn => say!(language, "must-return"),
        Refusal::NotForFlag { card: own } => {
            say!(language, "not-for-flag", card = card(language, own))
        }
        Refusal::OutsideFront { flag } => say!(language, "outside-front", flag),
        Refusal::FlagClaimed { flag } => say!(language, "flag-claimed", flag),
        Refusal::SideFull { flag } => say!(language, "side-full", flag),
        Refusal::TacticLimit { seat } => say!(language, "tactic-limit", name = narrator.name(seat)),
        Refusal::SecondLeader { .. } => say!(language, "second-leader"),
        Refusal::NotOwnCard { .. } => say!(language, "not-own-card"),
        Refusal::NotRivalCard { .. } => say!(language, "not-rival-card"),
        Refusal::NotATroop { .. } => say!(language, "not-a-troop"),
        Refusal::TerrainLocks { flag } => say!(language, "terrain-locks", flag),
        Refusal::SameFlag { .. } => say!(language, "same-flag"),
        Refusal::DeckEmpty { .. } => say!(language, "deck-empty"),
        Refusal::NothingToScout => say!(language, "nothing-to-scout"),
        Refusal::ReturnTroops { .. } => say!(language, "return-troops"),
        Refusal::MustFinish => say!(language, "must-finish"),
        Refusal::ClaimsAutomatic => say!(language, "claims-automatic"),
        Refusal::NotProved {
            flag,
            cards: unseen,
        } if unseen.is_empty() => {
            say!(language, "claim-incomplete", flag)
        }
        Refusal::NotProved {
            flag,
            cards: unseen,
        } => {
            let unseen: Vec<Card> = unseen.iter().collect();
            say!(
                language,
                "not-proved",
                flag,
                cards = cards(language, &unseen)
            )
        }
    }
}

/// The soldiers that a troop's picture shows.
pub fn troop_name(language: Language, value: u8) -> String {
    let names = [
        phrase!("slingers"),
        phrase!("archers"),
        phrase!("peltasts"),
        phrase!("pikemen"),
        phrase!("hoplites"),
        phrase!("guards"),
        phrase!("camels"),
        phrase!("horsemen"),
        phrase!("chariots"),
        phrase!("elephants"),
    ];
    names[usize::from(value - 1)].text(language)
}
