//! The pictures that need no run: the logo, the launcher's card and Help.

use super::floor_renderer::TILE;
use crate::engine::color::*;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::framework::HelpTopic;

const FRAMES_PER_SECOND: f32 = 2.6;

pub const HELP: &[HelpTopic] = &[
    HelpTopic {
        text: "Walk into a mouse to attack. If it has not seen you, it takes double damage.",
        draw: |canvas, seconds| {
            let mouse = art::MICRO_MOUSE.flip_x(true);
            draw_on_floor(
                canvas,
                &[(art::RESEARCHER, -0.5, 0.0), (mouse, 0.5, 0.0), (art::ASLEEP, 0.5, -0.7)],
                seconds,
            );
        },
    },
    HelpTopic {
        text: "Step off a striped tile. An attack lands there next turn.",
        draw: |canvas, seconds| {
            let mouse = art::TOUGH_MOUSE.flip_x(true);
            draw_on_floor(
                canvas,
                &[
                    (art::DANGER, -0.5, 0.0),
                    (art::RESEARCHER, -1.5, 0.0),
                    (mouse, 0.5, 0.0),
                    (art::WARNING, 0.5, -0.8),
                ],
                seconds,
            );
        },
    },
    HelpTopic {
        text: "Turns drain your battery, and healing drains it fast. Each new floor charges it.",
        draw: |canvas, seconds| {
            draw_on_floor(
                canvas,
                &[(art::BATTERY, -1.5, 0.0), (art::RESEARCHER, -0.5, 0.0), (art::STAIRS_UP, 0.5, 0.0)],
                seconds,
            );
        },
    },
    HelpTopic {
        text: "Collect chips that work together, and stop the King on floor 13.",
        draw: |canvas, seconds| {
            draw_on_floor(
                canvas,
                &[
                    (art::EMBER_CHIP, -1.3, -0.5),
                    (art::WILDFIRE_CHIP, -1.3, 0.5),
                    (art::MOUSE_KING, 0.7, 0.0),
                ],
                seconds,
            );
        },
    },
];

/// Draws each sprite at its offset from the center, in tiles, over a floor of 4 by 3 tiles.
fn draw_on_floor(canvas: &mut Canvas, sprites: &[(Sprite, f32, f32)], seconds: f32) {
    let center = canvas.size / 2.0;
    for y in [-1.0, 0.0, 1.0] {
        for x in [-1.5, -0.5, 0.5, 1.5] {
            canvas.draw_sprite_centered(art::STORES_FLOOR, center + vec2(x, y) * TILE);
        }
    }
    for &(sprite, x, y) in sprites {
        canvas.draw_sprite_centered(sprite.animated(seconds, FRAMES_PER_SECOND), center + vec2(x, y) * TILE);
    }
}

pub fn draw_logo(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    canvas.draw_sprite_centered(art::LOGO, center + vec2(42.0, 2.0));
    canvas.draw_sprite_centered(art::MOUSE_KING.animated(seconds, 2.0).scale(2.0), center + vec2(-68.0, 0.0));
    canvas.draw_sprite_centered(
        art::MICRO_MOUSE.animated(seconds, 3.0).flip_x(true),
        center + vec2(100.0, 23.0),
    );
}

/// The researcher faces the King and his court.
pub fn draw_card(canvas: &mut Canvas, seconds: f32) {
    let center_x = (canvas.size.x / 2.0).floor();
    let wall_bottom = (canvas.size.y * 0.42).floor();

    let columns = (center_x / TILE) as i32 + 1;
    for column in -columns..=columns {
        let x = center_x + (column as f32 - 0.5) * TILE;
        let shade = column.abs() as f32 / columns as f32;
        let tint = UNTINTED.mix(SLATE, shade * shade);
        for row in 0..6 {
            canvas.draw_sprite(
                art::THRONE_ROOM_TOP.tint(tint.mix(SLATE, 0.7)),
                vec2(x, wall_bottom - (row + 1) as f32 * TILE),
            );
            let floor = if column.abs() <= 1 { art::CARPET } else { art::THRONE_ROOM_FLOOR };
            canvas.draw_sprite(floor.tint(tint), vec2(x, wall_bottom + row as f32 * TILE));
        }
        let arch = art::THRONE_ROOM_FACE.frame(if column % 3 == 0 { 1 } else { 0 });
        canvas.draw_sprite(arch.tint(tint), vec2(x, wall_bottom - arch.size().y));
    }
    let scale = if canvas.size.y >= 100.0 && canvas.size.x >= 180.0 { 2.0 } else { 1.0 };
    let feet = vec2(center_x, wall_bottom + canvas.size.y * 0.34);
    for (sprite, x, y) in [
        (art::LAMP, -25.0, -7.0),
        (art::LAMP, 25.0, -7.0),
        (art::MOUSE_KING, 0.0, 0.0),
        (art::SHIELD_MOUSE, 36.0, 7.0),
        (art::RESEARCHER, -36.0, 7.0),
    ] {
        let sprite =
            sprite.animated(seconds + x * 0.01 + 1.0, FRAMES_PER_SECOND).flip_x(x > 0.0).scale(scale);
        canvas.draw_sprite_centered(sprite, feet + vec2(x, y) * scale - vec2(0.0, sprite.size().y / 2.0));
    }
}
