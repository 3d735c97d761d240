//! The flags, each a column with a side above and a side below.

use super::{action, card_key};
use crate::ai::battle_line::flag_chances;
use crate::battle_line::{Card, Event, Flag, Tactic, View};
use crate::client::Perspective;
use crate::client::battle_line::Tap;
use crate::i18n::{self, say};
use crate::rules::battle_line::Front;
use crate::ui::{Kin, Look, Mark, Rect, Scene, Style, Tint, Topic};
use crate::{Happening, Seat};

struct Column {
    flag: Flag,
    area: Rect,
    /// The least height of a card that can be tapped.
    touch: f32,
    chance: Option<f32>,
}

impl Scene {
    /// With three players, the near seat's front comes first, and the arm between the others stands apart.
    pub(super) fn flags(&mut self, sight: &Perspective, view: &View, mut area: Rect, touch: f32) {
        let front = Front::for_seat(sight.near, view.players);
        let order = front
            .order
            .iter()
            .copied()
            .chain(Flag::all().filter(|&flag| !front.flags.contains(flag)));
        let apart = if view.players == 3 {
            area.w * 0.035
        } else {
            0.0
        };
        let names = (view.players == 3 && area.h > 400.0)
            .then(|| [area.cut_top(18.0, 2.0), area.cut_bottom(18.0, 2.0)]);
        let chances = if sight.aids.odds && !i18n::battle_line::hides_proofs(&sight.snapshot, view)
        {
            flag_chances(view)
        } else {
            [None; 9]
        };
        for (place, flag) in order.enumerate() {
            let shift = if place < 6 { 0.0 } else { apart };
            let column = Rect {
                w: area.w - apart,
                ..area
            }
            .cell(place, 9, 1, 0.0)
            .shifted(shift, 0.0);
            if let Some(rows) = names.filter(|_| place % 3 == 0) {
                for (row, seat) in rows.into_iter().zip(seats(sight, view, flag)) {
                    let over_arm = Rect {
                        x: column.x,
                        w: 3.0 * column.w,
                        ..row
                    };
                    self.text(
                        over_arm,
                        sight.narrator.name(seat).to_owned(),
                        Style::Caption,
                    );
                }
            }
            self.column(
                sight,
                view,
                &Column {
                    flag,
                    area: column,
                    touch,
                    chance: chances[flag.index()],
                },
            );
        }
    }

    /// The flags from one to another, and their frame.
    pub(in crate::ui) fn flags_detail(
        &mut self,
        sight: &Perspective,
        view: &View,
        [first, last]: [Flag; 2],
    ) -> Rect {
        let area = |flag: Flag| Rect::new(76.0 * flag.index() as f32, 0.0, 76.0, 330.0);
        for flag in Flag::all().filter(|flag| (first..=last).contains(flag)) {
            self.column(
                sight,
                view,
                &Column {
                    flag,
                    area: area(flag),
                    touch: 28.0,
                    chance: None,
                },
            );
        }
        area(first).union(area(last)).inset(-2.0)
    }

    fn column(&mut self, sight: &Perspective, view: &View, column: &Column) {
        let (flag, state, draft) = (
            column.flag,
            &view.flags[column.flag.index()],
            sight.battle_line.selection,
        );
        let mut area = column.area.centred(
            column.area.w - (column.area.w * 0.05).max(2.0),
            column.area.h,
        );
        let band_height = (area.h * 0.15).min(90.0).max(column.touch + 2.0);
        let far = area.cut_top((area.h - band_height) / 2.0, 0.0);
        let band = area.cut_top(band_height, 0.0);

        // The cards at the flags are targets while a tactic waits for one, and then need the room.
        let is_taking = draft.takes() && !sight.battle_line.next_taps.is_empty();
        let mut label = i18n::battle_line::flag(&sight.narrator, view, flag);
        if let Some(chance) = column.chance {
            label = say!(self.language, WITH_CHANCE, label, i18n::percent(chance));
        }
        let tapped = if draft.card.is_some() {
            action(Tap::Flag(flag))
        } else if sight.battle_line.declarable.contains(&flag) {
            action(Tap::Claim(flag))
        } else {
            Topic::Flag(flag).into()
        };
        let rect = if is_taking {
            Rect {
                x: column.area.x,
                w: column.area.w,
                ..band
            }
        } else {
            column.area
        };
        self.landmark(format!("flag-{flag}"), rect, label, Some(tapped))
            .is_offered = sight.battle_line.next_taps.contains(&Tap::Flag(flag));

        let [far_seat, near_seat] = seats(sight, view, flag);
        self.side(sight, view, column, far_seat, far, is_taking);
        let free = self.side(sight, view, column, near_seat, area, is_taking);

        let size = (band.h * 0.86).min(band.w * 1.15);
        let lean = state
            .owner
            .map_or(0.0, |owner| if owner == near_seat { 1.0 } else { -1.0 });
        let banner = band
            .centred(size * 0.86, size)
            .shifted(0.0, lean * ((band.h - size) / 2.0 + 4.0));
        let look = Look::Banner {
            number: flag.number(),
            owner: state.owner.map(Tint::General),
        };
        self.add(banner, look).keyed(Kin::Banner, flag.index());
        let chip = (band.w * 0.4).min(band.h * 0.56);
        for (lies, tactic, x) in [
            (state.fog, Tactic::Fog, band.x),
            (state.mud, Tactic::Mud, band.right() - chip),
        ] {
            if lies {
                let rect = Rect::new(x, band.bottom() - chip * 1.2 - 1.0, chip, chip * 1.2);
                self.add(
                    rect,
                    Look::Card {
                        card: tactic.card(),
                        faded: false,
                    },
                )
                .key = Some(card_key(tactic.card()));
            }
        }
        if let Some(chance) = column.chance {
            let plate = Rect::new(band.centre().0 - 17.0, band.bottom() - 13.0, 34.0, 15.0);
            self.add(plate, Look::Pill(i18n::percent(chance)));
        }
        let is_terrain =
            |card: Option<Card>| card.is_some_and(|card| card.goes_to_flag() && !card.fights());
        self.mark_tap(
            sight,
            Tap::Flag(flag),
            free.filter(|_| !is_terrain(draft.card)).unwrap_or(band),
        );
    }

