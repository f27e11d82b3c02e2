//! Copying a snapshot into the memory of an older one.

use std::mem::take;

use super::{Progress, Snapshot};

impl Clone for Snapshot {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Recordings and the kill cam copy every tick, and a derived `clone_from` would allocate each list anew.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            tick,
            progress,
            floor,
            coming_floor,
            draft,
            warlocks,
            kits,
            scores,
            missiles,
            pillars,
            events,
            siege,
            foes,
            hazards,
            fixtures,
            pickups,
            contest,
            departed,
            ghost_spell,
        } = source;
        self.tick = *tick;
        self.progress.stage.clone_from(&progress.stage);
        self.progress = Progress { stage: take(&mut self.progress.stage), ..*progress };
        if self.floor != *floor {
            self.floor.clone_from(floor);
        }
        if self.coming_floor != *coming_floor {
            self.coming_floor.clone_from(coming_floor);
        }
        self.draft.clone_from(draft);
        self.warlocks.clone_from(warlocks);
        self.kits.clone_from(kits);
        self.scores.clone_from(scores);
        self.missiles.clone_from(missiles);
        self.pillars.clone_from(pillars);
        self.events.clone_from(events);
        self.siege.clone_from(siege);
        self.foes.clone_from(foes);
        self.hazards.clone_from(hazards);
        self.fixtures.clone_from(fixtures);
        self.pickups.clone_from(pickups);
        self.contest = *contest;
        self.departed = *departed;
        self.ghost_spell = *ghost_spell;
    }
}
