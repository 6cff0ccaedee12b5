//! Multi-turn actions. The view calls `next_command`, steps the game, then calls `should_stop`.
//! Auto-actions use only information known to the player.

use super::geometry::{distance, find_path, neighbours};
use super::{AiState, Command, CommandError, DamageType, Effect, Event, HERO, Loot, Rogue, TOP_FLOOR, Tile};
use crate::grid::Point;

/// Exploration stays more than this many tiles from a sleeping monster with line of sight.
const SLEEPER_CLEARANCE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoAction {
    /// Walks to the tile, spending a keycard if the path crosses a locked door.
    Travel(Point),
    /// Collects seen loot, reveals the floor, and stops before a locked door or a gate.
    Explore,
    /// Walks to the stairs up and climbs them, or walks to the gate of the warden that guards them.
    Stairs,
    /// Waits until healed.
    Rest,
}

impl Event {
    /// Returns whether this event should be shown before any queued input is processed.
    pub fn interrupts_input(&self) -> bool {
        match *self {
            Self::Hurt { id, damage_type, .. } => id == HERO && damage_type != DamageType::Poison,
            Self::Afflicted { id, effect, .. } => id == HERO && effect != Effect::Hasted,
            Self::AiStateChanged { ai_state, .. } => ai_state == AiState::Hunting,
            Self::Spotted { .. } | Self::Announced { .. } | Self::Appeared { .. } | Self::Robbed(_) => true,
            Self::BatteryLow | Self::BatteryFlat | Self::Alarm => true,
            Self::Rallied | Self::GateShut | Self::Ended { .. } => true,
            _ => false,
        }
    }
}

impl Rogue {
    /// Returns whether an awake monster is visible.
    pub fn is_threatened(&self) -> bool {
        self.monsters_in_view().any(|monster| monster.ai_state != AiState::Asleep)
    }

    /// Returns whether an auto-action or key repeat should stop after a step that produced `events`. It is
    /// always true while an awake monster is visible.
    pub fn should_stop(&self, events: &[Event]) -> bool {
        let stops = |event: &Event| {
            event.interrupts_input() || matches!(event, Event::Rejected(_) | Event::ChangedFloor { .. })
        };
        let walked = events.iter().any(|event| matches!(event, Event::Moved { id: HERO, .. }));
        let could_leave_early =
            self.has_stars_left() && self.floor().tile(self.hero.position) == Tile::StairsUp;
        let is_step_risky = self.hero.has_effect(Effect::Confused) || could_leave_early;
        events.iter().any(stops) || self.is_threatened() || walked && is_step_risky
    }

    /// Returns the next command of `auto_action`, or the reason that it has ended.
    pub fn next_command(&self, auto_action: AutoAction) -> Result<Command, CommandError> {
        let origin = self.hero.position;
        if auto_action == AutoAction::Travel(origin) {
            return Err(CommandError::Arrived);
        }
        if matches!(auto_action, AutoAction::Explore | AutoAction::Rest) && self.is_threatened() {
            return Err(CommandError::MonsterInView);
        }
        if self.has_damage_over_time() {
            return Err(CommandError::TakingDamageOverTime);
        }
        let next = match auto_action {
            AutoAction::Rest => return self.next_rest_command(),
            AutoAction::Stairs if self.floor().tile(origin) == Tile::StairsUp => {
                return Ok(Command::Interact);
            }
            AutoAction::Stairs if self.depth == TOP_FLOOR => {
                self.find_path_to_gate().ok_or(CommandError::TopFloor)?[0]
            }
            AutoAction::Stairs => self.find_path_to_stairs().ok_or(CommandError::NoPathToStairs)?[0],
            AutoAction::Explore => self.next_exploration_tile()?,
            AutoAction::Travel(to) => self.find_route(to).ok_or(CommandError::NoPathToTarget)?[0],
        };
        match self.floor().tile(next) {
            Tile::Gate => Err(CommandError::AtGate),
            Tile::LockedDoor if auto_action == AutoAction::Explore => Err(CommandError::AtLock),
            _ if self.has_target(next - origin) => Err(CommandError::BlockedByMonster),
            _ if self.is_targeted(next) => Err(CommandError::WouldHurt),
            _ => Ok(Command::Step(next - origin)),
        }
    }

    fn next_rest_command(&self) -> Result<Command, CommandError> {
        if self.is_hazard(self.hero.position) || self.is_targeted(self.hero.position) {
            Err(CommandError::WouldHurt)
        } else if self.is_healing() || self.hero.has_negative_effect() {
            Ok(Command::Wait)
        } else if self.battery == 0 {
            Err(CommandError::BatteryFlat)
        } else {
            Err(CommandError::Rested)
        }
    }

