//! The report of `bench all`: one HTML page with a plot for each scene.
//!
//! The page also carries its results as JSON, for `bench compare`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::results::{Run, Sample};
use crate::tools::output::write_line;
use crate::util::files;

const VERSION: u64 = 1;
/// The results follow this tag in the page.
const RESULTS_TAG: &str = r#"<script type="application/json" id="figures">"#;

const PLOT_WIDTH: f64 = 800.0;
const PLOT_HEIGHT: f64 = 200.0;
/// The top of a plot is this much above its slowest frame.
const PLOT_HEADROOM: f64 = 1.15;
const FRAME_BUDGET_MS: f64 = 1000.0 / 60.0;
const FRAME_COLOUR: &str = "#c40";
const CPU_COLOUR: &str = "#06c";

pub(super) fn results(runs: &[Run], pose: Value) -> Result<Value> {
    let mut results = json!({ "version": VERSION, "pose": pose });
    for run in runs {
        results[run.scene.name()] = run.results()?;
    }
    Ok(results)
}

/// Every plain value within `value`, under a name such as `brawl.cpu_ms.ui`.
fn flatten(prefix: &str, value: &Value) -> BTreeMap<String, Value> {
    match value.as_object() {
        Some(fields) => fields.iter().flat_map(|(key, value)| flatten(&format!("{prefix}.{key}"), value)).collect(),
        None => [(prefix.trim_start_matches('.').into(), value.clone())].into(),
    }
}

fn format_value(value: &Value) -> String {
    match value {
        Value::Number(number) if number.is_f64() => format!("{:.3}", number.as_f64().unwrap_or_default()),
        Value::String(text) => text.clone(),
        Value::Null => "-".into(),
        other => other.to_string(),
    }
}

pub(super) fn page(results: &Value, runs: &[Run]) -> String {
    let mut sections = String::new();
    for run in runs {
        sections += &section(results, run.scene.name(), &plot(run));
    }
    sections += &section(results, "pose", "");
    format!(
        "<!doctype html>\n<meta charset=utf-8>\n<title>Cinderlock benchmarks</title>\n\
         <style>body {{ font: 15px sans-serif; max-width: 50em; margin: auto }} th {{ text-align: left; padding-right: 2em }}</style>\n\
         <h1>Cinderlock {version} on {system} {processor}</h1>\n{sections}{RESULTS_TAG}{json}</script>\n",
        version = env!("CARGO_PKG_VERSION"),
        system = std::env::consts::OS,
        processor = std::env::consts::ARCH,
        json = results.to_string().replace('<', "\\u003c"),
    )
}

fn section(results: &Value, name: &str, plot: &str) -> String {
    let mut rows = String::new();
    for (key, value) in flatten("", &results[name]) {
        let escaped = format_value(&value).replace('&', "&amp;").replace('<', "&lt;");
        rows += &format!("<tr><th>{key}<td>{escaped}\n");
    }
    format!("<h2>{name}</h2>\n{plot}<table>\n{rows}</table>\n")
}

/// An SVG of each frame's time, and of our CPU's share of it.
fn plot(run: &Run) -> String {
    let ms = |time: Duration| time.as_secs_f64() * 1000.0;
    let top = run.samples.iter().map(|sample| ms(sample.frame_time)).fold(FRAME_BUDGET_MS, f64::max) * PLOT_HEADROOM;
    let y = |ms: f64| PLOT_HEIGHT * (1.0 - ms / top);
    let line = |time: fn(&Sample) -> Duration, colour: &str| {
        let mut points = String::new();
        for (frame, sample) in run.samples.iter().enumerate() {
            let x = PLOT_WIDTH * frame as f64 / run.samples.len() as f64;
            points += &format!("{x:.1},{:.1} ", y(ms(time(sample))));
        }
        format!("<polyline fill='none' stroke='{colour}' points='{points}'/>")
    };
    format!(
        "<svg viewBox='0 0 {PLOT_WIDTH} {PLOT_HEIGHT}' style='background: #f4f0ec' font-size='13'>\
         <path d='M0 {budget:.1}H{PLOT_WIDTH}' stroke='grey' stroke-dasharray='4'/>\
         <text x='750' y='{budget:.1}' dy='-3'>60 fps</text>{frame_line}{cpu_line}\
         <text x='4' y='14'>0 to {top:.0} ms: <tspan fill='{FRAME_COLOUR}'>whole frame</tspan>, \
         <tspan fill='{CPU_COLOUR}'>our CPU time</tspan></text></svg>\n",
        frame_line = line(|sample| sample.frame_time, FRAME_COLOUR),
        cpu_line = line(|sample| sample.cost.cpu_total(), CPU_COLOUR),
        budget = y(FRAME_BUDGET_MS),
    )
}

/// Reads the results from a page, or from what `--json` printed.
fn read(path: &Path) -> Result<BTreeMap<String, Value>> {
    let text = files::read_text(path)?;
    let json = match text.split_once(RESULTS_TAG) {
        Some((_, rest)) => rest.split('<').next().unwrap_or(rest),
        None => &text,
    };
    let results: Value =
        serde_json::from_str(json).with_context(|| format!("{}: this is not a benchmark's report", path.display()))?;
    let is_newer = results["version"].as_u64().is_some_and(|version| version > VERSION);
    ensure!(!is_newer, "{}: it needs a newer Cinderlock", path.display());
    Ok(flatten("", &results))
}

/// Prints each result that two reports both have, with its change.
pub(super) fn compare(before: &Path, after: &Path, out: &mut dyn Write) -> Result<()> {
    let old_results = read(before)?;
    let new_results = read(after)?;
    let overlaps = old_results.keys().any(|name| new_results.contains_key(name));
    ensure!(overlaps, "{} and {} have no figure in common", before.display(), after.display());
    writeln!(out, "{:<28}{:>14}{:>14}{:>9}", "", "before", "after", "change")?;
    for (name, old) in &old_results {
        let Some(new) = new_results.get(name) else { continue };
        if let Some((from, to)) = old.as_f64().zip(new.as_f64()) {
            let change = format_change(from, to);
            write_line(out, format_args!("{name:<28}{:>14}{:>14}{change:>9}", format_value(old), format_value(new)))?;
        } else if old != new {
            write_line(out, format_args!("{name:<28}{} -> {}", format_value(old), format_value(new)))?;
        }
    }
    Ok(())
}

fn format_change(from: f64, to: f64) -> String {
    if from == to || from == 0.0 { String::new() } else { format!("{:+.0}%", 100.0 * (to / from - 1.0)) }
}
