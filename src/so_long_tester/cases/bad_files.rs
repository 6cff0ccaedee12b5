//! Bad arguments, bad file names, and files that contain no map.

use super::suite::Suite;
use super::{Case, Content, DEFAULT_FILE_NAME, Topic};

const NO_ARGUMENT: Topic = Topic::new("no argument").with_crash_cause("Check argc before argv[1] is used.");
const EXTRA_ARGUMENTS: Topic =
    Topic::new("too many arguments").with_verdict_cause("Check that argc is exactly 2, and not at least 2.");
const MISSING_FILE: Topic =
    Topic::new("a missing file").with_crash_cause("open returns -1 here: check for that.");
const DIRECTORY: Topic = Topic::new("a folder")
    .with_crash_cause("open succeeds on a folder, and then read returns -1: check for that.");
const EMPTY_FILE: Topic = Topic::new("an empty file")
    .with_crash_cause("There is no first row here: check for NULL before it is measured.");
const OTHER_EXTENSION: Topic =
    Topic::new("another extension").with_verdict_cause("The extension is not checked.");
const SIMILAR_EXTENSION: Topic = Topic::new("an extension that is nearly .ber")
    .with_verdict_cause("Compare all of the last four characters.");
const MISSING_DOT: Topic = Topic::new("a name that ends in ber without the dot")
    .with_verdict_cause("Compare all of the last four characters, the dot too.");
const INNER_EXTENSION: Topic = Topic::new(".ber in the middle of the name")
    .with_verdict_cause("The path must end in .ber: finding that somewhere in it is not enough.");
const SHORT_NAME: Topic = Topic::new("a name shorter than .ber")
    .with_crash_cause("Check the length of the name before its last four characters are taken.");
const BINARY_DATA: Topic = Topic::new("bytes that are not text");

const RANDOM_BYTE_COUNT: usize = 3000;

pub fn add_cases(suite: &mut Suite) {
    for (topic, argument_count) in [(NO_ARGUMENT, 0), (EXTRA_ARGUMENTS, 2), (EXTRA_ARGUMENTS, 3)] {
        suite.push(suite.create_named_case(topic, DEFAULT_FILE_NAME).with_argument_count(argument_count));
    }
    suite.push(Case::new(MISSING_FILE, "no-such-file.ber", Content::Missing));
    for name in ["", "er", "m"] {
        suite.push(Case::new(SHORT_NAME, name, Content::Missing));
    }
    suite.push(Case::new(DIRECTORY, "folder.ber", Content::Directory));
    suite.push(Case::from_map(EMPTY_FILE, ""));
    for text in ["\n", "\n\n\n"] {
        suite.push(Case::from_map(Topic { description: "a file of blank lines", ..EMPTY_FILE }, text));
    }
    suite.push(Case::from_map(Topic::new("a file of spaces"), "  \n"));
    for (topic, names) in [
        (OTHER_EXTENSION, &["map.txt", "map"][..]),
        (SIMILAR_EXTENSION, &["map.be", "map.bez", "map.bar", "map.xer", "map."]),
        (MISSING_DOT, &["mapber", "map.aber"]),
        (INNER_EXTENSION, &["map.ber.txt", "map.berr"]),
        (Topic::new(".ber in the name of a folder"), &["maps.ber/map"]),
    ] {
        for name in names {
            suite.push(suite.create_named_case(topic, name));
        }
    }
    let random_bytes: Vec<u8> = (0..RANDOM_BYTE_COUNT).map(|_| suite.random.next_u32() as u8).collect();
    suite.push(Case::from_map(BINARY_DATA, random_bytes));
    suite.add_in_each_format(BINARY_DATA, &suite.base_maps[0].text().replace('C', "C\0"));
}
