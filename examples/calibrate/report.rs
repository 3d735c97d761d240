//! The table of tenths, and the Brier scores.

use std::collections::HashMap;
use std::fmt;

/// A prediction, and what came of it.
pub struct Forecast {
    pub chance: f64,
    /// 1 for a win, 0 for a loss, or the share of a shared win.
    pub outcome: f64,
    /// The game's own count at the time.
    pub count: [i32; 2],
}

pub struct Report<'a>(pub &'a [Forecast]);

fn mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len() as f64;
    numbers.sum::<f64>() / count
}

impl Report<'_> {
    fn brier_score(&self, predict: impl Fn(&Forecast) -> f64) -> f64 {
        mean(
            self.0
                .iter()
                .map(|forecast| (predict(forecast) - forecast.outcome).powi(2)),
        )
    }

    /// The real rate at each count, in these very games: no prediction from the count alone can score better.
    fn rates_by_count(&self) -> HashMap<[i32; 2], f64> {
        let mut outcomes: HashMap<_, Vec<f64>> = HashMap::new();
        for forecast in self.0.iter() {
            outcomes
                .entry(forecast.count)
                .or_default()
                .push(forecast.outcome)
        }
        outcomes
            .into_iter()
            .map(|(count, outcomes)| (count, mean(outcomes.into_iter())))
            .collect()
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut widest_gap: f64 = 0.0;
        writeln!(f, "  tenth  predictions  predicted   real")?;
        for tenth in 0..10 {
            let is_in_tenth =
                |forecast: &&Forecast| ((10.0 * forecast.chance) as u32).min(9) == tenth;
            let group: Vec<&Forecast> = self.0.iter().filter(is_in_tenth).collect();
            let predicted = 100.0 * mean(group.iter().map(|forecast| forecast.chance));
            let real = 100.0 * mean(group.iter().map(|forecast| forecast.outcome));
            widest_gap = widest_gap.max((predicted - real).abs());
            writeln!(
                f,
                "{:>6}% {:>12} {predicted:>10.1} {real:>6.1}",
                10 * tenth,
                group.len()
            )?;
        }
        let rates = self.rates_by_count();
        writeln!(
            f,
            "widest gap {widest_gap:.1} points; Brier score {:.3}, and {:.3} from the count alone",
            self.brier_score(|forecast| forecast.chance),
            self.brier_score(|forecast| rates[&forecast.count]),
        )
    }
}
