//! The command line, through the real binary and real files, with no display.

use pocket_arcade::ber::{self, MAX_FILE_BYTES, ReadOptions};
use pocket_arcade::games::maze::rules::{self as maze, Dive, DiveStatus};
use pocket_arcade::platform::files::read_pack;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const VALID_MAP: &str = "111111\n1P0CE1\n111111\n";
const OPEN_WALL_MAP: &str = "111111\n1P0CE0\n111111\n";

struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write_file("good.ber", VALID_MAP);
        sandbox.write_file("open.ber", OPEN_WALL_MAP);
        sandbox
    }

    fn write_file(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn create_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        command
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env("ARCADE_DATA_DIR", self.0.path().join("saves"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The exit status and standard output of a command that writes nothing to standard error.
    fn run(&self, arguments: &str) -> (i32, String) {
        let output = self.create_command(arguments).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
        assert!(!self.0.path().join("saves").exists());
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    fn run_json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(arguments).1).unwrap()
    }

    /// The second of the two lines that a refused command writes.
    fn read_error(&self, arguments: &str) -> String {
        let output = self.create_command(arguments).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        let ["Error", message] = errors.lines().collect::<Vec<_>>()[..] else {
            panic!("{arguments}: {errors}")
        };
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments}");
        message.into()
    }
}

#[test]
fn check_marks_problem_position() {
    let sandbox = Sandbox::new();
    let valid = "good.ber: valid, 6x3, 1 collectible, 0 enemies\n";
    let problem = "open.ber:2:6: the right wall is open here; every border tile must be 1\n1P0CE0\n     ^\n";
    assert_eq!(sandbox.run("check good.ber"), (0, valid.into()));
    assert_eq!(
        sandbox.run("check open.ber good.ber"),
        (1, format!("{problem}{valid}2 maps: 1 valid, 1 not valid\n"))
    );
}

#[test]
fn long_row_is_truncated_around_problem() {
    let sandbox = Sandbox::new();
    sandbox.write_file("long.ber", format!("{0}\n1PCE{1}x{1}1\n{0}\n", "1".repeat(2006), "0".repeat(1000)));
    let (_, report) = sandbox.run("check long.ber");
    let [_, row, caret] = report.lines().collect::<Vec<_>>()[..] else { panic!("{report}") };
    assert!(row.len() < 110, "{report}");
    assert_eq!(row.find('x'), caret.find('^'), "{report}");
}

#[test]
fn check_prints_json() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run("check --json good.ber").1,
        "{\"path\":\"good.ber\",\"valid\":true,\"problems\":[]}\n"
    );
    let problem = &sandbox.run_json("check --json open.ber")["problems"][0];
    assert_eq!(
        [&problem["kind"], &problem["line"], &problem["column"]],
        [&json!("open_wall"), &json!(2), &json!(6)]
    );
}

#[test]
fn byte_order_marks_are_read_unless_strict() {
    let sandbox = Sandbox::new();
    let text_with_bom = format!("\u{feff}{}", VALID_MAP.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text_with_bom.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text_with_bom.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        sandbox.write_file("marked.ber", bytes);
        assert_eq!(sandbox.run("check marked.ber").0, 0);
        let report = sandbox.run_json("check --json --strict marked.ber");
        assert_eq!(report["problems"][0]["kind"], "bad_character");
    }
}

#[test]
fn suggested_flags_make_map_valid() {
    let sandbox = Sandbox::new();
    sandbox.write_file("other.ber", "1111111\n1PMEXC1\n1111111");
    let message = sandbox.read_error("other.ber");
    let (_, flags) = message.split_once("valid with ").unwrap();
    assert_eq!(sandbox.run(&format!("check {flags} other.ber")).0, 0);
}

