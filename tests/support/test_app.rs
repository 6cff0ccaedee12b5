//! Drives the whole program without a window.

use super::picture::Picture;
use pocket_arcade::app::App;
use pocket_arcade::engine::input::Device;
use pocket_arcade::engine::{Button, Context, Node, Role, Sprite, Vec2, vec2};
use pocket_arcade::framework::GameId;
use pocket_arcade::platform::{Event, Phase, Pointer, StorageBackend, WindowState};
use pocket_arcade::route::{GameRoute, Route, Transition, parse_seed};
use pocket_arcade::scene::Scene;
use pocket_arcade::store::Store;
use std::path::Path;
use std::rc::Rc;
use tempfile::TempDir;

pub const DESKTOP: WindowState = WindowState { size: vec2(1280.0, 720.0), pixel_ratio: 1.0 };
pub const SMALL_DESKTOP: WindowState = WindowState { size: vec2(800.0, 600.0), pixel_ratio: 1.0 };
pub const PHONE: WindowState = WindowState { size: vec2(1170.0, 2532.0), pixel_ratio: 3.0 };
/// 667x375 CSS pixels.
pub const PHONE_SIDEWAYS: WindowState = WindowState { size: vec2(1334.0, 750.0), pixel_ratio: 2.0 };
/// 320x568 CSS pixels.
pub const SMALL_PHONE: WindowState = WindowState { size: vec2(640.0, 1136.0), pixel_ratio: 2.0 };
/// The sizes at which every screen must fit.
pub const CHECKED_WINDOWS: [WindowState; 4] = [SMALL_PHONE, PHONE_SIDEWAYS, SMALL_DESKTOP, DESKTOP];

const FRAME_SECONDS: f32 = 1.0 / 60.0;
const MAX_SCROLL_STEPS: usize = 60;

pub struct TestApp {
    pub app: App,
    pub window: WindowState,
    pub directory: Rc<TempDir>,
    shown_notices: Vec<String>,
}

impl TestApp {
    /// At the launcher, with nothing saved. A window with a pixel ratio above 1 is a touch screen.
    pub fn new(window: WindowState) -> Self {
        Self::in_directory(window, Rc::new(TempDir::new().unwrap()), 1.8e9)
    }

    fn in_directory(window: WindowState, directory: Rc<TempDir>, clock: f64) -> Self {
        let mut app = App::new(Context::new(Store::new(StorageBackend(directory.path().into())), clock));
        app.resize(window);
        app.apply_transition(Transition::Home);
        if window.pixel_ratio > 1.0 {
            app.cx.input.device = Device::Touch;
        }
        let mut test_app = Self { app, window, directory, shown_notices: Vec::new() };
        test_app.send_events([]);
        test_app
    }

    /// Saves, then opens a second window on the same saves.
    pub fn reopen(&mut self) -> Self {
        self.app.save();
        Self::in_directory(self.window, Rc::clone(&self.directory), self.app.cx.clock + 1.0)
    }

    pub fn save_directory(&self) -> &Path {
        self.directory.path()
    }

