//! The HTML over the canvas: the targets' buttons and their tab stops, the prompt, and a replay's slider.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::client::Stage;
use crate::html::{Node, table};
use crate::i18n::say;
use crate::scene::{PromptFlow, Scene, Target, TargetId};
use crate::table::Perspective;
use crate::web::dom::{self, by_id};
use crate::web::patch::{Paint, Root};

pub struct Overlay {
    targets: Root,
    words: Root,
    buttons: Root,
    earlier_turns: Root,
    speech: Root,
    /// In each group, the target that the Tab key reaches: the one that had the focus last.
    tab_stops: Vec<TargetId>,
}

impl Overlay {
    pub fn new() -> Overlay {
        let root = |id| Root::without_handlers(by_id(id));
        Overlay {
            targets: root("targets"),
            words: root("words"),
            buttons: root("buttons"),
            earlier_turns: root("earlier"),
            speech: root("speech"),
            tab_stops: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.tab_stops.clear();
        for root in [
            &self.targets,
            &self.words,
            &self.buttons,
            &self.earlier_turns,
            &self.speech,
        ] {
            show(root, Vec::new());
        }
    }

    pub fn show(&mut self, scene: &Scene, perspective: &Perspective) {
        self.show_targets(scene);
        show(&self.words, table::words(scene));
        show(&self.buttons, table::buttons(scene));
        show(&self.earlier_turns, table::earlier_turns(scene));
        show(
            &self.speech,
            Vec::from_iter(table::speech(scene, perspective)),
        );
        place_prompt(scene);
        let earlier = by_id("earlier");
        dom::set_flag(&earlier, "hidden", scene.log_area.is_none());
        dom::set_attribute(
            &earlier,
            "style",
            scene.log_area.map(table::placement).as_deref(),
        );
        show_slider(scene, perspective);
    }

    /// Also makes the target its group's tab stop.
    pub fn focus(&mut self, target: &Target, scene: &Scene) {
        dom::focus(&by_id(&target.id.to_string()));
        if !self.tab_stops.contains(&target.id) {
            self.tab_stops
                .retain(|stop| stop.group() != target.id.group());
            self.tab_stops.push(target.id);
            self.show_targets(scene);
        }
    }

    /// Forgets the tab stops that are gone, and so the cards that are hidden.
    fn show_targets(&mut self, scene: &Scene) {
        self.tab_stops.retain(|&stop| scene.target(stop).is_some());
        for target in &scene.targets {
            if self
                .tab_stops
                .iter()
                .all(|stop| stop.group() != target.id.group())
            {
                self.tab_stops.push(target.id);
            }
        }
        show(&self.targets, table::targets(scene, &self.tab_stops));
    }
}

/// None of these nodes holds a picture, which alone depends on the paint.
fn show(root: &Root, nodes: Vec<Node>) {
    root.show(nodes, Paint::default());
}

fn place_prompt(scene: &Scene) {
    let (prompt, edge) = (by_id("prompt"), scene.prompt_edge);
    let flow = match scene.prompt_flow {
        PromptFlow::Row => "row",
        PromptFlow::Column => "column",
        PromptFlow::Buttons => "buttons",
    };
    dom::set_attribute(&prompt, "data-flow", Some(flow));
    dom::set_flag(&prompt, "data-overflows", scene.prompt_size.overflows);
    dom::set_attribute(&prompt, "data-turns", Some(&(edge as u8).to_string()));
    dom::set_attribute(
        &prompt,
        "style",
        Some(&table::placement(edge.turn(scene.prompt_area))),
    );
}

fn show_slider(scene: &Scene, perspective: &Perspective) {
    let slider: HtmlInputElement = by_id("slider").unchecked_into();
    dom::set_flag(&slider, "hidden", scene.slider.is_none());
    if let (Some(rect), Stage::Replay(at)) = (scene.slider, perspective.stage) {
        slider.set_max(&perspective.shown.snapshot.move_count.to_string());
        slider.set_value(&at.to_string());
        dom::set_attribute(&slider, "aria-label", Some(&say!(scene.language, "replay")));
        dom::set_attribute(&slider, "aria-valuetext", Some(&scene.prompt.line));
        dom::set_attribute(&slider, "style", Some(&table::placement(rect)));
    }
}
