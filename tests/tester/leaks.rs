//! `--leaks`.

use crate::support::*;
use serde_json::Value;

fn check_refusal(switches: &'static str, has_valgrind: bool) -> Value {
    let mut sandbox = Sandbox::new(if has_valgrind { &EVENT_LOOP } else { &NO_WINDOW }, switches);
    sandbox.has_tools = has_valgrind;
    sandbox.write_file("no-path.ber", "111111\n1PC1E1\n111111\n");
    sandbox.run("--leaks --no-play ./so_long no-path.ber")
}

fn assert_game_leak(switch: &'static str, kind: &str, case: &str) {
    let report = Sandbox::new(&EVENT_LOOP, switch).run("--leaks ./so_long good.ber");
    assert_one_failure(
        &report,
        kind,
        "50,000 bytes in 1 blocks are definitely lost, at malloc < leak_if (game.c:",
    );
    assert_eq!(get_only_failure(&report)["cases"][0], case);
    assert_eq!(report["not_judged"], 0, "{report:#}");
}

mod detects {
    use super::*;

    defect_tests! {
        assert_game_leak;
        leaks_at_start: "leak", "a good map";
        leaks_on_win: "leak", "a win";
        leaks_on_escape: "leak", "Esc";
        leaks_on_close: "leak", "the close button";
    }
}

#[test]
#[ignore = "needs valgrind and Xvfb"]
fn leak_on_error_exit_fails() {
    assert_one_failure(&check_refusal("leak", true), "leak", "load_file (parser.c:");
}

#[test]
#[ignore = "needs valgrind and Xvfb"]
fn reachable_memory_is_reported_without_failing() {
    let report = check_refusal("reachable_on_error", true);
    assert_passed(&report, &[]);
    let entry = &report["reachable"][0];
    assert_eq!(entry["cases"][0], "no-path.ber");
    assert_contains(
        entry["happened"].as_str().unwrap(),
        "1,048,577 bytes in 1 blocks are still reachable, at calloc < load_file",
    );
}

#[test]
fn missing_valgrind_is_noted() {
    assert_contains(&check_refusal("parser_only", false)["notes"].to_string(), "valgrind is not installed");
}
