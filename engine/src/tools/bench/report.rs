//! `bench all`'s report: one HTML page with a plot for each scene, which carries its figures as JSON for `bench compare`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::results::Run;
use crate::util::files;

const VERSION: u64 = 1;
const OPENING: &str = r#"<script type="application/json" id="figures">"#;
const SIXTY_A_SECOND: f64 = 1000.0 / 60.0;

pub(super) fn figures(runs: &[Run], pose: Value) -> Result<Value> {
    let mut figures = json!({ "version": VERSION, "pose": pose });
    for run in runs {
        figures[run.script.name()] = run.figures()?;
    }
    Ok(figures)
}

/// Every plain value, under a name such as `brawl.cpu_ms.ui`.
fn leaves(name: &str, value: &Value) -> BTreeMap<String, Value> {
    match value.as_object() {
        Some(fields) => fields.iter().flat_map(|(key, value)| leaves(&format!("{name}.{key}"), value)).collect(),
        None => [(name.trim_start_matches('.').into(), value.clone())].into(),
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Number(number) if number.is_f64() => format!("{:.3}", number.as_f64().unwrap_or_default()),
        Value::String(words) => words.clone(),
        Value::Null => "-".into(),
        other => other.to_string(),
    }
}

pub(super) fn page(figures: &Value, runs: &[Run]) -> String {
    let section = |name: &str, plot: String| {
        let row = |(name, value): (String, Value)| {
            format!("<tr><th>{name}<td>{}\n", in_words(&value).replace('&', "&amp;").replace('<', "&lt;"))
        };
        format!(
            "<h2>{name}</h2>\n{plot}<table>\n{}</table>\n",
            leaves("", &figures[name]).into_iter().map(row).collect::<String>()
        )
    };
    let scenes: String = runs.iter().map(|run| section(run.script.name(), plot(run))).collect();
    format!(
        "<!doctype html>\n<meta charset=utf-8>\n<title>Cinderlock benchmarks</title>\n\
         <style>body {{ font: 15px sans-serif; max-width: 50em; margin: auto }} th {{ text-align: left; padding-right: 2em }}</style>\n\
         <h1>Cinderlock {} on {} {}</h1>\n{scenes}{}{OPENING}{}</script>\n",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH,
        section("pose", String::new()),
        figures.to_string().replace('<', "\\u003c"),
    )
}

/// Each frame's time, and our CPU's share of it.
fn plot(run: &Run) -> String {
    let times = || {
        run.samples
            .iter()
            .map(|sample| [sample.frame, sample.counters.cpu_total()].map(|time| time.as_secs_f64() * 1000.0))
    };
    let top = times().map(|[frame, _]| frame).fold(SIXTY_A_SECOND, f64::max) * 1.15;
    let y = |ms: f64| 200.0 * (1.0 - ms / top);
    let line = |which: usize, colour: &str| {
        let points = times()
            .enumerate()
            .map(|(frame, ms)| format!("{:.1},{:.1} ", 800.0 * frame as f64 / run.samples.len() as f64, y(ms[which])));
        format!("<polyline fill='none' stroke='{colour}' points='{}'/>", points.collect::<String>())
    };
    format!(
        "<svg viewBox='0 0 800 200' style='background: #f4f0ec' font-size='13'>\
         <path d='M0 {budget:.1}H800' stroke='grey' stroke-dasharray='4'/><text x='750' y='{budget:.1}' dy='-3'>60 fps</text>{}{}\
         <text x='4' y='14'>0 to {top:.0} ms: <tspan fill='#c40'>whole frame</tspan>, <tspan fill='#06c'>our CPU time</tspan></text></svg>\n",
        line(0, "#c40"),
        line(1, "#06c"),
        budget = y(SIXTY_A_SECOND),
    )
}

/// A page, or what `--json` printed.
fn read(path: &Path) -> Result<BTreeMap<String, Value>> {
    let text = files::read_text(path)?;
    let json = text.split_once(OPENING).and_then(|(_, rest)| rest.split('<').next()).unwrap_or(&text);
    let figures: Value =
        serde_json::from_str(json).with_context(|| format!("{}: this is not a benchmark's report", path.display()))?;
    ensure!(
        figures["version"].as_u64().is_none_or(|version| version <= VERSION),
        "{}: it needs a newer Cinderlock",
        path.display()
    );
    Ok(leaves("", &figures))
}

pub(super) fn compare(before: &Path, after: &Path, out: &mut dyn Write) -> Result<()> {
    let (old, new) = (read(before)?, read(after)?);
    ensure!(
        old.keys().any(|name| new.contains_key(name)),
        "{} and {} have no figure in common",
        before.display(),
        after.display()
    );
    writeln!(out, "{:<28}{:>14}{:>14}{:>9}", "", "before", "after", "change")?;
    for (name, old, new) in old.iter().filter_map(|(name, old)| Some((name, old, new.get(name)?))) {
        match old.as_f64().zip(new.as_f64()) {
            Some((from, to)) => {
                let change = if from == to || from == 0.0 {
                    String::new()
                } else {
                    format!("{:+.0}%", 100.0 * (to / from - 1.0))
                };
                writeln!(out, "{name:<28}{:>14}{:>14}{change:>9}", in_words(old), in_words(new))?;
            }
            None if old != new => writeln!(out, "{name:<28}{} -> {}", in_words(old), in_words(new))?,
            None => {}
        }
    }
    Ok(())
}
