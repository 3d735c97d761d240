//! The flags, the hands and all the cards, to set up Battle Line.

use super::{edit, flagged, name, overlaid, radios, seating};
use crate::app::{Grid, Msg, PositionEditor};
use crate::battle_line::{Card, Flag, Pile, PositionFault, Tactic};
use crate::coach::draft::battle_line::{Draft, Edit};
use crate::html::controls::{button, check, note, paragraph, picture, span};
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Language, say};
use crate::scene::diagram;
use crate::{Invalid, Seat, TableView};

/// The most tactics that an unknown hand is offered with.
const MAX_TACTIC_BACKS: u8 = 5;

fn msg(own: Edit) -> Msg {
    edit(crate::coach::draft::Edit::BattleLine(own))
}

pub fn view(
    language: Language,
    editor: &PositionEditor,
    draft: &Draft,
    cause: Option<&Invalid>,
) -> [Node; 3] {
    let data = &draft.data;
    let faults: &[PositionFault] = match cause {
        Some(Invalid::BattleLinePosition(faults)) => faults,
        _ => &[],
    };
    let place = |pile: Pile, button: Node| {
        let button = button.attr("aria-pressed", (pile == draft.pile).to_string());
        let button = button.attr("aria-label", contents(language, draft, pile));
        flagged(button, faults.iter().any(|fault| draft.is_at(fault, pile)))
    };
    let view = draft.view();
    let (picked, placed) = (draft.cards(draft.pile), draft.placed());
    let toggle = |card: Card, button: Node| {
        let mut label = i18n::battle_line::card(language, card);
        let is_elsewhere = placed.contains(card) && !picked.contains(&card);
        if is_elsewhere {
            label = say!(language, "elsewhere", label);
        }
        let button = button
            .attr("aria-label", label)
            .flag("data-elsewhere", is_elsewhere);
        button.attr("aria-pressed", picked.contains(&card).to_string())
    };
    let mut troops = view.clone();
    troops.options.tactics = Some(false);
    let cards = overlaid(
        editor,
        Grid::Cards,
        diagram::unseen(&troops),
        &|cell, button| toggle(Grid::card(cell), button),
    );
    let tactics = Tactic::ALL.map(Tactic::card).map(|card| {
        let name = i18n::battle_line::card(language, card);
        toggle(
            card,
            button(format!("card-{card}"), name, msg(Edit::Card(card))),
        )
    });
    let tactics = [
        el("div").id("tactics").children(tactics),
        note(say!(language, "played-tactics-note")),
    ];
    let field = diagram::whole(&TableView::BattleLine(view), language);
    let sides = overlaid(editor, Grid::Sides, field, &|cell, button| {
        place(Grid::side(cell, data.players), button)
    });
    let numbers = el("div").id("flag-numbers").attr("aria-hidden", "true");
    let numbers = numbers.children(Flag::all().map(|flag| span(flag.to_string())));
    let hands = Seat::all(data.players).map(|seat| Pile::Hand { seat });
    let piles = hands
        .chain([Pile::Discard])
        .map(|pile| place(pile, pile_button(language, draft, pile)));
    let goal = paragraph(say!(
        language,
        "cards-go-to",
        place = title(language, draft.pile)
    ));
    let options = &data.options;
    let (has_tactics, has_seven) = (options.has_tactics(data.players), options.hand_size == 7);
    [
        el("div").id("position-table").children([
            numbers,
            sides,
            el("div").class("piles").children(piles),
        ]),
        el("div")
            .id("position-pieces")
            .children([goal.class("lead"), cards])
            .children(detail(language, draft))
            .children(tactics.into_iter().filter(|_| has_tactics))
            .children(tactics_played(language, draft))
            .children(
                Flag::all()
                    .filter(|&it| draft.is_tied(it))
                    .map(|it| tie_break(language, draft, it)),
            ),
        el("div")
            .id("position-rest")
            .children(seating(language, 2..=3, data.players, data.turn))
            .children([
                check(
                    "position-tactics",
                    say!(language, "with-tactics"),
                    has_tactics,
                    msg(Edit::Tactics(!has_tactics)),
                ),
                check(
                    "position-seven",
                    say!(language, "seven-card-rules"),
                    has_seven,
                    msg(Edit::SevenCards(!has_seven)),
                ),
            ]),
    ]
}

