//! The macros with which a type's schema is declared.

/// The two halves of [`record!`] and [`variants!`]: the fields are in, or come into, variables of their own names.
macro_rules! fields {
    (encode $encoder:ident, $($number:literal => $field:ident: $stored:ty),*) => {
        $encoder.begin_map(<[u32]>::len(&[$($number),*]));
        $(
            $encoder.put_number($number);
            <$stored as $crate::recording::codec::Stored<_>>::encode($field, $encoder);
        )*
    };
    (decode $decoder:ident, $($number:literal => $field:ident: $stored:ty),*) => {
        $(let mut $field = None;)*
        for _ in 0..$decoder.map_length()? {
            match $decoder.number()? {
                $($number => $field = Some($decoder.field::<$stored, _>()?),)*
                _ => $decoder.skip()?,
            }
        }
        $(
            let Some($field) = $field.or_else(<$stored as $crate::recording::codec::Stored<_>>::fallback) else {
                return Err($crate::recording::codec::DecodeError::Malformed);
            };
        )*
    };
}

/// Declares how a struct is stored: `number => field: stored form` for every field.
///
/// In each of these macros, `or` names the fallback.
macro_rules! record {
    ($type:ident $(or $fallback:ident)? { $($number:literal => $field:ident: $stored:ty),* $(,)? }) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored, fields};

            impl Stored for $type {
                fn encode(Self { $($field),* }: &Self, encoder: &mut Encoder) {
                    fields!(encode encoder, $($number => $field: $stored),*);
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    fields!(decode decoder, $($number => $field: $stored),*);
                    Ok(Self { $($field),* })
                }

                $(fn fallback() -> Option<Self> {
                    Some(Self::$fallback())
                })?
            }
        };
    };
}

/// Declares how an enum with data is stored: `number => Variant`, and then its fields as for [`record!`].
macro_rules! variants {
    ($type:ident $(or $fallback:ident)? {
        $($number:literal => $variant:ident
            $({ $($named_number:literal => $named:ident: $named_stored:ty),* $(,)? })?
            $(( $($unnamed_number:literal => $unnamed:ident: $unnamed_stored:ty),* ))?
        ),* $(,)?
    }) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored, fields};

            impl Stored for $type {
                fn encode(value: &Self, encoder: &mut Encoder) {
                    encoder.begin_array(2);
                    match value {
                        $(Self::$variant $({ $($named),* })? $(( $($unnamed),* ))? => {
                            encoder.put_number($number);
                            fields!(encode encoder,
                                $($($named_number => $named: $named_stored),*)?
                                $($($unnamed_number => $unnamed: $unnamed_stored),*)?
                            );
                        })*
                    }
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    if decoder.array_length()? != 2 {
                        return Err(DecodeError::Malformed);
                    }
                    match decoder.number()? {
                        $($number => {
                            fields!(decode decoder,
                                $($($named_number => $named: $named_stored),*)?
                                $($($unnamed_number => $unnamed: $unnamed_stored),*)?
                            );
                            Ok(Self::$variant $({ $($named),* })? $(( $($unnamed),* ))?)
                        })*
                        number => Err(DecodeError::unknown(stringify!($type), &number.to_string())),
                    }
                }

                $(fn fallback() -> Option<Self> {
                    Some(Self::$fallback)
                })?
            }
        };
    };
}

/// Declares the string key of each variant of an enum without data.
macro_rules! keys {
    ($type:ident $(or $fallback:ident)? { $($key:literal => $variant:ident),* $(,)? }) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored};

            impl Stored for $type {
                fn encode(value: &Self, encoder: &mut Encoder) {
                    encoder.put_key(match value {
                        $(Self::$variant => $key,)*
                    });
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    match decoder.key()? {
                        $($key => Ok(Self::$variant),)*
                        key => Err(DecodeError::unknown(stringify!($type), key)),
                    }
                }

                $(fn fallback() -> Option<Self> {
                    Some(Self::$fallback)
                })?
            }
        };
    };
}

/// Declares that a struct of one unnamed field is stored as that field.
macro_rules! newtype {
    ($type:ident($stored:ty)) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored};

            impl Stored for $type {
                fn encode(Self(inner): &Self, encoder: &mut Encoder) {
                    <$stored>::encode(inner, encoder);
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    decoder.decode::<$stored>().map(Self)
                }
            }
        };
    };
}

pub(in crate::recording) use {fields, keys, newtype, record, variants};
