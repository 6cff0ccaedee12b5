//! The whole program, with no window in it: events go in, and a canvas comes out.
//!
//! Scenes form a stack, so that the options lie over a live game and the editor outlives a playtest.

use crate::ber::{Problem, ProblemKind};
use crate::editor::Editor;
use crate::engine::color::INK;
use crate::engine::toast::Toast;
use crate::engine::{Button, Canvas, Context, Role, Screen, below, compute_scale};
use crate::platform::{Event, IN_BROWSER, LazyChunk, WindowState};
use crate::random::fnv1a_64;
use crate::route::{File, Route, Transition};
use crate::scene::Scene;
use crate::screens::{StorageMonitor, documents};
use macroquad::math::Vec2;

/// Limits the time step, so that animations do not jump after a stall.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// A scene can lead to the loading screen, and that at once to another.
const MAX_UPDATES_PER_FRAME: usize = 3;
const FADE_SECONDS: f32 = 0.18;
const FADE_OPACITY: f32 = 0.8;

pub struct App {
    pub cx: Context,
    pub canvas: Canvas,
    pub scenes: Vec<Scene>,
    pub focused: bool,
    /// A notice that first showed in this frame.
    pub new_notice: Option<String>,
    /// Counts the events and the changes of scene, which are all that can change `url_fragments`.
    pub change_count: u32,
    toast: Toast,
    /// The size of `canvas`: that of the scene, plus the strip for a notice.
    canvas_size: Vec2,
    /// A hash of the top scene's headings, dialogs and `input_context`, after the last update.
    input_context: u64,
    storage_monitor: StorageMonitor,
    /// The seconds that are left of the fade into a new scene.
    fade_seconds_left: f32,
}

impl App {
    pub fn new(cx: Context) -> Self {
        Self {
            cx,
            storage_monitor: StorageMonitor::default(),
            canvas: Canvas::default(),
            scenes: Vec::new(),
            focused: true,
            new_notice: None,
            change_count: 0,
            toast: Toast::default(),
            canvas_size: Vec2::ZERO,
            input_context: 0,
            fade_seconds_left: 0.0,
        }
    }

    /// Replaces all the scenes with `route_stack`, up to the first route that fails to open.
    pub fn start(&mut self, route_stack: Vec<Route>) {
        self.close_down_to(0);
        for route in route_stack {
            let depth = self.scenes.len();
            self.open(route, depth);
            if self.scenes.len() == depth {
                return;
            }
        }
    }

    pub fn is_running(&self) -> bool {
        !self.scenes.is_empty()
    }

    /// Whether the top scene is still waiting for its chunk.
    pub fn is_loading(&self) -> bool {
        matches!(self.scenes.last(), Some(Scene::Loading(_)))
    }

    pub fn resize(&mut self, window: WindowState) {
        let full_scale = compute_scale(window.size, window.pixel_ratio);
        let strip_height = self.toast.height(window.size.x / full_scale) * full_scale;
        self.cx.resize(WindowState { size: window.size - Vec2::Y * strip_height, ..window });
        self.canvas_size = self.cx.size + Vec2::Y * (strip_height / self.cx.input.scale).ceil();
    }

    /// Each event gets an update of its own, which keeps their order even across a change of scene.
    pub fn input(&mut self, event: Event) {
        // A desktop's gamepad talks to every window, and is meant for the one in front.
        if !self.focused && matches!(event, Event::Pad { .. }) {
            return;
        }
        self.change_count = self.change_count.wrapping_add(1);
        self.cx.input.feed(&event);
        match event {
            Event::Focus(focused) => self.set_focus(focused),
            Event::Hidden => _ = self.save(),
            Event::SavedElsewhere => self.refresh(),
            Event::File { name, text } => self.receive_file(name, text),
            Event::Files(files) => self.interrupt_with(Route::OpenFiles(convert_page_files(files))),
            Event::Directory { name, files } => {
                self.interrupt_with(Route::OpenDirectory { name, files: convert_page_files(files) });
            }
            Event::ImportFile { name, text } => {
                self.interrupt_with(Route::Import(convert_page_file(name, text)))
            }
            Event::Link(fragment) => self.follow_link(&fragment),
            Event::History { scene_index, fragment } => self.follow_history(scene_index, &fragment),
            Event::Copied => self.cx.notify("Copied. Paste it to a friend."),
            Event::NotCopied(Some(path)) => {
                self.cx.notify(format!("It could not be copied, so it is in {path}"))
            }
            Event::NotCopied(None) => self.cx.notify("It could not be copied, so it is in the terminal."),
            _ if self.cx.input.pressed(Button::F11) && !IN_BROWSER => {
                self.cx.update_options(&|options| options.fullscreen = !options.fullscreen);
            }
            _ => {}
        }
        let is_press = !self.cx.input.presses.is_empty() || self.cx.input.pointers.has_press_or_release();
        self.update_scene();
        if is_press {
            // What the press opened emits its nodes now, so it is debounced before the next event.
            self.update_scene();
        }
    }

