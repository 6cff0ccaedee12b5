//! The rules of Mouse King, a turn-based roguelike.
//!
//! [`Rogue::step`] applies one [`Command`] and returns the events visible to the hero. The definition tables
//! are in `terrain`, `species`, `bosses`, `items`, `chips`, `builds`, `rooms` and `towers`. `visibility`,
//! `aiming`, `forecast`, `hints` and `auto_actions` provide queries for the view.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod aiming;
mod attacks;
mod auto_actions;
mod bosses;
pub mod bot;
mod builds;
mod chips;
mod combat;
mod command_error;
mod creature;
mod events;
mod floor;
mod forecast;
mod furnishing;
mod geometry;
mod hazards;
mod hero;
mod hero_attacks;
mod hints;
mod hooks;
mod items;
mod layout;
mod log;
mod monster_abilities;
mod monster_ai;
mod offers;
mod pack;
mod population;
mod raid;
mod ranged;
mod repair;
mod result;
mod rewards;
mod rooms;

mod species;
mod stairs;
mod styles;
mod table;
mod terrain;
mod towers;
mod turn;
mod visibility;

pub use crate::rules::Rules;
pub use aiming::AimPreview;
pub use attacks::Attack;
pub use auto_actions::AutoAction;
pub use builds::Build;
pub use chips::{BACKUP_CHARGE, CAPACITOR_CHARGE, CAPACITOR_RANGE, Chip, Family};
pub use combat::Source;
pub use command_error::CommandError;
pub use creature::{Creature, HERO, Id, PendingAttack};
pub use events::{DamageType, Event};
pub use floor::{Cloud, Floor, Loot};
pub use forecast::{CombatForecast, SIMULATED_FIGHT_COUNT};
pub use geometry::{HEIGHT, STEPS, WIDTH, all_tiles, distance};
pub use hints::{Hint, Stat, StatRange};
pub use items::{Class, Item, ItemKind};
pub use log::{Ending, LogEvent, Message};
pub use offers::{MAX_CHIPS, OFFER_SIZE};
pub use pack::PACK_SIZE;
pub use population::generate_floor;
pub use raid::{Goal, Raid, decode_escape_turns};
pub use result::{VICTORY, VICTORY_POINTS};
pub use rewards::{Reward, STAMINA_HEALTH};
pub use species::{AiState, Effect, Species};
pub use terrain::{Tile, Vapour, Zone};
pub use towers::Tower;
pub use turn::{FULL_BATTERY, LOW_BATTERY};
pub use visibility::SIGHT_RADIUS;

use crate::grid::Point;
use crate::random::Random;
use crate::rules::RunResult;
use repair::deserialize_skipping_invalid;
use serde::{Deserialize, Serialize};

pub const TOP_FLOOR: i32 = 13;

const INITIAL_AMMO: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Walk, attack or unlock, by one of [`STEPS`].
    Step(Point),
    Wait,
    /// Use the stairs, or pick up the item, on the hero's tile.
    Interact,
    /// Shoot the ranged weapon at a tile.
    Fire(Point),
    /// Equip, unequip or consume the item at this pack index.
    Use(usize),
    Throw(usize, Point),
    Drop(usize),
    /// Spend kits on the gear at this pack index.
    Upgrade(usize),
    /// Take one of the chips on offer.
    Choose(Chip),
    /// Take one of the rewards that a level offers.
    Claim(Reward),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rogue {
    random: Random,
    pub tower: Tower,
    /// Set if this is a raid on one floor, and not a climb.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raid: Option<Raid>,
    pub turn: u32,
    /// The hero's 1-based floor number.
    pub depth: i32,
    /// Every floor reached so far. A raid has just the one, whatever its depth.
    pub floors: Vec<Floor>,
    pub hero: Creature,
    /// Experience accumulated towards the next level.
    pub experience: i32,
    /// Number of unclaimed level rewards.
    #[serde(rename = "rewards_owed")]
    pub pending_rewards: i32,
    /// Added to the attack of every weapon.
    pub strength: i32,
    /// Includes equipped items. Sorted in the order of `ItemKind::ALL`.
    #[serde(deserialize_with = "deserialize_skipping_invalid")]
    pub pack: Vec<Item>,
    pub ammo: i32,
    pub keys: i32,
    /// Upgrade kits.
    pub kits: i32,
    /// In the order that they were chosen.
    #[serde(deserialize_with = "deserialize_skipping_invalid")]
    pub chips: Vec<Chip>,
    last_thrown: Option<ItemKind>,
    /// Remaining charge, which limits the run's length: see `turn`.
    pub battery: i32,
    pub kills: u32,
    last_id: Id,
    /// In chronological order.
    #[serde(deserialize_with = "deserialize_skipping_invalid")]
    pub log: Vec<Message>,
    /// `None` while the run is in progress.
    pub ending: Option<Ending>,
    #[serde(skip)]
    events: Vec<Event>,
    #[serde(skip)]
    action: hero::ActionState,
    /// Set only in the clones that `forecast` simulates attacks in.
    #[serde(skip)]
    forced_roll: Option<forecast::ForcedRoll>,
}

