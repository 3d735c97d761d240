//! One device's part in a deal, as a function of its secret and of earlier steps. So once the secrets are told,
//! every step can be worked out again and held against what was sent.
//!
//! A pile's cards are stood for by tokens. Its *namer* alone knows which token is which card, and tells only a short
//! tag for each card, of the token under its key. Its *shufflers* lock and shuffle the tokens. Locks commute, and a
//! drawer takes its own off last, so it alone can find the tag.

use std::ops::Range;

use serde::Serialize;

use super::boxes::{self, Boxes};
use super::public_move::SealedCard;
use super::{Device, Secret};
use crate::engine::curve::{Curve, Key, Operation, POINT_BYTES, hash};
use crate::game::cards::CardId;

const TAG_BYTES: usize = 2;

/// The hash of a step's device and work, and so the same on every device, and after an undo.
pub type StepId = [u8; 8];

/// Names one of a device's locks.
pub(super) type LockId = [u8; 8];

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub device: Device,
    pub work: Work,
    /// Whether the device must send its output to the others.
    pub is_public: bool,
}

/// Some of the points that a step puts out.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Points(pub StepId, pub Range<usize>);

#[derive(Clone, Debug, Serialize)]
pub(super) enum Work {
    /// A salt, and a tag for each of so many cards. `naming` gives the key to their order, if a dealer chose it.
    Name {
        lock: LockId,
        count: usize,
        naming: Option<StepId>,
    },
    /// The first shuffle, of which only some `places` may be needed. It leaves out the `omitted` tokens.
    Lock {
        lock: LockId,
        count: usize,
        omitted: Option<StepId>,
        places: Range<usize>,
    },
    Shuffle {
        lock: LockId,
        input: Points,
    },
    Unlock {
        lock: LockId,
        input: Points,
    },
    /// The cards that points with no shuffler's lock on them stand for.
    Read {
        cards: Vec<CardId>,
        tags: StepId,
        input: Points,
    },
    /// The card that this device has put back.
    Recall(SealedCard),
    BoxKey,
    /// A box with one of the `cards`, for the device whose `key` it is.
    Send {
        cards: StepId,
        place: usize,
        key: StepId,
    },
    /// See [`super::handover`]. It alone does not follow from the secret.
    HandOver {
        epoch: StepId,
        keys: Vec<StepId>,
    },
    Unbox {
        boxes: StepId,
        place: usize,
    },
}

/// An order of the numbers below `count` that nobody can tell without the key, even from a part of it.
pub(super) fn permutation(key: &[u8], count: usize) -> Vec<u8> {
    let mut ranked: Vec<[u8; 17]> = (0..count as u8)
        .map(|number| {
            let mut rank: [u8; 17] = hash(&(key, number));
            rank[16] = number;
            rank
        })
        .collect();
    ranked.sort_unstable();
    ranked.iter().map(|rank| rank[16]).collect()
}

fn pick(points: &[u8], places: &[u8]) -> Option<Vec<u8>> {
    let point = |&place: &u8| points.chunks(POINT_BYTES).nth(place.into());
    Some(
        places
            .iter()
            .map(point)
            .collect::<Option<Vec<&[u8]>>>()?
            .concat(),
    )
}

fn tag(salt: u8, point: &[u8]) -> [u8; TAG_BYTES] {
    hash(&(salt, point))
}

/// The first salt under which the tags all differ, and those tags.
fn tags(points: &[u8]) -> Option<Vec<u8>> {
    (0..=u8::MAX).find_map(|salt| {
        let tags: Vec<[u8; TAG_BYTES]> = points
            .chunks(POINT_BYTES)
            .map(|point| tag(salt, point))
            .collect();
        let are_distinct = (0..tags.len()).all(|place| !tags[..place].contains(&tags[place]));
        are_distinct.then(|| [&[salt], tags.as_flattened()].concat())
    })
}

impl Step {
    pub fn id(&self) -> StepId {
        hash(&(self.device, &self.work))
    }

