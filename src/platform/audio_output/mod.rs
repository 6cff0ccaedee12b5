//! The sound output: cpal on the desktop, WebAudio in the browser.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
pub mod backend;

pub use backend::open;

/// Writes the next mono samples, at the given sample rate.
pub type Source = Box<dyn FnMut(&mut [f32], u32) + Send>;
