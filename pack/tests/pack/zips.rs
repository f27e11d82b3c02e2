//! Packs that are zips.

use std::io::{Cursor, Write};

use cinderlock_pack::{Files, Pack, Problem, limits, write_zip};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::MANIFEST;

fn open(zip: Vec<u8>) -> Result<Pack, Problem> {
    Pack::read(Files::from_zip("test.zip".as_ref(), Cursor::new(zip))?)
}

fn refusal(zip: Vec<u8>) -> String {
    open(zip).err().expect("it is refused").to_string()
}

/// A manifest, and empty files of these names.
fn zip_of(names: impl IntoIterator<Item = impl ToString>) -> Vec<u8> {
    let mut writer = writer();
    for name in names {
        writer.start_file(name, SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored)).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn writer() -> ZipWriter<Cursor<Vec<u8>>> {
    ZipWriter::new_append(Cursor::new(write_zip([MANIFEST]).unwrap())).unwrap()
}

/// Changes the size that the directory declares for each file but the first, which is the manifest.
fn declaring(mut zip: Vec<u8>, bytes: u32) -> Vec<u8> {
    const SIZE_FIELD: usize = 24;
    let headers: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    for header in &headers[1..] {
        zip[header + SIZE_FIELD..][..4].copy_from_slice(&bytes.to_le_bytes());
    }
    zip
}

#[test]
fn a_pack_that_was_zipped_with_its_folder_opens_from_any_system() {
    let mac = ["Frost/", "Frost/.DS_Store", "__MACOSX/Frost/._pack.toml", "Frost/icons/gele\u{301}.png"];
    let windows = ["Frost\\", "Frost\\icons\\", "Frost\\icons\\Thumbs.db", "Frost\\icons\\Gelé.png"];
    let tar = ["./", "./a/b/", "./readme.txt", "./a/b/icons/gelé.png"];
    for (manifest, others) in [("Frost/pack.toml", mac), ("Frost\\Pack.toml", windows), ("./a/b/pack.toml", tar)] {
        let files = [(manifest, MANIFEST.1)].into_iter().chain(others.map(|name| (name, "")));
        let pack = open(write_zip(files).unwrap()).unwrap();
        assert_eq!(pack.files().names().count(), 2, "{manifest}");
        assert!(pack.files().read("icons/gelé.png").is_ok(), "{manifest}");
    }
}

#[test]
fn a_name_in_the_old_code_page_of_windows_is_found() {
    let mut zip = zip_of(["gel?.png"]);
    for at in Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"gel?"))) {
        zip[at + 3] = 0x82;
    }
    assert!(open(zip).unwrap().files().find("gelé.png").is_some());
}

#[test]
fn a_zip_with_no_pack_or_with_two_says_so() {
    assert!(refusal(write_zip([("hero.mdx", "")]).unwrap()).contains("there is no pack.toml in it"));
    assert!(refusal(write_zip([("a/pack.toml", ""), ("b/pack.toml", "")]).unwrap()).contains("more than one pack"));
    assert!(refusal(zip_of(["a"])[..60].into()).contains("cut short"));
}

#[test]
fn a_name_that_leads_out_and_a_link_are_refused() {
    for name in ["../evil", "a/../../evil", r"..\evil", "/evil", r"C:\evil", "a/../rules.toml"] {
        assert_eq!(
            refusal(zip_of([name])),
            format!("test.zip{}{name}: its name leads out of the pack", std::path::MAIN_SEPARATOR)
        );
    }
    let mut linked = writer();
    linked.add_symlink("rules.toml", "../secret", SimpleFileOptions::DEFAULT).unwrap();
    assert!(refusal(linked.finish().unwrap().into_inner()).contains("rules.toml: this is a link"));
    assert!(refusal(zip_of(["a.png", "A.png"])).contains("the pack has a.png too"));
}

#[test]
fn a_bomb_is_refused_by_its_directory_alone() {
    let sounds = |count: usize| zip_of((0..count).map(|index| format!("{index}.wav")));
    assert!(refusal(declaring(sounds(1), u32::MAX - 1)).contains("0.wav: it is larger than the limit of 64 MiB"));
    assert!(refusal(declaring(sounds(5), 60 << 20)).contains("limit of 256 MiB in all"));
    assert!(refusal(declaring(zip_of(["rules.toml"]), 2 << 20)).contains("limit of 1 MiB of TOML"));
    assert!(refusal(zip_of((0..200).map(|index| format!("{index}.toml")))).contains("limit of 200 TOML files"));
    assert!(open(sounds(limits::FILES - 1)).is_ok());
    assert!(refusal(sounds(limits::FILES)).contains("limit of 2000 files"));
    assert!(refusal(sounds(limits::ENTRIES)).contains("limit of 10000 files and folders"));
    assert!(refusal(sounds(100_000)).contains("longer than a pack's can be"));
}

#[test]
fn a_bomb_that_lies_about_its_size_is_not_unpacked() {
    let bomb = |name| declaring(write_zip([MANIFEST, (name, &"#".repeat(4 << 20))]).unwrap(), 100);
    assert!(refusal(bomb("rules.toml")).contains("rules.toml: "));
    assert!(open(bomb("a.wav")).unwrap().files().read("a.wav").is_err());
}

#[test]
fn a_bomb_whose_files_overlap_is_refused() {
    let mut writer = writer();
    writer.start_file("0.wav", SimpleFileOptions::DEFAULT).unwrap();
    writer.write_all(&[0; 1000]).unwrap();
    writer.shallow_copy_file("0.wav", "1.wav").unwrap();
    assert!(refusal(writer.finish().unwrap().into_inner()).contains("its files overlap"));
}
