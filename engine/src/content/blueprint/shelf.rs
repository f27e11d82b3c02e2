//! Saves a blueprint as a pack.
//!
//! In `rules.toml` the editor owns the lines between two comments, and in `looks.toml` two keys. All else is a
//! person's, and stays as it is. The second comment has a checksum, which shows a change by hand between them.

use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cinderlock_game::{EVERY_STAGE, Rules, find_name};
use cinderlock_pack::MANIFEST;
use fnv::FnvHasher;
use toml_edit::{DocumentMut, value};

use super::writing::{as_key, quoted};
use super::{Blueprint, Home, clean_name, key_for};
use crate::content::packs::{PackEntry, PackStack};
use crate::util::files;

const RULES: &str = "rules.toml";
const LOOKS: &str = "looks.toml";
const OPENING: &str = "# The stage editor writes from here: ";
const CLOSING: &str = "# The stage editor writes to here, and keeps what you add above and below. ";
const MAX_COPIES: u32 = 999;

pub(crate) struct Saved {
    pub home: Home,
    /// A copy of the `rules.toml` that was there, if a person had changed the editor's lines in it.
    pub copy: Option<PathBuf>,
}

fn checksum(table: &str) -> String {
    let mut hasher = FnvHasher::default();
    table.lines().for_each(|line| hasher.write(line.as_bytes()));
    format!("({:08x})", hasher.finish() as u32)
}

fn block(blueprint: &Blueprint) -> String {
    let (key, table) = (blueprint.key(), blueprint.table(&blueprint.key()));
    format!("{OPENING}{key}\n{table}{CLOSING}{}\n", checksum(&table))
}

/// The text before the editor's lines for `key`, whether those are as it wrote them, and the text after them.
fn split<'a>(rules: &'a str, key: &str) -> Option<(&'a str, bool, &'a str)> {
    let (before, rest) = rules.split_once(OPENING)?;
    let (named, rest) = rest.split_once('\n')?;
    let (table, rest) = rest.split_once(CLOSING)?;
    let (sum, after) = rest.split_once('\n').unwrap_or((rest, ""));
    (named.trim() == key).then(|| (before, sum.trim() == checksum(table), after))
}

pub(super) fn made_by_the_editor(home: &Home) -> bool {
    let path = home.folder.join(RULES);
    path.is_file() && files::read_text(&path).is_ok_and(|rules| split(&rules, &home.key).is_some())
}

/// The word in front keeps it from being a name that some system reserves.
fn folder_for(noun: &str, key: &str, packs_folder: &Path) -> PathBuf {
    packs_folder.join(files::safe_name(&format!("{noun}-{key}")))
}

fn has_a_folder(name: &str, packs_folder: &Path) -> bool {
    ["stage", "hall"].iter().any(|noun| folder_for(noun, &key_for(name), packs_folder).symlink_metadata().is_ok())
}

/// Why a new pack cannot have this `name`, beside the `packs` that are in use.
fn objection(name: &str, packs: &PackStack, packs_folder: &Path) -> Option<String> {
    if key_for(name).is_empty() {
        return Some("Its name needs a letter or a digit.".into());
    }
    let mut taken = Vec::from([EVERY_STAGE, "every stage"].map(String::from));
    taken.extend(packs.entries().iter().map(PackEntry::name));
    for base in [Rules::party(), Rules::siege()] {
        for rules in [packs.over(&base).rules, base] {
            taken.extend(rules.stages().chain(rules.halls().map(|(hall, _)| hall)).map(String::from));
        }
    }
    let is_taken = has_a_folder(name, packs_folder) || find_name("", name, taken.iter().map(String::as_str)).is_ok();
    is_taken.then(|| format!("There is already a stage or a pack called {name}. Give this one another name."))
}

/// A name for a copy of the stage called `name`, which no pack in `packs_folder` has.
pub(crate) fn free_name(name: &str, packs_folder: Option<&Path>) -> String {
    const STEM_LETTERS: usize = 20;
    let stem = String::from_iter(format!("My {}", name.trim_start_matches("My ")).chars().take(STEM_LETTERS));
    let is_free = |name: &String| !packs_folder.is_some_and(|folder| has_a_folder(name, folder));
    let mut names = [clean_name(&stem)].into_iter().chain((2..=MAX_COPIES).map(|count| format!("{stem} {count}")));
    names.find(is_free).unwrap_or_else(|| name.into())
}

