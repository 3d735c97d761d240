//! One modal dialog at a time. Its content is built anew from the state at each render.

pub mod board;
mod facts;
pub mod lessons;
mod log;
pub mod menu;
pub mod rules;
pub mod share;

use std::rc::Rc;

use super::dom::{self, El, by_id, el, listen};
use super::{App, form, js, notice};
use crate::i18n::say;
use crate::ui::Topic;

/// Fills a dialog's body, and returns its title.
type Content = Rc<dyn Fn(&mut App, &El) -> String>;

pub struct Dialog {
    content: Content,
    complaint: Option<String>,
    is_new: bool,
}

pub fn wire() {
    let dialog = by_id("dialog");
    listen(&dialog, "close", |app, _| {
        // The event comes late, by when another dialog may have opened.
        if !by_id("dialog").has_attribute("open") && app.dialog.take().is_some() {
            app.render();
        }
    });
    listen(&dialog, "click", |app, event| {
        let is_outside = event
            .target()
            .is_some_and(|target| El::of(target) == by_id("dialog"));
        // The second half of a double tap must not close it again, nor a slip lose what was typed.
        let may_close = !app.guard.is_up() && by_id("dialog").all("textarea").is_empty();
        if is_outside && may_close {
            app.dialog = None;
            app.render();
        }
    });
}

pub fn close() {
    let frame = by_id("dialog");
    drop(js::call(&frame, "close", &[]));
    frame.clear();
}

pub fn open_topic(app: &mut App, topic: Topic) {
    match topic {
        Topic::Menu => app.open(menu::menu),
        Topic::Consent => menu::ask_to_take_back(app),
        Topic::Rules => rules::open(app, 0),
        Topic::Log => app.open(log::log),
        Topic::Costliest => app.open(log::costliest),
        Topic::Send => share::send(app),
        _ => app.open(move |app, body| facts::show(app, body, topic)),
    }
}

impl App {
    pub fn open(&mut self, content: impl Fn(&mut App, &El) -> String + 'static) {
        self.fetched.forget_failures();
        self.dialog = Some(Dialog {
            content: Rc::new(content),
            complaint: None,
            is_new: true,
        });
    }

    /// Asks before something that cannot be taken back.
    pub fn confirm(&mut self, question: String, yes: String, work: Rc<dyn Fn(&mut App)>) {
        self.open(move |_, body| {
            let work = work.clone();
            let agree = form::button("agree", &yes, move |app| {
                app.dialog = None;
                work(app);
            });
            body.push(el("p").text(&question));
            body.push(
                el("div row")
                    .with(form::button("decline", &say!(CANCEL), |app| {
                        app.dialog = None
                    }))
                    .with(form::main(agree)),
            );
            say!(ARE_YOU_SURE)
        });
    }

    /// Says what went wrong, in the dialog if one is open.
    pub fn complain(&mut self, message: String) {
        match &mut self.dialog {
            Some(dialog) => dialog.complaint = Some(message),
            None => drop(notice::show(&message)),
        }
    }

    pub fn render_dialog(&mut self) {
        let frame = by_id("dialog");
        let Some(dialog) = &mut self.dialog else {
            return;
        };
        let (content, is_new, complaint) = (
            dialog.content.clone(),
            std::mem::take(&mut dialog.is_new),
            dialog.complaint.clone(),
        );
        let by_keys = matches!(
            dom::document().query_selector("button:focus-visible"),
            Ok(Some(_))
        );
        let scrolled = frame
            .all(".body")
            .first()
            .filter(|_| !is_new)
            .map(|body| body.scroll_top());
        let body = el("div body")
            .attr("id", "dialog-body")
            .attr("tabindex", "0")
            .attr("role", "region");
        if let Some(complaint) = complaint {
            body.push(el("p warning").attr("role", "alert").text(&complaint));
        }
        let title = el("h2")
            .attr("id", "dialog-title")
            .text(&content(self, &body));
        let close = form::button("dialog-close", "×", |app| app.dialog = None)
            .attr("aria-label", &say!(CLOSE));
        frame.refill(&[
            el("div head").with(title).with(close),
            body.clone().attr("aria-labelledby", "dialog-title"),
        ]);
        if !frame.has_attribute("open") {
            drop(js::call(&frame, "showModal", &[]));
        }
        if is_new {
            body.take_focus_as(by_keys);
        }
        body.set_scroll_top(scrolled.unwrap_or_default());
    }
}
