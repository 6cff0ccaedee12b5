//! Plays each game from fixed seeds and prints a hash of each final state. `replay.test.js` runs this
//! natively and as wasm, where `usize` is half as wide, and compares the two.

use pocket_arcade::games::dot::{levels::levels, rules as dot};
use pocket_arcade::games::maze::rules as maze;
use pocket_arcade::games::maze::rules::campaign;
use pocket_arcade::games::maze::solver;
use pocket_arcade::games::rogue::rules as rogue;
use pocket_arcade::games::shooter::rules as shooter;
use pocket_arcade::games::timber::rules as timber;
use pocket_arcade::grid::Direction;
use pocket_arcade::platform::print_line;
use pocket_arcade::random::{Random, fnv1a_64};
use pocket_arcade::rules::Rules;

const SEEDS: [&str; 3] = ["one", "2027-01-31", "né 🐬"];

fn main() {
    for seed in SEEDS {
        let random = || Random::from_text(seed);
        print_hash("maze", seed, &play_maze(random()));
        print_hash("rogue", seed, &play_rogue(random()));
        print_hash("shooter", seed, &play_shooter(random()));
        print_hash("timber", seed, &play_timber(random()));
        print_hash("dot", seed, &play_dot(random()));
    }
}

fn print_hash(game: &str, seed: &str, state: &impl serde::Serialize) {
    let json = serde_json::to_vec(state).unwrap();
    print_line(&format!("{game} {seed}: {} bytes, hash {:016x}", json.len(), fnv1a_64(&json)));
}

/// The solver's route through one of the levels with sharks.
fn play_maze(mut random: Random) -> (String, maze::Dive) {
    let map = random.pick(&campaign::LEVELS[20..]).unwrap().map();
    let (route, mut dive) = (solver::solve(&map).commands, maze::Dive::new(&map));
    for &command in &route {
        dive.step(&map, command);
    }
    (route.iter().map(|command| command.to_char()).collect(), dive)
}

fn play_rogue(random: Random) -> rogue::Rogue {
    let mut game = rogue::Rogue::new(random);
    for _ in 0..2000 {
        if !game.is_over() {
            game.step(rogue::bot::choose_cautious_command(&game));
        }
    }
    game
}

fn play_shooter(random: Random) -> shooter::Shooter {
    let mut game = shooter::Shooter::new(shooter::Difficulty::Normal, Default::default(), random);
    let mut bot = shooter::bot::Bot::new(0);
    for _ in 0..3 * 60 * 60 {
        game.step(shooter::Command::Tick(bot.next_input(&game)));
    }
    game
}

fn play_timber(random: Random) -> timber::Timber {
    let mut game = timber::Timber::new(timber::Mode::Classic, random);
    while !game.is_over() {
        if game.ticks.is_multiple_of(15) {
            game.step(timber::Command::Chop { player: 0, side: timber::bot::safe_side(&game.fields[0]) });
        }
        game.step(timber::Command::Tick);
    }
    game
}

/// A random walk in every room.
fn play_dot(mut random: Random) -> Vec<dot::Position> {
    let mut positions = Vec::new();
    for level in levels() {
        let mut position = dot::Position::new(&level.room);
        for _ in 0..300 {
            let direction = Direction::ALL[random.index_below(4)];
            let command =
                if random.chance_percent(20) { dot::Command::Cycle } else { dot::Command::Move(direction) };
            position.step(&level.room, command);
        }
        positions.push(position);
    }
    positions
}
