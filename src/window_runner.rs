//! Joins the app to a real window: its events, frame pacing, rendering and history.

use crate::app::App;
use crate::engine::display::{Display, QUADS_PER_CALL, window_icon};
use crate::engine::options::Options;
use crate::engine::{Button, Role};
use crate::platform::{self, Event, IN_BROWSER, Placement, Window};
use crate::route::Transition;
use macroquad::conf::Conf;
use macroquad::miniquad;
use macroquad::prelude::is_quit_requested;
use serde::Serialize;

/// The frame rate drops after this long with no input and no change in the canvas.
const IDLE_AFTER_SECONDS: f32 = 0.7;

pub fn build_config(options: &Options) -> Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Pocket Arcade".into(),
        window_width: options.window_size[0],
        window_height: options.window_size[1],
        // A browser allows it only after a key or a tap.
        fullscreen: options.fullscreen && !IN_BROWSER,
        high_dpi: true,
        sample_count: 1,
        window_resizable: true,
        icon: (!IN_BROWSER).then(window_icon),
        platform: miniquad::conf::Platform { linux_wm_class: "pocket-arcade", ..Default::default() },
    };
    Conf {
        miniquad_conf,
        update_on: None,
        default_filter_mode: miniquad::FilterMode::Linear,
        draw_call_vertex_capacity: QUADS_PER_CALL * 4 + 1,
        draw_call_index_capacity: QUADS_PER_CALL * 6 + 1,
    }
}

/// A semantic node as end-to-end tests read it. Its bounds are fractions of the window's size.
#[derive(Serialize)]
struct PublishedNode<'a> {
    role: Role,
    label: &'a str,
    value: &'a str,
    focus: bool,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

pub struct WindowRunner {
    window: Window,
    display: Display,
    frame_start: f64,
    frame_seconds: f32,
    /// How long there has been no input and no change in the picture.
    idle_seconds: f32,
    /// What the browser's history holds. It is empty while that is unknown.
    synced_fragments: Vec<String>,
    /// `App::change_count` at the last `sync_history`.
    synced_change_count: Option<u32>,
}

impl WindowRunner {
    pub fn open(app: &mut App) -> Self {
        let window = Window::open(app.cx.options.fullscreen);
        app.resize(window.state());
        app.cx.sound.connect();
        Self {
            window,
            display: Display::default(),
            frame_start: platform::monotonic_seconds(),
            frame_seconds: 0.0,
            idle_seconds: 0.0,
            synced_fragments: Vec::new(),
            synced_change_count: None,
        }
    }

    /// Waits for the next frame, updates the clock and the size of `app`, and returns the pending events.
    pub fn poll_events(&mut self, app: &mut App) -> Vec<Event> {
        let events = self.window.events();
        if !events.is_empty() {
            self.idle_seconds = 0.0;
        }
        if events.iter().any(|event| matches!(event, Event::Link(_) | Event::History { .. })) {
            self.synced_fragments.clear();
        }
        self.window.limit_frame_rate(self.idle_seconds > IDLE_AFTER_SECONDS);
        let now = platform::monotonic_seconds();
        self.frame_seconds = (now - self.frame_start) as f32;
        self.frame_start = now;
        app.cx.clock = platform::unix_time_seconds();
        app.resize(self.window.state());
        events
    }

    pub fn frame_seconds(&self) -> f32 {
        self.frame_seconds
    }

    /// Shows what the app drew, and makes the window follow what it asks for.
    pub fn present(&mut self, app: &mut App) {
        let has_changed = self.display.show(&app.canvas, app.cx.input.scale);
        self.idle_seconds =
            if has_changed && app.focused { 0.0 } else { self.idle_seconds + self.frame_seconds };
        if !app.is_loading() {
            platform::show_ready();
        }
        if let Some(notice) = &app.new_notice {
            platform::announce(notice);
        }
        if let Some(text) = app.cx.shared.take() {
            self.window.host.share(&text);
        }
        if self.window.host.are_nodes_requested() {
            self.publish_nodes(app);
        }
        self.sync_history(app);
        if std::mem::take(&mut app.cx.input.is_key_claimed) {
            self.window.host.claim_key();
        }
        self.window.host.set_unload_guard(app.cx.input.holds(Button::Ctrl));
        let stored = Placement { fullscreen: app.cx.options.fullscreen, size: app.cx.options.window_size };
        if let Some(actual) = self.window.sync_placement(stored) {
            app.cx.update_options(&|options| {
                options.fullscreen = actual.fullscreen;
                options.window_size = actual.size;
            });
        }
        if is_quit_requested() {
            app.apply_transition(Transition::Exit);
        }
    }

    fn publish_nodes(&mut self, app: &App) {
        let to_fraction = app.cx.input.scale / self.window.state().size;
        let nodes = app.canvas.nodes.iter().map(|node| PublishedNode {
            role: node.role,
            label: &node.label,
            value: &node.value,
            focus: node.has_focus,
            x: node.bounds.x * to_fraction.x,
            y: node.bounds.y * to_fraction.y,
            width: node.bounds.w * to_fraction.x,
            height: node.bounds.h * to_fraction.y,
        });
        self.window.host.publish_nodes(serde_json::to_string(&nodes.collect::<Vec<_>>()).unwrap_or_default());
    }

    fn sync_history(&mut self, app: &App) {
        if !IN_BROWSER || self.synced_change_count.replace(app.change_count) == Some(app.change_count) {
            return;
        }
        let fragments = app.url_fragments();
        if self.synced_fragments != fragments {
            platform::sync_history(&serde_json::to_string(&fragments).unwrap_or_default());
            self.synced_fragments = fragments;
        }
    }

    pub fn close(self, app: &mut App) {
        if !app.save() {
            platform::announce("The last changes could not be saved.");
        }
    }
}
