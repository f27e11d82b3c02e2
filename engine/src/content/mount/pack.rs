//! A pack's files, which its own crate keeps within bounds.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use cinderlock_pack::Files;

use super::FileSystem;

impl FileSystem for Arc<Files> {
    fn list(&self) -> Vec<String> {
        self.names().map(String::from).collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.find(name).map(String::from)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Files::read(self, name).map_err(|problem| anyhow!(problem.cause))
    }
}
