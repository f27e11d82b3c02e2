//! `--trace`: lets a test follow the running game.

use std::path::Path;

use anyhow::Result;
use cinderlock_game::{Slot, Spell};
use glam::Vec3;
use serde::Serialize;

use super::Screen;
use crate::files::JsonLines;
use crate::input::Device;
use crate::present::Figure;
use crate::view::{Player, View};

const PERIOD_SECONDS: f64 = 0.1;

#[derive(Serialize)]
struct Line<'a> {
    screen: Screen,
    tick: u32,
    seats: Vec<Seat<'a>>,
}

#[derive(Serialize)]
struct Seat<'a> {
    device: &'static str,
    pos: Vec3,
    hp: f32,
    cooldown: u32,
    /// By slot: which, its level and its cooldown.
    spells: [Option<(Spell, u8, u32)>; Slot::ALL.len()],
    animation: &'a str,
    model: &'a str,
}

pub(crate) struct Trace {
    file: JsonLines,
    last_screen: Option<Screen>,
    since_last: f64,
}

impl Trace {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        Ok(Self { file: JsonLines::create(path)?, last_screen: None, since_last: 0.0 })
    }

    pub(crate) fn record(&mut self, seconds: f64, screen: Screen, view: &View, figures: &[Figure]) -> Result<()> {
        self.since_last += seconds;
        // Six sixtieths add up to a hair under a tenth.
        let due = self.since_last >= PERIOD_SECONDS - 1e-9;
        if self.last_screen.replace(screen) == Some(screen) && !due {
            return Ok(());
        }
        if due {
            self.since_last = (self.since_last - PERIOD_SECONDS).min(PERIOD_SECONDS);
        }
        let snapshot = &view.snapshot;
        // The bots behind the title are scenery, not seats.
        let players = if screen == Screen::Title { &[][..] } else { &view.players };
        let seats = players.iter().zip(&snapshot.warlocks).zip(figures).zip(&snapshot.kits).map(
            |(((player, warlock), figure), kit)| Seat {
                device: match player {
                    Player::Bot(_) => "bot",
                    Player::Person(Device::Keys) => "keys",
                    Player::Person(Device::Pad(_)) | Player::Unplugged => "pad",
                },
                pos: warlock.position,
                hp: warlock.health,
                cooldown: warlock.cooldown(Slot::Fireball, snapshot.tick),
                spells: Slot::ALL.map(|slot| {
                    kit.spell(slot).map(|known| (known.spell, known.level, warlock.cooldown(slot, snapshot.tick)))
                }),
                animation: &figure.animation,
                model: &figure.outfit,
            },
        );
        self.file.write(&Line { screen, tick: snapshot.tick, seats: seats.collect() })
    }
}
