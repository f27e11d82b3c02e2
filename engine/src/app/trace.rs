//! `--trace`: lets a test follow the running game. `docs/commands.md` describes its lines.

use std::path::Path;

use anyhow::Result;
use cinderlock_game::Slot;
use cinderlock_session::Controller;
use cinderlock_session::online::NetStats;
use glam::{Vec2, Vec3};
use serde::Serialize;

use super::stack::ScreenStack;
use crate::client::View;
use crate::input::{Device, Key, Pad};
use crate::scene::WarlockActor;
use crate::screens::ScreenName;
use crate::ui::widgets::{MenuView, RowValue};
use crate::util::JsonLines;

const PERIOD_SECONDS: f64 = 0.1;
/// Six sixtieths add up to a hair under a tenth.
const ROUNDING_SECONDS: f64 = 1e-9;

#[derive(Serialize)]
struct Line<'a> {
    screen: ScreenName,
    tick: u32,
    seats: Vec<SeatLine<'a>>,
    /// The selected row of each open menu, the shared one first.
    menus: Vec<String>,
    notice: Option<&'a str>,
    /// Where each foe is that is alive and in sight.
    foes: Vec<Vec2>,
    pads: Vec<PadLine<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    online: Option<OnlineLine<'a>>,
}

#[derive(Serialize)]
struct OnlineLine<'a> {
    code: &'a str,
    invite: String,
    is_host: bool,
    /// That of the match, once it is over.
    hash: Option<String>,
    net: NetStats,
}

#[derive(Serialize)]
struct PadLine<'a> {
    name: &'a str,
    held: &'a [Key],
    left: Vec2,
    right: Vec2,
}

#[derive(Serialize)]
struct SeatLine<'a> {
    device: &'static str,
    name: &'a str,
    /// Whether its pad has gone.
    absent: bool,
    ready: bool,
    pos: Vec3,
    grave: Option<Vec2>,
    hp: f32,
    /// Fireball's cooldown, in ticks.
    cooldown: u32,
    /// For each slot, the spell, its level and its cooldown.
    spells: [Option<(&'a str, u8, u32)>; Slot::ALL.len()],
    animation: &'a str,
    model: &'a str,
}

pub(crate) struct Trace {
    file: JsonLines,
    last_screen: Option<ScreenName>,
    seconds_since_line: f64,
}

impl Trace {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        Ok(Self { file: JsonLines::create(path)?, last_screen: None, seconds_since_line: 0.0 })
    }

    /// Writes a line if the screen has changed, and otherwise ten times a second.
    pub(super) fn record<'a>(&mut self, seconds: f64, stack: &'a ScreenStack, actors: &[WarlockActor]) -> Result<()> {
        let screen = stack.top().name();
        let has_changed = self.last_screen.replace(screen) != Some(screen);
        self.seconds_since_line += seconds;
        if self.seconds_since_line >= PERIOD_SECONDS - ROUNDING_SECONDS {
            self.seconds_since_line = (self.seconds_since_line - PERIOD_SECONDS).min(PERIOD_SECONDS);
        } else if !has_changed {
            return Ok(());
        }

        let view = stack.view();
        let tick = view.snapshot.tick;
        // The bots behind the title are scenery, not seats.
        let actors = if screen == ScreenName::Title { &[] } else { actors };
        let living_foes = view.snapshot.foes.iter().filter(|foe| foe.health > 0.0);
        let pad_line = |(&id, pad): (&usize, &'a Pad)| PadLine {
            name: &pad.info.name,
            held: stack.cx.devices.held(Device::Pad(id)),
            left: pad.left_stick(),
            right: pad.right_stick(),
        };
        self.file.write(&Line {
            screen,
            tick,
            seats: actors.iter().enumerate().map(|(seat, actor)| seat_line(&view, seat, actor)).collect(),
            menus: stack.top().menus(&stack.cx).iter().map(|(_, menu)| selected_row(menu)).collect(),
            notice: stack.notice(),
            foes: living_foes.map(|foe| foe.leg.at(tick, 0.0)).collect(),
            pads: stack.cx.devices.pads.iter().map(pad_line).collect(),
            online: stack.cx.client.online.as_ref().map(|online| OnlineLine {
                code: &online.guest.room().secret.code,
                invite: online.invite().to_string(),
                is_host: online.guest.is_host(),
                hash: online.guest.outcome().map(|outcome| format!("{:016x}", outcome.hash)),
                net: online.guest.stats(),
            }),
        })
    }
}

fn seat_line<'a>(view: &View<'a>, index: usize, actor: &'a WarlockActor) -> SeatLine<'a> {
    let snapshot = view.snapshot;
    let seat = &view.seats[index];
    let warlock = &snapshot.warlocks[index];
    let spell_in = |slot| {
        let known = view.known(index, slot)?;
        Some((view.spell_key(known.spell), known.level, warlock.cooldown(slot, snapshot.tick)))
    };
    SeatLine {
        device: match view.held(index) {
            Some((Device::Keys, _)) => "keys",
            _ if view.is_here(index) => "pad",
            _ if seat.is_person() => "remote",
            _ => "bot",
        },
        name: &seat.name,
        absent: seat.controller == Controller::Absent,
        ready: seat.ready,
        pos: warlock.position,
        grave: snapshot.siege.and_then(|siege| *siege.graves.get(index)?).map(|grave| grave.at),
        hp: warlock.health,
        cooldown: warlock.cooldown(Slot::Fireball, snapshot.tick),
        spells: Slot::ALL.map(spell_in),
        animation: &actor.animation,
        model: &actor.model_name,
    }
}

fn selected_row(menu: &MenuView) -> String {
    let row = menu.selected_row();
    match &row.value {
        RowValue::Choice(value) => format!("{}: {value}", row.label),
        RowValue::None | RowValue::Exit | RowValue::Key(..) | RowValue::Person { .. } => row.label.clone(),
    }
}
