//! The draft: one card more than there are seats, and last place picks first.

use crate::defs::event::Event;
use crate::defs::input::{Choice, Input};
use crate::defs::item::Perks;
use crate::defs::spell::{Known, Slot, Spell, Twist};
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::draft::{Card, Draft, Offer, Turn};
use crate::state::phase::Phase;
use crate::state::world::World;

/// The last pick stays in view for this long.
const LINGER: u32 = TICKS_PER_SECOND;

fn columns(world: &World) -> Vec<Vec<Spell>> {
    Slot::COLUMNS
        .iter()
        .map(|&slot| Vec::from_iter(world.rules.column(slot)))
        .filter(|column| !column.is_empty())
        .collect()
}

/// A spell from each of the first `count` columns.
pub(crate) fn deal_at_random(world: &mut World, seat: usize, count: usize) {
    for column in columns(world).iter().take(count) {
        let spell = world.rng.pick(column).expect("empty columns were left out");
        world.kits[seat].learn(Known::new(spell, 1));
    }
}

pub(crate) fn open(world: &mut World) {
    let (columns, count) = (columns(world), world.headcount() + 1);
    let mut kinds: Vec<Offer> = match columns.get((world.round - world.rules.first_round()) as usize) {
        Some(column) => column.iter().map(|&spell| Offer::Spell(Known::new(spell, 1))).collect(),
        None => {
            let slots = columns.iter().map(|column| column[0].slot()).chain([Slot::Fireball]);
            slots.map(|slot| Offer::Upgrade(slot, world.rules.draft.upgrade_levels as u8)).collect()
        }
    };
    // Going round a shuffled list repeats nothing before everything has been dealt.
    world.rng.shuffle(&mut kinds);
    let offers: Vec<Offer> = kinds.iter().cycle().take(count).map(|&offer| with_a_twist(world, offer)).collect();

    let mut order = world.standings().order();
    order.retain(|seat| world.is_present(*seat));
    if world.round == 1 {
        world.rng.shuffle(&mut order);
    }
    world.draft = Draft {
        cards: offers.into_iter().map(|offer| Card { offer, taken_by: None }).collect(),
        queue: order.into_iter().rev().map(|seat| Turn { seat, open: None }).collect(),
    };
    world.phase = Phase::Draft;
    open_turns(world);
}

fn with_a_twist(world: &mut World, offer: Offer) -> Offer {
    let Offer::Spell(known) = offer else { return offer };
    let numbers = world.rules.numbers(known, &Perks::default());
    let flies = numbers.speed > 0.0 && numbers.range > 0.0;
    let twists = [(Twist::Quicker, true), (Twist::Heavier, numbers.damage > 0.0), (Twist::Faster, flies)];
    let fitting: Vec<Twist> = twists.into_iter().filter_map(|(twist, fits)| fits.then_some(twist)).collect();
    let twist = world.rng.pick(&fitting).filter(|_| world.rng.f32() < world.rules.draft.twist_chance);
    Offer::Spell(Known { twist, ..known })
}

/// With many seats several pick at once, so that the last waits no more turns than the rules allow.
fn open_turns(world: &mut World) {
    let rules = &world.rules.draft;
    let at_once = (world.draft.cards.len() - 1).div_ceil(rules.most_turns as usize);
    for turn in world.draft.queue.iter_mut().take(at_once) {
        turn.open.get_or_insert([world.tick, world.tick + rules.pick_time]);
    }
    world.phase_ends = world.tick + LINGER;
}

/// Returns whether the draft is over.
pub(crate) fn advance(world: &mut World, inputs: &[Input]) -> bool {
    for Turn { seat, open } in world.draft.queue.clone() {
        let Some([_, deadline]) = open else { break };
        let cards = &world.draft.cards;
        let asked = match inputs[seat].choice {
            Some(Choice::Card(index)) => {
                Some(usize::from(index)).filter(|&index| cards.get(index).is_some_and(|card| card.taken_by.is_none()))
            }
            _ => None,
        };
        if let Some(index) =
            asked.or_else(|| cards.iter().position(|card| card.taken_by.is_none()).filter(|_| world.tick >= deadline))
        {
            take(world, seat, index);
        }
    }
    let is_over = world.draft.queue.is_empty() && world.tick >= world.phase_ends;
    if is_over {
        world.draft = Draft::default();
    }
    is_over
}

/// Takes away the turn of a seat that has left, if it has one.
pub(crate) fn withdraw(world: &mut World, seat: usize) {
    if let Some(index) = world.draft.queue.iter().position(|turn| turn.seat == seat) {
        world.draft.queue.remove(index);
        open_turns(world);
    }
}

fn take(world: &mut World, seat: usize, index: usize) {
    world.draft.cards[index].taken_by = Some(seat);
    let known = match world.draft.cards[index].offer {
        Offer::Spell(known) => Some(known),
        Offer::Upgrade(slot, levels) => world.kits[seat].spell(slot).map(|known| Known {
            level: known.level.saturating_add(levels).min(world.rules.top_level(known.spell)),
            ..known
        }),
    };
    known.into_iter().for_each(|known| world.kits[seat].learn(known));
    world.draft.queue.retain(|turn| turn.seat != seat);
    world.events.push(Event::Acquired { warlock: seat });
    open_turns(world);
}
