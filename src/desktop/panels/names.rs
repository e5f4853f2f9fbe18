//! What a run and its parts are called.

use crate::{
    content::{Course, Mode, Seed, Setup, Stage, rules::STAGES_PER_SECTOR},
    desktop::words::Words,
    storage::Scores,
};

/// Starts the ids of the words and pictures that explain a run's rules.
pub fn subject(setup: &Setup) -> &'static str {
    match setup.mode {
        mode if !setup.is_standard(mode) => mode.name(),
        Mode::Fusion => "fusion",
        Mode::Breaker => "campaign",
        Mode::Dodge => "storm",
        Mode::Shooter => "sortie",
    }
}

pub fn run_name(setup: &Setup, words: &Words) -> String {
    let loops = setup.mode.loop_of(setup.first_stage());
    let name = match (setup.world(), setup.course) {
        (Some(world), _) => words.get(&format!("world-{world}")),
        (_, Course::Lessons) => return words.get("lessons"),
        (_, Course::Endless) => words.get("endless"),
        (_, Course::BossRush) => words.get("boss-rush"),
        (_, Course::Daily) if setup.practice => words.get("daily"),
        (_, Course::Daily) => return daily_name(setup.seed, words),
        (_, Course::Usual) if loops > 0 => words.counted("loop", loops + 1),
        _ => words.get(&format!("mode-{}", setup.mode)),
    };
    let rules = if setup.practice { "practice" } else { setup.rule_set.name() };
    let values = [("mode", name.into()), ("rules", words.get(&format!("rules-{rules}")).into())];
    words.with(if setup.two_players { "run-name-for-two" } else { "run-name" }, values)
}

/// It is always on Normal, so its date stands in the place of its difficulty.
fn daily_name(day: Seed, words: &Words) -> String {
    const FIRST_DAY: i32 = time::OffsetDateTime::UNIX_EPOCH.to_julian_day();
    let number = i32::try_from(day.0).ok().and_then(|day| day.checked_add(FIRST_DAY));
    match number.and_then(|number| time::Date::from_julian_day(number).ok()) {
        Some(date) if day != Scores::UNKNOWN_DAY => {
            words.with("daily-of", [("date", date.to_string().into())])
        }
        _ => words.get("daily-undated"),
    }
}

/// "Wave 3", "Stage 2" or "Sector 1, stage 3".
pub fn stage_name(setup: &Setup, stage: Stage, words: &Words) -> String {
    let place = setup.mode.place_of(stage);
    match setup.mode {
        Mode::Dodge => words.counted("wave", stage.0),
        Mode::Fusion => {
            let [sector, stage] = [place / STAGES_PER_SECTOR, place % STAGES_PER_SECTOR];
            words.with("sector-stage", [("sector", (sector + 1).into()), ("n", (stage + 1).into())])
        }
        Mode::Breaker if setup.course == Course::Usual => {
            words.counted("level", stage.within_world())
        }
        Mode::Breaker => words.counted("level", stage.0),
        Mode::Shooter => words.counted("stage", stage.0),
    }
}
