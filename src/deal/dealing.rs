//! A deal as one device sees it: what it has to send, what it can open, and at the end whether all was fair.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::boxes::{self, Boxes};
use super::plan::{self, Disclosure, Plan, Script, Slot};
use super::stand_ins::{self, Contradiction, Replayed};
use super::step::{Step, StepId, Work};
use super::{Device, Epoch, Played, Secret, handover};
use crate::engine::curve::{Curve, Key};
use crate::game::cards::{CardId, Pack};
use crate::{Game, Seat};

/// All that is public of a deal.
#[derive(Clone, Copy)]
pub struct Transcript<'a> {
    /// The game with stand-ins for all hidden cards.
    pub game: &'a Game,
    pub moves: &'a [Played],
    /// Never empty.
    pub epochs: &'a [Epoch],
    /// The outputs that devices have sent. Of several for one step, the first that is well formed counts.
    pub sent: &'a [(StepId, Device, Vec<u8>)],
    pub are_hands_open: bool,
    /// Whether the time for secrets is over.
    pub is_ended: bool,
}

pub struct Dealing<'a> {
    curve: &'a dyn Curve,
    transcript: Transcript<'a>,
    /// This device's, and those that have been told.
    secrets: &'a BTreeMap<Device, Secret>,
    pub(super) plan: Plan,
    sent: BTreeMap<StepId, &'a [u8]>,
    /// The devices that have sent an output that is not well formed, or is not theirs to send.
    pub malformed: Vec<Device>,
    outputs: RefCell<BTreeMap<StepId, Option<Vec<u8>>>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audit {
    /// The devices whose steps or moves do not fit their secrets.
    pub cheats: Vec<Device>,
    /// Those that have not told their secret.
    pub silent: Vec<Device>,
}

