//! The selected skins, and the ghost of the best Sprint.

use crate::games::timber::rules::{Chop, SPRINT_CHOPS, Side};
use crate::games::timber::view::skins::{FORESTS, Forest, LUMBERJACKS, LumberjackSkin};
use crate::store::{Document, Store};
use serde::{Deserialize, Serialize};

pub const CAMP_KEY: &str = "timber-camp";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Camp {
    lumberjack: String,
    forest: String,
    ghost: Vec<Chop>,
}

impl Document for Camp {
    const MERGE: Option<fn(&mut Self, Self)> = Some(|ours, theirs| {
        ours.replace_ghost_if_faster(&theirs.ghost);
    });
}

/// Returns the tick of the last chop, if `chops` is a complete Sprint.
fn finish_tick(chops: &[Chop]) -> Option<u32> {
    chops.last().filter(|_| chops.len() == SPRINT_CHOPS as usize).map(|&Chop(tick, _)| tick)
}

impl Camp {
    pub fn load(store: &Store) -> Self {
        store.load(CAMP_KEY).unwrap_or_default()
    }

    pub fn lumberjack(&self) -> &'static LumberjackSkin {
        LUMBERJACKS.iter().find(|skin| skin.id == self.lumberjack).unwrap_or(&LUMBERJACKS[0])
    }

    pub fn forest(&self) -> &'static Forest {
        FORESTS.iter().find(|forest| forest.id == self.forest).unwrap_or(&FORESTS[0])
    }

    /// Takes the id of a lumberjack or of a forest.
    pub fn select(&mut self, id: &str, store: &mut Store) {
        let is_forest = FORESTS.iter().any(|forest| forest.id == id);
        *(if is_forest { &mut self.forest } else { &mut self.lumberjack }) = id.into();
        store.save(CAMP_KEY, self);
    }

    /// Returns the stored ghost if it finishes at `ticks`, and otherwise evenly spaced chops that do.
    pub fn best_sprint_chops(&self, ticks: u32) -> Vec<Chop> {
        if finish_tick(&self.ghost) == Some(ticks) {
            return self.ghost.clone();
        }
        let chop_tick = |chop: u32| (u64::from(ticks) * u64::from(chop) / u64::from(SPRINT_CHOPS - 1)) as u32;
        (0..SPRINT_CHOPS).map(|chop| Chop(chop_tick(chop), Side::Left)).collect()
    }

    /// Returns true if `chops` replaced the ghost.
    fn replace_ghost_if_faster(&mut self, chops: &[Chop]) -> bool {
        let is_faster =
            finish_tick(chops).is_some_and(|time| finish_tick(&self.ghost).is_none_or(|best| time < best));
        if is_faster {
            self.ghost = chops.into();
        }
        is_faster
    }

    pub fn store_ghost_if_faster(&mut self, chops: &[Chop], store: &mut Store) {
        if self.replace_ghost_if_faster(chops) {
            store.save(CAMP_KEY, self);
        }
    }
}
