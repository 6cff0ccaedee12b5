//! Starts a program under valgrind, and parses its XML report.

use roxmltree::{Document, Node};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

const MAX_LOG_BYTES: u64 = 64 << 20;
const MAX_REPORTED_FRAMES: usize = 3;
/// A fault inside one of these libraries is attributed to its caller.
const RUNTIME_LIBRARIES: [&str; 3] = ["vgpreload_", "/libc.so", "/libc-"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FindingKind {
    InvalidAccess,
    Lost,
    /// Never freed, although the program still had a pointer to it.
    StillReachable,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    /// valgrind's summary, which includes the size.
    pub description: String,
    pub leaked_bytes: u64,
    /// The top of the stack, innermost first.
    pub stack: String,
}

pub fn create_command(program: &Path, log_path: &Path) -> Command {
    let mut log_flag = OsString::from("--xml-file=");
    log_flag.push(log_path);
    let mut command = Command::new("valgrind");
    // Its gdb server would leave named pipes in /tmp when the program is killed.
    command.args(["--quiet", "--xml=yes", "--vgdb=no", "--child-silent-after-fork=yes"]);
    command.args(["--leak-check=full", "--show-leak-kinds=definite,reachable"]);
    // With the default of 12, the allocations of a software OpenGL driver exceed MAX_LOG_BYTES.
    command.arg("--num-callers=6");
    command.arg(log_flag).arg(program);
    command
}

/// Returns None if the report at `log_path` is missing or incomplete.
pub fn read_findings(log_path: &Path) -> Option<Vec<Finding>> {
    let text = io::read_to_string(File::open(log_path).ok()?.take(MAX_LOG_BYTES)).ok()?;
    let document = Document::parse(&text).ok()?;
    let errors = document.root_element().children().filter(|node| node.has_tag_name("error"));
    Some(errors.filter_map(parse_finding).collect())
}

fn parse_finding(error: Node) -> Option<Finding> {
    let kind = match find_text(error, "kind")? {
        "InvalidRead" | "InvalidWrite" | "InvalidFree" | "UninitCondition" | "UninitValue" => {
            FindingKind::InvalidAccess
        }
        "Leak_DefinitelyLost" => FindingKind::Lost,
        "Leak_StillReachable" => FindingKind::StillReachable,
        // This includes SyscallParam, because MiniLibX sends uninitialized padding to the display.
        _ => return None,
    };
    let stack = error.children().find(|node| node.has_tag_name("stack"))?;
    let frames: Vec<Node> = stack.children().filter(Node::is_element).collect();
    let is_runtime = |object: &str| RUNTIME_LIBRARIES.iter().any(|name| object.contains(name));
    let caller_index = frames.iter().position(|&frame| !find_text(frame, "obj").is_some_and(is_runtime))?;
    // The program cannot fix what Xlib, GLFW or a graphics driver does internally.
    let caller_object = find_text(frames[caller_index], "obj")?;
    if caller_object.contains(".so") && !caller_object.contains("/libmlx") {
        return None;
    }
    let top_frames = frames.iter().skip(caller_index.saturating_sub(1)).take(MAX_REPORTED_FRAMES + 1);
    let description = find_text(error, "what").or_else(|| find_text(error, "text"))?;
    Some(Finding {
        kind,
        description: description.split(" in loss record").next()?.into(),
        leaked_bytes: find_text(error, "leakedbytes").and_then(|text| text.parse().ok()).unwrap_or(0),
        stack: top_frames.map(|&frame| format_frame(frame, is_runtime)).collect::<Vec<_>>().join(" < "),
    })
}

fn format_frame(frame: Node, is_runtime: impl Fn(&str) -> bool) -> String {
    let function = find_text(frame, "fn").unwrap_or("???");
    match (find_text(frame, "file"), find_text(frame, "line")) {
        (Some(file), Some(line)) if !find_text(frame, "obj").is_some_and(is_runtime) => {
            format!("{function} ({file}:{line})")
        }
        _ => function.into(),
    }
}

fn find_text<'a>(parent: Node<'a, '_>, tag_name: &str) -> Option<&'a str> {
    parent.descendants().find(|node| node.has_tag_name(tag_name))?.text()
}
