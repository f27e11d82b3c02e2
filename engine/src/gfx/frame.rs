//! One frame of an application: its update, its UI and its drawing.

use std::ops::ControlFlow;

use anyhow::Result;
use cinderlock_mdx::Image;
use cinderlock_renderer::Stats;

use super::application::Application;
use super::frame_stats::FrameStats;
use super::graphics::Graphics;
use crate::util::{FrameSection, FrameTimer};

impl Graphics {
    /// Lets `app` live through `seconds`, and draws it into `target`. A break means that it has quit.
    pub(crate) fn frame(
        &mut self,
        app: &mut dyn Application,
        seconds: f64,
        ui_input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<ControlFlow<()>> {
        self.timer = FrameTimer::start();
        self.target_height = target.height();
        let submits_before = self.renderer.submits();
        let flow = app.update(self, seconds, target.width() as f32 / target.height() as f32)?;
        let stats = self.draw(app, ui_input, target)?;
        let submits = (self.renderer.submits() - submits_before) as u32;
        app.frame_submitted(self, FrameStats { cpu_times: self.timer.times, stats, submits, gpu: None });
        Ok(flow)
    }

    /// Draws `app` as it stands.
    pub(crate) fn draw(
        &mut self,
        app: &mut dyn Application,
        ui_input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<Stats> {
        self.egui.lay_out(ui_input, [target.width(), target.height()], |ui| app.ui(ui));
        self.timer.end_section(FrameSection::Ui);
        app.draw_insets(self);
        self.timer.end_section(FrameSection::Scene);
        match app.scene() {
            Some(scene) => self.render(scene, target),
            None => Ok(Stats::default()),
        }
    }

    /// Draws `app` once more into a picture, since not every window can be read.
    pub(crate) fn screenshot(
        &mut self,
        app: &mut dyn Application,
        ui_input: egui::RawInput,
        size: [u32; 2],
    ) -> Result<Image> {
        let target = self.offscreen(size)?;
        self.draw(app, ui_input, target.texture())?;
        self.read(&target)
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_renderer::{Scene, Wrap};

    use super::*;
    use crate::config::Quality;
    use crate::platform::{Headless, PlatformOptions};
    use crate::scene::Framing;

    struct TestApp {
        scene: Scene,
        on_update: fn(&mut Graphics),
        last_frame: FrameStats,
    }

    impl TestApp {
        fn new(on_update: fn(&mut Graphics)) -> Self {
            let scene = Scene::new(Framing::warcraft(glam::Vec2::ZERO).camera(1.0));
            Self { scene, on_update, last_frame: FrameStats::default() }
        }
    }

    impl Application for TestApp {
        fn update(&mut self, graphics: &mut Graphics, _: f64, _: f32) -> Result<ControlFlow<()>> {
            (self.on_update)(graphics);
            Ok(ControlFlow::Continue(()))
        }

        fn ui(&mut self, ui: &mut egui::Ui) {
            ui.label("words");
        }

        fn scene(&self) -> Option<&Scene> {
            Some(&self.scene)
        }

        fn frame_submitted(&mut self, _: &Graphics, stats: FrameStats) {
            self.last_frame = stats;
        }
    }

    #[test]
    fn a_lost_device_is_an_error_and_no_panic() {
        let Headless { mut graphics, target } = Headless::new(&PlatformOptions::default(), [8, 8]).unwrap();
        let mut app = TestApp::new(|_| {});
        graphics.draw(&mut app, Default::default(), target.texture()).unwrap();
        graphics.device.destroy();
        graphics.wait();
        let error = graphics.draw(&mut app, Default::default(), target.texture()).unwrap_err();
        assert!(error.to_string().contains("the device was lost"), "{error}");
    }

    #[test]
    fn a_texture_that_is_loaded_in_mid_frame_shows_in_the_frames_submits() {
        let Headless { mut graphics, target } = Headless::new(&PlatformOptions::default(), [8, 8]).unwrap();
        let mut submits_of = |on_update| {
            let mut app = TestApp::new(on_update);
            assert!(graphics.frame(&mut app, 0.0, Default::default(), target.texture()).unwrap().is_continue());
            app.last_frame.submits
        };
        let load_texture = |graphics: &mut Graphics| {
            graphics.renderer.add_texture(&Image::from_fn(4, 4, |_, _| [255; 4]), Wrap::CLAMP);
        };
        assert_eq!(submits_of(|_| {}), 1);
        assert_eq!(submits_of(load_texture), 2);
        assert_eq!(submits_of(|graphics| graphics.set_quality(Some(Quality::High), 50)), 1);
        assert_eq!(submits_of(|_| {}), 1);
    }
}
