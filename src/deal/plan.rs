//! Which steps a game's deal takes. They follow from the moves alone, so no device can ask for a card that the
//! rules have not dealt it.
//!
//! A draw holds nobody up. Whoever first draws from a pile shuffles what is left of it, in the same turn. The other
//! locks come off in the order of play, each by its device's next turn at the latest.

use std::collections::{BTreeMap, VecDeque};

use super::boxes::{self, Boxes};
use super::handover::{self, Part};
use super::step::{LockId, Points, Step, StepId, Work};
use super::{Device, Epoch, Played, PublicMove};
use crate::Seat;
use crate::engine::curve::hash;
use crate::game::cards::CardId;

/// One hidden card, by its place in [`Plan::slots`].
pub(super) type Slot = usize;

#[derive(Default)]
pub(super) struct Plan {
    pub steps: BTreeMap<StepId, Step>,
    /// For each slot, the steps that put its card out, each with its place in the output.
    pub slots: Vec<Vec<(StepId, usize)>>,
    /// One for each epoch.
    pub scripts: Vec<Script>,
}

/// Where the slots of one epoch go.
#[derive(Default)]
pub(super) struct Script {
    pub handover: Option<StepId>,
    /// What must have come before the first move, if no later card is to be late.
    pub prerequisites: Vec<StepId>,
    /// As it begins. It is empty until the handover has come.
    pub packs: Vec<SlotPack>,
    /// What each move brings into a deck: a card put back, or the discards.
    pub added: BTreeMap<usize, Vec<Slot>>,
    /// Each slot that a seat has held, with the move that drew it, unless it was dealt.
    pub held: Vec<(Seat, Slot, Option<usize>)>,
    pub shares: Vec<StepId>,
}

#[derive(Default)]
pub(super) struct SlotPack {
    pub hands: Vec<Vec<Slot>>,
    /// How many of the first cards of each hand were handed over.
    pub kept: Vec<usize>,
    pub deck: Vec<Slot>,
}

/// What the devices have agreed to show.
#[derive(Clone, Copy, Default)]
pub(super) struct Disclosure {
    pub hands: bool,
    pub decks: bool,
}

struct Deck {
    /// The cards that Scout put back, the top one last.
    put_back: Vec<Slot>,
    pile: Pile,
}

struct Pile {
    id: StepId,
    cards: Vec<CardId>,
    /// The slots that are still to be drawn.
    slots: VecDeque<Slot>,
    /// The steps in which a dealer's naming and omitted tokens are read.
    given: Option<[StepId; 2]>,
    locks: Vec<(Device, LockId)>,
    tags: StepId,
    /// The step that put out the latest shuffle, if that was sent whole.
    shuffled: Option<StepId>,
    /// How many of that shuffle's points have been drawn.
    drawn: usize,
}

struct Planner<'a> {
    plan: &'a mut Plan,
    epoch: &'a Epoch,
    id: StepId,
    script: Script,
    shows_hands: bool,
    /// Whether the steps that are added are only for working out the decks at the end.
    is_looking_ahead: bool,
}

/// The seat that has put cards back, or else any.
pub(super) fn scout(moves: &[Played]) -> Seat {
    moves
        .iter()
        .rfind(|it| it.flow.puts_back)
        .map_or(Seat(0), |it| it.seat)
}

impl Plan {
    /// `handed` gives a handover's boxes, if they have come and `fit`.
    pub fn new(
        epochs: &[Epoch],
        moves: &[Played],
        disclosure: Disclosure,
        handed: impl Fn(&Step, &dyn Fn(&Boxes) -> bool) -> Option<Boxes>,
    ) -> Plan {
        let mut plan = Plan::default();
        for (number, epoch) in epochs.iter().enumerate() {
            let next = epochs.get(number + 1);
            let disclosure = if next.is_none() {
                disclosure
            } else {
                Disclosure::default()
            };
            let packs: Vec<Vec<CardId>> = epoch.packs.iter().map(|pack| pack.cards()).collect();
            let mut planner = Planner {
                plan: &mut plan,
                epoch,
                id: hash(&(number, epoch.at, &epoch.holders, packs)),
                script: Script::default(),
                shows_hands: disclosure.hands,
                is_looking_ahead: false,
            };
            if let Some(mut decks) = planner.deal(scout(&moves[..epoch.at]), &handed) {
                for (at, played) in moves
                    .iter()
                    .enumerate()
                    .take(next.map_or(moves.len(), |it| it.at))
                    .skip(epoch.at)
                {
                    planner.play(at, played, &mut decks[played.flow.pack]);
                }
                if disclosure.decks {
                    decks
                        .iter_mut()
                        .for_each(|deck| planner.look_through(&mut deck.pile));
                }
            }
            let script = planner.script;
            plan.scripts.push(script);
        }
        plan
    }
}

