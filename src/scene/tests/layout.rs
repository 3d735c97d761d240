use serde_json::json;

use super::{scene, scene_at};
use crate::Game;
use crate::client::battle_line::Tap;
use crate::client::{Intent, Seating, Sharing, Stage};
use crate::i18n::testing::english;
use crate::referee::{Referee, TableConfig};
use crate::scene::{Action, BattleLineTarget, Scene, Screen, TargetGroup, TargetId};
use crate::table::Table;
use crate::table::testing::{lifted, points, positioned, rng, setups};

/// Each screen, and the least side of a target on it in CSS pixels.
pub(super) const SCREENS: [((f32, f32), f32); 12] = [
    ((1024.0, 768.0), 44.0),
    ((768.0, 1024.0), 44.0),
    ((1920.0, 1080.0), 44.0),
    ((390.0, 844.0), 34.0),
    ((844.0, 390.0), 34.0),
    // With a browser's bars, at 200% zoom, square, and in a narrow window.
    ((375.0, 553.0), 24.0),
    ((390.0, 664.0), 24.0),
    ((750.0, 330.0), 22.0),
    ((512.0, 384.0), 22.0),
    ((700.0, 700.0), 24.0),
    ((320.0, 568.0), 22.0),
    ((1024.0, 640.0), 24.0),
];

pub(super) fn faults(scene: &Scene, least_side: f32) -> Vec<String> {
    let all = scene.screen.area();
    let mut faults = Vec::new();
    let mut check = |is_right: bool, fault: &dyn Fn() -> String| {
        if !is_right {
            faults.push(fault());
        }
    };
    let mut picked = scene.targets.iter().filter(|it| it.is_picked == Some(true));
    let has_taken =
        picked.any(|it| matches!(it.id, TargetId::BattleLine(BattleLineTarget::Fielded(_))));
    let prompt = scene.prompt_area;
    check(prompt.h >= 42.0, &|| format!("the prompt is {prompt:?}"));
    for (at, target) in scene.targets.iter().enumerate() {
        let (id, rect) = (target.id, target.rect.inset(0.5));
        // Four cards under Mud, with three players, are the tightest fit there is.
        let is_stacked = matches!(id, TargetId::BattleLine(BattleLineTarget::Fielded(_)))
            && scene.screen.is_phone();
        let least_side = if is_stacked {
            least_side * 0.85
        } else {
            least_side
        };
        let side = target.rect.short_side() * scene.screen.scale;
        check(all.union(rect) == all, &|| {
            format!("{id} leaves the screen")
        });
        check(side >= least_side - 0.01, &|| {
            format!("{id} is only {side}")
        });
        check(!rect.meets(prompt), &|| format!("{id} is under the prompt"));
        check(!target.label.is_empty(), &|| format!("{id} has no label"));
        for other in &scene.targets[..at] {
            // Once a tactic has taken up a card, the cards lie on their flags' targets.
            let is_on_flag = has_taken
                && matches!(
                    (id, other.id),
                    (
                        TargetId::BattleLine(BattleLineTarget::Fielded(_)),
                        TargetId::BattleLine(BattleLineTarget::Flag(_))
                    )
                );
            let is_apart = other.id != id && (is_on_flag || !rect.meets(other.rect));
            check(is_apart, &|| format!("{id} meets {}", other.id));
        }
    }
    for sprite in &scene.sprites {
        check(sprite.rect.short_side() > 0.0, &|| {
            format!("{sprite:?} has no size")
        });
    }
    faults
}

fn check_every_screen(table: &Table) {
    let mut table = table.clone();
    let mut all_faults = Vec::new();
    for _with_and_without_the_unseen_cards in 0..2 {
        for (size, least_side) in SCREENS {
            let faults = faults(&scene_at(&table, size), least_side);
            all_faults.extend(faults.first().map(|fault| format!("{size:?}: {fault}")));
        }
        table.act(Intent::ToggleUnseen);
    }
    assert_eq!(all_faults, [""; 0], "{:?}", table.stage());
}

