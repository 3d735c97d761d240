//! What the page must keep saying. Each bar takes room of its own, and so covers no control.

use super::controls::{button, main_button, paragraph};
use super::live;
use super::node::{Node, el};
use crate::app::{Model, Msg};
use crate::client::{Intent, Perspective};
use crate::i18n::{self, say};
use crate::referee::Proposal;
use crate::scene::Topic;

pub fn view(model: &Model, perspective: Option<&Perspective>) -> Vec<Node> {
    let language = model.language();
    let mut bars = perspective.map_or(Vec::new(), |perspective| live::bars(model, perspective));
    if !model.library.is_all_saved() {
        let export = match model.game_id() {
            Some(_) => button("unsaved-export", say!(language, EXPORT), Msg::Export(None)),
            None => button("unsaved-export", say!(language, EXPORT_ALL), Msg::ExportAll),
        };
        bars.push(bar("unsaved", say!(language, NOT_SAVED)).child(export));
    } else if model.is_update_ready {
        bars.push(bar("update-ready", say!(language, UPDATE_READY)).children([
            button("update-later", say!(language, LATER), Msg::PostponeUpdate),
            main_button("update", say!(language, UPDATE), Msg::AcceptUpdate),
        ]));
    }
    if let (Some(origin), Some(perspective)) = (model.origin(), perspective) {
        let words = match perspective.practice {
            Some(_) => say!(language, ANALYSIS_BOARD),
            None => say!(language, TRYING),
        };
        let label = match origin.at {
            Some(_) => say!(language, BACK_TO_REVIEW),
            None => say!(language, BACK_TO_GAME),
        };
        bars.push(bar("origin", words).child(button("go-back", label, Msg::BackToOrigin)));
    }
    if let Some(perspective) = perspective
        && let Some(proposal) = &perspective.snapshot.config.proposal
    {
        bars.extend(vote(perspective, proposal));
    }
    bars
}

pub fn bar(id: &str, words: String) -> Node {
    el("div").id(id).class("bar").child(paragraph(words))
}

/// An onlooker has no vote.
fn vote(perspective: &Perspective, proposal: &Proposal) -> Option<Node> {
    let narrator = &perspective.narrator;
    let motion = i18n::motion(narrator, proposal.motion);
    let decline = Msg::Act(Intent::Decline.into());
    let has_agreed = proposal.agreed.contains(perspective.people_here().first()?);
    if has_agreed {
        let mut waiting = perspective.snapshot.config.people();
        waiting.retain(|seat| !proposal.agreed.contains(seat));
        let words = say!(narrator, AWAITS_VOTES, narrator.names(waiting), motion);
        let withdraw = button("withdraw", say!(narrator, WITHDRAW), decline);
        let send = button(
            "send-proposal",
            say!(narrator, SEND),
            Msg::Act(Topic::Send.into()),
        );
        let send = (!perspective.is_live).then_some(send);
        return Some(bar("proposal", words).child(withdraw).children(send));
    }
    let proposer = narrator.names(proposal.agreed.first().copied());
    let agree = Msg::Act(Intent::Agree(proposal.motion).into());
    Some(
        bar("proposal", say!(narrator, PROPOSED, proposer, motion)).children([
            button("refuse", say!(narrator, DECLINE), decline),
            main_button("accept", say!(narrator, AGREE), agree),
        ]),
    )
}
