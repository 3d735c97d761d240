//! A room's state as one device sees it: the game with its own cards in it, and what it owes the others.

use std::collections::BTreeMap;

use super::entry::Act;
use super::state::{Phase, State};
use crate::client::Seating;
use crate::deal::{Dealing, Device, KnownHand, Secret};
use crate::engine::curve::{Curve, Key};
use crate::referee::{Check, Command, Finding, Referee, Sealing};
use crate::{Game, Seat};

#[derive(Clone)]
pub struct Outlook {
    pub state: State,
    /// What this device's table plays on.
    pub referee: Referee,
    pub seating: Seating,
    /// The devices that have sent a step of the deal that is not well formed.
    pub(super) malformed: Vec<Device>,
    /// What this device must do without being asked.
    pub(super) due: Vec<Act>,
    /// Whether the mover cannot play until this device has sent what is due.
    pub(super) is_awaited: bool,
    /// Whether the host has handed on the game that it had, and can forget it.
    pub(super) is_handed_over: bool,
}

/// What a device brings to a deal.
pub(super) struct Private<'a> {
    pub device: Device,
    pub secret: Secret,
    pub undealt: Option<&'a Game>,
    pub entropy: Key,
    /// Whether the table has the checked game already. The audit is too much work to do at every visit.
    pub is_audited: bool,
}

impl Outlook {
    pub(super) fn new(state: State, own: &Private, curve: &dyn Curve) -> Outlook {
        let move_count = state.referee.game().move_count();
        let mut sealing = Sealing {
            synced: move_count,
            dealt_at: match state.epochs.last() {
                Some(epoch) => epoch.at,
                None if state.is_lobby() => move_count,
                None => 0,
            },
            ..Sealing::default()
        };
        if let Phase::Lobby { host, .. } = state.phase {
            sealing.hands = vec![KnownHand::default(); state.holders.len()];
            sealing.awaited = Some(state.free_seats())
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| state.seats_of(host));
            sealing
                .awaited
                .extend(sealing.awaited.is_empty().then_some(Seat(0)));
        }
        let people = state.seats_of(own.device);
        let is_kept_here = |seat: &Seat| {
            !state.referee.config().is_person(*seat) && state.keeper(*seat) == Some(own.device)
        };
        let mut outlook = Outlook {
            referee: state.referee.clone(),
            seating: Seating::Own {
                people,
                computers: state.seats().filter(is_kept_here).collect(),
            },
            malformed: Vec::new(),
            due: Vec::from_iter(state.beginning(own.device)),
            is_awaited: false,
            is_handed_over: false,
            state: state.clone(),
        };
        if let Some(transcript) = state.transcript().filter(|_| !own.is_audited) {
            let mut secrets: BTreeMap<Device, Secret> = state.secrets.clone();
            secrets.insert(own.device, own.secret);
            outlook.deal(
                &Dealing::new(curve, transcript, &secrets),
                own,
                &mut sealing,
            );
        }
        // Back on one device, the game is an ordinary one as soon as all its cards are known.
        let is_whole = |hand: &KnownHand| hand.whole.is_some_and(|it| it.1 == move_count);
        let is_ordinary =
            state.is_gathered() && sealing.awaited.is_empty() && sealing.hands.iter().all(is_whole);
        if state.is_gathered() && !is_ordinary {
            outlook.referee.execute(Command::GoApart).ok();
        }
        outlook.referee = outlook
            .referee
            .sealed((!is_ordinary).then_some(sealing))
            .expect("the sealing is this game's");
        outlook
    }

    fn deal(&mut self, dealing: &Dealing, own: &Private, sealing: &mut Sealing) {
        let state = &self.state;
        let replayed = dealing.replay();
        let is_ended = !state.is_running() || state.is_gathered();
        let has_dealt = |epochs: &[crate::deal::Epoch]| {
            epochs.iter().any(|it| it.holders.contains(&own.device))
        };
        // A card that cannot be true ends the game, so that the audit can say why.
        let objects = replayed.is_none() && has_dealt(&state.epochs[state.epochs.len() - 1..]);
        if (is_ended && has_dealt(&state.epochs) || objects)
            && !state.secrets.contains_key(&own.device)
        {
            self.due.push(Act::Reveal(own.secret));
        }
        if !is_ended {
            let steps = dealing.due(own.device).into_iter().chain(dealing.hand_over(
                own.device,
                own.undealt,
                own.entropy,
            ));
            self.due
                .extend(steps.map(|(id, output)| Act::Step(id, output)));
        }
        let replayed = replayed.unwrap_or_else(|| dealing.replay_blind());
        let awaited: Vec<Device> = match state.referee.game().turn() {
            _ if state.is_gathered() => state
                .members()
                .into_iter()
                .filter(|it| !state.secrets.contains_key(it))
                .collect(),
            Some(mover) if !replayed.game.is_drawing() => dealing.awaited(mover),
            _ => Vec::new(),
        };
        self.is_awaited = awaited.contains(&own.device);
        let is_awaited = |seat: &Seat| {
            state.holders[seat.index()].is_some_and(|it| awaited.contains(&it.device))
        };
        sealing.awaited = state.seats().filter(is_awaited).collect();
        // A host with no seat has none to be awaited by.
        sealing.awaited.extend(
            state
                .referee
                .game()
                .turn()
                .filter(|_| sealing.awaited.is_empty() && !awaited.is_empty()),
        );
        sealing.hands = replayed.hands;
        sealing.check = (!state.is_running()).then(|| check(state, dealing));
        self.referee = state.referee.with_cards_of(replayed.game);
        self.malformed.clone_from(&dealing.malformed);
        self.is_handed_over = dealing.is_handed_over();
    }
}

fn check(state: &State, dealing: &Dealing) -> Check {
    let names = |devices: Vec<Device>| {
        let mut names: Vec<String> = Vec::new();
        for name in devices
            .iter()
            .map(|it| state.names.get(it).cloned().unwrap_or_default())
        {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    };
    let audit = dealing.audit();
    let (finding, devices) = match state.objector {
        _ if !audit.cheats.is_empty() => (Finding::Cheated, audit.cheats),
        _ if !audit.silent.is_empty() => (Finding::Unchecked, audit.silent),
        Some(objector) => (Finding::BrokenOff, vec![objector]),
        None => (Finding::Fair, Vec::new()),
    };
    Check {
        finding,
        names: names(devices),
    }
}
