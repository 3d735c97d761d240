//! The rules need a whole position. So a game is played again with the cards that a device has opened, and with
//! stand-ins for the others, which change places whenever a move shows that they were wrong.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::plan::{Script, Slot};
use super::{Epoch, Played, PublicMove};
use crate::game::cards::{CardId, Pack};
use crate::{Game, Move, Seat};

/// What is known of where a pack's cards lie.
pub(super) struct Wanted {
    pub hands: Vec<Vec<CardId>>,
    /// From the top.
    pub deck: VecDeque<Option<CardId>>,
}

/// How much of a seat's hand in a game of stand-ins is real.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KnownHand {
    /// The real cards that it holds after the last move.
    pub face_up: Vec<CardId>,
    /// The first and the last point, as numbers of moves, between which all of it is real.
    pub whole: Option<(usize, usize)>,
}

pub struct Replayed {
    pub game: Game,
    pub hands: Vec<KnownHand>,
    /// For each epoch, the real cards that the hands held just before it.
    pub(super) before: Vec<Vec<Pack>>,
}

/// The cards that were opened cannot all be true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contradiction {
    pub epoch: usize,
    /// The seat whose move showed it, unless the deal did.
    pub mover: Option<Seat>,
}

fn take(cards: &mut Vec<CardId>, card: CardId) -> Option<CardId> {
    Some(cards.remove(cards.iter().position(|&it| it == card)?))
}

/// The `needed` cards that are not among `held`.
fn lacking(needed: &[CardId], held: &[CardId]) -> Vec<CardId> {
    let mut held = held.to_vec();
    needed
        .iter()
        .copied()
        .filter(|&card| take(&mut held, card).is_none())
        .collect()
}

impl Wanted {
    pub fn nothing(pack: &Pack) -> Wanted {
        Wanted {
            hands: vec![Vec::new(); pack.hands.len()],
            deck: vec![None; pack.deck.len()].into(),
        }
    }

    /// The cards of `now`, laid as wanted. It is `now` itself if that will do.
    pub fn fit(&self, now: &Pack) -> Option<Pack> {
        let hands = || self.hands.iter().zip(&now.hands);
        let is_in_place =
            |(wanted, card): (&Option<CardId>, &CardId)| wanted.is_none_or(|it| it == *card);
        if hands().all(|(wanted, hand)| lacking(wanted, hand).is_empty())
            && self.deck.iter().zip(&now.deck).all(is_in_place)
        {
            return Some(now.clone());
        }
        let mut spare = now.cards();
        for &card in self
            .hands
            .iter()
            .flatten()
            .chain(self.deck.iter().flatten())
        {
            take(&mut spare, card)?;
        }
        let fill = |(wanted, hand): (&Vec<CardId>, &Vec<CardId>)| {
            let stand_ins = spare.split_off(
                spare
                    .len()
                    .checked_sub(hand.len().checked_sub(wanted.len())?)?,
            );
            Some([wanted.clone(), stand_ins].concat())
        };
        let hands = hands().map(fill).collect::<Option<_>>()?;
        let deck = self
            .deck
            .iter()
            .map(|wanted| wanted.or_else(|| spare.pop()))
            .collect::<Option<_>>()?;
        Some(Pack { hands, deck })
    }

    fn arrange(&self, game: &mut Game, pack: usize) -> Option<Pack> {
        let now = game.packs().swap_remove(pack);
        let fitted = self.fit(&now)?;
        if fitted != now {
            game.arrange(pack, fitted.clone()).ok()?;
        }
        Some(fitted)
    }

    /// Plays a move of the pack. `added` is what the move brings into the deck.
    fn play(
        &mut self,
        game: &mut Game,
        Played { seat, mv, flow }: &Played,
        added: Vec<Option<CardId>>,
    ) -> Option<()> {
        let put_back = added.first().copied().flatten().filter(|_| flow.puts_back);
        let leaving = [flow.spent.clone(), Vec::from_iter(put_back)].concat();
        let hand = &mut self.hands[seat.index()];
        if flow.puts_back && put_back.is_none() {
            // Any of the known cards may be the one that goes.
            hand.clear();
        }
        hand.extend(lacking(&leaving, hand));
        let pack = self.arrange(game, flow.pack)?;
        let mv = match mv {
            PublicMove::Open(text) => game.parse_move(text).ok()?,
            PublicMove::PutBack { .. } => {
                Move::putting_back(put_back.or(pack.hands[seat.index()].first().copied())?)
            }
        };
        match &flow.reshuffled {
            Some(cards) => {
                let wanted = Wanted {
                    hands: Vec::new(),
                    deck: added.iter().copied().collect(),
                };
                let order = wanted
                    .fit(&Pack {
                        hands: Vec::new(),
                        deck: cards.clone(),
                    })?
                    .deck;
                game.play_shuffling(mv, order).ok()?;
                self.deck.extend(added);
            }
            None => drop(game.play(mv).ok()?),
        }
        if flow.puts_back {
            self.deck.push_front(put_back);
        }
        let hand = &mut self.hands[seat.index()];
        *hand = lacking(hand, &leaving);
        hand.extend(self.deck.drain(..flow.draws).flatten());
        Some(())
    }
}

