//! A siege as data: its attacks, foes, halls and waves. `rules/halls.toml` says what each value means.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::defs::document::{ParseError, at_most, count, number, seconds};
use crate::defs::hall::Hall;
use crate::defs::level::Level;
use crate::defs::names::{self, optional_variant, variant};
use crate::math::grid::{HALF, SIDE, Squares};

/// A rule set that is no siege has the default, with no halls.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SiegeRules {
    #[serde(default, deserialize_with = "optional_variant")]
    pub difficulty: Option<Level>,
    #[serde(deserialize_with = "count::<1, 99, _>")]
    pub first_wave: u32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub quickening: f32,
    #[serde(deserialize_with = "number::<0, 1000, _>")]
    pub splash: f32,
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub crush: f32,
    #[serde(deserialize_with = "number::<0, 10_000, _>")]
    pub lava: f32,
    #[serde(deserialize_with = "seconds::<0, 60, _>")]
    pub revival: u32,
    #[serde(deserialize_with = "seconds::<1, 600, _>")]
    pub patience: u32,
    #[serde(deserialize_with = "number::<0, 4, _>")]
    pub more_per_warlock: f32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub damage_per_wave: f32,
    pub easy: Difficulty,
    pub normal: Difficulty,
    pub hard: Difficulty,
    #[serde(rename = "attack", deserialize_with = "at_most::<200, _, _>")]
    pub attacks: Vec<Attack>,
    #[serde(rename = "foe", deserialize_with = "at_most::<200, _, _>")]
    pub kinds: Vec<FoeKind>,
    #[serde(rename = "hall", deserialize_with = "at_most::<20, _, _>")]
    pub halls: Vec<HallRules>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    #[serde(deserialize_with = "number::<0, 10, _>")]
    pub numbers: f32,
    #[serde(deserialize_with = "number::<0, 10, _>")]
    pub damage: f32,
}

/// The name of an attack or a foe, and once the file has been resolved its index.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct NameRef {
    name: Spanned<String>,
    #[serde(skip)]
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pattern {
    Strike,
    Bolt,
    Nova,
    Bomb,
    Slam,
    Line,
    Charge,
    Ring,
    Rain,
}

