//! The HTML beside the canvas's targets: the prompt, the list of earlier turns, and a replay's slider.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::client::{Perspective, Stage};
use crate::i18n::say;
use crate::scene::{Prompt, PromptFlow, Rect, Scene};
use crate::web::dom::{self, by_id};

/// A line of more bytes than this, as a lesson's is, gets lighter type.
const LONG_LINE: usize = 70;

/// It remembers what it shows, since asking the DOM takes longer.
#[derive(Default)]
pub struct PromptBox {
    prompt: Prompt,
    area: Rect,
    log_area: Option<Rect>,
    earlier: Vec<(String, HtmlElement)>,
}

impl PromptBox {
    pub fn clear(&mut self) {
        *self = PromptBox::default();
        for id in ["line", "detail", "effect", "earlier", "buttons"] {
            by_id(id).set_text_content(None);
        }
    }

    pub fn show(&mut self, scene: &Scene, perspective: &Perspective) {
        let prompt = &scene.prompt;
        let edge = scene.prompt_edge;
        dom::set_attribute(
            &by_id("prompt"),
            "data-turns",
            Some(&(edge as u8).to_string()),
        );
        if self.area != edge.turn(scene.prompt_area) {
            self.area = edge.turn(scene.prompt_area);
            dom::place(&by_id("prompt"), self.area);
        }
        let flow = match scene.prompt_flow {
            PromptFlow::Row => "row",
            PromptFlow::Column => "column",
            PromptFlow::Buttons => "buttons",
        };
        dom::set_attribute(&by_id("prompt"), "data-flow", Some(flow));
        dom::set_text(&by_id("line"), &prompt.line);
        dom::set_flag(&by_id("line"), "data-long", prompt.line.len() > LONG_LINE);
        dom::set_text(&by_id("detail"), &prompt.detail);
        dom::set_text(&by_id("effect"), &prompt.effect);
        dom::set_flag(&by_id("detail"), "data-warning", prompt.is_warning);
        dom::set_flag(
            &by_id("detail"),
            "hidden",
            scene.shows_last_move && prompt.is_last_turn,
        );
        if prompt.buttons != self.prompt.buttons {
            self.show_buttons(prompt);
        }
        self.show_log(scene);
        show_slider(scene, perspective);
        self.prompt = prompt.clone();
    }

    /// The same buttons stay, and keep the focus.
    fn show_buttons(&self, prompt: &Prompt) {
        let ids = |prompt: &Prompt| {
            prompt
                .buttons
                .iter()
                .map(|button| button.id)
                .collect::<Vec<_>>()
        };
        if ids(prompt) != ids(&self.prompt) {
            let row = by_id("buttons");
            row.set_text_content(None);
            for id in ids(prompt) {
                let element = dom::create("button");
                element.set_id(id);
                dom::insert(&row, &element, None);
            }
        }
        for button in &prompt.buttons {
            let element = by_id(button.id);
            dom::set_text(&element, &button.label);
            dom::set_attribute(&element, "class", button.is_main.then_some("main"));
        }
    }

    /// A turn that stays in the list is not laid out again.
    fn show_log(&mut self, scene: &Scene) {
        let list = by_id("earlier");
        if let Some(area) = scene.log_area.filter(|&area| Some(area) != self.log_area) {
            dom::place(&list, area);
        }
        dom::set_flag(&list, "hidden", scene.log_area.is_none());
        self.log_area = scene.log_area;
        let mut old = std::mem::take(&mut self.earlier);
        for turn in scene
            .prompt
            .earlier
            .iter()
            .filter(|_| scene.log_area.is_some())
        {
            if let Some(at) = old.iter().position(|(own, _)| own == turn) {
                for (_, gone) in old.drain(..at) {
                    gone.remove();
                }
                self.earlier.push(old.remove(0));
            } else {
                let line = dom::create("p");
                dom::set_text(&line, turn);
                dom::insert(&list, &line, old.first().map(|(_, next)| next));
                self.earlier.push((turn.clone(), line));
            }
        }
        for (_, gone) in old {
            gone.remove();
        }
    }
}

fn show_slider(scene: &Scene, perspective: &Perspective) {
    let slider: HtmlInputElement = by_id("slider").unchecked_into();
    dom::set_flag(&slider, "hidden", scene.slider.is_none());
    if let (Some(rect), Stage::Replay(at)) = (scene.slider, perspective.stage) {
        slider.set_max(&perspective.snapshot.move_count.to_string());
        slider.set_value(&at.to_string());
        dom::set_attribute(&slider, "aria-label", Some(&say!(scene.language, "replay")));
        dom::set_attribute(&slider, "aria-valuetext", Some(&scene.prompt.line));
        dom::place(&slider, rect);
    }
}
