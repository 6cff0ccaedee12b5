//! Resolves map arguments: files, directories, and `-` for standard input.

use super::check::format_problem;
use crate::ber::{Map, ReadOptions};
use crate::platform::files::{MapFile, find_map_files};
use std::path::{Path, PathBuf};

const STANDARD_INPUT: &str = "-";

/// Replaces each directory with the maps under it. A directory without maps is kept, to be reported.
pub fn expand_directories(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expand_path = |path: &PathBuf| {
        let maps = if path.is_dir() { find_map_files(path, usize::MAX) } else { Vec::new() };
        if maps.is_empty() { vec![path.clone()] } else { maps }
    };
    paths.iter().flat_map(expand_path).collect()
}

pub fn open_file(path: &Path) -> MapFile {
    if path == Path::new(STANDARD_INPUT) { MapFile::from_standard_input() } else { MapFile::open(path) }
}

/// Returns the file name and the map, or the first problem as one line.
pub fn load_map(path: &Path, options: &ReadOptions) -> Result<(String, Map), String> {
    let file = open_file(path);
    let map = file.validate(options).map_err(|errors| format_problem(path, &errors, 0))?;
    Ok((file.name, map))
}
