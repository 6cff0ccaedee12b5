//! `arcade test DIRECTORY`.

use crate::support::*;
use serde_json::Value;
use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

const MAKEFILE: &str = "\
CFLAGS = -Wall -Wextra -Werror
all: so_long
so_long: main.o mlx/mlx.o
\t@cc main.o mlx/mlx.o -o so_long
main.o: main.c
\t@cc $(CFLAGS) -c main.c
mlx/mlx.o:
\t@cc -c mlx/mlx.c -o $@
clean:
\trm -f main.o
fclean: clean
\trm -f so_long
re: fclean all
";
const MAIN_SOURCE: &str = "#include <stdio.h>\n#include <unistd.h>\nint main(void) { /* puts(\"\"); */ return write(1, \"\", 0); }\n";
/// The library may call any function, and needs no warning flags.
const LIBRARY_SOURCE: &str = "#include <stdio.h>\nvoid mlx_log(char *text) { puts(text); }\n";

/// `edit` replaces its first string with its second, in the Makefile and in main.c.
fn create_project(edit: [&str; 2]) -> Sandbox {
    let mut sandbox = Sandbox::new(&NO_WINDOW, "");
    sandbox.has_tools = true;
    sandbox.write_file("project/Makefile", &MAKEFILE.replace(edit[0], edit[1]));
    sandbox.write_file("project/main.c", &MAIN_SOURCE.replace(edit[0], edit[1]));
    sandbox.write_file("project/mlx/mlx.c", LIBRARY_SOURCE);
    sandbox
}

/// With a stand-in for norminette that runs `norminette_script`.
fn check_project(sandbox: &Sandbox, norminette_script: &str) -> Value {
    sandbox.write_file("bin/norminette", &format!("#!/bin/sh\n{norminette_script}\n"));
    fs::set_permissions(sandbox.path("bin/norminette"), fs::Permissions::from_mode(0o755)).unwrap();
    let search_path = format!("{}:{}", sandbox.path("bin").display(), env::var("PATH").unwrap());
    let output =
        sandbox.create_test_command("--json project good.ber").env("PATH", search_path).output().unwrap();
    sandbox.assert_clean();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn assert_detected(edit: [&str; 2], kind: &str, expected_text: &str) {
    assert_one_failure(&check_project(&create_project(edit), ""), kind, expected_text);
}

#[test]
#[ignore = "needs make"]
fn correct_project_passes_every_check() {
    let report = check_project(&create_project(["all", "all"]), "");
    assert_eq!([&report["passed"], &report["total"]], [7, 7], "{report:#}");
}

#[test]
#[ignore = "needs make"]
fn original_directory_is_not_modified() {
    let sandbox = create_project(["rm -f so_long", "rm -f so_long $(PWD)/project/main.c"]);
    check_project(&sandbox, "");
    let names = fs::read_dir(sandbox.path("project")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        names.collect::<std::collections::BTreeSet<_>>(),
        ["Makefile", "main.c", "mlx"].map(Into::into).into()
    );
}

#[test]
#[ignore = "needs make"]
fn summary_lists_what_is_left_to_check() {
    let text = create_project(["all", "all"]).run_as_text("project good.ber");
    assert_contains(&text, "Summary:\n  passed      make builds so_long\n");
    assert_contains(&text, "Left to check by eye:");
}

#[test]
#[ignore = "needs make"]
fn compile_error_is_shown() {
    assert_detected(["return", "retrun"], "build", "retrun");
}

#[test]
#[ignore = "needs make"]
fn missing_flag_fails() {
    assert_detected([" -Wextra", ""], "flags", "main.c: no -Wextra");
}

#[test]
#[ignore = "needs make"]
fn forbidden_function_fails() {
    assert_detected(["return", "printf(\"a\\n\"); return"], "functions", "printf, in main.c");
}

#[test]
#[ignore = "needs make"]
fn relinking_fails() {
    assert_detected(["all: so_long", "all: so_long\n.PHONY: so_long"], "relink", "linked again");
}

#[test]
#[ignore = "needs make"]
fn missing_rule_fails() {
    assert_detected(["re: fclean all", ""], "rules", "make re fails");
}

#[test]
#[ignore = "needs make"]
fn fclean_that_keeps_program_fails() {
    assert_detected(["rm -f so_long", "true"], "rules", "make fclean does not remove so_long");
}

#[test]
#[ignore = "needs make"]
fn norm_error_fails_for_own_files_only() {
    let report = check_project(&create_project(["all", "all"]), "echo \"$*: Error!\"; exit 1");
    assert_eq!(get_only_failure(&report)["rows"][0], "./main.c: Error!");
}

#[test]
fn directory_without_makefile_is_an_error() {
    assert_contains(
        &Sandbox::new(&NO_WINDOW, "").run_as_text("tmp"),
        "Error\ncannot test tmp: this folder has no Makefile",
    );
}
