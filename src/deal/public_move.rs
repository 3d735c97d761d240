//! A move as all may see it, and how the rules can judge one whose mover's hand is not known.

use serde::{Deserialize, Serialize};

use super::Secret;
use super::stand_ins::Wanted;
use crate::engine::curve::hash;
use crate::game::cards::{CardId, Flow, Pack};
use crate::game::conceal;
use crate::rules::Seed;
use crate::{Game, Move, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PublicMove {
    /// In the notation.
    Open(String),
    /// Scout puts back a card, which only the scout's secret opens.
    PutBack { pack: u8, sealed: SealedCard },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SealedCard {
    nonce: [u8; 4],
    masked: u8,
}

/// A move that the rules have accepted.
#[derive(Clone, Debug)]
pub struct Played {
    pub seat: Seat,
    pub mv: PublicMove,
    pub flow: Flow,
}

impl SealedCard {
    fn new(card: CardId, secret: &Secret) -> SealedCard {
        let nonce = hash(&(secret, "nonce", card));
        SealedCard {
            nonce,
            masked: SealedCard {
                nonce,
                masked: card,
            }
            .open(secret),
        }
    }

    pub(super) fn open(self, secret: &Secret) -> CardId {
        self.masked ^ hash::<1>(&(secret, "put back", self.nonce))[0]
    }
}

impl PublicMove {
    /// What the others are told of `mv`, which is the next move of `game`.
    pub fn new(mv: Move, game: &Game, secret: &Secret) -> PublicMove {
        match mv.card_put_back().zip(game.flow(mv)) {
            Some((card, flow)) => PublicMove::PutBack {
                pack: flow.pack as u8,
                sealed: SealedCard::new(card, secret),
            },
            None => PublicMove::Open(mv.to_string()),
        }
    }

    /// The move for a game of stand-ins, and how its pack must lie for the mover to hold what it plays.
    /// `None` if no deal could make it legal.
    pub fn stand_in(&self, game: &Game) -> Option<(Move, Flow, Pack)> {
        let (mover, packs) = (game.turn()?.index(), game.packs());
        let mv = match self {
            PublicMove::Open(text) => game
                .parse_move(text)
                .ok()
                .filter(|mv| mv.card_put_back().is_none())?,
            PublicMove::PutBack { pack, .. } => {
                Move::putting_back(*packs.get(usize::from(*pack))?.hands[mover].first()?)
            }
        };
        let flow = game.flow(mv)?;
        let mut wanted = Wanted::nothing(&packs[flow.pack]);
        wanted.hands[mover].clone_from(&flow.spent);
        let pack = wanted.fit(&packs[flow.pack])?;
        Some((mv, flow, pack))
    }
}

/// A game's start with other cards dealt, and its moves as all saw them. The two tell nothing of its deal.
pub fn stand_in_start(game: &Game, seed: Seed, secret: &Secret) -> (Game, Vec<PublicMove>) {
    let mut replayed = game.at(0).expect("every game has a start");
    let start =
        Game::from_named_position(&conceal(&replayed, &[]), Some(game.names().to_vec()), seed);
    let moves = game.moves().into_iter().enumerate().map(|(at, mv)| {
        replayed = game.at(at).expect("the move is the game's own");
        PublicMove::new(mv, &replayed, secret)
    });
    (
        start.expect("a game's own start can be dealt again"),
        moves.collect(),
    )
}
