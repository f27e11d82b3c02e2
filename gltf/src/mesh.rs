//! A geoset as a mesh of one primitive. Its vertices keep their order.

use cinderlock_mdx::Geoset;
use glam::{Vec2, Vec3, Vec4};
use serde_json::json;

use crate::document::{ARRAY_BUFFER, Document};
use crate::limits::Error;
use crate::losses::Losses;
use crate::material::Surface;
use crate::skeleton::Skeleton;
use crate::{space, weights};

/// The triangles that have three different vertices.
pub(crate) fn triangles(geoset: &Geoset) -> impl Iterator<Item = [u16; 3]> {
    geoset.triangles().filter(|[a, b, c]| a != b && b != c && c != a)
}

/// Writes a geoset that has a triangle, and returns the mesh's index.
pub(crate) fn write(
    geoset: &Geoset,
    name: &str,
    surface: &Surface,
    skeleton: &Skeleton,
    losses: &mut Losses,
    document: &mut Document,
) -> Result<usize, Error> {
    let triangles: Vec<[u16; 3]> = triangles(geoset).collect();
    let count = triangles.as_flattened().iter().max().map_or(0, |&last| usize::from(last) + 1);
    let positions: Vec<Vec3> = geoset.positions[..count].iter().copied().map(space::point).collect();
    let normals = unit_normals(geoset, &positions, &triangles);
    let rows = |vectors: &[Vec3]| vectors.iter().map(Vec3::to_array).collect::<Vec<_>>();

    let mut attributes = json!({
        "POSITION": document.bounded_floats(&rows(&positions), Some(ARRAY_BUFFER))?,
        "NORMAL": document.floats(&rows(&normals), Some(ARRAY_BUFFER))?,
        "TEXCOORD_0": document.floats(&texture_coordinates(geoset, surface, count), Some(ARRAY_BUFFER))?,
    });
    if surface.has_normal_map && geoset.tangents.len() >= count {
        let tangents: Vec<[f32; 4]> = geoset.tangents.iter().zip(&normals).map(unit_tangent).collect();
        attributes["TANGENT"] = document.floats(&tangents, Some(ARRAY_BUFFER))?.into();
    }
    weights::write(geoset, count, skeleton, &mut attributes, losses, document)?;
    let indices = document.indices(triangles.as_flattened())?;
    let primitive = json!({"attributes": attributes, "indices": indices, "material": surface.material});
    Ok(document.push("meshes", &json!({"name": name, "primitives": [primitive]})))
}

/// A normal that is missing or has no length is taken from the faces around its vertex.
fn unit_normals(geoset: &Geoset, positions: &[Vec3], triangles: &[[u16; 3]]) -> Vec<Vec3> {
    let mut of_faces = vec![Vec3::ZERO; positions.len()];
    for triangle in triangles {
        let [a, b, c] = triangle.map(|vertex| positions[usize::from(vertex)]);
        for &vertex in triangle {
            of_faces[usize::from(vertex)] += (b - a).cross(c - a);
        }
    }
    let normals = of_faces.into_iter().enumerate().map(|(vertex, of_faces)| {
        let stored = geoset.normals.get(vertex).and_then(|&normal| unit(space::axes(normal)));
        stored.or_else(|| unit(of_faces)).unwrap_or(Vec3::Y)
    });
    normals.collect()
}

/// Normalises in `f64`, because the square of a tiny `f32` has too few digits.
fn unit(vector: Vec3) -> Option<Vec3> {
    Some(vector.as_dvec3().try_normalize()?.as_vec3())
}

fn unit_tangent((&tangent, normal): (&[f32; 4], &Vec3)) -> [f32; 4] {
    let tangent = Vec4::from(tangent);
    let direction = unit(space::axes(tangent.truncate())).unwrap_or_else(|| normal.any_orthonormal_vector());
    direction.extend(if tangent.w < 0.0 { -1.0 } else { 1.0 }).to_array()
}

fn texture_coordinates(geoset: &Geoset, surface: &Surface, count: usize) -> Vec<[f32; 2]> {
    let set = geoset.uv_sets.get(surface.uv_set).filter(|set| set.len() >= count).or(geoset.uv_sets.first());
    let stored = |vertex: usize| set.and_then(|set| set.get(vertex)).copied().unwrap_or(Vec2::ZERO);
    (0..count).map(|vertex| surface.uv_transform.transform_point2(stored(vertex)).map(space::finite).into()).collect()
}
