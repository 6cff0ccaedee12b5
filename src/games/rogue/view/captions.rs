//! Damage numbers and words that float away from a tile.

use super::floor_renderer::tile_center;
use crate::engine::camera::ease_out;
use crate::engine::*;
use crate::grid::Point;

const LIFETIME_SECONDS: f32 = 0.9;
const FADE_SECONDS: f32 = 0.2;
const PIXELS_PER_SECOND: f32 = 12.0;
/// A caption starts `START_OFFSET` from its tile's center, and quickly eases `POP_OFFSET` further.
const START_OFFSET: f32 = 12.0;
const POP_OFFSET: f32 = 4.0;
/// The minimum distance between two captions of one tile.
const GAP: f32 = 9.0;

struct Caption {
    text: String,
    color: Color,
    tile: Point,
    /// 0 for a word.
    damage: i32,
    /// True for a tile below the hero, so that the text does not cover the hero.
    moves_down: bool,
    offset: f32,
    age: f32,
}

#[derive(Default)]
pub struct Captions(Vec<Caption>);

impl Captions {
    pub fn add(&mut self, tile: Point, hero: Point, text: String, color: Color) {
        let mut previous_offset = 0.0;
        for earlier in self.0.iter_mut().rev().filter(|caption| caption.tile == tile) {
            earlier.offset = earlier.offset.max(previous_offset + GAP);
            previous_offset = earlier.offset;
        }
        self.0.push(Caption {
            text,
            color,
            tile,
            damage: 0,
            moves_down: tile.y > hero.y,
            offset: 0.0,
            age: 0.0,
        });
    }

    /// Sums all damage to `tile` within one frame into one number.
    pub fn add_damage(
        &mut self,
        tile: Point,
        hero: Point,
        damage: i32,
        (prefix, suffix): (&str, &str),
        color: Color,
    ) {
        let is_new_number =
            |caption: &mut Caption| caption.tile == tile && caption.age == 0.0 && caption.damage > 0;
        let total = damage + self.0.extract_if(.., is_new_number).map(|caption| caption.damage).sum::<i32>();
        self.add(tile, hero, format!("{prefix}{total}{suffix}"), color);
        if let Some(caption) = self.0.last_mut() {
            caption.damage = total;
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.0.retain_mut(|caption| {
            caption.age += seconds;
            caption.offset += seconds * PIXELS_PER_SECOND;
            caption.age < LIFETIME_SECONDS
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for Caption { text, color, tile, moves_down, offset, age, .. } in &self.0 {
            let opacity = ((LIFETIME_SECONDS - age) / FADE_SECONDS).min(1.0);
            let distance = START_OFFSET + offset + ease_out(age * 6.0) * POP_OFFSET;
            let y = if *moves_down { distance - text::CAPITAL_HEIGHT } else { -distance };
            canvas.draw_text(
                text,
                tile_center(*tile) + vec2(0.0, y),
                style(color.alpha(opacity)).centered().outlined(),
            );
        }
    }
}
