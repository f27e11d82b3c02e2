//! The most that a pack may hold. `docs/modding.md` states the same figures.

const MIB: u64 = 1 << 20;

/// Its files.
pub const FILES: usize = 2_000;
/// Its files, folders and hidden things together. A Mac zips a hidden twin with every file.
pub const ENTRIES: usize = 10_000;
/// The bytes of one file, unpacked.
pub const FILE_BYTES: u64 = 64 * MIB;
/// The bytes of all its files, unpacked.
pub const TOTAL_BYTES: u64 = 256 * MIB;
/// The bytes of a zip itself, which leaves room for the headers of files that do not shrink.
pub const ZIP_BYTES: u64 = TOTAL_BYTES + 8 * MIB;
/// Its TOML files.
pub const TOML_FILES: usize = 200;
/// The bytes of all its TOML files, and of all that `extends` reads among them.
pub const TOML_BYTES: u64 = MIB;
/// The bytes of a file's name, with its folders.
pub const NAME_BYTES: usize = 240;
/// The packs that are in use at once.
pub const PACKS: usize = 16;

pub(crate) fn in_mib(bytes: u64) -> String {
    format!("{} MiB", bytes / MIB)
}
