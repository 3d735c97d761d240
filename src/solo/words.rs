//! Remarks, orders, results and endings in words.

use std::cmp::Ordering;

use super::remark::Moment;
use super::{Daily, Remark, Report, stars_earned};
use crate::Level;
use crate::campaign::{Feat, Orders, Score};
use crate::engine::Course;
use crate::i18n::{self, Language, say};
use crate::referee::{Occasion, Snapshot};

/// 31 December 2026, whose deal is number 1.
const FIRST_DAY: i64 = 20_818;

pub fn remark(language: Language, remark: Remark) -> String {
    let moment = match remark.moment {
        Moment::Start => "start",
        Moment::Ahead => "ahead",
        Moment::Behind => "behind",
        Moment::Overtook => "overtook",
        Moment::Overtaken => "overtaken",
        Moment::Won => "won",
        Moment::Lost => "lost",
    };
    match remark.level {
        Level::One => say!(language, "duckling-says", moment),
        Level::Easy => say!(language, "rabbit-says", moment),
        Level::Three => say!(language, "tortoise-says", moment),
        Level::Four => say!(language, "cat-says", moment),
        Level::Five => say!(language, "fox-says", moment),
        Level::Medium => say!(language, "wolf-says", moment),
        Level::Seven => say!(language, "owl-says", moment),
        Level::Hard => say!(language, "dragon-says", moment),
    }
}

pub fn feat(language: Language, feat: Feat) -> String {
    match feat {
        Feat::NoTactic => say!(language, "feat-no-tactic"),
        Feat::Breakthrough => say!(language, "feat-breakthrough"),
        Feat::Flag(flag) => say!(language, "feat-flag", flag),
        Feat::Concede(count) => say!(language, "feat-concede", count),
        Feat::NoKnockOff => say!(language, "feat-no-knock-off"),
        Feat::KnockOffs(count) => say!(language, "feat-knock-offs", count),
        Feat::Towers(count) => say!(language, "feat-towers", count),
        Feat::Lead(count) => say!(language, "feat-lead", count),
    }
}

/// What the first star takes.
pub fn goal(language: Language, orders: Orders) -> String {
    match orders.goal {
        Some(goal) => say!(language, "win-and", feat = feat(language, goal)),
        None => say!(language, "just-win"),
    }
}

/// What the second takes.
pub fn bonus(language: Language, orders: Orders) -> String {
    say!(language, "bonus", feat = feat(language, orders.bonus))
}

pub fn stars(count: u8) -> String {
    (1..=3)
        .map(|star| if star <= count { '★' } else { '☆' })
        .collect()
}

pub fn score(language: Language, Score { won, own, rival }: Score) -> String {
    match won {
        true => say!(language, "score-won", own, rival),
        false => say!(language, "score-lost", own, rival),
    }
}

pub fn daily(language: Language, day: u32) -> String {
    say!(
        language,
        "deal-number",
        number = i64::from(day) - FIRST_DAY + 1
    )
}

pub fn daily_of_game(language: Language, Daily { game, day }: Daily) -> String {
    format!("{} · {}", i18n::game(language, game), daily(language, day))
}

/// The lines that go before a link to the same deal.
pub fn post(language: Language, heading: &str, rivals: &[Level], report: &Report) -> String {
    let names = i18n::all_of(
        language,
        rivals.iter().map(|&it| i18n::level_name(language, it)),
    );
    let score = score(language, report.score);
    let result = match report.helped {
        true => say!(language, "post-helped", score, names),
        false => say!(language, "post-result", score, names),
    };
    [
        heading,
        &result,
        &report.squares,
        &say!(language, "do-better"),
    ]
    .join("\n")
}

/// What a game is played for, and how that stands.
pub fn occasion(language: Language, snapshot: &Snapshot) -> Option<String> {
    Some(match snapshot.config.occasion.as_ref()? {
        Occasion::Stop { orders, .. } => {
            let happenings = snapshot.happenings();
            let ticked = |words: String, feat: Option<Feat>| match feat
                .map(|it| (it.is_limit(), it.is_met(&snapshot.view, &happenings)))
            {
                Some((true, false)) => format!("{words}\u{a0}✗"),
                Some((false, true)) => format!("{words}\u{a0}✓"),
                _ => words,
            };
            let goal = ticked(goal(language, *orders), orders.goal);
            format!(
                "{goal} · {}",
                ticked(bonus(language, *orders), Some(orders.bonus))
            )
        }
        &Occasion::Day(day) => {
            let deal = daily(language, day);
            match snapshot.log.is_copy {
                true => say!(language, "later-try", deal),
                false => say!(language, "first-try", deal),
            }
        }
        &Occasion::Challenge { score: to_beat, .. } => {
            say!(language, "to-beat", score = score(language, to_beat))
        }
    })
}

/// What a finished game has done for its occasion, if its stars do not say.
pub fn verdict(language: Language, snapshot: &Snapshot) -> Option<String> {
    let own = Score::of(&snapshot.view, snapshot.config.soloist()?)?;
    match (snapshot.config.occasion.as_ref()?, stars_earned(snapshot)) {
        (_, Some((_, 0))) => own.won.then(|| say!(language, "goal-missed")),
        (Occasion::Challenge { score, .. }, _) => Some(match own.rank().cmp(&score.rank()) {
            Ordering::Greater => say!(language, "did-better"),
            Ordering::Equal => say!(language, "did-as-well"),
            Ordering::Less => say!(language, "did-worse"),
        }),
        _ => None,
    }
}

pub fn course(language: Language, course: Course) -> String {
    match course {
        Course::CameBack(low) => say!(language, "came-back", chance = i18n::percent(low)),
        Course::NeverInTrouble => say!(language, "never-in-trouble"),
        Course::Slipped(high) => say!(language, "slipped", chance = i18n::percent(high)),
        Course::NeverOnTop => say!(language, "never-on-top"),
    }
}
