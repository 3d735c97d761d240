//! What a table needs from the engine, and what it does with the answers.

use super::{Explained, Table};
use crate::client::{Hint, Stage};
use crate::coach::{Activity, PuzzleRun};
use crate::engine::{Answer, FlagChances, Task};
use crate::game::Options;
use crate::referee::Command;
use crate::{Game, Seat};

/// One seat's odds at the flags. Stale ones show until the next have come, so that they do not flicker.
#[derive(Clone, Debug)]
pub(super) struct Odds {
    seat: Seat,
    chances: FlagChances,
    pub is_stale: bool,
}

impl Table {
    /// The most urgent task, and the record of the game that it is about.
    pub fn task(&self) -> Option<(Task, String)> {
        if let Some(checked) = self.game_to_check() {
            return Some((Task::Check, checked.save()));
        }
        let computer = match self.stage() {
            Stage::Thinking(seat) => self.referee.config().computers[seat.index()],
            _ => None,
        };
        let point = self
            .open_review_at()
            .and_then(|(review, _)| review.next_point());
        let task = (self.seat_without_odds().map(Task::Odds))
            .or(computer.map(Task::Move))
            .or((self.client.hint() == Hint::Wanted).then_some(Task::Hint))
            .or(self.activity.puzzle().and_then(PuzzleRun::task))
            .or_else(|| self.explanation_task())
            .or(self.analysis_round().map(Task::Analysis))
            .or(point.map(|(at, depth)| Task::Review(at, depth)))
            .or_else(|| self.seat_without_course().map(Task::Course))?;
        Some((task, self.referee.game().save()))
    }

    /// Takes in the answer to the present [`Table::task`].
    pub fn answer(&mut self, task: Task, answer: Answer) {
        let game: &Game = self.referee.game();
        match (task, answer, &mut self.activity) {
            (_, Answer::Move(notation), _) => {
                let mv = game
                    .parse_move(&notation)
                    .expect("the engine answers in the game's notation");
                self.execute_move(mv);
            }
            (Task::Review(at, _), Answer::Judgement(judgement), Activity::Game(Some(review))) => {
                let fitted = review.put(game, at, judgement);
                fitted.expect("the engine judged this game");
            }
            (Task::Explain(at, judgement), Answer::Commentary(commentary), _) => {
                self.explained = Some(Explained {
                    at,
                    judgement,
                    commentary,
                });
            }
            (_, Answer::Advice(judgement, commentary), _) => self.advise(judgement, commentary),
            (_, Answer::Refutation(refutation), Activity::Puzzle(run)) => run.answer(refutation),
            (_, Answer::Course(course), _) => self.course = Some(course),
            (Task::Odds(seat), Answer::Odds(chances), _) => {
                self.odds = Some(Odds {
                    seat,
                    chances,
                    is_stale: false,
                });
            }
            _ => {}
        }
    }

    /// From now on the game counts as helped.
    pub fn note_hint(&mut self) {
        self.execute(Command::UseHint);
    }

    pub(super) fn flag_chances(&self, seat: Seat) -> FlagChances {
        let odds = self
            .odds
            .as_ref()
            .filter(|odds| odds.seat == seat && self.has_odds());
        odds.map_or_else(FlagChances::default, |odds| odds.chances)
    }

    /// Under declared claims, odds would tell which flags can be proved.
    fn has_odds(&self) -> bool {
        let game = self.referee.game();
        let is_allowed = matches!(game.options(), Options::BattleLine(options) if !options.declare);
        is_allowed && self.referee.config().aids.odds && game.turn().is_some()
    }

    fn seat_without_course(&self) -> Option<Seat> {
        let is_played_out = self.stage() == Stage::Over && !self.referee.game().is_cut_short();
        let is_wanted = is_played_out && self.activity.is_game() && self.course.is_none();
        self.referee.config().soloist().filter(|_| is_wanted)
    }

    fn seat_without_odds(&self) -> Option<Seat> {
        let is_known =
            |seat: &Seat| (self.odds.iter()).any(|odds| odds.seat == *seat && !odds.is_stale);
        self.viewer().filter(|seat| {
            self.has_odds()
                && !is_known(seat)
                && self
                    .referee
                    .knows_hand(*seat, self.referee.game().move_count())
        })
    }
}
