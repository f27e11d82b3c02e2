//! `cinderlock pack zip`.

use std::io::Write;
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use cinderlock_common::packs::zipped;
use cinderlock_pack::{Pack, is_pack};

use crate::tools::output::write_line;
use crate::util::files;

pub(super) fn run(pack: &Pack, target: Option<PathBuf>, out: &mut dyn Write) -> Result<()> {
    let folder = pack.files().path();
    ensure!(folder.is_dir(), "{}: this is a zip already", folder.display());
    let real_folder = folder.canonicalize().with_context(|| folder.display().to_string())?;
    // A path such as `.` does not say what the folder is called.
    let named = if folder.file_name().is_some() { folder.components().collect() } else { real_folder.clone() };
    let target = target.unwrap_or_else(|| named.with_added_extension("zip"));

    files::check_writable(&target)?;
    let absolute = path::absolute(&target)?;
    let is_inside = absolute
        .parent()
        .and_then(|parent| parent.canonicalize().ok())
        .is_some_and(|parent| parent.starts_with(&real_folder));
    ensure!(!is_inside, "{}: this is inside the pack, which would then hold itself", target.display());
    let is_older_zip = || target.is_file() && target.extension().is_none_or(|end| end != "toml") && is_pack(&target);
    ensure!(
        !target.exists() || is_older_zip(),
        "{}: this is not a zipped pack, so it is not overwritten",
        target.display()
    );

    let zip = zipped(pack)?;
    files::save(&target, &zip)?;
    Ok(write_line(
        out,
        format_args!(
            "Wrote {}: {} files in {} KB.",
            target.display(),
            pack.files().names().count(),
            zip.len().div_ceil(1000)
        ),
    )?)
}
