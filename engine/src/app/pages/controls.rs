//! One person's controls, for the device in their hands.

use super::{ON_OR_OFF, Page};
use crate::app::flow::Flow;
use crate::app::menu::{Entry, Row, Then, Value};
use crate::content::descriptions::slot_name;
use crate::input::{AimAssist, Controls, Device, GlyphStyle, Scheme};

fn choice<T: Clone + PartialEq + 'static>(
    flow: &Flow,
    seat: usize,
    label: &str,
    field: fn(&mut Controls) -> &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> Row {
    let mut now = flow.session.view.seats[seat].profile.controls.clone();
    Row::choice(label, options, field(&mut now), move |flow, value| {
        flow.edit(seat, |profile| *field(&mut profile.controls) = value);
    })
}

pub(super) fn rows(flow: &Flow, seat: usize, device: Device) -> Vec<Row> {
    let dead_zone = |label, field: fn(&mut Controls) -> &mut u8| {
        let now = *field(&mut flow.session.view.seats[seat].profile.controls.clone());
        Row::percent(label, [5, Controls::WIDEST_DEAD_ZONE, 5], now, move |flow, value| {
            flow.edit(seat, |profile| *field(&mut profile.controls) = value);
        })
        .help("How far the stick must tilt before it counts. Raise it if a worn one drifts.")
    };
    let schemes = [(Scheme::QuickCast, "Quick-cast"), (Scheme::KeyThenClick, "Key, click"), (Scheme::Wasd, "WASD")];
    let assists = [(AimAssist::Off, "Off"), (AimAssist::Light, "Light"), (AimAssist::Strong, "Strong")];
    let glyphs = [
        (None, "Auto"),
        (Some(GlyphStyle::Xbox), "Xbox"),
        (Some(GlyphStyle::PlayStation), "PlayStation"),
        (Some(GlyphStyle::Nintendo), "Nintendo"),
    ];
    let mut rows = vec![
        Row::link("Buttons", Page::Buttons),
        choice(flow, seat, "Assist", |now| &mut now.assist, assists)
            .help("Light helps only shots that no stick or cursor aims. Strong helps the right stick too."),
    ];
    if device == Device::Keys {
        rows.insert(0, choice(flow, seat, "Scheme", |now| &mut now.keyboard, schemes));
    } else {
        rows.extend([
            dead_zone("Walk zone", |now| &mut now.walk_dead_zone),
            dead_zone("Aim zone", |now| &mut now.aim_dead_zone),
            choice(
                flow,
                seat,
                "Curve",
                |now| &mut now.curve_with_left_stick,
                [(false, "Right stick"), (true, "Left stick")],
            )
            .help("The left stick, or the d-pad, is for pads with no right one."),
            choice(flow, seat, "Rumble", |now| &mut now.rumble, ON_OR_OFF),
            choice(flow, seat, "Glyphs", |now| &mut now.glyphs, glyphs),
        ]);
    }
    rows.push(Row::back("Back"));
    rows
}

pub(super) fn buttons(flow: &Flow, seat: usize, device: Device) -> Vec<Row> {
    let own = &flow.session.view.seats[seat];
    let scheme = own.profile.controls.scheme(device);
    let rows = own.profile.controls.keys(scheme).map(|(action, key)| {
        let label = action.slot().map_or(format!("{action:?}"), |slot| slot_name(slot).into());
        let ask = move |_: &mut Flow, step| if step == 0 { Then::Ask(Entry::Key(scheme, action)) } else { Then::Stay };
        Row::new(label, Value::Key(key, own.glyphs), ask)
    });
    let reset = Row::action("Reset", move |flow| flow.edit(seat, |profile| profile.controls.reset_keys(scheme)));
    rows.chain([reset, Row::back("Back")]).collect()
}
