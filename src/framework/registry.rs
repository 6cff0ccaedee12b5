//! A game as the launcher, Today and the import see it, without its type.

use super::saves::{self, RunDocument};
use super::scores::ScoresScreen;
use super::{
    Awards, DailyCard, GameDescriptor, HelpScreen, Illustrations, Progression, RunConfig, Scores, View, help,
    run_key, scores,
};
use crate::date::Date;
use crate::engine::{Context, Screen};
use crate::platform::{ChunkNotLoaded, LazyChunk};
use crate::store::{DocumentType, Store};

pub struct GameEntry {
    pub descriptor: &'static GameDescriptor,
    pub illustrations: Illustrations,
    pub daily_card: fn(Date) -> Result<Option<DailyCard>, ChunkNotLoaded>,
    run_type: fn() -> Result<DocumentType, ChunkNotLoaded>,
    end_saved_run: fn(Option<u32>, &mut Context) -> Result<(), ChunkNotLoaded>,
}

/// The chunk of the page that reads every game's saved runs, for an export or an import.
pub struct SavesChunk;

impl LazyChunk for SavesChunk {
    const NAME: &'static str = "saves";
}

impl<V: View> LazyChunk for V {
    const NAME: &'static str = V::DESCRIPTOR.id.as_str();
}

/// Whether `name` is Help or the scores, which need none of a game's own code.
pub fn is_shared_page(name: &str) -> bool {
    [help::PAGE, scores::PAGE].contains(&name)
}

impl GameEntry {
    pub const fn of<V: View>() -> Self {
        Self {
            descriptor: V::DESCRIPTOR,
            illustrations: V::ILLUSTRATIONS,
            daily_card: |date| V::run_if_loaded(|| V::daily_card(date)),
            run_type: || SavesChunk::run_if_loaded(DocumentType::of::<RunDocument<V>>),
            end_saved_run: |attempt, cx| {
                SavesChunk::run_if_loaded(|| scores::end_saved_run::<V>(attempt, cx))
            },
        }
    }

    /// Opens the page that `is_shared_page` accepts under `name`. None if it is the scores of a game that has none.
    pub fn open_shared_page(&self, name: &str, store: &Store) -> Option<Box<dyn Screen>> {
        Some(match name {
            help::PAGE => Box::new(HelpScreen::new(self.descriptor, self.illustrations.help)),
            _ => Box::new(ScoresScreen::new(self.descriptor, store)?),
        })
    }

    /// A few words, such as "4 of 30" or "Best 132". It is empty before the first success.
    pub fn format_progress(&self, store: &Store) -> String {
        let modes = match self.descriptor.progression {
            Progression::Levels { format_progress } => return format_progress(store),
            Progression::Scored { modes } => modes(store),
        };
        let scores = Scores::load(store, self.descriptor.id);
        let best = modes.iter().find_map(|mode| scores.of_mode(mode.id).next());
        best.map_or(String::new(), |best| format!("Best {}", (self.descriptor.format_score)(best)))
    }

    /// The `saved_at` of the game's latest unfinished run.
    pub fn last_saved_at(&self, store: &Store) -> Option<u64> {
        saves::list_newest_first(&run_key(self.descriptor.id, ""), store)
            .first()
            .map(|&(saved_at, _)| saved_at)
    }

    pub fn has_unfinished_challenge(&self, date: Date, store: &Store) -> bool {
        store.contains(&saves::challenge_key(self.descriptor.id, &RunConfig::today(date), None))
    }

    /// Scores and removes the saved run of a scored game, as the given `attempt`. `SavesChunk` must be loaded.
    pub fn end_saved_run(&self, attempt: Option<u32>, cx: &mut Context) {
        _ = (self.end_saved_run)(attempt, cx);
    }

    /// The type of the document that this game stores under `key`. `SavesChunk` must be loaded.
    pub fn document_type(&self, key: &str) -> Option<DocumentType> {
        let GameDescriptor { id, documents, .. } = *self.descriptor;
        if key.starts_with(&run_key(id, "")) || key.starts_with(&saves::challenge_key_prefix(id)) {
            (self.run_type)().ok()
        } else if key == Scores::key(id) {
            Some(DocumentType::of::<Scores>())
        } else if key == Awards::key(id) {
            Some(DocumentType::of::<Awards>())
        } else {
            documents
                .iter()
                .find(|(prefix, _)| key.starts_with(prefix))
                .map(|&(_, document_type)| document_type)
        }
    }
}
