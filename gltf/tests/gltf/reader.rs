//! A glTF reader that shares no code with the exporter.

use cinderlock_gltf::{UNITS_PER_METRE, export};
use cinderlock_mdx::{Image, Model, Moment, Pose, Rig};
use glam::{Mat4, Quat, Vec3, Vec4};
use serde_json::Value;

pub(crate) const TEAM_BLUE: Vec3 = Vec3::Z;

pub(crate) struct Glb {
    pub json: Value,
    pub lost: Vec<String>,
    buffer: Vec<u8>,
}

pub(crate) fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn vector(numbers: impl IntoIterator<Item = f32>) -> Vec4 {
    Vec4::from_slice(&numbers.into_iter().chain([0.0; 4]).collect::<Vec<_>>())
}

impl Glb {
    pub(crate) fn of(model: &Model, images: &[Option<Image>]) -> Self {
        let export = export(model, images, TEAM_BLUE).unwrap();
        let bytes = export.bytes;
        let word = |offset: usize| u32::from_le_bytes(bytes[offset..offset + 4].try_into().unwrap()) as usize;
        assert_eq!((&bytes[..4], word(8), word(12) % 4), (&b"glTF"[..], bytes.len(), 0));
        let (text, rest) = bytes[20..].split_at(word(12));
        assert!(!str::from_utf8(text).unwrap().contains("null"), "a number is not finite");
        let buffer = rest.get(8..).unwrap_or_default().to_vec();
        Self { json: serde_json::from_slice(text).unwrap(), lost: export.lost, buffer }
    }

    pub(crate) fn has_lost(&self, words: &str) -> bool {
        self.lost.iter().any(|sentence| sentence.contains(words))
    }

    fn view(&self, view: &Value) -> &[u8] {
        let view = &self.json["bufferViews"][index(view)];
        &self.buffer[index(&view["byteOffset"])..][..index(&view["byteLength"])]
    }

    pub(crate) fn rows(&self, accessor: &Value) -> Vec<Vec<f32>> {
        let accessor = &self.json["accessors"][index(accessor)];
        let bytes = self.view(&accessor["bufferView"]);
        let numbers: Vec<f32> = match index(&accessor["componentType"]) {
            5123 => bytes.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes).into()).collect(),
            5125 => bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes) as f32).collect(),
            _ => bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
        };
        numbers.chunks(numbers.len() / index(&accessor["count"])).map(<[f32]>::to_vec).collect()
    }

    pub(crate) fn attribute(&self, mesh: usize, name: &str) -> Option<Vec<Vec<f32>>> {
        Some(self.rows(self.json["meshes"][mesh]["primitives"][0]["attributes"].get(name)?))
    }

    pub(crate) fn image(&self, reference: &Value) -> Image {
        let image = &self.json["images"][index(&self.json["textures"][index(&reference["index"])]["source"])];
        Image::read(self.view(&image["bufferView"])).unwrap()
    }

    /// The value of the channel whose target passes `is_wanted`, if the animation has one.
    fn animated(&self, animation: usize, ms: u32, is_wanted: impl Fn(&Value) -> bool) -> Option<Vec4> {
        let animation = &self.json["animations"][animation];
        let channel = list(&animation["channels"]).iter().find(|channel| is_wanted(&channel["target"]))?;
        let sampler = &animation["samplers"][index(&channel["sampler"])];
        let times = self.rows(&sampler["input"]).concat();
        assert!(times.is_sorted_by(|a, b| a < b));
        let values: Vec<Vec4> = self.rows(&sampler["output"]).into_iter().map(vector).collect();
        let time = ms as f32 / 1000.0;
        let from = times.partition_point(|&key| key <= time).saturating_sub(1);
        let Some(&next) = values.get(from + 1) else { return Some(values[from]) };
        let t = (time - times[from]) / (times[from + 1] - times[from]);
        Some(if channel["target"]["path"] == "rotation" {
            Quat::from_vec4(values[from]).slerp(Quat::from_vec4(next), t).into()
        } else {
            values[from].lerp(next, t)
        })
    }

    fn joint_matrices(&self, animation: usize, ms: u32) -> Vec<Mat4> {
        let nodes = list(&self.json["nodes"]);
        let mut world = vec![Mat4::IDENTITY; nodes.len()];
        let mut pending: Vec<_> =
            list(&self.json["scenes"][0]["nodes"]).iter().map(|root| (index(root), Mat4::IDENTITY)).collect();
        while let Some((node, parent)) = pending.pop() {
            let part = |path: &str, default: Vec4| {
                let stored =
                    nodes[node].get(path).map(|it| vector(list(it).iter().map(|n| n.as_f64().unwrap() as f32)));
                let animated = self.animated(animation, ms, |target| target["node"] == node && target["path"] == path);
                animated.or(stored).unwrap_or(default)
            };
            let rotation = Quat::from_vec4(part("rotation", Vec4::W));
            assert!(rotation.is_normalized());
            let [scale, translation] = [part("scale", Vec4::ONE), part("translation", Vec4::ZERO)].map(Vec4::truncate);
            world[node] = parent * Mat4::from_scale_rotation_translation(scale, rotation, translation);
            pending.extend(list(&nodes[node]["children"]).iter().map(|child| (index(child), world[node])));
        }
        let skin = &self.json["skins"][0];
        let joints = list(&skin["joints"]).iter().zip(self.rows(&skin["inverseBindMatrices"]));
        joints.map(|(joint, inverse_bind)| world[index(joint)] * Mat4::from_cols_slice(&inverse_bind)).collect()
    }

    /// The first mesh's skinned vertices, in the model's axes and units.
    pub(crate) fn vertices(&self, animation: usize, ms: u32) -> Vec<Vec3> {
        let matrices = self.joint_matrices(animation, ms);
        let positions = self.attribute(0, "POSITION").unwrap();
        let mut skinned = vec![Vec3::ZERO; positions.len()];
        let set = |n| self.attribute(0, &format!("JOINTS_{n}")).zip(self.attribute(0, &format!("WEIGHTS_{n}")));
        for (joints, weights) in (0..).map_while(set) {
            for (vertex, position) in positions.iter().enumerate() {
                for (&joint, &weight) in joints[vertex].iter().zip(&weights[vertex]) {
                    skinned[vertex] += matrices[joint as usize].transform_point3(Vec3::from_slice(position)) * weight;
                }
            }
        }
        skinned.iter().map(|point| Vec3::new(point.z, point.x, point.y) * UNITS_PER_METRE).collect()
    }

    /// Checks the first geoset against `Rig` all through every sequence, to half a percent of a person's height.
    pub(crate) fn assert_moves_as(&self, model: &Model) {
        let rig = Rig::new(model);
        let mut pose = Pose::default();
        for (number, sequence) in model.sequences.iter().enumerate() {
            for ms in (0..sequence.duration_ms().max(1)).step_by(37) {
                rig.pose(&Moment::new(Some(number), ms), &mut pose);
                let expected = rig.skins()[0].vertices(&model.geosets[0], &pose);
                let actual = self.vertices(number, ms);
                assert_eq!(actual.len(), expected.len());
                for (actual, expected) in actual.iter().zip(expected) {
                    assert!(actual.distance(expected) < 0.5, "{} at {ms} ms: {actual} for {expected}", sequence.name);
                }
            }
        }
    }
}
