//! A finished game: what is told of it, and the ways on.

use super::{Action, Prompt, TableDialog};
use crate::Outcome;
use crate::i18n::{self, phrase, say};
use crate::referee::Occasion;
use crate::solo::{self, Report, words};
use crate::table::Perspective;

/// Who has won, with any stars that it earned; and then the same in ever fewer letters.
pub(super) fn titles(perspective: &Perspective, result: &Outcome) -> Vec<String> {
    let (snapshot, narrator) = (&perspective.shown.snapshot, &perspective.narrator);
    let mut titles = vec![i18n::winners_here(narrator, snapshot, result)];
    if let Some((_, count @ 1..)) = solo::stars_earned(snapshot) {
        let stars = words::stars(count);
        return vec![format!("{} {stars}", titles[0]), stars];
    }
    if let [winner] = result.winners[..] {
        let names = narrator.abbreviations(winner).into_iter();
        titles.extend(names.map(|names| say!(narrator, "wins-game", names)));
    }
    titles.push(say!(narrator, "game-over"));
    titles
}

/// A plaque with little room leaves out the last ones.
pub(super) fn sentences(perspective: &Perspective, result: &Outcome) -> Vec<String> {
    let (snapshot, narrator) = (&perspective.shown.snapshot, &perspective.narrator);
    let course = perspective
        .course
        .map(|it| words::course(narrator.language, it));
    let reason = Some(i18n::reason(narrator, snapshot, result));
    let told = match &snapshot.score {
        Some(score) => [reason, Some(i18n::match_standing(narrator, score)), course],
        None => [words::verdict(narrator.language, snapshot), course, reason],
    };
    told.into_iter().flatten().collect()
}

impl Prompt {
    pub(super) fn over(&mut self, perspective: &Perspective) {
        let (snapshot, language) = (&perspective.shown.snapshot, self.language);
        let Some(result) = &snapshot.view.result else {
            return;
        };
        self.line = titles(perspective, result).swap_remove(0);
        self.detail = i18n::sentences(language, &sentences(perspective, result));
        let next_opponent = solo::next_opponent(snapshot);
        if self.offer_link(perspective) {
            self.buttons[0].is_main = false;
        } else if next_opponent.is_none() {
            self.button("to-start", phrase!("start-screen"), Action::Home);
        }
        if !snapshot.has_stand_ins {
            self.button("review", phrase!("review"), Action::Review);
        }
        if Report::of(snapshot).is_some() && !snapshot.has_stand_ins {
            self.button("share-result", phrase!("share"), Action::ShareResult);
        }
        match (&snapshot.config.occasion, next_opponent) {
            (Some(Occasion::Stop { .. }), _) => {
                let label = match solo::stars_earned(snapshot) {
                    Some((_, 0)) => say!(language, "try-stop-again"),
                    _ => say!(language, "to-map"),
                };
                self.main("to-map", label, TableDialog::Campaign);
            }
            (Some(Occasion::Day(_)), _) => {
                let last = self.buttons.iter_mut().next_back();
                last.into_iter().for_each(|it| it.is_main = true);
            }
            (_, Some(level)) => {
                self.button("rematch", phrase!("rematch"), Action::Rematch);
                let name = i18n::level_name(language, level);
                let label = say!(language, "next-opponent", name);
                self.main("next-opponent", label, Action::Meet(level));
            }
            _ if !perspective.has_vote() => {}
            _ if snapshot.score.iter().any(|it| it.winners.is_empty()) => {
                self.main("rematch", say!(language, "next-game"), Action::Rematch)
            }
            _ => self.main("rematch", say!(language, "rematch"), Action::Rematch),
        }
    }
}
