//! The monster AI state machine.

use super::geometry::{distance, find_path, is_within_radius, neighbours};
use super::{AiState, Creature, Effect, Event, Id, Rogue, Species, Vapour};
use crate::grid::Point;

/// Per-turn chance that a visible monster notices the hero.
const SLEEPER_NOTICE_PERCENT: i32 = 14;
const WANDERER_NOTICE_PERCENT: i32 = 70;
const SQUEAK_NOISE_RADIUS: i32 = 3;
const RETREAT_PERCENT: i32 = 60;
/// A wandering monster picks its goal among this many nearest tiles.
const WANDER_TILE_COUNT: usize = 120;
/// Chance that a monster blocked by other monsters keeps its goal.
const KEEP_GOAL_PERCENT: i32 = 85;
const MAX_DETOUR_STEPS: usize = 6;
const SAFE_DISTANCE: i32 = 9;

impl Rogue {
    pub(super) fn set_ai_state(&mut self, id: Id, ai_state: AiState, goal: Point) {
        let Some(monster) = self.creature_mut(id) else { return };
        let position = monster.position;
        monster.goal = goal;
        if monster.ai_state != ai_state {
            monster.ai_state = ai_state;
            self.emit_if_visible(position, Event::AiStateChanged { id, position, ai_state });
        }
    }

    /// Makes monster `id` hunt if the hero is visible, and otherwise search at `origin`.
    pub(super) fn alert(&mut self, id: Id, origin: Point) {
        let Some(monster) = self.creature(id).filter(|monster| monster.ai_state != AiState::Fleeing) else {
            return;
        };
        if self.is_visible(monster.position) {
            self.set_ai_state(id, AiState::Hunting, self.hero.position);
        } else if !monster.is_boss() {
            self.set_ai_state(id, AiState::Searching, origin);
        }
    }

    /// Returns monster `id` from hunting to wandering, which allows a surprise attack.
    pub(super) fn make_unaware(&mut self, id: Id) {
        if self.creature(id).is_some_and(|monster| monster.ai_state == AiState::Hunting) {
            self.set_ai_state(id, AiState::Wandering, self.hero.position);
        }
    }

    pub(super) fn put_to_sleep(&mut self, id: Id) {
        if self.creature(id).is_some_and(|monster| !always_tracks_hero(monster)) {
            self.interrupt(id);
            self.set_ai_state(id, AiState::Asleep, self.hero.position);
        }
    }

    pub(super) fn make_noise(&mut self, position: Point, radius: i32) {
        let hears = |creature: &&Creature| {
            creature.ai_state != AiState::Hunting && is_within_radius(position, creature.position, radius)
        };
        let listeners: Vec<Id> =
            self.floor().monsters.iter().filter(hears).map(|creature| creature.id).collect();
        for id in listeners {
            self.alert(id, position);
        }
    }

    pub(super) fn take_turn(&mut self, id: Id) {
        self.update_creature(id, &|monster| monster.cooldown = (monster.cooldown - 1).max(0));
        let Some(monster) = self.creature(id).filter(|monster| !monster.has_effect(Effect::Stunned)).cloned()
        else {
            return;
        };
        if let Some(pending_attack) = monster.pending_attack.clone() {
            return self.execute_attack(&monster, pending_attack);
        }
        let sees_hero = self.is_visible(monster.position);
        match monster.ai_state {
            AiState::Asleep | AiState::Wandering if sees_hero && self.roll_notice(&monster) => {
                self.make_noise(monster.position, SQUEAK_NOISE_RADIUS);
            }
            AiState::Asleep => {}
            AiState::Wandering => self.wander(&monster),
            AiState::Fleeing => self.flee(&monster),
            _ if sees_hero || always_tracks_hero(&monster) => self.hunt(&monster, sees_hero),
            _ => self.search(&monster),
        }
    }

    fn roll_notice(&mut self, monster: &Creature) -> bool {
        let base_chance = if monster.ai_state == AiState::Asleep {
            SLEEPER_NOTICE_PERCENT
        } else {
            WANDERER_NOTICE_PERCENT
        };
        let chance = self.hooks().iter().fold(base_chance, |chance, hooks| (hooks.notice_chance)(chance));
        always_tracks_hero(monster) || self.roll_chance(chance)
    }

    fn hunt(&mut self, monster: &Creature, sees_hero: bool) {
        self.set_ai_state(monster.id, AiState::Hunting, self.hero.position);
        let is_ready = sees_hero && monster.cooldown == 0;
        if !(is_ready && (self.try_announce_attack(monster) || self.try_use_ability(monster))) {
            self.engage_hero(monster);
        }
    }

