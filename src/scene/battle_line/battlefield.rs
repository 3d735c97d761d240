//! Where the nine flags stand: in a line for two players, and in a Y for three.

use super::wing::{Heading, Wing};
use crate::Seat;
use crate::battle_line::{Flag, View};
use crate::rules::battle_line::Front;
use crate::scene::Rect;

/// In the Y, a card's height and the length of a side of three, in card widths.
const CARD_HEIGHT: f32 = 1.3;
const SIDE: f32 = CARD_HEIGHT + 0.86;
/// The least width of a side of the upper arm, whose cards may overlap.
const CROSSWISE_SIDE: f32 = 2.6;
/// What a side needs beyond its cards, for the name of its formation.
const TAIL: f32 = 26.0;
const GAP: f32 = 4.0;
/// The room for a seat's emblem.
const TAG: f32 = 26.0;
/// How far a seat's colour shows beside the road.
const KERB: f32 = 4.0;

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
#[derive(Clone, Copy)]
pub(super) struct Road {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
}

#[derive(Default)]
pub(super) struct Battlefield {
    pub lanes: Vec<Lane>,
    pub roads: Vec<Road>,
    /// With three, the roads again in each seat's colour, moved a little to its side.
    pub fronts: Vec<(Seat, Road)>,
    pub tags: Vec<(Seat, Rect)>,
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
    fn crosswise(flag: Flag, area: Rect, [left, right]: [Seat; 2], post_width: f32) -> Lane {
        let mut rest = area;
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
    /// While a tactic `is_taking` a card, the sides are long enough for a finger to hit each of theirs.
    pub fn new(
        view: &View,
        near: Seat,
        area: Rect,
        is_phone: bool,
        is_taking: bool,
    ) -> Battlefield {
        let mut field = Battlefield {
            touch: if is_phone { 34.0 } else { 44.0 },
            ..Battlefield::default()
        };
        if view.players == 2 {
            for (place, flag) in Flag::all().enumerate() {
                let lane = area.cell(place, 9, 1, 0.0);
                field
                    .lanes
                    .push(Lane::upright(flag, lane, [near.next(2), near], field.touch));
            }
            let (y, end) = (area.centre().1, field.touch / 2.0);
            field
                .roads
                .push(field.road((area.x + end, y), (area.right() - end, y)));
        } else {
            field.add_y(arms(near), area, Y::new(area, field.touch, is_taking));
        }
        field
    }

    /// The near seat's arms slope down to its left and right, and the third rises from the hub.
    fn add_y(&mut self, [left, right, third]: [Arm; 3], area: Rect, y: Y) {
        let (middle, post) = (area.centre().0, self.touch);
        let first_post = area.bottom() - y.side - post / 2.0 - 2.0 * y.drop;
        let hub = (middle, first_post - y.drop * 0.8);
        let gap = area.w - 6.0 * y.lane;
        for (arm, outwards) in [(left, -1.0), (right, 1.0)] {
            let post_at = |nth: f32| {
                (
                    middle + outwards * (gap / 2.0 + (nth + 0.5) * y.lane),
                    first_post + nth * y.drop,
                )
            };
            for (nth, flag) in arm.flags.into_iter().enumerate() {
                let lane = Rect::around(post_at(nth as f32), y.lane, 2.0 * y.side + post);
                let mut lane = Lane::upright(flag, lane, arm.seats, post);
                let far = &mut lane.wings[0].area;
                far.cut_top((area.y + y.headroom - far.y).max(0.0), 0.0);
                self.add_lane(lane, y.card);
            }
            for road in [
                self.road(hub, post_at(0.0)),
                self.road(post_at(0.0), post_at(2.05)),
            ] {
                self.add_road(road, arm.seats, (0.0, KERB));
            }
        }
        let upper = Rect::new(
            middle - y.upper_width / 2.0,
            area.y,
            y.upper_width,
            3.0 * y.row,
        );
        for (nth, flag) in third.flags.into_iter().enumerate() {
            let lane = upper.cell(2 - nth, 1, 3, 0.0);
            self.add_lane(
                Lane::crosswise(flag, lane, third.seats, post),
                y.card.min((y.row - GAP) / CARD_HEIGHT),
            );
        }
        self.add_road(
            self.road(hub, (middle, area.y + post / 2.0)),
            third.seats,
            (KERB, 0.0),
        );

        let corner = Rect::new(
            area.x,
            area.y + 2.0,
            (upper.x - area.x).clamp(TAG, 150.0),
            TAG,
        );
        let mut below = Rect::new(middle - gap / 2.0, first_post + post * 0.7, gap, 0.0);
        below.h = area.bottom() - below.y;
        let own = below.cut_top(TAG, GAP);
        self.tags = vec![
            (left.seats[0], corner),
            (
                right.seats[0],
                Rect {
                    x: area.right() - corner.w,
                    ..corner
                },
            ),
            (left.seats[1], own.centred(own.w.min(150.0), TAG)),
        ];
        self.ladder =
            (below.w > 170.0 && below.h > 100.0).then(|| below.centred(170.0, below.h.min(150.0)));
    }

    fn add_lane(&mut self, mut lane: Lane, card_width: f32) {
        lane.wings = lane
            .wings
            .map(|wing| wing.with_cards((card_width, card_width * CARD_HEIGHT)));
        self.lanes.push(lane);
    }

    /// `towards` leads from the road to the second of the `seats`.
    fn add_road(&mut self, road: Road, seats: [Seat; 2], towards: (f32, f32)) {
        for (seat, sign) in seats.into_iter().zip([-1.0, 1.0]) {
            let moved = |(x, y): (f32, f32)| (x + sign * towards.0, y + sign * towards.1);
            self.fronts
                .push((seat, self.road(moved(road.from), moved(road.to))));
        }
        self.roads.push(road);
    }

    fn road(&self, from: (f32, f32), to: (f32, f32)) -> Road {
        Road {
            from,
            to,
            width: self.touch - 4.0,
        }
    }
}

/// The measures of the Y. Its upper arm stands between the other two or above them, whichever makes the cards larger.
struct Y {
    card: f32,
    /// The width of a lane of the lower arms, and the length of one of its sides.
    lane: f32,
    side: f32,
    /// How much lower each lane lies than the one before.
    drop: f32,
    /// The height of a lane of the upper arm.
    row: f32,
    upper_width: f32,
    /// What the lower arms leave free at the top, for the emblems.
    headroom: f32,
}

impl Y {
    fn new(area: Rect, post: f32, is_taking: bool) -> Y {
        let shape = |is_between: bool| {
            let sides = if is_between { 1.0 } else { 2.0 };
            let lane = match is_between {
                true => (area.w - post) / (6.0 + 2.0 * CROSSWISE_SIDE),
                false => (area.w - TAG) / 6.0,
            };
            let least_drop = area.h * if is_between { 0.036 } else { 0.022 };
            let height = area.h - post - 2.8 * least_drop;
            let by_height =
                (height - 3.0 * GAP - sides * TAIL) / (3.0 * CARD_HEIGHT + sides * SIDE);
            let card = by_height.min(lane - GAP);
            let widest = (area.w - post - 6.6 * card) / 6.0;
            let lane = if is_between {
                lane.max(widest.min(1.7 * card))
            } else {
                lane
            };
            let spare = (by_height - card) * (3.0 * CARD_HEIGHT + sides * SIDE);
            let drop = if is_taking {
                0.0
            } else {
                (least_drop + spare / 5.0).min(lane * 0.38).max(least_drop)
            };
            let height = area.h - post - 2.8 * drop;
            let mut row = (card * CARD_HEIGHT + GAP).max(post);
            if is_taking {
                row = ((height - sides * (4.0 * post + GAP)) / 3.0).clamp(post, row);
            }
            let side = ((height - 3.0 * row) / sides).min(height / 2.0);
            let upper_width = match is_between {
                true => area.w - 6.0 * lane,
                false => (area.w - 2.0 * TAG).min(post + 8.4 * card),
            };
            Y {
                card,
                lane,
                side,
                drop,
                row,
                upper_width,
                headroom: if is_taking { 0.0 } else { TAG + 2.0 },
            }
        };
        let (between, above) = (shape(true), shape(false));
        if between.card >= above.card && between.lane >= post {
            between
        } else {
            above
        }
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
