//! The coach at a table: hints, a word before a blunder, exercises, the review and the analysis board.

use super::Table;
use crate::client::{Hint, Intent, Perspective, Stage, TapRejection, battle_line};
use crate::coach::reason::Fact;
use crate::coach::{Attempt, Coaching, Comment, Judgement, Practice, ROUNDS, Verdict};
use crate::referee::{Command, Referee, Undo};
use crate::{Advice, Game, Move, Seat};

/// The chance of winning that a move must give away for the coach of a first game to speak up.
const BLUNDER: f32 = 0.15;

/// What the coach has found out about the position that shows. It goes when that changes.
#[derive(Clone, Debug, Default)]
pub(super) struct CoachState {
    /// Best first.
    advice: Vec<Advice>,
    /// The searches that the analysis board has finished.
    rounds: usize,
    /// The listed move that somebody has picked.
    pointed: Option<Move>,
    /// A move that waits for the coach's check, or with `advice` for its player to think again.
    held: Option<Move>,
}

impl Table {
    /// The game with a move played that the coach has yet to check.
    pub fn game_to_check(&self) -> Option<Game> {
        let held = self.coach.held.filter(|_| self.coach.advice.is_empty())?;
        let mut game = self.referee.game().clone();
        game.play(held).ok()?;
        Some(game)
    }

    /// The search that the analysis board needs next.
    pub fn analysis_round(&self) -> Option<usize> {
        let is_running = self.analysis().is_some() && self.referee.game().turn().is_some();
        Some(self.coach.rounds).filter(|&round| is_running && round < ROUNDS.len())
    }

    /// Takes in what the worker has found for a hint, a held move or the analysis board.
    pub fn advise(&mut self, judgement: &Judgement) {
        let advice = judgement.advice(self.referee.game());
        self.coach.advice = advice.expect("the worker judged this position");
        self.coach.rounds += 1;
        if let Some(held) = self.coach.held {
            let comments = self.comments(self.referee.game(), &self.coach.advice);
            let is_blunder =
                |it: &Comment| it.loss >= BLUNDER || it.drawback == Some(Fact::MissesWin);
            match comments
                .iter()
                .find(|it| it.mv == held)
                .is_some_and(is_blunder)
            {
                true => self.client.clear_selection(),
                false => self.play(held),
            }
        } else if let Some(best) = self.coach.advice.first() {
            self.show_hint(best.mv);
        }
    }

    pub fn add_to_review(&mut self, judgement: Judgement) {
        if let Some(review) = &mut self.review {
            let added = review.add(self.referee.game(), judgement);
            added.expect("the worker judged this game");
        }
    }

    /// Handles an intent that is meant for the coach. Returns whether the client should get it too.
    pub(super) fn consult(&mut self, intent: Intent) -> bool {
        let is_tap = matches!(intent, Intent::Blox(_) | Intent::BattleLine(_));
        if is_tap && self.game_to_check().is_some() {
            return false;
        }
        let held = self.coach.held.take();
        match (intent, held) {
            (Intent::Insist, Some(mv)) => self.play(mv),
            (Intent::Hint, Some(_)) if !self.coach.advice.is_empty() => {
                self.client.show_hint(self.coach.advice[0].mv);
            }
            (Intent::Point(mv), _) => self.coach.pointed = Some(mv),
            (Intent::Try(mv), _) if self.analysis().is_some() => self.play(mv),
            (Intent::Undo, _) if self.analysis().is_some() => self.take_back(),
            (Intent::Undo, _) if self.practice.is_some() => {}
            _ => {
                self.coach.pointed = None;
                self.note_help(intent);
                return true;
            }
        }
        false
    }

    /// Plays a person's move, unless an exercise refuses it or the coach wants to check it first.
    pub(super) fn submit(&mut self, mv: Move) {
        let begins_turn = !self.referee.is_mid_turn();
        let is_advised = self.coach.advice.first().is_some_and(|it| it.mv == mv);
        if self.practice.as_ref().is_some_and(Practice::is_exercise) {
            self.attempt(mv);
        } else if self.referee.config().is_coached && begins_turn && !is_advised {
            self.coach.advice.clear();
            self.coach.held = Some(mv);
        } else {
            self.play(mv);
        }
    }

