//! Timber.

mod layout;
mod rules;
mod view;

use crate::support::*;
use pocket_arcade::framework::Rules;
use pocket_arcade::platform::{Event, WindowState};

fn start_mode(window: WindowState, mode_id: &str) -> TestApp {
    let mut app = TestApp::new(window);
    app.start_run(GameId::Timber, mode_id, "oak");
    app
}

fn press_in_one_frame(app: &mut TestApp, keys: Vec<Button>) -> &mut TestApp {
    app.send_events(keys.into_iter().flat_map(|key| [Event::KeyDown(key), Event::KeyUp(key)]))
}

/// Chops from the left until the run is over.
fn hit_branch(app: &mut TestApp) -> &mut TestApp {
    while !app.timber_state().is_over() {
        app.press(&[Button::Left]);
    }
    app
}

/// In Versus, makes the player of each key in `keys` hit a branch within one frame.
fn lose_round<'a>(app: &'a mut TestApp, keys: &[Button]) -> &'a mut TestApp {
    press_in_one_frame(app, keys.repeat(40))
}
