//! One person against computers: who they are and what they say, the campaigns, the day's deal, and challenges.
//! `docs/campaigns.md` tells of them.

mod challenge;
mod daily;
mod opponents;
mod remark;
mod stop;
#[cfg(test)]
mod tests;
pub mod words;

pub use challenge::Challenge;
pub use daily::{Daily, Report};
pub use opponents::{lineup, next_opponent};
pub use remark::Remark;
pub use stop::{STARS_IN_ALL, Stars, Stop, stars_earned};
