//! What a bot drafts and buys.

use super::skill::Skill;
use crate::defs::input::{Choice, Ware};
use crate::defs::rules::Rules;
use crate::defs::spell::Slot;
use crate::math::float::max_by_float;
use crate::math::random::Rng;
use crate::state::draft::{Card, Offer};
use crate::state::kit::Kit;
use crate::state::phase::Phase;
use crate::state::world::World;

/// It is seen to think about a card for this many ticks, and for its reaction time too.
const PONDER_TICKS: u32 = 35;

pub(super) fn choose(world: &World, seat: usize, skill: &Skill, rng: &mut Rng) -> Option<Choice> {
    if world.phase == Phase::Draft {
        choose_card(world, seat, skill, rng)
    } else {
        choose_ware(world, seat, skill, rng)
    }
}

/// A random factor about 1. The less cunning the bot is, the wider it ranges.
fn whim(skill: &Skill, rng: &mut Rng) -> f32 {
    const WIDEST: f32 = 1.3;
    1.0 + (rng.f32() - 0.5) * (WIDEST - skill.cunning)
}

fn choose_card(world: &World, seat: usize, skill: &Skill, rng: &mut Rng) -> Option<Choice> {
    let [opened, _] = world.draft.queue.iter().find(|turn| turn.seat == seat)?.open?;
    let free_cards = world.draft.cards.iter().zip(0..).filter(|(card, _)| card.taken_by.is_none());
    let worth = |(card, _): &(&Card, u8)| card_worth(&world.rules, &world.kits[seat], card.offer) * whim(skill, rng);
    let (_, index) = max_by_float(free_cards, worth)?;
    (world.tick >= opened + PONDER_TICKS + skill.reaction_ticks).then_some(Choice::Card(index))
}

fn choose_ware(world: &World, seat: usize, skill: &Skill, rng: &mut Rng) -> Option<Choice> {
    let rules = &world.rules;
    let kit = &world.kits[seat];
    // It saves up for what one more round would bring within reach.
    let is_last_round = world.round >= rules.rounds.count;
    let budget = kit.gold + if is_last_round { 0 } else { rules.shop.gold_per_round };

    let spells = Slot::ALL.into_iter().flat_map(|slot| rules.spells_in(slot)).map(Ware::Spell);
    let wares = spells.chain(rules.items_for_sale().map(Ware::Item));
    let priced = wares.filter_map(|ware| Some((ware, rules.cost(kit, ware).ok()?)));
    let within_budget = priced.filter(|&(_, price)| price <= budget);
    let best = max_by_float(within_budget, |&(ware, price)| {
        ware_worth(rules, kit, ware) * whim(skill, rng) / (price as f32 + 1.0)
    });
    if kit.ready {
        return None;
    }
    Some(match best {
        Some((ware, price)) if price <= kit.gold => Choice::Buy(ware),
        _ => Choice::Ready(true),
    })
}

fn card_worth(rules: &Rules, kit: &Kit, offer: Offer) -> f32 {
    const TWIST_WORTH: f32 = 0.3;
    match offer {
        Offer::Spell(known) if known.twist.is_some() => 1.0 + TWIST_WORTH,
        Offer::Spell(_) => 1.0,
        Offer::Upgrade(slot, _) => match kit.spell(slot) {
            Some(known) if known.level < rules.spell(known.spell).top_level() => {
                ware_worth(rules, kit, Ware::Spell(known.spell))
            }
            _ => 0.0,
        },
    }
}

/// A ware's worth in gold. A way out of the lava comes first, then more to throw, and then upgrades.
fn ware_worth(rules: &Rules, kit: &Kit, ware: Ware) -> f32 {
    const USUAL_ITEM_WORTH: f32 = 4.0;
    match ware {
        Ware::Spell(spell) if kit.level(ware) == 0 => match rules.spell(spell).slot() {
            Slot::Travel => 40.0,
            Slot::KnockOut => 30.0,
            _ => 22.0,
        },
        Ware::Spell(spell) => match rules.spell(spell).slot() {
            Slot::KnockOut | Slot::Travel => 7.5,
            _ => 6.0,
        },
        Ware::Item(item) => {
            let worth = rules.item(item).and_then(|item| item.worth.as_ref());
            worth.map_or(USUAL_ITEM_WORTH, |worth| worth.at(kit.level(ware).saturating_add(1)))
        }
    }
}
