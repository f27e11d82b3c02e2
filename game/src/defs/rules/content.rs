//! The spells, statuses and items of a rule set, by their ids.

use std::sync::Arc;

use cinderlock_tables::find_index;

use super::Rules;
use super::growth::ItemRules;
use super::spells::effect::Effect;
use super::spells::stats::Stats;
use super::spells::{DamagePattern, SpellDef};
use super::statuses::{Modifiers, StatusRules};
use super::unknown_name::UnknownName;
use crate::defs::game_mode::Variant;
use crate::defs::ids::{ContentId, ItemId, Keys, SpellId, StatusId};
use crate::defs::input::{Choice, Input, Ware};
use crate::defs::perks::Perks;
use crate::defs::spell::{Known, Slot, Twist};
use crate::math::float::Bounds;

/// Each list is in the order of the ids, and has all that release 0.1.0 had, banned or not.
#[derive(Debug)]
pub(crate) struct Content {
    pub(super) spells: Vec<SpellDef>,
    pub(super) statuses: Vec<StatusRules>,
    pub(super) items: Vec<ItemRules>,
    pub keys: Arc<Keys>,
}

impl Rules {
    /// The key by which files name a spell, an item, a status or a breed. It is empty for an id that these rules lack.
    pub fn key(&self, id: impl ContentId) -> &str {
        self.content.keys.get(id).unwrap_or_default()
    }

    /// `input` without any order that names a spell or an item which these rules lack.
    pub fn admit(&self, mut input: Input) -> Input {
        input.cast.take_if(|cast| !self.has(cast.spell));
        input.choice.take_if(|choice| match *choice {
            Choice::Buy(Ware::Spell(spell)) | Choice::Sell(Ware::Spell(spell)) => !self.has(spell),
            Choice::Buy(Ware::Item(item)) | Choice::Sell(Ware::Item(item)) => !self.has(item),
            Choice::Card(_) | Choice::Ready(_) => false,
        });
        input
    }

    /// The id of the spell, item, status or breed with this name, however it is spelt.
    pub fn find<Id: ContentId>(&self, name: &str) -> Result<Id, UnknownName> {
        Ok(Id::new(find_index(Id::KIND, name, self.content.keys.all::<Id>())?))
    }

    /// Every id of a kind, those of what is banned included.
    pub fn ids<Id: ContentId>(&self) -> impl Iterator<Item = Id> + Clone + use<Id> {
        let keys = Arc::clone(&self.content.keys);
        (0..keys.all::<Id>().len()).map(Id::new).filter(move |&id| keys.get(id).is_some())
    }

    /// A spell's table. An id that these rules lack gives the first spell's.
    pub fn spell(&self, id: SpellId) -> &SpellDef {
        self.content.spells.get(id.index()).unwrap_or(&self.content.spells[0])
    }

    /// The spells that are not banned, the ghosts' included.
    pub fn spells(&self) -> impl Iterator<Item = SpellId> + Clone {
        self.ids().filter(|&id| !self.spell(id).banned)
    }

    /// The spells that living warlocks can have in `slot`.
    pub fn spells_in(&self, slot: Slot) -> impl Iterator<Item = SpellId> + Clone {
        self.spells().filter(move |&id| self.spell(id).slot() == slot && id != self.loadout.ghost)
    }

    /// The items and masteries that are for sale.
    pub fn items_for_sale(&self) -> impl Iterator<Item = ItemId> + Clone {
        self.ids().filter(|&id| self.item(id).is_some())
    }

    /// What `known` does for a warlock with `perks`.
    pub fn stats(&self, known: Known, perks: &Perks) -> Stats {
        let stats = self.spell(known.spell).stats(known.level, perks);
        let twist = |twist, factor| if known.twist == Some(twist) { factor } else { 1.0 };
        Stats {
            cooldown: self.cooldown(known.spell, stats.cooldown * twist(Twist::Quicker, self.draft.quicker)),
            damage: stats.damage * twist(Twist::Heavier, self.draft.heavier),
            speed: stats.speed * twist(Twist::Faster, self.draft.faster),
            ..stats
        }
    }

    /// How often one cast of a spell with `stats` deals its damage.
    pub fn damage_pattern(&self, spell: SpellId, stats: &Stats) -> DamagePattern {
        self.spell(spell).damage_pattern(stats)
    }

    /// Whether `id` is one of theirs. An id from an input or a save may not be.
    pub(crate) fn has(&self, id: impl ContentId) -> bool {
        self.content.keys.get(id).is_some()
    }

    /// An item's table, unless it is banned.
    pub(crate) fn item(&self, id: ItemId) -> Option<&ItemRules> {
        self.content.items.get(id.index()).filter(|item| !item.banned)
    }

    pub(crate) fn status(&self, id: StatusId) -> &StatusRules {
        &self.content.statuses[id.index()]
    }

    /// What a ghost casts, and from which slot.
    pub(crate) fn ghost_spell(&self) -> Option<(Slot, Known)> {
        let spell = self.spell(self.loadout.ghost);
        (!spell.banned).then_some((spell.slot(), Known::new(self.loadout.ghost, 1)))
    }

    /// Whether it is the kind of spell that a seat's accuracy is measured by.
    pub(crate) fn is_basic_shot(&self, id: SpellId) -> bool {
        self.spell(id).slot() == Slot::Fireball && id != self.loadout.ghost
    }

    /// The walking speed that the statuses of a spell's cast add, if it gives any.
    pub(crate) fn speed_given_by(&self, spell: &SpellDef, stats: &Stats) -> Option<f32> {
        let mut modifiers = None;
        for effect in &spell.on_cast.0 {
            if let Effect::Status { status, power, .. } = effect {
                modifiers.get_or_insert_with(Modifiers::default).add(self.status(*status), power.of(stats));
            }
        }
        modifiers.map(|modifiers| modifiers.speed_gained + modifiers.flat_speed)
    }

    pub(crate) fn silences_its_caster(&self, spell: SpellId) -> bool {
        let mut silences =
            |effect: &Effect| matches!(effect, Effect::Status { status, .. } if self.status(*status).silences);
        self.spell(spell).on_cast.any(&mut silences)
    }

    /// No item leaves a warlock with less than a hundredth of its health.
    pub(crate) fn full_health(&self, perks: &Perks) -> f32 {
        (self.warlock.health + perks.health).at_least(self.warlock.health / 100.0)
    }

    fn cooldown(&self, spell: SpellId, usual: f32) -> f32 {
        /// Some spells have no cast point, and would be cast on every tick.
        const SHORTEST: f32 = 0.3;
        /// A shield or a blink that was always ready would end every fight in a draw.
        const SHARE_FOR_ESCAPES: f32 = 0.25;
        if self.is_siege() {
            usual * self.siege.quickening
        } else if !self.has_variant(Variant::NoCooldowns) || spell == self.loadout.ghost {
            usual
        } else if matches!(self.spell(spell).slot(), Slot::Travel | Slot::Defence) {
            usual * SHARE_FOR_ESCAPES
        } else {
            usual.at_most(SHORTEST)
        }
    }
}
