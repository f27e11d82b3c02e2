//! The question before an online game is left. Back also closes menus, so one press too many must not do it.

use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::widgets::{Row, RowValue};

pub(super) struct LeavePage;

impl Page for LeavePage {
    /// Whether to leave.
    type Action = bool;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Leave this game?".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<bool>> {
        let leave = Row::button("Leave", true).with_value(RowValue::Exit);
        vec![Row::button("Stay", false), leave]
    }

    fn apply(&mut self, leaves: bool, cx: &mut Context, _: Device) -> Outcome {
        if leaves { Outcome::Leave(Transition::go(Destination::Title, cx)) } else { Outcome::Back }
    }
}
