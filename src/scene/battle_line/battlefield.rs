//! Where the nine flags stand: in a line for two players, and in three arms for three.

use super::wing::{Heading, Wing};
use crate::Seat;
use crate::battle_line::{Flag, View};
use crate::rules::battle_line::Front;
use crate::scene::Rect;

/// The height of the tag that says whose side of an arm this is.
const TAG: f32 = 19.0;

/// A flag, and the room on both sides of it.
pub(super) struct Lane {
    pub flag: Flag,
    pub area: Rect,
    /// Where the flag itself stands.
    pub post: Rect,
    /// The far or left side, and then the near or right one.
    pub wings: [Wing; 2],
}

/// A strip under the flags, from one point to another.
pub(super) struct Road {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
}

#[derive(Default)]
pub(super) struct Battlefield {
    pub lanes: Vec<Lane>,
    pub roads: Vec<Road>,
    pub tags: Vec<(Seat, Rect)>,
    /// The ground of an arm that is set apart because the near seat has no part in it.
    pub aside: Option<Rect>,
    /// Spare room between the arms.
    pub ladder: Option<Rect>,
    /// The least size of something that a finger must hit.
    pub touch: f32,
}

/// Three flags between two seats, from the hub outwards.
#[derive(Clone, Copy)]
struct Arm {
    flags: [Flag; 3],
    /// The far or left seat, and then the near or right one.
    seats: [Seat; 2],
}

impl Lane {
    /// A lane with a side above the flag and a side below it.
    pub fn upright(flag: Flag, area: Rect, [far, near]: [Seat; 2], touch: f32) -> Lane {
        let mut rest = area;
        let post_height = (area.h * 0.095).clamp(touch, 52.0);
        let above = rest.cut_top((area.h - post_height) / 2.0, 0.0);
        let post = rest.cut_top(post_height, 0.0);
        let wings = [
            Wing::new(far, above, Heading::Up),
            Wing::new(near, rest, Heading::Down),
        ];
        Lane {
            flag,
            area,
            post,
            wings,
        }
    }

    /// A lane with a side to the left of the flag and a side to its right.
    fn crosswise(flag: Flag, area: Rect, [left, right]: [Seat; 2]) -> Lane {
        let mut rest = area;
        let post_width = 44.0;
        let before = rest.cut_left((area.w - post_width) / 2.0, 0.0);
        let post = rest.cut_left(post_width, 0.0);
        let wings = [
            Wing::new(left, before, Heading::Left),
            Wing::new(right, rest, Heading::Right),
        ];
        Lane {
            flag,
            area,
            post,
            wings,
        }
    }
}

impl Battlefield {
    pub fn new(view: &View, near: Seat, area: Rect, is_phone: bool) -> Battlefield {
        let mut field = Battlefield {
            touch: if is_phone { 34.0 } else { 44.0 },
            ..Battlefield::default()
        };
        if view.players == 2 {
            let flags: Vec<Flag> = Flag::all().collect();
            field.add_row(&flags, area, [near.next(2), near]);
            field.add_level_road(area);
        } else if area.h > 0.72 * area.w && area.h > 400.0 {
            field.add_t(arms(near), area);
        } else if area.h > 380.0 && area.w > 740.0 {
            field.add_y(arms(near), area);
        } else {
            field.add_arms_in_a_row(arms(near), area);
        }
        field
    }

    /// The near seat's arms slope down to its left and right, and the third rises from the hub.
    fn add_y(&mut self, [left, right, third]: [Arm; 3], area: Rect) {
        let column = area.w / 9.5;
        let drop = area.h * 0.06;
        let height = area.h - 2.0 * drop;
        let mut centre = area.centred(area.w - 6.0 * column, area.h);
        let hub = (area.centre().0, area.y + height / 2.0 - drop * 0.6);
        for (arm, outwards) in [(left, -1.0), (right, 1.0)] {
            let lane_area = |nth: f32| {
                let x = hub.0 + outwards * (centre.w / 2.0 + (nth + 0.5) * column);
                Rect::new(x - column / 2.0, area.y + nth * drop, column, height)
            };
            for (nth, flag) in arm.flags.into_iter().enumerate() {
                self.lanes.push(Lane::upright(
                    flag,
                    lane_area(nth as f32),
                    arm.seats,
                    self.touch,
                ));
            }
            let (inner, outer) = (lane_area(0.0), lane_area(2.0));
            self.add_road(hub, inner.centre());
            self.add_road(inner.centre(), lane_area(2.2).centre());
            let tag = Rect::new(outer.x, area.y + 4.0, column, TAG + 3.0);
            self.tags.push((arm.seats[0], tag));
            self.tags.push((
                arm.seats[1],
                Rect {
                    x: inner.x,
                    y: area.bottom() - tag.h - 4.0,
                    ..tag
                },
            ));
        }
        self.add_road(hub, (hub.0, area.y + TAG + 12.0));
        let above_hub = centre.cut_top(hub.1 - area.y - 12.0, 64.0);
        self.add_crosswise_arm(third, above_hub.centred(above_hub.w - 12.0, above_hub.h));
        self.ladder = Some(centre.centred(centre.w.min(230.0), centre.h.min(150.0)));
    }

