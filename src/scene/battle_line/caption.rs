//! The name of a formation, in as many lines as its place allows. With no room it is left out: a tap on the flag tells it.

use super::battlefield::Lane;
use crate::battle_line::{FlagView, Formation, Strength};
use crate::i18n::{self, say};
use crate::scene::{Align, Rect, Scene, Sprite, SpriteKind, TextStyle};

/// `place` gives the room for lines of some height, if there is any.
pub(super) fn add<'a>(
    scene: &'a mut Scene,
    (lane, state): (&Lane, &FlagView),
    strength: Strength,
    style: TextStyle,
    place: impl Fn(f32) -> Option<Rect>,
) -> Option<&'a mut Sprite> {
    let language = scene.language;
    let name = match strength.formation {
        Formation::ThreeOfAKind if state.mud => say!(language, "four-of", value = strength.sum / 4),
        Formation::ThreeOfAKind => say!(language, "three-of", value = strength.sum / 3),
        _ => i18n::battle_line::strength(language, strength, state.size),
    };
    let line_height = scene.line_height((lane.area.w * 0.19).clamp(13.0, 19.0));
    let (area, text) = [name.clone(), in_two_lines(name)]
        .into_iter()
        .find_map(|text| {
            let area = place(line_height * text.lines().count() as f32)?;
            let area = area.centred(area.w * 0.94, area.h);
            scene.fits(area, &text, style).then_some((area, text))
        })?;
    Some(match state.fog || state.mud {
        true => scene.add(area, SpriteKind::Label(text, style)),
        false => scene.text(area, text, style, Align::Centre),
    })
}

/// Breaks a text at the space nearest its middle.
fn in_two_lines(mut text: String) -> String {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    if let Some(at) = spaces.min_by_key(|&at| at.abs_diff(text.len() / 2)) {
        text.replace_range(at..=at, "\n");
    }
    text
}
