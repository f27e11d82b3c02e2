//! Undo and redo.

use std::collections::VecDeque;
use std::mem::replace;

const MAX_STEPS: usize = 500;

/// A value with its past. Changes to `now` become one step when they are committed, so a whole drag is undone at once.
pub(crate) struct History<T> {
    pub now: T,
    committed: T,
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { now: value.clone(), committed: value, past: VecDeque::new(), future: Vec::new() }
    }

    pub(crate) fn commit(&mut self) {
        if self.now != self.committed {
            self.past.push_back(replace(&mut self.committed, self.now.clone()));
            self.future.clear();
        }
        if self.past.len() > MAX_STEPS {
            self.past.pop_front();
        }
    }

    /// Drops what has not been committed.
    pub(crate) fn revert(&mut self) {
        self.now.clone_from(&self.committed);
    }

    /// Returns whether there was a step to undo.
    pub(crate) fn undo(&mut self) -> bool {
        self.commit();
        let Some(earlier) = self.past.pop_back() else { return false };
        self.future.push(replace(&mut self.committed, earlier));
        self.revert();
        true
    }

    /// Returns whether there was a step to redo.
    pub(crate) fn redo(&mut self) -> bool {
        self.commit();
        let Some(later) = self.future.pop() else { return false };
        self.past.push_back(replace(&mut self.committed, later));
        self.revert();
        true
    }
}