impl Pattern {
    /// Whether it is no move of the foe's own body.
    pub(crate) fn is_conjured(self) -> bool {
        matches!(self, Self::Bomb | Self::Ring | Self::Rain)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    name: String,
    #[serde(deserialize_with = "variant")]
    pub pattern: Pattern,
    #[serde(deserialize_with = "number::<0, 4000, _>")]
    pub range: f32,
    #[serde(deserialize_with = "seconds::<0, 10, _>")]
    pub wind_up: u32,
    #[serde(deserialize_with = "seconds::<0, 60, _>")]
    pub cooldown: u32,
    #[serde(deserialize_with = "number::<0, 1000, _>")]
    pub damage: f32,
    #[serde(default, deserialize_with = "number::<0, 20, _>")]
    pub push: f32,
    #[serde(default, deserialize_with = "number::<0, 3000, _>")]
    pub lift: f32,
    #[serde(default, deserialize_with = "number::<0, 1000, _>")]
    pub radius: f32,
    #[serde(default, deserialize_with = "number::<0, 3000, _>")]
    pub speed: f32,
    #[serde(default, deserialize_with = "count::<0, 24, _>")]
    pub count: u32,
    pub summons: Option<NameRef>,
}

/// What a foe looks and sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`rules/halls.toml` describes them")]
pub enum Breed {
    Scuttler,
    Spitter,
    Brute,
    Bomber,
    Colossus,
    Broodmother,
    Tyrant,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FoeKind {
    pub name: String,
    #[serde(deserialize_with = "variant")]
    pub breed: Breed,
    #[serde(default)]
    pub hint: String,
    #[serde(rename = "girth", default, deserialize_with = "count::<0, 2, _>")]
    pub footprint: u32,
    #[serde(deserialize_with = "number::<1, 100_000, _>")]
    pub health: f32,
    #[serde(deserialize_with = "number::<1, 1000, _>")]
    pub weight: f32,
    #[serde(deserialize_with = "seconds::<0, 10, _>")]
    pub rest: u32,
    #[serde(deserialize_with = "count::<0, 1000, _>")]
    pub points: u32,
    #[serde(default)]
    pub takes: DamageScales,
    #[serde(deserialize_with = "at_most::<8, _, _>")]
    pub phases: Vec<Vec<NameRef>>,
}

impl FoeKind {
    pub(crate) fn is_boss(&self) -> bool {
        self.footprint > 0
    }
}

/// What each kind of harm is multiplied by.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DamageScales {
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub spells: f32,
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub lava: f32,
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub foes: f32,
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub walls: f32,
}

impl Default for DamageScales {
    fn default() -> Self {
        Self { spells: 1.0, lava: 1.0, foes: 1.0, walls: 1.0 }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HallRules {
    pub name: String,
    map: Spanned<String>,
    #[serde(deserialize_with = "at_most::<99, _, _>")]
    pub waves: Vec<Wave>,
    #[serde(skip)]
    pub layout: HallLayout,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct HallLayout {
    pub hall: Hall,
    pub pillars: Squares,
    pub starts: Squares,
    /// Where a boss rises.
    pub lair: Squares,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wave {
    #[serde(rename = "seconds", deserialize_with = "seconds::<0, 600, _>")]
    pub ticks: u32,
    foes: BTreeMap<Spanned<String>, Count>,
    /// The index of each kind of foe, and how many of it come.
    #[serde(skip)]
    pub counts: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
struct Count(#[serde(deserialize_with = "count::<0, 1000, _>")] u32);

impl SiegeRules {
    /// Every wave in order, each with its hall.
    pub(crate) fn waves(&self) -> impl Iterator<Item = (&HallRules, &Wave)> {
        self.halls.iter().flat_map(|hall| hall.waves.iter().map(move |wave| (hall, wave)))
    }

    pub(crate) fn scales(&self) -> Difficulty {
        match self.difficulty {
            Some(Level::Easy) => self.easy,
            Some(Level::Hard) => self.hard,
            _ => self.normal,
        }
    }

    /// Finds what each name stands for, and reads the maps. `text` is the file.
    pub(super) fn resolve(&mut self, text: &str) -> Result<(), ParseError> {
        let attack_names: Vec<String> = self.attacks.iter().map(|attack| attack.name.clone()).collect();
        let foe_names: Vec<String> = self.kinds.iter().map(|kind| kind.name.clone()).collect();
        for attack in self.kinds.iter_mut().flat_map(|kind| &mut kind.phases).flatten() {
            attack.index = find_name(text, "attack", &attack_names, &attack.name)?;
        }
        for summoned in self.attacks.iter_mut().flat_map(|attack| &mut attack.summons) {
            summoned.index = find_name(text, "foe", &foe_names, &summoned.name)?;
        }
        for hall in &mut self.halls {
            hall.layout = HallLayout::read(&hall.map, text)?;
            if hall.waves.is_empty() {
                return Err(ParseError::at(text, hall.map.span().start, "this hall has no waves"));
            }
            for wave in &mut hall.waves {
                for (name, &Count(count)) in &wave.foes {
                    wave.counts.push((find_name(text, "foe", &foe_names, name)?, count));
                }
            }
        }
        Ok(())
    }
}

fn find_name(text: &str, kind: &str, known: &[String], name: &Spanned<String>) -> Result<usize, ParseError> {
    names::position(kind, name.get_ref(), known)
        .map_err(|unknown| ParseError::at(text, name.span().start, unknown.to_string()))
}

impl HallLayout {
    const SYMBOLS: &str = "#.~o+@B";

    /// A map of fewer than 32 rows or columns lies in the middle of the lava.
    fn read(map: &Spanned<String>, text: &str) -> Result<Self, ParseError> {
        let fault_at = |excerpt: &str, cause: String| {
            let offset = text[map.span()].find(excerpt).unwrap_or(0);
            Err(ParseError::at(text, map.span().start + offset, cause))
        };
        let rows: Vec<&str> = map.get_ref().lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let width = rows.first().map_or(0, |row| row.chars().count());
        let height = rows.len();
        if width.max(height) > SIDE {
            return fault_at("", format!("the map is {width} × {height}, and at most {SIDE} × {SIDE} fits"));
        }

        let north_west = IVec2::new((SIDE - width) as i32 / 2 - HALF, HALF - 1 - (SIDE - height) as i32 / 2);
        let mut layout = Self::default();
        let mut stone = Squares::default();
        for (y, row) in (0..).zip(rows) {
            if let Some(stray) = row.matches(|symbol| !Self::SYMBOLS.contains(symbol)).next() {
                return fault_at(stray, format!("a map has only `{}`, and no `{stray}`", Self::SYMBOLS));
            }
            if row.len() != width {
                let cause = format!("row {} has {} squares, and the first has {width}", y + 1, row.len());
                return fault_at(&format!("{row}\n"), cause);
            }
            for (x, symbol) in (0..).zip(row.chars()) {
                let square = north_west + IVec2::new(x, -y);
                match symbol {
                    '~' => continue,
                    '#' => layout.hall.walls.insert(square),
                    '+' => layout.hall.gates.insert(square),
                    'o' => layout.pillars.insert(square),
                    '@' => layout.starts.insert(square),
                    'B' => layout.lair.insert(square),
                    _ => {}
                }
                stone.insert(square);
            }
        }
        layout.hall.lava = stone.complement();

        for (squares, name) in [(layout.starts, "start, `@`"), (layout.hall.gates, "gate, `+`")] {
            if squares == Squares::default() {
                return fault_at("", format!("the map has no {name}"));
            }
        }
        Ok(layout)
    }
}
