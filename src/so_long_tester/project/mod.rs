//! `arcade test DIRECTORY`: builds a temporary copy of a project, and checks its Makefile and sources.

mod compiler_log;
mod functions;
mod workspace;

use super::example::quote_path;
use super::execution::process::is_installed;
use super::report::{Example, Failure, Report, Verdict};
use compiler_log::Compilation;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};
use workspace::{ToolOutput, Workspace};

const MAKEFILE_NAMES: [&str; 3] = ["Makefile", "makefile", "GNUmakefile"];
const REQUIRED_FLAGS: [&str; 3] = ["-Wall", "-Wextra", "-Werror"];
const MAX_DISPLAYED_LINES: usize = 8;
const MANUAL_CHECKS: [&str; 5] = [
    "Walls, collectibles, the exit and the player are drawn with images, in a 2D view.",
    "The window behaves well when it is moved, or when another has the focus.",
    "Every malloc and every MiniLibX call is checked for failure.",
    "The repository holds your maps and textures, and no build products.",
    "The bonus, if there is one: enemies, animation, and the count in the window.",
];

/// A built copy of the project, which is deleted when this is dropped.
pub struct Build {
    pub root: PathBuf,
    /// Relative to `root`.
    pub program: PathBuf,
    _workspace: Workspace,
}

/// Returns None if the project does not build.
pub fn check_project(directory: &Path, report: &mut Report) -> io::Result<Option<Build>> {
    if !MAKEFILE_NAMES.iter().any(|name| directory.join(name).is_file()) {
        return Err(io::Error::other("this folder has no Makefile"));
    }
    if !is_installed("make") {
        return Err(io::Error::other("make is not installed"));
    }
    report.manual_checks = MANUAL_CHECKS.into();
    let workspace = Workspace::create(directory)?;
    let checker = Checker { directory, workspace: &workspace };
    // Before the build, so that generated sources are not included.
    let norm_verdict = checker.check_norm()?;
    workspace.run_make(&["fclean"])?;
    let mut output = workspace.run_make(&[])?;
    if output.is_success && workspace.find_program().is_none() {
        output = workspace.run_make(&["all"])?;
    }
    let Some(program) = workspace.find_program().filter(|_| output.is_success) else {
        let actual =
            if output.is_success { "make created no executable named so_long" } else { "make failed" };
        let verdict = checker.fail(
            "build",
            "It does not build",
            "make creates so_long",
            actual,
            "make",
            &output.last_lines(),
        );
        report.add_verdict("make builds so_long", verdict);
        return Ok(None);
    };
    let compilations = workspace.read_compilations();
    report.add_verdict("make builds so_long", Verdict::Passed);
    report.add_verdict("it compiles with -Wall -Wextra -Werror", checker.check_flags(&compilations));
    report.add_verdict(
        "it calls only the allowed functions",
        checker.check_functions(&program, &compilations)?,
    );
    report.add_verdict("make does not relink", checker.check_relinking(&program)?);
    // The rules delete the program, so a snapshot of the build is tested.
    let root = workspace.create_snapshot()?;
    report.add_verdict("the rules NAME, all, clean, fclean and re", checker.check_rules(&program)?);
    match norm_verdict {
        Some(verdict) => report.add_verdict("norminette", verdict),
        None => report.manual_checks.insert(0, "The Norm, since norminette is not installed."),
    }
    Ok(Some(Build { root, program, _workspace: workspace }))
}

struct Checker<'a> {
    /// The original, as the user typed it.
    directory: &'a Path,
    workspace: &'a Workspace,
}

