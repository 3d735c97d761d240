//! The engine's evaluation of one point of a game.

use serde::{Deserialize, Serialize};

use super::reason;
use crate::{Advice, Error, Game, Move, Reason, Search};

/// Moves whose chances are closer than this are about as good as each other.
pub const ABOUT_EQUAL: f32 = 0.02;
/// How far behind the best a move must be to serve as its foil.
const CLEARLY_BEHIND: f64 = 0.04;

const MOVES_IN_ANALYSIS: usize = 5;
const MOVES_IN_REVIEW: usize = 3;
/// The rollouts of a quick look, and the deals of each depth's duel, all in a game for two.
const QUICK_ROLLOUTS: u32 = 48;
const QUICK_DEALS: u32 = 24;
const FULL_DEALS: u32 = 240;

/// A review looks at every point quickly, and then at each again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Depth {
    #[default]
    Quick,
    Full,
}

/// Part of the stored format: see `docs/coach.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// In a review, each seat's chance of winning.
    pub chances: Vec<f32>,
    /// The best moves in the notation, each with the mover's chance after it, best first.
    moves: Vec<(String, f32)>,
    #[serde(default)]
    pub depth: Depth,
    /// The standard error of the gap between the best move and the one played.
    #[serde(default)]
    pub noise: f32,
    /// Whether the move played passes up a win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub misses_win: bool,
}

impl Judgement {
    /// A move that is known to be right, with no search behind it.
    pub fn of_answer(mv: Move) -> Judgement {
        Judgement {
            moves: vec![(mv.to_string(), 1.0)],
            ..Judgement::default()
        }
    }

    /// The best moves of a game as it stands.
    pub fn analysis(game: &Game, search: &Search) -> Result<Judgement, Error> {
        Ok(Judgement {
            moves: shortlist(&game.analyse(search)?, MOVES_IN_ANALYSIS, &[]),
            ..Judgement::default()
        })
    }

    /// The best move, the next best, and the most tempting of those that are worse.
    pub fn hint(game: &Game, search: &Search) -> Result<Judgement, Error> {
        let mut advice = game.analyse(search)?;
        let foil = add_foil(game, &mut advice);
        Ok(Judgement {
            moves: shortlist(&advice, 2, &[foil]),
            ..Judgement::default()
        })
    }

    /// The point after `at` moves. Where its player had a choice, the move that followed is among the moves.
    pub fn review(
        game: &Game,
        at: usize,
        depth: Depth,
        search: &Search,
    ) -> Result<Judgement, Error> {
        let mut before = game.at(at)?;
        let end = before.result().map(|result| result.reason);
        if matches!(end, Some(Reason::Resignation | Reason::Stopped)) {
            // The cards did not decide this game, so its last point is judged as it stood.
            before.undo();
        }
        let played = game.moves().get(at).copied();
        let judgement = match played.filter(|_| before.legal_moves().len() > 1) {
            Some(played) => Judgement::of_move(&before, played, depth, search)?,
            None => Judgement::default(),
        };
        Ok(Judgement {
            chances: before.chances().into_iter().map(rounded).collect(),
            depth,
            ..judgement
        })
    }

    /// `None` unless every move is legal in `game`, which stands at the point that was judged.
    pub fn advice(&self, game: &Game) -> Option<Vec<Advice>> {
        let read = |(notation, chance): &(String, f32)| {
            let mv = game.preview(game.parse_move(notation).ok()?).ok()?.mv;
            let chance = f64::from(*chance);
            Some(Advice { mv, chance })
        };
        self.moves.iter().map(read).collect()
    }

    /// Searches for the best move, and if `played` seems worse, measures the gap in a duel.
    fn of_move(
        game: &Game,
        played: Move,
        depth: Depth,
        search: &Search,
    ) -> Result<Judgement, Error> {
        let (iterations, deals) = match depth {
            Depth::Quick => (Some(QUICK_ROLLOUTS), QUICK_DEALS),
            Depth::Full => (None, FULL_DEALS),
        };
        // With more players a rollout is longer, and a game has more moves to review.
        let scaled = |count: u32| count * 2 / u32::from(game.players());
        let mut advice = game.advise(
            Some(played),
            &Search {
                iterations: iterations.map(scaled),
                ..search.clone()
            },
        )?;
        let best = advice[0];
        let is_behind =
            |it: &Advice| it.mv == played && best.chance - it.chance >= ABOUT_EQUAL.into();
        let duel = advice
            .iter()
            .any(is_behind)
            .then(|| game.duel([best.mv, played], scaled(deals), search));
        let duel = duel.flatten();
        if let Some([of_best, of_played]) = duel.map(|it| it.chances.map(f64::from)) {
            for other in &mut advice {
                let chance = match other.mv == played {
                    true => of_played.min(of_best),
                    false => of_best - (best.chance - other.chance),
                };
                other.chance = chance.max(0.0);
            }
            advice.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        }
        let foil = add_foil(game, &mut advice);
        Ok(Judgement {
            moves: shortlist(&advice, MOVES_IN_REVIEW, &[Some(played), foil]),
            noise: duel.map_or(0.0, |it| rounded(it.standard_error.into())),
            misses_win: reason::misses_win(&game.view(game.turn())?.table, played),
            ..Judgement::default()
        })
    }
}

/// The most tempting move that is clearly behind the best. One that the search has not tried is added at the end.
fn add_foil(game: &Game, advice: &mut Vec<Advice>) -> Option<Move> {
    let impressions = game.first_impressions();
    let chance_in = |list: &[Advice], mv: Move| Some(list.iter().find(|it| it.mv == mv)?.chance);
    let best = *advice.first()?;
    let offset = best.chance - chance_in(&impressions, best.mv)?;
    let weighed = |it: &Advice| Advice {
        mv: it.mv,
        chance: chance_in(advice, it.mv).unwrap_or((it.chance + offset).max(0.0)),
    };
    let foil =
        (impressions.iter().map(weighed)).find(|it| best.chance - it.chance >= CLEARLY_BEHIND)?;
    if chance_in(advice, foil.mv).is_none() {
        advice.push(foil);
    }
    Some(foil.mv)
}

/// The best few, and those that are `wanted`. A move is listed once, however many ways the joker could pay for it.
fn shortlist(advice: &[Advice], length: usize, wanted: &[Option<Move>]) -> Vec<(String, f32)> {
    let mut moves: Vec<(String, f32)> = Vec::new();
    for candidate in advice {
        let notation = candidate.mv.to_string();
        let is_alike =
            |other: &str| other.split(" joker").next() == notation.split(" joker").next();
        let is_new = !moves.iter().any(|(other, _)| is_alike(other));
        if is_new && moves.len() < length || wanted.contains(&Some(candidate.mv)) {
            moves.push((notation, rounded(candidate.chance)));
        }
    }
    moves
}

/// More digits would only take room in the storage.
fn rounded(chance: f64) -> f32 {
    (chance * 1000.0).round() as f32 / 1000.0
}
