//! The handle of a model, and a table that is indexed by it.

/// The handle of a model, which is valid only with the renderer that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModelId(usize);

/// A value for each model. The id of a model that was removed is not given out again.
///
/// Looking up an id beyond all those that were inserted panics, since it must be another renderer's.
pub(crate) struct ModelMap<T> {
    slots: Vec<Option<T>>,
}

impl<T> Default for ModelMap<T> {
    fn default() -> Self {
        Self { slots: Vec::new() }
    }
}

impl<T> ModelMap<T> {
    pub(super) fn next_id(&self) -> ModelId {
        ModelId(self.slots.len())
    }

    fn slot(&mut self, ModelId(index): ModelId) -> &mut Option<T> {
        if index >= self.slots.len() {
            self.slots.resize_with(index + 1, || None);
        }
        &mut self.slots[index]
    }

    pub(crate) fn insert(&mut self, id: ModelId, value: T) -> &mut T {
        self.slot(id).insert(value)
    }

    pub(crate) fn remove(&mut self, ModelId(index): ModelId) {
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = None;
        }
    }

    pub(super) fn count(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub(crate) fn get(&self, ModelId(index): ModelId) -> Option<&T> {
        self.slots[index].as_ref()
    }

    /// As [`get`](Self::get), in a table that may lack the latest models.
    pub(crate) fn find(&self, ModelId(index): ModelId) -> Option<&T> {
        self.slots.get(index)?.as_ref()
    }

    pub(crate) fn get_or_default(&mut self, id: ModelId) -> &mut T
    where
        T: Default,
    {
        self.slot(id).get_or_insert_default()
    }

    pub(crate) fn get_mut(&mut self, ModelId(index): ModelId) -> Option<&mut T> {
        self.slots[index].as_mut()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = ModelId> {
        self.slots.iter().enumerate().filter(|(_, slot)| slot.is_some()).map(|(index, _)| ModelId(index))
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().flatten()
    }
}
