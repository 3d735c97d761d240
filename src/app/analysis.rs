//! The analysis board: the ways onto it, and on from it.

use super::{Help, Model, PositionEditor, Session};
use crate::client::Stage;
use crate::coach::draft::Draft;
use crate::coach::{Analysis, Practice, conceal};
use crate::game::data::{self, GameName};
use crate::table::Table;
use crate::{Game, Level, Position, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisMsg {
    /// Opens the editor where it was left.
    SetUp(GameName),
    LeaveEditor,
    /// Analyses the editor's position.
    Start,
    /// Analyses the position of the game on the table.
    FromTable,
    /// Takes the position reached to the editor.
    Edit,
    Share,
    Rival(Level),
    PlayOn,
}

pub(super) fn position_text(position: &Position) -> String {
    data::write(position).to_string()
}

/// `None` unless the text is a position that this page wrote.
pub(super) fn read_position(text: &str) -> Option<Position> {
    Position::read(serde_json::from_str(text).ok()?).ok()
}

impl Model {
    pub(super) fn handle_analysis(&mut self, msg: AnalysisMsg) {
        match msg {
            AnalysisMsg::SetUp(game) => self.open_position_editor(game),
            AnalysisMsg::LeaveEditor => self.show(None),
            AnalysisMsg::Start => {
                if let Some(PositionEditor { draft, .. }) = &self.position_editor {
                    self.open_position(draft.position());
                }
            }
            AnalysisMsg::FromTable if self.is_rated() && self.may_analyse() => {
                self.ask_to_unrate(Help::Analysis)
            }
            AnalysisMsg::FromTable => self.analyse_table(),
            AnalysisMsg::Edit => {
                if let Some((analysis, game)) = self.open_analysis() {
                    self.edit_position(Draft::new(analysis.position(game)));
                }
            }
            AnalysisMsg::Share => {
                if let Some((analysis, game)) = self.open_analysis() {
                    self.share_position(position_text(&analysis.position(game)));
                }
            }
            AnalysisMsg::Rival(level) => self.analysis_rival = level,
            AnalysisMsg::PlayOn => {
                let seed = self.fresh_text();
                if let Some((analysis, game)) = self.open_analysis() {
                    self.begin(
                        analysis
                            .play_on(game, self.analysis_rival, &seed)
                            .map(Table::shared),
                    );
                }
            }
        }
    }

    /// In a game in progress it takes agreed hints, and the mover's own hand in view.
    pub fn may_analyse(&self) -> bool {
        let Some(Session { table, .. }) = &self.session else {
            return false;
        };
        let is_finished = table.referee().game().turn().is_none();
        match table.stage() {
            _ if table.practice().is_some() => false,
            Stage::Turn(_) => table.referee().config().aids.hints && table.viewer().is_some(),
            Stage::Replay(at) => is_finished && at < table.referee().game().move_count(),
            _ => false,
        }
    }

    /// Goes on from an [`Model::analysis_text`].
    pub(super) fn resume_analysis(&mut self, text: &str) {
        let (position, moves) = text.split_once('\n').unwrap_or((text, ""));
        if let Some(start) = read_position(position) {
            let analysis = Analysis {
                start,
                secret_of: None,
            };
            self.show_analysis(analysis, moves);
        }
    }

    /// The board's starting position, and then a line for each move tried.
    pub(super) fn analysis_text(&self) -> Option<String> {
        let (analysis, game) = self.open_analysis()?;
        let mut lines = vec![position_text(&analysis.start)];
        lines.extend(game.moves().iter().map(ToString::to_string));
        Some(lines.join("\n"))
    }

    /// The board on the table, unless it holds a secret.
    pub(super) fn open_analysis(&self) -> Option<(&Analysis, &Game)> {
        let table = &self.session.as_ref()?.table;
        let analysis = table.analysis().filter(|it| it.secret_of.is_none())?;
        Some((analysis, table.referee().game()))
    }

    /// The id of the game whose hidden hand the board shows.
    pub(super) fn secret_analysed(&self) -> Option<&str> {
        self.session
            .as_ref()?
            .table
            .analysis()?
            .secret_of
            .as_deref()
    }

    /// A position that cannot be played, or leaves a tie open, goes to the editor with the place marked.
    pub(super) fn open_position(&mut self, start: Position) {
        let draft = Draft::new(start.clone());
        if Game::from_position(&start, Some("")).is_err() || draft.open_tie().is_some() {
            return self.edit_position(draft);
        }
        let analysis = Analysis {
            start,
            secret_of: None,
        };
        self.show_analysis(analysis, "");
        self.set_origin(None);
    }

    pub(super) fn analyse_table(&mut self) {
        let origin = self.here();
        let may_analyse = self.may_analyse();
        let Some(session) = self.session.as_mut().filter(|_| may_analyse) else {
            return;
        };
        let id = session.id().map(str::to_owned);
        let table = &mut session.table;
        let game = table.referee().game();
        let analysis = match table.stage() {
            Stage::Replay(at) => {
                let everybody: Vec<Seat> = Seat::all(game.players()).collect();
                Analysis {
                    start: conceal(
                        &game.at(at).expect("a replay is within its game"),
                        &everybody,
                    ),
                    secret_of: None,
                }
            }
            _ => {
                let start = conceal(game, game.turn().as_slice());
                table.note_hint();
                let is_shared = table.client().is_shared(table.referee().config());
                let secret_of = id.filter(|_| is_shared);
                Analysis { start, secret_of }
            }
        };
        self.autosave();
        self.show_analysis(analysis, "");
        self.set_origin(origin);
    }

    fn show_analysis(&mut self, analysis: Analysis, moves: &str) {
        let table = analysis.referee(moves).ok();
        let table = table.map(|referee| Table::for_practice(referee, Practice::Analysis(analysis)));
        self.show(table.map(|table| Session::new(table, None)));
    }
}
