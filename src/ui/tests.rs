use serde_json::json;

use super::*;
use crate::client::Intent;
use crate::client::Stage;
use crate::i18n::{self, Language};
use crate::referee::Referee;
use crate::referee::TableConfig;
use crate::table::Table;
use crate::table::testing::{among_people, points, rng, setups};
use crate::{Game, Position, Seat, Setup};

const SIZES: [(f32, f32); 5] = [
    (1024.0, 768.0),
    (768.0, 1024.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (1920.0, 1080.0),
];
/// With a browser's bars, at 200% zoom, square, and in a narrow window.
const ODD_SIZES: [(f32, f32); 6] = [
    (390.0, 664.0),
    (750.0, 330.0),
    (512.0, 384.0),
    (700.0, 700.0),
    (320.0, 568.0),
    (1024.0, 640.0),
];

fn scene(table: &Table, (w, h): (f32, f32)) -> Scene {
    Scene::of(&table.perspective(Language::English), Screen::fit(w, h))
}

fn check_fit(table: &Table, size: (f32, f32), least_side: f32) {
    let (scene, screen) = (scene(table, size), Screen::fit(size.0, size.1));
    let all = Rect::new(0.0, 0.0, screen.w, screen.h);
    assert!(
        scene.prompt_area.h >= 80.0,
        "{size:?}: the prompt is {:?}",
        scene.prompt_area
    );
    for (at, target) in scene.targets.iter().enumerate() {
        let (id, rect) = (&target.id, target.rect);
        assert!(
            all.union(rect.inset(0.01)) == all,
            "{size:?}: {id} leaves the screen"
        );
        assert!(
            rect.short_side() * screen.scale >= least_side - 0.01,
            "{size:?}: {id} is {rect:?}"
        );
        assert!(
            !rect.inset(0.5).meets(scene.prompt_area),
            "{size:?}: {id} is under the prompt"
        );
        assert!(!target.label.is_empty());
        for other in &scene.targets[..at] {
            // A card that a tactic has taken up lies on its flag's target.
            let is_on_flag = target.is_picked == Some(true) && other.group() == "flag";
            assert!(
                other.id != *id && (is_on_flag || !rect.inset(0.5).meets(other.rect)),
                "{size:?}: {id} meets {}",
                other.id
            );
        }
    }
    assert!(
        scene
            .sprites
            .iter()
            .all(|sprite| sprite.rect.w > 0.0 && sprite.rect.h > 0.0),
        "{size:?}"
    );
}

fn check_every_size(table: &Table) {
    SIZES.into_iter().for_each(|size| {
        check_fit(
            table,
            size,
            if size.0.min(size.1) < 600.0 {
                34.0
            } else {
                44.0
            },
        )
    });
    ODD_SIZES
        .into_iter()
        .for_each(|size| check_fit(table, size, 22.0));
}

#[test]
fn the_table_fits_every_screen_whatever_is_tapped() {
    for setup in setups() {
        let game = Game::new(setup.seed("fit")).unwrap();
        let mut config = TableConfig::among_people(game.players());
        config.aids.odds = true;
        let (mut table, mut rng) = (
            Table::shared(Referee::new(game, config).unwrap()),
            rng("fit"),
        );
        for count in 0.. {
            if count % 29 == 0 || table.stage() == Stage::Over {
                check_every_size(&table);
            }
            let now = scene(&table, SIZES[0]);
            assert!(!now.prompt.line.is_empty());
            let offered = now
                .targets
                .iter()
                .filter(|target| target.is_offered)
                .map(|target| target.action);
            let main = now
                .prompt
                .buttons
                .iter()
                .filter(|button| button.is_main)
                .map(|button| Some(button.action));
            let mut actions: Vec<Option<Action>> = offered.chain(main).collect();
            if actions.is_empty() || rng.below(4) == 0 {
                actions = now
                    .targets
                    .iter()
                    .filter(|target| target.group() != "tool")
                    .map(|target| target.action)
                    .collect();
            }
            match rng.pick(&actions) {
                _ if table.stage() == Stage::Over => break,
                Some(Action::Table(intent)) => table.act(intent),
                _ => {}
            }
        }
        table.act(Intent::Replay(Some(9)));
        check_every_size(&table);
    }
}

#[test]
fn the_fullest_sides_and_hands_can_still_be_tapped() {
    for players in [2, 3] {
        let muddy =
            json!([{ "mud": true, "sides": [["r1", "r2", "r3", "r9"], ["b1", "b2", "b4", "b9"]] }]);
        let hand = json!([
            "deserter", "g1", "g2", "g3", "g4", "g5", "g6", "g7", "scout"
        ]);
        let position = json!({ "game": "battle-line", "players": players, "options": { "tactics": true }, "flags": muddy, "hands": [hand] });
        let mut game = Game::from_position(&Position::read(position).unwrap(), None).unwrap();
        let mut table = among_people(game.clone());
        table.act(Intent::Lift);
        table.act(Intent::BattleLine(crate::client::battle_line::Tap::Hand(
            "deserter".parse().unwrap(),
        )));
        assert_eq!(
            scene(&table, SIZES[0])
                .targets
                .iter()
                .filter(|target| target.group() == "fielded")
                .count(),
            8
        );
        check_every_size(&table);

        for mv in ["scout", "draw troop", "draw troop", "draw troop"] {
            game.play(game.parse_move(mv).unwrap()).unwrap();
        }
        let mut table = among_people(game);
        table.act(Intent::Lift);
        assert_eq!(
            scene(&table, SIZES[0])
                .targets
                .iter()
                .filter(|target| target.group() == "hand")
                .count(),
            11
        );
        check_every_size(&table);
    }
}

/// Two deals that differ only in hidden cards.
fn twins() -> [[Game; 2]; 2] {
    [Setup::battle_line(2), Setup::blox(3)].map(|setup| {
        let game = points(setup, "twins", 20).swap_remove(1);
        let mut data = crate::game::data::write(&game.position());
        let original =
            Game::from_position(&Position::read(data.clone()).unwrap(), Some("")).unwrap();
        if let Some(deck) = data["deck"].as_str() {
            let (deck, hand) = (
                deck.to_owned(),
                data["hands"][1].as_str().unwrap().to_owned(),
            );
            (data["hands"][1], data["deck"]) =
                (deck[..5].into(), format!("{hand}{}", &deck[5..]).into());
        } else {
            let (held, top) = (data["hands"][1][0].take(), data["troopDeck"][0].take());
            (data["hands"][1][0], data["troopDeck"][0]) = (top, held);
        }
        [
            original,
            Game::from_position(&Position::read(data).unwrap(), Some("")).unwrap(),
        ]
    })
}

#[test]
fn a_scene_tells_a_hand_only_to_its_holder() {
    for games in twins() {
        let told = |intent: Intent| {
            games.clone().map(|game| {
                let mut table = among_people(game);
                table.act(intent);
                let sight = table.perspective(Language::English);
                format!(
                    "{:?} {:?}",
                    scene(&table, SIZES[0]),
                    i18n::log(&sight.narrator, &sight.snapshot)
                )
            })
        };
        let as_holder = if games[0].turn() == Some(Seat(1)) {
            Intent::Lift
        } else {
            Intent::Peek(Some(Seat(1)))
        };
        let as_other = if as_holder == Intent::Lift {
            Intent::Peek(Some(Seat(0)))
        } else {
            Intent::Lift
        };
        for (intent, is_same) in [
            (Intent::Cancel, true),
            (Intent::Replay(Some(0)), true),
            (as_other, true),
            (as_holder, false),
        ] {
            let [one, other] = told(intent);
            assert_eq!(one == other, is_same, "{intent:?}");
        }
    }
}

#[test]
fn a_figure_slides_and_only_its_way_is_repainted() {
    let position = json!({ "game": "blox", "players": 3, "figures": { "a1": 0, "i9": 0 }, "hands": ["kkkkk"], "towers": { "e5": "k", "e6": "w" } });
    let mut game = Game::from_position(&Position::read(position).unwrap(), None).unwrap();
    let before = scene(&among_people(game.clone()), SIZES[0]);
    game.play(game.parse_move("move a1 d1").unwrap()).unwrap();
    let after = scene(&among_people(game), SIZES[0]);
    let cell = |id: &str| {
        after
            .targets
            .iter()
            .find(|target| target.id == id)
            .unwrap()
            .rect
    };
    let motion = Motion::between(&before.sprites, &after.sprites);
    let figure_at = |time: f32| {
        motion
            .frame(time)
            .into_iter()
            .find(|it| it.key.is_some_and(|key| key.which == 3))
            .unwrap()
            .rect
    };
    assert!(
        figure_at(0.0).distance(cell("field-a1")) < 1.0
            && figure_at(1.0).distance(cell("field-d1")) < 1.0
    );
    let mut stamps = Vec::new();
    let mut at = |time: f32| prints(&mut stamps, &motion.frame(time), 1.0);
    let (parts, end) = (damage(&at(0.3), &at(0.4)), at(1.0));
    assert!(
        parts.iter().any(|part| part.meets(figure_at(0.3)))
            && !parts.iter().any(|part| part.meets(cell("field-e5")))
    );
    assert_eq!(damage(&prints(&mut stamps, &after.sprites, 1.0), &end), []);
}

fn prints(stamps: &mut Vec<(Look, Format)>, sprites: &[Sprite], ratio: f32) -> Vec<Print> {
    let print = |sprite: &Sprite| {
        let stamp = (sprite.look.clone(), Format::of(sprite, ratio));
        if !stamps.contains(&stamp) {
            stamps.push(stamp.clone());
        }
        let id = stamps.iter().position(|own| *own == stamp).unwrap();
        Print {
            stamp: id as u32,
            pixels: stamp.1.place(sprite, ratio),
        }
    };
    sprites.iter().map(print).collect()
}

#[test]
fn a_flight_needs_no_stamp_of_its_own_and_keeps_to_whole_pixels() {
    let mut table = among_people(Game::new(Setup::battle_line(2).seed("turn")).unwrap());
    table.act(Intent::Lift);
    let before = scene(&table, SIZES[0]);
    let crate::Move::BattleLine(mv) = table.referee().game().legal_moves()[0] else {
        unreachable!()
    };
    crate::client::battle_line::taps(mv)
        .into_iter()
        .for_each(|tap| table.act(Intent::BattleLine(tap)));
    let after = scene(&table, SIZES[0]);
    let motion = Motion::between(&before.sprites, &after.sprites);
    assert!(!motion.is_still());
    for ratio in [1.0, 2.0, 2.625] {
        let mut stamps = Vec::new();
        prints(&mut stamps, &after.sprites, ratio);
        let at_rest = stamps.len();
        for Print { pixels, .. } in [0.0, 0.3, 0.9]
            .map(|time| prints(&mut stamps, &motion.frame(time), ratio))
            .concat()
        {
            assert!(
                [pixels.x, pixels.y, pixels.w, pixels.h]
                    .iter()
                    .all(|it| it.fract() == 0.0),
                "{pixels:?}"
            );
        }
        assert_eq!(stamps.len(), at_rest);
    }
}

#[test]
fn the_fields_lie_edge_to_edge_at_any_pixel_ratio() {
    let table = among_people(Game::new(Setup::blox(2).seed("edges")).unwrap());
    for (size, ratio) in SIZES
        .into_iter()
        .flat_map(|size| [1.0, 1.5, 2.625, 3.0].map(|ratio| (size, ratio)))
    {
        let mut sprites = scene(&table, size).sprites;
        sprites.retain(|sprite| matches!(sprite.look, Look::Field(_)));
        let fields: Vec<Rect> = prints(&mut Vec::new(), &sprites, ratio)
            .iter()
            .map(|it| it.pixels)
            .collect();
        let board = fields
            .iter()
            .fold(fields[0], |board, &field| board.union(field));
        assert_eq!(
            fields.iter().map(|field| field.area()).sum::<f32>(),
            board.area(),
            "{size:?} at {ratio}"
        );
    }
}

#[test]
fn cards_fly_to_a_flag_but_not_when_the_table_turns() {
    for players in 2..=3 {
        let mut table = among_people(Game::new(Setup::battle_line(players).seed("turn")).unwrap());
        for _ in 0..players {
            table.act(Intent::Lift);
            let lifted = scene(&table, SIZES[0]);
            while matches!(table.stage(), Stage::Turn(_)) {
                let crate::Move::BattleLine(mv) = table.referee().game().legal_moves()[0] else {
                    unreachable!()
                };
                let taps = crate::client::battle_line::taps(mv);
                taps.into_iter()
                    .for_each(|tap| table.act(Intent::BattleLine(tap)));
            }
            let done = scene(&table, SIZES[0]);
            table.act(Intent::Cover);
            assert!(!Motion::between(&lifted.sprites, &done.sprites).is_still());
            assert!(Motion::between(&done.sprites, &scene(&table, SIZES[0]).sprites).is_still());
        }
    }
}
