//! Battle Line's small pictures.

use super::battlefield::Lane;
use super::{Piece, Whereabouts, aids, flags};
use crate::battle_line::{Card, Flag, View};
use crate::i18n::Language;
use crate::scene::diagram::Diagram;
use crate::scene::{Rect, Scene};

pub fn cards(cards: &[Card]) -> Diagram {
    Diagram::grid(cards.iter().copied().map(Piece::card), 6, (50.0, 70.0))
}

/// A whole hand in one row.
pub fn hand(cards: &[Card]) -> Diagram {
    Diagram::grid(cards.iter().copied().map(Piece::card), 12, (36.0, 50.0))
}

pub fn card_close_up(card: Card) -> Diagram {
    Diagram::grid([Piece::card(card)].into_iter(), 1, (170.0, 238.0))
}

/// Every card, with a gap for each that has been played.
pub fn unseen(view: &View) -> Diagram {
    let area = Rect::new(0.0, 0.0, 460.0, 300.0);
    let mut scene = Scene::default();
    aids::add_unseen_grid(&mut scene, view, area);
    Diagram::new(scene, area.inset(-2.0))
}

/// The flags from one to another, with the lower seat's side below.
pub(super) fn flags(view: &View, first: Flag, last: Flag, language: Language) -> Diagram {
    let lane = |flag: Flag| Rect::new(84.0 * flag.index() as f32, 0.0, 84.0, 380.0);
    let area = lane(first).union(lane(last));
    let ground = area.centred(area.w + 16.0, area.h + 22.0);
    let mut scene = Scene {
        language,
        ..Scene::default()
    };
    scene.add(ground, Piece::Ground);
    scene.add(ground.centred(area.w, 32.0), Piece::Road);
    for flag in Flag::all().filter(|flag| (first..=last).contains(flag)) {
        let [near, far] = view.flags[flag.index()].seats;
        flags::add_plain_lane(
            &mut scene,
            view,
            &Lane::upright(flag, lane(flag), [far, near], 34.0),
        );
    }
    Diagram::new(scene, ground)
}

pub(super) fn thumbnail(view: &View) -> Diagram {
    let ground = Rect::new(0.0, 0.0, 96.0, 96.0);
    let mut scene = Scene::default();
    scene.add(ground, Piece::Ground);
    for (place, state) in view.flags.iter().enumerate() {
        let post = ground.centred(90.0, 14.0).cell(place, 9, 1, 1.0);
        match state.owner {
            Some(owner) => scene.add(post, Piece::Banner(owner, None)),
            None => scene.add(post.inset(1.0), Piece::Pawn(None)),
        };
        for (seat, away) in state.seats.into_iter().zip([1.0, -1.0]) {
            for (nth, &card) in state.sides[seat.index()].cards.iter().enumerate() {
                let chip = post
                    .centred(post.w, 8.0)
                    .shifted(0.0, away * (12.5 + 9.0 * nth as f32));
                scene.add(chip, Piece::Chip(card, Whereabouts::Unseen));
            }
        }
    }
    Diagram::new(scene, ground)
}

pub(in crate::scene) fn box_cover() -> Diagram {
    let area = Rect::new(0.0, 0.0, 480.0, 300.0);
    let mut scene = Scene::default();
    scene.add(area, Piece::BoxArt);
    let cards = ["b8", "g9", "r10", "y7", "alexander"].map(str::parse::<Card>);
    for (place, card) in cards.into_iter().flatten().enumerate() {
        let side = place as f32 - 2.0;
        let centre = (240.0 + side * 64.0, 258.0 + side * side * 6.0);
        scene
            .add(Rect::around(centre, 76.0, 106.0), Piece::card(card))
            .angle = side * 0.13;
    }
    Diagram::new(scene, area)
}
