use serde_json::json;

use super::{area_of, keyed, scene};
use crate::battle_line::{Card, Flag};
use crate::blox::Owner;
use crate::client::{Intent, Stage, battle_line::Tap, blox::Tap as BloxTap};
use crate::i18n::testing::english;
use crate::referee::{Referee, TableConfig};
use crate::scene::battle_line::{Key, Piece};
use crate::scene::{
    self, Animator, Blit, BloxTarget, Rect, Sound, Speed, Sprite, SpriteKind, TargetId, blox,
    damage,
};
use crate::table::Table;
use crate::table::testing::{lifted, positioned, rng, setups, tap_turn};
use crate::{Game, Level, Seat, Setup};

const FRAME_MILLIS: f64 = 16.0;

/// A table, and the screen that follows it.
struct Projector {
    table: Table,
    animator: Animator,
    speed: Speed,
    now: f64,
}

impl Projector {
    fn new(table: Table) -> Projector {
        let mut projector = Projector {
            table,
            animator: Animator::default(),
            speed: Speed::Normal,
            now: 0.0,
        };
        projector.show();
        projector
    }

    fn show(&mut self) {
        let perspective = self.table.perspective(english());
        self.animator
            .show(&scene(&self.table), &perspective, self.speed, self.now);
    }

    fn act(&mut self, intent: Intent) {
        self.animator.finish();
        self.animator.take_sounds();
        self.table.act(intent);
        self.show();
    }

    fn play(&mut self, name: &str, flag: u8) {
        self.act(Intent::BattleLine(Tap::Hand(card(name))));
        self.act(Intent::BattleLine(Tap::Flag(Flag::new(flag).unwrap())));
    }

