//! A real, see-through button over each of the canvas's targets.

use web_sys::HtmlElement;

use crate::i18n::{Language, say};
use crate::scene::{Target, TargetId};
use crate::web::dom::{self, by_id};

/// It remembers what it shows, since asking the DOM takes longer.
#[derive(Default)]
pub struct Overlay {
    buttons: Vec<Button>,
    /// In each group, the target that the Tab key reaches: the one that had the focus last.
    tab_stops: Vec<TargetId>,
}

struct Button {
    id: TargetId,
    element: HtmlElement,
    shown: Option<Target>,
    is_tab_stop: bool,
}

impl Overlay {
    pub fn clear(&mut self) {
        *self = Overlay::default();
        by_id("targets").set_text_content(None);
    }

    /// Buttons live as long as their targets do, so that the focus and a finger stay on them.
    pub fn show(&mut self, targets: &[Target], language: Language) {
        let focused = dom::focused();
        let mut old = std::mem::take(&mut self.buttons);
        let is_gone = |button: &mut Button| targets.iter().all(|target| target.id != button.id);
        for gone in old.extract_if(.., is_gone) {
            gone.element.remove();
        }
        let layer = by_id("targets");
        for target in targets {
            let found = old.iter().position(|button| button.id == target.id);
            let mut button = found.map_or_else(|| Button::new(target.id), |at| old.remove(at));
            if found != Some(0) {
                dom::insert(
                    &layer,
                    &button.element,
                    old.first().map(|next| &next.element),
                );
            }
            button.show(target, language);
            self.buttons.push(button);
        }
        // A button that changes places loses the focus.
        if let Some(focused) = focused.filter(|it| it.is_connected() && dom::has_lost_focus()) {
            dom::focus(&focused);
        }
        self.choose_tab_stops();
    }

    /// Also makes the target its group's tab stop.
    pub fn focus(&mut self, target: &Target) {
        dom::focus(&by_id(&target.id.to_string()));
        self.tab_stops
            .retain(|stop| stop.group() != target.id.group());
        self.tab_stops.push(target.id);
        self.choose_tab_stops();
    }

    /// Forgets the stops that are gone, and so the cards that are hidden.
    fn choose_tab_stops(&mut self) {
        self.tab_stops
            .retain(|&stop| self.buttons.iter().any(|button| button.id == stop));
        for button in &mut self.buttons {
            if self
                .tab_stops
                .iter()
                .all(|stop| stop.group() != button.id.group())
            {
                self.tab_stops.push(button.id);
            }
            let is_tab_stop = self.tab_stops.contains(&button.id);
            if button.is_tab_stop != is_tab_stop {
                button.is_tab_stop = is_tab_stop;
                button
                    .element
                    .set_tab_index(if is_tab_stop { 0 } else { -1 });
            }
        }
    }
}

impl Button {
    fn new(id: TargetId) -> Button {
        let element = dom::create("button");
        element.set_id(&id.to_string());
        element.set_tab_index(-1);
        Button {
            id,
            element,
            shown: None,
            is_tab_stop: false,
        }
    }

    fn show(&mut self, target: &Target, language: Language) {
        let (old, element) = (self.shown.as_ref(), &self.element);
        if old == Some(target) {
            return;
        }
        if old.is_none_or(|old| old.rect != target.rect) {
            dom::place(element, target.rect);
        }
        let label = match target.is_offered && target.id != TargetId::Cover {
            true => say!(language, "offered", label = target.label),
            false => target.label.clone(),
        };
        dom::set_attribute(element, "aria-label", Some(&label));
        let pressed = target.is_picked.map(|is_picked| is_picked.to_string());
        dom::set_attribute(element, "aria-pressed", pressed.as_deref());
        dom::set_flag(element, "data-offered", target.is_offered);
        dom::set_flag(element, "data-drags", target.drags.is_some());
        if old.is_none_or(|old| old.action.is_none() != target.action.is_none()) {
            dom::set_attribute(
                element,
                "aria-disabled",
                target.action.is_none().then_some("true"),
            );
            dom::set_flag(element, "data-guarded", false);
        }
        self.shown = Some(target.clone());
    }
}
