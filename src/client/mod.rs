//! One device's side of a game: the cover, what is picked, the order of the hands and the replay's cursor.
//!
//! A client sees only snapshots. It turns an [`Intent`] into commands for the referee.

pub mod battle_line;
pub mod blox;
mod face_to_face;
mod hand_order;
mod intent;
mod perspective;
mod rejection;
mod seating;
mod stage;
#[cfg(test)]
mod tests;

pub use face_to_face::FaceToFace;
pub use hand_order::HandOrder;
pub use intent::Intent;
pub use perspective::{Perspective, Role};
pub use rejection::TapRejection;
pub use seating::Seating;
pub use stage::Stage;

use crate::referee::{Command, NoteKind, Snapshot, Status, TableConfig};
use crate::{Move, Seat, TableView};

/// A move that a tap completed, or nothing more than a change of what is picked, or why it did nothing.
type Tapped = Result<Option<Move>, TapRejection>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Wanted,
    Shown(Move),
}

#[derive(Clone, Debug, Default)]
pub struct Client {
    seating: Seating,
    /// For each seat.
    orders: Vec<HandOrder>,
    /// The person who lifted the cover, and has not handed the device on.
    holder: Option<Seat>,
    /// The person who looks at their hand out of turn.
    peeker: Option<Seat>,
    /// Whether the device lies between its people, and is not passed round.
    lies_flat: bool,
    /// Face to face, the seats whose hands a finger holds open.
    held: Vec<Seat>,
    /// Face to face, the hand that a key has opened. The next move closes it.
    latched: Option<Seat>,
    /// The seats that have left the device, whose players may still be holding it. Lifting the cover clears it.
    departed: Vec<Seat>,
    replay: Option<usize>,
    blox: blox::Selection,
    battle_line: battle_line::Selection,
    rejection: Option<TapRejection>,
    hint: Hint,
    shows_unseen: bool,
    /// Whether a Blox move is played without a confirmation.
    pub skips_confirmation: bool,
}