    /// Returns the next tile to explore. Prefers paths out of sight of known sleeping monsters, then paths
    /// beyond `SLEEPER_CLEARANCE`. Fails if the step would be any closer.
    fn next_exploration_tile(&self) -> Result<Point, CommandError> {
        let sleepers = &self.floor().remembered_monsters;
        let is_out_of_sight =
            |position| !sleepers.iter().any(|&sleeper| self.has_line_of_sight(sleeper, position));
        let is_clear = |position| {
            !sleepers.iter().any(|&creature| {
                distance(creature, position) <= SLEEPER_CLEARANCE
                    && self.has_line_of_sight(creature, position)
            })
        };
        let allowed: [&dyn Fn(Point) -> bool; 3] = [&is_out_of_sight, &is_clear, &|_| true];
        let path = allowed.into_iter().find_map(|allowed| self.find_exploration_path(allowed));
        let exceeds_capacity =
            |loot: &Loot| loot.seen && self.should_auto_pick_up(loot) && !self.has_room_for(loot.item);
        match path.or_else(|| self.find_path_to_lock()).or_else(|| self.find_path_to_gate()) {
            Some(path) if is_clear(path[0]) => Ok(path[0]),
            Some(_) => Err(CommandError::BlockedBySleeper),
            None if self.floor().clouds.iter().any(|cloud| self.is_hazard(cloud.position)) => {
                Err(CommandError::BlockedByCloud)
            }
            None if self.floor().loot.iter().any(exceeds_capacity) => {
                Err(CommandError::NoRoomForRemainingLoot)
            }
            None => Err(CommandError::Explored),
        }
    }

    /// Returns the path that `AutoAction::Travel(to)` would follow.
    pub fn find_route(&self, to: Point) -> Option<Vec<Point>> {
        let floor = self.floor();
        let enterable = floor.is_walkable(to) || floor.tile(to) == Tile::LockedDoor;
        let can_unlock = self.keys > 0;
        (floor.is_known(to) && enterable && !self.is_hazard(to))
            .then(|| self.find_safe_path(can_unlock, &|position| position == to))?
    }

    pub(super) fn find_path_to_stairs(&self) -> Option<Vec<Point>> {
        self.find_path_to_known_tile(Tile::StairsUp).or_else(|| self.find_path_to_gate())
    }

    pub(super) fn find_path_to_gate(&self) -> Option<Vec<Point>> {
        if self.is_in_arena() { None } else { self.find_path_to_known_tile(Tile::Gate) }
    }

    fn find_path_to_known_tile(&self, tile: Tile) -> Option<Vec<Point>> {
        let goal = self.floor().find(tile).filter(|&position| self.floor().is_known(position))?;
        self.find_safe_path(false, &|position| position == goal)
    }

    pub(super) fn find_path_to_lock(&self) -> Option<Vec<Point>> {
        (self.keys > 0).then(|| self.find_safe_path(false, &|position| self.is_known_lock(position)))?
    }

    fn is_known_lock(&self, position: Point) -> bool {
        self.floor().is_known(position) && self.floor().tile(position) == Tile::LockedDoor
    }

    /// Returns a path over `allowed` tiles to collectable loot, or else to the nearest tile adjacent to an
    /// unknown one.
    pub(super) fn find_exploration_path(&self, allowed: &dyn Fn(Point) -> bool) -> Option<Vec<Point>> {
        let floor = self.floor();
        let is_collectable =
            |loot: &Loot| loot.seen && self.should_auto_pick_up(loot) && self.has_room_for(loot.item);
        let has_collectable_loot = |position| floor.loot_at(position).is_some_and(is_collectable);
        let frontier = |position| neighbours(position).any(|neighbour| !floor.is_known(neighbour));
        let open = |position| self.is_safe_ground(position) && allowed(position);
        let find_path_to = |goal: &dyn Fn(Point) -> bool| {
            self.find_path_avoiding_monsters(&open, &|position| goal(position) && open(position))
        };
        // Skip the loot search if there is no target, because it would visit the whole floor.
        let has_collectable = floor.loot.iter().any(is_collectable);
        has_collectable
            .then(|| find_path_to(&has_collectable_loot))
            .flatten()
            .or_else(|| find_path_to(&frontier))
    }

    fn is_safe_ground(&self, position: Point) -> bool {
        self.floor().is_known(position) && self.floor().is_walkable(position) && !self.is_hazard(position)
    }

    /// Returns the positions of visible and remembered monsters.
    pub(super) fn known_monsters(&self) -> Vec<Point> {
        self.monsters_in_view()
            .map(|monster| monster.position)
            .chain(self.floor().remembered_monsters.iter().copied())
            .collect()
    }

    /// Returns a path to `goal` over known, hazard-free tiles, and through locked doors if `can_unlock`.
    pub(super) fn find_safe_path(
        &self,
        can_unlock: bool,
        goal: &dyn Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        self.find_path_avoiding_monsters(
            &|position| self.is_safe_ground(position) || can_unlock && self.is_known_lock(position),
            goal,
        )
    }

    /// Returns a path to `goal` over `open` tiles, avoiding known monsters if possible.
    fn find_path_avoiding_monsters(
        &self,
        open: &dyn Fn(Point) -> bool,
        goal: &dyn Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let monsters = self.known_monsters();
        let detour =
            find_path(self.hero.position, &|position| open(position) && !monsters.contains(&position), goal);
        detour.or_else(|| monsters.first().and_then(|_| find_path(self.hero.position, open, goal)))
    }
}
