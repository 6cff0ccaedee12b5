//! Export and import of every document as one file, to move saves between machines, or desktop and browser.

use crate::platform::MAX_DOCUMENT_BYTES;
use crate::store::{Document, DocumentType, ImportDecision, LoadError, Store, decode, decode_fields};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const VERSION: u32 = 1;
/// About twice what the program's own limits let a store hold.
pub const MAX_EXPORT_BYTES: usize = 1 << 30;
/// An import leaves this many bytes free, so that play can still be saved after it.
const RESERVE_BYTES: usize = 200 << 10;

/// Returns the type of the document under a key.
pub type DocumentTypeLookup = fn(&str) -> Option<DocumentType>;

#[derive(Serialize, Deserialize)]
struct Export<Json> {
    pocket_arcade: u32,
    documents: Vec<(String, Json)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportParseError {
    Incomplete,
    NewerVersion,
}

/// The number of imported documents, and the keys of the skipped ones by cause.
#[derive(Debug, Default, PartialEq)]
pub struct ImportReport {
    pub imported_count: usize,
    pub no_space_keys: Vec<String>,
    pub corrupt_keys: Vec<String>,
    pub newer_keys: Vec<String>,
}

struct ImportedDocument {
    key: String,
    bytes: Vec<u8>,
    document_type: DocumentType,
}

/// A parsed export that has not been applied yet.
#[derive(Default)]
pub struct Import(Vec<ImportedDocument>);

impl Import {
    pub fn read(text: &str, lookup_document_type: DocumentTypeLookup) -> Result<Self, ExportParseError> {
        let export: Export<&RawValue> =
            serde_json::from_str(text).map_err(|_| ExportParseError::Incomplete)?;
        if export.pocket_arcade > VERSION {
            return Err(ExportParseError::NewerVersion);
        }
        let to_document = |(key, json): (String, &RawValue)| ImportedDocument {
            document_type: lookup_document_type(&key).unwrap_or(DocumentType::UNKNOWN),
            bytes: json.get().into(),
            key,
        };
        Ok(Self(export.documents.into_iter().map(to_document).collect()))
    }

    /// Returns the document under `key`, or None if it is missing or cannot be decoded.
    pub fn load<T: Document>(&self, key: &str) -> Option<T> {
        decode(self.get_bytes(key)?).ok()
    }

    /// Reads some fields of the document under `key`, as `Store::peek` does.
    pub fn peek<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        decode_fields(self.get_bytes(key)?)
    }

    fn get_bytes(&self, key: &str) -> Option<&[u8]> {
        self.0.iter().find(|document| document.key == key).map(|document| &document.bytes[..])
    }

    /// Removes the document under `key` from this import, and returns it.
    pub fn take<T: Document>(&mut self, key: &str) -> Option<T> {
        let document = self.load(key)?;
        self.exclude_keys(&[key.into()]);
        Some(document)
    }

    pub fn exclude_keys(&mut self, keys: &[String]) {
        self.0.retain(|document| !keys.contains(&document.key));
    }

    /// Returns the keys under which this import would replace a different document, instead of merging with it.
    pub fn find_conflicts(&self, store: &Store) -> Vec<String> {
        self.0
            .iter()
            .filter(|document| document.conflicts_with(store))
            .map(|document| document.key.clone())
            .collect()
    }

    /// Writes the documents that fit. It writes synchronously, so that the report is accurate.
    pub fn apply(mut self, store: &mut Store) -> ImportReport {
        store.flush();
        // Mergeable documents (scores and stars) go first, then the smallest, so that the most fit.
        self.0.sort_by_key(|document| (!document.document_type.is_mergeable(), document.bytes.len()));
        let mut report = ImportReport::default();
        store.with_reserved_space(RESERVE_BYTES, || {
            self.0.retain(|document| !document.try_import(store, &mut report));
            // A dive is accepted only after its map, so it needs a second pass.
            self.0.retain(|document| {
                document.document_type.is_mergeable() || !document.try_import(store, &mut report)
            });
        });
        // A mergeable document may use the reserved space.
        self.0.retain(|document| {
            !document.document_type.is_mergeable() || !document.try_import(store, &mut report)
        });
        report.no_space_keys = self.0.into_iter().map(|document| document.key).collect();
        report
    }
}

impl ImportedDocument {
    fn conflicts_with(&self, store: &Store) -> bool {
        let Self { key, bytes, document_type } = self;
        !document_type.is_mergeable()
            && store
                .load_encoded(key, *document_type)
                .is_some_and(|stored| *stored != *bytes && (document_type.validate)(&stored).is_ok())
            && document_type
                .decide_import(key, bytes, store)
                .is_ok_and(|decision| decision != ImportDecision::Outdated)
    }

    /// Returns false if there is no space for this document. Any other outcome is recorded in `report`.
    fn try_import(&self, store: &Store, report: &mut ImportReport) -> bool {
        let Self { key, bytes, document_type } = self;
        if bytes.len() > MAX_DOCUMENT_BYTES {
            return false;
        }
        match document_type.decide_import(key, bytes, store) {
            Ok(ImportDecision::Accept) if store.write_encoded(key, bytes, *document_type) => {
                report.imported_count += 1
            }
            Ok(ImportDecision::Accept | ImportDecision::NoSpace) => return false,
            Ok(ImportDecision::Outdated) => {}
            Err(LoadError::NewerVersion) => report.newer_keys.push(key.clone()),
            Err(_) => report.corrupt_keys.push(key.clone()),
        }
        true
    }
}

/// Encodes every document of `store`. One of a newer version or an unknown type is copied verbatim.
pub fn export(store: &Store, lookup_document_type: DocumentTypeLookup) -> serde_json::Result<String> {
    let mut documents = Vec::new();
    for key in store.keys("") {
        let document_type = lookup_document_type(&key).unwrap_or(DocumentType::UNKNOWN);
        if let Some(bytes) = store.load_encoded(&key, document_type) {
            documents.push((key, serde_json::from_str::<Box<RawValue>>(&String::from_utf8_lossy(&bytes))?));
        }
    }
    serde_json::to_string(&Export { pocket_arcade: VERSION, documents })
}
