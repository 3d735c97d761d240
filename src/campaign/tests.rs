use serde_json::json;

use super::*;
use crate::Happening;
use crate::table::testing::positioned;

/// The stars for the game that `moves` end.
fn stars(
    position: &serde_json::Value,
    moves: &[&str],
    orders: serde_json::Value,
    is_helped: bool,
) -> u8 {
    let mut game = positioned(position.clone());
    for mv in moves {
        game.play(game.parse_move(mv).unwrap()).unwrap();
    }
    let events: Vec<Happening> = game
        .events(None, 0)
        .unwrap()
        .iter()
        .map(|it| it.what)
        .collect();
    let orders: Orders = serde_json::from_value(orders).unwrap();
    orders.stars(&game.view(None).unwrap(), &events, is_helped)
}

#[test]
fn a_win_earns_a_star_only_with_its_goal_and_more_for_the_bonus_and_no_help() {
    let position = json!({
        "game": "battle-line",
        "options": {"possibleTie": "claim"},
        "flags": [{"owner": 0}, {"owner": 0}, {"sides": [["r9", "r10"], []]}],
        "hands": [["r8", "alexander", "b1"], ["g1"]],
    });
    let (troop, leader) = (["play r8 3"], ["play alexander 3"]);
    let orders = json!({"goal": "no-tactic", "bonus": {"flag": 3}});
    assert_eq!(stars(&position, &troop, orders.clone(), false), 3);
    assert_eq!(stars(&position, &troop, orders.clone(), true), 2);
    assert_eq!(stars(&position, &leader, orders.clone(), false), 0);
    assert_eq!(stars(&position, &["play b1 5"], orders, false), 0);
    assert_eq!(
        stars(&position, &leader, json!({"bonus": {"flag": 4}}), true),
        1
    );
    assert_eq!(
        stars(&position, &leader, json!({"bonus": "breakthrough"}), true),
        2
    );
}

#[test]
fn feats_count_the_heros_deeds_alone_and_a_neutral_figure_is_no_rival() {
    let view = positioned(json!({"game": "blox"})).view(None).unwrap();
    let field = "a1".parse().unwrap();
    let (cards, joker) = (blox::Colours::default(), None);
    let knocked = |seat, victim| blox::Event::Knocked {
        seat,
        from: field,
        to: field,
        victim,
        points: 3,
        cards,
        joker,
    };
    let built = |seat, points| blox::Event::Built {
        seat,
        field,
        tower: "kkk".parse().unwrap(),
        points,
        cards,
        joker,
    };
    let mut events: Vec<Happening> = vec![
        knocked(HERO, blox::Owner::Neutral).into(),
        knocked(Seat(1), blox::Owner::Seat(HERO)).into(),
        built(Seat(1), 5).into(),
        built(HERO, 4).into(),
    ];
    let feats = [
        Feat::NoKnockOff,
        Feat::KnockOffs(1),
        Feat::Towers(1),
        Feat::Towers(2),
    ];
    assert_eq!(
        feats.map(|it| it.is_met(&view, &events)),
        [true, false, true, false]
    );
    events.extend([knocked(HERO, blox::Owner::Seat(Seat(1))), built(HERO, 5)].map(Happening::from));
    assert_eq!(
        feats.map(|it| it.is_met(&view, &events)),
        [false, true, true, true]
    );
}
