//! The few things that every adapter does with the document.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{
    Document, Element, Event, EventTarget, FocusOptions, HtmlElement, KeyboardEvent, MouseEvent,
    Window,
};

use crate::scene::Rect;

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

pub fn create(tag: &str) -> HtmlElement {
    let element = document().create_element(tag);
    element.expect("the tag is one of HTML's").unchecked_into()
}

pub fn find(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

/// An element that is known to be there, such as one of `index.html`.
pub fn by_id(id: &str) -> HtmlElement {
    find(id).expect("the page has the element")
}

pub fn select_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let nodes = parent
        .query_selector_all(selector)
        .expect("the selector is well formed");
    let nodes = (0..nodes.length()).filter_map(|place| nodes.get(place));
    nodes.map(JsCast::unchecked_into).collect()
}

/// Puts `child` before `next`, or last.
pub fn insert(parent: &Element, child: &Element, next: Option<&HtmlElement>) {
    let next = next.map(|next| next.as_ref());
    parent
        .insert_before(child, next)
        .expect("the next element is a child");
}

/// Sets an attribute or removes it, and leaves the element alone if nothing would change.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    // The content security policy forbids a `style` attribute, and allows the same rules through the CSSOM.
    if name == "style" {
        return element
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_css_text(value.unwrap_or(""));
    }
    if element.get_attribute(name).as_deref() != value {
        let outcome = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
        outcome.expect("the attribute's name is well formed");
    }
}

pub fn set_flag(element: &Element, name: &str, is_set: bool) {
    set_attribute(element, name, is_set.then_some(""));
}

pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

pub fn bounds(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    let [x, y, w, h] = [rect.x(), rect.y(), rect.width(), rect.height()].map(|it| it as f32);
    Rect::new(x, y, w, h)
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

pub fn has_lost_focus() -> bool {
    focused().is_none_or(|element| Some(element) == document().body())
}

pub fn focus(element: &HtmlElement) {
    focus_with(element, &FocusOptions::new());
}

/// In a dialog, WebKit marks the focus after a tap too, unless it is told not to.
pub fn focus_unmarked(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_focus_visible(false);
    focus_with(element, &options);
}

fn focus_with(element: &HtmlElement, options: &FocusOptions) {
    options.set_prevent_scroll(true);
    element
        .focus_with_options(options)
        .expect("any element can be asked to take the focus");
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, handler).forget();
}

pub fn point(event: &MouseEvent) -> (f32, f32) {
    (event.client_x() as f32, event.client_y() as f32)
}

/// The nearest element that fits `selector`, from an event's target upwards.
pub fn source(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?.map(JsCast::unchecked_into)
}

/// The id of the nearest element with one, at a point of the window.
pub fn id_at((x, y): (f32, f32)) -> Option<String> {
    Some(
        document()
            .element_from_point(x, y)?
            .closest("[id]")
            .ok()??
            .id(),
    )
}

/// The way that an arrow key points, with y downwards. With Alt, Control or Meta the key is the browser's.
pub fn arrow(event: &KeyboardEvent) -> Option<(i8, i8)> {
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        _ => None,
    }
}

/// Milliseconds since the page began to load, as in an event's time stamp.
pub fn now() -> f64 {
    window().performance().expect("a page has a clock").now()
}
