//! For tests: quick arithmetic, and a device that tries all its keys on all that it has.

use std::collections::{BTreeMap, BTreeSet};

use super::step::{LockId, StepId, Work};
use super::{Dealing, Device, Secret, Transcript};
use crate::engine::curve::{Curve, Key, Operation, POINT_BYTES, hash};

/// Multiplication modulo a prime. Its locks commute as the real ones do, and hide nothing.
pub struct ToyCurve;

const PRIME: u128 = (1 << 61) - 1;

fn power(base: u128, exponent: u128) -> u128 {
    (0..61).rev().fold(1, |result, bit| {
        result * result % PRIME * if exponent >> bit & 1 == 1 { base } else { 1 } % PRIME
    })
}

impl Curve for ToyCurve {
    fn run(&self, operation: Operation) -> Option<Vec<u8>> {
        let number = |bytes: [u8; 7]| {
            bytes
                .iter()
                .fold(1, |sum, &byte| sum * 256 + u128::from(byte))
        };
        let encode = |point: u128| [point.to_le_bytes(), [0; 16]].concat();
        let multiply = |points: &[u8], factor: u128| {
            let multiplied = |bytes: &[u8]| {
                let point = u128::from_le_bytes(bytes.get(..16)?.try_into().ok()?);
                (point < PRIME && bytes[16..] == [0; 16]).then(|| encode(point * factor % PRIME))
            };
            Some(
                points
                    .chunks(POINT_BYTES)
                    .map(multiplied)
                    .collect::<Option<Vec<Vec<u8>>>>()?
                    .concat(),
            )
        };
        match operation {
            Operation::Tokens(count) => Some(
                (0..count)
                    .flat_map(|it| encode(number(hash(&it))))
                    .collect(),
            ),
            Operation::Lock(key, points) => multiply(points, number(hash(&key))),
            Operation::Unlock(key, points) => {
                multiply(points, power(number(hash(&key)), PRIME - 2))
            }
            Operation::Validate(points) => multiply(points, 1).map(|_| Vec::new()),
            Operation::PublicKey(key) => Some(hash::<32>(&key).into()),
            Operation::Sign(key, message) => {
                Some(hash::<32>(&(hash::<32>(&key), message)).repeat(2))
            }
            Operation::Verify {
                public_key,
                message,
                signature,
            } => (signature == hash::<32>(&(public_key, message)).repeat(2)).then(Vec::new),
        }
    }
}

/// How many cards of the piles `device` can name, by taking any of its locks off any point that was ever sent; and
/// how many it has drawn from them. `secrets` are everybody's, with which the test knows a card when it sees one.
pub fn openable_and_drawn(
    curve: &dyn Curve,
    transcript: Transcript,
    secrets: &BTreeMap<Device, Secret>,
    device: Device,
) -> (usize, usize) {
    let dealing = Dealing::new(curve, transcript, secrets);
    let unlock = |owner: &Device, lock: &LockId, points: &[u8]| {
        let key: Key = hash(&(secrets[owner], "lock", lock));
        curve.run(Operation::Unlock(key, points)).unwrap()
    };
    let steps = &dealing.plan.steps;
    // For each step that locks or unlocks, the points that stand for the cards of its pile.
    let mut named: BTreeMap<StepId, Vec<u8>> = BTreeMap::new();
    let (mut own_locks, mut drawn) = (BTreeSet::new(), 0);
    for step in steps.values() {
        match &step.work {
            Work::Read { tags, input, .. } => {
                let Work::Name { lock, count, .. } = &steps[tags].work else {
                    panic!()
                };
                let cards = unlock(
                    &steps[tags].device,
                    lock,
                    &curve.run(Operation::Tokens(*count as u8)).unwrap(),
                );
                let chain =
                    std::iter::successors(Some(input.0), |id| steps[id].inputs().first().copied());
                named.extend(chain.map(|id| (id, cards.clone())));
                drawn += if step.device == device {
                    input.1.len()
                } else {
                    0
                };
            }
            Work::Name { lock, .. } | Work::Lock { lock, .. } | Work::Shuffle { lock, .. }
                if step.device == device =>
            {
                own_locks.insert(*lock);
            }
            _ => {}
        }
    }
    let mut opened = BTreeSet::new();
    for (id, _, output) in transcript.sent {
        let Some(named) = named.get(id) else { continue };
        let tried = own_locks
            .iter()
            .map(|lock| unlock(&device, lock, output))
            .chain([output.clone()]);
        let hits = |points: Vec<u8>| {
            points
                .chunks(POINT_BYTES)
                .map(|it| named.chunks(POINT_BYTES).any(|card| card == it))
                .collect::<Vec<bool>>()
        };
        let any = tried
            .map(hits)
            .reduce(|one, other| one.iter().zip(other).map(|(a, b)| a | b).collect())
            .unwrap();
        opened.extend(
            any.iter()
                .enumerate()
                .filter(|it| *it.1)
                .map(|it| (*id, it.0)),
        );
    }
    (opened.len(), drawn)
}
