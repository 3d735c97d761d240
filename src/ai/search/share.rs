//! A search that several threads share, though they have no memory in common.
//!
//! Each thread runs the whole search. It takes the results of the earlier rounds as given, plays its own deals of
//! the next round, and stops. The threads' results are put together, and all begin again. A deal's luck follows from
//! its number, so the search finds the same however many threads there are.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The results of the candidates in one deal.
pub type DealResults = Vec<f32>;

/// One thread's part in one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// The thread's number, from 0.
    pub thread: usize,
    /// The number of threads.
    pub threads: usize,
    /// The deals of the earlier rounds.
    pub known: Vec<DealResults>,
    /// The deals that the thread has played. If no thread has played any, the search is over.
    pub played: Vec<DealResults>,
}

impl Share {
    /// The results of the round with these `deals`, if they are known. If not, it plays its share and gives none.
    pub(super) fn round(
        &mut self,
        deals: Range<u32>,
        play: impl FnMut(u32) -> Option<DealResults>,
    ) -> Vec<DealResults> {
        if deals.start as usize >= self.known.len() {
            let own = deals.skip(self.thread).step_by(self.threads);
            self.played = own.map_while(play).collect();
            return Vec::new();
        }
        let known = self.known.iter().skip(deals.start as usize);
        known.take(deals.len()).cloned().collect()
    }

    /// The deals that the threads have `played`, in order, up to the first that is missing.
    pub fn gather(played: Vec<Vec<DealResults>>) -> impl Iterator<Item = DealResults> {
        let mut threads: Vec<_> = played.into_iter().map(Vec::into_iter).collect();
        (0..threads.len())
            .cycle()
            .map_while(move |thread| threads[thread].next())
    }
}
