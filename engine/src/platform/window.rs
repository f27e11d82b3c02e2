//! A desktop window, with its keyboard and mouse.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use cinderlock_game::Slot;
use glam::{Vec2, vec2};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

use super::pads::Pads;
use super::{DEFAULT_SIZE, Pace, adapter, speaker};
use crate::audio::Audio;
use crate::cli::Drawing;
use crate::files;
use crate::graphics::{Graphics, Program};
use crate::input::{Button, Device, InputEvent, SPELL_KEYS};

/// After a longer stall the game resumes where it was, and does not race to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const HIDDEN_NAP: Duration = Duration::from_millis(20);

pub(super) fn run<P: Program>(
    drawing: &Drawing,
    pace: Pace,
    start: impl FnOnce(&mut Graphics, Audio) -> Result<P>,
) -> Result<P> {
    let events = EventLoop::new()
        .map_err(|_| anyhow!("cannot open a window: found no display; add --headless to draw without one"))?;
    events.set_control_flow(ControlFlow::Poll);
    let mut handler = Handler { drawing, pace, start: Some(start), open: None, finished: None };
    events.run_app(&mut handler)?;
    handler.finished.context("the window closed before it had opened")?
}

struct Handler<'a, P, F> {
    drawing: &'a Drawing,
    pace: Pace,
    start: Option<F>,
    open: Option<Open<P>>,
    finished: Option<Result<P>>,
}

impl<P: Program, F: FnOnce(&mut Graphics, Audio) -> Result<P>> ApplicationHandler for Handler<'_, P, F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.start.take().map(|start| Open::new(events, self.drawing, self.pace, start)).transpose() {
            Ok(open) => self.open = self.open.take().or(open),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !events.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested => match open.frame() {
                Ok(flow) if flow.is_break() || Some(open.frames) == self.drawing.frames => events.exit(),
                Ok(_) => {}
                Err(error) => self.fail(events, error),
            },
            event => open.handle(&event),
        }
    }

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
    _speaker: Option<rodio::MixerDeviceSink>,
    last_frame: Instant,
    frames: u32,
}

impl<P: Program> Open<P> {
    fn new(
        events: &ActiveEventLoop,
        drawing: &Drawing,
        pace: Pace,
        start: impl FnOnce(&mut Graphics, Audio) -> Result<P>,
    ) -> Result<Self> {
        let size: Size = match drawing.size {
            Some(size) => PhysicalSize::<u32>::from(size).into(),
            None => LogicalSize::<u32>::from(DEFAULT_SIZE).into(),
        };
        let attributes = Window::default_attributes().with_title("Cinderlock").with_inner_size(size);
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
        config.present_mode =
            if pace == Pace::Display { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };

        let mut graphics = Graphics::new(&adapter, config.format, drawing.quality)?;
        surface.configure(&graphics.device, &config);
        let (audio, speaker) = speaker::open();
        let context = graphics.overlay.context().clone();
        Ok(Self {
            program: start(&mut graphics, audio)?,
            egui: egui_winit::State::new(context, egui::ViewportId::ROOT, &window, None, None, None),
            pads: Pads::open(),
            _speaker: speaker,
            last_frame: Instant::now(),
            frames: 0,
            surface,
            config,
            graphics,
            window,
        })
    }

