//! What a value may stand for, when it is typed as the menus show it.

use cinderlock_game::{MAX_SEATS, find_name};
use toml::Value;

use crate::config::team::{EMBLEMS, Palette};

/// The menus' words that are not a spelling of what is stored. Each has its key, and its meaning in TOML.
const LABELS: [(&str, &str, &str); 4] = [
    ("frame_cap", "None", "0"),
    ("keyboard", "Key, click", "'key_then_click'"),
    ("curve_with_left_stick", "Left stick", "true"),
    ("curve_with_left_stick", "Right stick", "false"),
];

fn is_one_of<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    find_name("name", typed, names).is_ok()
}

/// Whether `typed` leaves the choice to the game, as a key that is left out does.
pub(super) fn is_automatic(typed: &Value) -> bool {
    typed.as_str().is_some_and(|text| is_one_of(text, ["automatic", "auto"]))
}

/// What `typed` may mean as the value of `key`, the likeliest first. `names` are those that the key is known to take.
pub(super) fn meanings(key: &str, typed: &Value, names: &[&str]) -> Vec<Value> {
    let text = match typed {
        Value::String(text) => text.trim().to_owned(),
        Value::Integer(number) => number.to_string(),
        _ => return Vec::new(),
    };
    let label = LABELS.iter().find(|(owner, label, _)| *owner == key && is_one_of(&text, [*label]));
    let meanings = [
        find_name(key, &text, names.iter().copied()).ok().map(Value::from),
        label.and_then(|(.., meaning)| meaning.parse().ok()),
        place_in_menu(key, &text).map(|index| Value::Integer(index as i64)),
        switch(&text).map(Value::from),
        whole_number(text.trim_end_matches('%')),
        size(&text),
        Some(text.to_lowercase().replace([' ', '-'], "_").into()),
    ];
    meanings.into_iter().flatten().collect()
}

/// A colour that both palettes have is taken for the usual one's.
fn place_in_menu(key: &str, text: &str) -> Option<usize> {
    let in_palette = |palette: Palette| (0..MAX_SEATS).find(|&index| is_one_of(text, [palette.name(index)]));
    match key {
        "colour" => in_palette(Palette::Usual).or(in_palette(Palette::ColourBlind)),
        "emblem" => EMBLEMS.iter().position(|emblem| is_one_of(text, [emblem.name])),
        _ => None,
    }
}

fn switch(text: &str) -> Option<bool> {
    match &*text.to_lowercase() {
        "on" | "yes" | "true" | "1" => Some(true),
        "off" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}

fn whole_number(text: &str) -> Option<Value> {
    text.trim().parse().ok().map(Value::Integer)
}

/// Reads `1920 × 1080`.
fn size(text: &str) -> Option<Value> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Value::Array(vec![whole_number(width)?, whole_number(height)?]))
}
