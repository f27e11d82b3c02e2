//! A live match. Couch play is a host with no guests.

use std::collections::VecDeque;

use cinderlock_game::sim::{Command, Event, Input, Snapshot, step_with};
use cinderlock_game::{Bot, Level, MAX_SEATS, Phase, Rules, World};

use crate::clock::Clock;
use crate::roster::{Controller, Roster, Seat};
use crate::source::{MatchSource, ReadInput};

/// More than any tick of the built-in rules has, so that none allocates.
const EVENT_CAPACITY: usize = 512;

/// Owns a world and its clock, runs the bots, and fixes each tick's commands and inputs.
///
/// The world changes only in a tick, so the commands and inputs of each are all that it takes to repeat the match.
#[derive(Debug)]
pub struct Host {
    world: World,
    seed: u64,
    roster: Roster,
    clock: Clock,
    /// The bot of each seat that has one, with the level that it was made for.
    bots: [Option<(Level, Bot)>; MAX_SEATS],
    /// The commands of the next tick.
    queued: Vec<Command>,
    /// The seats that the queued joins are for. They enter the roster with their warlocks.
    joining: VecDeque<Seat>,
    // The rest is of the latest tick.
    commands: Vec<Command>,
    inputs: Vec<Input>,
    events: Vec<Event>,
    snapshot: Snapshot,
}

impl Host {
    /// Starts a match with rounds. Seats beyond [`Rules::most_seats`] are left out.
    pub fn new(rules: Rules, roster: Roster, seed: u64) -> Self {
        let entrants = roster.entrants(&rules);
        Self::with_world(World::with_entrants(rules, &entrants, seed), roster, seed)
    }

    /// Seats `roster` in an empty world that has no rounds, and applies `set_up` before the first tick.
    pub fn practice(world: World, roster: Roster, set_up: &[Command]) -> Self {
        let entrants = roster.entrants(world.rules());
        let joins: Vec<_> = entrants.into_iter().map(|entrant| Command::Join { entrant: Some(entrant) }).collect();
        Self::with_world(world.with_commands(&joins).with_commands(set_up), roster, 0)
    }

    pub(crate) fn with_world(world: World, mut roster: Roster, seed: u64) -> Self {
        roster.seats.truncate(world.seats());
        let mut snapshot = Snapshot::default();
        snapshot.events.reserve(EVENT_CAPACITY);
        snapshot.capture(&world, &[]);
        Self {
            world,
            seed,
            roster,
            clock: Clock::default(),
            bots: Default::default(),
            queued: Vec::new(),
            joining: VecDeque::new(),
            commands: Vec::new(),
            inputs: Vec::with_capacity(MAX_SEATS),
            events: Vec::with_capacity(EVENT_CAPACITY),
            snapshot,
        }
    }

    /// The world after the latest tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The seed that the match began from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The commands that the latest tick ran with.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// The inputs that the latest tick ran with, by seat.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// A seat, to rename it or hand it to another controller. Its team and handicap were fixed when it joined.
    pub fn seat_mut(&mut self, seat: usize) -> &mut Seat {
        &mut self.roster[seat]
    }

    /// Queues `command` for the next tick. That tick comes even while the clock is paused, so that a menu sees the result.
    pub fn command(&mut self, command: Command) {
        self.queued.push(command);
    }

    /// Stops the clock of a shop in which one person plays alone, and starts it again for any other company.
    ///
    /// Whoever runs the host calls it between ticks. It does nothing where the rules have every shop timed.
    pub fn tend_shop_clock(&mut self) {
        let progress = &self.snapshot.progress;
        let mut people = self.roster.iter().filter(|seat| seat.is_person());
        let is_alone =
            people.next().is_some_and(|seat| seat.controller == Controller::Person) && people.next().is_none();
        let is_asked = self.queued.iter().any(|command| matches!(command, Command::SetShopClock { .. }));
        if progress.phase == Phase::Shop && self.rules().shop_waits() && progress.is_untimed() != is_alone && !is_asked
        {
            self.command(Command::SetShopClock { running: !is_alone });
        }
    }

    /// Queues a join, and returns the seat that `newcomer` will have from the next tick, unless the match is full or over.
    pub fn join(&mut self, newcomer: Seat) -> Option<usize> {
        let seat = self.roster.len() + self.joining.len();
        if !self.world.has_room() || seat >= self.world.rules().most_seats() {
            return None;
        }
        self.joining.push_back(newcomer);
        self.command(Command::Join { entrant: None });
        Some(seat)
    }

    /// Runs one tick now, whatever the clock says.
    pub fn tick(&mut self, read_input: ReadInput) {
        self.tick_through(read_input, |input| input);
    }

    /// As [`tick`](Self::tick), with every input passed through `filter`, the bots' too.
    pub(crate) fn tick_through(&mut self, read_input: ReadInput, filter: fn(Input) -> Input) {
        self.inputs.clear();
        for seat in 0..self.roster.len() {
            let input = self.bot_input(seat).unwrap_or_else(|| read_input(seat, &self.snapshot));
            self.inputs.push(filter(input));
        }
        self.commands.clear();
        self.commands.append(&mut self.queued);

        self.events.clear();
        step_with(&mut self.world, &self.commands, &self.inputs, &mut self.events);
        self.snapshot.capture(&self.world, &self.events);

        while self.roster.len() < self.world.seats() {
            // A join that came as a bare command has nobody behind it yet.
            self.roster.add(self.joining.pop_front().unwrap_or_else(|| Seat::new(Controller::StandIn, "")));
        }
        self.joining.clear();
    }

    /// Runs one tick now, in which only the bots act.
    pub fn tick_bots(&mut self) {
        self.tick(&mut |_, _| Input::default());
    }

    /// Returns `None` unless a bot plays the seat. A bot starts afresh each time that it is handed a seat.
    fn bot_input(&mut self, seat: usize) -> Option<Input> {
        let level = self.roster[seat].bot_level();
        let bot = &mut self.bots[seat];
        if bot.as_ref().map(|(level, _)| *level) != level {
            let rival = self.roster[seat].rival();
            *bot =
                level.map(|level| (level, rival.into_iter().fold(Bot::new(level, seat, self.seed), Bot::playing_as)));
        }
        bot.as_mut().map(|(_, bot)| bot.decide(&self.world))
    }
}

impl MatchSource for Host {
    fn rules(&self) -> &Rules {
        self.world.rules()
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn step(&mut self, read_input: ReadInput) -> bool {
        let is_due = self.clock.take_tick() || self.clock.is_paused() && !self.queued.is_empty();
        if is_due {
            self.tick(read_input);
        }
        is_due
    }
}
