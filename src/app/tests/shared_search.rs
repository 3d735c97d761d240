use super::*;
use crate::engine::{Reply, Request, Task};

fn request(setup: Setup, moves: usize, level: Level) -> Request {
    let mut game = Game::new(setup.seed("shared")).unwrap();
    for _ in 0..moves {
        game.play(game.suggest(Level::Medium, &Default::default()).unwrap())
            .unwrap();
    }
    Request {
        ticket: 1,
        record: game.save(),
        task: Task::Move(level),
        seed: "shared".into(),
    }
}

/// The answer and the assignments that it took, if each round seems to last `round_millis`. Workers answer last first.
fn work(request: &Request, cores: usize, round_millis: f64) -> (Reply, usize) {
    let mut shared_search = SharedSearch::new(request.clone(), cores);
    let mut now = 0.0;
    let mut count = 0;
    loop {
        let assignments = shared_search.assignments(now);
        count += assignments.len();
        for (worker, assignment) in assignments.into_iter().enumerate().rev() {
            let contribution = assignment.carry_out().unwrap();
            if let RoundStatus::Answered(reply) = shared_search.receive(worker, contribution, now) {
                return (reply, count);
            }
        }
        now += round_millis;
    }
}

#[test]
fn several_workers_find_the_move_of_one() {
    for setup in [Setup::battle_line(2), Setup::blox(2)] {
        let request = request(setup, 6, Level::Hard);
        let (alone, assignments) = work(&request, 2, 0.0);
        assert_eq!(assignments, 1);
        let (together, assignments) = work(&request, 16, 0.0);
        assert!(assignments > 8 && assignments % 4 == 0, "{assignments}");
        assert_eq!(together, alone);
    }
}

#[test]
fn a_shared_search_ends_when_its_time_is_up() {
    let request = request(Setup::blox(2), 6, Level::Hard);
    assert_eq!(
        work(&request, 3, 5000.0).1,
        4,
        "one round, and one in which nothing is played"
    );
}

#[test]
fn a_lower_level_takes_one_worker() {
    assert_eq!(
        work(&request(Setup::blox(2), 6, Level::Seven), 16, 0.0).1,
        1
    );
}
