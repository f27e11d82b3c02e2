//! Gamepads, through gilrs. Values are passed on raw: the dead zones are the game's own.

use gilrs::{Axis, EventType, Filter, Gilrs, GilrsBuilder};

use crate::input::{Button, Device, InputEvent, PadAxis};
use crate::tell;

pub(super) struct Pads(Option<Gilrs>);

impl Pads {
    pub(super) fn open() -> Self {
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        Self(gilrs.inspect_err(|error| tell(format_args!("cannot read gamepads ({error}); playing without them"))).ok())
    }

    pub(super) fn poll(&mut self, mut handle: impl FnMut(InputEvent)) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event().filter_ev(&gilrs::ev::filter::axis_dpad_to_button, gilrs) {
            if let Some(event) = translate(event.id.into(), event.event) {
                handle(event);
            }
        }
        gilrs.inc();
    }
}

fn translate(pad: usize, event: EventType) -> Option<InputEvent> {
    use gilrs::Button::{LeftTrigger2, RightTrigger2};
    let moved = |axis, value| InputEvent::Axis { pad, axis, value };
    let pulled = |trigger, value| {
        moved(if trigger == LeftTrigger2 { PadAxis::LeftTrigger } else { PadAxis::RightTrigger }, value)
    };
    let pressed = |button, down| Some(InputEvent::Button { device: Device::Pad(pad), button: rename(button)?, down });
    Some(match event {
        // A trigger may report its travel, or only its ends, or come as an axis from a pad with no mapping.
        EventType::ButtonChanged(trigger @ (LeftTrigger2 | RightTrigger2), value, _) => pulled(trigger, value),
        EventType::ButtonPressed(trigger @ (LeftTrigger2 | RightTrigger2), _) => pulled(trigger, 1.0),
        EventType::ButtonReleased(trigger @ (LeftTrigger2 | RightTrigger2), _) => pulled(trigger, 0.0),
        EventType::AxisChanged(Axis::LeftZ, value, _) => pulled(LeftTrigger2, value),
        EventType::AxisChanged(Axis::RightZ, value, _) => pulled(RightTrigger2, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => moved(PadAxis::LeftX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => moved(PadAxis::LeftY, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => moved(PadAxis::RightX, value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => moved(PadAxis::RightY, value),
        EventType::ButtonPressed(button, _) => pressed(button, true)?,
        EventType::ButtonReleased(button, _) => pressed(button, false)?,
        EventType::Disconnected => InputEvent::Lost(Device::Pad(pad)),
        _ => return None,
    })
}

fn rename(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Pad;
    Some(match button {
        Pad::South => Button::Confirm,
        Pad::East => Button::Back,
        Pad::North => Button::Cycle,
        Pad::West => Button::Outfit,
        Pad::Start => Button::Start,
        Pad::LeftTrigger => Button::Fewer,
        Pad::RightTrigger => Button::More,
        Pad::DPadUp => Button::Up,
        Pad::DPadDown => Button::Down,
        Pad::DPadLeft => Button::Left,
        Pad::DPadRight => Button::Right,
        _ => return None,
    })
}
