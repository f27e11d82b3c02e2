//! Following `extends` from a file down to what it finally rests on.

use cinderlock_tables::{Faults, Node, Reader, SourceFile};

use super::built_in::{self, RULE_SETS};
use super::upgrade;

/// How many files may extend one another.
const MAX_DEPTH: usize = 8;

/// Opens a file that another names. It is given the file that asks and the name as written there, and may refuse with
/// a reason. The same file must always come back under the same [`name`](SourceFile::name).
pub type OpenFile<'a> = dyn FnMut(&SourceFile, &str) -> Result<SourceFile, String> + 'a;

/// Files that extend one another.
pub(super) struct Chain {
    /// The lowest comes first.
    pub files: Vec<SourceFile>,
    pub base: Base,
}

/// What the lowest file of a chain says that it rests on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Base {
    /// It has every table.
    Nothing,
    /// It names the built-in rule set with this index.
    Named(usize),
    /// It names none, and this one suits it.
    Implied(usize),
}

pub(super) fn follow(file: SourceFile, open: &mut OpenFile) -> Result<Chain, Faults> {
    let mut reader = Reader::default();
    let mut files = vec![file];
    let base = descend(&mut files, open, &mut reader);
    // Their other faults are found again when they are read in order.
    if base.is_none() {
        reader.finish(None::<()>)?;
    }
    files.reverse();
    Ok(Chain { files, base: base.unwrap_or(Base::Nothing) })
}

fn descend(files: &mut Vec<SourceFile>, open: &mut OpenFile, reader: &mut Reader) -> Option<Base> {
    let mut has_siege = false;
    loop {
        let file = files.last()?.clone();
        let tree = reader.parse(file.clone())?;
        has_siege |= tree.get("siege").is_some();
        let Some(extends) = tree.get("extends") else { return Some(unnamed_base(&tree, has_siege)) };
        let name: String = reader.read(extends, &[])?;
        if let Some(index) = built_in::find(&name) {
            return Some(Base::Named(index));
        }
        match open_next(&name, files, &file, open) {
            Ok(next) => files.push(next),
            Err(cause) => {
                reader.error(extends.span, cause);
                return None;
            }
        }
    }
}

fn unnamed_base(tree: &Node, has_siege: bool) -> Base {
    match (upgrade::is_whole(tree), has_siege) {
        (true, _) => Base::Nothing,
        (false, true) => Base::Implied(built_in::SIEGE),
        (false, false) => Base::Implied(built_in::PARTY),
    }
}

fn open_next(name: &str, files: &[SourceFile], asker: &SourceFile, open: &mut OpenFile) -> Result<SourceFile, String> {
    let next = open_rules(name, asker, open)?;
    if let Some(first) = files.iter().position(|file| file.name == next.name) {
        let circle = Vec::from_iter(files[first..].iter().chain([&next]).map(|file| &*file.name));
        Err(format!("these files extend one another in a circle: {}", circle.join(", ")))
    } else if files.len() >= MAX_DEPTH {
        Err(format!("more than {MAX_DEPTH} files extend one another, or they go round in a circle"))
    } else {
        Ok(next)
    }
}

/// Opens the rule file called `name`. A bare word that is no file is taken for a misspelt rule set.
pub(crate) fn open_rules(name: &str, asker: &SourceFile, open: &mut OpenFile) -> Result<SourceFile, String> {
    open(asker, name).map_err(|cause| {
        if name.contains(['.', '/', '\\']) {
            cause
        } else {
            cinderlock_tables::suggest("rule set", name, RULE_SETS.iter().map(|set| set.name))
        }
    })
}

/// An [`OpenFile`] for a text that came from no file.
pub(crate) fn no_files(_: &SourceFile, name: &str) -> Result<SourceFile, String> {
    Err(format!("`{name}` is not a built-in rule set, and no file can be opened here"))
}
