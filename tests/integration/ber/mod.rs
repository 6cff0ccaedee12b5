//! The `.ber` format.

mod generation;
mod links;
mod validation;
