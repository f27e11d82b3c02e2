//! The shop of 1.02: everyone gets the same gold, and all buy at once.

use crate::defs::event::Event;
use crate::defs::input::{Choice, Input, Ware};
use crate::defs::spell::Known;
use crate::state::phase::Phase;
use crate::state::world::World;

pub(crate) fn open(world: &mut World) {
    let rules = &world.rules.shop;
    let (gold, time) = if world.round == world.rules.first_round() {
        (rules.total_gold(world.round), rules.first_time)
    } else {
        (rules.gold_per_round, rules.time)
    };
    world.kits.iter_mut().for_each(|kit| (kit.gold, kit.ready) = (kit.gold + gold, false));
    (world.phase, world.phase_ends) = (Phase::Shop, world.tick + time);
}

/// Returns whether the shop has closed.
pub(crate) fn advance(world: &mut World, inputs: &[Input]) -> bool {
    for seat in world.present_seats() {
        match inputs[seat].choice {
            Some(Choice::Buy(ware)) => buy(world, seat, ware),
            Some(Choice::Ready(ready)) => world.kits[seat].ready = ready,
            _ => {}
        }
    }
    world.tick >= world.phase_ends || world.present_seats().all(|seat| world.kits[seat].ready)
}

fn buy(world: &mut World, seat: usize, ware: Ware) {
    let kit = &mut world.kits[seat];
    let Some(change) = world.rules.price(kit, ware).ok().and_then(|price| kit.gold.checked_sub(price)) else { return };
    kit.gold = change;
    match ware {
        Ware::Spell(spell) => kit.learn(Known::new(spell, kit.level(ware) + 1)),
        Ware::Item(item) => kit.improve(item),
    }
    world.events.push(Event::Acquired { warlock: seat });
}
