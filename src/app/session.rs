//! A table on the screen: how it gets there, and what the choices made at it lead to.

use super::autosave::{Autosave, Synced};
use super::library::id_for;
use super::{
    ApartDialog, ApartMsg, Confirmation, Context, Dialog, Effect, Event, Help, Library, Notice,
    Origin, Problem, PuzzleChoice, Route, RulesTab, Timer, analysis, exercise, next_game,
    occasions,
};
use crate::client::{Intent, Stage, battle_line};
use crate::coach::{Activity, Goal};
use crate::referee::{Motion, Undo};
use crate::scene::{Action, TableDialog};
use crate::table::Table;
use crate::{Error, Level};

/// How long the mover sees what they drew, before their hand is covered.
const COVER_MILLIS: u32 = 2200;
/// How long a replay that goes on by itself shows each move.
const AUTOPLAY_MILLIS: f64 = 1100.0;

pub(super) struct Session {
    pub table: Table,
    /// Tells the canvas that another game is on the table.
    pub number: u32,
    /// The level that the analysis board offers to play on against.
    pub analysis_rival: Level,
    /// Only a game is saved.
    autosave: Option<Autosave>,
    origin: Option<Origin>,
    /// The stage when the table last settled.
    stage: Option<Stage>,
}

impl Session {
    /// A lesson, a puzzle or an analysis.
    pub fn unsaved(table: Table, cx: &mut Context) -> Session {
        Session {
            table,
            number: cx.next_session_number(),
            analysis_rival: Level::Medium,
            autosave: None,
            origin: None,
            stage: None,
        }
    }

    /// Stores a new game under `id`.
    pub fn new_game(table: Table, id: &str, cx: &mut Context) -> Session {
        cx.run(Effect::RequestPersistence);
        Session {
            autosave: Some(Autosave::create(&table, id, cx)),
            ..Session::unsaved(table, cx)
        }
    }

    /// Puts a new game on the table. It never takes a saved one's place.
    pub fn begin(table: Result<Table, Error>, cx: &mut Context) {
        let id = id_for(&cx.fresh_text());
        Session::begin_as(&id, table, None, cx);
    }

    /// For a game whose id follows from its deal, so that asking twice finds the same game.
    pub fn resume_or_begin(id: &str, table: Result<Table, Error>, cx: &mut Context) {
        match cx.library.game_text(id) {
            Some(_) => cx.go(Route::game(id)),
            None => Session::begin_as(id, table, None, cx),
        }
    }

    pub fn begin_as(
        id: &str,
        table: Result<Table, Error>,
        origin: Option<Origin>,
        cx: &mut Context,
    ) {
        match table {
            Ok(table) => {
                let session = Session::new_game(table, id, cx).with_origin(origin);
                cx.show(session);
            }
            Err(error) => cx.report(Problem::CannotStart(error)),
        }
    }

    /// Opens a saved game, and with `replay` its replay and any review that was begun.
    pub fn resume(id: &str, replay: Option<usize>, cx: &mut Context) -> Option<Session> {
        let (mut table, autosave) = Autosave::open(id, cx)?;
        if replay.is_some() {
            table.act(Intent::Replay(replay));
        }
        Some(Session {
            autosave: Some(autosave),
            ..Session::unsaved(table, cx)
        })
    }

    pub fn with_origin(self, origin: Option<Origin>) -> Session {
        Session { origin, ..self }
    }

    pub fn id(&self) -> Option<&str> {
        self.autosave.as_ref().map(Autosave::id)
    }

    /// Where a try or an analysis came from, unless that game has been deleted.
    pub fn origin(&self, library: &Library) -> Option<Origin> {
        self.origin
            .clone()
            .filter(|origin| library.game_text(&origin.id).is_some())
    }

    /// This game, as a place to come back to.
    pub fn as_origin(&self) -> Option<Origin> {
        Some(Origin {
            id: self.id()?.to_owned(),
            replay: self.replay(),
        })
    }

    pub fn route(&self) -> Route {
        let (game, origin) = (self.table.game_name(), self.origin.clone());
        match self.table.activity() {
            Activity::Game(_) => self.id().map_or(Route::Home, |id| Route::Game {
                id: id.to_owned(),
                replay: self.replay(),
                origin,
            }),
            Activity::Lesson(run) => Route::Lesson(game, run.lesson.id.clone()),
            Activity::Puzzle(run) if run.goal() == Goal::Improve => Route::Mistakes {
                puzzles: [&run.puzzle]
                    .into_iter()
                    .chain(&run.queue)
                    .cloned()
                    .collect(),
                origin,
            },
            Activity::Puzzle(run) => Route::Puzzle(
                game,
                run.day.map_or_else(
                    || PuzzleChoice::Id(run.puzzle.id.clone()),
                    PuzzleChoice::Day,
                ),
            ),
            Activity::Analysis(board) => match &board.secret_of {
                // A secret is never written to the history.
                Some(id) => Route::game(id),
                None => Route::Analysis {
                    text: analysis::text(board, self.table.referee().game()),
                    origin,
                },
            },
        }
    }

