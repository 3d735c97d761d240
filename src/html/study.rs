//! The panel beside the table in a review and on the analysis board: the best moves, their chances and reasons.

use super::controls::{button, labelled, main_button, note, paragraph, picture, row, select, span};
use super::node::{Handler, Node, el};
use crate::app::{AnalysisMsg, Msg, SessionView};
use crate::client::{Intent, Stage};
use crate::coach::{Activity, Analysis, Comment, Grade, Review, Verdict, words};
use crate::i18n::{self, Language, Phrase, phrase, say};
use crate::scene::diagram;
use crate::table::Perspective;
use crate::{Level, TableView};

pub fn view(session: &SessionView) -> Vec<Node> {
    let perspective = &session.perspective;
    match (&perspective.activity, perspective.stage) {
        (Activity::Analysis(analysis), _) => board(session, analysis),
        (Activity::Game(Some(own)), Stage::Replay(at)) => review(session, own, at),
        _ => Vec::new(),
    }
}

fn intend(intent: Intent) -> Msg {
    Msg::Act(intent.into())
}

/// One move's page: the verdict, the mover's hand, and the move played beside the one that it is compared with.
fn review(session: &SessionView, review: &Review, at: usize) -> Vec<Node> {
    let perspective = &session.perspective;
    let language = perspective.language();
    let coaching = &perspective.shown.coaching;
    let (best, played) = (coaching.comments.first(), coaching.played.as_ref());
    let beside = best.filter(|_| best != played).or(coaching.foil());
    let rest = coaching
        .comments
        .iter()
        .filter(|&it| ![played, beside].contains(&Some(it)));
    let items = played
        .into_iter()
        .chain(beside)
        .chain(rest)
        .enumerate()
        .map(|(rank, comment)| {
            let tags = [(phrase!("played-tag"), played), (phrase!("best-tag"), best)];
            let tags = tags.iter().filter(|it| it.1 == Some(comment));
            let tags: Vec<Phrase> = tags.map(|it| it.0).collect();
            el("li").child(comment_button(perspective, rank, comment, &tags))
        });
    let [last, next] = mistake_buttons(perspective, review, at);
    let hand = (coaching.mover_view.as_ref()).and_then(|view| hand(language, view));
    let analyse = button(
        "study-analyse",
        say!(language, "analyse-position"),
        Msg::Analysis(AnalysisMsg::FromGame),
    );
    let mut nodes = vec![
        paragraph(heading(perspective, review, at))
            .id("study-title")
            .attr("role", "status"),
        el("div")
            .id("study-row")
            .children(last.into_iter().chain(hand).chain(next)),
        el("ol").id("compared").class("moves").children(items),
    ];
    nodes.extend(session.may_analyse.then(|| row([analyse]).id("study-more")));
    nodes
}

fn heading(perspective: &Perspective, review: &Review, at: usize) -> String {
    let language = perspective.language();
    let Some(verdict) = review.verdict(at) else {
        return match review.progress() {
            _ if at == perspective.shown.snapshot.move_count => say!(language, "game-over"),
            Some(done) if at >= review.judgements().len() => {
                say!(language, "reviewing", done = i18n::percent(done))
            }
            _ => say!(language, "no-choice"),
        };
    };
    let (name, loss) = (
        perspective.narrator.name(verdict.seat),
        i18n::percent(verdict.loss),
    );
    match verdict.grade {
        Grade::Best => say!(language, "played-best", name),
        Grade::AboutAsGood => say!(language, "played-equal", name),
        Grade::Doubtful => say!(language, "played-doubtful", name),
        Grade::Mistake => say!(language, "played-worse", name, loss),
        Grade::MissedWin => say!(language, "played-no-win", name),
    }
}

/// The buttons to the mistake before and the one after. They go round at the ends, and so never lead nowhere.
fn mistake_buttons(perspective: &Perspective, review: &Review, at: usize) -> [Option<Node>; 2] {
    let is_other = |it: &&Verdict| it.at != at && perspective.reviewed().contains(&it.seat);
    let mut others: Vec<usize> = review.mistakes().filter(is_other).map(|it| it.at).collect();
    let earlier = others.partition_point(|&it| it < at);
    others.rotate_left(earlier);
    let seek = |id: &str, label: Phrase, sign: &str, to: Option<&usize>| {
        let label = label.text(perspective.language());
        let button = button(id, sign, intend(Intent::Replay(Some(*to?))));
        Some(
            button
                .attr("aria-label", label.clone())
                .attr("title", label),
        )
    };
    [
        seek(
            "last-mistake",
            phrase!("last-mistake"),
            "‹ ?",
            others.last(),
        ),
        seek(
            "next-mistake",
            phrase!("next-mistake"),
            "? ›",
            others.first(),
        ),
    ]
}

