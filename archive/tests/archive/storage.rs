use std::fs;
use std::path::{Path, PathBuf};

use cinderlock_archive::{Archive, Art, is_installation, tvfs_paths};

use crate::{fixture, model, read, tvfs_writer};

const FOOTMAN: &str = "Units/Human/Footman/Footman.mdx";

fn open(name: &str, art: Art) -> Archive {
    Archive::open_storage(&fixture(name), art).unwrap().unwrap()
}

/// Copies a folder, and returns the files of the copy.
pub(crate) fn copy(from: &Path, to: &Path) -> Vec<PathBuf> {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return vec![to.into()];
    }
    fs::create_dir_all(to).unwrap();
    let mut names: Vec<_> = from.read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names.iter().flat_map(|name| copy(&from.join(name), &to.join(name))).collect()
}

#[test]
fn the_art_that_is_asked_for_wins_and_the_other_fills_gaps() {
    for (art, footman) in [(Art::Classic, "sd footman"), (Art::Reforged, "hd footman")] {
        let storage = open("layers", art);
        assert_eq!(read(&storage, FOOTMAN), footman.as_bytes());
        assert_eq!(read(&storage, "Textures/HD.dds"), b"hd only");
        // The HD layer names this one too, but has not been downloaded.
        assert!(read(&storage, "Textures/Big.dds") == model(9001));
        assert_eq!(read(&storage, "Textures/Old.dds"), b"deprecated");
        assert_eq!(read(&storage, "Sound/Yes.flac"), b"yes");
        let others =
            ["maps/one.w3x/war3map.j", "sound/yes.flac", "textures/big.dds", "textures/hd.dds", "textures/old.dds"];
        assert_eq!(storage.list(), [&others[..], &[&FOOTMAN.to_lowercase()]].concat());
    }
}

#[test]
fn a_storage_with_one_directory_and_a_root_named_by_content_is_read() {
    assert_eq!(read(&open("flat", Art::Classic), "Units/A.mdx"), b"sd");
    assert_eq!(read(&open("flat", Art::Reforged), "Units/A.mdx"), b"hd");
}

#[test]
fn paths_are_put_together_from_a_prefix_tree() {
    assert_eq!(tvfs_paths(&tvfs_writer::directory()).unwrap(), tvfs_writer::PATHS);
}

#[test]
fn a_folder_without_build_info_has_no_storage() {
    assert!(Archive::open_storage(&fixture(""), Art::Classic).unwrap().is_none());
    assert!(is_installation(&fixture("layers")) && !is_installation(&fixture("")));
}

#[test]
fn a_file_is_read_only_when_asked_for_and_damage_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let files = copy(&fixture("layers"), folder.path());
    let open = || Archive::open_storage(folder.path(), Art::Classic);
    let storage = open().unwrap().unwrap();

    let data_file = folder.path().join("Data/data/data.000");
    let mut data = fs::read(&data_file).unwrap();
    // The one file that has nine chunks, and then past its table of them.
    let at = data.windows(12).position(|window| window == b"BLTE\0\0\0\xe4\x0f\0\0\x09").unwrap();
    data[at + 0xe4 + 20] ^= 1;
    fs::write(&data_file, data).unwrap();
    assert_eq!(
        storage.read("textures/big.dds").unwrap_err().to_string(),
        "it is damaged: chunk 0 does not match its checksum"
    );
    assert_eq!(read(&storage, "Sound/Yes.flac"), b"yes");

    fs::write(&data_file, "").unwrap();
    assert!(
        open().unwrap_err().to_string().starts_with("the root directory: Data/data/data.000: it is damaged: it needs")
    );
    fs::write(files.iter().find(|file| file.extension().is_some_and(|extension| extension == "idx")).unwrap(), "")
        .unwrap();
    assert!(open().unwrap_err().to_string().contains(".idx: it is damaged: it is cut short"));
    fs::write(folder.path().join(".build.info"), "Branch|Build Key\nus|../../x").unwrap();
    assert_eq!(open().unwrap_err().to_string(), ".build.info: it is damaged: it has no build key");
}
