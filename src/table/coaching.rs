//! The coach at a table: hints, a word before a blunder, exercises, the review and the analysis board.

use super::Table;
use crate::client::{Hint, Intent, Stage, TapRejection, battle_line};
use crate::coach::reason::Fact;
use crate::coach::{Activity, Attempt, Coaching, Comment, Review, Verdict};
use crate::engine::ANALYSIS_ROUNDS;
use crate::{Advice, Game, Move};

/// The chance of winning that a move must give away for the coach of a first game to speak up.
const BLUNDER: f32 = 0.15;

/// What the coach has found out about the position that shows. It goes when that changes.
#[derive(Clone, Debug, Default)]
pub(super) enum CoachState {
    #[default]
    Idle,
    /// The best moves, best first, after so many searches.
    Advised {
        advice: Vec<Advice>,
        searches: usize,
    },
    /// A move of a first game waits for the engine's check.
    Checking(Move),
    /// The move was a blunder, and waits for its player to think again.
    Warning { held: Move, advice: Vec<Advice> },
}

impl CoachState {
    fn advice(&self) -> &[Advice] {
        match self {
            CoachState::Advised { advice, .. } | CoachState::Warning { advice, .. } => advice,
            CoachState::Idle | CoachState::Checking(_) => &[],
        }
    }

    fn searches(&self) -> usize {
        match self {
            CoachState::Advised { searches, .. } => *searches,
            _ => 0,
        }
    }
}

impl Table {
    /// Starts or stops a finished game's review. Starting it opens the replay.
    pub fn run_review(&mut self, is_running: bool) {
        if is_running && self.stage() == Stage::Over {
            self.act(Intent::Replay(Some(0)));
        }
        if let Activity::Game(review) = &mut self.activity {
            let review = review.get_or_insert_default();
            review.is_running =
                is_running && review.judgements().len() <= self.referee.game().move_count();
        }
    }

    pub fn set_review(&mut self, stored: Option<Review>) {
        if let Activity::Game(review) = &mut self.activity {
            *review = stored;
        }
    }

    /// The game with a move played that the coach has yet to check.
    pub(super) fn game_to_check(&self) -> Option<Game> {
        let CoachState::Checking(held) = self.coach else {
            return None;
        };
        let mut game = self.referee.game().clone();
        game.play(held).ok()?;
        Some(game)
    }

    /// The search that the analysis board needs next.
    pub(super) fn analysis_round(&self) -> Option<usize> {
        let is_running = self.activity.analysis().is_some() && self.referee.game().turn().is_some();
        Some(self.coach.searches()).filter(|&round| is_running && round < ANALYSIS_ROUNDS.len())
    }

    /// Takes in what the engine has found for a hint, a held move or the analysis board.
    pub(super) fn advise(&mut self, advice: Vec<Advice>) {
        let CoachState::Checking(held) = self.coach else {
            let best = advice.first().map(|best| best.mv);
            self.coach = CoachState::Advised {
                advice,
                searches: self.coach.searches() + 1,
            };
            return best.into_iter().for_each(|mv| self.show_hint(mv));
        };
        let is_blunder = |it: &Comment| {
            it.mv == held && (it.loss >= BLUNDER || it.drawback == Some(Fact::MissesWin))
        };
        if comments(self.referee.game(), &advice)
            .iter()
            .any(is_blunder)
        {
            self.client.clear_selection();
            self.coach = CoachState::Warning { held, advice };
        } else {
            self.play(held);
        }
    }

    /// Does nothing unless a hint is wanted.
    pub fn show_hint(&mut self, mv: Move) {
        if self.client.hint() == Hint::Wanted {
            self.note_hint();
            self.client.show_hint(mv);
        }
    }

    /// Handles an intent that is meant for the coach. Returns whether the client should get it too.
    pub(super) fn consult(&mut self, intent: Intent) -> bool {
        match (intent, &self.coach) {
            // A second tap must not slip past the check.
            (Intent::Blox(_) | Intent::BattleLine(_), CoachState::Checking(_)) => {}
            (Intent::Insist, &CoachState::Warning { held, .. }) => self.play(held),
            (Intent::Hint, CoachState::Warning { advice, .. }) => {
                self.client.show_hint(advice[0].mv);
                self.drop_held_move();
            }
            (Intent::Point(mv), _) => self.pointed = Some(mv),
            (Intent::Try(mv), _) if self.activity.analysis().is_some() => self.play(mv),
            _ => {
                self.drop_held_move();
                self.pointed = None;
                self.note_help(intent);
                return true;
            }
        }
        false
    }

    /// Plays a person's move, unless an exercise refuses it or the coach wants to check it first.
    pub(super) fn submit(&mut self, mv: Move) {
        let begins_turn = !self.referee.is_mid_turn();
        let is_advised = self.coach.advice().first().is_some_and(|it| it.mv == mv);
        if self.activity.is_exercise() {
            self.attempt(mv);
        } else if self.referee.config().is_coached && begins_turn && !is_advised {
            self.coach = CoachState::Checking(mv);
        } else {
            self.play(mv);
        }
    }

