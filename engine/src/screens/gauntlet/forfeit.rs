//! The question that the pause asks before a fight is left.

use cinderlock_game::Gauntlet;

use super::run;
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::widgets::{Row, RowValue};

/// Leaves the fight for `destination`, and asks first if that costs a life.
pub(in crate::screens) fn leave_fight(cx: &mut Context, destination: Destination) -> Outcome {
    if run::is_fight_won(cx) { leave(cx, destination) } else { Outcome::open(ForfeitPage(destination)) }
}

fn leave(cx: &mut Context, destination: Destination) -> Outcome {
    cx.gauntlet_verdict = run::count_fight(cx).filter(|_| destination == Destination::Gauntlet);
    Outcome::Leave(Transition::go(destination, cx))
}

struct ForfeitPage(Destination);

impl Page for ForfeitPage {
    /// Whether to leave.
    type Action = bool;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Leaving costs a life".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<bool>> {
        let help = match cx.user.gauntlet.value.run.as_ref().map_or(Gauntlet::LIVES, |run| run.state.lives()) {
            ..=1 => "It is your last, so the run would end.".into(),
            lives => format!("You have {lives}. The run is saved, and this fight begins again."),
        };
        let leave = Row::button("Lose a life", true).with_value(RowValue::Exit);
        vec![Row::button("Stay", false).help(&help), leave.help(help)]
    }

    fn apply(&mut self, leaves: bool, cx: &mut Context, _: Device) -> Outcome {
        if leaves { leave(cx, self.0) } else { Outcome::Back }
    }
}
