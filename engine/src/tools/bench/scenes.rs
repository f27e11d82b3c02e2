//! The fixed scenes.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use cinderlock_game::sim::Input;
use cinderlock_game::{Growth, Level, MAX_SEATS, Options, Rules, TICKS_PER_SECOND};
use cinderlock_session::{Host, MatchSource, Roster};

use super::crowd::Crowd;
use crate::client::View;
use crate::content::Looks;
use crate::content::packs::PackStack;
use crate::gfx::Graphics;
use crate::scene::Presenter;
use crate::ui::hud;
use crate::ui::widgets::Canvas;
use crate::util::FrameSection;

const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// The built-in siege has the most foes in this wave.
const HEAVIEST_WAVE: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BenchScene {
    Duel,
    Brawl,
    Horde,
    Crowd { units: u32 },
}

impl BenchScene {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Duel => "duel",
            Self::Brawl => "brawl",
            Self::Horde => "horde",
            Self::Crowd { .. } => "crowd",
        }
    }

    fn rules(self, packs: &PackStack) -> Result<Rules> {
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        options.schools = Some(0);
        if self == Self::Horde {
            options.wave = Some(HEAVIEST_WAVE);
            Ok(packs.strictly_over(&endless_siege()?)?.with(&options)?)
        } else {
            options.stage = Some("marble-square".into());
            Ok(packs.strictly_over(&Rules::party())?.with(&options)?)
        }
    }

    fn bots(self) -> usize {
        match self {
            Self::Duel => 2,
            Self::Brawl => MAX_SEATS,
            Self::Horde => 4,
            Self::Crowd { .. } => 0,
        }
    }

    /// How much of the match is played before the first frame, so that the fight is well under way.
    fn head_start_seconds(self) -> u32 {
        match self {
            Self::Duel | Self::Crowd { .. } => 0,
            Self::Brawl => 3,
            Self::Horde => 10,
        }
    }
}

/// Neither side can kill much of the other, so that the horde keeps its size for as long as it is measured.
fn endless_siege() -> Result<Rules> {
    let mut rules: toml::Table = Rules::source("siege").unwrap_or_default().parse()?;
    rules["siege"]["normal"]["damage"] = 0.1.into();
    rules["siege"]["foe"][0]["health"] = 500.into();
    Ok(Rules::parse(&rules.to_string())?)
}

/// Plays one scene, a frame at a time.
pub(super) struct ScenePlayer {
    host: Host,
    looks: Rc<Looks>,
    biome: Option<String>,
    /// If there is a crowd, it is shown in place of the match.
    crowd: Option<Crowd>,
    /// The longest tick of the latest frame, with its bots and its snapshot.
    pub slowest_tick: Duration,
}

impl ScenePlayer {
    pub(super) fn start(scene: BenchScene, packs: &PackStack) -> Result<Self> {
        let mut host = Host::new(scene.rules(packs)?, Roster::of_bots(vec![Level::Normal; scene.bots()]), 1);
        for _ in 0..scene.head_start_seconds() * TICKS_PER_SECOND {
            host.tick_bots();
        }
        let crowd = if let BenchScene::Crowd { units } = scene { Some(Crowd::new(units)) } else { None };
        Ok(Self { host, looks: packs.looks().clone(), biome: None, crowd, slowest_tick: Duration::ZERO })
    }

    pub(super) fn in_biome(self, biome: Option<String>) -> Self {
        Self { biome, ..self }
    }

    pub(super) fn view(&self) -> View<'_> {
        View { looks: &self.looks, biome: self.biome.as_deref(), ..View::of(&self.host) }
    }

    /// Plays one frame, and builds its scene in `presenter`.
    pub(super) fn advance(&mut self, presenter: &mut Presenter, aspect: f32, graphics: &mut Graphics) {
        if let Some(crowd) = &self.crowd {
            presenter.dress_ground(&self.view(), &mut graphics.renderer);
            crowd.draw(presenter, FRAME_SECONDS, aspect, &mut graphics.renderer);
            graphics.timer.end_section(FrameSection::Scene);
            return;
        }
        self.slowest_tick = Duration::ZERO;
        let mut tick_start = Instant::now();
        self.host.clock_mut().advance(FRAME_SECONDS);
        while self.host.step(&mut |_, _| Input::default()) {
            self.slowest_tick = self.slowest_tick.max(tick_start.elapsed());
            presenter.observe_tick(&self.view());
            tick_start = Instant::now();
        }
        graphics.timer.end_section(FrameSection::Sim);
        presenter.move_shared_camera(&self.view(), FRAME_SECONDS as f32, aspect);
        presenter.update(&self.view(), FRAME_SECONDS as f32, aspect, graphics);
    }

    pub(super) fn draw_hud(&self, canvas: &Canvas, presenter: &Presenter) {
        if self.crowd.is_none() {
            hud::draw(canvas, &self.view(), presenter);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::GlyphStyle;
    use crate::platform::{Headless, PlatformOptions};

    /// Warm means that every list has been as long as it will get, and every sequence has played. Warlocks take turns
    /// among their sequences, so the same frames are played several times.
    #[test]
    fn once_warm_stepping_posing_building_a_scene_and_drawing_the_hud_allocate_nothing() {
        let graphics = &mut Headless::new(&PlatformOptions::default(), [1, 1]).unwrap().graphics;
        // The thread pool allocates now and then.
        graphics.renderer.set_threads(std::num::NonZero::<usize>::MIN);
        let packs = PackStack::default();
        for scene in [BenchScene::Brawl, BenchScene::Horde, BenchScene::Crowd { units: 250 }] {
            let mut presenter = Presenter::new(&mut graphics.renderer, None).unwrap();
            let context = crate::ui::context();
            let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(640.0, 480.0));
            let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
            // What egui does before and after the HUD is drawn is not counted.
            let mut play = |player: &mut ScenePlayer, frames| {
                let mut allocations = 0;
                let mut count = |work: &mut dyn FnMut()| allocations += allocation_counter::measure(work).count_total;
                for _ in 0..frames {
                    count(&mut || {
                        player.advance(&mut presenter, 1.5, graphics);
                        graphics.renderer.prepare(&presenter.scene);
                    });
                    let mut output = context.run_ui(input.clone(), |ui| {
                        count(&mut || {
                            player.draw_hud(&Canvas::new(ui, &player.view(), 100, GlyphStyle::Keys), &presenter)
                        });
                    });
                    output.textures_delta.clear();
                }
                allocations
            };
            for _ in 0..3 {
                play(&mut ScenePlayer::start(scene, &packs).unwrap(), 1200);
            }
            let mut player = ScenePlayer::start(scene, &packs).unwrap();
            play(&mut player, 300);
            assert_eq!(play(&mut player, 900), 0, "{scene:?}");
        }
    }

    #[test]
    fn the_horde_is_never_under_200() {
        let mut host = ScenePlayer::start(BenchScene::Horde, &PackStack::default()).unwrap().host;
        for tick in 0..11 * TICKS_PER_SECOND {
            host.tick_bots();
            let alive = host.snapshot().siege.unwrap().foes_alive;
            assert!(alive >= 200, "{alive} after {tick} ticks");
        }
    }
}
