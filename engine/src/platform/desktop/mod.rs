//! A desktop window, with its keyboard and mouse.

mod keyboard;
mod pads;
mod speaker;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use glam::{Vec2, vec2};
use pads::Pads;
use speaker::Speaker;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::FrameClock;
use super::options::PlatformOptions;
use crate::config::Display;
use crate::content;
use crate::gfx::{Application, Graphics, PlatformRequest, adapter};
use crate::input::{Device, InputEvent, Key};
use crate::util::{AudioOutput, files};

const HIDDEN_NAP: Duration = Duration::from_millis(20);

pub(super) fn run<P: Application>(
    drawing: &PlatformOptions,
    display: Display,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<P>,
) -> Result<P> {
    let events = EventLoop::new()
        .map_err(|_| anyhow!("cannot open a window: found no display; add --headless to draw without one"))?;

    let mut handler = Handler { drawing, display, start: Some(start), open: None, finished: None };
    events.run_app(&mut handler)?;
    handler.finished.context("the window closed before it had opened")?
}

fn icon() -> Option<Icon> {
    let picture = content::builtin_picture("icon.png").ok()?;
    Icon::from_rgba(picture.pixels().as_flattened().into(), picture.width(), picture.height()).ok()
}

struct Handler<'a, P, F> {
    drawing: &'a PlatformOptions,
    display: Display,
    start: Option<F>,
    open: Option<Open<P>>,
    finished: Option<Result<P>>,
}

impl<P: Application, F: FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<P>> ApplicationHandler
    for Handler<'_, P, F>
{
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.start.take().map(|start| Open::new(events, self.drawing, self.display, start)).transpose() {
            Ok(open) => self.open = self.open.take().or(open),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !events.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested => match open.frame() {
                Ok(flow) if flow.is_break() || Some(open.clock.frames) == self.drawing.frames => events.exit(),
                Ok(_) => {}
                Err(error) => self.fail(events, error),
            },
            event => open.handle(&event),
        }
    }

    /// Asking for a frame wakes the loop. Polling would spin while Wayland holds back a hidden window's frames.
    fn about_to_wait(&mut self, _: &ActiveEventLoop) {
        if let Some(open) = &self.open {
            open.window.request_redraw();
        }
    }

    /// The surface must go while the display is still there.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(open) = self.open.take() {
            self.finished.get_or_insert_with(|| open.close(self.drawing));
        }
    }
}

impl<P, F> Handler<'_, P, F> {
    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.finished = Some(Err(error));
        events.exit();
    }
}

struct Open<P> {
    program: P,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    graphics: Graphics,
    egui: egui_winit::State,
    window: Arc<Window>,
    pads: Pads,
    speaker: Speaker,
    /// For a new surface, if this one is lost.
    instance: wgpu::Instance,
    display: Display,
    is_typing: bool,
    /// Of the surface, like the next.
    is_suboptimal: bool,
    is_stale: bool,
    clock: FrameClock,
}

