//! `docs/reference` and `docs/schemas` are made from the schemas that `pack new` writes, and `docs/spells.md` from
//! `list spells`. `BLESS=1` renews them.

mod page;
mod spells;
mod words;

use std::fs;
use std::path::Path;

use crate::packs::with_example;
use crate::run::Folder;

/// Each format's file name and its page's title.
const FORMATS: [(&str, &str); 3] = [("pack", "pack.toml"), ("rules", "rule files"), ("looks", "look files")];

fn docs() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs"))
}

fn assert_is_current(name: &str, fresh: &str) {
    let path = docs().join(name);
    if std::env::var_os("BLESS").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, fresh).unwrap();
    }
    assert!(fs::read_to_string(path).is_ok_and(|text| text == fresh), "docs/{name} is out of date; run with BLESS=1");
}

#[test]
fn the_reference_and_the_schemas_are_current_and_explain_every_key() {
    let folder = with_example();
    for (name, title) in FORMATS {
        let table = fs::read_to_string(folder.path(&format!("frost/{name}.toml"))).unwrap();
        let named = table.lines().next().unwrap().strip_prefix("#:schema ").unwrap();
        let schema = fs::read_to_string(folder.path("frost").join(named)).unwrap();
        assert_is_current(&format!("schemas/{name}.json"), &schema);

        let page = page::write(name, title, &serde_json::from_str(&schema).unwrap());
        assert_is_current(&format!("reference/{name}.md"), &page);
        let unexplained = Vec::from_iter(page.lines().filter(|line| line.ends_with("|  |")));
        assert!(unexplained.is_empty(), "these keys need a doc comment:\n{}", unexplained.join("\n"));
    }
}

#[test]
fn the_page_of_spells_is_current() {
    let listed = |rules| Folder::new().json(&format!("list spells --json --rules {rules}"));
    assert_is_current("spells.md", &spells::write(&listed("party"), &listed("classic")));
}

#[test]
fn the_guide_quotes_the_example_as_it_is() {
    let guide = fs::read_to_string(docs().join("modding.md")).unwrap();
    for (name, bytes) in cinderlock_assets::example_pack().filter(|(name, _)| name.ends_with(".toml")) {
        for line in str::from_utf8(bytes).unwrap().lines().filter(|line| !line.starts_with("# ")) {
            assert!(guide.contains(line), "docs/modding.md lacks this line of {name}: {line}");
        }
    }
}
