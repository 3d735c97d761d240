//! One request, answered by several workers. They share the top level's search, a round at a time.

use crate::Level;
use crate::ai::{DealResults, Share};
use crate::engine::{Assignment, Contribution, Reply, Request, Task};

/// The clock only caps a search, on a slow device.
const MAX_MILLIS: f64 = 4000.0;
/// A round is too short to give more workers anything to do.
const MAX_WORKERS: usize = 4;

/// What follows from a [`Contribution`].
#[derive(Debug)]
pub enum RoundStatus {
    Waiting,
    NextRound,
    Answered(Reply),
}

/// A request that is being answered.
pub struct SharedSearch {
    request: Request,
    known: Vec<DealResults>,
    /// Each worker's deals of the round at hand, once it has sent them.
    played: Vec<Option<Vec<DealResults>>>,
    /// It is set after the first round, so that the time that workers take to start does not count.
    deadline: Option<f64>,
}

impl SharedSearch {
    /// One of the device's `cores` is left to the page.
    pub fn new(request: Request, cores: usize) -> SharedSearch {
        let workers = match request.task {
            Task::Move(Level::Hard) => cores.saturating_sub(1).clamp(1, MAX_WORKERS),
            _ => 1,
        };
        SharedSearch {
            request,
            known: Vec::new(),
            played: vec![None; workers],
            deadline: None,
        }
    }

    /// What each worker is to do in the round that begins `now`.
    pub fn assignments(&self, now: f64) -> Vec<Assignment> {
        let threads = self.played.len();
        let assignment = |thread: usize| Assignment {
            request: self.request.clone(),
            millis: self.deadline.map_or(MAX_MILLIS, |deadline| deadline - now),
            share: (threads > 1).then(|| Share {
                thread,
                threads,
                known: self.known.clone(),
                played: Vec::new(),
            }),
        };
        (0..threads).map(assignment).collect()
    }

    pub fn receive(&mut self, worker: usize, contribution: Contribution, now: f64) -> RoundStatus {
        self.played[worker] = Some(contribution.played);
        if self.played.contains(&None) {
            return RoundStatus::Waiting;
        }
        let before = self.known.len();
        let played = self.played.iter_mut().filter_map(Option::take).collect();
        self.known.extend(Share::gather(played));
        self.deadline.get_or_insert(now + MAX_MILLIS);
        if self.known.len() > before {
            RoundStatus::NextRound
        } else {
            RoundStatus::Answered(contribution.reply)
        }
    }
}
