//! The handhelds' front end. Their firmwares keep the display driver, the pad's layout and the sound routing in SDL.
//!
//! It calls nothing newer than SDL 2.0.10.

mod keyboard;
mod pads;
mod speaker;
mod window;

use std::time::Instant;

use anyhow::{Error, Result, anyhow};
use pads::Pads;
use sdl2::event::Event;
use window::GlWindow;

use super::clock::FrameClock;
use super::options::PlatformOptions;
use super::speaker::Speaker;
use crate::config::Display;
use crate::gfx::{Application, Graphics, PlatformRequest};
use crate::input::InputEvent;
use crate::util::{AudioOutput, folders, pictures};

const NO_DIALOG: &str = "There is no file dialog here. Put the model in the models folder.";

pub(super) fn run<A: Application>(
    options: &PlatformOptions,
    mut display: Display,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<A>,
) -> Result<A> {
    // A firmware with no window system never gives the focus to anyone.
    sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    let sdl = sdl2::init().map_err(|error| anyhow!("cannot start SDL: {error}"))?;
    log::debug!("SDL is version {}", sdl2::version::version());
    let mut window = GlWindow::open(&sdl, options)?;
    window.set_vsync(display.vsync);
    let clipboard = sdl.video().map_err(Error::msg)?.clipboard();
    let audio = sdl.audio();
    let mut speaker = Speaker::open(move |output| speaker::connect(&audio.clone().map_err(Error::msg)?, output));
    let mut pads = Pads::open(&sdl, folders::config_folder().as_deref())?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    let mut app = start(&mut window.graphics, Some(speaker.output()))?;

    let began = Instant::now();
    let ui_input = || egui::RawInput { time: Some(began.elapsed().as_secs_f64()), ..Default::default() };
    let mut clock = FrameClock::start();
    let mut is_quitting = false;
    while !is_quitting && Some(clock.frames) != options.frames {
        clock.wait_for_cap(display.frame_cap);
        for event in events.poll_iter() {
            is_quitting |= matches!(event, Event::Quit { .. });
            pads.handle(&event);
            for input in keyboard::translate(event) {
                app.handle_event(input);
            }
        }
        for event in pads.joysticks.take_events() {
            app.handle_event(event);
        }
        let time = clock.begin_frame();
        if time.has_woken {
            app.handle_event(InputEvent::Hidden);
            // SDL finds the pads again by itself.
            speaker.reopen();
        }
        speaker.update(time.elapsed);
        let target = window.target();
        let flow = window.graphics.frame(&mut app, time.elapsed.as_secs_f64(), ui_input(), &target)?;
        is_quitting |= flow.is_break();
        window.present(&target);
        for request in app.take_requests() {
            match request {
                PlatformRequest::Display(wanted) if wanted != display => {
                    display = wanted;
                    window.set_vsync(display.vsync);
                }
                PlatformRequest::Rumble { pad, strength, ms } => pads.rumble(pad, strength, ms),
                PlatformRequest::StopRumble => pads.stop_rumble(),
                PlatformRequest::Remap { pad, mapping } => pads.joysticks.remap(pad, &mapping),
                PlatformRequest::ChooseModel => {
                    app.handle_event(InputEvent::NoFileChosen);
                    app.handle_event(InputEvent::Notice(NO_DIALOG.into()));
                }
                PlatformRequest::Copy(text) => drop(clipboard.set_clipboard_text(&text)),
                PlatformRequest::Paste => {
                    app.handle_event(InputEvent::Pasted(clipboard.clipboard_text().unwrap_or_default()))
                }
                // SDL keeps the screen awake for as long as it runs.
                PlatformRequest::Display(_) | PlatformRequest::Typing(_) | PlatformRequest::KeepAwake(_) => {}
            }
        }
    }
    if let Some(path) = &options.screenshot {
        let size = window.size();
        pictures::save_png(path, &window.graphics.screenshot(&mut app, ui_input(), size)?)?;
    }
    Ok(app)
}
