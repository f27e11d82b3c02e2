//! Finds what a spell's table says to no effect, which is nearly always a mistake.

use std::collections::BTreeSet;

use cinderlock_tables::{Node, Reader, Value};

use super::behaviour::{Behaviour, Double, Emitter};
use super::effect::{Effect, Effects, FormId, Grow, Measure};
use super::form::{Form, Trigger};
use super::stats::Stat;
use super::{SpellDef, Timing};
use crate::defs::rules::levels;
use crate::defs::spell::{Aiming, Slot};

pub(super) struct Subject<'a> {
    pub key: &'a str,
    pub spell: &'a SpellDef,
    pub table: &'a Node,
    /// The names that the table uses as `"$name"`.
    pub names: &'a BTreeSet<String>,
}

pub(super) fn check(subject: &Subject, scourge_levels: u8, reader: &mut Reader) {
    let Subject { key, spell, table, .. } = *subject;
    let bonus_levels = if spell.slot == Slot::Scourge { scourge_levels } else { 0 };
    levels::check(key, table, usize::from(spell.price.levels().max(1)) + usize::from(bonus_levels), reader);
    subject.check_stats(reader);
    if let Some(node) = table.get("on_cast") {
        check_contact(&spell.on_cast, "on_cast", node, reader);
    }
    check_form(&spell.first, table, reader);
    if let Some(node) = table.get("behaviour").filter(|_| spell.first.behaviour.needs_contact()) {
        let name = node.text().unwrap_or_default();
        reader.slip(node.span, format!("a {name} cannot be cast; a missile that has met something must `become` one"));
    }
    if spell.any_effect(|effect| matches!(effect, Effect::If { test, .. } if test.is_empty())) {
        reader.slip(table.key_span, format!("an `if` in `{key}` asks nothing; it needs a key such as `when`"));
    }
    let lacks_status = |grow: &Grow| (grow.per == Measure::Power) != grow.status.is_some();
    if spell.any_effect(|effect| matches!(effect, Effect::Grow(grow) if lacks_status(grow))) {
        reader.slip(table.key_span, format!("in a `grow` of `{key}`, `per = \"power\"` and `status` go together"));
    }

    let mut missiles = Vec::from_iter(table.get("missiles").into_iter().flat_map(Node::entries));
    missiles.sort_by_key(|&(name, _)| name);
    for (index, (name, node)) in (1..).zip(missiles) {
        check_form(spell.form(FormId(index)), node, reader);
        if !subject.refers_to(FormId(index)) && node.key_span.file() >= subject.mechanics_file() {
            reader.slip(node.key_span, format!("nothing in `{key}` launches or becomes the missile `{name}`"));
        }
    }
}

