//! The analysis board: the ways onto it, and on from it.

use super::{Confirmation, Context, Export, Help, Session, position_editor};
use crate::client::Stage;
use crate::coach::draft::Draft;
use crate::coach::{Activity, Analysis};
use crate::game::{conceal, data};
use crate::table::Table;
use crate::{Game, Level, Position, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisMsg {
    /// Analyses the position of the game on the table.
    FromGame,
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

/// The board's starting position, and then a line for each move tried.
pub(super) fn text(board: &Analysis, game: &Game) -> String {
    let mut lines = vec![position_text(&board.start)];
    lines.extend(game.moves().iter().map(ToString::to_string));
    lines.join("\n")
}

/// Goes on from a [`text`].
pub(super) fn resume(text: &str, cx: &mut Context) -> Option<Session> {
    let (position, moves) = text.split_once('\n').unwrap_or((text, ""));
    session(
        Analysis {
            start: read_position(position)?,
            secret_of: None,
        },
        moves,
        cx,
    )
}

/// A position that cannot be played, or leaves a tie open, goes to the editor with the place marked.
pub(super) fn open(start: Position, cx: &mut Context) {
    let draft = Draft::new(start.clone());
    match session(
        Analysis {
            start,
            secret_of: None,
        },
        "",
        cx,
    ) {
        Some(session) if draft.open_tie().is_none() => cx.show(session),
        _ => position_editor::edit(draft, cx),
    }
}

/// In a game in progress it takes agreed hints, and the mover's own hand in view.
pub(super) fn may_analyse(table: &Table) -> bool {
    let game = table.referee().game();
    match table.stage() {
        _ if !table.activity().is_game() => false,
        Stage::Turn(_) => table.referee().config().aids.hints && table.viewer().is_some(),
        Stage::Replay(at) => game.turn().is_none() && at < game.move_count(),
        _ => false,
    }
}

pub(super) fn update(msg: AnalysisMsg, session: &mut Session, cx: &mut Context) {
    let game = session.table.referee().game();
    // A board that holds a secret leads nowhere but back.
    let board = session
        .table
        .activity()
        .analysis()
        .filter(|it| it.secret_of.is_none());
    match (msg, board) {
        (AnalysisMsg::FromGame, _) if session.has_stake() && may_analyse(&session.table) => {
            cx.open(Confirmation::Unrate(Help::Analysis));
        }
        (AnalysisMsg::FromGame, _) => analyse_game(session, cx),
        (AnalysisMsg::Rival(level), _) => session.analysis_rival = level,
        (AnalysisMsg::Edit, Some(board)) => {
            position_editor::edit(Draft::new(board.position(game)), cx)
        }
        (AnalysisMsg::Share, Some(board)) => {
            Export::offer_position(position_text(&board.position(game)), cx)
        }
        (AnalysisMsg::PlayOn, Some(board)) => {
            let referee = board.play_on(game, session.analysis_rival, &cx.fresh_text());
            Session::begin(referee.map(Table::shared), cx);
        }
        (_, None) => {}
    }
}

pub(super) fn analyse_game(from: &mut Session, cx: &mut Context) {
    if !may_analyse(&from.table) {
        return;
    }
    let game = from.table.referee().game();
    let board = if let Stage::Replay(at) = from.table.stage() {
        let everybody: Vec<Seat> = Seat::all(game.players()).collect();
        let start = conceal(
            &game.at(at).expect("a replay is within its game"),
            &everybody,
        );
        Analysis {
            start,
            secret_of: None,
        }
    } else {
        let start = conceal(game, game.turn().as_slice());
        from.table.note_hint();
        from.save(cx);
        Analysis {
            start,
            secret_of: from
                .id()
                .filter(|_| from.table.is_shared())
                .map(str::to_owned),
        }
    };
    if let Some(session) = session(board, "", cx) {
        cx.show(session.with_origin(from.as_origin()));
    }
}

fn session(board: Analysis, moves: &str, cx: &mut Context) -> Option<Session> {
    let referee = board.referee(moves).ok()?;
    Some(Session::unsaved(
        Table::solo(referee, Activity::Analysis(board)),
        cx,
    ))
}
