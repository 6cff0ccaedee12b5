//! The pictures that need no run: the logo, and the cards of the launcher and Today.

use super::sprites::to_pixels;
use super::{scenery, sprites};
use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::*;
use crate::games::shooter::rules::guardian::Guardian;
use crate::games::shooter::rules::guardian_definitions::GuardianKind;
use crate::games::shooter::rules::waves::{self, WAVES_PER_SECTOR};

const LOGO_SHADOW: Vec2 = vec2(2.0, 2.0);
const LETTER_COUNT: u32 = 8;
const LETTER_PITCH: f32 = 21.5;
/// From the middle of the logo.
const FIRST_GLINT_OFFSET: Vec2 = vec2(-80.0, -2.0);
const SQUAD_Y: f32 = 24.0;
const SQUAD_AMPLITUDE: f32 = 8.0;
/// Per step from the center, the offsets of an enemy's y and of its bullet's x.
const SQUAD_STAGGER: f32 = 6.0;
const BULLET_SPREAD: f32 = 10.0;
/// From the bottom of the card.
const SHIP_BOTTOM_OFFSET: f32 = 17.0;
const FLAME: Vec2 = vec2(-4.0, 8.0);
const GUNS: [Vec2; 2] = [vec2(-4.0, -12.0), vec2(4.0, -12.0)];
const VOLLEY_COUNT: usize = 3;
const SECONDS_PER_VOLLEY: f32 = 0.16;
/// In radians a second.
const SWAY_FREQUENCY: f32 = 1.3;
/// A smaller card shows its guardian at half scale.
const MIN_FULL_SCALE_CARD: Vec2 = vec2(120.0, 76.0);

pub fn draw_logo(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    canvas.draw_sprite_centered(sprites::LOGO.silhouette(INK.alpha(0.6)), center + LOGO_SHADOW);
    canvas.draw_sprite_centered(sprites::LOGO, center);
    // The glint moves to another letter every second.
    let letter = noise(seconds as i32, 0) % LETTER_COUNT;
    let frame = (seconds.fract() * 9.0) as usize;
    if frame < sprites::GLINT.frame_count() {
        let position = center + FIRST_GLINT_OFFSET + Vec2::X * letter as f32 * LETTER_PITCH;
        canvas.draw_sprite_centered(sprites::GLINT.frame(frame).scale(2.0), position);
    }
}

pub fn draw_card(canvas: &mut Canvas, seconds: f32) {
    scenery::for_sector(0).draw_centered(canvas, seconds);
    draw_squad(canvas, seconds);
    draw_ship(canvas, seconds);
}

pub fn draw_guardian_card(canvas: &mut Canvas, kind: GuardianKind, seconds: f32) {
    scenery::for_sector(waves::wave_index_of(kind) / WAVES_PER_SECTOR).draw_centered(canvas, seconds);
    let scale = if canvas.size.cmpge(MIN_FULL_SCALE_CARD).all() { 1.0 } else { 0.5 };
    canvas.with_scale(scale, |canvas| {
        let center = canvas.size / 2.0 + Vec2::Y * (seconds * SWAY_FREQUENCY).sin() * 2.0;
        draw_guardian(canvas, kind, center.round(), |sprite| sprite);
    });
}

/// Draws each part of an undamaged guardian, after passing its sprite through `recolor`.
pub fn draw_guardian(canvas: &mut Canvas, kind: GuardianKind, center: Vec2, recolor: fn(Sprite) -> Sprite) {
    let guardian = Guardian::new(kind, 0);
    for piece in guardian.pieces() {
        let sprite = recolor(sprites::for_part(piece.part.kind).flip_x(piece.side < 0));
        canvas.draw_sprite_centered(sprite, center + to_pixels(piece.body.position - guardian.position));
    }
}

fn draw_squad(canvas: &mut Canvas, seconds: f32) {
    let size = canvas.size;
    let squad = [sprites::SCOUT, sprites::WASP, sprites::GUNSHIP, sprites::WASP, sprites::SCOUT];
    for (rank, enemy) in [-2.0_f32, -1.0, 0.0, 1.0, 2.0].into_iter().zip(squad) {
        let x = size.x / 2.0 + rank * size.x / 6.0 + (seconds * 0.9).sin() * SQUAD_AMPLITUDE;
        let bob = (seconds * 3.0 + rank).sin() * 2.0;
        let position = vec2(x, SQUAD_Y - rank.abs() * SQUAD_STAGGER + bob);
        if rank != 0.0 {
            let travel = (seconds * 0.5 + rank * 0.37).rem_euclid(1.0);
            canvas.draw_sprite_centered(
                sprites::PELLET,
                position + vec2(rank * BULLET_SPREAD, size.y) * travel,
            );
        }
        canvas.draw_sprite_centered(enemy.animated(seconds, 5.0), position);
    }
}

fn draw_ship(canvas: &mut Canvas, seconds: f32) {
    let size = canvas.size;
    let ship_position = |seconds: f32| {
        vec2(size.x * (0.5 + (seconds * SWAY_FREQUENCY).sin() * 0.2), size.y - SHIP_BOTTOM_OFFSET)
    };
    let range = size.y - SHIP_BOTTOM_OFFSET - SQUAD_Y + GUNS[0].y;
    for volley in 0..VOLLEY_COUNT {
        let age = seconds % SECONDS_PER_VOLLEY + volley as f32 * SECONDS_PER_VOLLEY;
        let travel = age / (VOLLEY_COUNT as f32 * SECONDS_PER_VOLLEY) * range;
        for gun in GUNS {
            canvas.draw_sprite_centered(sprites::BOLT, ship_position(seconds - age) + gun - Vec2::Y * travel);
        }
    }
    let ship = ship_position(seconds).round();
    let bank = (seconds * SWAY_FREQUENCY).cos();
    let frame = if bank.abs() > 0.6 { 1 } else { 0 };
    canvas.draw_sprite(sprites::FLAME.animated(seconds, 14.0), ship + FLAME);
    canvas.draw_sprite_centered(sprites::KESTREL.frame(frame).flip_x(bank > 0.6), ship);
}
