//! Takes the devices' events to the screens.

use std::any::Any;

use cinderlock_session::Controller;
use cinderlock_session::online::Guest;

use super::ScreenStack;
use crate::input::{Device, DeviceEvent, InputEvent, Key};
use crate::screens::{RangeScreen, ScreenEvent, ScreenName, Transition};
use crate::ui::widgets::{Click, ClickTargets};

impl ScreenStack {
    pub(crate) fn handle_input(&mut self, event: InputEvent) {
        if let Some(click) = self.mouse.handle(&event) {
            self.handle_click(click);
            // The button is a spell too, and this press was not meant as one.
            if matches!(event, InputEvent::Key { down: true, .. }) {
                return;
            }
        }
        match &event {
            InputEvent::Typed(text) => {
                self.dispatch(&ScreenEvent::Typed(text.clone()));
            }
            InputEvent::Pasted(text) => {
                self.dispatch(&ScreenEvent::Pasted(text.clone()));
            }
            InputEvent::Cursor(Some(_)) => self.cx.last_device = Device::Keys,
            &InputEvent::Wheel(notches) => {
                if let Some(key) = self.mouse.turn_wheel(notches).filter(|_| self.takes_the_wheel()) {
                    self.press(Device::Keys, key);
                }
            }
            // At the title, a pad's glyphs say that it has been found.
            InputEvent::Plugged(pad, _) if self.is_at_title() => self.cx.last_device = Device::Pad(*pad),
            InputEvent::Hidden | InputEvent::Unfocused if self.cx.guest().is_some() => {}
            InputEvent::Hidden if self.screens.len() == 1 => self.pause(Device::Keys),
            InputEvent::Unfocused if self.screens.len() == 1 && !self.plays_unfocused() => self.pause(Device::Keys),
            InputEvent::NoFileChosen => self.cx.model_chooser = None,
            InputEvent::Notice(words) => self.cx.say(words.as_str()),
            &InputEvent::Raw(pad, input) => {
                let top = self.screens.len() - 1;
                let transition = self.screens[top].handle_raw(&mut self.cx, pad, input);
                if !matches!(transition, Transition::Stay) {
                    self.apply(top, transition);
                }
                // The devices hear of it next, in its mapped form.
                return;
            }
            _ => {}
        }
        let tells_of_layout = matches!(event, InputEvent::KeyPlace { .. });
        self.cx.devices.handle(event);
        if tells_of_layout {
            self.cx.client.follow_devices(&self.cx.devices);
        }
        self.poll_devices(0.0);
    }

    /// Whether Up and Down do no more than move a selection. Elsewhere they aim, steer, or are taken as a binding.
    fn takes_the_wheel(&self) -> bool {
        let (name, menus) = (self.top().name(), self.top().menus(&self.cx));
        let has_list = name.is_menu() || name == ScreenName::SpellBook || !menus.is_empty();
        let is_steering = self.is_playing(Device::Keys) || name == ScreenName::Editor || self.replay().is_some();
        has_list && !is_steering && menus.iter().all(|(_, menu)| menu.prompt.is_none())
    }

    /// Tells the mouse what has just been drawn.
    pub(crate) fn set_targets(&mut self, targets: ClickTargets) {
        self.mouse.show(targets, &*self.screens[self.screens.len() - 1], &self.cx);
    }

    /// A finger on the screen is a click.
    pub(crate) fn tap(&mut self, at: glam::Vec2) {
        if let Some(click) = self.mouse.click_at(at) {
            self.handle_click(click);
        }
    }

    pub(super) fn handle_click(&mut self, click: Click) {
        if !self.mouse.still_holds(click, self.top(), &self.cx) {
            return;
        }
        self.cx.last_device = Device::Keys;
        if let Click::Key(key) = click {
            self.press(Device::Keys, key);
        } else {
            self.dispatch(&ScreenEvent::Click(click));
        }
    }

    pub(super) fn poll_devices(&mut self, seconds: f64) {
        for event in self.cx.devices.poll_events(seconds) {
            match event {
                DeviceEvent::Press(device, key) => self.press(device, key),
                DeviceEvent::Disconnected(device) => self.lose(device),
                DeviceEvent::DuplicatePad => {
                    self.dispatch(&ScreenEvent::DuplicatePad);
                }
                DeviceEvent::UnmappedPad if self.top().name() == ScreenName::PadSetup => {}
                DeviceEvent::UnmappedPad => {
                    self.cx.say("This pad is unknown. To set it up, choose Settings and then Pads.")
                }
            }
        }
    }

    fn press(&mut self, device: Device, key: Key) {
        self.cx.last_device = device;
        if key == Key::F11 {
            self.cx.user.settings.value.full_screen ^= true;
        } else if self.dispatch(&ScreenEvent::Press(device, key)) {
            // Most buttons are spells too, and this press was not meant as one.
            self.cx.devices.discard_orders(|other| other != device);
        }
    }

    /// Offers `event` to each screen from the top down, and returns whether one took it.
    fn dispatch(&mut self, event: &ScreenEvent) -> bool {
        for index in (0..self.screens.len()).rev() {
            if let Some(transition) = self.screens[index].handle(&mut self.cx, event) {
                self.apply(index, transition);
                return true;
            }
        }
        false
    }

    /// Whether the game goes on while another window has the focus. Bots and replays may be watched from there, and
    /// so may the range from the editor in which one of its packs is being changed.
    fn plays_unfocused(&self) -> bool {
        let is_on_range = (&*self.screens[0] as &dyn Any).is::<RangeScreen>();
        let is_trying_packs = is_on_range && !self.cx.setup.packs.entries().is_empty();
        is_trying_packs || self.cx.view().people().next().is_none()
    }

    fn pause(&mut self, device: Device) {
        let transition = self.screens[0].pause(&mut self.cx, device);
        self.apply(0, transition);
    }

    /// A seat waits for its pad to come back.
    fn lose(&mut self, device: Device) {
        let Some(seat) = self.cx.seat_of(device) else { return };
        self.cx.client.hand_over(seat, Controller::Absent);
        self.cx.client.edit(seat, |seat, _| seat.ready = false);
        if self.cx.guest().is_some_and(Guest::is_in_match) {
            let name = self.cx.view().name(seat);
            return self.cx.say(format!("{name} has lost their pad. A bot plays until they press a button."));
        }
        // Whatever was open gives way to a new pause, which says who is missed.
        self.pause(device);
    }
}
