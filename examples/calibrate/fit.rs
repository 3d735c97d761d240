//! Fits the corrections that some forecasts lack, and applies them.

use blox_battle_line::internals::ai::maths::{log_odds, sigmoid};

use crate::report::Forecast;

/// The power of the seats' chances that makes the outcomes likeliest. `forecasts` has one for each seat in turn.
pub fn power(forecasts: &mut [Forecast], players: usize) -> f32 {
    let raised = |seats: &[Forecast], power: f64| -> Vec<f64> {
        let total: f64 = seats.iter().map(|it| it.chance.powf(power)).sum();
        (seats.iter().map(|it| it.chance.powf(power) / total)).collect()
    };
    let slope_of_likelihood = |power: f64| {
        let of_position = |seats: &[Forecast]| -> f64 {
            let terms = seats.iter().zip(raised(seats, power));
            (terms.map(|(it, chance)| (it.outcome - chance) * it.chance.ln())).sum()
        };
        forecasts.chunks(players).map(of_position).sum()
    };
    let power = root(0.25, 4.0, slope_of_likelihood);
    for seats in forecasts.chunks_mut(players) {
        for (chance, forecast) in raised(seats, power).into_iter().zip(seats) {
            forecast.chance = chance;
        }
    }
    power as f32
}

/// The log-odds to take off, so that the mean of the chances of `both_sides` is one half. It is 0 if there are none.
pub fn offset(both_sides: &[f32], forecasts: &mut [Forecast]) -> f32 {
    if both_sides.is_empty() {
        return 0.0;
    }
    let lowered = |chance: f32, offset: f64| f64::from(sigmoid(log_odds(chance) - offset as f32));
    let excess = |offset| both_sides.iter().map(|&it| lowered(it, offset) - 0.5).sum();
    let offset = root(-2.0, 2.0, excess);
    for forecast in forecasts {
        forecast.chance = lowered(forecast.chance as f32, offset);
    }
    offset as f32
}

/// Where a falling function crosses zero, by bisection.
fn root(mut low: f64, mut high: f64, falling: impl Fn(f64) -> f64) -> f64 {
    while high - low > 1e-4 {
        let middle = low.midpoint(high);
        if falling(middle) > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    low.midpoint(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forecast(chance: f64, outcome: f64) -> Forecast {
        Forecast {
            chance,
            outcome,
            count: [0; 2],
        }
    }

    #[test]
    fn odds_of_three_that_come_true_nine_to_one_are_squared() {
        let mut forecasts = [forecast(0.75, 0.9), forecast(0.25, 0.1)];
        assert!((power(&mut forecasts, 2) - 2.0).abs() < 0.001);
        assert!((forecasts[0].chance - 0.9).abs() < 0.001);
    }

    #[test]
    fn what_both_sides_are_flattered_by_is_taken_off() {
        let both_sides = [1.3, -0.7].map(sigmoid);
        let mut forecasts = [forecast(sigmoid(0.3).into(), 1.0)];
        assert!((offset(&both_sides, &mut forecasts) - 0.3).abs() < 0.001);
        assert!((forecasts[0].chance - 0.5).abs() < 0.001);
    }
}
