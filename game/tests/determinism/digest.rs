//! A hash of what can be seen on every tick. It names each field, so that a new one leaves it as it is.

use std::hash::Hasher;

use cinderlock_game::{Slot, Snapshot};
use serde::Serialize;

#[derive(Default)]
pub(crate) struct Digest(fnv::FnvHasher);

impl Digest {
    pub(crate) fn add(&mut self, snapshot: &Snapshot) {
        let Snapshot { tick, progress, floor, .. } = snapshot;
        self.write((tick, progress.phase, progress.phase_ends, progress.round, &progress.stage));
        self.write((floor.lava_level, floor.hole, floor.wall, snapshot.coming_floor.as_ref().map(|(tick, _)| tick)));
        for plate in floor.plates() {
            self.write((plate.ends, plate.radius));
        }
        for card in &snapshot.draft.cards {
            self.write((card.offer, card.taken_by));
        }
        for turn in &snapshot.draft.queue {
            self.write((turn.seat, turn.open));
        }
        for warlock in &snapshot.warlocks {
            self.write((warlock.position, warlock.heading, warlock.facing, warlock.health, warlock.damage_taken));
            self.write((warlock.alive, warlock.ghost, warlock.in_lava, warlock.team, warlock.casting, warlock.shield));
            self.write(Slot::ALL.map(|slot| warlock.cooldown(slot, *tick)));
        }
        for kit in &snapshot.kits {
            self.write((Slot::ALL.map(|slot| kit.spell(slot)), &kit.items, kit.gold));
        }
        for score in &snapshot.scores {
            self.write((score.points, score.kills, score.assists, score.damage, score.shots, score.shots_landed));
        }
        for missile in &snapshot.missiles {
            self.write((missile.id, missile.spell, missile.part, missile.owner, missile.position));
        }
        for pillar in &snapshot.pillars {
            self.write((pillar.id, pillar.position, pillar.soundness));
        }
        for foe in &snapshot.foes {
            self.write((foe.id, foe.kind, foe.leg.at(*tick, 0.0), foe.heading, foe.health, foe.attacking));
        }
        for hazard in &snapshot.hazards {
            self.write((hazard.id, hazard.leg.at(*tick, 0.0), hazard.radius, hazard.by));
        }
        if let Some(siege) = &snapshot.siege {
            self.write((siege.visible, siege.explored, siege.foes_left, siege.deadline));
            self.write(siege.graves.map(|grave| grave.map(|grave| (grave.at, grave.progress))));
        }
        self.write(&snapshot.events);
    }

    pub(crate) fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, value: impl Serialize) {
        self.0.write(&postcard::to_stdvec(&value).unwrap());
    }
}
