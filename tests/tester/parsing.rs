//! Maps and arguments, on the program without a window.

use crate::support::*;
use std::fs;

const OPEN_LEFT_WALL_MAP: &str = "1111111111\n1P00010001\n1000C00001\n0001100C01\n10000000E1\n1111111111\n";

fn run_all_cases(switches: &'static str) -> serde_json::Value {
    Sandbox::new(&NO_WINDOW, switches).run("./so_long")
}

/// The report has one failure for each of `expected_texts`.
fn assert_failures(switches: &'static str, expected_texts: &[&str]) {
    let report = run_all_cases(switches);
    assert_eq!(report["failures"].as_array().unwrap().len(), expected_texts.len(), "{report:#}");
    for expected_text in expected_texts {
        assert_contains(&report["failures"].to_string(), expected_text);
    }
}

mod detects {
    use super::*;

    defect_tests! {
        |switch, kind, expected_text| assert_one_failure(&run_all_cases(switch), kind, expected_text);
        no_argument: "crash", "Check argc";
        extra_arguments: "accepted", "exactly 2";
        any_extension: "accepted", "must end in .ber";
        ber_anywhere: "accepted", "somewhere in it";
        ber_without_dot: "accepted", "the dot too";
        first_dot: "refused", "first dot";
        empty_file: "crash", "no first row";
        skips_blank_lines: "accepted", "ft_split";
        stops_at_blank_line: "accepted", "read to the end";
        small_buffer: "refused", "blames a large map";
        longer_rows: "accepted", "a longer row";
        last_row_length: "accepted", "The last row must be measured";
        refuses_squares: "refused", "A square is a rectangle";
        needs_four_rows: "refused", "the smallest map";
        fixed_rows: "crash", "Only large maps";
        swaps_axes: "crash", "are swapped";
        top_wall: "accepted", "The first row";
        bottom_wall: "accepted", "The last row";
        left_wall: "accepted", "The first tile";
        right_wall: "accepted", "The last tile";
        corners: "accepted", "miss a corner";
        only_floor_is_a_hole: "accepted", "it is not 0";
        any_character: "accepted", "an unknown character";
        lower_case: "accepted", "an unknown character";
        several_starts: "accepted", "Count every P";
        several_exits: "accepted", "Count every E";
        sum_of_pieces: "accepted", "their sum";
        no_collectible: "accepted", "at least one C";
        no_path_check: "accepted", "Flood the map";
        exit_path: "accepted", "the E must have been reached";
        one_collectible_is_enough: "accepted", "every C must have been reached";
        diagonals: "accepted", "diagonally";
        never_up: "refused", "a winding path";
        all_floor: "refused", "not every 0";
        crosses_exit_rightwards: "inconsistent", "crosses the exit";
        status_0_for_paths: "inconsistent", "exit status";
        no_error_word: "no_error", "the word Error";
        no_message: "no_message", "what is wrong";
        no_exit_after_error: "hang", "does not exit";
        double_free: "crash", "SIGABRT";
        loops_without_final_newline: "hang", "may or may not";
        loops_on_directory: "hang", "read returns -1";
        narrow_limit: "refused", "own example is 34 by 6";
        needs_crlf: "refused", "only CRLF";
        xlib_abort: "crash", "X Error of failed request";
    }
}

#[test]
#[ignore = "slow"]
fn each_defect_of_one_program_has_its_own_entry() {
    assert_failures(
        "extra_arguments ber_anywhere empty_file skips_blank_lines longer_rows corners lower_case several_exits \
         diagonals refuses_squares no_message loops_on_directory",
        &[
            "exactly 2",
            "somewhere in it",
            "no first row",
            "ft_split",
            "a longer row",
            "miss a corner",
            "an unknown character",
            "Count every E",
            "diagonally",
            "A square is",
            "what is wrong",
            "read returns -1",
        ],
    );
}

#[test]
#[ignore = "slow"]
fn minimum_size_does_not_hide_missing_extension_check() {
    assert_failures("needs_four_rows any_extension", &["the smallest map", "must end in .ber"]);
}

#[test]
#[ignore = "slow"]
fn crlf_requirement_does_not_hide_other_defects() {
    assert_failures(
        "needs_crlf several_exits no_path_check",
        &["only CRLF", "Count every E", "Flood the map"],
    );
}

#[test]
#[ignore = "slow"]
fn misspelled_error_with_status_0_is_a_refusal() {
    let report = run_all_cases("upper_case_error status_0 refuses_final_newline");
    assert_one_failure(&report, "no_error", "spelled so");
    assert_interpretations(&report, &[("a final newline", "refused")]);
}

#[test]
#[ignore = "slow"]
fn failure_without_pattern_has_no_likely_cause() {
    assert!(get_only_failure(&run_all_cases("lower_case"))["mistake"].is_null());
}

