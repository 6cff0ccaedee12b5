//! Floor transitions.

use super::geometry::distance;
use super::{
    AiState, CommandError, Creature, Ending, Event, Floor, LogEvent, Rogue, TOP_FLOOR, Tile, Zone,
    generate_floor,
};

impl Rogue {
    pub(super) fn use_stairs(&mut self) -> Result<(), CommandError> {
        if self.raid.is_some() {
            self.action.is_free = true;
            self.end(Ending::Escaped);
            return Ok(());
        }
        let depth = self.depth + if self.floor().tile(self.hero.position) == Tile::StairsUp { 1 } else { -1 };
        if !(1..=TOP_FLOOR).contains(&depth) {
            return Err(CommandError::ExitSealed);
        }
        if depth > self.depth && self.boss().is_some() {
            return Err(CommandError::Guarded);
        }
        let position = self.hero.position;
        let follows = |creature: &mut Creature| {
            let is_able =
                !creature.is_boss() && creature.species.definition().speed > 0 && !creature.is_stunned();
            is_able && creature.ai_state == AiState::Hunting && distance(creature.position, position) == 1
        };
        let followers: Vec<Creature> = self.floor_mut().monsters.extract_if(.., follows).collect();
        self.enter_floor(depth);
        for follower in followers {
            self.log_event(LogEvent::Followed(follower.species));
            self.place_monster(follower, self.hero.position);
        }
        Ok(())
    }

    pub(super) fn enter_floor(&mut self, depth: i32) {
        let up = depth >= self.depth;
        let first_visit = depth as usize > self.floors.len();
        self.depth = depth;
        if first_visit {
            self.add_floor(generate_floor(&self.random, self.tower, depth));
            self.recharge(self.tower.definition().floor_charge);
            if Zone::floor_index_in_zone(depth) == 0 {
                self.log_event(LogEvent::EnteredZone(self.zone()));
            }
        }
        let stairs = self.floor().find(if up { Tile::StairsDown } else { Tile::StairsUp });
        self.hero.position = stairs.unwrap_or(self.hero.position);
        self.events.push(Event::ChangedFloor { up, first_visit });
        // Cancel attacks that were announced before the hero left this floor.
        self.floor_mut().monsters.iter_mut().for_each(|monster| monster.pending_attack = None);
        self.displace_monster_from_hero_tile();
    }

    pub(super) fn add_floor(&mut self, mut floor: Floor) {
        floor.monsters.iter_mut().for_each(|monster| monster.id = self.allocate_id());
        self.floors.push(floor);
    }

    /// Moves aside a monster that stands on the hero's tile.
    pub(super) fn displace_monster_from_hero_tile(&mut self) {
        let position = self.hero.position;
        if let Some(index) = self.floor().monsters.iter().position(|monster| monster.position == position) {
            let occupant = self.floor_mut().monsters.remove(index);
            self.place_monster(occupant, position);
        }
    }
}
