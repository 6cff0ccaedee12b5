//! Descriptions of monsters, items, chips and tiles.

use super::creature_views::select_sprite;
use super::labels::{Label, Labeled};
use super::messages::{self, format_range};
use crate::engine::color::*;
use crate::engine::sprites::rogue as art;
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;
use std::cmp::Ordering;

const PADDING: f32 = 5.0;
const HEADING_HEIGHT: f32 = 19.0;
const ICON_WIDTH: f32 = 21.0;
/// A sprite wider than `MAX_ICON_WIDTH` is cropped to this square, at `PORTRAIT_TOP`.
const PORTRAIT_SIDE: u16 = 18;
const PORTRAIT_TOP: u16 = 3;
const MAX_ICON_WIDTH: f32 = 24.0;

pub struct Card {
    icon: Option<Sprite>,
    title: String,
    lines: Vec<(Color, String)>,
}

impl Card {
    pub fn new(icon: Option<Sprite>, title: &str, description: &str) -> Self {
        Self { icon, title: title.into(), lines: vec![(SILVER, description.into())] }
    }

    pub fn from_label(Label { sprite, name, description }: Label) -> Self {
        Self::new(Some(sprite), name, description)
    }

    pub fn add_line(&mut self, color: Color, line: impl Into<String>) {
        self.lines.push((color, line.into()));
    }

    /// Returns `None` for a wall or empty ground, unless `includes_plain_tiles`.
    pub fn for_tile(game: &Rogue, position: Point, includes_plain_tiles: bool) -> Option<Self> {
        let floor = game.floor();
        let tile = floor.tile(position);
        let is_in_view = game.is_visible(position);
        let is_plain = matches!(tile, Tile::Wall | Tile::Floor | Tile::Corridor | Tile::Carpet | Tile::Ash);
        let is_targeted = is_in_view && game.is_targeted(position);
        let mut card = if let Some(creature) = game.creature_at(position).filter(|_| is_in_view) {
            Self::for_creature(game, creature)
        } else if let Some(vapour) = floor.vapour_at(position).filter(|_| is_in_view) {
            Self::from_label(vapour.label())
        } else if let Some(loot) = floor.loot_at(position).filter(|loot| loot.seen) {
            Self::for_item(game, loot.item)
        } else if !floor.is_known(position) {
            Self::new(None, "Darkness", "You have not seen what is here.")
        } else if floor.remembered_monsters.contains(&position) {
            Self::new(Some(art::BLIP), "A mouse", "You last saw one here.")
        } else if !is_plain || includes_plain_tiles || is_targeted {
            Self::from_label(tile.label())
        } else {
            return None;
        };
        if is_targeted {
            card.add_line(ORANGE, "An attack lands here next turn.");
        }
        Some(card)
    }

    fn for_creature(game: &Rogue, creature: &Creature) -> Self {
        let mut card =
            Self { icon: Some(select_sprite(game, creature)), ..Self::from_label(creature.species.label()) };
        let Creature { health, max_health, .. } = creature;
        card.add_line(WHITE, format!("Health {health}/{max_health}, defence {}", game.defence_of(creature)));
        for &(effect, turns) in &creature.effects {
            card.add_line(PINK, format!("{} for {turns}. {}", effect.name(), effect.label().description));
        }
        if creature.id == HERO {
            card.add_line(WHITE, format!("Attack {}", format_range(game.attack())));
            return card;
        }
        match &creature.pending_attack {
            Some(pending) => card.add_line(ORANGE, format!("Next turn: {}.", pending.attack.name())),
            None => card.add_line(
                SKY,
                format!("{}. {}", creature.ai_state.name(), creature.ai_state.label().description),
            ),
        }
        if let Some(health) = creature.next_phase_threshold() {
            card.add_line(ORANGE, format!("Rallies at {health} health, even if stunned."));
        }
        card.add_forecast(game.forecast_combat(creature));
        card
    }

    fn add_forecast(
        &mut self,
        CombatForecast { blow, self_damage: backlash, shot, bite, wins, cost }: CombatForecast,
    ) {
        let shot = shot.map_or(String::new(), |shot| format!(", shot: {}", format_range(shot)));
        self.add_line(WHITE, format!("Your blow: {}{shot}", format_range(blow)));
        if backlash != (0, 0) {
            self.add_line(ORANGE, format!("Your blow hurts you: {}", format_range(backlash)));
        }
        if bite == (0, 0) {
            self.add_line(LIME, "Its bite cannot touch you.");
        } else {
            self.add_line(WHITE, format!("Its bite: {}", format_range(bite)));
        }
        let comparison = match wins {
            SIMULATED_FIGHT_COUNT => LIME,
            _ if wins * 2 > SIMULATED_FIGHT_COUNT => GOLD,
            _ => PINK,
        };
        self.add_line(
            comparison,
            format!("Trading blows, you win {wins} fights in {SIMULATED_FIGHT_COUNT} and lose about {cost} health."),
        );
    }

    pub fn for_item(game: &Rogue, item: Item) -> Self {
        let mut card = Self { title: messages::format_item(item), ..Self::from_label(item.kind.label()) };
        let equipped = game.equipped(item.class()).filter(|_| !item.equipped);
        let equipped_stats = equipped.map_or(Vec::new(), |equipped| game.item_stats(equipped));
        for (index, stat_range) in game.item_stats(item).into_iter().enumerate() {
            let line =
                format!("{} {}", messages::format_stat(stat_range.stat), format_range(stat_range.value));
            let Some(current) = equipped_stats.get(index) else {
                card.add_line(WHITE, line);
                continue;
            };
            let (color, comparison) = match stat_range.comparison_score().cmp(&current.comparison_score()) {
                Ordering::Less => (PINK, "worse than"),
                Ordering::Equal => (WHITE, "the same as"),
                Ordering::Greater => (LIME, "better than"),
            };
            card.add_line(color, format!("{line}, {comparison} {}", format_range(current.value)));
        }
        if let Some(equipped) = equipped {
            card.add_line(GRAY, format!("Replaces your {}.", messages::format_item(equipped)));
        }
        card
    }

    pub fn for_chip(chip: Chip) -> Self {
        let mut card = Self::from_label(chip.label());
        card.add_line(GRAY, format!("{} family", chip.definition().family.name()));
        card
    }

    pub fn height(&self, width: f32) -> f32 {
        let lines: usize = self.lines.iter().map(|(_, line)| wrap(line, width - 2.0 * PADDING).len()).sum();
        PADDING + HEADING_HEIGHT + lines as f32 * LINE_HEIGHT + PADDING / 2.0
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = inset(area, PADDING);
        let mut heading = area.cut_top(HEADING_HEIGHT);
        heading.cut_bottom(PADDING);
        if let Some(icon) = self.icon {
            canvas.draw_sprite_centered(
                crop_portrait(icon),
                heading.cut_left(ICON_WIDTH).center() - Vec2::X * PADDING / 2.0,
            );
        }
        canvas.draw_label(&self.title, heading, style(GOLD));
        for (color, line) in &self.lines {
            let height = canvas.draw_paragraph(line, area, style(*color));
            area.cut_top(height);
        }
    }
}

/// Crops `sprite` to its face if it is wider than `MAX_ICON_WIDTH`.
pub fn crop_portrait(sprite: Sprite) -> Sprite {
    if sprite.size().x <= MAX_ICON_WIDTH {
        return sprite;
    }
    sprite.crop((sprite.size().x as u16 - PORTRAIT_SIDE) / 2, PORTRAIT_TOP, PORTRAIT_SIDE, PORTRAIT_SIDE)
}
