//! What a bot drafts and buys.

use super::Skill;
use crate::defs::input::{Choice, Ware};
use crate::defs::item::Item;
use crate::defs::spell::Slot;
use crate::math::geometry::min_by_float;
use crate::math::random::Rng;
use crate::state::draft::Offer;
use crate::state::kit::Kit;
use crate::state::phase::Phase;
use crate::state::world::World;

/// It is seen to think for this many ticks, and for its reaction time too.
const PONDER: u32 = 35;

pub(super) fn choose(world: &World, seat: usize, skill: &Skill, rng: &mut Rng) -> Option<Choice> {
    let kit = &world.kits[seat];
    // The less cunning it is, the more its whims count.
    let mut whim = || 1.0 + (rng.f32() - 0.5) * (1.3 - skill.cunning);
    if world.phase == Phase::Draft {
        let [opened, _] = world.draft.queue.iter().find(|turn| turn.seat == seat)?.open?;
        let cards = world.draft.cards.iter().zip(0..).filter(|(card, _)| card.taken_by.is_none());
        let best = min_by_float(
            cards.map(|(card, index)| (card_worth(world, kit, card.offer) * whim(), index)).collect::<Vec<_>>(),
            |(worth, _)| -worth,
        );
        return best.filter(|_| world.tick >= opened + PONDER + skill.reaction).map(|(_, index)| Choice::Card(index));
    }

    let rules = &world.rules;
    let wares =
        Slot::ALL.into_iter().flat_map(|slot| rules.column(slot)).map(Ware::Spell).chain(rules.items().map(Ware::Item));
    let priced = wares.filter_map(|ware| Some((ware, rules.price(kit, ware).ok()?)));
    let is_last_chance = world.round >= rules.rounds.count;
    // It saves up for what one more round would bring within reach.
    let budget = kit.gold + if is_last_chance { 0 } else { rules.shop.gold_per_round };
    let bargains = priced
        .filter(|(_, price)| *price <= budget)
        .map(|(ware, price)| (ware_worth(kit, ware) * whim() / (price as f32 + 1.0), ware, price));
    match min_by_float(bargains.collect::<Vec<_>>(), |(value, ..)| -value) {
        _ if kit.ready => None,
        Some((_, ware, price)) if price <= kit.gold => Some(Choice::Buy(ware)),
        _ => Some(Choice::Ready(true)),
    }
}

fn card_worth(world: &World, kit: &Kit, offer: Offer) -> f32 {
    match offer {
        Offer::Spell(known) => 1.0 + 0.3 * f32::from(known.twist.is_some()),
        Offer::Upgrade(slot, _) => kit
            .spell(slot)
            .filter(|known| known.level < world.rules.top_level(known.spell))
            .map_or(0.0, |known| ware_worth(kit, Ware::Spell(known.spell))),
    }
}

/// In gold. A way out of the lava comes first, then more to throw, and then making the most of what it has.
fn ware_worth(kit: &Kit, ware: Ware) -> f32 {
    match ware {
        Ware::Spell(spell) => match (kit.level(ware), spell.slot()) {
            (0, Slot::Travel) => 40.0,
            (0, Slot::KnockOut) => 30.0,
            (0, _) => 22.0,
            (_, Slot::Fireball) => 6.0,
            (_, Slot::KnockOut | Slot::Travel) => 7.5,
            _ => 6.0,
        },
        Ware::Item(Item::Boots | Item::Helmet | Item::CursedPendant) => 7.0,
        Ware::Item(Item::Pendant | Item::Cape) => 3.5,
        Ware::Item(_) => 4.0,
    }
}
