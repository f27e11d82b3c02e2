//! What each kind of archive provides.

use crate::error::Result;

/// One archive's own files, without those of the archives in it.
pub(crate) trait Container: Send + Sync {
    fn list(&self) -> Vec<String>;
    fn resolve(&self, name: &str) -> Option<String>;
    /// The most that `read` will unpack, or 0 if it will fail at once.
    fn size(&self, resolved: &str) -> u64;
    fn read(&self, resolved: &str) -> Result<Vec<u8>>;

    /// Whether it ends before its list of files does.
    fn is_cut_short(&self) -> bool {
        false
    }
}
