//! No text is tiny, cut or drawn over anything, at any size, in any language, with the longest names.

use rayon::prelude::*;

use super::layout::{SCREENS, choices};
use super::scene;
use crate::client::{Intent, Stage};
use crate::engine::{Answer, Course, Task};
use crate::i18n::Narrator;
use crate::i18n::testing::{english, languages};
use crate::referee::{Referee, TableConfig};
use crate::scene::lettering::MIN_SHRINK;
use crate::scene::{
    Action, Align, Key, Mark, Rect, Scene, Screen, Sprite, SpriteKind, TextStyle, battle_line,
    blox, roomy,
};
use crate::table::Table;
use crate::table::testing::{rng, setups};
use crate::{Game, Level, Seat};

const NAMES: [[&str; 4]; 2] = [
    [
        "Annabelle Fitzgerald",
        "Annabelle Montgomery",
        "Wwwwwwwwwwwwwwwwwwwa",
        "Wwwwwwwwwwwwwwwwwwwb",
    ],
    [
        "歐陽小明歐陽小明歐陽小明歐陽小明歐陽小明",
        "歐陽小明歐陽小明歐陽小明歐陽小明歐陽小華",
        "Player 3",
        "Player 4",
    ],
];

fn words(sprite: &Sprite) -> Option<(&str, TextStyle, Align)> {
    match sprite.kind {
        SpriteKind::Text(ref text, style, align) => Some((text, style, align)),
        SpriteKind::Label(ref text, style) => Some((text, style, Align::Centre)),
        _ => None,
    }
}

/// The rectangle that a text's letters take, as the painter sizes them.
fn ink(scene: &Scene, sprite: &Sprite) -> Option<Rect> {
    let ((text, style, align), rect) = (words(sprite)?, sprite.rect);
    let (face, rows) = (style.face(), text.lines().count() as f32);
    let ems = text.lines().map(|it| face.width(it)).fold(0.0, f32::max);
    let full = face.size(rect.h / rows, text);
    let size = (rect.w / ems)
        .clamp(full * MIN_SHRINK, full)
        .max(scene.screen.least_font_size());
    let w = rect.w.min(ems * size);
    let shift = (rect.w - w) / 2.0
        * match align {
            Align::Left => -1.0,
            Align::Centre => 0.0,
            Align::Right => 1.0,
        };
    let ink = rect
        .centred(w, rect.h - rect.h / rows + size * 0.8)
        .turned(sprite.angle);
    Some(ink.shifted(shift * sprite.angle.cos(), shift * sprite.angle.sin()))
}

/// The parts of a sprite that no text may meet.
fn art(scene: &Scene, sprite: &Sprite, is_on_label: bool) -> Vec<Rect> {
    use battle_line::Piece::{Front, Ground, Road, Weather};
    let mut rect = sprite.rect.turned(sprite.angle);
    match sprite.kind {
        SpriteKind::Text(..) | SpriteKind::Label(..) => Vec::from_iter(ink(scene, sprite)),
        SpriteKind::BattleLine(Ground) => vec![rect.cut_top(9.0, 0.0), rect.cut_bottom(9.0, 0.0)],
        SpriteKind::BattleLine(Weather(_)) if is_on_label => Vec::new(),
        // These are grounds, or lie over all that is under them.
        SpriteKind::BattleLine(Road | Front(_))
        | SpriteKind::Blox(blox::Piece::Felt)
        | SpriteKind::Panel { .. }
        | SpriteKind::Cover(..)
        | SpriteKind::Wreath
        | SpriteKind::Mark(Mark::Glow) => Vec::new(),
        _ => vec![rect.inset(1.0)],
    }
}

fn faults(scene: &Scene, players: u8) -> Vec<String> {
    let mut faults = Vec::new();
    for (place, sprite) in scene.sprites.iter().enumerate() {
        let Some(((text, style, _), ink)) = words(sprite).zip(ink(scene, sprite)) else {
            continue;
        };
        let all = scene.screen.area();
        if !scene.fits(sprite.rect, text, style) || all.union(ink) != all {
            faults.push(format!("{text:?} does not fit"));
        }
        if ink.meets(scene.prompt_area) {
            faults.push(format!("{text:?} is under the prompt"));
        }
        let is_label = matches!(sprite.kind, SpriteKind::Label(..));
        // A note for an open hand is meant to cover the table, for as long as the hand is held.
        let is_note = |it: &Sprite| {
            matches!(it.kind, SpriteKind::Label(_, TextStyle::Plain)) && it.key.is_none()
        };
        let others = scene
            .sprites
            .iter()
            .enumerate()
            .filter(|it| it.0 != place && !is_note(it.1) && !is_note(sprite));
        for (_, other) in others.filter(|it| {
            art(scene, it.1, is_label)
                .iter()
                .any(|part| part.meets(ink))
        }) {
            faults.push(format!("{text:?} meets {:?}", other.kind));
        }
    }
    let name = |seat| {
        super::keyed(&scene.sprites, Key::Name(seat))
            .and_then(words)
            .map_or("", |it| it.0)
    };
    let names: Vec<&str> = Seat::all(players).map(name).collect();
    if (0..names.len()).any(|it| names[it].chars().count() < 2 || names[..it].contains(&names[it]))
    {
        faults.push(format!("the seats are {names:?}"));
    }
    if scene.prompt_size.overflows {
        faults.push(format!(
            "the prompt overflows: {} {}",
            scene.prompt.line, scene.prompt.detail
        ));
    }
    faults
}

