//! The flags, the formations beside them, and what can be tapped there.

use super::battlefield::{Battlefield, Lane, Road};
use super::wing::{Ranks, Wing};
use super::{Key, Piece, action, caption, formation, is_advised, is_offered};
use crate::battle_line::{Card, Event, Flag, FlagView, Tactic, View};
use crate::client::battle_line::Tap;
use crate::i18n::{self, say};
use crate::rules::battle_line::{Flags, Front};
use crate::scene::{
    BattleLineTarget, Mark, Rect, Scene, Sprite, SpriteKind, TableDialog, TextStyle, Tint,
};
use crate::table::Perspective;
use crate::{Happening, Reason, Seat};

pub(super) fn add_battlefield(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    field: &Battlefield,
) {
    for &(seat, road) in &field.fronts {
        add_road(scene, road, Piece::Front(seat));
    }
    for &road in &field.roads {
        add_road(scene, road, Piece::Road);
    }
    for &(seat, area) in &field.tags {
        add_tag(scene, perspective, seat, area);
    }
    for lane in &field.lanes {
        add_weather(scene, view, lane);
    }

    // The cards at the flags are targets while a tactic waits for one, and then need the room.
    let selection = perspective.shown.choices.battle_line().selection;
    let is_taking = is_taking(perspective);
    let chances = perspective.shown.flag_chances;
    let triumphant = triumphant_flags(perspective, view);
    for lane in &field.lanes {
        let state = &view.flags[lane.flag.index()];
        let is_in_front = lane.wings.iter().any(|wing| wing.seat == perspective.near);
        let touch = (is_taking && is_in_front).then_some(field.touch);
        add_flag_target(
            scene,
            perspective,
            view,
            lane,
            chances[lane.flag.index()],
            touch.is_some() && selection.taken.is_none(),
        );
        for wing in lane.wings {
            let ranks = wing.ranks(state.size, touch);
            if triumphant.contains(&lane.flag) && state.owner == Some(wing.seat) {
                let stack = ranks.stack(state.size.into());
                scene
                    .add(stack, SpriteKind::Mark(Mark::Glow))
                    .keyed(Key::Triumph(lane.flag));
            }
            if wing.seat == perspective.near && perspective.review().is_none() {
                add_offer(scene, perspective, state, lane, &ranks);
            }
            let laid = state.sides[wing.seat.index()].cards.len();
            let place = ranks.proposal(laid, state.size.into());
            scene.next_places.push((lane.flag, wing.seat, place));
            let first = scene.sprites.len();
            add_formation(scene, state, lane, wing, &ranks);
            mark_cards(
                scene,
                perspective,
                state,
                wing,
                &ranks,
                first,
                touch.is_some(),
            );
        }
        add_post(scene, state, lane);
        add_warnings(scene, perspective, view, lane, chances[lane.flag.index()]);
    }
}

pub(super) fn is_taking(perspective: &Perspective) -> bool {
    let choices = perspective.shown.choices.battle_line();
    choices.selection.takes() && !choices.next_taps.is_empty()
}

/// Its round ends reach beyond the two points, so that roads join.
fn add_road(scene: &mut Scene, road: Road, piece: Piece) {
    let strip = Sprite::between(road.from, road.to, road.width, piece);
    let rect = strip.rect.centred(strip.rect.w + road.width, road.width);
    scene.add(rect, piece).angle = strip.angle;
}

/// A lane as anybody sees it, with no marks and no targets.
pub(super) fn add_plain_lane(scene: &mut Scene, view: &View, lane: &Lane) {
    let state = &view.flags[lane.flag.index()];
    add_weather(scene, view, lane);
    for wing in lane.wings {
        add_formation(scene, state, lane, wing, &wing.ranks(state.size, None));
    }
    add_post(scene, state, lane);
}

/// The flags that won the game: three neighbours, or all that a winner has.
pub(super) fn triumphant_flags(perspective: &Perspective, view: &View) -> Vec<Flag> {
    let Some(result) = &perspective.shown.snapshot.view.result else {
        return Vec::new();
    };
    let mut flags = Vec::new();
    for &winner in &result.winners {
        let is_won = |flag: &Flag| view.flags[flag.index()].owner == Some(winner);
        let order = Front::for_seat(winner, view.players).order;
        let run = order.windows(3).find(|run| run.iter().all(is_won));
        match run.filter(|_| result.reason == Reason::Breakthrough) {
            Some(run) => flags.extend(run),
            None => flags.extend(order.iter().copied().filter(is_won)),
        }
    }
    flags
}

/// The rivals of `seat` who would win the game by winning an open flag.
pub(super) fn would_win(view: &View, flag: Flag, seat: Seat) -> Vec<Seat> {
    let state = &view.flags[flag.index()];
    let wins = |&rival: &Seat| {
        let mut won = Flags::default();
        for other in Flag::all() {
            won.set(
                other,
                other == flag || view.flags[other.index()].owner == Some(rival),
            );
        }
        rival != seat && Front::for_seat(rival, view.players).victory(won).is_some()
    };
    let is_open = state.owner.is_none() && view.turn.is_some();
    state
        .seats
        .into_iter()
        .filter(|_| is_open)
        .filter(wins)
        .collect()
}

