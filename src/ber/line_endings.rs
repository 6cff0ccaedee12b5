//! How a file ends its lines, so that saving it again changes only the tiles.

use super::Grid;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineEndings {
    pub crlf: bool,
    pub final_newline: bool,
}

impl Default for LineEndings {
    fn default() -> Self {
        Self { crlf: false, final_newline: true }
    }
}

impl LineEndings {
    /// The first line decides between LF and CRLF. Text of one line gets the default.
    pub fn of(text: &str) -> Self {
        let Some((first_line, _)) = text.split_once('\n') else { return Self::default() };
        let final_newline = text.trim_end_matches([' ', '\t']).ends_with('\n');
        Self { crlf: first_line.ends_with('\r'), final_newline }
    }

    pub fn write(self, grid: &Grid) -> String {
        let mut text = grid.text();
        if !self.final_newline {
            text.pop();
        }
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }
}
