//! The four animated pictures on the Help page.

use super::field::draw_dashed_line;
use super::sprites;
use crate::engine::color::*;
use crate::engine::*;
use crate::framework::HelpTopic;

/// Positions in a picture.
const CENTER: Vec2 = vec2(32.0, 22.0);
const TOP: Vec2 = vec2(32.0, 10.0);
const BOTTOM: Vec2 = vec2(32.0, 34.0);
const MULTIPLIER_POSITION: Vec2 = vec2(46.0, 8.0);
const BEAM_AREA: Rect = Rect { x: 27.0, y: 0.0, w: 10.0, h: 28.0 };
const WING_OFFSET: f32 = 8.0;
const LOOP_SECONDS: f32 = 2.4;

pub const HELP_TOPICS: &[HelpTopic] = &[
    HelpTopic {
        text: "Only the dot can be hit. When trapped, a bomb erases every bullet.",
        draw: draw_hitbox,
    },
    HelpTopic { text: "The wide shot covers the sky. The focus beam pierces armour.", draw: draw_beam },
    HelpTopic {
        text: "Green pods are points. Above the line they fly to you, and pay double.",
        draw: draw_pods,
    },
    HelpTopic {
        text: "Near misses and close kills raise the multiplier. Play safe, and it drains.",
        draw: draw_graze,
    },
];

/// From 0 to 1. It starts at 0.5, where it stays with reduced motion.
fn loop_progress(seconds: f32) -> f32 {
    (seconds / LOOP_SECONDS + 0.5).fract()
}

fn draw_falling(canvas: &mut Canvas, sprite: Sprite, x: f32, seconds: f32) {
    canvas.draw_sprite_centered(sprite, vec2(x, canvas.size.y * loop_progress(seconds)));
}

fn draw_hitbox(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_all(INK);
    canvas.draw_sprite_centered(sprites::KESTREL.scale(2.0), CENTER);
    draw_falling(canvas, sprites::PELLET.scale(2.0), CENTER.x + WING_OFFSET * 2.0, seconds);
    canvas.draw_sprite_centered(sprites::HITBOX.scale(2.0), CENTER);
}

fn draw_beam(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_all(INK);
    canvas.draw_sprite_centered(sprites::BULWARK.animated(seconds, 5.0), TOP);
    canvas.fill_rect(BEAM_AREA, AZURE.alpha(0.7));
    canvas.fill_rect(column(BEAM_AREA, BEAM_AREA.w / 2.0), SKY);
    canvas.draw_sprite_centered(sprites::KESTREL, BOTTOM);
}

fn draw_pods(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_all(INK);
    draw_dashed_line(canvas, CENTER.y, LIME);
    for x in [0.0, CENTER.x, canvas.size.x] {
        let position = vec2(x, canvas.size.y).lerp(TOP, loop_progress(seconds).powi(2));
        canvas.draw_sprite_centered(sprites::POD, position);
    }
    canvas.draw_sprite_centered(sprites::KESTREL, TOP);
}

fn draw_graze(canvas: &mut Canvas, seconds: f32) {
    let ship = BOTTOM - Vec2::X * WING_OFFSET;
    let multiplier = format!("×{}", 2 + (seconds / LOOP_SECONDS) as usize % 8);
    canvas.fill_all(INK);
    canvas.draw_sprite_centered(sprites::KESTREL, ship);
    draw_falling(canvas, sprites::PELLET, ship.x - WING_OFFSET, seconds);
    canvas.draw_text(&multiplier, MULTIPLIER_POSITION, style(YELLOW).centered().scale(2.0));
}
