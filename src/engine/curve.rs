//! The arithmetic of the sealed deal and of signatures. It is in the engine, so that the page need not wait for it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::{RistrettoPoint, Scalar};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256, Sha512};

pub const POINT_BYTES: usize = 32;

pub type Key = [u8; 32];

/// Points are ristretto255's, one after another, and signatures are Ed25519's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Operation<'a> {
    /// So many points, of which nobody knows how they relate.
    Tokens(u8),
    /// Multiplies points by the scalar that a key stands for.
    Lock(Key, &'a [u8]),
    Unlock(Key, &'a [u8]),
    /// Gives nothing, or `None` if these are not points.
    Validate(&'a [u8]),
    PublicKey(Key),
    Sign(Key, &'a [u8]),
    /// Gives nothing, or `None` if the signature is false.
    Verify {
        public_key: Key,
        message: &'a [u8],
        signature: &'a [u8],
    },
}

pub trait Curve {
    /// `None` for malformed input.
    fn run(&self, operation: Operation) -> Option<Vec<u8>>;
}

/// The first bytes of the SHA-256 of a value.
pub fn hash<const N: usize>(value: &impl Serialize) -> [u8; N] {
    let digest =
        Sha256::digest(postcard::to_allocvec(value).expect("what is hashed is plain data"));
    std::array::from_fn(|place| digest[place])
}

pub struct Ristretto;

impl Curve for Ristretto {
    fn run(&self, operation: Operation) -> Option<Vec<u8>> {
        let scalar = |key: Key| Scalar::from_bytes_mod_order_wide(&Sha512::digest(key).into());
        let multiply = |bytes: &[u8], factor: Scalar| {
            Some(encode(decode(bytes)?.iter().map(|it| it * factor)))
        };
        match operation {
            Operation::Tokens(count) => Some(encode((0..count).map(token))),
            Operation::Lock(key, points) => multiply(points, scalar(key)),
            Operation::Unlock(key, points) => multiply(points, scalar(key).invert()),
            Operation::Validate(points) => decode(points).map(|_| Vec::new()),
            Operation::PublicKey(key) => Some(
                SigningKey::from_bytes(&key)
                    .verifying_key()
                    .to_bytes()
                    .into(),
            ),
            Operation::Sign(key, message) => {
                Some(SigningKey::from_bytes(&key).sign(message).to_bytes().into())
            }
            Operation::Verify {
                public_key,
                message,
                signature,
            } => {
                let signature = Signature::from_slice(signature).ok()?;
                let key = VerifyingKey::from_bytes(&public_key).ok()?;
                key.verify_strict(message, &signature)
                    .ok()
                    .map(|()| Vec::new())
            }
        }
    }
}

fn token(number: u8) -> RistrettoPoint {
    let digest = Sha512::new()
        .chain_update("blox-battle-line token")
        .chain_update([number])
        .finalize();
    RistrettoPoint::from_uniform_bytes(&digest.into())
}

fn decode(bytes: &[u8]) -> Option<Vec<RistrettoPoint>> {
    bytes
        .chunks(POINT_BYTES)
        .map(|point| CompressedRistretto::from_slice(point).ok()?.decompress())
        .collect()
}

fn encode(points: impl Iterator<Item = RistrettoPoint>) -> Vec<u8> {
    points
        .flat_map(|point| point.compress().to_bytes())
        .collect()
}

/// Remembers a curve's answers. A game is worked out from its start after every message, and asks the same again.
pub struct Memoised<C> {
    curve: C,
    answers: RefCell<BTreeMap<[u8; 16], Option<Vec<u8>>>>,
}

impl<C> Memoised<C> {
    pub fn new(curve: C) -> Memoised<C> {
        Memoised {
            curve,
            answers: RefCell::default(),
        }
    }
}

impl<C: Curve> Curve for Memoised<C> {
    fn run(&self, operation: Operation) -> Option<Vec<u8>> {
        let mut answers = self.answers.borrow_mut();
        answers
            .entry(hash(&operation))
            .or_insert_with(|| self.curve.run(operation))
            .clone()
    }
}

/// Not part of the API: the page calls it, with an [`Operation`] in postcard's encoding.
#[cfg(all(target_arch = "wasm32", feature = "engine"))]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = __curve, skip_typescript)]
pub fn run(operation: &[u8]) -> Option<Vec<u8>> {
    Ristretto.run(postcard::from_bytes(operation).ok()?)
}
