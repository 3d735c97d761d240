//! One device in one game apart. It turns what happens at its table into entries, and entries into its table.

mod mail;
mod stored;
#[cfg(test)]
mod testing;

use super::charter::{Charter, Origin, RoomId};
use super::entry::{Act, Entry, EntryId, Request};
use super::journal::Journal;
use super::mailbox::{Mailbox, Urgency};
use super::outlook::{Outlook, Private};
use super::state::{News, State};
use super::{MessageError, relays};
use crate::deal::{Device, PublicMove, Secret};
use crate::engine::curve::{Curve, Key, Operation, hash};
use crate::referee::{Command, Motion, NoteKind, Referee};
use crate::rules::Seed;
use crate::table::Table;
use crate::{Game, Seat};
pub use stored::Local;

/// What a room needs from its device, for one call.
#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub curve: &'a dyn Curve,
    /// Fresh, and not kept anywhere.
    pub entropy: Key,
}

#[derive(Clone)]
pub struct Room {
    pub id: RoomId,
    pub local: Local,
    /// This device's own secret. It never goes into a message.
    key: Key,
    device: Device,
    /// `None` until a message has brought it.
    charter: Option<Charter>,
    journal: Journal,
    mailbox: Mailbox,
    /// The record of the game that this device is taking apart, until it has handed the cards on.
    undealt: Option<String>,
    outlook: Option<Outlook>,
    is_audited: bool,
}

fn device_of(key: Key, curve: &dyn Curve) -> Device {
    curve
        .run(Operation::PublicKey(key))
        .and_then(|it| it.try_into().ok())
        .expect("any key has a public one")
}

impl Room {
    /// A room that this device has been invited to, and knows nothing of yet. It asks for it.
    pub fn join(id: RoomId, is_open: bool, key: Key, tools: Tools) -> Room {
        let mut mailbox = Mailbox::default();
        mailbox.raise(Urgency::Receipt);
        Room {
            id,
            local: Local::default(),
            key,
            device: device_of(key, tools.curve),
            charter: is_open.then_some(Charter::Open),
            journal: Journal::default(),
            mailbox,
            undealt: None,
            outlook: None,
            is_audited: false,
        }
    }

    /// A room for a table. If that was played on this device, its cards stay where they are. Otherwise nobody has
    /// seen them, and they are dealt anew.
    pub fn host(referee: &Referee, seats: &[Seat], relays: Vec<String>, tools: Tools) -> Room {
        let key: Key = hash(&(tools.entropy, "key"));
        let host = device_of(key, tools.curve);
        let is_new = referee.config().is_apart;
        let charter = match is_new {
            true => Charter::new(referee.clone(), Origin::New { host }),
            false => {
                let seed = Seed(u128::from_le_bytes(hash(&(tools.entropy, "seed"))));
                Charter::parted(referee, host, seed, &hash(&(tools.entropy, "put back")))
            }
        };
        let mut room = Room::founded(charter, key, tools);
        room.undealt = (!is_new).then(|| referee.game().save());
        let sittings = seats.iter().map(|seat| Act::Sit {
            seat: seat.0,
            name: String::new(),
        });
        room.local.relays.clone_from(&relays);
        room.act(sittings.chain([Act::Relays(relays)]).collect(), tools);
        room
    }

    fn founded(charter: Charter, key: Key, tools: Tools) -> Room {
        let id = charter.id().expect("a new game is sealed");
        Room {
            charter: Some(charter),
            ..Room::join(id, false, key, tools)
        }
    }

