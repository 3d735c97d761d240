use super::{Error, Event, Kind, Move, Preview};
use crate::rules::{Invalid, Rules, Seat};

/// A first position and the moves since. Earlier positions and events are found by playing them again.
#[derive(Clone, Debug)]
pub(super) struct History<R: Rules> {
    pub start: R,
    pub moves: Vec<R::Move>,
    pub now: R,
}

impl<R: Kind> History<R> {
    pub fn new(start: R) -> History<R> {
        History {
            start,
            moves: Vec::new(),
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

    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, Error> {
        let own = self.legal(mv)?;
        let mut events = Vec::new();
        play_seen_by(&mut self.now, own, self.moves.len(), None, &mut events);
        self.moves.push(own);
        Ok(events)
    }

    pub fn events(&self, viewer: Option<Seat>, from: usize) -> Vec<Event> {
        let mut position = self.after(from);
        let mut events = Vec::new();
        for (number, &mv) in self.moves.iter().enumerate().skip(from) {
            play_seen_by(&mut position, mv, number, viewer, &mut events);
        }
        events
    }

    /// Goes back to the position after `count` moves.
    pub fn rewind(&mut self, count: usize) {
        self.now = self.after(count);
        self.moves.truncate(count);
    }

    /// The first position, and the one after each move.
    pub fn positions(&self) -> impl Iterator<Item = R> {
        let later = self.moves.iter().scan(self.start, |position, &mv| {
            position.play_unchecked(mv);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    fn after(&self, count: usize) -> R {
        let mut position = self.start;
        for &mv in &self.moves[..count] {
            position.play_unchecked(mv);
        }
        position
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

/// Plays a legal move, and adds what `viewer` saw to `events`.
fn play_seen_by<R: Kind>(
    position: &mut R,
    mv: R::Move,
    move_number: usize,
    viewer: Option<Seat>,
    events: &mut Vec<Event>,
) {
    position.play_with(mv, &mut |event| {
        events.push(Event {
            move_number,
            what: R::redact(event, viewer).into(),
        })
    });
}
