//! Declaring a view of a type, with the conversions both ways.

use glam::{Vec2, Vec3};

use crate::defs::ids::StatusSet;
use crate::defs::input::{Aim, Bearing, Curve, Point};
use crate::defs::kinds::{Feat, FixtureKind, PickupKind};
use crate::defs::spell::{Part, Slot, Twist};
use crate::state::draft::Turn;
use crate::state::siege::leg::Leg;
use crate::state::warlock::Cooldown;

/// A type of release 0.1.0 that shows a `T` of today.
pub(super) trait View<T> {
    fn of(current: &T) -> Self;

    fn to_current(&self) -> T;
}

macro_rules! unchanged {
    ($($type:ty),*) => {$(
        impl View<$type> for $type {
            fn of(current: &Self) -> Self {
                *current
            }

            fn to_current(&self) -> Self {
                *self
            }
        }
    )*};
}

unchanged!(
    bool,
    i8,
    u8,
    u32,
    usize,
    f32,
    Vec2,
    Vec3,
    Aim,
    Bearing,
    Curve,
    Point,
    Part,
    Slot,
    Twist,
    Turn,
    Leg,
    Cooldown,
    StatusSet,
    Feat,
    FixtureKind,
    PickupKind
);

impl<T, V: View<T>> View<Option<T>> for Option<V> {
    fn of(current: &Option<T>) -> Self {
        current.as_ref().map(V::of)
    }

    fn to_current(&self) -> Option<T> {
        self.as_ref().map(V::to_current)
    }
}

impl<T, V: View<T>> View<Vec<T>> for Vec<V> {
    fn of(current: &Vec<T>) -> Self {
        current.iter().map(V::of).collect()
    }

    fn to_current(&self) -> Vec<T> {
        self.iter().map(V::to_current).collect()
    }
}

impl<T, V: View<T>, const N: usize> View<[T; N]> for [V; N] {
    fn of(current: &[T; N]) -> Self {
        current.each_ref().map(V::of)
    }

    fn to_current(&self) -> [T; N] {
        self.each_ref().map(V::to_current)
    }
}

impl<T, V: View<T>> View<(T, u8)> for (V, u8) {
    fn of((current, level): &(T, u8)) -> Self {
        (V::of(current), *level)
    }

    fn to_current(&self) -> (T, u8) {
        (self.0.to_current(), self.1)
    }
}

/// Declares a struct whose fields are views of those of its namesake in [`sim`](crate::sim). Those that came later
/// are named after `without`.
macro_rules! view_struct {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* $visibility:vis $field:ident: $type:ty,)* }
     $(without $($newer:ident),*)?) => {
        $(#[$meta])*
        #[doc = concat!("\n\nIt is a view of [`sim::", stringify!($name), "`], whose fields mean the same.")]
        #[allow(missing_docs, reason = "the type that it shows has them")]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$doc])* $visibility $field: $type,)*
        }

        impl View<sim::$name> for $name {
            fn of(current: &sim::$name) -> Self {
                Self { $($field: View::of(&current.$field)),* }
            }

            fn to_current(&self) -> sim::$name {
                sim::$name { $($field: self.$field.to_current(),)* $($($newer: Default::default()),*)? }
            }
        }
    };
}

/// Declares an enum whose variants are views of those of its namesake in [`sim`](crate::sim). A field in brackets
/// needs a name here, and has none in the enum.
macro_rules! view_enum {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* })? $(( $($item:ident: $item_type:ty),* ))?,)*
    }) => {
        $(#[$meta])*
        #[doc = concat!("\n\nIt is a view of [`sim::", stringify!($name), "`], whose variants mean the same.")]
        #[allow(missing_docs, reason = "the type that it shows has them")]
        #[non_exhaustive]
        pub enum $name {
            $($variant $({ $($field: $type),* })? $(( $($item_type),* ))?,)*
        }

        impl View<sim::$name> for $name {
            fn of(current: &sim::$name) -> Self {
                match current {
                    $(sim::$name::$variant $({ $($field),* })? $(( $($item),* ))? => {
                        Self::$variant $({ $($field: View::of($field)),* })? $(( $(View::of($item)),* ))?
                    })*
                }
            }

            fn to_current(&self) -> sim::$name {
                match self {
                    $(Self::$variant $({ $($field),* })? $(( $($item),* ))? => {
                        sim::$name::$variant $({ $($field: $field.to_current()),* })? $(( $($item.to_current()),* ))?
                    })*
                }
            }
        }
    };
}

pub(super) use {view_enum, view_struct};
