//! Packs as people make them, and as nobody should.

mod folders;
mod zips;

use std::path::{Path, PathBuf};

use cinderlock_pack::Pack;
use cinderlock_tables::SourceFile;

const MANIFEST: (&str, &str) = ("pack.toml", "version = 1\nname = 'Test'");

fn write_folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pack-v1")
}

fn names_in(pack: &Pack, files: &[SourceFile]) -> Vec<String> {
    let top = pack.files().label("");
    files.iter().map(|file| file.name.strip_prefix(&top).unwrap().into()).collect()
}

#[test]
fn a_pack_of_version_1_opens_whole_as_a_folder_by_its_manifest_and_as_a_zip() {
    for path in [fixture(), fixture().join("pack.toml"), fixture().with_extension("zip")] {
        assert!(cinderlock_pack::is_pack(&path));
        let pack = Pack::open(&path).unwrap();
        let said = pack.manifest();
        assert_eq!([&said.name, &said.author, &said.release], ["First edition", "Cinderlock", "1.0"]);
        assert_eq!([&said.licence, &said.credits], ["MIT OR Apache-2.0", "Nobody's art: it has none."]);
        assert!(said.description.starts_with("Every key"));
        assert_eq!(names_in(&pack, &pack.rule_files()), ["rules.toml", "rules/short.toml", "stages/disc.toml"]);
        assert_eq!(names_in(&pack, &pack.look_files()), ["looks.toml", "looks/scourge.toml"]);
        assert_eq!(names_in(&pack, &pack.other_toml_files()), ["common/speed.toml"]);
    }
}

#[test]
fn a_later_manifest_says_only_that_it_needs_a_newer_game() {
    let folder = write_folder(&[("pack.toml", "needs = ['another']\nversion = 2")]);
    let (_, problems) = Pack::survey(cinderlock_pack::Files::open(folder.path()).unwrap());
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert!(problems[0].to_string().contains("pack.toml: line 2, column 11: version 2 needs a newer Cinderlock"));
}

#[test]
fn every_fault_of_a_manifest_is_given_with_its_line() {
    let text = format!("version = 1\nname = 'Test'\nauther = 'Me'\nrelease = '{}'", "9".repeat(21));
    let folder = write_folder(&[("pack.toml", &text)]);
    let (_, problems) = Pack::survey(cinderlock_pack::Files::open(folder.path()).unwrap());
    let lines: Vec<_> = problems.iter().map(|problem| problem.place.unwrap().0).collect();
    assert_eq!(lines, [3, 4]);
    assert!(problems[0].cause.contains("the nearest is `author`") && problems[1].cause.contains("limit of 20"));
}

#[test]
fn extends_is_followed_from_the_file_that_asks_and_never_out_of_the_pack() {
    let folder =
        write_folder(&[("pack/pack.toml", MANIFEST.1), ("pack/rules/a.toml", ""), ("pack/Base.toml", "# base")]);
    std::fs::write(folder.path().join("outside.toml"), "").unwrap();
    let pack = Pack::open(&folder.path().join("pack")).unwrap();
    let asking = &pack.rule_files()[0];
    let mut open = pack.opener();
    for path in ["../base.toml", r"..\BASE.toml", "./../rules/../Base.toml"] {
        assert_eq!(&*open(asking, path).unwrap().text, "# base", "{path}");
    }
    let outside = folder.path().join("outside.toml").display().to_string();
    for path in ["../../outside.toml", "../../pack/Base.toml", &outside, r"C:\outside.toml", r"\\host\share\a.toml"] {
        assert!(open(asking, path).unwrap_err().contains("is outside the pack"), "{path}");
    }
    assert!(open(asking, "base.toml").unwrap_err().contains("there is no file `rules/base.toml`"));
}

#[test]
fn one_large_file_cannot_be_extended_without_end() {
    let folder = write_folder(&[MANIFEST, ("rules.toml", ""), ("large.toml", &"#".repeat(400_000))]);
    let pack = Pack::open(folder.path()).unwrap();
    let mut open = pack.opener();
    let answers = [(); 3].map(|()| open(&pack.rule_files()[0], "large.toml").is_ok());
    assert_eq!(answers, [true, true, false]);
}
