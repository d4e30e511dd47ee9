//! Checks the borders inside each crate, which the compiler cannot: imports run one way, the
//! simulation is deterministic, and the view only reads. `docs/architecture.md` gives the reasons.
//!
//! It parses every module that a crate declares, except those behind `#[cfg(test)]`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    Attribute, Ident, Item, ItemUse, UseTree,
    visit::{self, Visit},
};

const CRATES: [&str; 5] =
    ["crates/arcade/src", "crates/core/src", "crates/python/src", "crates/tools/src", "src"];

/// A path from a crate's root, such as `["view", "hud"]`.
type ModulePath = Vec<String>;

/// What one source file mentions.
#[derive(Default)]
struct Module {
    path: ModulePath,
    children: Vec<String>,
    /// Each name that it imports, with the path that the name stands for.
    imports: BTreeMap<String, ModulePath>,
    /// The paths that it writes out in its code, starting with `crate` or `super`.
    inline_paths: Vec<ModulePath>,
    identifiers: BTreeSet<String>,
    /// The types that it names behind `&mut` or in `ResMut`.
    mutated_types: BTreeSet<String>,
}

impl Module {
    /// Resolves `crate`, `super`, `self` and a child's name. `None` for a path into another crate.
    fn absolute(&self, written: &[String]) -> Option<ModulePath> {
        let ups = written.iter().take_while(|name| *name == "super").count();
        Some(match written[0].as_str() {
            "crate" => written[1..].to_vec(),
            "super" => [&self.path[..self.path.len() - ups], &written[ups..]].concat(),
            "self" => [&self.path, &written[1..]].concat(),
            _ if self.children.contains(&written[0]) => [&self.path, written].concat(),
            _ => return None,
        })
    }

    fn add_imports(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &Ident| [prefix, &[name.to_string()]].concat();
        let (name, written) = match tree {
            UseTree::Path(path) => return self.add_imports(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(prefix, tree));
            }
            UseTree::Name(name) if name.ident == "self" => (prefix.join("::"), prefix.to_vec()),
            UseTree::Name(name) => (name.ident.to_string(), with(&name.ident)),
            UseTree::Rename(rename) => (rename.rename.to_string(), with(&rename.ident)),
            UseTree::Glob(_) => (prefix.join("::"), prefix.to_vec()),
        };
        if let Some(path) = self.absolute(&written) {
            self.imports.insert(name, path);
        }
    }

    fn add_mutated_type(&mut self, mutated: &syn::Type) {
        if let syn::Type::Path(mutated) = mutated {
            self.mutated_types.extend(mutated.path.segments.last().map(|it| it.ident.to_string()));
        }
    }
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| {
        let condition = condition.meta.require_list().unwrap().tokens.to_string();
        condition == "test" || condition.starts_with("all (test ,")
    })
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !is_test_only(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_test_only(&item.attrs) {
            self.add_imports(&[], &item.tree);
            visit::visit_item_use(self, item);
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let written: Vec<_> = path.segments.iter().map(|it| it.ident.to_string()).collect();
        if ["crate", "super"].contains(&written[0].as_str()) {
            self.inline_paths.extend(self.absolute(&written));
        }
        let last = path.segments.last().unwrap();
        if let syn::PathArguments::AngleBracketed(arguments) = &last.arguments
            && let Some(syn::GenericArgument::Type(resource)) = arguments.args.last()
            && last.ident == "ResMut"
        {
            self.add_mutated_type(resource);
        }
        visit::visit_path(self, path);
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        if reference.mutability.is_some() {
            self.add_mutated_type(&reference.elem);
        }
        visit::visit_type_reference(self, reference);
    }

    fn visit_ident(&mut self, identifier: &Ident) {
        self.identifiers.insert(identifier.to_string());
    }
}

/// Every module of the crate whose sources are in `folder`.
fn modules(folder: &str) -> BTreeMap<ModulePath, Module> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut modules, mut unread) = (BTreeMap::new(), vec![ModulePath::new()]);
    while let Some(path) = unread.pop() {
        let base = root.join(path.join("/"));
        let files = [base.join("lib.rs"), base.join("mod.rs"), base.with_extension("rs")];
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap();
        let file = syn::parse_file(&text).unwrap();
        let children = file.items.iter().filter_map(|item| match item {
            Item::Mod(child) if child.content.is_none() && !is_test_only(&child.attrs) => {
                Some(child.ident.to_string())
            }
            _ => None,
        });
        let children: Vec<_> = children.collect();
        unread
            .extend(children.iter().map(|child| [&path[..], std::slice::from_ref(child)].concat()));
        let mut module = Module { path: path.clone(), children, ..Module::default() };
        module.visit_file(&file);
        modules.insert(path, module);
    }
    modules
}

/// The module that defines what `path` names, found by following re-exports.
fn defining_module(modules: &BTreeMap<ModulePath, Module>, path: &[String]) -> ModulePath {
    let depth = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap();
    match path.get(depth).and_then(|name| modules[&path[..depth]].imports.get(name)) {
        Some(source) if source != path => defining_module(modules, source),
        _ => path[..depth].to_vec(),
    }
}

/// The imports between sibling modules that lie on a circle, as `a::b -> a::c`.
fn circular_imports(folder: &str) -> Vec<String> {
    let modules = modules(folder);
    let mut edges = BTreeSet::new();
    for (from, module) in &modules {
        for path in module.imports.values().chain(&module.inline_paths) {
            let to = defining_module(&modules, path);
            let shared = from.iter().zip(&to).take_while(|(from, to)| from == to).count();
            if shared < from.len().min(to.len()) {
                edges.insert((from[..=shared].join("::"), to[..=shared].join("::")));
            }
        }
    }
    let reaches = |start: &String, goal: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(next) = open.pop() {
            let onward = edges.iter().filter(|(from, to)| from == next && seen.insert(to));
            open.extend(onward.map(|(_, to)| to));
        }
        seen.contains(goal)
    };
    let circular = edges.iter().filter(|(from, to)| reaches(to, from));
    circular.map(|(from, to)| format!("{from} -> {to}")).collect()
}

/// The modules at or below `top`, which must exist.
fn modules_in(folder: &str, top: &str) -> Vec<Module> {
    let all = modules(folder).into_values();
    let found: Vec<_> = all.filter(|module| module.path.join("::").starts_with(top)).collect();
    assert!(!found.is_empty(), "there is no module {top}");
    found
}

#[test]
fn imports_between_sibling_modules_run_one_way() {
    let circular = CRATES.map(circular_imports).concat();
    assert!(circular.is_empty(), "these imports form circles:\n{}", circular.join("\n"));
}

#[test]
fn the_rules_know_no_engine_and_the_simulation_is_deterministic() {
    let banned: [(&str, &[&str]); 3] = [
        ("rules", &["bevy_ecs", "clap", "io", "rng"]),
        ("sim", &["formats", "f32", "f64", "HashMap", "HashSet", "Local"]),
        ("game", &["serde"]),
    ];
    for (top, words) in banned {
        for module in modules_in("crates/core/src", top) {
            let found = words.iter().find(|&&word| module.identifiers.contains(word));
            assert_eq!(found, None, "in {}", module.path.join("::"));
        }
    }
}

#[test]
fn the_view_only_reads_the_game() {
    for module in modules_in("src", "view") {
        let read_only = ["ShownGame", "Viewport", "HudOptions", "BoardLayout", "ViewOptions"];
        let found = read_only.into_iter().find(|&name| module.mutated_types.contains(name));
        assert_eq!(found, None, "changed in {}", module.path.join("::"));
    }
}