    /// Advances everything by one frame of `seconds`.
    pub fn update(&mut self, seconds: f32) {
        // This comes first, so that a browser encodes a save in one frame and writes it in the next.
        for event in self.cx.store.update(seconds) {
            self.cx.notify(documents::format_store_event(&event));
        }
        if self.scenes.last().is_some_and(|scene| self.storage_monitor.is_due(scene, &self.cx)) {
            self.apply_transition(Transition::Push(Route::StorageWarning));
        }
        let seconds = seconds.min(MAX_FRAME_SECONDS);
        self.cx.time += seconds;
        self.cx.input.advance_time(seconds);
        // A new scene lays itself out before it is drawn.
        for _ in 0..MAX_UPDATES_PER_FRAME {
            if !self.update_scene() {
                break;
            }
        }
        if let Some(scene) = self.scenes.last_mut() {
            scene.advance(seconds, &mut self.cx);
        }
        self.new_notice = self.toast.advance(seconds, &mut self.cx);
        self.fade_seconds_left = (self.fade_seconds_left - seconds).max(0.0);
    }

    pub fn draw(&mut self) {
        self.canvas.pixel_scale = self.cx.ui.pixel_scale;
        self.canvas.clear(self.canvas_size.max(self.cx.size));
        let scenes = &self.scenes[self.backdrop_index()..];
        self.canvas.with_viewport(self.cx.area(), |canvas| {
            if let [backdrop, overlays @ ..] = scenes {
                backdrop.draw(canvas, &self.cx, !overlays.is_empty());
                if let Some(top) = overlays.last() {
                    top.draw(canvas, &self.cx, false);
                }
            }
        });
        self.canvas.append(&mut self.cx.ui);
        self.canvas.fill_all(INK.alpha(FADE_OPACITY * self.fade_seconds_left / FADE_SECONDS));
        let notice_strip = below(self.canvas.area(), self.cx.size.y);
        self.toast.draw(&mut self.canvas, notice_strip);
    }

    /// Returns whether the scene changed.
    fn update_scene(&mut self) -> bool {
        self.cx.ui.clear(self.cx.size);
        let transition = self.scenes.last_mut().map_or(Transition::None, |scene| scene.update(&mut self.cx));
        self.cx.input.consume();
        self.debounce_if_context_changed();
        let has_transition = !matches!(transition, Transition::None);
        self.apply_transition(transition);
        has_transition
    }

    /// The one place where a change of screen or panel is debounced.
    fn debounce_if_context_changed(&mut self) {
        let panels = self.cx.ui.nodes.iter().filter(|node| matches!(node.role, Role::Heading | Role::Dialog));
        let scene_context = self.scenes.last().map_or(0, Screen::input_context);
        let context = panels.fold(u64::from(scene_context), |hash, node| {
            hash.rotate_left(7) ^ fnv1a_64(node.label.as_bytes())
        });
        if std::mem::replace(&mut self.input_context, context) != context {
            self.cx.input.change_context();
        }
    }

    pub fn apply_transition(&mut self, transition: Transition) {
        let below_top = self.scenes.len().saturating_sub(1);
        match transition {
            Transition::None => {}
            Transition::Push(route) => self.open(route, self.scenes.len()),
            Transition::Replace(route) => self.open(route, below_top),
            Transition::ReplaceParent(route) => self.open(route, below_top.saturating_sub(1)),
            Transition::Pop => self.return_to(below_top),
            Transition::Home if matches!(self.scenes.first(), Some(Scene::Launcher(_))) => self.return_to(1),
            Transition::Home => self.open(Route::Launcher, 0),
            Transition::Exit => self.close_down_to(0),
        }
    }

    /// Opens a route on top of the lowest `depth` scenes.
    fn open(&mut self, route: Route, depth: usize) {
        // The new scene may load what an open one has yet to save.
        self.save_scenes();
        if let Some(scene) = Scene::open(route, &mut self.cx) {
            self.close_down_to(depth);
            if !scene.is_overlay() && self.cx.time > 0.0 {
                self.fade_seconds_left = FADE_SECONDS;
            }
            self.scenes.push(scene);
        }
    }

