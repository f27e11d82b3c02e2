//! A world, who sits in it, and the clock that turns frames into ticks. Only a [`View`] comes out.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cinderlock_game::{Bot, Event, Input, Level, Recorder, Rules, Snapshot, TICKS_PER_SECOND, World, step};

use crate::input::Device;
use crate::view::{Player, View};

const LABELS: [(&str, Player); 3] =
    [("easy", Player::Bot(Level::Easy)), ("normal", Player::Bot(Level::Normal)), ("hard", Player::Bot(Level::Hard))];

/// Who sat in a seat of a recording.
pub(crate) fn player_labelled(label: &str) -> Player {
    LABELS.iter().find(|(known, _)| *known == label).map_or(Player::Unplugged, |(_, player)| *player)
}

pub(crate) struct Session {
    pub view: View,
    world: World,
    seed: u64,
    /// By seat, like the next.
    bots: Vec<Option<Bot>>,
    inputs: Vec<Input>,
    events: Vec<Event>,
    /// Ticks of time that have passed and have not been simulated: less than one between frames.
    owed: f64,
    recorder: Option<(Recorder<File>, PathBuf)>,
}

impl Session {
    pub(crate) fn fight(rules: &Rules, players: &[Player], seed: u64) -> Self {
        Self::new(World::new(rules.clone(), players.len(), seed), players, seed)
    }

    pub(crate) fn practice(rules: &Rules, players: &[Player]) -> Self {
        let mut world = World::practice(rules.clone(), 0);
        for _ in players {
            world.join();
        }
        Self::new(world, players, 0)
    }

    fn new(world: World, players: &[Player], seed: u64) -> Self {
        let bot = |(seat, player): (usize, &Player)| match player {
            Player::Bot(level) => Some(Bot::new(*level, seat, seed)),
            Player::Person(_) | Player::Unplugged => None,
        };
        let mut snapshot = Snapshot::default();
        snapshot.capture(&world, &[]);
        Self {
            view: View { rules: world.rules().clone(), players: players.into(), snapshot, fraction: 0.0 },
            bots: players.iter().enumerate().map(bot).collect(),
            world,
            seed,
            inputs: Vec::new(),
            events: Vec::new(),
            owed: 0.0,
            recorder: None,
        }
    }

    /// Records the match, which has not begun.
    pub(crate) fn record(&mut self, path: &Path) -> Result<()> {
        let label =
            |player| LABELS.iter().find(|(_, known)| known == player).map_or("person", |(label, _)| label).into();
        let recorder = File::create(path).and_then(|file| {
            Recorder::new(file, &self.world, self.seed, self.view.players.iter().map(label).collect())
        });
        self.recorder = Some((recorder.with_context(|| path.display().to_string())?, path.into()));
        Ok(())
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// Seats someone in a running match, unless it is full or over.
    pub(crate) fn join(&mut self, device: Device) -> Option<usize> {
        // A recording's last hash must be of a tick, and a newcomer belongs to the next.
        self.recorder.iter_mut().for_each(|(recorder, _)| _ = recorder.flush(&self.world));
        let seat = self.world.join()?;
        self.view.players.push(Player::Person(device));
        self.bots.push(None);
        self.view.snapshot.capture(&self.world, &[]);
        Some(seat)
    }

    /// Hands a person's seat to another device, or to none.
    pub(crate) fn reseat(&mut self, seat: usize, device: Option<Device>) {
        self.view.players[seat] = device.map_or(Player::Unplugged, Player::Person);
    }

    /// Runs the ticks that `seconds` bring due. `ask` gets each person's input, and `watch` sees each tick.
    pub(crate) fn advance(
        &mut self,
        seconds: f64,
        mut ask: impl FnMut(Device, usize, &View) -> Input,
        mut watch: impl FnMut(&View),
    ) {
        self.owed += seconds * f64::from(TICKS_PER_SECOND);
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            // A full disk must not end a match that people are playing.
            if let Err(error) = self.tick(&mut ask) {
                crate::tell(format_args!("{error:#}; the rest of the match is not recorded"));
            }
            watch(&self.view);
        }
        self.view.fraction = self.owed as f32;
    }

    /// It fails only if the recording does, which that ends.
    pub(crate) fn tick(&mut self, mut ask: impl FnMut(Device, usize, &View) -> Input) -> Result<()> {
        self.inputs.clear();
        for (seat, (player, bot)) in self.view.players.iter().zip(&mut self.bots).enumerate() {
            self.inputs.push(match (player, bot) {
                (_, Some(bot)) => bot.think(&self.world),
                (Player::Person(device), None) => ask(*device, seat, &self.view),
                (_, None) => Input::default(),
            });
        }
        self.events.clear();
        step(&mut self.world, &self.inputs, &mut self.events);
        self.view.snapshot.capture(&self.world, &self.events);

        let Some((mut recorder, path)) = self.recorder.take() else { return Ok(()) };
        let name = || path.display().to_string();
        recorder.record(&self.world, &self.inputs, &self.view.snapshot).with_context(name)?;
        if self.world.winner().is_some() {
            return recorder.flush(&self.world).with_context(name);
        }
        self.recorder = Some((recorder, path));
        Ok(())
    }
}

impl Drop for Session {
    /// A match that is left early is recorded up to there.
    fn drop(&mut self) {
        if let Some((recorder, path)) = &mut self.recorder
            && let Err(error) = recorder.flush(&self.world)
        {
            crate::tell(format_args!("{}: {error}", path.display()));
        }
    }
}
