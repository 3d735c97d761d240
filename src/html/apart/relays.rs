//! The relays: which will be used, how each stands, and the form that changes them.

use std::rc::Rc;

use crate::apart::{Connection, RelayState};
use crate::app::{Fetch, Msg, RelayChange, RelayForm, ViewModel};
use crate::html::controls::{button, main_button, note, span, stacked, text_area, warning};
use crate::html::dialogs::Sheet;
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Language, say};

/// What a person is told before any relay is called: one line, which unfolds to their addresses.
pub fn disclosure(language: Language, relays: &[String]) -> Node {
    let relays = i18n::list(language, relays.to_vec());
    el("details").id("relay-notice").children([
        el("summary")
            .id("unfold-relays")
            .text(say!(language, "uses-relays")),
        note(say!(language, "relay-details", relays)),
    ])
}

/// The same, for a room that this device would open.
pub fn own_disclosure(model: &ViewModel) -> Node {
    let language = model.language;
    match &model.apart.relays {
        Fetch::Done(relays) => disclosure(language, relays),
        Fetch::Waiting => note(say!(language, "loading")),
        Fetch::Failed => warning(say!(language, "no-site-relays")),
    }
}

pub fn states(language: Language, connection: &Connection) -> Node {
    let item = |(relay, state): &(String, RelayState)| {
        let (words, dot) = match state {
            RelayState::Online => (say!(language, "relay-works"), "dot on"),
            RelayState::Refusing => (say!(language, "relay-refuses"), "dot off"),
            RelayState::WrongClock => (say!(language, "relay-wrong-clock"), "dot off"),
            RelayState::Connecting => (say!(language, "connecting"), "dot free"),
            RelayState::Down => (say!(language, "relay-down"), "dot off"),
        };
        el("li").children([span(relay), span(words).class(dot)])
    };
    let items = connection.relays.iter().map(item);
    el("ul").id("relay-states").children(items)
}

pub(in crate::html) fn form(model: &ViewModel, form: &RelayForm) -> Sheet {
    let language = model.language;
    let typed = Rc::new(|text| Msg::Relays(RelayChange::Typed(text)));
    let list = text_area("relay-list", 5, &form.text(&model.apart.relays))
        .attr("autocapitalize", "off")
        .on(Handler::Input(typed));
    let error = form
        .error
        .iter()
        .map(|error| warning(error.words(language)));
    let outcome = el("div").id("relay-outcome").attr("role", "status");
    let body = [
        stacked(say!(language, "relay-list"), list),
        outcome.children(error).child(states(language, &form.trial)),
        note(say!(language, "relays-note")),
    ];
    Sheet::new(say!(language, "relays"), body).with_footer([
        button(
            "relays-reset",
            say!(language, "site-relays"),
            Msg::Relays(RelayChange::Reset),
        ),
        button(
            "relays-test",
            say!(language, "test-relays"),
            Msg::Relays(RelayChange::Test),
        ),
        main_button(
            "relays-save",
            say!(language, "save-relays"),
            Msg::Relays(RelayChange::Save),
        ),
    ])
}
