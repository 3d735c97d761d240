//! Games going out as files, links and texts, and the dialog by which they come in.

use std::rc::Rc;

use super::Sheet;
use crate::app::{Contents, Delivery, Export, ImportForm, Msg, ViewModel};
use crate::html::controls::{
    button, labelled, main_button, note, paragraph, stacked, text_area, warning,
};
use crate::html::node::{Handler, Node, State, el};
use crate::i18n::{Language, say};

pub fn export(model: &ViewModel, export: &Export) -> Sheet {
    let language = model.language;
    let (title, mut body) = match &export.contents {
        Contents::Record { .. } => (
            say!(language, "export"),
            vec![paragraph(say!(language, "reveals-hands"))],
        ),
        Contents::Turn { receivers, .. } if receivers.is_empty() => {
            (say!(language, "send"), Vec::new())
        }
        Contents::Turn { receivers, words } => (
            say!(language, "send"),
            vec![
                paragraph(say!(language, "send-note", name = receivers)),
                paragraph(words).class("lead"),
            ],
        ),
        Contents::Post { .. } => return post(model, export),
        Contents::Seat => (
            say!(language, "move-seat"),
            vec![warning(say!(language, "own-link-warning"))],
        ),
        Contents::Sealed => (
            say!(language, "export"),
            vec![paragraph(say!(language, "no-record-yet"))],
        ),
        Contents::Archive => (
            say!(language, "export-all"),
            vec![paragraph(say!(language, "reveals-hands"))],
        ),
        Contents::Position => (
            say!(language, "analysis-board"),
            vec![paragraph(say!(language, "position-note"))],
        ),
        Contents::Unreadable => (say!(language, "export"), Vec::new()),
    };
    let mut buttons = Vec::new();
    let deliver = Msg::Deliver;
    if let Some(link) = &export.link {
        let field = el("input").id(Export::LINK_FIELD).flag("readonly", true);
        body.push(labelled(
            say!(language, "link"),
            field.showing(State::Value(
                format!("{} {link}", export.words()).trim_start().to_owned(),
            )),
        ));
        let share = button("share", say!(language, "share"), deliver(Delivery::Share));
        buttons.extend(model.environment.can_share.then_some(share));
        buttons.push(button(
            "copy",
            say!(language, "copy-link"),
            deliver(Delivery::CopyLink),
        ));
    }
    if let Some(text) = &export.text {
        // The browsers inside Android's apps save no file.
        body.push(
            el("details").id("as-text").children([
                el("summary")
                    .id("show-text")
                    .text(say!(language, "as-text")),
                text_area(Export::TEXT_FIELD, 5, text)
                    .flag("readonly", true)
                    .attr("aria-labelledby", "show-text"),
                button(
                    "copy-text",
                    say!(language, "copy-text"),
                    deliver(Delivery::CopyText),
                ),
            ]),
        );
        buttons.push(button(
            "download",
            say!(language, "save-file"),
            deliver(Delivery::Download),
        ));
    }
    let last = buttons.pop().map(|button| button.class("main"));
    body.push(copy_status(language, export));
    Sheet::new(title, body).with_footer(buttons.into_iter().chain(last))
}

/// A few lines and a link, shown as they will be posted.
fn post(model: &ViewModel, export: &Export) -> Sheet {
    let (language, title) = (model.language, say!(model.language, "share"));
    let text = format!(
        "{}\n{}",
        export.words(),
        export.link.as_deref().unwrap_or_default()
    );
    let field = text_area(Export::LINK_FIELD, 6, &text)
        .flag("readonly", true)
        .class("post");
    let body = [
        field.attr("aria-labelledby", "dialog-title"),
        copy_status(language, export),
    ];
    let copy = button(
        "copy",
        say!(language, "copy-text"),
        Msg::Deliver(Delivery::CopyLink),
    );
    let share = main_button("share", title.clone(), Msg::Deliver(Delivery::Share));
    Sheet::new(title, body).with_footer(match model.environment.can_share {
        true => vec![copy, share],
        false => vec![copy.class("main")],
    })
}

fn copy_status(language: Language, export: &Export) -> Node {
    let words = match export.is_copied {
        Some(true) => say!(language, "copied"),
        Some(false) => say!(language, "copy-by-hand"),
        None => String::new(),
    };
    note(words).id("copied").attr("role", "status")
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
        labelled(say!(language, "from-file"), file),
        stacked(say!(language, "paste-here"), text),
    ];
    let open = main_button(
        "import-open",
        say!(language, "open"),
        Msg::Import(Ok(form.text.clone())),
    );
    Sheet::new(say!(language, "import"), error.chain(fields)).with_footer([open])
}
