//! The browser's history: a reload finds the tab's own game or lesson, Back closes a dialog, and from a table
//! it leads to the start screen, or to the game that a try or an analysis came from.

use serde::{Deserialize, Serialize};

use super::{Effect, Model, Timer};
use crate::client::{Intent, Stage};
use crate::game::data::GameName;

/// The key of the id of the game that was on the table last, in any tab.
const OPEN: &str = "open";
/// A replay's point is written once it has rested, since Safari allows few changes of the history.
const SETTLE_MILLIS: u32 = 300;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HistoryEntry {
    /// The id of the saved game on the table.
    game: Option<String>,
    lesson: Option<(GameName, String)>,
    puzzle: Option<(GameName, String)>,
    /// The day whose puzzle that is.
    day: Option<u32>,
    /// The game whose position is being set up.
    editor: Option<GameName>,
    /// What is on the analysis board. It is kept here, so that each tab has its own.
    analysis: Option<String>,
    /// The point of the game's replay. Another point is not another screen.
    replay: Option<usize>,
    /// Whether the entry only lies over another of the same screen, for Back to close a dialog or a replay by.
    overlay: bool,
}

#[derive(Default)]
pub(super) struct History {
    /// `None` until the page has been told where it is.
    current: Option<HistoryEntry>,
    /// Whether the entry must be written even if it is the same, as it must to lose a link's fragment.
    is_stale: bool,
    /// What this tab last stored as the open game.
    remembered: Option<Option<String>>,
}

impl HistoryEntry {
    /// Reads `history.state`, as JSON. A tab that was updated in place holds only its game's id there.
    pub fn from_json(json: &str) -> Option<HistoryEntry> {
        let by_id = |id: String| HistoryEntry {
            game: Some(id).filter(|id| !id.is_empty()),
            ..HistoryEntry::default()
        };
        (serde_json::from_str(json).ok()).or_else(|| serde_json::from_str(json).ok().map(by_id))
    }

    fn is_home(&self) -> bool {
        self.is_same_screen(&HistoryEntry::default())
    }

    fn is_same_screen(&self, other: &HistoryEntry) -> bool {
        let level_with_other = HistoryEntry {
            overlay: other.overlay,
            replay: other.replay,
            ..self.clone()
        };
        level_with_other == *other
    }
}

impl History {
    pub fn forget_fragment(&mut self) {
        self.is_stale = true;
    }
}

impl Model {
    pub(super) fn navigated(&mut self, entry: Option<HistoryEntry>) {
        let is_loading = self.history.current.is_none();
        self.follow_entry(entry);
        if is_loading {
            self.reopen_invitation();
        }
    }

    fn follow_entry(&mut self, entry: Option<HistoryEntry>) {
        let Some(entry) = entry else {
            // A later entry with no state is a link's, which has a message of its own.
            if self.history.current.is_none() {
                self.resume_last();
            }
            return;
        };
        match self.history.current.replace(entry.clone()) {
            Some(before) if before.is_same_screen(&entry) => {
                if before.overlay && self.dialog.is_some() {
                    self.close_dialog();
                } else if before.overlay && self.is_looking_back() {
                    self.intend(Intent::Replay(None));
                } else if before.overlay {
                    // The dialog was closed by other means, so this step back has done nothing yet.
                    self.effects.push(Effect::GoBack);
                }
            }
            Some(_) if self.origin().is_some() => self.return_to_origin(),
            _ => self.go_to(entry),
        }
    }

    /// A new tab opens the last game, unless that is over.
    fn resume_last(&mut self) {
        self.history.current = Some(HistoryEntry::default());
        self.history.is_stale = true;
        let Some(id) = self.library.store.get(OPEN) else {
            return;
        };
        if !matches!(self.library.save(&id), Some(Ok(save)) if save.over) {
            self.resume(&id);
        }
    }

    fn go_to(&mut self, entry: HistoryEntry) {
        self.show(None);
        if let Some(id) = entry.game {
            self.resume_at(&id, entry.replay);
        } else if let Some((game, id)) = entry.lesson {
            self.want_lesson(game, id);
        } else if let Some((game, id)) = entry.puzzle {
            self.want_puzzle(game, Some(id));
            self.puzzles.wanted_day = entry.day;
        } else if let Some(game) = entry.editor {
            self.open_position_editor(game);
        } else if let Some(text) = entry.analysis {
            self.resume_analysis(&text);
        }
    }

    pub(super) fn record_history(&mut self) {
        let Some(mut current) = self.history.current.clone() else {
            return;
        };
        let shown = HistoryEntry {
            game: (self.game_id().or(self.secret_analysed())).map(str::to_owned),
            lesson: self.lesson_in_hand(),
            puzzle: self.puzzle_in_hand(),
            day: self.puzzle_day(),
            editor: self.position_editor.as_ref().map(|it| it.draft.game()),
            analysis: self.analysis_text(),
            replay: self.here().and_then(|it| it.at),
            overlay: false,
        };
        // A browser skips the entries that were added before anybody touched the page.
        let may_push = self.environment.has_been_used;
        let is_stale = std::mem::take(&mut self.history.is_stale);
        if is_stale || !current.is_same_screen(&shown) {
            let leaves_home = current.is_home() && !current.overlay && !shown.is_home();
            self.effects.push(if leaves_home && may_push && !is_stale {
                Effect::PushHistory(shown.clone())
            } else {
                Effect::ReplaceHistory(shown.clone())
            });
            current = shown;
        } else if current.replay != shown.replay {
            current.replay = shown.replay;
            self.effects
                .push(Effect::StartTimer(Timer::History, SETTLE_MILLIS));
        }
        if (self.dialog.is_some() || self.is_looking_back()) && !current.overlay && may_push {
            current.overlay = true;
            self.effects.push(Effect::PushHistory(current.clone()));
        }
        self.remember_open(current.game.clone());
        self.history.current = Some(current);
    }

    /// Whether the table shows a replay of a game that is still going on.
    fn is_looking_back(&self) -> bool {
        self.session.as_ref().is_some_and(|session| {
            let is_running = session.table.referee().game().turn().is_some();
            is_running && matches!(session.table.stage(), Stage::Replay(_))
        })
    }

    pub(super) fn write_replay_point(&mut self) {
        let entry = self.history.current.clone();
        self.effects.extend(entry.map(Effect::ReplaceHistory));
    }

    fn remember_open(&mut self, id: Option<String>) {
        if self.history.remembered.replace(id.clone()).as_ref() == Some(&id) {
            return;
        }
        match id {
            Some(id) => self.library.store.set(OPEN, id),
            None => self.library.store.remove(OPEN),
        }
    }
}
