//! All that the scene, the dialogs, the log and the spoken text are told of a table.
//!
//! It is built in one place. The fields of [`Perspective`] are public knowledge, and what depends on a hand is in
//! a [`SeatView`]. An onlooker's is built from nothing private, so a new secret shows only where it is put.

use super::{Remote, Table};
use crate::client::{Choices, HandOrder, Hint, Seating, Stage, TapRejection};
use crate::coach::{Activity, Coaching, Review};
use crate::engine::{Course, FlagChances};
use crate::i18n::{Language, Narrator};
use crate::referee::{Aids, Snapshot, Turn, Undo};
use crate::solo::Remark;
use crate::{Preview, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Perspective {
    pub narrator: Narrator,
    pub activity: Activity,
    pub stage: Stage,
    pub seating: Seating,
    /// In a game apart.
    pub remote: Option<Remote>,
    /// The seat at the near edge of the picture.
    pub near: Seat,
    /// The next of this device's people to move, or at the end a winner among them.
    pub next_person: Option<Seat>,
    /// The seats whose players may look at their hand while they wait.
    pub may_peek: Vec<Seat>,
    pub is_peeking: bool,
    pub aids: Aids,
    pub shows_unseen: bool,
    pub shows_ladder: bool,
    pub undo: Option<Undo>,
    pub wants_hint: bool,
    pub is_autoplaying: bool,
    /// What a computer has just said.
    pub remark: Option<Remark>,
    pub course: Option<Course>,
    /// What the whole screen shows: the view of the one hand that is open on it, or else an onlooker's.
    pub shown: SeatView,
    pub face_to_face: Option<FaceToFace>,
}

/// The game as one seat, or an onlooker, may know it.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub snapshot: Snapshot,
    pub choices: Choices,
    pub rejection: Option<TapRejection>,
    pub coaching: Coaching,
    /// A hint, or a review's better move.
    pub advice: Option<Preview>,
    pub hand_order: HandOrder,
    pub flag_chances: FlagChances,
}

/// What a perspective has besides, when people sit round the device.
#[derive(Clone, Debug, PartialEq)]
pub struct FaceToFace {
    /// One for each hand that is held open. Only that hand's fan may be drawn from it.
    open_hands: Vec<SeatView>,
    /// How many cards the mover has picked.
    pub picked: u32,
    /// Whether a hint waits to be read with the hand.
    pub has_hidden_hint: bool,
}

/// What a device's screen is mainly for, while a game apart goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Everything,
    /// The device has no seat.
    Board,
    /// The board is on another screen.
    Hand,
}

impl Table {
    pub fn perspective(&self, language: Language) -> Perspective {
        let (client, status, stage) = (&self.client, self.referee.status(), self.stage());
        let is_face_to_face = client.is_face_to_face(status);
        let shown = match self.viewer() {
            Some(seat) => self.seat_view(seat),
            None if is_face_to_face => self.shared_view(),
            None => self.onlooker_view(),
        };
        let winner = self.winner_here(&shown.snapshot);
        let unturned = client
            .is_flat_replay(status)
            .then(|| status.config.seat_in_chair_zero());
        let seats = Seat::all(status.config.players());
        let may_remark =
            self.activity.is_game() && !client.hides_remarks && !matches!(stage, Stage::Replay(_));
        Perspective {
            narrator: Narrator::new(
                language,
                self.referee.game().names(),
                &status.config.computers,
            ),
            activity: self.activity.clone(),
            stage,
            seating: client.seating().clone(),
            remote: status.config.is_apart.then_some(self.remote),
            near: unturned.or(winner).unwrap_or(client.near(status)),
            next_person: winner.or(client.next_person(status)),
            may_peek: seats
                .filter(|&seat| client.may_peek(status, seat))
                .collect(),
            is_peeking: client.sharing().peeker().is_some(),
            aids: Aids {
                unseen: status.config.aids.unseen || status.turn.is_none(),
                odds: status.config.aids.odds && !is_face_to_face,
                ..status.config.aids
            },
            shows_unseen: client.shows_unseen(),
            shows_ladder: !client.hides_ladder,
            undo: self
                .referee
                .undo_for(client.actor(status))
                .filter(|_| client.may_undo(status)),
            wants_hint: client.hint() == Hint::Wanted,
            is_autoplaying: client.is_autoplaying,
            remark: may_remark.then(|| Remark::of(&shown.snapshot)).flatten(),
            course: self.course,
            shown,
            face_to_face: is_face_to_face.then(|| FaceToFace {
                open_hands: client
                    .open_hands(status)
                    .into_iter()
                    .map(|it| self.seat_view(it))
                    .collect(),
                picked: client.picked_card_count(),
                has_hidden_hint: matches!(client.hint(), Hint::Shown(_)),
            }),
        }
    }

