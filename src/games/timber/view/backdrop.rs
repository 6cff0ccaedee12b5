//! The forest behind the trunk, as parallax layers.

use super::skins::Forest;
use super::sky::{self, Lighting};
use crate::engine::color::*;
use crate::engine::particles::{Particle, ParticleSystem, noise};
use crate::engine::*;

/// The scenery repeats at this width.
const REPEAT_WIDTH: f32 = 704.0;
const HOURS_PER_LEVEL: f32 = 0.5;
const HOURS_PER_SECOND: f32 = 0.4;
/// How far the nearest layer shifts when the lumberjack changes sides.
const PARALLAX_PIXELS: f32 = 14.0;
const PARALLAX_RATE: f32 = 1.5;
/// From the ground line up to the top edge of the grass.
const GRASS_OFFSET: f32 = 14.0;
/// Heights above the top edge of the grass.
const HORIZON_HEIGHT: f32 = 50.0;
const FOOTHILLS_HEIGHT: f32 = 58.0;
const UNDERGROWTH_HEIGHT: f32 = 36.0;
const LEAF_COUNT: usize = 14;
/// The range of a leaf's velocity, in pixels per second.
const LEAF_SPEEDS: Rect = Rect { x: 8.0, y: 14.0, w: 16.0, h: 12.0 };
const BEE_HEIGHT: f32 = 110.0;

struct SceneryLayer {
    kinds: fn(&'static Forest) -> &'static [Sprite],
    count: usize,
    /// The minimum and maximum height of a sprite's center above the grass.
    heights: [f32; 2],
    wind: f32,
    /// 0 for the sky, and 1 for the nearest row.
    proximity: f32,
    haze: f32,
}

#[rustfmt::skip]
const SCENERY_LAYERS: [SceneryLayer; 6] = [
    SceneryLayer { kinds: |forest| forest.hills, count: 8, heights: [66.0, 88.0], wind: 0.0, proximity: 0.1, haze: 0.3 },
    SceneryLayer { kinds: |_| CLOUDS, count: 7, heights: [110.0, 300.0], wind: 7.0, proximity: 0.2, haze: 0.0 },
    SceneryLayer { kinds: |forest| forest.far, count: 54, heights: [36.0, 58.0], wind: 0.0, proximity: 0.3, haze: 0.25 },
    SceneryLayer { kinds: |forest| forest.far, count: 30, heights: [20.0, 34.0], wind: 0.0, proximity: 0.5, haze: 0.0 },
    SceneryLayer { kinds: |forest| forest.near, count: 13, heights: [18.0, 40.0], wind: 0.0, proximity: 0.7, haze: 0.5 },
    SceneryLayer { kinds: |forest| forest.bushes, count: 16, heights: [0.0, 6.0], wind: 0.0, proximity: 1.0, haze: 0.35 },
];
const CLOUDS: &[Sprite] = &[sprites::timber::CLOUD];

impl SceneryLayer {
    fn create_particles(&self, forest: &'static Forest) -> ParticleSystem {
        let kinds = (self.kinds)(forest);
        let mut row = ParticleSystem::default();
        for index in 0..self.count {
            let x_fraction = (index as f32 + row.rng.float_in_range(0.0, 0.7)) / self.count as f32;
            let height = row.rng.float_in_range(self.heights[0], self.heights[1]);
            let wind = self.wind * row.rng.float_in_range(0.5, 1.5);
            let kind = kinds[index % kinds.len()].frame(index);
            row.add(Particle::new(kind, vec2((x_fraction - 0.5) * REPEAT_WIDTH, -height), vec2(wind, 0.0)));
        }
        row
    }

    /// Near layers are darker, so that the lumberjack and the branches are the brightest sprites.
    fn haze_color(&self, forest: &Forest, lighting: Lighting) -> Color {
        let color = lighting.haze.mix(forest.shade, self.proximity * 2.0 - 0.6);
        color.alpha(self.haze + (1.0 - self.haze) * lighting.darkness * 0.55)
    }
}

pub struct Backdrop {
    forest: &'static Forest,
    /// In the order of `SCENERY_LAYERS`. Positions are relative to the center of the grass's top edge.
    rows: Vec<ParticleSystem>,
    leaves: ParticleSystem,
    /// In hours.
    time: f32,
    parallax: f32,
    seconds: f32,
}

impl Backdrop {
    pub fn new(forest: &'static Forest, level: u32) -> Self {
        let mut leaves = ParticleSystem::default();
        for _ in 0..LEAF_COUNT {
            let position = leaves.rng.point_in_rect(Rect::new(0.0, 0.0, REPEAT_WIDTH, REPEAT_WIDTH));
            let velocity = leaves.rng.point_in_rect(LEAF_SPEEDS);
            leaves.add(Particle {
                frames_per_second: 4.0,
                age: position.x,
                ..Particle::new(forest.leaf, position, velocity)
            });
        }
        let rows = SCENERY_LAYERS.iter().map(|layer| layer.create_particles(forest)).collect();
        Self { forest, rows, leaves, time: hours_at_level(level), parallax: 0.0, seconds: 0.0 }
    }