    fn search(&mut self, monster: &Creature) {
        // A monster that has just lost sight of a nearby hero updates its goal once more.
        let is_hero_near_goal =
            monster.ai_state == AiState::Hunting && distance(monster.goal, self.hero.position) <= 2;
        let goal = if is_hero_near_goal { self.hero.position } else { monster.goal };
        let ai_state = if self.walk_to(monster, goal) { AiState::Searching } else { AiState::Wandering };
        self.set_ai_state(monster.id, ai_state, goal);
    }

    fn wander(&mut self, monster: &Creature) {
        if !self.walk_to(monster, monster.goal) {
            let around = self.floor().find_nearest_tiles(monster.position, WANDER_TILE_COUNT);
            let goal = around[self.random.index_below(around.len())];
            self.set_ai_state(monster.id, AiState::Wandering, goal);
        }
    }

    /// Moves `monster` away from the hero. It pauses whenever its cooldown expires, so that it can be caught.
    fn flee(&mut self, monster: &Creature) {
        let hero = self.hero.position;
        if distance(monster.position, hero) >= SAFE_DISTANCE || monster.cooldown == 0 {
            return self.reset_cooldown(monster.id);
        }
        let open = |position| self.is_free(position) && distance(position, hero) > 1;
        match find_path(monster.position, &open, &|position| {
            distance(position, hero) >= SAFE_DISTANCE && open(position)
        }) {
            Some(path) => self.step_to(monster, path[0]),
            None if distance(monster.position, hero) == 1 => self.attack_hero(monster),
            None => {}
        }
    }

    fn engage_hero(&mut self, monster: &Creature) {
        let hero = self.hero.position;
        let preferred_distance = monster.species.definition().preferred_distance;
        let hero_distance = distance(monster.position, hero);
        if hero_distance < preferred_distance && self.try_retreat(monster) {
            return;
        }
        let is_near_enough = preferred_distance > 0
            && hero_distance <= preferred_distance + 1
            && self.has_clear_shot(monster.position, hero);
        if hero_distance == 1 {
            self.attack_hero(monster);
        } else if !is_near_enough {
            self.chase(monster);
        }
    }

    /// Tries to step away from the hero, and returns whether `monster` moved.
    fn try_retreat(&mut self, monster: &Creature) -> bool {
        let hero_distance = distance(monster.position, self.hero.position);
        let is_farther = |&position: &Point| {
            self.is_free(position)
                && distance(position, self.hero.position) > hero_distance
                && self.is_visible(position)
        };
        let retreat =
            neighbours(monster.position).find(is_farther).filter(|_| self.roll_chance(RETREAT_PERCENT));
        retreat.inspect(|&to| self.step_to(monster, to)).is_some()
    }

    /// Moves `monster` towards the hero. With `speed` above 1 it then moves again or attacks.
    fn chase(&mut self, monster: &Creature) {
        let hero = self.hero.position;
        self.walk_to(monster, hero);
        let has_second_move = |creature: &&Creature| {
            creature.species.definition().speed > 1 && !creature.has_effect(Effect::Stunned)
        };
        let Some(monster) = self.creature(monster.id).filter(has_second_move).cloned() else { return };
        if distance(monster.position, hero) == 1 {
            self.attack_hero(&monster);
        } else {
            self.walk_to(&monster, hero);
        }
    }

    /// Steps towards `goal`, around other monsters if possible. Returns false on arrival or if `goal` is
    /// abandoned.
    fn walk_to(&mut self, monster: &Creature, goal: Point) -> bool {
        if monster.position == goal || monster.species.definition().speed == 0 {
            return false;
        }
        let floor = self.floor();
        let passable =
            |position| floor.is_walkable(position) && floor.vapour_at(position) != Some(Vapour::Fire);
        let clear = |position| {
            passable(position) && (distance(position, monster.position) > 2 || self.is_free(position))
        };
        let Some(direct) = find_path(monster.position, &passable, &|position| position == goal) else {
            return false;
        };
        let detour = || {
            find_path(monster.position, &clear, &|position| position == goal)
                .filter(|path| path.len() <= direct.len() + MAX_DETOUR_STEPS)
        };
        let next = if self.is_free(direct[0]) { Some(direct[0]) } else { detour().map(|path| path[0]) };
        let Some(next) = next else { return self.roll_chance(KEEP_GOAL_PERCENT) };
        self.step_to(monster, next);
        next != goal
    }

    fn step_to(&mut self, monster: &Creature, next: Point) {
        let to = monster.position
            + self.apply_confusion(monster.has_effect(Effect::Confused), next - monster.position);
        if self.is_free(to) {
            self.relocate(monster.id, to);
        }
    }
}

/// Returns whether `monster` always notices and tracks the hero, and cannot be put to sleep.
fn always_tracks_hero(monster: &Creature) -> bool {
    monster.is_boss() || monster.species == Species::Reaper
}
