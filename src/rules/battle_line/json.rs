//! A position's serde form. It differs from [`PositionData`] in that each hand is either cards or backs.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Backs, Card, FlagData, Options, PositionData, ScoutLeft, Step};
use crate::rules::{Seat, strict};

#[derive(Default, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a position"
)]
pub(super) struct PositionJson {
    players: u8,
    #[serde(deserialize_with = "strict::object")]
    options: Options,
    turn: Seat,
    #[serde(deserialize_with = "strict::word")]
    step: Step,
    #[serde(deserialize_with = "strict::optional_object")]
    scout: Option<ScoutLeft>,
    scouted: Vec<Card>,
    passes: u8,
    #[serde(deserialize_with = "strict::objects")]
    flags: Vec<FlagData>,
    hands: Vec<Hand>,
    tactics_played: Vec<Vec<Card>>,
    discard: Vec<Card>,
    troop_deck: Option<Vec<Card>>,
    tactic_deck: Option<Vec<Card>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Hand {
    Cards(Vec<Card>),
    Backs(Backs),
}

impl From<PositionJson> for PositionData {
    fn from(json: PositionJson) -> PositionData {
        let mut hands = Vec::new();
        let mut backs = Vec::new();
        for hand in json.hands {
            match hand {
                Hand::Cards(cards) => hands.push(cards),
                Hand::Backs(counts) => {
                    backs.resize(hands.len(), None);
                    backs.push(Some(counts));
                    hands.push(Vec::new());
                }
            }
        }
        PositionData {
            players: json.players,
            options: json.options,
            turn: json.turn,
            step: json.step,
            scout: json.scout,
            scouted: json.scouted,
            passes: json.passes,
            flags: json.flags,
            hands,
            backs,
            tactics_played: json.tactics_played,
            discard: json.discard,
            troop_deck: json.troop_deck,
            tactic_deck: json.tactic_deck,
        }
    }
}

impl From<PositionData> for PositionJson {
    fn from(data: PositionData) -> PositionJson {
        let hand = |index: usize| match data.backs.get(index) {
            Some(&Some(backs)) => Hand::Backs(backs),
            _ => Hand::Cards(data.hands.get(index).cloned().unwrap_or_default()),
        };
        let hands = (0..data.hands.len().max(data.backs.len()))
            .map(hand)
            .collect();
        PositionJson {
            players: data.players,
            options: data.options,
            turn: data.turn,
            step: data.step,
            scout: data.scout,
            scouted: data.scouted,
            passes: data.passes,
            flags: data.flags,
            hands,
            tactics_played: data.tactics_played,
            discard: data.discard,
            troop_deck: data.troop_deck,
            tactic_deck: data.tactic_deck,
        }
    }
}

// `#[serde(untagged)]` would say only that nothing matched, and not which card is misspelt.
impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
        deserializer.deserialize_any(HandVisitor)
    }
}

struct HandVisitor;

impl<'de> Visitor<'de> for HandVisitor {
    type Value = Hand;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of cards, or an object with troop and tactic")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, cards: A) -> Result<Hand, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(cards)).map(Hand::Cards)
    }

    fn visit_map<A: MapAccess<'de>>(self, backs: A) -> Result<Hand, A::Error> {
        Backs::deserialize(MapAccessDeserializer::new(backs)).map(Hand::Backs)
    }
}
