//! The presets, and the single options, which are folded away.

use crate::battle_line::{ClaimTime, Options, PossibleTie, ScoutReturns, Terrain};
use crate::blox::{Board, Demolish};
use crate::game::data::GameName;
use crate::i18n::{Phrase, phrases, say};
use crate::table::Plan;
use crate::web::App;
use crate::web::dialogs::board;
use crate::web::dom::{El, el};
use crate::web::form::{self, labelled};

/// An option with two values: its id, its label, and how it is read and set.
type Switch = (&'static str, Phrase, fn(&Plan) -> bool, fn(&mut Plan, bool));

const BLOX: [Switch; 1] = [(
    "up-to",
    phrases::OPTION_UP_TO,
    |plan| plan.blox.demolish == Demolish::UpTo,
    |plan, on| plan.blox.demolish = if on { Demolish::UpTo } else { Demolish::Exact },
)];

const BATTLE_LINE: [Switch; 6] = [
    (
        "tactics",
        phrases::OPTION_TACTICS,
        |plan| plan.battle_line.has_tactics(plan.players()),
        |plan, on| plan.battle_line.tactics = Some(on),
    ),
    (
        "seven",
        phrases::OPTION_SEVEN,
        |plan| plan.battle_line.hand_size == 7,
        |plan, on| plan.battle_line.hand_size = if on { 7 } else { 9 },
    ),
    (
        "scout-any",
        phrases::OPTION_SCOUT,
        |plan| plan.battle_line.scout_returns == ScoutReturns::Any,
        |plan, on| {
            plan.battle_line.scout_returns = if on {
                ScoutReturns::Any
            } else {
                ScoutReturns::Troops
            }
        },
    ),
    (
        "tie-claims",
        phrases::OPTION_TIE,
        |plan| plan.battle_line.possible_tie == PossibleTie::Claim,
        |plan, on| {
            plan.battle_line.possible_tie = if on {
                PossibleTie::Claim
            } else {
                PossibleTie::Wait
            }
        },
    ),
    (
        "expert",
        phrases::OPTION_EXPERT,
        |plan| plan.battle_line.claim == ClaimTime::TurnStart,
        |plan, on| {
            plan.battle_line.claim = if on {
                ClaimTime::TurnStart
            } else {
                ClaimTime::AfterPlay
            }
        },
    ),
    (
        "locks",
        phrases::OPTION_LOCKS,
        |plan| plan.battle_line.terrain == Terrain::Locks,
        |plan, on| plan.battle_line.terrain = if on { Terrain::Locks } else { Terrain::Stays },
    ),
];

/// The last is Battle Line's alone.
const AIDS: [Switch; 4] = [
    (
        "aid-hints",
        phrases::AID_HINTS,
        |plan| plan.aids.hints,
        |plan, on| plan.aids.hints = on,
    ),
    (
        "aid-odds",
        phrases::AID_ODDS,
        |plan| plan.aids.odds,
        |plan, on| plan.aids.odds = on,
    ),
    (
        "open-hands",
        phrases::OPEN_HANDS,
        |plan| plan.open_hands,
        |plan, on| plan.open_hands = on,
    ),
    (
        "aid-unseen",
        phrases::AID_UNSEEN,
        |plan| plan.aids.unseen,
        |plan, on| plan.aids.unseen = on,
    ),
];

fn presets() -> [Options; 3] {
    [
        Options::default(),
        Options::seven_card(),
        Options {
            tactics: Some(false),
            ..Options::default()
        },
    ]
}

pub fn add(app: &App, section: &El) {
    let (plan, is_blox) = (&app.plan, app.plan.game == GameName::Blox);
    if is_blox {
        add_boards(app, section);
    } else {
        let settled = |options: Options| Options {
            tactics: Some(options.has_tactics(plan.players())),
            ..options
        };
        let exact = presets()
            .iter()
            .position(|&preset| preset == plan.battle_line);
        let chosen = exact.or_else(|| {
            presets()
                .iter()
                .position(|&preset| settled(preset) == settled(plan.battle_line))
        });
        let names = form::spans(&[say!(NINE_CARD), say!(SEVEN_CARD), say!(BEGINNER)]);
        section.push(form::choice(
            "preset",
            &say!(RULES),
            names,
            chosen,
            |app, place| {
                app.change_plan(&|plan| plan.battle_line = presets()[place]);
            },
        ));
    }
    let folded = el("details")
        .attr("id", "options")
        .flag("open", app.home.shows_options);
    folded.push(el("summary").attr("id", "unfold").text(&say!(MORE_OPTIONS)));
    let (rules, aids): (&[Switch], &[Switch]) = if is_blox {
        (&BLOX, &AIDS[..3])
    } else {
        (&BATTLE_LINE, &AIDS)
    };
    for (legend, switches) in [(phrases::RULES, rules), (phrases::AIDS, aids)] {
        let group = el("fieldset").with(el("legend").text(legend.text()));
        for &(id, label, is_on, set) in switches {
            group.push(form::check(
                id,
                label.text(),
                is_on(plan),
                move |app, on| app.change_plan(&|plan| set(plan, on)),
            ));
        }
        folded.push(group);
    }
    section.push(folded);
}

fn add_boards(app: &App, section: &El) {
    let mut boards = vec![(say!(OUR_BOARD), Board::default())];
    boards.extend(
        app.store
            .boards()
            .into_iter()
            .filter(|(_, board)| *board != Board::default()),
    );
    if boards
        .iter()
        .all(|(_, board)| *board != app.plan.blox.board)
    {
        boards.push((say!(MY_BOARD), app.plan.blox.board));
    }
    let chosen = boards
        .iter()
        .position(|(_, board)| *board == app.plan.blox.board)
        .unwrap_or_default();
    let names: Vec<String> = boards.iter().map(|(name, _)| name.clone()).collect();
    let select = form::select("board", &names, chosen, move |app, place| {
        app.change_plan(&|plan| plan.blox.board = boards[place].1)
    });
    section.push(labelled(&say!(BOARD), select).with(form::button(
        "edit-board",
        &say!(EDIT_BOARD),
        board::open,
    )));
    section.push(form::note(&say!(BOARD_NOTE)));
}
