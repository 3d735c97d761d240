//! Turns taps into a Blox move. What can be tapped next follows from the legal moves that fit so far.

use super::{TapRejection, Tapped};
use crate::Preview;
use crate::blox::{Colours, Field, Move, Owner, Refusal, View};
use crate::referee::Snapshot;
use crate::rules::blox::KNOCK_CARDS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// A card, by its place in the hand.
    Card(u8),
    Joker,
    Reserve,
    Field(Field),
    Build,
    Change,
    /// The next number of cards for a knock-off, or the next blocks for a tower.
    Amount,
    Confirm,
}

/// Where the figure that acts comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Reserve,
    Field(Field),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub source: Option<Source>,
    pub to: Option<Field>,
    /// One bit for each place in the hand.
    pub cards: u8,
    pub joker: bool,
    /// The move that waits to be confirmed.
    pub pending: Option<Move>,
}

/// What is picked, and where it leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub selection: Selection,
    /// The moves on the board that fit what is picked.
    pub fitting: Vec<Move>,
    /// What the move that waits to be confirmed would cost and score, if the viewer may know.
    pub pending: Option<Preview>,
    /// Whether the pending move can be made with other blocks, or another number of cards.
    pub has_other_amounts: bool,
}

/// What a tap is judged by.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub snapshot: &'a Snapshot,
    pub view: &'a View,
    /// Whether every move waits for a confirmation.
    pub confirms: bool,
}

/// Where a move's figure comes from, and the field that the move is about.
pub fn route(mv: Move) -> Option<(Source, Field)> {
    match mv {
        Move::Enter { to, .. } => Some((Source::Reserve, to)),
        Move::Move { from, to, .. }
        | Move::Demolish { from, to, .. }
        | Move::Knock { from, to, .. } => Some((Source::Field(from), to)),
        Move::Build { field, .. } => Some((Source::Field(field), field)),
        Move::Change { .. } => None,
    }
}

/// What the player may vary in a move, apart from the joker.
#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Fixed,
    Cards(u8),
    Blocks(Colours),
}

fn amount(mv: Move) -> Amount {
    match mv {
        Move::Knock { cards, .. } => Amount::Cards(cards),
        Move::Build { blocks, .. } => Amount::Blocks(blocks),
        _ => Amount::Fixed,
    }
}

fn next_after<T: Copy + PartialEq>(items: &[T], current: T) -> T {
    let place = items.iter().position(|&item| item == current);
    place.map_or(current, |place| items[(place + 1) % items.len()])
}

/// Each legal move, with the cards that it takes.
fn legal(snapshot: &Snapshot) -> impl Iterator<Item = (Move, Colours)> {
    snapshot
        .legal
        .iter()
        .filter_map(|preview| match preview.mv {
            crate::Move::Blox(mv) => Some((mv, preview.cards)),
            _ => None,
        })
}

impl Choices {
    pub(super) const NONE: Choices = Choices {
        selection: Selection::NOTHING,
        fitting: Vec::new(),
        pending: None,
        has_other_amounts: false,
    };
}

impl Selection {
    pub(super) const NOTHING: Selection = Selection {
        source: None,
        to: None,
        cards: 0,
        joker: false,
        pending: None,
    };
    /// A selection that only lacks its confirmation.
    pub(super) fn from_move(mv: Move) -> Selection {
        let (source, to) = route(mv).unzip();
        Selection {
            source,
            to,
            pending: Some(mv),
            ..Selection::default()
        }
    }

    pub fn picked(&self, view: &View) -> Colours {
        let hand = view.hand.unwrap_or_default().iter().enumerate();
        let picked = hand.filter(|(place, _)| self.cards >> place & 1 != 0);
        picked.map(|(_, colour)| colour).collect()
    }

    pub(super) fn choices(self, snapshot: &Snapshot, view: &View) -> Choices {
        Choices {
            selection: self,
            fitting: self.fitting(snapshot, view),
            pending: self.pending.and_then(|mv| snapshot.preview(mv)).cloned(),
            has_other_amounts: self.amounts(snapshot).len() > 1,
        }
    }

    /// The choices as the others may see them: a figure is offered every field that some hand could pay for.
    pub(super) fn public_choices(self, snapshot: &Snapshot, view: &View) -> Choices {
        let mover = view.turn.map(Owner::Seat);
        let own = view
            .figures
            .iter()
            .filter(|(_, owner)| Some(**owner) == mover);
        let mut sources: Vec<Source> = own.map(|(&field, _)| Source::Field(field)).collect();
        sources.push(Source::Reserve);
        sources.retain(|&source| self.source.is_none_or(|own| own == source));
        // Cards that are picked with no figure are for changing.
        sources.retain(|_| self.source.is_some() || self.cards == 0);
        let fields = Field::all().filter(|&field| self.to.is_none_or(|own| own == field));
        let moves = fields.flat_map(|to| {
            sources
                .iter()
                .map(move |&source| plain_move(source, to, view))
        });
        let could_be_paid = |mv: &Move| {
            matches!(
                snapshot.refusal(*mv),
                None | Some(crate::Refusal::Blox(Refusal::MissingCards { .. }))
            )
        };
        let pending = self
            .pending
            .and_then(route)
            .map(|(source, to)| plain_move(source, to, view));
        Choices {
            // That some cards are picked shows, and not which; where a move goes, and not how it is paid.
            selection: Selection {
                cards: self.cards.min(1),
                pending,
                ..self
            },
            fitting: moves.filter(could_be_paid).collect(),
            pending: None,
            has_other_amounts: matches!(pending, Some(Move::Build { .. } | Move::Knock { .. })),
        }
    }

