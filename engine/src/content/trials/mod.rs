//! The trials that there are: the built-in ones, and those of packs.
//!
//! Compiling one takes longer than a frame, so a list is made from the few keys that it shows.

mod playing;

use std::sync::Arc;

use cinderlock_game::{Medal, Rules, TICKS_PER_SECOND, Trial};
use cinderlock_pack::{Pack, Problem};
use cinderlock_tables::{SourceFile, key_of};
pub(crate) use playing::{SEED, roster, solution, solve, targets};
use toml::Value;

use super::file_names;
use super::packs::PackStack;

/// The stage key of trials that leave their biome to their school.
pub(crate) const STAGE: &str = "trial";

#[derive(Clone)]
pub(crate) struct TrialEntry {
    /// A built-in trial's file name, or a pack's name, a slash and the file's name.
    pub key: String,
    pub name: String,
    pub text: String,
    pub school: Option<String>,
    /// The key of the spell that it is about.
    pub spell: String,
    /// The ticks that each medal allows, the best first.
    pub times: [(Medal, u32); 3],
    pub pack: Option<Arc<Pack>>,
    file: SourceFile,
}

/// The built-in trials and then those of `packs`, with each school's together.
pub(crate) fn all(packs: &PackStack) -> Vec<TrialEntry> {
    let built_in = Trial::built_in().map(|file| TrialEntry::skim(file.name.to_string(), file, None));
    let packs = packs.usable().filter_map(|(index, _)| packs.entries()[index].pack.as_ref());
    let mut entries = Vec::from_iter(built_in.chain(packs.flat_map(of_pack)));
    let schools = Vec::from_iter(entries.iter().map(|entry| entry.school.clone()));
    entries.sort_by_key(|entry| schools.iter().position(|school| *school == entry.school));
    entries
}

pub(crate) fn of_pack(pack: &Arc<Pack>) -> Vec<TrialEntry> {
    let entry = |file: SourceFile| {
        let key = format!("{}/{}", key_of(&pack.manifest().name), file_names::stem(&file.name).to_lowercase());
        TrialEntry::skim(key, file, Some(pack.clone()))
    };
    pack.trial_files().into_iter().map(entry).collect()
}

impl TrialEntry {
    /// What cannot be read is left blank. Compiling says what is wrong.
    fn skim(key: String, file: SourceFile, pack: Option<Arc<Pack>>) -> Self {
        let table: toml::Table = file.text.parse().unwrap_or_default();
        let get = |key: &str| table.get("trial")?.get(key);
        let text = |key: &str| get(key)?.as_str();
        let ticks = |key: &str| {
            let seconds = get(key).and_then(|value| value.as_float().or(value.as_integer().map(|whole| whole as f64)));
            (seconds.unwrap_or(0.0) * f64::from(TICKS_PER_SECOND)).round() as u32
        };
        Self {
            name: text("name").unwrap_or(file_names::stem(&file.name)).into(),
            text: text("text").unwrap_or_default().into(),
            school: text("school").map(key_of),
            spell: featured_spell(
                get("spells").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str),
            ),
            times: [(Medal::Gold, ticks("gold")), (Medal::Silver, ticks("silver")), (Medal::Bronze, ticks("bronze"))],
            key,
            pack,
            file,
        }
    }

    /// Lays it over the party's rules and its own pack's, and over no other pack: its times are then the same for all.
    pub(crate) fn compile(&self) -> Result<Rules, Vec<Problem>> {
        let laid = match &self.pack {
            Some(pack) => {
                let files = [pack.rule_files(), vec![self.file.clone()]].concat();
                Rules::party().with_layers(&files, &mut pack.opener())
            }
            None => Rules::party().with_layers(std::slice::from_ref(&self.file), &mut |_, name| Err(name.into())),
        };
        let rules = laid.map_err(|faults| Vec::from_iter(faults.all().iter().map(Problem::from)))?;
        match rules.trial() {
            Some(_) => Ok(rules),
            None => Err(vec![self.problem("it has no `trial` table, or extends other rules than the party's")]),
        }
    }

    pub(crate) fn problem(&self, cause: &str) -> Problem {
        Problem::new(self.file.name.as_ref().as_ref(), cause)
    }
}

fn featured_spell<'a>(spells: impl Iterator<Item = &'a str>) -> String {
    spells.map(key_of).find(|key| key != "fireball").unwrap_or_else(|| "fireball".into())
}

/// The key of the biome that suits a school.
pub(crate) fn biome(school: Option<&str>) -> &'static str {
    match school.unwrap_or_default() {
        "frost" => "glacier",
        "storm" | "tide" => "storm_sea",
        "stone" | "wind" | "light" => "desert",
        "thorn" => "swamp",
        "steel" => "forge",
        "void" | "time" => "astral",
        _ => "volcano",
    }
}

/// A trial's time, in seconds with their hundredths.
pub(crate) fn time(ticks: u32) -> String {
    format!("{:.2}", seconds(ticks))
}

pub(crate) fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Looks;

    #[test]
    fn what_is_skimmed_of_each_trial_is_what_it_compiles_to_and_its_solution_earns_gold() {
        let entries = all(&PackStack::default());
        assert_eq!(entries.len(), Trial::built_in().count());
        for entry in entries {
            let rules = entry.compile().unwrap();
            let trial = rules.trial().unwrap();
            assert_eq!((&*entry.name, &*entry.text), (trial.name(), trial.text()));
            assert_eq!((entry.school.as_deref(), entry.times), (trial.school(), trial.times()));
            assert_eq!(solve(&rules).and_then(|ticks| trial.medal(ticks)), Some(Medal::Gold), "{}", entry.key);
            assert!(Looks::standard().find_biome(biome(trial.school())).is_ok());
        }
    }
}
