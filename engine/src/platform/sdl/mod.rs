//! The handhelds' front end. Their firmwares keep the display's driver, the pad's layout and the sound's routing in SDL.
//!
//! It calls nothing newer than SDL 2.0.10.

mod keyboard;
mod pads;
mod screen;
mod speaker;

use std::time::Instant;

use anyhow::{Error, Result, anyhow};
use pads::Pads;
use screen::Screen;
use sdl2::event::Event;

use super::FrameClock;
use super::options::PlatformOptions;
use crate::config::Display;
use crate::gfx::{Application, Graphics, PlatformRequest};
use crate::util::{AudioOutput, files};

pub(super) fn run<P: Application>(
    drawing: &PlatformOptions,
    mut display: Display,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<P>,
) -> Result<P> {
    // A firmware with no window system never gives the focus to anyone.
    sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    let sdl = sdl2::init().map_err(|error| anyhow!("cannot start SDL: {error}"))?;
    let mut screen = Screen::open(&sdl, drawing)?;
    screen.set_vsync(display.vsync);
    let (audio, _speaker) = speaker::open(&sdl);
    let (mut pads, mut events) = (Pads::open(&sdl)?, sdl.event_pump().map_err(Error::msg)?);
    let mut program = start(&mut screen.graphics, audio)?;

    let (mut clock, began, mut quitting) = (FrameClock::start(), Instant::now(), false);
    let ui_input = || egui::RawInput { time: Some(began.elapsed().as_secs_f64()), ..Default::default() };
    while !quitting && Some(clock.frames) != drawing.frames {
        clock.keep_to(display.frame_cap);
        for event in events.poll_iter() {
            quitting |= matches!(event, Event::Quit { .. });
            pads.translate(&event)
                .or_else(|| keyboard::translate(event))
                .into_iter()
                .for_each(|event| program.handle_event(event));
        }
        let target = screen.target();
        quitting |=
            screen.graphics.frame(&mut program, clock.next_frame().as_secs_f64(), ui_input(), &target)?.is_break();
        screen.present(&target);
        for request in program.take_requests() {
            match request {
                PlatformRequest::Display(wanted) if std::mem::replace(&mut display, wanted) != wanted => {
                    screen.set_vsync(wanted.vsync)
                }
                PlatformRequest::Rumble { pad, strength, ms } => pads.rumble(pad, strength, ms),
                PlatformRequest::StopRumble => pads.stop_rumble(),
                PlatformRequest::Display(_) | PlatformRequest::Typing(_) => {}
            }
        }
    }
    if let Some(path) = &drawing.screenshot {
        let size = screen.size();
        files::save_png(path, &screen.graphics.screenshot(&mut program, ui_input(), size)?)?;
    }
    Ok(program)
}
