//! The seeds and the targets for maps, and for the directories of a CASC storage.

use cinderlock_archive::{Archive, FILE_LIMIT_MIB, tvfs_paths};

use crate::tvfs_writer;

pub(crate) fn mpq_seeds() -> Vec<Vec<u8>> {
    let seeds: [&[u8]; 5] = [
        include_bytes!("../../archive/tests/fixtures/methods.w3x"),
        include_bytes!("../../archive/tests/fixtures/unlisted.w3x"),
        include_bytes!("../../archive/tests/fixtures/sounds.w3x"),
        include_bytes!("../../archive/tests/fixtures/names.w3x"),
        include_bytes!("../../archive/tests/fixtures/camp_nested.w3n"),
    ];
    seeds.map(Vec::from).into()
}

/// Reads every file of an archive, and of the archives in it.
pub(crate) fn mpq(bytes: &[u8]) {
    let Ok(archive) = Archive::from_bytes(bytes.into()) else { return };
    for name in archive.list() {
        assert!(!name.contains('\\') && name.split('/').all(|part| !matches!(part, "" | "..")));
        let resolved = archive.resolve(&name).expect("what is listed is there");
        assert!(archive.read(&resolved).unwrap_or_default().len() as u64 <= FILE_LIMIT_MIB << 20);
    }
}

pub(crate) fn tvfs_seeds() -> Vec<Vec<u8>> {
    vec![tvfs_writer::directory()]
}

/// Lists a directory. In a storage it is deflated and has a checksum, which few changes would get past.
pub(crate) fn tvfs(bytes: &[u8]) {
    let _ = tvfs_paths(bytes);
}
