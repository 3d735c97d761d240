//! Dialogs, as data. One is open at a time.

use super::{
    ApartDialog, BoardEditor, Context, Export, ImportForm, NewGameForm, Opponents, Problem,
    RelayForm,
};
use crate::Seat;
use crate::coach::draft::Draft;
use crate::game::data::GameName;
use crate::referee::Motion;
use crate::scene::TableDialog;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Settings,
    Players,
    /// The ways to end a game early.
    End,
    Log,
    /// The table in words.
    Description,
    /// A review's first screen, about one seat. With none, it is about this device's player.
    Summary(Option<Seat>),
    /// A closer look at something on the table.
    Detail(TableDialog),
    Rules(GameName, RulesTab),
    Lessons(GameName),
    Puzzles(GameName),
    /// The map, and the id of the stop that is chosen. With none, that is the next to win.
    Campaign(GameName, Option<String>),
    NewGame(Box<NewGameForm>),
    /// What can be done with the saved game of this id.
    SavedGame(String),
    /// Deletes many finished games at once.
    Tidy,
    BoardEditor(Box<BoardEditor>),
    Confirm(Confirmation),
    /// Something on its way out, as a file, a link or a text.
    Export(Export),
    Import(ImportForm),
    Apart(ApartDialog),
    Relays(RelayForm),
    Problem(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RulesTab {
    Aid,
    Rules,
    Rulings,
}

/// What cannot be taken back, or shows a hand, and so is asked first.
#[derive(Clone, Debug, PartialEq)]
pub enum Confirmation {
    Motion(Motion),
    Resign(Seat),
    /// Help that would cost the rating, or a star.
    Unrate(Help),
    DeleteGame(String),
    DeleteGames(Vec<String>),
    /// Puts this position in the editor, in place of the one that is there.
    ReplaceDraft(Box<Draft>),
    DeleteBoard(Box<BoardEditor>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    Hint,
    Undo,
    Analysis,
}

impl From<Confirmation> for Dialog {
    fn from(confirmation: Confirmation) -> Dialog {
        Dialog::Confirm(confirmation)
    }
}

impl Dialog {
    /// Whether it tells of the game as its viewer sees it.
    pub(super) fn may_hold_a_secret(&self) -> bool {
        matches!(
            self,
            Dialog::Log | Dialog::Description | Dialog::Detail(_) | Dialog::Summary(_)
        )
    }

    /// Whether a tap beside it may close it. A slip must not lose what was typed.
    pub fn is_light(&self) -> bool {
        !matches!(
            self,
            Dialog::Import(_)
                | Dialog::BoardEditor(_)
                | Dialog::Relays(_)
                | Dialog::Apart(ApartDialog::Invitation(_) | ApartDialog::Seats)
        )
    }

    /// The dialog that it was opened from, and goes back to.
    pub(super) fn parent(self) -> Option<Dialog> {
        match self {
            Dialog::BoardEditor(editor) => Some(Dialog::NewGame(editor.form)),
            Dialog::Confirm(Confirmation::DeleteBoard(editor)) => Some(Dialog::BoardEditor(editor)),
            Dialog::Relays(_) => Some(Dialog::Settings),
            Dialog::Apart(ApartDialog::AskForSeat(_) | ApartDialog::UseRelays) => {
                Some(ApartDialog::Room.into())
            }
            _ => None,
        }
    }

    /// Asks for the site's files that it shows.
    pub(super) fn request_files(&self, cx: &mut Context) {
        let (files, language) = (&mut cx.files, cx.languages.current());
        let effects = match self {
            Dialog::Rules(game, _) => [
                files.request_course(*game),
                files.request_rules(*game, language),
            ],
            Dialog::Lessons(game) => [files.request_course(*game), None],
            Dialog::Puzzles(game) => [files.request_puzzles(*game), None],
            Dialog::Campaign(game, _) => [files.request_campaign(*game), None],
            Dialog::NewGame(form) if form.opponents == Opponents::Friends => {
                [files.request_relays(), None]
            }
            Dialog::Relays(_) | Dialog::Apart(ApartDialog::Offer(_) | ApartDialog::UseRelays) => {
                [files.request_relays(), None]
            }
            _ => return,
        };
        cx.effects.extend(effects.into_iter().flatten());
    }
}
