//! The HTML that lies over the table's canvas: a see-through button for each target, the prompt, and the list
//! of earlier turns. The canvas listens for their events, and finds what each does in the scene.

use super::node::{Node, el};
use crate::i18n::say;
use crate::scene::{Rect, Scene, TargetId};
use crate::solo::words;
use crate::table::Perspective;

/// The most that a speech bubble takes, in the table's units.
const BUBBLE_WIDTH: f32 = 260.0;

/// The CSS that puts an element on whole pixels.
pub fn placement(rect: Rect) -> String {
    let edges = [rect.x, rect.y, rect.right(), rect.bottom()];
    let [left, top, right, bottom] = edges.map(|edge| edge.round() as i32);
    format!(
        "left:{left}px;top:{top}px;width:{}px;height:{}px",
        right - left,
        bottom - top
    )
}

pub fn targets(scene: &Scene, tab_stops: &[TargetId]) -> Vec<Node> {
    let buttons = scene.targets.iter().map(|target| {
        let label = match target.is_offered && target.id != TargetId::Cover {
            true => say!(scene.language, "offered", label = target.label),
            false => target.label.clone(),
        };
        el("button")
            .id(target.id.to_string())
            .attr("style", placement(target.rect))
            .attr(
                "tabindex",
                if tab_stops.contains(&target.id) {
                    "0"
                } else {
                    "-1"
                },
            )
            .attr("aria-label", label)
            .attr_if_some("aria-pressed", target.is_picked.map(|it| it.to_string()))
            .attr_if_some("aria-disabled", target.action.is_none().then_some("true"))
            .flag("data-offered", target.is_offered)
            .flag("data-drags", target.drags.is_some())
    });
    buttons.map(|button| lit(button, scene)).collect()
}

pub fn words(scene: &Scene) -> Vec<Node> {
    let prompt = &scene.prompt;
    let size = scene.prompt_size;
    // In ems, so that a reader's larger type still counts.
    let paragraph = |id: &str, text: &str| {
        let size = if id == "line" { size.line } else { size.detail };
        el("p")
            .id(id)
            .attr(
                "style",
                format!("font-size:{}%", (size * 6.25).ceil() as u32),
            )
            .text(text)
    };
    vec![
        paragraph("line", &prompt.line)
            .attr("role", "status")
            .attr_if_some("class", size.hides_line.then_some("unseen"))
            .flag("data-long", size.is_long),
        paragraph("detail", &prompt.detail)
            .flag("data-warning", prompt.is_warning)
            .flag("hidden", scene.shows_last_move && prompt.is_last_turn),
        paragraph("effect", &prompt.effect),
    ]
}

pub fn buttons(scene: &Scene) -> Vec<Node> {
    let buttons = scene.prompt.buttons.iter();
    let buttons = buttons.map(|it| {
        el("button")
            .id(it.id)
            .attr_if_some("class", it.is_main.then_some("main"))
            .text(&it.label)
    });
    buttons.map(|button| lit(button, scene)).collect()
}

/// Each has its turn's number for an id, so that one which stays in the list is not laid out again.
pub fn earlier_turns(scene: &Scene) -> Vec<Node> {
    let turns = scene.earlier_turns.iter();
    turns
        .map(|(number, words)| el("p").id(format!("turn-{number}")).text(words))
        .collect()
}

/// A bubble at the speaker's plate. The style sheet lets it show for a few seconds, once for each id.
pub fn speech(scene: &Scene, perspective: &Perspective) -> Option<Node> {
    let remark = perspective.remark?;
    let plate = scene.target(TargetId::Seat(remark.seat))?.rect;
    let screen = scene.screen;
    let (side, down) = match plate.centre().1 < screen.h * 0.7 {
        true => ("below", format!("top:{:.0}px", plate.bottom() + 6.0)),
        false => ("above", format!("bottom:{:.0}px", screen.h - plate.y + 6.0)),
    };
    // The tail points at the portrait, at the plate's left end.
    let (tail, room) = (plate.h.min(40.0) / 2.0, screen.w - plate.x - 4.0);
    let across = match room < BUBBLE_WIDTH {
        true => format!(
            "right:4px;min-width:{room:.0}px;--tail:100% - {:.0}px",
            room - tail
        ),
        false => format!("left:{:.0}px;--tail:{tail:.0}px", plate.x),
    };
    let speaker = format!("{}: ", perspective.narrator.name(remark.seat));
    let bubble = el("p")
        .id(format!("remark-{}", remark.moment as u8))
        .class(side)
        .attr(
            "style",
            format!("{down};{across};max-width:{BUBBLE_WIDTH}px"),
        )
        .child(el("span").class("unseen").text(speaker))
        .child(el("span").text(words::remark(scene.language, remark)));
    Some(bubble)
}

/// Marks the control that a lesson asks for next.
fn lit(control: Node, scene: &Scene) -> Node {
    let is_lit = control.attribute("id") == scene.spotlight.as_deref();
    control.flag("data-spotlight", is_lit)
}
