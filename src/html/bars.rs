//! What the page must keep saying. Each bar takes room of its own, and so covers no control.

use super::controls::{button, main_button, paragraph};
use super::live;
use super::node::{Node, el};
use crate::app::{Msg, ViewModel};
use crate::client::Intent;
use crate::i18n::{self, say};
use crate::referee::Proposal;
use crate::scene::TableDialog;
use crate::table::Perspective;

pub fn view(model: &ViewModel) -> Vec<Node> {
    let perspective = model.perspective();
    let language = model.language;
    let mut bars = perspective.map_or(Vec::new(), |perspective| live::bars(model, perspective));
    if !model.is_all_saved {
        let export = match perspective.filter(|it| it.activity.is_game()) {
            Some(_) => button(
                "unsaved-export",
                say!(language, "export"),
                Msg::Export(None),
            ),
            None => button(
                "unsaved-export",
                say!(language, "export-all"),
                Msg::ExportAll,
            ),
        };
        bars.push(bar("unsaved", say!(language, "not-saved")).child(export));
    } else if model.is_update_ready {
        bars.push(
            bar("update-ready", say!(language, "update-ready")).children([
                button("update-later", say!(language, "later"), Msg::PostponeUpdate),
                main_button("update", say!(language, "update"), Msg::AcceptUpdate),
            ]),
        );
    }
    if let (Some(origin), Some(perspective)) = (
        model.session().and_then(|it| it.origin.as_ref()),
        perspective,
    ) {
        let words = match perspective.activity.analysis() {
            Some(_) => say!(language, "analysis-board"),
            None => say!(language, "trying"),
        };
        let label = match origin.replay {
            Some(_) => say!(language, "back-to-review"),
            None => say!(language, "back-to-game"),
        };
        bars.push(bar("origin", words).child(button("go-back", label, Msg::Go(origin.route()))));
    }
    if let Some(perspective) = perspective
        && let Some(proposal) = &perspective.shown.snapshot.log.proposal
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
        let mut waiting = perspective.shown.snapshot.config.people();
        waiting.retain(|seat| !proposal.agreed.contains(seat));
        let words = say!(
            narrator,
            "awaits-votes",
            names = narrator.names(waiting),
            motion
        );
        let withdraw = button("withdraw", say!(narrator, "withdraw"), decline);
        let send = button(
            "send-proposal",
            say!(narrator, "send"),
            Msg::Act(TableDialog::Send.into()),
        );
        let send = (!perspective.is_live()).then_some(send);
        return Some(bar("proposal", words).child(withdraw).children(send));
    }
    let proposer = narrator.names(proposal.agreed.first().copied());
    let agree = Msg::Act(Intent::Agree(proposal.motion).into());
    Some(
        bar(
            "proposal",
            say!(narrator, "proposed", name = proposer, motion),
        )
        .children([
            button("refuse", say!(narrator, "decline"), decline),
            main_button("accept", say!(narrator, "agree"), agree),
        ]),
    )
}
