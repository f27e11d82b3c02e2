//! The error of a name that a rule set does not have.

/// A name that a rule set does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct UnknownName(#[from] cinderlock_tables::UnknownName);
