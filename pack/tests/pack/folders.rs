//! Packs that are folders.

use std::fs;
use std::path::Path;

use cinderlock_pack::{Pack, Stamp, is_pack, limits};

use crate::{MANIFEST, write_folder};

fn refusal(path: &Path) -> String {
    Pack::open(path).err().expect("it is refused").to_string()
}

#[test]
fn what_systems_and_editors_leave_about_is_no_part_of_a_pack() {
    let litter = [".git/config", ".DS_Store", "icons/Thumbs.db", "rules.toml~", "rules/.a.toml.swp", "__MACOSX/a.toml"];
    let folder = write_folder(&[&[MANIFEST][..], &litter.map(|name| (name, ""))].concat());
    assert_eq!(Vec::from_iter(Pack::open(folder.path()).unwrap().files().names()), ["pack.toml"]);
}

#[test]
fn a_pack_that_was_unpacked_into_a_folder_of_its_own_is_found_but_a_folder_of_packs_is_none() {
    let folder = write_folder(&[("frost/pack.toml", MANIFEST.1), ("__MACOSX/frost/._pack.toml", "")]);
    assert_eq!(Pack::open(folder.path()).unwrap().files().path(), folder.path().join("frost"));
    fs::create_dir(folder.path().join("fire")).unwrap();
    assert!(!is_pack(folder.path()) && refusal(folder.path()).contains("there is no pack.toml in it"));
}

#[test]
fn a_manifest_that_notepad_saved_is_read_or_else_explained() {
    let folder = write_folder(&[("pack.toml.txt", "")]);
    assert!(refusal(folder.path()).contains("rename it to pack.toml"));
    let utf_16 = "\u{feff}version = 1\r\nname = 'Gelé'".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(folder.path().join("Pack.TOML"), Vec::from_iter(utf_16)).unwrap();
    assert_eq!(Pack::open(folder.path()).unwrap().manifest().name, "Gelé");
}

#[test]
fn no_name_reads_a_file_outside_the_pack() {
    let folder = write_folder(&[("pack/pack.toml", MANIFEST.1), ("secret", "secret")]);
    let pack = Pack::open(&folder.path().join("pack")).unwrap();
    for name in ["../secret", r"..\secret", &folder.path().join("secret").display().to_string()] {
        assert!(pack.files().find(name).is_none() && pack.files().read(name).is_err(), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_to_a_file_within_the_pack() {
    let folder = write_folder(&[("pack/pack.toml", MANIFEST.1), ("pack/a.wav", "sound"), ("secret", "secret")]);
    let top = folder.path().join("pack");
    let link_to = |target: &str| {
        let _ = fs::remove_file(top.join("link"));
        std::os::unix::fs::symlink(target, top.join("link")).unwrap();
    };
    link_to("a.wav");
    assert_eq!(Pack::open(&top).unwrap().files().read("link").unwrap(), b"sound");
    for target in ["../secret", "..", "link", "nothing"] {
        link_to(target);
        assert!(refusal(&top).contains("link: this link leads out of the pack"), "{target}");
    }
    link_to(".");
    assert!(refusal(&top).contains("may not link to a folder"));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_it_even_if_it_takes_a_files_place_later() {
    let folder = write_folder(&[MANIFEST, ("a.wav", "")]);
    let pack = Pack::open(folder.path()).unwrap();
    let pipe = folder.path().join("a.wav");
    fs::remove_file(&pipe).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(pack.files().read("a.wav").unwrap_err().cause.contains("a pipe"));
    assert!(refusal(folder.path()).contains("a.wav: this is a device, a pipe or the like"));
    assert!(!is_pack(&pipe) && refusal(&pipe).contains("neither a folder nor a file"));
}

#[test]
fn a_folder_is_held_to_the_limits_of_size() {
    let folder = write_folder(&[MANIFEST]);
    let grow = |name: &str, bytes| fs::File::create(folder.path().join(name)).unwrap().set_len(bytes).unwrap();
    grow("0.wav", limits::FILE_BYTES + 1);
    assert!(refusal(folder.path()).contains("0.wav: it is larger than the limit of 64 MiB"));
    for name in ["0.wav", "1.wav", "2.wav"] {
        grow(name, limits::FILE_BYTES);
    }
    assert!(Pack::open(folder.path()).is_ok());
    grow("3.wav", limits::FILE_BYTES);
    assert!(refusal(folder.path()).contains("limit of 256 MiB in all"));
}

#[test]
fn a_stamp_changes_with_any_file_of_the_pack_and_with_no_other() {
    let folder = write_folder(&[MANIFEST, ("models/a.mdx", "")]);
    let mut last = Stamp::of(folder.path());
    let mut has_changed = || std::mem::replace(&mut last, Stamp::of(folder.path())) != last;
    for (name, counts) in [("models/a.mdx", true), ("rules.toml", true), (".rules.toml.swp", false)] {
        fs::write(folder.path().join(name), "new").unwrap();
        assert_eq!(has_changed(), counts, "{name}");
    }
    fs::remove_file(folder.path().join("rules.toml")).unwrap();
    assert!(has_changed() && !has_changed());
}

#[test]
fn a_rule_file_to_which_notepad_added_txt_is_named() {
    let folder = write_folder(&[("pack.toml", "version = 1\nname = 'Frost'"), ("rules.toml.txt", "")]);
    assert!(refusal(folder.path()).contains("rules.toml.txt: the editor has added .txt"));
}
