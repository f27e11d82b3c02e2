//! Bots at a guest's controls.

use cinderlock_game::sim::Input;
use cinderlock_game::{Bot, Level, MAX_SEATS, World};

use super::guest::Guest;
use super::protocol::room::Player;
use crate::roster::{Controller, Seat};

/// Plays a guest's seats from its predicted world, as people would. They are always ready.
#[derive(Debug)]
pub struct Autopilot {
    level: Level,
    seed: u64,
    couch: Vec<Player>,
    /// By seat, each with the tick of its last decision.
    bots: [Option<(Bot, u32)>; MAX_SEATS],
}

impl Autopilot {
    /// So many bots of `level`, whose choices follow from `seed`.
    pub fn new(level: Level, seats: u8, seed: u64) -> Self {
        let seat = Seat { ready: true, ..Seat::new(Controller::Person, &format!("{level:?}")) };
        Self {
            level,
            seed,
            couch: (0..seats).map(|slot| Player::new(slot, seat.clone())).collect(),
            bots: Default::default(),
        }
    }

    /// Call it once a frame, after the guest's update. They do not ask for a rematch.
    pub fn sit_down(&mut self, guest: &mut Guest) {
        self.couch.iter_mut().for_each(|player| player.seat.ready = !guest.is_in_match());
        guest.set_couch(&self.couch);
    }

    /// The next input for `seat`.
    pub fn decide(&mut self, seat: usize, world: &World) -> Input {
        // A tick that has gone back is of another world.
        self.bots[seat].take_if(|(_, tick)| world.tick() < *tick);
        let (bot, tick) = self.bots[seat].get_or_insert_with(|| (Bot::new(self.level, seat, self.seed), 0));
        *tick = world.tick();
        bot.decide(world)
    }
}
