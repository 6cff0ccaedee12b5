//! Score, and the chain that determines its multiplier.

use super::pods::PodKind;
use super::{Event, Scope, Segment, Shooter};

pub const MAX_SCORE: i32 = 999_999_999;
/// Number of chain links per increment of the multiplier.
pub const LINKS_PER_LEVEL: i32 = 32;
/// The chain of a ×999 multiplier.
pub(super) const MAX_CHAIN: i32 = LINKS_PER_LEVEL * 998;
/// Delay from the last chain increase until the chain starts to drain.
pub const CHAIN_GRACE_TICKS: i32 = 150;
/// At this interval, a draining chain loses 1 link, plus 1 per `LINKS_PER_EXTRA_DRAIN` links that it has.
const DRAIN_INTERVAL_TICKS: i32 = 2;
const LINKS_PER_EXTRA_DRAIN: i32 = 600;
const CHAIN_PERCENT_AFTER_DEATH: i32 = 50;
const CHAIN_PERCENT_AFTER_BOMB: i32 = 75;

const POD_POINTS: i32 = 10;
const BIG_POD_POINTS: i32 = 250;
const SPARE_POWER_POINTS: i32 = 100;
const GUARDIAN_HEALTH_PER_POINT: i32 = 20;
const STAR_POINTS: i32 = 300;
const STAR_POINTS_PER_SECOND: i32 = 20;
const SHIP_POINTS: i32 = 2000;
const BOMB_POINTS: i32 = 500;

/// An action that adds links to the chain. Its value is the number of links.
#[derive(Clone, Copy)]
pub(super) enum ChainAction {
    Graze = 4,
    CloseKill = 20,
    /// A pod collected above `BONUS_LINE_Y`.
    BonusPod = 8,
}

impl Shooter {
    pub fn multiplier(&self) -> i32 {
        1 + self.chain / LINKS_PER_LEVEL
    }

    /// The chain drains only while the ship is vulnerable and an enemy is active.
    pub fn can_chain_drain(&self) -> bool {
        let is_enemy_active = match self.guardian {
            Some(guardian) => guardian.is_attacking(),
            None => self.segment == Segment::Wave && self.enemies.iter().any(|enemy| enemy.is_in_play()),
        };
        self.scope != Scope::Daily && is_enemy_active && self.ship.is_vulnerable()
    }

    pub(super) fn drain_chain(&mut self) {
        if !self.can_chain_drain() {
            return;
        }
        if self.chain_grace_ticks > 0 {
            self.chain_grace_ticks -= 1;
        } else if self.segment_ticks % DRAIN_INTERVAL_TICKS == 0 {
            let loss = 1 + self.chain / LINKS_PER_EXTRA_DRAIN;
            self.chain = (self.chain - loss).max(0);
        }
    }

    pub(super) fn extend_chain(&mut self, action: ChainAction, events: &mut Vec<Event>) {
        // An invulnerable ship gains no links.
        if !self.ship.is_vulnerable() {
            return;
        }
        let before = self.multiplier();
        self.chain = (self.chain + action as i32).min(MAX_CHAIN);
        self.chain_grace_ticks = CHAIN_GRACE_TICKS;
        self.stats.max_multiplier = self.stats.max_multiplier.max(self.multiplier() as u16);
        if self.multiplier() > before {
            events.push(Event::MultiplierIncreased);
        }
    }

    pub(super) fn apply_death_penalty(&mut self) {
        self.chain = self.chain * CHAIN_PERCENT_AFTER_DEATH / 100;
    }

    pub(super) fn apply_bomb_penalty(&mut self) {
        self.chain = self.chain * CHAIN_PERCENT_AFTER_BOMB / 100;
    }

    pub(super) fn award_pod_points(&mut self, kind: PodKind, events: &mut Vec<Event>) {
        let base_points = match kind {
            PodKind::Points | PodKind::Cancelled => POD_POINTS,
            PodKind::Big => BIG_POD_POINTS,
            PodKind::Power => SPARE_POWER_POINTS,
        };
        let has_bonus = self.ship.is_above_bonus_line();
        let points = self.apply_multipliers(if has_bonus { base_points * 2 } else { base_points });
        self.add_points(points);
        events.push(Event::Collected { kind, points });
        // Pods from cancelled bullets add no links, because collecting them has no risk.
        if has_bonus && kind != PodKind::Cancelled {
            self.extend_chain(ChainAction::BonusPod, events);
        }
    }

    /// Awards a few points for guardian damage, as feedback that shots are hitting.
    pub(super) fn award_damage_points(&mut self, health_before: i32, health_after: i32) {
        let base_points =
            health_before / GUARDIAN_HEALTH_PER_POINT - health_after.max(0) / GUARDIAN_HEALTH_PER_POINT;
        self.add_points(self.apply_multipliers(base_points));
    }

    /// Returns the points awarded.
    pub(super) fn award_star_points(&mut self, remaining_seconds: i32) -> i32 {
        let points = self.apply_multipliers(STAR_POINTS + STAR_POINTS_PER_SECOND * remaining_seconds);
        self.add_points(points);
        points
    }

    /// Returns the points for the remaining lives and bombs at the ending.
    pub fn clear_bonus(&self) -> i32 {
        self.apply_multipliers(self.ship.lives * SHIP_POINTS + self.ship.bombs * BOMB_POINTS)
    }

    pub(super) fn award_clear_points(&mut self, events: &mut Vec<Event>) {
        self.add_points(self.clear_bonus());
        events.push(Event::Cleared);
    }

    fn apply_multipliers(&self, base_points: i32) -> i32 {
        base_points * self.multiplier() * self.difficulty.score_factor()
    }

    fn add_points(&mut self, points: i32) {
        self.score = (self.score + points).min(MAX_SCORE);
    }
}