    /// The room of the next game, once that is agreed. Every device makes the same.
    pub fn next(&self, tools: Tools) -> Option<Room> {
        let state = self.state().filter(|state| state.has_rematch)?;
        let seed: [u8; 16] = hash(&(self.id, "next"));
        let referee = state.referee.rematch(&format!("{seed:?}")).ok()?;
        let mut devices: Vec<Option<Device>> = state
            .holders
            .iter()
            .map(|it| Some(it.as_ref()?.device))
            .collect();
        devices.rotate_left(1);
        let mut room = Room::founded(
            Charter::new(referee, Origin::Rematch(devices)),
            self.key,
            tools,
        );
        room.local = Local {
            previous: Some(self.id),
            relays: self.relays(),
            shows_hand_only: self.local.shows_hand_only,
            ..Local::default()
        };
        let relays = Some(self.relays())
            .filter(|it| !it.is_empty() && !state.seats_of(self.device).is_empty());
        room.act(Vec::from_iter(relays.map(Act::Relays)), tools);
        room.outlook.is_some().then_some(room)
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// What this device signs its events with at relays, which differs from room to room.
    pub fn relay_key(&self) -> Key {
        hash(&(self.key, self.id, "relays"))
    }

    /// `None` until the game has come.
    pub fn state(&self) -> Option<&State> {
        Some(&self.outlook.as_ref()?.state)
    }

    /// The game with this device's cards in it.
    pub fn referee(&self) -> Option<&Referee> {
        Some(&self.outlook.as_ref()?.referee)
    }

    pub fn own_seats(&self) -> Vec<Seat> {
        self.state()
            .map_or(Vec::new(), |state| state.seats_of(self.device))
    }

    /// The game as it was on this device, while it can still stay there.
    pub fn undealt(&self) -> Option<Game> {
        Game::load(self.undealt.as_ref()?).ok()
    }

    pub fn has_undealt(&self) -> bool {
        self.undealt.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.charter == Some(Charter::Open)
    }

    /// The relays that this device meets the others at. It has none unless its person has chosen to use any.
    pub fn relays(&self) -> Vec<String> {
        let mut all = self.local.relays.clone();
        if let Some(state) = self.state().filter(|_| !all.is_empty()) {
            relays::extend(&mut all, &state.relays);
        }
        all
    }

    /// What other devices have brought about, and has not been read here. The latest is last.
    pub fn news(&self) -> Vec<(EntryId, News)> {
        let Some(Outlook {
            state, malformed, ..
        }) = &self.outlook
        else {
            return Vec::new();
        };
        let told = state
            .news
            .iter()
            .filter(|it| it.1 != self.device)
            .map(|(id, _, news)| (*id, news.clone()));
        let refused = malformed.iter().map(|&it| {
            (
                hash(&it),
                News::Refused(state.seats_of(it).first().copied()),
            )
        });
        told.chain(refused)
            .filter(|it| !self.local.read.contains(&it.0))
            .collect()
    }

    pub fn mark_news_read(&mut self) {
        let news = self.news();
        self.local.read.extend(news.iter().map(|it| it.0));
    }

    /// Sends off what has been played and decided at the table, does what is due, and brings the table up to date.
    /// Returns whether it has written anything.
    pub fn sync(&mut self, table: &mut Table, tools: Tools) -> bool {
        let acts = self.acts_at(table);
        if acts.iter().any(|act| matches!(act, Act::Moves { .. })) {
            self.mark_news_read();
        }
        let has_acts = !acts.is_empty() || self.outlook.iter().any(|it| !it.due.is_empty());
        if has_acts {
            self.act(acts, tools);
        }
        self.seat(table);
        has_acts
    }

    /// Gives a table the game and this device's seats.
    pub fn seat(&self, table: &mut Table) {
        if let Some(outlook) = &self.outlook {
            let referee = if self.is_audited {
                table.referee()
            } else {
                &outlook.referee
            };
            table.follow_room(referee.clone(), outlook.seating.clone());
        }
    }

    /// Writes one entry, with `acts` and all that falls due after them.
    pub fn act(&mut self, acts: Vec<Act>, tools: Tools) {
        let mut entry = Entry {
            author: self.device,
            parents: self.journal.heads().to_vec(),
            acts,
            signature: Vec::new(),
        };
        let mut is_awaited = false;
        loop {
            let outlook = self.look(Some(&entry), tools).ok().flatten();
            let mut due = outlook.as_ref().map_or(Vec::new(), |it| it.due.clone());
            due.retain(|act| !entry.acts.contains(act));
            is_awaited |= outlook.as_ref().is_some_and(|it| it.is_awaited);
            if due.is_empty() {
                self.outlook = outlook;
                break;
            }
            entry.acts.extend(due);
        }
        if !entry.acts.is_empty() {
            self.mailbox.raise(if entry.is_at_table() || is_awaited {
                Urgency::Now
            } else {
                Urgency::Soon
            });
            entry.sign(self.id, self.key, tools.curve);
            self.journal.add(entry);
        }
        if self.outlook.as_ref().is_some_and(|it| it.is_handed_over) {
            self.undealt = None;
        }
    }

    pub(super) fn secret(&self) -> Secret {
        hash(&(self.key, self.id, "deal"))
    }

    fn look(&self, draft: Option<&Entry>, tools: Tools) -> Result<Option<Outlook>, MessageError> {
        let Some(charter) = &self.charter else {
            return Ok(None);
        };
        let undealt = self.undealt();
        let own = Private {
            device: self.device,
            secret: self.secret(),
            undealt: undealt.as_ref(),
            entropy: tools.entropy,
            is_audited: self.is_audited,
        };
        let state = State::new(
            charter,
            &self.journal,
            draft.filter(|it| !it.acts.is_empty()),
        )?;
        Ok(state.map(|state| Outlook::new(state, &own, tools.curve)))
    }

    fn acts_at(&self, table: &mut Table) -> Vec<Act> {
        let commands = table.take_commands();
        let Some(Outlook { state, referee, .. }) = &self.outlook else {
            return Vec::new();
        };
        let (game, first) = (table.referee().game(), referee.game().move_count());
        let mut moves = table.unsent_moves(referee);
        if !moves.is_empty() {
            moves.truncate(table.referee().settled_count().saturating_sub(first));
        }
        let public = |(step, mv): (usize, crate::Move)| match state.is_open() {
            true => PublicMove::Open(mv.to_string()),
            false => PublicMove::new(
                mv,
                &game.at(first + step).expect("the move is the game's own"),
                &self.secret(),
            ),
        };
        let moves: Vec<PublicMove> = moves.into_iter().enumerate().map(public).collect();
        let moves = (!moves.is_empty()).then_some(Act::Moves {
            after: state.line,
            moves,
        });
        moves
            .into_iter()
            .chain(
                commands
                    .into_iter()
                    .filter_map(|it| self.act_for(it, table)),
            )
            .collect()
    }

    fn act_for(&self, command: Command, table: &Table) -> Option<Act> {
        let referee = table.referee();
        let request = match command {
            Command::Resign(seat) => return Some(Act::Resign(seat.0)),
            Command::CloseHands => return Some(Act::CloseHands),
            Command::UseHint if !referee.log().helped => return Some(Act::UseHint),
            Command::Note(NoteKind::Peeked, seat) => return Some(Act::Peek(seat.0)),
            Command::Carry(Motion::Undo) => {
                let starts = table
                    .people_here()
                    .into_iter()
                    .filter_map(|seat| self.referee()?.start_of_own_turn(seat));
                Request::Undo(starts.max()? as u32)
            }
            Command::Carry(Motion::OpenHands) => Request::OpenHands,
            Command::Carry(Motion::Stop) => Request::Stop,
            Command::Carry(Motion::Gather) => Request::Gather,
            Command::Carry(Motion::SetPlayer { seat, computer }) => match computer {
                Some(level) => Request::Computer {
                    seat: seat.0,
                    level: level.number(),
                },
                None => Request::Seat {
                    seat: seat.0,
                    name: String::new(),
                },
            },
            _ => return None,
        };
        Some(Act::Ask(request))
    }
}
