"""Compares Blender's posed vertices with those of `cinderlock model pose`. scripts/check-gltf runs this in Blender:

    blender --background --python compare_poses.py -- CINDERLOCK [MODEL GLB]...

Vertices that a billboard moves are left out. The size of a model is the longest side of the box around its rest pose.
Results go to standard error, because Blender fills standard output.
"""

import json
import re
import struct
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import-not-found,import-untyped,unused-ignore]
import numpy as np
from numpy.typing import NDArray

UNITS_PER_METRE = 50
TOLERANCE = 0.01
MAX_SEQUENCES = 6
# How far through a sequence each pose is. Keys tend to lie on round numbers, so these are not round.
PHASES = (0.0, 0.137, 0.519, 0.883)

Points = NDArray[np.float64]


@dataclass
class Mesh:
    """One of Blender's objects, and the geoset that it came from."""

    blender_object: Any
    geoset: int
    # For each of Blender's vertices, its index in the geoset, and whether no billboard moves it.
    sources: NDArray[np.int64]
    is_compared: NDArray[np.bool_]


class Glb:
    """The parts of a binary glTF file."""

    def __init__(self, path: str) -> None:
        data = Path(path).read_bytes()
        (length,) = struct.unpack_from("<I", data, 12)
        self.json: Any = json.loads(data[20 : 20 + length])
        self.buffer = data[28 + length :]

    def used_vertices(self, mesh: int) -> NDArray[np.int64]:
        """Blender keeps only the vertices that a triangle uses, in their order."""
        accessor = self.json["accessors"][self.json["meshes"][mesh]["primitives"][0]["indices"]]
        kind = {5123: "<u2", 5125: "<u4"}[accessor["componentType"]]
        offset = self.json["bufferViews"][accessor["bufferView"]]["byteOffset"]
        return np.array(np.unique(np.frombuffer(self.buffer, kind, accessor["count"], offset)), np.int64)


def run(game: str, *arguments: str) -> bytes:
    return subprocess.run([game, "model", *arguments], check=True, capture_output=True).stdout


def billboard_names(game: str, model: str) -> set[str]:
    """The names of the nodes with a billboard flag, read from the model as MDL text."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "model.mdl"
        run(game, "convert", model, str(path))
        text = path.read_text(errors="replace")
    blocks = re.findall(r'^\w+ "([^"]*)" \{$(.*?)^\}', text, re.MULTILINE | re.DOTALL)
    return {name for name, body in blocks if re.search(r"^\s*Billboarded", body, re.MULTILINE)}


def import_meshes(path: str, glb: Glb, billboards: set[str]) -> list[Mesh]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    meshes = []
    for item in bpy.data.objects:
        if "geoset" not in item:
            continue
        node = next(node for node in glb.json["nodes"] if node.get("extras", {}).get("geoset") == item["geoset"])
        bones = item.find_armature().data.bones
        # Blender numbers a name that is used twice.
        turning = {bone.name for bone in bones if re.sub(r"\.\d{3}$", "", bone.name) in billboards}
        turning |= {child.name for name in turning for child in bones[name].children_recursive}
        groups = {group.index for group in item.vertex_groups if group.name in turning}
        is_compared = [all(weight.group not in groups for weight in vertex.groups) for vertex in item.data.vertices]
        meshes.append(Mesh(item, item["geoset"], glb.used_vertices(node["mesh"]), np.array(is_compared)))
    return meshes


def in_model_space(blender_object: Any) -> Points:
    """An object's vertices. In Blender, Z is up and the model faces -Y."""
    flat = np.empty(len(blender_object.data.vertices) * 3, np.float32)
    blender_object.data.vertices.foreach_get("co", flat)
    matrix = np.array(blender_object.matrix_world)
    x, y, z = (flat.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]).T
    return np.array([-y, x, z], np.float64).T * UNITS_PER_METRE


def show(animation: str, time_ms: int) -> None:
    for armature in (item for item in bpy.data.objects if item.type == "ARMATURE"):
        strip = armature.animation_data.nla_tracks[animation].strips[0]
        armature.animation_data.action = strip.action
        # From Blender 4.4 an action has slots.
        if hasattr(strip, "action_slot"):
            armature.animation_data.action_slot = strip.action_slot
    frame, fraction = divmod(time_ms / 1000 * bpy.context.scene.render.fps, 1)
    bpy.context.scene.frame_set(int(frame), subframe=fraction)


def moments(game: str, model: str) -> list[tuple[int, int]]:
    """Sequences from all through the model's list, each with some times in it."""
    sequences = json.loads(run(game, "info", "--json", model))["sequences"]
    chosen = {index * len(sequences) // MAX_SEQUENCES for index in range(MAX_SEQUENCES)} if sequences else set()
    durations = {index: max(sequences[index]["end"] - sequences[index]["start"], 0) for index in chosen}
    return sorted({(index, int(durations[index] * phase)) for index in chosen for phase in PHASES})


def compare(game: str, model: str, path: str) -> tuple[bool, str]:
    """Whether the poses agree, and a line that says how well."""
    glb = Glb(path)
    meshes = import_meshes(path, glb, billboard_names(game, model))
    if len(meshes) != len(glb.json.get("meshes", [])):
        return False, "Blender lacks some of its meshes"
    count = sum(int(mesh.is_compared.sum()) for mesh in meshes)
    poses = moments(game, model)
    if not count or not poses:
        return True, "imported, with no vertices to compare or no sequences"

    size = np.ptp(np.concatenate([in_model_space(mesh.blender_object) for mesh in meshes]), axis=0).max()
    errors = []
    for sequence, time_ms in poses:
        expected = json.loads(run(game, "pose", model, "--sequence", str(sequence), "--time", str(time_ms)))["geosets"]
        show(glb.json["animations"][sequence]["name"], time_ms)
        graph = bpy.context.evaluated_depsgraph_get()
        distances = []
        for mesh in meshes:
            actual = in_model_space(mesh.blender_object.evaluated_get(graph))
            difference = actual - np.array(expected[mesh.geoset], np.float64)[mesh.sources]
            distances.append(np.linalg.norm(difference, axis=1)[mesh.is_compared])
        errors.append(float(np.nan_to_num(np.concatenate(distances), nan=np.inf).max() / size))
    error, (sequence, time_ms) = max(zip(errors, poses, strict=True))
    worst = f"{error:.3%} of its size off at most (sequence {sequence}, {time_ms} ms)"
    return error <= TOLERANCE, f"{count} vertices in {len(poses)} poses, {worst}"


def main() -> None:
    # Blender 3.4's importer uses this alias, which NumPy 1.24 removed.
    vars(np).setdefault("bool", bool)
    game, *pairs = sys.argv[sys.argv.index("--") + 1 :]
    all_agree = True
    for model, path in zip(pairs[::2], pairs[1::2], strict=True):
        agrees, line = compare(game, model, path)
        print(f"{Path(model).name}: {'' if agrees else 'FAILED: '}{line}", file=sys.stderr)
        all_agree &= agrees
    sys.exit(0 if all_agree else 1)


if __name__ == "__main__":
    main()
