//! The wardens and the King: their phases, and the gate of a warden's arena.

use super::geometry::distance;
use super::{
    Attack, CommandError, Creature, Event, HERO, Id, Item, ItemKind, LogEvent, Rogue, Species, Tile,
};
use crate::grid::{Point, point};

/// The level of a guard, in percent of the level of the boss that calls it.
const GUARD_LEVEL_PERCENT: i32 = 70;
/// On a phase change the King teleports to more than this many tiles from the hero.
const KING_RETREAT_DISTANCE: i32 = 3;

/// One boss phase. Each phase covers an equal fraction of the boss's health.
pub struct Phase {
    pub attacks: &'static [Attack],
    /// Turns between attacks.
    pub cooldown: i32,
    /// Species summoned when the phase starts.
    pub guards: &'static [Species],
}

pub(super) const FOREMAN: &[Phase] = &[
    Phase { attacks: &[Attack::Charge, Attack::Sweep], cooldown: 5, guards: &[] },
    Phase {
        attacks: &[Attack::Charge, Attack::Sweep],
        cooldown: 4,
        guards: &[Species::Micro, Species::Micro],
    },
];

pub(super) const DIVER: &[Phase] = &[
    Phase { attacks: &[Attack::Pulse, Attack::Surge], cooldown: 4, guards: &[] },
    Phase { attacks: &[Attack::Pulse, Attack::Surge], cooldown: 3, guards: &[Species::Volt] },
];

pub(super) const LAMPLIGHTER: &[Phase] = &[
    Phase { attacks: &[Attack::Firestorm, Attack::Summon], cooldown: 5, guards: &[] },
    Phase { attacks: &[Attack::Firestorm], cooldown: 4, guards: &[Species::Fuse] },
];

pub(super) const SYSADMIN: &[Phase] = &[
    Phase { attacks: &[Attack::Crown], cooldown: 4, guards: &[] },
    Phase { attacks: &[Attack::Crown], cooldown: 3, guards: &[Species::Laser, Species::Shield] },
];

pub(super) const KING: &[Phase] = &[
    Phase { attacks: &[Attack::Sweep, Attack::Charge, Attack::Summon], cooldown: 4, guards: &[] },
    Phase {
        attacks: &[Attack::Crown, Attack::Sweep, Attack::Pulse],
        cooldown: 3,
        guards: &[Species::Tough, Species::Slinger],
    },
    Phase {
        attacks: &[Attack::Firestorm, Attack::Crown, Attack::Charge],
        cooldown: 2,
        guards: &[Species::Shield, Species::Rabid],
    },
];

impl Rogue {
    /// Returns the living warden or King on the current floor.
    pub fn boss(&self) -> Option<&Creature> {
        self.floor().monsters.iter().find(|monster| monster.is_boss())
    }

    /// Returns whether the hero is inside a closed arena, which is always east of its gate.
    pub fn is_in_arena(&self) -> bool {
        self.floor().find(Tile::Gate).is_some_and(|gate| self.hero.position.x > gate.x)
    }

    /// Moves the hero through `gate` into the arena. Fails if the hero is already inside.
    pub(super) fn enter_arena(&mut self, gate: Point) -> Result<(), CommandError> {
        if self.is_in_arena() {
            return Err(CommandError::Guarded);
        }
        let inside = self
            .find_nearest_tile(gate + point(1, 0), &|position| self.is_free(position))
            .ok_or(CommandError::Blocked)?;
        self.relocate(HERO, inside);
        self.events.push(Event::GateShut);
        if let Some(warden) = self.boss() {
            self.log_event(LogEvent::MetWarden(warden.species));
        }
        Ok(())
    }

    /// Opens the gates and, except on a raid, drops the warden's loot near `position`.
    pub(super) fn open_arena(&mut self, position: Point) {
        self.floor_mut().open_gates();
        if self.raid.is_none() {
            self.place_item_near(position, Item::new(ItemKind::UpgradeKit), false);
            self.place_item_near(position, Item::new(ItemKind::Serum), false);
        }
        self.events.push(Event::WardenFell);
        self.log_event(LogEvent::ArenaOpened);
    }

    /// Starts the next phase of boss `id`: clears its effects and summons its guards.
    pub(super) fn start_next_phase(&mut self, id: Id) {
        let Some(boss) = self.creature(id).cloned() else { return };
        self.events.push(Event::Rallied);
        self.log_event(LogEvent::Rallied { species: boss.species, phase: boss.phase() });
        self.reset_cooldown(id);
        self.update_creature(id, &|boss| boss.effects.clear());
        self.alert(id, self.hero.position);

        let is_refuge = |position| {
            self.is_free(position) && distance(position, self.hero.position) > KING_RETREAT_DISTANCE
        };
        let destination =
            self.floor().find(Tile::Throne).and_then(|throne| self.find_nearest_tile(throne, &is_refuge));
        if let Some(destination) = destination {
            self.teleport(id, destination);
        }
        for &guard in boss.boss_phase().map_or(&[][..], |phase| phase.guards) {
            self.summon(
                guard,
                (boss.level * GUARD_LEVEL_PERCENT / 100).max(1),
                destination.unwrap_or(boss.position),
            );
        }
    }
}
