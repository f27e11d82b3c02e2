//! `model view --trace`: a line of JSON whenever what the viewer shows has changed.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::Viewer;
use super::browser::Browser;
use crate::util::JsonLines;

pub(super) struct Trace {
    file: JsonLines,
    last_line: Value,
}

impl Trace {
    pub(super) fn create(path: &Path) -> Result<Self> {
        Ok(Self { file: JsonLines::create(path)?, last_line: Value::Null })
    }
}

impl Viewer {
    pub(super) fn write_trace(&mut self) -> Result<()> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        let mut line = serde_json::to_value(&self.settings)?;
        line["name"] = self.loaded.file.model.name.clone().into();
        line["warnings"] = self.loaded.warnings.clone().into();
        line["error"] = self.error.clone().into();
        line["notice"] = self.notice.clone().into();
        line["selected"] = self.browser.as_ref().and_then(Browser::selected_name).cloned().into();
        line["thumbnails"] = self.browser.as_ref().map(|browser| browser.thumbnails.count()).into();
        line["paused_at"] = (!self.settings.playing).then_some(self.time_ms).into();
        if line != trace.last_line {
            trace.file.write(&line)?;
            trace.last_line = line;
        }
        Ok(())
    }
}
