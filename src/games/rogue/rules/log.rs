//! The message log. It stores structured events, which the view formats.

use super::{Attack, Chip, Effect, Item, ItemKind, Rogue, Source, Species, Zone};
use crate::grid::Point;
use serde::{Deserialize, Serialize};

pub(super) const MAX_LOG_MESSAGES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub turn: u32,
    #[serde(rename = "news")]
    pub event: LogEvent,
}

/// Variant and field names are serialized and must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEvent {
    Began,
    EnteredZone(Zone),
    Ended(Ending),

    // Hero actions.
    Hit { species: Species, damage: i32 },
    Surprised { species: Species, damage: i32 },
    Took(Item),
    Equipped(Item),
    PutAway(Item),
    Dropped(Item),
    Used(ItemKind),
    Threw(ItemKind),
    Upgraded(Item),
    Installed(Chip),
    Unlocked,
    PackFull,

    // Effects on the hero.
    Suffered { source: Source, damage: i32 },
    Afflicted(Effect),
    LostTurn,
    Reeled,
    Revived,
    GainedHealth(i32),
    GainedStrength,
    ReachedLevel(i32),
    BatteryLow,
    BatteryFlat,

    // Monster events.
    Died(Species),
    MouseSuffered { species: Species, source: Source, damage: i32 },
    MetWarden(Species),
    ArenaOpened,
    Announced { species: Species, attack: Attack },
    Rallied { species: Species, phase: i32 },
    Followed(Species),
    MedicHealed(Species),
    ThiefStole(Item),
    SirenScreamed,
    CloneSplit,
    ReaperSent,
    CanisterBurst,
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Victory,
    /// The hero left a raid by the stairs.
    Escaped,
    KilledBy(Source),
}

impl Rogue {
    pub(super) fn log_event(&mut self, event: LogEvent) {
        if self.log.len() >= MAX_LOG_MESSAGES {
            self.log.remove(0);
        }
        self.log.push(Message { turn: self.turn, event });
    }

    pub(super) fn log_if_visible(&mut self, position: Point, event: LogEvent) {
        if self.is_visible(position) {
            self.log_event(event);
        }
    }
}