    fn fitting(&self, snapshot: &Snapshot, view: &View) -> Vec<Move> {
        let picked = self.picked(view);
        let fits = |&(mv, cards): &(Move, Colours)| {
            let Some((source, to)) = route(mv) else {
                return false;
            };
            self.source.is_none_or(|own| own == source)
                && self.to.is_none_or(|own| own == to)
                && (!self.joker || mv.joker().is_some())
                && cards.covers(picked)
        };
        legal(snapshot).filter(fits).map(|(mv, _)| mv).collect()
    }

    /// The pending move, and the others that differ from it only in how they are paid.
    fn variants(&self, snapshot: &Snapshot) -> Vec<Move> {
        let Some(pending) = self.pending.and_then(route) else {
            return Vec::new();
        };
        let moves = legal(snapshot).map(|(mv, _)| mv);
        moves.filter(|&mv| route(mv) == Some(pending)).collect()
    }

    fn amounts(&self, snapshot: &Snapshot) -> Vec<Amount> {
        let mut amounts = Vec::new();
        for amount in self.variants(snapshot).into_iter().map(amount) {
            if !amounts.contains(&amount) {
                amounts.push(amount);
            }
        }
        amounts
    }

    /// The move that takes just the picked cards; or else the one that saves the joker, and scores the most.
    fn likeliest(&self, moves: impl Iterator<Item = Move>, context: Context) -> Option<Move> {
        let picked = self.picked(context.view);
        moves.max_by_key(|&mv| {
            let preview = context.snapshot.preview(mv);
            let saves_joker = mv.joker().is_none();
            let is_exact = self.cards != 0 && preview.is_some_and(|it| it.cards == picked);
            (saves_joker, is_exact, preview.map(|it| it.points))
        })
    }

    pub(super) fn tap(&mut self, tap: Tap, context: Context) -> Tapped {
        let tapped = self.advance(tap, context);
        // A refusal must not stand beside the offer of another move, unless it is about that offer.
        if tapped.is_err() && tap != Tap::Joker && self.pending.is_some() {
            self.withdraw_offer();
        }
        tapped
    }

    fn withdraw_offer(&mut self) {
        self.to = None;
        self.pending = None;
    }

    fn advance(&mut self, tap: Tap, context: Context) -> Tapped {
        let Context { snapshot, view, .. } = context;
        let seat = view.turn.ok_or(Refusal::GameOver)?;
        match (tap, self.pending) {
            (Tap::Confirm, pending) => return Ok(pending.map(Into::into)),
            (Tap::Change, _) => {
                let cards = self.picked(view);
                return Ok(Some(Move::Change { cards }.into()));
            }
            (Tap::Joker, _) if !view.jokers[seat.index()] => return Err(Refusal::JokerDown.into()),
            (Tap::Joker, Some(mv)) => self.vary_joker(mv, snapshot)?,
            (Tap::Joker, None) => {
                self.joker = !self.joker;
                self.to = None;
            }
            // Picking the card would put Change cards where Confirm has just been.
            (Tap::Card(_), Some(_)) => {
                self.withdraw_offer();
                self.cards = 0;
            }
            (Tap::Card(place), None) => {
                self.cards ^= 1 << place;
                self.to = None;
            }
            (Tap::Amount, None) => {}
            (Tap::Amount, Some(mv)) => {
                let next = next_after(&self.amounts(snapshot), amount(mv));
                let variants = self.variants(snapshot).into_iter();
                self.pending = self.likeliest(variants.filter(|&mv| amount(mv) == next), context);
            }
            (Tap::Reserve, _) if view.reserves[seat.index()] == 0 => {
                return Err(Refusal::NoFigureLeft.into());
            }
            (Tap::Reserve, _) => return self.pick_source(Source::Reserve, context),
            (Tap::Field(field), _) if view.figures.get(&field) == Some(&Owner::Seat(seat)) => {
                return self.pick_source(Source::Field(field), context);
            }
            (Tap::Field(field), _) => return self.aim(field, context),
            (Tap::Build, _) => match self.source {
                Some(Source::Field(field)) => return self.aim(field, context),
                _ => return Err(TapRejection::PickFigure),
            },
        }
        Ok(None)
    }

