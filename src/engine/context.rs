//! Everything that a scene may use. Saving takes `&mut Context`, so drawing cannot save.

use super::audio::Sound;
use super::input::Input;
use super::options::{self, Options};
use super::particles::CosmeticRng;
use super::{Canvas, MIN_CANVAS_SIZE, Rect, Vec2, compute_scale};
use crate::date::{self, Date};
use crate::platform::{self, WindowState};
use crate::random::Random;
use crate::store::Store;

pub struct Context {
    pub input: Input,
    /// Widgets draw here during `update`, and show above whatever `draw` draws.
    pub ui: Canvas,
    pub sound: Sound,
    pub store: Store,
    pub options: Options,
    pub rng: CosmeticRng,
    /// The size of the canvas.
    pub size: Vec2,
    /// Seconds since the start.
    pub time: f32,
    /// The wall clock, in seconds since 1970. It can jump either way.
    pub clock: f64,
    /// Pending notices, for `Toast`.
    pub notices: Vec<String>,
    /// Pending text for the share sheet or the clipboard. `WindowRunner` takes it.
    pub shared: Option<String>,
}

impl Context {
    pub fn new(store: Store, clock: f64) -> Self {
        let cx = Self {
            input: Input::new(),
            ui: Canvas::default(),
            sound: Sound::default(),
            options: store.load(options::KEY).unwrap_or_default(),
            store,
            rng: CosmeticRng(Random::new(clock.to_bits())),
            size: MIN_CANVAS_SIZE,
            time: 0.0,
            clock,
            notices: Vec::new(),
            shared: None,
        };
        cx.sound.set_volumes(cx.options.sound_volume, cx.options.music_volume);
        cx
    }

    pub fn resize(&mut self, window: WindowState) {
        self.input.scale = compute_scale(window.size, window.pixel_ratio);
        self.ui.pixel_scale = self.input.scale.ceil();
        self.input.pixel_ratio = window.pixel_ratio;
        // The last canvas pixel may hang over the window's edge, but rounding must not add one.
        self.size = (window.size / self.input.scale - 0.01).ceil().max(MIN_CANVAS_SIZE);
    }

    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// No shake and no flashes.
    pub fn reduced_motion(&self) -> bool {
        self.options.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion)
    }

    /// The local date, as 2027-01-31.
    pub fn today(&self) -> String {
        platform::local_date(self.clock)
    }

    /// The same as a date. A clock beyond the year 9999 gives 1970.
    pub fn date(&self) -> Date {
        date::parse(&self.today()).unwrap_or_default()
    }

    /// Stores a change at once. It starts from what is stored, in case another window changed that.
    pub fn update_options(&mut self, change: &dyn Fn(&mut Options)) {
        self.reload_options();
        change(&mut self.options);
        self.store.save(options::KEY, &self.options);
        self.sound.set_volumes(self.options.sound_volume, self.options.music_volume);
    }

    /// Reloads the settings, which another window may have stored.
    pub fn reload_options(&mut self) {
        if let Some(stored) = self.store.load::<Options>(options::KEY) {
            self.options.warned_of_storage |= stored.warned_of_storage;
            self.options.copy_settings_from(stored);
            self.sound.set_volumes(self.options.sound_volume, self.options.music_volume);
        }
    }

    /// Tells the player something, whatever the scene.
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.notices.push(notice.into());
    }

    /// Offers a text for the player to send to a friend, and tells the player what became of it.
    pub fn share(&mut self, text: impl Into<String>) {
        self.shared = Some(text.into());
    }
}
