//! The controls of the start screen and the dialogs. Each has an id, by which it keeps the focus.

use std::rc::Rc;

use super::node::{Content, Handler, Node, State, el};
use crate::Level;
use crate::app::{LanguageFile, Msg, SettingChange};
use crate::i18n::{self, Language, say};
use crate::scene::diagram::Diagram;

pub fn button(id: impl Into<String>, label: impl Into<String>, msg: Msg) -> Node {
    let button = el("button").attr("type", "button").id(id);
    button.text(label).on(Handler::Click(msg))
}

pub fn main_button(id: impl Into<String>, label: impl Into<String>, msg: Msg) -> Node {
    button(id, label, msg).class("main")
}

pub fn row(children: impl IntoIterator<Item = Node>) -> Node {
    el("div").class("row").children(children)
}

pub fn paragraph(text: impl Into<String>) -> Node {
    el("p").text(text)
}

pub fn note(text: impl Into<String>) -> Node {
    paragraph(text).class("note")
}

pub fn warning(text: impl Into<String>) -> Node {
    paragraph(text).class("warning")
}

pub fn span(text: impl Into<String>) -> Node {
    el("span").text(text)
}

/// With no label, the picture is only an ornament.
pub fn picture(diagram: Diagram, label: Option<String>) -> Node {
    let canvas = el("canvas").holding(Content::Picture(diagram));
    match label {
        Some(label) => canvas.attr("role", "img").attr("aria-label", label),
        None => canvas.attr("aria-hidden", "true"),
    }
}

pub fn labelled(label: impl Into<String>, control: Node) -> Node {
    let id = control.attribute("id").expect("every control has an id");
    let label = el("label").attr("for", id).text(label);
    el("div").class("field").children([label, control])
}

/// A control under its label, for one that needs the width.
pub fn stacked(label: impl Into<String>, control: Node) -> Node {
    labelled(label, control).class("field stacked")
}

/// `toggled` is sent when the box is changed.
pub fn check(id: &str, label: impl Into<String>, is_on: bool, toggled: Msg) -> Node {
    let input = el("input").attr("type", "checkbox").id(id);
    let input = input
        .showing(State::Checked(is_on))
        .on(Handler::Click(toggled));
    el("label").class("check").children([input, span(label)])
}

pub fn name_input(
    id: impl Into<String>,
    value: &str,
    typed: impl Fn(String) -> Msg + 'static,
) -> Node {
    let input = el("input")
        .id(id)
        .attr("maxlength", "40")
        .attr("autocomplete", "off");
    input
        .showing(State::Value(value.to_owned()))
        .on(Handler::Input(Rc::new(typed)))
}

pub fn text_area(id: &str, rows: u8, value: &str) -> Node {
    let area = el("textarea").id(id).attr("rows", rows.to_string());
    area.attr("spellcheck", "false")
        .showing(State::Value(value.to_owned()))
}

/// A drop-down list of `options`, each with its label.
pub fn select<T: PartialEq>(
    id: impl Into<String>,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    msg: impl Fn(T) -> Msg,
) -> Node {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let place = values.iter().position(|value| value == chosen);
    el("select")
        .id(id)
        .children(labels.into_iter().map(|label| el("option").text(label)))
        .showing(State::Selected(place.unwrap_or(0)))
        .on(Handler::Select(values.into_iter().map(msg).collect()))
}

/// Radio buttons side by side, each with what its label holds.
pub fn choice<T: PartialEq>(
    id: &str,
    legend: String,
    options: impl IntoIterator<Item = (T, Node)>,
    chosen: Option<T>,
    msg: impl Fn(T) -> Msg,
) -> Node {
    let labels = options
        .into_iter()
        .enumerate()
        .map(|(place, (value, label))| {
            let input = el("input")
                .attr("type", "radio")
                .attr("name", id)
                .id(format!("{id}-{place}"));
            let input = input.showing(State::Checked(chosen.as_ref() == Some(&value)));
            el("label").children([input.on(Handler::Click(msg(value))), label])
        });
    let options = el("div").class("options").children(labels);
    el("fieldset")
        .class("choice")
        .id(id)
        .children([el("legend").text(legend), options])
}

/// Chooses between a person and each level of computer.
pub fn player_select(
    language: Language,
    id: String,
    chosen: Option<Level>,
    msg: impl Fn(Option<Level>) -> Msg,
) -> Node {
    let computers = Level::ALL.map(|level| {
        let name = i18n::level_name(language, level);
        (
            Some(level),
            say!(language, "computer-at", name, level = level.number()),
        )
    });
    let options = [(None, say!(language, "person"))]
        .into_iter()
        .chain(computers);
    select(id, options, &chosen, msg)
}

pub fn language_select(language: Language, offered: &[LanguageFile], id: &str) -> Node {
    let options = offered.iter().map(|it| (it.tag.clone(), it.name.clone()));
    let msg = |language| Msg::Setting(SettingChange::Language(language));
    labelled(
        say!(language, "language"),
        select(id, options, &language.tag().to_owned(), msg),
    )
}
