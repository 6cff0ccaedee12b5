//! What a player has earned in a game, for good: its medals, and whatever it unlocks.

use crate::framework::{GameDescriptor, GameId};
use crate::store::{self, Document, Store};
use serde::{Deserialize, Serialize};

/// The ids of awards. Those that this release does not know are kept, and ignored.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Awards {
    #[serde(deserialize_with = "store::deserialize_skipping_invalid")]
    earned: Vec<String>,
}

impl Document for Awards {
    const MERGE: Option<fn(&mut Self, Self)> = Some(|ours, theirs| {
        theirs.earned.iter().for_each(|id| ours.insert(id));
    });
}

impl Awards {
    pub fn key(game: GameId) -> String {
        game.key("awards")
    }

    /// Those that are stored, and those that the game's other saves prove.
    pub fn load(descriptor: &GameDescriptor, store: &Store) -> Self {
        let mut awards: Self = store.load(&Self::key(descriptor.id)).unwrap_or_default();
        (descriptor.derive_awards)(store).into_iter().for_each(|id| awards.insert(id));
        awards
    }

    pub fn has(&self, id: &str) -> bool {
        self.earned.iter().any(|earned| earned == id)
    }

    /// Stores the awards in `ids`. The next result screen shows those that are new.
    pub fn grant(game: GameId, ids: &[&str], store: &mut Store) {
        let mut awards: Self = store.load(&Self::key(game)).unwrap_or_default();
        if ids.iter().any(|id| !awards.has(id)) {
            ids.iter().for_each(|id| awards.insert(id));
            store.save(&Self::key(game), &awards);
        }
    }

    /// Stores what the saves prove, so that it outlasts them.
    pub(in crate::framework) fn grant_derived(descriptor: &GameDescriptor, store: &mut Store) {
        Self::grant(descriptor.id, &(descriptor.derive_awards)(store), store);
    }

    /// A line for the hardest medal that `earlier` lacks, and one for the unlocks that it lacks.
    pub(in crate::framework) fn describe_new(
        &self,
        earlier: &Self,
        descriptor: &GameDescriptor,
    ) -> Vec<String> {
        let is_new = |id: &str| self.has(id) && !earlier.has(id);
        let medal = descriptor.medals.iter().rfind(|medal| is_new(medal.id));
        let mut lines = Vec::from_iter(medal.map(|medal| format!("Medal: {}", medal.label)));
        let new_ids = self.earned.iter().filter(|id| is_new(id));
        let unlocks: Vec<_> = new_ids.filter_map(|id| (descriptor.unlock_name)(id)).collect();
        if !unlocks.is_empty() {
            lines.push(format!("Unlocked: {}", unlocks.join(", ")));
        }
        lines
    }

    fn insert(&mut self, id: &str) {
        if !self.has(id) {
            self.earned.push(id.into());
        }
    }
}
