//! Records the compiler's arguments through wrapper scripts in PATH, since a Makefile may hide its commands.

use crate::so_long_tester::example::quote_path;
use crate::so_long_tester::execution::process::is_installed;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const COMPILERS: [&str; 3] = ["cc", "gcc", "clang"];
/// With one of these flags, the compiler only preprocesses.
const PREPROCESSOR_FLAGS: [&str; 3] = ["-E", "-M", "-MM"];
pub const EMPTY_LOG_REASON: &str = "make did not run cc, gcc or clang from PATH";

pub struct Compilation {
    /// Relative to the root of the project.
    pub source: PathBuf,
    pub arguments: Vec<String>,
}

pub struct CompilerLog {
    /// The value of PATH under which compilations are recorded.
    pub search_path: OsString,
    /// Holds a file for each invocation: its working directory and its arguments, one per line.
    log_directory: PathBuf,
}

impl CompilerLog {
    pub fn install(directory: &Path) -> io::Result<Self> {
        let log_directory = directory.join("log");
        fs::create_dir_all(&log_directory)?;
        let original_path = env::var_os("PATH").unwrap_or_default();
        for compiler in COMPILERS.into_iter().filter(|compiler| is_installed(compiler)) {
            let script = format!(
                "#!/bin/sh\nprintf '%s\\n' \"$PWD\" \"$@\" > {}/$$\nPATH={}\nexec {compiler} \"$@\"\n",
                quote_path(&log_directory),
                quote_path(original_path.as_ref()),
            );
            fs::write(directory.join(compiler), script)?;
            fs::set_permissions(directory.join(compiler), fs::Permissions::from_mode(0o755))?;
        }
        let directories = [directory.to_path_buf()].into_iter().chain(env::split_paths(&original_path));
        Ok(Self { search_path: env::join_paths(directories).map_err(io::Error::other)?, log_directory })
    }

    /// One entry for each compilation of a C file under `root`, sorted by path.
    pub fn read(&self, root: &Path) -> Vec<Compilation> {
        let mut compilations = Vec::new();
        for entry in fs::read_dir(&self.log_directory).into_iter().flatten().flatten() {
            let text = fs::read_to_string(entry.path()).unwrap_or_default();
            let mut lines = text.lines().map(String::from);
            let working_directory = PathBuf::from(lines.next().unwrap_or_default());
            let arguments: Vec<String> = lines.collect();
            if arguments.iter().any(|argument| PREPROCESSOR_FLAGS.contains(&argument.as_str())) {
                continue;
            }
            let resolve = |argument| {
                Some(working_directory.join(argument).canonicalize().ok()?.strip_prefix(root).ok()?.into())
            };
            let sources = arguments.iter().filter(|argument| argument.ends_with(".c")).filter_map(resolve);
            compilations.extend(sources.map(|source| Compilation { source, arguments: arguments.clone() }));
        }
        compilations.sort_by(|a, b| a.source.cmp(&b.source));
        compilations
    }
}