    /// The move that Try it suggests: the picked one, or else the best.
    pub(super) fn move_to_try(&self) -> Option<Move> {
        let advice = &self.verdict()?.advice;
        let picked = advice.iter().find(|it| Some(it.mv) == self.pointed);
        Some(picked.unwrap_or(&advice[0]).mv)
    }

    pub(super) fn coaching_for_review(&self) -> Coaching {
        let Some(verdict) = self.verdict() else {
            return Coaching::default();
        };
        let before = self
            .referee
            .game()
            .at(verdict.at)
            .expect("a verdict is on a move of the game");
        let comments = comments(&before, &verdict.advice);
        Coaching {
            played: comment_on(&comments, Some(verdict.played)),
            pointed: comment_on(&comments, self.pointed).or(comments.first().copied()),
            mover_view: before.view(Some(verdict.seat)).ok().map(|it| it.table),
            comments,
            ..Coaching::default()
        }
    }

    pub(super) fn coaching_for_mover(&self) -> Coaching {
        let game = self.referee.game();
        let comments = comments(game, &self.advice_to_tell());
        let held = match self.coach {
            CoachState::Warning { held, .. } => comment_on(&comments, Some(held)),
            _ => None,
        };
        let guide = self.activity.lesson().and_then(|run| run.guide());
        Coaching {
            played: held,
            pointed: held
                .or(comment_on(&comments, self.pointed))
                .or(comments.first().copied()),
            mover_view: None,
            is_thinking: self.analysis_round().is_some(),
            guide: guide.and_then(|notation| game.parse_move(notation).ok()),
            comments,
        }
    }

    /// The move that is marked on the table for the mover. A warning keeps the better move to itself.
    pub(super) fn advised_move(&self, coaching: &Coaching) -> Option<Move> {
        let is_warning = matches!(self.coach, CoachState::Warning { .. });
        coaching.pointed.filter(|_| !is_warning).map(|it| it.mv)
    }

    /// What the review makes of the point that the replay shows.
    fn verdict(&self) -> Option<&Verdict> {
        let Stage::Replay(at) = self.stage() else {
            return None;
        };
        self.activity.review()?.verdict(at)
    }

    /// In a game, advice is told only while its hint shows, or its warning.
    fn advice_to_tell(&self) -> Vec<Advice> {
        let advice = self.coach.advice();
        let is_warning = matches!(self.coach, CoachState::Warning { .. });
        match self.client.hint() {
            // An exercise's hint, and a review's, come from no search of this table.
            Hint::Shown(mv) if advice.first().is_none_or(|best| best.mv != mv) => {
                vec![Advice { mv, chance: 1.0 }]
            }
            Hint::Shown(_) => advice.to_vec(),
            _ if self.activity.analysis().is_some() || is_warning => advice.to_vec(),
            _ => Vec::new(),
        }
    }

    fn drop_held_move(&mut self) {
        self.coach = match std::mem::take(&mut self.coach) {
            CoachState::Checking(_) => CoachState::Idle,
            CoachState::Warning { advice, .. } => CoachState::Advised {
                advice,
                searches: 1,
            },
            state => state,
        };
    }

    fn attempt(&mut self, mv: Move) {
        let game = self.referee.game();
        match self.activity.attempt(game, mv) {
            Some(Attempt::Right(replies)) => {
                let replies = replies.iter().filter_map(|it| game.parse_move(it).ok());
                for mv in [mv].into_iter().chain(replies).collect::<Vec<Move>>() {
                    self.execute_move(mv);
                }
            }
            Some(Attempt::Wrong(answer)) => self.client.reject(TapRejection::Lesson(answer)),
            Some(Attempt::Missed(miss)) => self.client.reject(TapRejection::Puzzle(miss)),
            None => {}
        }
    }

    /// A puzzle counts as missed after a hint, and after a claim that the rules refuse.
    fn note_help(&mut self, intent: Intent) {
        let game = self.referee.game();
        if let Activity::Puzzle(run) = &mut self.activity {
            run.is_missed |= match intent {
                Intent::BattleLine(battle_line::Tap::Claim(flag)) => {
                    game.preview(crate::battle_line::Move::Claim(flag)).is_err()
                }
                _ => intent == Intent::Hint,
            };
        }
    }
}

fn comments(game: &Game, advice: &[Advice]) -> Vec<Comment> {
    if advice.is_empty() {
        return Vec::new();
    }
    let view = game.view(game.turn()).expect("the mover is a seat");
    Comment::on_each(&view.table, advice)
}

fn comment_on(comments: &[Comment], mv: Option<Move>) -> Option<Comment> {
    comments.iter().find(|it| Some(it.mv) == mv).copied()
}
