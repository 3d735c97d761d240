//! All that one seat, or an onlooker, may know. It is made of views and filtered events, and so has no room
//! for a secret.

use super::{Check, MatchScore, Referee, TableConfig, TableLog};
use crate::battle_line::{Card, Flag, Proof};
use crate::rules::{self, Rules, Seed, Stream};
use crate::{Event, Game, Happening, Move, Preview, Refusal, Seat, TableView, View, blox};

/// The moves that one seat made in a row, as the viewer saw them.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    /// Never empty.
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub viewer: Option<Seat>,
    pub view: View,
    pub config: TableConfig,
    pub log: TableLog,
    /// The seat to move, at the point that is shown.
    pub turn: Option<Seat>,
    pub turns: Vec<Turn>,
    /// The mover's legal moves, if the viewer may know that hand.
    pub legal: Vec<Preview>,
    pub resigned: Option<Seat>,
    pub score: Option<MatchScore>,
    /// Battle Line: each claimed flag's proof, as the table stood at the time.
    pub proofs: Vec<Proof>,
    /// Whether the game has ended, although an earlier point may be shown.
    pub is_finished: bool,
    /// The moves of the whole game.
    pub move_count: usize,
    /// The most turns that a seat has begun in the whole game.
    pub round_count: usize,
    /// The seats whose players, or devices, a sealed deal waits for.
    pub awaited: Vec<Seat>,
    pub check: Option<Check>,
    /// Whether some cards are not known on this device, so that the game cannot be reviewed or played on from.
    pub has_stand_ins: bool,
    /// Each seat's own view, when all hands lie open and that one is known. Otherwise it is empty.
    open_views: Vec<Option<TableView>>,
}

impl Referee {
    /// The game as it stands.
    pub fn snapshot(&self, viewer: Option<Seat>) -> Snapshot {
        self.snapshot_of(&self.game, viewer)
    }

    /// The game as it was after `count` moves, to an onlooker.
    pub fn snapshot_at(&self, count: usize) -> Snapshot {
        let earlier = self.game.at(count.min(self.game.move_count()));
        self.snapshot_of(&earlier.expect("the count is within the game"), None)
    }

    fn snapshot_of(&self, game: &Game, viewer: Option<Seat>) -> Snapshot {
        let at = game.move_count();
        let view_of = |seat: Option<Seat>| {
            let mut view = game.view(seat).expect("a viewer is a seat of the game");
            seat.into_iter()
                .for_each(|seat| self.hide_stand_ins(&mut view.table, seat, at));
            view
        };
        let is_known = |seat: &Seat| self.knows_hand(*seat, at);
        let is_finished = self.game.turn().is_none();
        let is_open = is_finished || self.config.open_hands;
        let view = view_of(viewer);
        let is_real = || game.is_drawing() || game.turn().iter().all(is_known);
        let legal = if (is_open || viewer == game.turn()) && is_real() {
            let moves = game.legal_moves().into_iter();
            moves.filter_map(|mv| game.preview(mv).ok()).collect()
        } else {
            Vec::new()
        };
        let open_seats = Seat::all(game.players()).filter(|_| is_open);
        Snapshot {
            viewer,
            config: self.config.clone(),
            log: self.log.clone(),
            turn: game.turn(),
            turns: self.turns(game, viewer),
            legal,
            resigned: game.resigned(),
            score: (self.config.series.as_ref()).map(|series| series.score(&view, &self.config)),
            proofs: Flag::all()
                .filter_map(|flag| game.proof(flag).ok()?)
                .collect(),
            is_finished,
            move_count: self.game.move_count(),
            round_count: self
                .movers
                .chunk_by(Seat::eq)
                .count()
                .div_ceil(game.players().into()),
            awaited: self
                .sealing
                .as_ref()
                .map_or(Vec::new(), |it| it.awaited.clone()),
            check: self.sealing.as_ref().and_then(|it| it.check.clone()),
            has_stand_ins: self.sealing.iter().any(|it| it.has_stand_ins()),
            open_views: open_seats
                .map(|seat| is_known(&seat).then(|| view_of(Some(seat)).table))
                .collect(),
            view,
        }
    }

    fn turns(&self, game: &Game, viewer: Option<Seat>) -> Vec<Turn> {
        let events = |viewer| {
            game.events(viewer, 0)
                .expect("a viewer is a seat of the game")
        };
        let mut events = events(viewer);
        for event in events.iter_mut().filter(|it| self.tells_stand_in(it)) {
            event.what = match event.what {
                Happening::Blox(it) => rules::blox::Position::redact(it, None).into(),
                Happening::BattleLine(it) => rules::battle_line::Position::redact(it, None).into(),
            };
        }
        let mut turns: Vec<Turn> = Vec::new();
        for event in events {
            let seat = self.movers[event.move_number];
            match turns.last_mut() {
                Some(turn) if turn.seat == seat => turn.events.push(event),
                _ => turns.push(Turn {
                    seat,
                    events: vec![event],
                }),
            }
        }
        turns
    }
}

impl Snapshot {
    /// The same as `round_count`, at the point that is shown.
    pub fn round(&self) -> usize {
        self.turns.len().div_ceil(self.players().into())
    }
    pub fn players(&self) -> u8 {
        self.config.players()
    }

    pub fn preview(&self, mv: impl Into<Move>) -> Option<&Preview> {
        let mv = mv.into();
        self.legal.iter().find(|preview| preview.mv == mv)
    }

    /// The rule that a move of the viewer breaks. No rule depends on hidden cards, so any deal that fits the
    /// view gives the answer.
    pub fn refusal(&self, mv: impl Into<Move>) -> Option<Refusal> {
        fn check<R: Rules<Refusal: Into<Refusal>>>(view: &R::View, mv: R::Move) -> Option<Refusal> {
            let position = R::determinize(view, &mut Seed(0).rng(Stream::Deal));
            position.check(mv).err().map(Into::into)
        }
        match (&self.view.table, mv.into()) {
            (TableView::Blox(view), Move::Blox(mv)) => check::<rules::blox::Position>(view, mv),
            (TableView::BattleLine(view), Move::BattleLine(mv)) => {
                check::<rules::battle_line::Position>(view, mv)
            }
            _ => None,
        }
    }

    /// All that has happened, in order.
    pub fn happenings(&self) -> Vec<Happening> {
        let events = self.turns.iter().flat_map(|turn| &turn.events);
        events.map(|event| event.what).collect()
    }

    /// Each seat's last turn, the latest last.
    pub fn last_round(&self) -> &[Turn] {
        &self.turns[self.turns.len().saturating_sub(self.players().into())..]
    }

    /// What happened in the last turn of `seat`.
    pub fn last_events(&self, seat: Option<Seat>) -> &[Event] {
        let last = self.last_round().iter().rfind(|it| Some(it.seat) == seat);
        last.map_or(&[], |turn| &turn.events)
    }

    pub fn close_hand(&mut self, seat: Seat) {
        self.open_views.get_mut(seat.index()).map(Option::take);
    }

    /// A seat's cards, if all hands lie open.
    pub fn open_blox_hand(&self, seat: Seat) -> Option<blox::Colours> {
        match self.open_views.get(seat.index())?.as_ref()? {
            TableView::Blox(own) => own.hand,
            _ => None,
        }
    }

    pub fn open_battle_line_hand(&self, seat: Seat) -> Option<&[Card]> {
        match self.open_views.get(seat.index())?.as_ref()? {
            TableView::BattleLine(own) => own.hand.as_deref(),
            _ => None,
        }
    }
}
