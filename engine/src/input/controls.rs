//! How one player likes to play. It is kept with the player, since a pad's identity changes with its cable.

use std::collections::BTreeMap;

use cinderlock_game::Slot;
use serde::{Deserialize, Serialize};

use super::event::Device;
use super::key::{GlyphStyle, Key};
use super::layout::KeyboardLayout;

/// A way to walk and to cast.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scheme {
    #[serde(skip)]
    Pad,
    /// A right-click walks, and a key casts at the cursor.
    QuickCast,
    /// A key chooses the spell, and a left-click sends it.
    KeyThenClick,
    /// As `QuickCast`, with the spells under one hand in place of the map's own keys.
    Qwer,
    /// As `KeyThenClick`, with those keys.
    QwerClick,
    /// Keys walk, and a spell goes when its key is let go.
    Wasd,
}

impl Scheme {
    pub(crate) fn walks_by_clicks(self) -> bool {
        !matches!(self, Self::Pad | Self::Wasd)
    }

    /// Whether its default keys are chosen for lying under one hand. The map's own keys are known by their letters.
    fn goes_by_place(self) -> bool {
        matches!(self, Self::Wasd | Self::Qwer | Self::QwerClick)
    }

    pub(crate) fn casts_by_click(self) -> bool {
        matches!(self, Self::KeyThenClick | Self::QwerClick)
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

    pub(super) const WALKS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The action that casts the spell in `slot`.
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
    /// Helps only the shots that no stick or cursor aims.
    Light,
    /// Helps the right stick too.
    Strong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Controls {
    /// The scheme for the keyboard and the mouse.
    pub keyboard: Scheme,
    /// The left stick's dead zone, in percent of its travel. It is round, so that nothing snaps to the compass points.
    pub walk_dead_zone: u8,
    /// The right stick's dead zone is wide, because a released stick springs a little past its centre.
    pub aim_dead_zone: u8,
    pub assist: AimAssist,
    pub curve_with_left_stick: bool,
    pub rumble: bool,
    /// `None` leaves the style to the pad's make.
    pub glyphs: Option<GlyphStyle>,
    /// The keyboard that is being played on.
    #[serde(skip)]
    pub layout: KeyboardLayout,
    // These hold only the bindings that differ from the defaults.
    pad_keys: BTreeMap<Action, Key>,
    mouse_keys: BTreeMap<Action, Key>,
    wasd_keys: BTreeMap<Action, Key>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    qwer_keys: BTreeMap<Action, Key>,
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
            layout: KeyboardLayout::default(),
            pad_keys: BTreeMap::new(),
            mouse_keys: BTreeMap::new(),
            wasd_keys: BTreeMap::new(),
            qwer_keys: BTreeMap::new(),
        }
    }
}

fn default_bindings(scheme: Scheme) -> impl Iterator<Item = (Action, Key)> {
    use Key::{East, LeftBumper, LeftTrigger, Letter, North, RightBumper, RightTrigger, Shift, South, Space, West};
    let (spell_keys, others): (_, &[_]) = match scheme {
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
        Scheme::QuickCast | Scheme::KeyThenClick => {
            (['g', 'f', 'd', 'r', 't', 'e', 'c', 'y'].map(Letter), &[(Action::Curve, Shift)])
        }
        Scheme::Qwer | Scheme::QwerClick => {
            (['q', 'w', 'e', 'r', 'a', 's', 'd', 'f'].map(Letter), &[(Action::Curve, Shift)])
        }
    };
    Action::SPELLS.into_iter().zip(spell_keys).chain(others.iter().copied())
}

impl Controls {
    pub(crate) const WIDEST_DEAD_ZONE: u8 = 80;

    /// What the player has chosen, apart from the keyboard that happens to be there.
    pub(crate) fn without_layout(&self) -> Self {
        Self { layout: KeyboardLayout::default(), ..self.clone() }
    }

    pub(crate) fn scheme(&self, device: Device) -> Scheme {
        if device == Device::Keys { self.keyboard } else { Scheme::Pad }
    }

    /// Whether anything that is only for the keyboard has been changed.
    pub(crate) fn has_own_keyboard(&self) -> bool {
        let has_bindings = [&self.mouse_keys, &self.wasd_keys, &self.qwer_keys].iter().any(|keys| !keys.is_empty());
        has_bindings || self.keyboard != Self::default().keyboard
    }

    /// Every action that `scheme` has, with its key.
    pub(crate) fn keys(&self, scheme: Scheme) -> impl Iterator<Item = (Action, Key)> {
        let overrides = self.overrides(scheme);
        let layout = if scheme.goes_by_place() { self.layout } else { KeyboardLayout::default() };
        let key = move |action, default| overrides.get(&action).copied().unwrap_or(layout.key_at(default));
        default_bindings(scheme).map(move |(action, default)| (action, key(action, default)))
    }

    pub(crate) fn key(&self, scheme: Scheme, action: Action) -> Option<Key> {
        self.keys(scheme).find(|(bound, _)| *bound == action).map(|(_, key)| key)
    }

    /// What `key` does. Mouse buttons that are bound to nothing double for the two spells that are needed soonest.
    pub(crate) fn action(&self, scheme: Scheme, key: Key) -> Option<Action> {
        let fallback = match key {
            Key::LeftClick => Some(Action::Fireball),
            Key::RightClick => Some(Action::Travel),
            _ => None,
        };
        self.bound_action(scheme, key).or(fallback)
    }

    fn bound_action(&self, scheme: Scheme, key: Key) -> Option<Action> {
        self.keys(scheme).find(|(_, bound)| *bound == key).map(|(action, _)| action)
    }

    pub(crate) fn can_bind(scheme: Scheme, key: Key) -> bool {
        let is_for_walking = match key {
            Key::LeftClick | Key::RightClick => scheme.walks_by_clicks(),
            _ => key.is_direction() && scheme == Scheme::Pad,
        };
        !is_for_walking && !matches!(key, Key::Escape | Key::F11)
    }

    /// Binds `action` to `key`. Whatever had that key gets the one that `action` had, so nothing is left without.
    pub(crate) fn bind(&mut self, scheme: Scheme, action: Action, key: Key) {
        if let Some(displaced) = self.bound_action(scheme, key)
            && let Some(freed_key) = self.key(scheme, action)
        {
            self.overrides_mut(scheme).insert(displaced, freed_key);
        }
        self.overrides_mut(scheme).insert(action, key);
    }

    pub(crate) fn reset_keys(&mut self, scheme: Scheme) {
        self.overrides_mut(scheme).clear();
    }

    fn overrides(&self, scheme: Scheme) -> &BTreeMap<Action, Key> {
        match scheme {
            Scheme::Pad => &self.pad_keys,
            Scheme::Wasd => &self.wasd_keys,
            Scheme::QuickCast | Scheme::KeyThenClick => &self.mouse_keys,
            Scheme::Qwer | Scheme::QwerClick => &self.qwer_keys,
        }
    }

    fn overrides_mut(&mut self, scheme: Scheme) -> &mut BTreeMap<Action, Key> {
        match scheme {
            Scheme::Pad => &mut self.pad_keys,
            Scheme::Wasd => &mut self.wasd_keys,
            Scheme::QuickCast | Scheme::KeyThenClick => &mut self.mouse_keys,
            Scheme::Qwer | Scheme::QwerClick => &mut self.qwer_keys,
        }
    }
}
