//! A set of troops as six lanes of ten bits: a lane for each colour, a bit for each value.

/// One lane.
pub const LANE: u64 = 0x3ff;
/// The lowest bit of every lane. Multiplying a lane by it copies that lane to all six.
pub const EVERY_LANE: u64 = 1 | 1 << 10 | 1 << 20 | 1 << 30 | 1 << 40 | 1 << 50;

/// The values that occur in any colour, as one lane.
#[inline(always)]
pub fn any_colour(troops: u64) -> u64 {
    let halves = troops | troops >> 30;
    (halves | halves >> 10 | halves >> 20) & LANE
}

/// How many troops there are.
#[inline(always)]
pub fn count(troops: u64) -> u8 {
    troops.count_ones() as u8
}

/// The troops whose value is above `value`.
#[inline]
pub fn above(value: u8) -> u64 {
    (LANE << value.min(10) & LANE) * EVERY_LANE
}

/// The highest `most` of `troops`, and the sum of their values.
pub fn highest(troops: u64, most: u8) -> (u64, u8) {
    let mut taken = 0;
    let mut sum = 0;
    for _ in 0..most {
        let Some(bit) = any_colour(troops ^ taken).checked_ilog2() else {
            break;
        };
        let equals = (troops ^ taken) & EVERY_LANE << bit;
        taken |= equals & equals.wrapping_neg();
        sum += bit as u8 + 1;
    }
    (taken, sum)
}

/// Of the runs of `size` that begin at `starts`, those that lack at most 0, 1, 2 and 3 of `troops`.
#[inline]
pub fn runs_lacking(troops: u64, starts: u64, size: u8) -> [u64; 4] {
    let a = troops;
    let b = troops >> 1;
    let c = troops >> 2;
    let [all, two, one] = [
        a & b & c & starts,
        (a & b | (a | b) & c) & starts,
        (a | b | c) & starts,
    ];
    if size == 3 {
        return [all, two, one, starts];
    }
    let d = troops >> 3;
    [all & d, two & d | all, one & d | two, starts & d | one]
}

/// All the troops of the runs of `size` that begin at `starts`.
#[inline(always)]
pub fn run_troops(starts: u64, size: u8) -> u64 {
    starts | starts << 1 | starts << 2 | starts << (size - 1)
}
