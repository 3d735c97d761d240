//! The puzzles, which are fetched when they are first wanted, and what is noted of them.

use std::rc::Rc;

use super::{Dialog, Effect, Fetch, Model, Problem, PuzzleRecord, Session, Timer};
use crate::coach::{Practice, Puzzle, PuzzleRun};
use crate::game::data::GameName;
use crate::table::Table;

const MINUTES_IN_A_DAY: f64 = 24.0 * 60.0;

#[derive(Default)]
pub struct Puzzles {
    /// For each game, once it has been asked for.
    files: [Option<Fetch<Rc<[Puzzle]>>>; 2],
    /// The id of the puzzle that begins when its file has come. `None` stands for today's.
    pub(super) wanted: Option<(GameName, Option<String>)>,
    /// The day on which it was first opened, before a reload.
    pub(super) wanted_day: Option<u32>,
}

fn path(game: GameName) -> String {
    format!("learn/{}-puzzles.json", game.key())
}

impl Puzzles {
    pub fn of(&self, game: GameName) -> Fetch<Rc<[Puzzle]>> {
        self.files[game as usize].clone().unwrap_or(Fetch::Waiting)
    }

    pub(super) fn arrive(&mut self, arrived: &str, text: Option<&str>) {
        if let Some(game) = GameName::ALL
            .into_iter()
            .find(|&game| path(game) == arrived)
        {
            let parsed: Option<Vec<Puzzle>> = text.and_then(|json| serde_json::from_str(json).ok());
            self.files[game as usize] =
                Some(parsed.map_or(Fetch::Failed, |it| Fetch::Done(it.into())));
        }
    }

    /// What failed is fetched again when it is next wanted.
    pub(super) fn forget_failures(&mut self) {
        for file in &mut self.files {
            file.take_if(|file| matches!(file, Fetch::Failed));
        }
    }
}

impl Model {
    pub fn puzzle_record(&self, game: GameName) -> PuzzleRecord {
        self.library.puzzle_record(game, self.today())
    }

    /// The days from 1 January 1970 to the date on this device.
    fn today(&self) -> u32 {
        let minutes = self.now / 60_000.0 + self.environment.minutes_ahead_of_utc;
        (minutes / MINUTES_IN_A_DAY) as u32
    }

    /// Has the page redrawn when the day ends, and with it the tick on its puzzle.
    pub(super) fn await_midnight(&mut self) {
        let today = self.today();
        if self.midnight.replace(today) != Some(today) {
            let end = (f64::from(today + 1) * MINUTES_IN_A_DAY
                - self.environment.minutes_ahead_of_utc)
                * 60_000.0;
            self.effects.push(Effect::StartTimer(
                Timer::Midnight,
                (end - self.now).ceil() as u32,
            ));
        }
    }

    pub(super) fn puzzle_day(&self) -> Option<u32> {
        self.puzzles.wanted_day.or_else(|| self.puzzle_run()?.1.day)
    }

    pub(super) fn want_puzzle(&mut self, game: GameName, id: Option<String>) {
        self.puzzles.forget_failures();
        self.puzzles.wanted = Some((game, id));
    }

    /// Fetches the puzzles that are wanted, and begins one when they have come.
    pub(super) fn begin_wanted_puzzle(&mut self) {
        let game = match (&self.puzzles.wanted, &self.dialog) {
            (Some((game, _)), _) | (_, Some(Dialog::Puzzles(game))) => *game,
            _ => return,
        };
        let file = self.puzzles.files[game as usize].get_or_insert_with(|| {
            self.effects.push(Effect::Fetch(path(game)));
            Fetch::Waiting
        });
        let is_here = !matches!(file, Fetch::Waiting);
        match (file.clone(), self.puzzles.wanted.take_if(|_| is_here)) {
            (Fetch::Done(puzzles), Some((_, Some(id)))) => {
                self.begin_puzzle(puzzles.iter().find(|it| it.id == id));
            }
            (Fetch::Done(puzzles), Some(_)) => {
                self.begin_puzzle(Puzzle::of_day(&puzzles, self.today()))
            }
            (_, Some(_)) => self.report(Problem::FetchFailed),
            (_, None) => {}
        }
    }

    /// The puzzle on the table, or on its way there.
    pub(super) fn puzzle_in_hand(&self) -> Option<(GameName, String)> {
        match self.puzzles.wanted.clone() {
            Some((game, Some(id))) => Some((game, id)),
            _ => self
                .puzzle_run()
                .map(|(game, run)| (game, run.puzzle.id.clone())),
        }
    }

    /// Goes on to an unsolved puzzle of the same goal, the easiest that is no easier; or else to the list.
    pub(super) fn next_puzzle(&mut self) {
        let Some((game, PuzzleRun { puzzle: last, .. })) = self.puzzle_run() else {
            return;
        };
        let Fetch::Done(puzzles) = self.puzzles.of(game) else {
            return;
        };
        let solved = self.puzzle_record(game).solved;
        let follows = |it: &&Puzzle| it.goal == last.goal && it.grade >= last.grade;
        let unsolved = puzzles.iter().filter(|it| !solved.contains(&it.id));
        match unsolved.filter(follows).min_by_key(|it| it.grade) {
            None => self.open_dialog(Dialog::Puzzles(game)),
            next => self.begin_puzzle(next),
        }
    }

    pub(super) fn note_puzzle(&mut self) {
        let Some((game, run)) = self.puzzle_run().map(|(game, run)| (game, run.clone())) else {
            return;
        };
        if run.is_missed {
            self.library.note_missed(game, &run.puzzle, self.now);
        }
        if run.solved_by.is_none() {
            return;
        }
        self.library.note_solved(game, &run.puzzle, self.now);
        if let Some(day) = run.day {
            self.library.note_day(game, day, self.now);
        }
    }

    fn puzzle_run(&self) -> Option<(GameName, &PuzzleRun)> {
        let session = self.session.as_ref()?;
        match session.table.practice()? {
            Practice::Puzzle(run) => Some((session.game(), run)),
            _ => None,
        }
    }

    fn begin_puzzle(&mut self, puzzle: Option<&Puzzle>) {
        let opened_on = self.puzzles.wanted_day.take().unwrap_or(self.today());
        let table = puzzle.and_then(|puzzle| {
            let mut run = PuzzleRun::new(puzzle.clone());
            let is_of_day = |game| matches!(self.puzzles.of(game), Fetch::Done(all) if Puzzle::of_day(&all, opened_on) == Some(puzzle));
            run.day = GameName::ALL.into_iter().any(is_of_day).then_some(opened_on);
            let run = Practice::Puzzle(run);
            Some(Table::for_practice(puzzle.referee(self.language())?, run))
        });
        self.show(table.map(|table| Session::new(table, None)));
    }
}
