//! The eight levels, and how they are written.

use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// How well a computer plays, from 1 to 8. Each level wins most of its games against the one below.
///
/// It is read from its number, or from `"easy"`, `"medium"` or `"hard"`. Those three are written by name, and
/// the others by number. Compare levels by [`Level::number`]: the order of the variants is not their strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 2. It plays what first catches its eye, and a newcomer can beat it.
    Easy,
    /// Level 6, the best that does not search. It answers at once.
    Medium,
    /// Level 8, the strongest. It searches.
    Hard,
    /// Level 1, for a child's first games.
    One,
    /// Level 3. It weighs a few moves, and misses many of the cards that are gone.
    Three,
    /// Level 4. It weighs a few moves, and misses some of the cards that are gone.
    Four,
    /// Level 5. It seldom overlooks a good move.
    Five,
    /// Level 7. It makes a short search.
    Seven,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 8] = {
        use Level::*;
        [One, Easy, Three, Four, Five, Medium, Seven, Hard]
    };

    /// The level's place on the ladder, from 1 to 8.
    pub fn number(self) -> u8 {
        match self {
            Level::One => 1,
            Level::Easy => 2,
            Level::Three => 3,
            Level::Four => 4,
            Level::Five => 5,
            Level::Medium => 6,
            Level::Seven => 7,
            Level::Hard => 8,
        }
    }

    /// The level with this number, if it is 1 to 8.
    ///
    /// # Examples
    ///
    /// ```
    /// use blox_battle_line::Level;
    ///
    /// assert_eq!(Level::from_number(8), Some(Level::Hard));
    /// assert_eq!(Level::from_number(0), None);
    /// ```
    pub fn from_number(number: u8) -> Option<Level> {
        Level::ALL
            .into_iter()
            .find(|level| level.number() == number)
    }

    /// The level's Elo rating in Blox for two, with level 1 at 400.
    #[doc(hidden)]
    pub fn blox_rating(self) -> u16 {
        super::blox::LADDER.rating(self)
    }

    /// The level's Elo rating in Battle Line for two, with level 1 at 400.
    #[doc(hidden)]
    pub fn battle_line_rating(self) -> u16 {
        super::battle_line::LADDER.rating(self)
    }

    fn name(self) -> Option<&'static str> {
        match self {
            Level::Easy => Some("easy"),
            Level::Medium => Some("medium"),
            Level::Hard => Some("hard"),
            _ => None,
        }
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.name() {
            Some(name) => serializer.serialize_str(name),
            None => serializer.serialize_u8(self.number()),
        }
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        deserializer.deserialize_any(LevelVisitor)
    }
}

struct LevelVisitor;

impl Visitor<'_> for LevelVisitor {
    type Value = Level;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"one of "easy", "medium", "hard", or a number from 1 to 8"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Level, E> {
        let level = Level::ALL
            .into_iter()
            .find(|level| level.name() == Some(name));
        level.ok_or_else(|| E::invalid_value(Unexpected::Str(name), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Level, E> {
        let level = u8::try_from(number).ok().and_then(Level::from_number);
        level.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Level, E> {
        match u64::try_from(number) {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }
}
