//! Each saved game's review, as far as it has come.

use serde::{Deserialize, Serialize};

use super::{Library, id_for};
use crate::Game;
use crate::coach::{Judgement, Review};

pub(super) const REVIEWS: &str = "review/";

#[derive(Serialize, Deserialize)]
struct StoredReview {
    /// A digest of the record, since a game can be taken up again and end otherwise.
    record: String,
    judgements: Vec<Judgement>,
}

pub(super) fn key(id: &str) -> String {
    format!("{REVIEWS}{id}")
}

impl Library {
    /// Whatever of it does not fit the game is judged again.
    pub(in crate::app) fn review(&self, id: &str, game: &Game) -> Option<Review> {
        let stored: StoredReview = self.store.read(&key(id))?;
        if game.turn().is_some() || stored.record != id_for(&game.save()) {
            return None;
        }
        let mut review = Review::default();
        for judgement in stored.judgements {
            if review.add(game, judgement).is_none() {
                break;
            }
        }
        Some(review)
    }

    pub(in crate::app) fn put_review(&mut self, id: &str, game: &Game, review: &Review) {
        let stored = StoredReview {
            record: id_for(&game.save()),
            judgements: review.judgements().to_vec(),
        };
        let json = serde_json::to_string(&stored).expect("a review is plain data");
        self.store.set(&key(id), json);
    }
}
