//! All that the scene, the log and the spoken text are told. It is made of views and filtered events.

use super::{Aids, Drafts, Lesson, Remark, Review, Stage, Table, Terms, Undo, battle_line};
use crate::battle_line::Card;
use crate::{Event, Game, Happening, Preview, Seat, TableView, View, blox};

/// The moves that one seat made in a row, as the viewer saw them.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    /// Never empty.
    pub events: Vec<Event>,
}

pub struct Sight<'a> {
    pub stage: Stage,
    pub view: View,
    pub viewer: Option<Seat>,
    /// The seat at the near edge of the picture.
    pub near: Seat,
    pub next_person: Option<Seat>,
    /// Each seat's own view, when all hands lie open. Otherwise it is empty.
    open: Vec<TableView>,
    pub turns: Vec<Turn>,
    /// The seats whose players may look at their hand while they wait.
    pub may_peek: Vec<Seat>,
    pub terms: &'a Terms,
    pub aids: Aids,
    pub undo: Option<Undo>,
    pub resigned: Option<Seat>,
    /// Whether the game has ended, although a replay may show an earlier point.
    pub is_finished: bool,
    pub move_count: usize,
    pub drafts: Drafts,
    /// Blox: the moves that fit what is picked.
    pub fitting: Vec<blox::Move>,
    /// Blox: the move that waits to be confirmed, and whether it can be made with another amount.
    pub pending: Option<(Preview, bool)>,
    /// Battle Line: the taps that lead on.
    pub next_taps: Vec<battle_line::Tap>,
    /// A hint, or a review's better move.
    pub advice: Option<Preview>,
    pub wants_hint: bool,
    pub remark: Option<&'a Remark>,
    pub lesson: Option<&'a Lesson>,
    pub review: Option<&'a Review>,
}

impl Table {
    pub fn sight(&self) -> Sight<'_> {
        let (stage, viewer, is_finished) =
            (self.stage(), self.viewer(), self.game.turn().is_none());
        let earlier = self.replay.and_then(|at| self.game.at(at).ok());
        let game = earlier.as_ref().unwrap_or(&self.game);
        let view_of = |seat: Option<Seat>| {
            game.view(seat)
                .expect("the terms name only seats of the game")
        };
        let (view, seats) = (view_of(viewer), Seat::all(game.players()));
        let is_open = self.lesson.is_none() && (is_finished || self.terms.open_hands);
        let better = self
            .replay
            .zip(self.review.as_ref())
            .and_then(|(at, review)| review.better_at(at));
        let (mut fitting, mut pending, mut next_taps) = (Vec::new(), None, Vec::new());
        match (stage, &view.table) {
            (Stage::Turn(_), TableView::Blox(table)) => {
                let draft = &self.drafts.blox;
                fitting = draft.fitting(game, table);
                pending = draft
                    .pending
                    .and_then(|mv| game.preview(mv).ok())
                    .zip(Some(draft.amounts(game).len() > 1));
            }
            (Stage::Turn(_), _) => next_taps = self.drafts.battle_line.next_taps(game),
            _ => {}
        }

        Sight {
            stage,
            view,
            viewer,
            near: self.near(),
            next_person: self.next_person(),
            open: seats
                .clone()
                .filter(|_| is_open)
                .map(|seat| view_of(Some(seat)).table)
                .collect(),
            turns: turns(game, viewer),
            may_peek: seats.filter(|&seat| self.may_peek(seat)).collect(),
            terms: &self.terms,
            aids: Aids {
                unseen: self.terms.aids.unseen || is_finished,
                ..self.terms.aids
            },
            undo: self.undo(),
            resigned: game.resigned(),
            is_finished,
            move_count: self.game.move_count(),
            drafts: self.drafts,
            fitting,
            pending,
            next_taps,
            advice: self
                .hint
                .or(better.map(|better| better.best))
                .and_then(|mv| game.preview(mv).ok()),
            wants_hint: self.wants_hint,
            remark: self.remark.as_ref(),
            lesson: self.lesson.as_ref(),
            review: self.review.as_ref(),
        }
    }
}

impl Sight<'_> {
    /// Each seat's last turn, the latest last.
    pub fn last_round(&self) -> &[Turn] {
        &self.turns[self.turns.len().saturating_sub(self.view.names.len())..]
    }

    /// The turns since the near seat's last, or that turn itself if there are none.
    pub fn news(&self) -> &[Turn] {
        let round = self.last_round();
        let latest = round.len().saturating_sub(1);
        match self.stage {
            Stage::Replay(_) | Stage::Over => &round[latest..],
            _ => {
                &round[round
                    .iter()
                    .rposition(|turn| turn.seat == self.near)
                    .map_or(0, |own| latest.min(own + 1))..]
            }
        }
    }

    /// What happened in the last turn of `seat`.
    pub fn last_events(&self, seat: Option<Seat>) -> &[Event] {
        self.last_round()
            .iter()
            .rfind(|turn| Some(turn.seat) == seat)
            .map_or(&[], |turn| &turn.events)
    }

    /// A seat's cards, if all hands lie open.
    pub fn open_blox_hand(&self, seat: Seat) -> Option<blox::Colours> {
        if let TableView::Blox(own) = self.open.get(seat.index())? {
            own.hand
        } else {
            None
        }
    }

    pub fn open_battle_line_hand(&self, seat: Seat) -> Option<&[Card]> {
        if let TableView::BattleLine(own) = self.open.get(seat.index())? {
            own.hand.as_deref()
        } else {
            None
        }
    }

    /// The seat that the table is waiting for.
    pub fn active(&self) -> Option<Seat> {
        match (self.stage, &self.view.table) {
            (Stage::Done(seat), _) => Some(seat),
            (_, TableView::Blox(view)) => view.turn,
            (_, TableView::BattleLine(view)) => view.turn,
        }
    }

    /// The seats whose costliest moves a review shows: the people's, or everybody's if there are none.
    pub fn reviewed(&self) -> Vec<Seat> {
        let people = self.terms.people();
        if people.is_empty() {
            Seat::all(self.view.names.len() as u8).collect()
        } else {
            people
        }
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.stage, Stage::Turn(_))
    }
}

pub(super) fn turns(game: &Game, viewer: Option<Seat>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    let mut seat = game
        .at(0)
        .ok()
        .and_then(|start| start.turn())
        .unwrap_or_default();
    for event in game.events(viewer, 0).unwrap_or_default() {
        match turns.last_mut() {
            Some(turn) if !begins_turn(event.what) => turn.events.push(event),
            last => {
                if last.is_some() {
                    seat = seat.next(game.players());
                }
                turns.push(Turn {
                    seat,
                    events: vec![event],
                });
            }
        }
    }
    turns
}

fn begins_turn(what: Happening) -> bool {
    use crate::battle_line::Event::{Claimed, Drew, Returned, Settled};
    use blox::Event::{LastRound, Phase, Reshuffled};
    !matches!(
        what,
        Happening::BattleLine(Drew { .. } | Returned { .. } | Claimed { .. } | Settled { .. })
            | Happening::Blox(
                blox::Event::Drew { .. } | Reshuffled | Phase { .. } | LastRound { .. }
            )
    )
}
