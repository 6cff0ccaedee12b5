//! Starts the program under test, observes it, and terminates it.

mod activity;
pub mod display;
pub mod frame;
pub mod process;
pub mod runner;
pub mod transcript;
pub mod valgrind;
