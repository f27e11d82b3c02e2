//! Limits on values, for `#[serde(with = "...")]`. Each also tells a JSON Schema what it takes.

use std::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Gives `value` back if it is from `min` to `max`.
pub fn within<E: Error>(value: f64, min: i32, max: i32) -> Result<f64, E> {
    if (f64::from(min)..=f64::from(max)).contains(&value) {
        Ok(value)
    } else {
        Err(E::custom(format!("{value} is not between {min} and {max}")))
    }
}

/// Implements `JsonSchema` for a type whose schema is written out wherever the type is used.
#[macro_export]
macro_rules! inline_schema {
    ([$($generics:tt)*] $type:ty, |$generator:pat_param| $schema:expr) => {
        impl<$($generics)*> ::schemars::JsonSchema for $type {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                ::std::any::type_name::<Self>().into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema($generator: &mut ::schemars::SchemaGenerator) -> ::schemars::Schema {
                $schema
            }
        }
    };
}

/// A number from `MIN` to `MAX`. `7` and `7.0` are the same.
pub struct Number<const MIN: i32, const MAX: i32>;

#[expect(missing_docs, reason = "serde calls them")]
impl<const MIN: i32, const MAX: i32> Number<MIN, MAX> {
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
        within(f64::deserialize(deserializer)?, MIN, MAX).map(|value| value as f32)
    }

    pub fn serialize<S: Serializer>(value: &f32, serializer: S) -> Result<S::Ok, S::Error> {
        // Through its shortest digits, so that 0.1 does not become 0.10000000149.
        value.to_string().parse().unwrap_or(f64::from(*value)).serialize(serializer)
    }
}

#[cfg(feature = "schema")]
inline_schema!([const MIN: i32, const MAX: i32] Number<MIN, MAX>, |_| {
    schemars::json_schema!({ "type": "number", "minimum": MIN, "maximum": MAX })
});

/// A whole number from `MIN` to `MAX`.
pub struct Count<const MIN: i32, const MAX: i32>;

#[expect(missing_docs, reason = "serde calls them")]
impl<const MIN: i32, const MAX: i32> Count<MIN, MAX> {
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
        match within(f64::deserialize(deserializer)?, MIN, MAX)? {
            value if value.fract() == 0.0 => Ok(value as u32),
            value => Err(D::Error::custom(format!("{value} is not a whole number"))),
        }
    }

    pub fn serialize<S: Serializer>(value: &u32, serializer: S) -> Result<S::Ok, S::Error> {
        value.serialize(serializer)
    }
}

#[cfg(feature = "schema")]
inline_schema!([const MIN: i32, const MAX: i32] Count<MIN, MAX>, |_| {
    schemars::json_schema!({ "type": "integer", "minimum": MIN, "maximum": MAX })
});

/// A list of no more than `MAX` items.
pub struct AtMost<const MAX: usize, T>(PhantomData<T>);

#[expect(missing_docs, reason = "serde calls them")]
impl<const MAX: usize, T> AtMost<MAX, T> {
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error>
    where
        T: Deserialize<'de>,
    {
        match Vec::deserialize(deserializer)? {
            list if list.len() <= MAX => Ok(list),
            list => Err(D::Error::custom(format!("{} are more than the limit of {MAX}", list.len()))),
        }
    }

    /// Only a schema's default comes here, and that is empty.
    pub fn serialize<S: Serializer>(_: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq([(); 0])
    }
}

#[cfg(feature = "schema")]
inline_schema!([const MAX: usize, T: schemars::JsonSchema] AtMost<MAX, T>, |generator| {
    schemars::json_schema!({ "type": "array", "items": generator.subschema_for::<T>(), "maxItems": MAX })
});

/// The `version` key of a format whose only version is 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Count::<1, { i32::MAX }>::deserialize(deserializer)? {
            1 => Ok(Self),
            newer => {
                Err(D::Error::custom(format!("version {newer} needs a newer Cinderlock; this one reads version 1")))
            }
        }
    }
}

#[cfg(feature = "schema")]
inline_schema!([] Version, |_| schemars::json_schema!({ "type": "integer", "const": 1 }));
#[cfg(feature = "schema")]
inline_schema!([T: schemars::JsonSchema] crate::de::Located<T>, |generator| generator.subschema_for::<T>());
