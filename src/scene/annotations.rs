//! The coach's marks on the table: the moves that it speaks of, and what their reasons are about.

use super::battle_line::Whereabouts;
use super::{
    BattleLineTarget, BloxTarget, Key, Mark, Rect, Scene, SpriteKind, battle_line as battlefield,
    blox,
};
use crate::battle_line::Move::{Play, Redeploy, Traitor};
use crate::client::blox::{Source, route};
use crate::coach::{Comment, Spot};
use crate::engine::reason::battle_line::Shift;
use crate::i18n::{Phrase, phrase};
use crate::table::Perspective;
use crate::{Move, Seat};

const TAG_WIDTH: f32 = 58.0;
const TAG_HEIGHT: f32 = 20.0;

/// A move that is shown on the table, and not played.
struct Proposal {
    seat: Seat,
    mv: Move,
    tag: Phrase,
}

pub(super) fn add(scene: &mut Scene, perspective: &Perspective) {
    let coaching = &perspective.shown.coaching;
    let comments = coaching.played.iter().chain(&coaching.pointed);
    let mut marked: Vec<(Spot, Rect)> = Vec::new();
    for spot in comments.flat_map(Comment::spots) {
        if let Some(rect) =
            place_of(scene, spot).filter(|&rect| marked.iter().all(|it| it.1 != rect))
        {
            scene.mark(rect, Mark::Glow, true);
            marked.push((spot, rect));
        }
    }
    let shifts = marked.into_iter().filter_map(|(spot, rect)| match spot {
        Spot::Shift(shift) => Some((shift, rect)),
        _ => None,
    });
    for (row, (shift, lane)) in shifts.enumerate() {
        add_chances(scene, shift, lane, row);
    }
    let proposals = proposals(perspective).unwrap_or_default();
    let places: Vec<Option<Rect>> = proposals.iter().map(|it| destination(scene, it)).collect();
    for (nth, (proposal, place)) in proposals.iter().zip(&places).enumerate() {
        let is_shared = places.iter().filter(|it| *it == place).count() > 1;
        if let Some(place) = place {
            let side = if is_shared {
                2.0 * nth as f32 - 1.0
            } else {
                0.0
            };
            add_proposal(scene, proposal, *place, side);
        }
    }
    scene.spotlight = coaching.guide.and_then(|mv| next_tap(perspective, mv));
}

fn proposals(perspective: &Perspective) -> Option<Vec<Proposal>> {
    let (snapshot, coaching) = (&perspective.shown.snapshot, &perspective.shown.coaching);
    let mover = snapshot.turn?;
    let own = |mv: Move, tag: Phrase| Proposal {
        seat: mover,
        mv,
        tag,
    };
    let held = coaching
        .played
        .as_ref()
        .map(|it| own(it.mv, phrase!("yours-tag")));
    if perspective.review().is_some() {
        let best = coaching.comments.first();
        let other = coaching
            .pointed
            .as_ref()
            .filter(|it| Some(it.mv) != coaching.next_move);
        let other = other.map(|it| {
            own(
                it.mv,
                if Some(it) == best {
                    phrase!("best-tag")
                } else {
                    phrase!("other-tag")
                },
            )
        });
        let played = own(coaching.next_move?, phrase!("played-tag"));
        return Some([played].into_iter().chain(other).collect());
    }
    let Some(run) = perspective
        .activity
        .puzzle()
        .filter(|it| it.solved_by.is_none())
    else {
        return Some(Vec::from_iter(held));
    };
    let (tried, refutation, tag) = match &run.miss {
        Some(miss) => (
            Some(own(miss.tried, phrase!("yours-tag"))),
            &miss.refutation,
            phrase!("reply-tag"),
        ),
        None => (held, &run.threat, phrase!("threat-tag")),
    };
    let reply = refutation
        .as_ref()
        .and_then(|it| it.reply(&snapshot.view.table));
    let seat = mover.next(snapshot.players());
    Some(
        tried
            .into_iter()
            .chain(reply.map(|mv| Proposal { seat, mv, tag }))
            .collect(),
    )
}

