//! One frame of an application: update, UI and drawing.

use std::ops::ControlFlow;

use anyhow::Result;
use cinderlock_mdx::Image;
use cinderlock_renderer::Stats;

use super::application::Application;
use super::frame_stats::FrameStats;
use super::graphics::Graphics;
use crate::util::{FrameSection, FrameTimer};

impl Graphics {
    /// One whole frame: `program` lives through `seconds` and is then drawn into `target`.
    pub(crate) fn frame(
        &mut self,
        program: &mut dyn Application,
        seconds: f64,
        ui_input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<ControlFlow<()>> {
        self.timer = FrameTimer::start();
        let submits_before = self.submits();
        let flow = program.update(self, seconds, target.width() as f32 / target.height() as f32)?;
        let stats = self.draw(program, ui_input, target)?;
        program.frame_submitted(
            self,
            FrameStats {
                cpu_times: self.timer.times,
                stats,
                submits: (self.submits() - submits_before) as u32,
                gpu: None,
            },
        );
        Ok(flow)
    }

    /// Draws `program` as it stands.
    pub(crate) fn draw(
        &mut self,
        program: &mut dyn Application,
        ui_input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<Stats> {
        self.egui.lay_out(ui_input, [target.width(), target.height()], |ui| program.ui(ui));
        self.timer.end_section(FrameSection::Ui);
        let Some(scene) = program.scene() else { return Ok(Stats::default()) };
        self.render(scene, target)
    }

    /// For a screenshot, since not every window can be read.
    pub(crate) fn screenshot(
        &mut self,
        program: &mut dyn Application,
        ui_input: egui::RawInput,
        size: [u32; 2],
    ) -> Result<Image> {
        let target = self.offscreen(size)?;
        self.draw(program, ui_input, target.texture())?;
        self.read(&target)
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_renderer::Scene;

    use super::*;
    use crate::platform::{Headless, PlatformOptions};

    struct Empty(Scene);

    impl Application for Empty {
        fn update(&mut self, _: &mut Graphics, _: f64, _: f32) -> Result<ControlFlow<()>> {
            Ok(ControlFlow::Continue(()))
        }

        fn ui(&mut self, ui: &mut egui::Ui) {
            ui.label("words");
        }

        fn scene(&self) -> Option<&Scene> {
            Some(&self.0)
        }
    }

    #[test]
    fn a_lost_device_is_an_error_and_no_panic() {
        let Headless { mut graphics, target } = Headless::new(&PlatformOptions::default(), [8, 8]).unwrap();
        let mut program = Empty(Scene::new(crate::scene::Framing::warcraft(glam::Vec2::ZERO).camera(1.0)));
        graphics.draw(&mut program, Default::default(), target.texture()).unwrap();
        graphics.device.destroy();
        graphics.wait();
        let error = graphics.draw(&mut program, Default::default(), target.texture()).unwrap_err();
        assert!(error.to_string().contains("the device was lost"), "{error}");
    }
}