/// `start` is the game as the first epoch begins, and `is_real` says whether its hidden cards are the true ones.
pub(super) fn replay(
    (mut game, is_real): (Game, bool),
    epochs: &[(&Epoch, &Script)],
    moves: &[Played],
    card: &dyn Fn(Slot) -> Option<CardId>,
) -> Result<Replayed, Contradiction> {
    let cards = |slots: &[Slot]| {
        slots
            .iter()
            .map(|&slot| card(slot))
            .collect::<Vec<Option<CardId>>>()
    };
    let known = |pack: Pack| Wanted {
        hands: pack.hands.clone(),
        ..Wanted::nothing(&pack)
    };
    let mut wanted: Vec<Wanted> = game
        .packs()
        .into_iter()
        .map(|it| {
            if is_real {
                known(it)
            } else {
                Wanted::nothing(&it)
            }
        })
        .collect();
    let mut before = Vec::new();
    for (number, &(epoch, script)) in epochs.iter().enumerate() {
        let blame = |mover| Contradiction {
            epoch: number,
            mover,
        };
        before.push(
            wanted
                .iter()
                .map(|it| Pack {
                    hands: it.hands.clone(),
                    deck: Vec::new(),
                })
                .collect(),
        );
        wanted = epoch.packs.iter().map(Wanted::nothing).collect();
        for (pack, slots) in script.packs.iter().enumerate() {
            wanted[pack] = Wanted {
                hands: slots
                    .hands
                    .iter()
                    .map(|hand| cards(hand).into_iter().flatten().collect())
                    .collect(),
                deck: cards(&slots.deck).into(),
            };
            wanted[pack].arrange(&mut game, pack).ok_or(blame(None))?;
        }
        let end = epochs.get(number + 1).map_or(moves.len(), |next| next.0.at);
        for (at, played) in moves.iter().enumerate().take(end).skip(epoch.at) {
            let unknown = || vec![None; played.flow.reshuffled.as_ref().map_or(0, Vec::len)];
            let added = script
                .added
                .get(&at)
                .map_or_else(unknown, |slots| cards(slots));
            wanted[played.flow.pack]
                .play(&mut game, played, added)
                .ok_or(blame(Some(played.seat)))?;
        }
    }
    let hand = |seat: Seat| KnownHand {
        face_up: wanted
            .iter()
            .flat_map(|pack| pack.hands[seat.index()].clone())
            .collect(),
        whole: whole_span(seat, epochs, moves.len(), is_real, card),
    };
    Ok(Replayed {
        hands: Seat::all(game.players()).map(hand).collect(),
        game,
        before,
    })
}

/// Whether a dealer has handed on a card that its hand did not hold `before`.
pub(super) fn has_swapped(
    script: &Script,
    before: &[Pack],
    card: &dyn Fn(Slot) -> Option<CardId>,
) -> bool {
    script.packs.iter().zip(before).any(|(slots, before)| {
        (slots.hands.iter().zip(&slots.kept).zip(&before.hands)).any(|((hand, &kept), before)| {
            let kept: Vec<CardId> = hand[..kept].iter().filter_map(|&slot| card(slot)).collect();
            !lacking(&kept, before).is_empty()
        })
    })
}

fn whole_span(
    seat: Seat,
    epochs: &[(&Epoch, &Script)],
    move_count: usize,
    is_real: bool,
    card: &dyn Fn(Slot) -> Option<CardId>,
) -> Option<(usize, usize)> {
    // `Some(None)` is a card that was dealt, and `Some(Some(at))` one that was drawn.
    let first_unknown = |script: &Script| match script.packs.is_empty() {
        true => Some(None),
        false => script
            .held
            .iter()
            .find(|it| it.0 == seat && card(it.1).is_none())
            .map(|it| it.2),
    };
    let (last, earlier) = epochs.split_last()?;
    let until = first_unknown(last.1).unwrap_or(Some(move_count))?;
    let known = earlier
        .iter()
        .rev()
        .take_while(|it| first_unknown(it.1).is_none())
        .count();
    let is_known_throughout = known == earlier.len() && is_real;
    Some((
        if is_known_throughout {
            0
        } else {
            epochs[earlier.len() - known].0.at
        },
        until,
    ))
}
