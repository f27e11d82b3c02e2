//! An application in its open window.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::dialogs::ModelDialog;
use super::events;
use super::idle::IdleInhibitor;
use super::pads::Pads;
use super::speaker;
use super::surface::Surface;
use crate::config::Display;
use crate::content;
use crate::gfx::{Application, Graphics, PlatformRequest};
use crate::input::{InputEvent, Key};
use crate::platform::clock::{FrameClock, FrameTime};
use crate::platform::options::PlatformOptions;
use crate::platform::speaker::Speaker;
use crate::util::{AudioOutput, pictures};

/// How long to sleep in place of a frame while the window cannot be drawn to.
const HIDDEN_SLEEP: Duration = Duration::from_millis(20);
/// Going full screen, or a desktop's own shortcut, can take the focus for less than this.
const FOCUS_BLINK: Duration = Duration::from_millis(200);

enum Focus {
    Held,
    /// It went at this time, and the application has not been told.
    Slipped(Instant),
    Elsewhere,
}

pub(super) struct Runner<A> {
    app: A,
    surface: Surface,
    graphics: Graphics,
    egui: egui_winit::State,
    window: Arc<Window>,
    pads: Pads,
    speaker: Speaker,
    idle_inhibitor: IdleInhibitor,
    model_dialog: ModelDialog,
    display: Display,
    focus: Focus,
    is_ime_allowed: bool,
    clock: FrameClock,
}

fn icon() -> Option<Icon> {
    let picture = content::builtin_picture("icon.png").ok()?;
    Icon::from_rgba(picture.pixels().as_flattened().into(), picture.width(), picture.height()).ok()
}

fn fullscreen(is_wanted: bool) -> Option<Fullscreen> {
    is_wanted.then_some(Fullscreen::Borderless(None))
}

/// A size in pixels, from the command line, overrides both the size and the full screen of `display`.
fn create_window(event_loop: &ActiveEventLoop, size_in_pixels: Option<[u32; 2]>, display: Display) -> Result<Window> {
    let size: Size = match size_in_pixels {
        Some(size) => PhysicalSize::<u32>::from(size).into(),
        None => LogicalSize::<u32>::from(display.size).into(),
    };
    let attributes = Window::default_attributes()
        .with_title("Cinderlock")
        .with_window_icon(icon())
        .with_inner_size(size)
        .with_fullscreen(fullscreen(display.full_screen && size_in_pixels.is_none()));
    // By this name Wayland and X11 find the desktop entry.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "cinderlock", "cinderlock");
    event_loop.create_window(attributes).context("cannot open a window")
}