impl Checker<'_> {
    fn fail(
        &self,
        kind: &'static str,
        headline: &str,
        expected: &str,
        actual: &str,
        command: &str,
        lines: &[String],
    ) -> Verdict {
        let mut rows: Vec<String> = lines.iter().take(MAX_DISPLAYED_LINES).cloned().collect();
        if lines.len() > rows.len() {
            rows.push(format!("and {} more", lines.len() - rows.len()));
        }
        let repeat_command = format!("(cd {} && {command})", quote_path(self.directory));
        let example = Example { rows, actual: actual.into(), repeat_command, ..Example::default() };
        Verdict::Failed(Box::new(Failure::new(kind, headline, "the project", expected, example)))
    }

    fn check_flags(&self, compilations: &[Compilation]) -> Verdict {
        if compilations.is_empty() {
            return Verdict::NotJudged(compiler_log::EMPTY_LOG_REASON.into());
        }
        let describe_missing_flags = |compilation: &Compilation| {
            let is_missing = |flag: &&str| !compilation.arguments.iter().any(|argument| argument == flag);
            let missing_flags: Vec<&str> = REQUIRED_FLAGS.into_iter().filter(is_missing).collect();
            (!missing_flags.is_empty())
                .then(|| format!("{}: no {}", compilation.source.display(), missing_flags.join(" ")))
        };
        let lines: Vec<String> = compilations.iter().filter_map(describe_missing_flags).collect();
        if lines.is_empty() {
            return Verdict::Passed;
        }
        let expected = "every source file is compiled with -Wall -Wextra -Werror";
        self.fail("flags", "A warning flag is missing", expected, "these files are not", "make -n re", &lines)
    }

    fn check_functions(&self, program: &Path, compilations: &[Compilation]) -> io::Result<Verdict> {
        if compilations.is_empty() {
            return Ok(Verdict::NotJudged(compiler_log::EMPTY_LOG_REASON.into()));
        }
        let symbols = if is_installed("nm") {
            self.workspace.run_tool("nm", &[Path::new("-u"), program])?
        } else {
            ToolOutput::default()
        };
        if !symbols.is_success || symbols.text.trim().is_empty() {
            return Ok(Verdict::NotJudged("nm is not installed, or found no symbols".into()));
        }
        let imports = functions::parse_imports(&symbols.text);
        let mut lines = BTreeSet::new();
        for Compilation { source, .. } in compilations {
            let code = fs::read(self.workspace.root.join(source)).unwrap_or_default();
            let names = functions::find_forbidden_calls(&String::from_utf8_lossy(&code), &imports);
            lines.extend(names.iter().map(|name| format!("{name}, in {}", source.display())));
        }
        if lines.is_empty() {
            return Ok(Verdict::Passed);
        }
        let expected = format!(
            "only {}, the math library and MiniLibX",
            functions::ALLOWED_FUNCTIONS.replace(' ', ", ")
        );
        let command = format!("make && nm -u {}", quote_path(program));
        let headline = "It calls a function that the exercise does not allow";
        Ok(self.fail(
            "functions",
            headline,
            &expected,
            "it also calls these",
            &command,
            &Vec::from_iter(lines),
        ))
    }

    fn read_modification_time(&self, program: &Path) -> Option<SystemTime> {
        fs::metadata(self.workspace.root.join(program)).and_then(|metadata| metadata.modified()).ok()
    }

    fn check_relinking(&self, program: &Path) -> io::Result<Verdict> {
        let build_time = self.read_modification_time(program);
        self.workspace.run_make(&[])?;
        self.workspace.run_make(&["all"])?;
        if self.read_modification_time(program) == build_time {
            return Ok(Verdict::Passed);
        }
        let expected = "a second make leaves so_long as it is";
        Ok(self.fail("relink", "The Makefile relinks", expected, "it was linked again", "make && make", &[]))
    }

    fn check_rules(&self, program: &Path) -> io::Result<Verdict> {
        let mut lines = Vec::new();
        for rule in [&program.to_string_lossy(), "all", "re", "clean", "fclean"] {
            let (previous_time, previous_count) =
                (self.read_modification_time(program), self.workspace.count_objects());
            let output = self.workspace.run_make(&[rule])?;
            let time = self.read_modification_time(program);
            let problem = match rule {
                _ if !output.is_success => {
                    format!("fails: {}", output.last_lines().pop().unwrap_or_default())
                }
                "re" if time.is_none() || time == previous_time => "does not rebuild so_long".into(),
                "clean" if previous_count > 0 && self.workspace.count_objects() >= previous_count => {
                    "removes no object file".into()
                }
                "fclean" if time.is_some() => "does not remove so_long".into(),
                _ => continue,
            };
            lines.push(format!("make {rule} {problem}"));
        }
        if lines.is_empty() {
            return Ok(Verdict::Passed);
        }
        let expected = "$(NAME), all, clean, fclean and re all work";
        Ok(self.fail(
            "rules",
            "A required rule is missing or wrong",
            expected,
            "these do not",
            "make all re clean fclean",
            &lines,
        ))
    }

    /// Returns None if norminette is not installed.
    fn check_norm(&self) -> io::Result<Option<Verdict>> {
        let sources = self.workspace.list_own_files(&["c", "h"]);
        if !is_installed("norminette") || sources.is_empty() {
            return Ok(None);
        }
        let output = self.workspace.run_tool("norminette", &sources)?;
        let is_error = |line: &&str| line.starts_with("Error") || line.ends_with("Error!");
        let lines: Vec<String> = output
            .text
            .lines()
            .filter(is_error)
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        Ok(Some(match (lines.is_empty(), output.is_success) {
            (true, true) => Verdict::Passed,
            (true, false) => Verdict::NotJudged(format!(
                "norminette failed: {}",
                output.last_lines().pop().unwrap_or_default()
            )),
            (false, _) => self.fail(
                "norm",
                "It does not follow the Norm",
                "no error from norminette",
                "it printed these",
                "norminette",
                &lines,
            ),
        }))
    }
}
