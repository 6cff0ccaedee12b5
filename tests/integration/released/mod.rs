//! What was stored, sent or typed with a release keeps working.

mod bot_runs;
mod bounds;
mod fixtures;
mod keys;
mod links;
mod saves;
