//! Command dispatch and hero movement.

use super::{Command, CommandError, Effect, HERO, LogEvent, Rogue, STEPS, Tile};
use crate::grid::Point;

/// The chance that a confused creature's step goes in a random direction.
const CONFUSED_STEP_PERCENT: i32 = 50;

/// What the current command has done so far, for hooks to read. It is reset after each step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ActionState {
    pub moved: bool,
    pub swung: bool,
    pub ricocheted: bool,
    /// Whether the command takes no turn.
    pub is_free: bool,
}

impl Rogue {
    pub(super) fn apply_command(&mut self, command: Command) -> Result<(), CommandError> {
        match command {
            Command::Choose(chip) => self.install_chip(chip)?,
            Command::Claim(reward) => self.claim_reward(reward)?,
            _ if self.must_choose_chip() => return Err(CommandError::ChipChoicePending),
            _ if self.hero.has_effect(Effect::Stunned) => self.log_event(LogEvent::LostTurn),
            Command::Step(step) => self.walk(step)?,
            Command::Interact if self.floor().tile(self.hero.position).is_stairs() => self.use_stairs()?,
            Command::Interact => self.take_loot()?,
            Command::Wait => self.call_hooks(|hooks, game| (hooks.after_wait)(game)),
            Command::Fire(target) => self.fire(target)?,
            Command::Use(index) => self.use_item(index)?,
            Command::Upgrade(index) => self.upgrade(index)?,
            Command::Throw(index, target) => self.throw(index, target)?,
            Command::Drop(index) => self.drop_item(index)?,
        }
        Ok(())
    }

    /// Returns `step`, or with `CONFUSED_STEP_PERCENT` probability a random step if `confused`.
    pub(super) fn apply_confusion(&mut self, confused: bool, step: Point) -> Point {
        if confused && self.roll_chance(CONFUSED_STEP_PERCENT) {
            STEPS[self.random.index_below(STEPS.len())]
        } else {
            step
        }
    }

    fn walk(&mut self, requested_step: Point) -> Result<(), CommandError> {
        if !STEPS.contains(&requested_step) {
            return Err(CommandError::InvalidStep);
        }
        let from = self.hero.position;
        match self.floor().tile(from + requested_step) {
            Tile::LockedDoor => return self.unlock(from + requested_step),
            Tile::Gate => return self.enter_arena(from + requested_step),
            tile if !tile.definition().walkable => return Err(CommandError::Blocked),
            _ => {}
        }
        let step = self.apply_confusion(self.hero.has_effect(Effect::Confused), requested_step);
        if !self.floor().is_walkable(from + step) {
            self.log_event(LogEvent::Reeled);
        } else if self.has_target(step) {
            self.attack_melee(step);
        } else {
            self.step_onto(from + step);
        }
        Ok(())
    }

    fn step_onto(&mut self, to: Point) {
        let from = self.hero.position;
        self.relocate(HERO, to);
        self.action.moved = true;
        self.call_hooks(|hooks, game| (hooks.after_step)(game, from));
        let finds_loot = self.floor().loot_at(to).is_some_and(|loot| self.should_auto_pick_up(loot));
        if finds_loot && self.take_loot().is_err() {
            self.log_event(LogEvent::PackFull);
        }
    }

    fn unlock(&mut self, door: Point) -> Result<(), CommandError> {
        if self.keys == 0 {
            return Err(CommandError::Locked);
        }
        self.keys -= 1;
        self.break_tile(door, Tile::Door);
        self.log_event(LogEvent::Unlocked);
        Ok(())
    }
}
