//! A review's first screen: how well each played, the graph, luck, and the moves that made the game.

use super::Sheet;
use crate::Seat;
use crate::app::{Dialog, Msg};
use crate::client::Intent;
use crate::coach::{Grade, Review, Verdict};
use crate::html::controls::{button, main_button, note, paragraph, picture, span};
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, percent, say};
use crate::scene::{Action, Graph, diagram};
use crate::table::Perspective;

/// The winner's gain from the cards that is worth a word, and the one that leaves little to the play. The estimate
/// credits the better player's play too much, so bad luck is told only when it is great.
const SOME_LUCK: f32 = 0.15;
const GREAT_LUCK: f32 = 0.4;

pub fn view(perspective: &Perspective, chosen: Option<Seat>) -> Option<Sheet> {
    let language = perspective.language();
    let review = perspective.review()?;
    let seat = chosen.unwrap_or(perspective.review_seat());
    let graph = diagram::graph(Graph::new(perspective, seat));
    let label = say!(language, "graph", name = perspective.narrator.name(seat));
    let mut body = vec![
        accuracies(perspective, review, seat),
        picture(graph, Some(label)).id("review-graph"),
    ];
    let mut footer = vec![button(
        "step-through",
        say!(language, "step-through"),
        seek(0),
    )];
    let whole = Some(review).filter(|it| it.is_whole());
    body.extend(whole.and_then(|it| luck(perspective, it)));
    body.push(
        el("ol")
            .id("moments")
            .children(whole.iter().flat_map(|it| moments(perspective, it, seat))),
    );
    if review.is_whole() {
        let first = review.mistakes().find(|it| it.seat == seat);
        let retry = |it: &Verdict| {
            main_button(
                "retry",
                say!(language, "learn-from-mistakes"),
                Msg::Act(Action::Retry(it.at)),
            )
        };
        footer.extend(first.map(retry));
    }
    let state = match (review.progress(), review.is_whole()) {
        (Some(done), false) => say!(language, "reviewing", done = percent(done)),
        (Some(done), true) => say!(language, "sharpening", done = percent(done)),
        (None, _) => say!(language, "review-note"),
    };
    body.push(note(state).id("review-state"));
    Some(Sheet::new(say!(language, "review"), body).with_footer(footer))
}

fn seek(at: usize) -> Msg {
    Msg::Act(Intent::Replay(Some(at)).into())
}

/// A button for each seat, which makes the rest of the screen about that one.
fn accuracies(perspective: &Perspective, review: &Review, chosen: Seat) -> Node {
    let tile = |seat: Seat| {
        let accuracy = review.accuracy(seat).filter(|_| review.is_whole());
        el("button")
            .attr("type", "button")
            .id(format!("accuracy-{seat}"))
            .attr("aria-pressed", (seat == chosen).to_string())
            .children([
                span(perspective.narrator.name(seat)),
                el("b").text(accuracy.map_or("–".to_owned(), percent)),
                el("small").text(say!(perspective.narrator, "accuracy")),
            ])
            .on(Handler::Click(Msg::Open(Dialog::Summary(Some(seat)))))
    };
    let seats = Seat::all(perspective.shown.snapshot.players());
    el("div").id("accuracies").children(seats.map(tile))
}

fn luck(perspective: &Perspective, review: &Review) -> Option<Node> {
    let language = perspective.language();
    let (seat, luck) = review.luck()?;
    let name = perspective.narrator.name(seat);
    let sentence = match luck {
        GREAT_LUCK.. => say!(language, "luck-great", name),
        SOME_LUCK.. => say!(language, "luck-some", name),
        _ if luck <= -GREAT_LUCK => say!(language, "luck-against", name),
        _ => say!(language, "luck-even"),
    };
    Some(paragraph(sentence).id("luck"))
}

/// The turning point, the seat's best move and its mistakes. Each leads to its move.
fn moments(perspective: &Perspective, review: &Review, seat: Seat) -> Vec<Node> {
    let language = perspective.language();
    let played = |verdict: &Verdict| i18n::instruction(language, verdict.played);
    let moment = |id: String, sign: String, at: usize, title: String, detail: String| {
        let title = say!(language, "at-turn", title, number = review.turn_number(at));
        let parts = [
            el("b").text(sign).attr("aria-hidden", "true"),
            el("strong").text(title),
            el("small").text(detail),
        ];
        let link = el("button").attr("type", "button").id(id).class("comment");
        el("li").child(link.children(parts).on(Handler::Click(seek(at))))
    };
    let turning = review.turning_point().map(|it| {
        let [before, after] = it.chances.map(percent);
        let detail = say!(
            language,
            "turned",
            name = perspective.narrator.name(it.winner),
            before,
            after
        );
        moment(
            "turning-point".into(),
            "↗".into(),
            it.at,
            say!(language, "turning-point"),
            detail,
        )
    });
    let finest = review.finest(seat).map(|it| {
        moment(
            "finest".into(),
            "!".into(),
            it.at,
            say!(language, "finest-move"),
            played(it),
        )
    });
    let mut moments: Vec<Node> = turning.into_iter().chain(finest).collect();
    let mistakes = review.costliest(seat);
    for (verdict, rank) in mistakes.iter().zip(1..) {
        let title = match verdict.grade {
            Grade::MissedWin => say!(
                language,
                "missed-wins",
                count = review.missed_wins(seat).count()
            ),
            _ => say!(language, "mistake-of", loss = percent(verdict.loss)),
        };
        moments.push(moment(
            format!("mistake-{rank}"),
            rank.to_string(),
            verdict.at,
            title,
            played(verdict),
        ));
    }
    if mistakes.is_empty() {
        moments.push(el("li").child(note(say!(language, "no-mistakes"))));
    }
    moments
}
