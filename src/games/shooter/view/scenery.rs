//! The scenery of each sector: parallax layers of sprites, all darker than a bullet.

use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::sprites::shooter::*;
use crate::engine::*;

pub struct Scenery {
    /// The color of its name.
    pub accent: Color,
    ground: Color,
    /// From far to near.
    layers: &'static [Layer],
}

/// An endless grid of cells, some of which hold the sprite.
struct Layer {
    sprite: Sprite,
    cell: Vec2,
    /// Where a cell's middle is at the start, from the field's corner.
    origin: Vec2,
    /// In pixels a second.
    speed: f32,
    /// The percentage of cells that are filled. Below 100, sprites are also shifted and flipped at random.
    fill_percent: u32,
    scale: f32,
    tint: Color,
    opacity: f32,
}

const TILES: Layer = Layer {
    sprite: STARDUST,
    cell: Vec2::ZERO,
    origin: Vec2::ZERO,
    speed: 0.0,
    fill_percent: 100,
    scale: 1.0,
    tint: UNTINTED,
    opacity: 1.0,
};
const STARS: Layer = Layer { cell: vec2(30.0, 30.0), speed: 3.0, fill_percent: 55, tint: SILVER, ..TILES };
/// Fast streaks in the foreground.
const WIND: Layer =
    Layer { sprite: STREAK, cell: vec2(60.0, 170.0), speed: 330.0, fill_percent: 45, opacity: 0.2, ..TILES };

/// The higher a cloud, the more it catches of the sunset.
const LOW_CLOUD: Color = Color([52, 68, 134, 255]);
const MIDDLE_CLOUD: Color = Color([88, 82, 150, 255]);
const HIGH_CLOUD: Color = Color([122, 104, 160, 255]);
const HULL_LIGHT: Color = Color([98, 104, 142, 255]);

#[rustfmt::skip]
static SCENERIES: [Scenery; 4] = [
    // Cloud tops at dusk, over islands.
    Scenery { accent: SKY, ground: NAVY, layers: &[
        Layer { sprite: WAVES, cell: vec2(48.0, 48.0), speed: 10.0, opacity: 0.45, ..TILES },
        Layer { sprite: ISLAND, cell: vec2(95.0, 90.0), speed: 10.0, fill_percent: 50, tint: GRAY, opacity: 0.75, ..TILES },
        Layer { sprite: CLOUD, cell: vec2(70.0, 38.0), origin: vec2(7.0, 12.0), speed: 24.0, fill_percent: 52, tint: NIGHT, opacity: 0.4, ..TILES },
        Layer { sprite: CLOUD, cell: vec2(70.0, 38.0), speed: 24.0, fill_percent: 52, tint: LOW_CLOUD, ..TILES },
        Layer { sprite: CLOUD, cell: vec2(250.0, 44.0), origin: vec2(-5.0, 0.0), speed: 48.0, fill_percent: 85, tint: MIDDLE_CLOUD, ..TILES },
        Layer { sprite: CLOUD, cell: vec2(350.0, 120.0), origin: vec2(-55.0, 0.0), speed: 96.0, fill_percent: 85, scale: 2.0, tint: HIGH_CLOUD, ..TILES },
        WIND,
    ] },
    // Half-built starships in their docks, under the cranes' trusses.
    Scenery { accent: GOLD, ground: INK, layers: &[
        STARS,
        Layer { sprite: PLANET, cell: vec2(900.0, 700.0), origin: vec2(150.0, 20.0), speed: 4.0, scale: 2.0, tint: SLATE, ..TILES },
        Layer { sprite: STARSHIP, cell: vec2(150.0, 200.0), origin: vec2(45.0, 0.0), speed: 16.0, tint: DUSK, ..TILES },
        Layer { sprite: STARSHIP, cell: vec2(330.0, 470.0), origin: vec2(120.0, 120.0), speed: 34.0, scale: 2.0, tint: HULL_LIGHT, ..TILES },
        Layer { sprite: DECK, cell: vec2(232.0, 48.0), origin: vec2(4.0, 0.0), speed: 52.0, tint: SILVER, ..TILES },
        Layer { sprite: CRATES, cell: vec2(232.0, 144.0), origin: vec2(4.0, 20.0), speed: 52.0, tint: GRAY, ..TILES },
        Layer { sprite: TRUSS, cell: vec2(48.0, 288.0), origin: vec2(0.0, 90.0), speed: 52.0, tint: GRAY, ..TILES },
        WIND,
    ] },
    // Along a planet's ring, between bergs.
    Scenery { accent: MINT, ground: INK, layers: &[
        STARS,
        Layer { sprite: RING, cell: vec2(120.0, 40.0), origin: vec2(30.0, 0.0), speed: 22.0, tint: GRAY, opacity: 0.8, ..TILES },
        Layer { sprite: ICE, cell: vec2(34.0, 36.0), speed: 36.0, fill_percent: 40, tint: SLATE, ..TILES },
        Layer { sprite: BERG, cell: vec2(105.0, 120.0), speed: 58.0, fill_percent: 50, tint: SLATE, ..TILES },
        Layer { sprite: BERG, cell: vec2(290.0, 250.0), origin: vec2(-25.0, 0.0), speed: 110.0, fill_percent: 85, scale: 2.0, tint: GRAY, ..TILES },
        WIND,
    ] },
    // Inside the sun: cells of plasma, arches of fire, and drifting slag.
    Scenery { accent: ORANGE, ground: INK, layers: &[
        Layer { sprite: PLASMA, cell: vec2(160.0, 160.0), speed: 14.0, scale: 2.0, tint: AMBER, opacity: 0.72, ..TILES },
        Layer { sprite: NEBULA, cell: vec2(130.0, 100.0), speed: 26.0, fill_percent: 60, scale: 2.0, tint: RED, opacity: 0.22, ..TILES },
        Layer { sprite: PROMINENCE, cell: vec2(120.0, 110.0), speed: 14.0, fill_percent: 45, tint: AMBER, opacity: 0.85, ..TILES },
        Layer { sprite: SLAG, cell: vec2(100.0, 110.0), speed: 50.0, fill_percent: 30, tint: GRAY, ..TILES },
        Layer { sprite: SLAG, cell: vec2(280.0, 200.0), origin: vec2(-20.0, 0.0), speed: 105.0, fill_percent: 85, scale: 2.0, tint: SILVER, ..TILES },
        Layer { tint: ORANGE, ..WIND },
    ] },
];

