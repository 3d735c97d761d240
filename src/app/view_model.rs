//! All that the views are given. It holds no game and no storage, so a view can show no secret and store nothing.

use super::{
    ApartView, Dialog, EngineWait, Environment, Home, LanguageFile, Model, Notice, Origin,
    PositionEditor, PuzzleRecord, Screen, Settings, SiteFiles, analysis,
};
use crate::Level;
use crate::i18n::Language;
use crate::solo::Stars;
use crate::table::Perspective;

pub struct ViewModel<'a> {
    pub language: Language,
    pub languages: &'a [LanguageFile],
    pub environment: &'a Environment,
    pub settings: &'a Settings,
    pub files: &'a SiteFiles,
    pub screen: ScreenView<'a>,
    pub dialog: Option<&'a Dialog>,
    /// The progress in the puzzles that the dialog lists.
    pub puzzle_record: Option<PuzzleRecord>,
    /// The progress in the campaign whose map it shows.
    pub stars: Option<Stars>,
    pub notice: Option<&'a Notice>,
    pub is_all_saved: bool,
    pub is_update_ready: bool,
    pub engine_wait: Option<EngineWait>,
    pub apart: ApartView<'a>,
}

pub enum ScreenView<'a> {
    Home(&'a Home),
    PositionEditor(&'a PositionEditor),
    Loading,
    Table(Box<SessionView>),
}

pub struct SessionView {
    /// Changes when another game is put on the table.
    pub number: u32,
    pub perspective: Perspective,
    pub origin: Option<Origin>,
    pub may_analyse: bool,
    pub analysis_rival: Level,
}

impl Model {
    pub fn view(&self) -> ViewModel<'_> {
        let cx = &self.cx;
        let screen = match &self.screen {
            Screen::Home(home) => ScreenView::Home(home),
            Screen::PositionEditor(editor) => ScreenView::PositionEditor(editor),
            Screen::Loading(_) => ScreenView::Loading,
            Screen::Table(session) => ScreenView::Table(Box::new(SessionView {
                number: session.number,
                perspective: session.table.perspective(cx.language()),
                origin: session.origin(&cx.library),
                may_analyse: analysis::may_analyse(&session.table),
                analysis_rival: session.analysis_rival,
            })),
        };
        ViewModel {
            language: cx.language(),
            languages: &cx.languages.offered,
            environment: &cx.environment,
            settings: &cx.settings,
            files: &cx.files,
            screen,
            dialog: self.dialog.as_ref(),
            puzzle_record: match self.dialog {
                Some(Dialog::Puzzles(game)) => Some(cx.library.puzzle_record(game, cx.today())),
                _ => None,
            },
            stars: match self.dialog {
                Some(Dialog::Campaign(game, _)) => Some(cx.library.stars(game)),
                _ => None,
            },
            notice: self.notice.as_ref(),
            is_all_saved: cx.library.is_all_saved(),
            is_update_ready: self.is_update_ready,
            engine_wait: self
                .computer
                .wait(self.apart.is_held_up(self.screen.session())),
            apart: self.apart.view(self.screen.session(), cx),
        }
    }
}

impl ViewModel<'_> {
    pub fn is_dark(&self) -> bool {
        self.settings.dark.unwrap_or(self.environment.prefers_dark)
    }

    pub fn home(&self) -> Option<&Home> {
        match self.screen {
            ScreenView::Home(home) => Some(home),
            _ => None,
        }
    }

    pub fn session(&self) -> Option<&SessionView> {
        match &self.screen {
            ScreenView::Table(session) => Some(session),
            _ => None,
        }
    }

    pub fn perspective(&self) -> Option<&Perspective> {
        Some(&self.session()?.perspective)
    }
}