impl Rules for Rogue {
    type Command = Command;
    type Event = Event;

    /// Applies `command` and returns the resulting events. A stunned hero loses the turn instead.
    fn step(&mut self, command: Command) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        let in_view: Vec<Id> = self.monsters_in_view().map(|monster| monster.id).collect();
        if let Err(error) = self.apply_command(command) {
            return vec![Event::Rejected(error)];
        }
        if !self.action.is_free {
            self.advance_turn();
        }
        self.action = hero::ActionState::default();
        self.update_visibility(&in_view);
        std::mem::take(&mut self.events)
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn result(&self) -> RunResult {
        self.build_result()
    }

    /// A climb starts with its first chip. A raid has its chips already, and a run from version 1 may have none.
    fn has_started(&self) -> bool {
        self.turn > 0 || self.raid.is_none() && !self.chips.is_empty()
    }
}

impl Rogue {
    pub fn new(random: Random) -> Self {
        Self::in_tower(random, Tower::Plain)
    }

    pub fn in_tower(random: Random, tower: Tower) -> Self {
        let mut game = Self::without_floors(random, tower);
        game.log_event(LogEvent::Began);
        game.enter_floor(1);
        game.update_visibility(&[]);
        game.events.clear();
        game
    }

    /// Returns the initial state, with no floor generated yet.
    fn without_floors(random: Random, tower: Tower) -> Self {
        let equipped = |kind| Item { equipped: true, ..Item::new(kind) };
        let mut game = Self {
            random,
            tower,
            raid: None,
            turn: 0,
            depth: 1,
            floors: Vec::new(),
            hero: Creature::new(HERO, Species::Researcher, 1, Point::default()),
            experience: 0,
            pending_rewards: 0,
            strength: 0,
            pack: vec![
                equipped(ItemKind::Wrench),
                equipped(ItemKind::LabCoat),
                Item::new(ItemKind::HealthPack),
            ],
            ammo: INITIAL_AMMO,
            keys: 0,
            kits: 0,
            chips: Vec::new(),
            last_thrown: None,
            battery: FULL_BATTERY,
            kills: 0,
            last_id: HERO,
            log: Vec::new(),
            ending: None,
            events: Vec::new(),
            action: hero::ActionState::default(),
            forced_roll: None,
        };
        game.hero.ai_state = AiState::Hunting;
        game
    }

    fn floor_index(&self) -> usize {
        if self.raid.is_some() { 0 } else { self.depth as usize - 1 }
    }

    pub fn floor(&self) -> &Floor {
        &self.floors[self.floor_index()]
    }

    pub fn floor_mut(&mut self) -> &mut Floor {
        let index = self.floor_index();
        &mut self.floors[index]
    }

    pub fn zone(&self) -> Zone {
        Zone::of(self.depth)
    }

    pub fn creature_at(&self, position: Point) -> Option<&Creature> {
        if self.hero.position == position { Some(&self.hero) } else { self.floor().monster_at(position) }
    }

    pub fn creature(&self, id: Id) -> Option<&Creature> {
        if id == HERO {
            Some(&self.hero)
        } else {
            self.floor().monsters.iter().find(|creature| creature.id == id)
        }
    }

    fn creature_mut(&mut self, id: Id) -> Option<&mut Creature> {
        if id == HERO {
            Some(&mut self.hero)
        } else {
            self.floor_mut().monsters.iter_mut().find(|creature| creature.id == id)
        }
    }

    fn update_creature(&mut self, id: Id, update: &dyn Fn(&mut Creature)) {
        if let Some(creature) = self.creature_mut(id) {
            update(creature);
        }
    }

    fn id_at(&self, position: Point) -> Option<Id> {
        self.creature_at(position).map(|creature| creature.id)
    }

    /// Returns the ids of the monsters that a blast of `radius` at `center` would reach.
    fn monsters_near(&self, center: Point, radius: i32) -> Vec<Id> {
        let near =
            self.floor().monsters.iter().filter(|monster| self.is_in_blast(center, radius, monster.position));
        near.map(|monster| monster.id).collect()
    }

    fn is_free(&self, position: Point) -> bool {
        self.floor().is_walkable(position) && self.creature_at(position).is_none()
    }

    /// Returns the nearest tile reachable from `position` that satisfies `predicate`.
    fn find_nearest_tile(&self, position: Point, predicate: &dyn Fn(Point) -> bool) -> Option<Point> {
        self.floor().reachable(position).into_iter().find(|&position| predicate(position))
    }

    /// Emits `event` if `position` is visible to the hero.
    fn emit_if_visible(&mut self, position: Point, event: Event) {
        if self.is_visible(position) {
            self.events.push(event);
        }
    }

    fn end(&mut self, ending: Ending) {
        if !self.is_over() {
            self.log_event(LogEvent::Ended(ending));
            self.events.push(Event::Ended { won: !matches!(ending, Ending::KilledBy(_)) });
            self.ending = Some(ending);
        }
    }
}
