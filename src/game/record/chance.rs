//! The lines among a record's moves that give the cards: `deal` and `shuffle`.

use crate::game::cards::{CardId, Chance, Pack};
use crate::game::{History, Kind};
use crate::rules::words::Words;
use crate::rules::{Expected, Invalid, RecordError, require};

/// No deck is larger.
const MAX_CARDS: usize = 60;

impl<R: Kind> History<R> {
    /// The moves, with what chance did between them.
    pub(super) fn lines(&self) -> Vec<String> {
        let list = |cards: &Vec<CardId>| {
            let names: Vec<String> = cards.iter().map(|&card| R::card_name(card)).collect();
            format!("[{}]", names.join(" "))
        };
        let mut lines = Vec::new();
        for count in 0..=self.moves.len() {
            lines.extend(self.chances_after(count).map(|chance| match chance {
                Chance::Shuffle(order) => format!("shuffle {}", list(order)),
                Chance::Deal(pack, Pack { hands, deck }) => {
                    let lists: Vec<String> = hands.iter().chain([deck]).map(list).collect();
                    format!("deal {} {}", R::PACKS[*pack], lists.join(" "))
                }
            }));
            lines.extend(self.moves.get(count).map(ToString::to_string));
        }
        lines
    }

    /// Reads what follows the word `deal`.
    pub(super) fn read_deal(&self, words: &mut Words) -> Result<(usize, Pack), Invalid> {
        let expected = Expected::Word(R::PACKS[0]);
        let word = words.word(expected)?;
        let pack = R::PACKS
            .iter()
            .position(|&it| it == word)
            .ok_or_else(|| expected.but_found(&word))?;
        let hands = (0..self.now.players())
            .map(|_| self.read_cards(words))
            .collect::<Result<_, _>>()?;
        Ok((
            pack,
            Pack {
                hands,
                deck: self.read_cards(words)?,
            },
        ))
    }

    pub(super) fn read_cards(&self, words: &mut Words) -> Result<Vec<CardId>, Invalid> {
        words.expect("[")?;
        let mut cards = Vec::new();
        while !words.accept("]") {
            require(cards.len() < MAX_CARDS, RecordError::OtherCards)?;
            cards.push(R::read_card(words)?);
        }
        Ok(cards)
    }
}