fn check(table: &Table, names: [&str; 4]) -> Vec<String> {
    let mut found = Vec::new();
    for language in languages() {
        let mut perspective = table.perspective(language);
        let players = perspective.shown.snapshot.players();
        perspective.narrator =
            Narrator::new(language, &names.map(String::from)[..players.into()], &[]);
        for ((w, h), _) in SCREENS {
            let scene = Scene::new(&perspective, roomy(Screen::fit(w, h), &perspective));
            let mode = if perspective.face_to_face.is_some() {
                "flat"
            } else {
                "passed"
            };
            let place = format!("{} for {players}, {mode}, {w}×{h}", table.game_name().key());
            found.extend(
                faults(&scene, players)
                    .iter()
                    .map(|fault| format!("{place}: {fault}")),
            );
        }
    }
    found
}

#[test]
fn every_text_is_whole_and_clear_and_every_seat_can_be_told() {
    let tables = setups()
        .into_par_iter()
        .flat_map(|setup| [(setup.clone(), false), (setup, true)]);
    let play = |(setup, is_flat): (crate::Setup, bool)| {
        let game = Game::new(setup.seed("words")).unwrap();
        let mut config = TableConfig::among_people(game.players());
        config.aids.odds = true;
        let mut table = Table::shared(Referee::new(game, config).unwrap());
        table.act(Intent::LayFlat(is_flat));
        let (mut rng, mut faults) = (rng("words"), Vec::new());
        for taps in 0.. {
            if taps % 61 == 0 || table.stage() == Stage::Over {
                faults.extend(check(&table, NAMES[taps % 2]));
            }
            match table.stage() {
                Stage::Over => break,
                Stage::Turn(seat) if is_flat => table.act(Intent::Hold(seat, rng.below(3) > 0)),
                _ => {}
            }
            let choices = choices(&scene(&table), rng.below(4) == 0);
            if let Some(Action::Intend(intent)) = rng.pick(&choices) {
                table.act(intent);
            }
        }
        faults
    };
    let mut faults: Vec<String> = tables.flat_map_iter(play).collect();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_ending_of_a_game_against_computers_tells_how_it_went_at_every_size() {
    for name in ["battle-line-2", "battle-line-3", "blox-2", "blox-4"] {
        let record = std::fs::read_to_string(format!("tests/e2e/records/{name}.txt")).unwrap();
        let game = Game::load(&record).unwrap();
        let winner = game.result().unwrap().winners[0];
        let computers = Seat::all(game.players()).map(|it| (it != winner).then_some(Level::Easy));
        let config = TableConfig::new(computers.collect());
        let mut table = Table::shared(Referee::new(game, config).unwrap());
        table.answer(Task::Course(winner), Answer::Course(Course::CameBack(0.05)));
        assert_eq!(check(&table, NAMES[0]), [""; 0]);
        for language in languages() {
            let perspective = table.perspective(language);
            for ((w, h), _) in SCREENS {
                let scene = Scene::new(&perspective, roomy(Screen::fit(w, h), &perspective));
                let told = super::keyed(&scene.sprites, Key::Plaque(winner, 4)).and_then(words);
                assert!(
                    told.is_some_and(|it| it.0.contains('5')),
                    "{name} {w}×{h}: {told:?}"
                );
            }
        }
    }
}

#[test]
fn a_short_name_is_never_another_seat_s() {
    let shortest = |names: &[&str], most: usize| {
        let narrator = Narrator::new(
            english(),
            &names.iter().map(|&it| it.to_owned()).collect::<Vec<_>>(),
            &[],
        );
        let short = |seat| {
            narrator
                .abbreviations(seat)
                .into_iter()
                .find(|it| it.chars().count() <= most)
                .unwrap()
        };
        Seat::all(names.len() as u8)
            .map(short)
            .collect::<Vec<String>>()
            .join(" / ")
    };
    assert_eq!(
        shortest(
            &[
                "Annabelle Fitzgerald",
                "Annabelle Montgomery",
                "Christopher Columbus"
            ],
            12
        ),
        "Annabelle F / Annabelle M / Christopher"
    );
    assert_eq!(
        shortest(&["Annabelle", "Annabella", "Christopher"], 6),
        "Anna…e / Anna…a / Chris…"
    );
    assert_eq!(shortest(&["Player 1", "Player 2"], 2), "P1 / P2");
    assert_eq!(shortest(&["abcxd", "abcyd"], 2), "a1 / a2");
}
