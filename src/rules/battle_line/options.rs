use serde::{Deserialize, Serialize};

use super::Cards;
use crate::rules::{SetupError, require, strict};

/// Battle Line's options. The default is the nine-card rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "an object of options"
)]
#[non_exhaustive]
pub struct Options {
    /// Whether the tactics are in the game. `None` means with two players, and not with three.
    pub tactics: Option<bool>,
    /// The cards dealt to each seat: 9 or 7.
    pub hand_size: u8,
    /// What Scout may put back.
    #[serde(deserialize_with = "strict::word")]
    pub scout_returns: ScoutReturns,
    /// Whether a flag is proved when the other side can at best tie.
    #[serde(deserialize_with = "strict::word")]
    pub possible_tie: PossibleTie,
    /// When a seat claims.
    #[serde(deserialize_with = "strict::word")]
    pub claim: ClaimTime,
    /// Whether Fog and Mud hold the cards at their flag.
    #[serde(deserialize_with = "strict::word")]
    pub terrain: Terrain,
    /// Whether the players declare their claims as moves. Otherwise the engine makes every claim.
    pub declare: bool,
}

/// What Scout may put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ScoutReturns {
    /// Troops, as long as the hand has any.
    Troops,
    /// Any cards, each on top of its own deck.
    Any,
}

/// What a seat does when the other side can at best tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PossibleTie {
    /// It waits.
    Wait,
    /// It takes the flag.
    Claim,
}

/// When a seat claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClaimTime {
    /// After its play or pass.
    AfterPlay,
    /// As its turn begins: the expert rule.
    TurnStart,
}

/// What Fog and Mud do to the cards at their flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Terrain {
    /// Nothing: other tactics can still take them.
    Stays,
    /// Redeploy, Deserter and Traitor cannot take them.
    Locks,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            tactics: None,
            hand_size: 9,
            scout_returns: ScoutReturns::Troops,
            possible_tie: PossibleTie::Wait,
            claim: ClaimTime::AfterPlay,
            terrain: Terrain::Stays,
            declare: false,
        }
    }
}

impl Options {
    /// The seven-card rules of the English edition.
    pub fn seven_card() -> Options {
        Options {
            hand_size: 7,
            scout_returns: ScoutReturns::Any,
            possible_tie: PossibleTie::Claim,
            ..Options::default()
        }
    }

    /// Whether a game for `players` has the tactics.
    pub fn has_tactics(&self, players: u8) -> bool {
        self.tactics.unwrap_or(players == 2)
    }

    /// The cards that a game for `players` is played with.
    pub(super) fn pack(&self, players: u8) -> Cards {
        if self.has_tactics(players) {
            Cards::TROOPS | Cards::TACTICS
        } else {
            Cards::TROOPS
        }
    }

    /// Whether claims are declared between a play and its draw.
    #[inline]
    pub(super) fn declares_after_play(&self) -> bool {
        self.declare && self.claim == ClaimTime::AfterPlay
    }

    /// The options, checked, with nothing left to a default.
    pub(super) fn resolved(self, players: u8) -> Result<Options, SetupError> {
        require(
            matches!(self.hand_size, 7 | 9),
            SetupError::HandSize(self.hand_size),
        )?;
        Ok(Options {
            tactics: Some(self.has_tactics(players)),
            ..self
        })
    }
}
