//! What is always on screen: the hero's state and build, the mice in view and the minimap.

use super::labels::Labeled;
use super::layout::{Layout, SLOT};
use super::messages::{format_goal, format_range};
use super::minimap::Minimap;
use super::sidebar::Sidebar;
use crate::engine::color::*;
use crate::engine::sprites::rogue as art;
use crate::engine::text::text_width;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;

const HEADING_HEIGHT: f32 = 8.0;
const EXPERIENCE_HEIGHT: f32 = 4.0;
const GAUGE_HEIGHT: f32 = 13.0;
const GAUGE_PADDING: f32 = 3.0;
const GAP: f32 = 2.0;
const ICON_WIDTH: f32 = 10.0;
/// In pixels.
const LOW_HEALTH_BORDER_WIDTH: usize = 4;

/// The fraction of the health bar that drains per second.
const DRAIN_RATE: f32 = 0.4;

#[derive(Default)]
pub struct Hud {
    pub sidebar: Sidebar,
    minimap: Minimap,
    /// Follows the hero's health downwards, at `DRAIN_RATE`.
    trailing_health: f32,
}

impl Hud {
    /// Recomputes what changes only with a turn.
    pub fn refresh(&mut self, game: &Rogue) {
        self.sidebar = Sidebar::new(game);
        self.minimap = Minimap::new(game);
    }

    pub fn animate(&mut self, game: &Rogue, seconds: f32) {
        let drained = self.trailing_health - seconds * DRAIN_RATE * game.hero.max_health as f32;
        self.trailing_health = drained.max(game.hero.health as f32);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Rogue, grave: Option<Point>, cx: &Context) {
        let layout = Layout::new(cx);
        canvas.fill_rect(layout.info_backdrop, INK.alpha(0.88));
        canvas.fill_rect(layout.bar, NIGHT);
        canvas.stroke_rect(inset(layout.bar, -1.0), DUSK);
        draw_status(canvas, layout.status, game, self.trailing_health);
        if layout.is_wide {
            draw_build(canvas, layout.slots, game);
            self.sidebar.draw(canvas, layout.list, game, cx);
        }
        self.minimap.draw(canvas, layout.minimap, grave);
        if game.hero.health * 4 <= game.hero.max_health {
            for line in 0..LOW_HEALTH_BORDER_WIDTH {
                let opacity = (LOW_HEALTH_BORDER_WIDTH - line) as f32 / (LOW_HEALTH_BORDER_WIDTH + 1) as f32;
                canvas.stroke_rect(inset(layout.field, line as f32), RED.alpha(opacity));
            }
        }
    }
}

/// A bar that is `fraction` full.
pub fn draw_gauge(canvas: &mut Canvas, area: Rect, fraction: f32, color: Color) {
    canvas.fill_rounded_rect(area, INK);
    ui::draw_progress_bar(canvas, inset(area, 1.0), fraction, color);
}

pub fn health_fraction(creature: &Creature) -> f32 {
    creature.health as f32 / creature.max_health as f32
}

fn draw_status(canvas: &mut Canvas, mut area: Rect, game: &Rogue, trailing_health: f32) {
    let hero = &game.hero;
    let mut row = |height| {
        let row = area.cut_top(height);
        area.cut_top(GAP);
        row
    };
    let progress = row(HEADING_HEIGHT + GAP + EXPERIENCE_HEIGHT);
    if game.raid.is_some() {
        draw_goals(canvas, progress, game);
    } else {
        draw_floor_and_level(canvas, progress, game);
    }

    let health = row(GAUGE_HEIGHT);
    draw_gauge(canvas, health, trailing_health / hero.max_health as f32, BLUSH);
    ui::draw_progress_bar(canvas, inset(health, 1.0), health_fraction(hero), RED);
    let mut effects_area =
        draw_gauge_labels(canvas, health, "Health", &format!("{}/{}", hero.health, hero.max_health));
    for (effect, _) in &hero.effects {
        canvas.draw_sprite_centered(effect.sprite(), effects_area.cut_left(ICON_WIDTH).center());
    }

    let battery = row(GAUGE_HEIGHT);
    let (name, color) = match game.battery {
        0 => ("Battery flat", ORANGE),
        1..=LOW_BATTERY => ("Battery low", ORANGE),
        _ => ("Battery", BLUE),
    };
    draw_gauge(canvas, battery, game.battery as f32 / FULL_BATTERY as f32, color);
    draw_gauge_labels(canvas, battery, name, &game.battery.to_string());

    let counters = [
        (art::ATTACK, "Attack", format_range(game.attack())),
        (art::DEFENCE, "Defence", game.defence().to_string()),
        (art::ROUNDS, "Ammo", game.ammo.to_string()),
        (art::KEYS, "Keycards", game.keys.to_string()),
        (art::KITS, "Upgrade kits", game.kits.to_string()),
    ];
    draw_counters(canvas, area, &counters, SILVER);
}

