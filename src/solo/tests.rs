use serde_json::json;

use super::remark::Moment;
use super::*;
use crate::campaign::{HERO, Score};
use crate::game::data::GameName;
use crate::i18n::testing::languages;
use crate::referee::{Command, Referee, TableConfig};
use crate::table::testing::{points, positioned, setups};
use crate::{Game, Level, Position, Seat};

fn campaign(game: GameName) -> Vec<Stop> {
    let text = std::fs::read_to_string(format!("www/learn/{}-campaign.json", game.key()));
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn alone(game: Game) -> Referee {
    let rivals = lineup(Level::Five).map(Some);
    let computers = [None].into_iter().chain(rivals).take(game.players().into());
    Referee::new(game, TableConfig::new(computers.collect())).unwrap()
}

#[test]
fn every_stop_can_be_dealt_afresh_and_has_its_words_and_in_blox_its_own_board() {
    for game in GameName::ALL {
        let stops = campaign(game);
        assert_eq!(3 * stops.len(), STARS_IN_ALL);
        for (place, stop) in stops.iter().enumerate() {
            let [one, other] = ["1", "2"].map(|seed| stop.deal("", seed).unwrap());
            assert_eq!(
                (one.game().options().game(), one.config().soloist()),
                (game, Some(HERO))
            );
            assert_ne!(
                one.game().view(Some(HERO)),
                other.game().view(Some(HERO)),
                "{}",
                stop.id
            );
            for language in languages() {
                let texts = [&stop.name, &stop.story, &stop.twist];
                assert!(
                    texts.iter().all(|it| !it.text(language).is_empty()),
                    "{}",
                    stop.id
                );
            }
            for earlier in &stops[..place] {
                assert_ne!(earlier.id, stop.id);
                if let [Position::Blox(one), Position::Blox(other)] =
                    [earlier, stop].map(|it| &it.scenario.position)
                {
                    assert_ne!(one.options.board, other.options.board);
                }
            }
        }
    }
}

#[test]
fn a_lineup_has_no_two_alike_and_is_no_stronger_than_it_must_be() {
    let three = |level| Vec::from_iter(lineup(level).take(3).map(Level::number));
    assert_eq!(
        [Level::One, Level::Easy, Level::Hard].map(three),
        [[1, 2, 3], [2, 1, 3], [8, 7, 6]]
    );
}

#[test]
fn the_first_days_deal_never_changes() {
    let daily = |game| Daily { game, day: 20_818 };
    let seeds = GameName::ALL.map(|game| {
        let record = daily(game).deal("", true).game().save();
        record
            .lines()
            .find(|it| it.starts_with("seed"))
            .unwrap()
            .to_owned()
    });
    assert_eq!(
        seeds,
        [
            "seed 3678c8a4a5fd7318b57fdb59abd7e623",
            "seed 984de670d9546dec8dc2f8dc2563846b"
        ]
    );
    assert_eq!(daily(GameName::Blox).rival(), Level::Four);
    assert_eq!(words::daily(languages()[0], 20_818), "Daily deal #1");
}

#[test]
fn a_computer_speaks_when_the_lead_changes_hands_and_not_for_a_lead_that_it_was_given() {
    let full = |colour: &str| [8, 9].map(|value| format!("{colour}{value}"));
    let mut referee = alone(positioned(json!({
        "game": "battle-line",
        "options": {"tactics": false, "possibleTie": "claim"},
        "flags": [
            {"owner": 1}, {"sides": [full("r"), []]}, {}, {"sides": [full("g"), []]}, {},
            {"sides": [[], full("b")]}, {}, {"sides": [[], full("y")]},
        ],
        "hands": [["r10", "g10", "r1", "r2", "r3"], ["b10", "y10", "b1", "b2", "b3"]],
        "troopDeck": [],
    })));
    let mut said = vec![Remark::of(&referee.snapshot(None)).map(|it| it.moment)];
    for mv in [
        "r1 3", "b1 3", "r10 2", "b2 5", "g10 4", "b10 6", "r2 5", "y10 8",
    ] {
        let (seat, mv) = (
            referee.game().turn().unwrap(),
            referee.game().parse_move(&format!("play {mv}")),
        );
        referee.execute(Command::Play(seat, mv.unwrap())).unwrap();
        said.push(Remark::of(&referee.snapshot(None)).map(|it| it.moment));
    }
    let [start, overtaken, overtook] =
        [Moment::Start, Moment::Overtaken, Moment::Overtook].map(Some);
    assert_eq!(
        said,
        [
            start, start, None, None, None, overtaken, overtaken, None, overtook
        ]
    );
}

#[test]
fn remarks_are_the_same_from_every_seat_and_each_is_its_own_line() {
    let mut heard = Vec::new();
    for game in setups().into_iter().flat_map(|it| points(it, "remarks", 5)) {
        let referee = alone(game);
        let remark = Remark::of(&referee.snapshot(None));
        for seat in Seat::all(referee.game().players()) {
            assert_eq!(Remark::of(&referee.snapshot(Some(seat))), remark);
        }
        heard.extend(remark.filter(|it| it.moment != Moment::Start));
    }
    assert!(heard.len() >= 3, "{heard:?}");

    use Moment::*;
    for language in languages() {
        let mut lines = std::collections::BTreeSet::new();
        for level in Level::ALL {
            for moment in [Start, Ahead, Behind, Overtook, Overtaken, Won, Lost] {
                let line = words::remark(
                    language,
                    Remark {
                        seat: Seat(1),
                        level,
                        moment,
                    },
                );
                assert!(lines.insert(line), "{level:?} {moment:?}");
            }
        }
    }
}

#[test]
fn a_report_has_a_square_for_each_flag_in_the_order_in_which_they_fell() {
    let record = std::fs::read_to_string("tests/e2e/records/battle-line-2.txt").unwrap();
    let report = Report::of(&alone(Game::load(&record).unwrap()).snapshot(None)).unwrap();
    let Score { own, rival, .. } = report.score;
    assert_eq!(
        ["🟦", "🟧"].map(|it| report.squares.matches(it).count() as u16),
        [own, rival]
    );
    assert_eq!(report.squares.ends_with('🟦'), report.score.won);

    let record = std::fs::read_to_string("tests/e2e/records/blox-4.txt").unwrap();
    let report = Report::of(&alone(Game::load(&record).unwrap()).snapshot(None)).unwrap();
    assert_eq!(report.squares.chars().count(), 8);
}

#[test]
fn a_challenge_can_be_made_of_every_kind_of_record() {
    for name in [
        "v1/blox-4-options",
        "v1/blox-3-resigned",
        "v2/battle-line-2-declared",
        "v3/battle-line-2",
        "v3/blox-2",
    ] {
        let record = std::fs::read_to_string(format!("tests/records/{name}.txt")).unwrap();
        let referee = alone(Game::load(&record).unwrap());
        let report = Report::of(&referee.snapshot(None)).unwrap();
        let taken = Challenge::new(&referee, &report, "luck".to_owned())
            .take_up("Mei")
            .unwrap();
        assert_eq!(
            taken.game().position(),
            referee.game().at(0).unwrap().position(),
            "{name}"
        );
    }
}
