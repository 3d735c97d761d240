//! Messages in and out, and what they lead to at the table.

use super::{LiveDialog, LiveEffect};
use crate::app::library::id_for;
use crate::app::{Dialog, Effect, Model, Notice, Problem, Timer};
use crate::client::Intent;
use crate::live::{Message, MessageError, News};
use crate::referee::Motion;
use crate::table::{Save, Table};

impl Model {
    /// Whether the live game waits for somebody at this device.
    pub fn is_own_live_turn(&self) -> bool {
        let is_own_turn = |table: &Table| {
            let status = table.referee().status();
            let here = table.client().seating().people(status.config);
            status.turn.is_some_and(|mover| here.contains(&mover))
        };
        self.is_live() && self.session.iter().any(|it| is_own_turn(&it.table))
    }

    /// A message that is refused is passed over in silence, unless an update would help.
    pub(super) fn read_message(&mut self, bytes: &[u8], is_fresh: bool) {
        let message = match Message::unpack(bytes) {
            Ok(message) => message,
            Err(error) => return self.live.is_outdated |= error == MessageError::Newer,
        };
        self.arrive(&message);
        let had_free_seat = self.has_free_seat();
        let (Some(member), Some(session)) = (&mut self.live.member, &mut self.session) else {
            return;
        };
        if let Ok(Some(news)) = member.read(&message, is_fresh, &mut session.table, self.now) {
            self.act_on(news);
        }
        if had_free_seat && !self.has_free_seat() {
            // The invitation has done its work, and hides the table.
            self.dialog.take_if(|it| *it == LiveDialog::Room.into());
        }
    }

    /// Keeps the connection to the game on the table, and the table to its room.
    pub(in crate::app) fn follow_room(&mut self) {
        self.follow_invitation();
        self.follow_game();
        self.fetch_relays();
        if let (Some(member), Some(session)) = (&mut self.live.member, &mut self.session)
            && let Some(news) = member.follow(&mut session.table)
        {
            self.act_on(news);
        }
        self.store_room();
    }

    /// Follows the autosave, so that nothing goes out which this device could forget.
    pub(in crate::app) fn post_message(&mut self) {
        // The autosave may have gone on to a copy of the game.
        self.follow_game();
        let (Some(member), Some(session)) = (&mut self.live.member, &self.session) else {
            return;
        };
        let message = member.write(&session.table, self.live.connection.is_open(), self.now);
        let alarm = member.next_change(self.now);
        let has_gathered = !session.table.referee().config().is_apart && member.is_all_told();
        if let Some(message) = message {
            self.ask(LiveEffect::Post(message.pack()));
        }
        self.set_alarm(alarm);
        self.call_player();
        if has_gathered {
            self.leave_room();
        }
    }

    pub(in crate::app) fn say_goodbye(&mut self) {
        if let (Some(member), Some(session)) = (&mut self.live.member, &self.session)
            && session.id() == Some(member.room.game_id())
            && let Some(message) = member.goodbye(&session.table, self.now)
        {
            self.ask(LiveEffect::Post(message.pack()));
        }
    }

    /// In a room, the next game takes everybody's consent. Returns whether the game on the table is a room's.
    pub(in crate::app) fn ask_for_rematch(&mut self) -> bool {
        if self.is_live() {
            self.intend(Intent::Agree(Motion::Rematch));
            return true;
        }
        let id = self.game_id().map(str::to_owned);
        let room = id.and_then(|id| self.room_of(&id));
        room.inspect(|room| self.resume(room.game_id())).is_some()
    }

    pub(in crate::app) fn alarm_rang(&mut self) {
        self.live.alarm = None;
    }

    fn set_alarm(&mut self, alarm: Option<f64>) {
        if std::mem::replace(&mut self.live.alarm, alarm) != alarm {
            self.effects.push(match alarm {
                Some(at) => Effect::StartTimer(Timer::Live, (at - self.now).ceil() as u32),
                None => Effect::CancelTimer(Timer::Live),
            });
        }
    }

    fn call_player(&mut self) {
        let is_own_turn = self.is_own_live_turn();
        let was_waiting = self.live.was_own_turn.replace(is_own_turn) == Some(false);
        if is_own_turn && was_waiting && self.settings.sound {
            self.ask(LiveEffect::CallPlayer);
        }
    }

    fn act_on(&mut self, news: News) {
        match news {
            News::SeatLost(seat) => {
                self.dialog = Some(Dialog::Live(LiveDialog::Seats { lost: Some(seat) }));
            }
            News::Overruled(table) => {
                let id = id_for(&self.fresh_text());
                let mut copy = Save::new(&table, &id, self.now);
                copy.mark_as_copy();
                self.library.put_game(&copy);
                self.notify(Notice::Overruled);
            }
            News::NextGame(table) => self.begin_round(&table),
        }
    }

    fn begin_round(&mut self, table: &Table) {
        self.autosave();
        // With no member, the change of games is no goodbye.
        let Some(mut member) = self.live.member.take() else {
            return;
        };
        let id = id_for(&format!("id {}", member.room.seed(member.room.round)));
        match self.library.file(Save::new(table, &id, self.now)) {
            Ok((id, _)) => {
                self.resume(&id);
                self.live.game_id = Some(id.clone());
                member.room.games.push(id);
                self.live.member = Some(member);
            }
            Err(error) => {
                self.disconnect();
                self.report(Problem::CannotOpen(error));
            }
        }
    }
}
