//! What a panic leaves behind: a log.

use std::backtrace::Backtrace;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::{files, folders};

/// Where the first panic's log went.
static LOG: OnceLock<PathBuf> = OnceLock::new();

pub(crate) fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let (version, system, processor) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH);
        let arguments: Vec<_> = std::env::args_os().collect();
        let log = format!(
            "Cinderlock {version} on {system} {processor}\n{arguments:?}\n{panic}\n{}",
            Backtrace::force_capture()
        );
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let save_in = |folder: PathBuf| {
            let path = folder.join(format!("cinderlock-crash-{now}.log"));
            std::fs::create_dir_all(&folder).ok()?;
            files::save(&path, log.as_bytes()).ok().map(|()| path)
        };
        match folders::data_folder().and_then(save_in).or_else(|| save_in(std::env::temp_dir())) {
            Some(path) => {
                log::error!("it has crashed, which is a bug; the log is in {}", path.display());
                LOG.get_or_init(|| path);
            }
            None => log::error!("it has crashed, which is a bug, and cannot save its log:\n{log}"),
        }
    }));
}

/// The log of the first panic, if there has been one and its log could be saved.
pub(crate) fn log_path() -> Option<&'static Path> {
    LOG.get().map(PathBuf::as_path)
}
