//! From a tick's snapshot and inputs to a table of entities, and back.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::decode;
use super::delta::Table;
use super::soundness::is_sound;
use crate::{Input, Snapshot};

/// A new one goes at the end. A reader passes over those that it does not know.
#[derive(Clone, Copy)]
enum Kind {
    Progress = 1,
    Floor,
    ComingFloor,
    Draft,
    Warlock,
    Kit,
    Score,
    Missile,
    Pillar,
    Event,
    Input,
    Siege,
    Foe,
    Hazard,
}

impl Table {
    fn put<'a, T: Serialize + 'a>(&mut self, kind: Kind, entities: impl IntoIterator<Item = (u32, &'a T)>) {
        let encode = |entity| postcard::to_stdvec(entity).expect("every part of a snapshot has a known length");
        self.0.extend(entities.into_iter().map(|(id, entity)| ((kind as u8, id), encode(entity))));
    }

    fn all<T: DeserializeOwned>(&self, kind: Kind) -> Option<Vec<T>> {
        self.0.range((kind as u8, 0)..=(kind as u8, u32::MAX)).map(|(_, bytes)| decode(bytes)).collect()
    }

    fn one<T: DeserializeOwned>(&self, kind: Kind) -> Option<T> {
        self.all(kind)?.pop()
    }

    pub(super) fn of(snapshot: &Snapshot, inputs: &[Input]) -> Self {
        let Snapshot {
            tick: _,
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
            departed: _,
        } = snapshot;
        let mut table = Self::default();
        table.put(Kind::Progress, [(0, progress)]);
        table.put(Kind::Floor, [(0, floor)]);
        table.put(Kind::ComingFloor, [(0, coming_floor)]);
        table.put(Kind::Draft, [(0, draft)]);
        table.put(Kind::Warlock, (0..).zip(warlocks));
        table.put(Kind::Kit, (0..).zip(kits));
        table.put(Kind::Score, (0..).zip(scores));
        table.put(Kind::Missile, missiles.iter().map(|missile| (missile.id, missile)));
        table.put(Kind::Pillar, pillars.iter().map(|pillar| (pillar.id, pillar)));
        table.put(Kind::Event, (0..).zip(events));
        table.put(Kind::Input, (0..).zip(inputs));
        table.put(Kind::Siege, (0..).zip(siege));
        table.put(Kind::Foe, foes.iter().map(|foe| (foe.id, foe)));
        table.put(Kind::Hazard, hazards.iter().map(|hazard| (hazard.id, hazard)));
        table
    }

    /// `None` unless it is one that can be shown.
    pub(super) fn snapshot(&self, tick: u32) -> Option<Snapshot> {
        let snapshot = Snapshot {
            departed: Default::default(),
            tick,
            progress: self.one(Kind::Progress)?,
            floor: self.one(Kind::Floor)?,
            coming_floor: self.one(Kind::ComingFloor)?,
            draft: self.one(Kind::Draft)?,
            warlocks: self.all(Kind::Warlock)?,
            kits: self.all(Kind::Kit)?,
            scores: self.all(Kind::Score)?,
            missiles: self.all(Kind::Missile)?,
            pillars: self.all(Kind::Pillar)?,
            events: self.all(Kind::Event)?,
            siege: self.all(Kind::Siege)?.pop(),
            foes: self.all(Kind::Foe)?,
            hazards: self.all(Kind::Hazard)?,
        };
        is_sound(&snapshot).then_some(snapshot)
    }

    pub(super) fn inputs(&self) -> Option<Vec<Input>> {
        self.all(Kind::Input)
    }
}
