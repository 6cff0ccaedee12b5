//! Chooses the prompt. On the first floor it is the tutorial.

use super::controls::*;
use super::cursor::{Cursor, Purpose};
use super::info_panel::BANNER_SECONDS;
use super::labels::Labeled;
use super::messages;
use super::prompt::Prompt;
use crate::engine::color::*;
use crate::engine::input::{Action, Device};
use crate::games::rogue::rules::*;

const DODGE: &str = "Step off the marked tile!";
const ERROR_SECONDS: f32 = 4.0;

/// The recent events that the prompt refers to.
#[derive(Default)]
pub struct PromptSelector {
    /// Why the last command or auto-action failed.
    pub error: Option<CommandError>,
    seconds_since_error: f32,
    hint: Option<Hint>,
    /// Once it is true, the tutorial stops suggesting `EXAMINE`.
    pub has_examined: bool,
    /// The last gear that was picked up and not equipped, and the turn of the pickup.
    new_gear: Option<(ItemKind, u32)>,
    /// A kit was picked up on this floor, and the pack has not been opened since.
    has_new_kit: bool,
    /// The last command took the stairs.
    pub has_just_climbed: bool,
    pub seconds_on_floor: f32,
}

fn prompt(actions: &'static [Action], text: &str) -> Option<Prompt> {
    Prompt::new(WHITE, actions, text)
}

impl PromptSelector {
    /// Recomputes what changes only with a turn.
    pub fn refresh(&mut self, game: &Rogue) {
        self.hint = game.hint();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_since_error += seconds;
        self.seconds_on_floor += seconds;
    }

    pub fn show_error(&mut self, error: CommandError) {
        self.error = Some(error);
        self.seconds_since_error = 0.0;
    }

    /// Returns whether `events` include a pickup that the prompt will point out.
    pub fn handle_events(&mut self, game: &Rogue, events: &[Event]) -> bool {
        self.error = None;
        self.has_just_climbed = false;
        let mut has_pickup = false;
        for event in events {
            match *event {
                Event::Took(ItemKind::UpgradeKit) => {
                    self.has_new_kit = true;
                    has_pickup = true;
                }
                Event::Took(kind) if game.find_unequipped_gear(kind).is_some() => {
                    self.new_gear = Some((kind, game.turn));
                    has_pickup = true;
                }
                Event::ChangedFloor { .. } => {
                    self.has_just_climbed = true;
                    self.has_new_kit = false;
                    self.seconds_on_floor = 0.0;
                }
                _ => {}
            }
        }
        has_pickup
    }

    /// Returns the pack index of the new gear, or else of the weapon that a new kit could upgrade, and clears both.
    pub fn take_suggested_item(&mut self, game: &Rogue) -> Option<usize> {
        let new_gear = self.new_gear.take().and_then(|(kind, _)| game.find_unequipped_gear(kind));
        let has_new_kit = std::mem::take(&mut self.has_new_kit);
        let weapon = game.pack.iter().position(|item| item.equipped).filter(|_| has_new_kit);
        new_gear.or(weapon).filter(|_| !game.is_threatened())
    }

    /// Returns the prompt for an imminent attack or a recent error.
    pub fn choose_warning(&self, game: &Rogue) -> Option<Prompt> {
        if game.is_targeted(game.hero.position) && !game.hero.is_stunned() {
            return Prompt::new(ORANGE, &[], DODGE);
        }
        let error = self.error.filter(|_| self.seconds_since_error < ERROR_SECONDS)?;
        let suggests_waiting = matches!(
            error,
            CommandError::WouldHurt | CommandError::TakingDamageOverTime | CommandError::BlockedByCloud
        );
        Prompt::new(GOLD, if suggests_waiting { &[WAIT] } else { &[] }, messages::format_error(error))
    }

    pub fn choose_advice(&self, game: &Rogue, device: Device) -> Option<Prompt> {
        let has_new_gear = self.new_gear.is_some_and(|(_, turn)| turn == game.turn);
        if game.hero.is_stunned() {
            Prompt::new(GOLD, &[WAIT], "You are stunned. Even an item only loses the turn.")
        } else if has_new_gear && !game.is_threatened() {
            Prompt::new(LIME, &[PACK], "Compare your new gear.")
        } else if self.has_new_kit && !game.is_threatened() {
            Prompt::new(LIME, &[PACK], "Upgrade your gear, or save the kit.")
        } else if let Some(hint) = self.hint {
            describe_raid_hint(game, hint).or_else(|| self.describe_hint(game, hint, device))
        } else {
            self.describe_hero_tile(game, device)
        }
    }