fn looks_with(looks: &str, blueprint: &Blueprint) -> Result<String> {
    let mut looks: DocumentMut = looks.parse()?;
    let look = looks.get_mut("stages").and_then(|stages| stages.as_table_like_mut()?.get_mut(&blueprint.key()));
    let Some(look) = look.and_then(|look| look.as_table_like_mut()) else {
        let like = blueprint.like.as_deref().map(|like| format!("like = {}\n", quoted(like))).unwrap_or_default();
        let (key, biome) = (as_key(&blueprint.key()), quoted(&blueprint.biome));
        let text = format!("{looks}\n[stages.{key}]\nbiome = {biome}\n{like}");
        text.parse::<DocumentMut>()?;
        return Ok(text);
    };
    // Whatever it is like stays for as long as its biome does.
    if look.get("biome").and_then(|biome| biome.as_str()) != Some(&blueprint.biome) {
        let comments = look.get("biome").and_then(|old| old.as_value()).map(|old| old.decor().clone());
        let mut biome = value(&blueprint.biome);
        if let Some((biome, comments)) = biome.as_value_mut().zip(comments) {
            *biome.decor_mut() = comments;
        }
        match look.get_mut("biome") {
            Some(old) => *old = biome,
            None => _ = look.insert("biome", biome),
        }
        if blueprint.like.is_none() {
            look.remove("like");
        }
    }
    Ok(looks.to_string())
}

/// Makes the pack in a hidden folder, and moves it into place once it is whole and can be read.
fn create(blueprint: &Blueprint, folder: &Path, packs_folder: &Path) -> Result<()> {
    fs::create_dir_all(packs_folder)?;
    let hidden = files::draft_folder_in(packs_folder)?;
    let draft = hidden.path().join("pack");
    fs::create_dir(&draft)?;
    let description = quoted(&format!("A {} made with the stage editor.", blueprint.noun()));
    let manifest = format!("version = 1\nname = {}\ndescription = {description}\n", quoted(blueprint.name.trim()));
    files::save(&draft.join(MANIFEST), manifest.as_bytes())?;
    files::save(&draft.join(RULES), format!("version = 1\n\n{}", block(blueprint)).as_bytes())?;
    files::save(&draft.join(LOOKS), looks_with("version = 1\n", blueprint)?.as_bytes())?;
    if let Some(problem) = PackStack::new(vec![PackEntry::open(&draft)]).first_problem() {
        bail!("{}", problem.cause);
    }
    Ok(fs::rename(draft, folder)?)
}

/// Both texts are made before either is written. Returns where the old rules were copied to, if they had to be.
fn update(blueprint: &Blueprint, home: &Home) -> Result<Option<PathBuf>> {
    let (rules_path, looks_path) = (home.folder.join(RULES), home.folder.join(LOOKS));
    let old_rules = files::read_text(&rules_path)?;
    let (before, is_untouched, after) = split(&old_rules, &home.key).context("its marks have gone")?;
    let rules = format!("{before}{}{after}", block(blueprint));
    if let Err(clash) = rules.parse::<toml::Table>() {
        bail!("what has been added to its {RULES} does not fit: {}", clash.message());
    }
    let old_looks = if looks_path.exists() { files::read_text(&looks_path)? } else { "version = 1\n".into() };
    let looks = looks_with(&old_looks, blueprint).ok().with_context(|| format!("its {LOOKS} cannot be read"))?;

    let mut copy = None;
    if !is_untouched {
        // A pack passes over a name that ends in a tilde.
        let mut names = (1..=MAX_COPIES).map(|count| home.folder.join(format!("{RULES}.{count}~")));
        let path = names.find(|path| !path.exists()).context("it has too many old copies")?;
        files::save(&path, old_rules.as_bytes())?;
        copy = Some(path);
    }
    files::save(&rules_path, rules.as_bytes())?;
    if looks != old_looks {
        files::save(&looks_path, looks.as_bytes())
            .inspect_err(|_| _ = files::save(&rules_path, old_rules.as_bytes()))?;
    }
    Ok(copy)
}

/// Saves over `home` if the blueprint still has its name, and otherwise as a new pack, beside the `packs` in use.
pub(crate) fn save(
    blueprint: &Blueprint,
    home: Option<&Home>,
    packs: &PackStack,
    packs_folder: &Path,
) -> Result<Saved> {
    if let Err(faults) = blueprint.rules() {
        bail!("{}", faults[0].words);
    }
    let key = blueprint.key();
    if let Some(home) = home.filter(|home| home.key == key && made_by_the_editor(home)) {
        let copy = update(blueprint, home).with_context(|| home.folder.display().to_string())?;
        return Ok(Saved { home: home.clone(), copy });
    }
    let present = PackStack::new(packs.entries().iter().filter(|entry| entry.path.exists()).cloned().collect());
    if let Some(objection) = objection(blueprint.name.trim(), &present, packs_folder) {
        bail!("{objection}");
    }
    let folder = folder_for(blueprint.noun(), &key, packs_folder);
    create(blueprint, &folder, packs_folder).with_context(|| folder.display().to_string())?;
    Ok(Saved { home: Home { folder, key }, copy: None })
}
