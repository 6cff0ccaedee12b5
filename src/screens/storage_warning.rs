//! Safari deletes a site's storage after seven days without a visit, and other browsers may when
//! space runs low. Where the browser will not promise otherwise, the player is told once.

use super::{MenusChunk, documents};
use crate::engine::input::BACK;
use crate::engine::ui::{self, Menu};
use crate::engine::*;
use crate::framework::SavesChunk;
use crate::games::GAMES;
use crate::platform::{self, IN_BROWSER, LazyChunk};
use crate::route::{GameRoute, Route, Transition};

const WARNING: &str = "This browser may delete your progress after a week away, or if it runs out of space. \
    Export your saves, or choose Add to Home Screen in its menu and import them there.";

/// Progress is worth a warning once it took this long, or once the player has come back to it.
const MIN_SESSION_SECONDS: f32 = 180.0;

/// Decides when the warning is due.
#[derive(Default)]
pub struct StorageMonitor {
    has_checked: bool,
    has_progress: bool,
}

impl StorageMonitor {
    /// Checks the saves, as soon as it can and whenever the player leaves a screen.
    pub fn check_progress(&mut self, cx: &Context) {
        let should_check = !self.has_checked || cx.time >= MIN_SESSION_SECONDS;
        if IN_BROWSER && should_check && !self.has_progress && !cx.options.warned_of_storage {
            let has_progress = || GAMES.iter().any(|game| !game.format_progress(&cx.store).is_empty());
            let Ok(has_progress) = MenusChunk::run_if_loaded(has_progress) else { return };
            self.has_progress = has_progress;
        }
        self.has_checked = true;
    }

    /// The browser is only asked once there is progress to keep, since some then ask the player.
    /// The warning waits for the launcher or a title, where it interrupts nothing, and for `SavesChunk`,
    /// which its export needs.
    pub fn is_due(&mut self, top_screen: &impl Screen, cx: &Context) -> bool {
        if !self.has_checked {
            self.check_progress(cx);
        }
        self.has_progress
            && !cx.options.warned_of_storage
            && platform::storage_is_at_risk()
            && SavesChunk::run_if_loaded(|| ()).is_ok()
            && matches!(top_screen.route(), Some(Route::Launcher | Route::Game(_, GameRoute::Title(_))))
    }
}

enum Answer {
    Exit,
    Export,
}

pub struct StorageWarning {
    menu: Menu,
}

impl StorageWarning {
    pub fn new(cx: &mut Context) -> Self {
        cx.update_options(&|options| options.warned_of_storage = true);
        Self { menu: Menu::default() }
    }
}

impl Screen for StorageWarning {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let answers = vec![(Answer::Exit, "Exit"), (Answer::Export, "Export saves")];
        match ui::choice_dialog(cx, &mut self.menu, WARNING, answers) {
            Some(Answer::Export) => documents::export_all(cx),
            None if cx.input.menu_action() != Some(BACK) => {}
            Some(Answer::Exit) | None => return Transition::Pop,
        }
        Transition::None
    }

    fn draw(&self, _: &mut Canvas, _: &Context, _: bool) {}

    fn is_overlay(&self) -> bool {
        true
    }
}