    fn describe_hero_tile(&self, game: &Rogue, device: Device) -> Option<Prompt> {
        let floor = game.floor();
        let position = game.hero.position;
        match floor.tile(position) {
            Tile::StairsUp => prompt(&[STAIRS], "Climb."),
            Tile::StairsDown if self.has_just_climbed && game.depth == TOP_FLOOR => {
                prompt(&[EXPLORE], "Find the Mouse King.")
            }
            Tile::StairsDown if self.has_just_climbed => prompt(&[EXPLORE], "Find the next stairs up."),
            Tile::StairsDown if device == Device::Touch || self.seconds_on_floor < BANNER_SECONDS => None,
            Tile::StairsDown => prompt(&[ACT], "These stairs lead back down."),
            _ if floor.loot_at(position).is_none() => None,
            _ if device == Device::Touch => prompt(&[], "Tap yourself to pick it up."),
            _ => prompt(&[ACT], "Pick it up."),
        }
    }

    fn describe_hint(&self, game: &Rogue, hint: Hint, device: Device) -> Option<Prompt> {
        let has_monster_at = |step| game.floor().monster_at(game.hero.position + step).is_some();
        let diagonal_index =
            DIAGONAL_STEPS.into_iter().position(has_monster_at).filter(|_| device == Device::Keyboard);
        match (hint, diagonal_index) {
            (Hint::Move, _) if device == Device::Touch => {
                prompt(&[], "Swipe to step, or tap where to go. Hold a button for its name.")
            }
            (Hint::Move, _) if device == Device::Mouse => prompt(ARROWS, "Walk, or click where to go."),
            (Hint::Move, _) => prompt(
                ARROWS,
                if game.raid.is_some() {
                    "Walk. The map shows your goals."
                } else {
                    "Walk. Find the stairs up."
                },
            ),
            (Hint::Attack | Hint::Sneak, Some(key)) => {
                prompt(&DIAGONALS[key..=key], "Attack on the diagonal.")
            }
            (Hint::Attack, _) if game.kills == 0 => prompt(&[], "Walk into a mouse to attack it."),
            (Hint::Attack, _) if self.has_examined => None,
            (Hint::Attack, _) if device == Device::Touch => {
                prompt(&[], "Hold a finger on a mouse for the odds.")
            }
            (Hint::Attack, _) => prompt(&[EXAMINE], "Examine a mouse for the odds."),
            (Hint::Sneak, _) => prompt(&[], "A mouse that has not seen you takes double damage."),
            (Hint::Dodge, _) => prompt(&[], DODGE),
            (Hint::Shoot, _) => prompt(&[FIRE], "Shoot it before it gets here."),
            (Hint::Heal, _) => Prompt::new(ORANGE, &[PACK], "Use a health pack."),
            (Hint::Rest, _) => prompt(&[REST], "Rest to heal. It drains the battery."),
            (Hint::Take, _) => prompt(&[], "Walk over an item to take it."),
            (Hint::Unlock, _) => prompt(&[], "Walk into the locked door to use your keycard."),
            (Hint::Climb, _) => prompt(&[STAIRS], "Climb. A new floor charges your battery."),
            (Hint::Explore, _) => prompt(&[EXPLORE], "Explore until something turns up."),
            (Hint::Stairs, _) => prompt(&[STAIRS], "Head for the stairs up."),
        }
    }
}

pub fn describe_aim(cursor: &Cursor, device: Device) -> Option<Prompt> {
    match cursor.purpose {
        Purpose::Hover | Purpose::Examine => None,
        Purpose::Aim(_) if cursor.hurts_hero => Prompt::new(ORANGE, &[], "You would be caught in it."),
        Purpose::Aim(kind) if device == Device::Touch && cursor.has_target() => prompt(
            if kind.definition().class == Class::Ranged { &[FIRE] } else { &[THROW] },
            "Let fly. Other buttons cancel.",
        ),
        Purpose::Aim(_) => prompt(&[], "Choose a target."),
    }
}

/// Overrides the tutorial in a raid. The first prompt names the build and says how to play it.
fn describe_raid_hint(game: &Rogue, hint: Hint) -> Option<Prompt> {
    let build = game.raid?.build;
    match hint {
        _ if game.turn == 0 => {
            Prompt::new(LIME, &[], &format!("{}: {}", build.name(), build.label().description))
        }
        Hint::Attack | Hint::Sneak if game.kills > 0 => Prompt::new(LIME, &[], build.label().description),
        Hint::Take if !game.has_reached_goal(Goal::Cheese) => {
            prompt(&[], "Walk over the cheese. It sets off an alarm.")
        }
        Hint::Explore if game.has_reached_goal(Goal::Cheese) => {
            prompt(&[EXPLORE], "Head for the warden's gate.")
        }
        Hint::Explore => prompt(&[EXPLORE], "Head for the Golden Cheese."),
        Hint::Climb if game.has_stars_left() => prompt(&[STAIRS], "Leave now, or go on for more stars."),
        Hint::Climb => prompt(&[STAIRS], "Leave with all three stars."),
        _ => None,
    }
}