fn title(language: Language, pile: Pile) -> String {
    match pile {
        Pile::Side { flag, seat } => say!(language, "side-of", flag, name = name(language, seat)),
        Pile::Hand { seat } => say!(language, "hand-of", name = name(language, seat)),
        _ => say!(language, "discards"),
    }
}

/// A place and its cards, in words.
fn contents(language: Language, draft: &Draft, pile: Pile) -> String {
    let mut cards: Vec<Card> = draft.cards(pile);
    let mut title = title(language, pile);
    if let Pile::Side { flag, seat } = pile {
        cards.retain(|card| card.goes_to_flag());
        if draft.data.flags[flag.index()].owner == Some(seat) {
            title = say!(
                language,
                "counted",
                label = title,
                value = say!(language, "claimed-by", name = name(language, seat))
            );
        }
    }
    let held = match pile {
        Pile::Hand { .. } if cards.is_empty() => say!(language, "unknown-hand"),
        _ => i18n::battle_line::cards(language, &cards),
    };
    say!(language, "labelled", label = title, value = held)
}

fn pile_button(language: Language, draft: &Draft, pile: Pile) -> Node {
    let cards = draft.cards(pile);
    let (id, if_empty) = match pile {
        Pile::Hand { seat } => (format!("pick-hand-{seat}"), say!(language, "unknown-hand")),
        _ => ("pick-discards".to_owned(), say!(language, "none")),
    };
    let held = match cards.is_empty() {
        true => el("small").text(if_empty),
        false => picture(diagram::hand(&cards), None),
    };
    let button = el("button").attr("type", "button").id(id);
    button
        .children([span(title(language, pile)), held])
        .on(Handler::Click(msg(Edit::Pick(pile))))
}

/// What else there is to say of the picked place: who won its flag, or what the backs of its hand show.
fn detail(language: Language, draft: &Draft) -> Option<Node> {
    let data = &draft.data;
    match draft.pile {
        Pile::Side { flag, .. } => {
            let [one, other] = flag.seats(data.players).map(Some);
            let option = |owner: Option<Seat>| {
                let label = owner.map_or(say!(language, "nobody"), |seat| name(language, seat));
                (
                    span(label),
                    msg(Edit::Owner(flag, owner)),
                    owner == data.flags[flag.index()].owner,
                )
            };
            Some(radios(
                "owner",
                say!(language, "won-by"),
                [None, one, other].map(option).into(),
            ))
        }
        Pile::Hand { seat } if seat != data.turn && data.options.has_tactics(data.players) => {
            let backs = data.backs[seat.index()]?;
            let option = |count: u8| {
                (
                    span(count.to_string()),
                    msg(Edit::TacticBacks(seat, count)),
                    count == backs.tactic,
                )
            };
            let options = (0..=MAX_TACTIC_BACKS).map(option).collect();
            Some(radios(
                "tactic-backs",
                say!(language, "tactics-held"),
                options,
            ))
        }
        _ => None,
    }
}

fn tie_break(language: Language, draft: &Draft, flag: Flag) -> Node {
    let first = draft.data.flags[flag.index()].first;
    let option = |seat: Seat| {
        (
            span(name(language, seat)),
            msg(Edit::First(flag, seat)),
            Some(seat) == first,
        )
    };
    let options = flag.seats(draft.data.players).map(option);
    radios(
        &format!("first-{flag}"),
        say!(language, "complete-first", flag),
        options.into(),
    )
}

fn tactics_played(language: Language, draft: &Draft) -> Vec<Node> {
    let seats = Seat::all(draft.data.players).zip(&draft.data.tactics_played);
    let line = |(seat, played): (Seat, &Vec<Card>)| {
        let label = say!(language, "tactics-of", name = name(language, seat));
        note(say!(
            language,
            "labelled",
            label,
            value = i18n::battle_line::cards(language, played)
        ))
    };
    seats.filter(|it| !it.1.is_empty()).map(line).collect()
}
