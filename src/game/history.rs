use super::{Error, Event, Kind, Move, Preview};
use crate::rules::{Rules, Seat, invalid};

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
        let (mover, mut after, mut preview) = (
            self.now.turn().unwrap_or_default(),
            self.now,
            Preview::of(mv),
        );
        step(&mut after, own, &mut |event| {
            R::tally(event, mover, &mut preview)
        });
        preview.result = after.outcome();
        Ok(preview)
    }

    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, Error> {
        let own = self.legal(mv)?;
        let mut events = Vec::new();
        witness(&mut self.now, own, self.moves.len(), None, &mut events);
        self.moves.push(own);
        Ok(events)
    }

    pub fn events(&self, viewer: Option<Seat>, from: usize) -> Vec<Event> {
        let (mut position, mut events) = (self.after(from), Vec::new());
        for (number, &mv) in self.moves.iter().enumerate().skip(from) {
            witness(&mut position, mv, number, viewer, &mut events);
        }
        events
    }

    /// Goes back to the position after `count` moves.
    pub fn rewind(&mut self, count: usize) {
        self.now = self.after(count);
        self.moves.truncate(count);
    }

    fn after(&self, count: usize) -> R {
        let mut position = self.start;
        self.moves[..count]
            .iter()
            .for_each(|&mv| step(&mut position, mv, &mut |_| {}));
        position
    }

    fn legal(&self, mv: Move) -> Result<R::Move, Error> {
        let own = R::own_move(mv)
            .ok_or_else(|| Error::BadArgument(invalid!("\"{mv}\" is a move of the other game")))?;
        self.now.check(own).map_err(|refusal| Error::IllegalMove {
            mv,
            refusal: refusal.into(),
        })?;
        Ok(own)
    }
}

/// Plays a legal move. `dyn` keeps it to one copy of the rules in the download.
fn step<R: Rules>(position: &mut R, mv: R::Move, mut emit: &mut dyn FnMut(R::Event)) {
    position.play_with(mv, &mut emit);
}

/// Plays a legal move, and adds what `viewer` saw to `events`.
fn witness<R: Kind>(
    position: &mut R,
    mv: R::Move,
    move_number: usize,
    viewer: Option<Seat>,
    events: &mut Vec<Event>,
) {
    step(position, mv, &mut |event| {
        events.push(Event {
            move_number,
            what: R::redact(event, viewer).into(),
        })
    });
}
