//! What a match's options say of its schools and its spells.

use cinderlock_game::{Options, Rules};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    ByChance,
    Fixed,
    Banned,
}

pub(in crate::screens::lobby) struct DrawTerms {
    /// How many schools the rules have.
    pub(super) schools: usize,
    /// How many of them are asked for. With 0 it is all.
    pub(super) wanted: u8,
    /// None of these is banned.
    fixed: Vec<String>,
    banned: Vec<String>,
    banned_spells: Vec<String>,
}

/// `names` with `name` in it or out of it.
fn with_name(names: &[String], name: &str, is_in: bool) -> Option<Vec<String>> {
    let others = names.iter().filter(|other| *other != name).cloned();
    Some(others.chain(is_in.then(|| name.into())).collect())
}

impl DrawTerms {
    pub(in crate::screens::lobby) fn of(rules: &Rules) -> Self {
        let Options { schools, fixed_schools, banned_schools, banned_spells, .. } = rules.options();
        let banned = banned_schools.unwrap_or_default();
        Self {
            schools: rules.schools().count(),
            wanted: schools.unwrap_or(0),
            fixed: fixed_schools.into_iter().flatten().filter(|school| !banned.contains(school)).collect(),
            banned,
            banned_spells: banned_spells.unwrap_or_default(),
        }
    }

    pub(super) fn fate(&self, school: &str) -> Fate {
        let is_in = |list: &[String]| list.iter().any(|key| key == school);
        match (is_in(&self.banned), is_in(&self.fixed)) {
            (true, _) => Fate::Banned,
            (_, true) => Fate::Fixed,
            _ => Fate::ByChance,
        }
    }

    pub(super) fn bans(&self, spell: &str) -> bool {
        self.banned_spells.iter().any(|key| key == spell)
    }

    /// How many schools a match has.
    fn drawn(&self) -> usize {
        let allowed = self.schools - self.banned.len();
        if self.wanted == 0 { allowed } else { usize::from(self.wanted).clamp(self.fixed.len(), allowed) }
    }

    /// So many schools come by chance, out of so many.
    fn odds(&self) -> (usize, usize) {
        (self.drawn() - self.fixed.len(), self.schools - self.banned.len() - self.fixed.len())
    }

    /// The share of matches that draw a school which is left to chance.
    pub(super) fn chance_percent(&self) -> usize {
        let (drawn, among) = self.odds();
        (100 * drawn + among / 2).checked_div(among).unwrap_or(0)
    }

    pub(super) fn explanation(&self) -> String {
        match (self.fixed.len(), self.odds()) {
            _ if self.schools == 0 => "Every match offers all the spells that are not banned.".into(),
            (0, (0, _)) => "Every school is banned.".into(),
            (_, (0, _)) => "A match has only what is fixed.".into(),
            (_, (drawn, among)) if drawn == among => "A match has every school that is not banned.".into(),
            (0, (drawn, among)) => format!("Each match draws {drawn} of {among} by chance."),
            (fixed, (drawn, among)) => {
                format!("Each match has the {fixed} fixed, and draws {drawn} of {among} by chance.")
            }
        }
    }

    /// In a few words, unless there is neither a draw nor a ban.
    pub(in crate::screens::lobby) fn summary(&self) -> Option<String> {
        let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let bans = self.banned.len() + self.banned_spells.len();
        let parts = [
            (self.schools > 0).then(|| counted(self.drawn(), "school")),
            (!self.fixed.is_empty()).then(|| format!("{} fixed", self.fixed.len())),
            (bans > 0).then(|| counted(bans, "ban")),
        ];
        parts.into_iter().flatten().reduce(|all, part| format!("{all}, {part}"))
    }

    /// The change that gives `school` its next fate: by chance, fixed, banned, and round again.
    pub(super) fn turn(&self, school: &str) -> Options {
        let fate = self.fate(school);
        let mut options = Options::default();
        options.fixed_schools = with_name(&self.fixed, school, fate == Fate::ByChance);
        options.banned_schools = with_name(&self.banned, school, fate == Fate::Fixed);
        options
    }

    /// The change that bans `spell`, or lifts its ban.
    pub(super) fn toggle(&self, spell: &str) -> Options {
        let mut options = Options::default();
        options.banned_spells = with_name(&self.banned_spells, spell, !self.bans(spell));
        options
    }

    /// The change that leaves everything to chance.
    pub(super) fn clear() -> Options {
        let mut options = Options::default();
        for list in [&mut options.fixed_schools, &mut options.banned_schools, &mut options.banned_spells] {
            *list = Some(Vec::new());
        }
        options
    }
}
