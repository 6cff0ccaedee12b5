//! Times Mouse King's turns, floor and raid generation, and serialization: `cargo bench --bench rogue`.

use pocket_arcade::games::rogue::rules::{Event, Rogue, Rules, TOP_FLOOR, bot};
use pocket_arcade::random::Random;
use std::hint::black_box;
use std::time::{Duration, Instant};

const SEEDS: u64 = 20;
const DAYS: usize = 365;

/// Returns the minimum duration of `operation` over three clones of `game`, to exclude scheduling noise.
fn measure_duration<T>(game: &Rogue, operation: impl Fn(&mut Rogue) -> T) -> Duration {
    let measure_once = |_| {
        let mut copy = game.clone();
        let start = Instant::now();
        black_box(operation(&mut copy));
        start.elapsed()
    };
    (0..3).map(measure_once).min().unwrap()
}

fn main() {
    let [mut turns, mut floors, mut views, mut saves] = [const { Vec::new() }; 4];
    let mut forecasts = Vec::new();
    let mut max_save_bytes = 0;
    for seed in 0..SEEDS {
        let mut game = Rogue::new(Random::new(seed));
        while !game.is_over() {
            let command = bot::choose_cautious_command(&game);
            let duration = measure_duration(&game, |game| game.step(command));
            let new_floor = game.step(command).contains(&Event::ChangedFloor { up: true, first_visit: true });
            if new_floor { &mut floors } else { &mut turns }.push(duration);
            views.push(measure_duration(&game, |game| game.compute_field_of_view()));
            if let Some(monster) = game.monsters_in_view().next() {
                forecasts.push(measure_duration(&game, |game| game.forecast_combat(monster)));
            }
            if game.depth == TOP_FLOOR {
                saves.push(measure_duration(&game, |game| serde_json::to_string(game)));
                max_save_bytes = max_save_bytes.max(serde_json::to_string(&game).unwrap().len());
            }
        }
    }
    let placeholder = Rogue::new(Random::new(0));
    let raids = (0..DAYS)
        .map(|day| measure_duration(&placeholder, |_| Rogue::new_raid(Random::new(day as u64), day)))
        .collect();
    println!("{:22}{:>8}{:>10}{:>10}{:>10}", "microseconds", "count", "median", "99%", "worst");
    for (name, mut times) in [
        ("turn", turns),
        ("new floor", floors),
        ("new raid", raids),
        ("field of view", views),
        ("combat forecast", forecasts),
        ("JSON of 13 floors", saves),
    ] {
        times.sort();
        let [median, p99, max] =
            [50, 99, 100].map(|percentile| times[(times.len() - 1) * percentile / 100].as_micros());
        println!("{name:22}{:8}{median:10}{p99:10}{max:10}", times.len());
    }
    println!("largest save: {max_save_bytes} bytes");
}
