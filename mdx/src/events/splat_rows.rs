//! The rows of `SplatData` and `UberSplatData`. One has cells and a `Lifespan`, the other a `BirthTime` and a
//! `PauseTime`; their other columns are the same.

use glam::Vec4;

use super::slk::{Row, join_path};
use super::splat::{MAX_CELLS_ACROSS, MAX_TIME_MS, Splat};
use crate::ParticleEmitter;

const USUAL_FOLDER: &str = r"ReplaceableTextures\Splats";
const MAX_SCALE: f32 = 100_000.0;
const MAX_BLEND_MODE: u32 = 4;
const MAX_CELL: u32 = MAX_CELLS_ACROSS * MAX_CELLS_ACROSS;

/// `None` for a row that names no image, as the tables' placeholders do.
pub(super) fn read_splat(row: &Row) -> Result<Option<Splat>, String> {
    let Some(file) = row.text("file") else { return Ok(None) };
    let extension = if file.contains('.') { "" } else { ".blp" };
    let whole = |column, most: u32| row.number(column, most as f32).map(|number| number.map(|number| number as u32));
    let cells = |first, last, repeats: Option<u32>| -> Result<_, String> {
        let first = whole(first, MAX_CELL)?.unwrap_or(0);
        Ok([first, whole(last, MAX_CELL)?.unwrap_or(first), repeats.unwrap_or(1)])
    };
    let time_ms = |column| -> Result<_, String> {
        Ok(row.number(column, MAX_TIME_MS as f32 / 1000.0)?.map(|seconds| (seconds * 1000.0).round() as u32))
    };
    let decay_repeats = whole("DecayRepeat", MAX_CELL)?.or(whole("UVDecayRepeat", MAX_CELL)?);
    // Splats number their blend modes as particles do.
    let filter_mode = whole("BlendMode", MAX_BLEND_MODE)?.unwrap_or(0);
    Ok(Some(Splat {
        texture: join_path(row.text("Dir").or(Some(USUAL_FOLDER)), file) + extension,
        rows: whole("Rows", MAX_CELLS_ACROSS)?.unwrap_or(1),
        columns: whole("Columns", MAX_CELLS_ACROSS)?.unwrap_or(1),
        life_cells: cells("UVLifespanStart", "UVLifespanEnd", whole("LifespanRepeat", MAX_CELL)?)?,
        decay_cells: cells("UVDecayStart", "UVDecayEnd", decay_repeats)?,
        scale: row.number("Scale", MAX_SCALE)?.ok_or("it has no Scale")?,
        filter_mode: ParticleEmitter { filter_mode, ..ParticleEmitter::default() }.blending(),
        colours: [colour(row, "Start")?, colour(row, "Middle")?, colour(row, "End")?],
        life_ms: time_ms("Lifespan")?.or(time_ms("BirthTime")?).unwrap_or(0),
        pause_ms: time_ms("PauseTime")?.unwrap_or(0),
        decay_ms: time_ms("Decay")?.unwrap_or(0),
    }))
}

fn colour(row: &Row, stage: &str) -> Result<Vec4, String> {
    let channel = |letter| row.number(&format!("{stage}{letter}"), 255.0).map(|level| level.unwrap_or(255.0));
    Ok(Vec4::new(channel('R')?, channel('G')?, channel('B')?, channel('A')?) / 255.0)
}
