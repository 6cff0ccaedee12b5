//! Every test that can share a process, with a module for each area.

#[path = "../support/mod.rs"]
mod support;

mod audio_output;
mod ber;
mod cli;
mod clipboard;
mod daily_puzzles;
mod dot;
mod editor;
mod framework;
mod graphics;
mod keyboards;
mod layers;
mod maze;
mod menus;
mod random;
mod reduced_motion;
mod released;
mod rogue;
mod routes;
mod shooter;
mod sound;
mod store;
mod timber;
mod today;
