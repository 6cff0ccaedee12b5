//! `arcade generate`.

use super::arguments::GenerateFlags;
use super::output::{escape_control_characters, print};
use crate::ber::{self, GenerationRequest, ProblemKind, Terrain, tile};
use crate::platform::files::write_atomically;
use crate::random::Random;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

const DEFAULT_TILES_PER_COLLECTIBLE: u32 = 40;

pub fn generate_maps(flags: &GenerateFlags) -> Result<(), String> {
    let seed = flags.seed.clone().unwrap_or_else(|| format!("{:?}", SystemTime::now()));
    match &flags.output_directory {
        Some(output_directory) => write_maps(flags, &seed, output_directory),
        None if flags.count > 1 => Err("a file holds one map, so --count needs --out FOLDER".into()),
        None => print(&generate_text(flags, &seed)?),
    }
}

/// Skips the numbers of existing files, so that nothing is overwritten.
fn write_maps(flags: &GenerateFlags, seed: &str, output_directory: &Path) -> Result<(), String> {
    let stem = flags.broken.map_or("map", ProblemKind::name);
    let paths = (1_u64..).map(|number| output_directory.join(format!("{stem}-{number}.ber")));
    let unused_paths = paths.filter(|path| path.symlink_metadata().is_err());
    for (number, path) in (1..=flags.count).zip(unused_paths) {
        // The first map is the one that the same flags print without --out.
        let text = if number == 1 {
            generate_text(flags, seed)
        } else {
            generate_text(flags, &format!("{seed}-{number}"))
        }?;
        let result = fs::create_dir_all(output_directory).and_then(|()| write_atomically(&path, &text));
        result.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        print(&(escape_control_characters(&path.to_string_lossy()) + "\n"))?;
    }
    Ok(())
}

fn generate_text(flags: &GenerateFlags, seed: &str) -> Result<String, String> {
    let GenerateFlags { width, height, enemies, .. } = *flags;
    let collectibles =
        flags.collectibles.unwrap_or((width.saturating_mul(height) / DEFAULT_TILES_PER_COLLECTIBLE).max(1));
    let request = GenerationRequest { width, height, collectibles, enemies, seed };
    let map =
        ber::generate_with_terrain(&request, Terrain { layout: flags.layout, wall_percent: flags.walls })?;
    let text = match flags.broken {
        None => map.text(),
        Some(kind) => ber::inject_defect(&map, kind, &mut Random::from_text(seed))
            .ok_or_else(|| format!("this map has no room for {} alone; ask for a larger one", kind.name()))?,
    };
    let text = if flags.no_final_newline { text.trim_end_matches('\n') } else { &text };
    Ok(text.replace(char::from(tile::SHARK), &flags.enemy.to_string()))
}
