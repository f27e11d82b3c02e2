//! The packs that are in use, in order. Each lies over those before it, and one that is broken is left out.

use std::rc::Rc;

use anyhow::bail;
use cinderlock_game::Rules;
use cinderlock_pack::{Pack, Problem};

use super::{PackArgs, PackEntry};
use crate::content::looks::{LookLayer, Looks};
use crate::content::mount::Mount;

pub(crate) const MISPLACED_TRIAL: &str = "its rules have a `trial` table, which belongs in a file in trials/";

#[derive(Clone)]
pub(crate) struct PackStack {
    entries: Vec<PackEntry>,
    /// For each entry, why it is left out whatever the rules are.
    left_out: Vec<Option<Problem>>,
    looks: Rc<Looks>,
}

/// A rule set with a stack's packs over it.
#[derive(Clone)]
pub(crate) struct Packed {
    pub rules: Rules,
    /// For each pack, why it is left out.
    pub left_out: Vec<Option<Problem>>,
}

pub(crate) fn look_layer(pack: &Pack) -> LookLayer {
    LookLayer { mount: Mount::of_pack(pack).into(), files: pack.look_files() }
}

impl Default for PackStack {
    fn default() -> Self {
        Self { entries: Vec::new(), left_out: Vec::new(), looks: Looks::built_in() }
    }
}

impl PackStack {
    pub(crate) fn new(entries: Vec<PackEntry>) -> Self {
        let left_out = entries.iter().map(|entry| entry.problem.clone().filter(|_| entry.pack.is_none())).collect();
        let mut stack = Self { entries, left_out, ..Self::default() };
        while let Err((index, problem)) = stack.load_looks() {
            stack.left_out[index] = Some(problem);
        }
        stack
    }

    /// The packs that the command line names. It fails if any pack's files or looks are broken.
    pub(crate) fn open(args: &PackArgs) -> anyhow::Result<Self> {
        let stack = Self::new(args.find()?);
        match stack.first_problem() {
            Some(problem) => bail!("{problem}"),
            None => Ok(stack),
        }
    }

    /// Fails with the index of the pack that is to blame.
    fn load_looks(&mut self) -> Result<(), (usize, Problem)> {
        let (indices, layers): (Vec<_>, Vec<_>) = self.usable().map(|(index, pack)| (index, look_layer(pack))).unzip();
        if layers.is_empty() {
            return Ok(());
        }
        let (looks, _) = Looks::load(&layers).map_err(|faults| {
            let fault = faults.first();
            let owner = layers.iter().position(|layer| layer.files.iter().any(|file| *file.name == fault.file));
            // A fault in a built-in look comes from a pack's file that takes the place of a built-in one.
            let owner = owner.or_else(|| (0..layers.len()).find(|&last| Looks::load(&layers[..=last]).is_err()));
            (indices[owner.unwrap_or(layers.len() - 1)], fault.into())
        })?;
        self.looks = looks.into();
        Ok(())
    }

    /// The packs whose files and looks are sound, each with its index.
    pub(crate) fn usable(&self) -> impl Iterator<Item = (usize, &Pack)> {
        let entries = self.entries.iter().enumerate().filter(|&(index, _)| self.left_out[index].is_none());
        entries.filter_map(|(index, entry)| Some((index, entry.pack.as_deref()?)))
    }

    pub(crate) fn entries(&self) -> &[PackEntry] {
        &self.entries
    }

    /// The first reason why a pack's files or looks cannot be used.
    pub(crate) fn first_problem(&self) -> Option<&Problem> {
        self.left_out.iter().flatten().next()
    }

    pub(crate) fn looks(&self) -> &Rc<Looks> {
        &self.looks
    }

    /// Lays each pack's rule files over `base`.
    pub(crate) fn over(&self, base: &Rules) -> Packed {
        let mut packed = Packed { rules: base.clone(), left_out: self.left_out.clone() };
        for (index, pack) in self.usable() {
            let files = pack.rule_files();
            if files.is_empty() {
                continue;
            }
            match packed.rules.with_layers(&files, &mut pack.opener()) {
                Ok(rules) if rules.trial().is_some() && base.trial().is_none() => {
                    packed.left_out[index] = Some(Problem::new(pack.files().path(), MISPLACED_TRIAL));
                }
                Ok(rules) => packed.rules = rules,
                Err(faults) => packed.left_out[index] = Some(faults.first().into()),
            }
        }
        packed
    }

    /// As [`over`](Self::over), but it fails if any pack is left out.
    pub(crate) fn strictly_over(&self, base: &Rules) -> Result<Rules, Problem> {
        let Packed { rules, left_out } = self.over(base);
        left_out.into_iter().flatten().next().map_or(Ok(rules), Err)
    }

    /// Each pack that has something wrong with it in `packed`, which came from this stack.
    pub(crate) fn problems<'a>(&'a self, packed: &'a Packed) -> impl Iterator<Item = (&'a PackEntry, &'a Problem)> {
        let entries = self.entries.iter().zip(&packed.left_out);
        entries.filter_map(|(entry, left_out)| Some((entry, entry.problem.as_ref().or(left_out.as_ref())?)))
    }

    /// Keeps the last good version of each pack, and notes what is wrong with its files as they are in `newer`.
    pub(crate) fn note_problems(&mut self, newer: &Self, problems: Vec<Option<Problem>>) {
        for ((entry, newer), problem) in self.entries.iter_mut().zip(&newer.entries).zip(problems) {
            entry.stamp = newer.stamp;
            entry.problem = problem;
        }
    }
}
