//! Builds elements and listens to them. Whatever users typed goes in as text, never as markup.

use std::cell::RefCell;
use std::ops::Deref;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Document, Event, EventTarget, HtmlElement, Window};

use super::{App, js, with_app};
use crate::ui::Rect;

thread_local! {
    static LISTENERS: RefCell<Vec<(El, EventListener)>> = const { RefCell::new(Vec::new()) };
}

/// Boxed, so that the download holds one copy of the code that takes it.
type Handler<T> = Box<dyn Fn(&mut App, &T)>;

#[derive(Clone, PartialEq)]
pub struct El(HtmlElement);

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

/// `spec` is a tag, and then any classes: `p note`.
pub fn el(spec: &str) -> El {
    let (tag, classes) = spec.split_once(' ').unwrap_or((spec, ""));
    let element = El(document()
        .create_element(tag)
        .expect("the tag is one of HTML's")
        .unchecked_into());
    if classes.is_empty() {
        element
    } else {
        element.attr("class", classes)
    }
}

pub fn find(id: &str) -> Option<El> {
    document().get_element_by_id(id).map(El::of)
}

/// An element of `index.html`.
pub fn by_id(id: &str) -> El {
    find(id).expect("index.html has the element")
}

pub fn focused() -> Option<El> {
    document().active_element().map(El::of)
}

pub fn has_lost_focus() -> bool {
    focused().is_none_or(|element| element.tag_name() == "BODY")
}

pub fn point(event: &Event) -> (f32, f32) {
    (js::number(event, "clientX"), js::number(event, "clientY"))
}

/// The nearest element that fits `selector`, from an event's target upwards.
pub fn source(event: &Event, selector: &str) -> Option<El> {
    El::of(event.target()?).closest(selector).ok()?.map(El::of)
}

/// The way that an arrow key points, with y downwards.
pub fn arrow(event: &Event) -> Option<(i8, i8)> {
    let (key, keys) = (
        js::text(event, "key"),
        ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
    );
    keys.iter()
        .position(|&own| own == key)
        .map(|place| [(-1, 0), (1, 0), (0, -1), (0, 1)][place])
}

fn listener(target: &EventTarget, event: &'static str, handler: Handler<Event>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, move |event| {
        with_app(|app| handler(app, event))
    })
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &'static str, handler: fn(&mut App, &Event)) {
    listener(target, event, Box::new(handler)).forget();
}

/// Lets go of the listeners of elements that have left the page.
pub fn drop_stale_listeners() {
    LISTENERS.with_borrow_mut(|listeners| listeners.retain(|(element, _)| element.is_connected()));
}

/// Dropping the timer cancels it.
pub fn after(millis: u32, work: fn(&mut App)) -> Timeout {
    Timeout::new(millis, move || with_app(work))
}

impl El {
    pub fn of(element: impl JsCast) -> El {
        El(element.unchecked_into())
    }

    pub fn attr(self, name: &str, value: &str) -> El {
        self.set(name, Some(value));
        self
    }

    /// Sets an attribute or removes it, and leaves the element alone if nothing would change.
    pub fn set(&self, name: &str, value: Option<&str>) {
        if self.get_attribute(name).as_deref() != value {
            drop(value.map_or_else(
                || self.remove_attribute(name),
                |value| self.set_attribute(name, value),
            ));
        }
    }

    pub fn flag(self, name: &str, is_set: bool) -> El {
        self.set(name, is_set.then_some(""));
        self
    }

    pub fn hide(&self, is_hidden: bool) {
        self.set("hidden", is_hidden.then_some(""));
    }

    pub fn text(self, text: &str) -> El {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
        self
    }

    pub fn with(self, child: El) -> El {
        self.push(child);
        self
    }

    pub fn push(&self, child: El) {
        drop(self.append_child(&child));
    }

    pub fn clear(&self) {
        self.set_text_content(None);
    }

    pub fn css(&self, rules: &str) {
        self.style().set_css_text(rules);
    }

    pub fn place(&self, rect: Rect) {
        let [x, y, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| edge.round() as i32);
        self.css(&format!(
            "left:{x}px;top:{y}px;width:{}px;height:{}px",
            right - x,
            bottom - y
        ));
    }

    pub fn bounds(&self) -> Rect {
        let rect = self.get_bounding_client_rect();
        Rect::new(
            rect.x() as f32,
            rect.y() as f32,
            rect.width() as f32,
            rect.height() as f32,
        )
    }

    pub fn all(&self, selector: &str) -> Vec<El> {
        let Ok(nodes) = self.query_selector_all(selector) else {
            return Vec::new();
        };
        (0..nodes.length())
            .filter_map(|at| nodes.get(at))
            .map(El::of)
            .collect()
    }

    pub fn value(&self) -> String {
        js::text(self, "value")
    }

    pub fn with_value(self, value: &str) -> El {
        js::set(&self, "value", &value.into());
        self
    }

    pub fn take_focus(&self) {
        drop(js::call(
            self,
            "focus",
            &[js::options(r#"{"preventScroll":true}"#)],
        ));
    }

    /// In a dialog, WebKit marks the focus after a tap too, unless it is told not to.
    pub fn take_focus_as(&self, is_marked: bool) {
        if is_marked {
            return self.take_focus();
        }
        drop(js::call(
            self,
            "focus",
            &[js::options(
                r#"{"preventScroll":true,"focusVisible":false}"#,
            )],
        ));
    }

    /// Handles an event, with no render after it: typing must not rebuild the field.
    pub fn on_quietly(self, event: &'static str, handler: impl Fn(&mut App, &El) + 'static) -> El {
        self.attach(event, false, Box::new(handler))
    }

    pub fn on(self, event: &'static str, handler: impl Fn(&mut App, &El) + 'static) -> El {
        self.attach(event, true, Box::new(handler))
    }

    fn attach(self, event: &'static str, renders: bool, handler: Handler<El>) -> El {
        let element = self.clone();
        let handle = move |app: &mut App, _: &Event| {
            handler(app, &element);
            if renders {
                app.render();
            }
        };
        self.keep_listener(event, Box::new(handle))
    }

    pub fn on_arrow(self, handler: fn(&mut App, (i8, i8))) -> El {
        let handle = move |app: &mut App, event: &Event| {
            if let Some(heading) = arrow(event) {
                event.prevent_default();
                handler(app, heading);
            }
        };
        self.keep_listener("keydown", Box::new(handle))
    }

    fn keep_listener(self, event: &'static str, handler: Handler<Event>) -> El {
        let listener = listener(&self, event, handler);
        LISTENERS.with_borrow_mut(|listeners| listeners.push((self.clone(), listener)));
        self
    }

    /// Replaces the children, and keeps the focus on the control with the same id.
    pub fn refill(&self, children: &[El]) {
        let is_marked = !self.all(":focus-visible").is_empty();
        let focus = focused()
            .filter(|element| self.contains(Some(element)))
            .map(|element| element.id());
        drop(js::call(
            self,
            "replaceChildren",
            &children
                .iter()
                .map(|child| (&child.0).into())
                .collect::<Vec<_>>(),
        ));
        if let Some(id) = focus {
            find(&id)
                .unwrap_or_else(|| self.clone())
                .take_focus_as(is_marked);
        }
    }
}

impl Deref for El {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}
