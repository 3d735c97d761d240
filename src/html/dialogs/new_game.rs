//! The set-up of a new game. What most people leave alone is folded away.

use std::mem::discriminant;

use super::Sheet;
use crate::app::{
    Fetch, FormChange, Home, Medal, Msg, NewGameForm, Opponents, PlayMode, Preset, Switch,
    ViewModel,
};
use crate::blox::Board;
use crate::game::data::GameName;
use crate::html::apart;
use crate::html::controls::{
    button, check, choice, labelled, main_button, name_input, note, paragraph, picture,
    player_select, select, span, warning,
};
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, Narrator, Phrase, errors, phrase, say};
use crate::referee::MatchFormat;
use crate::scene::diagram;
use crate::{Level, Seat};

type Switches = &'static [(Switch, &'static str, Phrase)];

const BLOX_RULES: Switches = &[(Switch::DemolishLower, "up-to", phrase!("option-up-to"))];
const BATTLE_LINE_RULES: Switches = &[
    (Switch::Tactics, "tactics", phrase!("option-tactics")),
    (Switch::Declare, "declare", phrase!("option-declare")),
    (Switch::SevenCards, "seven", phrase!("option-seven")),
    (
        Switch::ScoutReturnsAny,
        "scout-any",
        phrase!("option-scout"),
    ),
    (Switch::TieClaims, "tie-claims", phrase!("option-tie")),
    (Switch::ExpertClaims, "expert", phrase!("option-expert")),
    (Switch::TerrainLocks, "locks", phrase!("option-locks")),
];
/// The last is Battle Line's alone.
const AIDS: Switches = &[
    (Switch::Hints, "aid-hints", phrase!("aid-hints")),
    (Switch::Odds, "aid-odds", phrase!("aid-odds")),
    (Switch::OpenHands, "open-hands", phrase!("open-hands")),
    (Switch::Unseen, "aid-unseen", phrase!("aid-unseen")),
];

pub fn view(model: &ViewModel, home: &Home, form: &NewGameForm) -> Sheet {
    let language = model.language;
    let narrator = Narrator::new(language, &form.stored_names(), form.seated());
    let mut body = Vec::new();
    let mut folded = Vec::new();
    match form.opponents {
        Opponents::Computer => {
            body.extend(ladder(language, home, form));
            body.extend(form.asks_name.then(|| own_name(language, form)));
            body.push(player_count(language, form));
            folded.extend(chairs(&narrator, form));
        }
        Opponents::Friends => {
            body.extend(together_or_apart(language, form));
            body.push(player_count(language, form));
            if form.is_apart() {
                body.extend([
                    own_name(language, form),
                    note(say!(language, "apart-note")).id("way-note"),
                ]);
                folded.push(switch(
                    language,
                    form,
                    &(Switch::Relays, "uses-relays", phrase!("through-relays")),
                ));
                folded.extend(chairs(&narrator, form));
            } else {
                body.extend(chairs(&narrator, form));
                body.extend(sharing(language, form));
            }
        }
    }
    folded.extend(series(language, form));
    let (rules, aids) = match form.game {
        GameName::Blox => {
            folded.extend(boards(language, home, form));
            (BLOX_RULES, &AIDS[..AIDS.len() - 1])
        }
        GameName::BattleLine => {
            folded.insert(0, presets(language, form));
            (BATTLE_LINE_RULES, AIDS)
        }
    };
    folded.push(first(&narrator, form));
    folded.push(switches(language, form, phrase!("rules"), rules));
    folded.push(switches(language, form, phrase!("aids"), aids));
    let summary = el("summary")
        .id("unfold")
        .text(say!(language, "more-options"));
    body.push(el("details").id("options").child(summary).children(folded));

    let mut obstacles: Vec<String> = form
        .board_faults()
        .iter()
        .map(|it| errors::board_error(language, it))
        .collect();
    obstacles.extend(
        form.shared_name()
            .map(|name| say!(language, "name-taken", name)),
    );
    let obstacles = warning(i18n::sentences(language, &obstacles))
        .id("obstacles")
        .attr("role", "status");
    let start = main_button("start", say!(language, "start"), Msg::Start).flag(
        "disabled",
        !form.is_ready()
            || form.is_apart()
                && form.is_on(Switch::Relays)
                && model.apart.relays == Fetch::Waiting,
    );
    // The relays are named beside the button that calls them, however short the screen.
    let relays =
        (form.is_apart() && form.is_on(Switch::Relays)).then(|| apart::own_disclosure(model));
    let unusual = unusual_choices(home, &narrator, form, &[rules, aids].concat());
    let unusual = paragraph(unusual.join(" · ")).id("unusual");
    let footer = relays.into_iter().chain([unusual, obstacles, start]);
    Sheet::new(i18n::game(language, form.game), body).with_footer(footer)
}