#[test]
fn bad_input_prints_two_line_error() {
    let sandbox = Sandbox::new();
    sandbox.write_file("junk.ber", (0..=255).cycle().take(5000).collect::<Vec<u8>>());
    sandbox.write_file("good.txt", VALID_MAP);
    fs::create_dir(sandbox.0.path().join("folder.ber")).unwrap();
    File::create(sandbox.0.path().join("huge.ber")).unwrap().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    for (arguments, expected_text) in [
        ("open.ber", "open.ber:2:6: the right wall"),
        ("solve open.ber", "open.ber:2:6: the right wall"),
        ("missing.ber", "no such file"),
        ("folder.ber", "a folder"),
        ("edit folder.ber", "a folder"),
        ("junk.ber", "not text"),
        ("huge.ber", "64 MiB"),
        ("good.txt", "end in .ber"),
        ("good.ber extra", "'extra'"),
        ("check", "FILE"),
        ("check --jsn good.ber", "--json"),
        ("check --strict --enemy M good.ber", "--strict"),
        ("check --enemy c good.ber", "capitals"),
        ("--open-exit", "need a map"),
        ("chek good.ber", "'check'"),
        ("generate --count 2", "--out"),
        ("generate --enemy C", "one capital"),
        ("generate --broken ugly", "open_wall"),
        ("generate --walls 99", "so many walls"),
        ("check --no-enemies --enemy M good.ber", "--no-enemies"),
        ("play chess", "timber"),
        ("generate --width -3", "--width"),
        ("generate --width 3 --height 3", "need 3 tiles"),
        ("new\nline\x1b[31m.ber", "new\\nline\\u{1b}[31m.ber"),
    ] {
        let message = sandbox.read_error(arguments);
        assert!(message.contains(expected_text), "{arguments}: {message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn special_files_are_refused() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("/dev/zero", sandbox.0.path().join("endless.ber")).unwrap();
    assert!(Command::new("mkfifo").arg(sandbox.0.path().join("pipe.ber")).status().unwrap().success());
    assert!(sandbox.read_error("endless.ber").contains("device"));
    assert!(sandbox.read_error("pipe.ber").contains("pipe"));
}

#[test]
#[cfg(target_os = "linux")]
fn missing_display_is_an_error() {
    let sandbox = Sandbox::new();
    assert!(sandbox.read_error("good.ber").contains("display"));
}

#[test]
fn closed_pipe_does_not_change_exit_status() {
    let sandbox = Sandbox::new();
    for (arguments, status) in [("check good.ber", 0), ("check good.ber open.ber", 1), ("--help", 0)] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            sandbox.create_command(arguments).stdout(closed).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(status), 0), "{arguments}");
    }
}

#[test]
fn version_is_printed() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("--version"), (0, format!("arcade {}\n", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn help_lists_commands() {
    let sandbox = Sandbox::new();
    let (status, help) = sandbox.run("--help");
    assert_eq!(status, 0);
    for word in ["play", "check", "solve", "generate", "edit", "--enemy", "--strict", "ARCADE_DATA_DIR"] {
        assert!(help.contains(word), "{word}");
    }
}

#[test]
fn solve_prints_the_route() {
    let result = Sandbox::new().run("solve --json good.ber");
    assert_eq!(result, (0, "{\"moves\":3,\"route\":\"RRR\",\"optimal\":true}\n".into()));
}

#[test]
fn generated_map_matches_request() {
    let sandbox = Sandbox::new();
    let request = "generate --width 21 --height 11 --collectibles 7 --enemies 4 --seed reef";
    let (_, text) = sandbox.run(request);
    assert_eq!(sandbox.run(request).1, text);
    sandbox.write_file("made.ber", &text);
    assert_eq!(
        sandbox.run("check --strict --brief made.ber").1,
        "made.ber: valid, 21x11, 7 collectibles, 4 enemies; D belongs to the bonus\n"
    );
}

#[test]
fn solution_of_generated_map_wins() {
    let sandbox = Sandbox::new();
    let (_, text) = sandbox.run("generate --width 21 --height 11 --collectibles 7 --enemies 4 --seed reef");
    sandbox.write_file("made.ber", &text);
    let map = ber::read(&text, &ReadOptions::default()).unwrap();
    let mut dive = Dive::new(&map);
    for letter in sandbox.run_json("solve --json made.ber")["route"].as_str().unwrap().chars() {
        dive.step(&map, maze::Command::from_char(letter).unwrap());
    }
    assert_eq!(dive.status, DiveStatus::Won);
}

fn create_map_tree() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.0.path().join("maps/bad")).unwrap();
    for name in ["maps/10.ber", "maps/2.BER", "maps/notes.txt", "maps/._2.ber"] {
        sandbox.write_file(name, VALID_MAP);
    }
    sandbox.write_file("maps/bad/1.ber", "111111\n0P0CE0\n111111\n");
    sandbox
}

