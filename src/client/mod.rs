//! One device's side of a game: the cover, what is picked, the order of the hands and the replay's cursor.
//!
//! A client sees only snapshots. It turns an [`Intent`] into commands for the referee.

pub mod battle_line;
pub mod blox;
mod face_to_face;
mod hand_order;
mod intent;
mod rejection;
mod seating;
mod selection;
mod sharing;
mod stage;
#[cfg(test)]
mod tests;

pub use hand_order::HandOrder;
pub use intent::Intent;
pub use rejection::TapRejection;
pub use seating::Seating;
pub use selection::Choices;
pub use sharing::Sharing;
pub use stage::Stage;

use crate::referee::{Command, NoteKind, Snapshot, Status, TableConfig};
use crate::{Move, Seat, TableView};
use selection::{Manner, Selection};

/// A move that a tap completed, or nothing more than a change of what is picked, or why it did nothing.
type Tapped = Result<Option<Move>, TapRejection>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Wanted,
    Shown(Move),
}

#[derive(Clone, Debug)]
pub struct Client {
    seating: Seating,
    sharing: Sharing,
    /// For each seat.
    orders: Vec<HandOrder>,
    /// The person who lifted the cover, and has not handed the device on.
    holder: Option<Seat>,
    /// The seats that have left the device, whose players may still be holding it. Lifting the cover clears it.
    pub departed: Vec<Seat>,
    replay: Option<usize>,
    /// Whether the replay goes on by itself.
    pub is_autoplaying: bool,
    selection: Selection,
    rejection: Option<TapRejection>,
    hint: Hint,
    shows_unseen: bool,
    /// Whether a Blox move is played without a confirmation.
    pub skips_confirmation: bool,
    pub hides_ladder: bool,
    pub hides_remarks: bool,
}

impl Client {
    /// Any hands are covered.
    pub fn new(
        seating: Seating,
        sharing: Sharing,
        mut orders: Vec<HandOrder>,
        config: &TableConfig,
    ) -> Client {
        orders.resize(config.players().into(), HandOrder::default());
        Client {
            seating: seating.settled(config),
            sharing,
            orders,
            holder: None,
            departed: Vec::new(),
            replay: None,
            is_autoplaying: false,
            hides_remarks: false,
            selection: Selection::Nothing,
            rejection: None,
            hint: Hint::None,
            shows_unseen: false,
            skips_confirmation: false,
            hides_ladder: false,
        }
    }

    /// The same, in the hands of the person in `seat`, from whom nothing is secret any more.
    pub fn held_by(self, seat: Option<Seat>) -> Client {
        Client {
            holder: seat,
            ..self
        }
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    pub fn orders(&self) -> &[HandOrder] {
        &self.orders
    }

    pub fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    pub fn shows_unseen(&self) -> bool {
        self.shows_unseen
    }

    pub fn rejection(&self) -> Option<TapRejection> {
        self.rejection.clone()
    }

    /// `snapshot` is the mover's.
    pub fn choices(&self, snapshot: &Snapshot) -> Choices {
        self.selection.choices(snapshot)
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
            (Intent::Lift, Stage::Covered(seat)) if self.sharing.peeker().is_none() => {
                self.holder = Some(seat);
                self.departed.clear();
            }
            (Intent::Cover, _) => self.cover(),
            (Intent::LayFlat(lies_flat), _) => {
                self.cover();
                self.sharing = Sharing::new(lies_flat);
            }
            (Intent::Hold(seat, is_held), _) => self.sharing.hold(seat, is_held),
            (Intent::Latch(seat), _) => self.sharing.latch(Some(seat)),
            (Intent::Peek(None), _) => {
                self.sharing.peek(None);
                self.sharing.latch(None);
            }
            (Intent::Peek(Some(seat)), _) if self.may_peek(status, seat) => {
                self.sharing.peek(Some(seat));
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
                self.is_autoplaying = false;
            }
            (Intent::Autoplay(at), _) => {
                self.cover();
                self.replay = Some(at.min(snapshot.move_count));
                self.is_autoplaying = at < snapshot.move_count;
            }
            (Intent::Resign(seat), _) if people.contains(&seat) => {
                return vec![Command::Resign(seat)];
            }
            (Intent::Agree(motion), _) => return vec![Command::Carry(motion)],
            (Intent::CloseHands, _) => return vec![Command::CloseHands],
            _ => {}
        }
        Vec::new()
    }

    /// Follows a change of the game: what was picked was picked in another position.
    pub fn clear_selection(&mut self) {
        self.selection = Selection::Nothing;
        self.hint = Hint::None;
        self.sharing.latch(None);
    }

    /// Follows a change of what the table has agreed, for which the device may have gone through other hands.
    pub fn follow_agreement(&mut self, config: &TableConfig) {
        self.reseat(self.seating.clone().settled(config), config);
    }

    /// A hand that shows is covered if the seats change.
    pub fn set_seating(&mut self, seating: Seating, config: &TableConfig) {
        let seating = seating.settled(config);
        // The order of a hand names its cards.
        let seats = Seat::all(config.players()).zip(&mut self.orders);
        seats
            .filter(|it| !seating.has(it.0))
            .for_each(|(_, order)| order.forget_cards());
        if seating.people(config) == self.seating.people(config) {
            self.seating = seating;
        } else {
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
        if let (Move::Blox(mv), false) = (mv, self.sharing.is_face_to_face()) {
            self.selection = Selection::Blox(blox::Selection::from_move(mv));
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
    pub fn may_undo(&self, status: Status) -> bool {
        let plays_here = !self.seating.people(status.config).is_empty();
        plays_here && self.replay.is_none() && self.sharing.peeker().is_none()
    }

    fn cover(&mut self) {
        self.holder = None;
        self.sharing = self.sharing.closed();
        self.clear_selection();
    }

    fn tap(&mut self, intent: Intent, snapshot: &Snapshot, is_watched: bool) -> Tapped {
        // A hint in Blox is a selection, which a tap changes.
        if matches!(intent, Intent::Blox(_)) {
            self.hint = Hint::None;
        }
        let confirms = !self.skips_confirmation;
        self.selection.tap(
            intent,
            snapshot,
            Manner {
                is_watched,
                confirms,
            },
        )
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
                self.selection = Selection::Nothing;
            }
            _ => order.sort_the_other_way(),
        }
    }
}
