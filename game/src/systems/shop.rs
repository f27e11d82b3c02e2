//! The shop of Warlock 1.02: everyone gets the same gold, and all buy at once.

use crate::defs::event::Event;
use crate::defs::input::{Choice, Input, Ware};
use crate::state::phase::{NEVER, Phase};
use crate::state::world::World;

pub(crate) fn open(world: &mut World) {
    let rules = &world.rules.shop;
    let is_first_round = world.round == world.rules.first_round();
    for (seat, kit) in world.kits.iter_mut().enumerate() {
        let is_new = is_first_round && seat >= world.rules.seats.len();
        kit.gold += if is_new { rules.total_gold(world.round) } else { rules.gold_per_round };
        kit.ready = false;
    }
    world.phase = Phase::Shop;
    world.phase_ends = world.tick + if is_first_round { rules.first_time } else { rules.time };
}

pub(crate) fn set_clock(world: &mut World, running: bool) {
    if world.phase == Phase::Shop && world.rules.shop.waits {
        world.phase_ends = match (running, world.phase_ends) {
            (false, _) => NEVER,
            (true, NEVER) => world.tick + world.rules.shop.time,
            (true, ends) => ends,
        };
    }
}

/// Runs one tick of the shop, and returns whether it has closed.
pub(crate) fn advance(world: &mut World, inputs: &[Input]) -> bool {
    for seat in world.present_seats() {
        match inputs[seat].choice {
            Some(Choice::Buy(ware)) => buy(world, seat, ware),
            Some(Choice::Sell(ware)) => sell(world, seat, ware),
            Some(Choice::Ready(ready)) => world.kits[seat].ready = ready,
            _ => {}
        }
    }
    let has_closed = world.tick >= world.phase_ends || world.present_seats().all(|seat| world.kits[seat].ready);
    if has_closed {
        world.kits.iter_mut().for_each(|kit| kit.purchases.clear());
        if world.phase_ends == NEVER {
            world.phase_ends = world.tick;
        }
    }
    has_closed
}

fn buy(world: &mut World, seat: usize, ware: Ware) {
    let kit = &mut world.kits[seat];
    let Ok(price) = world.rules.cost(kit, ware) else { return };
    if price > kit.gold || matches!(ware, Ware::Spell(spell) if world.left_out.contains(spell)) {
        return;
    }
    kit.gold -= price;
    kit.set_level(&world.rules, ware, kit.level(ware) + 1);
    if world.rules.shop.undoes {
        kit.purchases.push(ware);
    }
    world.events.push(Event::Acquired { warlock: seat });
}

fn sell(world: &mut World, seat: usize, ware: Ware) {
    let kit = &mut world.kits[seat];
    let Some(refund) = world.rules.refund(kit, ware) else { return };
    kit.gold += refund.gold;
    kit.set_level(&world.rules, ware, if refund.is_undo { kit.level(ware) - 1 } else { 0 });
    if let Some(index) = kit.purchases.iter().rposition(|&bought| bought == ware) {
        kit.purchases.remove(index);
    }
    world.events.push(Event::Acquired { warlock: seat });
}
