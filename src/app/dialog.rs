//! Dialogs, as data. One is open at a time.

use super::{BoardEditor, Export, ImportForm, LiveDialog, Model, NewGameForm, Problem};
use crate::Seat;
use crate::client::{Intent, Seating};
use crate::coach::draft::Draft;
use crate::game::data::GameName;
use crate::referee::Motion;
use crate::scene::Topic;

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
    /// Of a review.
    Summary,
    /// A closer look at something on the table.
    Detail(Topic),
    Rules(GameName, RulesTab),
    Lessons(GameName),
    Puzzles(GameName),
    NewGame(Box<NewGameForm>),
    /// Deletes many finished games at once.
    Tidy,
    BoardEditor(Box<BoardEditor>),
    Confirm(Confirmation),
    /// Asks which player has this device.
    WhoIsHere,
    /// Something on its way out, as a file, a link or a text.
    Export(Export),
    Import(ImportForm),
    Live(LiveDialog),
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
    /// A link that was meant for this seat has been opened on another's device.
    TakeSeat(Seat),
    /// Help in a game that would count for the rating.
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

impl Dialog {
    /// Whether it tells of the game on the table, and so may hold a secret.
    pub(super) fn is_about_table(&self) -> bool {
        matches!(
            self,
            Dialog::Log | Dialog::Description | Dialog::Detail(_) | Dialog::Summary
        )
    }

    /// Whether a tap beside it may close it. A slip must not lose what was typed.
    pub fn is_light(&self) -> bool {
        !matches!(
            self,
            Dialog::Import(_)
                | Dialog::BoardEditor(_)
                | Dialog::Live(
                    LiveDialog::Invitation(_) | LiveDialog::Relays(_) | LiveDialog::Seats { .. }
                )
        )
    }

    /// The dialog that it was opened from, and goes back to.
    fn parent(self) -> Option<Dialog> {
        match self {
            Dialog::BoardEditor(editor) => Some(Dialog::NewGame(editor.form)),
            Dialog::Confirm(Confirmation::DeleteBoard(editor)) => Some(Dialog::BoardEditor(editor)),
            Dialog::Live(LiveDialog::Relays(_)) => Some(Dialog::Settings),
            Dialog::Live(LiveDialog::TakeOver(_)) => Some(LiveDialog::Seats { lost: None }.into()),
            _ => None,
        }
    }
}

impl Model {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.fetched.forget_failures();
        self.puzzles.forget_failures();
        self.dialog = Some(dialog);
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = self.dialog.take().and_then(Dialog::parent);
    }

    pub(super) fn open_topic(&mut self, topic: Topic) {
        let Some(session) = &self.session else { return };
        let is_seated = matches!(session.table.client().seating(), Seating::Own(_));
        self.open_dialog(match topic {
            Topic::Menu => Dialog::Menu,
            Topic::Rules => Dialog::Rules(session.game(), RulesTab::Aid),
            Topic::Log => Dialog::Log,
            Topic::Summary => Dialog::Summary,
            Topic::Puzzles => Dialog::Puzzles(session.game()),
            Topic::Consent => Dialog::Confirm(Confirmation::Motion(Motion::Undo)),
            Topic::Send if is_seated => return self.send_turn(),
            Topic::Send | Topic::WhoIsHere => Dialog::WhoIsHere,
            _ => Dialog::Detail(topic),
        });
    }

    pub(super) fn confirmed(&mut self) {
        let Some(Dialog::Confirm(confirmation)) = self.dialog.clone() else {
            return;
        };
        self.dialog = None;
        match confirmation {
            Confirmation::Motion(motion) => self.intend(Intent::Agree(motion)),
            Confirmation::Resign(seat) => self.intend(Intent::Resign(seat)),
            Confirmation::TakeSeat(seat) => self.intend(Intent::TakeSeat(seat)),
            Confirmation::Unrate(Help::Hint) => self.intend(Intent::Hint),
            Confirmation::Unrate(Help::Undo) => self.intend(Intent::Undo),
            Confirmation::Unrate(Help::Analysis) => self.analyse_table(),
            Confirmation::DeleteGame(id) => self.library.remove_game(&id),
            Confirmation::DeleteGames(ids) => {
                ids.iter().for_each(|id| self.library.remove_game(id))
            }
            Confirmation::ReplaceDraft(draft) => self.replace_draft(*draft),
            Confirmation::DeleteBoard(editor) => self.delete_board(*editor),
        }
    }
}
