//! `cinderlock pack check`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use cinderlock_game::{Medal, Rules};
use cinderlock_pack::{Files, Pack, Problem};
use cinderlock_tables::SourceFile;

use crate::content::packs::{MISPLACED_TRIAL, PackStack, find_pack, look_layer};
use crate::content::{Looks, trials};
use crate::tools::output::write_line;

const UNREAD: &str = "nothing reads this file; rules go in rules.toml, rules/ or stages/, trials in trials/, and looks in looks.toml or looks/";

#[derive(Default)]
struct Report {
    errors: BTreeSet<Problem>,
    warnings: Vec<String>,
}

/// Reports on the pack at `path` as it lies over `below`, and gives it unless it has errors.
pub(super) fn run(path: &Path, below: &PackStack, out: &mut dyn Write) -> Result<Arc<Pack>> {
    let (pack, problems) = Pack::survey(Files::open(&find_pack(path)?.path)?);
    let pack = Arc::new(pack);
    let mut report = Report { errors: problems.into_iter().collect(), ..Report::default() };
    report.check_files(pack.files());
    let rule_sets = report.check_rules(&pack, below);
    report.check_trials(&pack, !rule_sets.is_empty());
    report.check_looks(&pack, below, &rule_sets);

    let mut said = BTreeSet::new();
    report.warnings.retain(|warning| said.insert(warning.clone()));

    for error in &report.errors {
        log::error!("error: {error}");
    }
    for warning in &report.warnings {
        log::warn!("warning: {warning}");
    }
    let path = pack.files().path().display();
    let tally = format!("{} and {}", count(report.errors.len(), "error"), count(report.warnings.len(), "warning"));
    ensure!(report.errors.is_empty(), "{path}: {tally}");
    write_line(out, format_args!("{path}: {} can be used, with {tally}.", pack.manifest().name))?;
    Ok(pack)
}

fn count(number: usize, thing: &str) -> String {
    match number {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{number} {thing}s"),
    }
}

impl Report {
    /// The game reads only the files that it needs, but whoever unpacks a zip reads them all.
    fn check_files(&mut self, files: &Files) {
        self.errors.extend(files.names().filter_map(|name| files.read(name).err()));
    }

    /// Lays the pack over each built-in rule set, and gives those that take it.
    fn check_rules(&mut self, pack: &Pack, below: &PackStack) -> Vec<Rules> {
        let mut extended = BTreeSet::<Arc<str>>::new();
        let mut faults = BTreeMap::<Problem, Vec<&str>>::new();
        let mut rule_sets = Vec::new();
        for (name, base) in Rules::names().filter_map(|name| Some((name, Rules::named(name)?))) {
            let mut opener = pack.opener();
            let mut open = |asking: &SourceFile, path: &str| {
                opener(asking, path).inspect(|file| extended.extend([file.name.clone()]))
            };
            match below.over(&base).rules.with_layers(&pack.rule_files(), &mut open) {
                Ok(rules) if rules.trial().is_some() => {
                    faults.entry(Problem::new(pack.files().path(), MISPLACED_TRIAL)).or_default().push(name);
                }
                Ok(rules) => {
                    self.warnings.extend(rules.warnings());
                    rule_sets.push(rules);
                }
                Err(found) => {
                    for fault in found.all() {
                        faults.entry(fault.into()).or_default().push(name);
                    }
                }
            }
        }
        for (mut problem, names) in faults {
            if names.len() < Rules::names().count() {
                problem.cause += &format!(" (over {})", names.join(" and "));
            }
            self.errors.insert(problem);
        }
        for file in pack.trial_files() {
            let mut opener = pack.opener();
            // Only what it extends is wanted here. Its faults are found when it is checked as a trial.
            _ = Rules::party().with_layers(&[file], &mut |asking, path| {
                opener(asking, path).inspect(|file| extended.extend([file.name.clone()]))
            });
        }
        let unread = pack.other_toml_files().into_iter().filter(|file| !extended.contains(&file.name));
        self.warnings.extend(unread.map(|file| format!("{}: {UNREAD}", file.name)));
        rule_sets
    }

    /// Compiles each trial and runs its solution, unless the rules that they lie over are broken.
    fn check_trials(&mut self, pack: &Arc<Pack>, has_rules: bool) {
        for entry in trials::of_pack(pack).into_iter().filter(|_| has_rules) {
            let rules = match entry.compile() {
                Ok(rules) => rules,
                Err(problems) => {
                    self.errors.extend(problems);
                    continue;
                }
            };
            self.warnings.extend(rules.warnings());
            let Some(trial) = rules.trial().filter(|trial| trial.has_solution()) else {
                self.warnings.push(entry.problem("it has no solution to prove that gold can be had").to_string());
                continue;
            };
            let cause = match trials::solve(&rules) {
                Some(ticks) if trial.medal(ticks) == Some(Medal::Gold) => continue,
                Some(ticks) => format!("its solution takes {} s, which is too long for gold", trials::time(ticks)),
                None => "its solution does not win".into(),
            };
            self.errors.insert(entry.problem(&cause));
        }
    }

    fn check_looks(&mut self, pack: &Pack, below: &PackStack, rule_sets: &[Rules]) {
        let layers: Vec<_> = below.usable().map(|(_, pack)| pack).chain([pack]).map(look_layer).collect();
        match Looks::load(&layers) {
            Ok((looks, warnings)) => {
                self.warnings.extend(warnings.iter().map(ToString::to_string));
                self.warnings.extend(rule_sets.iter().flat_map(|rules| looks.check(rules)));
            }
            Err(faults) => self.errors.extend(faults.all().iter().map(Problem::from)),
        }
    }
}
