//! A glTF file as it is written: its top-level lists, its one buffer, and the GLB container.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::limits::{self, Error, MAX_BYTES};

const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
pub(crate) const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;
const ALIGNMENT: usize = 4;

/// A JSON array that is held as text, which takes a tenth of the memory of a tree of values.
#[derive(Clone, Default)]
pub(crate) struct List {
    items: String,
    length: usize,
}

impl List {
    /// Returns the item's index.
    pub(crate) fn push(&mut self, item: &impl ToString) -> usize {
        if self.length > 0 {
            self.items.push(',');
        }
        self.items.push_str(&item.to_string());
        self.length += 1;
        self.length - 1
    }

    pub(crate) fn to_json(&self) -> String {
        format!("[{}]", self.items)
    }
}

#[derive(Default)]
pub(crate) struct Document {
    lists: BTreeMap<&'static str, List>,
    extensions: BTreeSet<&'static str>,
    buffer: Vec<u8>,
}

impl Document {
    /// Adds JSON to a top-level list, such as `nodes`, and returns its index.
    pub(crate) fn push(&mut self, list: &'static str, item: &impl ToString) -> usize {
        self.lists.entry(list).or_default().push(item)
    }

    pub(crate) fn use_extension(&mut self, name: &'static str) {
        self.extensions.insert(name);
    }

    /// Adds a buffer view, and returns its index.
    pub(crate) fn view(&mut self, bytes: &[u8], target: Option<u32>) -> Result<usize, Error> {
        let offset = self.buffer.len();
        limits::check("bytes", offset + bytes.len(), MAX_BYTES)?;
        self.buffer.extend_from_slice(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(ALIGNMENT), 0);
        let mut view = json!({"buffer": 0, "byteOffset": offset, "byteLength": bytes.len()});
        if let Some(target) = target {
            view["target"] = target.into();
        }
        Ok(self.push("bufferViews", &view))
    }

    /// Adds an accessor of scalars, vectors or 4 × 4 matrices, and returns its index.
    pub(crate) fn floats<const N: usize>(&mut self, rows: &[[f32; N]], target: Option<u32>) -> Result<usize, Error> {
        let accessor = self.float_accessor(rows, target)?;
        Ok(self.push("accessors", &accessor))
    }

    /// Like [`floats`](Self::floats), with the `min` and `max` that positions and key times must have.
    pub(crate) fn bounded_floats<const N: usize>(
        &mut self,
        rows: &[[f32; N]],
        target: Option<u32>,
    ) -> Result<usize, Error> {
        let bound = |pick: fn(f32, f32) -> f32| -> Value {
            (0..N).filter_map(|column| rows.iter().map(|row| row[column]).reduce(pick)).collect()
        };
        let mut accessor = self.float_accessor(rows, target)?;
        accessor["min"] = bound(f32::min);
        accessor["max"] = bound(f32::max);
        Ok(self.push("accessors", &accessor))
    }

    fn float_accessor<const N: usize>(&mut self, rows: &[[f32; N]], target: Option<u32>) -> Result<Value, Error> {
        let kind = match N {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{N}"),
        };
        let bytes: Vec<u8> = rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
        Ok(accessor(self.view(&bytes, target)?, FLOAT, &kind, rows.len()))
    }

    pub(crate) fn joints(&mut self, rows: &[[u16; 4]]) -> Result<usize, Error> {
        let bytes: Vec<u8> = rows.as_flattened().iter().flat_map(|joint| joint.to_le_bytes()).collect();
        let view = self.view(&bytes, Some(ARRAY_BUFFER))?;
        Ok(self.push("accessors", &accessor(view, UNSIGNED_SHORT, "VEC4", rows.len())))
    }

    pub(crate) fn indices(&mut self, indices: &[u16]) -> Result<usize, Error> {
        // The highest value of an index type restarts a primitive, so glTF forbids it.
        let (component, bytes): (u32, Vec<u8>) = if indices.contains(&u16::MAX) {
            (UNSIGNED_INT, indices.iter().flat_map(|&index| u32::from(index).to_le_bytes()).collect())
        } else {
            (UNSIGNED_SHORT, indices.iter().flat_map(|index| index.to_le_bytes()).collect())
        };
        let view = self.view(&bytes, Some(ELEMENT_ARRAY_BUFFER))?;
        Ok(self.push("accessors", &accessor(view, component, "SCALAR", indices.len())))
    }

    pub(crate) fn into_glb(mut self) -> Result<Vec<u8>, Error> {
        const VERSION: u32 = 2;
        const HEADER_BYTES: usize = 12;
        const CHUNK_HEADER_BYTES: usize = 8;

        let buffer = std::mem::take(&mut self.buffer);
        if !buffer.is_empty() {
            self.push("buffers", &json!({"byteLength": buffer.len()}));
        }
        for name in std::mem::take(&mut self.extensions) {
            self.push("extensionsUsed", &json!(name));
        }
        let mut text = String::from(r#"{"asset":{"version":"2.0","generator":"Cinderlock"},"scene":0"#);
        for (name, list) in self.lists {
            text += &format!(r#","{name}":{}"#, list.to_json());
        }
        text.push('}');
        let mut text = text.into_bytes();
        text.resize(text.len().next_multiple_of(ALIGNMENT), b' ');

        let mut chunks = vec![(b"JSON", text), (b"BIN\0", buffer)];
        chunks.retain(|(_, bytes)| !bytes.is_empty());
        let length = HEADER_BYTES + chunks.iter().map(|(_, bytes)| CHUNK_HEADER_BYTES + bytes.len()).sum::<usize>();
        limits::check("bytes", length, MAX_BYTES)?;
        let mut glb = Vec::with_capacity(length);
        glb.extend([*b"glTF", VERSION.to_le_bytes(), (length as u32).to_le_bytes()].as_flattened());
        for (tag, bytes) in chunks {
            glb.extend([(bytes.len() as u32).to_le_bytes(), *tag].as_flattened());
            glb.extend(bytes);
        }
        Ok(glb)
    }
}

fn accessor(view: usize, component: u32, kind: &str, count: usize) -> Value {
    json!({"bufferView": view, "componentType": component, "type": kind, "count": count})
}
