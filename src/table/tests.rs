use serde_json::json;

use super::*;
use crate::battle_line::{Card, Deck};
use crate::game::data::GameName;
use crate::rules::{Rng, Seed, Stream};
use crate::{Position, Setup};

pub fn rng(seed: &str) -> Rng {
    Seed::from_text(seed).rng(Stream::Computer)
}

/// Both games for each number of players, with tactics.
pub fn setups() -> Vec<Setup> {
    let options = crate::battle_line::Options {
        tactics: Some(true),
        ..Default::default()
    };
    (2..=4)
        .map(Setup::blox)
        .chain((2..=3).map(|players| Setup::battle_line_with(players, options)))
        .collect()
}

/// Every `step`th point of a random game in which moves that score are preferred.
pub fn points(setup: Setup, seed: &str, step: usize) -> Vec<Game> {
    let (mut game, mut rng, mut points) =
        (Game::new(setup.seed(seed)).unwrap(), rng(seed), Vec::new());
    while game.turn().is_some() {
        if game.move_count() % step == 0 {
            points.push(game.clone());
        }
        let moves = game.legal_moves();
        let tries = (0..12).map(|_| rng.pick(&moves));
        game.play(
            tries
                .max_by_key(|&mv| game.preview(mv).unwrap().points)
                .unwrap(),
        )
        .unwrap();
    }
    points
}

pub fn among_people(game: Game) -> Table {
    let terms = Terms::new(vec![None; game.players().into()], Aids::USUAL);
    Table::new(game, terms)
}

fn battle_line(computers: Vec<Option<Level>>) -> Table {
    let game = Game::new(Setup::battle_line(computers.len() as u8).seed("table")).unwrap();
    Table::new(game, Terms::new(computers, Aids::USUAL))
}

fn play_first_card(table: &mut Table) {
    let Move::BattleLine(mv) = table.game.legal_moves()[0] else {
        panic!("not Battle Line")
    };
    battle_line::taps(mv)
        .into_iter()
        .for_each(|tap| table.act(Intent::BattleLine(tap)));
}

fn draw(table: &mut Table) {
    table.act(Intent::BattleLine(battle_line::Tap::Deck(Deck::Troop)));
}

/// All the moves that some sequence of taps makes, found by trying every tap on every draft.
fn tappable<D: Copy + Default + PartialEq, T: Copy>(
    taps: &[T],
    tap: impl Fn(&mut D, T) -> Tapped,
) -> Vec<Move> {
    let (mut drafts, mut moves, mut done) = (vec![D::default()], Vec::new(), 0);
    while let Some(&draft) = drafts.get(done) {
        done += 1;
        for &each in taps {
            let mut next = draft;
            match tap(&mut next, each) {
                Ok(Some(mv)) if !moves.contains(&mv) => moves.push(mv),
                _ if !drafts.contains(&next) => drafts.push(next),
                _ => {}
            }
        }
    }
    moves
}

fn tappable_moves(game: &Game) -> Vec<Move> {
    match game.view(game.turn()).unwrap().table {
        TableView::Blox(view) => {
            use blox::Tap::*;
            let mut on_board = vec![Joker, Reserve, Build, Amount, Confirm];
            on_board.extend(crate::blox::Field::all().map(Field));
            let tap = |draft: &mut blox::Draft, tap| draft.tap(tap, game, &view, true);
            let in_hand = [Card(0), Card(1), Card(2), Card(3), Card(4), Change];
            let mut moves = [tappable(&on_board, tap), tappable(&in_hand, tap)].concat();
            // The page has no such button while no card is picked.
            moves.retain(|mv| mv.to_string() != "change ");
            moves
        }
        TableView::BattleLine(view) => {
            use battle_line::Tap::*;
            let mut taps = vec![Discard, Scout, Pass];
            taps.extend(crate::battle_line::Deck::ALL.map(Deck));
            taps.extend(crate::battle_line::Flag::all().map(Flag));
            taps.extend(view.hand.iter().flatten().map(|&card| Hand(card)));
            let sides = view.flags.iter().flat_map(|flag| &flag.sides);
            taps.extend(
                sides
                    .flat_map(|side| &side.cards)
                    .map(|&card| Fielded(card)),
            );
            tappable(&taps, |draft: &mut battle_line::Draft, tap| {
                draft.tap(tap, game, &view)
            })
        }
    }
}

