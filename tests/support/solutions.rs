//! Solves the puzzle that is on the screen.

use super::{Button, TestApp};
use pocket_arcade::scene::Scene;

/// In the order of `Direction`.
const ARROWS: [Button; 4] = [Button::Up, Button::Right, Button::Down, Button::Left];

/// Returns the keys of an optimal solution from the current position, allowing for a rotated board.
pub fn best_keys(app: &TestApp) -> Vec<Button> {
    let cx = &app.app.cx;
    match app.scene() {
        Scene::Maze(scene) => {
            use pocket_arcade::games::maze::{rules::Command, solver::solve_from};
            let game = scene.play_screen().expect("no map is being played").game();
            let board = game.view.board(&game.state, cx);
            let to_key = |command| match command {
                Command::Swim(direction) => ARROWS[board.direction(direction) as usize],
                Command::Wait => Button::Space,
                Command::Ping => Button::E,
            };
            solve_from(game.state.map(), &game.state.dive).commands.into_iter().map(to_key).collect()
        }
        Scene::Dot(scene) => {
            use pocket_arcade::games::dot::Layout;
            use pocket_arcade::games::dot::rules::{Command, Solver};
            const COLORS: [Button; 4] = [Button::Digit1, Button::Digit2, Button::Digit3, Button::Digit4];
            let attempt = &scene.play_screen().expect("no room is being played").game().state;
            let room = &attempt.level.room;
            let quarter_turns = usize::from(Layout::new(room, cx).placement.is_rotated);
            let to_key = |command| match command {
                Command::Move(direction) => ARROWS[direction.rotated(quarter_turns) as usize],
                Command::Switch(color) => COLORS[color as usize],
                Command::Cycle => Button::Space,
            };
            let solution = Solver::new(room, &attempt.position).search(usize::MAX).unwrap().into_solution();
            solution.into_iter().flat_map(|solution| solution.commands).map(to_key).collect()
        }
        _ => panic!("the top scene is not a puzzle"),
    }
}
