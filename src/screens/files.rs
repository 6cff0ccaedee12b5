//! Asking the player for a file. The desktop has a browser of our own, and a page has the system's.

use crate::engine::*;
use crate::route::{FileKind, Transition};

#[cfg(not(target_arch = "wasm32"))]
pub struct FilesScreen {
    pub browser: ui::FileBrowser,
}

#[cfg(not(target_arch = "wasm32"))]
impl FilesScreen {
    pub fn open(kind: FileKind) -> Option<Self> {
        Some(Self::in_directory(".".as_ref(), kind))
    }

    pub fn in_directory(directory: &std::path::Path, kind: FileKind) -> Self {
        let purpose = match kind {
            FileKind::Map => ui::Purpose::Play,
            FileKind::Export => ui::Purpose::Import,
        };
        Self { browser: ui::FileBrowser::new(directory, purpose) }
    }

    fn show(&mut self, cx: &mut Context) -> Transition {
        use crate::route::Route;
        match self.browser.show(cx) {
            Some(ui::FileSelection::File(path)) => {
                Transition::Push(Route::OpenFile(self.browser.read_file(&path)))
            }
            Some(ui::FileSelection::Pack(directory)) => {
                let (pack, invalid_maps) = crate::platform::files::read_pack(&directory, &Default::default());
                if !pack.maps.is_empty() && !invalid_maps.is_empty() {
                    let total = pack.maps.len() + invalid_maps.len();
                    cx.notify(format!(
                        "The pack has {} of {total} maps. Open one of the rest to see why.",
                        pack.maps.len()
                    ));
                }
                Transition::Push(Route::Pack(pack.into()))
            }
            Some(_) => Transition::Pop,
            None => Transition::None,
        }
    }
}

/// The file arrives later as an event, so no scene is needed.
#[cfg(target_arch = "wasm32")]
pub enum FilesScreen {}

#[cfg(target_arch = "wasm32")]
impl FilesScreen {
    pub fn open(kind: FileKind) -> Option<Self> {
        crate::platform::pick_file(match kind {
            FileKind::Map => ".ber",
            FileKind::Export => ".json,.txt",
        });
        None
    }

    fn show(&mut self, _: &mut Context) -> Transition {
        match *self {}
    }
}

impl Screen for FilesScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.show(cx)
    }

    fn draw(&self, _: &mut Canvas, _: &Context, _: bool) {}

    fn is_overlay(&self) -> bool {
        true
    }
}
