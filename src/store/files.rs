//! The files of one document: `KEY.json`, its previous valid state `KEY.bak`, and quarantined `.damaged`
//! copies.

use super::document::Validator;
use super::{DocumentType, LoadError, StoreEvent};
use crate::platform::StorageBackend;
use crate::random::fnv1a_64;
use std::io;

/// A larger document is a map, which the player also has as a file, so it gets no backup.
const MAX_BACKUP_BYTES: usize = 256 << 10;
const EXTENSION: &str = ".json";

pub struct DocumentFiles<'a> {
    pub backend: &'a StorageBackend,
    pub key: &'a str,
    pub emit: &'a dyn Fn(StoreEvent),
}

pub fn list_stored_keys(backend: &StorageBackend) -> Vec<String> {
    backend.names().iter().filter_map(|name| name.strip_suffix(EXTENSION)).map(String::from).collect()
}

pub fn get_document_name(key: &str) -> String {
    format!("{key}{EXTENSION}")
}

impl DocumentFiles<'_> {
    fn get_backup_name(&self) -> String {
        format!("{}.bak", self.key)
    }

    /// Returns the stored document, or None if there is none. The caller must hold the backend's lock, because
    /// a corrupt document is quarantined here and replaced by its backup.
    pub fn read(&self, validate: Validator) -> io::Result<Result<Option<Vec<u8>>, LoadError>> {
        let Some(stored) = self.backend.read(&get_document_name(self.key))? else { return Ok(Ok(None)) };
        match validate(&stored) {
            Ok(()) => Ok(Ok(Some(stored))),
            Err(LoadError::Corrupt) => self.recover(&stored, validate).map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }

    /// Returns the backup, if it exists and `validate` accepts it.
    pub fn read_backup(&self, validate: Validator) -> Option<Vec<u8>> {
        self.backend.read(&self.get_backup_name()).ok()?.filter(|backup| validate(backup).is_ok())
    }

    fn recover(&self, corrupt: &[u8], validate: Validator) -> io::Result<Option<Vec<u8>>> {
        let name = get_document_name(self.key);
        let backup = self.read_backup(validate);
        self.backend.rename(&name, &format!("{}.{:08x}.damaged", self.key, fnv1a_64(corrupt) as u32))?;
        (self.emit)(StoreEvent::Quarantined { key: self.key.into(), recovered: backup.is_some() });
        if backup.is_some() {
            self.backend.rename(&self.get_backup_name(), &name)?;
        }
        Ok(backup)
    }

    /// Writes `bytes`, and backs up `previous`, which `read` returned.
    pub fn write(&self, bytes: &[u8], previous: Option<&[u8]>) -> io::Result<()> {
        self.backend.write(&get_document_name(self.key), bytes)?;
        // A document that is written only once has no earlier state, and is its own backup.
        let backup = previous.unwrap_or(bytes);
        if backup.len() <= MAX_BACKUP_BYTES {
            // The document is written, so a failed backup is not an error.
            let _ = self.backend.write(&self.get_backup_name(), backup);
        }
        Ok(())
    }

    pub fn remove(&self) -> io::Result<()> {
        self.backend.remove(&self.get_backup_name())?;
        self.backend.remove(&get_document_name(self.key))
    }
}

/// Merges `local` with `stored`. Returns None if the type is not mergeable or nothing is stored.
pub fn merge_encoded(document_type: DocumentType, local: &[u8], stored: Option<&[u8]>) -> Option<Vec<u8>> {
    document_type.merge?(local, stored?)
}
