//! The checks that go through text and the public `Game`.

use blox_battle_line::internals::rules::{Notation, Rng, Seed};
use blox_battle_line::{Game, Happening, Position};

use super::Subject;
use crate::one_in;

/// The moves come back from their notation, and the position from its data and its JSON.
pub fn check_text<R: Subject>(position: &R, moves: &[R::Move], seed: &str) {
    for &mv in moves {
        assert_eq!(R::Move::parse(&mv.to_string()), Ok(mv));
    }
    let data = position.to_data();
    assert_eq!(
        R::from_data(&data, Seed::from_text(seed)).as_ref(),
        Ok(position)
    );
    let data: Position = data.into();
    assert_eq!(
        serde_json::from_str::<Position>(&serde_json::to_string(&data).unwrap()).unwrap(),
        data
    );
}

/// Plays `mv` in `game`, which stands at `position`. A refused move changes nothing, and undo restores all.
pub fn check_play_and_undo<R: Subject>(game: &mut Game, position: &R, mv: R::Move, rng: &mut Rng) {
    let before = (position.to_data().into(), game.moves());
    if one_in(8, rng) {
        let mut refused = position.conceivable_moves();
        refused.retain(|&other| position.check(other).is_err());
        for _ in 0..20 {
            assert_eq!(
                game.play(rng.pick(&refused)).unwrap_err().code(),
                "illegal-move"
            );
        }
        assert_eq!((game.position(), game.moves()), before);
    }
    let events = game.play(mv).unwrap();
    assert!(game.undo());
    assert_eq!((game.position(), game.moves()), before);
    assert_eq!(game.play(mv).unwrap(), events);

    let mut public: Vec<Happening> = Vec::new();
    { *position }.play_with(mv, &mut |event| public.push(R::redact(event, None).into()));
    assert_eq!(
        events
            .iter()
            .map(|event| event.what)
            .collect::<Vec<Happening>>(),
        public
    );
    if one_in(32, rng) {
        assert_eq!(game.events(None, game.move_count() - 1).unwrap(), events);
        check_record(game);
        check_record(&Game::from_position(&game.position(), Some("midway")).unwrap());
    }
}

pub fn check_record(game: &Game) {
    let record = game.save();
    let loaded = Game::load(&record).unwrap();
    assert_eq!(
        (loaded.position(), loaded.moves(), loaded.save()),
        (game.position(), game.moves(), record)
    );
}
