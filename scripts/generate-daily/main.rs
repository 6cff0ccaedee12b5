//! Generates a table of daily puzzles and prints it. The output is deterministic.
//!
//!     cargo run --features tools --example generate-daily -- shoals > levels/today/shoals.txt
//!     cargo run --features tools --example generate-daily -- rooms > levels/today/rooms.txt

mod greedy;
mod room;
mod shoal;
mod tile_grid;

use pocket_arcade::daily_puzzles::DAY_COUNT;
use pocket_arcade::random::Random;
use std::collections::BTreeSet;
use std::process::ExitCode;
use tile_grid::TileGrid;

/// One attempt to generate a puzzle for a weekday (0 is Monday). Returns the puzzle and its par.
type Generator = fn(usize, &mut Random) -> Option<(TileGrid, u32)>;

fn main() -> ExitCode {
    let table = std::env::args().nth(1).unwrap_or_default();
    let generate: Generator = match table.as_str() {
        "shoals" => shoal::generate,
        "rooms" => room::generate,
        _ => {
            eprintln!("unknown table {table:?}: expected \"shoals\" or \"rooms\"");
            return ExitCode::FAILURE;
        }
    };
    let mut used = BTreeSet::new();
    for day in 0..DAY_COUNT {
        let mut random = Random::from_text(&table).fork(day as u64);
        let mut candidates = std::iter::repeat_with(|| generate(day % 7, &mut random)).flatten();
        // Reject symmetric puzzles, which mirroring would duplicate.
        let is_new = |grid: &TileGrid| !used.contains(grid) && !grid.mirrorings()[1..].contains(grid);
        let (grid, par) =
            candidates.find(|(grid, _)| is_new(grid)).expect("the candidate iterator is infinite");
        used.extend(grid.mirrorings());
        println!("{par} {}", grid.lines().join(" "));
    }
    ExitCode::SUCCESS
}
