//! Arguments, then the one loop: input, update, draw, next frame.

#[cfg(feature = "window")]
use {
    macroquad::prelude::next_frame,
    pocket_arcade::app::App,
    pocket_arcade::engine::Context,
    pocket_arcade::platform::{self, StorageBackend},
    pocket_arcade::route::Route,
    pocket_arcade::store::Store,
    pocket_arcade::window_runner::{self, WindowRunner},
};

#[cfg(feature = "window")]
async fn run(mut app: App, route_stack: Vec<Route>) {
    let mut runner = WindowRunner::open(&mut app);
    app.start(route_stack);
    while app.is_running() {
        for event in runner.poll_events(&mut app) {
            app.input(event);
        }
        app.update(runner.frame_seconds());
        app.draw();
        runner.present(&mut app);
        next_frame().await;
    }
    runner.close(&mut app);
}

#[cfg(feature = "window")]
fn open_window(route_stack: Vec<Route>) {
    let app = App::new(Context::new(Store::new(StorageBackend::default()), platform::unix_time_seconds()));
    macroquad::Window::from_config(window_runner::build_config(&app.cx.options), run(app, route_stack));
}

/// The page's address arrives as the first event.
#[cfg(target_arch = "wasm32")]
fn main() {
    open_window(vec![Route::Launcher]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use pocket_arcade::cli;
    use std::ops::ControlFlow;

    match cli::run() {
        ControlFlow::Break(status) => status,
        #[cfg(feature = "window")]
        ControlFlow::Continue(route_stack) => {
            match platform::catch_missing_display(|| open_window(route_stack)) {
                Ok(()) => std::process::ExitCode::SUCCESS,
                Err(cause) => cli::fail(&cause),
            }
        }
    }
}