/// A seat's emblem, with its name if there is room.
fn add_tag(scene: &mut Scene, perspective: &Perspective, seat: Seat, area: Rect) {
    let row = area.centred(area.w - 1.5 * area.h, area.h * 0.86);
    let mut names = perspective.narrator.abbreviations(seat).into_iter();
    match names.find(|name| area.w > 90.0 && scene.fits(row, name, TextStyle::Strong)) {
        Some(name) => scene.add(area, SpriteKind::Tag(Tint::General(seat), name)),
        None => scene.add(
            area.fit(1.0).inset(1.0),
            SpriteKind::Badge(Tint::General(seat)),
        ),
    };
}

fn terrain(state: &FlagView) -> impl Iterator<Item = Tactic> {
    let lying = [(state.mud, Tactic::Mud), (state.fog, Tactic::Fog)];
    lying
        .into_iter()
        .filter_map(|(lies, tactic)| lies.then_some(tactic))
}

fn add_weather(scene: &mut Scene, view: &View, lane: &Lane) {
    for tactic in terrain(&view.flags[lane.flag.index()]) {
        scene
            .add(lane.area, Piece::Weather(tactic))
            .keyed(Key::Weather(tactic));
    }
}

/// Adds a side's cards, and then its name or its banner.
fn add_formation(scene: &mut Scene, state: &FlagView, lane: &Lane, wing: Wing, ranks: &Ranks) {
    let side = &state.sides[wing.seat.index()];
    let count = side.cards.len();
    let has_won = state.owner == Some(wing.seat);
    for (nth, ranked) in formation::in_order(&side.cards, state)
        .into_iter()
        .enumerate()
    {
        let piece = Piece::Card {
            card: ranked.card,
            stands_for: ranked.stands_for,
            is_beaten: state.owner.is_some() && !has_won,
            is_two_way: false,
        };
        scene
            .add(ranks.card(nth, count), piece)
            .keyed(Key::Card(ranked.card));
    }
    if let Some(strength) = side.formation.filter(|_| wing.is_upright()) {
        let style = if state.owner.is_some() && !has_won {
            TextStyle::Faint
        } else {
            TextStyle::Plain
        };
        let place = |height: f32| match has_won {
            true => (height <= lane.post.h).then(|| lane.post.centred(lane.post.w, height)),
            false => ranks.clear_beyond(count, height),
        };
        if let Some(sprite) = caption::add(scene, (lane, state), strength, style, place) {
            sprite.keyed(Key::Caption(lane.flag, wing.seat));
        }
    }
    if has_won {
        scene
            .add(
                ranks.banner(count),
                Piece::Banner(wing.seat, Some(lane.flag)),
            )
            .keyed(Key::Banner(lane.flag));
    }
}

/// Adds the flag itself, and the medallions of Fog and Mud.
fn add_post(scene: &mut Scene, state: &FlagView, lane: &Lane) {
    let size = lane.post.short_side().min(48.0);
    let pawn = lane.post.centred(size * 0.68, size * 0.96);
    if state.owner.is_none() {
        scene
            .add(pawn, Piece::Pawn(Some(lane.flag)))
            .keyed(Key::Pawn(lane.flag));
    }
    let side = (lane.post.w * 0.3).clamp(17.0, 30.0);
    for (place, tactic) in terrain(state).enumerate().filter(|_| state.owner.is_none()) {
        let centre = (
            (pawn.x - side * 0.45).max(lane.post.x + side * 0.35),
            pawn.centre().1 + side * (0.2 - 0.7 * place as f32),
        );
        scene
            .add(Rect::around(centre, side, side), Piece::Token(tactic))
            .keyed(Key::Card(tactic.card()));
    }
}

fn add_warnings(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    lane: &Lane,
    chance: Option<f32>,
) {
    let size = lane.post.short_side().min(48.0);
    let corner = lane.post.centred(size * 1.3, size * 0.95);
    let corner = corner.centred(corner.w.min(lane.post.w), corner.h);
    scene.mark(
        corner,
        Mark::Danger,
        !would_win(view, lane.flag, perspective.near).is_empty(),
    );
    if let Some(chance) = chance {
        // The pawn's number is at its foot.
        let pill = Rect::around((corner.centre().0 - 6.0, corner.y + 7.0), 31.0, 15.0);
        scene.add(pill, SpriteKind::Pill(i18n::percent(chance)));
    }
}

