//! Compiles the fixtures, and runs `arcade test` on them in a temporary directory.

use serde_json::Value;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

pub const GOOD_MAP: &str = "111111\n1P0CE1\n111111\n";
pub const FIXTURE_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/so_long");

pub type Fixture = LazyLock<PathBuf>;
pub static NO_WINDOW: Fixture = LazyLock::new(|| compile_fixture("no_window", &[]));
pub static EVENT_LOOP: Fixture = LazyLock::new(|| compile_fixture("event_loop", &["game.c", "-lX11"]));
pub static POLLING_LOOP: Fixture = LazyLock::new(|| compile_fixture("polling_loop", &["game.c", "-lX11"]));

fn compile_fixture(name: &str, extra_arguments: &[&str]) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut compiler = Command::new("cc");
    compiler
        .current_dir(FIXTURE_DIRECTORY)
        .args(["-g", "parser.c", &format!("{name}.c")])
        .args(extra_arguments);
    assert!(compiler.arg("-o").arg(&program).status().unwrap().success());
    program
}

/// A student's directory, with `so_long`, `good.ber` and its own TMPDIR.
pub struct Sandbox {
    directory: TempDir,
    switches: &'static str,
    /// If false, PATH is empty, so that `arcade` finds neither Xvfb nor valgrind.
    pub has_tools: bool,
}

impl Sandbox {
    pub fn new(fixture: &Fixture, switches: &'static str) -> Self {
        let directory = tempfile::Builder::new().prefix("sandbox-").tempdir().unwrap();
        symlink(&**fixture, directory.path().join("so_long")).unwrap();
        fs::create_dir(directory.path().join("tmp")).unwrap();
        let sandbox = Self { directory, switches, has_tools: !std::ptr::eq(fixture, &NO_WINDOW) };
        sandbox.write_file("good.ber", GOOD_MAP);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn write_file(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn create_command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.directory).env("SWITCHES", self.switches).env("TMPDIR", self.path("tmp"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        if !self.has_tools {
            command.env("PATH", self.path("no-tools"));
        }
        command
    }

    pub fn create_test_command(&self, arguments: &str) -> Command {
        let mut command = self.create_command(env!("CARGO_BIN_EXE_arcade"));
        command.args(["test", "--wait", "20"]).args(arguments.split(' '));
        command
    }

    pub fn run_as_text(&self, arguments: &str) -> String {
        let output = self.create_test_command(arguments).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    /// Also checks the exit status, and that nothing is left behind.
    pub fn run(&self, arguments: &str) -> Value {
        let output = self.create_test_command(&format!("--json {arguments}")).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert_eq!(output.status.success(), report["passed"] == report["total"]);
        let has_saved_map = report.to_string().contains(r#""saved":""#);
        assert_eq!(self.path("arcade-failures").exists(), has_saved_map);
        self.assert_clean();
        report
    }

    pub fn assert_clean(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0);
        #[cfg(target_os = "linux")]
        assert_eq!(self.count_processes(), 0);
    }

    /// The number of processes whose working directory is the sandbox.
    #[cfg(target_os = "linux")]
    pub fn count_processes(&self) -> usize {
        let processes = procfs::process::all_processes().unwrap().flatten();
        processes.filter(|process| process.cwd().is_ok_and(|path| path == self.directory.path())).count()
    }
}

pub fn get_only_failure(report: &Value) -> &Value {
    let [failure] = &report["failures"].as_array().unwrap()[..] else { panic!("{report:#}") };
    failure
}

/// The report has one failure, of `kind`, and it contains `expected_text`.
pub fn assert_one_failure(report: &Value, kind: &str, expected_text: &str) {
    let failure = get_only_failure(report);
    assert_eq!(failure["kind"], kind, "{failure:#}");
    assert_contains(&failure.to_string(), expected_text);
}

pub fn assert_contains(text: &str, expected_text: &str) {
    assert!(text.contains(expected_text), "{expected_text:?} is not in {text}");
}

pub fn assert_interpretations(report: &Value, expected_answers: &[(&str, &str)]) {
    let readings = report["readings"].as_array().unwrap();
    for &(question, answer) in expected_answers {
        let reading = readings.iter().find(|reading| reading["question"] == question);
        assert_eq!(
            reading.unwrap_or_else(|| panic!("{question}: {report:#}"))["answer"],
            answer,
            "{question}"
        );
    }
}

pub fn assert_passed(report: &Value, expected_answers: &[(&str, &str)]) {
    assert_eq!(report["ok"], true, "{report:#}");
    assert_interpretations(report, expected_answers);
}

/// Defines an ignored test for each `switch: kind, expected_text;`, which passes those to `$assert`.
macro_rules! defect_tests {
    ($assert:expr; $($switch:ident: $kind:literal, $expected_text:literal;)*) => {
        $(#[test]
        #[ignore = "slow"]
        fn $switch() {
            $assert(stringify!($switch), $kind, $expected_text);
        })*
    };
}
pub(crate) use defect_tests;