    fn handle(&mut self, event: &WindowEvent) {
        let _ = self.egui.on_window_event(&self.window, event);
        let button = |button, down| InputEvent::Button { device: Device::Keys, button, down };
        let translated = match event {
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. } if !key.repeat => {
                if key.logical_key == NamedKey::F11 && key.state.is_pressed() {
                    self.window
                        .set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
                }
                rename(key).map(|name| button(name, key.state.is_pressed()))
            }
            WindowEvent::MouseInput { button: MouseButton::Right, state, .. } => {
                Some(button(Button::Order, state.is_pressed()))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let size = self.window.inner_size();
                let share = vec2(position.x as f32, position.y as f32)
                    / vec2(size.width as f32, size.height as f32).max(Vec2::ONE);
                Some(InputEvent::Cursor(Some((share * 2.0 - 1.0) * vec2(1.0, -1.0))))
            }
            WindowEvent::DroppedFile(path) => return self.program.dropped(path.clone()),
            WindowEvent::CursorLeft { .. } => Some(InputEvent::Cursor(None)),
            WindowEvent::Focused(false) => Some(InputEvent::Lost(Device::Keys)),
            _ => None,
        };
        if let Some(event) = translated {
            self.program.handle(event);
        }
    }

    fn frame(&mut self) -> Result<std::ops::ControlFlow<()>> {
        let Some(image) = self.next_image()? else {
            std::thread::sleep(HIDDEN_NAP);
            return Ok(std::ops::ControlFlow::Continue(()));
        };
        // Pads are read after the wait for an image, when they are freshest.
        self.pads.poll(|event| self.program.handle(event));
        let now = Instant::now();
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)).min(LONGEST_FRAME);
        let ui_input = self.egui.take_egui_input(&self.window);
        let flow = self.graphics.frame(&mut self.program, elapsed.as_secs_f64(), ui_input, &image.texture)?;
        self.egui.handle_platform_output(&self.window, self.graphics.overlay.take_requests());
        self.window.pre_present_notify();
        self.graphics.queue.present(image);
        self.frames += 1;
        Ok(flow)
    }

    /// `None` while the window cannot be drawn to.
    fn next_image(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        use wgpu::CurrentSurfaceTexture as Current;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(self.graphics.longest_side()));
        if size.contains(&0) {
            return Ok(None);
        }
        if size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.graphics.device, &self.config);
        }
        match self.surface.get_current_texture() {
            Current::Success(image) | Current::Suboptimal(image) => return Ok(Some(image)),
            Current::Timeout | Current::Occluded => {}
            Current::Outdated | Current::Lost => self.surface.configure(&self.graphics.device, &self.config),
            Current::Validation => bail!("{} can no longer draw to the window", self.graphics.adapter.name),
        }
        Ok(None)
    }

    fn close(mut self, drawing: &Drawing) -> Result<P> {
        if let Some(path) = &drawing.screenshot {
            // Not every surface can be read, so the last frame is drawn once more.
            let target = self.graphics.offscreen([self.config.width, self.config.height])?;
            self.graphics.draw(&mut self.program, self.egui.take_egui_input(&self.window), target.texture())?;
            files::save_png(path, &self.graphics.read(&target)?)?;
        }
        Ok(self.program)
    }
}

fn rename(key: &KeyEvent) -> Option<Button> {
    const PLACES: [KeyCode; SPELL_KEYS.len()] = {
        use KeyCode::*;
        [KeyG, KeyF, KeyD, KeyR, KeyT, KeyE, KeyC, KeyY]
    };
    // A layout that lacks the letter, such as a Cyrillic one, uses the key in its place.
    let is_letter = |letter: &str, place: KeyCode| match key.logical_key.as_ref() {
        Key::Character(typed) if typed.is_ascii() => typed.eq_ignore_ascii_case(letter),
        typed => matches!(typed, Key::Character(_)) && key.physical_key == PhysicalKey::Code(place),
    };
    Some(match key.logical_key.as_ref() {
        Key::Named(NamedKey::Enter | NamedKey::Space) => Button::Confirm,
        Key::Named(NamedKey::Escape) => Button::Back,
        Key::Named(NamedKey::Tab) => Button::Cycle,
        Key::Named(NamedKey::ArrowUp) => Button::Up,
        Key::Named(NamedKey::ArrowDown) => Button::Down,
        Key::Named(NamedKey::ArrowLeft) => Button::Left,
        Key::Named(NamedKey::ArrowRight) => Button::Right,
        Key::Named(NamedKey::Shift) => Button::Curve,
        _ if is_letter("m", KeyCode::KeyM) => Button::Outfit,
        _ => Button::Spell(
            Slot::ALL[SPELL_KEYS.iter().zip(PLACES).position(|(letter, place)| is_letter(letter, place))?],
        ),
    })
}
