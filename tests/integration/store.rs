//! The promises of docs/saves.md, on real files.

use pocket_arcade::platform::StorageBackend;
use pocket_arcade::store::{Document, DocumentType, LoadError, Store, StoreEvent};
use pocket_arcade::transfer::{ExportParseError, Import, export};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use tempfile::TempDir;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    floor: u32,
}

impl Document for Run {
    const VERSION: u32 = 2;

    fn repair(self) -> Option<Self> {
        (self.floor <= 13).then_some(self)
    }

    fn migrate(version: u32, data: &str) -> Option<Self> {
        (version == 1).then(|| serde_json::from_str(data).ok().map(|floor| Self { floor }))?
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Stars(BTreeSet<u32>);

impl Document for Stars {
    const MERGE: Option<fn(&mut Self, Self)> = Some(|ours, theirs| ours.0.extend(theirs.0));
}

fn lookup_document_type(key: &str) -> Option<DocumentType> {
    match key {
        "run" => Some(DocumentType::of::<Run>()),
        "stars" => Some(DocumentType::of::<Stars>()),
        _ => None,
    }
}

struct DataDirectory(TempDir);

impl DataDirectory {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn open_store(&self) -> Store {
        Store::new(StorageBackend(self.0.path().into()))
    }

    fn with_floor(floor: u32) -> Self {
        let directory = Self::new();
        let mut store = directory.open_store();
        store.save("run", &Run { floor });
        assert!(store.flush());
        directory
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read_files(&self, suffix: &str) -> Vec<Vec<u8>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.to_str().unwrap().ends_with(suffix))
            .map(|path| fs::read(path).unwrap())
            .collect()
    }
}

#[test]
fn document_is_stored_as_versioned_json() {
    let directory = DataDirectory::with_floor(3);
    assert_eq!(directory.read_files(".json"), [br#"{"version":2,"data":{"floor":3}}"#]);
}

#[test]
fn older_version_is_migrated() {
    let directory = DataDirectory::new();
    directory.write("run.json", r#"{"version":1,"data":7}"#);
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 7 }));
}

#[test]
fn corrupt_document_is_quarantined_once_and_replaced_by_backup() {
    let deep = "[".repeat(100_000);
    let corrupt_contents: [&[u8]; 6] = [
        b"",
        br#"{"version":2,"data":{"flo"#,
        b"\xff\xfe\0",
        br#"{"version":2,"data":{"floor":99}}"#,
        b"{}",
        deep.as_bytes(),
    ];
    for corrupt_bytes in corrupt_contents {
        let directory = DataDirectory::with_floor(3);
        directory.write("run.json", corrupt_bytes);
        let mut store = directory.open_store();
        store.save("stars", &Stars([1].into()));
        assert_eq!(store.load("run"), Some(Run { floor: 3 }));
        assert_eq!(store.load("run"), Some(Run { floor: 3 }));
        assert!(store.flush());
        assert_eq!(store.update(0.0), [StoreEvent::Quarantined { key: "run".into(), recovered: true }]);
        assert_eq!(directory.read_files(".damaged"), [corrupt_bytes]);
        assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
        assert_eq!(directory.open_store().load("stars"), Some(Stars([1].into())));
    }
}

#[test]
fn save_quarantines_corrupt_document_that_was_never_loaded() {
    let directory = DataDirectory::new();
    for (floor, corrupt_bytes) in [(1, "first"), (2, "second")] {
        directory.write("run.json", corrupt_bytes);
        let mut store = directory.open_store();
        store.save("run", &Run { floor });
        assert!(store.flush());
    }
    assert_eq!(
        BTreeSet::from_iter(directory.read_files(".damaged")),
        [b"first".to_vec(), b"second".to_vec()].into()
    );
}

#[test]
fn document_that_fails_to_open_is_quarantined() {
    let directory = DataDirectory::with_floor(3);
    let mut store = directory.open_store();
    assert_eq!(store.open("run", |_: Run| Err::<(), _>(LoadError::Corrupt)), None);
    assert!(store.flush());
    assert_eq!(store.update(0.0), [StoreEvent::Quarantined { key: "run".into(), recovered: false }]);
    assert_eq!((directory.read_files(".damaged").len(), store.keys("")), (1, vec![]));
}

#[test]
fn newer_document_is_never_modified() {
    let (directory, newer) = (DataDirectory::with_floor(3), br#"{"version":3,"whatever":"comes"}"#);
    directory.write("run.json", newer);
    let mut store = directory.open_store();
    assert_eq!(store.load::<Run>("run"), None);
    store.save("run", &Run { floor: 1 });
    store.flush();
    store.remove::<Run>("run");
    store.flush();
    assert_eq!(directory.read_files(".json"), [newer]);
    assert_eq!(store.update(0.0), [StoreEvent::NewerVersion { key: "run".into() }]);
}

/// Every write goes through one temporary file, so pointing it at /dev/full is a full disk.
#[test]
#[cfg(target_os = "linux")]
fn full_disk_keeps_stored_document_until_saving_recovers() {
    let directory = DataDirectory::with_floor(3);
    let temporary_path = directory.0.path().join(".writing");
    std::os::unix::fs::symlink("/dev/full", &temporary_path).unwrap();
    let mut store = directory.open_store();
    for floor in [4, 5] {
        store.save("run", &Run { floor });
        assert!(!store.flush());
    }
    assert_eq!(store.update(0.0), [StoreEvent::CannotSave]);
    assert_eq!(store.load("run"), Some(Run { floor: 5 }));
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));

