//! What a bot drafts and buys.

use super::skill::Skill;
use crate::defs::ids::SpellSet;
use crate::defs::input::{Choice, Ware};
use crate::defs::rules::Rules;
use crate::defs::spell::Slot;
use crate::math::float::{Bounds, max_by_float};
use crate::math::random::Rng;
use crate::snapshot::Snapshot;
use crate::state::draft::{Card, Offer};
use crate::state::kit::Kit;
use crate::state::phase::Phase;
use crate::state::world::World;

/// It is seen to think about a card for this many ticks, and for its reaction time too.
const PONDER_TICKS: u32 = 35;
/// It takes a card from its holder only if this share of its worth is still the most.
const HELD_SHARE: f32 = 0.7;

/// A rival takes a spell of its own schools for this many times its worth.
const LIKING: f32 = 1.6;

fn liking(rules: &Rules, schools: &[String], ware: Ware) -> f32 {
    let is_liked = |spell| rules.school(spell).is_some_and(|school| schools.iter().any(|liked| liked == school));
    if matches!(ware, Ware::Spell(spell) if is_liked(spell)) { LIKING } else { 1.0 }
}

/// `schools` has the keys of those that it likes.
pub(super) fn choose(world: &World, seat: usize, skill: &Skill, schools: &[String], rng: &mut Rng) -> Option<Choice> {
    if world.phase == Phase::Draft {
        choose_card(world, seat, skill, schools, rng)
    } else {
        choose_ware(world, seat, skill, schools, rng)
    }
}

/// An aggressive bot spends more on spells, but for defences.
fn hunger(rules: &Rules, skill: &Skill, ware: Ware) -> f32 {
    if matches!(ware, Ware::Spell(spell) if rules.spell(spell).slot() != Slot::Defence) {
        1.0 + skill.aggression
    } else {
        1.0
    }
}

/// A random factor about 1. The less cunning the bot is, the wider it ranges.
fn whim(skill: &Skill, rng: &mut Rng) -> f32 {
    const WIDEST: f32 = 1.3;
    1.0 + (rng.f32() - 0.5) * (WIDEST - skill.cunning.at_most(1.0))
}

fn choose_card(world: &World, seat: usize, skill: &Skill, schools: &[String], rng: &mut Rng) -> Option<Choice> {
    let [opened, _] = world.draft.queue.iter().find(|turn| turn.seat == seat)?.open?;
    let cards = world.draft.cards.iter().zip(0..);
    let free_cards = cards.filter(|&(_, index)| world.draft.can_take(seat, usize::from(index), world.tick));
    let worth = |(card, _): &(&Card, u8)| {
        let share = if card.taken_by.is_some() { HELD_SHARE } else { 1.0 };
        let liking = match card.offer {
            Offer::Spell(known) => liking(&world.rules, schools, Ware::Spell(known.spell)),
            Offer::Upgrade(..) => 1.0,
        };
        card_worth(&world.rules, &world.kits[seat], card.offer) * share * whim(skill, rng) * liking
    };
    let (_, index) = max_by_float(free_cards, worth)?;
    (world.tick >= opened + PONDER_TICKS + skill.reaction_ticks).then_some(Choice::Card(index))
}

fn choose_ware(world: &World, seat: usize, skill: &Skill, schools: &[String], rng: &mut Rng) -> Option<Choice> {
    let rules = &world.rules;
    let kit = &world.kits[seat];
    // It saves up for what one more round would bring within reach.
    let is_last_round = world.round >= rules.rounds.count;
    let budget = kit.gold + if is_last_round { 0 } else { rules.shop.gold_per_round };

    let best = best_buy(rules, world.left_out, kit, budget, |ware| {
        whim(skill, rng) * liking(rules, schools, ware) * hunger(rules, skill, ware)
    });
    if kit.ready {
        return None;
    }
    Some(match best {
        Some((ware, price)) if price <= kit.gold => Choice::Buy(ware),
        _ => Choice::Ready(true),
    })
}

/// The ware that gives most for its price, with that price. Each one's worth is multiplied by a call of `whim`.
fn best_buy(
    rules: &Rules,
    left_out: SpellSet,
    kit: &Kit,
    budget: u32,
    mut whim: impl FnMut(Ware) -> f32,
) -> Option<(Ware, u32)> {
    let spells = Slot::ALL.into_iter().flat_map(|slot| rules.offered_in(slot, left_out)).map(Ware::Spell);
    let wares = spells.chain(rules.items_for_sale().map(Ware::Item));
    let priced = wares.filter_map(|ware| Some((ware, rules.cost(kit, ware).ok()?)));
    let within_budget = priced.filter(|&(_, price)| price <= budget);
    max_by_float(within_budget, |&(ware, price)| ware_worth(rules, kit, ware) * whim(ware) / (price as f32 + 1.0))
}

impl Snapshot {
    /// What a bot with no whims would buy with the gold of `seat`, in order.
    pub fn suggested_build(&self, rules: &Rules, seat: usize) -> Vec<Ware> {
        let mut kit = self.kits.get(seat).cloned().unwrap_or_default();
        let mut build = Vec::new();
        while let Some((ware, price)) = best_buy(rules, self.progress.left_out, &kit, kit.gold, |_| 1.0) {
            kit.gold -= price;
            kit.set_level(rules, ware, kit.level(ware) + 1);
            build.push(ware);
        }
        build
    }
}

fn card_worth(rules: &Rules, kit: &Kit, offer: Offer) -> f32 {
    const TWIST_FACTOR: f32 = 1.3;
    let Some(new) = rules.gain(kit, offer) else { return 0.0 };
    let old = kit.spell(rules.spell(new.spell).slot());
    let is_twisted = new.twist.is_some() && new.twist != old.and_then(|old| old.twist);
    let worth = ware_worth(rules, kit, Ware::Spell(old.unwrap_or(new).spell));
    match old {
        Some(old) if old == new => 0.0,
        _ if is_twisted => worth * TWIST_FACTOR,
        _ => worth,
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
