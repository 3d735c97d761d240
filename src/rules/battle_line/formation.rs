use serde::{Deserialize, Serialize};

/// The kinds of formation, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Formation {
    /// Any cards; and every formation under Fog.
    Sum,
    /// Values in a row.
    Straight,
    /// One colour.
    Flush,
    /// One value: four cards of it under Mud.
    ThreeOfAKind,
    /// One colour, values in a row.
    StraightFlush,
}

/// What a complete side is worth. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Strength {
    /// The kind, which counts first.
    pub formation: Formation,
    /// The sum of the values, with wild cards at their best.
    pub sum: u8,
}
