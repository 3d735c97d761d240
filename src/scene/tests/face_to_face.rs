use serde_json::json;

use super::layout::faults;
use super::{area_of, scene};
use crate::client::battle_line::Tap;
use crate::client::{Intent, Stage};
use crate::i18n::testing::english;
use crate::referee::{Referee, TableConfig};
use crate::scene::{
    Action, BattleLineTarget, BloxTarget, Edge, Key, Scene, Screen, TargetGroup, TargetId, roomy,
};
use crate::table::Table;
use crate::table::testing::{among_people, points, positioned, rng, setups};
use crate::{Game, Level, Seat};

fn flat(mut table: Table) -> Table {
    table.act(Intent::LayFlat(true));
    table
}

/// All that an onlooker sees: the picture, the targets and the words.
fn seen(table: &Table) -> String {
    format!("{:?}", scene(table))
}

fn press(table: &mut Table, id: TargetId) {
    let Some(Action::Intend(intent)) = scene(table).target(id).unwrap().action else {
        panic!("{id} does nothing")
    };
    table.act(intent);
}

/// One gesture: holds the mover's hand, slides to a card, and lets go.
fn pick(table: &mut Table, place: usize) {
    let seat = table.referee().game().turn().unwrap();
    table.act(Intent::Hold(seat, true));
    press(table, TargetId::Fanned(seat, place));
    table.act(Intent::Hold(seat, false));
}

#[test]
fn every_strip_fits_with_all_hands_open_or_closed() {
    let screens = [
        ((1024.0, 768.0), 24.0),
        ((768.0, 1024.0), 24.0),
        ((1920.0, 1080.0), 24.0),
        ((390.0, 844.0), 13.0),
        ((844.0, 390.0), 13.0),
    ];
    for setup in setups() {
        for (number, game) in points(setup, "edges", 21).into_iter().take(4).enumerate() {
            let mut config = TableConfig::among_people(game.players());
            if game.players() > 2 && number == 3 {
                config.computers[1] = Some(Level::Easy);
            }
            let mut table = flat(Table::shared(Referee::new(game, config).unwrap()));
            for seat in table.referee().config().people() {
                table.act(Intent::Hold(seat, number % 2 == 1));
            }
            let perspective = table.perspective(english());
            for ((w, h), least) in screens {
                let scene = Scene::new(&perspective, roomy(Screen::fit(w, h), &perspective));
                assert_eq!(
                    faults(&scene, least),
                    [""; 0],
                    "{w}×{h} for {}",
                    perspective.shown.snapshot.players()
                );
            }
        }
    }
}

#[test]
fn a_tablet_gives_the_board_most_of_its_short_side_and_the_fan_large_cards() {
    for (setup, share) in setups().into_iter().zip([0.78, 0.72, 0.72, 0.0, 0.0]) {
        let mut table = flat(among_people(Game::new(setup.seed("room")).unwrap()));
        table.act(Intent::Hold(Seat(0), true));
        for size in [(1024.0, 768.0), (768.0, 1024.0)] {
            let scene = super::scene_at(&table, size);
            assert!(scene.board.w >= share * 768.0, "{:?}", scene.board);
            let first = area_of(&scene, TargetId::Fanned(Seat(0), 0));
            assert!(
                scene
                    .sprites
                    .iter()
                    .rfind(|it| it.rect.distance(first) < 1.0)
                    .unwrap()
                    .rect
                    .w
                    >= 52.0
            );
        }
    }
}

#[test]
fn only_the_mover_s_edge_tells_the_turns_since_their_last() {
    let game = points(crate::Setup::blox(4), "news", 5).swap_remove(1);
    let table = flat(among_people(game));
    assert_eq!(scene(&table).prompt.detail.matches("Player").count(), 3);
    assert!(!format!("{:?}", scene(&table).sprites).contains("entered"));
}

