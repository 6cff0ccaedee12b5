//! The day and night cycle, which advances with the level.

use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::*;
use std::f32::consts::TAU;

const PIXELS_PER_STAR: f32 = 1800.0;
/// In radians from noon.
const INITIAL_SUN_ANGLE: f32 = 0.55;
/// Above the horizon.
const ORBIT_CENTER_HEIGHT: f32 = 40.0;
const SUN_GLOW_RADIUS: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Lighting {
    /// From the top down to the horizon.
    pub sky: [Color; 3],
    /// Drawn over each scenery layer.
    pub haze: Color,
    /// 0 by day and 1 at night.
    pub darkness: f32,
}

const LIGHTING_BY_HOUR: [Lighting; 7] = [
    Lighting { sky: [AZURE, SKY, WHITE], haze: SKY, darkness: 0.0 },
    Lighting { sky: [AZURE, SKY, CREAM], haze: CREAM, darkness: 0.0 },
    Lighting { sky: [VIOLET, PINK, GOLD], haze: PINK, darkness: 0.2 },
    Lighting { sky: [NIGHT, PLUM, RED], haze: PLUM, darkness: 0.65 },
    Lighting { sky: [INK, NIGHT, NAVY], haze: NIGHT, darkness: 1.0 },
    Lighting { sky: [INK, NAVY, LAGOON], haze: NIGHT, darkness: 1.0 },
    Lighting { sky: [SLATE, BLUSH, YELLOW], haze: GRAY, darkness: 0.3 },
];

impl Lighting {
    /// Interpolates `LIGHTING_BY_HOUR` cyclically. `time` is in hours.
    pub fn for_time(time: f32) -> Self {
        let from = LIGHTING_BY_HOUR[time as usize % LIGHTING_BY_HOUR.len()];
        let to = LIGHTING_BY_HOUR[(time as usize + 1) % LIGHTING_BY_HOUR.len()];
        let fraction = time.fract();
        Self {
            sky: [0, 1, 2].map(|band| from.sky[band].mix(to.sky[band], fraction)),
            haze: from.haze.mix(to.haze, fraction),
            darkness: from.darkness + (to.darkness - from.darkness) * fraction,
        }
    }
}

/// `time` is in hours, and `seconds` makes the stars twinkle.
pub fn draw(canvas: &mut Canvas, horizon: f32, time: f32, seconds: f32) {
    let Lighting { sky, darkness, .. } = Lighting::for_time(time);
    let area = canvas.area().cut_top(horizon);
    canvas.fill_gradient(area, &sky);
    let starlight = (darkness * 2.0 - 1.0).max(0.0);
    canvas.with_opacity(starlight, |canvas| draw_stars(canvas, area, seconds));

    // The sun and the moon are opposite on an orbit with a period of one day.
    let orbit_direction = Vec2::from_angle(time / LIGHTING_BY_HOUR.len() as f32 * TAU + INITIAL_SUN_ANGLE);
    let offset = vec2(orbit_direction.y, -orbit_direction.x) * area.size() * vec2(0.4, 0.65);
    let orbit_center = vec2(area.center().x, horizon - ORBIT_CENTER_HEIGHT);
    canvas.with_opacity(3.0 * (1.0 - darkness), |canvas| {
        canvas.fill_circle(orbit_center + offset, SUN_GLOW_RADIUS, YELLOW.alpha(0.25));
        canvas.draw_sprite_centered(sprites::timber::SUN, orbit_center + offset);
    });
    canvas.draw_sprite_centered(sprites::timber::MOON.alpha(starlight), orbit_center - offset);
}

fn draw_stars(canvas: &mut Canvas, area: Rect, seconds: f32) {
    for star in 0..(area.w * area.h / PIXELS_PER_STAR) as i32 {
        let position = vec2(noise(star, 1) as u16 as f32, noise(star, 2) as u16 as f32) % area.size();
        let twinkles = ((seconds * 0.7 + position.x) as u32).is_multiple_of(5);
        canvas.draw_sprite_centered(sprites::timber::STAR.frame(if twinkles { 1 } else { 0 }), position);
    }
}