    fn return_to(&mut self, depth: usize) {
        if self.backdrop_index() >= depth {
            self.fade_seconds_left = FADE_SECONDS;
        }
        self.close_down_to(depth);
        self.storage_monitor.check_progress(&self.cx);
        self.refresh();
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut scene in self.scenes.drain(depth..) {
            scene.save(&mut self.cx);
        }
        self.change_count = self.change_count.wrapping_add(1);
        self.cx.input.bindings.clear();
        self.cx.input.change_context();
    }

    /// Returns the index in `scenes` of the topmost non-overlay scene, or 0 if there is none.
    fn backdrop_index(&self) -> usize {
        self.scenes.iter().rposition(|scene| !scene.is_overlay()).unwrap_or(0)
    }

    /// The URL fragment of each scene, from the bottom up. A scene without one repeats that of the scene below.
    pub fn url_fragments(&self) -> Vec<String> {
        let mut fragments = Vec::new();
        for scene in &self.scenes {
            fragments.push(scene.url_fragment().or_else(|| fragments.last().cloned()).unwrap_or_default());
        }
        fragments
    }

    /// The top scene's URL fragment.
    pub fn url_fragment(&self) -> String {
        self.url_fragments().pop().unwrap_or_default()
    }

    /// Returns to the scene that has `fragment`, if one is open. Otherwise it replaces all the scenes.
    fn follow_link(&mut self, fragment: &str) {
        match self.scenes.iter().rposition(|scene| scene.url_fragment().as_deref() == Some(fragment)) {
            Some(index) if index + 1 == self.scenes.len() => {}
            Some(index) => self.return_to(index + 1),
            None => match Route::from_url_fragment(fragment) {
                Ok(route) => self.start(route.initial_stack()),
                Err(error) => self.cx.notify(error.to_string()),
            },
        }
    }

    /// Handles the browser's Back and Forward. Forward cannot reopen a scene that has no fragment of its own.
    fn follow_history(&mut self, scene_index: usize, fragment: &str) {
        let fragments = self.url_fragments();
        if scene_index + 1 < fragments.len() {
            return self.return_to(scene_index + 1);
        }
        if fragments.last().is_some_and(|top| top == fragment) {
            return;
        }
        match Route::from_url_fragment(fragment) {
            Ok(route) if scene_index == fragments.len() => self.interrupt_with(route),
            _ => self.follow_link(fragment),
        }
    }

    fn receive_file(&mut self, name: String, text: Option<String>) {
        let file = convert_page_file(name, text);
        // While the editor is open, a map is for editing and not for playing.
        let editor = self.scenes.iter().position(|scene| matches!(scene, Scene::Editor(_)));
        if let Some(index) = editor.filter(|_| !file.is_export()) {
            self.return_to(index + 1);
            if let Scene::Editor(editor) = &mut self.scenes[index] {
                // Its chunk is loaded, since it is open.
                _ = Editor::run_if_loaded(|| editor.receive(file, &Default::default(), &mut self.cx));
            }
            return;
        }
        self.interrupt_with(Route::OpenFile(file));
    }

    fn interrupt_with(&mut self, route: Route) {
        // A game underneath must not be running when the player comes back to it.
        self.cx.input.interrupted = true;
        self.update_scene();
        self.apply_transition(Transition::Push(route));
    }

    fn set_focus(&mut self, focused: bool) {
        self.focused = focused;
        self.cx.sound.set_paused(!focused);
        if focused {
            self.refresh();
        }
    }

    fn refresh(&mut self) {
        self.cx.reload_options();
        if let Some(scene) = self.scenes.last_mut() {
            scene.refresh(&mut self.cx);
        }
    }

    /// Writes everything to the disk now. Returns whether that worked.
    pub fn save(&mut self) -> bool {
        self.save_scenes();
        self.cx.store.flush()
    }

    fn save_scenes(&mut self) {
        for scene in &mut self.scenes {
            scene.save(&mut self.cx);
        }
    }
}

fn convert_page_files(files: Vec<(String, Option<String>)>) -> Vec<File> {
    files.into_iter().map(|(name, text)| convert_page_file(name, text)).collect()
}

fn convert_page_file(name: String, text: Option<String>) -> File {
    // A page is not told why it could not read a file.
    let text = text
        .ok_or(Problem::new(ProblemKind::Unreadable, "the file cannot be read, or is larger than 64 MiB"));
    File { name, path: None, text }
}
