//! The question before what cannot be taken back, or shows a hand.

use super::Sheet;
use crate::app::{Confirmation, Help, Msg};
use crate::client::Perspective;
use crate::html::controls::{button, main_button, paragraph};
use crate::i18n::{self, Language, say};
use crate::referee::Motion;

pub fn view(
    language: Language,
    perspective: Option<&Perspective>,
    confirmation: &Confirmation,
) -> Option<Sheet> {
    let name = |seat| perspective.map(|perspective| perspective.narrator.name(seat));
    let (question, yes) = match *confirmation {
        Confirmation::Motion(motion) => ask_for(perspective?, motion),
        Confirmation::Resign(seat) => (
            say!(language, RESIGN_WARNING, name(seat)?),
            say!(language, RESIGNS, name(seat)?),
        ),
        Confirmation::TakeSeat(seat) => (
            say!(language, OTHERS_LINK, name(seat)?),
            say!(language, I_AM, name(seat)?),
        ),
        Confirmation::DeleteGame(_) => (say!(language, DELETE_GAME), say!(language, DELETE)),
        Confirmation::DeleteGames(ref ids) => (
            say!(language, DELETE_GAMES, ids.len()),
            say!(language, DELETE),
        ),
        Confirmation::ReplaceDraft(_) => (say!(language, REPLACE_DRAFT), say!(language, REPLACE)),
        Confirmation::Unrate(help) => {
            let yes = match help {
                Help::Hint => say!(language, SHOW_HINT),
                Help::Undo => say!(language, UNDO),
                Help::Analysis => say!(language, ANALYSE),
            };
            (say!(language, UNRATES), yes)
        }
        Confirmation::DeleteBoard(_) => (say!(language, DELETE_BOARD), say!(language, DELETE)),
    };
    let buttons = [
        button("decline", say!(language, CANCEL), Msg::CloseDialog),
        main_button("agree", yes, Msg::Confirmed),
    ];
    Some(Sheet::new(say!(language, ARE_YOU_SURE), [paragraph(question)]).with_footer(buttons))
}

/// The question, and the label of its yes.
fn ask_for(perspective: &Perspective, motion: Motion) -> (String, String) {
    let narrator = &perspective.narrator;
    let words = i18n::motion(narrator, motion);
    let people = perspective.snapshot.config.people();
    if perspective.people_here() != people {
        return (say!(narrator, ASK_OTHERS, words), say!(narrator, ASK));
    }
    let question = match motion {
        _ if people.len() < 2 => {
            let is_help = matches!(motion, Motion::OpenHands | Motion::SetPlayer { .. });
            let unrates = is_help
                && perspective.snapshot.config.is_rated()
                && !perspective.snapshot.is_finished;
            let mut told = vec![say!(narrator, OWN_CONSENT, words)];
            told.extend(unrates.then(|| say!(narrator, UNRATES)));
            return (
                i18n::sentences(narrator.language, &told),
                say!(narrator, YES),
            );
        }
        Motion::Undo if perspective.snapshot.is_finished => say!(narrator, UNDO_END_CONSENT),
        Motion::Undo => say!(narrator, CONSENT),
        Motion::OpenHands => say!(narrator, OPEN_HANDS_CONSENT),
        Motion::Stop | Motion::Gather | Motion::Rematch | Motion::SetPlayer { .. } => {
            say!(narrator, TABLE_CONSENT, words)
        }
    };
    (question, say!(narrator, ALL_AGREE))
}
