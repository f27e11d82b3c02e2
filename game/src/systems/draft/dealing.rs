//! Which cards are dealt.

use std::cmp::Reverse;

use crate::defs::ids::SpellId;
use crate::defs::perks::Perks;
use crate::defs::spell::{Known, Slot, Twist};
use crate::state::draft::{Card, Offer};
use crate::state::world::World;

/// The spells on offer in each column that has any.
fn columns(world: &World) -> Vec<Vec<SpellId>> {
    let columns = Slot::COLUMNS.iter().map(|&slot| Vec::from_iter(world.rules.offered_in(slot, world.left_out)));
    columns.filter(|column| !column.is_empty()).collect()
}

/// Gives `seat` a spell from each of the first `count` columns.
pub(crate) fn deal_at_random(world: &mut World, seat: usize, count: usize) {
    for column in columns(world).iter().take(count) {
        let spell = column[world.rng.index(column.len())];
        world.kits[seat].learn(&world.rules, Known::new(spell, 1));
    }
}

/// Gives every seat the same spell from each column.
pub(crate) fn deal_alike(world: &mut World) {
    for column in columns(world) {
        let spell = column[world.rng.index(column.len())];
        for kit in &mut world.kits {
            kit.learn(&world.rules, Known::new(spell, 1));
        }
    }
}

pub(super) fn deal(world: &mut World) -> Vec<Card> {
    let deck = if world.rules.draft.at_once { most_wanted(world) } else { next_column(world) };
    let mut cards = Vec::new();
    // Going round the deck repeats nothing before everything has been dealt.
    for mut offer in deck.into_iter().cycle().take(world.headcount() + 1) {
        if let Offer::Spell(known) = &mut offer {
            known.twist = draw_twist(world, *known);
        }
        cards.push(Card { offer, taken_by: None });
    }
    cards
}

/// Each round offers the next column's spells. Once those have run out it offers upgrades.
fn next_column(world: &mut World) -> Vec<Offer> {
    let columns = columns(world);
    let mut deck: Vec<_> = match columns.get((world.round - world.rules.first_round()) as usize) {
        Some(column) => column.iter().map(|&spell| Offer::Spell(Known::new(spell, 1))).collect(),
        None => upgrades(world, &columns).collect(),
    };
    world.rng.shuffle(&mut deck);
    deck
}

fn upgrades(world: &World, columns: &[Vec<SpellId>]) -> impl Iterator<Item = Offer> {
    let slots = columns.iter().map(|column| world.rules.spell(column[0]).slot()).chain([Slot::Fireball]);
    slots.map(|slot| Offer::Upgrade(slot, world.rules.draft.upgrade_levels as u8))
}

/// Every spell once, those first whose column most seats lack. One that would give some seat nothing comes last.
fn most_wanted(world: &mut World) -> Vec<Offer> {
    let columns = columns(world);
    let known_to_all = world.rules.loadout.start.iter().filter(|&&spell| world.rules.spell(spell).top_level() > 1);
    let mut spells = Vec::from_iter(columns.iter().flatten().chain(known_to_all).copied());
    world.rng.shuffle(&mut spells);

    let rules = &world.rules;
    let kits = || world.present_seats().map(|seat| &world.kits[seat]);
    let offer = |spell| Offer::Spell(Known::new(spell, 1));
    spells.sort_by_key(|&spell| {
        let slot = rules.spell(spell).slot();
        let is_dead = kits().any(|kit| rules.gain(kit, offer(spell)) == kit.spell(slot));
        let lacking = kits().filter(|kit| kit.spell(slot).is_none()).count();
        // Of columns that are lacked alike the first comes first, so that a way out of the lava is dealt early.
        (is_dead, Reverse(lacking), (lacking > 0).then_some(slot as usize))
    });
    spells.into_iter().map(offer).chain(upgrades(world, &columns)).collect()
}

fn draw_twist(world: &mut World, known: Known) -> Option<Twist> {
    let stats = world.rules.stats(known, &Perks::default());
    let mut useful = vec![Twist::Quicker];
    if stats.damage > 0.0 {
        useful.push(Twist::Heavier);
    }
    if stats.speed > 0.0 && stats.range > 0.0 {
        useful.push(Twist::Faster);
    }
    let twist = useful[world.rng.index(useful.len())];
    (world.rng.f32() < world.rules.draft.twist_chance).then_some(twist)
}
