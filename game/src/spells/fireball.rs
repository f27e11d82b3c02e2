//! The plain shot that all others are told from.

use super::Behaviour;
use crate::Slot;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::shot(Slot::Fireball);
