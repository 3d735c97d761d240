//! Each general's plate, and the cards of those whose hand is not in the tray.

use super::layout::SeatAreas;
use super::{Key, Piece, is_advised};
use crate::Seat;
use crate::battle_line::{Deck, View};
use crate::client::battle_line::Tap;
use crate::i18n::{self, say};
use crate::rules::battle_line::Front;
use crate::scene::fan::spread;
use crate::scene::plate::Plate;
use crate::scene::{Align, Mark, Rect, Scene, TextStyle, tray};
use crate::table::Perspective;

pub(super) fn add_seat(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    seat: Seat,
    areas: SeatAreas,
) {
    let language = scene.language;
    let open = perspective
        .shown
        .snapshot
        .open_battle_line_hand(seat)
        .filter(|_| perspective.face_to_face.is_none());
    let status = match view.options.has_tactics(view.players) {
        _ if view.turn.is_none() => None,
        true => (!view.may_play_tactic(seat)).then(|| say!(language, "no-tactic-now")),
        false => Some(say!(
            language,
            "flags-to-win",
            flags = Front::for_seat(seat, view.players).majority
        )),
    };
    let mut holdings = vec![i18n::battle_line::holdings(language, view, seat, open)];
    holdings.extend(status.iter().map(|text| say!(language, "sentence", text)));
    let is_in_tray =
        perspective.shown.snapshot.viewer == Some(seat) && tray::holds_hand(perspective);
    let plate = Plate {
        seat,
        score: view.flags_won(seat).to_string(),
        unit: Some(Piece::Banner(seat, None).into()),
        holdings: i18n::sentences(language, &holdings),
        name_style: TextStyle::Title,
        has_second_row: status.is_some() || areas.hand.is_none() && open.is_some() && !is_in_tray,
    };
    let row = plate.add_to(scene, perspective, areas.plate);
    match (areas.hand, open) {
        (Some(area), _) => add_hand(scene, perspective, view, seat, area),
        // An open hand matters more than the status, where there is room for only one.
        (None, Some(_)) if !is_in_tray => return add_hand(scene, perspective, view, seat, row),
        _ => {}
    }
    scene.text_that_fits(
        row.centred(row.w, row.h.min(19.0)),
        status,
        TextStyle::Faint,
        Align::Left,
    );
}

fn add_hand(scene: &mut Scene, perspective: &Perspective, view: &View, seat: Seat, area: Rect) {
    if let Some(hand) = perspective.shown.snapshot.open_battle_line_hand(seat) {
        let w = (area.w / hand.len() as f32).min(area.h * 0.72);
        let row = area.centred(w * hand.len() as f32, area.h.min(w * 1.5));
        for (nth, &card) in hand.iter().enumerate() {
            scene
                .add(row.cell(nth, hand.len(), 1, 1.0), Piece::card(card))
                .keyed(Key::Card(card))
                .mark(
                    Mark::Advice,
                    is_advised(&perspective.shown, Tap::Hand(card)),
                );
        }
        return;
    }
    let backs = view.hands[seat.index()];
    let count = usize::from(backs.troop + backs.tactic);
    let cards = Deck::ALL
        .into_iter()
        .flat_map(|deck| (0..backs.of(deck)).map(move |nth| (deck, nth)));
    for (place, (deck, nth)) in cards.enumerate() {
        scene
            .add(spread(area, place, count), Piece::Back(deck))
            .keyed(Key::Back(seat, deck, nth));
    }
}
