//! A map that is about to replace the draft.

use super::source::{self, Normalization};
use super::tools::MAX_SIDE_TILES;
use super::{Draft, file_io, messages};
use crate::ber::ReadOptions;
use crate::route::File;

pub struct PendingMap {
    pub draft: Draft,
    /// What opening its file changed.
    pub normalizations: Vec<Normalization>,
}

impl From<Draft> for PendingMap {
    fn from(draft: Draft) -> Self {
        Self { draft, normalizations: Vec::new() }
    }
}

impl PendingMap {
    /// The error is a message for the player.
    pub fn from_file(file: &File, options: &ReadOptions) -> Result<Self, String> {
        let text = file.text.as_ref().map_err(messages::describe_problem)?;
        let mut draft = Draft::open(&file.name, file.path.clone(), text)
            .ok_or_else(|| format!("The editor takes maps of up to {MAX_SIDE_TILES} tiles a side."))?;
        draft.add_options(options);
        let mut normalizations =
            if draft.details.is_normalized { source::find_normalizations(text) } else { Vec::new() };
        if file.path.as_deref().is_some_and(file_io::has_byte_order_mark) {
            draft.details.is_normalized = true;
            normalizations.push(Normalization::Encoding);
        }
        Ok(Self { draft, normalizations })
    }
}
