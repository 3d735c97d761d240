//! The one modal `<dialog>`.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::dom::{self, by_id};
use super::patch::{Paint, Root};
use super::{guard, queue};
use crate::app::Msg;
use crate::html::{DialogKey, DialogView};

pub struct DialogFrame {
    element: HtmlDialogElement,
    root: Root,
    /// Of the dialog that shows.
    key: Option<DialogKey>,
    is_light: Rc<Cell<bool>>,
    /// Whether its map has been scrolled to the chosen stop. After that, it stays where the reader puts it.
    is_map_centred: bool,
}

impl DialogFrame {
    pub fn new() -> DialogFrame {
        let element: HtmlDialogElement = by_id("dialog").unchecked_into();
        // Escape, and Back on Android. If the model goes on to another dialog, the frame opens again.
        dom::listen(&element, "cancel", |event| {
            // A file picker that is dismissed sends this event too.
            if event.target() == event.current_target() {
                let frame: HtmlDialogElement = by_id("dialog").unchecked_into();
                event.prevent_default();
                frame.close();
                queue::send(Msg::CloseDialog);
            }
        });
        let is_light = Rc::new(Cell::new(false));
        let may_close = is_light.clone();
        // A finger that opened it by a hold was down before it came, and only lifts beside it.
        let began_beside = Rc::new(Cell::new(false));
        let press = began_beside.clone();
        dom::listen(&element, "pointerdown", move |event| {
            press.set(event.target() == event.current_target())
        });
        dom::listen(&element, "click", move |event| {
            let is_beside = began_beside.take() && event.target() == event.current_target();
            // The second half of a double tap must not close it again.
            if is_beside && may_close.get() && !guard::is_up() {
                queue::send(Msg::CloseDialog);
            }
        });
        DialogFrame {
            root: Root::new(by_id("dialog")),
            element,
            key: None,
            is_light,
            is_map_centred: false,
        }
    }

    /// `quarter_turns` makes it face the player to move.
    pub fn show(&mut self, view: DialogView, quarter_turns: u8, paint: Paint) {
        let is_new = self.key.replace(view.key) != Some(view.key) || !self.element.open();
        if is_new {
            self.root.show(Vec::new(), paint);
        }
        self.is_light.set(view.is_light);
        self.root.show(view.nodes, paint);
        dom::set_attribute(
            &self.element,
            "data-turns",
            Some(&quarter_turns.to_string()),
        );
        if !self.element.open() {
            self.element
                .show_modal()
                .expect("the dialog is in the document");
        }
        if is_new || !self.is_map_centred {
            self.is_map_centred = centre_map().is_some();
        }
        match (is_new || dom::has_lost_focus(), guard::is_by_keys()) {
            (true, true) => dom::focus(&by_id("dialog-body")),
            (true, false) => dom::focus_unmarked(&by_id("dialog-body")),
            (false, _) => {}
        }
    }

    pub fn close(&mut self) {
        if self.key.take().is_some() {
            self.element.close();
            self.root.show(Vec::new(), Paint::default());
        }
    }
}

fn centre_map() -> Option<()> {
    let map = dom::find("map")?;
    let share: f32 = map.get_attribute("data-centre")?.parse().ok()?;
    map.set_scroll_left((share * map.scroll_width() as f32) as i32 - map.client_width() / 2);
    Some(())
}
