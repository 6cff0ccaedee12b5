//! The screens that belong to no game.

mod controls;
pub mod documents;
mod files;
mod import;
mod launcher;
mod loading;
mod options;
mod storage_warning;
mod today;

pub use controls::ControlsScreen;
pub use files::FilesScreen;
pub use import::ImportScreen;
pub use launcher::Launcher;
pub use loading::Loading;
pub use options::OptionsScreen;
pub use storage_warning::{StorageMonitor, StorageWarning};
pub use today::{Calendar, Today};

/// The chunk with the launcher, and with every other screen that reads every game's descriptor.
pub struct MenusChunk;

impl crate::platform::LazyChunk for MenusChunk {
    const NAME: &'static str = "menus";
}
