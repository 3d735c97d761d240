//! The board, the pieces and what each builder holds, to set up Blox.

use super::{edit, flagged, name, overlaid, radios, seating};
use crate::app::{Grid, Msg, PositionEditor};
use crate::blox::{Colour, Owner, PositionFault};
use crate::coach::draft::blox::{Brush, Draft, Edit, Heap};
use crate::html::controls::{check, labelled, picture, select, span};
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, Narrator, say};
use crate::rules::blox::{BLOCKS_PER_COLOUR, CARDS_PER_COLOUR, HAND_SIZE, LAST_PHASE};
use crate::scene::diagram;
use crate::{Invalid, Seat, TableView};

const MAX_SCORE: u16 = 120;

fn msg(own: Edit) -> Msg {
    edit(crate::coach::draft::Edit::Blox(own))
}

pub fn view(
    language: Language,
    editor: &PositionEditor,
    draft: &Draft,
    cause: Option<&Invalid>,
) -> [Node; 3] {
    let data = &draft.data;
    let faults: &[PositionFault] = match cause {
        Some(Invalid::BloxPosition(faults)) => faults,
        _ => &[],
    };
    let view = draft.view();
    let narrator = Narrator::new(language, &vec![String::new(); data.players.into()], &[]);
    let board = diagram::whole(&TableView::Blox(view.clone()), language);
    let fields = overlaid(editor, Grid::Fields, board, &|cell, button| {
        let field = Grid::field(cell);
        let button = button.attr("aria-label", i18n::blox::field(&narrator, &view, field));
        flagged(
            button,
            faults.iter().any(|fault| draft.is_on_field(fault, field)),
        )
    });
    [
        el("div").id("position-table").child(fields),
        el("div")
            .id("position-pieces")
            .children([brushes(language, draft), heaps(language, draft, faults)]),
        el("div")
            .id("position-rest")
            .children(Seat::all(data.players).map(|seat| standing(language, draft, seat)))
            .child(phases(language, draft))
            .children(seating(language, 2..=4, data.players, data.turn)),
    ]
}

fn brushes(language: Language, draft: &Draft) -> Node {
    let owners = Seat::all(draft.data.players)
        .map(Owner::Seat)
        .chain([Owner::Neutral]);
    let brushes = Colour::ALL
        .map(Brush::Block)
        .into_iter()
        .chain(owners.map(Brush::Figure));
    let option = |brush: Brush| {
        let (icon, label) = match brush {
            Brush::Block(colour) => (
                Some(diagram::blocks(colour.into())),
                i18n::blox::colour(language, colour),
            ),
            Brush::Figure(owner @ Owner::Seat(seat)) => {
                (Some(diagram::figure(owner)), name(language, seat))
            }
            Brush::Figure(owner) => (
                Some(diagram::figure(owner)),
                say!(language, "neutral-figure"),
            ),
            Brush::Eraser => (None, say!(language, "eraser")),
        };
        let label = el("span")
            .children(icon.map(|it| picture(it, None)))
            .child(el("small").text(label));
        (label, msg(Edit::Brush(brush)), brush == draft.brush)
    };
    radios(
        "piece",
        say!(language, "piece"),
        brushes.chain([Brush::Eraser]).map(option).collect(),
    )
}

/// A list of the numbers from 0 to `most`, or to `chosen` if that is more.
fn numbers(id: String, chosen: u16, most: u16, edit: &dyn Fn(u16) -> Edit) -> Node {
    let numbers = (0..=most).chain((chosen > most).then_some(chosen));
    select(id, numbers.map(|it| (it, it.to_string())), &chosen, |it| {
        msg(edit(it))
    })
}

/// A row for each hand and stock and for the discards, with a count for each colour.
fn heaps(language: Language, draft: &Draft, faults: &[PositionFault]) -> Node {
    let row = |heap: Heap| {
        let (id, title, most) = match heap {
            Heap::Hand(seat) => (
                format!("hand-{seat}"),
                say!(language, "hand-of", name = name(language, seat)),
                HAND_SIZE,
            ),
            Heap::Stock(seat) => (
                format!("stock-{seat}"),
                say!(language, "stock-of", name = name(language, seat)),
                BLOCKS_PER_COLOUR,
            ),
            Heap::Discard => (
                "discards".to_owned(),
                say!(language, "discards"),
                CARDS_PER_COLOUR,
            ),
        };
        let counts = Colour::ALL.map(|colour| {
            let count = draft.heap(heap).count(colour).into();
            let set = |count: u16| Edit::Count(heap, colour, count as u8);
            let list = numbers(format!("count-{id}-{colour}"), count, most.into(), &set);
            let label = say!(
                language,
                "labelled",
                label = title,
                value = i18n::blox::colour(language, colour)
            );
            let is_wrong = faults
                .iter()
                .any(|fault| draft.is_in_heap(fault, heap, colour));
            el("td").child(flagged(list.attr("aria-label", label), is_wrong))
        });
        el("tr")
            .child(el("th").attr("scope", "row").text(title))
            .children(counts)
    };
    let colours = Colour::ALL.map(|colour| el("th").text(i18n::blox::colour(language, colour)));
    let seats =
        Seat::all(draft.data.players).flat_map(|seat| [Heap::Hand(seat), Heap::Stock(seat)]);
    el("table")
        .id("heaps")
        .child(el("tr").child(el("td")).children(colours))
        .children(seats.chain([Heap::Discard]).map(row))
}

fn standing(language: Language, draft: &Draft, seat: Seat) -> Node {
    let (score, is_up) = (
        draft.data.scores[seat.index()],
        draft.data.jokers[seat.index()],
    );
    let label = say!(
        language,
        "labelled",
        label = name(language, seat),
        value = say!(language, "points-held")
    );
    let points = numbers(format!("score-{seat}"), score, MAX_SCORE, &|it| {
        Edit::Score(seat, it)
    });
    let joker = check(
        &format!("joker-{seat}"),
        say!(language, "joker-up"),
        is_up,
        msg(Edit::Joker(seat, !is_up)),
    );
    let group = el("div")
        .attr("role", "group")
        .attr("aria-label", name(language, seat));
    group
        .class("standing")
        .children([labelled(label, points), joker])
}

fn phases(language: Language, draft: &Draft) -> Node {
    let option = |(phase, is_ending): (u8, bool)| {
        let label = if is_ending {
            say!(language, "last-round")
        } else {
            phase.to_string()
        };
        let is_chosen = (phase, is_ending) == (draft.phase(), draft.data.ending);
        (span(label), msg(Edit::Phase(phase, is_ending)), is_chosen)
    };
    let phases = (1..=LAST_PHASE)
        .map(|phase| (phase, false))
        .chain([(LAST_PHASE, true)]);
    radios(
        "position-phase",
        say!(language, "which-phase"),
        phases.map(option).collect(),
    )
}
