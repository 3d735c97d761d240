//! What helps a player think: the ladder of formations, and the grid of unseen cards.

use super::layout::Layout;
use super::{Piece, Whereabouts};
use crate::battle_line::{Card, Colour, Formation, Tactic, View};
use crate::client::Intent;
use crate::i18n::{self, phrase, say};
use crate::scene::tools::IconButton;
use crate::scene::{
    Align, BattleLineTarget, Icon, Rect, Scene, SpriteKind, TableDialog, TextStyle,
};
use crate::table::{Perspective, Role};
use Colour::{Blue, Green, Orange, Purple, Red, Yellow};

/// An example of each formation, the strongest first.
const LADDER: [(Formation, [(Colour, u8); 3]); 5] = [
    (Formation::StraightFlush, [(Red, 4), (Red, 5), (Red, 6)]),
    (
        Formation::ThreeOfAKind,
        [(Yellow, 8), (Green, 8), (Purple, 8)],
    ),
    (Formation::Flush, [(Blue, 2), (Blue, 5), (Blue, 9)]),
    (Formation::Straight, [(Green, 4), (Orange, 5), (Blue, 6)]),
    (Formation::Sum, [(Purple, 1), (Yellow, 3), (Red, 7)]),
];

/// Each rung's share of a row. The names get shorter as the formations get weaker.
const RUNG_WIDTHS: [f32; 5] = [0.24, 0.25, 0.17, 0.19, 0.15];

/// Lays the ladder out in a row or in a column, as the shape of its area suggests.
pub(super) fn add_ladder(scene: &mut Scene, area: Rect) {
    let language = scene.language;
    let is_row = area.w > 4.0 * area.h;
    let is_stacked = is_row && area.h >= 30.0;
    let area = area.centred(area.w.min(760.0), area.h);
    let mut rest = area;
    for (rank, (formation, example)) in LADDER.into_iter().enumerate() {
        let mut rung = if is_row {
            rest.cut_left(area.w * RUNG_WIDTHS[rank] - 10.0, 10.0)
        } else {
            area.cell(rank, 1, 5, 0.0)
        };
        if is_row && rank > 0 {
            let between = Rect::around((rung.x - 5.0, rung.centre().1), 10.0, 20.0);
            scene.text_that_fits(between, ["›".to_owned()], TextStyle::Faint, Align::Centre);
        }
        let chip_height = if is_stacked {
            rung.h * 0.52
        } else {
            (rung.h - 5.0).min(23.0)
        };
        let chips_width = 3.0 * chip_height * 0.78;
        let chips = if is_stacked {
            rung.cut_top(chip_height + 2.0, 0.0)
        } else {
            rung.cut_left(chips_width + 10.0, 1.0)
        };
        let align = if is_stacked {
            Align::Centre
        } else {
            Align::Left
        };
        let chips = chips.centred(chips_width, chip_height);
        let cards = example
            .into_iter()
            .filter_map(|(colour, value)| Card::troop(colour, value));
        for (place, card) in cards.enumerate() {
            scene.add(
                chips.cell(place, 3, 1, 1.0),
                Piece::Chip(card, Whereabouts::Unseen),
            );
        }
        let name = i18n::battle_line::formation(language, formation, 3);
        scene.text_that_fits(
            rung.centred(rung.w, rung.h.min(18.0)),
            [name],
            TextStyle::Faint,
            align,
        );
    }
    let names = LADDER
        .iter()
        .map(|&(formation, _)| i18n::battle_line::formation(language, formation, 3).to_owned());
    scene.description.push(say!(
        language,
        "ladder",
        formations = i18n::list(language, names)
    ));
}

pub(super) fn add_unseen(scene: &mut Scene, view: &View, area: Rect) {
    let language = scene.language;
    scene.add(area, SpriteKind::Panel { is_lit: false });
    let mut inner = area.inset(area.short_side() * 0.045);
    if inner.h > 200.0 && inner.w > 150.0 {
        let mut heading = inner.cut_top(18.0, 4.0);
        scene.text(
            heading.cut_left(heading.w * 0.42, 0.0),
            say!(language, "unseen"),
            TextStyle::Strong,
            Align::Left,
        );
        scene.text_that_fits(
            heading,
            [say!(language, "yours-are-white")],
            TextStyle::Faint,
            Align::Right,
        );
    }
    add_unseen_grid(scene, view, inner);
    let label = say!(
        language,
        "labelled",
        label = say!(language, "unseen-troops"),
        value = say!(language, "unseen-note", count = view.unseen.len())
    );
    scene.add_target(
        BattleLineTarget::UnseenGrid,
        area,
        label,
        Some(TableDialog::Unseen.into()),
    );
}

/// Every card of the game: a line for each colour, and one for the tactics.
pub(super) fn add_unseen_grid(scene: &mut Scene, view: &View, area: Rect) {
    let troops = |colour| {
        (1..=10)
            .filter_map(|value| Card::troop(colour, value))
            .collect()
    };
    let mut lines: Vec<Vec<Card>> = Colour::ALL.map(troops).into();
    if view.options.has_tactics(view.players) {
        lines.push(Tactic::ALL.map(Tactic::card).into());
    }
    let tactics = view.unplayed_tactics();
    let whereabouts = |card: Card| match &view.hand {
        Some(hand) if hand.contains(&card) => Whereabouts::InHand,
        _ if view.unseen.contains(&card) || tactics.contains(card) => Whereabouts::Unseen,
        _ => Whereabouts::Played,
    };
    for (line, cards) in lines.iter().enumerate() {
        for (place, &card) in cards.iter().enumerate() {
            let cell = if area.w > area.h {
                area.cell(line * 10 + place, 10, lines.len(), 2.0)
            } else {
                area.cell(place * lines.len() + line, lines.len(), 10, 2.0)
            };
            scene.add(cell, Piece::Chip(card, whereabouts(card)));
        }
    }
}

pub(super) fn add_switches(scene: &mut Scene, perspective: &Perspective, layout: &Layout) {
    let sort = perspective
        .shown
        .snapshot
        .viewer
        .map(|_| Intent::Sort.into());
    if perspective.role() != Role::Board && perspective.review().is_none() {
        IconButton::new(BattleLineTarget::Sort, Icon::Sort, phrase!("sort"), sort)
            .add_to(scene, layout.sort);
    }
    if let Some(area) = layout.unseen_switch.filter(|_| perspective.aids.unseen) {
        let toggle = Some(Intent::ToggleUnseen.into());
        let mut switch = IconButton::new(
            BattleLineTarget::Unseen,
            Icon::Unseen,
            phrase!("unseen"),
            toggle,
        );
        switch.is_on = Some(perspective.shows_unseen);
        switch.add_to(scene, area);
    }
}
