//! The pictures that need no run: the logo, the cards and Help.

use super::lumberjack::draw_chopping;
use super::skins::{FORESTS, Forest, LUMBERJACKS};
use super::{backdrop, hud, tree};
use crate::engine::color::*;
use crate::engine::*;
use crate::framework::HelpTopic;
use crate::games::timber::rules::Side;

/// A card has no state, so its lumberjack chops by the clock.
const SECONDS_PER_CHOP: f32 = 0.7;
/// From the center of a picture's bottom edge to the base of its trunk.
const CARD_TRUNK_OFFSET: Vec2 = vec2(16.0, -12.0);
/// A narrower card is scaled down, so that the lumberjack is not clipped.
const MIN_CARD_WIDTH: f32 = 90.0;
const HELP_TRUNK_OFFSET: Vec2 = vec2(4.0, -6.0);
const BEE_OFFSET: Vec2 = vec2(0.0, -26.0);
const BEE_RANGE: Vec2 = vec2(96.0, 8.0);

pub const HELP: &[HelpTopic] = &[
    HelpTopic { text: "Chop from either side. Never stand under a branch.", draw: draw_chop_help },
    HelpTopic { text: "The bar drains. Each chop fills it a little.", draw: draw_draining_bar },
];

pub fn draw_logo(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    canvas.draw_sprite_centered(sprites::timber::LOGO, center);
    backdrop::draw_bee(canvas, center + BEE_OFFSET, BEE_RANGE, seconds);
}

pub fn draw_card(canvas: &mut Canvas, seconds: f32) {
    draw_forest_card(canvas, &FORESTS[0], seconds);
}

pub fn draw_forest_card(canvas: &mut Canvas, forest: &'static Forest, seconds: f32) {
    let scale = (canvas.size.x / MIN_CARD_WIDTH).min(1.0);
    canvas.with_scale(scale, |canvas| draw_scene(canvas, forest, CARD_TRUNK_OFFSET, seconds));
}

/// It starts between two chops, so that a branch is in view with reduced motion too.
fn draw_chop_help(canvas: &mut Canvas, seconds: f32) {
    let seconds = seconds + SECONDS_PER_CHOP * 0.9;
    canvas.with_scale(0.5, |canvas| draw_scene(canvas, &FORESTS[0], HELP_TRUNK_OFFSET, seconds));
}

fn draw_scene(canvas: &mut Canvas, forest: &'static Forest, trunk_offset: Vec2, seconds: f32) {
    let base = (vec2(canvas.size.x / 2.0, canvas.size.y) + trunk_offset).floor();
    let chop_count = (seconds / SECONDS_PER_CHOP) as u32;
    let seconds_since_chop = seconds % SECONDS_PER_CHOP;
    backdrop::draw_card(canvas, forest, base.y, seconds);
    canvas.with_offset(base, |canvas| {
        tree::draw_card(canvas, forest, chop_count, seconds_since_chop);
        draw_chopping(canvas, &LUMBERJACKS[0], Side::Left, seconds_since_chop, seconds);
    });
}

fn draw_draining_bar(canvas: &mut Canvas, seconds: f32) {
    let fraction = 0.7 - 0.3 * (seconds / SECONDS_PER_CHOP).fract();
    let area = centered(canvas.area(), vec2(46.0, 12.0)).offset(vec2(7.0, 0.0));
    hud::draw_bar(canvas, area, fraction, [YELLOW, GOLD, ORANGE]);
}
