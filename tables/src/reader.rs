//! Reading files into types, and gathering what is wrong with them on the way.

use serde::de::DeserializeOwned;

use crate::de::{Scope, Session};
use crate::fault::{Fault, Faults};
use crate::node::Node;
use crate::source::{MAX_FILE_BYTES, SourceFile, Sources, Span};
use crate::syntax;

/// Each fault costs one more pass over a tree, so no more than this many are looked for.
const MAX_FAULTS: usize = 50;

/// Holds the files that have been parsed, and the errors and warnings so far.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    sources: Sources,
    errors: Vec<(Span, String)>,
    warnings: Vec<(Span, String)>,
    slips: Vec<(Span, String)>,
    /// The files whose slips are only warnings.
    forgiven: Vec<usize>,
    adopted: Vec<Fault>,
}

impl Reader {
    /// The files so far.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// Adds a file, and returns its tree unless it is not TOML.
    pub fn parse(&mut self, file: SourceFile) -> Option<Node> {
        let start = self.sources.add(file.clone());
        if file.text.len() > MAX_FILE_BYTES {
            let cause = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            self.error(Span { offset: MAX_FILE_BYTES, ..start }, cause);
            return None;
        }
        match syntax::parse(&file.text, start, MAX_FAULTS) {
            Ok((tree, slips)) => {
                for (span, cause) in slips {
                    self.slip(span, cause);
                }
                Some(tree)
            }
            Err(errors) => {
                for (span, cause) in errors {
                    self.error(span, cause);
                }
                None
            }
        }
    }

    /// Fills a `T` from `node`. A value that is refused is reported and left out, and reading goes on without it, so
    /// there may be a result in spite of errors.
    pub fn read<T: DeserializeOwned>(&mut self, node: &Node, scopes: &[Scope]) -> Option<T> {
        let session = Session::new(scopes, MAX_FAULTS.saturating_sub(self.errors.len()));
        let (value, errors) = session.read(node);
        self.errors.extend(errors);
        value
    }

    /// Reports what the files are refused for.
    pub fn error(&mut self, span: Span, cause: impl Into<String>) {
        add(&mut self.errors, span, cause.into());
    }

    /// Takes on the errors of another reader, which come before its own.
    pub fn adopt(&mut self, faults: Faults) {
        for fault in faults.0 {
            if !self.adopted.contains(&fault) && self.adopted.len() < MAX_FAULTS {
                self.adopted.push(fault);
            }
        }
    }

    /// Reports what is worth knowing, and no reason to refuse.
    pub fn warn(&mut self, span: Span, cause: impl Into<String>) {
        add(&mut self.warnings, span, cause.into());
    }

    /// Reports what can be read, but not as it was meant. It is an error unless its file is [forgiven](Self::forgive).
    pub fn slip(&mut self, span: Span, cause: impl Into<String>) {
        add(&mut self.slips, span, cause.into());
    }

    /// Makes the slips in the file of `span` warnings.
    pub fn forgive(&mut self, span: Span) {
        self.forgiven.push(span.file);
    }

    /// Whether anything but a slip has been refused.
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty() || !self.adopted.is_empty()
    }

    /// How many errors there have been, slips aside.
    pub fn error_count(&self) -> usize {
        self.errors.len()
    }

    /// Whether it has as many errors as it keeps, so that there is no use in looking for more.
    pub fn is_full(&self) -> bool {
        self.errors.len() >= MAX_FAULTS
    }

    /// Gives `value` with the warnings, or else the errors.
    ///
    /// # Panics
    /// If there is neither a value nor an error.
    pub fn finish<T>(mut self, value: Option<T>) -> Result<(T, Vec<Fault>), Faults> {
        for slip in self.slips {
            let list = if self.forgiven.contains(&slip.0.file) { &mut self.warnings } else { &mut self.errors };
            list.push(slip);
        }
        let [errors, warnings] = [self.errors, self.warnings].map(|mut list| {
            list.sort_by_key(|&(span, _)| span);
            list.dedup();
            Vec::from_iter(list.into_iter().map(|(span, cause)| self.sources.fault(span, cause)))
        });
        let errors = [self.adopted, errors].concat();
        if errors.is_empty() {
            Ok((value.expect("whatever gives no value reports why"), warnings))
        } else {
            Err(Faults(errors))
        }
    }
}

fn add(list: &mut Vec<(Span, String)>, span: Span, cause: String) {
    if list.len() < MAX_FAULTS {
        list.push((span, cause));
    }
}