#[test]
fn whole_games_are_played_with_a_board_that_never_moves_and_a_prompt_that_faces_the_mover() {
    for setup in setups() {
        let mut table = flat(among_people(Game::new(setup.seed("flat")).unwrap()));
        let board = |scene: &Scene| -> Vec<String> {
            let on_board = scene
                .targets
                .iter()
                .filter(|it| it.id.group() == TargetGroup::Board);
            on_board
                .map(|it| format!("{} {:.0}", it.id, it.rect.centre().0))
                .collect()
        };
        let first = board(&scene(&table));
        let mut rng = rng("flat");
        let mut edges = Vec::new();
        while let Stage::Turn(seat) = table.stage() {
            table.act(Intent::Hold(seat, rng.below(2) == 0));
            let now = scene(&table);
            assert_eq!(board(&now), first);
            assert!(
                now.prompt_area
                    .distance(area_of(&now, TargetId::Grip(seat)))
                    < 500.0
            );
            edges.push((seat, now.prompt_edge));
            let offered = now
                .targets
                .iter()
                .filter(|it| it.is_offered || it.is_picked.is_some());
            let main = now
                .prompt
                .buttons
                .iter()
                .filter(|it| it.is_main)
                .flat_map(|it| [it.action; 8]);
            let actions: Vec<Action> = offered.filter_map(|it| it.action).chain(main).collect();
            if let Action::Intend(intent) = rng.pick(&actions) {
                table.act(intent);
            }
        }
        assert_eq!(table.stage(), Stage::Over);
        assert!(edges.contains(&(Seat(0), Edge::Bottom)));
        assert!(
            edges
                .iter()
                .all(|&(seat, edge)| (seat == Seat(0)) == (edge == Edge::Bottom))
        );
    }
}

fn battle_line(hand: [&str; 2]) -> Table {
    let played = json!([["alexander"], ["cavalry"]]);
    let flags = json!([{ "sides": [["r1", "r2", "r4"], ["b1"]] }, { "sides": [["alexander"], ["cavalry"]] }]);
    flat(among_people(positioned(
        json!({ "game": "battle-line", "flags": flags, "tacticsPlayed": played, "hands": [hand, ["g1"]] }),
    )))
}

#[test]
fn a_picked_card_and_its_marks_tell_the_others_nothing() {
    let after_picking = |tactic: &str, place: usize| {
        let mut table = battle_line(["y5", tactic]);
        pick(&mut table, place);
        seen(&table)
    };
    let troop = after_picking("fog", 0);
    assert_ne!(troop, seen(&battle_line(["y5", "fog"])));
    // Darius cannot be played at all, since it would be a second leader.
    for tactic in ["fog", "scout", "traitor", "redeploy", "darius"] {
        assert_eq!(after_picking(tactic, 1), troop, "{tactic}");
    }
}

#[test]
fn a_refusal_that_names_the_card_is_read_only_with_the_hand() {
    let mut table = battle_line(["y5", "darius"]);
    pick(&mut table, 1);
    table.act(Intent::BattleLine(Tap::Flag("5".parse().unwrap())));
    assert!(seen(&table).contains("Hold your hand to see why") && !seen(&table).contains("leader"));
    table.act(Intent::Hold(Seat(1), true));
    assert!(!seen(&table).contains("leader"));
    table.act(Intent::Hold(Seat(0), true));
    assert!(seen(&table).contains("already played a leader"));
}

#[test]
fn a_tap_on_a_flag_plays_scout_or_shows_a_tactic_that_takes_a_card() {
    for (tactic, more, played) in [
        ("scout", None, "scout"),
        ("deserter", Some("b1"), "deserter b1"),
    ] {
        let mut table = battle_line(["y5", tactic]);
        pick(&mut table, 1);
        press(
            &mut table,
            TargetId::BattleLine(BattleLineTarget::Flag("5".parse().unwrap())),
        );
        if let Some(card) = more {
            press(
                &mut table,
                TargetId::BattleLine(BattleLineTarget::Fielded(card.parse().unwrap())),
            );
        }
        assert_eq!(table.referee().game().moves()[0].to_string(), played);
    }
}