    pub fn list_files_with_suffix(&self, suffix: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.save_directory()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(suffix)).collect()
    }

    /// The `data` of a stored document, once everything is written.
    pub fn read_document(&mut self, key: &str) -> Option<serde_json::Value> {
        self.app.save();
        let bytes = std::fs::read(self.save_directory().join(format!("{key}.json"))).ok()?;
        Some(serde_json::from_slice::<serde_json::Value>(&bytes).unwrap()["data"].take())
    }

    pub fn write_document(&mut self, key: &str, json: &str) -> &mut Self {
        std::fs::write(self.save_directory().join(format!("{key}.json")), json).unwrap();
        self
    }

    /// An empty `seed` is a random one.
    pub fn open_title(&mut self, game: GameId, seed: &str) -> &mut Self {
        self.open_route(Route::Game(game, GameRoute::Title(parse_seed(seed))))
    }

    pub fn open_route(&mut self, route: Route) -> &mut Self {
        self.app.apply_transition(Transition::Push(route));
        self.send_events([])
    }

    /// Follows a link, given as what comes after its `#`.
    pub fn open_link(&mut self, fragment: &str) -> &mut Self {
        self.send_events([Event::Link(fragment.into())])
    }

    pub fn push_scene(&mut self, scene: Scene) -> &mut Self {
        self.app.scenes.push(scene);
        self.send_events([])
    }

    pub fn scene(&self) -> &Scene {
        self.app.scenes.last().unwrap()
    }

    /// Runs one frame. The events are deliberate however soon they follow the last, so none is debounced.
    pub fn send_events(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.app.cx.input.cancel_debounce();
        self.run_frame(events.into_iter().collect(), FRAME_SECONDS)
    }

    /// Does what the main loop does.
    pub fn run_frame(&mut self, events: Vec<Event>, seconds: f32) -> &mut Self {
        self.app.cx.clock += f64::from(seconds);
        self.app.resize(self.window);
        events.into_iter().for_each(|event| self.app.input(event));
        self.app.update(seconds);
        self.app.draw();
        self.shown_notices.extend(self.app.new_notice.clone());
        self
    }

    pub fn advance_seconds(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME_SECONDS).round() as usize {
            self.send_events([]);
        }
        self
    }

    /// Like `advance_seconds`, in frames five times as long, of which only the last is drawn.
    pub fn skip_seconds(&mut self, seconds: f32) -> &mut Self {
        const LONG_FRAME_SECONDS: f32 = 5.0 * FRAME_SECONDS;
        for _ in 0..(seconds / LONG_FRAME_SECONDS).round() as usize {
            self.app.cx.clock += f64::from(LONG_FRAME_SECONDS);
            self.app.resize(self.window);
            self.app.update(LONG_FRAME_SECONDS);
            self.shown_notices.extend(self.app.new_notice.clone());
        }
        self.send_events([])
    }

    /// What the page's address ends in, after its `#`.
    pub fn url_fragment(&self) -> String {
        self.app.url_fragment()
    }

    /// Presses each key in a frame of its own.
    pub fn press(&mut self, keys: &[Button]) -> &mut Self {
        for &key in keys {
            self.send_events([Event::KeyDown(key), Event::KeyUp(key)]);
        }
        self
    }

    /// Holds these buttons of a gamepad, and no others, for a frame.
    pub fn hold(&mut self, held: &[Button]) -> &mut Self {
        let bits = (0..).zip(Button::PAD).filter(|(_, button)| held.contains(button));
        self.send_events([Event::Pad {
            pad: 0,
            buttons: bits.map(|(bit, _)| 1 << bit).sum(),
            stick: Vec2::ZERO,
        }])
    }

    /// `position` is in canvas pixels.
    pub fn touch(&mut self, phase: Phase, position: Vec2) -> &mut Self {
        self.send_pointer(Pointer::Finger(0), phase, position)
    }

    pub fn tap(&mut self, position: Vec2) -> &mut Self {
        self.touch(Phase::Down, position).touch(Phase::Up, position)
    }

    fn send_pointer(&mut self, pointer: Pointer, phase: Phase, position: Vec2) -> &mut Self {
        self.send_events([Event::Pointer { pointer, phase, position: position * self.app.cx.input.scale }])
    }

    /// The semantic nodes of the last frame.
    pub fn nodes(&self) -> &[Node] {
        &self.app.canvas.nodes
    }

    /// Whether a node's label or value contains `text`, however it was wrapped.
    pub fn has_text(&self, text: &str) -> bool {
        self.nodes().iter().any(|node| node.label.contains(text) || node.value.contains(text))
    }

    /// Whether a notice with `text` has been shown, or is waiting to be.
    pub fn has_notice(&self, text: &str) -> bool {
        self.shown_notices.iter().chain(&self.app.cx.notices).any(|notice| notice.contains(text))
    }

    /// The label of the open dialog, or else of the screen's heading.
    pub fn title(&self) -> Option<&str> {
        let node = self.nodes().iter().find(|node| matches!(node.role, Role::Dialog | Role::Heading))?;
        Some(&node.label)
    }

    pub fn controls(&self) -> impl Iterator<Item = &Node> {
        self.nodes().iter().filter(|node| matches!(node.role, Role::Button | Role::Choice | Role::Slider))
    }

    pub fn control_labels(&self) -> Vec<&str> {
        self.controls().map(|node| node.label.as_str()).collect()
    }

    pub fn find_control(&self, label: &str) -> Option<&Node> {
        self.controls().find(|node| node.label == label)
    }

    pub fn focused_label(&self) -> Option<&str> {
        self.nodes().iter().find(|node| node.has_focus).map(|node| node.label.as_str())
    }

    /// Taps or clicks the control with this label, after scrolling to it if necessary.
    #[track_caller]
    pub fn activate(&mut self, label: &str) -> &mut Self {
        let device = self.app.cx.input.device;
        let pointer = if device == Device::Touch { Pointer::Finger(0) } else { Pointer::Mouse };
        // Buttons in play show only to a pointer, and each device has its own layout.
        self.app.cx.input.device = if device == Device::Touch { device } else { Device::Mouse };
        self.send_events([]);
        let labels = format!("{:?}", self.control_labels());
        for _ in 0..MAX_SCROLL_STEPS {
            if let Some(center) = self.find_control(label).map(|node| node.bounds.center()) {
                self.send_pointer(pointer, Phase::Down, center).send_pointer(pointer, Phase::Up, center);
                self.app.cx.input.device = device;
                return self.send_events([]);
            }
            self.send_events([Event::Wheel(-1.0)]);
        }
        panic!("no control is labelled {label:?} among {labels}");
    }

    /// Moves the focus down a menu to the control with this label.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        for _ in 0..MAX_SCROLL_STEPS {
            if self.focused_label() == Some(label) {
                return self;
            }
            self.press(&[Button::Down]);
        }
        panic!("the focus never reached {label:?} among {:?}", self.control_labels());
    }

    /// Describes each node that is cut off, and each pair that overlaps.
    pub fn find_layout_problems(&self) -> Vec<String> {
        let nodes: Vec<_> =
            self.nodes().iter().filter(|node| node.role != Role::Dialog || node.is_cut_off).collect();
        let mut problems = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            if node.is_cut_off {
                problems.push(format!("{:?} ({}) is cut off", node.label, node.value));
            }
            for other in &nodes[..index] {
                if node.bounds.intersect(other.bounds).is_some_and(|shared| shared.size().min_element() > 1.0)
                {
                    problems.push(format!("{:?} overlaps {:?}", node.label, other.label));
                }
            }
        }
        problems
    }

    /// The center of the topmost copy of `sprite` in the last frame.
    #[track_caller]
    pub fn find_sprite(&self, sprite: Sprite) -> Vec2 {
        let frames: Vec<_> = (0..sprite.frame_count()).map(|frame| sprite.frame(frame).region).collect();
        let is_frame = |[left, top, right, _]: [f32; 4]| {
            frames.iter().any(|frame| f32::from(frame.x) == left.min(right) && f32::from(frame.y) == top)
        };
        let quad = self.app.canvas.quads.iter().rfind(|quad| is_frame(quad.source));
        let [left, top, right, bottom] = quad.unwrap_or_else(|| panic!("{sprite:?} is not on screen")).edges;
        vec2(left + right, top + bottom) / 2.0
    }

    /// Writes the last frame to `$SCREENS/name.png`, if that variable is set.
    pub fn save_screenshot(&self, name: &str) {
        if let Some(directory) = std::env::var_os("SCREENS") {
            std::fs::create_dir_all(&directory).unwrap();
            let scale = if self.app.canvas.detail() > 1.0 { 1 } else { 2 };
            Picture::of(&self.app.canvas).save(&Path::new(&directory).join(format!("{name}.png")), scale);
        }
    }

    /// Fails if `find_layout_problems` finds any. `name` identifies the screen, in the message and in the screenshot.
    #[track_caller]
    pub fn assert_layout_fits(&mut self, name: &str) {
        if self.window.pixel_ratio > 1.0 {
            // A scripted key press switches to the keyboard's layout.
            self.app.cx.input.device = Device::Touch;
            self.send_events([]);
        }
        let size = self.window.size / self.window.pixel_ratio;
        let name = format!("{name}-{}x{}", size.x, size.y);
        self.save_screenshot(&name);
        assert_eq!(self.find_layout_problems(), Vec::<String>::new(), "{name}");
    }
}