impl Planner<'_> {
    fn add(&mut self, device: Device, work: Work, is_public: bool) -> StepId {
        let step = Step {
            device,
            work,
            is_public: is_public && !self.is_looking_ahead,
        };
        let (id, is_public) = (step.id(), step.is_public);
        self.plan.steps.entry(id).or_insert(step).is_public |= is_public;
        id
    }

    fn new_slots(&mut self, count: usize) -> Vec<Slot> {
        let first = self.plan.slots.len();
        self.plan.slots.resize(first + count, Vec::new());
        (first..first + count).collect()
    }

    /// Adds the step in which a device reads the cards of some slots.
    fn read(&mut self, device: Device, work: Work, slots: &[Slot]) {
        let step = self.add(device, work, self.shows_hands && !slots.is_empty());
        for (place, &slot) in slots.iter().enumerate() {
            self.plan.slots[slot].push((step, place));
        }
    }

    fn pile(&mut self, name: (usize, Option<usize>), cards: Vec<CardId>, size: usize) -> Pile {
        Pile {
            id: hash(&(self.id, name, &cards)),
            slots: self.new_slots(size).into(),
            cards,
            given: None,
            locks: Vec::new(),
            tags: StepId::default(),
            shuffled: None,
            drawn: 0,
        }
    }

    /// Fills the hands. `None` while a handover is awaited.
    fn deal(
        &mut self,
        scout: Seat,
        handed: impl Fn(&Step, &dyn Fn(&Boxes) -> bool) -> Option<Boxes>,
    ) -> Option<Vec<Deck>> {
        let epoch = self.epoch;
        // Each device's key is there from the start, for a card that Scout may put back for it.
        let keys = epoch
            .devices()
            .into_iter()
            .map(|device| self.add(device, Work::BoxKey, true))
            .collect();
        let parts = handover::parts(epoch, scout);
        let mut given = BTreeMap::new();
        if let Some(dealer) = epoch.dealer {
            let id = self.add(
                dealer,
                Work::HandOver {
                    epoch: self.id,
                    keys,
                },
                true,
            );
            self.script.handover = Some(id);
            self.script.prerequisites.push(id);
            let packed = handed(&self.plan.steps[&id], &|packed| {
                handover::fits(epoch, &parts, packed)
            })?;
            given.extend(
                packed.iter().enumerate().map(|(place, it)| {
                    (place, (Work::Unbox { boxes: id, place }, boxes::size(it)))
                }),
            );
        }
        let unbox = |part: Part| {
            let place = parts.iter().position(|it| it.0 == part)?;
            given
                .get(&place)
                .map(|(work, size)| (parts[place].1, work.clone(), *size))
        };
        for (device, work, _) in epoch
            .devices()
            .into_iter()
            .filter_map(|device| unbox(Part::Share(device)))
        {
            let share = self.add(device, work, false);
            self.script.shares.push(share);
        }
        Some(
            (0..epoch.packs.len())
                .map(|pack| self.deal_pack(pack, unbox))
                .collect(),
        )
    }

    fn deal_pack(
        &mut self,
        number: usize,
        unbox: impl Fn(Part) -> Option<(Device, Work, usize)>,
    ) -> Deck {
        let pack = &self.epoch.packs[number];
        let mut handed_over = |part| {
            unbox(part).map_or(Vec::new(), |(device, work, size)| {
                let slots = self.new_slots(size);
                self.read(device, work, &slots);
                slots
            })
        };
        let seats = Seat::all(pack.hands.len() as u8);
        let mut hands: Vec<Vec<Slot>> = seats
            .clone()
            .map(|seat| handed_over(Part::Hand(number, seat)))
            .collect();
        let top = handed_over(Part::Top(number));
        let kept: Vec<usize> = hands.iter().map(Vec::len).collect();
        let cards = pack.cards();
        let size = cards.len() - top.len() - kept.iter().sum::<usize>();
        let mut pile = self.pile((number, None), cards, size);
        if let [Some(naming), Some(omitted)] =
            [Part::Naming(number), Part::Omitted(number)].map(unbox)
        {
            pile.given =
                Some([naming, omitted].map(|(device, work, _)| self.add(device, work, false)));
            self.start(&mut pile, self.epoch.given_lockers());
            self.script.prerequisites.extend(pile.shuffled);
        }
        for (seat, hand) in seats.zip(&mut hands) {
            hand.extend(self.draw(&mut pile, seat, pack.hands[seat.index()].len() - hand.len()));
            self.script
                .held
                .extend(hand.iter().map(|&slot| (seat, slot, None)));
            self.script.prerequisites.extend(pile.shuffled);
        }
        let deck = top.iter().chain(&pile.slots).copied().collect();
        self.script.packs.push(SlotPack { hands, kept, deck });
        Deck {
            put_back: top.into_iter().rev().collect(),
            pile,
        }
    }

    fn play(&mut self, at: usize, Played { seat, mv, flow }: &Played, deck: &mut Deck) {
        let mut held = Vec::new();
        if let PublicMove::PutBack { sealed, .. } = mv {
            held = self.new_slots(1);
            self.read(
                self.epoch.holders[seat.index()],
                Work::Recall(*sealed),
                &held,
            );
            deck.put_back.extend(&held);
            self.script.added.insert(at, held.clone());
        } else if flow.draws > 0
            && let Some(slot) = deck.put_back.pop()
        {
            self.pass_on(slot, self.epoch.holders[seat.index()]);
            held.push(slot);
        } else {
            let at_hand = flow.draws.min(deck.pile.slots.len());
            held = self.draw(&mut deck.pile, *seat, at_hand);
            if let Some(cards) = &flow.reshuffled {
                deck.pile = self.pile((flow.pack, Some(at)), cards.clone(), cards.len());
                self.script.added.insert(at, deck.pile.slots.clone().into());
                held.extend(self.draw(&mut deck.pile, *seat, flow.draws - held.len()));
            }
        }
        self.script
            .held
            .extend(held.into_iter().map(|slot| (*seat, slot, Some(at))));
    }

    /// The scout sends a card that it put back to whoever draws it.
    fn pass_on(&mut self, slot: Slot, drawer: Device) {
        let (cards, place) = self.plan.slots[slot][0];
        let scout = self.plan.steps[&cards].device;
        if scout != drawer {
            let key = self.add(drawer, Work::BoxKey, true);
            let boxes = self.add(scout, Work::Send { cards, place, key }, true);
            self.read(drawer, Work::Unbox { boxes, place: 0 }, &[slot]);
        }
    }

    /// Between two devices nobody shuffles again, so the first shuffle is sent only as it is drawn.
    fn start(&mut self, pile: &mut Pile, [namer, shuffler]: [Device; 2]) {
        pile.locks = vec![
            (namer, hash(&(pile.id, "namer"))),
            (shuffler, hash(&(pile.id, "shuffler"))),
        ];
        let work = Work::Name {
            lock: pile.locks[0].1,
            count: pile.cards.len(),
            naming: pile.given.map(|it| it[0]),
        };
        pile.tags = self.add(namer, work, true);
        if self.epoch.devices().len() > 2 {
            pile.shuffled = Some(self.add(shuffler, pile.first_shuffle(pile.slots.len()), true));
        }
    }

    fn draw(&mut self, pile: &mut Pile, seat: Seat, count: usize) -> Vec<Slot> {
        if count == 0 {
            return Vec::new();
        }
        let mut devices = self.epoch.devices_from(seat.index());
        let drawer = devices[0];
        devices.rotate_left(1);
        if pile.locks.is_empty() {
            self.start(pile, [devices[0], drawer]);
        }
        if let Some(before) = pile
            .shuffled
            .filter(|_| pile.locks.iter().all(|it| it.0 != drawer))
        {
            let input = Points(before, pile.drawn..pile.drawn + pile.slots.len());
            let lock = hash(&input);
            pile.shuffled = Some(self.add(drawer, Work::Shuffle { lock, input }, true));
            pile.locks.push((drawer, lock));
            pile.drawn = 0;
        }
        let shuffler = pile.locks[1].0;
        let mut input = match pile.shuffled {
            Some(shuffled) => Points(shuffled, pile.drawn..pile.drawn + count),
            None => Points(
                self.add(shuffler, pile.first_shuffle(count), shuffler == drawer),
                0..count,
            ),
        };
        for device in devices {
            for &(_, lock) in pile.locks.iter().filter(|it| it.0 == device) {
                input = Points(
                    self.add(device, Work::Unlock { lock, input }, device != drawer),
                    0..count,
                );
            }
        }
        pile.drawn += count;
        let slots: Vec<Slot> = pile.slots.drain(..count).collect();
        self.read(
            drawer,
            Work::Read {
                cards: pile.cards.clone(),
                tags: pile.tags,
                input,
            },
            &slots,
        );
        slots
    }

    /// Plans a draw of all that is left, which anybody who has every secret can work out.
    fn look_through(&mut self, pile: &mut Pile) {
        self.is_looking_ahead = true;
        let holders = &self.epoch.holders;
        let seat = pile
            .locks
            .last()
            .and_then(|last| holders.iter().position(|&it| it == last.0));
        self.draw(pile, Seat(seat.unwrap_or(0) as u8), pile.slots.len());
    }
}

impl Pile {
    /// The next `count` points of the first shuffle.
    fn first_shuffle(&self, count: usize) -> Work {
        Work::Lock {
            lock: self.locks[1].1,
            count: self.cards.len(),
            omitted: self.given.map(|it| it[1]),
            places: self.drawn..self.drawn + count,
        }
    }
}
