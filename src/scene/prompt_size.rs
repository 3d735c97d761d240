//! Fits the prompt into its area: in smaller type, with its buttons placed the other way, or with fewer of the last turns.

use super::lettering::{Face, is_latin};
use super::{PromptFlow, Scene};
use crate::i18n;
use crate::table::Perspective;

/// A line of more bytes than this, as a lesson's is, gets lighter type.
const LONG_LINE: usize = 70;
const SHRINKS: [f32; 4] = [1.0, 0.92, 0.84, 0.76];
const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;

/// The prompt's type, in the table's units. `www/table.css` has the rest of its look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PromptSize {
    pub line: f32,
    pub detail: f32,
    pub is_long: bool,
    /// Whether a refusal needs the line's room too.
    pub hides_line: bool,
    /// Whether the words are too many even so, and rise over the table on a ground of their own.
    pub overflows: bool,
}

pub(super) fn fit(scene: &mut Scene, perspective: &Perspective) {
    let news = perspective.news();
    let recap = |first: usize| i18n::recap(&perspective.narrator, &news[first..]);
    let is_news = scene.prompt.is_news;
    let flows = match scene.prompt_flow {
        PromptFlow::Row => [PromptFlow::Row, PromptFlow::Column],
        PromptFlow::Column => [PromptFlow::Column, PromptFlow::Row],
        PromptFlow::Buttons => return scene.prompt_size = size(scene, 1.0),
    };
    let layouts = || {
        flows
            .into_iter()
            .flat_map(|flow| SHRINKS.map(|it| (flow, it)))
    };
    for dropped in 0..=if is_news { news.len() } else { 0 } {
        if dropped > 0 {
            scene.prompt.detail = recap(dropped);
        }
        // Old news is not worth small type, or buttons that change their place.
        let tries = if is_news && dropped < news.len() {
            3
        } else {
            usize::MAX
        };
        for (flow, shrink) in layouts().take(tries) {
            scene.prompt_size = size(scene, shrink);
            if has_room(scene, flow) {
                return scene.prompt_flow = flow;
            }
        }
    }
    for (flow, shrink) in layouts()
        .filter(|_| scene.prompt.is_warning)
        .collect::<Vec<_>>()
    {
        scene.prompt_size = PromptSize {
            hides_line: true,
            ..size(scene, shrink)
        };
        if has_room(scene, flow) {
            return scene.prompt_flow = flow;
        }
    }
    scene.prompt_size = PromptSize {
        overflows: true,
        ..size(scene, SHRINKS[1])
    };
}

fn size(scene: &Scene, shrink: f32) -> PromptSize {
    let (screen, is_long) = (scene.screen, scene.prompt.line.len() > LONG_LINE);
    let shrunk =
        |phone, tablet| (screen.by_size(phone, tablet) * shrink).max(screen.least_font_size());
    PromptSize {
        line: if is_long {
            shrunk(13.8, 16.0)
        } else {
            shrunk(14.7, 17.6)
        },
        detail: shrunk(12.8, 14.7),
        is_long,
        ..PromptSize::default()
    }
}

fn has_room(scene: &Scene, flow: PromptFlow) -> bool {
    let (screen, prompt, size) = (scene.screen, &scene.prompt, scene.prompt_size);
    let mut room = scene.prompt_edge.turn(scene.prompt_area);
    let font = screen.by_size(14.4, 16.0).max(screen.least_font_size());
    let button = |label: &str| (Face::Bold.width(label) + screen.by_size(1.4, 2.2)) * font + GAP;
    let buttons: f32 = prompt.buttons.iter().map(|it| button(&it.label)).sum();
    match flow {
        PromptFlow::Column => {
            room.h -= (buttons / (room.w + GAP)).ceil() * screen.by_size(44.0, 48.0)
        }
        _ => room.w -= buttons,
    }
    let width = room.w - screen.by_size(8.0, 16.0);
    let height = |text: &str, face: Face, size: f32| {
        let leading = if is_latin(text) { 1.15 } else { 1.25 };
        face.wrap(text, width / size).len() as f32 * size * leading
    };
    let detail = if scene.shows_last_move && prompt.is_last_turn {
        ""
    } else {
        &prompt.detail
    };
    let words = height(
        if size.hides_line { "" } else { &prompt.line },
        if size.is_long {
            Face::Plain
        } else {
            Face::Bold
        },
        size.line,
    ) + height(
        detail,
        if prompt.is_warning {
            Face::Bold
        } else {
            Face::Plain
        },
        size.detail,
    ) + height(&prompt.effect, Face::Plain, size.detail);
    width > 5.0 * size.line && words + PADDING <= room.h
}
