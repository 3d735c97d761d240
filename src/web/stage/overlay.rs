//! The HTML over the canvas: a real, see-through button for each target, the prompt, and the slider.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::client::{Intent, Perspective, Stage};
use crate::i18n::{Language, say};
use crate::ui::{Prompt, Rect, Scene, Target};
use crate::web::dom::{self, by_id};

/// A line of more bytes than this, as a lesson's is, gets smaller type on a phone.
const LONG_LINE: usize = 70;

/// It remembers what it shows, since asking the DOM takes longer.
#[derive(Default)]
pub struct Overlay {
    buttons: Vec<Button>,
    /// The target that had the focus last in each group.
    stops: Vec<String>,
    prompt: Prompt,
    prompt_area: Rect,
    earlier: Vec<(String, HtmlElement)>,
}

struct Button {
    element: HtmlElement,
    target: Target,
    is_stop: bool,
}

impl Overlay {
    pub fn clear(&mut self) {
        *self = Overlay::default();
        for id in [
            "targets", "line", "detail", "earlier", "buttons", "spoken", "banner",
        ] {
            by_id(id).set_text_content(None);
        }
    }

    pub fn show(&mut self, scene: &Scene, sight: &Perspective) {
        let focused = dom::focused();
        self.show_targets(&scene.targets, scene.language);
        // A button that changes places loses the focus.
        if let Some(focused) = focused.filter(|it| it.is_connected() && dom::has_lost_focus()) {
            dom::focus(&focused);
        }
        self.choose_stops();
        self.show_prompt(&scene.prompt, scene.prompt_area);
        let slider: HtmlInputElement = by_id("slider").unchecked_into();
        dom::set_flag(&slider, "hidden", scene.slider.is_none());
        if let (Some(rect), Stage::Replay(at)) = (scene.slider, sight.stage) {
            slider.set_max(&sight.snapshot.move_count.to_string());
            slider.set_value(&at.to_string());
            dom::set_attribute(&slider, "aria-label", Some(&say!(scene.language, REPLAY)));
            dom::set_attribute(&slider, "aria-valuetext", Some(&scene.prompt.line));
            dom::place(&slider, rect);
        }
    }

    /// Also makes the target the one that the Tab key reaches in its group.
    pub fn focus(&mut self, target: &Target) {
        dom::focus(&by_id(&target.id));
        self.stops
            .retain(|id| Target::group_of(id) != target.group());
        self.stops.push(target.id.clone());
        self.choose_stops();
    }

    /// Drops the ids of hidden cards too.
    fn choose_stops(&mut self) {
        self.stops
            .retain(|id| self.buttons.iter().any(|button| button.target.id == *id));
        for Button {
            element,
            target,
            is_stop,
        } in &mut self.buttons
        {
            let group = target.group();
            let stop = self.stops.iter().find(|id| Target::group_of(id) == group);
            let has_become_stop = stop.is_none_or(|id| *id == target.id);
            if stop.is_none() {
                self.stops.push(target.id.clone());
            }
            if std::mem::replace(is_stop, has_become_stop) != has_become_stop {
                element.set_tab_index(if has_become_stop { 0 } else { -1 });
            }
        }
    }

    /// Buttons live as long as their targets do, so that the focus and a finger stay on them.
    fn show_targets(&mut self, targets: &[Target], language: Language) {
        let (layer, mut old) = (by_id("targets"), std::mem::take(&mut self.buttons));
        old.retain(|button| {
            let stays = targets.iter().any(|target| target.id == button.target.id);
            if !stays {
                button.element.remove();
            }
            stays
        });
        for target in targets {
            let found = old.iter().position(|button| button.target.id == target.id);
            let mut button = found.map_or_else(|| Button::new(&target.id), |at| old.remove(at));
            if found != Some(0) {
                dom::insert(
                    &layer,
                    &button.element,
                    old.first().map(|next| &next.element),
                );
            }
            if button.target != *target {
                button.show(target, language);
            }
            self.buttons.push(button);
        }
    }