    /// Every frame until all is still.
    fn film(&mut self) -> Vec<Vec<Sprite>> {
        let mut frames = vec![self.animator.frame(self.now)];
        while self.animator.is_moving() {
            self.now += FRAME_MILLIS;
            frames.push(self.animator.frame(self.now));
        }
        frames
    }
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// The second seat holds flags 1 and 2 if it `is_winning`, and can prove flag 3 with its red 10.
fn about_to_claim(is_winning: bool) -> Projector {
    let won = |cards: [&str; 3]| json!({ "sides": [[], cards], "owner": 1 });
    let first = if is_winning {
        won(["g8", "g9", "g10"])
    } else {
        json!({})
    };
    Projector::new(lifted(positioned(json!({
        "game": "battle-line",
        "turn": 1,
        "flags": [first, won(["b8", "b9", "b10"]), { "sides": [["y1", "p4"], ["r8", "r9"]] }],
        "hands": [["o1"], ["r10", "o2"]],
    }))))
}

/// The first frame from which a sprite stays as it ends.
fn settles(frames: &[Vec<Sprite>], key: impl Into<scene::Key> + Copy) -> usize {
    let last = keyed(&frames[frames.len() - 1], key);
    frames
        .iter()
        .rposition(|frame| keyed(frame, key) != last)
        .map_or(0, |at| at + 1)
}

#[test]
fn a_card_lands_and_then_its_flag_is_claimed_and_counted() {
    let mut projector = about_to_claim(false);
    projector.play("r10", 3);
    let frames = projector.film();
    let banner = Key::Banner(Flag::new(3).unwrap());
    let raised = frames
        .iter()
        .position(|frame| keyed(frame, banner).is_some())
        .unwrap();
    assert!((1..raised).contains(&settles(&frames, Key::Card(card("r10")))));
    assert!(settles(&frames, banner) < settles(&frames, scene::Key::Score(Seat(1))));
    assert_eq!(projector.animator.take_sounds(), [Sound::Drum, Sound::Horn]);
}

#[test]
fn the_second_seats_win_plays_out_from_its_own_side() {
    let mut projector = about_to_claim(true);
    let facing = scene(&projector.table).facing;
    projector.play("r10", 3);
    assert_eq!(projector.table.stage(), Stage::Over);
    assert_eq!([facing, scene(&projector.table).facing], [Some(Seat(1)); 2]);
    let frames = projector.film();
    let plaque = frames
        .iter()
        .position(|frame| {
            frame
                .iter()
                .any(|it| matches!(it.key, Some(scene::Key::Plaque(_, 0))) && it.opacity > 0.0)
        })
        .unwrap();
    assert!((1..plaque).contains(&settles(&frames, Key::Card(card("r10")))));
}

#[test]
fn face_to_face_the_result_faces_each_edge_from_its_first_frame() {
    let mut projector = about_to_claim(true);
    projector.act(Intent::LayFlat(true));
    projector.act(Intent::Latch(Seat(1)));
    projector.play("r10", 3);
    let resting = scene(&projector.table).sprites;
    let mut turned = 0;
    for sprite in projector.film().iter().flatten() {
        let wanted = match (&sprite.kind, sprite.key) {
            (SpriteKind::Ribbon(_), _) => std::f32::consts::PI,
            (_, Some(scene::Key::Plaque(..))) => {
                let last = resting.iter().find(|it| it.key == sprite.key);
                last.unwrap().angle
            }
            _ => continue,
        };
        assert!((sprite.angle - wanted).abs() < 0.001, "{sprite:?}");
        turned += usize::from(wanted != 0.0);
    }
    assert!(turned > 0);
}

#[test]
fn the_speed_sets_the_length_and_a_tap_ends_it() {
    let length = |speed| {
        let mut projector = about_to_claim(false);
        projector.speed = speed;
        projector.play("r10", 3);
        projector.film().len()
    };
    let lengths = [Speed::Instant, Speed::Fast, Speed::Normal, Speed::Slow].map(length);
    assert!(
        lengths[0] == 1 && lengths.is_sorted_by(|one, other| one < other),
        "{lengths:?}"
    );

    let mut projector = about_to_claim(false);
    projector.play("r10", 3);
    projector.animator.finish();
    assert_eq!(projector.film(), [scene(&projector.table).sprites]);
    assert_eq!(projector.animator.take_sounds(), [Sound::Horn]);
}

#[test]
fn a_hand_is_gone_from_the_first_frame_after_the_cover_even_in_mid_flight() {
    let mut projector = Projector::new(lifted(
        Game::new(Setup::battle_line(2).seed("cover")).unwrap(),
    ));
    let faces = |frame: &[Sprite]| {
        let is_face = |it: &&Sprite| matches!(it.kind, SpriteKind::BattleLine(Piece::Card { .. }));
        frame.iter().filter(is_face).count()
    };
    tap_turn(&mut projector.table);
    projector.show();
    assert!(faces(&projector.animator.frame(0.0)) >= 9 && projector.animator.is_moving());
    // No tap, as when the cover falls by itself.
    projector.table.act(Intent::Cover);
    projector.show();
    assert!(projector.film().iter().all(|frame| faces(frame) == 1));
}

#[test]
fn every_move_of_a_whole_game_is_acted_out_within_seconds() {
    for setup in setups() {
        let game = Game::new(setup.seed("film")).unwrap();
        let config = TableConfig::new(vec![Some(Level::Easy); game.players().into()]);
        let mut projector = Projector::new(Table::shared(Referee::new(game, config).unwrap()));
        let mut rng = rng("film");
        while projector.table.stage() != Stage::Over {
            let game = projector.table.referee().game();
            let moves = game.legal_moves();
            let tries = (0..12).map(|_| rng.pick(&moves));
            let mv = tries
                .max_by_key(|&mv| game.preview(mv).unwrap().points)
                .unwrap();
            crate::table::testing::play_for_computer(&mut projector.table, mv);
            projector.show();
            let started = projector.now;
            while projector.animator.is_moving() {
                let frame = projector.animator.frame(projector.now);
                let is_sound = |it: &Sprite| it.rect.area().is_finite() && it.rect.x.is_finite();
                assert!(frame.iter().all(is_sound), "{mv:?}");
                projector.now += 9.0 * FRAME_MILLIS;
            }
            assert!(projector.now - started < 9000.0, "{mv:?}");
        }
    }
}

#[test]
fn a_figure_walks_forwards_in_a_game_and_slides_back_in_a_replay() {
    let mut projector = Projector::new(lifted(positioned(json!({
        "game": "blox",
        "players": 3,
        "figures": { "a1": 0, "i9": 0 },
        "hands": ["kkkkk"],
        "towers": { "e5": "k", "e6": "w" },
    }))));
    let [from, to] = ["a1", "d1"].map(|name| name.parse().unwrap());
    let cells = [from, to].map(|field| {
        area_of(
            &scene(&projector.table),
            TargetId::Blox(BloxTarget::Field(field)),
        )
    });
    let way = |frames: Vec<Vec<Sprite>>, field| {
        let key = blox::Key::Figure(Owner::Seat(Seat(0)), field);
        let places = frames
            .iter()
            .map(|frame| keyed(frame, key).unwrap().rect.centre().0);
        places.collect::<Vec<f32>>()
    };
    for tap in [BloxTap::Field(from), BloxTap::Field(to), BloxTap::Confirm] {
        projector.act(Intent::Blox(tap));
    }
    let there = way(projector.film(), to);
    assert!(
        there.is_sorted() && there[0] < cells[0].right() && there[there.len() - 1] > cells[1].x
    );

    projector.act(Intent::Replay(Some(1)));
    projector.act(Intent::Replay(Some(0)));
    let back = way(projector.film(), from);
    assert!(back[0] > cells[0].right() && back[back.len() - 1] < cells[0].right());
}

#[test]
fn only_what_changed_is_repainted() {
    let blit = |image, x, angle| Blit {
        image,
        rect: Rect::new(x, 0.0, 10.0, 10.0),
        angle,
        opacity: 1.0,
    };
    let before = [blit(1, 0.0, 0.0), blit(2, 100.0, 0.0), blit(3, 200.0, 0.0)];
    assert_eq!(damage(&before, &before), []);
    let moved = [before[0], blit(2, 104.0, 0.0), before[2]];
    assert_eq!(damage(&before, &moved), [Rect::new(100.0, 0.0, 14.0, 10.0)]);
    let turned = [
        before[0],
        blit(2, 100.0, std::f32::consts::FRAC_PI_4),
        before[2],
    ];
    assert_eq!(
        damage(&before, &turned),
        [Rect::new(97.0, -3.0, 16.0, 16.0)]
    );
    let raised = [before[1], before[2], before[0]];
    assert_eq!(damage(&before, &raised), [before[0].rect]);
}
