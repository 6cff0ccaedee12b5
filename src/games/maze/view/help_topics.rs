//! The rules, as pictures for the Help page.

use super::animation::FOLLOWERS;
use super::theme::THEMES;
use crate::engine::color::PINK;
use crate::engine::sprites::maze::{ARCH, DOLPHIN, FISH, GATE, NEXT, SHARK};
use crate::engine::*;
use crate::framework::HelpTopic;

const FRAMES_PER_SECOND: f32 = 6.0;
/// The positions of a line of fish that curls around the dolphin, from its tail to its head.
const LINE_POSITIONS: [Vec2; 5] =
    [vec2(50.0, 32.0), vec2(50.0, 12.0), vec2(32.0, 12.0), vec2(14.0, 12.0), vec2(14.0, 32.0)];

pub const TOPICS: &[HelpTopic] = &[
    HelpTopic {
        text: "Gather every fish, then leave by the gate. Fewer moves earn more stars.",
        draw: draw_goal,
    },
    HelpTopic { text: "In Shoal the fish follow you, and you cannot cross their line.", draw: draw_line },
    HelpTopic {
        text: "Sharks move when you do. They catch you, or any fish that follows you.",
        draw: draw_shark,
    },
];

fn draw_goal(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_all(THEMES[0].floor);
    for (sprite, x) in [(DOLPHIN, 12.0), (FISH, 32.0), (GATE, 52.0), (ARCH, 52.0)] {
        canvas.draw_sprite_centered(sprite.animated(seconds, FRAMES_PER_SECOND), vec2(x, 22.0));
    }
}

fn draw_line(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_all(THEMES[0].floor);
    for (index, (position, (fish, _))) in LINE_POSITIONS.into_iter().zip(FOLLOWERS).enumerate() {
        let faces_left = index + 1 < LINE_POSITIONS.len();
        canvas.draw_sprite_centered(fish.animated(seconds, FRAMES_PER_SECOND).flip_x(faces_left), position);
    }
    canvas.draw_sprite_centered(DOLPHIN.animated(seconds, FRAMES_PER_SECOND), vec2(32.0, 32.0));
}

fn draw_shark(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_all(THEMES[0].floor);
    canvas.fill_rect(Rect::new(3.0, 6.0, 58.0, 14.0), PINK.alpha(0.3));
    for (sprite, position) in
        [(SHARK, vec2(16.0, 13.0)), (NEXT, vec2(34.0, 13.0)), (DOLPHIN, vec2(44.0, 33.0))]
    {
        canvas.draw_sprite_centered(sprite.animated(seconds, FRAMES_PER_SECOND), position);
    }
}