/// Every choice that is not the default. They stand beside Play, since the form folds and scrolls.
fn unusual_choices(
    home: &Home,
    narrator: &Narrator,
    form: &NewGameForm,
    switches: &[(Switch, &str, Phrase)],
) -> Vec<String> {
    let language = narrator.language;
    let mut told = Vec::new();
    if !form.has_usual_seats() {
        let titles = Seat::all(form.players())
            .zip(form.seated())
            .map(|(seat, &it)| narrator.title(seat, it));
        told.push(i18n::list(language, titles));
    } else if form.players() > 2 {
        told.push(say!(language, "player-count", players = form.players()));
    }
    told.extend(
        form.play_mode()
            .filter(|&it| it != PlayMode::Passed)
            .map(|it| play_mode_name(language, it)),
    );
    told.extend(form.format().map(|it| format_name(language, it)));
    match form.game {
        GameName::Blox if form.blox.board != Board::default() => {
            let (_, name) = named_boards(language, home, form)
                .into_iter()
                .find(|it| it.0 == form.blox.board)
                .expect("the chosen board is listed");
            told.push(say!(
                language,
                "labelled",
                label = say!(language, "board"),
                value = name
            ));
        }
        GameName::Blox => {}
        GameName::BattleLine => {
            told.extend(
                form.preset()
                    .filter(|&it| it != Preset::NineCard)
                    .map(|it| preset_name(language, it)),
            );
        }
    }
    if form.first() != Some(0) {
        told.push(say!(
            language,
            "labelled",
            label = say!(language, "who-begins"),
            value = beginner_name(narrator, form.first())
        ));
    }
    for &(switch, _, label) in switches.iter().filter(|it| form.is_unusual(it.0)) {
        let label = label.text(language).to_owned();
        told.push(if form.is_on(switch) {
            label
        } else {
            say!(language, "switched-off", label)
        });
    }
    told
}

fn play_mode_name(language: Language, mode: PlayMode) -> String {
    match mode {
        PlayMode::Passed => say!(language, "way-pass"),
        PlayMode::FaceToFace => say!(language, "way-face-to-face"),
        PlayMode::Apart => say!(language, "apart"),
    }
}

fn format_name(language: Language, format: MatchFormat) -> String {
    match format {
        MatchFormat::BestOf(games) => say!(language, "best-of", games),
        MatchFormat::Points(games) => say!(language, "points-over", games),
    }
}

fn preset_name(language: Language, preset: Preset) -> String {
    match preset {
        Preset::NineCard => say!(language, "nine-card"),
        Preset::SevenCard => say!(language, "seven-card"),
        Preset::Beginner => say!(language, "beginner"),
    }
}

fn beginner_name(narrator: &Narrator, chair: Option<u8>) -> String {
    chair.map_or(say!(narrator, "by-lot"), |chair| {
        narrator.name(Seat(chair)).to_owned()
    })
}

