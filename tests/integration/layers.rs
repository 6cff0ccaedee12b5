//! No directory imports another in a cycle, no game depends on another, and rules stay pure.
//! The directories and the games are found by looking, so a new one is covered from its first file.

use pocket_arcade::games::GAMES;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each part of the program, with the parts that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn rust_files(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn list_game_directories() -> BTreeSet<String> {
    let paths = fs::read_dir(src().join("games")).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.is_dir())
        .map(|path| path.file_name().unwrap().to_str().unwrap().into())
        .collect()
}

/// `src/games/dot/view/mod.rs` is the module `games::dot::view`.
fn module_of(file: &Path) -> Vec<String> {
    let path = file.strip_prefix(src()).unwrap().with_extension("");
    path.iter().map(|name| name.to_str().unwrap().to_owned()).filter(|name| name != "mod").collect()
}

/// A game's rules, its solver, the rest of a game, and each top-level module are parts.
fn part_of(module: &[String]) -> String {
    match module {
        [games, game, layer, ..] if games == "games" && (layer == "rules" || layer == "solver") => {
            format!("games/{game}/{layer}")
        }
        [games, game, ..] if games == "games" && list_game_directories().contains(game) => {
            format!("games/{game}")
        }
        _ => module.first().cloned().unwrap_or_default(),
    }
}

/// Every path in the code, with the groups of a `use` spelled out: `a::{b, c::d}` is `a::b` and `a::c::d`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let code: Vec<&str> = code.lines().map(|line| line.split("//").next().unwrap()).collect();
    let code = code.join("\n").replace("::", "\u{1}");
    let mut paths = Vec::new();
    let mut prefixes = vec![String::new()];
    let mut word = String::new();
    for character in code.chars() {
        if character.is_alphanumeric() || matches!(character, '_' | '\u{1}') {
            word.push(character);
            continue;
        }
        let path = prefixes.last().unwrap().clone() + &word;
        if !word.is_empty() && path.contains('\u{1}') {
            paths.push(path.split_terminator('\u{1}').map(String::from).collect::<Vec<_>>());
        }
        match character {
            '{' if word.ends_with('\u{1}') => {
                paths.pop();
                prefixes.push(path);
            }
            '}' if prefixes.len() > 1 => _ = prefixes.pop(),
            _ => {}
        }
        word.clear();
    }
    paths
}

fn parts_imported(module: &[String], code: &str) -> BTreeSet<String> {
    // A file's unit tests are a module deeper, and their `super` is the file itself.
    let code = code.split("#[cfg(test)]").next().unwrap();
    let resolve = |path: Vec<String>| {
        let ups = path.iter().take_while(|name| *name == "super").count();
        match path[0].as_str() {
            "crate" => Some(part_of(&path[1..])),
            "super" => Some(part_of(&[&module[..module.len() - ups], &path[ups..]].concat())),
            "macroquad" => Some("macroquad".into()),
            _ => None,
        }
    };
    paths(code).into_iter().filter_map(resolve).filter(|part| *part != part_of(module)).collect()
}

fn imports() -> Imports {
    let mut imports = Imports::new();
    for file in rust_files(&src()) {
        let module = module_of(&file);
        let parts = parts_imported(&module, &fs::read_to_string(&file).unwrap());
        imports.entry(part_of(&module)).or_default().extend(parts);
    }
    // The list of games names them by a relative path.
    imports
        .get_mut("games")
        .unwrap()
        .extend(list_game_directories().iter().map(|game| format!("games/{game}")));
    imports
}

/// Peels off the parts that import nothing that is left. What stays is in a cycle, or depends on one.
fn find_cyclic_modules(mut imports: Imports) -> Imports {
    while let Some(leaf) =
        imports.keys().find(|part| imports[*part].iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(&leaf.clone());
    }
    imports
}

#[test]
fn every_form_of_import_is_seen() {
    let module = ["games".to_owned(), "dot".into(), "rules".into()];
    for code in [
        "use crate::engine::*;",
        "use crate::{grid::{Point, point}, engine::Canvas};",
        "let size = super::super::super::engine::FIELD;",
    ] {
        assert!(parts_imported(&module, code).contains("engine"), "{code}");
    }
    assert!(parts_imported(&module, "use super::view::DotView;").contains("games/dot"));
    assert!(parts_imported(&module, "let engine = 1; // crate::engine::FIELD\n").is_empty());
}

#[test]
fn imports_have_no_cycle() {
    let mut imports = imports();
    assert_eq!(find_cyclic_modules(imports.clone()), Imports::new());
    imports.get_mut("store").unwrap().insert("framework".into());
    assert!(find_cyclic_modules(imports).contains_key("store"));
}

#[test]
fn games_import_only_what_their_layer_allows() {
    let imports = imports();
    for game in list_game_directories() {
        let rules = format!("games/{game}/rules");
        let impure =
            imports[&rules].iter().find(|part| !["ber", "grid", "random", "rules"].contains(&part.as_str()));
        assert_eq!(impure, None, "{rules}");
        let other = imports[&format!("games/{game}")]
            .iter()
            .find(|part| part.starts_with("games") && !part.starts_with(&format!("games/{game}/")));
        assert_eq!(other, None, "{game}");
        let root = fs::read_to_string(src().join(&rules).join("mod.rs")).unwrap();
        assert!(root.contains("#![deny(clippy::disallowed_types, clippy::float_arithmetic)]"), "{rules}");
    }
}

#[test]
fn maze_solver_imports_only_its_rules_and_pure_modules() {
    let allowed = ["ber", "games/maze/rules", "grid", "random"].map(String::from).into();
    let imports = &imports()["games/maze/solver"];
    assert!(imports.is_subset(&allowed), "{imports:?}");
}

#[test]
fn maze_solver_denies_impure_types_and_float_arithmetic() {
    let root = fs::read_to_string(src().join("games/maze/solver/mod.rs")).unwrap();
    assert!(root.contains("#![deny(clippy::disallowed_types, clippy::float_arithmetic)]"));
}

#[test]
fn every_game_is_listed_under_its_directory_name() {
    assert_eq!(
        list_game_directories(),
        GAMES.iter().map(|game| game.descriptor.id.as_str().to_owned()).collect()
    );
}
