//! The board, what stands on it, and the marks of what can be done there.

use super::grid::{Grid, RIM, tower_on};
use super::{Key, Piece, tap};
use crate::blox::{Colour, Event, Field, Move, Owner, View};
use crate::client::blox::{Source, Tap, route};
use crate::i18n::{self, say};
use crate::scene::{
    Align, BloxTarget, Mark, Rect, Scene, SpriteKind, TableDialog, TextStyle, Tint,
};
use crate::table::Perspective;
use crate::{Happening, Move as AnyMove};

/// A taller area has the phase in a column.
const COLUMN: f32 = 100.0;

/// What the phase allows, and how soon it ends.
pub(super) fn add_phase(scene: &mut Scene, view: &View, area: Rect) {
    let language = scene.language;
    let allows = i18n::blox::phase_allows(language, view);
    let ends = i18n::blox::phase_ends(language, view);
    let label = say!(language, "phase-chart", phase = view.phase, allows, ends);
    scene.add_landmark(BloxTarget::Phase, area, label, TableDialog::Rules);
    let number = say!(language, "phase-number", phase = view.phase);
    if area.h > COLUMN {
        let (mut column, allows) = (area, allows.replace(" · ", "\n"));
        let texts = [(number.as_str(), TextStyle::Strong, 24.0)].into_iter();
        let texts = texts.chain(allows.lines().map(|it| (it, TextStyle::Plain, 19.0)));
        for (text, style, line_height) in texts.chain([(ends.as_str(), TextStyle::Faint, 17.0)]) {
            let (lines, height) = scene.paragraph(text, style, area.w, line_height);
            if height <= column.h {
                scene.text(column.cut_top(height, 3.0), lines, style, Align::Centre);
            }
        }
        return;
    }
    let mut rows = area.centred(area.w, (area.h - 4.0).min(40.0));
    let headings = [format!("{number} · {allows}"), allows, number];
    scene.text_that_fits(
        rows.cut_top(rows.h * 0.54, 0.0),
        headings,
        TextStyle::Strong,
        Align::Left,
    );
    scene.text_that_fits(rows, [ends], TextStyle::Faint, Align::Left);
}

pub(super) fn add_board(scene: &mut Scene, perspective: &Perspective, view: &View, area: Rect) {
    let language = scene.language;
    let grid = Grid::within(area);
    let fields: Vec<Field> = Field::all().collect();
    add_paving(scene, view, grid, &fields);
    add_last_moves(scene, perspective, grid);
    let pending = perspective
        .shown
        .choices
        .blox()
        .selection
        .pending
        .map(AnyMove::Blox);
    if let Some(AnyMove::Blox(mv)) =
        pending.or(perspective.shown.advice.as_ref().map(|advice| advice.mv))
    {
        add_route(scene, grid, mv);
    }
    let (threatened, in_reach) = match perspective.aids.odds {
        true => (view.threatened(), view.in_reach()),
        false => Default::default(),
    };
    let prizes = prizes(perspective);
    for &field in &fields {
        let mut label = i18n::blox::field(&perspective.narrator, view, field);
        if threatened.contains(&field) {
            label = say!(language, "threatened", label);
        }
        if in_reach.contains(&field) {
            let cost = i18n::blox::colours(language, view.towers[&field].colours().iter());
            label = say!(
                language,
                "in-reach",
                label,
                cost,
                held = cards_held_for(view, field)
            );
        }
        if !is_empty(view, field) {
            scene.description.push(label.clone());
        }
        if prizes[field.index()] > 0 {
            label = say!(
                language,
                "scores-now",
                label,
                points = prizes[field.index()]
            );
        }
        add_field_target(scene, perspective, view, field, grid.cell(field), label);
    }

    add_pieces(scene, view, grid, &fields);
    for &field in &fields {
        let cell = grid.cell(field);
        let star = if is_empty(view, field) {
            cell
        } else {
            cell.shifted(-cell.w * 0.3, -cell.h * 0.3)
        };
        scene.mark(
            star,
            Mark::Joker,
            Offer::at(perspective, field) == Some(Offer::WithJoker),
        );
        scene.mark(cell, Mark::Danger, threatened.contains(&field));
        if prizes[field.index()] > 0 {
            let h = scene.line_height(cell.h * 0.3).max(15.0);
            let corner = Rect::new(cell.right() - 1.4 * h, cell.bottom() - h, 1.4 * h, h);
            scene.add(corner, Piece::Prize(prizes[field.index()]));
        } else if in_reach.contains(&field) {
            let price = format!(
                "{}/{}",
                cards_held_for(view, field),
                view.towers[&field].height()
            );
            scene.add(cell.part(0.5, 0.7, 0.5, 0.29), SpriteKind::Pill(price));
        }
    }
}

/// For each field, the most points that a move there scores with what is picked. Face to face there are none, since
/// the legal moves tell of the hand.
fn prizes(perspective: &Perspective) -> [u8; 81] {
    let (shown, mut prizes) = (&perspective.shown, [0; 81]);
    let choices = shown.choices.blox();
    if !perspective.is_turn()
        || perspective.face_to_face.is_some()
        || choices.selection.pending.is_some()
    {
        return prizes;
    }
    for preview in shown.snapshot.legal.iter().filter(|it| it.points > 0) {
        if let AnyMove::Blox(mv) = preview.mv
            && let Some((_, to)) = route(mv)
            && (choices.selection == Default::default() || choices.fitting.contains(&mv))
        {
            prizes[to.index()] = prizes[to.index()].max(preview.points);
        }
    }
    prizes
}