/// What a player would tap next: mostly what is offered, and now and then anything.
pub(super) fn choices(scene: &Scene, is_wayward: bool) -> Vec<Option<Action>> {
    let offered = scene.targets.iter().filter(|target| target.is_offered);
    let main = scene.prompt.buttons.iter().filter(|button| button.is_main);
    let actions: Vec<_> = offered
        .map(|it| it.action)
        .chain(main.map(|it| Some(it.action)))
        .collect();
    if !actions.is_empty() && !is_wayward {
        return actions;
    }
    let on_table = scene
        .targets
        .iter()
        .filter(|target| target.id.group() != TargetGroup::Tools);
    on_table.map(|target| target.action).collect()
}

#[test]
fn the_table_fits_every_screen_whatever_is_tapped() {
    for setup in setups() {
        let game = Game::new(setup.seed("fit")).unwrap();
        let mut config = TableConfig::among_people(game.players());
        config.aids.odds = true;
        let mut table = Table::shared(Referee::new(game, config).unwrap());
        let mut rng = rng("fit");
        let mut taps = 0;
        while table.stage() != Stage::Over {
            if taps % 47 == 0 {
                check_every_screen(&table);
            }
            taps += 1;
            let now = scene(&table);
            assert!(!now.prompt.line.is_empty());
            let choices = choices(&now, rng.below(4) == 0);
            if let Some(Action::Intend(intent)) = rng.pick(&choices) {
                table.act(intent);
            }
        }
        check_every_screen(&table);
        table.act(Intent::Replay(Some(9)));
        check_every_screen(&table);
    }
}

#[test]
fn a_table_with_no_seat_and_a_phone_with_mainly_its_hand_fit_too() {
    for game in setups()
        .into_iter()
        .flat_map(|setup| points(setup, "roles", 31))
    {
        let mut config = TableConfig::among_people(game.players());
        config.is_apart = true;
        let mover = game.turn().unwrap();
        let referee = Referee::new(game, config).unwrap();
        for seats in [vec![], vec![mover]] {
            let mut table = Table::new(
                referee.clone(),
                Seating::own(seats),
                Sharing::PASSED,
                Vec::new(),
            );
            table.set_remote(crate::table::Remote {
                shows_hand_only: true,
                ..Default::default()
            });
            let perspective = table.perspective(english());
            for ((w, h), least_side) in SCREENS {
                let faults = faults(&Scene::new(&perspective, Screen::fit(w, h)), least_side);
                assert_eq!(
                    faults.first(),
                    None,
                    "{:?} at {w} by {h}",
                    perspective.role()
                );
            }
        }
    }
}

#[test]
fn the_fullest_sides_and_hands_can_still_be_tapped() {
    let count = |table: &Table, group| {
        let targets = scene(table).targets;
        targets
            .iter()
            .filter(|target| target.id.group() == group)
            .count()
    };
    for players in [2, 3] {
        let mut game = positioned(json!({
            "game": "battle-line",
            "players": players,
            "options": { "tactics": true },
            "flags": [{ "mud": true, "sides": [["r1", "r2", "r3", "r9"], ["b1", "b2", "b4", "b9"]] }],
            "hands": [["deserter", "g1", "g2", "g3", "g4", "g5", "g6", "g7", "scout"]],
        }));
        let mut table = lifted(game.clone());
        table.act(Intent::BattleLine(Tap::Hand("deserter".parse().unwrap())));
        assert_eq!(count(&table, TargetGroup::Fielded), 8);
        check_every_screen(&table);

        for mv in ["scout", "draw troop", "draw troop", "draw troop"] {
            game.play(game.parse_move(mv).unwrap()).unwrap();
        }
        let table = lifted(game);
        assert_eq!(count(&table, TargetGroup::Hand), 11);
        check_every_screen(&table);
    }
}
