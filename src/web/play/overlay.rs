//! The HTML over the canvas: a real, see-through button for each target, the prompt, and the slider.

use crate::i18n::say;
use crate::table::{Sight, Stage};
use crate::ui::{Prompt, Rect, Scene, Target};
use crate::web::dom::{El, by_id, el};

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
    earlier: Vec<(String, El)>,
}

struct Button {
    element: El,
    target: Target,
    is_stop: bool,
}

impl Overlay {
    pub fn show(&mut self, scene: &Scene, sight: &Sight) {
        self.show_targets(&scene.targets);
        self.choose_stops();
        self.show_prompt(&scene.prompt, scene.prompt_area);
        let slider = by_id("slider");
        slider.hide(scene.slider.is_none());
        if let (Some(rect), Stage::Replay(at)) = (scene.slider, sight.stage) {
            let slider = slider
                .attr("max", &sight.move_count.to_string())
                .with_value(&at.to_string());
            slider
                .attr("aria-label", &say!(REPLAY))
                .attr("aria-valuetext", &scene.prompt.line)
                .place(rect);
        }
    }

    /// Makes a target the one that the Tab key reaches in its group.
    pub fn make_stop(&mut self, target: &Target) {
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
    fn show_targets(&mut self, targets: &[Target]) {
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
                drop(layer.insert_before(
                    &button.element,
                    old.first().map(|next| next.element.as_ref()),
                ));
            }
            if button.target != *target {
                button.show(target);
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
                let line = el("p").text(turn);
                drop(
                    by_id("earlier")
                        .insert_before(&line, old.first().map(|(_, next)| next.as_ref())),
                );
                self.earlier.push((turn.clone(), line));
            }
        }
        old.iter().for_each(|(_, gone)| gone.remove());
    }

    fn show_prompt(&mut self, prompt: &Prompt, area: Rect) {
        let old = std::mem::replace(&mut self.prompt, prompt.clone());
        let has_moved = std::mem::replace(&mut self.prompt_area, area) != area;
        if has_moved {
            by_id("prompt").place(area);
        }
        if prompt.line != old.line {
            by_id("line")
                .flag("data-long", prompt.line.len() > LONG_LINE)
                .text(&prompt.line);
        }
        if prompt.detail != old.detail || prompt.is_warning != old.is_warning || has_moved {
            by_id("detail")
                .flag("data-warning", prompt.is_warning)
                .text(&prompt.detail);
        }
        self.show_earlier(if area.h > 170.0 { &prompt.earlier } else { &[] });
        if prompt.buttons != old.buttons || has_moved {
            // Where height is short, buttons stand beside the words: in a row, or on a phone two above each other.
            let is_flat = area.w > 4.5 * area.h
                || area.w > 2.6 * area.h && area.h < 140.0 && prompt.buttons.len() <= 2;
            by_id("prompt").flag("data-flat", is_flat);
            if !old
                .buttons
                .iter()
                .map(|button| button.id)
                .eq(prompt.buttons.iter().map(|button| button.id))
            {
                let row = by_id("buttons");
                row.clear();
                prompt
                    .buttons
                    .iter()
                    .for_each(|button| row.push(el("button").attr("id", button.id)));
            }
            for button in &prompt.buttons {
                by_id(button.id)
                    .text(&button.label)
                    .set("class", button.is_main.then_some("main"));
            }
        }
    }
}

impl Button {
    fn new(id: &str) -> Button {
        let element = el("button")
            .attr("id", id)
            .attr("tabindex", "-1")
            .attr("aria-disabled", "true");
        Button {
            element,
            target: Target::default(),
            is_stop: false,
        }
    }

    fn show(&mut self, target: &Target) {
        let (old, element) = (
            std::mem::replace(&mut self.target, target.clone()),
            &self.element,
        );
        if target.rect != old.rect {
            element.place(target.rect);
        }
        if target.label != old.label || target.is_offered != old.is_offered {
            let says_so = target.is_offered && target.id != "cover";
            let label = if says_so {
                say!(OFFERED, target.label)
            } else {
                target.label.clone()
            };
            element.set("aria-label", Some(&label));
        }
        if target.is_offered != old.is_offered {
            element.set("data-offered", target.is_offered.then_some(""));
        }
        if target.is_picked != old.is_picked {
            element.set(
                "aria-pressed",
                target
                    .is_picked
                    .map(|is_picked| if is_picked { "true" } else { "false" }),
            );
        }
        if target.action.is_none() != old.action.is_none() {
            element.set("aria-disabled", target.action.is_none().then_some("true"));
            element.set("data-guarded", None);
        }
        if target.drags.is_some() != old.drags.is_some() {
            element.set("data-drags", target.drags.map(|_| ""));
        }
    }
}
