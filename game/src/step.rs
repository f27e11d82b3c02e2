//! One tick, in the order in which things happen.

use crate::defs::command::Command;
use crate::defs::event::Event;
use crate::defs::input::Input;
use crate::defs::seats::MAX_SEATS;
use crate::math::clock::{TICKS_PER_PULSE, TICKS_PER_STEP};
use crate::modes::{rounds, sandbox};
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{arena, casting, deaths, draft, health, lava, missiles, pillars, shop, siege, sliding, walking};

/// Advances `world` by one tick of 0.01 s, and appends what happened to `events`.
///
/// `inputs` are by seat; a seat without one asks for nothing.
pub fn step(world: &mut World, inputs: &[Input], events: &mut Vec<Event>) {
    step_with(world, &[], inputs, events);
}

/// Applies `commands` in order, and then advances `world` as [`step`] does.
///
/// A seat that joins takes its input on this very tick.
pub fn step_with(world: &mut World, commands: &[Command], inputs: &[Input], events: &mut Vec<Event>) {
    for &command in commands {
        apply(world, command);
    }
    world.tick += 1;
    let inputs = deliver(world, inputs);
    match world.phase {
        Phase::Draft => {
            if draft::advance(world, &inputs) {
                rounds::begin(world)
            }
        }
        Phase::Shop => {
            if shop::advance(world, &inputs) {
                rounds::begin(world)
            }
        }
        _ => fight(world, &inputs),
    }
    rounds::advance(world);
    events.append(&mut world.events);
}

impl World {
    /// Applies `commands` in order without advancing, to set a new world up before its first tick.
    #[must_use]
    pub fn with_commands(mut self, commands: &[Command]) -> Self {
        for &command in commands {
            apply(&mut self, command);
        }
        self
    }
}

pub(crate) fn apply(world: &mut World, command: Command) {
    let has_no_rounds = matches!(world.phase, Phase::Practice | Phase::Endless);
    match command {
        Command::Join { entrant: Some(entrant) } if has_no_rounds => sandbox::invite(world, entrant),
        Command::Join { entrant } if world.has_room() => rounds::admit(world, entrant),
        Command::Leave { seat } if world.is_present(seat) && !world.is_over() => rounds::dismiss(world, seat),
        _ if has_no_rounds => sandbox::arrange(world, command),
        _ => {}
    }
}

/// The inputs that arrive on this tick.
fn deliver(world: &mut World, inputs: &[Input]) -> [Input; MAX_SEATS] {
    world.delayed_inputs.push_back(std::array::from_fn(|seat| inputs.get(seat).copied().unwrap_or_default()));
    let due = world.delayed_inputs.len() > world.rules.quirks.order_delay as usize;
    world.delayed_inputs.pop_front_if(|_| due).unwrap_or_default()
}

fn fight(world: &mut World, inputs: &[Input]) {
    let tick = world.tick;
    for (seat, &input) in inputs.iter().enumerate().take(world.warlocks.len()) {
        let warlock = &mut world.warlocks[seat];
        if !warlock.alive && !warlock.is_ghost(tick) {
            continue;
        }
        warlock.statuses.iter_mut().for_each(|charm| _ = charm.take_if(|charm| tick >= charm.until));
        walking::take_orders(warlock, input);
        casting::advance(world, seat, input);
        if tick % TICKS_PER_STEP == world.warlocks[seat].step_phase {
            walking::turn(&mut world.warlocks[seat], &world.rules.warlock);
        }
        walking::walk(world, seat);
    }

    if tick.is_multiple_of(TICKS_PER_STEP) {
        sliding::collide(world);
        sliding::slide(world);
        siege::step(world);
        missiles::advance(world);
        pillars::remove_fallen(world);
    }
    if tick.is_multiple_of(TICKS_PER_PULSE) {
        lava::burn(world);
        health::regenerate(world);
        siege::pulse(world);
    }
    if deaths::bury_the_dead(world) || tick.is_multiple_of(TICKS_PER_PULSE) {
        arena::erode(world);
    }
    sliding::keep_on_the_ground(world);
}
