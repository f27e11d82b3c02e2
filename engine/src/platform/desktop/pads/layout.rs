//! A joystick's controls in the order that SDL numbers them, and what the system's own names say of them.

use gilrs_core::native_ev_codes as native;
use gilrs_core::{AxisInfo, EvCode, EventType, Gamepad};

use crate::input::mapping::{AxisRange, Binding, Mapping, Source, Target};
use crate::input::raw::{HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP};
use crate::input::{Key, PadAxis, RawInput};

/// The bits above these hold the kind of control.
const CODE_MASK: u32 = 0xffff;
/// On Linux SDL counts buttons from this code up, and then those below it.
const BTN_JOYSTICK: u32 = 0x120;
/// Sony's and Nintendo's Linux drivers name the face buttons by place. All others give an Xbox pad's X as North.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];
/// Where Linux has the triggers of a pad whose right stick is on Z and RZ.
const ABS_GAS: u32 = 0x09;
const ABS_BRAKE: u32 = 0x0a;

pub(super) struct Layout {
    buttons: Vec<EvCode>,
    axes: Vec<(EvCode, AxisInfo)>,
    /// The position of the hat, which gilrs gives as two axes.
    hat: Option<u8>,
}

fn number(code: EvCode) -> u32 {
    code.into_u32() & CODE_MASK
}

impl Layout {
    pub(super) fn of(pad: &Gamepad) -> Self {
        let mut buttons = pad.buttons().to_vec();
        if cfg!(target_os = "linux") {
            buttons.sort_by_key(|&code| (number(code) < BTN_JOYSTICK, number(code)));
        }
        let axes = pad.axes().iter().filter_map(|&code| Some((code, *pad.axis_info(code)?)));
        // A Steam Deck has a touchpad on the hat's codes.
        let (hat, axes): (Vec<_>, _) =
            axes.partition(|(code, info)| [native::AXIS_DPADX, native::AXIS_DPADY].contains(code) && info.max == 1);
        Self { buttons, axes, hat: (!hat.is_empty()).then_some(0) }
    }

    pub(super) fn button_codes(&self) -> Vec<u32> {
        self.buttons.iter().copied().map(number).collect()
    }

    fn button(&self, code: EvCode) -> Option<usize> {
        self.buttons.iter().position(|&own| own == code)
    }

    fn axis(&self, code: EvCode) -> Option<usize> {
        self.axes.iter().position(|&(own, _)| own == code)
    }

    pub(super) fn translate(&mut self, event: EventType) -> Option<RawInput> {
        match event {
            EventType::ButtonPressed(code) => Some(RawInput::Button { index: self.button(code)?, down: true }),
            EventType::ButtonReleased(code) => Some(RawInput::Button { index: self.button(code)?, down: false }),
            EventType::AxisValueChanged(value, code) => match self.axis(code) {
                Some(index) => Some(RawInput::Axis { index, value: normalise(value, self.axes[index].1) }),
                None => self.move_hat(code, value),
            },
            _ => None,
        }
    }

    fn move_hat(&mut self, code: EvCode, value: i32) -> Option<RawInput> {
        let [negative, positive] = match code {
            native::AXIS_DPADX => [HAT_LEFT, HAT_RIGHT],
            native::AXIS_DPADY => [HAT_UP, HAT_DOWN],
            _ => return None,
        };
        let position = self.hat.as_mut()?;
        *position &= !(negative | positive);
        *position |= match value {
            ..0 => negative,
            0 => 0,
            1.. => positive,
        };
        Some(RawInput::Hat { index: 0, position: *position })
    }

    /// The mapping that the controls' names give, if they have any. Windows names only those of pads with no GUID.
    pub(super) fn mapping(&self, pad: &Gamepad) -> Option<Mapping> {
        let is_linux = cfg!(target_os = "linux");
        let has_names = if is_linux { self.button(native::BTN_SOUTH).is_some() } else { pad.uuid() == [0; 16] };
        if !has_names {
            return None;
        }
        let is_by_place = !is_linux || pad.vendor_id().is_some_and(|vendor| VENDORS_BY_PLACE.contains(&vendor));
        let [at_north, at_west] = if is_by_place { [Key::North, Key::West] } else { [Key::West, Key::North] };
        let keys = [
            (native::BTN_SOUTH, Key::South),
            (native::BTN_EAST, Key::East),
            (native::BTN_NORTH, at_north),
            (native::BTN_WEST, at_west),
            (native::BTN_LT, Key::LeftBumper),
            (native::BTN_RT, Key::RightBumper),
            (native::BTN_SELECT, Key::Select),
            (native::BTN_START, Key::Start),
            (native::BTN_LTHUMB, Key::LeftStick),
            (native::BTN_RTHUMB, Key::RightStick),
            (native::BTN_DPAD_UP, Key::Up),
            (native::BTN_DPAD_DOWN, Key::Down),
            (native::BTN_DPAD_LEFT, Key::Left),
            (native::BTN_DPAD_RIGHT, Key::Right),
        ];
        let buttons = keys.map(|(code, key)| (code, Target::Key(key))).into_iter();
        let buttons = buttons.chain([(native::BTN_MODE, Target::Guide)]);
        let buttons = buttons.map(|(code, target)| (self.button(code).map(Source::Button), target));
        let bindings = buttons.chain(self.named_axes());
        let mut bindings: Vec<_> =
            bindings.filter_map(|(source, target)| Some(Binding { source: source?, target })).collect();
        if self.hat.is_some() {
            bindings.extend(Mapping::hat_bindings());
        }
        Some(Mapping { name: pad.name().into(), bindings })
    }

    fn named_axes(&self) -> [(Option<Source>, Target); 6] {
        let x = |code| self.axis(code).map(Source::axis);
        let is_inverted = !gilrs_core::IS_Y_AXIS_REVERSED;
        let y = |code| self.axis(code).map(|index| Source::Axis { index, range: AxisRange::Full, is_inverted });
        let pedal = |wanted| self.axes.iter().position(|&(code, _)| number(code) == wanted).map(Source::axis);
        let button = |code| self.button(code).map(Source::Button);

        let [right_x, right_y, left_trigger, right_trigger] = match x(native::AXIS_RSTICKX) {
            Some(right_x) => [Some(right_x), y(native::AXIS_RSTICKY), x(native::AXIS_LEFTZ), x(native::AXIS_RIGHTZ)],
            None => [x(native::AXIS_LEFTZ), y(native::AXIS_RIGHTZ), pedal(ABS_BRAKE), pedal(ABS_GAS)],
        };
        [
            (x(native::AXIS_LSTICKX), PadAxis::LeftX),
            (y(native::AXIS_LSTICKY), PadAxis::LeftY),
            (right_x, PadAxis::RightX),
            (right_y, PadAxis::RightY),
            (left_trigger.or(x(native::AXIS_LT2)).or(button(native::BTN_LT2)), PadAxis::LeftTrigger),
            (right_trigger.or(x(native::AXIS_RT2)).or(button(native::BTN_RT2)), PadAxis::RightTrigger),
        ]
        .map(|(source, axis)| (source, Target::axis(axis)))
    }
}

/// From -1 to 1 over the axis's range.
fn normalise(value: i32, info: AxisInfo) -> f32 {
    let range = (f64::from(info.max) - f64::from(info.min)).max(1.0);
    (2.0 * (f64::from(value) - f64::from(info.min)) / range - 1.0).clamp(-1.0, 1.0) as f32
}