fn ladder(language: Language, home: &Home, form: &NewGameForm) -> [Node; 2] {
    let chosen = form.seated().iter().flatten().next().copied();
    let standing = &home.summary(form.game).standing;
    let rungs = Level::ALL.map(|level| {
        let won = standing.medals.iter().find(|it| it.0 == level);
        let rung = el("span").children([
            picture(diagram::face(level), None),
            span(format!(
                "{} {}",
                level.number(),
                i18n::level_name(language, level)
            )),
        ]);
        (level, rung.children(won.map(|it| medal(language, it.1))))
    });
    let is_even = standing.rating().is_some() && Some(standing.even_match) == chosen;
    let mut told: Vec<String> = chosen
        .iter()
        .map(|&it| i18n::level_style(language, it, form.game).to_owned())
        .collect();
    told.extend(is_even.then(|| say!(language, "even-match")));
    let others = form.seated().iter().flatten().skip(1);
    let others = i18n::all_of(language, others.map(|&it| i18n::level_name(language, it)));
    told.extend((!others.is_empty()).then(|| say!(language, "also-at-table", names = others)));
    [
        choice(
            "level",
            say!(language, "opponent"),
            rungs,
            chosen,
            |level| Msg::Form(FormChange::Level(level)),
        ),
        paragraph(i18n::sentences(language, &told))
            .id("level-style")
            .attr("role", "status"),
    ]
}

fn medal(language: Language, medal: Medal) -> Node {
    let (class, sign, meaning) = match medal {
        Medal::Silver => ("medal", "✓", say!(language, "beaten")),
        Medal::Gold => ("medal gold", "★", say!(language, "beaten-unaided")),
    };
    span(sign)
        .class(class)
        .attr("role", "img")
        .attr("aria-label", &meaning)
        .attr("title", meaning)
}

fn player_count(language: Language, form: &NewGameForm) -> Node {
    let counts = form
        .player_counts()
        .map(|count| (count, span(count.to_string())));
    choice(
        "count",
        say!(language, "players"),
        counts,
        Some(form.players()),
        |count| Msg::Form(FormChange::Players(count)),
    )
}

fn chairs(narrator: &Narrator, form: &NewGameForm) -> Vec<Node> {
    let language = narrator.language;
    let chair = |(chair, &computer): (usize, &Option<Level>)| {
        let typed = if computer.is_some() {
            ""
        } else {
            &form.names[chair]
        };
        let name = name_input(format!("name-{chair}"), typed, move |name| {
            Msg::Form(FormChange::Name(chair, name))
        })
        .attr("aria-label", say!(language, "name-of", player = chair + 1))
        .attr("placeholder", narrator.name(Seat(chair as u8)))
        .flag("disabled", computer.is_some());
        let change = |computer| Msg::Form(FormChange::Player(chair, computer));
        let player = player_select(language, format!("player-{chair}"), computer, change);
        el("div").class("chair").children([
            name,
            player.attr(
                "aria-label",
                say!(language, "who-plays", player = chair + 1),
            ),
        ])
    };
    form.seated().iter().enumerate().map(chair).collect()
}

fn own_name(language: Language, form: &NewGameForm) -> Node {
    let input = name_input("own-name", &form.names[0], |name| {
        Msg::Form(FormChange::Name(0, name))
    });
    labelled(say!(language, "your-name"), input).id("own-name-field")
}

fn together_or_apart(language: Language, form: &NewGameForm) -> Option<Node> {
    let chosen = form.play_mode()?;
    let together = if chosen == PlayMode::Apart {
        PlayMode::Passed
    } else {
        chosen
    };
    let places = [
        (together, diagram::together(), say!(language, "together")),
        (PlayMode::Apart, diagram::apart(), say!(language, "apart")),
    ];
    let places = places.map(|(mode, diagram, name)| {
        (
            mode,
            el("span").children([picture(diagram, None), span(name)]),
        )
    });
    let question = say!(language, "together-or-apart");
    Some(choice("where", question, places, Some(chosen), |mode| {
        Msg::Form(FormChange::PlayMode(mode))
    }))
}

fn sharing(language: Language, form: &NewGameForm) -> Vec<Node> {
    let Some(chosen) = form.play_mode() else {
        return Vec::new();
    };
    let modes = [PlayMode::Passed, PlayMode::FaceToFace]
        .map(|mode| (mode, span(play_mode_name(language, mode))));
    let modes = choice(
        "way",
        say!(language, "how-to-share"),
        modes,
        Some(chosen),
        |mode| Msg::Form(FormChange::PlayMode(mode)),
    );
    let explanation = (chosen == PlayMode::FaceToFace)
        .then(|| note(say!(language, "face-to-face-note")).id("way-note"));
    [modes].into_iter().chain(explanation).collect()
}

