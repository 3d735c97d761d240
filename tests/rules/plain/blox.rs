//! Whether a Blox move is legal, by walking the board a field at a time.

use blox_battle_line::blox::{Colour, Demolish, Field, Move, Owner, PositionData};

type Step = (i8, i8);
const STEPS: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn next(field: Field, (across, up): Step) -> Option<Field> {
    Field::new(
        field.column().checked_add_signed(across)?,
        field.row().checked_add_signed(up)?,
    )
}

/// The fields after `from`, as far as the edge.
fn line(from: Field, step: Step) -> impl Iterator<Item = Field> {
    std::iter::successors(next(from, step), move |&field| next(field, step))
}

pub struct Table<'a>(pub &'a PositionData);

impl Table<'_> {
    pub fn allows(&self, mv: Move) -> bool {
        let (position, seat) = (self.0, self.0.turn);
        let (phase, stock) = (position.phase.unwrap(), position.stocks[seat.index()]);
        let cost: Option<Vec<Colour>> = match mv {
            Move::Enter { to, .. } => {
                let placed = position
                    .figures
                    .keys()
                    .filter(|&&field| self.is_own(field))
                    .count();
                let comes_in = STEPS
                    .into_iter()
                    .any(|step| self.leads_to(line(to, step), to));
                (placed < 4 && comes_in).then(|| vec![self.colour(to)])
            }
            Move::Move { from, to, .. } => self
                .path(from, to)
                .filter(|path| self.leads_to(path.iter().copied(), to))
                .map(|_| vec![self.colour(to)]),
            Move::Demolish { from, to, .. } => position.towers.get(&to).and_then(|tower| {
                let blocks: Vec<Colour> = tower.blocks().collect();
                let lowest = if position.options.demolish == Demolish::UpTo {
                    1
                } else {
                    phase
                };
                let fits = (lowest..=phase).contains(&tower.height()) && stock.total() < 7;
                (fits && self.can_cross(from, to, &blocks)).then_some(blocks)
            }),
            Move::Build { field, blocks, .. } => {
                let stocked = Colour::ALL
                    .into_iter()
                    .all(|colour| blocks.count(colour) <= stock.count(colour));
                (self.is_own(field)
                    && blocks.total() == phase + 1
                    && stocked
                    && self.is_open(field))
                .then(|| blocks.iter().collect())
            }
            Move::Knock {
                from, to, cards, ..
            } => {
                let victim = position.figures.contains_key(&to) && !self.is_own(to);
                (victim && cards >= 3 && self.can_cross(from, to, &[self.colour(to)]))
                    .then(|| vec![self.colour(to); cards.into()])
            }
            Move::Change { cards } => (cards.total() > 0).then(|| cards.iter().collect()),
            _ => unreachable!("{mv} is a new kind of move"),
        };
        cost.is_some_and(|cost| self.can_pay(cost, mv.joker()))
    }

    /// Whether a new tower on `site` would be open.
    pub fn is_open(&self, site: Field) -> bool {
        let is_ground = |field: &Field| *field != site && !self.0.towers.contains_key(field);
        let at_edge = |&field: &Field| STEPS.into_iter().any(|step| next(field, step).is_none());
        let mut reached: Vec<Field> = Field::all().filter(at_edge).filter(is_ground).collect();
        let mut done = 0;
        while let Some(&field) = reached.get(done) {
            for neighbour in STEPS.into_iter().filter_map(|step| next(field, step)) {
                if neighbour == site {
                    return true;
                }
                if is_ground(&neighbour) && !reached.contains(&neighbour) {
                    reached.push(neighbour);
                }
            }
            done += 1;
        }
        false
    }

    fn colour(&self, field: Field) -> Colour {
        self.0.options.board.colour(field)
    }

    fn is_empty(&self, field: Field) -> bool {
        !self.0.towers.contains_key(&field) && !self.0.figures.contains_key(&field)
    }

    fn is_own(&self, field: Field) -> bool {
        self.0.figures.get(&field) == Some(&Owner::Seat(self.0.turn))
    }

    /// Whether a figure that comes over `way` stops on `to`.
    fn leads_to(&self, mut way: impl Iterator<Item = Field>, to: Field) -> bool {
        self.is_empty(to)
            && way.all(|field| self.is_empty(field) && self.colour(field) != self.colour(to))
    }

    /// The fields between one of the mover's figures and a field in line with it.
    fn path(&self, from: Field, to: Field) -> Option<Vec<Field>> {
        let step = STEPS
            .into_iter()
            .find(|&step| line(from, step).any(|field| field == to))?;
        self.is_own(from)
            .then(|| line(from, step).take_while(|&field| field != to).collect())
    }

    fn can_cross(&self, from: Field, to: Field, barred: &[Colour]) -> bool {
        let passable =
            |&field: &Field| self.is_empty(field) && !barred.contains(&self.colour(field));
        self.path(from, to)
            .is_some_and(|path| path.iter().all(passable))
    }

    fn can_pay(&self, cost: Vec<Colour>, joker: Option<Colour>) -> bool {
        let seat = self.0.turn.index();
        let hand = self.0.hands[seat].unwrap();
        let is_covered = |colour: Colour| {
            let needed = cost.iter().filter(|&&card| card == colour).count();
            needed <= usize::from(hand.count(colour)) + usize::from(joker == Some(colour))
        };
        joker.is_none_or(|colour| self.0.jokers[seat] && cost.contains(&colour))
            && Colour::ALL.into_iter().all(is_covered)
    }
}
