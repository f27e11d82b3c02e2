//! The two versions of a conversion, and what it has lost so far.

use std::mem;

use crate::Animated;

pub(super) struct Change {
    pub from: u32,
    pub to: u32,
    losses: Vec<&'static str>,
}

impl Change {
    pub(super) fn new(from: u32, to: u32) -> Self {
        Self { from, to, losses: Vec::new() }
    }

    /// Notes a kind of loss, once however often it happens.
    pub(super) fn lose_if(&mut self, is_lost: bool, sentence: &'static str) {
        if is_lost && !self.losses.contains(&sentence) {
            self.losses.push(sentence);
        }
    }

    /// Converts a field that came with version `since`, and that has no effect while it is `neutral`. Returns whether
    /// an effect is lost.
    pub(super) fn field<T: Default + PartialEq>(&self, since: u32, field: &mut Animated<T>, neutral: T) -> bool {
        if self.to < since {
            let old = mem::take(field);
            return old.track.is_some() || (self.from >= since && old.fixed != neutral);
        }
        if self.from < since {
            field.fixed = neutral;
        }
        false
    }

    pub(super) fn into_losses(self) -> Vec<String> {
        self.losses.into_iter().map(String::from).collect()
    }
}
