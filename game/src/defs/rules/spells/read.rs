//! From a spell's table to a [`SpellDef`].

use std::collections::BTreeSet;

use cinderlock_tables::{Node, Reader, Scope, Value, suggest};

use super::effect::FormId;
use super::stats::Stat;
use super::{SpellDef, lint, purpose};
use crate::defs::ids::Keys;
use crate::defs::rules::schools::SchoolId;
use crate::defs::rules::statuses::StatusRules;

const MAX_MISSILES: usize = 8;

/// What a spell is read against.
pub(in crate::defs::rules) struct Surroundings<'a> {
    pub keys: &'a Keys,
    /// The keys of the schools, sorted.
    pub schools: &'a [String],
    /// They are absent if they could not be read.
    pub statuses: Option<&'a [StatusRules]>,
    /// The most levels that items add to the spell in the Scourge slot.
    pub scourge_levels: u8,
}

pub(in crate::defs::rules) fn read(
    key: &str,
    table: &Node,
    surroundings: &Surroundings,
    reader: &mut Reader,
) -> Option<SpellDef> {
    let missiles = table.get("missiles");
    let mut form_names: Vec<String> =
        missiles.into_iter().flat_map(Node::entries).map(|(name, _)| name.into()).collect();
    if let Some(missiles) = missiles.filter(|_| form_names.len() > MAX_MISSILES) {
        reader.error(missiles.key_span, format!("a spell has at most {MAX_MISSILES} other missiles"));
        return None;
    }
    form_names.sort();
    form_names.insert(0, key.into());
    let mut scopes = surroundings.keys.scopes();
    scopes.push(Scope { kind: FormId::KIND, names: &form_names });
    scopes.push(Scope { kind: SchoolId::KIND, names: surroundings.schools });

    let errors_before = reader.error_count();
    let names = names_used(table);
    let filled_in = with_own_numbers(table, &names, reader);
    let mut spell: SpellDef = reader.read(&filled_in, &scopes)?;
    // With a part left out, it may refer to a missile that is not there.
    if reader.error_count() > errors_before || spell.missiles.len() + 1 != form_names.len() {
        return None;
    }
    spell.first.complete(true);
    for form in &mut spell.missiles {
        form.complete(false);
    }
    spell.aim = Some(spell.aiming());
    spell.purpose = spell.purpose.or(Some(purpose::infer(&spell, surroundings.statuses?)));
    lint::check(&lint::Subject { key, spell: &spell, table, names: &names }, surroundings.scourge_levels, reader);
    Some(spell)
}

/// Every name that the table uses as `"$name"`.
pub(in crate::defs::rules) fn names_used(table: &Node) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    table.walk(&mut |node| names.extend(name_in(node).map(String::from)));
    names
}

fn name_in(node: &Node) -> Option<&str> {
    node.text()?.strip_prefix('$')
}

/// A copy of the table in which each of the spell's own numbers stands where it is used.
fn with_own_numbers(table: &Node, names: &BTreeSet<String>, reader: &mut Reader) -> Node {
    /// A list of more is refused, so there is no need to copy all of it.
    const MAX_ITEMS: usize = 21;
    let mut copy = table.clone();
    copy.walk_mut(&mut |node| {
        let Some(name) = name_in(node).filter(|name| Stat::named(name).is_none()) else { return };
        match table.get(name) {
            Some(number) if !number.is_numeric() => {
                reader.error(number.span, format!("`{name}` must be a number, or a list with one for each level"));
                node.value = Value::Integer(0);
            }
            Some(number) => {
                node.span = number.span;
                node.value = match &number.value {
                    Value::List(items) => Value::List(items.iter().take(MAX_ITEMS).cloned().collect()),
                    value => value.clone(),
                };
            }
            None => {
                let own = table.entries().filter(|(_, number)| number.is_numeric()).map(|(name, _)| name);
                if !reader.is_full() {
                    reader.error(node.span, suggest("number", name, own.chain(Stat::ALL.map(Stat::key))));
                }
                node.value = Value::Integer(0);
            }
        }
    });
    for name in names {
        if let Some(number) = copy.get_mut(name) {
            number.is_used = true;
        }
    }
    copy
}
