//! Playing, on the two programs with a window. Most tests pass one map, to skip the built-in cases.

use crate::support::*;
use serde_json::Value;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use x11rb::protocol::xproto::{AutoRepeatMode, ConnectionExt};

fn play_game(fixture: &Fixture, switches: &'static str) -> Value {
    Sandbox::new(fixture, switches).run("./so_long good.ber")
}

macro_rules! gameplay_defect_tests {
    ($module:ident, $fixture:ident) => {
        mod $module {
            use super::*;

            defect_tests! {
                |switch, kind, expected_text| assert_one_failure(&play_game(&$fixture, switch), kind, expected_text);
                swaps_up_and_down: "keys", "the player moved down";
                ignores_left: "keys", "the player did not move";
                passes_walls_leftward: "walls", "moves left into a wall";
                counts_bumps: "bump", "counts a bump";
                no_count: "count", "prints no count";
                counts_twice: "count", "does not rise by one";
                single_digit_count: "count", "prints 10";
                collects_twice: "collectible", "taken twice";
                exit_always_open: "early_exit", "while collectibles remain";
                exit_opens_after_one: "early_exit", "while collectibles remain";
                exit_never_opens: "win", "does not end the game";
                erases_exit: "win", "does not end the game";
                no_redraw: "redraw", "stayed blank";
                ignores_escape: "escape", "kept running";
                ignores_close: "close", "kept running";
                escape_crashes: "crash", "Esc exits";
                close_crashes: "crash", "the close button exits";
                win_crashes: "crash", "a winning route";
            }
        }
    };
}

gameplay_defect_tests!(event_loop_defect, EVENT_LOOP);
gameplay_defect_tests!(polling_loop_defect, POLLING_LOOP);

#[test]
#[ignore = "needs Xvfb"]
fn correct_event_loop_passes_all_cases() {
    let report = Sandbox::new(&EVENT_LOOP, "").run("./so_long");
    assert_passed(
        &report,
        &[("the movement keys", "WASD and the arrows"), ("after a win, the program", "exits")],
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn correct_polling_loop_passes_all_cases() {
    let report = Sandbox::new(&POLLING_LOOP, "no_arrows q_quits").run("./so_long");
    assert_passed(&report, &[("the movement keys", "WASD, polled while held")]);
}

#[test]
#[ignore = "needs Xvfb"]
fn open_conventions_are_interpretations() {
    let switches = "zqsd no_arrows moves_on_release exit_blocks stays_open omits_winning_count escape_status_1 status_line";
    assert_passed(
        &play_game(&EVENT_LOOP, switches),
        &[
            ("the movement keys", "ZQSD"),
            ("the exit, while collectibles remain", "blocks the player"),
            ("after a win, the program", "stays open"),
            ("the count of the winning move", "not printed"),
            ("the exit status after Esc", "1"),
        ],
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn slow_start_is_not_a_hang() {
    let sandbox = Sandbox::new(&EVENT_LOOP, "slow_start");
    let mut command = sandbox.create_command(env!("CARGO_BIN_EXE_arcade"));
    let output = command.args(["test", "--no-play", "./so_long", "good.ber"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn movement_is_not_judged_if_no_key_works() {
    let report = play_game(&EVENT_LOOP, "mac_key_codes");
    assert_eq!([&report["failed"], &report["not_judged"]], [0, 7], "{report:#}");
}

#[test]
#[ignore = "needs Xvfb"]
fn count_drawn_in_window_is_not_judged() {
    let report = play_game(&EVENT_LOOP, "no_count draws_count");
    assert_eq!([&report["failed"], &report["not_judged"]], [0, 2], "{report:#}");
}

#[test]
#[ignore = "needs Xvfb"]
fn crash_on_every_exit_path_is_one_entry() {
    assert_eq!(get_only_failure(&play_game(&EVENT_LOOP, "cleanup_crashes"))["count"], 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn failure_has_smallest_map_with_keys_and_screenshot() {
    let sandbox = Sandbox::new(&EVENT_LOOP, "passes_walls_leftward");
    let report = sandbox.run("./so_long good.ber");
    let failure = get_only_failure(&report);
    assert_eq!(failure["keys"], serde_json::json!(["A", "A"]));
    let rows = failure["rows"].as_array().unwrap();
    let (width, height) = (rows[0].as_str().unwrap().len() as u32, rows.len() as u32);
    assert!(width * height <= 20, "{failure:#}");
    let screenshot = File::open(sandbox.path(failure["picture"].as_str().unwrap())).unwrap();
    assert_eq!(png::Decoder::new(screenshot).read_info().unwrap().info().size(), (width * 32, height * 32));
}

#[test]
#[ignore = "needs Xvfb"]
fn key_repeat_is_restored_on_user_display() {
    // It exits when its last client, the connection below, disconnects.
    let mut server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-nolisten", "tcp", "-terminate"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let display_name =
        format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let (connection, _) = x11rb::connect(Some(&display_name)).unwrap();
    let mut sandbox = Sandbox::new(&EVENT_LOOP, "disables_key_repeat");
    sandbox.has_tools = false;
    let output =
        sandbox.create_test_command("./so_long good.ber").env("DISPLAY", &display_name).output().unwrap();
    let key_repeat = connection.get_keyboard_control().unwrap().reply().unwrap().global_auto_repeat;
    drop(connection);
    server.wait().unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stdout), "11 cases: 11 passed");
    assert_eq!(key_repeat, AutoRepeatMode::ON);
}
