//! The fixed scenes.

use std::time::{Duration, Instant};

use anyhow::Result;
use cinderlock_game::{Growth, Input, Level, MAX_SEATS, Options, Rules, TICKS_PER_SECOND};

use crate::graphics::Graphics;
use crate::laps::Lap;
use crate::present::{Parade, Presenter};
use crate::seat;
use crate::session::Session;
use crate::ui::{Canvas, hud};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// The built-in siege's largest.
const HEAVIEST_WAVE: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Script {
    Duel,
    Brawl,
    Horde,
    /// Of so many units.
    Crowd(u32),
}

impl Script {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Duel => "duel",
            Self::Brawl => "brawl",
            Self::Horde => "horde",
            Self::Crowd(_) => "crowd",
        }
    }
}

pub(super) struct Show {
    pub session: Session,
    parade: Option<Parade>,
    /// The longest of the latest frame, with its bots and its snapshot.
    pub slowest_tick: Duration,
}

impl Show {
    /// With the fight well under way.
    pub(super) fn begin(script: Script) -> Result<Self> {
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        let (rules, levels, seconds) = match script {
            Script::Duel => (Rules::party(), vec![Level::Normal; 2], 0),
            Script::Brawl => (Rules::party(), vec![Level::Normal; MAX_SEATS], 3),
            Script::Horde => (Rules::siege(), vec![Level::Easy; 4], 6),
            Script::Crowd(_) => (Rules::party(), Vec::new(), 0),
        };
        match script {
            // Better bots, or more spells, would thin the horde faster than it comes.
            Script::Horde => (options.wave, options.growth) = (Some(HEAVIEST_WAVE), Some(Growth::None)),
            _ => options.stage = Some("marble-square".into()),
        }
        let mut session = Session::fight(&rules.with(&options)?, seat::bots(levels), 1);
        (0..seconds * TICKS_PER_SECOND).try_for_each(|_| session.tick(|_, _| Input::default()))?;
        let parade = if let Script::Crowd(units) = script { Some(Parade::new(units)) } else { None };
        Ok(Self { session, parade, slowest_tick: Duration::ZERO })
    }

    pub(super) fn advance(&mut self, presenter: &mut Presenter, aspect: f32, graphics: &mut Graphics) -> Result<()> {
        if let Some(parade) = &self.parade {
            parade.show(presenter, FRAME_SECONDS, aspect, &mut graphics.renderer);
            graphics.laps.finish(Lap::Scene);
            return Ok(());
        }
        let mut began = Instant::now();
        self.slowest_tick = Duration::ZERO;
        self.session.advance(
            FRAME_SECONDS,
            |_, _| Input::default(),
            |view| {
                self.slowest_tick = self.slowest_tick.max(began.elapsed());
                presenter.observe(view);
                began = Instant::now();
            },
        );
        graphics.laps.finish(Lap::Sim);
        presenter.follow_everyone(&self.session.view, FRAME_SECONDS as f32, aspect);
        presenter.update(&self.session.view, FRAME_SECONDS as f32, aspect, graphics)
    }

    pub(super) fn draw_hud(&self, canvas: &Canvas, presenter: &Presenter) {
        if self.parade.is_none() {
            hud::draw(canvas, &self.session.view, presenter);
        }
    }
}
