//! Messages that stay until they are dismissed, and never stop the game.

use super::dom::{self, El, by_id, el};
use super::{form, js};
use crate::i18n::say;

/// More would hide the table.
const MOST: usize = 2;

pub fn show(message: &str) -> El {
    let shown = by_id("notices").all(".notice");
    for (place, old) in shown.iter().enumerate() {
        if place + MOST <= shown.len()
            || old.get_attribute("data-message").as_deref() == Some(message)
        {
            old.remove();
        }
    }
    let notice = el("div notice")
        .attr("data-message", message)
        .with(el("p").text(message));
    let shown = notice.clone();
    notice.push(
        el("button")
            .text(&say!(CLOSE))
            .on_quietly("click", move |_, _| shown.remove()),
    );
    by_id("notices").push(notice.clone());
    notice
}

/// `www/offline.js` does the rest.
pub fn offer_update() {
    let accept = form::bare_button("update", &say!(UPDATE)).on_quietly("click", |_, _| {
        drop(
            js::construct("Event", &["updateaccepted".into()])
                .and_then(|event| js::call(&dom::window(), "dispatchEvent", &[event])),
        );
    });
    show(&say!(UPDATE_READY)).push(form::main(accept));
}
