//! What the HUD tells of hits and kills.

use cinderlock_game::SpellId;
use glam::Vec3;

/// A line of the kill feed.
pub(crate) struct KillFeedEntry {
    pub victim: usize,
    pub killer: Option<usize>,
    pub assistant: Option<usize>,
    /// The spell that hit the victim last. It is `None` for a death in lava.
    pub spell: Option<SpellId>,
    pub seconds_left: f32,
}

impl KillFeedEntry {
    /// A kill stays in the feed for this many seconds.
    pub(super) const LIFE: f32 = 5.0;
}

/// A number that floats up from a hit.
pub(crate) struct DamageNumber {
    seat: usize,
    pub position: Vec3,
    /// Healing is negative damage.
    pub damage: f32,
    /// The seconds since it appeared.
    pub age: f32,
}

impl DamageNumber {
    /// A number floats for this many seconds.
    pub(crate) const LIFE: f32 = 1.0;
    /// Hits on one warlock that come within this many seconds add up in one number.
    const MERGE_SECONDS: f32 = 0.25;

    /// Adds `damage` to the latest number over `seat`, or starts a new one.
    pub(super) fn add(numbers: &mut Vec<Self>, seat: usize, position: Vec3, damage: f32) {
        let can_merge =
            |old: &&mut Self| old.seat == seat && old.age < Self::MERGE_SECONDS && old.damage * damage > 0.0;
        if let Some(old) = numbers.iter_mut().find(can_merge) {
            *old = Self { seat, position, damage: old.damage + damage, age: 0.0 };
        } else if damage != 0.0 {
            numbers.push(Self { seat, position, damage, age: 0.0 });
        }
    }
}
