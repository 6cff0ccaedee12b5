//! Pocket Arcade. docs/architecture.md is the map of these modules.

// The sixth game in that page is compiled and played as a test.
#[cfg(all(doctest, feature = "window"))]
#[doc = include_str!("../docs/architecture.md")]
mod architecture {}

pub mod ber;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod grid;
pub mod link_codec;
pub mod random;
pub mod rules;
#[cfg(unix)]
pub mod so_long_tester;

// rustfmt skips the modules inside `cfg_select!`, so each has an attribute of its own.
#[cfg(feature = "window")]
pub mod app;
#[cfg(feature = "window")]
pub mod challenge;
#[cfg(feature = "window")]
pub mod daily_puzzles;
#[cfg(feature = "window")]
pub mod date;
#[cfg(feature = "window")]
pub mod editor;
#[cfg(feature = "window")]
pub mod engine;
#[cfg(feature = "window")]
pub mod framework;
#[cfg(feature = "window")]
pub mod game_id;
#[cfg(feature = "window")]
pub mod games;
#[cfg(feature = "window")]
pub mod platform;
#[cfg(feature = "window")]
pub mod route;
#[cfg(feature = "window")]
pub mod run_config;
#[cfg(feature = "window")]
pub mod scene;
#[cfg(feature = "window")]
pub mod screens;
#[cfg(feature = "window")]
pub mod store;
#[cfg(feature = "window")]
pub mod transfer;
#[cfg(feature = "window")]
pub mod window_runner;

/// The parts of `games` that the terminal commands use.
#[cfg(not(feature = "window"))]
pub mod games {
    pub mod maze {
        pub mod rules;
        pub mod solver;
    }
}

/// The part of `platform` that the terminal commands use.
#[cfg(not(feature = "window"))]
pub mod platform {
    pub mod files;
}
