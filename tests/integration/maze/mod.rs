//! So Long.

mod levels;
mod rules;
mod shoal;
mod solver;
mod view;