/// Adds a rectangle of fields, given in reading order, and returns it with its frame.
pub(super) fn add_paving(scene: &mut Scene, view: &View, grid: Grid, fields: &[Field]) -> Rect {
    let rows: Vec<&[Field]> = fields
        .chunk_by(|one, other| one.row() == other.row())
        .collect();
    let bottom_left = rows[rows.len() - 1][0];
    let colours = |row: &&[Field]| {
        row.iter()
            .map(|&field| view.options.board.colour(field))
            .collect()
    };
    let first = grid.cell(fields[0]);
    let framed = first
        .union(grid.cell(fields[fields.len() - 1]))
        .inset(-first.w * RIM);
    let rows = rows.iter().map(colours).collect();
    scene.add(framed, Piece::Board { rows, bottom_left });
    framed
}

pub(super) fn add_pieces(scene: &mut Scene, view: &View, grid: Grid, fields: &[Field]) {
    for &field in fields {
        if let Some(&tower) = view.towers.get(&field) {
            let is_due = view.turn.is_some() && view.demolish_heights.contains(&tower.height());
            scene
                .sprites
                .extend(tower_on(grid.cell(field), field, tower, is_due));
        }
        if let Some(&owner) = view.figures.get(&field) {
            scene.push(grid.foot(field, view.options.board.colour(field)));
            scene.push(grid.figure(field, owner));
        }
    }
}

/// Shows the way that a move would take.
pub(super) fn add_route(scene: &mut Scene, grid: Grid, mv: Move) {
    if let Some((Source::Field(from), to)) = route(mv)
        && from != to
    {
        scene.push(grid.trail(from, to, None));
    }
}

/// Each seat's last move stays marked until it moves again.
fn add_last_moves(scene: &mut Scene, perspective: &Perspective, grid: Grid) {
    use Event::{Built, Demolished, Entered, Knocked, Moved};
    for turn in perspective.news() {
        let tint = Tint::Builder(turn.seat);
        let to = match turn.events[0].what {
            Happening::Blox(Entered { to, .. } | Built { field: to, .. }) => to,
            Happening::Blox(
                Moved { from, to, .. } | Demolished { from, to, .. } | Knocked { from, to, .. },
            ) => {
                scene
                    .push(grid.trail(from, to, Some(tint)))
                    .keyed(Key::Trail(turn.seat, to));
                to
            }
            _ => continue,
        };
        let mark = SpriteKind::Mark(Mark::Recent(tint));
        scene
            .add(grid.cell(to).inset(2.0), mark)
            .keyed(Key::LastMove(turn.seat, to));
    }
}

fn is_empty(view: &View, field: Field) -> bool {
    !view.towers.contains_key(&field) && !view.figures.contains_key(&field)
}

/// How many of the cards that a tower costs are in the viewer's hand.
fn cards_held_for(view: &View, field: Field) -> u8 {
    let cost = view.towers[&field].colours();
    let hand = view.hand.unwrap_or_default();
    Colour::ALL
        .iter()
        .map(|&colour| cost.count(colour).min(hand.count(colour)))
        .sum()
}

/// How a tap on a field would lead on to a move.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    WithCards,
    WithJoker,
}

impl Offer {
    fn at(perspective: &Perspective, field: Field) -> Option<Offer> {
        let selection = perspective.shown.choices.blox().selection;
        if selection == Default::default() || selection.pending.is_some() {
            return None;
        }
        let leads_here = |mv: &&Move| match (route(**mv), selection.to) {
            (Some((source, _)), Some(_)) => source == Source::Field(field),
            (Some((source, to)), None) => to == field && source != Source::Field(to),
            (None, _) => false,
        };
        let ways = perspective
            .shown
            .choices
            .blox()
            .fitting
            .iter()
            .filter(leads_here);
        let needs_joker = ways.map(|mv| mv.joker().is_some()).min()?;
        Some(if needs_joker {
            Offer::WithJoker
        } else {
            Offer::WithCards
        })
    }
}

/// Adds a field's target, and the marks that lie on its paving.
fn add_field_target(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    field: Field,
    cell: Rect,
    mut label: String,
) {
    let language = scene.language;
    let selection = perspective.shown.choices.blox().selection;
    let offer = Offer::at(perspective, field);
    let is_picked = selection.source == Some(Source::Field(field)) || selection.to == Some(field);
    let is_advised = match perspective.shown.advice.as_ref().map(|advice| advice.mv) {
        Some(AnyMove::Blox(mv)) => route(mv).is_some_and(|(_, to)| to == field),
        _ => false,
    };
    let paving = cell.inset(cell.w * 0.06);
    if is_empty(view, field) && offer == Some(Offer::WithCards) {
        let card = cell.centred(cell.w * 0.32, cell.h * 0.44);
        scene.add(card, Piece::Fare(view.options.board.colour(field)));
    }
    scene.mark(
        paving,
        Mark::Offer,
        !is_empty(view, field) && offer.is_some(),
    );
    scene.mark(paving, Mark::Picked, is_picked);
    scene.mark(paving, Mark::Advice, is_advised);

    if offer == Some(Offer::WithJoker) {
        label = say!(language, "needs-joker", label);
    }
    let close_up = view
        .towers
        .contains_key(&field)
        .then_some(TableDialog::Field(field));
    let tapped = match close_up {
        Some(dialog) if !perspective.is_turn() => dialog.into(),
        _ => tap(Tap::Field(field)),
    };
    let mover = view.turn.filter(|_| perspective.is_turn()).map(Owner::Seat);
    let own = mover.filter(|mover| view.figures.get(&field) == Some(mover));
    let target = scene.add_target(BloxTarget::Field(field), cell, label, Some(tapped));
    target.close_up = close_up;
    target.is_offered = offer.is_some();
    target.is_picked = own.map(|_| is_picked);
    target.drags = own.map(|owner| Key::Figure(owner, field).into());
}
