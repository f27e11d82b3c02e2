//! The seeds and the target for the SLK tables of events.

use cinderlock_mdx::{EventEffect, EventTables};

use crate::event_tables::{classic, reforged};

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    [classic(), reforged()].concat().into_iter().map(|(_, text)| text.into()).collect()
}

/// Reads the input as each table in turn among good ones, and makes the model of any splat.
pub(crate) fn exercise(bytes: &[u8]) {
    for files in [classic(), reforged()] {
        for (replaced, _) in &files {
            let good_file = |path: &str| files.iter().find(|(known, _)| *known == path).map(|(_, text)| text.clone());
            let tables = EventTables::read(|path| {
                if path == *replaced { Some(bytes.to_vec()) } else { good_file(path).map(String::into_bytes) }
            });
            for name in ["SPLxINK0", "UBRxHALO", "SPNxPUFF", "SNDxBELL", "SNDxHISS"] {
                match tables.effect(name) {
                    Some(EventEffect::Splat(splat)) => assert_eq!(splat.model().faults(), [""; 0]),
                    Some(EventEffect::Sound(paths)) => assert!(!paths.is_empty()),
                    _ => {}
                }
            }
        }
    }
}