fn place_of(scene: &Scene, spot: Spot) -> Option<Rect> {
    match spot {
        Spot::Flag(flag) | Spot::Shift(Shift { flag, .. }) => {
            Some(scene.target(BattleLineTarget::Flag(flag))?.rect.inset(3.0))
        }
        Spot::Field(field) => Some(scene.target(BloxTarget::Field(field))?.rect.inset(3.0)),
        Spot::Card(card) => {
            let key: Key = battlefield::Key::Card(card).into();
            Some(scene.sprites.iter().find(|it| it.key == Some(key))?.rect)
        }
    }
}

fn destination(scene: &Scene, proposal: &Proposal) -> Option<Rect> {
    let target = match proposal.mv {
        Move::Blox(mv) => return Some(scene.target(BloxTarget::destination(mv))?.rect),
        Move::BattleLine(mv) => BattleLineTarget::destination(mv)?,
    };
    match target {
        BattleLineTarget::Fielded(card) => place_of(scene, Spot::Card(card)),
        BattleLineTarget::Flag(flag) => {
            let mut places = scene.next_places.iter();
            Some(places.find(|it| (it.0, it.1) == (flag, proposal.seat))?.2)
        }
        _ => Some(scene.target(target)?.rect),
    }
}

/// Two proposals that share a place each move to a `side` of it, -1 or 1.
fn add_proposal(scene: &mut Scene, proposal: &Proposal, place: Rect, side: f32) {
    let mut foot = place.bottom();
    match proposal.mv {
        Move::BattleLine(Play(card, _) | Traitor(card, _) | Redeploy(card, Some(_))) => {
            let is_card_shaped = place.h > 1.1 * place.w;
            let piece = match is_card_shaped {
                true => battlefield::Piece::card(card),
                false => battlefield::Piece::Chip(card, Whereabouts::Unseen),
            };
            let sprite = scene.add(place.shifted(side * place.w * 0.45, 0.0), piece);
            sprite.angle = if side < 0.0 { -0.1 } else { 0.1 };
            sprite.mark(Mark::Picked, true);
            if !is_card_shaped {
                let is_far = place.centre().1 < scene.board.centre().1;
                foot = if is_far {
                    place.y - TAG_HEIGHT / 2.0
                } else {
                    foot + TAG_HEIGHT / 2.0
                };
            }
        }
        Move::BattleLine(_) => scene.mark(place, Mark::Picked, true),
        Move::Blox(mv) => {
            if let Some((Source::Field(from), _)) = route(mv)
                && let Some(source) = place_of(scene, Spot::Field(from))
            {
                scene.mark(source, Mark::Offer, true);
            }
            scene.mark(place.inset(2.0), Mark::Picked, true);
        }
    }
    let centre = (place.centre().0 + side * TAG_WIDTH / 2.0, foot);
    add_pill(scene, proposal.tag.text(scene.language), centre, TAG_WIDTH);
}

/// A flag's chances, at the top of its lane. A second flag's stand a `row` lower, since it may be the neighbour.
fn add_chances(scene: &mut Scene, shift: Shift, lane: Rect, row: usize) {
    let Shift { before, after, .. } = shift;
    let (text, width) = match shift.is_own_doing() {
        true => (format!("{before}% › {after}%"), 88.0),
        false => (format!("{after}%"), 44.0),
    };
    let centre = (
        lane.centre().0,
        lane.y + TAG_HEIGHT * (0.5 + 1.1 * row as f32),
    );
    add_pill(scene, text, centre, width);
}

/// It is kept on the screen.
fn add_pill(scene: &mut Scene, text: String, (x, y): (f32, f32), width: f32) {
    let x = x.clamp(width / 2.0, scene.screen.w - width / 2.0);
    scene.add(
        Rect::around((x, y), width, TAG_HEIGHT),
        SpriteKind::Pill(text),
    );
}

/// The DOM id of what leads on to `mv` from what is picked.
fn next_tap(perspective: &Perspective, mv: Move) -> Option<String> {
    let choices = &perspective.shown.choices;
    match mv {
        Move::BattleLine(mv) => BattleLineTarget::next_towards(mv, choices.battle_line().selection)
            .map(|it| it.to_string()),
        Move::Blox(mv) => blox::target::next_control(mv, choices.blox().selection),
    }
}
