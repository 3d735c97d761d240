//! Games going out as files, links and texts, and the dialog by which they come in.

use std::rc::Rc;

use super::Sheet;
use crate::app::{Contents, Delivery, Export, ImportForm, Model, Msg};
use crate::html::controls::{
    button, labelled, main_button, note, paragraph, stacked, text_area, warning,
};
use crate::html::node::{Handler, State, el};
use crate::i18n::{Language, say};

pub fn export(model: &Model, export: &Export) -> Sheet {
    let language = model.language();
    let (title, mut body) = match &export.contents {
        Contents::Record { .. } => (
            say!(language, EXPORT),
            vec![paragraph(say!(language, REVEALS_HANDS))],
        ),
        Contents::Turn { receiver } => {
            let words = vec![
                paragraph(say!(language, SEND_NOTE, receiver)),
                note(say!(language, TRUST_NOTE)),
            ];
            (say!(language, SEND), words)
        }
        Contents::Archive => (
            say!(language, EXPORT_ALL),
            vec![paragraph(say!(language, REVEALS_HANDS))],
        ),
        Contents::Position => (
            say!(language, ANALYSIS_BOARD),
            vec![paragraph(say!(language, POSITION_NOTE))],
        ),
        Contents::Unreadable => (say!(language, EXPORT), Vec::new()),
    };
    let mut buttons = Vec::new();
    let deliver = Msg::Deliver;
    if let Some(link) = &export.link {
        let field = el("input").id(Export::LINK_FIELD).flag("readonly", true);
        body.push(labelled(
            say!(language, LINK),
            field.showing(State::Value(link.clone())),
        ));
        let share = button("share", say!(language, SHARE), deliver(Delivery::Share));
        buttons.extend(model.environment.can_share.then_some(share));
        buttons.push(button(
            "copy",
            say!(language, COPY_LINK),
            deliver(Delivery::CopyLink),
        ));
    }
    if let Some(text) = &export.text {
        // The browsers inside Android's apps save no file.
        body.push(
            el("details").id("as-text").children([
                el("summary").id("show-text").text(say!(language, AS_TEXT)),
                text_area(Export::TEXT_FIELD, 5, text)
                    .flag("readonly", true)
                    .attr("aria-labelledby", "show-text"),
                button(
                    "copy-text",
                    say!(language, COPY_TEXT),
                    deliver(Delivery::CopyText),
                ),
            ]),
        );
        buttons.push(button(
            "download",
            say!(language, SAVE_FILE),
            deliver(Delivery::Download),
        ));
    }
    let last = buttons.pop().map(|button| button.class("main"));
    body.push(
        note(match export.is_copied {
            Some(true) => say!(language, COPIED),
            Some(false) => say!(language, COPY_BY_HAND),
            None => String::new(),
        })
        .id("copied")
        .attr("role", "status"),
    );
    Sheet::new(title, body).with_footer(buttons.into_iter().chain(last))
}

pub fn import(language: Language, form: &ImportForm) -> Sheet {
    let error = form
        .error
        .iter()
        .map(|error| warning(error.words(language)).attr("role", "alert"));
    let file = el("input")
        .attr("type", "file")
        .id("import-file")
        .on(Handler::File);
    let text =
        text_area("import-text", 7, &form.text).on(Handler::Input(Rc::new(Msg::ImportTyped)));
    let fields = [
        labelled(say!(language, FROM_FILE), file),
        stacked(say!(language, PASTE_HERE), text),
    ];
    let open = main_button(
        "import-open",
        say!(language, OPEN),
        Msg::Import(Ok(form.text.clone())),
    );
    Sheet::new(say!(language, IMPORT), error.chain(fields)).with_footer([open])
}