impl<A: Application> Runner<A> {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        options: &PlatformOptions,
        display: Display,
        start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<A>,
    ) -> Result<Self> {
        let window = Arc::new(create_window(event_loop, options.size, display)?);
        let (surface, mut graphics) = Surface::open(event_loop, &window, options)?;
        let speaker = Speaker::open(speaker::connect);
        let context = graphics.egui.context().clone();
        // Players' names may be in scripts that the game's own fonts lack.
        context.add_font_provider(Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        Ok(Self {
            app: start(&mut graphics, Some(speaker.output()))?,
            egui: egui_winit::State::new(context, egui::ViewportId::ROOT, &window, None, None, None),
            pads: Pads::open(),
            idle_inhibitor: IdleInhibitor::default(),
            model_dialog: ModelDialog::default(),
            focus: Focus::Elsewhere,
            is_ime_allowed: false,
            clock: FrameClock::start(),
            speaker,
            display,
            surface,
            graphics,
            window,
        })
    }

    /// How many frames have been drawn.
    pub(super) fn frames(&self) -> u32 {
        self.clock.frames
    }

    pub(super) fn request_frame(&self) {
        self.window.request_redraw();
    }

    pub(super) fn handle_event(&mut self, event: &WindowEvent) {
        // The application sees every event, whether or not egui has used it.
        let _ = self.egui.on_window_event(&self.window, event);
        match *event {
            WindowEvent::DroppedFile(ref path) => self.app.file_dropped(path.clone()),
            WindowEvent::Focused(true) => {
                // A hidden window on Wayland has had no frame in which to notice.
                self.notice_lost_focus();
                self.focus = Focus::Held;
            }
            WindowEvent::Focused(false) if matches!(self.focus, Focus::Held) => {
                self.focus = Focus::Slipped(Instant::now())
            }
            _ => {}
        }
        for input in events::translate(event, &self.window) {
            if matches!(input, InputEvent::Key { key: Key::F11, down: true, .. }) {
                self.set_display(Display { full_screen: !self.display.full_screen, ..self.display });
            }
            self.app.handle_event(input);
        }
    }

    fn notice_lost_focus(&mut self) {
        if matches!(self.focus, Focus::Slipped(at) if at.elapsed() > FOCUS_BLINK) {
            self.focus = Focus::Elsewhere;
            self.app.handle_event(InputEvent::Unfocused);
        }
    }

    fn set_display(&mut self, display: Display) {
        let old = std::mem::replace(&mut self.display, display);
        if display.full_screen != old.full_screen {
            self.window.set_fullscreen(fullscreen(display.full_screen));
        }
        if !display.full_screen && (old.full_screen || display.size != old.size) {
            // The surface follows whatever size the window really gets.
            let _ = self.window.request_inner_size(LogicalSize::<u32>::from(display.size));
        }
    }

    fn allow_ime(&mut self, is_allowed: bool) {
        if self.is_ime_allowed != is_allowed {
            self.is_ime_allowed = is_allowed;
            self.window.set_ime_allowed(is_allowed);
        }
    }

    fn answer_requests(&mut self) {
        for request in self.app.take_requests() {
            match request {
                PlatformRequest::Display(display) => self.set_display(display),
                PlatformRequest::Typing(is_typing) => self.allow_ime(is_typing),
                PlatformRequest::Rumble { pad, strength, ms } => self.pads.rumble(pad, strength, ms),
                PlatformRequest::StopRumble => self.pads.stop_rumble(),
                PlatformRequest::Remap { pad, mapping } => self.pads.remap(pad, &mapping),
                PlatformRequest::KeepAwake(is_wanted) => self.idle_inhibitor.set(is_wanted),
                PlatformRequest::ChooseModel => self.model_dialog.open(&self.window),
                PlatformRequest::Copy(text) => self.egui.set_clipboard_text(text),
                PlatformRequest::Paste => {
                    self.app.handle_event(InputEvent::Pasted(self.egui.clipboard_text().unwrap_or_default()))
                }
            }
        }
        match self.model_dialog.poll() {
            None => {}
            Some(Ok(Some(path))) => self.app.file_dropped(path),
            Some(Ok(None)) => self.app.handle_event(InputEvent::NoFileChosen),
            Some(Err(error)) => {
                log::warn!("{error}");
                self.app.handle_event(InputEvent::NoFileChosen);
                self.app.handle_event(InputEvent::Notice(error.to_string()));
            }
        }
    }

    fn wake(&mut self) {
        log::debug!("the machine has slept");
        self.app.handle_event(InputEvent::Hidden);
        self.pads.wake();
        self.speaker.reopen();
    }

    /// Runs one frame. A break means that the application has quit.
    pub(super) fn frame(&mut self) -> Result<ControlFlow<()>> {
        self.clock.wait_for_cap(self.display.frame_cap);
        self.notice_lost_focus();
        let Some(image) = self.surface.acquire(&self.window, &self.graphics, self.display.vsync)? else {
            if self.window.is_minimized() == Some(true) {
                self.app.handle_event(InputEvent::Hidden);
            }
            self.app.update_hidden(HIDDEN_SLEEP.as_secs_f64());
            std::thread::sleep(HIDDEN_SLEEP);
            return Ok(ControlFlow::Continue(()));
        };
        let FrameTime { elapsed, has_woken } = self.clock.begin_frame();
        // Pads are read after every wait, when they are freshest.
        for event in self.pads.poll() {
            self.app.handle_event(event);
        }
        // This comes second, so that nothing that was pressed in the dark resumes the game.
        if has_woken {
            self.wake();
        }
        let ui_input = self.egui.take_egui_input(&self.window);
        let flow = self.graphics.frame(&mut self.app, elapsed.as_secs_f64(), ui_input, &image.texture)?;
        self.egui.handle_platform_output(&self.window, self.graphics.egui.take_platform_output());
        // On Wayland this holds the next frame back until the display wants one.
        if self.display.vsync {
            self.window.pre_present_notify();
        }
        self.graphics.queue.present(image);

        self.answer_requests();
        self.speaker.update(elapsed);
        Ok(flow)
    }

    pub(super) fn close(mut self, screenshot: Option<&Path>) -> Result<A> {
        if let Some(path) = screenshot {
            let ui_input = self.egui.take_egui_input(&self.window);
            let picture = self.graphics.screenshot(&mut self.app, ui_input, self.surface.size())?;
            pictures::save_png(path, &picture)?;
        }
        Ok(self.app)
    }
}
