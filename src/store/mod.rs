//! The persistence helper: versioned JSON under a key. docs/saves.md lists its promises.

mod document;
mod files;
mod queue;

pub use document::{
    Document, DocumentType, ImportDecision, LoadError, deserialize_skipping_invalid, truncate_chars,
};
pub(crate) use document::{decode, decode_fields};

use crate::platform::{MAX_DOCUMENT_BYTES, StorageBackend, Worker};
use document::{Validator, encode};
use files::{get_document_name, list_stored_keys, merge_encoded};
use queue::{PendingWrite, Queue};
use serde::de::DeserializeOwned;
use std::sync::Arc;

const RETRY_SECONDS: f32 = 2.0;
const MAX_KEY_BYTES: usize = 80;
const RESERVE_FILE_NAME: &str = ".reserve";

/// An event to report to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    CannotSave,
    SavingAgain,
    /// A document was corrupt. `recovered` is true if its backup replaced it.
    Quarantined {
        key: String,
        recovered: bool,
    },
    NewerVersion {
        key: String,
    },
    /// A document was not written, because it would fail to load.
    NotSaved {
        key: String,
    },
}

/// Keys hold only `a-z`, `0-9` and `-`, so a player's text is hashed before it goes in one.
pub struct Store {
    queue: Arc<Queue>,
    writer: Worker,
    seconds_since_write: f32,
}

impl Store {
    pub fn new(backend: StorageBackend) -> Self {
        let queue = Arc::new(Queue::new(backend));
        let shared = Arc::clone(&queue);
        Self { queue, writer: Worker::new(move || shared.flush()), seconds_since_write: 0.0 }
    }

    pub fn load<T: Document>(&self, key: &str) -> Option<T> {
        self.open(key, Ok)
    }

    /// Loads the document under `key` and converts it with `open`, whose error is handled like a decoding
    /// error.
    pub fn open<T: Document, R>(&self, key: &str, open: impl Fn(T) -> Result<R, LoadError>) -> Option<R> {
        let mut opened = None;
        let bytes = self.read(key, &mut |bytes| {
            opened = Some(open(decode(bytes)?)?);
            Ok(())
        })?;
        self.queue
            .lock_state()
            .last_synced
            .insert(key.into(), PendingWrite::new(Some(bytes), DocumentType::of::<T>()));
        opened
    }

