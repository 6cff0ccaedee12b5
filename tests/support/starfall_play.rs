//! Opens Starfall states in a `TestApp`.

use super::{LaunchSource, TestApp};
use pocket_arcade::framework::{Game, PlayScreen};
use pocket_arcade::games::shooter::ShooterView;
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Difficulty, Scope, Shooter};
use pocket_arcade::platform::WindowState;
use pocket_arcade::random::Random;
use pocket_arcade::scene::Scene;

pub fn get_state(app: &TestApp) -> &Shooter {
    &get_game(app).state
}

pub fn get_game(app: &TestApp) -> &Game<ShooterView> {
    let Scene::Shooter(scene) = app.scene() else { panic!("the top scene is not Starfall") };
    scene.play_screen().expect("the top scene is not the play screen").game()
}

/// Plays `state` as a scored run of the mode `normal-2`, with no countdown.
pub fn open_state(app: &mut TestApp, state: Shooter) -> &mut TestApp {
    let screen = PlayScreen::with_state(state, LaunchSource::Menu, &app.app.cx);
    app.push_scene(Scene::Shooter(screen.into()))
}

pub fn create_app_with_state(window: WindowState, state: Shooter) -> TestApp {
    let mut app = TestApp::new(window);
    open_state(&mut app, state);
    app
}

pub fn create_hard_run_at_wave(wave: i32) -> Shooter {
    Shooter { wave, ..Shooter::new(Difficulty::Hard, ShipKind::Kestrel, Random::new(1)) }
}

pub fn create_guardian_at_one_health(kind: GuardianKind) -> Shooter {
    let practice = create_hard_run_at_wave(0).at_phase(kind, kind.phase_count() - 1);
    let mut state = Shooter { scope: Scope::Run, ..practice };
    let guardian = state.guardian.as_mut().unwrap();
    guardian.health = 1;
    guardian.age = 0;
    guardian.position = pixels(120, 70);
    state
}
