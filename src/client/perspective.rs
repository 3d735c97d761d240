//! A snapshot and the client's state together: all that the scene, the log and the spoken text are told.

use super::stage::Privacy;
use super::{Client, FaceToFace, HandOrder, Hint, Seating, Stage, TapRejection, battle_line, blox};
use crate::coach::{Coaching, LessonRun, Practice, Review};
use crate::i18n::{Language, Narrator};
use crate::referee::{Aids, Snapshot, Status, Turn};
use crate::{Preview, Seat, TableView};

/// What a device's screen is mainly for, while a live game goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Everything,
    /// The device has no seat.
    Board,
    /// The table is on another screen.
    Hand,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Perspective {
    pub snapshot: Snapshot,
    pub narrator: Narrator,
    pub stage: Stage,
    pub seating: Seating,
    /// Whether moves reach the other devices by themselves.
    pub is_live: bool,
    pub role: Role,
    /// The seat at the near edge of the picture.
    pub near: Seat,
    /// The next of this device's people to move, or at the end a winner among them.
    pub next_person: Option<Seat>,
    /// The seats whose players may look at their hand while they wait.
    pub may_peek: Vec<Seat>,
    pub is_peeking: bool,
    /// How the viewer holds their cards.
    pub hand_order: HandOrder,
    pub aids: Aids,
    pub shows_unseen: bool,
    pub blox: blox::Choices,
    pub battle_line: battle_line::Choices,
    /// A hint, or a review's better move.
    pub advice: Option<Preview>,
    pub wants_hint: bool,
    pub rejection: Option<TapRejection>,
    /// Face to face, whether a hint waits to be read with the hand.
    pub has_hidden_hint: bool,
    pub face_to_face: Option<FaceToFace>,
    pub practice: Option<Practice>,
    pub coaching: Coaching,
    pub review: Option<Review>,
}

impl Client {
    /// `snapshot` is for [`Client::viewer`].
    pub fn perspective(
        &self,
        status: Status,
        mut snapshot: Snapshot,
        language: Language,
    ) -> Perspective {
        let stage = self.stage(status);
        let mut blox = blox::Choices::default();
        let mut battle_line = battle_line::Choices::default();
        if matches!(stage, Stage::Turn(_)) {
            match &snapshot.view.table {
                TableView::Blox(view) => blox = self.blox.choices(&snapshot, view),
                TableView::BattleLine(view) => {
                    battle_line = self.battle_line.choices(&snapshot, view)
                }
            }
        }
        if !self.may_undo(status) {
            snapshot.undo = None;
        }
        let hand_order = snapshot
            .viewer
            .map(|seat| self.orders[seat.index()].clone());
        let seats = Seat::all(snapshot.players());
        let winner = self.winner_here(&snapshot, stage);
        Perspective {
            narrator: Narrator::new(language, &snapshot.view.names, &status.config.computers),
            stage,
            seating: self.seating.clone(),
            is_live: false,
            role: Role::Everything,
            near: self
                .unturned(status)
                .or(winner)
                .unwrap_or(self.near(status)),
            next_person: winner.or(self.next_person(status)),
            may_peek: seats.filter(|&seat| self.may_peek(status, seat)).collect(),
            is_peeking: self.peeker.is_some(),
            hand_order: hand_order.unwrap_or_default(),
            aids: Aids {
                unseen: status.config.aids.unseen || snapshot.is_finished,
                ..status.config.aids
            },
            shows_unseen: self.shows_unseen,
            blox,
            battle_line,
            advice: match self.hint {
                Hint::Shown(mv) => snapshot.preview(mv).cloned(),
                Hint::None | Hint::Wanted => None,
            },
            wants_hint: self.hint == Hint::Wanted,
            rejection: self.rejection.clone(),
            has_hidden_hint: false,
            face_to_face: None,
            practice: None,
            coaching: Coaching::default(),
            review: None,
            snapshot,
        }
    }

    /// A device that lies flat shows a replay the same way up as the game.
    fn unturned(&self, status: Status) -> Option<Seat> {
        let has_edges = self.is_face_to_face(status);
        let is_flat = self.privacy(status.config) == Privacy::FaceToFace && !has_edges;
        is_flat.then(|| status.config.seat_in_chair_zero())
    }

    /// The person here from whose side the end of the game is seen: a winner, and best the one who made the
    /// last move, so that the table need not turn.
    fn winner_here(&self, snapshot: &Snapshot, stage: Stage) -> Option<Seat> {
        let result = snapshot
            .view
            .result
            .as_ref()
            .filter(|_| stage == Stage::Over)?;
        let here = self.seating.people(&snapshot.config);
        let last_mover = snapshot.turns.last().map(|turn| turn.seat);
        let winners = result
            .winners
            .iter()
            .copied()
            .filter(|seat| here.contains(seat));
        winners.max_by_key(|&seat| Some(seat) == last_mover)
    }
}

impl Perspective {
    pub fn language(&self) -> Language {
        self.narrator.language
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.stage, Stage::Turn(_))
    }

    pub fn lesson(&self) -> Option<&LessonRun> {
        match self.practice.as_ref()? {
            Practice::Lesson(run) => Some(run),
            _ => None,
        }
    }

    /// Whether a lesson or a puzzle is on the table.
    pub fn is_exercise(&self) -> bool {
        self.practice.as_ref().is_some_and(Practice::is_exercise)
    }

    /// The people who play on this device.
    pub fn people_here(&self) -> Vec<Seat> {
        self.seating.people(&self.snapshot.config)
    }

    /// The same, at a table that is played live.
    pub fn live(self, shows_hand_only: bool) -> Perspective {
        let role = match self.stage {
            Stage::Over | Stage::Replay(_) => Role::Everything,
            _ if self.people_here().is_empty() => Role::Board,
            _ if shows_hand_only => Role::Hand,
            _ => Role::Everything,
        };
        Perspective {
            is_live: true,
            role,
            ..self
        }
    }

    /// Whether this device may ask anything of the table. An onlooker's may not.
    pub fn has_vote(&self) -> bool {
        !self.people_here().is_empty() || self.snapshot.config.people().is_empty()
    }

    /// A seat's name, with a computer's level.
    pub fn title(&self, seat: Seat) -> String {
        let computer = self.snapshot.config.computers[seat.index()];
        self.narrator
            .title(seat, computer.filter(|_| self.practice.is_none()))
    }

    /// The turns since the near seat's last, or that turn itself if there are none.
    pub fn news(&self) -> &[Turn] {
        let round = self.snapshot.last_round();
        let latest = round.len().saturating_sub(1);
        let own = round.iter().rposition(|turn| turn.seat == self.near);
        match self.stage {
            Stage::Replay(_) | Stage::Over => &round[latest..],
            // Face to face, everybody has watched every turn.
            _ if self.face_to_face.is_some() => &round[latest..],
            _ => &round[own.map_or(0, |own| latest.min(own + 1))..],
        }
    }

    /// The seat that the table is waiting for.
    pub fn active(&self) -> Option<Seat> {
        match self.stage {
            Stage::Done(seat) => Some(seat),
            _ => self.snapshot.turn,
        }
    }

    /// The seats whose costliest moves a review shows: the people's, or everybody's if there are none.
    pub fn reviewed(&self) -> Vec<Seat> {
        let people = self.snapshot.config.people();
        if people.is_empty() {
            Seat::all(self.snapshot.players()).collect()
        } else {
            people
        }
    }
}
