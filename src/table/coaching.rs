//! The coach at a table: hints, a word before a blunder, exercises and the analysis board.

use super::Table;
use crate::client::{Hint, Intent, TapRejection, battle_line};
use crate::coach::{Activity, Attempt, Coaching, Comment, Goal, Grade, Verdict};
use crate::engine::{ANALYSIS_ROUNDS, Commentary, Judgement, Task};
use crate::{Game, Move};

/// The chance of winning that a move must give away for the coach of a first game to speak up.
const BLUNDER: f32 = 0.15;

/// What the coach has found out about the position that shows. It goes when that changes.
#[derive(Clone, Debug, Default)]
pub(super) enum CoachState {
    #[default]
    Idle,
    /// The best moves, after so many searches.
    Advised {
        judgement: Judgement,
        searches: usize,
    },
    /// A move waits for the engine's check: in a first game, or where a mistake is played again.
    Checking(Move),
    /// The move has failed its check, and waits for its player to think again.
    Warning { held: Move, judgement: Judgement },
}

/// The engine's reasons for a judgement of the point after `at` moves.
#[derive(Clone, Debug)]
pub(super) struct Explained {
    pub at: usize,
    pub judgement: Judgement,
    pub commentary: Commentary,
}

impl CoachState {
    fn judgement(&self) -> Option<&Judgement> {
        match self {
            CoachState::Advised { judgement, .. } | CoachState::Warning { judgement, .. } => {
                Some(judgement)
            }
            CoachState::Idle | CoachState::Checking(_) => None,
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

    /// Asks for the reasons of the moves that show, unless they have come.
    pub(super) fn explanation_task(&self) -> Option<Task> {
        let (at, judgement) = self.judgement_to_tell()?;
        self.commentary(at, &judgement)
            .is_none()
            .then_some(Task::Explain(at, judgement))
    }

    /// Takes in what the engine has found for a hint, a held move or the analysis board.
    pub(super) fn advise(&mut self, judgement: Judgement, commentary: Commentary) {
        self.explained = Some(Explained {
            at: self.referee.game().move_count(),
            judgement: judgement.clone(),
            commentary,
        });
        if let CoachState::Checking(held) = self.coach {
            return self.conclude_check(held, judgement);
        }
        let searches = self.coach.searches() + 1;
        self.coach = CoachState::Advised {
            judgement,
            searches,
        };
        self.best_move()
            .into_iter()
            .for_each(|mv| self.show_hint(mv));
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
            (Intent::Insist, &CoachState::Warning { held, .. }) if self.activity.is_game() => {
                self.play(held)
            }
            (Intent::Hint, CoachState::Warning { .. }) if self.activity.is_game() => {
                self.best_move()
                    .into_iter()
                    .for_each(|mv| self.client.show_hint(mv));
                self.drop_held_move();
            }
            (Intent::Point(mv), _) => self.pointed = Some(mv),
            (Intent::Try(mv), _) if self.activity.analysis().is_some() => self.play(mv),
            _ => {
                self.drop_held_move();
                self.pointed = None;
                self.follow_solver(intent);
                return true;
            }
        }
        false
    }

    /// Plays a person's move, unless an exercise refuses it or the coach wants to check it first.
    pub(super) fn submit(&mut self, mv: Move) {
        let is_retry = self
            .activity
            .puzzle()
            .is_some_and(|it| it.goal() == Goal::Improve);
        let is_watched = self.referee.config().is_coached && !self.referee.is_mid_turn();
        if is_retry || is_watched && self.best_move() != Some(mv) {
            self.coach = CoachState::Checking(mv);
        } else if self.activity.is_exercise() {
            self.attempt(mv);
        } else {
            self.play(mv);
        }
    }

    pub(super) fn coaching_for_mover(&self) -> Coaching {
        let game = self.referee.game();
        let comments = self.comments(game);
        let comment_on = |mv: Option<Move>| comments.iter().find(|it| Some(it.mv) == mv).cloned();
        let held = match self.coach {
            CoachState::Warning { held, .. } => Some(held),
            _ => None,
        };
        let guide = self.activity.lesson().and_then(|run| run.guide());
        Coaching {
            played: comment_on(held),
            pointed: comment_on(held.or(self.pointed)).or(comments.first().cloned()),
            is_thinking: self.analysis_round().is_some(),
            guide: guide.and_then(|notation| game.parse_move(notation).ok()),
            comments,
            ..Coaching::default()
        }
    }

    /// The move that is marked on the table for the mover. A warning keeps the better move to itself.
    pub(super) fn advised_move(&self, coaching: &Coaching) -> Option<Move> {
        let is_warning = matches!(self.coach, CoachState::Warning { .. });
        coaching
            .pointed
            .as_ref()
            .filter(|_| !is_warning)
            .map(|it| it.mv)
    }

    /// On the moves that show. `game` stands at their point.
    pub(super) fn comments(&self, game: &Game) -> Vec<Comment> {
        let Some((at, judgement)) = self.judgement_to_tell() else {
            return Vec::new();
        };
        // A reason that spoke of stand-ins would be false.
        let is_real = game
            .turn()
            .is_some_and(|seat| self.referee.knows_hand(seat, at));
        let commentary = self.commentary(at, &judgement).filter(|_| is_real);
        let advice = judgement.advice(game).unwrap_or_default();
        Comment::on_each(&advice, commentary.unwrap_or(&Commentary::default()))
    }

    /// The moves that show, and their point. In a game they show only with their hint, or their warning.
    fn judgement_to_tell(&self) -> Option<(usize, Judgement)> {
        if let Some((review, at)) = self.open_review_at() {
            return review
                .verdict(at)
                .map(|_| (at, review.judgements()[at].clone()));
        }
        let is_told =
            self.activity.analysis().is_some() || matches!(self.coach, CoachState::Warning { .. });
        let judgement = match self.client.hint() {
            // An exercise's hint, and a review's, come from no search of this table.
            Hint::Shown(mv) if self.best_move() != Some(mv) => Judgement::of_answer(mv),
            Hint::Shown(_) => self.coach.judgement()?.clone(),
            _ => self.coach.judgement().filter(|_| is_told)?.clone(),
        };
        Some((self.referee.game().move_count(), judgement))
    }

    fn commentary(&self, at: usize, judgement: &Judgement) -> Option<&Commentary> {
        let fitting = self
            .explained
            .as_ref()
            .filter(|it| it.at == at && it.judgement == *judgement);
        fitting.map(|it| &it.commentary)
    }

    fn best_move(&self) -> Option<Move> {
        let advice = self.coach.judgement()?.advice(self.referee.game())?;
        advice.first().map(|best| best.mv)
    }

    /// Lets a move pass, or holds it back. One that was no choice has no verdict, and passes.
    fn conclude_check(&mut self, held: Move, judgement: Judgement) {
        let verdict = Verdict::new(self.referee.game(), held, &judgement);
        self.coach = CoachState::Warning { held, judgement };
        let comment = self.coaching_for_mover().played;
        let game = self.referee.game();
        let passes = match &mut self.activity {
            Activity::Puzzle(run) if verdict.iter().all(|it| run.accepts(game, it)) => {
                let praise = comment.filter(Comment::is_about_best);
                run.solved_by = Some(praise.map_or(Vec::new(), |it| it.reason));
                true
            }
            Activity::Puzzle(run) => {
                run.is_missed = true;
                false
            }
            _ => !verdict.is_some_and(|it| {
                it.grade == Grade::MissedWin || it.is_mistake() && it.loss >= BLUNDER
            }),
        };
        match passes {
            true => self.play(held),
            false => self.client.clear_selection(),
        }
    }

    fn drop_held_move(&mut self) {
        self.coach = match std::mem::take(&mut self.coach) {
            CoachState::Checking(_) => CoachState::Idle,
            CoachState::Warning { judgement, .. } => CoachState::Advised {
                judgement,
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
            Some(Attempt::Missed) => self.client.clear_selection(),
            None => {}
        }
    }

    /// A wrong try shows until the next tap. A puzzle counts as missed after a hint, and after a claim that the
    /// rules refuse.
    fn follow_solver(&mut self, intent: Intent) {
        let game = self.referee.game();
        if let Activity::Puzzle(run) = &mut self.activity {
            run.miss = None;
            run.is_missed |= match intent {
                Intent::BattleLine(battle_line::Tap::Claim(flag)) => {
                    game.preview(crate::battle_line::Move::Claim(flag)).is_err()
                }
                _ => intent == Intent::Hint,
            };
        }
    }
}
