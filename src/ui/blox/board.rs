//! The board, what stands on it, and the marks of what can be done there.

use super::tap;
use crate::blox::{Colour, Event, Field, Move, Owner, Tower, View};
use crate::client::Perspective;
use crate::client::blox::{Source, Tap, route};
use crate::i18n::{self, say};
use crate::ui::{Key, Kin, Look, Mark, Rect, Scene, Style, Tint};
use crate::{Happening, Move as AnyMove};

/// The highest tower that carries a score marker.
const HIGHEST_MARKED: u8 = 4;

#[derive(Clone, Copy)]
struct Grid(Rect);

impl Grid {
    fn cell(self, field: Field) -> Rect {
        self.0.cell(
            usize::from((8 - field.row()) * 9 + field.column()),
            9,
            9,
            0.0,
        )
    }
}

fn tint(owner: Owner) -> Tint {
    if let Owner::Seat(seat) = owner {
        Tint::Builder(seat)
    } else {
        Tint::Neutral
    }
}

impl Scene {
    pub(super) fn board(&mut self, sight: &Perspective, view: &View, area: Rect) {
        let rim = (area.w * 0.029).max(9.0);
        let grid = Grid(area.inset(rim));
        self.add(area, Look::Frame);
        self.coordinates(grid, Field::all(), rim);
        self.fields(view, grid, Field::all());
        self.trails(sight, grid);
        if let Some(AnyMove::Blox(mv)) = sight
            .blox
            .pending
            .as_ref()
            .or(sight.advice.as_ref())
            .map(|it| it.mv)
        {
            self.arrow(grid, mv, None);
        }
        self.pieces(view, grid, Field::all());
        let (threatened, in_reach) = if sight.aids.odds {
            (view.threatened(), view.in_reach())
        } else {
            Default::default()
        };
        for field in Field::all() {
            let (cell, mut label) = (
                grid.cell(field),
                i18n::blox::field(&sight.narrator, view, field),
            );
            if threatened.contains(&field) {
                self.add(cell, Look::Mark(Mark::Danger));
                label = say!(self.language, THREATENED, label);
            }
            if in_reach.contains(&field) {
                label = self.price_tag(view, field, cell, label);
            }
            if view.towers.contains_key(&field) || view.figures.contains_key(&field) {
                self.description.push(label.clone());
            }
            self.field_target(sight, view, field, cell, label);
        }
    }

    /// The part of the board between two corners, and its frame.
    pub(in crate::ui) fn board_detail(
        &mut self,
        view: &View,
        [low, high]: [Field; 2],
        mv: Option<AnyMove>,
    ) -> Rect {
        let (grid, rim) = (Grid(Rect::new(0.0, 0.0, 450.0, 450.0)), 16.0);
        let shown = grid.cell(low).union(grid.cell(high));
        let fields = Field::all().filter(|&field| shown.meets(grid.cell(field).inset(1.0)));
        self.add(shown.inset(-rim), Look::Frame);
        self.coordinates(grid, fields.clone(), rim);
        self.fields(view, grid, fields.clone());
        if let Some(AnyMove::Blox(mv)) = mv {
            self.arrow(grid, mv, None);
            if let Some((_, to)) = route(mv) {
                self.add(grid.cell(to), Look::Mark(Mark::Picked));
            }
        }
        self.pieces(view, grid, fields);
        shown.inset(-rim - 2.0)
    }

    /// Blocks are seen from the side and stay within their own field, so that none hides another.
    pub(in crate::ui) fn tower(&mut self, cell: Rect, tower: Tower, place: usize) {
        let height = f32::from(tower.height());
        let step = (0.84 / height).min(0.27);
        let base = 0.5 + (step * height / 2.0).max(0.24);
        for (level, block) in tower.blocks().enumerate() {
            let rect = cell.part(0.2, base - step * (level + 1) as f32, 0.6, step);
            self.add(rect, Look::Block(block))
                .keyed(Kin::Block(block), place * 8 + level);
        }
        if tower.height() <= HIGHEST_MARKED {
            self.add(
                cell.part(0.68, 0.02, 0.3, 0.3),
                Look::Marker(tower.height()),
            )
            .keyed(Kin::Marker, place);
        }
    }

    fn coordinates(&mut self, grid: Grid, fields: impl Iterator<Item = Field> + Clone, rim: f32) {
        let corner = fields.clone().min().unwrap_or(Field(0));
        for field in fields {
            let (cell, name) = (grid.cell(field), field.to_string());
            if field.row() == corner.row() {
                self.text(
                    Rect {
                        y: cell.bottom(),
                        h: rim,
                        ..cell
                    },
                    name[..1].into(),
                    Style::Light,
                );
            }
            if field.column() == corner.column() {
                self.text(
                    Rect {
                        x: cell.x - rim,
                        w: rim,
                        ..cell
                    }
                    .fit(1.0),
                    name[1..].into(),
                    Style::Light,
                );
            }
        }
    }