/// The kind of match, and then its number of games.
fn series(language: Language, form: &NewGameForm) -> Vec<Node> {
    let (formats, chosen) = (form.formats(), form.format());
    let change = |format| Msg::Form(FormChange::Match(format));
    let is_alike =
        |one: &MatchFormat, other: &MatchFormat| discriminant(one) == discriminant(other);
    let kinds = formats.chunk_by(is_alike).map(|alike| {
        let name = match alike[0] {
            MatchFormat::BestOf(_) => say!(language, "most-wins"),
            MatchFormat::Points(_) => say!(language, "most-points"),
        };
        (
            Some(chosen.filter(|it| alike.contains(it)).unwrap_or(alike[0])),
            span(name),
        )
    });
    let kinds = [(None, span(say!(language, "single-game")))]
        .into_iter()
        .chain(kinds);
    let mut nodes = vec![choice(
        "match",
        say!(language, "match"),
        kinds,
        Some(chosen),
        change,
    )];
    if let Some(chosen) = chosen {
        let lengths = formats.iter().filter(|it| is_alike(it, &chosen));
        let lengths = lengths.map(|&it| {
            let (MatchFormat::BestOf(games) | MatchFormat::Points(games)) = it;
            (Some(it), span(games.to_string()))
        });
        nodes.push(choice(
            "games",
            say!(language, "game-count"),
            lengths,
            Some(Some(chosen)),
            change,
        ));
        nodes.extend(
            matches!(chosen, MatchFormat::Points(_))
                .then(|| note(say!(language, "points-note")).id("points-note")),
        );
    }
    nodes
}

fn presets(language: Language, form: &NewGameForm) -> Node {
    let presets = Preset::ALL.map(|preset| (preset, span(preset_name(language, preset))));
    choice(
        "preset",
        say!(language, "rules"),
        presets,
        form.preset(),
        |preset| Msg::Form(FormChange::Preset(preset)),
    )
}

fn named_boards(language: Language, home: &Home, form: &NewGameForm) -> Vec<(Board, String)> {
    let chosen = form.blox.board;
    let mut boards = vec![(Board::default(), say!(language, "our-board"))];
    let own = home.boards.iter().filter(|it| it.board != Board::default());
    boards.extend(own.map(|it| (it.board, it.name.clone())));
    if boards.iter().all(|(board, _)| *board != chosen) {
        boards.push((chosen, say!(language, "my-board")));
    }
    boards
}

fn boards(language: Language, home: &Home, form: &NewGameForm) -> [Node; 2] {
    let select = select(
        "board",
        named_boards(language, home, form),
        &form.blox.board,
        |board| Msg::Form(FormChange::Board(Box::new(board))),
    );
    let edit = button("edit-board", say!(language, "edit-board"), Msg::EditBoard);
    [
        labelled(say!(language, "board"), select).child(edit),
        note(say!(language, "board-note")),
    ]
}

fn first(narrator: &Narrator, form: &NewGameForm) -> Node {
    let chairs = (0..form.players()).map(Some).chain([None]);
    let options = chairs.map(|chair| (chair, beginner_name(narrator, chair)));
    labelled(
        say!(narrator, "who-begins"),
        select("first", options, &form.first(), |chair| {
            Msg::Form(FormChange::First(chair))
        }),
    )
}

fn switch(
    language: Language,
    form: &NewGameForm,
    &(switch, id, label): &(Switch, &str, Phrase),
) -> Node {
    let is_on = form.is_on(switch);
    check(
        id,
        label.text(language),
        is_on,
        Msg::Form(FormChange::Switch(switch, !is_on)),
    )
}

fn switches(
    language: Language,
    form: &NewGameForm,
    legend: Phrase,
    switches: &[(Switch, &str, Phrase)],
) -> Node {
    let boxes = switches.iter().map(|it| switch(language, form, it));
    el("fieldset")
        .child(el("legend").text(legend.text(language)))
        .children(boxes)
}
