//! What So Long stores: unfinished dives, the player's maps, and a logbook of bests.

mod attempt;
mod map_record;
pub mod medals;
pub mod my_maps;
pub mod packs;
mod records;

pub use attempt::SavedAttempt;
pub use map_record::MapRecord;
pub use records::Records;

use crate::store::DocumentType;

pub const DOCUMENTS: &[(&str, DocumentType)] = &[
    (records::KEY, DocumentType::of::<Records>()),
    (my_maps::PREFIX, DocumentType::of::<my_maps::StoredMap>()),
    (packs::PREFIX, DocumentType::of::<packs::StoredPack>()),
];
