//! `cargo bench --bench solver` times the solver on large and awkward maps, whole and slice by slice.
//! With `-- par` it counts the small, crowded maps on which an exact search beats par.

#[path = "../tests/support/exhaustive.rs"]
mod exhaustive;
#[path = "table/probe/maps.rs"]
mod maps;
#[path = "../tests/support/maze_maps.rs"]
mod maze_maps;

use maps::map;
use pocket_arcade::ber::{Map, tile};
use pocket_arcade::games::maze::rules::Dive;
use pocket_arcade::games::maze::solver::{Route, STEPS_PER_SLICE, Solver, solve};
use pocket_arcade::grid::Point;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Slices are deterministic, so the minimum duration over the runs excludes interference by other processes.
const RUN_COUNT: usize = 3;
const PAR_MAP_COUNT: u64 = 400;

fn main() {
    if std::env::args().any(|argument| argument == "par") {
        compare_par_with_exhaustive_search();
    } else {
        time_large_maps();
    }
}

fn compare_par_with_exhaustive_search() {
    let mut suboptimal_count = 0;
    let mut proved_count = 0;
    for seed in 0..PAR_MAP_COUNT {
        let map = exhaustive::generate_crowded_map(seed, exhaustive::MAX_FISH);
        let route = solve(&map);
        if route.optimal {
            proved_count += 1;
        }
        if let Some(moves) = exhaustive::find_win_below(&map, route.commands.len()) {
            println!("Seed {seed} has par {} and is won in {moves}.", route.commands.len());
            assert!(!route.optimal, "seed {seed}: the route is marked optimal, but {moves} moves suffice");
            suboptimal_count += 1;
        }
    }
    println!("Of {PAR_MAP_COUNT} maps, par is proved on {proved_count} and beaten on {suboptimal_count}.");
    assert!(suboptimal_count * 100 < PAR_MAP_COUNT);
}

fn time_large_maps() {
    let floor = |_| tile::FLOOR;
    // The nearest-fish search from the end of each column visits most of the map.
    let comb = |position: Point| match (position.x % 2, position.y) {
        (0, 2..) => tile::WALL,
        (_, 3998) => tile::FISH,
        _ => tile::FLOOR,
    };
    time_map("room", map(40, 20, floor, 12, 0));
    time_map("room", map(40, 20, floor, 12, 30));
    time_map("room", map(80, 50, floor, 300, 0));
    time_map("room", map(80, 50, floor, 300, 40));
    time_map("room", map(300, 200, floor, 2900, 0));
    time_map("room", map(4000, 4000, floor, 12, 0));
    time_map("room", map(4000, 4000, floor, 50_000, 200_000));
    time_map("full", map(4000, 4000, |_| tile::FISH, 0, 0));
    time_map("comb", map(3999, 4000, comb, 0, 0));
}

fn time_map(name: &str, map: Map) {
    let map = Rc::new(map);
    let (route, mut slices) = time_slices(&map);
    for _ in 1..RUN_COUNT {
        for (min_duration, duration) in slices.iter_mut().zip(time_slices(&map).1) {
            *min_duration = duration.min(*min_duration);
        }
    }
    let total: Duration = slices.iter().sum();
    let longest = slices.iter().max().unwrap();
    print!("{name} {}x{}, ", map.width(), map.height());
    print!("{} fish, {} sharks: ", map.fish_count(), map.shark_count());
    print!("{} moves, optimal {}, ", route.commands.len(), route.optimal);
    println!("{total:.2?} in {} slices, the longest {longest:.2?}", slices.len());
}

fn time_slices(map: &Rc<Map>) -> (Route, Vec<Duration>) {
    let mut solver = Solver::new(Rc::clone(map), &Dive::new(map));
    let mut slices = Vec::new();
    loop {
        let start_time = Instant::now();
        let route = solver.advance(STEPS_PER_SLICE);
        slices.push(start_time.elapsed());
        if let Some(route) = route {
            return (route.clone(), slices);
        }
    }
}