    /// A turn that stays in the list is not laid out again.
    fn show_earlier(&mut self, turns: &[String]) {
        let mut old = std::mem::take(&mut self.earlier);
        for turn in turns {
            if let Some(at) = old.iter().position(|(own, _)| own == turn) {
                old.drain(..at).for_each(|(_, gone)| gone.remove());
                self.earlier.push(old.remove(0));
            } else {
                let line = dom::create("p");
                dom::set_text(&line, turn);
                dom::insert(&by_id("earlier"), &line, old.first().map(|(_, next)| next));
                self.earlier.push((turn.clone(), line));
            }
        }
        old.iter().for_each(|(_, gone)| gone.remove());
    }

    fn show_prompt(&mut self, prompt: &Prompt, area: Rect) {
        let old = std::mem::replace(&mut self.prompt, prompt.clone());
        let has_moved = std::mem::replace(&mut self.prompt_area, area) != area;
        if has_moved {
            dom::place(&by_id("prompt"), area);
        }
        if prompt.line != old.line {
            dom::set_flag(&by_id("line"), "data-long", prompt.line.len() > LONG_LINE);
            dom::set_text(&by_id("line"), &prompt.line);
        }
        if prompt.detail != old.detail || prompt.is_warning != old.is_warning || has_moved {
            dom::set_flag(&by_id("detail"), "data-warning", prompt.is_warning);
            dom::set_text(&by_id("detail"), &prompt.detail);
        }
        self.show_earlier(if area.h > 170.0 { &prompt.earlier } else { &[] });
        if prompt.buttons != old.buttons || has_moved {
            // Where height is short, buttons stand beside the words: in a row, or on a phone two above each other.
            let is_flat = area.w > 4.5 * area.h
                || area.w > 2.6 * area.h && area.h < 140.0 && prompt.buttons.len() <= 2;
            dom::set_flag(&by_id("prompt"), "data-flat", is_flat);
            if !old
                .buttons
                .iter()
                .map(|button| button.id)
                .eq(prompt.buttons.iter().map(|button| button.id))
            {
                let row = by_id("buttons");
                row.set_text_content(None);
                for button in &prompt.buttons {
                    let element = dom::create("button");
                    element.set_id(button.id);
                    dom::insert(&row, &element, None);
                }
            }
            for button in &prompt.buttons {
                dom::set_text(&by_id(button.id), &button.label);
                dom::set_attribute(&by_id(button.id), "class", button.is_main.then_some("main"));
            }
        }
    }
}

impl Button {
    fn new(id: &str) -> Button {
        let element = dom::create("button");
        element.set_id(id);
        element.set_tab_index(-1);
        dom::set_attribute(&element, "aria-disabled", Some("true"));
        Button {
            element,
            target: Target::default(),
            is_stop: false,
        }
    }

    fn show(&mut self, target: &Target, language: Language) {
        let (old, element) = (
            std::mem::replace(&mut self.target, target.clone()),
            &self.element,
        );
        if target.rect != old.rect {
            dom::place(element, target.rect);
        }
        if target.label != old.label || target.is_offered != old.is_offered {
            let says_so = target.is_offered && target.action != Some(Intent::Lift.into());
            let label = if says_so {
                say!(language, OFFERED, target.label)
            } else {
                target.label.clone()
            };
            dom::set_attribute(element, "aria-label", Some(&label));
        }
        if target.is_offered != old.is_offered {
            dom::set_attribute(element, "data-offered", target.is_offered.then_some(""));
        }
        if target.is_picked != old.is_picked {
            dom::set_attribute(
                element,
                "aria-pressed",
                target
                    .is_picked
                    .map(|is_picked| if is_picked { "true" } else { "false" }),
            );
        }
        if target.action.is_none() != old.action.is_none() {
            dom::set_attribute(
                element,
                "aria-disabled",
                target.action.is_none().then_some("true"),
            );
            dom::set_attribute(element, "data-guarded", None);
        }
        if target.drags.is_some() != old.drags.is_some() {
            dom::set_attribute(element, "data-drags", target.drags.map(|_| ""));
        }
    }
}
