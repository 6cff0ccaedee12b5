//! The tester's use of resources, and its cleanup.
#![cfg(target_os = "linux")]

use crate::support::*;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

#[test]
fn endless_output_uses_bounded_memory() {
    let sandbox = Sandbox::new(&NO_WINDOW, "floods_output");
    let script = "ulimit -d 100000 && exec \"$0\" test --jobs 1 --wait 20 ./so_long good.ber";
    let output = sandbox
        .create_command("/bin/sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_arcade")])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(output.stdout.len() < 1000, "{output:?}");
}

#[test]
fn interrupt_kills_process_that_left_its_group() {
    let sandbox = Sandbox::new(&NO_WINDOW, "plays_music");
    let mut arcade = sandbox.create_test_command("./so_long").stdout(Stdio::null()).spawn().unwrap();
    while sandbox.count_processes() < 8 {
        assert_eq!(arcade.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(arcade.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(arcade.wait().unwrap().code(), Some(130));
    sandbox.assert_clean();
}
