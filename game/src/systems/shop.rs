//! The shop of Warlock 1.02: everyone gets the same gold, and all buy at once.

use crate::defs::event::Event;
use crate::defs::input::{Choice, Input, Ware};
use crate::defs::spell::Known;
use crate::state::phase::Phase;
use crate::state::world::World;

pub(crate) fn open(world: &mut World) {
    let rules = &world.rules.shop;
    let is_first_round = world.round == world.rules.first_round();
    let income = if is_first_round { rules.total_gold(world.round) } else { rules.gold_per_round };
    for kit in &mut world.kits {
        kit.gold += income;
        kit.ready = false;
    }
    world.phase = Phase::Shop;
    world.phase_ends = world.tick + if is_first_round { rules.first_time } else { rules.time };
}

/// Runs one tick of the shop, and returns whether it has closed.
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
    let Ok(price) = world.rules.cost(kit, ware) else { return };
    if price > kit.gold {
        return;
    }
    kit.gold -= price;
    match ware {
        Ware::Spell(spell) => kit.learn(&world.rules, Known::new(spell, kit.level(ware) + 1)),
        Ware::Item(item) => kit.improve(item),
    }
    world.events.push(Event::Acquired { warlock: seat });
}
