//! The HTML over the canvas: a real, see-through button for each target, the prompt, and the slider.

use crate::scene::{Scene, Target};
use crate::table::{Sight, Stage};
use crate::text::say;
use crate::web::dom::{El, by_id, el};

/// A line of more bytes than this, as a lesson's is, gets smaller type on a phone.
const LONG_LINE: usize = 70;

#[derive(Default)]
pub struct Overlay {
    /// Each button, with the target that it shows.
    buttons: Vec<(Target, El)>,
    /// The target that had the focus last in each group.
    stops: Vec<String>,
}

impl Overlay {
    pub fn show(&mut self, scene: &Scene, sight: &Sight) {
        self.show_targets(&scene.targets);
        self.choose_stops();
        show_prompt(scene);
        let slider = by_id("slider");
        slider.hide(scene.slider.is_none());
        if let (Some(rect), Stage::Replay(at)) = (scene.slider, sight.stage) {
            let slider = slider.attr("max", &sight.move_count.to_string()).with_value(&at.to_string());
            slider.attr("aria-label", &say!(REPLAY)).attr("aria-valuetext", &scene.prompt.line).place(rect);
        }
    }

    /// Makes a target the one that the Tab key reaches in its group.
    pub fn make_stop(&mut self, target: &Target) {
        self.stops.retain(|id| id.split('-').next() != Some(target.group()));
        self.stops.push(target.id.clone());
        self.choose_stops();
    }

    /// Drops the ids of hidden cards too.
    fn choose_stops(&mut self) {
        self.stops.retain(|id| self.buttons.iter().any(|(target, _)| target.id == *id));
        for (target, button) in &self.buttons {
            if self.stops.iter().all(|id| id.split('-').next() != Some(target.group())) {
                self.stops.push(target.id.clone());
            }
            let order = if self.stops.contains(&target.id) { 0 } else { -1 };
            if button.tab_index() != order {
                button.set_tab_index(order);
            }
        }
    }

    /// Buttons live as long as their targets do, so that the focus and a finger stay on them.
    fn show_targets(&mut self, targets: &[Target]) {
        let (layer, mut old) = (by_id("targets"), std::mem::take(&mut self.buttons));
        old.retain(|(shown, button)| {
            let stays = targets.iter().any(|target| target.id == shown.id);
            if !stays {
                button.remove();
            }
            stays
        });
        for target in targets {
            let (shown, button) = match old.iter().position(|(shown, _)| shown.id == target.id) {
                Some(0) => (Some(old[0].0.clone()), old.remove(0).1),
                found => {
                    let (shown, button) = found.map(|at| old.remove(at)).unzip();
                    let button = button.unwrap_or_else(|| el("button").attr("id", &target.id));
                    drop(layer.insert_before(&button, old.first().map(|(_, next)| next.as_ref())));
                    (shown, button)
                }
            };
            if shown.as_ref() != Some(target) {
                dress(&button, target);
            }
            self.buttons.push((target.clone(), button));
        }
    }
}

fn dress(button: &El, target: &Target) {
    button.place(target.rect);
    let label = if target.is_offered && target.id != "cover" {
        say!(OFFERED, target.label)
    } else {
        target.label.clone()
    };
    button.set("aria-label", Some(&label));
    button.set("aria-pressed", target.is_picked.map(|is_picked| if is_picked { "true" } else { "false" }));
    button.set("aria-disabled", target.action.is_none().then_some("true"));
    button.set("data-guarded", None);
    button.set("data-offered", target.is_offered.then_some(""));
    button.set("data-drags", target.drags.map(|_| ""));
}

fn show_prompt(scene: &Scene) {
    let prompt = &scene.prompt;
    let area = scene.prompt_area;
    // Where height is short, buttons stand beside the words: in a row, or on a phone two above each other.
    let is_flat =
        area.w > 4.5 * area.h || area.w > 2.6 * area.h && area.h < 140.0 && prompt.buttons.len() <= 2;
    by_id("prompt").flag("data-flat", is_flat).place(scene.prompt_area);
    by_id("line").flag("data-long", prompt.line.len() > LONG_LINE).text(&prompt.line);
    by_id("detail").flag("data-warning", prompt.is_warning).text(&prompt.detail);
    let earlier = prompt.earlier.iter().filter(|_| scene.prompt_area.h > 170.0);
    // Laying these out is slow, and most taps leave them as they are.
    if by_id("earlier").text_content() != Some(earlier.clone().map(String::as_str).collect()) {
        by_id("earlier").refill(&earlier.map(|turn| el("p").text(turn)).collect::<Vec<El>>());
    }
    let row = by_id("buttons");
    let shown = row.all("button");
    if !shown.iter().map(|button| button.id()).eq(prompt.buttons.iter().map(|button| button.id)) {
        row.clear();
        prompt.buttons.iter().for_each(|button| row.push(el("button").attr("id", button.id)));
    }
    for button in &prompt.buttons {
        by_id(button.id).text(&button.label).set("class", button.is_main.then_some("main"));
    }
}