#[test]
fn taps_make_every_legal_move_and_no_other() {
    let mut verbs = Vec::new();
    for (setup, seed) in setups()
        .into_iter()
        .flat_map(|setup| [(setup.clone(), "a"), (setup, "b")])
    {
        let step = if setup.options.game() == GameName::Blox {
            23
        } else {
            3
        };
        for game in points(setup, seed, step) {
            let sorted = |moves: Vec<Move>| {
                let mut moves: Vec<String> = moves.iter().map(Move::to_string).collect();
                moves.sort();
                moves
            };
            let legal = sorted(game.legal_moves());
            assert_eq!(sorted(tappable_moves(&game)), legal, "{}", game.save());
            verbs.extend(
                legal
                    .iter()
                    .map(|mv| mv.split(' ').next().unwrap().to_owned()),
            );
        }
    }
    for verb in "enter move demolish build knock change play scout redeploy deserter traitor draw"
        .split(' ')
    {
        assert!(
            verbs.iter().any(|met| met == verb),
            "no position had a {verb}"
        );
    }
}

#[test]
fn a_turn_goes_from_the_cover_to_the_hand_over() {
    let mut table = battle_line(vec![None, None]);
    assert_eq!(
        (table.stage(), table.viewer()),
        (Stage::Covered(Seat(0)), None)
    );
    play_first_card(&mut table);
    assert_eq!(
        table.game.move_count(),
        0,
        "nothing is played through the cover"
    );
    table.act(Intent::Lift);
    play_first_card(&mut table);
    draw(&mut table);
    assert_eq!(
        (table.stage(), table.viewer()),
        (Stage::Done(Seat(0)), Some(Seat(0)))
    );
    table.act(Intent::Lift);
    assert_eq!(table.stage(), Stage::Done(Seat(0)));
    table.act(Intent::Cover);
    assert_eq!(
        (table.stage(), table.viewer()),
        (Stage::Covered(Seat(1)), None)
    );
}

#[test]
fn only_a_waiting_person_may_peek_and_the_log_notes_it() {
    let mut table = battle_line(vec![None, None, Some(Level::Easy)]);
    for (seat, may) in [(0, false), (2, false), (1, true)] {
        table.act(Intent::Peek(Some(Seat(seat))));
        assert_eq!(table.viewer(), may.then_some(Seat(seat)));
    }
    table.act(Intent::Lift);
    assert_eq!(
        table.stage(),
        Stage::Covered(Seat(0)),
        "a second finger lifts no cover"
    );
    assert_eq!(
        table.terms.notes,
        [Note {
            at: 0,
            kind: NoteKind::Peeked,
            seat: Seat(1)
        }]
    );
}

#[test]
fn among_people_undo_is_free_until_the_draw() {
    let mut table = battle_line(vec![None, None]);
    table.act(Intent::Lift);
    play_first_card(&mut table);
    table.act(Intent::Undo);
    assert_eq!((table.game.move_count(), table.terms.helped), (0, false));

    play_first_card(&mut table);
    draw(&mut table);
    let mut reloaded = Save::of(&table, "id", 0.0).open().unwrap();
    for table in [&mut table, &mut reloaded] {
        table.act(Intent::Undo);
        assert_eq!(
            (table.game.move_count(), table.undo()),
            (2, Some(Undo::ByConsent))
        );
        table.act(Intent::UndoByConsent);
        assert_eq!(
            (table.game.move_count(), table.stage()),
            (0, Stage::Covered(Seat(0)))
        );
        assert_eq!(table.terms.notes[0].kind, NoteKind::TookBack);
    }
}

#[test]
fn a_move_with_no_draw_is_free_until_the_hand_over() {
    let position = json!({ "game": "battle-line", "players": 2, "hands": [["r1", "r2"], ["b1"]],
        "troopDeck": [], "tacticDeck": [] });
    let mut table =
        among_people(Game::from_position(&Position::read(position).unwrap(), None).unwrap());
    table.act(Intent::Lift);
    play_first_card(&mut table);
    assert_eq!(table.undo(), Some(Undo::Move));
    table.act(Intent::Cover);
    assert_eq!(table.undo(), Some(Undo::ByConsent));
    table.act(Intent::Lift);
    assert_eq!(table.undo(), Some(Undo::ByConsent));
}

