//! Live play needs one game, where a merge would keep two. Of copies that went different ways, every device
//! picks the same, in whatever order it hears of them.

use std::cmp::Ordering;

use super::Referee;
use super::merge::opening;
use crate::Seat;

impl Referee {
    pub fn has_same_deal(&self, other: &Referee) -> bool {
        opening(&self.game) == opening(&other.game)
    }

    /// Takes in a copy of the same deal. Returns the seats that made any moves which had to give way, and
    /// which the table had not agreed to take back.
    pub fn reconcile(&mut self, other: &Referee) -> Vec<Seat> {
        self.merge_agreements(other);
        self.merge_notes(&other.log);
        let overruled = match (self.log.takebacks.len()).cmp(&other.log.takebacks.len()) {
            Ordering::Greater => Vec::new(),
            Ordering::Equal => self.join_moves(other),
            Ordering::Less => self.follow_takebacks(other),
        };
        // Two devices may have dealt this game from different ends of the one before.
        if let (Some(own), Some(other)) = (&mut self.config.series, &other.config.series)
            && own.format == other.format
            && own.played < other.played
        {
            own.played.clone_from(&other.played);
        }
        self.settle_proposal();
        overruled
    }

    /// Whether the mover has made moves that they may still take back unasked. Those stay on their device.
    pub fn has_open_turn(&self) -> bool {
        (self.game.turn()).is_some_and(|mover| self.is_last_move_free(mover))
    }

    pub fn without_open_turn(&self) -> Referee {
        let mut settled = self.clone();
        settled.take_back_open_turn();
        settled
    }

    pub(super) fn take_back_open_turn(&mut self) {
        while self.has_open_turn() {
            let kept = self.game.move_count() - 1;
            self.log.notes.retain(|note| note.at as usize <= kept);
            self.rewind(kept);
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.game.rename(seat, name);
    }

    pub fn last_mover(&self) -> Option<Seat> {
        self.movers.last().copied()
    }

    /// What the whole table has agreed to outweighs a move that crossed with it.
    fn follow_takebacks(&mut self, other: &Referee) -> Vec<Seat> {
        let missed = &other.log.takebacks[self.log.takebacks.len()..];
        let pairs = self.lines().into_iter().zip(other.lines_before(missed));
        let agreed = pairs.take_while(|(own, other)| own == other).count();
        let known = agreed.max(self.moves_in_common(other));
        let overruled = self.movers.iter().skip(known).copied().collect();
        self.take_moves(other);
        self.log.takebacks.clone_from(&other.log.takebacks);
        overruled
    }

    /// A resignation or stop that crossed with a move takes effect after it.
    fn join_moves(&mut self, other: &Referee) -> Vec<Seat> {
        let ending = self.ending().max(other.ending());
        let mut overruled = Vec::new();
        if self.prefers_moves_of(other) {
            overruled = self.movers[self.moves_in_common(other)..].to_vec();
            self.take_moves(other);
        }
        if self.log.takebacks < other.log.takebacks {
            self.log.takebacks.clone_from(&other.log.takebacks);
        }
        if self.is_cut_short() {
            self.game.undo();
        }
        if self.game.turn().is_some() {
            let ended = match ending {
                Ending::None => Ok(()),
                Ending::Stopped => self.game.stop(),
                Ending::Resigned(seat) => self.game.resign(seat),
            };
            ended.expect("a running game can be ended");
        }
        overruled
    }

    /// The line on which a person moved last wins. So when a slow device has found another move for a
    /// computer, the one that somebody has answered stands.
    fn prefers_moves_of(&self, other: &Referee) -> bool {
        let fork = self.moves_in_common(other);
        let rank = |copy: &Referee| {
            let by_person = |&mover: &Seat| self.config.is_person(mover);
            let last_by_person = copy.movers.iter().rposition(by_person);
            let tie_break = copy.game.moves().get(fork).map(ToString::to_string);
            (last_by_person, copy.movers.len(), tie_break)
        };
        rank(other) > rank(self)
    }

    fn moves_in_common(&self, other: &Referee) -> usize {
        let pairs = self.game.moves().into_iter().zip(other.game.moves());
        pairs.take_while(|(own, other)| own == other).count()
    }

    fn take_moves(&mut self, other: &Referee) {
        self.game = other.game.clone();
        self.movers.clone_from(&other.movers);
    }

    fn ending(&self) -> Ending {
        match self.game.resigned() {
            Some(seat) => Ending::Resigned(seat),
            None if self.is_cut_short() => Ending::Stopped,
            None => Ending::None,
        }
    }
}

/// How a game was cut short. Of two ways, the later in this list holds.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    None,
    Stopped,
    Resigned(Seat),
}
