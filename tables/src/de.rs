//! A serde deserializer over a [`Node`].
//!
//! Serde stops at the first fault. So the value at fault is set aside and the tree is read again, until it reads or
//! nothing is left.

use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use crate::names::{find_index, suggest};
use crate::node::{Node, Value};
use crate::source::Span;
use crate::typing::decimal_comma;

/// The name of the field that takes the keys which its struct does not know.
const REST: &str = "*";
/// The name of the newtype by which [`Located`] asks for its place.
const LOCATED: &str = "$located";

/// The things of one kind that a file may refer to by name.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    /// What one of them is called in messages, and in calls of [`reference()`].
    pub kind: &'static str,
    /// Their names.
    pub names: &'a [String],
}

/// Reads the name of a thing of this `kind`, and gives its index in the [`Scope`] that the reader was given.
///
/// Any other format, such as a save, holds the index itself.
pub fn reference<'de, D: Deserializer<'de>>(kind: &'static str, deserializer: D) -> Result<u16, D::Error> {
    deserializer.deserialize_newtype_struct(kind, Newtype(PhantomData))
}

/// A value and its place, for a fault that shows only after reading.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Located<T> {
    /// What was read.
    pub value: T,
    /// Where it is written.
    pub span: Span,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (file, offset, value) = deserializer.deserialize_newtype_struct(LOCATED, Newtype(PhantomData))?;
        Ok(Self { value, span: Span { file, offset } })
    }
}

struct Newtype<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Newtype<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        T::deserialize(deserializer)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<T, A::Error> {
        T::deserialize(de::value::SeqAccessDeserializer::new(items))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
struct Error {
    cause: String,
    /// The innermost value that was being read.
    culprit: Option<(*const Node, Span)>,
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { cause: cause.to_string(), culprit: None }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("this table lacks the key `{field}`"))
    }

    fn invalid_type(found: Unexpected, expected: &dyn de::Expected) -> Self {
        let found = match found {
            Unexpected::Str(text) => match decimal_comma(text) {
                Some(cause) => return Self::custom(format!("{cause}, with no quotes")),
                None => "text in quotes".into(),
            },
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "a table".into(),
            _ => "a number".into(),
        };
        let expected = match expected.to_string() {
            name if name.starts_with("struct ") || name == "a map" => "a table".into(),
            name if name == "a sequence" => "a list in [ ]".into(),
            name if name == "a boolean" => "true or false".into(),
            name if name == "a string" => "text in quotes".into(),
            name if name == "f64" || name == "f32" => "a number".into(),
            name => name,
        };
        Self::custom(format!("expected {expected}, and this is {found}"))
    }
}

/// One reading of one tree.
pub(crate) struct Session<'a> {
    scopes: &'a [Scope<'a>],
    max_errors: usize,
    errors: RefCell<Vec<(Span, String)>>,
    set_aside: RefCell<Vec<*const Node>>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(scopes: &'a [Scope<'a>], max_errors: usize) -> Self {
        Self { scopes, max_errors, errors: RefCell::default(), set_aside: RefCell::default() }
    }

    pub(crate) fn read<T: DeserializeOwned>(self, root: &Node) -> (Option<T>, Vec<(Span, String)>) {
        let mut value = None;
        while value.is_none() && !self.is_set_aside(root) && !self.is_full() {
            match Cursor::new(root, &self).read(PhantomData) {
                Ok(read) => value = Some(read),
                Err(Error { cause, culprit }) => {
                    let (node, span) = culprit.unwrap_or((root, root.span));
                    self.refuse(node, span, cause);
                }
            }
        }
        (value, self.errors.into_inner())
    }

    /// An empty `cause` is the echo of an earlier fault, and is not reported.
    fn refuse(&self, node: *const Node, span: Span, cause: String) {
        self.set_aside.borrow_mut().push(node);
        if !cause.is_empty() {
            self.errors.borrow_mut().push((span, cause));
        }
    }

    fn is_set_aside(&self, node: &Node) -> bool {
        self.set_aside.borrow().contains(&std::ptr::from_ref(node))
    }

    fn is_full(&self) -> bool {
        self.errors.borrow().len() >= self.max_errors
    }
}

/// A node that is being read.
#[derive(Clone)]
struct Cursor<'a> {
    node: &'a Node,
    session: &'a Session<'a>,
    /// The keys of this table that an outer struct or an enum has taken.
    taken: Vec<&'static str>,
    /// The node's key, if that is to be read and not the node.
    key: Option<&'a str>,
}

impl<'a> Cursor<'a> {
    fn new(node: &'a Node, session: &'a Session<'a>) -> Self {
        Self { node, session, taken: Vec::new(), key: None }
    }

    fn child(&self, node: &'a Node) -> Self {
        Self::new(node, self.session)
    }

    fn span(&self) -> Span {
        if self.key.is_some() { self.node.key_span } else { self.node.span }
    }

