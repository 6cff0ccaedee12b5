//! The pictures that need no run: the title animation, the card and Help.

use super::color_transition::{ColorTransition, SPREAD_SECONDS};
use super::drawing::*;
use crate::engine::*;
use crate::framework::HelpTopic;
use crate::games::dot::rules::Color as Hue;

const SECONDS_PER_WALL: f32 = 2.0;
/// The colors spread at half the speed that they have in play.
const SLOW_SPREAD_SECONDS: f32 = SPREAD_SECONDS * 2.0;
const RAIL_HEIGHT: f32 = 10.0;
const SPACING: f32 = TILE * 2.5;
const THORN_INTERVAL: i32 = 3;
const BOUNCE_RATE: f32 = 5.0;
const BOUNCE_PIXELS: f32 = 3.0;
/// The dot is squashed in this lowest fraction of its bounce.
const SQUASH_FRACTION: f32 = 0.3;

pub const HELP: &[HelpTopic] = &[
    HelpTopic {
        text: "Walls of the background's colour melt. Reach the door in few switches.",
        draw: |canvas, seconds| canvas.with_scale(0.5, |canvas| draw_card(canvas, seconds)),
    },
    HelpTopic {
        text: "Push blocks. Thorns send you back. Both melt like walls.",
        draw: |canvas, _| {
            let [left, right] = draw_help_floor(canvas, Hue::White);
            draw_object(canvas, BLOCKS, Hue::Blue, left, 1.0);
            draw_object(canvas, THORNS, Hue::Red, right, 1.0);
        },
    },
    HelpTopic {
        text: "You cannot switch if two solid things would share a tile.",
        draw: |canvas, _| {
            let [left, right] = draw_help_floor(canvas, Hue::Red);
            draw_dot(canvas, left, Vec2::ONE, Vec2::X, Eyes::Wincing);
            draw_merged_rects(
                canvas,
                &[(Rect::new(right.x - TILE / 2.0, 0.0, TILE, canvas.size.y), 0.0)],
                get_palette(Hue::Red),
            );
            draw_object(canvas, BLOCKS, Hue::Green, right, 1.0);
            canvas.draw_sprite_centered(sprites::dot::CROSS, right + vec2(TILE, -TILE) / 3.0);
        },
    },
];

/// Fills the canvas with `hue`, and returns the centers of two adjacent tiles.
fn draw_help_floor(canvas: &mut Canvas, hue: Hue) -> [Vec2; 2] {
    canvas.fill_all(get_palette(hue).flat);
    [-1.0, 1.0].map(|side| (canvas.size / 2.0 + Vec2::X * side * (TILE / 2.0 + 1.0)).floor())
}

pub fn draw_card(canvas: &mut Canvas, seconds: f32) {
    draw_title_animation(canvas, (canvas.size / 2.0).floor(), seconds, false);
}

/// The dot bounces at `dot`, while walls scroll past and melt in turn.
pub fn draw_title_animation(canvas: &mut Canvas, dot: Vec2, seconds: f32, reduced_motion: bool) {
    let walls_passed = seconds / SECONDS_PER_WALL;
    let next = walls_passed as i32 + 1;
    let progress = (seconds % SECONDS_PER_WALL / SLOW_SPREAD_SECONDS).min(1.0);
    let transition = ColorTransition {
        old: get_wall_hue(next - 1),
        new: get_wall_hue(next),
        source: dot,
        progress,
        reduced_motion,
    };
    let lane = Rect::new(0.0, dot.y - TILE, canvas.size.x, TILE * 2.0);
    transition.draw(canvas, lane, seconds);
    let mut road = inset(lane, -RAIL_HEIGHT);
    draw_merged_rects(
        canvas,
        &[(road.cut_top(RAIL_HEIGHT), 1.0), (road.cut_bottom(RAIL_HEIGHT), 1.0)],
        BORDER,
    );
    let visible_count = (canvas.size.x / SPACING) as i32 + 1;
    for wall in next - visible_count..=next + visible_count {
        let ahead = wall as f32 - 0.5 - walls_passed;
        draw_wall(canvas, wall, (dot + Vec2::X * ahead * SPACING).round(), &transition);
    }
    let bounce = (seconds * BOUNCE_RATE).sin().abs();
    let squash = (SQUASH_FRACTION - bounce).max(0.0) / 2.0;
    let scale = vec2(1.0 + squash, 1.0 - squash);
    draw_dot(canvas, dot - Vec2::Y * bounce * BOUNCE_PIXELS, scale, Vec2::X, get_idle_eyes(seconds));
}

fn get_wall_hue(wall: i32) -> Hue {
    Hue::ALL[wall.rem_euclid(Hue::ALL.len() as i32) as usize]
}

fn draw_wall(canvas: &mut Canvas, wall: i32, center: Vec2, transition: &ColorTransition) {
    let hue = get_wall_hue(wall);
    let solidity = transition.get_solidity(hue, center);
    let tiles = [center - Vec2::Y * TILE / 2.0, center + Vec2::Y * TILE / 2.0];
    if wall % THORN_INTERVAL == 0 {
        return tiles.into_iter().for_each(|center| draw_object(canvas, THORNS, hue, center, solidity));
    }
    let rect = Rect::new(center.x - TILE / 2.0, center.y - TILE, TILE, TILE * 2.0);
    draw_merged_rects(canvas, &[(rect, solidity)], get_palette(hue));
    tiles.into_iter().for_each(|center| draw_wall_pattern(canvas, hue, center, solidity));
}