impl<P: Application> Open<P> {
    fn new(
        events: &ActiveEventLoop,
        drawing: &PlatformOptions,
        display: Display,
        start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<P>,
    ) -> Result<Self> {
        let size: Size = match drawing.size {
            Some(size) => PhysicalSize::<u32>::from(size).into(),
            None => LogicalSize::<u32>::from(display.size).into(),
        };
        let attributes = Window::default_attributes()
            .with_title("Cinderlock")
            .with_window_icon(icon())
            .with_inner_size(size)
            .with_fullscreen((display.full_screen && drawing.size.is_none()).then_some(Fullscreen::Borderless(None)));
        // By this name Wayland and X11 find the desktop entry.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "cinderlock", "cinderlock");
        let window = Arc::new(events.create_window(attributes).context("cannot open a window")?);

        // GL finds no adapter for a window unless the instance knows the display.
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(events.owned_display_handle()));
        let instance = adapter::instance(descriptor, drawing.backend);
        let surface = instance.create_surface(window.clone()).map_err(|_| adapter::missing(drawing.backend))?;
        let adapter = adapter::find(&instance, drawing.backend, Some(&surface))?;
        let mut config = surface.get_default_config(&adapter, 1, 1).ok_or_else(|| adapter::missing(drawing.backend))?;
        let offered = surface.get_capabilities(&adapter).formats;
        config.format = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm]
            .into_iter()
            .find(|format| offered.contains(format))
            .context("the display offers no plain 8-bit colour; try another --backend")?;
        // One frame in the queue is a frame less between a press and its picture.
        config.desired_maximum_frame_latency = 1;

        let mut graphics = Graphics::new(&adapter, config.format, drawing.graphics())?;
        surface.configure(&graphics.device, &config);
        let (audio, speaker) = Speaker::open();
        let context = graphics.egui.context().clone();
        // For names in scripts that the game's own fonts lack.
        context.add_font_provider(Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        Ok(Self {
            program: start(&mut graphics, Some(audio))?,
            egui: egui_winit::State::new(context, egui::ViewportId::ROOT, &window, None, None, None),
            pads: Pads::open(),
            is_typing: false,
            is_suboptimal: false,
            is_stale: false,
            speaker,
            instance,
            display,
            clock: FrameClock::start(),
            surface,
            config,
            graphics,
            window,
        })
    }

    fn handle(&mut self, event: &WindowEvent) {
        let _ = self.egui.on_window_event(&self.window, event);
        let key = |key, down| InputEvent::Key { device: Device::Keys, key, down, at: 0.0 };
        let translated = match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let (name, down) = (keyboard::key(event).filter(|_| !event.repeat), event.state.is_pressed());
                if name == Some(Key::F11) && down {
                    self.show(Display { full_screen: !self.display.full_screen, ..self.display });
                }
                name.into_iter().for_each(|name| self.program.handle_event(key(name, down)));
                event.text.as_ref().filter(|_| down).map(|text| InputEvent::Typed(text.to_string()))
            }
            WindowEvent::Ime(Ime::Commit(text)) => Some(InputEvent::Typed(text.clone())),
            WindowEvent::MouseInput { button, state, .. } => Some(key(keyboard::button(*button), state.is_pressed())),
            WindowEvent::CursorMoved { position, .. } => {
                let size = self.window.inner_size();
                let share = vec2(position.x as f32, position.y as f32)
                    / vec2(size.width as f32, size.height as f32).max(Vec2::ONE);
                Some(InputEvent::Cursor(Some((share * 2.0 - 1.0) * vec2(1.0, -1.0))))
            }
            WindowEvent::DroppedFile(path) => return self.program.file_dropped(path.clone()),
            WindowEvent::CursorLeft { .. } => Some(InputEvent::Cursor(None)),
            WindowEvent::Focused(false) => Some(InputEvent::Lost(Device::Keys)),
            // Windows tells of a minimised window by its size.
            WindowEvent::Occluded(true) | WindowEvent::Resized(PhysicalSize { width: 0, .. }) => {
                Some(InputEvent::Hidden)
            }
            _ => None,
        };
        if let Some(event) = translated {
            self.program.handle_event(event);
        }
    }

    fn show(&mut self, display: Display) {
        let before = std::mem::replace(&mut self.display, display);
        if display.full_screen != before.full_screen {
            self.window.set_fullscreen(display.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if (display.size, display.full_screen) != (before.size, before.full_screen) && !display.full_screen {
            let _ = self.window.request_inner_size(LogicalSize::<u32>::from(display.size));
        }
    }

    fn answer_requests(&mut self) {
        for request in self.program.take_requests() {
            match request {
                PlatformRequest::Display(display) => self.show(display),
                PlatformRequest::Typing(wanted) if std::mem::replace(&mut self.is_typing, wanted) != wanted => {
                    self.window.set_ime_allowed(wanted);
                }
                PlatformRequest::Typing(_) => {}
                PlatformRequest::Rumble { pad, strength, ms } => self.pads.rumble(pad, strength, ms),
                PlatformRequest::StopRumble => self.pads.stop_rumble(),
            }
        }
    }

    fn frame(&mut self) -> Result<ControlFlow<()>> {
        self.clock.keep_to(self.display.frame_cap);
        let Some(image) = self.next_image()? else {
            if self.window.is_minimized() == Some(true) {
                self.program.handle_event(InputEvent::Hidden);
            }
            std::thread::sleep(HIDDEN_NAP);
            return Ok(ControlFlow::Continue(()));
        };
        // Pads are read after every wait, when they are freshest.
        self.pads.poll(|event| self.program.handle_event(event));
        let elapsed = self.clock.next_frame();
        let ui_input = self.egui.take_egui_input(&self.window);
        let flow = self.graphics.frame(&mut self.program, elapsed.as_secs_f64(), ui_input, &image.texture)?;
        self.egui.handle_platform_output(&self.window, self.graphics.egui.take_requests());
        self.window.pre_present_notify();
        self.graphics.queue.present(image);

        self.answer_requests();
        self.speaker.tend(elapsed);
        Ok(flow)
    }

    /// `None` while the window cannot be drawn to.
    fn next_image(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        use wgpu::CurrentSurfaceTexture as Current;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(self.graphics.longest_side()));
        if size.contains(&0) {
            return Ok(None);
        }
        let mode = if self.display.vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        if std::mem::take(&mut self.is_stale)
            || (size, mode) != ([self.config.width, self.config.height], self.config.present_mode)
        {
            ([self.config.width, self.config.height], self.config.present_mode) = (size, mode);
            self.surface.configure(&self.graphics.device, &self.config);
        }
        let current = self.surface.get_current_texture();
        let was_suboptimal = std::mem::replace(&mut self.is_suboptimal, matches!(current, Current::Suboptimal(_)));
        match current {
            // The next frame configures it anew; but only once, since some drivers say this of every frame.
            Current::Suboptimal(image) if !was_suboptimal => {
                self.is_stale = true;
                return Ok(Some(image));
            }
            Current::Success(image) | Current::Suboptimal(image) => return Ok(Some(image)),
            Current::Timeout | Current::Occluded => {}
            Current::Outdated => self.surface.configure(&self.graphics.device, &self.config),
            Current::Lost => {
                self.surface = self.instance.create_surface(self.window.clone()).context("the window has gone")?;
                self.surface.configure(&self.graphics.device, &self.config);
            }
            Current::Validation => bail!("{} can no longer draw to the window", self.graphics.adapter.name),
        }
        Ok(None)
    }

    fn close(mut self, drawing: &PlatformOptions) -> Result<P> {
        if let Some(path) = &drawing.screenshot {
            let (size, ui_input) = ([self.config.width, self.config.height], self.egui.take_egui_input(&self.window));
            files::save_png(path, &self.graphics.screenshot(&mut self.program, ui_input, size)?)?;
        }
        Ok(self.program)
    }
}