    fn vary_joker(&mut self, mv: Move, snapshot: &Snapshot) -> Result<(), TapRejection> {
        let mut ways = self.variants(snapshot);
        ways.retain(|&other| amount(other) == amount(mv));
        match ways.len() {
            0 => {
                *self = Selection::default();
                self.joker = true;
            }
            1 => return Err(TapRejection::JokerNeeded),
            _ => {
                self.pending = Some(next_after(&ways, mv));
                self.joker = false;
            }
        }
        Ok(())
    }

    fn pick_source(&mut self, source: Source, context: Context) -> Tapped {
        let chosen = Selection {
            source: Some(source),
            ..*self
        };
        let reaches_field = !chosen.fitting(context.snapshot, context.view).is_empty();
        if let Some(to) = self.to.filter(|_| self.pending.is_none() && reaches_field) {
            *self = chosen;
            return self.aim(to, context);
        }
        let lets_go = self.source == Some(source) && self.pending.is_none();
        self.source = (!lets_go).then_some(source);
        self.withdraw_offer();
        Ok(None)
    }

    fn aim(&mut self, to: Field, context: Context) -> Tapped {
        let Context { snapshot, view, .. } = context;
        let mut aimed = Selection {
            to: Some(to),
            pending: None,
            ..*self
        };
        let moves = aimed.fitting(snapshot, view);
        let Some(mv) = self.likeliest(moves.iter().copied(), context) else {
            let with_any_cards = Selection { cards: 0, ..aimed }.fitting(snapshot, view);
            return Err(if with_any_cards.is_empty() {
                self.why_not(to, snapshot, view)
            } else {
                TapRejection::OtherCards
            });
        };
        if moves.iter().all(|&other| route(other) == route(mv)) {
            aimed.pending = Some(mv);
            // A lone tap may be a stray one. Nor should a tap cost the joker, or the choice of how much to spend.
            let is_plain = (self.source.is_some() || self.cards != 0 || self.joker)
                && (mv.joker().is_none() || self.joker)
                && aimed.amounts(snapshot).len() == 1;
            if is_plain && !context.confirms {
                return Ok(Some(mv.into()));
            }
        }
        *self = aimed;
        Ok(None)
    }

    /// Asks the rules about the move that the player most likely meant.
    fn why_not(&self, to: Field, snapshot: &Snapshot, view: &View) -> TapRejection {
        let is_empty = !view.towers.contains_key(&to) && !view.figures.contains_key(&to);
        let meant = match self.source.or_else(|| nearest_in_line(to, view)) {
            None if !is_empty => return TapRejection::NoFigureInLine,
            Some(Source::Field(from)) if from == to => return why_no_tower(to, snapshot, view),
            source => plain_move(source.unwrap_or(Source::Reserve), to, view),
        };
        match (meant, snapshot.refusal(meant)) {
            (Move::Knock { .. }, Some(crate::Refusal::Blox(Refusal::MissingCards { colour }))) => {
                TapRejection::FewKnockCards(colour)
            }
            _ => TapRejection::against(snapshot, meant),
        }
    }
}

/// The move that takes a figure to a field or builds under it, with no joker and the fewest cards.
fn plain_move(source: Source, to: Field, view: &View) -> Move {
    let joker = None;
    let cards = KNOCK_CARDS;
    match source {
        Source::Reserve => Move::Enter { to, joker },
        Source::Field(field) if field == to => Move::Build {
            field,
            blocks: Colours::default(),
            joker,
        },
        Source::Field(from) if view.towers.contains_key(&to) => Move::Demolish { from, to, joker },
        Source::Field(from) if view.figures.contains_key(&to) => Move::Knock {
            from,
            to,
            cards,
            joker,
        },
        Source::Field(from) => Move::Move { from, to, joker },
    }
}

/// The mover's figure that is nearest to a field, along its row or column.
fn nearest_in_line(to: Field, view: &View) -> Option<Source> {
    let mover = Owner::Seat(view.turn?);
    let own = view.figures.iter().filter(|&(_, &owner)| owner == mover);
    let in_line = own.filter_map(|(&from, _)| Some((from.path(to)?.count(), from)));
    in_line.min().map(|(_, from)| Source::Field(from))
}

fn why_no_tower(field: Field, snapshot: &Snapshot, view: &View) -> TapRejection {
    let stock = view
        .turn
        .map(|seat| view.stocks[seat.index()])
        .unwrap_or_default();
    let height = view.build_height;
    if stock.total() < height {
        let held = stock.total();
        return TapRejection::SmallStock { held, height };
    }
    let blocks = stock.iter().take(height.into()).collect();
    let joker = None;
    match snapshot.refusal(Move::Build {
        field,
        blocks,
        joker,
    }) {
        Some(crate::Refusal::Blox(refusal @ Refusal::NotOpen { .. })) => refusal.into(),
        _ => TapRejection::NoBuildCards,
    }
}
