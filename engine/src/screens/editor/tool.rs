//! What a press on the stage does.

use glam::Vec2;

use crate::content::blueprint::{Kind, Part, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Select,
    Place(Kind),
    SquarePlate,
    Bridge,
    Paint(Square),
}

const STAGE_TOOLS: [Tool; 14] = [
    Tool::Select,
    Tool::Place(Kind::Plate),
    Tool::SquarePlate,
    Tool::Bridge,
    Tool::Place(Kind::Pillar),
    Tool::Place(Kind::Ice),
    Tool::Place(Kind::Snow),
    Tool::Place(Kind::Belt),
    Tool::Place(Kind::Platform),
    Tool::Place(Kind::Bumper),
    Tool::Place(Kind::Portal),
    Tool::Place(Kind::Tiles),
    Tool::Place(Kind::Wind),
    Tool::Place(Kind::Tide),
];
const HALL_TOOLS: [Tool; 14] = [
    Tool::Select,
    Tool::Paint(Square::Stone),
    Tool::Paint(Square::Lava),
    Tool::Paint(Square::Wall),
    Tool::Paint(Square::Pillar),
    Tool::Paint(Square::Gate),
    Tool::Paint(Square::Start),
    Tool::Paint(Square::Lair),
    Tool::Place(Kind::Ice),
    Tool::Place(Kind::Snow),
    Tool::Place(Kind::Belt),
    Tool::Place(Kind::Bumper),
    Tool::Place(Kind::Portal),
    Tool::Place(Kind::Wind),
];
const BRIDGE_RADIUS: f32 = 0.09;

impl Tool {
    pub(super) fn all(is_hall: bool) -> &'static [Self] {
        if is_hall { &HALL_TOOLS } else { &STAGE_TOOLS }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Select => "Select",
            Self::Place(Kind::Plate) => "Round",
            Self::Place(kind) => kind.name(),
            Self::SquarePlate => "Square",
            Self::Bridge => "Bridge",
            Self::Paint(square) => square.name(),
        }
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Self::Select => "Picks up any part. The diamond on its edge sizes it.",
            Self::Place(Kind::Plate) => "A round plate of ground.",
            Self::SquarePlate => "A square plate of ground.",
            Self::Bridge => "A strip of ground between two places.",
            Self::Place(Kind::Pillar) => "Stops shots until it bursts.",
            Self::Place(Kind::Ice) => "Slides go on and on over it.",
            Self::Place(Kind::Snow) => "Soon stops a slide.",
            Self::Place(Kind::Belt) => "Carries whoever is on it.",
            Self::Place(Kind::Platform) => "Ground that spins, orbits, or goes to and fro.",
            Self::Place(Kind::Bumper) => "Throws warlocks and shots back.",
            Self::Place(Kind::Portal) => "Two mouths, for warlocks and shots alike.",
            Self::Place(Kind::Tiles) => "Hexagons that break under whoever stands still.",
            Self::Place(Kind::Wind) => "A gale over the whole stage, which turns.",
            Self::Place(Kind::Tide) => "The lava rises and falls.",
            Self::Paint(Square::Stone) => "Ground to walk on.",
            Self::Paint(Square::Lava) => "Foes keep out of it, unless they are pushed.",
            Self::Paint(Square::Wall) => "Stops everything, sight included.",
            Self::Paint(Square::Pillar) => "Stops shots until it bursts, and hurts what is near.",
            Self::Paint(Square::Gate) => "Where foes come in.",
            Self::Paint(Square::Start) => "Where a warlock starts.",
            Self::Paint(Square::Lair) => "Where a boss rises. There is only one.",
        }
    }

    /// The part that it puts down at `place`, if it places any.
    pub(super) fn part(self, place: Vec2) -> Option<Part> {
        let mut plate = Part::new(Kind::Plate, place);
        match self {
            Self::Select | Self::Paint(_) => return None,
            Self::Place(kind) => return Some(Part::new(kind, place)),
            Self::SquarePlate => plate.set("square", 1.0),
            Self::Bridge => {
                plate.set_stretched(true);
                plate.set_radius(BRIDGE_RADIUS);
            }
        }
        Some(plate)
    }
}
