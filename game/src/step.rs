//! One tick, in the order in which things happen.

use crate::defs::command::Command;
use crate::defs::event::Event;
use crate::defs::input::Input;
use crate::defs::seats::MAX_SEATS;
use crate::math::clock::{TICKS_PER_PULSE, TICKS_PER_SECOND, TICKS_PER_STEP};
use crate::modes::{self, Mode};
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{
    casting, deaths, draft, fixtures, health, lava, pickups, pillars, shop, sliding, spells, statuses, walking,
};

const MAX_INTERMISSION_TICKS: u32 = 60 * TICKS_PER_SECOND;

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
    advance(world, inputs);
    events.append(&mut world.events);
}

/// As [`step`], for inputs that are guesses: no warlock dies, and no round or match ends.
///
/// Until one of those is due, it gives the same world as `step`.
pub fn predict(world: &mut World, inputs: &[Input], events: &mut Vec<Event>) {
    run_tick(world, inputs, Certainty::Guessed);
    events.append(&mut world.events);
}

#[derive(Clone, Copy, PartialEq)]
enum Certainty {
    Confirmed,
    Guessed,
}

/// Runs one tick, and leaves its events in the world.
pub(crate) fn advance(world: &mut World, inputs: &[Input]) {
    run_tick(world, inputs, Certainty::Confirmed);
}

fn run_tick(world: &mut World, inputs: &[Input], certainty: Certainty) {
    world.tick += 1;
    world.effects_run = 0;

    let mode = modes::of(world);
    let mut inputs = delay_inputs(world, inputs);
    mode.direct(world, &mut inputs);
    let is_fight_due = match world.phase {
        Phase::Draft => draft::advance(world, &inputs),
        Phase::Shop => shop::advance(world, &inputs),
        _ => {
            fight(world, mode, &inputs, certainty);
            false
        }
    };
    if is_fight_due {
        mode.begin_fight(world);
    }
    if certainty == Certainty::Confirmed {
        mode.decide_outcome(world);
    }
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
    if world.is_over() {
        return;
    }
    let mode = modes::of(world);
    match command {
        Command::Join { entrant } => mode.join(world, entrant),
        Command::Leave { seat } if world.is_present(seat) => mode.leave(world, seat),
        Command::SetIntermission { ticks } if matches!(world.phase, Phase::RoundOver { .. }) => {
            world.phase_ends = world.tick + ticks.min(MAX_INTERMISSION_TICKS);
        }
        Command::SetShopClock { running } => shop::set_clock(world, running),
        _ => mode.arrange(world, command),
    }
}

/// Queues this tick's inputs for as long as the rules delay them, and returns those that are due.
fn delay_inputs(world: &mut World, inputs: &[Input]) -> [Input; MAX_SEATS] {
    let inputs = std::array::from_fn(|seat| inputs.get(seat).copied().unwrap_or_default());
    let delay = world.rules.quirks.order_delay as usize;
    if delay == 0 {
        return inputs;
    }
    let queue = &mut world.delayed_inputs;
    let due = if queue.len() == delay { queue.pop_front() } else { None };
    queue.push_back(inputs);
    due.unwrap_or_default()
}

fn fight(world: &mut World, mode: &dyn Mode, inputs: &[Input], certainty: Certainty) {
    fixtures::advance(world);
    for (seat, &input) in inputs.iter().enumerate().take(world.seats()) {
        control_warlock(world, seat, input);
    }

    if world.tick.is_multiple_of(TICKS_PER_STEP) {
        sliding::collide(world);
        sliding::slide(world);
        mode.physics_step(world);
        spells::advance(world);
        pillars::remove_fallen(world);
    }
    let is_pulse = world.tick.is_multiple_of(TICKS_PER_PULSE);
    if is_pulse {
        lava::burn(world);
        health::fester(world);
        health::regenerate(world);
        mode.pulse(world);
    }

    let has_anyone_died = take_the_dying(world, mode, certainty);
    if has_anyone_died || is_pulse {
        mode.update_floor(world);
    }
    sliding::keep_on_the_ground(world);
    fixtures::react(world);
}

/// Returns whether anyone has died.
fn take_the_dying(world: &mut World, mode: &dyn Mode, certainty: Certainty) -> bool {
    let mut has_anyone_died = false;
    loop {
        for seat in 0..world.seats() {
            if deaths::is_dying(world, seat) && certainty == Certainty::Confirmed {
                mode.kill(world, seat);
                has_anyone_died = true;
            }
        }
        // A spell that saves one may strike another, whose turn has passed.
        if certainty == Certainty::Guessed || !world.living().any(|(_, warlock)| warlock.health <= 0.0) {
            return has_anyone_died;
        }
    }
}

fn control_warlock(world: &mut World, seat: usize, input: Input) {
    let tick = world.tick;
    pickups::expire_boons(world, seat);
    let warlock = &mut world.warlocks[seat];
    if !warlock.alive && !warlock.is_ghost(tick) {
        return;
    }
    statuses::remove(warlock, &world.rules, |effect| tick >= effect.until);
    walking::take_orders(warlock, input);
    casting::advance(world, seat, input);
    if tick % TICKS_PER_STEP == world.warlocks[seat].step_phase {
        walking::turn(&mut world.warlocks[seat], &world.rules.warlock);
    }
    walking::walk(world, seat);
}
