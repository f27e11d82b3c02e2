//! The seeds and the targets for packs.

use std::io::Cursor;

use cinderlock_game::Rules;
use cinderlock_pack::{Files, Pack, write_zip};

use crate::matches::play;

/// In the text form of a pack this starts each file, and its name fills the rest of the line.
const FILE_MARK: &str = "\n@@ ";

/// The example's TOML files, and a file that is extended.
fn tables() -> Vec<(&'static str, &'static str)> {
    let tables = cinderlock_assets::example_pack().filter(|(name, _)| name.ends_with(".toml"));
    let texts = tables.filter_map(|(name, bytes)| Some((name, str::from_utf8(bytes).ok()?)));
    texts.chain([("rules/more.toml", "extends = '../base.toml'"), ("base.toml", "warlock.speed = 250")]).collect()
}

pub(crate) fn zip_seeds() -> Vec<Vec<u8>> {
    let fixture = include_bytes!("../../pack/tests/fixtures/pack-v1.zip");
    vec![fixture.into(), write_zip(tables()).expect("memory can be written to")]
}

/// Reads every file of a zipped pack, and plays it over each rule set that takes it.
pub(crate) fn zip(bytes: &[u8]) {
    let Ok(files) = Files::from_zip("fuzz.zip".as_ref(), Cursor::new(bytes.to_vec())) else { return };
    for name in files.names() {
        assert!(!name.starts_with('/') && !name.contains(['\\', ':']) && name.split('/').all(|part| part != ".."));
        let _ = files.read(name);
    }
    let (pack, _) = Pack::survey(files);
    for base in [Rules::party(), Rules::siege()] {
        if let Ok(rules) = base.with_layers(&pack.rule_files(), &mut pack.opener()) {
            play(rules, 300);
        }
    }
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