fn add_flag_target(
    scene: &mut Scene,
    perspective: &Perspective,
    view: &View,
    lane: &Lane,
    chance: Option<f32>,
    is_taking: bool,
) {
    let language = scene.language;
    let (flag, names) = (lane.flag, &perspective.narrator);
    let mut told = vec![i18n::battle_line::flag(names, view, flag)];
    for rival in would_win(view, flag, perspective.near) {
        told.push(say!(language, "would-win-game", name = names.name(rival)));
    }
    let mut label = i18n::sentences(language, &told);
    if let Some(chance) = chance {
        label = say!(
            language,
            "with-chance",
            label,
            chance = i18n::percent(chance)
        );
    }
    let tapped = match perspective.shown.choices.battle_line().selection.card {
        Some(_) => action(Tap::Flag(flag)),
        None if perspective.shown.choices.battle_line().has_hidden_card => action(Tap::Flag(flag)),
        None if perspective
            .shown
            .choices
            .battle_line()
            .declarable
            .contains(&flag) =>
        {
            action(Tap::Claim(flag))
        }
        None => TableDialog::Flag(flag).into(),
    };
    let area = if is_taking { lane.post } else { lane.area };
    let target = scene.add_landmark(BattleLineTarget::Flag(flag), area, label, tapped);
    target.is_offered = is_offered(perspective, Tap::Flag(flag));
    target.close_up = Some(TableDialog::Flag(flag));
}

/// Shows where the picked card would go, and the formation that it would complete.
fn add_offer(
    scene: &mut Scene,
    perspective: &Perspective,
    state: &FlagView,
    lane: &Lane,
    ranks: &Ranks,
) {
    let (tap, selection) = (
        Tap::Flag(lane.flag),
        perspective.shown.choices.battle_line().selection,
    );
    let mut cards = state.sides[perspective.near.index()].cards.clone();
    let count = cards.len() + 1;
    let coming = selection.taken.or(selection.card);
    let is_terrain = coming.is_some_and(|card| !card.fights()) || count > state.size.into();
    let place = if is_terrain || perspective.shown.choices.battle_line().has_hidden_card {
        lane.post.inset(3.0)
    } else {
        ranks.card(count - 1, count)
    };
    scene.mark(place, Mark::Place, is_offered(perspective, tap));
    scene.mark(place, Mark::Advice, is_advised(&perspective.shown, tap));
    scene.mark(
        lane.post.inset(3.0),
        Mark::Advice,
        is_advised(&perspective.shown, Tap::Claim(lane.flag)),
    );

    cards.extend(coming.filter(|_| is_offered(perspective, tap) && !is_terrain));
    if let Some(strength) = formation::strength(&cards, state).filter(|_| cards.len() == count) {
        caption::add(
            scene,
            (lane, state),
            strength,
            TextStyle::Accent,
            |height| ranks.clear_beyond(count, height),
        );
    }
}

/// Marks a side's cards, whose sprites begin at `first`, and makes targets of those that a tactic may take.
fn mark_cards(
    scene: &mut Scene,
    perspective: &Perspective,
    state: &FlagView,
    wing: Wing,
    ranks: &Ranks,
    first: usize,
    is_taking: bool,
) {
    let language = scene.language;
    let selection = perspective.shown.choices.battle_line().selection;
    let cards = formation::in_order(&state.sides[wing.seat.index()].cards, state);
    for (nth, card) in cards.iter().map(|ranked| ranked.card).enumerate() {
        let tap = Tap::Fielded(card);
        let is_picked = selection.taken == Some(card);
        let sprite = &mut scene.sprites[first + nth];
        if let Some(seat) = brought_by(perspective, card) {
            sprite.mark(Mark::Recent(Tint::General(seat)), true);
        }
        sprite
            .mark(Mark::Offer, is_offered(perspective, tap))
            .mark(Mark::Advice, is_advised(&perspective.shown, tap))
            .mark(Mark::Picked, is_picked);
        // Once a card is taken, only those that could be taken instead lie on their flag's target.
        let is_own = wing.seat == perspective.near;
        let is_alternative = is_own == (selection.tactic() == Some(Tactic::Redeploy));
        if !is_taking || selection.taken.is_some() && !is_alternative {
            continue;
        }
        let cell = ranks.cell(nth, cards.len());
        let label = i18n::battle_line::card(language, card);
        let target = scene.add_target(
            BattleLineTarget::Fielded(card),
            cell,
            label,
            Some(action(tap)),
        );
        target.is_offered = is_offered(perspective, tap);
        target.is_picked = Some(is_picked);
        target.close_up = Some(TableDialog::Card(card));
        let goes_on =
            selection.tactic() != Some(Tactic::Deserter) && (target.is_offered || is_picked);
        target.drags = goes_on.then_some(Key::Card(card).into());
    }
}

/// The seat that put a card where it is, if that is still news.
fn brought_by(perspective: &Perspective, brought: Card) -> Option<Seat> {
    use Event::{Betrayed, Played, Redeployed};
    let mut events = perspective.news().iter().flat_map(|turn| &turn.events);
    events.find_map(|event| match event.what {
        Happening::BattleLine(
            Played { seat, card, .. } | Redeployed { seat, card, .. } | Betrayed { seat, card, .. },
        ) if card == brought => Some(seat),
        _ => None,
    })
}
