//! `--trace`: lets a test follow the running game.

use std::path::Path;

use anyhow::Result;
use cinderlock_game::{Slot, Spell};
use glam::{Vec2, Vec3};
use serde::Serialize;

use super::{Flow, Screen, Value};
use crate::client::View;
use crate::client::seat::Player;
use crate::input::Device;
use crate::scene::WarlockActor;
use crate::util::JsonLines;

const PERIOD_SECONDS: f64 = 0.1;

#[derive(Serialize)]
struct Line<'a> {
    screen: Screen,
    tick: u32,
    seats: Vec<Seat<'a>>,
    /// The selected row of each open menu, the shared one first.
    menus: Vec<String>,
    notice: Option<&'a str>,
    /// Those that are in sight and alive.
    foes: Vec<Vec2>,
}

#[derive(Serialize)]
struct Seat<'a> {
    device: &'static str,
    name: &'a str,
    /// Its pad has gone.
    absent: bool,
    ready: bool,
    pos: Vec3,
    grave: Option<Vec2>,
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

    pub(crate) fn record(
        &mut self,
        seconds: f64,
        screen: Screen,
        view: &View,
        figures: &[WarlockActor],
        flow: Option<&Flow>,
    ) -> Result<()> {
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
        let players = if screen == Screen::Title { &[][..] } else { &view.seats };
        let seats = players.iter().zip(&snapshot.warlocks).zip(figures).zip(&snapshot.kits).enumerate().map(
            |(index, (((seat, warlock), figure), kit))| Seat {
                name: &seat.profile.name,
                absent: seat.player == Player::Absent,
                ready: seat.ready,
                device: match seat.player {
                    Player::Bot(_) | Player::StandIn | Player::Dummy => "bot",
                    Player::Person(Device::Keys) => "keys",
                    Player::Person(Device::Pad(_)) | Player::Absent => "pad",
                },
                pos: warlock.position,
                grave: snapshot.siege.and_then(|siege| Some((*siege.graves.get(index)?)?.at)),
                hp: warlock.health,
                cooldown: warlock.cooldown(Slot::Fireball, snapshot.tick),
                spells: Slot::ALL.map(|slot| {
                    kit.spell(slot).map(|known| (known.spell, known.level, warlock.cooldown(slot, snapshot.tick)))
                }),
                animation: &figure.animation,
                model: &figure.model_name,
            },
        );
        let notice = flow.and_then(|flow| flow.notice.as_ref()).map(|(words, _)| words.as_str());
        let menus = flow.map(selected_rows).unwrap_or_default();
        let foes =
            snapshot.foes.iter().filter(|foe| foe.health > 0.0).map(|foe| foe.leg.at(snapshot.tick, 0.0)).collect();
        self.file.write(&Line { foes, screen, tick: snapshot.tick, seats: seats.collect(), menus, notice })
    }
}

fn selected_rows(flow: &Flow) -> Vec<String> {
    let selected = |menu| {
        let rows = flow.rows(menu);
        let row = &rows[menu.selected(rows.len())];
        match &row.value {
            Value::Choice(words) => format!("{}: {words}", row.label),
            Value::Percent(percent) => format!("{}: {percent}%", row.label),
            Value::None | Value::Key(..) => row.label.clone(),
        }
    };
    flow.menus.values().map(selected).collect()
}
