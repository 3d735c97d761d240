//! The screen on which a position is set up for the analysis board.

mod battle_line;
mod blox;

use std::ops::RangeInclusive;

use super::controls::{button, choice, main_button, note, paragraph, picture, row, span, warning};
use super::node::{Handler, Node, el};
use crate::app::{Dialog, Grid, ImportForm, Msg, PositionChange, PositionEditor, Route};
use crate::coach::Analysis;
use crate::coach::draft::{Draft, Edit};
use crate::i18n::{self, Language, errors, say};
use crate::scene::diagram::Diagram;
use crate::{Error, Invalid, Position, Seat};

pub fn view(language: Language, editor: &PositionEditor) -> Vec<Node> {
    let draft = &editor.draft;
    let error = draft.error();
    let faults = match &error {
        Some(Error::BadPosition(cause)) => Some(cause),
        _ => None,
    };
    let (how, parts) = match draft {
        Draft::Blox(own) => (
            say!(language, "set-up-pieces"),
            blox::view(language, editor, own, faults),
        ),
        Draft::BattleLine(own) => (
            say!(language, "set-up-cards"),
            battle_line::view(language, editor, own, faults),
        ),
    };
    let title = say!(
        language,
        "labelled",
        label = say!(language, "analysis-board"),
        value = i18n::game(language, draft.game())
    );
    let home = button(
        "leave-position",
        say!(language, "start-screen"),
        Msg::Go(Route::Home),
    );
    vec![
        el("header")
            .id("position-head")
            .children([el("h1").text(title), row([home])]),
        note(how),
        el("div").class("position").children(parts),
        footer(language, editor, faults),
    ]
}

/// It stays in view, and so does what is wrong.
fn footer(language: Language, editor: &PositionEditor, faults: Option<&Invalid>) -> Node {
    let has_hand = editor.draft.has_hand();
    let tie = editor.draft.open_tie();
    let verdict = match (faults, tie) {
        (Some(cause), _) => warning(errors::invalid(language, cause)),
        (_, Some(flag)) => warning(say!(language, "who-was-first", flag)),
        _ if !has_hand => note(say!(language, "enter-hand")),
        _ => short_hands(language, &editor.draft.position())
            .unwrap_or_else(|| paragraph(say!(language, "position-ok")).class("good")),
    };
    let undo = button(
        "position-undo",
        say!(language, "undo"),
        Msg::Position(PositionChange::Undo),
    );
    let analyse = main_button(
        "analyse",
        say!(language, "analyse"),
        Msg::Position(PositionChange::Analyse),
    );
    let paste = Msg::Open(Dialog::Import(ImportForm::default()));
    el("div").id("position-foot").children([
        el("div")
            .id("position-faults")
            .attr("role", "status")
            .child(verdict),
        row([
            undo.flag("disabled", editor.earlier.is_empty()),
            button(
                "position-clear",
                say!(language, "clear-position"),
                Msg::Position(PositionChange::Clear),
            ),
            button("position-paste", say!(language, "paste-position"), paste),
            analyse.flag("disabled", faults.is_some() || tie.is_some() || !has_hand),
        ]),
    ])
}

/// A hand with too few cards can be analysed, but is most likely a slip.
pub(super) fn short_hands(language: Language, position: &Position) -> Option<Node> {
    let tell = |(seat, held, size)| {
        say!(
            language,
            "short-hand",
            name = name(language, seat),
            held,
            size
        )
    };
    let told: Vec<String> = Analysis::short_hands(position)
        .into_iter()
        .map(tell)
        .collect();
    (!told.is_empty()).then(|| warning(i18n::sentences(language, &told)))
}

fn edit(edit: Edit) -> Msg {
    Msg::Position(PositionChange::Edit(edit))
}

fn name(language: Language, seat: Seat) -> String {
    say!(language, "player-number", number = seat.0 + 1)
}

/// Radio buttons, each with its label, its message and whether it is chosen.
fn radios(id: &str, legend: String, options: Vec<(Node, Msg, bool)>) -> Node {
    let chosen = options.iter().find(|it| it.2).map(|it| it.1.clone());
    let options: Vec<(Msg, Node)> = options
        .into_iter()
        .map(|(label, msg, _)| (msg, label))
        .collect();
    choice(id, legend, options, chosen, std::convert::identity)
}

/// The number of players, and who is to move.
fn seating(language: Language, counts: RangeInclusive<u8>, players: u8, turn: Seat) -> [Node; 2] {
    let count = |count: u8| {
        (
            span(count.to_string()),
            edit(Edit::Players(count)),
            count == players,
        )
    };
    let mover = |seat| {
        (
            span(name(language, seat)),
            edit(Edit::Turn(seat)),
            seat == turn,
        )
    };
    [
        radios(
            "position-turn",
            say!(language, "whose-move"),
            Seat::all(players).map(mover).collect(),
        ),
        radios(
            "position-players",
            say!(language, "players"),
            counts.map(count).collect(),
        ),
    ]
}

/// A picture with a see-through button on each of its cells, which `describe` labels and marks.
fn overlaid(
    editor: &PositionEditor,
    grid: Grid,
    diagram: Diagram,
    describe: &dyn Fn(usize, Node) -> Node,
) -> Node {
    let cell = |cell: usize| {
        let stop = if cell == editor.cursor(grid) {
            "0"
        } else {
            "-1"
        };
        let button = button(
            grid.id(cell),
            "",
            Msg::Position(PositionChange::Cell(grid, cell)),
        );
        describe(cell, button.attr("tabindex", stop))
    };
    fn step(grid: Grid, right: i8, down: i8) -> Msg {
        Msg::Position(PositionChange::Step(grid, right, down))
    }
    let (id, arrows): (&str, fn(i8, i8) -> Msg) = match grid {
        Grid::Sides => ("sides", |right, down| step(Grid::Sides, right, down)),
        Grid::Cards => ("cards", |right, down| step(Grid::Cards, right, down)),
        Grid::Fields => ("fields", |right, down| step(Grid::Fields, right, down)),
    };
    let cells = el("div").id(id).class("cells").on(Handler::Arrows(arrows));
    let cells = cells.children((0..grid.size().1).map(cell));
    el("div")
        .id(format!("{id}-picture"))
        .class("overlaid")
        .children([picture(diagram, None), cells])
}

/// Marks a control at which something is wrong.
fn flagged(control: Node, is_wrong: bool) -> Node {
    match is_wrong {
        true => control
            .flag("data-fault", true)
            .attr("aria-describedby", "position-faults"),
        false => control,
    }
}
