//! `arcade test`, on the programs in tests/fixtures/so_long.
//!
//! The ignored tests are slow, or need Xvfb, libx11-dev, make and valgrind. They mostly sleep, so run them with
//! `cargo test --test tester -- --ignored --test-threads 8`.
#![cfg(unix)]

mod gameplay;
mod leaks;
mod parsing;
mod processes;
mod project;
mod support;