impl Subject<'_> {
    fn uses(&self, stat: Stat) -> bool {
        let spell = self.spell;
        self.names.contains(stat.key())
            || stat == Stat::Range
                && spell.aiming() != Aiming::Unaimed
                && (spell.aiming() == Aiming::Place || spell.lands_at_aim())
            || stat == Stat::Duration && spell.timing == Timing::WindUp
            || spell.forms().any(|form| form.implies(stat))
            || spell.any_effect(|effect| effect.implies(stat))
    }

    fn refers_to(&self, id: FormId) -> bool {
        let emits = |form: &Form| match form.behaviour {
            Behaviour::Emitter(Emitter { missile, .. }) | Behaviour::Double(Double { missile, .. }) => missile == id,
            _ => false,
        };
        self.spell.forms().any(emits)
            || self.spell.any_effect(|effect| match effect {
                Effect::Launch { missile, .. } | Effect::Become { missile, .. } => *missile == id,
                Effect::Leap(leap) => leap.missile == id,
                _ => false,
            })
    }

    fn check_stats(&self, reader: &mut Reader) {
        let (used, unused): (Vec<_>, Vec<_>) = Stat::ALL.into_iter().partition(|&stat| self.uses(stat));
        for stat in unused {
            let Some(node) = self.table.get(stat.key()) else { continue };
            if node.key_span.file() >= self.mechanics_file() {
                let own = self.names.iter().map(String::as_str).filter(|name| Stat::named(name).is_none());
                let numbers =
                    Vec::from_iter(["cooldown"].into_iter().chain(used.iter().map(|stat| stat.key())).chain(own));
                let cause =
                    format!("`{}` does nothing for `{}`, which uses {}", stat.key(), self.key, numbers.join(", "));
                reader.slip(node.key_span, cause);
            }
        }
        // A stat that is left out is 0, and with one of these at 0 nothing happens.
        let has_own = |stat| !self.spell.first.implies(stat) && self.spell.forms().any(|form| form.has_own(stat));
        for stat in [Stat::Speed, Stat::Range, Stat::Area, Stat::Duration, Stat::Count] {
            let is_given = self.table.get(stat.key()).is_some() || has_own(stat);
            if used.contains(&stat) && !is_given && !self.spell.banned {
                reader.slip(self.table.key_span, format!("`{}` needs the key `{}`", self.key, stat.key()));
            }
        }
        let is_fraction = |node: &&Node| matches!(node.value, Value::Float(number) if number.fract() != 0.0);
        let counts = self.table.get("count").into_iter().flat_map(|count| count.items().iter().chain([count]));
        for count in counts.filter(is_fraction) {
            reader.slip(count.span, "a count is a whole number");
        }
    }

    /// The last file that changed how the spell works, and not just its numbers. What an earlier file said may
    /// have had its use then.
    fn mechanics_file(&self) -> usize {
        let mechanics = self.table.entries().filter(|(_, node)| !node.is_numeric());
        mechanics.map(|(_, node)| node.key_span.file()).max().unwrap_or(0)
    }
}

fn check_form(form: &Form, table: &Node, reader: &mut Reader) {
    let behaviour = table.get("behaviour").and_then(Node::text).unwrap_or_default();
    let is_beam = matches!(form.behaviour, Behaviour::Beam(_));
    let last_change =
        ["behaviour", "passes"].iter().filter_map(|key| table.get(key)).map(|node| node.key_span.file()).max();
    for (trigger, key) in Trigger::ALL {
        let (Some(node), Some(effects)) = (table.get(key), form.effects(trigger)) else { continue };
        if !form.can_meet(trigger) && Some(node.key_span.file()) >= last_change {
            reader.slip(node.key_span, format!("`{key}` never happens to this {behaviour}"));
        } else if !form.has_contact(trigger) {
            check_contact(effects, key, node, reader);
        }
        if is_beam && effects.any(&mut |effect| effect.keeps_flying()) {
            reader.slip(node.key_span, format!("a beam ends at what it meets, and `{key}` cannot make it go on"));
        }
    }
    if let Some(node) = table.get("bounces").filter(|_| is_beam) {
        reader.slip(node.key_span, "`bounces` does nothing for a beam");
    }
    if let Some(node) = table.get("pulse").filter(|_| form.effects(Trigger::Pulse).is_none()) {
        reader.slip(node.key_span, "`pulse` does nothing without `on_pulse`");
    }
    let moves_freely = form.behaviour.flies()
        || matches!(
            form.behaviour,
            Behaviour::Beam(_) | Behaviour::Vortex(_) | Behaviour::Wave(_) | Behaviour::Double(_)
        );
    for key in ["passes", "bounces"] {
        if let Some(node) = table.get(key).filter(|_| !moves_freely) {
            reader.slip(node.key_span, format!("`{key}` does nothing for a {behaviour}, which does not fly"));
        }
    }
}

/// For a list that happens with nothing met.
fn check_contact(effects: &Effects, key: &str, list: &Node, reader: &mut Reader) {
    if effects.any(&mut |effect| effect.needs_contact()) {
        let cause = format!("an effect in `{key}` needs a victim, and there is none then; a `blast` needs none");
        reader.slip(list.key_span, cause);
    }
}
