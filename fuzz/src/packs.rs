//! The seeds and the targets for packs.

use std::io::Cursor;

use cinderlock_game::{Faults, Rules, Trial};
use cinderlock_pack::{Files, Pack, write_zip};

use crate::matches::{MODES, SPELLS, play};

/// In the text form of a pack this starts each file, and its name fills the rest of the line.
const FILE_MARK: &str = "\n@@ ";

/// The example's TOML files, a file that is extended, the rarer keys of the rules, and a trial.
fn tables() -> Vec<(&'static str, String)> {
    let tables = cinderlock_assets::example_pack().filter(|(name, _)| name.ends_with(".toml"));
    let texts = tables.filter_map(|(name, bytes)| Some((name, str::from_utf8(bytes).ok()?)));
    let more = [
        ("rules/more.toml", "extends = '../base.toml'"),
        ("base.toml", "warlock.speed = 250"),
        ("rules/modes.toml", MODES),
        ("rules/spells.toml", SPELLS),
    ];
    let trial = Trial::built_in().take(1).map(|file| ("trials/first.toml", file.text.to_string()));
    texts.chain(more).map(|(name, text)| (name, text.into())).chain(trial).collect()
}

pub(crate) fn zip_seeds() -> Vec<Vec<u8>> {
    let fixture = include_bytes!("../../pack/tests/fixtures/pack-v1.zip");
    vec![fixture.into(), write_zip(tables()).expect("memory can be written to")]
}

/// Reads every file of a zipped pack, and plays each rule set and trial that comes of it.
pub(crate) fn zip(bytes: &[u8]) {
    let Ok(files) = Files::from_zip("fuzz.zip".as_ref(), Cursor::new(bytes.to_vec())) else { return };
    for name in files.names() {
        assert!(!name.starts_with('/') && !name.contains(['\\', ':']) && name.split('/').all(|part| part != ".."));
        let _ = files.read(name);
    }
    let (pack, _) = Pack::survey(files);
    for rules in rule_sets(&pack).into_iter().flatten() {
        play(rules, 300);
    }
}

/// The pack over the party's and the siege's rules, and then its first trial.
fn rule_sets(pack: &Pack) -> Vec<Result<Rules, Faults>> {
    let own = [Rules::party(), Rules::siege()].map(|base| (base, pack.rule_files()));
    let trial =
        pack.trial_files().into_iter().take(1).map(|file| (Rules::party(), [pack.rule_files(), vec![file]].concat()));
    own.into_iter().chain(trial).map(|(base, files)| base.with_layers(&files, &mut pack.opener())).collect()
}

pub(crate) fn text_seeds() -> Vec<Vec<u8>> {
    vec![tables().iter().map(|(name, text)| format!("{FILE_MARK}{name}\n{text}")).collect::<String>().into()]
}

/// Zips a pack that is given as one text. A change to a zip's own bytes seldom gets past its checksums.
pub(crate) fn text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(bytes) = write_zip(text.split(FILE_MARK).filter_map(|file| file.split_once('\n'))) {
        zip(&bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_gives_a_party_a_siege_and_a_trial() {
        let zip = Cursor::new(write_zip(tables()).unwrap());
        let pack = Pack::read(Files::from_zip("seed.zip".as_ref(), zip).unwrap()).unwrap();
        let kind = |rules: Rules| (rules.is_siege(), rules.trial().is_some());
        let kinds = Vec::from_iter(rule_sets(&pack).into_iter().map(|rules| kind(rules.unwrap())));
        assert_eq!(kinds, [(false, false), (true, false), (false, true)]);
    }
}
