//! Arithmetic that gives the same bits on every platform, as the system's `exp` and `ln` need not.

use crate::rules::Rng;

/// Log-odds as a chance.
#[inline]
pub fn sigmoid(odds: f32) -> f32 {
    // (1 + x/32)^16 is close to the square root of e^x.
    let step = odds.clamp(-20.0, 20.0) / 32.0;
    let mut up = 1.0 + step;
    let mut down = 1.0 - step;
    for _ in 0..4 {
        up *= up;
        down *= down;
    }
    up / (up + down)
}

/// The inverse of [`sigmoid`].
pub fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    let ratio = (chance / (1.0 - chance)).sqrt().sqrt().sqrt().sqrt();
    32.0 * (ratio - 1.0) / (ratio + 1.0)
}

/// Adds `item` to a list that is kept greatest first, and no longer than `most`. Among equals it comes last.
pub fn insert_ranked<T>(list: &mut Vec<T>, item: T, most: usize, key: impl Fn(&T) -> f32) {
    let own = key(&item);
    let place = list
        .iter()
        .rposition(|other| key(other) >= own)
        .map_or(0, |above| above + 1);
    if place < most {
        list.truncate(most - 1);
        list.insert(place, item);
    }
}

/// A random number above 0 and below 1.
pub fn uniform(rng: &mut Rng) -> f32 {
    const STEPS: u32 = 1 << 20;
    (rng.below(STEPS) as f32 + 0.5) / STEPS as f32
}
