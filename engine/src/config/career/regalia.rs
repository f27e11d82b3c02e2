//! What a player may wear. None of it reaches the rules.

use serde::{Deserialize, Serialize};

/// What burns at the head of the staff.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Staff {
    /// The model's own.
    #[default]
    Ember,
    Frost,
    Storm,
    Grave,
    Void,
    Sun,
}

/// What a warlock leaves behind as it walks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trail {
    #[default]
    None,
    Stars,
    Cinders,
    Leaves,
    Snow,
    Runes,
}

/// What a winner does on the podium.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum VictoryPose {
    #[default]
    Cheer,
    Jig,
    Quake,
    Whirl,
    Ascend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Regalia {
    pub staff: Staff,
    pub trail: Trail,
    pub pose: VictoryPose,
}

/// One thing to wear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reward {
    Staff(Staff),
    Trail(Trail),
    Pose(VictoryPose),
}

impl Reward {
    pub(crate) fn kind(self) -> &'static str {
        match self {
            Self::Staff(_) => "Staff",
            Self::Trail(_) => "Trail",
            Self::Pose(_) => "Pose",
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Staff(staff) => format!("{staff:?}"),
            Self::Trail(trail) => format!("{trail:?}"),
            Self::Pose(pose) => format!("{pose:?}"),
        }
    }

    /// As in "the Frost staff".
    pub(crate) fn describe(self) -> String {
        format!("the {} {}", self.name(), self.kind().to_lowercase())
    }
}

impl Regalia {
    pub(crate) fn pieces(self) -> [Reward; 3] {
        [Reward::Staff(self.staff), Reward::Trail(self.trail), Reward::Pose(self.pose)]
    }

    pub(crate) fn put_on(&mut self, piece: Reward) {
        match piece {
            Reward::Staff(staff) => self.staff = staff,
            Reward::Trail(trail) => self.trail = trail,
            Reward::Pose(pose) => self.pose = pose,
        }
    }
}
