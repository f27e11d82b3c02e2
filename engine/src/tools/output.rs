//! How the tools print their results.

use std::io::Write;

pub(super) fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub(super) fn write_outline(figures: &serde_json::Value, indent: usize, out: &mut dyn Write) -> std::io::Result<()> {
    for (name, value) in figures.as_object().into_iter().flatten() {
        let (name, width) = (name.replace('_', " "), 26 - indent);
        if value.is_object() {
            writeln!(out, "{:indent$}{name}", "")?;
            write_outline(value, indent + 2, out)?;
        } else {
            writeln!(out, "{:indent$}{name:<width$}{value}", "")?;
        }
    }
    Ok(())
}
