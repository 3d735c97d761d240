//! How a device that knows some hands passes them on sealed, and forgets them: when a game goes apart in
//! mid-play, and when the last device of a deal keeps its cards in the next.
//!
//! It is a list of boxes. Each holder gets its hands. The decks are piles of all the hidden cards, and their first
//! shuffler is told which tokens to leave out. Only the namer knows what those stand for.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::boxes::{self, Boxes};
use super::step::permutation;
use super::{Device, Epoch};
use crate::engine::curve::{Curve, Key, hash};
use crate::game::cards::Pack;
use crate::{Game, Seat};

const COMPRESSION: u8 = 9;

/// What a box holds. The number is a pack's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Hand(usize, Seat),
    /// The cards that Scout has put back on the deck.
    Top(usize),
    /// The key to which token is which card.
    Naming(usize),
    Omitted(usize),
    /// One device's share of the record so far. It takes all the shares to read it.
    Share(Device),
}

/// The boxes of an epoch's handover in their order, each with the device that it is for.
pub(super) fn parts(epoch: &Epoch, scout: Seat) -> Vec<(Part, Device)> {
    let [namer, shuffler] = epoch.given_lockers();
    let mut parts = Vec::new();
    for pack in 0..epoch.packs.len() {
        let seats = Seat::all(epoch.holders.len() as u8);
        parts.extend(seats.map(|seat| (Part::Hand(pack, seat), epoch.holders[seat.index()])));
        parts.push((Part::Top(pack), epoch.holders[scout.index()]));
        parts.extend([(Part::Naming(pack), namer), (Part::Omitted(pack), shuffler)]);
    }
    parts.extend(
        epoch
            .devices()
            .into_iter()
            .map(|device| (Part::Share(device), device)),
    );
    parts
}

/// Whether the boxes hold no more cards than the hands and decks have room for, and as many tokens are left out.
pub(super) fn fits(epoch: &Epoch, parts: &[(Part, Device)], packed: &Boxes) -> bool {
    let size = |part| {
        parts
            .iter()
            .position(|it| it.0 == part)
            .map_or(0, |place| boxes::size(&packed[place]))
    };
    let pack_fits = |(number, pack): (usize, &Pack)| {
        let hands = || Seat::all(pack.hands.len() as u8).map(|seat| size(Part::Hand(number, seat)));
        hands()
            .zip(&pack.hands)
            .all(|(size, hand)| size <= hand.len())
            && size(Part::Top(number)) <= pack.deck.len()
            && size(Part::Omitted(number)) == hands().sum::<usize>() + size(Part::Top(number))
    };
    packed.len() == parts.len() && epoch.packs.iter().enumerate().all(pack_fits)
}

/// `kept` has the cards that stay in each hand and on top of each deck. `keys` are those of [`Epoch::devices`].
pub(super) fn pack(
    curve: &dyn Curve,
    (epoch, parts): (&Epoch, &[(Part, Device)]),
    keys: &[Vec<u8>],
    (kept, earlier): (&[Pack], Option<&Game>),
    entropy: Key,
) -> Option<Vec<u8>> {
    let devices = epoch.devices();
    let naming = |pack: usize| -> Key { hash(&(entropy, "naming", pack)) };
    let record = earlier.map_or(Vec::new(), |game| {
        compress_to_vec(game.save().as_bytes(), COMPRESSION)
    });
    let mask = |bytes: Vec<u8>, device: &Device| {
        boxes::masked(&bytes, &hash::<32>(&(entropy, "share", device)))
    };
    let contents = |part| match part {
        Part::Hand(pack, seat) => kept[pack].hands[seat.index()].clone(),
        Part::Top(pack) => kept[pack].deck.clone(),
        Part::Naming(pack) => naming(pack).into(),
        Part::Omitted(pack) => tokens_of(&kept[pack], &epoch.packs[pack], &naming(pack)),
        Part::Share(device) if device == devices[0] => {
            devices[1..].iter().fold(record.clone(), mask)
        }
        Part::Share(device) => mask(vec![0; record.len()], &device),
    };
    let pack_one = |(place, &(part, device)): (usize, &(Part, Device))| {
        let key = &keys[devices.iter().position(|&it| it == device)?];
        boxes::pack(curve, key, hash(&(entropy, "once", place)), &contents(part))
    };
    Some(boxes::encode(
        &parts
            .iter()
            .enumerate()
            .map(pack_one)
            .collect::<Option<Boxes>>()?,
    ))
}

/// The tokens of the `kept` cards, in an order that does not tell whose they are.
fn tokens_of(kept: &Pack, all: &Pack, naming: &Key) -> Vec<u8> {
    let (mut left, cards) = (kept.cards(), all.cards());
    let named = cards.iter().zip(permutation(naming, cards.len()));
    let take = |(card, token)| {
        left.iter()
            .position(|it| it == card)
            .map(|place| (left.swap_remove(place), token).1)
    };
    let mut tokens: Vec<u8> = named.filter_map(take).collect();
    tokens.sort_unstable();
    tokens
}

/// The game as it was when it went apart.
pub(super) fn earlier_game(shares: &[Vec<u8>]) -> Option<Game> {
    let add = |sum: Vec<u8>, share: Vec<u8>| {
        sum.iter()
            .zip(share)
            .map(|(one, other)| one ^ other)
            .collect()
    };
    let record =
        decompress_to_vec_with_limit(&shares.iter().cloned().reduce(add)?, Game::MAX_RECORD_BYTES)
            .ok()?;
    Game::load(str::from_utf8(&record).ok()?).ok()
}
