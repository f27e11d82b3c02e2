//! What the figures of a report are meant to be.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

/// Some figures that must all lie in one range.
struct Target<'a> {
    name: &'static str,
    /// The range, in words.
    wanted: &'static str,
    range: RangeInclusive<f64>,
    show: fn(f64) -> String,
    /// Each with what it is of.
    figures: Vec<(&'a str, f64)>,
}

pub(super) fn in_seconds(seconds: f64) -> String {
    format!("{seconds:.0} s")
}

pub(super) fn in_percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// The keys and values of a part of a report, which may be missing.
pub(super) fn entries(part: &Value) -> impl Iterator<Item = (&str, &Value)> {
    part.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// The number or the numbers under `key` in each entry of `part`.
fn figures<'a>(part: &'a Value, key: &str) -> Vec<(&'a str, f64)> {
    let mut figures = Vec::new();
    for (name, entry) in entries(part) {
        let values = entry[key].as_array().map_or(std::slice::from_ref(&entry[key]), Vec::as_slice);
        figures.extend(values.iter().filter_map(Value::as_f64).map(|figure| (name, figure)));
    }
    figures
}

impl Target<'_> {
    /// Returns `None` if its trial was not run.
    fn row(mut self) -> Option<Value> {
        self.figures.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        let show = |&(name, figure): &(&str, f64)| format!("{} ({})", (self.show)(figure), name.replace('_', " "));
        let mut ends = vec![show(self.figures.first()?), show(self.figures.last()?)];
        ends.dedup();
        let is_met = self.figures.iter().all(|(_, figure)| self.range.contains(figure));
        Some(json!({ "target": self.name, "wanted": self.wanted, "measured": ends.join(" to "), "met": is_met }))
    }
}

/// A row for each target that `report` has figures for. Rules that keep to one stage have the pace of `classic`.
///
/// The pace and the seats' shares are held to theirs only where each plays for itself, until one `is_left_standing`.
pub(super) fn judge(report: &Value, keeps_to_one_stage: bool, is_left_standing: bool) -> Vec<Value> {
    let stages = &report["rounds"]["stages"];
    let time = |name, wanted, range, figures| Target { name, wanted, range, show: in_seconds, figures };
    let share = |name, wanted, range, figures| Target { name, wanted, range, show: in_percent, figures };
    let mut targets = Vec::new();
    if is_left_standing && keeps_to_one_stage {
        let own = &report["rounds"]["own_stage"];
        let median = Vec::from_iter(own["stage"].as_str().zip(own["median_s"].as_f64()));
        targets.push(time("Median round on its own stage", "120 s at most", 0.0..=120.0, median));
    } else if is_left_standing {
        targets.extend([
            time("Median round", "35 to 60 s", 35.0..=60.0, figures(stages, "median_s")),
            time("Longest round", "90 s at most", 0.0..=90.0, figures(stages, "longest_s")),
            time("Median time to the first death", "25 s at most", 0.0..=25.0, figures(stages, "first_death_s")),
        ]);
    }
    targets.push(share("Unforced deaths", "under 8%", 0.0..=0.08f64.next_down(), figures(stages, "unforced")));
    if is_left_standing {
        targets.push(share("A seat's share of rounds", "18 to 32%", 0.18..=0.32, figures(stages, "seats")));
    }
    let duels = entries(&report["duels"]).filter(|(name, _)| *name != "hard_beats_easy");
    let duels = duels.filter_map(|(name, won)| Some((name, won.as_f64()?))).collect();
    targets.extend([
        share("The smaller side's matches", "30 to 60%", 0.3..=0.6, figures(&report["teams"], "matches_won")),
        share("A level against the one below", "65% or more", 0.65..=1.0, duels),
    ]);
    targets.into_iter().filter_map(Target::row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_stage_out_of_range_misses_a_target_and_a_trial_that_was_not_run_has_no_row() {
        let stage = |median: u32| json!({ "median_s": median, "unforced": 0.08, "seats": [0.2, 0.3] });
        let report = json!({ "rounds": { "stages": { "floe": stage(61), "pit": stage(35) } } });
        let rows = judge(&report, false, true);
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row["met"] == true)), [false, false, true]);
        assert_eq!(rows[0]["measured"], "35 s (pit) to 61 s (floe)");
    }
}
