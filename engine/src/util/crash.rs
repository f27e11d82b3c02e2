//! The panic hook, which saves a log and says where.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::env::{self, consts};
use std::panic::{AssertUnwindSafe, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use anyhow::Result;

use super::{files, folders};

static FIRST_LOG: OnceLock<PathBuf> = OnceLock::new();

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs a library's code that a damaged file can make panic. Such a panic gives `None`, and is not told of as a crash.
pub(crate) fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    IS_CONTAINED.set(true);
    let result = std::panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(false);
    result.ok()
}

pub(crate) fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        if IS_CONTAINED.get() {
            return;
        }
        let report = describe(panic);
        let in_data_folder = folders::data_folder().and_then(|folder| save_log(&folder, &report).ok());
        match in_data_folder.or_else(|| save_log(&env::temp_dir(), &report).ok()) {
            Some(path) => {
                log::error!("it has crashed, which is a bug; the log is in {}", path.display());
                FIRST_LOG.get_or_init(|| path);
            }
            None => {
                log::error!("it has crashed, which is a bug, and cannot save its log:");
                report.lines().for_each(|line| log::error!("{line}"));
            }
        }
    }));
}

/// The log of the first panic, if there has been one and its log could be saved.
pub(crate) fn log_path() -> Option<&'static Path> {
    FIRST_LOG.get().map(PathBuf::as_path)
}

fn describe(panic: &PanicHookInfo) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let arguments: Vec<_> = env::args_os().collect();
    let backtrace = Backtrace::force_capture();
    format!("Cinderlock {version} on {} {}\n{arguments:?}\n{panic}\n{backtrace}", consts::OS, consts::ARCH)
}

fn save_log(folder: &Path, report: &str) -> Result<PathBuf> {
    let unix_time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let path = folder.join(format!("cinderlock-crash-{unix_time}.log"));
    std::fs::create_dir_all(folder)?;
    files::save(&path, report.as_bytes())?;
    Ok(path)
}
