//! The controls of the start screen and the dialogs. Each has an id, by which it keeps the focus.

use std::rc::Rc;

use super::dom::{El, el};
use super::{App, js};
use crate::Level;
use crate::i18n::{self, say};

pub fn button(id: &str, label: &str, handler: impl Fn(&mut App) + 'static) -> El {
    bare_button(id, label).on("click", move |app, _| handler(app))
}

pub fn bare_button(id: &str, label: &str) -> El {
    el("button")
        .attr("type", "button")
        .attr("id", id)
        .text(label)
}

pub fn main(button: El) -> El {
    button.attr("class", "main")
}

pub fn note(text: &str) -> El {
    el("p note").text(text)
}

pub fn labelled(label: &str, control: El) -> El {
    el("div field")
        .with(el("label").attr("for", &control.id()).text(label))
        .with(control)
}

pub fn check(id: &str, label: &str, is_on: bool, handler: impl Fn(&mut App, bool) + 'static) -> El {
    check_of(id, label, is_on, Rc::new(handler))
}

fn check_of(id: &str, label: &str, is_on: bool, handler: Chosen<bool>) -> El {
    let input = el("input")
        .attr("type", "checkbox")
        .attr("id", id)
        .flag("checked", is_on);
    let input = input.on("change", move |app, input| {
        handler(app, js::get(input, "checked").is_truthy())
    });
    el("label check").with(input).with(el("span").text(label))
}

/// Boxed, so that the download holds one copy of each control.
type Chosen<T> = Rc<dyn Fn(&mut App, T)>;

pub fn select(
    id: &str,
    options: &[String],
    chosen: usize,
    handler: impl Fn(&mut App, usize) + 'static,
) -> El {
    select_of(id, options, chosen, Rc::new(handler))
}

fn select_of(id: &str, options: &[String], chosen: usize, handler: Chosen<usize>) -> El {
    let select = el("select").attr("id", id);
    for (place, option) in options.iter().enumerate() {
        select.push(el("option").flag("selected", place == chosen).text(option));
    }
    select.on("change", move |app, select| {
        handler(app, js::number(select, "selectedIndex") as usize)
    })
}

/// Radio buttons side by side. Each option is what its label holds.
pub fn choice(
    id: &str,
    legend: &str,
    options: Vec<El>,
    chosen: Option<usize>,
    handler: fn(&mut App, usize),
) -> El {
    let row = el("div options");
    for (place, option) in options.into_iter().enumerate() {
        let input = el("input")
            .attr("type", "radio")
            .attr("name", id)
            .attr("id", &format!("{id}-{place}"));
        let input = input
            .flag("checked", chosen == Some(place))
            .on("change", move |app, _| handler(app, place));
        row.push(el("label").with(input).with(option));
    }
    el("fieldset choice")
        .attr("id", id)
        .with(el("legend").text(legend))
        .with(row)
}

pub fn spans(texts: &[String]) -> Vec<El> {
    texts.iter().map(|text| el("span").text(text)).collect()
}

/// Chooses between a person and each level of computer.
pub fn player(
    id: &str,
    chosen: Option<Level>,
    handler: impl Fn(&mut App, Option<Level>) + 'static,
) -> El {
    const PLAYERS: [Option<Level>; 4] = [
        None,
        Some(Level::Easy),
        Some(Level::Medium),
        Some(Level::Hard),
    ];
    let options = PLAYERS.map(|player| {
        player.map_or_else(
            || say!(PERSON),
            |level| say!(COMPUTER_AT, i18n::level(level)),
        )
    });
    let chosen = PLAYERS
        .iter()
        .position(|&player| player == chosen)
        .unwrap_or_default();
    select(id, &options, chosen, move |app, place| {
        handler(app, PLAYERS[place])
    })
}
