//! Pickups.

use cinderlock_game::sim::Event;
use cinderlock_game::{PickupKind, Slot, World};
use glam::Vec2;

use crate::bout::{Bout, party_with};
use crate::script::assert_near;

/// The first of two warlocks shoots once, is scorched, and then takes a pickup of this kind.
fn take(kind: PickupKind) -> Bout {
    let layer = format!(
        "match = {{ stage = 'tempest', growth = 'none' }}\nstages.tempest = {{ pillars = [], parts.wind.speed = 0 }}
        arena.shrink_after = 600\nsudden_death.after = 0\nspells.fireball.cooldown = 60\npickups.kinds = ['{}']",
        kind.key()
    );
    let mut bout = Bout::new(World::new(party_with(&layer), 2, 1));
    if kind != PickupKind::Triple {
        bout.shoot(2.0 * bout.at(0));
    }
    while bout.warlock(0).health > 85.0 {
        bout.walk(bout.at(0), 1);
    }
    while bout.count(|event| matches!(event, Event::PickupTaken { warlock: 0, .. })) == 0 {
        let pickup = bout.now.pickups.last().filter(|_| !bout.warlock(0).in_lava);
        bout.walk(pickup.map_or(Vec2::ZERO, |pickup| pickup.at) - bout.at(0), 1);
    }
    bout
}

#[test]
fn a_pickup_is_announced_falls_near_the_shore_and_cannot_be_taken_before_it_lands() {
    let mut bout = Bout::of_bots(party_with("match.stage = 'rings'"), &[0, 1, 2, 3], 1);
    let (mut margins, mut taken, mut landed) = (Vec::new(), 0, Vec::new());
    bout.finish(|now| {
        for event in &now.events {
            match *event {
                Event::PickupAnnounced { at, .. } => {
                    margins.push(now.floor.inland(at));
                    landed.push((at, now.tick + 300));
                }
                Event::PickupTaken { at, .. } => {
                    assert!(landed.iter().any(|&(place, tick)| place == at && now.tick >= tick));
                    taken += 1;
                }
                _ => {}
            }
        }
    });
    margins.sort_by(f32::total_cmp);
    assert!(margins[0] > 40.0 && margins[margins.len() / 2] < 260.0 && taken * 3 > margins.len(), "{margins:?}");
}

#[test]
fn heal_calm_and_refresh_work_at_once() {
    assert!(take(PickupKind::Heal).warlock(0).health > take(PickupKind::Calm).warlock(0).health + 10.0);
    let calmed = take(PickupKind::Calm);
    assert!(calmed.warlock(0).damage_taken == 0.0 && calmed.warlock(0).cooldown(Slot::Fireball, calmed.now.tick) > 0);
    let refreshed = take(PickupKind::Refresh);
    assert!(refreshed.warlock(0).damage_taken > 0.0 && refreshed.warlock(0).full_cooldown(Slot::Fireball) == 0);
}

#[test]
fn a_triple_throws_three_fireballs() {
    let mut bout = take(PickupKind::Triple);
    bout.shoot(2.0 * bout.at(0));
    bout.until(|now| !now.missiles.is_empty());
    assert_eq!((bout.now.missiles.len(), bout.now.scores[0].shots), (3, 3));
}

#[test]
fn haste_and_size_last_for_ten_seconds() {
    let mut bout = take(PickupKind::Haste);
    bout.walk(-bout.at(0), 60);
    assert_near(bout.warlock(0).walked.length(), 3.15, 0.01);
    let mut bout = take(PickupKind::Giant);
    bout.wait(999);
    assert_eq!(bout.warlock(0).growth, 0.5);
    bout.wait(1);
    assert!(bout.warlock(0).growth == 0.0 && bout.warlock(0).boons().next().is_none());
}

#[test]
fn lava_boots_make_a_wade_harmless() {
    let mut bout = take(PickupKind::LavaBoots);
    let health = bout.warlock(0).health;
    bout.walk(bout.at(0), 500);
    assert!(bout.now.scores[0].lava_ticks > 400 && bout.warlock(0).in_lava && bout.warlock(0).health > health - 1.0);
}

#[test]
fn a_borrowed_spell_is_at_its_top_level_and_is_given_back() {
    let mut bout = take(PickupKind::Borrow);
    let slot = bout.warlock(0).borrowed_slot().unwrap();
    let known = bout.now.spell(0, slot).unwrap();
    assert_eq!(known.level, bout.world.rules().spell(known.spell).top_level());
    bout.wait(2000);
    assert_eq!(bout.now.spell(0, slot), None);
}
