//! The reasons for the moves of a judgement, and which move each is compared with.

use serde::{Deserialize, Serialize};

use super::reason::{Fact, drawbacks, merits, misses_win};
use super::{ABOUT_EQUAL, Judgement};
use crate::{Advice, Error, Game};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commentary {
    /// For each move of the judgement. A worse move is compared with the best, and the others with the foil.
    #[serde(with = "packed")]
    pub reasons: Vec<Vec<Fact>>,
    /// The place of the move played, if that is worse, or else of the most tempting worse one.
    pub foil: Option<usize>,
}

impl Commentary {
    /// `judgement` is of the point after `at` moves.
    pub fn new(game: &Game, at: usize, judgement: &Judgement) -> Result<Commentary, Error> {
        let before = game.at(at)?;
        let view = before.view(before.turn())?.table;
        let advice = judgement.advice(&before).unwrap_or_default();
        let is_worse = |it: &Advice| {
            (advice[0].chance - it.chance) as f32 >= ABOUT_EQUAL
                || it.mv != advice[0].mv && misses_win(&view, it.mv)
        };
        let played = game.moves().get(at).copied();
        let by_appeal = before.first_impressions().into_iter().map(|it| it.mv);
        let foil = (played.into_iter().chain(by_appeal))
            .find_map(|mv| advice.iter().position(|it| it.mv == mv && is_worse(it)));
        let reason = |it: &Advice| match is_worse(it) {
            true => drawbacks(&view, it.mv, advice[0].mv),
            false => merits(&view, it.mv, foil.map(|place| advice[place].mv)),
        };
        Ok(Commentary {
            reasons: advice.iter().map(reason).collect(),
            foil,
        })
    }
}

/// Facts cross as postcard's bytes, since reading so many kinds from JSON would take much code in the page.
mod packed {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::Fact;

    pub fn serialize<S: Serializer>(
        reasons: &[Vec<Fact>],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(reasons).map_err(ser::Error::custom)?;
        bytes.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<Vec<Fact>>, D::Error> {
        postcard::from_bytes(&Vec::<u8>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
