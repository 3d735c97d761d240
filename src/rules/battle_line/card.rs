use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::words::{digits, fold, serde_as_text};
use crate::rules::{Expected, Invalid};

/// A troop's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Colour {
    /// All six.
    pub const ALL: [Colour; 6] = [
        Colour::Red,
        Colour::Orange,
        Colour::Yellow,
        Colour::Green,
        Colour::Blue,
        Colour::Purple,
    ];

    fn letter(self) -> char {
        b"roygbp"[self as usize].into()
    }
}

/// One of the ten tactics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tactic {
    /// A leader: any colour and value.
    Alexander,
    /// A leader: any colour and value.
    Darius,
    /// Companion Cavalry: an 8 of any colour.
    Cavalry,
    /// Shield Bearers: a 1, 2 or 3 of any colour.
    Shield,
    /// Only the sum counts at its flag.
    Fog,
    /// Formations at its flag have four cards.
    Mud,
    /// Draw three cards, and put two back.
    Scout,
    /// Move or discard a card of one's own.
    Redeploy,
    /// Discard a card of the opponent's.
    Deserter,
    /// Take over a troop of the opponent's.
    Traitor,
}

impl Tactic {
    pub(crate) const ALL: [Tactic; 10] = {
        use Tactic::*;
        [
            Alexander, Darius, Cavalry, Shield, Fog, Mud, Scout, Redeploy, Deserter, Traitor,
        ]
    };

    /// The card that carries this tactic.
    #[inline]
    pub const fn card(self) -> Card {
        Card(Card::TROOPS + self as u8)
    }

    fn name(self) -> &'static str {
        [
            "alexander",
            "darius",
            "cavalry",
            "shield",
            "fog",
            "mud",
            "scout",
            "redeploy",
            "deserter",
            "traitor",
        ][self as usize]
    }
}

/// One of the two decks, and so what a card's back shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deck {
    /// The 60 troops.
    Troop,
    /// The 10 tactics.
    Tactic,
}

impl Deck {
    /// Both decks.
    pub const ALL: [Deck; 2] = [Deck::Troop, Deck::Tactic];
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["troop", "tactic"][*self as usize])
    }
}

/// A troop or a tactic, written `r7` or `darius`. Cards sort by colour, then value, with tactics last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    pub(crate) const TROOPS: u8 = 60;

    /// The troop of this colour and value, if the value is 1 to 10.
    pub fn troop(colour: Colour, value: u8) -> Option<Card> {
        (1..=10)
            .contains(&value)
            .then(|| Card(colour as u8 * 10 + value - 1))
    }

    /// A troop's colour and value.
    #[inline]
    pub fn as_troop(self) -> Option<(Colour, u8)> {
        Colour::ALL
            .get(usize::from(self.0 / 10))
            .map(|&colour| (colour, self.0 % 10 + 1))
    }

    /// A tactic card's tactic.
    #[inline]
    pub fn as_tactic(self) -> Option<Tactic> {
        Tactic::ALL
            .get(usize::from(self.0.checked_sub(Card::TROOPS)?))
            .copied()
    }

    /// The deck that the card belongs to.
    #[inline]
    pub fn deck(self) -> Deck {
        if self.is_troop() {
            Deck::Troop
        } else {
            Deck::Tactic
        }
    }

    #[inline]
    pub(crate) fn is_troop(self) -> bool {
        self.0 < Card::TROOPS
    }

    /// Whether the card takes a place in a formation: a troop or a wild card.
    #[inline]
    pub(crate) fn fights(self) -> bool {
        self <= Tactic::Shield.card()
    }

    #[inline]
    pub(crate) fn is_leader(self) -> bool {
        self == Tactic::Alexander.card() || self == Tactic::Darius.card()
    }

    /// Whether the card is played to a flag: a troop, a wild card, Fog or Mud.
    #[inline]
    pub(crate) fn goes_to_flag(self) -> bool {
        self <= Tactic::Mud.card()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.as_troop() {
            Some((colour, value)) => write!(f, "{}{value}", colour.letter()),
            None => f.write_str(self.as_tactic().map_or("", Tactic::name)),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Card, Invalid> {
        let word: String = text.chars().map(fold).collect();
        let troop = |colour: Colour| {
            let value = digits(word.strip_prefix(colour.letter())?)?;
            Card::troop(colour, value.try_into().ok()?)
        };
        let tactic = |tactic: Tactic| (tactic.name() == word).then_some(tactic.card());
        Colour::ALL
            .into_iter()
            .find_map(troop)
            .or_else(|| Tactic::ALL.into_iter().find_map(tactic))
            .ok_or_else(|| Expected::Card.but_found(text))
    }
}

serde_as_text!(Card);
