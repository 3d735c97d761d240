use super::cards::{CardId, Chance, Flow, Pack};
use super::{Error, Event, Kind, Move, Preview};
use crate::rules::{Invalid, Rules, Seat};

/// A first position and the moves since. Earlier positions and events are found by playing them again.
#[derive(Clone, Debug)]
pub(super) struct History<R: Rules> {
    pub start: R,
    pub moves: Vec<R::Move>,
    /// What was not left to the seed, each after so many moves, in order.
    pub chances: Vec<(usize, Chance)>,
    pub now: R,
}

impl<R: Kind> History<R> {
    pub fn new(start: R) -> History<R> {
        History {
            start,
            moves: Vec::new(),
            chances: Vec::new(),
            now: start,
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = R::Moves::default();
        self.now.legal_moves(&mut moves);
        moves.iter().map(|&mv| mv.into()).collect()
    }

    pub fn preview(&self, mv: Move) -> Result<Preview, Error> {
        let own = self.legal(mv)?;
        let mover = self.now.turn().ok_or(Error::GameOver)?;
        let mut preview = Preview::new(mv);
        let mut after = self.now;
        after.play_with(own, &mut |event| {
            R::add_to_preview(event, mover, &mut preview)
        });
        preview.result = after.outcome();
        Ok(preview)
    }

    pub fn play(&mut self, mv: Move, shuffle: Option<Vec<CardId>>) -> Result<Vec<Event>, Error> {
        let (own, number) = (self.legal(mv)?, self.moves.len());
        self.moves.push(own);
        self.chances
            .extend(shuffle.map(|order| (number, Chance::Shuffle(order))));
        let (mut position, mut events) = (self.now, Vec::new());
        self.advance(&mut position, number, &mut |event| {
            events.push(seen_by::<R>(event, number, None))
        });
        self.now = position;
        Ok(events)
    }

    pub fn events(&self, viewer: Option<Seat>, from: usize) -> Vec<Event> {
        let mut position = self.after(from);
        let mut events = Vec::new();
        for number in from..self.moves.len() {
            self.advance(&mut position, number, &mut |event| {
                events.push(seen_by::<R>(event, number, viewer))
            });
        }
        events
    }

    /// Goes back to the position after `count` moves.
    pub fn rewind(&mut self, count: usize) {
        self.now = self.after(count);
        self.moves.truncate(count);
        self.chances.retain(|(at, chance)| {
            *at < count || *at == count && matches!(chance, Chance::Deal(..))
        });
    }

    /// The first position, and the one after each move.
    pub fn positions(&self) -> impl Iterator<Item = R> {
        let first = self.after(0);
        let later = (0..self.moves.len()).scan(first, |position, number| {
            self.advance(position, number, &mut |_| {});
            Some(*position)
        });
        std::iter::once(first).chain(later)
    }

    pub fn packs(&self) -> Vec<Pack> {
        (0..R::PACKS.len())
            .map(|pack| self.now.pack(pack))
            .collect()
    }

    pub fn flow(&self, mv: Move) -> Option<Flow> {
        Some(self.now.flow(R::own_move(mv)?))
    }

    pub fn arrange(&mut self, pack: usize, cards: Pack) {
        // A game has one first deal.
        if self.moves.is_empty() {
            self.chances
                .retain(|(_, it)| !matches!(it, Chance::Deal(dealt, _) if *dealt == pack));
        }
        self.now.arrange(pack, &cards);
        self.chances
            .push((self.moves.len(), Chance::Deal(pack, cards)));
    }

    pub fn chances_after(&self, count: usize) -> impl Iterator<Item = &Chance> {
        let first = self.chances.partition_point(|(at, _)| *at < count);
        self.chances[first..]
            .iter()
            .take_while(move |(at, _)| *at == count)
            .map(|(_, chance)| chance)
    }

    fn after(&self, count: usize) -> R {
        let mut position = self.start;
        self.deal(&mut position, 0);
        for number in 0..count {
            self.advance(&mut position, number, &mut |_| {});
        }
        position
    }

    /// Plays the move with this number, and any deal that follows it.
    fn advance(&self, position: &mut R, number: usize, mut emit: &mut dyn FnMut(R::Event)) {
        let order = self.chances_after(number).find_map(|chance| match chance {
            Chance::Shuffle(order) => Some(&order[..]),
            Chance::Deal(..) => None,
        });
        position.play_shuffling(self.moves[number], order, &mut emit);
        self.deal(position, number + 1);
    }

    fn deal(&self, position: &mut R, count: usize) {
        for chance in self.chances_after(count) {
            if let Chance::Deal(pack, cards) = chance {
                position.arrange(*pack, cards);
            }
        }
    }

    fn legal(&self, mv: Move) -> Result<R::Move, Error> {
        let own = R::own_move(mv).ok_or(Error::BadArgument(Invalid::OtherGame))?;
        self.now.check(own).map_err(|refusal| Error::IllegalMove {
            mv,
            refusal: refusal.into(),
        })?;
        Ok(own)
    }
}

fn seen_by<R: Kind>(event: R::Event, move_number: usize, viewer: Option<Seat>) -> Event {
    Event {
        move_number,
        what: R::redact(event, viewer).into(),
    }
}