    pub fn animate(&mut self, seconds: f32, level: u32, parallax: f32) {
        self.seconds += seconds;
        self.time = (self.time + seconds * HOURS_PER_SECOND).min(hours_at_level(level));
        self.parallax += (parallax - self.parallax) * (1.0 - (-PARALLAX_RATE * seconds).exp());
        for row in self.rows.iter_mut().chain([&mut self.leaves]) {
            row.update(seconds);
            row.wrap(Rect::new(-REPEAT_WIDTH / 2.0, GRASS_OFFSET - REPEAT_WIDTH, REPEAT_WIDTH, REPEAT_WIDTH));
        }
    }

    /// The tint of foreground sprites.
    pub fn light(&self) -> Color {
        UNTINTED.mix(SILVER, Lighting::for_time(self.time).darkness)
    }

    pub fn draw(&self, canvas: &mut Canvas, ground: f32) {
        let lighting = Lighting::for_time(self.time);
        let grass = ground - GRASS_OFFSET;
        sky::draw(canvas, grass - HORIZON_HEIGHT, self.time, self.seconds);
        canvas.fill_rect(below(canvas.area(), grass - FOOTHILLS_HEIGHT), self.forest.foothills);
        canvas.fill_rect(below(canvas.area(), grass - UNDERGROWTH_HEIGHT), self.forest.shade);
        for (row, layer) in self.rows.iter().zip(&SCENERY_LAYERS) {
            let origin = vec2(-self.parallax * PARALLAX_PIXELS * layer.proximity, grass);
            draw_repeated(canvas, row, origin, layer.haze_color(self.forest, lighting));
        }
        draw_ground(canvas, self.forest, grass);
        canvas.fill_rect(below(canvas.area(), grass), NIGHT.alpha(lighting.darkness * 0.4));
    }

    pub fn draw_foreground(&self, canvas: &mut Canvas, ground: f32) {
        let base = vec2(canvas.size.x / 2.0, ground);
        canvas.with_offset(base, |canvas| self.leaves.draw(canvas));
        // The bee fades out at dusk.
        canvas.with_opacity(2.0 - Lighting::for_time(self.time).darkness * 3.0, |canvas| {
            let range = vec2(canvas.size.x * 0.55, 22.0);
            draw_bee(canvas, base - Vec2::Y * BEE_HEIGHT, range, self.seconds * 0.4 + 0.8);
        });
    }
}

fn hours_at_level(level: u32) -> f32 {
    (level - 1) as f32 * HOURS_PER_LEVEL
}

fn draw_repeated(canvas: &mut Canvas, row: &ParticleSystem, from: Vec2, haze_color: Color) {
    let copies = (canvas.size.x / 2.0 / REPEAT_WIDTH) as i32 + 1;
    for copy in -copies..=copies {
        let origin = (from + vec2(canvas.size.x / 2.0 + copy as f32 * REPEAT_WIDTH, 0.0)).round();
        for particle in &row.list {
            canvas.draw_sprite_centered(particle.sprite, origin + particle.position);
            canvas.draw_sprite_centered(particle.sprite.silhouette(haze_color), origin + particle.position);
        }
    }
}

fn draw_ground(canvas: &mut Canvas, forest: &Forest, grass: f32) {
    const DETAIL_CHANCE: u8 = 150;
    let side = forest.turf.size().x;
    canvas.fill_gradient(below(canvas.area(), grass + side), &[UMBER, UMBER.mix(INK, 0.6)]);
    for column in 0..=(canvas.size.x / side) as i32 {
        canvas.draw_sprite(forest.turf, vec2(column as f32 * side, grass));
        for row in 0..=((canvas.size.y - grass) / side) as i32 {
            let [chance, across, down, frame] = noise(column, row).to_le_bytes();
            let detail = if row == 0 { forest.litter } else { sprites::timber::STONE };
            let corner = vec2(column as f32 * side, grass + row as f32 * side);
            let scatter = vec2(f32::from(across % 22), f32::from(down % 12 + 2));
            if chance < DETAIL_CHANCE {
                canvas.draw_sprite(detail.frame(frame.into()), corner + scatter);
            }
        }
    }
}

/// The bee oscillates within `range` of `center`.
pub fn draw_bee(canvas: &mut Canvas, center: Vec2, range: Vec2, seconds: f32) {
    let swing = Vec2::from_angle(seconds * 0.6);
    let position = center + range * vec2(swing.y, (seconds * 3.7).sin());
    canvas.draw_sprite_centered(sprites::timber::BEE.animated(seconds, 24.0).flip_x(swing.x < 0.0), position);
}

/// For the launcher's card, which is too low for the whole forest.
pub fn draw_card(canvas: &mut Canvas, forest: &'static Forest, ground: f32, seconds: f32) {
    const CLOUD_HEIGHT: f32 = 14.0;
    let grass = ground - GRASS_OFFSET;
    let Lighting { sky, haze, .. } = Lighting::for_time(1.0);
    canvas.fill_gradient(canvas.area().cut_top(ground), &sky);
    let cloud = sprites::timber::CLOUD;
    for drift in [seconds * 6.0, seconds * 4.0 + 150.0] {
        let x = drift % (canvas.size.x + cloud.size().x) - cloud.size().x / 2.0;
        canvas.draw_sprite_centered(cloud, vec2(x, CLOUD_HEIGHT));
    }
    for layer in &SCENERY_LAYERS[3..] {
        let sink_offset = HORIZON_HEIGHT * (1.0 - layer.proximity);
        draw_repeated(
            canvas,
            &layer.create_particles(forest),
            vec2(0.0, grass + sink_offset),
            haze.alpha(layer.haze),
        );
    }
    draw_ground(canvas, forest, grass);
}