impl Client {
    /// Any hands are covered.
    pub fn new(seating: Seating, mut orders: Vec<HandOrder>, config: &TableConfig) -> Client {
        orders.resize(config.players().into(), HandOrder::default());
        Client {
            seating: seating.settled(config),
            orders,
            ..Client::default()
        }
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    pub fn orders(&self) -> &[HandOrder] {
        &self.orders
    }

    pub fn departed(&self) -> &[Seat] {
        &self.departed
    }

    pub fn set_departed(&mut self, seats: Vec<Seat>) {
        self.departed = seats;
    }

    pub fn lies_flat(&self) -> bool {
        self.lies_flat
    }

    pub fn hint(&self) -> Hint {
        self.hint
    }

    /// `snapshot` is for [`Client::actor`]. Returns what the referee should do.
    pub fn act(&mut self, intent: Intent, status: Status, snapshot: &Snapshot) -> Vec<Command> {
        // Somebody may open their hand in order to read it.
        if !matches!(intent, Intent::Hold(..) | Intent::Latch(_)) {
            self.rejection = None;
        }
        let people = self.seating.people(status.config);
        match (intent, self.stage(status)) {
            (Intent::Lift, Stage::Covered(seat)) if self.peeker.is_none() => {
                self.holder = Some(seat);
                self.departed.clear();
            }
            (Intent::Cover, _) => self.cover(),
            (Intent::LayFlat(lies_flat), _) => {
                self.cover();
                self.lies_flat = lies_flat;
            }
            (Intent::Hold(seat, is_held), _) => {
                self.held.retain(|&own| own != seat);
                self.held.extend(is_held.then_some(seat));
            }
            (Intent::Latch(seat), _) => self.latched = (self.latched != Some(seat)).then_some(seat),
            (Intent::Peek(None), _) => {
                self.peeker = None;
                self.latched = None;
            }
            (Intent::Peek(Some(seat)), _) if self.may_peek(status, seat) => {
                self.peeker = Some(seat);
                return vec![Command::Note(NoteKind::Peeked, seat)];
            }
            (Intent::Blox(_) | Intent::BattleLine(_), Stage::Turn(seat)) => {
                match self.tap(intent, snapshot, self.is_face_to_face(status)) {
                    Ok(Some(mv)) => return vec![Command::Play(seat, mv)],
                    Ok(None) => {}
                    Err(rejection) => self.rejection = Some(rejection),
                }
            }
            (Intent::Cancel, _) => self.clear_selection(),
            (Intent::Hint, Stage::Turn(_)) if status.config.aids.hints => self.hint = Hint::Wanted,
            (Intent::Sort | Intent::Reorder { .. }, _) => self.arrange(intent, snapshot),
            (Intent::ToggleUnseen, _) => self.shows_unseen = !self.shows_unseen,
            (Intent::Undo, _) if self.may_undo(status) => {
                return vec![Command::Undo(snapshot.viewer)];
            }
            (Intent::Replay(at), _) => {
                self.cover();
                self.replay = at.map(|at| at.min(snapshot.move_count));
            }
            (Intent::Resign(seat), _) if people.contains(&seat) => {
                return vec![Command::Resign(seat)];
            }
            (Intent::Agree(motion), _) => return vec![Command::Agree(motion, people)],
            (Intent::Decline, _) if !people.is_empty() => return vec![Command::Decline],
            (Intent::CloseHands, _) => return vec![Command::CloseHands],
            (Intent::TakeSeat(seat), _) if status.config.is_person(seat) => {
                return self.take_seat(seat, status.config);
            }
            _ => {}
        }
        Vec::new()
    }

    /// Follows a change of the game: what was picked was picked in another position.
    pub fn clear_selection(&mut self) {
        self.blox = blox::Selection::default();
        self.battle_line = battle_line::Selection::default();
        self.hint = Hint::None;
        self.latched = None;
    }

    /// Follows a change of what the table has agreed, for which the device may have gone through other hands.
    pub fn follow_agreement(&mut self, config: &TableConfig) {
        self.reseat(self.seating.clone().settled(config), config);
    }

    /// A hand that shows is covered if the seats change.
    pub fn set_seats(&mut self, seats: Vec<Seat>, config: &TableConfig) {
        let seating = Seating::Own(seats).settled(config);
        if seating != self.seating {
            self.reseat(seating, config);
        }
    }

    fn reseat(&mut self, seating: Seating, config: &TableConfig) {
        let staying = seating.people(config);
        self.departed.extend(self.seating.people(config));
        self.departed.retain(|seat| !staying.contains(seat));
        self.seating = seating;
        self.cover();
    }

    pub fn reject(&mut self, rejection: TapRejection) {
        self.clear_selection();
        self.rejection = Some(rejection);
    }

    pub fn show_hint(&mut self, mv: Move) {
        self.clear_selection();
        self.hint = Hint::Shown(mv);
        // Face to face, an offer is there for all to read.
        if let (Move::Blox(mv), false) = (mv, self.lies_flat) {
            self.blox = blox::Selection::from_move(mv);
        }
    }

    /// The viewer's only legal move, if it is one that is no choice at all.
    pub fn forced_move(snapshot: &Snapshot) -> Option<Move> {
        match &snapshot.view.table {
            TableView::BattleLine(view) => battle_line::forced_draw(snapshot, view).map(Into::into),
            _ => None,
        }
    }

    /// An onlooker takes nothing back, nor does somebody who only peeks.
    fn may_undo(&self, status: Status) -> bool {
        let plays_here = !self.seating.people(status.config).is_empty();
        plays_here && self.replay.is_none() && self.peeker.is_none()
    }

    fn cover(&mut self) {
        self.holder = None;
        self.held.clear();
        self.peeker = None;
        self.clear_selection();
    }

    fn take_seat(&mut self, seat: Seat, config: &TableConfig) -> Vec<Command> {
        self.reseat(Seating::Own(vec![seat]), config);
        let parting = (!config.is_apart).then_some(Command::GoApart);
        let note = Command::Note(NoteKind::TookSeat, seat);
        parting.into_iter().chain([note]).collect()
    }

    fn tap(&mut self, intent: Intent, snapshot: &Snapshot, is_watched: bool) -> Tapped {
        match (intent, &snapshot.view.table) {
            (Intent::Blox(tap), TableView::Blox(view)) => {
                self.hint = Hint::None;
                let confirms = !self.skips_confirmation;
                self.blox.tap(
                    tap,
                    blox::Context {
                        snapshot,
                        view,
                        confirms,
                    },
                )
            }
            (Intent::BattleLine(tap), TableView::BattleLine(view)) if is_watched => {
                self.battle_line.tap_unseen(tap, snapshot, view)
            }
            (Intent::BattleLine(tap), TableView::BattleLine(view)) => {
                self.battle_line.tap(tap, snapshot, view)
            }
            _ => Ok(None),
        }
    }

    fn arrange(&mut self, intent: Intent, snapshot: &Snapshot) {
        let TableView::BattleLine(view) = &snapshot.view.table else {
            return;
        };
        let (Some(seat), Some(hand)) = (view.seat, &view.hand) else {
            return;
        };
        let order = &mut self.orders[seat.index()];
        match intent {
            Intent::Reorder { card, onto } => {
                order.drag(hand, card, onto);
                self.battle_line = battle_line::Selection::default();
            }
            _ => order.sort_the_other_way(),
        }
    }
}
