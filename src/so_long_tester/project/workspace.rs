//! A temporary copy of a project, in which make and other tools are run.

use super::compiler_log::{Compilation, CompilerLog};
use crate::so_long_tester::execution::process::{Process, StdoutKind, Termination};
use std::ffi::OsStr;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;
use walkdir::WalkDir;

const PROGRAM_NAME: &str = "so_long";
const TOOL_TIMEOUT: Duration = Duration::from_mins(5);
const MAX_TOOL_OUTPUT_BYTES: usize = 4 << 20;
const MAX_PROJECT_BYTES: u64 = 1 << 30;
const LAST_LINE_COUNT: usize = 6;
/// A directory that contains one of these is a copy of MiniLibX or MLX42, and not the student's code.
const LIBRARY_MARKERS: [&str; 2] = ["mlx_int.h", "include/MLX42/MLX42_Int.h"];

#[derive(Default)]
pub struct ToolOutput {
    pub is_success: bool,
    pub text: String,
}

impl ToolOutput {
    pub fn last_lines(&self) -> Vec<String> {
        let lines: Vec<&str> = self.text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        lines[lines.len().saturating_sub(LAST_LINE_COUNT)..].iter().map(|&line| line.into()).collect()
    }
}

pub struct Workspace {
    pub root: PathBuf,
    compiler_log: CompilerLog,
    directory: TempDir,
}

impl Workspace {
    pub fn create(project: &Path) -> io::Result<Self> {
        let directory = tempfile::Builder::new().prefix("arcade-").tempdir()?;
        let root = directory.path().canonicalize()?.join("project");
        // CMake's cache names the original directory. Stale build products would hide compilations.
        let is_excluded = |path: &Path| {
            [".git", "CMakeCache.txt"].iter().any(|name| path.ends_with(name))
                || path == directory.path()
                || path.is_file()
                    && (path.ends_with(PROGRAM_NAME) || path.extension() == Some(OsStr::new("o")))
        };
        copy_tree(project, &root, is_excluded)?;
        Ok(Self { root, compiler_log: CompilerLog::install(&directory.path().join("compilers"))?, directory })
    }

    /// Copies the current state, and returns the root of the copy.
    pub fn create_snapshot(&self) -> io::Result<PathBuf> {
        let snapshot_root = self.directory.path().join("snapshot");
        copy_tree(&self.root, &snapshot_root, |_| false)?;
        Ok(snapshot_root)
    }

    pub fn run_make(&self, goals: &[&str]) -> io::Result<ToolOutput> {
        self.run_tool("make", goals)
    }

    pub fn run_tool(&self, program: &str, arguments: &[impl AsRef<OsStr>]) -> io::Result<ToolOutput> {
        let mut command = Command::new(program);
        // A Makefile that uses $(PWD) must not reach the original.
        command.args(arguments).current_dir(&self.root).env("PWD", &self.root).env_remove("MAKEFLAGS");
        command.env("PATH", &self.compiler_log.search_path);
        let mut process = Process::spawn(command, StdoutKind::Pipe)?;
        process.close_stdin();
        let mut text = String::new();
        while process.termination.is_none()
            && process.elapsed < TOOL_TIMEOUT
            && text.len() < MAX_TOOL_OUTPUT_BYTES
        {
            process.poll()?;
            text += &process.take_recent_output();
        }
        if process.termination.is_none() {
            text += &format!(
                "\n{program} was killed after {} s and {} bytes of output",
                process.elapsed.as_secs(),
                text.len()
            );
        }
        Ok(ToolOutput { is_success: process.termination == Some(Termination::Exited(0)), text })
    }

    /// The compilations of the student's own sources so far.
    pub fn read_compilations(&self) -> Vec<Compilation> {
        let mut compilations = self.compiler_log.read(&self.root);
        compilations.retain(|compilation| self.is_own_file(&compilation.source));
        compilations
    }

    /// The least nested executable named so_long, relative to the root.
    pub fn find_program(&self) -> Option<PathBuf> {
        let is_executable = |path: &PathBuf| {
            fs::metadata(self.root.join(path))
                .is_ok_and(|metadata| metadata.permissions().mode() & 0o100 != 0)
        };
        let programs = self.list_files().filter(|path| path.ends_with(PROGRAM_NAME)).filter(is_executable);
        programs.min_by_key(|path| path.components().count())
    }

    pub fn count_objects(&self) -> usize {
        self.list_own_files(&["o"]).len()
    }

    pub fn list_own_files(&self, extensions: &[&str]) -> Vec<PathBuf> {
        let has_extension = |path: &PathBuf| {
            extensions.iter().any(|extension| path.extension() == Some(OsStr::new(extension)))
        };
        self.list_files().filter(has_extension).filter(|path| self.is_own_file(path)).collect()
    }

    /// The paths begin with `./`, so that no tool reads one as an option.
    fn list_files(&self) -> impl Iterator<Item = PathBuf> {
        let entries = WalkDir::new(&self.root).sort_by_file_name().into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.filter_map(|entry| Some(Path::new(".").join(entry.path().strip_prefix(&self.root).ok()?)))
    }

    fn is_own_file(&self, relative_path: &Path) -> bool {
        let is_library = |directory: &Path| {
            let name = directory.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let has_library_name = name.contains("mlx") || name.contains("minilibx");
            let has_marker =
                LIBRARY_MARKERS.iter().any(|marker| self.root.join(directory).join(marker).exists());
            has_library_name || has_marker && !name.is_empty()
        };
        !relative_path.ends_with("mlx.h") && !relative_path.ancestors().skip(1).any(is_library)
    }
}

/// Follows symbolic links, so that make cannot write through one to the original.
fn copy_tree(source: &Path, destination: &Path, is_excluded: impl Fn(&Path) -> bool) -> io::Result<()> {
    let source = source.canonicalize()?;
    let walk = WalkDir::new(&source).follow_links(true).into_iter();
    // Broken links and link cycles are skipped.
    let entries: Vec<_> = walk.filter_entry(|entry| !is_excluded(entry.path())).flatten().collect();
    let total_bytes: u64 =
        entries.iter().filter_map(|entry| entry.metadata().ok()).map(|metadata| metadata.len()).sum();
    if total_bytes > MAX_PROJECT_BYTES {
        return Err(io::Error::other(format!(
            "the folder holds {total_bytes} bytes, and the limit is {MAX_PROJECT_BYTES}"
        )));
    }
    for entry in entries {
        let target = destination.join(entry.path().strip_prefix(&source).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}
