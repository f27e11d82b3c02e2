//! The draft: one card more than there are seats, and last place picks first.

use crate::defs::event::Event;
use crate::defs::ids::SpellId;
use crate::defs::input::{Choice, Input};
use crate::defs::perks::Perks;
use crate::defs::rules::Rules;
use crate::defs::seats::PerSeat;
use crate::defs::spell::{Known, Slot, Twist};
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::draft::{Card, Draft, Offer, Turn};
use crate::state::phase::Phase;
use crate::state::world::World;

/// The last pick stays in view for this many ticks.
const LINGER: u32 = TICKS_PER_SECOND;

/// The spells of each column that has any.
fn columns(rules: &Rules) -> Vec<Vec<SpellId>> {
    let columns = Slot::COLUMNS.iter().map(|&slot| Vec::from_iter(rules.spells_in(slot)));
    columns.filter(|column| !column.is_empty()).collect()
}

/// Gives `seat` a spell from each of the first `count` columns.
pub(crate) fn deal_at_random(world: &mut World, seat: usize, count: usize) {
    for column in columns(&world.rules).iter().take(count) {
        let spell = column[world.rng.index(column.len())];
        world.kits[seat].learn(&world.rules, Known::new(spell, 1));
    }
}

pub(crate) fn open(world: &mut World) {
    let mut offers = offers(world);
    // Going round a shuffled list repeats nothing before everything has been dealt.
    world.rng.shuffle(&mut offers);
    let mut cards = Vec::new();
    for mut offer in offers.into_iter().cycle().take(world.headcount() + 1) {
        if let Offer::Spell(known) = &mut offer {
            known.twist = draw_twist(world, *known);
        }
        cards.push(Card { offer, taken_by: None });
    }

    let mut ranking = world.standings().order();
    ranking.retain(|seat| world.is_present(*seat));
    if world.round == 1 {
        world.rng.shuffle(&mut ranking);
    }
    let queue = ranking.into_iter().rev().map(|seat| Turn { seat, open: None }).collect();
    world.draft = Draft { cards, queue };
    world.phase = Phase::Draft;
    open_turns(world);
}

/// Each round offers the next column's spells. Once those have run out it offers upgrades.
fn offers(world: &World) -> Vec<Offer> {
    let rules = &world.rules;
    let columns = columns(rules);
    match columns.get((world.round - rules.first_round()) as usize) {
        Some(column) => column.iter().map(|&spell| Offer::Spell(Known::new(spell, 1))).collect(),
        None => {
            let slots = columns.iter().map(|column| rules.spell(column[0]).slot()).chain([Slot::Fireball]);
            slots.map(|slot| Offer::Upgrade(slot, rules.draft.upgrade_levels as u8)).collect()
        }
    }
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

/// With many seats several pick at once, so that the last waits no more turns than the rules allow.
fn open_turns(world: &mut World) {
    let rules = &world.rules.draft;
    let pickers = world.draft.cards.len() - 1;
    let at_once = pickers.div_ceil(rules.most_turns as usize);
    for turn in world.draft.queue.iter_mut().take(at_once) {
        turn.open.get_or_insert([world.tick, world.tick + rules.pick_time]);
    }
    world.phase_ends = world.tick + LINGER;
}

/// Runs one tick of the draft, and returns whether it is over.
pub(crate) fn advance(world: &mut World, inputs: &[Input]) -> bool {
    // A turn that opens during this tick waits for the next.
    let queue = PerSeat::from_slice(&world.draft.queue);
    for Turn { seat, open } in queue {
        let Some([_, deadline]) = open else { break };
        let cards = &world.draft.cards;
        let is_free = |card: &Card| card.taken_by.is_none();
        let picked = match inputs[seat].choice {
            Some(Choice::Card(index)) if cards.get(usize::from(index)).is_some_and(is_free) => Some(index.into()),
            _ if world.tick >= deadline => cards.iter().position(is_free),
            _ => None,
        };
        if let Some(index) = picked {
            take_card(world, seat, index);
        }
    }
    let is_over = world.draft.queue.is_empty() && world.tick >= world.phase_ends;
    if is_over {
        world.draft = Draft::default();
    }
    is_over
}

fn take_card(world: &mut World, seat: usize, index: usize) {
    let card = &mut world.draft.cards[index];
    let kit = &mut world.kits[seat];
    card.taken_by = Some(seat);
    match card.offer {
        Offer::Spell(known) => kit.learn(&world.rules, known),
        Offer::Upgrade(slot, levels) => {
            if let Some(known) = kit.spell(slot) {
                let level = known.level.saturating_add(levels).min(world.rules.spell(known.spell).top_level());
                kit.learn(&world.rules, Known { level, ..known });
            }
        }
    }
    world.events.push(Event::Acquired { warlock: seat });
    end_turn(world, seat);
}

/// Takes `seat` out of the queue, if it is in it.
pub(crate) fn end_turn(world: &mut World, seat: usize) {
    if let Some(index) = world.draft.queue.iter().position(|turn| turn.seat == seat) {
        world.draft.queue.remove(index);
        open_turns(world);
    }
}
