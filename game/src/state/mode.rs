//! Which mode a world is in, with the state that only that mode has. What each mode does is in `modes`.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::siege::foe::Foe;
use super::siege::hazard::Hazard;
use super::siege::{Grave, Siege};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum ModeState {
    Sandbox,
    Arena,
    Siege(Box<Siege>),
    Trial,
}

impl Clone for ModeState {
    fn clone(&self) -> Self {
        match self {
            Self::Sandbox => Self::Sandbox,
            Self::Arena => Self::Arena,
            Self::Trial => Self::Trial,
            Self::Siege(siege) => Self::Siege(siege.clone()),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Siege(siege), Self::Siege(source)) => siege.clone_from(source),
            (this, _) => *this = source.clone(),
        }
    }
}

impl ModeState {
    pub(crate) fn as_siege(&self) -> Option<&Siege> {
        match self {
            Self::Siege(siege) => Some(siege),
            _ => None,
        }
    }

    fn as_siege_mut(&mut self) -> Option<&mut Siege> {
        match self {
            Self::Siege(siege) => Some(siege),
            _ => None,
        }
    }

    /// For the siege's own systems. It panics in any other mode.
    pub(crate) fn siege(&self) -> &Siege {
        self.as_siege().expect("only a siege runs the siege's systems")
    }

    /// For the siege's own systems. It panics in any other mode.
    pub(crate) fn siege_mut(&mut self) -> &mut Siege {
        self.as_siege_mut().expect("only a siege runs the siege's systems")
    }

    /// The foes, dead ones that still slide included. A mode without foes has none.
    pub(crate) fn foes(&self) -> &[Foe] {
        self.as_siege().map_or(&[], |siege| &siege.foes)
    }

    pub(crate) fn foe_index(&self, id: u32) -> Option<usize> {
        self.as_siege()?.foe_index(id)
    }

    pub(crate) fn foe(&self, id: u32) -> Option<&Foe> {
        Some(&self.foes()[self.foe_index(id)?])
    }

    pub(crate) fn foe_mut(&mut self, id: u32) -> Option<&mut Foe> {
        let siege = self.as_siege_mut()?;
        siege.foe_index(id).map(|index| &mut siege.foes[index])
    }

    /// What foes have sent out.
    pub(crate) fn hazards(&self) -> &[Hazard] {
        self.as_siege().map_or(&[], |siege| &siege.hazards)
    }

    /// Where fallen warlocks can be revived.
    pub(crate) fn graves(&self) -> impl Iterator<Item = &Grave> {
        self.as_siege().into_iter().flat_map(|siege| siege.graves.iter().flatten())
    }

    /// Whether the warlocks can see `position`. In a mode without fog they see everything.
    pub(crate) fn is_visible(&self, position: Vec2) -> bool {
        self.as_siege().is_none_or(|siege| siege.visible.cover(position))
    }

    /// Whether the warlocks have ever seen `position`.
    pub(crate) fn is_explored(&self, position: Vec2) -> bool {
        self.as_siege().is_none_or(|siege| siege.explored.cover(position))
    }
}
