use serde_json::{Value, json};

use super::{area_of, keyed, scene, scene_at};
use crate::Seat;
use crate::battle_line::{Card, Flag};
use crate::client::Intent;
use crate::scene::battle_line::{Key, Piece, Whereabouts};
use crate::scene::{BattleLineTarget, Mark, SpriteKind, TargetId, Tint};
use crate::table::Table;
use crate::table::testing::{lifted, positioned};

fn table(mut position: Value) -> Table {
    position["game"] = "battle-line".into();
    lifted(positioned(position))
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn flag(number: u8) -> TargetId {
    TargetId::BattleLine(BattleLineTarget::Flag(Flag::new(number).unwrap()))
}

/// The near side of flag 1 from the top down, with what each wild card stands for.
fn shown(flag: Value) -> String {
    let scene = scene(&table(json!({ "flags": [flag], "hands": [["p9"]] })));
    let lane = area_of(&scene, self::flag(1));
    let mut cards: Vec<_> = scene
        .sprites
        .iter()
        .filter(|it| it.rect.meets(lane))
        .collect();
    cards.sort_by(|one, other| one.rect.y.total_cmp(&other.rect.y));
    let names = cards.iter().filter_map(|sprite| match sprite.kind {
        SpriteKind::BattleLine(Piece::Card {
            card,
            stands_for: Some(troop),
            ..
        }) => Some(format!("{card}={troop}")),
        SpriteKind::BattleLine(Piece::Card { card, .. }) => Some(card.to_string()),
        _ => None,
    });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_formation_is_sorted_and_its_wild_cards_say_what_they_stand_for() {
    let side = |cards: Value| shown(json!({ "sides": [cards, []] }));
    assert_eq!(side(json!(["g9", "r2", "b5"])), "r2 b5 g9");
    assert_eq!(side(json!(["alexander", "b4"])), "b4 alexander");
    assert_eq!(side(json!(["b6", "alexander", "b4"])), "b4 alexander=b5 b6");
    assert_eq!(
        side(json!(["shield", "g4", "darius"])),
        "shield=g3 g4 darius=g5"
    );
    assert_eq!(side(json!(["r8", "o8", "cavalry"])), "r8 o8 cavalry=y8");
    let foggy = json!({ "fog": true, "sides": [["darius", "r1", "r2"], []] });
    assert_eq!(shown(foggy), "r1 r2 darius=r10");
}

#[test]
fn only_the_flags_that_would_win_the_rival_the_game_carry_a_warning() {
    let won = |cards: [&str; 3]| json!({ "sides": [[], cards], "owner": 1 });
    let flags = json!([
        {},
        {},
        {},
        won(["r8", "r9", "r10"]),
        won(["b8", "b9", "b10"])
    ]);
    let scene = scene(&table(json!({ "flags": flags })));
    let is_warned = |number: &u8| {
        let lane = scene.target(flag(*number)).unwrap();
        let mut marks = scene
            .sprites
            .iter()
            .filter(|it| it.kind == SpriteKind::Mark(Mark::Danger));
        let is_marked = marks.any(|mark| mark.rect.meets(lane.rect));
        assert_eq!(
            lane.label.contains("would win Player 2 the game"),
            is_marked
        );
        is_marked
    };
    assert_eq!((1..=9).filter(is_warned).collect::<Vec<_>>(), [3, 6]);
}

#[test]
fn a_plate_speaks_of_tactics_only_while_its_seat_may_play_none() {
    let scene = scene(&table(json!({ "tacticsPlayed": [["scout"], []] })));
    let label = |seat| &scene.target(TargetId::Seat(Seat(seat))).unwrap().label;
    assert!(label(0).contains("No tactic for now"), "{}", label(0));
    assert!(!label(1).contains("for now"), "{}", label(1));
}

#[test]
fn the_unseen_grid_marks_the_viewers_cards_and_lies_beside_the_flags() {
    let position =
        json!({ "flags": [{ "sides": [["r1"], ["darius"]] }], "hands": [["g5", "fog"], ["b2"]] });
    let mut table = table(position);
    assert!(scene(&table).target(BattleLineTarget::UnseenGrid).is_none());
    table.act(Intent::ToggleUnseen);
    let scene = scene(&table);
    let grid = area_of(&scene, TargetId::BattleLine(BattleLineTarget::UnseenGrid));
    let has = |name, whereabouts| {
        let chip = SpriteKind::from(Piece::Chip(card(name), whereabouts));
        scene
            .sprites
            .iter()
            .any(|sprite| sprite.kind == chip && sprite.rect.meets(grid))
    };
    assert!(has("r1", Whereabouts::Played) && has("darius", Whereabouts::Played));
    assert!(has("g5", Whereabouts::InHand) && has("fog", Whereabouts::InHand));
    assert!(has("b2", Whereabouts::Unseen) && has("mud", Whereabouts::Unseen));
    assert!(keyed(&scene.sprites, Key::Card(card("r1"))).is_some_and(|it| !it.rect.meets(grid)));
}

#[test]
fn with_three_the_flags_make_a_y_with_each_seat_once_and_cards_of_one_size() {
    let sides = |card: &str, seat: usize| json!({ "sides": (0..3).map(|it| Vec::from_iter((it == seat).then_some(card))).collect::<Vec<_>>() });
    let flags = json!([
        sides("r1", 0),
        {},
        {},
        {},
        sides("r2", 1),
        {},
        {},
        {},
        sides("r3", 2)
    ]);
    let table = table(json!({ "players": 3, "flags": flags }));
    for size in [
        (1024.0, 768.0),
        (768.0, 1024.0),
        (390.0, 844.0),
        (375.0, 553.0),
        (844.0, 390.0),
    ] {
        let scene = scene_at(&table, size);
        for seat in Seat::all(3) {
            let is_own = |it: &&crate::scene::Sprite| {
                matches!(it.kind, SpriteKind::Tag(tint, _) | SpriteKind::Badge(tint) if tint == Tint::General(seat))
                    && it.key.is_none()
            };
            assert_eq!(scene.sprites.iter().filter(is_own).count(), 1, "{size:?}");
        }
        let sizes =
            ["r1", "r2", "r3"].map(|it| keyed(&scene.sprites, Key::Card(card(it))).unwrap().rect);
        assert!(
            sizes
                .iter()
                .all(|it| (it.w - sizes[0].w).abs() + (it.h - sizes[0].h).abs() < 0.1),
            "{size:?}"
        );
        let upper = [4, 5, 6].map(|number| area_of(&scene, flag(number)).centre());
        assert!(
            upper
                .iter()
                .all(|it| it.0 == upper[0].0 && it.1 < area_of(&scene, flag(1)).centre().1),
            "{size:?}"
        );
        let front = [9, 8, 7, 1, 2, 3].map(|number| area_of(&scene, flag(number)).x);
        assert!(front.is_sorted(), "{size:?}");
    }
}
