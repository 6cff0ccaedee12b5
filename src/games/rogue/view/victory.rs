//! After a victory: the tower fades to white, and the freed mice follow the researcher home.

use super::labels::Labeled;
use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::{Species, TOP_FLOOR};
use std::f32::consts::TAU;

const FADE_SECONDS: f32 = 0.9;
const CONFETTI_COUNT: i32 = 70;
const MARCH_SPEED: f32 = 24.0;
const MARCH_GAP: f32 = 22.0;
/// The color, height and wavelength of each range, from back to front.
const HILLS: [(Color, f32, f32); 3] = [(SKY, 52.0, 150.0), (MINT, 34.0, 110.0), (LIME, 20.0, 190.0)];

/// `seconds` is the time since the victory.
pub fn draw(canvas: &mut Canvas, seconds: f32, cx: &Context) {
    let size = canvas.size;
    let time = if cx.reduced_motion() { 0.0 } else { seconds };
    canvas.with_opacity((seconds / FADE_SECONDS).powi(2), |canvas| {
        draw_landscape(canvas);
        for index in 0..CONFETTI_COUNT {
            let x_noise = (noise(index, 0) >> 16) as f32;
            let y_noise = (noise(index, 1) >> 16) as f32;
            let y = y_noise + time * (24 + index % 5 * 6) as f32;
            let position = vec2(x_noise % size.x + (time * 2.0 + y_noise).sin() * 5.0, y % size.y);
            let color = [GOLD, PINK, SKY, LIME][index as usize % 4];
            canvas.draw_sprite_centered(
                Sprite::solid(color, 2.0).stretch(2.0, 1.0).rotate(time * 3.0 + x_noise),
                position,
            );
        }
        let monsters = Species::ALL
            .iter()
            .filter(|species| species.definition().phases.is_empty() && **species != Species::Reaper);
        let period = size.x.max(Species::ALL.len() as f32 * MARCH_GAP) + MARCH_GAP;
        for (index, species) in monsters.enumerate() {
            let offset = index as f32 * MARCH_GAP;
            let x = (period + size.x * 0.7 + time * MARCH_SPEED - offset) % period - MARCH_GAP / 2.0;
            let sprite = species.sprite().animated(time + offset, 5.0);
            canvas.draw_sprite_centered(sprite, vec2(x, size.y - 3.0 - sprite.size().y / 2.0));
        }
    });
}

/// The tower from outside, among hills at sunrise.
fn draw_landscape(canvas: &mut Canvas) {
    let size = canvas.size;
    canvas.fill_gradient(canvas.area(), &[WHITE, WHITE, WHITE, CREAM, BLUSH]);
    canvas.fill_circle(vec2(size.x * 0.88, size.y - 56.0), 26.0, YELLOW);
    for (color, height, spacing) in HILLS {
        for x in (0..size.x as i32).step_by(2).map(|x| x as f32) {
            let hill_height = (height * (0.8 + 0.2 * (x / spacing * TAU).sin())).round();
            canvas.fill_rect(Rect::new(x, size.y - hill_height, 2.0, hill_height), color);
        }
    }
    let mut corner = vec2((size.x * 0.05).floor(), size.y - 12.0);
    for floor in 0..=TOP_FLOOR {
        let part = if floor == TOP_FLOOR { art::ROOF } else { art::STOREY };
        corner.y -= part.size().y;
        canvas.draw_sprite(part.frame(noise(floor, 2) as usize >> 8), corner);
    }
    canvas.fill_rect(below(canvas.area(), size.y - 5.0), GREEN);
}