    /// The near seat's six flags in a row, and the third arm above their middle.
    fn add_t(&mut self, [left, right, third]: [Arm; 3], mut area: Rect) {
        let top = area.cut_top((area.h * 0.3).max(TAG + 3.0 * self.touch + 2.0), 4.0);
        self.add_road((area.centre().0, top.y + TAG + 12.0), area.centre());
        self.add_level_road(area);
        self.add_crosswise_arm(third, top.centred(top.w.min(520.0), top.h));
        let gap = self.touch - 8.0;
        self.add_upright_arm(left.reversed(), area.cell(0, 2, 1, gap));
        self.add_upright_arm(right, area.cell(1, 2, 1, gap));
    }

    /// The near seat's six flags, and then the third arm on a ground of its own.
    fn add_arms_in_a_row(&mut self, [left, right, third]: [Arm; 3], mut area: Rect) {
        let aside = area.cut_right(area.w * 0.325, area.w * 0.02);
        self.add_upright_arm(left.reversed(), area.cell(0, 2, 1, 0.0));
        self.add_upright_arm(right, area.cell(1, 2, 1, 0.0));
        self.add_upright_arm(third, aside);
        self.add_level_road(area);
        self.aside = Some(aside);
    }

    fn add_upright_arm(&mut self, arm: Arm, mut area: Rect) {
        self.tags.push((arm.seats[0], area.cut_top(TAG, 0.0)));
        self.tags.push((arm.seats[1], area.cut_bottom(TAG, 0.0)));
        self.add_row(&arm.flags, area, arm.seats);
    }

    fn add_crosswise_arm(&mut self, arm: Arm, mut area: Rect) {
        let tags = area.cut_top(TAG, 2.0);
        for (place, seat) in arm.seats.into_iter().enumerate() {
            self.tags.push((seat, tags.cell(place, 2, 1, 44.0)));
        }
        for (nth, flag) in arm.flags.into_iter().enumerate() {
            self.lanes.push(Lane::crosswise(
                flag,
                area.cell(2 - nth, 1, 3, 0.0),
                arm.seats,
            ));
        }
    }

    fn add_row(&mut self, flags: &[Flag], area: Rect, seats: [Seat; 2]) {
        for (place, &flag) in flags.iter().enumerate() {
            let lane = area.cell(place, flags.len(), 1, 0.0);
            self.lanes
                .push(Lane::upright(flag, lane, seats, self.touch));
        }
    }

    fn add_level_road(&mut self, area: Rect) {
        let y = area.centre().1;
        let end = self.touch / 2.0;
        self.add_road((area.x + end, y), (area.right() - end, y));
    }

    fn add_road(&mut self, from: (f32, f32), to: (f32, f32)) {
        let width = self.touch - 4.0;
        self.roads.push(Road { from, to, width });
    }
}

impl Arm {
    fn reversed(mut self) -> Arm {
        self.flags.reverse();
        self
    }
}

/// The arms to the left and the right of a seat, and the one between its two rivals.
fn arms(near: Seat) -> [Arm; 3] {
    let right = near.next(3);
    let left = right.next(3);
    let own = Front::for_seat(near, 3).order;
    let rivals = Front::for_seat(right, 3).order;
    let arm = |flags, seats| Arm { flags, seats };
    [
        arm([own[2], own[1], own[0]], [left, near]),
        arm([own[3], own[4], own[5]], [right, near]),
        arm([rivals[3], rivals[4], rivals[5]], [left, right]),
    ]
}