#[test]
#[ignore = "slow"]
fn strict_interpretation_passes() {
    assert_passed(
        &run_all_cases("refuses_final_newline screen_limit colors slow"),
        &[
            ("a final newline", "refused"),
            ("a blank line below the map", "refused"),
            ("a path that crosses the exit", "refused"),
            ("a map that may be larger than the screen", "30x16 accepted, 4x70 refused"),
            ("a file named only .ber", "refused"),
            ("extra letters", "refused"),
            ("the exit status after Error", "not 0"),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn lenient_interpretation_passes() {
    let sandbox = Sandbox::new(
        &NO_WINDOW,
        "trims_blank_lines crosses_exit enemies status_0 stdout loop_hook no_stem needs_textures",
    );
    sandbox.write_file("textures", "");
    assert_passed(
        &sandbox.run("./so_long"),
        &[
            ("no final newline", "accepted"),
            ("a blank line above the map", "accepted"),
            ("a path that crosses the exit", "accepted"),
            ("a file named only .ber", "accepted"),
            ("extra letters", "DM accepted"),
            ("the exit status after Error", "0"),
        ],
    );
}

#[test]
fn parser_without_game_passes() {
    assert_passed(
        &run_all_cases("parser_only needs_final_newline two_streams"),
        &[("no final newline", "refused")],
    );
}

#[test]
fn failing_user_map_is_named() {
    let sandbox = Sandbox::new(&NO_WINDOW, "left_wall parser_only");
    sandbox.write_file("maps/good.ber", GOOD_MAP);
    sandbox.write_file("maps/it's open.ber", OPEN_LEFT_WALL_MAP);
    let report = sandbox.run("so_long maps");
    assert_eq!([&report["total"], &report["failed"]], [2, 1]);
    assert_eq!(get_only_failure(&report)["cases"][0], "maps/it's open.ber");
}

#[test]
fn repeat_command_reproduces_shrunk_failure() {
    let sandbox = Sandbox::new(&NO_WINDOW, "left_wall parser_only");
    sandbox.write_file("it's-open.ber", OPEN_LEFT_WALL_MAP);
    let report = sandbox.run("so_long it's-open.ber");
    let failure = get_only_failure(&report);
    let saved_map = fs::read_to_string(sandbox.path(failure["saved"].as_str().unwrap())).unwrap();
    assert!(saved_map.replace('\n', "").len() <= 16, "{saved_map}");
    let repeat_with = |switches| {
        let mut shell = sandbox.create_command("/bin/sh");
        shell.env("SWITCHES", switches).args(["-c", failure["repeat"].as_str().unwrap()]).output().unwrap()
    };
    assert!(repeat_with("left_wall parser_only").status.success());
    assert_eq!(repeat_with("").stderr, b"Error\nthe wall is open\n");
}

#[test]
fn good_map_is_not_judged_without_display() {
    for switches in ["needs_display", "unchecked_display"] {
        let sandbox = Sandbox::new(&NO_WINDOW, switches);
        sandbox.write_file("bad.ber", OPEN_LEFT_WALL_MAP);
        let report = sandbox.run("./so_long good.ber bad.ber");
        assert_eq!([&report["passed"], &report["failed"], &report["not_judged"]], [1, 0, 1]);
        assert_eq!(report["unjudged"][0]["case"], "good.ber");
    }
}

#[test]
fn bad_map_that_reaches_missing_display_is_listed() {
    let sandbox = Sandbox::new(&NO_WINDOW, "needs_display left_wall");
    sandbox.write_file("bad.ber", OPEN_LEFT_WALL_MAP);
    assert_contains(&sandbox.run_as_text("./so_long bad.ber"), "as the good maps did:\n  bad.ber (1)");
}

#[test]
fn report_says_why_game_was_not_played() {
    let sandbox = Sandbox::new(&NO_WINDOW, "parser_only");
    assert_contains(
        &sandbox.run_as_text("./so_long good.ber"),
        "not played, because there is no X11 display",
    );
    assert_contains(&sandbox.run_as_text("--no-play ./so_long good.ber"), "not played, because of --no-play");
}

#[test]
fn program_is_started_beside_its_textures() {
    let sandbox = Sandbox::new(&NO_WINDOW, "needs_textures");
    sandbox.write_file("game/textures", "");
    fs::rename(sandbox.path("so_long"), sandbox.path("game/so_long")).unwrap();
    assert_passed(&sandbox.run("game/so_long good.ber"), &[]);
}

#[test]
fn missing_program_is_an_error() {
    assert_contains(&Sandbox::new(&NO_WINDOW, "").run_as_text("./nothing"), "Error\ncannot test ./nothing");
}

#[test]
fn missing_map_is_an_error() {
    assert_contains(
        &Sandbox::new(&NO_WINDOW, "").run_as_text("./so_long none.ber"),
        "Error\nnone.ber: there is no such file",
    );
}
