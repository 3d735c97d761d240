//! Bytes that only one device can read: Diffie-Hellman with a key that is used once. Whoever packs a box and
//! forgets that key cannot open it either.

use super::Secret;
use crate::engine::curve::{Curve, Key, Operation, POINT_BYTES, hash};

/// An empty box has no key, and hides nothing.
pub(super) type Boxes = Vec<Vec<u8>>;

fn private_key(secret: &Secret) -> Key {
    hash(&(secret, "box"))
}

fn times_base(curve: &dyn Curve, key: Key) -> Option<Vec<u8>> {
    curve.run(Operation::Lock(key, &curve.run(Operation::Tokens(1))?))
}

pub(super) fn public_key(curve: &dyn Curve, secret: &Secret) -> Option<Vec<u8>> {
    times_base(curve, private_key(secret))
}

pub(super) fn pack(
    curve: &dyn Curve,
    public_key: &[u8],
    once: Key,
    contents: &[u8],
) -> Option<Vec<u8>> {
    if contents.is_empty() {
        return Some(Vec::new());
    }
    let shared = curve.run(Operation::Lock(once, public_key))?;
    Some([times_base(curve, once)?, masked(contents, &shared)].concat())
}

pub(super) fn open(curve: &dyn Curve, secret: &Secret, packed: &[u8]) -> Option<Vec<u8>> {
    let Some((point, contents)) = packed.split_at_checked(POINT_BYTES) else {
        return Some(Vec::new());
    };
    Some(masked(
        contents,
        &curve.run(Operation::Lock(private_key(secret), point))?,
    ))
}

/// The number of bytes in a box, which all can see.
pub(super) fn size(packed: &[u8]) -> usize {
    packed.len().saturating_sub(POINT_BYTES)
}

pub(super) fn is_sound(curve: &dyn Curve, packed: &[u8]) -> bool {
    packed.is_empty()
        || size(packed) > 0
            && curve
                .run(Operation::Validate(&packed[..POINT_BYTES]))
                .is_some()
}

/// Masking twice with one key gives the bytes back.
pub(super) fn masked(bytes: &[u8], key: &[u8]) -> Vec<u8> {
    let pad = (0_u32..).flat_map(|block| hash::<32>(&(key, block)));
    bytes
        .iter()
        .zip(pad)
        .map(|(byte, pad)| byte ^ pad)
        .collect()
}

pub(super) fn encode(boxes: &Boxes) -> Vec<u8> {
    postcard::to_allocvec(boxes).expect("boxes are plain data")
}

pub(super) fn decode(bytes: &[u8]) -> Option<Boxes> {
    postcard::from_bytes(bytes).ok()
}
