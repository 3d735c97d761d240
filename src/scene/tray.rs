//! What lies in the hand's place while no hand shows: the cover, the winner's plaque or a replay's controls.

use super::tools::IconButton;
use super::{
    Align, Graph, Icon, Key, PromptFlow, Rect, Scene, SpriteKind, TargetId, TextStyle, cover,
    ending, games,
};
use crate::Seat;
use crate::client::{Intent, Stage};
use crate::coach::Review;
use crate::i18n::{self, phrase};
use crate::table::Perspective;

/// Whether the viewer's hand belongs in the tray.
pub(super) fn holds_hand(perspective: &Perspective) -> bool {
    match perspective.stage {
        Stage::Replay(_) => false,
        Stage::Over if !perspective.activity.is_exercise() => false,
        _ => perspective.shown.snapshot.viewer.is_some(),
    }
}

/// Whether the prompt has more to say than a line or two.
pub(super) fn is_wordy(perspective: &Perspective) -> bool {
    let is_coached =
        perspective.shown.snapshot.config.is_coached && !perspective.shown.snapshot.is_finished;
    // A review has a panel of its own for its words.
    let is_plain_replay =
        matches!(perspective.stage, Stage::Replay(_)) && perspective.activity.review().is_none();
    perspective.activity.is_exercise() || is_coached || is_plain_replay
}

/// Fills a tray that holds no hand.
pub(super) fn fill(scene: &mut Scene, perspective: &Perspective, area: Rect) {
    match perspective.stage {
        Stage::Replay(at) => add_replay_controls(scene, perspective, at, area),
        Stage::Over => {
            add_plaque(scene, perspective, perspective.near, area);
            scene.prompt_flow = PromptFlow::Buttons;
        }
        Stage::Covered(_) => cover::add_cloth(scene, area),
        _ => {}
    }
}

/// Face to face, each `reader` has one.
pub(super) fn add_plaque(scene: &mut Scene, perspective: &Perspective, reader: Seat, area: Rect) {
    let Some(result) = &perspective.shown.snapshot.view.result else {
        return;
    };
    let plaque = area.centred((area.w - 6.0).min(520.0), (area.h - 8.0).min(104.0));
    scene
        .add(plaque, SpriteKind::Panel { is_lit: true })
        .keyed(Key::Plaque(reader, 0));
    let mut inner = plaque.inset(plaque.h * 0.1);
    if let Some(&winner) = result.winners.first() {
        let wreath = inner.cut_left(inner.h.min(inner.w * 0.24), 6.0).fit(1.0);
        let tint = games::scene_of(&perspective.shown.snapshot.view.table).tint(winner);
        scene
            .add(wreath, SpriteKind::Wreath)
            .keyed(Key::Plaque(reader, 1));
        scene
            .add(wreath.scaled(0.56), SpriteKind::Badge(tint))
            .keyed(Key::Plaque(reader, 2));
    }
    let titles = ending::titles(perspective, result);
    let lines = ending::sentences(perspective, result);
    // The words take the room that the title can spare, in the largest type at which they do.
    let spare = inner.h - scene.line_height(inner.h * 0.36);
    let told = (1..=lines.len())
        .rev()
        .flat_map(|count| [22.0, 19.0, 16.0, 13.0].map(|height| (count, height)));
    let mut told = told.map(|(count, height)| {
        scene.paragraph(
            &i18n::sentences(scene.language, &lines[..count]),
            TextStyle::Plain,
            inner.w,
            height,
        )
    });
    let (text, height) = told.find(|it| it.1 <= spare).unwrap_or_default();
    let mut words = inner.centred(inner.w, inner.h.min(height + (inner.w / 7.0).min(48.0)));
    let title = words.cut_top(scene.line_height(words.h - height), 0.0);
    if let Some(title) = scene.text_that_fits(title, titles, TextStyle::Title, Align::Centre) {
        title.keyed(Key::Plaque(reader, 3));
    }
    if height > 0.0 {
        scene
            .text(
                Rect { h: height, ..words },
                text,
                TextStyle::Plain,
                Align::Centre,
            )
            .keyed(Key::Plaque(reader, 4));
    }
}

fn add_replay_controls(scene: &mut Scene, perspective: &Perspective, at: usize, area: Rect) {
    let mut area = area.centred(area.w, area.h.min(120.0));
    let seek = |to: usize| Intent::Replay(Some(to)).into();
    let back = at.checked_sub(1).map(seek);
    let on = (at < perspective.shown.snapshot.move_count).then(|| seek(at + 1));
    IconButton::new(TargetId::StepBack, Icon::Back, phrase!("step-back"), back)
        .add_to(scene, area.cut_left(46.0, 2.0));
    IconButton::new(TargetId::StepOn, Icon::Forward, phrase!("step-on"), on)
        .add_to(scene, area.cut_right(46.0, 2.0));

    scene.add(area.inset(2.0), SpriteKind::Panel { is_lit: false });
    let graph = Graph::new(perspective, perspective.review_seat());
    // The slider's thumb is 12 wide, and stays within its track.
    scene.add(
        area.centred(area.w - 24.0, area.h - 18.0),
        SpriteKind::Graph(Box::new(graph)),
    );
    scene.slider = Some(area.centred(area.w - 12.0, area.h - 6.0));
}

impl Graph {
    pub fn new(perspective: &Perspective, seat: Seat) -> Graph {
        let snapshot = &perspective.shown.snapshot;
        let review = perspective.review();
        let whole = review.filter(|it| it.is_whole());
        Graph {
            chances: review.map_or(Vec::new(), |it| it.chances(seat)),
            tint: games::scene_of(&snapshot.view.table).tint(seat),
            chairs: snapshot.config.chairs(),
            moves: snapshot.move_count,
            mistakes: whole
                .iter()
                .flat_map(|it| it.costliest(seat))
                .map(|it| it.at)
                .collect(),
            turning_point: whole.and_then(Review::turning_point).map(|it| it.at),
        }
    }
}