fn draw_floor_and_level(canvas: &mut Canvas, mut area: Rect, game: &Rogue) {
    let heading = area.cut_top(HEADING_HEIGHT);
    canvas.draw_label(&format!("Floor {} of {TOP_FLOOR}", game.depth), heading, style(GOLD));
    canvas.draw_label(&format!("Level {}", game.hero.level), heading, style(WHITE).right());
    draw_gauge(
        canvas,
        area.cut_bottom(EXPERIENCE_HEIGHT),
        game.experience as f32 / game.next_level_cost() as f32,
        VIOLET,
    );
}

/// Escape is listed last, because it ends the raid.
fn draw_goals(canvas: &mut Canvas, mut area: Rect, game: &Rogue) {
    area.cut_bottom(GAP);
    let goals = [Goal::Cheese, Goal::Warden, Goal::Escape].map(|goal| {
        let star = sprites::ui::STAR.frame(if game.has_reached_goal(goal) { 0 } else { 1 });
        (star, "Goal", format_goal(goal).into())
    });
    draw_counters(canvas, area, &goals, GOLD);
}

/// Returns the area to the right of `name`.
fn draw_gauge_labels(canvas: &mut Canvas, draw_gauge: Rect, name: &str, value: &str) -> Rect {
    let mut area = inset(draw_gauge, GAUGE_PADDING);
    canvas.draw_label(value, area, style(WHITE).right());
    canvas.draw_label(name, area.cut_left(text_width(name) + GAUGE_PADDING), style(WHITE));
    area
}

/// Spreads the icons, each followed by its text, across `row`. The label is for its semantic node.
fn draw_counters(canvas: &mut Canvas, mut row: Rect, counters: &[(Sprite, &str, String)], color: Color) {
    let used: f32 = counters.iter().map(|(_, _, text)| ICON_WIDTH + GAP + text_width(text)).sum();
    let spacing = ((row.w - used) / (counters.len() - 1) as f32).floor();
    for (icon, label, text) in counters {
        canvas.draw_sprite_centered(*icon, row.cut_left(ICON_WIDTH).center());
        row.cut_left(GAP);
        let bounds = row.cut_left(text_width(text));
        canvas.with_node(Node::new(Role::Text, label, bounds), |canvas| {
            canvas.draw_label(text, bounds, style(color))
        });
        row.cut_left(spacing);
    }
}

/// Spreads the gear and the chips across `row`. An empty slot shows a silhouette.
fn draw_build(canvas: &mut Canvas, row: Rect, game: &Rogue) {
    let placeholders = [art::WRENCH, art::DART_GUN, art::LAB_COAT];
    let gear = Class::GEAR.map(|class| game.equipped(class).map(|item| item.kind.sprite()));
    let chips = (0..MAX_CHIPS).map(|slot| (game.chips.get(slot).map(|chip| chip.sprite()), art::ARC_CHIP));
    let pitch = (row.w - SLOT) / (gear.len() + MAX_CHIPS - 1) as f32;
    for (index, (equipped, placeholder)) in gear.into_iter().zip(placeholders).chain(chips).enumerate() {
        let slot = Rect { x: (row.x + index as f32 * pitch).round(), w: SLOT, ..row };
        canvas.fill_rounded_rect(slot, if equipped.is_some() { SLATE } else { INK });
        canvas.draw_sprite_centered(equipped.unwrap_or(placeholder.silhouette(DUSK)), slot.center());
    }
}
