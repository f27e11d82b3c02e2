//! Cinderlock's sounds, which `cinderlock-assets` bakes and serves.

/// The files.
pub static BAKED: include_dir::Dir<'static> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/baked");
