//! The desktop's front end: a winit window with its keyboard and mouse, pads through gilrs, and sound through rodio.

mod dialogs;
mod events;
mod idle;
mod pads;
mod runner;
mod speaker;
mod surface;

use anyhow::{Context, Result, anyhow};
pub(crate) use dialogs::show_fatal_error;
use runner::Runner;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use super::options::PlatformOptions;
use crate::config::Display;
use crate::gfx::{Application, Graphics};
use crate::util::AudioOutput;

pub(super) fn run<A: Application>(
    options: &PlatformOptions,
    display: Display,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<A>,
) -> Result<A> {
    let event_loop = EventLoop::new().map_err(|cause| {
        log::debug!("{cause}");
        anyhow!("cannot open a window: found no display; add --headless to draw without one")
    })?;
    let mut handler = Handler { options, display, start: Some(start), runner: None, outcome: None };
    event_loop.run_app(&mut handler)?;
    handler.outcome.context("the window closed before it had opened")?
}

/// Follows winit's life cycle, in which a window can be opened only from inside the event loop.
struct Handler<'a, A, F> {
    options: &'a PlatformOptions,
    display: Display,
    /// Makes the application. It is taken when the window opens.
    start: Option<F>,
    runner: Option<Runner<A>>,
    outcome: Option<Result<A>>,
}

impl<A, F> Handler<'_, A, F> {
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Some(Err(error));
        event_loop.exit();
    }
}

impl<A: Application, F: FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<A>> ApplicationHandler
    for Handler<'_, A, F>
{
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(start) = self.start.take() else { return };
        match Runner::open(event_loop, self.options, self.display, start) {
            Ok(runner) => self.runner = Some(runner),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event_loop.exiting() {
            return;
        }
        let Some(runner) = &mut self.runner else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => match runner.frame() {
                Ok(flow) if flow.is_break() || Some(runner.frames()) == self.options.frames => event_loop.exit(),
                Ok(_) => {}
                Err(error) => self.fail(event_loop, error),
            },
            event => runner.handle_event(&event),
        }
    }

    /// Asking for a frame wakes the loop. Polling would spin while Wayland holds back a hidden window's frames.
    fn about_to_wait(&mut self, _: &ActiveEventLoop) {
        if let Some(runner) = &self.runner {
            runner.request_frame();
        }
    }

    /// The surface must go while the display is still there.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(runner) = self.runner.take()
            && self.outcome.is_none()
        {
            self.outcome = Some(runner.close(self.options.screenshot.as_deref()));
        }
    }
}
