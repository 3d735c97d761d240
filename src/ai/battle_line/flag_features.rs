//! What the flag network is told of one flag.

use super::climate::{LEADERS, bit};
use super::lanes::count;
use super::outlook::Outlook;
use super::survey::Survey;
use crate::ai::net::Features;
use crate::rules::battle_line::{Flag, Strength, Tactic};

/// The flag network's inputs.
pub const INPUTS: usize = 176;

impl Survey {
    /// The features of an open flag.
    #[inline(always)]
    pub fn flag_features(&self, flag: Flag) -> Features {
        let mut features = Features::new(0..INPUTS);
        self.add_contest(flag, &mut features);
        self.add_climate(&mut features);
        self.add_surprises(flag, &mut features);
        features
    }

    fn add_contest(&self, flag: Flag, features: &mut Features) {
        let contest = &self.contests[flag.index()];
        let [near, far] = &contest.sides;
        let supplies = [
            &self.supplies[usize::from(contest.foreign)],
            &self.supplies[1],
        ];
        let ladders = [supplies[0].ladder(near), supplies[1].ladder(far)];
        features.one_of(usize::from(near.need.min(3) * 4 + far.need.min(3)), 16);
        for (which, [side, other]) in [[near, far], [far, near]].into_iter().enumerate() {
            add_side(side, &ladders[which], features);
            let outs = other
                .sure
                .or(other.top)
                .map_or(0, |target| count(side.outs_against(target)));
            features.one_of_with(usize::from(outs), 5, f32::from(side.need == 1));
            features.one_of_with(usize::from(side.need > 1), 2, supplies[which].any_of(outs));
            features.one_of_with(
                usize::from(side.sure == other.top),
                2,
                f32::from(side.sure >= other.top),
            );
        }
        let (ahead, level) = compare(contest.sides.each_ref(), &ladders);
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
    fn add_surprises(&self, flag: Flag, features: &mut Features) {
        use Tactic::*;
        let (contest, climate) = (&self.contests[flag.index()], &self.climate);
        let [near, far] = &contest.sides;
        features.flag(contest.provable && near.need == 1);
        if climate.tactics | climate.feared_tactics == 0 {
            return;
        }
        let wild_fear = climate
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
        features.number(2.0 * climate.fear_of(bit(Deserter) | bit(Traitor)));
        let points = |side: &Outlook| f32::from(side.laid + 7 * side.need);
        let lead = ((points(near) - points(far)) / 6.0).clamp(-1.0, 1.0);
        features.one_of_with(
            usize::from(lead > 0.0),
            2,
            2.0 * lead * climate.fear_of(bit(Fog)),
        );
        features.one_of_with(
            usize::from(lead > 0.0),
            2,
            lead * f32::from(climate.tactics & bit(Fog) != 0),
        );
        features.number(2.0 * climate.fear_of(bit(Mud)));
    }

    fn add_climate(&self, features: &mut Features) {
        let climate = &self.climate;
        features.one_of(usize::from(climate.deck.div_ceil(6)), 8);
        features.number(2.0 * self.supplies[1].each - 1.0);
        features.set_of(
            climate.tactics,
            10,
            if climate.licence == 0 { 0.5 } else { 1.0 },
        );
        features.one_of_with(climate.licence.into(), 3, f32::from(climate.tactics != 0));
        features.one_of_with(
            climate.licence.into(),
            3,
            f32::from(climate.rival_tactics.min(3)) / 2.0,
        );
    }
}

fn add_side(side: &Outlook, ladder: &[f32; 5], features: &mut Features) {
    for (prospect, &chance) in side.prospects.iter().zip(ladder) {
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
fn compare([near, far]: [&Outlook; 2], [near_ladder, far_ladder]: &[[f32; 5]; 2]) -> (f32, f32) {
    let doubt = 0.5 + 1.5 * f32::from(near.need.min(2) + far.need.min(2));
    let (mut ahead, mut level, mut far_below) = (0.0, 0.0, 1.0);
    for kind in 0..near_ladder.len() {
        let lead = f32::from(near.prospects[kind].sum) - f32::from(far.prospects[kind].sum);
        let both = near_ladder[kind] * far_ladder[kind];
        far_below -= far_ladder[kind];
        ahead += near_ladder[kind] * far_below + both * (0.5 + 0.5 * lead / (lead.abs() + doubt));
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