#[test]
fn check_reads_directory_in_natural_order() {
    let sandbox = create_map_tree();
    let (status, report) = sandbox.run("check --brief maps");
    let expected = "\
maps/2.BER: valid, 6x3, 1 collectible, 0 enemies; --strict refuses it
maps/10.ber: valid, 6x3, 1 collectible, 0 enemies
maps/bad/1.ber:2:1: the left wall is open here; every border tile must be 1 (and 1 more)
3 maps: 2 valid, 1 not valid
";
    assert_eq!((status, report.replace('\\', "/")), (1, expected.into()));
    assert_eq!(sandbox.run("check --json maps").1.lines().count(), 3);
}

#[test]
fn solve_reports_each_map_in_directory() {
    let sandbox = create_map_tree();
    let (status, routes) = sandbox.run("solve --json maps");
    let routes: Vec<Value> = routes.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, &routes[1]["route"]), (1, &json!("RRR")));
    assert!(routes[1]["path"].as_str().unwrap().ends_with("10.ber"));
    assert!(routes[2]["error"].as_str().unwrap().contains("left wall"));
}

#[test]
fn directory_error_does_not_mention_extension() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.0.path().join("empty")).unwrap();
    for message in
        [sandbox.run("check empty").1, sandbox.read_error("empty"), sandbox.read_error("edit empty")]
    {
        assert!(message.contains("a folder"), "{message}");
        assert!(!message.contains("must end"), "{message}");
    }
}

#[test]
fn dash_reads_standard_input() {
    let sandbox = Sandbox::new();
    for (arguments, expected_output) in [
        ("check --strict -", "-: valid, 6x3, 1 collectible, 0 enemies\n"),
        ("solve -", "3 moves, proved shortest\nRRR\n"),
    ] {
        let input = File::open(sandbox.0.path().join("good.ber")).unwrap();
        assert_eq!(
            sandbox.create_command(arguments).stdin(input).output().unwrap().stdout,
            expected_output.as_bytes()
        );
    }
}

#[test]
fn plain_check_notes_exactly_the_files_that_strict_refuses() {
    let sandbox = Sandbox::new();
    let unterminated_map = VALID_MAP.trim_end();
    for (text, expected_note) in [
        (VALID_MAP.to_owned(), None),
        (unterminated_map.to_owned(), None),
        (format!("{unterminated_map} "), Some("line 3")),
        (format!("{VALID_MAP}\n"), Some("blank line")),
        (VALID_MAP.replace('\n', "\r\n"), Some("CRLF")),
        (format!("\u{feff}{VALID_MAP}"), Some("byte-order mark")),
    ] {
        sandbox.write_file("saved.ber", &text);
        let (status, report) = sandbox.run("check saved.ber");
        assert_eq!(
            (status, report.contains(expected_note.unwrap_or("note"))),
            (0, expected_note.is_some()),
            "{report}"
        );
        assert_eq!(sandbox.run("check --strict saved.ber").0 == 1, expected_note.is_some());
    }
}

#[test]
fn check_counts_the_problems_that_it_does_not_list() {
    let sandbox = Sandbox::new();
    sandbox.write_file("many.ber", format!("{0}\n1PE1{1}1\n{0}\n", "1".repeat(26), "C".repeat(21)));
    assert!(sandbox.run("check many.ber").1.ends_with("  and 16 more of this kind\n"));
    assert_eq!(sandbox.run_json("check --json many.ber")["unlisted"], 16);
}

#[test]
fn generate_does_not_overwrite_existing_files() {
    let sandbox = Sandbox::new();
    let request = "generate --count 6 --out made --broken exit_unreachable --layout maze --seed reef";
    let first = sandbox.run(request).1;
    let second = sandbox.run(request).1;
    assert!(first.ends_with("exit_unreachable-6.ber\n"));
    assert!(second.ends_with("exit_unreachable-12.ber\n"));
    let texts = first.lines().map(|path| fs::read(sandbox.0.path().join(path)).unwrap());
    assert_eq!(texts.collect::<std::collections::BTreeSet<_>>().len(), 6);
    assert_eq!(sandbox.run("check --json made").1.matches("\"kind\":\"exit_unreachable\"").count(), 12);
}

#[test]
fn generate_uses_chosen_enemy_letter() {
    let sandbox = Sandbox::new();
    let with_d = sandbox.run("generate --enemies 3 --seed reef").1;
    assert_eq!(sandbox.run("generate --enemies 3 --enemy M --seed reef").1, with_d.replace('D', "M"));
}