    /// What a person sees with their hand open. Only the mover has picks and advice.
    fn seat_view(&self, seat: Seat) -> SeatView {
        let snapshot = self.referee.snapshot(Some(seat));
        let is_moving = self.stage() == Stage::Turn(seat);
        let coaching = if is_moving {
            self.coaching_for_mover()
        } else {
            Coaching::default()
        };
        SeatView {
            choices: if is_moving {
                self.client.choices(&snapshot)
            } else {
                Choices::Nothing
            },
            rejection: self.client.rejection().filter(|_| is_moving),
            advice: self
                .advised_move(&coaching)
                .filter(|_| is_moving)
                .and_then(|mv| snapshot.preview(mv).cloned()),
            coaching,
            hand_order: self.client.orders()[seat.index()].clone(),
            flag_chances: self.flag_chances(seat),
            snapshot,
        }
    }

    /// What the middle of a table shows face to face: an onlooker's view, and what all may see of the mover's picks.
    fn shared_view(&self) -> SeatView {
        let choices = match self.stage() {
            Stage::Turn(seat) => self
                .client
                .public_choices(&self.referee.snapshot(Some(seat))),
            _ => Choices::Nothing,
        };
        SeatView {
            choices,
            rejection: self.client.public_rejection(),
            ..self.onlooker_view()
        }
    }

    /// A review is in it, since only a finished game has one.
    fn onlooker_view(&self) -> SeatView {
        let mut snapshot = self.snapshot(None);
        let coaching = self.coaching_for_review();
        // The review's panel shows the mover's hand.
        if let Some(mover) = snapshot.turn.filter(|_| coaching.mover_view.is_some()) {
            snapshot.close_hand(mover);
        }
        SeatView {
            choices: Choices::Nothing,
            rejection: None,
            advice: coaching
                .pointed
                .as_ref()
                .and_then(|it| snapshot.preview(it.mv).cloned()),
            coaching,
            hand_order: HandOrder::default(),
            flag_chances: FlagChances::default(),
            snapshot,
        }
    }

    /// The person here from whose side the end of the game is seen: a winner, and best the one who made the
    /// last move, so that the table need not turn.
    fn winner_here(&self, snapshot: &Snapshot) -> Option<Seat> {
        let result = snapshot
            .view
            .result
            .as_ref()
            .filter(|_| self.client.stage(self.referee.status()) == Stage::Over)?;
        let here = self.client.seating().people(&snapshot.config);
        let winners = result
            .winners
            .iter()
            .copied()
            .filter(|seat| here.contains(seat));
        winners.max_by_key(|&seat| Some(seat) == self.referee.last_mover())
    }
}

impl Perspective {
    pub fn language(&self) -> Language {
        self.narrator.language
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.stage, Stage::Turn(_))
    }

    pub fn role(&self) -> Role {
        match (self.remote, self.stage) {
            (None, _) | (_, Stage::Over | Stage::Replay(_)) => Role::Everything,
            _ if self.people_here().is_empty() => Role::Board,
            (Some(remote), _) if remote.shows_hand_only => Role::Hand,
            _ => Role::Everything,
        }
    }

    /// Face to face, what a person sees while their hand is open.
    pub fn open_hand(&self, seat: Seat) -> Option<&SeatView> {
        let open = &self.face_to_face.as_ref()?.open_hands;
        open.iter().find(|own| own.snapshot.viewer == Some(seat))
    }

    /// The people who play on this device.
    pub fn people_here(&self) -> Vec<Seat> {
        self.seating.people(&self.shown.snapshot.config)
    }

    /// Whether this device may ask anything of the table. An onlooker's may not.
    pub fn has_vote(&self) -> bool {
        !self.people_here().is_empty() || self.shown.snapshot.config.people().is_empty()
    }

    /// A seat's name, with a computer's level.
    pub fn title(&self, seat: Seat) -> String {
        let computer = self.shown.snapshot.config.computers[seat.index()];
        self.narrator
            .title(seat, computer.filter(|_| self.activity.is_game()))
    }

    /// The turns since the near seat's last, or that turn itself if there are none.
    pub fn news(&self) -> &[Turn] {
        let round = self.shown.snapshot.last_round();
        let latest = round.len().saturating_sub(1);
        let own = round.iter().rposition(|turn| turn.seat == self.near);
        match self.stage {
            Stage::Replay(_) | Stage::Over => &round[latest..],
            _ => &round[own.map_or(0, |own| latest.min(own + 1))..],
        }
    }

    /// The seat that the table is waiting for.
    pub fn active(&self) -> Option<Seat> {
        match self.stage {
            Stage::Done(seat) => Some(seat),
            _ => self.shown.snapshot.turn,
        }
    }

    /// The review, while its replay shows.
    pub fn review(&self) -> Option<&Review> {
        self.activity
            .review()
            .filter(|_| matches!(self.stage, Stage::Replay(_)))
    }

    /// The seat whose story a review tells first.
    pub fn review_seat(&self) -> Seat {
        self.people_here()
            .first()
            .copied()
            .unwrap_or(self.reviewed()[0])
    }

    /// The seats whose mistakes a review steps through: the people's, or everybody's if there are none.
    pub fn reviewed(&self) -> Vec<Seat> {
        let people = self.shown.snapshot.config.people();
        if people.is_empty() {
            Seat::all(self.shown.snapshot.players()).collect()
        } else {
            people
        }
    }
}