/// A sprite's offset from the center of its cell is limited to this fraction of the cell, and to `MAX_JITTER`.
const MAX_JITTER_FRACTION: f32 = 0.45;
const MAX_JITTER: f32 = 36.0;

pub fn for_sector(sector: i32) -> &'static Scenery {
    &SCENERIES[sector as usize]
}

impl Scenery {
    /// Fills a card with the center of the field.
    pub fn draw_centered(&self, canvas: &mut Canvas, seconds: f32) {
        self.draw(canvas, (canvas.size - MIN_CANVAS_SIZE) / 2.0, seconds);
    }

    /// Fills the canvas at the scroll position `seconds`. `corner` is the field's top left.
    pub fn draw(&self, canvas: &mut Canvas, corner: Vec2, seconds: f32) {
        canvas.fill_all(self.ground);
        for layer in self.layers {
            layer.draw(canvas, corner, seconds);
        }
    }
}

impl Layer {
    fn draw(&self, canvas: &mut Canvas, corner: Vec2, seconds: f32) {
        let sprite = self.sprite.scale(self.scale).tint(self.tint).alpha(self.opacity);
        let origin = (corner + self.origin + Vec2::Y * self.speed * seconds).round();
        let max_jitter = (self.cell * MAX_JITTER_FRACTION).min(Vec2::splat(MAX_JITTER));
        let reach = sprite.size() / 2.0 + max_jitter;
        let first = ((-origin - reach) / self.cell).ceil().as_ivec2();
        let last = ((canvas.size - origin + reach) / self.cell).floor().as_ivec2();
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                let center = origin + vec2(column as f32, row as f32) * self.cell;
                let [chance, frame, jitter_x, jitter_y] =
                    noise(column + self.cell.x as i32, row).to_le_bytes();
                if self.fill_percent == 100 {
                    canvas.draw_sprite_centered(sprite.frame(frame.into()), center);
                } else if u32::from(chance) * 100 / 256 < self.fill_percent {
                    let jitter = (vec2(jitter_x.into(), jitter_y.into()) / 128.0 - 1.0) * max_jitter;
                    canvas.draw_sprite_centered(
                        sprite.frame(frame.into()).flip_x(frame > 127),
                        center + jitter.round(),
                    );
                }
            }
        }
    }
}
