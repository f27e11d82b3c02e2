//! Reads a crate's source and finds which of its files each file imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

/// A path as it is written, such as `["crate", "ui", "Canvas"]`, or a module's path from the crate's root.
pub(crate) type Segments = Vec<String>;

/// For the module of each file, the modules of the other files that it imports.
pub(crate) type Imports = BTreeMap<Segments, BTreeSet<Segments>>;

/// A re-export may name another; a longer chain than this is a name that imports itself.
const MAX_REEXPORTS: usize = 8;

#[derive(Default)]
struct Module {
    /// The module whose file holds this one. Only an inline module's differs from its own path.
    file: Segments,
    defined: BTreeSet<String>,
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every path in its `use` items and its code.
    paths: Vec<Segments>,
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<Segments, Module>,
}

/// Imports through a re-export count for the file that defines the item. Unit tests are left out.
pub(crate) fn read(root_file: &Path) -> Imports {
    let mut source = Crate::default();
    source.read_file(root_file, root_file.parent().unwrap(), Vec::new());

    let mut imports = Imports::new();
    for (name, module) in &source.modules {
        let targets = module.paths.iter().filter_map(|path| source.resolve(name, path, 0));
        let files = targets.map(|target| source.modules[&target].file.clone());
        imports.entry(module.file.clone()).or_default().extend(files.filter(|file| *file != module.file));
    }
    imports
}

impl Crate {
    fn read_file(&mut self, file: &Path, folder: &Path, name: Segments) {
        let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let items = syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display())).items;
        self.read_items(&items, folder, name.clone(), name);
    }

    fn read_items(&mut self, items: &[Item], folder: &Path, name: Segments, file: Segments) {
        let mut module = Module { file, ..Module::default() };
        for item in items.iter().filter(|item| !is_for_tests(item)) {
            match item {
                // A module that is borrowed from another crate's folder is not this crate's to order.
                Item::Mod(child) if child.attrs.iter().any(|attribute| attribute.path().is_ident("path")) => {}
                Item::Mod(child) => {
                    let child_name = [&name[..], &[child.ident.to_string()]].concat();
                    let child_folder = folder.join(child.ident.to_string());
                    match &child.content {
                        Some((_, items)) => self.read_items(items, &child_folder, child_name, module.file.clone()),
                        None => self.read_file(&module_file(&child_folder), &child_folder, child_name),
                    }
                }
                Item::Use(import) => module.add_use(&import.tree, Vec::new()),
                _ => {
                    module.defined.extend(defined_name(item));
                    find_paths(item.to_token_stream(), &mut module.paths);
                }
            }
        }
        self.modules.insert(name, module);
    }

    /// The module that defines what `path` names inside `from`, or `None` if that is outside the crate.
    fn resolve(&self, from: &Segments, path: &[String], depth: usize) -> Option<Segments> {
        let Some((first, rest)) = path.split_first() else { return Some(from.clone()) };
        let module = self.modules.get(from).filter(|_| depth < MAX_REEXPORTS)?;
        let child = [&from[..], &path[..1]].concat();
        match first.as_str() {
            "crate" => self.resolve(&Vec::new(), rest, depth),
            "self" => self.resolve(from, rest, depth),
            "super" => self.resolve(&from.split_last()?.1.to_vec(), rest, depth),
            _ if self.modules.contains_key(&child) => self.resolve(&child, rest, depth),
            _ if module.defined.contains(first) => Some(from.clone()),
            _ => match module.aliases.get(first) {
                Some(alias) => self.resolve(from, &[alias, rest].concat(), depth + 1),
                None => module.globs.iter().find_map(|glob| self.resolve(from, &[glob, path].concat(), depth + 1)),
            },
        }
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Segments) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_use(&step.tree, path);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, path.clone());
                }
            }
            UseTree::Glob(_) => {
                self.paths.push(path.clone());
                self.globs.push(path);
            }
            UseTree::Name(leaf) => self.add_alias(path, &leaf.ident, None),
            UseTree::Rename(leaf) => self.add_alias(path, &leaf.ident, Some(&leaf.rename)),
        }
    }

    fn add_alias(&mut self, mut path: Segments, leaf: &syn::Ident, rename: Option<&syn::Ident>) {
        if leaf != "self" {
            path.push(leaf.to_string());
        }
        let name = rename.map(ToString::to_string).or_else(|| path.last().cloned());
        self.aliases.insert(name.unwrap_or_default(), path.clone());
        self.paths.push(path);
    }
}

fn module_file(folder: &Path) -> PathBuf {
    let beside = folder.with_extension("rs");
    if beside.exists() { beside } else { folder.join("mod.rs") }
}

fn is_for_tests(item: &Item) -> bool {
    let attributes = match item {
        Item::Const(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => return false,
    };
    attributes.iter().any(|attribute| {
        let text = attribute.meta.to_token_stream().to_string().replace(' ', "");
        text == "cfg(test)" || text.starts_with("cfg(all(test,")
    })
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        _ => return None,
    };
    Some(name.to_string())
}

/// Works on tokens and not on the syntax tree, so that it sees inside macros.
fn find_paths(tokens: TokenStream, paths: &mut Vec<Segments>) {
    let mut chains: Vec<Segments> = Vec::new();
    let mut colons = 0;
    for token in tokens {
        match &token {
            TokenTree::Ident(word) => match chains.last_mut() {
                Some(chain) if colons == 2 => chain.push(word.to_string()),
                _ => chains.push(vec![word.to_string()]),
            },
            TokenTree::Group(group) => find_paths(group.stream(), paths),
            _ => {}
        }
        colons = if matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ':') { colons + 1 } else { 0 };
    }
    paths.extend(chains.into_iter().filter(|chain| chain.len() > 1));
}