fn hand(language: Language, view: &TableView) -> Option<Node> {
    let (diagram, cards) = match view {
        TableView::Blox(view) => (
            diagram::blox_cards(view.hand?),
            i18n::blox::colours(language, view.hand?.iter()),
        ),
        TableView::BattleLine(view) => {
            let cards = view.hand.as_ref()?;
            (
                diagram::hand(cards),
                i18n::battle_line::cards(language, cards),
            )
        }
    };
    Some(picture(diagram, Some(say!(language, "hand-is", cards))).id("study-hand"))
}

/// A move with its chance and reasons. A tap points it out on the table.
fn comment_button(
    perspective: &Perspective,
    rank: usize,
    comment: &Comment,
    tags: &[Phrase],
) -> Node {
    let language = perspective.language();
    let tags = tags.iter().map(|tag| el("mark").text(tag.text(language)));
    let title = el("strong")
        .child(span(i18n::instruction(language, comment.mv)))
        .children(tags);
    el("button")
        .attr("type", "button")
        .id(format!("move-{rank}"))
        .class("comment")
        .attr(
            "aria-pressed",
            (perspective.shown.coaching.pointed.as_ref() == Some(comment)).to_string(),
        )
        .children([
            el("b").text(i18n::percent(comment.chance)),
            title,
            el("small").text(words::reason(&perspective.narrator, &comment.reason)),
        ])
        .on(Handler::Click(intend(Intent::Point(comment.mv))))
}

fn board(session: &SessionView, analysis: &Analysis) -> Vec<Node> {
    let perspective = &session.perspective;
    let language = perspective.language();
    let coaching = &perspective.shown.coaching;
    let heading = match perspective.shown.snapshot.turn {
        Some(seat) => say!(
            language,
            "best-moves-for",
            name = perspective.narrator.name(seat)
        ),
        None => say!(language, "game-over"),
    };
    let is_close = coaching.comments.get(1).is_some_and(Comment::is_about_best);
    let state = match (coaching.is_thinking, is_close) {
        (true, _) => say!(language, "still-thinking"),
        (false, true) => say!(language, "first-two-equal"),
        (false, false) => String::new(),
    };
    let items = coaching.comments.iter().enumerate().map(|(rank, comment)| {
        let label = say!(
            language,
            "try-move",
            mv = i18n::instruction(language, comment.mv)
        );
        let play = button(format!("try-{rank}"), "›", intend(Intent::Try(comment.mv)));
        el("li").children([
            comment_button(perspective, rank, comment, &[]),
            play.attr("aria-label", label),
        ])
    });
    let mut nodes = vec![
        el("div")
            .class("study-head")
            .attr("role", "status")
            .children([
                paragraph(heading).id("study-title"),
                el("small").id("study-state").text(state),
            ]),
        el("ol").class("moves").children(items),
    ];
    if analysis.secret_of.is_none() {
        nodes.push(row([
            button(
                "edit-position",
                say!(language, "edit-position"),
                Msg::Analysis(AnalysisMsg::Edit),
            ),
            button(
                "share-position",
                say!(language, "position-link"),
                Msg::Analysis(AnalysisMsg::Share),
            ),
        ]));
        nodes.extend(
            perspective
                .shown
                .snapshot
                .turn
                .map(|_| play_on(language, session.analysis_rival)),
        );
    }
    nodes.extend(super::position::short_hands(language, &analysis.start));
    nodes.push(note(say!(language, "dealt-note")));
    nodes
}

fn play_on(language: Language, chosen: Level) -> Node {
    let levels = Level::ALL.map(|level| (level, i18n::level_title(language, level)));
    let list = select("analysis-rival", levels, &chosen, |it| {
        Msg::Analysis(AnalysisMsg::Rival(it))
    });
    let start = main_button(
        "analysis-play",
        say!(language, "play-now"),
        Msg::Analysis(AnalysisMsg::PlayOn),
    );
    labelled(say!(language, "play-on-against"), list).child(start)
}
