//! The browser's history: a reload finds the tab's own screen, Back closes a dialog, and from a table it leads
//! to the start screen, or to the game that a try or an analysis came from.

use serde::{Deserialize, Serialize};

use super::{Context, Dialog, Effect, Event, Library, Route, Screen, Timer, apart};
use crate::client::Intent;

/// The key of the id of the game that was on the table last, in any tab.
const OPEN: &str = "open";
/// A replay's point is written once it has rested, since Safari allows few changes of the history.
const SETTLE_MILLIS: u32 = 300;

/// What the page keeps in `history.state`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HistoryEntry {
    route: Route,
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

impl History {
    /// A reload must not open a link again, nor the address bar show its deal.
    pub fn forget_fragment(&mut self) {
        self.is_stale = true;
    }

    /// The page has loaded, or Back or Forward was used.
    pub fn follow(
        &mut self,
        entry: Option<HistoryEntry>,
        screen: &mut Screen,
        dialog: &mut Option<Dialog>,
        cx: &mut Context,
    ) {
        let Some(before) = self.current.clone() else {
            return self.arrive(entry, cx);
        };
        // A later entry with no state is a link's, which has a message of its own.
        let Some(entry) = entry else { return };
        self.current = Some(entry.clone());
        let session = screen.session_mut();
        if !before.route.is_same_screen(&entry.route) {
            let origin = session.and_then(|session| session.origin(&cx.library));
            return cx.go(origin.map_or(entry.route, |origin| origin.route()));
        }
        match (dialog.take_if(|_| before.overlay), session) {
            _ if !before.overlay => {}
            (Some(dialog), _) => cx.emit(Event::SetDialog(dialog.parent())),
            (None, Some(session)) if session.is_looking_back() => {
                session.intend(Intent::Replay(None), cx)
            }
            // The dialog was closed by other means, so this step back has done nothing yet.
            (None, _) => cx.run(Effect::GoBack),
        }
    }

    /// Brings the history into line with what shows.
    pub fn record(&mut self, screen: &Screen, has_dialog: bool, cx: &mut Context) {
        let Some(current) = &mut self.current else {
            return;
        };
        let route = screen.route();
        // A browser skips the entries that were added before anybody touched the page.
        let may_push = cx.environment.has_been_used;
        let is_stale = std::mem::take(&mut self.is_stale);
        if is_stale || !current.route.is_same_screen(&route) {
            let leaves_home = *current == HistoryEntry::default() && route != Route::Home;
            *current = HistoryEntry {
                route,
                overlay: false,
            };
            cx.run(match leaves_home && may_push && !is_stale {
                true => Effect::PushHistory(current.clone()),
                false => Effect::ReplaceHistory(current.clone()),
            });
        } else if current.route != route {
            current.route = route;
            cx.run(Effect::StartTimer(Timer::History, SETTLE_MILLIS));
        }
        let has_overlay = has_dialog || screen.session().is_some_and(|it| it.is_looking_back());
        if has_overlay && !current.overlay && may_push {
            current.overlay = true;
            cx.run(Effect::PushHistory(current.clone()));
        }
        let open = current.route.game_id().map(str::to_owned);
        self.remember_open(open, &mut cx.library);
    }

    pub fn write_replay_point(&self, cx: &mut Context) {
        cx.effects
            .extend(self.current.clone().map(Effect::ReplaceHistory));
    }

    /// A new tab opens the last game, unless that is over.
    fn arrive(&mut self, entry: Option<HistoryEntry>, cx: &mut Context) {
        let is_running = |id: &String| !matches!(cx.library.save(id), Some(Ok(save)) if save.over);
        let last_game = cx
            .library
            .store
            .get(OPEN)
            .filter(is_running)
            .map(|id| Route::game(&id));
        let route = entry
            .as_ref()
            .map(|entry| entry.route.clone())
            .or(last_game);
        self.is_stale = entry.is_none();
        self.current = Some(entry.unwrap_or_default());
        cx.go(route.unwrap_or_default());
        cx.run(Effect::LoadEngine);
        apart::reopen_invitation(cx);
    }

    fn remember_open(&mut self, id: Option<String>, library: &mut Library) {
        if self.remembered.replace(id.clone()).as_ref() == Some(&id) {
            return;
        }
        match id {
            Some(id) => library.store.set(OPEN, id),
            None => library.store.remove(OPEN),
        }
    }
}
