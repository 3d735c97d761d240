//! Uses the public Rust API of the first release.

use std::fmt::Write;

use blox_battle_line::battle_line::{
    self, Backs, Card, ClaimTime, Deck, Flag, FlagData, Step, Tactic,
};
use blox_battle_line::blox::{self, Board, BoardFault, Colour, Demolish, Field, Owner};
use blox_battle_line::{
    Error, Game, Happening, Invalid, Level, Move, Position, Refusal, Search, Seat, Setup, TableView,
};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub fn run() -> Outcome<String> {
    let mut out = String::new();
    let mut line_options = battle_line::Options::seven_card();
    line_options.claim = ClaimTime::TurnStart;
    let mut blox_options = blox::Options::default();
    blox_options.demolish = Demolish::UpTo;
    for setup in [
        Setup::battle_line(2).names(["Ann", "小明"]),
        Setup::battle_line_with(3, line_options),
        Setup::blox(2),
        Setup::blox_with(4, blox_options),
    ] {
        play(Game::new(setup.seed("first release"))?, &mut out)?;
    }
    battle_line_position(&mut out)?;
    blox_position(&mut out)?;
    errors(&mut out)?;
    Ok(out)
}

/// Plays a whole game. The moves are sorted, since their order may change.
fn play(mut game: Game, out: &mut String) -> Outcome {
    while game.turn().is_some() {
        let mut moves = game.legal_moves();
        moves.sort_by_key(Move::to_string);
        let mv = moves[game.move_count() * 7 % moves.len()];
        let preview = game.preview(mv)?;
        game.play(game.parse_move(&mv.to_string())?)?;
        assert_eq!(preview.result, game.result());
    }
    let result = game.result().ok_or("the game has no result")?;
    let events = game.events(Some(Seat(0)), 0)?;
    writeln!(
        out,
        "{:?} by {:?}, {} moves, {} events",
        result.winners,
        result.reason,
        game.move_count(),
        events.len()
    )?;
    assert_eq!(Game::load(&game.save())?.position(), game.position());

    let mut early = game.at(6)?;
    let mut search = Search::default();
    search.iterations = Some(10);
    search.seed = Some("first release".to_owned());
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert!(
            early
                .legal_moves()
                .contains(&early.suggest(level, &search)?)
        );
    }
    assert!((0.0..=1.0).contains(&early.analyse(&search)?[0].chance));
    match early.view(Some(Seat(1)))?.table {
        TableView::Blox(view) => writeln!(out, "{:?} {:?}", view.hand, view.scores)?,
        TableView::BattleLine(view) => {
            let Backs { troop, tactic } = view.decks;
            writeln!(out, "{:?} {troop} {tactic}", view.hand)?;
        }
        _ => return Err("a third game".into()),
    }
    early.stop()?;
    assert!(early.undo());
    early.resign(Seat(1))?;
    writeln!(
        out,
        "{:?} {:?} of {}",
        early.resigned(),
        early.names(),
        early.players()
    )?;
    out.push_str(&early.save());
    Ok(())
}

fn battle_line_position(out: &mut String) -> Outcome {
    let red = |value: u8| Card::troop(battle_line::Colour::Red, value).ok_or("no such troop");
    let mut flag = FlagData::default();
    flag.sides = vec![vec![red(8)?, red(9)?], vec!["b1".parse()?]];
    let mut data = battle_line::PositionData::default();
    data.players = 2;
    data.flags = vec![flag];
    data.hands = vec![vec![red(10)?, Tactic::Fog.card()], vec![]];
    let mut game = Game::from_position(&Position::BattleLine(data), Some("first release"))?;

    let first = Flag::new(1).ok_or("no such flag")?;
    for event in game.play(battle_line::Move::Play(red(10)?, first))? {
        if let Happening::BattleLine(battle_line::Event::Claimed { seat, flag }) = event.what {
            writeln!(
                out,
                "move {}: seat {seat} claims flag {flag}",
                event.move_number
            )?;
        }
    }
    game.play(battle_line::Move::Draw(Deck::Tactic))?;
    let Position::BattleLine(data) = game.position() else {
        return Err("another game".into());
    };
    let hands: Vec<Vec<Card>> = data.hands;
    assert_eq!(data.step, Step::Play);
    writeln!(out, "{hands:?} {:?}", data.troop_deck)?;
    Ok(())
}

fn blox_position(out: &mut String) -> Outcome {
    let from: Field = "e5".parse()?;
    let to: Field = "e7".parse()?;
    let mut data = blox::PositionData::default();
    data.players = 3;
    data.figures.insert(from, Owner::Seat(Seat(0)));
    data.towers.insert("e6".parse()?, "kw".parse()?);
    let mut game = Game::from_position(&data.into(), Some("first release"))?;
    let blocked = game.play(blox::Move::Move {
        from,
        to,
        joker: Some(Colour::Black),
    });
    if let Err(Error::IllegalMove {
        mv,
        refusal: Refusal::Blox(blox::Refusal::PathBlocked { field }),
    }) = blocked
    {
        writeln!(out, "{mv} is blocked at {field}")?;
    }
    let board: Board = Board::default().to_string().replace("r4", "r").parse()?;
    let faults: Vec<BoardFault> = board.faults(4);
    let fault = faults[0];
    writeln!(out, "{fault:?}")?;
    Ok(())
}

fn errors(out: &mut String) -> Outcome {
    let game = Game::new(Setup::blox(2).seed("first release"))?;
    let refused = [
        Game::new(Setup::blox(5)).err(),
        Game::from_position(&blox::PositionData::default().into(), None).err(),
        game.parse_move("pass").err(),
        game.at(1).err(),
        Game::load(&game.save().replace("players 2", "players 9")).err(),
        Game::load(&" ".repeat(1_000_001)).err(),
        Game::load("blox-battle-line 999").err(),
    ];
    for error in refused {
        let error = error.ok_or("bad input was taken")?;
        writeln!(out, "{}", error.code())?;
        match error {
            Error::BadSetup(cause)
            | Error::BadPosition(cause)
            | Error::BadNotation(cause)
            | Error::BadArgument(cause) => {
                check_cause(cause);
            }
            Error::BadRecord { line, cause } => {
                writeln!(out, "line {line}")?;
                check_cause(cause);
            }
            Error::NewerRecord(version) => writeln!(out, "version {version}")?,
            _ => {}
        }
    }
    check_cause("r11".parse::<Card>().err().ok_or("r11 was taken")?);
    Ok(())
}

fn check_cause(cause: Invalid) {
    assert_eq!(cause.clone(), cause);
    let boxed: Box<dyn std::error::Error + Send + Sync> = Box::new(cause);
    assert!(!boxed.to_string().is_empty());
}
