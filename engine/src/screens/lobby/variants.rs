//! The page of the variants.

use cinderlock_game::{Rules, Variant};

use super::seats;
use crate::content::descriptions::{variant_look, variant_name};
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::Row;

const STATES: [(bool, &str); 2] = [(true, "✔ On"), (false, "Off")];

pub(super) fn switched_on(rules: &Rules) -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|&variant| rules.has_variant(variant))
}

/// Those that are on, in a word or two.
pub(super) fn summary(rules: &Rules) -> String {
    match Vec::from_iter(switched_on(rules))[..] {
        [] => "None".into(),
        [one] => variant_name(one),
        ref several => format!("{} on", several.len()),
    }
}

/// The name of a variant that is on, and deals the spells in place of the rules' growth.
pub(super) fn dealing(rules: &Rules) -> Option<String> {
    [Variant::Mirror, Variant::RandomSpells].into_iter().find(|&variant| rules.has_variant(variant)).map(variant_name)
}

pub(super) struct VariantsPage;

impl Page for VariantsPage {
    /// The one to switch.
    type Action = Variant;

    fn title(&self, _: &Context, _: Device) -> String {
        "Variants".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Variant>> {
        let row = |&variant: &Variant| {
            let look = cx.looks.modes.index_of(&variant_look(variant));
            let row = Row::choice(&variant_name(variant), STATES, &cx.setup.chosen.rules.has_variant(variant));
            row.map(|_| variant).with_picture(look).help(&cx.looks.modes[look].text)
        };
        Variant::ALL.iter().map(row).collect()
    }

    fn apply(&mut self, switched: Variant, cx: &mut Context, _: Device) -> Outcome {
        let is_on = |&variant: &Variant| cx.setup.chosen.rules.has_variant(variant) != (variant == switched);
        let variants = Variant::ALL.iter().copied().filter(is_on).collect();
        seats::pick_option(cx, |options| options.variants = Some(variants));
        Outcome::Stay
    }
}
