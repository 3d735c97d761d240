//! What the flag network is told of one flag.

use super::global_features::{LEADERS, bit};
use super::lanes::count;
use super::position_features::PositionFeatures;
use super::side_potential::SidePotential;
use crate::ai::nn::Features;
use crate::rules::battle_line::{Flag, Strength, Tactic};

/// The flag network's inputs.
pub const INPUTS: usize = 192;

impl PositionFeatures {
    /// The features of an open flag.
    #[inline(always)]
    pub fn flag_features(&self, flag: Flag) -> Features {
        let mut features = Features::new(0..INPUTS);
        self.add_contest(flag, &mut features);
        self.add_global(&mut features);
        features.block(19, |features| self.add_tactic_threats(flag, features));
        self.add_surroundings(flag, &mut features);
        features
    }

    fn add_contest(&self, flag: Flag, features: &mut Features) {
        let contest = &self.contests[flag.index()];
        let [near, far] = &contest.sides;
        let draw_odds = [
            &self.draw_odds[usize::from(contest.foreign)],
            &self.draw_odds[1],
        ];
        let distributions = [
            draw_odds[0].distribution(near),
            draw_odds[1].distribution(far),
        ];
        features.one_of(usize::from(near.need.min(3) * 4 + far.need.min(3)), 16);
        for (which, [side, other]) in [[near, far], [far, near]].into_iter().enumerate() {
            add_side(side, &distributions[which], features);
            let outs = other
                .sure
                .or(other.top)
                .map_or(0, |target| count(side.outs_against(target)));
            features.one_of_if(usize::from(outs), 5, side.need == 1);
            features.one_of_with(usize::from(side.need > 1), 2, draw_odds[which].any_of(outs));
            features.one_of_if(
                usize::from(side.sure == other.top),
                2,
                side.sure >= other.top,
            );
        }
        let (ahead, level) = compare(contest.sides.each_ref(), &distributions);
        features.number(2.0 * ahead - 1.0);
        features.number(level);
        features.number(lead_in_points(near.sure, far.sure));
        features.number(f32::from(contest.empty_sides) / 4.0);
        features.flag(contest.empty_sides == 1);
        let marks = [
            contest.foreign,
            contest.fog,
            contest.mud,
            contest.first,
            contest.provable && near.need == 0,
        ];
        features.set_of(
            marks
                .iter()
                .fold(0, |set, &mark| set << 1 | u16::from(mark)),
            marks.len(),
            1.0,
        );
    }

    /// What could settle the flag at a stroke, or turn it round.
    fn add_tactic_threats(&self, flag: Flag, features: &mut Features) {
        use Tactic::*;
        let contest = &self.contests[flag.index()];
        let global = &self.global;
        let [near, far] = &contest.sides;
        features.flag(contest.provable && near.need == 1);
        if global.tactics | global.feared_tactics == 0 {
            return;
        }
        let wild_fear = global
            .fear_of(LEADERS | bit(Cavalry) | bit(Shield))
            .min(1.0);
        for (which, [side, other]) in [[near, far], [far, near]].into_iter().enumerate() {
            let best = contest.with_tactic[which];
            let rank = usize::from(best > other.sure) + usize::from(best > other.top);
            let chance = if best <= side.sure {
                0.0
            } else if which == 0 {
                1.0
            } else {
                2.0 * wild_fear
            };
            features.one_of_with(3 * usize::from(side.need > 1) + rank, 6, chance);
        }
        features.number(2.0 * global.fear_of(bit(Deserter) | bit(Traitor)));
        let points = |side: &SidePotential| f32::from(side.laid + 7 * side.need);
        let lead = ((points(near) - points(far)) / 6.0).clamp(-1.0, 1.0);
        features.one_of_with(
            usize::from(lead > 0.0),
            2,
            2.0 * lead * global.fear_of(bit(Fog)),
        );
        features.one_of_with(
            usize::from(lead > 0.0),
            2,
            lead * f32::from(global.tactics & bit(Fog) != 0),
        );
        features.number(2.0 * global.fear_of(bit(Mud)));
    }

    /// How the flag bears on the others.
    fn add_surroundings(&self, flag: Flag, features: &mut Features) {
        let contest = &self.contests[flag.index()];
        for (side, neighbours) in contest.sides.iter().zip(contest.neighbours) {
            neighbours.add_to(features);
            let laid = if side.laid == 0 {
                0.0
            } else {
                f32::from(side.laid + 5 * side.need) / 8.0 - 2.0
            };
            features.one_of_with(side.need.into(), 3, laid);
        }
        contest.overlap.add_to(features);
        // A rival that has left a side alone for long is less likely to hold what it lacks.
        for is_recent in contest.is_recent {
            features.one_of_with(contest.sides[1].need.into(), 3, f32::from(is_recent));
        }
    }

    fn add_global(&self, features: &mut Features) {
        let global = &self.global;
        features.one_of(usize::from(global.deck.div_ceil(6)), 8);
        features.number(2.0 * self.draw_odds[1].each - 1.0);
        features.set_of(
            global.tactics,
            10,
            if global.tactic_right == 0 { 0.5 } else { 1.0 },
        );
        features.one_of_if(global.tactic_right.into(), 3, global.tactics != 0);
        features.one_of_with(
            global.tactic_right.into(),
            3,
            f32::from(global.rival_tactics.min(3)) / 2.0,
        );
    }
}

fn add_side(side: &SidePotential, distribution: &[f32; 5], features: &mut Features) {
    for (prospect, &chance) in side.prospects.iter().zip(distribution) {
        if prospect.ways == 0 {
            features.skip(8);
            continue;
        }
        let nearness = match prospect.missing {
            0 => 0,
            1 => count(prospect.outs).clamp(1, 3),
            2 if prospect.ways == 1 && count(prospect.outs) < 4 => 4,
            _ => 5,
        };
        features.one_of(nearness.into(), 6);
        features.number(chance);
        features.number(chance * (f32::from(prospect.sum) - 17.0) / 8.0);
    }
}

/// The chance that the near side ends ahead, and that both end as the same kind.
fn compare(
    [near, far]: [&SidePotential; 2],
    [near_chances, far_chances]: &[[f32; 5]; 2],
) -> (f32, f32) {
    let doubt = 0.5 + 1.5 * f32::from(near.need.min(2) + far.need.min(2));
    let mut ahead = 0.0;
    let mut level = 0.0;
    let mut far_below = 1.0;
    for kind in 0..near_chances.len() {
        let lead = f32::from(near.prospects[kind].sum) - f32::from(far.prospects[kind].sum);
        let both = near_chances[kind] * far_chances[kind];
        far_below -= far_chances[kind];
        ahead += near_chances[kind] * far_below + both * (0.5 + 0.5 * lead / (lead.abs() + doubt));
        level += both;
    }
    (ahead, level)
}

/// The lead in points of one formation over another, which Fog would bring to bear.
fn lead_in_points(near: Option<Strength>, far: Option<Strength>) -> f32 {
    near.zip(far).map_or(0.0, |(near, far)| {
        (f32::from(near.sum) - f32::from(far.sum)).clamp(-8.0, 8.0) / 8.0
    })
}
