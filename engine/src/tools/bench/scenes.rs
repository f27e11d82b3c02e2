//! The fixed scenes.

use std::time::{Duration, Instant};

use anyhow::Result;
use cinderlock_game::{Growth, Input, Level, MAX_SEATS, Options, Rules, TICKS_PER_SECOND};

use super::crowd::Crowd;
use crate::client::{Session, seat};
use crate::gfx::Graphics;
use crate::scene::Presenter;
use crate::ui::hud;
use crate::ui::widgets::Canvas;
use crate::util::FrameSection;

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
    parade: Option<Crowd>,
    /// The longest of the latest frame, with its bots and its snapshot.
    pub slowest_tick: Duration,
}

/// Neither side can kill much of the other, so that the horde keeps its size for as long as it is measured.
fn endless_siege() -> Result<Rules> {
    let mut rules: toml::Table = Rules::source("siege").unwrap_or_default().parse()?;
    rules["siege"]["normal"]["damage"] = 0.1.into();
    rules["siege"]["foe"][0]["health"] = 500.into();
    Ok(Rules::parse(&rules.to_string())?)
}

impl Show {
    /// With the fight well under way.
    pub(super) fn begin(script: Script) -> Result<Self> {
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        let (rules, levels, seconds) = match script {
            Script::Duel => (Rules::party(), vec![Level::Normal; 2], 0),
            Script::Brawl => (Rules::party(), vec![Level::Normal; MAX_SEATS], 3),
            Script::Horde => (endless_siege()?, vec![Level::Normal; 4], 10),
            Script::Crowd(_) => (Rules::party(), Vec::new(), 0),
        };
        match script {
            Script::Horde => options.wave = Some(HEAVIEST_WAVE),
            _ => options.stage = Some("marble-square".into()),
        }
        let mut session = Session::fight(&rules.with(&options)?, seat::bots(levels), 1);
        (0..seconds * TICKS_PER_SECOND).try_for_each(|_| session.tick(|_, _| Input::default()))?;
        let parade = if let Script::Crowd(units) = script { Some(Crowd::new(units)) } else { None };
        Ok(Self { session, parade, slowest_tick: Duration::ZERO })
    }

    pub(super) fn advance(&mut self, presenter: &mut Presenter, aspect: f32, graphics: &mut Graphics) {
        if let Some(parade) = &self.parade {
            parade.show(presenter, FRAME_SECONDS, aspect, &mut graphics.renderer);
            graphics.timer.end_section(FrameSection::Scene);
            return;
        }
        let mut began = Instant::now();
        self.slowest_tick = Duration::ZERO;
        self.session.advance(
            FRAME_SECONDS,
            |_, _| Input::default(),
            |view| {
                self.slowest_tick = self.slowest_tick.max(began.elapsed());
                presenter.observe_tick(view);
                began = Instant::now();
            },
        );
        graphics.timer.end_section(FrameSection::Sim);
        presenter.move_shared_camera(&self.session.view, FRAME_SECONDS as f32, aspect);
        presenter.update(&self.session.view, FRAME_SECONDS as f32, aspect, graphics);
    }

    pub(super) fn draw_hud(&self, canvas: &Canvas, presenter: &Presenter) {
        if self.parade.is_none() {
            hud::draw(canvas, &self.session.view, presenter);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{Headless, PlatformOptions};

    /// Warm means that every list has once been as long as it will get, so the same frames are played twice.
    #[test]
    fn once_warm_stepping_posing_and_building_a_scene_allocate_nothing() {
        let graphics = &mut Headless::new(&PlatformOptions::default(), [1, 1]).unwrap().graphics;
        for script in [Script::Brawl, Script::Horde, Script::Crowd(50)] {
            let mut presenter = Presenter::new(&mut graphics.renderer, None).unwrap();
            let mut play = |show: &mut Show, frames| {
                for _ in 0..frames {
                    show.advance(&mut presenter, 1.5, graphics);
                    graphics.renderer.prepare(&presenter.scene);
                }
            };
            let [mut rehearsal, mut show] = [(); 2].map(|()| Show::begin(script).unwrap());
            play(&mut rehearsal, 1200);
            play(&mut show, 300);
            assert_eq!(allocation_counter::measure(|| play(&mut show, 900)).count_total, 0, "{script:?}");
        }
    }

    #[test]
    fn the_horde_is_never_under_200() {
        let mut session = Show::begin(Script::Horde).unwrap().session;
        let alive = (0..11 * TICKS_PER_SECOND).map(|_| {
            session.tick(|_, _| Input::default()).unwrap();
            session.view.snapshot.siege.unwrap().foes_alive
        });
        let alive: Vec<_> = alive.step_by(50).collect();
        assert!(alive.iter().all(|&alive| alive >= 200), "{alive:?}");
    }
}