    pub fn inputs(&self) -> Vec<StepId> {
        match &self.work {
            Work::Name { naming: given, .. } | Work::Lock { omitted: given, .. } => {
                Vec::from_iter(*given)
            }
            Work::Shuffle { input, .. } | Work::Unlock { input, .. } => vec![input.0],
            Work::Read { tags, input, .. } => vec![input.0, *tags],
            Work::Recall(_) | Work::BoxKey => Vec::new(),
            Work::Send { cards, key, .. } => vec![*cards, *key],
            Work::HandOver { keys, .. } => keys.clone(),
            Work::Unbox { boxes, .. } => vec![*boxes],
        }
    }

    /// `inputs` are the outputs of [`Step::inputs`]. `None` if they make no sense, which honest ones always do.
    pub fn run(&self, curve: &dyn Curve, secret: &Secret, inputs: &[Vec<u8>]) -> Option<Vec<u8>> {
        let key = |purpose: &str, lock: &LockId| -> Key { hash(&(secret, purpose, lock)) };
        let points = |Points(_, places): &Points| {
            inputs[0].get(places.start * POINT_BYTES..places.end * POINT_BYTES)
        };
        let tokens = |count: usize| curve.run(Operation::Tokens(count as u8));
        match &self.work {
            Work::Name { lock, count, .. } => {
                let own = key("order", lock);
                let order = permutation(inputs.first().map_or(&own, Vec::as_slice), *count);
                tags(&curve.run(Operation::Unlock(
                    key("lock", lock),
                    &pick(&tokens(*count)?, &order)?,
                ))?)
            }
            Work::Lock {
                lock,
                count,
                places,
                ..
            } => {
                let mut order = permutation(&key("order", lock), *count);
                order.retain(|token| inputs.iter().all(|omitted| !omitted.contains(token)));
                curve.run(Operation::Lock(
                    key("lock", lock),
                    &pick(&tokens(*count)?, order.get(places.clone())?)?,
                ))
            }
            Work::Shuffle { lock, input } => {
                let order = permutation(&key("order", lock), input.1.len());
                curve.run(Operation::Lock(
                    key("lock", lock),
                    &pick(points(input)?, &order)?,
                ))
            }
            Work::Unlock { lock, input } => {
                curve.run(Operation::Unlock(key("lock", lock), points(input)?))
            }
            Work::Read { cards, input, .. } => {
                let (&salt, tags) = inputs[1].split_first()?;
                let card = |point| {
                    let found = tag(salt, point);
                    cards
                        .get(tags.chunks(TAG_BYTES).position(|it| it == found)?)
                        .copied()
                };
                points(input)?.chunks(POINT_BYTES).map(card).collect()
            }
            Work::Recall(sealed) => Some(vec![sealed.open(secret)]),
            Work::BoxKey => boxes::public_key(curve, secret),
            Work::Send { place, .. } => {
                let packed = boxes::pack(
                    curve,
                    &inputs[1],
                    key("once", &self.id()),
                    &[*inputs[0].get(*place)?],
                )?;
                Some(boxes::encode(&vec![packed]))
            }
            Work::HandOver { .. } => None,
            Work::Unbox { place, .. } => {
                boxes::open(curve, secret, boxes::decode(&inputs[0])?.get(*place)?)
            }
        }
    }

    /// Whether `output` has the size that this step's must have, and its points are on the curve.
    pub fn admits(&self, curve: &dyn Curve, output: &[u8]) -> bool {
        let are_points = |count: usize| {
            output.len() == count * POINT_BYTES && curve.run(Operation::Validate(output)).is_some()
        };
        let are_boxes = |fit: fn(&Boxes) -> bool| {
            boxes::decode(output)
                .is_some_and(|all| fit(&all) && all.iter().all(|it| boxes::is_sound(curve, it)))
        };
        match &self.work {
            Work::Name { count, .. } => output.len() == 1 + count * TAG_BYTES,
            Work::Lock { places, .. } => are_points(places.len()),
            Work::Shuffle { input, .. } | Work::Unlock { input, .. } => are_points(input.1.len()),
            Work::Read { input, .. } => output.len() == input.1.len(),
            Work::Recall(_) => output.len() == 1,
            Work::BoxKey => are_points(1),
            Work::Send { .. } => are_boxes(|all| all.len() == 1 && boxes::size(&all[0]) == 1),
            Work::HandOver { .. } => are_boxes(|_| true),
            Work::Unbox { .. } => true,
        }
    }
}
