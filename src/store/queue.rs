//! The queue of pending writes. One that fails stays queued, is visible to loads, and is retried.

use super::files::{DocumentFiles, get_document_name, merge_encoded};
use super::{DocumentType, LoadError, StoreEvent};
use crate::platform::{MAX_DOCUMENT_BYTES, StorageBackend};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct PendingWrite {
    /// None removes the document.
    pub bytes: Option<Arc<Vec<u8>>>,
    pub document_type: DocumentType,
    /// Keeps the write pending while a mergeable document (scores, stars, Today's results) fails to save,
    /// because the stored document may be the only record of that result.
    pub awaits_results: bool,
}

impl PendingWrite {
    pub fn new(bytes: Option<Arc<Vec<u8>>>, document_type: DocumentType) -> Self {
        Self { bytes, document_type, awaits_results: false }
    }
}

#[derive(Default)]
pub struct State {
    pub pending_writes: BTreeMap<String, PendingWrite>,
    /// What this window last loaded or wrote under each key.
    pub last_synced: BTreeMap<String, PendingWrite>,
    pub events: Vec<StoreEvent>,
    /// The events that `emit_once` has emitted.
    emitted: Vec<StoreEvent>,
    pub is_failing: bool,
}

pub struct Queue {
    pub backend: StorageBackend,
    state: Mutex<State>,
    flush_lock: Mutex<()>,
}

impl Queue {
    pub fn new(backend: StorageBackend) -> Self {
        Self { backend, state: Mutex::default(), flush_lock: Mutex::default() }
    }

    /// Do not hold the guard during I/O, or a frame could block on a write.
    pub fn lock_state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn emit_once(&self, event: StoreEvent) {
        let mut state = self.lock_state();
        if !state.emitted.contains(&event) {
            state.emitted.push(event.clone());
            state.events.push(event);
        }
    }

    pub fn with_files<T>(&self, key: &str, action: impl FnOnce(&DocumentFiles) -> T) -> T {
        action(&DocumentFiles {
            backend: &self.backend,
            key,
            emit: &|event| self.lock_state().events.push(event),
        })
    }

    pub fn is_last_synced(&self, key: &str, bytes: &[u8]) -> bool {
        let last_synced = self.lock_state().last_synced.get(key).and_then(|write| write.bytes.clone());
        last_synced.is_some_and(|synced| *synced == bytes)
    }

    /// Whether every document in `last_synced` is missing, as when the data directory is deleted.
    pub fn was_wiped(&self) -> bool {
        let keys: Vec<String> = self.lock_state().last_synced.keys().cloned().collect();
        !keys.is_empty() && !keys.iter().any(|key| self.backend.contains(&get_document_name(key)))
    }

    pub fn flush(&self) {
        let _guard = self.flush_lock.lock();
        if self.lock_state().pending_writes.is_empty() {
            return;
        }
        if self.was_wiped() {
            self.requeue_synced_documents();
        }
        let mut result = self.apply_writes();
        // A removal may have freed the space that a failed save needs.
        while result.failed && result.removed {
            result = self.apply_writes();
        }
        let mut state = self.lock_state();
        // A removal works on a full disk too, so only a save shows that saving works again.
        if result.failed != state.is_failing && (result.failed || result.saved) {
            state.is_failing = result.failed;
            state.events.push(if result.failed { StoreEvent::CannotSave } else { StoreEvent::SavingAgain });
        }
    }

    /// Moves every document in `last_synced` to the queue. A pending write replaces it, or is merged with it.
    fn requeue_synced_documents(&self) {
        let state = &mut *self.lock_state();
        for (key, synced) in std::mem::take(&mut state.last_synced) {
            let write = state.pending_writes.entry(key).or_insert_with(|| synced.clone());
            if let (Some(local), Some(stored)) = (&write.bytes, &synced.bytes)
                && let Some(merged) = merge_encoded(write.document_type, local, Some(stored))
            {
                write.bytes = Some(Arc::new(merged));
            }
        }
    }

    fn apply_writes(&self) -> FlushResult {
        let mut writes = Vec::from_iter(self.lock_state().pending_writes.clone());
        // Results go first, so that a crash cannot lose a run whose score is still unwritten.
        writes.sort_by_key(|(_, write)| write.awaits_results);
        let mut result = FlushResult::default();
        let mut has_unwritten_result = false;
        for (key, write) in &writes {
            if write.awaits_results && has_unwritten_result {
                break;
            }
            match self.apply_write(key, write) {
                Ok(changed) => {
                    result.saved |= changed && write.bytes.is_some();
                    result.removed |= changed && write.bytes.is_none();
                    self.remove_pending(key, write);
                }
                Err(_) => {
                    result.failed = true;
                    has_unwritten_result |= write.document_type.is_mergeable();
                }
            }
        }
        result
    }

    /// Dequeues `write`, unless a later write has replaced it under `key`.
    fn remove_pending(&self, key: &str, write: &PendingWrite) {
        let identity = |write: &PendingWrite| write.bytes.as_ref().map(Arc::as_ptr);
        let mut state = self.lock_state();
        if state.pending_writes.get(key).map(identity) == Some(identity(write)) {
            state.pending_writes.remove(key);
        }
    }

    /// Returns whether the disk changed.
    pub fn apply_write(&self, key: &str, write: &PendingWrite) -> io::Result<bool> {
        if write.bytes.as_ref().is_some_and(|bytes| (write.document_type.validate)(bytes).is_err()) {
            self.emit_once(StoreEvent::NotSaved { key: key.into() });
            return Ok(false);
        }
        self.backend.locked(|| self.with_files(key, |files| self.replace(files, write)))
    }

    fn replace(&self, files: &DocumentFiles, write: &PendingWrite) -> io::Result<bool> {
        let key = files.key;
        let mut validate = |stored: &[u8]| {
            if self.is_last_synced(key, stored) { Ok(()) } else { (write.document_type.validate)(stored) }
        };
        let stored = match files.read(&mut validate)? {
            Ok(stored) => stored,
            Err(error) => {
                debug_assert_eq!(error, LoadError::NewerVersion);
                self.emit_once(StoreEvent::NewerVersion { key: key.into() });
                return Ok(false);
            }
        };
        let Some(local) = &write.bytes else {
            files.remove()?;
            self.lock_state().last_synced.remove(key);
            return Ok(stored.is_some());
        };
        let bytes = merge_encoded(write.document_type, local, stored.as_deref())
            .map_or_else(|| Arc::clone(local), Arc::new);
        if bytes.len() > MAX_DOCUMENT_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let is_new = stored.as_ref() != Some(&bytes);
        if is_new {
            files.write(&bytes, stored.as_deref())?;
        }
        self.lock_state().last_synced.insert(key.into(), PendingWrite::new(Some(bytes), write.document_type));
        Ok(is_new)
    }
}

#[derive(Default)]
struct FlushResult {
    /// At least one save changed the disk.
    saved: bool,
    /// At least one removal changed the disk.
    removed: bool,
    failed: bool,
}