    /// Whether the table shows a replay of a game that is still going on.
    pub fn is_looking_back(&self) -> bool {
        self.replay().is_some() && self.table.referee().game().turn().is_some()
    }

    /// Whether the game is going on, and help would cost its player the rating or a star.
    pub fn has_stake(&self) -> bool {
        let status = self.table.referee().status();
        self.table.activity().is_game()
            && status.turn.is_some()
            && status.config.cost_of_help(status.log).is_some()
    }

    /// Whether a tap on the board is only meant to skip a computer's turn.
    pub fn is_skip_tap(&self, action: Action) -> bool {
        let is_on_board = matches!(
            action,
            Action::Intend(Intent::Blox(_) | Intent::BattleLine(_))
                | Action::Open(TableDialog::Flag(_))
        );
        is_on_board && matches!(self.table.stage(), Stage::Thinking(_))
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        let game = self.table.game_name();
        let takes_back_turn =
            self.table.referee().undo_for(self.table.viewer()) == Some(Undo::Turn);
        match (action, self.table.activity()) {
            (Action::Intend(Intent::Hint), _) if self.has_stake() => {
                cx.open(Confirmation::Unrate(Help::Hint))
            }
            (Action::Intend(Intent::Undo), _) if self.has_stake() && takes_back_turn => {
                cx.open(Confirmation::Unrate(Help::Undo))
            }
            (Action::Intend(intent), _) => self.intend(intent, cx),
            (Action::Open(dialog), _) => self.open_dialog(dialog, cx),
            (Action::Review, _) => {
                self.table.open_review();
                cx.open(Dialog::Summary(None));
            }
            (Action::Retry(at), _) => {
                if let Some(puzzles) = self.table.mistakes_from(at) {
                    let origin = self.as_origin().map(|it| Origin {
                        replay: Some(at),
                        ..it
                    });
                    cx.go(Route::Mistakes { puzzles, origin });
                }
            }
            (Action::Rematch, _) if self.table.referee().config().is_apart => {
                cx.emit(Event::Apart(ApartMsg::Rematch))
            }
            (Action::Rematch, _) => next_game::rematch(self, cx),
            (Action::Meet(level), _) => next_game::meet(level, self, cx),
            (Action::ShareResult, _) => occasions::share_result(self, cx),
            (Action::PlayOn, _) => self.try_from_here(cx),
            (Action::FirstGame, _) => exercise::begin_first_game(game, cx),
            (Action::NextExercise, Activity::Lesson(run)) => exercise::next_lesson(game, run, cx),
            (Action::NextExercise, Activity::Puzzle(run)) if run.goal() == Goal::Improve => {
                exercise::next_mistake(game, run, self.origin(&cx.library), cx)
            }
            (Action::NextExercise, Activity::Puzzle(run)) => {
                exercise::next_puzzle(game, &run.puzzle, cx)
            }
            (Action::NextExercise | Action::Home, _) => cx.go(Route::Home),
        }
    }

    /// A choice that was made in a dialog closes it.
    pub fn intend(&mut self, intent: Intent, cx: &mut Context) {
        let moves_before = self.table.referee().game().move_count();
        self.table.set_confirmation(cx.settings.confirm);
        self.table.act(intent);
        let has_moved = self.table.referee().game().move_count() != moves_before;
        // A finger may lift from one hand while another player reads a dialog.
        cx.emit(match intent {
            Intent::Hold(..) => Event::TableChanged,
            _ => Event::SetDialog(None),
        });
        match intent {
            // The next list has another move in the same place.
            Intent::Try(_) => cx.run(Effect::GuardTaps),
            // A Scout's next draw is from the same place.
            Intent::BattleLine(battle_line::Tap::Deck(_)) if has_moved => cx.run(Effect::GuardTaps),
            _ => {}
        }
    }

    /// The page has gone to the background, and may come back in other hands.
    pub fn put_away(&mut self, cx: &mut Context) {
        if let Some(id) = self
            .table
            .activity()
            .analysis()
            .and_then(|it| it.secret_of.as_ref())
        {
            cx.go(Route::game(id));
        } else if self.table.is_shared() {
            self.table.act(Intent::Cover);
            cx.emit(Event::HolderUnknown);
        }
    }

    pub fn cover_after_turn(&mut self, has_dialog: bool, cx: &mut Context) {
        match self.table.stage() {
            Stage::Done(_) if has_dialog => cx.run(Effect::StartTimer(Timer::Cover, COVER_MILLIS)),
            Stage::Done(_) => self.intend(Intent::Cover, cx),
            _ => {}
        }
    }

