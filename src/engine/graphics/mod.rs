//! Sprites, shapes and layout on a `Canvas`, and the `Display` that paints one.

pub mod atlas;
pub mod camera;
pub mod canvas;
pub mod color;
pub mod display;
pub mod layout;
pub mod node;
pub mod particles;
pub mod scale;
mod shapes;
pub mod sprite;
