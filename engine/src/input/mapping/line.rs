//! The text of a mapping: `GUID,name,a:b0,lefty:a1~,dpup:h0.1,-rightx:b7,platform:Linux,`.

use super::guid::Guid;
use super::{AxisRange, Binding, Mapping, Source, Target};
use crate::input::event::PadAxis;
use crate::input::key::Key;

const PLATFORM: &str = cfg_select! {
    windows => "Windows",
    target_os = "macos" => "Mac OS X",
    _ => "Linux",
};

const TARGETS: [(&str, Target); 21] = [
    ("a", Target::Key(Key::South)),
    ("b", Target::Key(Key::East)),
    ("x", Target::Key(Key::West)),
    ("y", Target::Key(Key::North)),
    ("back", Target::Key(Key::Select)),
    ("start", Target::Key(Key::Start)),
    ("leftshoulder", Target::Key(Key::LeftBumper)),
    ("rightshoulder", Target::Key(Key::RightBumper)),
    ("leftstick", Target::Key(Key::LeftStick)),
    ("rightstick", Target::Key(Key::RightStick)),
    ("dpup", Target::Key(Key::Up)),
    ("dpdown", Target::Key(Key::Down)),
    ("dpleft", Target::Key(Key::Left)),
    ("dpright", Target::Key(Key::Right)),
    ("leftx", Target::axis(PadAxis::LeftX)),
    ("lefty", Target::axis(PadAxis::LeftY)),
    ("rightx", Target::axis(PadAxis::RightX)),
    ("righty", Target::axis(PadAxis::RightY)),
    ("lefttrigger", Target::axis(PadAxis::LeftTrigger)),
    ("righttrigger", Target::axis(PadAxis::RightTrigger)),
    ("guide", Target::Guide),
];
/// How the names of the other buttons start.
const EXTRAS: [&str; 3] = ["misc", "paddle", "touchpad"];
/// The fields that bind nothing.
const NOTES: [&str; 9] = ["platform", "crc", "hint", "sdk>=", "sdk<=", "type", "face", "volumeup", "volumedown"];

/// The line's `name:value` fields.
fn fields(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let fields = line.split(',').skip(2).map(str::trim).filter(|field| !field.is_empty());
    fields.map(|field| field.split_once(':').unwrap_or((field, "?"))).map(|(name, value)| (name.trim(), value.trim()))
}

fn field<'a>(line: &'a str, wanted: &str) -> Option<&'a str> {
    fields(line).find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
}

/// Whether the line is meant to map a joystick on this system. SDL has lines for whole drivers too.
pub(super) fn applies(line: &str) -> bool {
    let is_other = ["#", "xinput,", "hidapi,", "default,"].iter().any(|start| line.starts_with(start));
    !line.is_empty() && !is_other && field(line, "platform").is_none_or(|name| name.eq_ignore_ascii_case(PLATFORM))
}

/// The model that the line is for, with its checksum from either of the places that SDL puts one.
pub(super) fn guid(line: &str) -> Option<Guid> {
    let guid = Guid::parse(line.split(',').next()?.trim())?;
    let checksum = field(line, "crc").and_then(|hex| u16::from_str_radix(hex, 16).ok());
    Some(checksum.map_or(guid, |checksum| guid.with_checksum(checksum)))
}

fn split_range(text: &str) -> (AxisRange, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (AxisRange::Positive, rest),
        Some(("-", rest)) => (AxisRange::Negative, rest),
        _ => (AxisRange::Full, text),
    }
}

fn sign(range: AxisRange) -> &'static str {
    match range {
        AxisRange::Full => "",
        AxisRange::Positive => "+",
        AxisRange::Negative => "-",
    }
}

fn parse_target(text: &str) -> Option<Target> {
    let (range, name) = split_range(text);
    match TARGETS.iter().find(|(known, _)| *known == name) {
        Some(&(_, Target::Axis(axis, _))) => Some(Target::Axis(axis, range)),
        Some(&(_, target)) => Some(target),
        None => EXTRAS.iter().any(|start| name.starts_with(start)).then_some(Target::Extra),
    }
}

fn parse_source(text: &str) -> Option<Source> {
    let (range, control) = split_range(text);
    let is_inverted = control.ends_with('~');
    Some(match control.trim_end_matches('~').split_at_checked(1)? {
        ("b", index) => Source::Button(index.parse().ok()?),
        ("a", index) => Source::Axis { index: index.parse().ok()?, range, is_inverted },
        ("h", place) => {
            let (index, mask) = place.split_once('.')?;
            Source::Hat { index: index.parse().ok()?, mask: mask.parse().ok()? }
        }
        _ => return None,
    })
}

fn parse_binding(name: &str, value: &str) -> Result<Binding, String> {
    let target = parse_target(&name.to_lowercase()).ok_or_else(|| format!("a pad has no control called `{name}`"))?;
    let source = parse_source(&value.to_lowercase())
        .ok_or_else(|| format!("`{name}:{value}` names no button (b0), axis (a0) or hat (h0.1)"))?;
    Ok(Binding { source, target })
}

impl Mapping {
    /// Reads all that can be read of a line, and says what was wrong with each of its other fields.
    pub(crate) fn parse(line: &str) -> (Self, Vec<String>) {
        let name = line.split(',').nth(1).unwrap_or_default().trim();
        let mut mapping = Self { name: name.into(), bindings: Vec::new() };
        let mut faults = Vec::new();
        let is_note = |name: &str| NOTES.iter().any(|note| name.eq_ignore_ascii_case(note));
        for (name, value) in fields(line).filter(|(name, value)| !value.is_empty() && !is_note(name)) {
            match parse_binding(name, value) {
                Ok(binding) => mapping.bindings.push(binding),
                Err(fault) => faults.push(fault),
            }
        }
        (mapping, faults)
    }

    pub(crate) fn to_line(&self, guid: Guid) -> String {
        let name = self.name.replace(|letter: char| letter == ',' || letter.is_control(), " ");
        let fields: String = self.bindings.iter().filter_map(binding_text).collect();
        format!("{guid},{name},{fields}platform:{PLATFORM},")
    }
}

fn binding_text(binding: &Binding) -> Option<String> {
    let (range, whole) = match binding.target {
        Target::Axis(axis, range) => (range, Target::axis(axis)),
        other => (AxisRange::Full, other),
    };
    let (name, _) = TARGETS.iter().find(|(_, target)| *target == whole)?;
    let source = match binding.source {
        Source::Button(index) => format!("b{index}"),
        Source::Axis { index, range, is_inverted } => {
            format!("{}a{index}{}", sign(range), if is_inverted { "~" } else { "" })
        }
        Source::Hat { index, mask } => format!("h{index}.{mask}"),
    };
    Some(format!("{}{name}:{source},", sign(range)))
}
