//! When a message is due, and what the messages that came tell of who is there. Relays allow few events, so a
//! device keeps quiet about what a relay already holds.

use super::Message;
use crate::rules::Seed;

/// A device that has nothing to tell writes this often, to show that it is there and to make up for losses.
const HEARTBEAT_MILLIS: f64 = 60_000.0;
/// A device that has been silent for so long is taken to be gone.
const SILENCE_MILLIS: f64 = 150_000.0;
/// The heartbeat stops at a table where nothing has happened for so long.
const IDLE_MILLIS: f64 = 30.0 * 60_000.0;
const MAX_SENDERS: usize = 32;

#[derive(Default)]
pub(super) struct Mailbox {
    /// The digest of what this device knows.
    known: Option<Seed>,
    /// The digest of its last message.
    posted: Option<Seed>,
    posted_at: f64,
    /// When the game last changed, or the device came back.
    active_at: f64,
    /// When to write, unless the same news comes from a relay first.
    due: Option<f64>,
    /// Whether something that was done on this device has yet to be read back from a relay.
    is_sending: bool,
    is_open: bool,
    /// Each device's latest message, this one's too. The device that was heard last comes last.
    senders: Vec<Sender>,
}

struct Sender {
    device: String,
    /// By the sender's clock.
    sent: f64,
    digest: Seed,
    /// Until when it counts as connected, by this device's clock.
    present_until: f64,
}

impl Mailbox {
    /// `is_fresh` tells a message that was passed on at once from one that a relay had stored.
    pub fn hear(&mut self, message: &Message, is_fresh: bool, now: f64) {
        let head = &message.head;
        let digest = message.digest();
        if let Some(place) = self.senders.iter().position(|it| it.device == head.from) {
            if self.senders[place].sent >= head.sent {
                return;
            }
            self.senders.remove(place);
        } else if self.senders.len() == MAX_SENDERS {
            self.senders.remove(0);
        }
        let seen_at = if is_fresh { now } else { head.sent.min(now) };
        let stay = if head.is_leaving { 0.0 } else { SILENCE_MILLIS };
        self.senders.push(Sender {
            device: head.from.clone(),
            sent: head.sent,
            digest,
            present_until: seen_at + stay,
        });
    }

    /// Follows what the device knows. A change is told after `delay`, and one of its own has none.
    pub fn learn(&mut self, digest: Seed, delay: Option<f64>, now: f64) {
        if self.known.replace(digest) != Some(digest) {
            let due = now + delay.unwrap_or(0.0);
            self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
            self.is_sending |= delay.is_none();
            self.active_at = now;
        }
        if self.is_all_told() {
            self.due = None;
            self.is_sending = false;
        }
    }

    /// Whether a message on a relay holds just what this device knows.
    pub fn is_all_told(&self) -> bool {
        (self.senders.iter()).any(|sender| Some(sender.digest) == self.known)
    }

    /// Whether to write now. If so, the message counts as posted.
    pub fn take_turn(&mut self, is_open: bool, now: f64) -> bool {
        let has_opened = is_open && !self.is_open;
        self.is_open = is_open;
        if has_opened {
            self.active_at = now;
        }
        // A relay that comes back may have lost the messages that this device relied on.
        let must_repeat = has_opened && self.posted != self.known;
        let is_due = must_repeat || self.next_message().is_some_and(|due| due <= now);
        if is_due {
            self.posted = self.known;
            self.posted_at = now;
            self.due = None;
        }
        is_due
    }

    /// After a goodbye, the device has to say that it is back. Returns whether a goodbye can be sent.
    pub fn close(&mut self) -> bool {
        self.posted = None;
        self.is_open
    }

    /// Another tab of `device` has left, and this one stays. Its heartbeat falls due at once.
    pub fn reannounce(&mut self, device: &str, now: f64) {
        if self.posted.is_some() && !self.is_present(device, now) {
            self.posted_at = now - HEARTBEAT_MILLIS;
        }
    }

    /// The time for a message from `device`: later than its last, even if the clock has been put back.
    pub fn timestamp(&self, device: &str, now: f64) -> f64 {
        let last = self.senders.iter().find(|sender| sender.device == device);
        last.map_or(now, |last| now.max(last.sent + 1.0))
    }

    pub fn is_sending(&self) -> bool {
        self.is_sending
    }

    pub fn is_present(&self, device: &str, now: f64) -> bool {
        let is_it = |sender: &Sender| sender.device == device && now < sender.present_until;
        self.senders.iter().any(is_it)
    }

    /// When a message is next due, or somebody's presence runs out.
    pub fn next_change(&self, now: f64) -> Option<f64> {
        let departures = self.senders.iter().map(|sender| sender.present_until);
        let departures = departures.filter(|&at| at > now);
        departures.chain(self.next_message()).reduce(f64::min)
    }

    fn next_message(&self) -> Option<f64> {
        let heartbeat = self.posted_at + HEARTBEAT_MILLIS;
        let heartbeat = (heartbeat < self.active_at + IDLE_MILLIS).then_some(heartbeat);
        let next = self.due.into_iter().chain(heartbeat).reduce(f64::min);
        next.filter(|_| self.is_open)
    }
}