    fn text(&self) -> Option<&'a str> {
        self.key.or(self.node.text())
    }

    fn entries(&self) -> impl Iterator<Item = (&'a str, &'a Node)> {
        self.node.entries().filter(|(key, node)| !self.taken.contains(key) && !self.session.is_set_aside(node))
    }

    /// Reads the node, and blames it for a fault that nothing within it has been blamed for.
    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        let Self { node, session, .. } = self;
        let span = self.span();
        seed.deserialize(self).map_err(|mut error| {
            if error.culprit.is_none() {
                error.culprit = Some((node, span));
                let mut children = node.items().iter().chain(node.entries().map(|(_, child)| child));
                if children.any(|child| session.is_set_aside(child)) {
                    error.cause.clear();
                }
            }
            error
        })
    }

    fn index_in(&self, kind: &str, names: &[impl AsRef<str>]) -> Result<usize, Error> {
        let name = self.text().ok_or_else(|| de::Error::custom(format!("expected a {kind} in quotes")))?;
        find_index(kind, name, names).map_err(de::Error::custom)
    }
}

impl<'de> Deserializer<'de> for Cursor<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if let Some(key) = self.key {
            return visitor.visit_str(key);
        }
        match &self.node.value {
            &Value::Bool(flag) => visitor.visit_bool(flag),
            &Value::Integer(number) => visitor.visit_i64(number),
            &Value::Float(number) => visitor.visit_f64(number),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(items) => {
                let items = items.iter().filter(|item| !self.session.is_set_aside(item));
                let mut items = Children::new(items.map(|item| (None, self.child(item))));
                let value = visitor.visit_seq(&mut items)?;
                if items.rest.len() > 0 { Err(de::Error::custom("this list is too long")) } else { Ok(value) }
            }
            Value::Table(_) => {
                let entry = |(key, node)| (Some(Self { key: Some(key), ..self.child(node) }), self.child(node));
                visitor.visit_map(Children::new(self.entries().map(entry)))
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, Error> {
        if name == LOCATED {
            let Span { file, offset } = self.span();
            let place = [file, offset].map(|number| Node::new(Value::Integer(number as i64), self.span()));
            let items = place.iter().map(|number| Cursor::new(number, self.session)).chain([self.clone()]);
            visitor.visit_seq(Children::new(items.map(|item| (None, item))))
        } else if let Some(scope) = self.session.scopes.iter().find(|scope| scope.kind == name) {
            visitor.visit_newtype_struct(self.index_in(scope.kind, scope.names)?.into_deserializer())
        } else {
            visitor.visit_newtype_struct(self)
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        // A variant that is written as its bare name has taken its tag, and has no other keys.
        if self.node.table().is_none() && self.taken.is_empty() {
            return match self.node.value {
                Value::List(_) => Err(de::Error::invalid_type(Unexpected::Seq, &visitor)),
                _ => self.deserialize_any(visitor),
            };
        }
        let named = |key, node| Some(Self { key: Some(key), ..self.child(node) });
        let taken = [&self.taken[..], fields].concat();
        let has_rest = fields.contains(&REST);
        let mut children = Vec::new();
        for (key, node) in self.entries() {
            if key != REST && fields.contains(&key) {
                children.push((named(key, node), self.child(node)));
            } else if !has_rest && !node.is_used && !self.session.is_full() {
                let known = taken.iter().copied().filter(|&field| field != REST);
                self.session.refuse(node, node.key_span, suggest("key", key, known));
            }
        }
        if has_rest {
            children.push((named(REST, self.node), Self { taken, ..self.clone() }));
        }
        visitor.visit_map(Children::new(children.into_iter()))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        mut self,
        tag: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let is_tag = tag.starts_with(char::is_lowercase);
        let kind = if is_tag { tag } else { "name" };
        let index = if is_tag && self.node.table().is_some() {
            let name = self.node.get(tag).ok_or_else(|| de::Error::missing_field(tag))?;
            let culprit = Some((std::ptr::from_ref(self.node), name.span));
            self.child(name).index_in(kind, variants).map_err(|error| Error { culprit, ..error })?
        } else {
            self.index_in(kind, variants)?
        };
        self.taken.push(tag);
        visitor.visit_enum(Variant { name: variants[index], fields: self })
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}

/// The items of a list, or the keys and values of a table.
struct Children<'a> {
    rest: std::vec::IntoIter<(Option<Cursor<'a>>, Cursor<'a>)>,
    value: Option<Cursor<'a>>,
}

impl<'a> Children<'a> {
    fn new(children: impl Iterator<Item = (Option<Cursor<'a>>, Cursor<'a>)>) -> Self {
        Self { rest: Vec::from_iter(children).into_iter(), value: None }
    }
}

impl<'de> de::SeqAccess<'de> for Children<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.rest.next().map(|(_, item)| item.read(seed)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Children<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        let Some((Some(key), value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        key.read(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.value.take().expect("serde asks for a key first").read(seed)
    }
}

struct Variant<'a> {
    name: &'static str,
    fields: Cursor<'a>,
}

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = Cursor<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Cursor<'a>), Error> {
        Ok((seed.deserialize(self.name.into_deserializer())?, self.fields))
    }
}

impl<'de> de::VariantAccess<'de> for Cursor<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        if self.key.is_none() {
            self.deserialize_struct("", &[], de::IgnoredAny)?;
        }
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor)
    }
}
