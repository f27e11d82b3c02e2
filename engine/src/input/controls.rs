//! How one player likes to play. It is kept with the player, since a pad's identity changes with its cable.

use std::collections::BTreeMap;

use cinderlock_game::Slot;
use serde::{Deserialize, Serialize};

use super::{Device, GlyphStyle, Key};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scheme {
    #[serde(skip)]
    Pad,
    /// A right-click walks, and a key casts at the cursor.
    QuickCast,
    /// A key chooses the spell, and a left-click sends it.
    KeyThenClick,
    /// Keys walk, and a spell goes when its key is let go.
    Wasd,
}

impl Scheme {
    pub(crate) fn walks_by_clicks(self) -> bool {
        matches!(self, Self::QuickCast | Self::KeyThenClick)
    }
}

/// What a key can be bound to. The first eight are in the order of the slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Fireball,
    Scourge,
    KnockOut,
    Travel,
    Damage,
    Devastation,
    Defence,
    Control,
    Pause,
    Curve,
    Up,
    Left,
    Down,
    Right,
}

impl Action {
    const SPELLS: [Self; Slot::ALL.len()] = {
        use Action::*;
        [Fireball, Scourge, KnockOut, Travel, Damage, Devastation, Defence, Control]
    };

    pub(crate) fn cast(slot: Slot) -> Self {
        Self::SPELLS[slot as usize]
    }

    pub(crate) fn slot(self) -> Option<Slot> {
        Slot::ALL.get(self as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AimAssist {
    Off,
    /// Only without the right stick.
    Light,
    Strong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Controls {
    pub keyboard: Scheme,
    /// Percent of a stick's travel, like the next. Both are round, so that nothing snaps to the compass points.
    pub walk_dead_zone: u8,
    /// Wide, because a released stick springs a little past its centre.
    pub aim_dead_zone: u8,
    pub assist: AimAssist,
    pub curve_with_left_stick: bool,
    pub rumble: bool,
    /// `None` goes by the pad.
    pub glyphs: Option<GlyphStyle>,
    /// Where they differ from the usual, like the next two.
    pad_keys: BTreeMap<Action, Key>,
    mouse_keys: BTreeMap<Action, Key>,
    wasd_keys: BTreeMap<Action, Key>,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            keyboard: Scheme::QuickCast,
            walk_dead_zone: 25,
            aim_dead_zone: 50,
            assist: AimAssist::Light,
            curve_with_left_stick: false,
            rumble: true,
            glyphs: None,
            pad_keys: BTreeMap::new(),
            mouse_keys: BTreeMap::new(),
            wasd_keys: BTreeMap::new(),
        }
    }
}

fn usual_keys(scheme: Scheme) -> impl Iterator<Item = (Action, Key)> {
    use Key::{East, LeftBumper, LeftTrigger, Letter, North, RightBumper, RightTrigger, Shift, South, Space, West};
    let (spells, others): (_, &[_]) = match scheme {
        Scheme::Pad => (
            [RightTrigger, South, RightBumper, LeftTrigger, LeftBumper, West, East, North],
            &[(Action::Pause, Key::Start)],
        ),
        Scheme::Wasd => (
            [Space, Letter('f'), Letter('q'), Letter('e'), Letter('r'), Letter('x'), Letter('c'), Letter('v')],
            &[
                (Action::Curve, Shift),
                (Action::Up, Letter('w')),
                (Action::Left, Letter('a')),
                (Action::Down, Letter('s')),
                (Action::Right, Letter('d')),
            ],
        ),
        _ => (['g', 'f', 'd', 'r', 't', 'e', 'c', 'y'].map(Letter), &[(Action::Curve, Shift)]),
    };
    Action::SPELLS.into_iter().zip(spells).chain(others.iter().copied())
}

impl Controls {
    pub(crate) const WIDEST_DEAD_ZONE: u8 = 80;

    pub(crate) fn scheme(&self, device: Device) -> Scheme {
        if device == Device::Keys { self.keyboard } else { Scheme::Pad }
    }

    /// Every action that `scheme` has, with its key.
    pub(crate) fn keys(&self, scheme: Scheme) -> impl Iterator<Item = (Action, Key)> {
        let own = match scheme {
            Scheme::Pad => &self.pad_keys,
            Scheme::Wasd => &self.wasd_keys,
            _ => &self.mouse_keys,
        };
        usual_keys(scheme).map(|(action, usual)| (action, own.get(&action).copied().unwrap_or(usual)))
    }

    pub(crate) fn key(&self, scheme: Scheme, action: Action) -> Option<Key> {
        self.keys(scheme).find(|(bound, _)| *bound == action).map(|(_, key)| key)
    }

    /// Mouse buttons that are bound to nothing double for the two spells that are needed soonest.
    pub(crate) fn action(&self, scheme: Scheme, key: Key) -> Option<Action> {
        self.keys(scheme).find(|(_, bound)| *bound == key).map(|(action, _)| action).or(match key {
            Key::LeftClick => Some(Action::Fireball),
            Key::RightClick => Some(Action::Travel),
            _ => None,
        })
    }

    pub(crate) fn can_bind(scheme: Scheme, key: Key) -> bool {
        let is_for_walking = match key {
            Key::LeftClick | Key::RightClick => scheme.walks_by_clicks(),
            _ => key.is_direction() && scheme == Scheme::Pad,
        };
        !is_for_walking && !matches!(key, Key::Escape | Key::F11)
    }

    /// Whatever had `key` gets the one that `action` had, so nothing is ever left without.
    pub(crate) fn bind(&mut self, scheme: Scheme, action: Action, key: Key) {
        let rival = self.keys(scheme).find(|(_, bound)| *bound == key).map(|(rival, _)| rival);
        let swapped = rival.zip(self.key(scheme, action));
        self.own_keys(scheme).extend(swapped.into_iter().chain([(action, key)]));
    }

    pub(crate) fn reset_keys(&mut self, scheme: Scheme) {
        self.own_keys(scheme).clear();
    }

    fn own_keys(&mut self, scheme: Scheme) -> &mut BTreeMap<Action, Key> {
        match scheme {
            Scheme::Pad => &mut self.pad_keys,
            Scheme::Wasd => &mut self.wasd_keys,
            _ => &mut self.mouse_keys,
        }
    }
}
