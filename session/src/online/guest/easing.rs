//! Hides corrections. Each thing stays where it was drawn, and glides to where it belongs.

use std::f32::consts::{PI, TAU};

use cinderlock_game::sim::{MissileState, Snapshot};
use cinderlock_game::{MAX_SEATS, TICKS_PER_SECOND};
use glam::{Vec2, Vec3};

/// What is left of an offset after a tick. A quarter is left after 100 ms.
const KEPT_PER_TICK: f32 = 0.87;
/// A larger error is a blink or a new round, which must not look like a slide.
const MAX_OFFSET: f32 = 250.0;
const NEGLIGIBLE_OFFSET: f32 = 0.05;
/// A correction moves a launch by less than this.
const LAUNCH_TOLERANCE_TICKS: u32 = 30;
/// A missile that turns up at this age or less is drawn catching up from the hand.
const MAX_CATCH_UP_TICKS: u32 = 45;

/// A correction can renumber the missiles, and a trail must stay with its own.
#[derive(Clone, Copy)]
struct Track {
    id: u32,
    shown_id: u32,
    offset: Vec3,
}

#[derive(Default)]
pub(super) struct Easing {
    /// Each warlock's position, and its facing.
    warlocks: [(Vec3, f32); MAX_SEATS],
    foes: Vec<(u32, Vec2)>,
    missiles: Vec<Track>,
    missiles_shown: u32,
}

fn unless_too_far(offset: Vec3) -> Vec3 {
    if offset.length() < MAX_OFFSET { offset } else { Vec3::ZERO }
}

impl Easing {
    /// `before` and `after` are one tick, as it was guessed and as it is guessed now.
    pub(super) fn correct(&mut self, before: &Snapshot, after: &Snapshot) {
        for ((position, facing), (old, new)) in
            self.warlocks.iter_mut().zip(before.warlocks.iter().zip(&after.warlocks))
        {
            *position = unless_too_far(*position + old.position - new.position);
            *facing = (*facing + old.facing - new.facing + PI).rem_euclid(TAU) - PI;
        }
        for new in &after.foes {
            let Ok(old) = before.foes.binary_search_by_key(&new.id, |foe| foe.id) else { continue };
            let error = before.foes[old].leg.at(before.tick, 0.0) - new.leg.at(after.tick, 0.0);
            match self.foes.iter_mut().find(|(id, _)| *id == new.id) {
                _ if !(NEGLIGIBLE_OFFSET..MAX_OFFSET).contains(&error.length()) => {}
                Some((_, offset)) => *offset += error,
                None => self.foes.push((new.id, error)),
            }
        }
        self.correct_missiles(before, after);
    }

    fn correct_missiles(&mut self, before: &Snapshot, after: &Snapshot) {
        let tracked = |old: &MissileState| Some((*old, *self.missiles.iter().find(|track| track.id == old.id)?));
        let mut unclaimed: Vec<(MissileState, Track)> = before.missiles.iter().filter_map(tracked).collect();
        self.missiles.clear();
        // Those that have not moved go first, so that a new missile cannot pass for one of them.
        for tolerance in [0, LAUNCH_TOLERANCE_TICKS] {
            for new in &after.missiles {
                let alike = unclaimed.iter().enumerate().filter(|(_, (old, _))| {
                    (old.owner, old.spell, old.part) == (new.owner, new.spell, new.part)
                        && old.launched.abs_diff(new.launched) <= tolerance
                });
                let nearest = alike.min_by_key(|(_, (old, _))| old.position.distance(new.position) as u32);
                if let Some((index, _)) = nearest.filter(|_| self.missiles.iter().all(|track| track.id != new.id)) {
                    let (old, track) = unclaimed.swap_remove(index);
                    let offset = unless_too_far(track.offset + old.position - new.position);
                    self.missiles.push(Track { id: new.id, offset, ..track });
                }
            }
        }
    }

    /// Lets a tick pass, and moves what is in `snapshot` to where it is to be drawn.
    pub(super) fn apply(&mut self, snapshot: &mut Snapshot) {
        for ((position, facing), warlock) in self.warlocks.iter_mut().zip(&mut snapshot.warlocks) {
            *position = if position.length() < NEGLIGIBLE_OFFSET { Vec3::ZERO } else { *position * KEPT_PER_TICK };
            *facing *= KEPT_PER_TICK;
            warlock.position += *position;
            warlock.facing += *facing;
        }
        self.foes.retain_mut(|(id, offset)| {
            let Ok(index) = snapshot.foes.binary_search_by_key(id, |foe| foe.id) else { return false };
            *offset *= KEPT_PER_TICK;
            snapshot.foes[index].leg = snapshot.foes[index].leg.shifted(*offset);
            offset.length() >= NEGLIGIBLE_OFFSET
        });
        self.missiles.retain(|track| snapshot.missiles.iter().any(|missile| missile.id == track.id));
        for missile in &mut snapshot.missiles {
            let index = self.missiles.iter().position(|track| track.id == missile.id).unwrap_or_else(|| {
                self.missiles_shown += 1;
                let offset = way_back(missile, snapshot.tick);
                self.missiles.push(Track { id: missile.id, shown_id: self.missiles_shown, offset });
                self.missiles.len() - 1
            });
            let track = &mut self.missiles[index];
            track.offset *= KEPT_PER_TICK;
            (missile.id, missile.position) = (track.shown_id, missile.position + track.offset);
        }
    }
}

/// From a missile that is first seen at `tick`, back to about where it was launched.
fn way_back(missile: &MissileState, tick: u32) -> Vec3 {
    let age = Some(tick.saturating_sub(missile.launched)).filter(|&age| age <= MAX_CATCH_UP_TICKS).unwrap_or(0);
    (-missile.velocity * age as f32 / TICKS_PER_SECOND as f32).extend(0.0)
}