    /// Decodes the fields that `T` names from a document of any version, without validating it.
    pub fn peek<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let bytes = match self.get_pending_write(key) {
            Some(write) => write.bytes?,
            None => self.read_stored(key)?.into(),
        };
        decode_fields(&bytes)
    }

    /// Returns the encoded document under `key`, even if its version is newer. Corruption is handled as in `load`.
    pub(crate) fn load_encoded(&self, key: &str, document_type: DocumentType) -> Option<Arc<Vec<u8>>> {
        self.read(key, &mut |bytes| match (document_type.validate)(bytes) {
            Err(LoadError::NewerVersion) => Ok(()),
            result => result,
        })
    }

    /// Returns the first that `validate` accepts of the pending write, the stored document and its backup.
    fn read(&self, key: &str, validate: Validator) -> Option<Arc<Vec<u8>>> {
        if let Some(write) = self.get_pending_write(key) {
            let bytes = write.bytes?;
            match validate(&bytes) {
                Err(LoadError::Corrupt) => {}
                result => return result.ok().map(|()| bytes),
            }
        }
        let stored = self.read_stored(key)?;
        let valid = match validate(&stored) {
            Ok(()) => Some(stored),
            Err(LoadError::UnknownContent) => None,
            Err(LoadError::NewerVersion) => {
                self.queue.emit_once(StoreEvent::NewerVersion { key: key.into() });
                None
            }
            Err(LoadError::Corrupt) => self.queue.with_files(key, |files| {
                match self.queue.backend.locked(|| files.read(validate)) {
                    Ok(recovered) => recovered.ok()?,
                    // The storage is full or read-only, so the corrupt file cannot be quarantined yet.
                    Err(_) => files.read_backup(validate),
                }
            }),
        };
        valid.map(Arc::new)
    }

    fn get_pending_write(&self, key: &str) -> Option<PendingWrite> {
        self.queue.lock_state().pending_writes.get(key).cloned()
    }

    fn read_stored(&self, key: &str) -> Option<Vec<u8>> {
        is_valid_key(key).then(|| self.queue.backend.read(&get_document_name(key)).ok())??
    }

    /// Queues a write. Returns false if `document` cannot be encoded or exceeds `MAX_DOCUMENT_BYTES`.
    pub fn save<T: Document>(&mut self, key: &str, document: &T) -> bool {
        debug_assert!(
            is_valid_key(key),
            "{key} is not a valid key: expected 1 to {MAX_KEY_BYTES} of a-z, 0-9 and -"
        );
        let Ok(bytes) = encode(document) else {
            self.queue.emit_once(StoreEvent::NotSaved { key: key.into() });
            return false;
        };
        let fits = bytes.len() <= MAX_DOCUMENT_BYTES;
        if fits {
            // Overwriting a document loses it just as the pending removal would.
            let awaits_results = self.awaits_results(key);
            let write = PendingWrite {
                bytes: Some(bytes.into()),
                document_type: DocumentType::of::<T>(),
                awaits_results,
            };
            self.queue.lock_state().pending_writes.insert(key.into(), write);
        }
        fits
    }

    /// Writes `bytes` synchronously, merged with any pending write. Returns false, and queues nothing, on failure.
    pub(crate) fn write_encoded(&self, key: &str, bytes: &[u8], document_type: DocumentType) -> bool {
        if self.awaits_results(key) {
            return false;
        }
        // While saving fails, this window's own scores may still be pending.
        let pending = self.get_pending_write(key).and_then(|write| write.bytes);
        let merged = merge_encoded(document_type, bytes, pending.as_ref().map(|pending| &pending[..]));
        let write = PendingWrite::new(Some(merged.unwrap_or_else(|| bytes.into()).into()), document_type);
        let is_written = self.queue.apply_write(key, &write).is_ok();
        if is_written {
            self.queue.lock_state().pending_writes.remove(key);
        }
        is_written
    }

    /// Calls `action` with `byte_count` bytes of storage occupied, so that its writes leave that much free.
    pub(crate) fn with_reserved_space<T>(&self, byte_count: usize, action: impl FnOnce() -> T) -> T {
        let backend = &self.queue.backend;
        let _ = backend.locked(|| backend.write(RESERVE_FILE_NAME, &vec![b' '; byte_count]));
        let result = action();
        let _ = backend.remove(RESERVE_FILE_NAME);
        result
    }

    /// Loads see the removal at once. The stored document stays until every pending result is written.
    pub fn remove<T: Document>(&mut self, key: &str) {
        let write =
            PendingWrite { bytes: None, document_type: DocumentType::of::<T>(), awaits_results: true };
        self.queue.lock_state().pending_writes.insert(key.into(), write);
    }

    /// Removes a document even while results fail to save, so that the player can free space on a full disk.
    pub fn force_remove<T: Document>(&mut self, key: &str) {
        self.queue
            .lock_state()
            .pending_writes
            .insert(key.into(), PendingWrite::new(None, DocumentType::of::<T>()));
    }

    fn awaits_results(&self, key: &str) -> bool {
        self.get_pending_write(key).is_some_and(|write| write.awaits_results)
    }

    pub fn contains(&self, key: &str) -> bool {
        match self.get_pending_write(key) {
            Some(write) => write.bytes.is_some(),
            None => is_valid_key(key) && self.queue.backend.contains(&get_document_name(key)),
        }
    }

    /// Returns the keys that start with `prefix`, unordered.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let pending_writes = self.queue.lock_state().pending_writes.clone();
        let mut keys = list_stored_keys(&self.queue.backend);
        keys.retain(|key| !pending_writes.contains_key(key));
        keys.extend(
            pending_writes.into_iter().filter(|(_, write)| write.bytes.is_some()).map(|(key, _)| key),
        );
        keys.retain(|key| key.starts_with(prefix) && is_valid_key(key));
        keys
    }

    /// Whether the last save under `key` has reached the disk.
    pub fn is_written(&self, key: &str) -> bool {
        self.get_pending_write(key).is_none()
    }

    /// Whether another window has saved under `key` since this one last loaded or wrote it.
    pub fn changed_elsewhere(&self, key: &str) -> bool {
        self.is_written(key)
            && self.read_stored(key).is_some_and(|bytes| !self.queue.is_last_synced(key, &bytes))
    }

    /// Whether the saves were deleted under the running game. The next save stores them all again.
    pub fn was_wiped(&self) -> bool {
        self.queue.was_wiped()
    }

    pub fn is_failing(&self) -> bool {
        self.queue.lock_state().is_failing
    }

    /// Call once per frame. Wakes the writer, and returns the events since the last call.
    pub fn update(&mut self, seconds: f32) -> Vec<StoreEvent> {
        self.seconds_since_write += seconds;
        let may_write = !self.is_failing() || self.seconds_since_write >= RETRY_SECONDS;
        let has_work = !self.queue.lock_state().pending_writes.is_empty();
        if may_write && has_work {
            self.seconds_since_write = 0.0;
            self.writer.wake();
        }
        std::mem::take(&mut self.queue.lock_state().events)
    }

    /// Applies every pending write synchronously. Returns true if none is left.
    pub fn flush(&mut self) -> bool {
        self.queue.flush();
        self.queue.lock_state().pending_writes.is_empty()
    }
}

fn is_valid_key(key: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=MAX_KEY_BYTES).contains(&key.len()) && key.bytes().all(is_allowed)
}