impl<'a> Dealing<'a> {
    pub fn new(
        curve: &'a dyn Curve,
        transcript: Transcript<'a>,
        secrets: &'a BTreeMap<Device, Secret>,
    ) -> Dealing<'a> {
        let handed = |step: &Step, fit: &dyn Fn(&Boxes) -> bool| {
            let id = step.id();
            let own = transcript
                .sent
                .iter()
                .filter(|it| (it.0, it.1) == (id, step.device));
            own.filter(|it| step.admits(curve, &it.2))
                .find_map(|it| boxes::decode(&it.2))
                .filter(fit)
        };
        let disclosure = Disclosure {
            hands: transcript.are_hands_open,
            decks: transcript.is_ended,
        };
        let plan = Plan::new(transcript.epochs, transcript.moves, disclosure, handed);
        let (mut sent, mut malformed) = (BTreeMap::new(), Vec::new());
        // An output for no step is not a fault: it may belong to a move that was taken back.
        for (id, device, output) in transcript.sent {
            match plan.steps.get(id) {
                Some(step) if step.device == *device && step.admits(curve, output) => {
                    sent.entry(*id).or_insert(&output[..]);
                }
                Some(_) => malformed.push(*device),
                None => {}
            }
        }
        let unfit = plan
            .scripts
            .iter()
            .filter(|it| it.packs.is_empty())
            .filter_map(|it| it.handover);
        malformed.extend(
            unfit
                .filter(|id| sent.contains_key(id))
                .map(|id| plan.steps[&id].device),
        );
        Dealing {
            curve,
            transcript,
            secrets,
            plan,
            sent,
            malformed,
            outputs: RefCell::default(),
        }
    }

    /// The outputs that `device` can and must send now, but for a handover.
    pub fn due(&self, device: Device) -> Vec<(StepId, Vec<u8>)> {
        let is_due = |(id, step): &(&StepId, &Step)| {
            step.device == device && step.is_public && !self.sent.contains_key(*id)
        };
        self.plan
            .steps
            .iter()
            .filter(is_due)
            .filter_map(|(&id, _)| Some((id, self.output(id)?)))
            .collect()
    }

    /// The handover that is due from `device`, if one is. `undealt` is the real game, if that is going apart.
    pub fn hand_over(
        &self,
        device: Device,
        undealt: Option<&Game>,
        entropy: Key,
    ) -> Option<(StepId, Vec<u8>)> {
        let (number, (epoch, script)) = self.epochs().into_iter().enumerate().next_back()?;
        let id = script
            .handover
            .filter(|id| epoch.dealer == Some(device) && !self.sent.contains_key(id))?;
        let keys = self.inputs(&self.plan.steps[&id])?;
        let earlier = undealt.filter(|_| number == 0);
        let kept: Vec<Pack> = match earlier {
            Some(game) => (game.packs().into_iter().enumerate())
                .map(|(number, pack)| Pack {
                    deck: pack.deck[..game.put_back_on_top(number)].to_vec(),
                    ..pack
                })
                .collect(),
            None => {
                let mut kept = self.replay()?.before.swap_remove(number);
                let holders = &self.transcript.epochs[number.checked_sub(1)?].holders;
                for (seat, hand) in kept
                    .iter_mut()
                    .flat_map(|pack| pack.hands.iter_mut().enumerate())
                {
                    hand.retain(|_| [holders[seat], epoch.holders[seat]] == [device; 2]);
                }
                kept
            }
        };
        let parts = handover::parts(epoch, plan::scout(&self.transcript.moves[..epoch.at]));
        Some((
            id,
            handover::pack(
                self.curve,
                (epoch, &parts),
                &keys,
                (&kept, earlier),
                entropy,
            )?,
        ))
    }

    /// Whether the first epoch's dealer has handed its game on.
    pub fn is_handed_over(&self) -> bool {
        !self.plan.scripts[0].packs.is_empty()
    }

    /// The devices whose steps `seat` waits for, to see all its cards.
    pub fn awaited(&self, seat: Seat) -> Vec<Device> {
        let script = &self.plan.scripts[self.plan.scripts.len() - 1];
        let held = script.held.iter().filter(|it| it.0 == seat);
        let reads = held.filter_map(|it| Some(self.plan.slots[it.1].last()?.0));
        reads
            .chain(script.prerequisites.iter().copied())
            .flat_map(|id| self.blockers(id))
            .collect()
    }

    /// The game with every card that this device can open. `None` if those contradict the moves, or each other.
    pub fn replay(&self) -> Option<Replayed> {
        self.replay_with(&|slot| self.card(slot))
            .ok()
            .filter(|_| !self.has_unreadable_card())
    }

    /// The game with stand-ins alone.
    pub fn replay_blind(&self) -> Replayed {
        let start = (self.stand_in_start(), false);
        stand_ins::replay(start, &self.epochs(), self.transcript.moves, &|_| None)
            .expect("the rules accepted these moves")
    }

    pub fn audit(&self) -> Audit {
        let is_false = |(id, device, output): &&(StepId, Device, Vec<u8>)| {
            let step = self
                .plan
                .steps
                .get(id)
                .filter(|it| it.device == *device && !matches!(it.work, Work::HandOver { .. }));
            let checkable = step
                .zip(self.secrets.get(device))
                .and_then(|(step, secret)| Some((step, secret, self.inputs(step)?)));
            checkable.is_some_and(|(step, secret, inputs)| {
                step.run(self.curve, secret, &inputs).as_ref() != Some(output)
            })
        };
        let mut cheats: Vec<Device> = self
            .transcript
            .sent
            .iter()
            .filter(is_false)
            .map(|it| it.1)
            .collect();
        // A false step makes honest moves look false.
        if cheats.is_empty() {
            cheats.extend(self.false_player());
        }
        let holders = self.transcript.epochs.iter().flat_map(Epoch::devices);
        Audit {
            cheats,
            silent: holders
                .filter(|it| !self.secrets.contains_key(it))
                .collect(),
        }
    }

    /// The device that played a card which it did not hold, or handed on other cards than there were.
    fn false_player(&self) -> Option<Device> {
        let epochs = self.epochs();
        let card = |slot| self.card(slot);
        let has_told = |device: &Device| self.secrets.contains_key(device);
        match self.replay_with(&card) {
            Err(Contradiction { epoch, mover }) => {
                let epoch = Some(epochs[epoch].0).filter(|it| it.devices().iter().all(has_told))?;
                mover
                    .map(|seat| epoch.holders[seat.index()])
                    .or(epoch.dealer)
            }
            Ok(replayed) => epochs.iter().zip(&replayed.before).enumerate().find_map(
                |(number, ((epoch, script), before))| {
                    let dealer = epoch
                        .dealer
                        .filter(|_| epoch.devices().iter().all(has_told))?;
                    let lacks_record =
                        number == 0 && !script.shares.is_empty() && self.earlier_game().is_none();
                    (lacks_record || stand_ins::has_swapped(script, before, &card))
                        .then_some(dealer)
                },
            ),
        }
    }

    fn epochs(&self) -> Vec<(&Epoch, &Script)> {
        self.transcript
            .epochs
            .iter()
            .zip(&self.plan.scripts)
            .collect()
    }

    fn stand_in_start(&self) -> Game {
        let mut game = self
            .transcript
            .game
            .at(self.transcript.epochs[0].at)
            .expect("an epoch begins within its game");
        // With no move to take back, `at` keeps a resignation or a stop.
        if game.is_cut_short() {
            game.undo();
        }
        game
    }

    /// The real game up to where it went apart, once every share of it can be read.
    fn earlier_game(&self) -> Option<Game> {
        let shares: Vec<Vec<u8>> = self.plan.scripts[0]
            .shares
            .iter()
            .map(|&id| self.output(id))
            .collect::<Option<_>>()?;
        let (game, public) = (handover::earlier_game(&shares)?, self.stand_in_start());
        let table = |game: &Game| game.view(None).ok().map(|view| view.table);
        (game.move_count() == public.move_count() && table(&game) == table(&public)).then_some(game)
    }

    fn replay_with(
        &self,
        card: &dyn Fn(Slot) -> Option<CardId>,
    ) -> Result<Replayed, Contradiction> {
        let start = self
            .earlier_game()
            .map_or_else(|| (self.stand_in_start(), false), |game| (game, true));
        stand_ins::replay(start, &self.epochs(), self.transcript.moves, card)
    }

    fn card(&self, slot: Slot) -> Option<CardId> {
        self.plan.slots[slot]
            .iter()
            .rev()
            .find_map(|&(id, place)| self.output(id)?.get(place).copied())
    }

    /// Whether a device has all that it takes to read a card, and yet finds none.
    fn has_unreadable_card(&self) -> bool {
        self.plan.steps.iter().any(|(&id, step)| {
            let is_read =
                matches!(step.work, Work::Read { .. }) && self.secrets.contains_key(&step.device);
            is_read && self.output(id).is_none() && self.inputs(step).is_some()
        })
    }

    fn inputs(&self, step: &Step) -> Option<Vec<Vec<u8>>> {
        step.inputs()
            .into_iter()
            .map(|id| self.output(id))
            .collect()
    }

    /// What was sent for a step, or else what its device's secret gives.
    fn output(&self, id: StepId) -> Option<Vec<u8>> {
        if let Some(known) = self.outputs.borrow().get(&id) {
            return known.clone();
        }
        let step = &self.plan.steps[&id];
        let output = match self.sent.get(&id) {
            Some(sent) => Some(sent.to_vec()),
            None => self
                .secrets
                .get(&step.device)
                .and_then(|secret| step.run(self.curve, secret, &self.inputs(step)?)),
        };
        self.outputs.borrow_mut().insert(id, output.clone());
        output
    }

    fn blockers(&self, id: StepId) -> Vec<Device> {
        if self.sent.contains_key(&id) {
            return Vec::new();
        }
        let step = &self.plan.steps[&id];
        let mut blockers: Vec<Device> = step
            .inputs()
            .into_iter()
            .flat_map(|id| self.blockers(id))
            .collect();
        if blockers.is_empty() && step.is_public {
            blockers.push(step.device);
        }
        blockers
    }
}