    // A removal needs no space, and is no sign that saving works.
    store.save("stars", &Stars([1].into()));
    store.force_remove::<Run>("run");
    assert!(!store.flush());
    assert_eq!(directory.open_store().keys(""), [""; 0]);
    assert_eq!(store.update(0.0), []);

    fs::remove_file(temporary_path).unwrap();
    assert!(store.flush());
    assert_eq!(store.update(0.0), [StoreEvent::SavingAgain]);
    assert_eq!(directory.open_store().keys(""), ["stars"]);
}

#[test]
fn update_retries_failed_directory_creation() {
    let directory = DataDirectory::new();
    directory.write("saves", "a file is in the way");
    let saves = directory.0.path().join("saves");
    let mut store = Store::new(StorageBackend(saves.clone()));
    store.save("run", &Run { floor: 2 });
    assert!(!store.flush());
    fs::remove_file(&saves).unwrap();
    let has_recovered = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        store.update(0.5).contains(&StoreEvent::SavingAgain)
    });
    assert!(has_recovered);
    assert_eq!(Store::new(StorageBackend(saves)).load("run"), Some(Run { floor: 2 }));
}

#[test]
fn concurrent_saves_merge() {
    let directory = DataDirectory::new();
    std::thread::scope(|scope| {
        for window in 0..4 {
            let mut store = directory.open_store();
            scope.spawn(move || {
                for star in 0..10 {
                    store.save("stars", &Stars([window * 10 + star].into()));
                    assert!(store.flush());
                }
            });
        }
    });
    assert_eq!(directory.open_store().load("stars"), Some(Stars((0..40).collect())));
}

#[test]
fn import_merges_mergeable_document() {
    let directory = DataDirectory::new();
    let mut store = directory.open_store();
    store.save("stars", &Stars([2].into()));
    read_import(&[STARS]).apply(&mut store);
    assert_eq!(store.load("stars"), Some(Stars([1, 2].into())));
}

#[test]
fn only_differing_unmergeable_document_conflicts() {
    let directory = DataDirectory::with_floor(2);
    let mut store = directory.open_store();
    store.save("stars", &Stars([2].into()));
    assert_eq!(read_import(&[FLOOR_NINE, STARS]).find_conflicts(&store), ["run"]);
}

#[test]
fn identical_document_does_not_conflict() {
    let directory = DataDirectory::with_floor(9);
    assert_eq!(read_import(&[FLOOR_NINE]).find_conflicts(&directory.open_store()), [""; 0]);
}

#[test]
fn import_replaces_conflicting_document() {
    let directory = DataDirectory::with_floor(2);
    read_import(&[FLOOR_NINE]).apply(&mut directory.open_store());
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 9 }));
}

#[test]
fn import_skips_excluded_key() {
    let directory = DataDirectory::with_floor(2);
    let mut import = read_import(&[FLOOR_NINE]);
    import.exclude_keys(&["run".into()]);
    import.apply(&mut directory.open_store());
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 2 }));
}

#[test]
fn export_includes_pending_write() {
    let directory = DataDirectory::new();
    let mut store = directory.open_store();
    store.save("stars", &Stars([1].into()));
    assert_eq!(export(&store, lookup_document_type).unwrap(), encode_export(&[STARS]));
}

