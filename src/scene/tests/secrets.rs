use super::scene;
use crate::client::Intent;
use crate::i18n;
use crate::i18n::testing::english;
use crate::table::testing::{among_people, points};
use crate::{Game, Position, Seat, Setup};

/// Two deals that differ only in the second seat's hand, and in the deck.
fn twins(setup: Setup) -> [Game; 2] {
    let game = points(setup, "twins", 20).swap_remove(1);
    let original = crate::game::data::write(&game.position());
    let mut twin = original.clone();
    if let Some(deck) = original["deck"].as_str() {
        let hand = original["hands"][1].as_str().unwrap();
        twin["hands"][1] = deck[..5].into();
        twin["deck"] = format!("{hand}{}", &deck[5..]).into();
    } else {
        twin["hands"][1][0] = original["troopDeck"][0].clone();
        twin["troopDeck"][0] = original["hands"][1][0].clone();
    }
    [original, twin]
        .map(|data| Game::from_position(&Position::read(data).unwrap(), Some("")).unwrap())
}

#[test]
fn a_scene_tells_a_hand_only_to_its_holder() {
    for games in [Setup::battle_line(2), Setup::blox(3)].map(twins) {
        let are_told_the_same = |intent: Intent| {
            let [one, other] = games.clone().map(|game| {
                let mut table = among_people(game);
                table.act(Intent::ToggleUnseen);
                table.act(intent);
                let perspective = table.perspective(english());
                format!(
                    "{:?} {:?}",
                    scene(&table),
                    i18n::log(&perspective.narrator, &perspective.shown.snapshot)
                )
            });
            one == other
        };
        let (as_holder, as_other) = match games[0].turn() {
            Some(Seat(1)) => (Intent::Lift, Intent::Peek(Some(Seat(0)))),
            _ => (Intent::Peek(Some(Seat(1))), Intent::Lift),
        };
        assert!(are_told_the_same(Intent::Cancel));
        assert!(are_told_the_same(Intent::Replay(Some(0))));
        assert!(are_told_the_same(as_other));
        assert!(!are_told_the_same(as_holder));
    }
}
