//! Saves a failing case, and formats it with the command that repeats it.

use super::cases::{Case, Content, DEFAULT_FILE_NAME};
use super::execution::frame::Frame;
use super::execution::runner::Mode;
use super::report::Example;
use crate::random::fnv1a_64;
use std::io;
use std::path::{Path, PathBuf};

const MAX_DISPLAYED_ROWS: usize = 12;
const MAX_DISPLAYED_COLUMNS: usize = 60;

pub struct ExampleWriter {
    /// Created when the first case is saved.
    pub output_directory: PathBuf,
    /// The program and the working directory in the repeat command.
    pub program: PathBuf,
    pub working_directory: Option<PathBuf>,
}

impl ExampleWriter {
    /// `kind` is the prefix of the file name.
    pub fn write(&self, case: &Case, mode: Mode, kind: &str, actual: String) -> io::Result<Example> {
        // The name depends on the content, so that a later run never overwrites a different map.
        let stem = self.output_directory.join(format!("{kind}-{:06x}", fnv1a_64(case.bytes()) >> 40));
        let path =
            if case.name == DEFAULT_FILE_NAME { stem.with_extension("ber") } else { stem.join(&case.name) };
        let has_file = case.argument_count > 0 && case.content != Content::Missing;
        let argument = match self.working_directory {
            _ if !has_file => PathBuf::from(&case.name),
            Some(_) => std::path::absolute(&path)?,
            None => path.clone(),
        };
        let mut example = Example {
            actual,
            repeat_command: self.format_command(case, mode, &argument),
            ..Example::default()
        };
        if has_file {
            case.write(&path)?;
            example.rows = format_rows(case);
            example.saved_path = Some(path.to_string_lossy().into_owned());
        }
        Ok(example)
    }

    fn format_command(&self, case: &Case, mode: Mode, argument: &Path) -> String {
        let prefix =
            if mode == Mode::Valgrind { "valgrind --leak-check=full --show-leak-kinds=all " } else { "" };
        let arguments = format!(" {}", quote_path(argument)).repeat(case.argument_count);
        let command = format!("{prefix}{}{arguments}", quote_path(&self.program));
        match &self.working_directory {
            Some(directory) => format!("(cd {} && {command})", quote_path(directory)),
            None => command,
        }
    }
}

impl Example {
    /// Saves `frame` beside the map.
    pub fn attach_screenshot(&mut self, frame: &Frame) -> io::Result<()> {
        if let Some(map_path) = self.saved_path.as_ref().filter(|_| !frame.pixels.is_empty()) {
            let path = Path::new(map_path).with_extension("png");
            frame.save_png(&path)?;
            self.screenshot_path = Some(path.to_string_lossy().into_owned());
        }
        Ok(())
    }
}

pub fn quote_path(path: &Path) -> String {
    shell_words::quote(&path.to_string_lossy()).into_owned()
}

fn format_rows(case: &Case) -> Vec<String> {
    let Content::File(bytes) = &case.content else { return vec!["(a folder)".into()] };
    if bytes.is_empty() {
        return vec!["(an empty file)".into()];
    }
    let lines: Vec<&[u8]> = bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n').collect();
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    if lines.len() > MAX_DISPLAYED_ROWS || width > MAX_DISPLAYED_COLUMNS {
        return vec![format!("(a map of {width}x{}, too large to show)", lines.len())];
    }
    let format_row = |line: &&[u8]| {
        if line.is_empty() { "(a blank line)".into() } else { line.escape_ascii().to_string() }
    };
    let mut rows: Vec<String> = lines.iter().map(format_row).collect();
    if !bytes.ends_with(b"\n") {
        rows.push("(no final newline)".into());
    }
    rows
}
