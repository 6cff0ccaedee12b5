//! tests/fixtures/bot-runs.json holds the final state of one bot run for each game and rules version.
//! A state is a few gameplay values, so that a change of the save format does not affect it.

use super::fixtures::read_json;
use pocket_arcade::framework::{GameId, Rules};
use pocket_arcade::games::{GAMES, dot, maze, rogue, shooter, timber};
use pocket_arcade::random::Random;
use serde_json::{Value, json};

fn create_random() -> Random {
    Random::from_typed_text("pinned")
}

fn assert_pinned(game: GameId, state: Value) {
    let rules_version = GAMES[game as usize].descriptor.rules_version;
    let game = game.as_str();
    assert_eq!(
        state,
        read_json("bot-runs.json")[game][rules_version.to_string()],
        "{game} differs from rules version {rules_version}. Raise its rules_version, and add its state to bot-runs.json: {state}"
    );
}

#[test]
fn timber_ends_in_the_pinned_state() {
    use timber::rules::{Command, Mode, Timber, bot};
    let mut game = Timber::new(Mode::Classic, create_random());
    while !game.is_over() {
        if game.ticks.is_multiple_of(12) {
            game.step(Command::Chop { player: 0, side: bot::safe_side(&game.fields[0]) });
        }
        game.step(Command::Tick);
    }
    let field = &game.fields[0];
    let state = json!({ "ticks": game.ticks, "chops": field.chops, "trunk": field.trunk });
    assert_pinned(GameId::Timber, state);
}

#[test]
fn starfall_ends_in_the_pinned_state() {
    use shooter::rules::{Command, Difficulty, Shooter, bot::Bot};
    let mut game = Shooter::new(Difficulty::Normal, Default::default(), create_random());
    let mut bot = Bot::new(0);
    for _ in 0..3 * 60 * 60 {
        game.step(Command::Tick(bot.next_input(&game)));
    }
    let state = json!({
        "wave": game.wave, "score": game.score, "kills": game.stats.kills, "grazes": game.stats.grazes,
        "lives": game.ship.lives, "position": game.ship.position,
    });
    assert_pinned(GameId::Shooter, state);
}

#[test]
fn mouse_king_ends_in_the_pinned_state() {
    use rogue::rules::{Rogue, bot};
    let mut game = Rogue::new(create_random());
    while !game.is_over() && game.turn < 1500 {
        game.step(bot::choose_cautious_command(&game));
    }
    let state = json!({
        "turn": game.turn, "depth": game.depth, "kills": game.kills, "battery": game.battery,
        "health": game.hero.health, "position": game.hero.position,
    });
    assert_pinned(GameId::Rogue, state);
}

/// A random walk on each level, which depends on the sharks and not on the solver.
#[test]
fn so_long_ends_in_the_pinned_state() {
    use maze::rules::{Command, Dive, campaign::LEVELS};
    let mut random = create_random();
    let walk_level = |map| {
        let mut dive = Dive::new(&map);
        for _ in 0..300 {
            dive.step(&map, *random.pick(&Command::ALL).unwrap());
        }
        dive.moves
    };
    let move_counts: Vec<_> = LEVELS.iter().map(|level| level.map()).map(walk_level).collect();
    assert_pinned(GameId::Maze, json!({ "move_counts": move_counts }));
}

/// The solver's route through rooms from each chapter.
#[test]
fn dot_ends_in_the_pinned_state() {
    use dot::rules::{Position, Solver};
    let solve_room = |room| {
        let mut position = Position::new(room);
        for command in
            Solver::new(room, &position).search(usize::MAX).unwrap().into_solution().unwrap().commands
        {
            position.step(room, command);
        }
        json!([position.switches, position.dot])
    };
    let ids = [
        "playground",
        "long_way_round",
        "stuck",
        "roundabout",
        "escort",
        "unlock",
        "piggyback",
        "full_circle",
        "overshoot",
        "back_door",
        "single_file",
        "seesaw",
        "keystone",
    ];
    let rooms = ids.map(|id| solve_room(&dot::levels::Level::find(id).unwrap().room));
    assert_pinned(GameId::Dot, json!({ "switches_and_positions": rooms }));
}
