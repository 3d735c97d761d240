//! This device in the room of the game on the table: messages in and out, and what they lead to.

use super::{LiveDialog, LiveEffect, LiveMsg, RoomView};
use crate::Seat;
use crate::app::library::id_for;
use crate::app::link::{self, LinkKind};
use crate::app::{Context, Dialog, Effect, Notice, Problem, Route, Session, Timer};
use crate::client::Transport;
use crate::live::{Member, Message, News, Room};
use crate::table::{Save, Table};

pub(super) struct Attendance {
    pub member: Member,
    /// The invitation, as a link and as a picture's `data:` address.
    pub link: String,
    pub qr_code: Option<String>,
    /// Whether the last try to copy the link worked.
    pub is_copied: Option<bool>,
    /// What has been typed as the name for a seat.
    pub name: String,
    /// When the timer is set for.
    pub alarm: Option<f64>,
    /// The room as this tab last stored it.
    stored: Room,
    /// Whether it was the turn of somebody here, when the table was last saved.
    was_own_turn: Option<bool>,
}

pub(super) fn is_own_turn(table: &Table) -> bool {
    table
        .referee()
        .game()
        .turn()
        .is_some_and(|mover| table.people_here().contains(&mover))
}

impl Attendance {
    pub fn new(room: Room, cx: &mut Context) -> Box<Attendance> {
        let link = link::make(
            &cx.environment.address,
            LinkKind::Live,
            &room.invitation().to_text(),
        );
        cx.run(LiveEffect::DrawQrCode(link.clone()));
        cx.library.put_room(&room);
        Box::new(Attendance {
            stored: room.clone(),
            member: Member::new(room),
            link,
            qr_code: None,
            is_copied: None,
            name: String::new(),
            alarm: None,
            was_own_turn: None,
        })
    }

    /// Whether a session holds the room's present game.
    pub fn is_about(&self, session: &Session) -> bool {
        session.id() == Some(self.member.room.game_id())
    }

    pub fn update(
        &mut self,
        msg: LiveMsg,
        session: &mut Session,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        match msg {
            LiveMsg::ChooseSeat => cx.open(LiveDialog::Seats { lost: None }),
            LiveMsg::NameTyped(name) => self.name = name,
            LiveMsg::Sit(seats) => {
                self.sit(&seats, session, cx);
                // The invitation stays in view while others have yet to come.
                if dialog != Some(&LiveDialog::Room.into()) || !self.has_free_seat(session) {
                    cx.dismiss_dialog();
                }
            }
            LiveMsg::Stand(seat) => self.member.stand(seat, session.table.referee(), cx.now),
            LiveMsg::ShowHandOnly(is_on) => self.member.room.shows_hand_only = is_on,
            LiveMsg::CopyLink => cx.run(Effect::Copy(RoomView::LINK_FIELD)),
            LiveMsg::ShareLink => cx.run(Effect::Share(self.link.clone())),
            LiveMsg::QrCode(picture) => self.qr_code = Some(picture),
            LiveMsg::PageClosing => self.say_goodbye(session, cx),
            _ => {}
        }
    }

    /// The typed name goes to a single seat.
    pub fn sit(&mut self, seats: &[Seat], session: &mut Session, cx: &mut Context) {
        let typed = std::mem::take(&mut self.name);
        let name = if seats.len() == 1 { &typed } else { "" };
        for &seat in seats {
            self.member.sit(seat, name, &mut session.table, cx.now);
        }
    }

    pub fn read(
        &mut self,
        message: &Message,
        is_fresh: bool,
        session: &mut Session,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        let had_free_seat = self.has_free_seat(session);
        if let Ok(Some(news)) = self
            .member
            .read(message, is_fresh, &mut session.table, cx.now)
        {
            self.act_on(news, session, cx);
        }
        // The invitation has done its work, and hides the table.
        if had_free_seat && !self.has_free_seat(session) && dialog == Some(&LiveDialog::Room.into())
        {
            cx.dismiss_dialog();
        }
    }

    /// Brings the table into line with the room, and stores the room.
    pub fn follow(&mut self, session: &mut Session, cx: &mut Context) -> Transport {
        if let Some(news) = self.member.follow(&mut session.table) {
            self.act_on(news, session, cx);
        }
        let room = &self.member.room;
        if self.stored != *room {
            cx.library.put_room(room);
            self.stored = room.clone();
        }
        Transport::Live {
            shows_hand_only: room.shows_hand_only,
        }
    }

    pub fn post(&mut self, session: &Session, is_open: bool, cx: &mut Context) {
        if let Some(message) = self.member.write(&session.table, is_open, cx.now) {
            cx.run(LiveEffect::Post(message.pack()));
        }
        let alarm = self.member.next_change(cx.now);
        if std::mem::replace(&mut self.alarm, alarm) != alarm {
            cx.run(match alarm {
                Some(at) => Effect::StartTimer(Timer::Live, (at - cx.now).ceil() as u32),
                None => Effect::CancelTimer(Timer::Live),
            });
        }
        let is_own_turn = is_own_turn(&session.table);
        let was_waiting = self.was_own_turn.replace(is_own_turn) == Some(false);
        if is_own_turn && was_waiting && cx.settings.sound {
            cx.run(LiveEffect::CallPlayer);
        }
    }

    /// Whether the players are back round one device, and every other has been told.
    pub fn has_gathered(&self, session: &Session) -> bool {
        !session.table.referee().config().is_apart && self.member.is_all_told()
    }

    pub fn say_goodbye(&mut self, session: &Session, cx: &mut Context) {
        if self.is_about(session)
            && let Some(message) = self.member.goodbye(&session.table, cx.now)
        {
            cx.run(LiveEffect::Post(message.pack()));
        }
    }

    fn has_free_seat(&self, session: &Session) -> bool {
        let (referee, here) = (session.table.referee(), session.table.people_here());
        Seat::all(referee.game().players())
            .any(|seat| !here.contains(&seat) && self.member.is_free(seat, referee))
    }

    fn act_on(&mut self, news: News, session: &mut Session, cx: &mut Context) {
        match news {
            News::SeatLost(seat) => cx.open(LiveDialog::Seats { lost: Some(seat) }),
            News::Overruled(table) => {
                let mut copy = Save::new(&table, &id_for(&cx.fresh_text()), cx.now);
                copy.mark_as_copy();
                cx.library.put_game(&copy);
                cx.notify(Notice::Overruled);
            }
            News::NextGame(table) => self.begin_round(&table, session, cx),
        }
    }

    /// The next game takes the last one's place at the table, with no goodbye.
    fn begin_round(&mut self, table: &Table, session: &mut Session, cx: &mut Context) {
        session.save(cx);
        let room = &mut self.member.room;
        let id = id_for(&format!("id {}", room.seed(room.round)));
        match cx.library.file(Save::new(table, &id, cx.now)) {
            Ok((id, _)) => {
                cx.dismiss_dialog();
                if let Some(next) = Session::resume(&id, None, cx) {
                    *session = next;
                    room.games.push(id);
                }
            }
            Err(error) => {
                cx.go(Route::Home);
                cx.report(Problem::CannotOpen(error));
            }
        }
    }
}
