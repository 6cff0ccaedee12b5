//! Writes to streams that may be closed, and escapes untrusted text.

use serde::Serialize;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Ignores a broken pipe, as after `| head`. Other write errors are returned.
pub fn print(text: &str) -> Result<(), String> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes `Error` and `message` to standard error and returns status 1, as so_long testers expect.
pub fn fail(message: &str) -> ExitCode {
    let _ = write!(io::stderr(), "Error\n{}\n", escape_control_characters(message));
    ExitCode::FAILURE
}

pub fn format_json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers always serialise") + "\n"
}

/// A count with its noun, as in `1 enemy` and `2 enemies`.
pub fn format_count(count: usize, singular: &str, plural: &str) -> String {
    format!("{count} {}", if count == 1 { singular } else { plural })
}

/// Escapes line breaks, terminal controls and bidirectional overrides.
pub fn escape_control_characters(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if crate::link_codec::is_control_character(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