    pub fn autoplay_next_move(&mut self, cx: &mut Context) {
        if let Some(at) = self.replay().filter(|_| self.table.client().is_autoplaying) {
            self.intend(Intent::Autoplay(at + 1), cx);
        }
    }

    /// Does what goes with the table as it now stands, and stores it.
    pub fn settle(&mut self, cx: &mut Context) {
        self.follow_stage(cx);
        if self.table.client().is_autoplaying {
            let millis = AUTOPLAY_MILLIS * cx.settings.speed.stretch().max(0.5);
            cx.run(Effect::StartTimer(Timer::Autoplay, millis as u32));
        }
        exercise::note_progress(&self.table, cx);
        self.save(cx);
    }

    pub fn save(&mut self, cx: &mut Context) {
        match self.autosave.as_mut().map(|it| it.sync(&self.table, cx)) {
            None | Some(Synced::Done) => {}
            Some(Synced::Reload(id)) => self.reload(&id, cx),
        }
    }

    /// Follows the storage's second try, in which some games may have become `copies` under new ids.
    pub fn follow_retry(&mut self, copies: &[(String, String)], cx: &mut Context) {
        match copies.iter().find(|(old_id, _)| self.id() == Some(old_id)) {
            Some((_, new_id)) => self.reload(new_id, cx),
            None => cx.emit(Event::TableChanged),
        }
    }

    /// A try that has no move of its own is not worth a place among the saved games.
    pub fn leave_for(&self, next: Option<&Session>, cx: &mut Context) {
        let (Some(id), Some(origin)) = (self.id(), &self.origin) else {
            return;
        };
        let leads_back =
            |next: &Session| next.id() == Some(id) || next.origin.iter().any(|it| it.id == id);
        let tried = self.table.referee();
        let Some(Ok(original)) = cx.library.table(&origin.id) else {
            return;
        };
        let has_nothing_new = original
            .referee()
            .game()
            .moves()
            .starts_with(&tried.game().moves());
        if has_nothing_new && !tried.config().is_apart && !next.is_some_and(leads_back) {
            cx.library.remove_game(id);
        }
    }

    /// Goes on with the game as it is stored under `id`. Its new moves are shown as any others are.
    fn reload(&mut self, id: &str, cx: &mut Context) {
        if self.id() != Some(id) {
            cx.notify(Notice::ForkedTab);
        }
        if let Some((table, autosave)) = Autosave::open(id, cx) {
            self.table = table;
            self.autosave = Some(autosave);
            self.stage = None;
            cx.emit(Event::HolderUnknown);
        }
    }

    fn replay(&self) -> Option<usize> {
        match self.table.stage() {
            Stage::Replay(at) => Some(at),
            _ => None,
        }
    }

    fn open_dialog(&self, dialog: TableDialog, cx: &mut Context) {
        let game = self.table.game_name();
        cx.open(match dialog {
            TableDialog::Send => return cx.emit(Event::Apart(ApartMsg::Nudge(None))),
            TableDialog::Room => ApartDialog::Room.into(),
            TableDialog::Menu => Dialog::Menu,
            TableDialog::Rules => Dialog::Rules(game, RulesTab::Aid),
            TableDialog::Log => Dialog::Log,
            TableDialog::Puzzles => Dialog::Puzzles(game),
            TableDialog::Campaign => occasions::map_after(&self.table),
            TableDialog::Consent => Confirmation::Motion(Motion::Undo).into(),
            _ => Dialog::Detail(dialog),
        });
    }

    /// Plays on from the point that the replay shows, in a game of its own.
    fn try_from_here(&self, cx: &mut Context) {
        if let Some(table) = self.table.branch() {
            let id = id_for(&cx.fresh_text());
            Session::begin_as(&id, Ok(table), self.as_origin(), cx);
        }
    }

    /// Does what goes with a new stage, which may be another player's.
    fn follow_stage(&mut self, cx: &mut Context) {
        let stage = self.table.stage();
        let before = self.stage.replace(stage);
        let may_surprise = match (before, stage) {
            _ if before == Some(stage) => return,
            (None, _) | (Some(Stage::Covered(_)), Stage::Turn(_)) => false,
            (Some(Stage::Replay(_)), Stage::Replay(_)) => false,
            (_, Stage::Over | Stage::Learned) => true,
            _ => self.table.people_here().len() > 1,
        };
        if may_surprise {
            cx.run(Effect::GuardTaps);
        }
        if matches!(stage, Stage::Done(_)) && cx.settings.auto_cover {
            // The cover cuts an animation short, so a slow one is given its time.
            let millis = f64::from(COVER_MILLIS) * cx.settings.speed.stretch().max(1.0);
            cx.run(Effect::StartTimer(Timer::Cover, millis as u32));
        }
    }
}
