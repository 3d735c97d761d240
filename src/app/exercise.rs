//! Lessons and puzzles: how they get onto the table, what is noted of them, and what follows them.

use super::{
    Context, Dialog, Fetch, Notice, Origin, Problem, PuzzleChoice, Route, Screen, Session,
    SettingChange,
};
use crate::Level;
use crate::coach::{Activity, Goal, LessonRun, Puzzle, PuzzleRun};
use crate::game::Options;
use crate::game::data::GameName;
use crate::i18n::DefaultName;
use crate::referee::{Referee, TableConfig};
use crate::table::Table;

/// The screen that `open` makes of a file, or else the wait for that file.
fn once_fetched<T>(
    file: Fetch<T>,
    route: Route,
    cx: &mut Context,
    open: impl FnOnce(T) -> Option<Table>,
) -> Option<Screen> {
    match file {
        Fetch::Waiting => Some(Screen::Loading(route)),
        Fetch::Failed => {
            cx.report(Problem::FetchFailed);
            None
        }
        Fetch::Done(file) => Some(Session::unsaved(open(file)?, cx).into()),
    }
}

pub(super) fn open_lesson(game: GameName, id: String, cx: &mut Context) -> Option<Screen> {
    let language = cx.language();
    once_fetched(
        cx.files.course(game),
        Route::Lesson(game, id.clone()),
        cx,
        |course| {
            let lesson = course.lessons.iter().find(|it| it.id == id)?;
            Some(Table::solo(
                lesson.referee(language)?,
                Activity::Lesson(LessonRun::new(lesson.clone())),
            ))
        },
    )
}

pub(super) fn open_puzzle(
    game: GameName,
    choice: PuzzleChoice,
    cx: &mut Context,
) -> Option<Screen> {
    let language = cx.language();
    let day = match choice {
        PuzzleChoice::Day(day) => day,
        PuzzleChoice::Today | PuzzleChoice::Id(_) => cx.today(),
    };
    once_fetched(
        cx.files.puzzles(game),
        Route::Puzzle(game, choice.clone()),
        cx,
        |puzzles| {
            let of_day = Puzzle::of_day(&puzzles, day)?;
            let puzzle = match &choice {
                PuzzleChoice::Id(id) => puzzles.iter().find(|it| it.id == *id)?,
                PuzzleChoice::Today | PuzzleChoice::Day(_) => of_day,
            };
            let referee = puzzle.referee(language)?;
            let run = PuzzleRun {
                day: (puzzle == of_day).then_some(day),
                ..PuzzleRun::new(puzzle.clone(), referee.game())
            };
            Some(Table::solo(referee, Activity::Puzzle(run)))
        },
    )
}

/// Puts the first of some mistakes on the table, to be played again.
pub(super) fn open_mistakes(puzzles: &[Puzzle], cx: &mut Context) -> Option<Session> {
    let (first, rest) = puzzles.split_first()?;
    let referee = first.referee(cx.language())?;
    let run = PuzzleRun {
        queue: rest.to_vec(),
        ..PuzzleRun::new(first.clone(), referee.game())
    };
    Some(Session::unsaved(
        Table::solo(referee, Activity::Puzzle(run)),
        cx,
    ))
}

/// Stores how the exercise on a table stands.
pub(super) fn note_progress(table: &Table, cx: &mut Context) {
    match table.activity() {
        Activity::Lesson(run) if run.is_done() && !cx.settings.learned.contains(&run.lesson.id) => {
            cx.change_setting(SettingChange::Learned(vec![run.lesson.id.clone()]));
        }
        Activity::Puzzle(run) if run.goal() == Goal::Improve => {
            let today = cx.today();
            cx.library.note_retry(table.game_name(), run, today)
        }
        Activity::Puzzle(run) => cx.library.note_puzzle(table.game_name(), run, cx.now),
        _ => {}
    }
}

/// The last lesson leads to a first game.
pub(super) fn next_lesson(game: GameName, run: &LessonRun, cx: &mut Context) {
    let Fetch::Done(course) = cx.files.course(game) else {
        return;
    };
    match course
        .lessons
        .iter()
        .skip_while(|it| it.id != run.lesson.id)
        .nth(1)
    {
        Some(next) => cx.go(Route::Lesson(game, next.id.clone())),
        None => begin_first_game(game, cx),
    }
}

/// After the last, it goes back to the review that they came from, or else to the list of puzzles.
pub(super) fn next_mistake(
    game: GameName,
    run: &PuzzleRun,
    origin: Option<Origin>,
    cx: &mut Context,
) {
    match (run.queue.clone(), origin) {
        (puzzles, origin) if !puzzles.is_empty() => cx.go(Route::Mistakes { puzzles, origin }),
        (_, Some(origin)) => cx.go(origin.route()),
        (_, None) => cx.open(Dialog::Puzzles(game)),
    }
}

/// Goes on to an unsolved puzzle of the same goal, the easiest that is no easier; or else to the list.
pub(super) fn next_puzzle(game: GameName, last: &Puzzle, cx: &mut Context) {
    let Fetch::Done(puzzles) = cx.files.puzzles(game) else {
        return;
    };
    let solved = cx.library.puzzle_record(game, cx.today()).solved;
    let follows =
        |it: &&Puzzle| it.goal == last.goal && it.grade >= last.grade && !solved.contains(&it.id);
    match puzzles.iter().filter(follows).min_by_key(|it| it.grade) {
        Some(next) => cx.go(Route::Puzzle(game, PuzzleChoice::Id(next.id.clone()))),
        None => cx.open(Dialog::Puzzles(game)),
    }
}

/// A coached game against level 1. Battle Line's has no tactics.
pub(super) fn begin_first_game(game: GameName, cx: &mut Context) {
    let mut options = Options::defaults(game);
    if let Options::BattleLine(options) = &mut options {
        options.tactics = Some(false);
    }
    let names = [DefaultName::Player(1), DefaultName::Computer(None)].map(DefaultName::stored);
    let config = TableConfig {
        is_coached: true,
        ..TableConfig::new(vec![None, Some(Level::One)])
    };
    let referee = Referee::deal(options, names.into(), config, 0, &cx.fresh_text());
    Session::begin(referee.map(Table::shared), cx);
    cx.notify(Notice::FirstGameBegins);
}