#[test]
fn alone_undo_goes_back_over_the_computer_s_turns_to_the_same_cards() {
    let mut table = battle_line(vec![None, Some(Level::Easy)]);
    let start = table.game.position();
    for _ in 0..3 {
        assert_eq!(table.stage(), Stage::Turn(Seat(0)));
        play_first_card(&mut table);
        draw(&mut table);
        while table.stage() == Stage::Thinking(Seat(1)) {
            assert_eq!(table.viewer(), Some(Seat(0)));
            table.play_for_computer(table.game.legal_moves()[0]);
        }
    }
    for left in [8, 4, 0] {
        table.act(Intent::Undo);
        assert_eq!(table.game.move_count(), left);
    }
    assert_eq!(
        (table.game.position(), table.undo(), table.terms.helped),
        (start, None, true)
    );
}

#[test]
fn in_a_rematch_the_next_player_begins_and_all_keep_their_side() {
    let mut plan = Plan::default();
    (plan.game, plan.computers) = (GameName::Blox, vec![None; 4]);
    plan.set_players(4);
    let first = plan
        .deal(["a", "b", "c", "d"].map(String::from).into())
        .unwrap();
    let second = first.rematch().unwrap();
    assert_eq!(second.game.names(), ["b", "c", "d", "a"]);
    assert_eq!(
        Seat::all(4)
            .map(|seat| second.terms.side_of(seat))
            .collect::<Vec<u8>>(),
        [1, 2, 3, 0]
    );
    plan.first = None;
    let beginners: Vec<u8> = (0..200)
        .map(|_| {
            plan.deal(first.game.names().into())
                .unwrap()
                .terms
                .first_chair
        })
        .collect();
    assert!((0..4).all(|chair| beginners.contains(&chair)));
}

#[test]
fn a_save_leads_only_to_games_that_have_all_its_moves() {
    let games = points(Setup::blox(2), "saves", 1);
    let save = |game: &Game| Save::of(&among_people(game.clone()), "id", 0.0);
    let (mut resigned, mut other) = (games[5].clone(), games[4].clone());
    resigned.resign(Seat(0)).unwrap();
    other
        .play(
            other
                .legal_moves()
                .into_iter()
                .find(|&mv| mv != games[5].moves()[4])
                .unwrap(),
        )
        .unwrap();
    for (from, to, leads) in [
        (&games[3], &games[5], true),
        (&games[5], &games[5], true),
        (&games[5], &resigned, true),
        (&games[5], &games[3], false),
        (&resigned, &games[6], false),
        (&other, &games[6], false),
    ] {
        assert_eq!(
            save(from).leads_to(&save(to)),
            leads,
            "{} {}",
            from.move_count(),
            to.move_count()
        );
    }
}

#[test]
fn a_dragged_order_is_kept_and_new_cards_come_last() {
    let cards =
        |text: &str| -> Vec<Card> { text.split(' ').map(|card| card.parse().unwrap()).collect() };
    let (mut order, hand) = (HandOrder::default(), cards("r9 y2 b5 fog"));
    order.sort_the_other_way();
    assert_eq!(order.arrange(&hand), cards("y2 b5 r9 fog"));
    order.drag(&hand, hand[3], hand[1]);
    assert_eq!(order.arrange(&cards("r1 r9 y2 fog")), cards("fog y2 r9 r1"));
}

#[test]
fn the_next_level_is_suggested_after_three_clean_wins_in_the_last_five() {
    let standing = |results: &str| {
        let tallied = |result: char| Tallied {
            version: 1,
            updated: 0.0,
            game: GameName::Blox,
            level: Level::Easy,
            won: result != 'l',
            helped: result == 'h',
        };
        Standing::of(
            &results.chars().map(tallied).collect::<Vec<Tallied>>(),
            GameName::Blox,
            Level::Easy,
        )
    };
    assert_eq!(
        standing("wlwhw"),
        Standing {
            wins: 4,
            losses: 1,
            helped: 1,
            is_outgrown: true
        }
    );
    assert!(!standing("whhwlw").is_outgrown);
}
