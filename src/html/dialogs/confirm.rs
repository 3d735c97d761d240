//! The question before what cannot be taken back, or shows a hand.

use super::Sheet;
use crate::app::{Confirmation, Help, Msg};
use crate::html::controls::{button, main_button, paragraph};
use crate::i18n::{self, Language, say};
use crate::referee::{Motion, Stake};
use crate::table::Perspective;

pub fn view(
    language: Language,
    perspective: Option<&Perspective>,
    confirmation: &Confirmation,
) -> Option<Sheet> {
    let name = |seat| perspective.map(|perspective| perspective.narrator.name(seat));
    let (question, yes) = match *confirmation {
        Confirmation::Motion(motion) => ask_for(perspective?, motion),
        Confirmation::Resign(seat) => (
            say!(language, "resign-warning", name = name(seat)?),
            say!(language, "resigns", name = name(seat)?),
        ),
        Confirmation::DeleteGame(_) => (say!(language, "delete-game"), say!(language, "delete")),
        Confirmation::DeleteGames(ref ids) => (
            say!(language, "delete-games", count = ids.len()),
            say!(language, "delete"),
        ),
        Confirmation::ReplaceDraft(_) => {
            (say!(language, "replace-draft"), say!(language, "replace"))
        }
        Confirmation::Unrate(help) => {
            let yes = match help {
                Help::Hint => say!(language, "show-hint"),
                Help::Undo => say!(language, "undo"),
                Help::Analysis => say!(language, "analyse"),
            };
            (cost_of_help(perspective?)?, yes)
        }
        Confirmation::DeleteBoard(_) => (say!(language, "delete-board"), say!(language, "delete")),
    };
    let buttons = [
        button("decline", say!(language, "cancel"), Msg::CloseDialog),
        main_button("agree", yes, Msg::Confirmed),
    ];
    Some(Sheet::new(say!(language, "are-you-sure"), [paragraph(question)]).with_footer(buttons))
}

/// The question, and the label of its yes.
fn ask_for(perspective: &Perspective, motion: Motion) -> (String, String) {
    let narrator = &perspective.narrator;
    let words = i18n::motion(narrator, motion);
    let people = perspective.shown.snapshot.config.people();
    if perspective.remote.is_some() {
        let motion = if motion == Motion::Undo {
            say!(narrator, "motion-undo-own")
        } else {
            words
        };
        return (say!(narrator, "ask-others", motion), say!(narrator, "ask"));
    }
    let question = match motion {
        _ if people.len() < 2 => {
            let is_help = matches!(motion, Motion::OpenHands | Motion::SetPlayer { .. });
            let mut told = vec![say!(narrator, "own-consent", motion = words)];
            told.extend(cost_of_help(perspective).filter(|_| is_help));
            return (
                i18n::sentences(narrator.language, &told),
                say!(narrator, "yes"),
            );
        }
        Motion::Undo if perspective.shown.snapshot.is_finished => {
            say!(narrator, "undo-end-consent")
        }
        Motion::Undo => say!(narrator, "consent"),
        Motion::OpenHands => say!(narrator, "open-hands-consent"),
        Motion::Stop | Motion::Gather | Motion::SetPlayer { .. } => {
            say!(narrator, "table-consent", motion = words)
        }
    };
    (question, say!(narrator, "all-agree"))
}

fn cost_of_help(perspective: &Perspective) -> Option<String> {
    let (language, snapshot) = (perspective.language(), &perspective.shown.snapshot);
    match snapshot
        .config
        .cost_of_help(&snapshot.log)
        .filter(|_| !snapshot.is_finished)?
    {
        Stake::Rating => Some(say!(language, "unrates")),
        Stake::Star => Some(say!(language, "costs-a-star")),
    }
}
