//! Names as people type them: in any letter case, and as the menus spell them.

/// A name that is not among those that are known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

/// The one of the `known` names that `typed` stands for. Letter case, spaces, punctuation and a leading "The" do not
/// matter. The error calls what was looked for a `kind`, and gives the nearest name.
///
/// ```
/// let stages = ["marble-square", "pit"];
/// assert_eq!(cinderlock_tables::find_name("stage", "The Pit", stages), Ok("pit"));
/// ```
pub fn find_name<'a>(
    kind: &str,
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Result<&'a str, UnknownName> {
    let known: Vec<&str> = known.into_iter().collect();
    find_index(kind, typed, &known).map(|index| known[index])
}

/// The index of the name that [`find_name`] finds.
pub fn find_index(kind: &str, typed: &str, known: &[impl AsRef<str>]) -> Result<usize, UnknownName> {
    let names = || known.iter().map(AsRef::as_ref);
    // A file may have both `pit` and `the-pit`, so the closer spelling is tried first.
    // A list may keep an unused place with an empty name.
    let found = names().position(|name| !name.is_empty() && name.eq_ignore_ascii_case(typed)).or_else(|| {
        let wanted = essence(typed);
        names().position(|name| !wanted.is_empty() && essence(name) == wanted)
    });
    found.ok_or_else(|| UnknownName(suggest(kind, typed, names())))
}

/// The key under which a thing with this name is kept: `Fire Spray` is `fire_spray`.
pub fn key_of(name: &str) -> String {
    words(&name.to_lowercase()).collect::<Vec<_>>().join("_")
}

/// Writes `The Marble-Square` as `marblesquare`.
pub(crate) fn essence(name: &str) -> String {
    let name = name.to_lowercase();
    let mut words = words(&name).peekable();
    words.next_if_eq(&"the");
    words.collect()
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control() || letter.is_ascii_punctuation();
    name.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether one letter that is added, dropped, changed or swapped with the next makes `typed` of `name`.
pub fn is_one_slip_from(typed: &str, name: &str) -> bool {
    typed.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(typed, name) == 1
}

/// The message for a name that is not among the `known`, with the most similar one.
pub fn suggest<'a>(kind: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    // Likeness takes time by the square of a length.
    const MAX_BYTES: usize = 80;
    let typed = &typed[..typed.floor_char_boundary(MAX_BYTES)];
    let lower_case = typed.to_lowercase();
    let likeness = |name: &&str| {
        let name = name.to_lowercase();
        if is_one_slip_from(&lower_case, &name) { 1.0 } else { strsim::jaro_winkler(&lower_case, &name) }
    };
    match known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) => format!("there is no {kind} `{typed}`; the nearest is `{nearest}`"),
        None => format!("there is no {kind} `{typed}`"),
    }
}
