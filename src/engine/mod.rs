//! What scenes share. `use crate::engine::*` brings in what nearly every scene needs.

mod assets;
pub mod audio;
mod context;
mod graphics;
mod history;
pub mod input;
pub mod options;
mod screen;
pub mod text;
pub mod toast;
pub mod ui;

pub use crate::platform::Button;
pub use assets::{music_tracks, sounds, sprites};
pub use audio::MusicTrack;
pub use context::Context;
pub use graphics::canvas::{Canvas, Quad};
pub use graphics::color::Color;
pub use graphics::layout::{Cut, below, centered, column, inset};
pub use graphics::node::{Node, Role};
pub use graphics::scale::{MIN_CANVAS_SIZE, compute_scale, integer_pixel_zoom};
pub use graphics::sprite::Sprite;
pub use graphics::{atlas, camera, color, display, particles};
pub use history::History;
pub use macroquad::math::{Rect, Vec2, vec2};
pub use screen::Screen;
pub use text::style;