    fn fields(&mut self, view: &View, grid: Grid, fields: impl Iterator<Item = Field>) {
        for field in fields {
            self.add(
                grid.cell(field),
                Look::Field(view.options.board.colour(field)),
            );
        }
    }

    fn pieces(&mut self, view: &View, grid: Grid, fields: impl Iterator<Item = Field>) {
        for field in fields {
            let cell = grid.cell(field);
            if let Some(&tower) = view.towers.get(&field) {
                self.tower(cell, tower, field.index());
            }
            if let Some(tint) = view.figures.get(&field).copied().map(tint) {
                self.add(cell.inset(cell.w * 0.07), Look::Badge(tint))
                    .keyed(Kin::Figure(tint), field.index());
            }
        }
    }

    /// Each seat's last move stays marked until it moves again.
    fn trails(&mut self, sight: &Perspective, grid: Grid) {
        for turn in sight.news() {
            let (from, to) = match turn.events[0].what {
                Happening::Blox(Event::Entered { to, .. } | Event::Built { field: to, .. }) => {
                    (to, to)
                }
                Happening::Blox(
                    Event::Moved { from, to, .. }
                    | Event::Demolished { from, to, .. }
                    | Event::Knocked { from, to, .. },
                ) => (from, to),
                _ => continue,
            };
            let tint = Tint::Builder(turn.seat);
            self.add(grid.cell(to), Look::Mark(Mark::Recent(tint)));
            self.arrow(
                grid,
                Move::Move {
                    from,
                    to,
                    joker: None,
                },
                Some(tint),
            );
        }
    }

    fn arrow(&mut self, grid: Grid, mv: Move, tint: Option<Tint>) {
        if let Some((Source::Field(from), to)) =
            route(mv).filter(|&(source, to)| source != Source::Field(to))
        {
            let heading = (
                to.column().cmp(&from.column()) as i8,
                from.row().cmp(&to.row()) as i8,
            );
            self.add(
                grid.cell(from).union(grid.cell(to)),
                Look::Arrow { tint, heading },
            );
        }
    }

    /// Shows how many of a tower's cards the hand lacks, and returns the field's label with the cost added.
    fn price_tag(&mut self, view: &View, field: Field, cell: Rect, label: String) -> String {
        let cost = view.towers[&field].colours();
        let lacking = Colour::ALL.map(|colour| {
            cost.count(colour)
                .saturating_sub(view.hand.unwrap_or_default().count(colour))
        });
        let (total, held) = (cost.total(), cost.total() - lacking.iter().sum::<u8>());
        self.add(
            cell.part(-0.16, -0.04, 0.54, 0.3),
            Look::Pill(format!("{held}/{total}")),
        );
        say!(
            self.language,
            IN_REACH,
            label,
            i18n::blox::colours(self.language, cost.iter()),
            held
        )
    }

    fn field_target(
        &mut self,
        sight: &Perspective,
        view: &View,
        field: Field,
        cell: Rect,
        label: String,
    ) {
        let draft = sight.blox.selection;
        let is_open = draft != Default::default() && draft.pending.is_none();
        let ways = || {
            sight.blox.fitting.iter().filter(|&&mv| {
                route(mv).is_some_and(|(source, to)| match draft.to {
                    Some(_) => source == Source::Field(field),
                    None => to == field && source != Source::Field(to),
                })
            })
        };
        let is_offered = is_open && ways().next().is_some();
        let needs_joker = is_offered && ways().all(|mv| mv.joker().is_some());
        let is_picked = draft.source == Some(Source::Field(field)) || draft.to == Some(field);
        let advised = sight.advice.as_ref().and_then(|advice| {
            if let AnyMove::Blox(mv) = advice.mv {
                route(mv)
            } else {
                None
            }
        });
        let is_empty = !view.towers.contains_key(&field) && !view.figures.contains_key(&field);
        self.mark(
            cell,
            if is_empty { Mark::Step } else { Mark::Offer },
            is_offered && !(is_empty && needs_joker),
        );
        self.mark(
            if is_empty {
                cell
            } else {
                cell.shifted(cell.w * 0.3, cell.h * 0.3)
            },
            Mark::Joker,
            needs_joker,
        );
        self.mark(cell, Mark::Picked, is_picked);
        self.mark(
            cell,
            Mark::Advice,
            advised.is_some_and(|(_, to)| to == field),
        );

        let own = view.seat.filter(|&seat| {
            sight.is_turn() && view.figures.get(&field) == Some(&Owner::Seat(seat))
        });
        let label = if needs_joker {
            say!(self.language, NEEDS_JOKER, label)
        } else {
            label
        };
        let target = self.target(
            format!("field-{field}"),
            cell,
            label,
            Some(tap(Tap::Field(field))),
        );
        target.is_offered = is_offered;
        target.is_picked = own.map(|_| is_picked);
        target.drags = own.map(|seat| Key {
            kin: Kin::Figure(Tint::Builder(seat)),
            which: field.0.into(),
        });
    }
}
