//! Holds the rules pages and lessons in `www/learn/` against the engine. `docs/lessons.md` gives their formats.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use blox_battle_line::{Game, Position, Setup};
use serde::Deserialize;
use serde_json::{Value, json};

const GAMES: [&str; 2] = ["blox", "battle-line"];
const LANGUAGES: [&str; 3] = ["en", "zh-Hant", "zh-Hans"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Course {
    diagrams: BTreeMap<String, Diagram>,
    lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Diagram {
    position: Position,
    show: [String; 2],
    r#move: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    title: Text,
    position: Position,
    steps: Vec<Step>,
    why: Text,
    #[serde(default)]
    enough: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: Text,
    accept: Vec<String>,
    #[serde(default)]
    point: bool,
    #[serde(default)]
    wrong: Vec<Wrong>,
    otherwise: Text,
    #[serde(default)]
    then: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrong {
    moves: Vec<String>,
    say: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Text {
    en: String,
    #[serde(rename = "zh-Hant")]
    hant: String,
    #[serde(rename = "zh-Hans")]
    hans: String,
}

impl Text {
    fn check(&self, english: usize, chinese: usize) {
        let texts = [
            (&self.en, english, false),
            (&self.hant, chinese, true),
            (&self.hans, chinese, true),
        ];
        for (text, limit, is_chinese) in texts {
            let length = text.chars().count();
            assert!(
                (1..=limit).contains(&length),
                "{length} characters, of {limit} allowed: {text}"
            );
            assert_eq!(
                has_chinese(text),
                is_chinese,
                "in the wrong language: {text}"
            );
        }
    }
}

fn has_chinese(text: &str) -> bool {
    text.chars().any(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
}

fn read(file: &str) -> String {
    std::fs::read_to_string(format!("{}/www/learn/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn course(name: &str) -> Course {
    serde_json::from_str(&read(&format!("{name}.json"))).unwrap()
}

fn open(name: &str, id: &str, position: &Position) -> Game {
    let game =
        Game::from_position(position, Some(id)).unwrap_or_else(|error| panic!("{id}: {error}"));
    assert_eq!(json!(position)["game"], name, "{id}");
    assert_eq!(game.players(), 2, "{id}");
    game
}

fn legal(game: &Game) -> Vec<String> {
    game.legal_moves().iter().map(ToString::to_string).collect()
}

fn fits(pattern: &str, mv: &str) -> bool {
    pattern
        .strip_suffix('*')
        .map_or(pattern == mv, |prefix| mv.starts_with(prefix))
}

/// Plays the steps through, once for every choice of accepted moves.
fn play_through(id: &str, game: &Game, steps: &[Step]) {
    let Some((step, later)) = steps.split_first() else {
        return;
    };
    assert_eq!(
        json!(game.turn()),
        0,
        "{id}: the learner is not to move at \"{}\"",
        step.say.en
    );
    let mut unanswered = legal(game);
    assert!(
        unanswered.contains(&step.accept[0]),
        "{id}: {} is not an exact legal move",
        step.accept[0]
    );

    let mut take = |patterns: &[String]| -> Vec<String> {
        for pattern in patterns {
            assert!(
                unanswered.iter().any(|mv| fits(pattern, mv)),
                "{id}: no move is left for {pattern}"
            );
        }
        unanswered
            .extract_if(.., |mv| patterns.iter().any(|pattern| fits(pattern, mv)))
            .collect()
    };
    let accepted = take(&step.accept);
    for wrong in &step.wrong {
        take(&wrong.moves);
    }

    for first in &accepted {
        let mut game = game.clone();
        for mv in [first].into_iter().chain(&step.then) {
            assert!(
                legal(&game).contains(mv),
                "{id}: {mv} is not legal after {first}"
            );
            game.play(game.parse_move(mv).unwrap()).unwrap();
        }
        if let Some(result) = game.result() {
            assert_eq!(
                json!(result.winners),
                json!([0]),
                "{id}: the learner should win"
            );
        }
        play_through(id, &game, later);
    }
}

#[test]
fn every_lesson_plays_through_with_every_accepted_move() {
    for name in GAMES {
        let lessons = course(name).lessons;
        assert!((6..=10).contains(&lessons.len()), "{name}");
        let mut ids = BTreeSet::new();
        for Lesson {
            id,
            position,
            steps,
            ..
        } in &lessons
        {
            assert!(ids.insert(id), "{id} is there twice");
            assert!((1..=3).contains(&steps.len()), "{id}");
            play_through(id, &open(name, id, position), steps);
        }
    }
}

#[test]
fn a_course_begins_with_a_win_that_is_pointed_out_and_soon_offers_a_game() {
    for name in GAMES {
        let lessons = course(name).lessons;
        let first = &lessons[0];
        let mut game = open(name, &first.id, &first.position);
        for step in &first.steps {
            assert!(step.point, "{name}");
            for mv in step.accept.iter().take(1).chain(&step.then) {
                game.play(game.parse_move(mv).unwrap()).unwrap();
            }
        }
        assert_eq!(json!(game.result().unwrap().winners), json!([0]), "{name}");
        assert!(lessons[..6].iter().any(|lesson| lesson.enough), "{name}");
    }
}

#[test]
fn every_text_is_in_three_languages_and_fits_a_phone() {
    for lesson in GAMES.into_iter().flat_map(|name| course(name).lessons) {
        lesson.title.check(28, 10);
        lesson.why.check(130, 55);
        for step in &lesson.steps {
            let wrong = step.wrong.iter().map(|wrong| &wrong.say);
            wrong
                .chain([&step.say, &step.otherwise])
                .for_each(|text| text.check(130, 55));
        }
    }
}

/// The column and row of a Blox field, from 0.
fn field(name: &str) -> (u8, u8) {
    match *name.as_bytes() {
        [column @ b'a'..=b'i', row @ b'1'..=b'9'] => (column - b'a', row - b'1'),
        _ => panic!("{name} is not a field"),
    }
}

#[test]
fn every_diagram_loads_and_shows_its_move() {
    for (
        id,
        Diagram {
            position,
            show,
            r#move,
        },
    ) in &course("blox").diagrams
    {
        let game = open("blox", id, position);
        let ((left, bottom), (right, top)) = (field(&show[0]), field(&show[1]));
        assert!(left <= right && right - left < 7 && bottom <= top, "{id}");
        let Some(mv) = r#move else { continue };
        assert!(legal(&game).contains(mv), "{id}: {mv} is not legal");
        for (column, row) in mv.split(' ').filter(|word| word.len() == 2).map(field) {
            assert!(
                (left..=right).contains(&column) && (bottom..=top).contains(&row),
                "{id}: out of view"
            );
        }
    }
    for (
        id,
        Diagram {
            position,
            show,
            r#move,
        },
    ) in &course("battle-line").diagrams
    {
        open("battle-line", id, position);
        let [first, last] = show.each_ref().map(|flag| flag.parse::<u8>().unwrap());
        assert!(
            1 <= first && first <= last && last <= 9 && r#move.is_none(),
            "{id}"
        );
    }
}

/// An element of a rules page, without its words.
#[derive(Debug, PartialEq)]
struct Element {
    depth: usize,
    tag: String,
    attributes: BTreeMap<String, String>,
}

/// A page's elements in order. It fails unless they nest, and use only what the format allows.
fn elements(name: &str, language: &str) -> Vec<Element> {
    const TAGS: &str =
        "section h3 p ul ol li table thead tbody tr th td dl dt dd strong figure figcaption canvas";
    const ATTRIBUTES: &str = "id scope role aria-label data-when data-diagram data-cards";
    let file = format!("{name}.{language}.html");
    let page = read(&file);
    let (mut parents, mut found) = (Vec::new(), Vec::new());
    for piece in page.split('<').skip(1) {
        let (inside, words) = piece.split_once('>').unwrap();
        assert!(language != "en" || !has_chinese(piece), "{file}: {piece}");
        if let Some(tag) = inside.strip_prefix('/') {
            assert_eq!(parents.pop(), Some(tag), "{file}: {piece}");
            continue;
        }
        let (tag, rest) = inside.split_once(' ').unwrap_or((inside, ""));
        assert!(
            TAGS.split(' ').any(|allowed| allowed == tag),
            "{file}: {piece}"
        );
        let mut attributes = BTreeMap::new();
        for pair in rest.split('"').collect::<Vec<_>>().chunks_exact(2) {
            let key = pair[0].trim().trim_end_matches('=');
            assert!(
                ATTRIBUTES.split(' ').any(|allowed| allowed == key),
                "{file}: {piece}"
            );
            attributes.insert(key.to_string(), pair[1].to_string());
        }
        let label = attributes.remove("aria-label");
        if tag == "canvas" {
            assert_eq!(attributes["role"], "img", "{file}: {piece}");
            assert!(
                label.is_some_and(|label| has_chinese(&label) != (language == "en")),
                "{file}: {piece}"
            );
        }
        if tag == "h3" {
            assert_eq!(has_chinese(words), language != "en", "{file}: {piece}");
        }
        found.push(Element {
            depth: parents.len(),
            tag: tag.to_string(),
            attributes,
        });
        parents.push(tag);
    }
    assert!(parents.is_empty(), "{file}: {parents:?} left open");
    found
}

/// Every value that a game's page gives to an attribute.
fn values(name: &str, attribute: &str) -> BTreeSet<String> {
    elements(name, "en")
        .into_iter()
        .filter_map(|mut element| element.attributes.remove(attribute))
        .collect()
}

#[test]
fn a_games_three_pages_have_one_structure() {
    for name in GAMES {
        let [english, others @ ..] = LANGUAGES.map(|language| elements(name, language));
        let top = english.iter().filter(|element| element.depth == 0);
        let top: Vec<_> = top
            .map(|element| format!("{}#{}", element.tag, element.attributes["id"]))
            .collect();
        assert_eq!(
            top,
            ["section#aid", "section#rules", "section#rulings"],
            "{name}"
        );
        for other in others {
            english
                .iter()
                .zip(&other)
                .for_each(|(ours, theirs)| assert_eq!(ours, theirs, "{name}"));
            assert_eq!(english.len(), other.len(), "{name}");
        }
    }
}

#[test]
fn the_pages_draw_real_diagrams_and_cards() {
    for name in GAMES {
        assert_eq!(
            values(name, "data-diagram"),
            course(name).diagrams.into_keys().collect(),
            "{name}"
        );
    }
    assert!(values("blox", "data-cards").is_empty());
    let game = Game::new(Setup::battle_line(2).seed("learn")).unwrap();
    let rows = values("battle-line", "data-cards");
    assert!(!rows.is_empty());
    for card in rows.iter().flat_map(|row| row.split(' ')) {
        assert!(
            game.parse_move(&format!("return {card}")).is_ok(),
            "{card} is not a card"
        );
    }
}

#[test]
fn every_condition_names_a_real_option_and_value() {
    for name in GAMES {
        let conditions = values(name, "data-when");
        assert!(!conditions.is_empty(), "{name}");
        for condition in conditions {
            let (key, choices) = condition.split_once('=').unwrap();
            for choice in choices.split('|') {
                let value: Value = serde_json::from_str(choice).unwrap_or_else(|_| json!(choice));
                let setup = match key {
                    "players" => json!({ "game": name, "players": value }),
                    _ => json!({ "game": name, "players": 2, "options": { key: value } }),
                };
                let setup = serde_json::from_value(setup)
                    .unwrap_or_else(|error| panic!("{condition}: {error}"));
                Game::new(setup).unwrap_or_else(|error| panic!("{condition}: {error}"));
            }
        }
    }
}
