//! The two ways into a room: taking a game live, and accepting an invitation. Each names the relays first.

use super::LiveDialog;
use crate::app::{Dialog, Fetch, ImportError, Model, Problem};
use crate::live::{Invitation, Message, MessageError, Room};
use crate::table::SaveError;

/// The key of an invitation that is still to be answered, which a reload must not lose.
const INVITATION: &str = "invitation";

impl Model {
    /// Follows the start of a game from a form that has named the relays.
    pub(in crate::app) fn host_new_game(&mut self) {
        self.dialog = Some(LiveDialog::Offer.into());
        self.host();
    }

    pub(super) fn host(&mut self) {
        let Fetch::Done(relays) = self.relays() else {
            return;
        };
        let Some(id) = self
            .game_id()
            .filter(|_| !self.is_live())
            .map(str::to_owned)
        else {
            return;
        };
        let secret = self.fresh_text();
        let key = self.fresh_text();
        let invitation = Invitation { secret, relays };
        let Some(session) = &mut self.session else {
            return;
        };
        let table = &mut session.table;
        let config = table.referee().config();
        let mut own = table.client().seating().people(config);
        if !config.is_apart {
            // Nobody knows yet whose device this is. It may be the table's.
            own.clear();
        }
        table.go_apart();
        let room = Room::new(invitation.clone(), key.clone(), &id, table.referee());
        self.connect(invitation, key);
        self.enter(room);
        self.sit(&own);
        self.dialog = Some(LiveDialog::Room.into());
    }

    pub(in crate::app) fn open_invitation(&mut self, text: &str) -> Result<(), ImportError> {
        let invitation = Invitation::from_text(text).map_err(|error| match error {
            MessageError::Newer => ImportError::Save(SaveError::Newer),
            MessageError::Unreadable | MessageError::OtherGame => ImportError::LinkDamaged,
        })?;
        match self.stored_room(&invitation) {
            Some(room) => self.resume(room.game_id()),
            None => {
                self.show(None);
                self.library.store.set(INVITATION, invitation.to_text());
                self.live.is_invited = true;
                self.open_dialog(LiveDialog::Invitation(invitation).into());
            }
        }
        Ok(())
    }

    /// Follows the loading of the page.
    pub(in crate::app) fn reopen_invitation(&mut self) {
        if let Some(text) = self
            .library
            .store
            .get(INVITATION)
            .filter(|_| self.session.is_none())
        {
            self.library.store.remove(INVITATION);
            // This device stored it, and nobody has asked for it now: one that is damaged just goes.
            self.open_invitation(&text).ok();
        }
    }

    pub(super) fn join(&mut self) {
        if let Some(Dialog::Live(LiveDialog::Invitation(invitation))) = self.dialog.clone()
            && !self.live.is_joining()
        {
            let key = self.fresh_text();
            self.connect(invitation.clone(), key.clone());
            self.live.joining = Some((invitation, key));
        }
    }

    /// Closing an invitation's dialog declines it, and stops any wait for its game.
    pub(super) fn follow_invitation(&mut self) {
        let shown = match &self.dialog {
            Some(Dialog::Live(LiveDialog::Invitation(invitation))) => Some(invitation),
            _ => None,
        };
        let is_shown = shown.is_some();
        let is_given_up = (self.live.joining.iter()).any(|(accepted, _)| Some(accepted) != shown);
        if std::mem::replace(&mut self.live.is_invited, is_shown) && !is_shown {
            self.library.store.remove(INVITATION);
        }
        if is_given_up {
            self.disconnect();
        }
    }

    /// The first message brings the game.
    pub(super) fn arrive(&mut self, message: &Message) {
        let Some((invitation, key)) = self.live.joining.clone() else {
            return;
        };
        let id = match self.library.file(message.save(self.now)) {
            Ok((id, _)) => id,
            Err(error) => return self.report(Problem::CannotOpen(error)),
        };
        // Another tab may have joined meanwhile, and a device has one key.
        if let Some(room) = self.stored_room(&invitation) {
            self.disconnect();
            return self.resume(room.game_id());
        }
        if let Some(earlier) = self.room_of(&id) {
            self.forget_room(&earlier);
        }
        self.resume(&id);
        self.enter(Room::joined(invitation, key, &id, message));
        self.dialog = Some(LiveDialog::Seats { lost: None }.into());
    }
}
