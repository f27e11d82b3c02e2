//! Makes a mapping for a pad by asking for each of its controls in turn. It reads the pad raw, so any pad will do.

use std::collections::BTreeMap;

use egui::{Align2, Rect, vec2};

use super::context::{Context, Feedback};
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::gfx::PlatformRequest;
use crate::input::mapping::{AxisRange, Binding, Capture, Mapping, Source, Target};
use crate::input::{Device, GlyphStyle, Key, PadAxis, RawInput, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{ASH, EMBER, GOLD, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, pad_diagram};

/// A pad that sends nothing useful cannot ask to leave, so the screen leaves by itself.
const PATIENCE_SECONDS: f64 = 30.0;
const COUNTDOWN_SECONDS: f64 = 10.0;

/// The first two come first because they then skip a step and go back.
const STEPS: [(Target, &str); 20] = [
    (Target::Key(Key::South), "Press the bottom button"),
    (Target::Key(Key::East), "Press the right button"),
    (Target::Key(Key::West), "Press the left button"),
    (Target::Key(Key::North), "Press the top button"),
    (Target::Key(Key::Up), "Press up on the d-pad"),
    (Target::Key(Key::Down), "Press down on the d-pad"),
    (Target::Key(Key::Left), "Press left on the d-pad"),
    (Target::Key(Key::Right), "Press right on the d-pad"),
    (Target::Key(Key::LeftBumper), "Press the left bumper"),
    (Target::Key(Key::RightBumper), "Press the right bumper"),
    (Target::axis(PadAxis::LeftTrigger), "Pull the left trigger"),
    (Target::axis(PadAxis::RightTrigger), "Pull the right trigger"),
    (Target::Key(Key::Select), "Press Select"),
    (Target::Key(Key::Start), "Press Start"),
    (Target::axis(PadAxis::LeftX), "Push the left stick right"),
    (Target::axis(PadAxis::LeftY), "Push the left stick down"),
    (Target::axis(PadAxis::RightX), "Push the right stick right"),
    (Target::axis(PadAxis::RightY), "Push the right stick down"),
    (Target::Key(Key::LeftStick), "Click the left stick in"),
    (Target::Key(Key::RightStick), "Click the right stick in"),
];
const SKIP_STEP: usize = 0;
const BACK_STEP: usize = 1;

#[derive(Default)]
pub(super) struct PadSetupScreen {
    /// Every pad is followed until one is chosen.
    captures: BTreeMap<usize, Capture>,
    pad: Option<usize>,
    /// The control that each step so far was given, or `None` where it was skipped.
    answers: Vec<Option<Source>>,
    idle_seconds: f64,
}

impl PadSetupScreen {
    fn answer(&mut self, cx: &mut Context, source: Source) {
        let (target, _) = STEPS[self.answers.len()];
        let known = self.answers.iter().position(|answer| answer.is_some_and(|answer| answer.overlaps(source)));
        let feedback = match (known, suited(source, target)) {
            (Some(SKIP_STEP), _) => {
                self.answers.push(None);
                Feedback::Moved
            }
            (Some(BACK_STEP), _) => {
                self.answers.pop();
                Feedback::WentBack
            }
            (None, Some(source)) => {
                self.answers.push(Some(source));
                Feedback::Chose
            }
            // A stick that springs back, or tilts as it is clicked, is no answer.
            _ => return,
        };
        cx.feedback.push(feedback);
        self.idle_seconds = 0.0;
    }

    fn mapping(&self, name: &str) -> Mapping {
        let steps = STEPS.iter().zip(&self.answers);
        let bindings = steps.filter_map(|(&(target, _), source)| Some(Binding { source: (*source)?, target }));
        Mapping { name: name.into(), bindings: bindings.collect() }
    }

    fn finish(&self, cx: &mut Context, pad: usize) {
        let name = cx.devices.pad(Device::Pad(pad)).map_or("Pad", |pad| &pad.info.name);
        let mapping = self.mapping(name);
        // A pad that cannot move through a menu could never come back here.
        if mapping.has(Target::Key(Key::Down)) || mapping.has(Target::axis(PadAxis::LeftY)) {
            cx.requests.push(PlatformRequest::Remap { pad, mapping });
            cx.say("The pad is set up.");
        } else {
            cx.say("Nothing has changed, because a pad needs a d-pad or a left stick.");
        }
    }

    fn draw_foot(&self, canvas: &Canvas, style: GlyphStyle) {
        let foot = canvas.centred(canvas.screen.bottom() - 34.0);
        let seconds_left = PATIENCE_SECONDS - self.idle_seconds;
        let is_ending = seconds_left < COUNTDOWN_SECONDS;
        if !is_ending && self.answers.len() > BACK_STEP {
            let words = "{} Skip this one        {} Back a step";
            canvas.text_with_keys(foot, words, &[Key::South, Key::East], style, 19.0, 700.0);
        } else if !is_ending && canvas.glyphs == GlyphStyle::Keys {
            canvas.prompts(foot, &[(Shortcut::BACK, "Cancel")], 19.0);
        } else {
            let words = format!("Cancels in {:.0} s if nothing is pressed", seconds_left.ceil());
            canvas.text(foot, Align2::CENTER_CENTER, &words, Font::Body(19.0), if is_ending { GOLD } else { ASH });
        }
    }
}

/// A stick was pushed the positive way, and takes the whole of the axis that moved. Anything else takes what it gets.
fn suited(source: Source, target: Target) -> Option<Source> {
    let is_stick = matches!(target, Target::Axis(..)) && !target.is_trigger();
    match source {
        _ if !is_stick => Some(source),
        Source::Axis { index, range: range @ (AxisRange::Positive | AxisRange::Negative), .. } => {
            Some(Source::Axis { index, range: AxisRange::Full, is_inverted: range == AxisRange::Negative })
        }
        _ => None,
    }
}

impl Screen for PadSetupScreen {
    fn name(&self) -> ScreenName {
        ScreenName::PadSetup
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        if matches!(event, ScreenEvent::Press(_, Key::Escape)) {
            cx.feedback.push(Feedback::WentBack);
            return Some(Transition::Pop);
        }
        Some(Transition::Stay)
    }

    fn handle_raw(&mut self, cx: &mut Context, pad: usize, input: RawInput) -> Transition {
        if self.pad.is_some_and(|chosen| chosen != pad) {
            return Transition::Stay;
        }
        let capture = self.captures.entry(pad).or_default();
        if self.pad.is_none() {
            if capture.warm_up(input) {
                self.pad = Some(pad);
                self.idle_seconds = 0.0;
                cx.feedback.extend([Feedback::Chose, Feedback::Rumble(Device::Pad(pad))]);
            }
        } else if let Some(source) = capture.handle(input, STEPS[self.answers.len()].0) {
            self.answer(cx, source);
        }
        if self.answers.len() < STEPS.len() {
            return Transition::Stay;
        }
        self.finish(cx, pad);
        Transition::Pop
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.idle_seconds += seconds;
        let has_gone = self.pad.is_some_and(|pad| cx.has_gone(Device::Pad(pad)));
        if has_gone || self.idle_seconds > PATIENCE_SECONDS { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(235, 235);
        canvas.text(canvas.centred(40.0), Align2::CENTER_CENTER, "Set up a pad", Font::Heading(34.0), GOLD);
        let centre = canvas.screen.center();
        let line = |y, words: &str, size, colour| {
            let at = centre + vec2(0.0, y);
            canvas.fitted_text(at, Align2::CENTER_CENTER, words, Font::Body(size), colour, 740.0);
        };
        let done: Vec<Target> = self.mapping("").bindings.iter().map(|binding| binding.target).collect();
        let diagram_centre = centre - vec2(0.0, 50.0);
        let pad = self.pad.and_then(|pad| cx.devices.pad(Device::Pad(pad)));
        if let Some(pad) = pad {
            let (target, words) = STEPS[self.answers.len()];
            let is_held = self.pad.is_some_and(|pad| self.captures[&pad].is_held());
            pad_diagram::draw(canvas, diagram_centre, &[target], &done);
            line(140.0, if is_held { "And let go" } else { words }, 32.0, PARCHMENT);
            let bar = Rect::from_center_size(centre + vec2(0.0, 178.0), vec2(360.0, 8.0));
            canvas.bar(bar, &[(1.0, EMBER), (self.answers.len() as f32 / STEPS.len() as f32, GOLD)]);
            line(202.0, &format!("{}: {} of {}", pad.info.name, self.answers.len() + 1, STEPS.len()), 17.0, ASH);
        } else {
            let axes: Vec<Target> =
                STEPS.iter().map(|step| step.0).filter(|it| matches!(it, Target::Axis(..))).collect();
            pad_diagram::draw(canvas, diagram_centre, &axes, &done);
            line(140.0, "Move both sticks and pull both triggers", 32.0, PARCHMENT);
            line(182.0, "Then let go, and press any other button of that pad.", 21.0, PARCHMENT);
        }
        self.draw_foot(canvas, pad.map_or(GlyphStyle::Xbox, |pad| pad.glyphs));
    }
}
