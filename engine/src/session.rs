//! A world, who sits in it, and the clock that turns frames into ticks. Only snapshots come out.

use cinderlock_game::{Bot, Event, Input, Level, Rules, Snapshot, TICKS_PER_SECOND, World, step};

use crate::input::Device;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Player {
    Bot(Level),
    Person(Device),
    /// Someone whose pad has gone. Seats outlive devices, because a pad may come back under another id.
    Unplugged,
}

impl Player {
    pub(crate) fn is_bot(&self) -> bool {
        matches!(self, Self::Bot(_))
    }
}

pub(crate) struct Session {
    world: World,
    /// By seat, like the next two.
    players: Vec<Player>,
    bots: Vec<Option<Bot>>,
    inputs: Vec<Input>,
    events: Vec<Event>,
    snapshot: Snapshot,
    /// Ticks of time that have passed and have not been simulated: less than one between frames.
    owed: f64,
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
            world,
            players: players.into(),
            bots: players.iter().enumerate().map(bot).collect(),
            inputs: Vec::new(),
            events: Vec::new(),
            snapshot,
            owed: 0.0,
        }
    }

    /// Seats someone in a running match, unless it is full or over.
    pub(crate) fn join(&mut self, device: Device) -> Option<usize> {
        let seat = self.world.join()?;
        self.players.push(Player::Person(device));
        self.bots.push(None);
        self.snapshot.capture(&self.world, &[]);
        Some(seat)
    }

    /// Hands a person's seat to another device, or to none.
    pub(crate) fn reseat(&mut self, seat: usize, device: Option<Device>) {
        self.players[seat] = device.map_or(Player::Unplugged, Player::Person);
    }

    pub(crate) fn seat_of(&self, player: Player) -> Option<usize> {
        self.players.iter().position(|seated| *seated == player)
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// How far the clock is from the latest tick to the next, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        self.owed as f32
    }

    /// Runs the ticks that `seconds` bring due. `ask` gets each person's input, and `watch` sees each snapshot.
    pub(crate) fn advance(
        &mut self,
        seconds: f64,
        mut ask: impl FnMut(Device, usize, &Snapshot) -> Input,
        mut watch: impl FnMut(&Snapshot),
    ) {
        self.owed += seconds * f64::from(TICKS_PER_SECOND);
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.inputs.clear();
            for (seat, (player, bot)) in self.players.iter().zip(&mut self.bots).enumerate() {
                self.inputs.push(match (player, bot) {
                    (_, Some(bot)) => bot.think(&self.world),
                    (Player::Person(device), None) => ask(*device, seat, &self.snapshot),
                    (_, None) => Input::default(),
                });
            }
            self.events.clear();
            step(&mut self.world, &self.inputs, &mut self.events);
            self.snapshot.capture(&self.world, &self.events);
            watch(&self.snapshot);
        }
    }
}