    /// Returns the side's next free place.
    fn side(
        &mut self,
        sight: &Perspective,
        view: &View,
        column: &Column,
        seat: Seat,
        lane: Rect,
        is_taking: bool,
    ) -> Option<Rect> {
        let state = &view.flags[column.flag.index()];
        let (side, is_far) = (&state.sides[seat.index()], lane.y == column.area.y);
        let (tint, won) = (Tint::General(seat), state.owner == Some(seat));
        self.add(
            lane,
            Look::Lane {
                tint,
                won,
                mud: state.mud,
                fog: state.fog,
            },
        );

        let (mut room, size) = (lane, f32::from(state.size));
        let has_two_lines = lane.w < 56.0 || lane.w < 100.0 && lane.h > 200.0;
        let lines: Vec<String> = side
            .formation
            .map(|strength| {
                caption(
                    i18n::battle_line::strength(self.language, strength, state.size),
                    has_two_lines,
                )
            })
            .unwrap_or_default();
        let line = (lane.w * 0.2).clamp(11.0, 16.0);
        let words = if has_two_lines { 2.0 * line } else { line } + 2.0;
        if !is_taking || room.h - words >= size * column.touch {
            let mut caption = if is_far {
                room.cut_top(words, 0.0)
            } else {
                room.cut_bottom(words, 0.0)
            }
            .inset(1.0);
            for text in lines {
                self.text(caption.cut_top(line, 0.0), text, Style::Caption);
            }
        }

        let strip = (lane.w * 0.5)
            .max(if is_taking {
                column.touch
            } else {
                column.touch * 0.8
            })
            .min(room.h / size);
        let height = (room.h - (size - 1.0) * strip).min(lane.w * 1.38);
        let step = ((room.h - height) / (size - 1.0)).min(height + 2.0);
        // Every card shows its top edge, so the far side's stack grows away from the flag as a whole.
        let count = side.cards.len();
        let top = if is_far {
            room.bottom() - height - step * count.saturating_sub(1) as f32
        } else {
            room.y
        };
        let place =
            |nth: usize| Rect::new(lane.x + 1.0, top + step * nth as f32, lane.w - 2.0, height);
        for (nth, &card) in side.cards.iter().enumerate() {
            let faded = state.owner.is_some() && !won;
            self.add(place(nth), Look::Card { card, faded }).key = Some(card_key(card));
            let shown = Rect {
                h: if nth + 1 == count { height } else { step },
                ..place(nth)
            };
            self.fielded(
                sight,
                card,
                Rect {
                    x: column.area.x,
                    w: column.area.w,
                    ..shown
                },
                shown,
                is_taking,
            );
        }
        let below = if count == 0 {
            place(0).y
        } else {
            place(count - 1).bottom() + 2.0
        };
        let free = if room.bottom() - below > 18.0 {
            Rect {
                y: below,
                h: height.min(room.bottom() - below),
                ..place(0)
            }
        } else {
            place(count)
        };
        (count < state.size.into()).then_some(free)
    }

    fn fielded(
        &mut self,
        sight: &Perspective,
        card: Card,
        cell: Rect,
        shown: Rect,
        is_taking: bool,
    ) {
        let came_by = sight
            .news()
            .iter()
            .find(|turn| turn.events.iter().any(|event| brings(event.what, card)));
        if let Some(turn) = came_by {
            self.add(shown, Look::Mark(Mark::Recent(Tint::General(turn.seat))));
        }
        let is_offered = self.mark_tap(sight, Tap::Fielded(card), shown);
        let is_picked = sight.battle_line.selection.taken == Some(card);
        self.mark(shown, Mark::Picked, is_picked);
        if is_taking || is_picked {
            let label = i18n::battle_line::card(self.language, card);
            let target = self.target(
                format!("fielded-{card}"),
                cell,
                label,
                Some(action(Tap::Fielded(card))),
            );
            (target.is_offered, target.is_picked) = (is_offered, Some(is_picked));
            let goes_on = sight.battle_line.selection.tactic() != Some(Tactic::Deserter);
            target.drags = (goes_on && (is_offered || is_picked)).then(|| card_key(card));
        }
    }
}

/// A formation in one line, or for a narrow side in two.
fn caption(text: String, is_narrow: bool) -> Vec<String> {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|&at| at.abs_diff(text.len() / 2));
    match middle.filter(|_| is_narrow) {
        Some(at) => vec![text[..at].to_owned(), text[at + 1..].to_owned()],
        None => vec![text],
    }
}

/// The seats above and below a flag.
fn seats(sight: &Perspective, view: &View, flag: Flag) -> [Seat; 2] {
    let [one, other] = view.flags[flag.index()].seats;
    if one == sight.near {
        [other, one]
    } else {
        [one, other]
    }
}

fn brings(what: Happening, brought: Card) -> bool {
    use Event::{Betrayed, Played, Redeployed};
    matches!(what, Happening::BattleLine(Played { card, .. } | Redeployed { card, .. } | Betrayed { card, .. }) if card == brought)
}
