//! Each saved game's review, as far as it has come. A review can be worked out again, so when the storage is
//! full the oldest give way.

use serde::{Deserialize, Serialize};

use super::{Entry, Library, game_key, id_for};
use crate::Game;
use crate::coach::Review;
use crate::engine::Judgement;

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
        let mut review = Review::new(game);
        for (at, judgement) in stored.judgements.into_iter().enumerate() {
            if review.put(game, at, judgement).is_none() {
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
        if self
            .store
            .set_in_place_of(&key(id), &json, &mut std::iter::empty())
            .is_err()
        {
            let mut others = self
                .reviews_by_age()
                .into_iter()
                .filter(|it| *it != key(id));
            // With no room even then, the review is worked out again when it is next opened.
            self.store
                .set_in_place_of(&key(id), &json, &mut others)
                .ok();
        }
    }

    /// The keys of the stored reviews, from that of the game which ended first.
    pub(super) fn reviews_by_age(&self) -> Vec<String> {
        let mut keys = self.store.keys(REVIEWS);
        keys.sort_by_cached_key(|key| self.review_date(key));
        keys
    }

    pub(super) fn review_date(&self, key: &str) -> Option<u64> {
        let entry: Entry = self.store.read(&game_key(&key[REVIEWS.len()..]))?;
        Some(entry.updated as u64)
    }
}
