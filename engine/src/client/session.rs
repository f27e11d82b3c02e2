//! A world, who sits in it, and the clock that turns frames into ticks. Only a [`View`] comes out.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::Result;
use cinderlock_game::{Bot, Event, Input, Rules, Snapshot, TICKS_PER_SECOND, World, step};

use super::journal::Journal;
use super::recording_file::RecordingFile;
use super::seat::{Player, Seat, sit_down};
use super::view::View;

pub(crate) struct Session {
    pub view: View,
    /// The latest ticks, oldest first: as many as it has been asked to [`remember`](Self::remember).
    pub history: VecDeque<Snapshot>,
    remembered: usize,
    world: World,
    seed: u64,
    /// By seat, like the next.
    bots: Vec<Option<Bot>>,
    inputs: Vec<Input>,
    events: Vec<Event>,
    /// Ticks of time that have passed and have not been simulated: less than one between frames.
    owed: f64,
    tape: Option<RecordingFile>,
    /// Only a match with rounds has one.
    journal: Option<Journal>,
}

impl Session {
    pub(crate) fn fight(rules: &Rules, seats: Vec<Seat>, seed: u64) -> Self {
        let entrants: Vec<_> = seats.iter().enumerate().map(|(index, seat)| seat.entrant(index, rules)).collect();
        let mut session = Self::new(World::with_entrants(rules.clone(), &entrants, seed), seats, seed);
        session.journal = Some(Journal::new(&session.world, seed));
        session
    }

    /// `world` is empty, and has no rounds.
    pub(crate) fn practice(mut world: World, seats: Vec<Seat>) -> Self {
        for (index, seat) in seats.iter().enumerate() {
            world.invite(seat.entrant(index, world.rules()));
        }
        Self::new(world, seats, 0)
    }

    fn new(world: World, seats: Vec<Seat>, seed: u64) -> Self {
        let bot = |(index, seat): (usize, &Seat)| seat.level().map(|level| Bot::new(level, index, seed));
        let mut snapshot = Snapshot::default();
        snapshot.capture(&world, &[]);
        Self {
            bots: seats.iter().enumerate().map(bot).collect(),
            view: View::new(world.rules().clone(), seats, snapshot),
            history: VecDeque::new(),
            remembered: 0,
            world,
            seed,
            inputs: Vec::new(),
            events: Vec::with_capacity(512),
            owed: 0.0,
            tape: None,
            journal: None,
        }
    }

    pub(crate) fn remember(&mut self, ticks: u32) {
        self.remembered = ticks as usize;
        self.history.reserve_exact(self.remembered);
    }

    /// Changes a world that has no rounds.
    pub(crate) fn arrange(&mut self, change: impl FnOnce(&mut World)) {
        change(&mut self.world);
        self.view.snapshot.capture(&self.world, &[]);
    }

    /// Records the match, which has not begun.
    pub(crate) fn record(&mut self, path: &Path) -> Result<()> {
        self.tape = Some(RecordingFile::start(path, &self.world, self.seed, self.labels())?);
        Ok(())
    }

    fn labels(&self) -> Vec<String> {
        self.view.seats.iter().map(Seat::label).collect()
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// Seats someone in a running match, unless it is full or over.
    pub(crate) fn join(&mut self, newcomer: Seat) -> Option<usize> {
        // A recording's last hash must be of a tick, and a newcomer belongs to the next.
        self.tape.iter_mut().for_each(|tape| _ = tape.recorder.flush(&self.world));
        let seat = self.world.join()?;
        sit_down(&mut self.view.seats, newcomer);
        self.bots.push(None);
        self.view.snapshot.capture(&self.world, &[]);
        Some(seat)
    }

    pub(crate) fn hand_over(&mut self, seat: usize, player: Player) {
        self.view.seats[seat].player = player;
        self.bots[seat] = self.view.seats[seat].level().map(|level| Bot::new(level, seat, self.seed));
    }

    /// Runs the ticks that `seconds` bring due. `ask` gets the input of each seat that is not a bot's, and `watch` sees each tick.
    pub(crate) fn advance(
        &mut self,
        seconds: f64,
        mut ask: impl FnMut(usize, &View) -> Input,
        mut watch: impl FnMut(&View),
    ) {
        self.owed += seconds * f64::from(TICKS_PER_SECOND);
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            // A full disk must not end a match that people are playing.
            if let Err(error) = self.tick(&mut ask) {
                log::warn!("{error:#}; the rest of the match is not recorded");
            }
            watch(&self.view);
        }
        self.view.fraction = self.owed as f32;
    }

    /// It fails only if the recording does, which that ends.
    pub(crate) fn tick(&mut self, mut ask: impl FnMut(usize, &View) -> Input) -> Result<()> {
        self.inputs.clear();
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            self.inputs.push(bot.as_mut().map_or_else(|| ask(seat, &self.view), |bot| bot.think(&self.world)));
        }
        self.events.clear();
        step(&mut self.world, &self.inputs, &mut self.events);
        self.view.snapshot.capture(&self.world, &self.events);
        if self.remembered > 0 {
            let is_full = self.history.len() >= self.remembered;
            let oldest = self.history.pop_front_if(|_| is_full).unwrap_or_default();
            self.history.push_back_mut(oldest).capture(&self.world, &self.events);
        }

        self.journal.iter_mut().for_each(|journal| journal.note(&self.inputs));
        let Some(mut tape) = self.tape.take() else { return Ok(()) };
        tape.record(&self.world, &self.inputs, &self.view.snapshot)?;
        if self.world.is_over() {
            return tape.finish(&self.world);
        }
        self.tape = Some(tape);
        Ok(())
    }
}

impl Drop for Session {
    /// A match that is left early, or that crashes, is recorded up to there.
    fn drop(&mut self) {
        let tape = self.tape.take();
        let saved = match self.journal.as_ref().filter(|_| std::thread::panicking()) {
            Some(journal) => {
                journal.rescue(self.labels()).map(|path| log::warn!("the match so far is in {}", path.display()))
            }
            None => tape.map_or(Ok(()), |tape| tape.finish(&self.world)),
        };
        if let Err(error) = saved {
            log::warn!("{error:#}");
        }
    }
}
