//! The placeholder for a screen whose chunk is not loaded.

use crate::engine::color::{INK, WHITE};
use crate::engine::input::BACK;
use crate::engine::ui::{self, Menu};
use crate::engine::*;
use crate::platform::{self, ChunkNotLoaded, Download};
use crate::route::{Route, Transition};

/// A shorter wait shows nothing, so that no word flashes by.
const LABEL_DELAY_SECONDS: f32 = 0.25;
/// After this long the download may have stalled, and can be started again.
const STALL_TIMEOUT_SECONDS: f32 = 8.0;

enum Answer {
    Retry,
    Exit,
}

pub struct Loading {
    /// None once it has been returned in a transition.
    route: Option<Route>,
    chunk_name: &'static str,
    menu: Menu,
    seconds: f32,
}

impl Loading {
    pub fn new(route: Route, ChunkNotLoaded(chunk_name): ChunkNotLoaded) -> Self {
        Self { route: Some(route), chunk_name, menu: Menu::default(), seconds: 0.0 }
    }

    /// Closing the launcher would end the program.
    fn can_exit(&self) -> bool {
        !matches!(self.route, Some(Route::Launcher))
    }
}

impl Screen for Loading {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let download = platform::request_chunk(self.chunk_name);
        if download == Download::Loaded {
            // If the route led to nothing, this screen is still here, and leaves.
            return self.route.take().map_or(Transition::Pop, Transition::Replace);
        }
        if self.can_exit() && cx.input.menu_action() == Some(BACK) {
            return Transition::Pop;
        }
        let message = match download {
            Download::Failed => "This could not be loaded.\nYour saves are safe.",
            _ if self.seconds > STALL_TIMEOUT_SECONDS => "Still loading...",
            _ => return Transition::None,
        };
        let mut answers = vec![(Answer::Retry, "Try again")];
        answers.extend(self.can_exit().then_some((Answer::Exit, "Exit")));
        match ui::choice_dialog(cx, &mut self.menu, message, answers) {
            Some(Answer::Retry) => {
                platform::retry_chunk(self.chunk_name);
                self.seconds = 0.0;
            }
            Some(Answer::Exit) => return Transition::Pop,
            None => {}
        }
        Transition::None
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) {
        self.seconds += seconds;
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        canvas.fill_all(INK);
        if self.seconds > LABEL_DELAY_SECONDS {
            canvas.draw_label("Loading...", canvas.area(), style(WHITE).centered());
        }
    }

    /// Only a route with a URL fragment is copied, since a file may be large.
    fn route(&self) -> Option<Route> {
        self.route.as_ref().filter(|route| route.to_url_fragment().is_some()).cloned()
    }
}