#[test]
fn the_fields_marked_for_a_figure_are_the_same_with_any_hand() {
    let after_picking = |hand: &str| {
        let position = json!({ "game": "blox", "players": 3, "figures": { "e9": 0, "f9": 1 }, "towers": { "e8": "k", "e5": "w" }, "hands": [hand] });
        let mut table = flat(among_people(positioned(position)));
        press(
            &mut table,
            TargetId::Blox(BloxTarget::Field("e9".parse().unwrap())),
        );
        assert!(
            scene(&table)
                .target(BloxTarget::Field("e8".parse().unwrap()))
                .unwrap()
                .is_offered
        );
        seen(&table)
    };
    assert_eq!(after_picking("kkkkw"), after_picking("ggrrr"));
}

#[test]
fn the_end_is_told_at_every_edge_and_its_buttons_face_the_winner() {
    let game = positioned(json!({ "game": "battle-line", "hands": [["r1"], ["b1"]] }));
    let mut table = flat(among_people(game));
    table.act(Intent::Resign(Seat(0)));
    let scene = scene(&table);
    let plaques = scene
        .sprites
        .iter()
        .filter(|it| matches!(it.key, Some(Key::Plaque(_, 0))));
    let angles: Vec<f32> = plaques.map(|it| it.angle).collect();
    assert_eq!(angles, [Edge::Bottom.angle(), Edge::Top.angle()]);
    assert_eq!(scene.prompt_edge, Edge::Top);
}

#[test]
fn a_knock_off_that_waits_looks_the_same_with_any_hand() {
    let scenes = ["kkkgg", "kkkkk", "kkggg"].map(|hand| {
        let board = crate::blox::Board::default();
        let victim: crate::blox::Field = "d1".parse().unwrap();
        let hand = hand.replace('g', "_").replace('k', &board.colour(victim).to_string());
        let other = if hand.contains('w') { "r" } else { "w" };
        let position = json!({ "game": "blox", "figures": { "d2": 0, "d1": 1 }, "towers": { "e5": "kw", "e7": "gr" },
            "hands": [hand.replace('_', other), null] });
        let mut table = flat(among_people(positioned(position)));
        press(&mut table, TargetId::Blox(BloxTarget::Field("d2".parse().unwrap())));
        press(&mut table, TargetId::Blox(BloxTarget::Field(victim)));
        assert_eq!(scene(&table).prompt.line, "Knock off d1?");
        seen(&table)
    });
    assert!(scenes[0] == scenes[1] && scenes[1] == scenes[2]);
}

#[test]
fn a_hint_stays_within_the_hand_that_is_shielded() {
    let mut table = battle_line(["r7", "r8"]);
    table.act(Intent::Hold(Seat(0), true));
    table.act(Intent::Hint);
    let before = scene(&table);
    table.show_hint(table.referee().game().legal_moves()[0]);
    let after = scene(&table);
    let hand = area_of(&after, TargetId::Grip(Seat(0)))
        .union(area_of(&after, TargetId::Fanned(Seat(0), 0)));
    let new: Vec<_> = (after.sprites.iter())
        .filter(|it| !before.sprites.contains(it))
        .collect();
    assert!(
        new.iter()
            .any(|it| format!("{it:?}").contains("Hint: red 7"))
    );
    for sprite in new {
        assert!(
            sprite.rect.y >= hand.y - 45.0 && sprite.rect.w < 300.0,
            "{sprite:?}"
        );
    }
    assert!(!after.prompt.detail.contains("red 7"));
}

#[test]
fn the_focus_never_rests_on_what_opens_a_hand() {
    assert_eq!(
        scene(&battle_line(["r7", "r8"])).next_focus().unwrap(),
        "seat-0"
    );
}
