//! A rule set as it is played: its own rules, then the packs, then the options.

use cinderlock_game::{Options, Rules, UnknownName};

use crate::config::SavedOptions;
use crate::content::packs::{PackStack, Packed};

#[derive(Clone)]
pub(crate) struct RuleSet {
    pub name: String,
    /// With everything in force.
    pub rules: Rules,
    /// With no packs and no options.
    pub base: Rules,
    /// With the packs, and no options.
    pub packed: Packed,
    options: SavedOptions,
}

impl RuleSet {
    pub(crate) fn new(name: impl Into<String>, base: Rules, packs: &PackStack) -> Self {
        let packed = packs.over(&base);
        Self { name: name.into(), rules: packed.rules.clone(), base, packed, options: SavedOptions::default() }
    }

    pub(crate) fn with(&self, options: &Options) -> Result<Self, UnknownName> {
        let mut changed = Self { rules: self.rules.clone().with(options)?, ..self.clone() };
        changed.options.merge(options);
        Ok(changed)
    }

    /// As [`with`](Self::with), but it also refuses a number that the rules would bend into range.
    pub(super) fn with_exactly(&self, option: &Options) -> Result<Self, String> {
        let changed = self.with(option).map_err(|unknown| unknown.to_string())?;
        let now = changed.rules.options();
        let teams = |options: &Options| options.teams.map(u32::from);
        let schools = option.schools.map(u32::from);
        let numbers = [
            (option.rounds, now.rounds),
            (option.wave, now.wave),
            (teams(option), teams(&now)),
            (schools, schools.min(Some(changed.rules.schools().count() as u32))),
        ];
        match numbers.into_iter().find_map(|(wanted, got)| wanted.filter(|_| wanted != got)) {
            Some(wanted) => Err(format!("{wanted} is out of range")),
            None => Ok(changed),
        }
    }

    /// As [`with`](Self::with), and a school that `flags` fix is no longer banned.
    pub(super) fn with_flags(&self, flags: &Options) -> Result<Self, UnknownName> {
        let mut flags = flags.clone();
        if let (Some(fixed), None) = (&flags.fixed_schools, &flags.banned_schools) {
            let banned = self.rules.options().banned_schools.into_iter().flatten();
            flags.banned_schools = Some(banned.filter(|school| !fixed.contains(school)).collect());
        }
        self.with(&flags)
    }

    /// `options` less the schools and spells that these rules lack.
    pub(super) fn known_part(&self, options: &SavedOptions) -> SavedOptions {
        let mut known = options.clone();
        known.retain_names(|_, name| self.with(name).is_ok());
        known
    }

    pub(super) fn without_options(&self) -> Self {
        Self { rules: self.packed.rules.clone(), options: SavedOptions::default(), ..self.clone() }
    }

    /// The same rule set under other packs, with those of its options that still fit.
    pub(super) fn under(&self, packs: &PackStack) -> Self {
        let before = self.without_options();
        let mut set = Self::new(&self.name, self.base.clone(), packs);
        for (_, option) in set.known_part(&self.options).each() {
            // A number that the command line gave out of range is bent as it was before.
            let was_bent = before.with_exactly(&option).is_err();
            set = if was_bent { set.with(&option).ok() } else { set.with_exactly(&option).ok() }.unwrap_or(set);
        }
        set
    }

    /// Stages that are only added, as the editor's are, change no fight on the others.
    pub(crate) fn is_changed_by_packs(&self) -> bool {
        let without_new_stages = |rules: &Rules| {
            let mut table: toml::Table = rules.to_toml().parse().expect("rules are written as TOML");
            if let Some(toml::Value::Table(stages)) = table.get_mut("stages") {
                stages.retain(|key, _| self.base.stages().any(|own| own == key));
            }
            table
        };
        self.packed.rules.hash() != self.base.hash()
            && without_new_stages(&self.packed.rules) != without_new_stages(&self.base)
    }
}
