//! A device in a room, driven as the page drives it.

use super::{Invitation, Member, Message, MessageError, News, Room};
use crate::client::{Seating, Sharing};
use crate::referee::{Command, Referee};
use crate::table::testing::command;
use crate::table::{Save, Table};
use crate::{Move, Seat};

pub struct Device {
    pub member: Member,
    pub table: Table,
    /// The games that are no longer on the table, each with its round.
    pub earlier: Vec<(u32, Referee)>,
    /// The copies that were kept of games in which a move gave way.
    pub copies: Vec<Referee>,
    /// The game as it was after each takeback.
    pub undone: Vec<Referee>,
    pub lost_seats: Vec<Seat>,
}

impl Device {
    pub fn new(invitation: &Invitation, key: usize, referee: &Referee) -> Device {
        let room = Room::new(invitation.clone(), key.to_string(), "game", referee);
        Device {
            member: Member::new(room),
            table: Table::new(
                referee.clone(),
                Seating::Own(Vec::new()),
                Sharing::PASSED,
                Vec::new(),
            ),
            earlier: Vec::new(),
            copies: Vec::new(),
            undone: Vec::new(),
            lost_seats: Vec::new(),
        }
    }

    pub fn referee(&self) -> &Referee {
        self.table.referee()
    }

    pub fn people(&self) -> Vec<Seat> {
        self.table
            .client()
            .seating()
            .people(self.referee().config())
    }

    pub fn sit(&mut self, seat: Seat, name: &str, now: f64) {
        self.member.sit(seat, name, &mut self.table, now);
        self.follow();
    }

    pub fn execute(&mut self, order: Command) {
        command(&mut self.table, order);
        self.follow();
    }

    pub fn play(&mut self, mv: Move) {
        self.execute(Command::Play(self.referee().game().turn().unwrap(), mv));
    }

    pub fn read(
        &mut self,
        message: &Message,
        is_fresh: bool,
        now: f64,
    ) -> Result<(), MessageError> {
        let round = self.member.room.round;
        let news = self.member.read(message, is_fresh, &mut self.table, now)?;
        self.act_on(news, round);
        self.follow();
        Ok(())
    }

    /// Only what is stored survives.
    pub fn reload(&mut self) {
        let room = serde_json::to_string(&self.member.room).unwrap();
        self.member = Member::new(serde_json::from_str(&room).unwrap());
        let save = Save::new(&self.table, "game", 0.0).to_json();
        self.table = Save::from_json(&save).unwrap().open().unwrap();
    }

    /// A message of all that it knows, whether one is due or not.
    pub fn message(&self, now: f64) -> Message {
        let mut member = Member::new(self.member.room.clone());
        member.write(&self.table, true, now).unwrap()
    }

    fn follow(&mut self) {
        let takebacks = |referee: &Referee| referee.log().takebacks.clone();
        if self.undone.last().map_or(Vec::new(), takebacks) != takebacks(self.referee()) {
            self.undone.push(self.referee().clone());
        }
        let round = self.member.room.round;
        let news = self.member.follow(&mut self.table);
        self.act_on(news, round);
    }

    fn act_on(&mut self, news: Option<News>, round: u32) {
        match news {
            Some(News::SeatLost(seat)) => self.lost_seats.push(seat),
            Some(News::Overruled(table)) => self.copies.push(table.into_referee()),
            Some(News::NextGame(next)) => {
                let old = std::mem::replace(&mut self.table, *next);
                self.earlier.push((round, old.into_referee()));
            }
            None => {}
        }
    }
}
