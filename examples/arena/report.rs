//! Prints the results.

use blox_battle_line::internals::ai::{Evaluated, Evaluator};

use crate::habits::Habits;
use crate::tally::Tally;

/// `rounds` holds, for each deal, a tally for each of the named players.
pub fn print<R: Habits + Evaluated>(names: &[String], rounds: &[Vec<Tally>]) {
    let wins: Vec<_> = (rounds.iter())
        .map(|round| (round[0].wins, round[0].games.into()))
        .collect();
    let games: u32 = rounds.iter().map(|round| round[0].games).sum();
    let (first, others) = (&names[0], names[1..].join(" and "));
    println!(
        "{first} against {others}: {} of {games} games",
        percentage(&wins)
    );

    let knock_offs = |players: std::ops::Range<usize>| -> Vec<(f64, f64)> {
        let sum = |round: &[Tally], part: fn(&Tally) -> u32| {
            f64::from(round[players.clone()].iter().map(part).sum::<u32>())
        };
        (rounds.iter())
            .map(|round| {
                (
                    sum(round, |it| it.knock_off_points),
                    sum(round, |it| it.points),
                )
            })
            .collect()
    };
    let has_points = rounds.iter().flatten().any(|tally| tally.points > 0);
    for (player, name) in names.iter().enumerate() {
        let tallies: Vec<&Tally> = rounds.iter().map(|round| &round[player]).collect();
        println!("  {name}");
        print_habits::<R>(&tallies);
        if has_points {
            let share = percentage(&knock_offs(player..player + 1));
            println!("    points from knock-offs: {share}");
        }
    }
    if has_points {
        let [others, all] = [1, 0].map(|from| percentage(&knock_offs(from..names.len())));
        println!(
            "  points from knock-offs: {all} at the whole table, {others} without the first player"
        );
    }
}

fn print_habits<R: Habits + Evaluated>(tallies: &[&Tally]) {
    let sum = |part: &dyn Fn(&Tally) -> f64| tallies.iter().map(|it| part(it)).sum::<f64>();
    let games = sum(&|it| it.games.into());
    let turns = sum(&|it| it.turns.into());
    let millis = 1000.0 * sum(&|it| it.thinking.as_secs_f64()) / turns;
    print!("    a game: {:.1} turns of {millis:.2} ms", turns / games);
    for (event, name) in R::NAMES.iter().enumerate() {
        print!(", {:.3} {name}", sum(&|it| it.events[event].into()) / games);
    }
    let rates = R::Evaluator::HABITS
        .iter()
        .enumerate()
        .filter_map(|(at, habit)| {
            let [passed_up, chosen] = [0, 1].map(|way| sum(&|it| it.choices[at][way].into()));
            let choices = passed_up + chosen;
            (choices > 0.0).then(|| format!("{} {:.0}%", habit.name, 100.0 * chosen / choices))
        });
    println!(
        "\n    given the choice: {}",
        rates.collect::<Vec<_>>().join(", ")
    );
}

/// The sum of the parts as a percentage of the sum of the wholes, with its 95% interval. There is a part and a whole
/// for each deal, since the games of one deal are not independent.
pub fn percentage(deals: &[(f64, f64)]) -> String {
    let count = deals.len() as f64;
    let total: f64 = deals.iter().map(|(_, whole)| whole).sum();
    let rate = deals.iter().map(|(part, _)| part).sum::<f64>() / total;
    let squares: f64 = (deals.iter())
        .map(|(part, whole)| (part - rate * whole).powi(2))
        .sum();
    let margin = 1.96 * (squares * count / (count - 1.0)).sqrt() / total;
    format!("{:.1}% ± {:.1}", 100.0 * rate, 100.0 * margin)
}