    /// One person tries every seat's moves on the analysis board, so no hand stays covered.
    pub(super) fn follow_mover(&mut self) {
        for intent in [Intent::Cover, Intent::Lift] {
            if self.analysis().is_some() && !matches!(self.stage(), Stage::Turn(_)) {
                let snapshot = self.snapshot();
                self.client.act(intent, self.referee.status(), &snapshot);
            }
        }
    }

    /// What the review makes of the point that the replay shows.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        let Stage::Replay(at) = self.stage() else {
            return None;
        };
        self.review.as_ref()?.verdict(at)
    }

    /// The move that Try it suggests: the picked one, or else the best.
    pub(super) fn move_to_try(&self) -> Option<Move> {
        let advice = &self.verdict()?.advice;
        let picked = advice.iter().find(|it| Some(it.mv) == self.coach.pointed);
        Some(picked.unwrap_or(&advice[0]).mv)
    }

    pub(super) fn add_coaching(&self, perspective: &mut Perspective) {
        let game = self.referee.game();
        let mut coaching = Coaching::default();
        let mut played = None;
        if let Some(verdict) = self.verdict() {
            let before = game
                .at(verdict.at)
                .expect("a verdict is on a move of the game");
            coaching.comments = self.comments(&before, &verdict.advice);
            coaching.mover_view = before.view(Some(verdict.seat)).ok().map(|it| it.table);
            played = Some(verdict.played);
        } else if perspective.is_turn() {
            played = self.coach.held;
            coaching.comments = self.comments(game, &self.advice_to_tell());
            if let Some(Practice::Lesson(run)) = &self.practice {
                coaching.guide = run.guide().and_then(|it| game.parse_move(it).ok());
            }
        }
        let find = |mv: Option<Move>| {
            coaching
                .comments
                .iter()
                .find(|it| Some(it.mv) == mv)
                .copied()
        };
        coaching.played = find(played);
        coaching.pointed = match self.coach.held {
            Some(_) => coaching.played,
            None => find(self.coach.pointed).or(coaching.comments.first().copied()),
        };
        coaching.is_thinking = self.analysis_round().is_some();
        if let Some(pointed) = coaching.pointed.filter(|_| self.coach.held.is_none()) {
            perspective.advice = perspective.snapshot.preview(pointed.mv).cloned();
        }
        if self.practice.is_some() {
            let may_take_back = self.analysis().is_some() && game.move_count() > 0;
            perspective.snapshot.undo = may_take_back.then_some(Undo::Move);
        }
        perspective.coaching = coaching;
    }

    /// In a game, advice is told only while its hint shows, or its warning.
    fn advice_to_tell(&self) -> Vec<Advice> {
        let advice = &self.coach.advice;
        match self.client.hint() {
            // An exercise's hint, and a review's, come from no search of this table.
            Hint::Shown(mv) if advice.first().is_none_or(|best| best.mv != mv) => {
                vec![Advice { mv, chance: 1.0 }]
            }
            Hint::Shown(_) => advice.clone(),
            _ if self.analysis().is_some() || self.coach.held.is_some() => advice.clone(),
            _ => Vec::new(),
        }
    }

    fn comments(&self, game: &Game, advice: &[Advice]) -> Vec<Comment> {
        let view = game.view(game.turn()).expect("the mover is a seat");
        Comment::on_each(&view.table, advice)
    }

    fn play(&mut self, mv: Move) {
        self.execute_move(mv);
        self.play_forced_moves();
        self.follow_mover();
    }

    fn execute_move(&mut self, mv: Move) {
        let mover = self.referee.game().turn();
        self.execute(Command::Play(mover.unwrap_or(Seat(0)), mv));
    }

    /// Takes back the last move that was a choice.
    fn take_back(&mut self) {
        let mut game = self.referee.game().clone();
        while game.undo() && game.legal_moves().len() == 1 {}
        let config = self.referee.config().clone();
        let amendments = config.amendments;
        self.referee = Referee::new(game, config).expect("the players are the same");
        self.follow(true, amendments);
        self.follow_mover();
    }

    fn attempt(&mut self, mv: Move) {
        let game = self.referee.game();
        match self.practice.as_mut().and_then(|it| it.attempt(game, mv)) {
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
        if let Some(Practice::Puzzle(run)) = &mut self.practice {
            run.is_missed |= match intent {
                Intent::BattleLine(battle_line::Tap::Claim(flag)) => {
                    game.preview(crate::battle_line::Move::Claim(flag)).is_err()
                }
                _ => intent == Intent::Hint,
            };
        }
    }
}
