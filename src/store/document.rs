//! What can be stored, and its JSON: `{"version": 1, "data": ...}`.

use super::{Store, is_valid_key};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32 = 1;
    /// Set for scores, stars and the like. A save then merges the stored document into its own, so that another
    /// window's or an import's entries are kept. If None, the last save wins.
    const MERGE: Option<fn(&mut Self, Self)> = None;

    /// Clamps values to the current limits, and keeps entries that this release does not know. Returns None
    /// only for a document that cannot be played.
    fn repair(self) -> Option<Self> {
        Some(self)
    }

    /// Decodes the `data` of an earlier version. The default suits a version that only added fields with
    /// defaults.
    fn migrate(_version: u32, data: &str) -> Option<Self> {
        serde_json::from_str(data).ok()
    }

    /// Whether an import may add this document to the store.
    fn import_decision(&self, _key: &str, _store: &Store) -> ImportDecision {
        ImportDecision::Accept
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The document cannot be decoded or played. It is quarantined.
    Corrupt,
    /// A later release wrote the document. It is never overwritten.
    NewerVersion,
    /// The document refers to content that this release lacks, such as a renamed room. It is ignored.
    UnknownContent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportDecision {
    Accept,
    /// The store supersedes the document, as with a run that has been scored since.
    Outdated,
    NoSpace,
}

/// For `#[serde(deserialize_with)]` on a list: skips each entry that fails to deserialize.
pub fn deserialize_skipping_invalid<'de, D, T>(list: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned,
{
    let entries = Vec::<&RawValue>::deserialize(list)?;
    Ok(entries.iter().filter_map(|entry| serde_json::from_str(entry.get()).ok()).collect())
}

/// Truncates `text` to at most `max_chars` characters.
pub fn truncate_chars(text: &mut String, max_chars: usize) {
    if let Some((end, _)) = text.char_indices().nth(max_chars) {
        text.truncate(end);
    }
}

pub fn encode<T: Document>(document: &T) -> serde_json::Result<Vec<u8>> {
    let data = serde_json::to_string(document)?;
    Ok(format!("{{\"version\":{},\"data\":{data}}}", T::VERSION).into_bytes())
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, LoadError> {
    let (version, data) = parse_envelope(bytes, T::VERSION)?;
    let document =
        if version == T::VERSION { serde_json::from_str(data).ok() } else { T::migrate(version, data) };
    document.and_then(T::repair).ok_or(LoadError::Corrupt)
}

/// Decodes the fields that `T` names from a document of any version, without validating it.
pub fn decode_fields<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (_, data) = parse_envelope(bytes, u32::MAX).ok()?;
    serde_json::from_str(data).ok()
}

/// Returns the version and the data, or `NewerVersion` if the version exceeds `max_version`.
fn parse_envelope(bytes: &[u8], max_version: u32) -> Result<(u32, &str), LoadError> {
    /// A later version may have changed every field but `version`.
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u32,
        #[serde(borrow)]
        data: Option<&'a RawValue>,
    }
    match str::from_utf8(bytes).ok().and_then(|text| serde_json::from_str(text).ok()) {
        Some(Envelope { version, .. }) if version > max_version => Err(LoadError::NewerVersion),
        Some(Envelope { version, data: Some(data) }) => Ok((version, data.get())),
        _ => Err(LoadError::Corrupt),
    }
}

pub type Validator<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), LoadError>;
type Merge = fn(local: &[u8], stored: &[u8]) -> Option<Vec<u8>>;
type DecideImport = fn(key: &str, bytes: &[u8], &Store) -> Result<ImportDecision, LoadError>;

/// The type-erased operations of one `Document` type.
#[derive(Clone, Copy)]
pub struct DocumentType {
    pub(crate) validate: fn(&[u8]) -> Result<(), LoadError>,
    pub(super) merge: Option<Merge>,
    decide_import: DecideImport,
    /// Decodes, migrates and repairs a document, and encodes it again. None if it does not load.
    #[cfg(not(target_arch = "wasm32"))]
    pub reencode: fn(&[u8]) -> Option<Vec<u8>>,
}

impl DocumentType {
    /// The type of a document that this release does not know. Its data is copied without being decoded.
    pub(crate) const UNKNOWN: Self = Self {
        validate: |bytes| parse_envelope(bytes, u32::MAX).map(drop),
        merge: None,
        decide_import: |key, _, store| {
            Ok(if store.contains(key) { ImportDecision::Outdated } else { ImportDecision::Accept })
        },
        #[cfg(not(target_arch = "wasm32"))]
        reencode: |bytes| Some(bytes.into()),
    };

    pub(crate) fn is_mergeable(self) -> bool {
        self.merge.is_some()
    }

    /// Validates `key` and `bytes`, and returns the result of `Document::import_decision`.
    pub(crate) fn decide_import(
        self,
        key: &str,
        bytes: &[u8],
        store: &Store,
    ) -> Result<ImportDecision, LoadError> {
        if is_valid_key(key) { (self.decide_import)(key, bytes, store) } else { Err(LoadError::Corrupt) }
    }

    pub const fn of<T: Document>() -> Self {
        fn merge<T: Document>(local: &[u8], stored: &[u8]) -> Option<Vec<u8>> {
            let mut merged = decode::<T>(local).ok()?;
            T::MERGE?(&mut merged, decode(stored).ok()?);
            encode(&merged).ok()
        }
        Self {
            validate: |bytes| decode::<T>(bytes).map(drop),
            merge: if T::MERGE.is_some() { Some(merge::<T>) } else { None },
            decide_import: |key, bytes, store| Ok(decode::<T>(bytes)?.import_decision(key, store)),
            #[cfg(not(target_arch = "wasm32"))]
            reencode: |bytes| encode(&decode::<T>(bytes).ok()?).ok(),
        }
    }
}
