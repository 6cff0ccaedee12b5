//! Reads tests/fixtures, which docs/contributing/saves.md describes.

use pocket_arcade::screens::documents::lookup_document_type;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// Store keys with their documents.
pub type Documents = Vec<(String, Value)>;

/// Each is a directory of documents, or an export.
pub const SOURCES: [&str; 3] = ["saves", "saves-2", "export-2.json"];

pub fn get_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn read_json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(get_path(name)).unwrap()).unwrap()
}

/// Returns the documents of one of `SOURCES`, sorted by key.
pub fn read_fixtures(source: &str) -> Documents {
    let mut documents: Documents = if get_path(source).is_dir() {
        let names = fs::read_dir(get_path(source)).unwrap().map(|entry| entry.unwrap().file_name());
        let names = names.map(|name| name.into_string().unwrap());
        names.map(|name| (name.replace(".json", ""), read_json(&format!("{source}/{name}")))).collect()
    } else {
        serde_json::from_value(read_json(source)["documents"].take()).unwrap()
    };
    documents.sort_by(|a, b| a.0.cmp(&b.0));
    documents
}

/// Returns what the program would store after loading `document`, or None if it does not load.
pub fn reencode_document(key: &str, document: &Value) -> Option<Value> {
    let bytes = (lookup_document_type(key).unwrap().reencode)(document.to_string().as_bytes())?;
    Some(serde_json::from_slice(&bytes).unwrap())
}