#[test]
fn import_does_not_overwrite_newer_document() {
    let (directory, newer) = (DataDirectory::new(), br#"{"version":3}"#);
    directory.write("run.json", newer);
    let (mut store, import) = (directory.open_store(), read_import(&[FLOOR_NINE]));
    assert_eq!(import.find_conflicts(&store), [""; 0]);
    import.apply(&mut store);
    assert_eq!(directory.read_files("run.json"), [newer]);
}

#[test]
fn import_quarantines_corrupt_document_and_merges_with_its_backup() {
    let directory = DataDirectory::new();
    let mut store = directory.open_store();
    store.save("stars", &Stars([2].into()));
    store.flush();
    directory.write("stars.json", "torn");
    read_import(&[STARS]).apply(&mut store);
    assert_eq!(directory.read_files(".damaged"), [b"torn"]);
    assert_eq!(store.load("stars"), Some(Stars([1, 2].into())));
}

#[test]
fn export_does_not_reset_changed_elsewhere() {
    let directory = DataDirectory::with_floor(2);
    let (idle, mut busy) = (directory.open_store(), directory.open_store());
    assert_eq!(idle.load("run"), Some(Run { floor: 2 }));
    assert!(!idle.changed_elsewhere("run"));
    busy.save("run", &Run { floor: 3 });
    busy.flush();
    export(&idle, lookup_document_type).unwrap();
    assert!(idle.changed_elsewhere("run"));
}

fn encode_export(documents: &[(&str, &str)]) -> String {
    let documents: Vec<_> = documents.iter().map(|(key, json)| format!(r#"["{key}",{json}]"#)).collect();
    format!(r#"{{"pocket_arcade":1,"documents":[{}]}}"#, documents.join(","))
}

fn read_import(documents: &[(&str, &str)]) -> Import {
    Import::read(&encode_export(documents), lookup_document_type).unwrap()
}

const FLOOR_NINE: (&str, &str) = ("run", r#"{"version":2,"data":{"floor":9}}"#);
const STARS: (&str, &str) = ("stars", r#"{"version":1,"data":[1]}"#);

#[test]
fn truncated_export_is_rejected() {
    let text = encode_export(&[STARS]);
    assert_eq!(
        Import::read(&text[..text.len() - 9], lookup_document_type).err(),
        Some(ExportParseError::Incomplete)
    );
}

#[test]
fn newer_export_is_rejected() {
    let text = encode_export(&[STARS]).replace("arcade\":1", "arcade\":2");
    assert_eq!(Import::read(&text, lookup_document_type).err(), Some(ExportParseError::NewerVersion));
}

#[test]
fn import_skips_only_corrupt_and_newer_documents() {
    let corrupt = ("run", r#"{"version":2,"data":{"floor":14}}"#);
    let import = read_import(&[corrupt, ("../run", STARS.1), ("run", r#"{"version":3}"#), STARS]);
    let directory = DataDirectory::new();
    let report = import.apply(&mut directory.open_store());
    assert_eq!((report.imported_count, report.corrupt_keys.len(), report.newer_keys.len()), (1, 2, 1));
    assert_eq!(directory.open_store().load("stars"), Some(Stars([1].into())));
}

#[test]
fn import_preserves_unknown_document_type() {
    let unknown = ("pinball", r#"{"version":7,"data":"tilt"}"#);
    let directory = DataDirectory::new();
    read_import(&[unknown]).apply(&mut directory.open_store());
    assert_eq!(export(&directory.open_store(), lookup_document_type).unwrap(), encode_export(&[unknown]));
}

#[test]
fn import_reaches_last_of_20_000_documents() {
    let mut documents = vec![("run", r#"{"version":3}"#); 19_999];
    documents.push(STARS);
    let directory = DataDirectory::new();
    let report = read_import(&documents).apply(&mut directory.open_store());
    assert_eq!((report.newer_keys.len(), report.imported_count), (19_999, 1));
    assert_eq!(directory.open_store().load("stars"), Some(Stars([1].into())));
}

#[test]
#[cfg(target_os = "linux")]
fn import_to_full_disk_reports_skipped_key() {
    let directory = DataDirectory::new();
    std::os::unix::fs::symlink("/dev/full", directory.0.path().join(".writing")).unwrap();
    let mut store = directory.open_store();
    let report = read_import(&[STARS]).apply(&mut store);
    assert_eq!((report.imported_count, report.no_space_keys), (0, vec!["stars".to_owned()]));
    assert_eq!(store.load::<Stars>("stars"), None);
}

#[test]
#[cfg(target_os = "linux")]
fn alternating_saves_and_removals_on_full_disk_warn_once() {
    let directory = DataDirectory::with_floor(1);
    std::os::unix::fs::symlink("/dev/full", directory.0.path().join(".writing")).unwrap();
    let mut store = directory.open_store();
    for floor in 2..5 {
        store.save("run", &Run { floor });
        store.flush();
        store.remove::<Run>("run");
        store.flush();
    }
    assert_eq!(store.update(0.0), [StoreEvent::CannotSave]);
    assert!(store.is_failing());
}

#[test]
fn backup_is_previous_valid_state() {
    let directory = DataDirectory::with_floor(3);
    let mut store = directory.open_store();
    for floor in [4, 5, 5] {
        store.save("run", &Run { floor });
        store.flush();
    }
    directory.write("run.json", "torn");
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 4 }));
}

#[test]
fn invalid_document_is_not_written() {
    let directory = DataDirectory::with_floor(3);
    let mut store = directory.open_store();
    store.save("run", &Run { floor: 99 });
    assert_eq!(store.load("run"), Some(Run { floor: 3 }));
    store.flush();
    assert_eq!(store.update(0.0), [StoreEvent::NotSaved { key: "run".into() }]);
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
    assert!(directory.read_files(".damaged").is_empty());
}

#[test]
fn unencodable_document_is_not_written() {
    /// JSON has no keys of this type.
    #[derive(Serialize, Deserialize)]
    struct Unwritable(BTreeMap<(u8, u8), u8>);
    impl Document for Unwritable {}

    let directory = DataDirectory::with_floor(3);
    let mut store = directory.open_store();
    assert!(!store.save("run", &Unwritable([((1, 2), 3)].into())));
    store.flush();
    assert_eq!(store.update(0.0), [StoreEvent::NotSaved { key: "run".into() }]);
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
    assert!(directory.read_files(".damaged").is_empty());
}

#[test]
fn document_with_unknown_content_is_not_quarantined() {
    let directory = DataDirectory::with_floor(3);
    let mut store = directory.open_store();
    assert_eq!(store.open("run", |_: Run| Err::<(), _>(LoadError::UnknownContent)), None);
    assert_eq!(store.update(0.0), []);
    assert_eq!(store.load("run"), Some(Run { floor: 3 }));
}

#[test]
fn save_after_directory_deletion_rewrites_loaded_documents() {
    let directory = DataDirectory::with_floor(3);
    let mut store = directory.open_store();
    store.load::<Run>("run");
    fs::remove_dir_all(&directory.0).unwrap();
    store.save("stars", &Stars([1].into()));
    assert!(store.flush());
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
}

#[test]
fn save_after_directory_deletion_merges_with_the_deleted_document() {
    let directory = DataDirectory::new();
    let mut store = directory.open_store();
    store.save("stars", &Stars([1].into()));
    assert!(store.flush());
    fs::remove_dir_all(&directory.0).unwrap();
    store.save("stars", &Stars([2].into()));
    assert!(store.flush());
    assert_eq!(directory.open_store().load("stars"), Some(Stars([1, 2].into())));
}

/// A directory at the path of `stars.json` makes only that document unwritable. Returns that path.
fn block_stars(directory: &DataDirectory) -> std::path::PathBuf {
    let path = directory.0.path().join("stars.json");
    fs::create_dir(&path).unwrap();
    path
}

/// Returns a store that has finished the run under `run` with one star, and has tried to write that.
fn finish_run(directory: &DataDirectory) -> Store {
    let mut store = directory.open_store();
    store.save("stars", &Stars([1].into()));
    store.remove::<Run>("run");
    store.flush();
    store
}

#[test]
fn finished_run_is_removed_only_after_its_result_is_written() {
    let directory = DataDirectory::with_floor(3);
    let blocker = block_stars(&directory);
    let mut store = finish_run(&directory);
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
    fs::remove_dir(blocker).unwrap();
    assert!(store.flush());
    assert_eq!(directory.open_store().keys(""), ["stars"]);
}

#[test]
fn next_run_overwrites_finished_run_only_after_its_result_is_written() {
    let directory = DataDirectory::with_floor(3);
    let blocker = block_stars(&directory);
    let mut store = finish_run(&directory);
    store.save("run", &Run { floor: 1 });
    store.flush();
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
    fs::remove_dir(blocker).unwrap();
    assert!(store.flush());
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 1 }));
}

#[test]
fn import_does_not_overwrite_finished_run_with_unwritten_result() {
    let directory = DataDirectory::with_floor(3);
    block_stars(&directory);
    let report = read_import(&[FLOOR_NINE]).apply(&mut finish_run(&directory));
    assert_eq!(report.no_space_keys, ["run"]);
    assert_eq!(directory.open_store().load("run"), Some(Run { floor: 3 }));
}

/// `/dev/null` accepts writes, and fails `fsync` with `EINVAL`.
#[test]
#[cfg(target_os = "linux")]
fn save_succeeds_where_sync_is_unsupported() {
    let directory = DataDirectory::new();
    std::os::unix::fs::symlink("/dev/null", directory.0.path().join(".writing")).unwrap();
    let mut store = directory.open_store();
    store.save("run", &Run { floor: 3 });
    assert!(store.flush());
}