#[test]
fn no_enemies_flag_refuses_each_enemy() {
    let sandbox = Sandbox::new();
    let with_d = sandbox.run("generate --enemies 3 --seed reef").1;
    sandbox.write_file("sharks.ber", with_d);
    assert_eq!(sandbox.run("check --strict --no-enemies sharks.ber").1.matches("is an enemy").count(), 3);
}

#[test]
fn solve_shoal_proves_shortest_route() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("solve --shoal good.ber"), (0, "3 moves, proved shortest\nRRR\n".into()));
}

#[test]
fn solve_shoal_reports_unwinnable_map() {
    let sandbox = Sandbox::new();
    sandbox.write_file("dead-end.ber", "111111\n1CCPE1\n111111\n");
    assert_eq!(sandbox.run("solve dead-end.ber").0, 0);
    assert!(sandbox.read_error("solve --shoal dead-end.ber").contains("cannot be won"));
}

#[test]
fn solve_shoal_reports_search_limit() {
    let sandbox = Sandbox::new();
    sandbox.write_file("crowded.ber", sandbox.run("generate --collectibles 65 --layout open --seed reef").1);
    assert!(sandbox.read_error("solve --shoal crowded.ber").contains("past the limit"));
}

#[test]
fn generated_documentation_lists_commands() {
    let sandbox = Sandbox::new();
    for arguments in ["completions bash", "completions zsh", "completions fish", "manual"] {
        let (status, text) = sandbox.run(arguments);
        assert_eq!(status, 0);
        for word in ["check", "generate", "leaks", "shoal", "brief"] {
            assert!(text.contains(word), "{arguments}: {word}");
        }
    }
}

#[test]
fn read_pack_sorts_valid_maps_naturally() {
    let sandbox = Sandbox::new();
    sandbox.write_file("10.ber", VALID_MAP);
    sandbox.write_file("2.ber", VALID_MAP);
    let (pack, refused) = read_pack(sandbox.0.path(), &ReadOptions { shoal: true, ..ReadOptions::default() });
    let names: Vec<&str> = pack.maps.iter().map(|entry| &entry.name[..]).collect();
    assert_eq!(names, ["2.ber", "10.ber", "good.ber"]);
    assert!(pack.maps.iter().all(|entry| entry.map.shoal()));
    assert_eq!(refused.len(), 1);
    assert!(refused[0].0.ends_with("open.ber"));
}

#[test]
fn generate_can_omit_final_newline() {
    let sandbox = Sandbox::new();
    let (_, text) = sandbox.run("generate --seed reef --no-final-newline");
    assert_eq!(text + "\n", sandbox.run("generate --seed reef").1);
}

#[test]
fn strict_combines_with_open_exit() {
    let sandbox = Sandbox::new();
    sandbox.write_file("crossing.ber", "11111\n1PEC1\n11111\n");
    sandbox.write_file("crlf.ber", "11111\r\n1PEC1\r\n11111\r\n");
    assert_eq!(sandbox.run("check --strict crossing.ber").0, 1);
    assert_eq!(sandbox.run("check --strict --open-exit crossing.ber").0, 0);
    assert_eq!(sandbox.run("check --strict --open-exit crlf.ber").0, 1);
}

#[test]
fn strict_notes_that_enemies_belong_to_bonus() {
    let sandbox = Sandbox::new();
    sandbox.write_file("enemy.ber", "111111\n1PCED1\n111111\n");
    let report = sandbox.run_json("check --json --strict enemy.ber");
    assert_eq!(report["valid"], true);
    assert!(report["note"].as_str().unwrap().contains("D belongs to the bonus"), "{report}");
}

#[test]
fn solve_notes_route_with_sonar() {
    let sandbox = Sandbox::new();
    sandbox.write_file("blocked.ber", "1111111111\n1P000D0CE1\n1111111111\n");
    let solution = sandbox.run_json("solve --json blocked.ber");
    assert!(solution["route"].as_str().unwrap().contains('S'), "{solution}");
    assert!(solution["note"].as_str().unwrap().contains("uses sonar"), "{solution}");
    assert!(sandbox.run("solve blocked.ber").1.contains("which a student's so_long does not have"));
}
