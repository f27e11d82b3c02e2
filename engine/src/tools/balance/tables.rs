//! The report as tables, for people to read.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::targets::{entries, in_percent, in_seconds};
use crate::tools::output::write_table;

fn seconds(figure: &Value) -> Option<String> {
    figure.as_f64().map(in_seconds)
}

fn percent(figure: &Value) -> Option<String> {
    figure.as_f64().map(in_percent)
}

fn rows(part: &Value, row: impl Fn(&str, &Value) -> Value) -> Vec<Value> {
    entries(part).map(|(name, figures)| row(name, figures)).collect()
}

/// The targets come first, and then the figures behind them.
pub(super) fn write(out: &mut dyn Write, report: &Value) -> io::Result<()> {
    let mut targets = report["targets"].as_array().cloned().unwrap_or_default();
    for target in &mut targets {
        target["met"] = if target["met"] == true { "yes" } else { "NO" }.into();
    }
    let stages = rows(&report["rounds"]["stages"], |stage, figures| {
        let seats = Vec::from_iter(figures["seats"].as_array().into_iter().flatten().filter_map(percent));
        json!({
            "stage": stage,
            "rounds": figures["rounds"],
            "median": seconds(&figures["median_s"]),
            "longest": seconds(&figures["longest_s"]),
            "first_death": seconds(&figures["first_death_s"]),
            "unforced": percent(&figures["unforced"]),
            "won_by_each_seat": seats.join(" "),
        })
    });
    let causes = entries(&report["rounds"]["deaths"]).filter(|(cause, _)| *cause != "all");
    let causes =
        causes.map(|(cause, share)| json!({ "death": cause.replace('_', " "), "share": percent(share) })).collect();
    let wins = |name: &str, figures: &Value| {
        let [matches, rounds] = ["matches_won", "rounds_won"].map(|key| percent(&figures[key]));
        json!({ "smaller_side": name.replace('_', " "), "rival": name, "matches": figures["matches"], "matches_won": matches, "rounds_won": rounds })
    };
    let duels = rows(&report["duels"], |duel, won| json!({ "duel": duel.replace('_', " "), "won": percent(won) }));
    let spells = rows(&report["share_of_wins"], |spell, share| {
        let [error, casts] = ["error_of_share", "casts_per_minute"].map(|key| &report[key][spell]);
        json!({ "spell": spell, "share_of_wins": share, "error": error, "casts_per_minute": casts })
    });

    let gauntlet = rows(&report["gauntlet"], |difficulty, figures| {
        let mut row = figures.clone();
        row["gauntlet"] = difficulty.into();
        row["won"] = percent(&figures["won"]).into();
        row
    });

    let tables: [(Vec<Value>, &[&str]); 8] = [
        (targets, &["target", "wanted", "met", "measured"]),
        (stages, &["stage", "rounds", "median", "longest", "first_death", "unforced", "won_by_each_seat"]),
        (causes, &["death", "share"]),
        (rows(&report["teams"], wins), &["smaller_side", "matches", "matches_won", "rounds_won"]),
        (duels, &["duel", "won"]),
        (rows(&report["rivals"], wins), &["rival", "matches", "matches_won", "rounds_won"]),
        (spells, &["spell", "share_of_wins", "error", "casts_per_minute"]),
        (gauntlet, &["gauntlet", "runs", "won", "fights_won", "minutes", "minutes_when_won"]),
    ];
    for (nth, (rows, columns)) in tables.iter().filter(|(rows, _)| !rows.is_empty()).enumerate() {
        if nth > 0 {
            writeln!(out)?;
        }
        write_table(out, rows, columns)?;
    }
    Ok(())
}
