//! Draws a lumberjack. The canvas origin is the base of the trunk.

use super::skins::LumberjackSkin;
use super::tree::{LUMBERJACK_OFFSET, sign};
use crate::engine::camera::ease_out;
use crate::engine::color::{INK, MINT, WHITE, YELLOW};
use crate::engine::particles::{Particle, ParticleSystem};
use crate::engine::*;
use crate::games::timber::rules::{EndReason, Event, PlayerState, Side};

const STRIKE_SECONDS: f32 = 0.07;
const DRAW_BACK_SECONDS: f32 = 0.15;
const FLATTEN_SECONDS: f32 = 0.14;
const GRAVE_RISE_SECONDS: f32 = 0.2;
const IDLE_SECONDS: f32 = 10.0;
const CHEER_JUMP_HEIGHT: f32 = 7.0;
/// The top rows of the head sprite, which become a particle on `EndReason::Squashed`.
const HAT_HEIGHT: u16 = 9;
const SHADOW_SIZE: Vec2 = vec2(32.0, 5.0);

// The center of each part, relative to `feet_position`, when facing right.
const BODY: Vec2 = vec2(5.0, -25.0);
const HEAD: Vec2 = vec2(0.5, -34.0);
const SWISH: Vec2 = vec2(10.0, -11.0);

/// Frame indices of the body and the head, and the head's offset.
#[derive(Clone, Copy, PartialEq)]
struct Pose {
    body: usize,
    head: usize,
    head_offset: Vec2,
}

const BREATHING_IN: Pose = Pose { body: 0, head: 0, head_offset: Vec2::ZERO };
const BREATHING_OUT: Pose = Pose { body: 1, head: 0, head_offset: vec2(0.0, 1.0) };
const BLINKING: Pose = Pose { head: 1, ..BREATHING_OUT };
const STRIKING: Pose = Pose { body: 2, head: 2, head_offset: vec2(4.0, 2.0) };
const DRAWING_BACK: Pose = Pose { body: 3, head: 0, head_offset: vec2(2.0, 1.0) };
const ASLEEP: Pose = Pose { body: 4, head: 1, head_offset: vec2(3.0, 6.0) };
const CHEERING: Pose = Pose { body: 5, head: 3, head_offset: Vec2::ZERO };

struct PosedSprite<'a> {
    skin: &'a LumberjackSkin,
    pose: Pose,
    side: Side,
    jump_height: f32,
    /// 0 for full height and 1 for flat.
    squash: f32,
    is_ghost: bool,
    swish: Color,
}

impl<'a> PosedSprite<'a> {
    fn new(skin: &'a LumberjackSkin, pose: Pose, side: Side) -> Self {
        Self { skin, pose, side, jump_height: 0.0, squash: 0.0, is_ghost: false, swish: WHITE.alpha(0.6) }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let feet_position = feet_position(self.side) - Vec2::Y * self.jump_height;
        let scale = vec2(-sign(self.side) * (1.0 + self.squash / 2.0), 1.0 - self.squash);
        let paint = if self.is_ghost { draw_ghost_sprite } else { Canvas::draw_sprite_centered };
        let mut draw = |part: Sprite, position: Vec2| {
            paint(canvas, part.stretch(scale.x, scale.y), feet_position + position * scale)
        };
        draw(self.skin.body.frame(self.pose.body), BODY);
        draw(self.skin.head.frame(self.pose.head), HEAD + self.pose.head_offset);
        if self.pose == STRIKING && self.squash == 0.0 {
            draw(sprites::timber::SWISH.tint(self.swish), SWISH);
        }
    }
}

pub struct Lumberjack {
    pub skin: &'static LumberjackSkin,
    hat: ParticleSystem,
    seconds: f32,
    pub seconds_since_chop: f32,
    seconds_since_end: f32,
}

impl Lumberjack {
    pub fn new(skin: &'static LumberjackSkin) -> Self {
        Self {
            skin,
            hat: ParticleSystem::default(),
            seconds: 0.0,
            seconds_since_chop: IDLE_SECONDS,
            seconds_since_end: IDLE_SECONDS,
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.seconds_since_chop += seconds;
        self.seconds_since_end += seconds;
        self.hat.update(seconds);
    }

    pub fn handle_events(&mut self, event: Event, player_state: &PlayerState) {
        match event {
            Event::Chopped { .. } => self.seconds_since_chop = 0.0,
            Event::Ended(ending) => {
                self.seconds_since_end = 0.0;
                if ending == EndReason::Squashed {
                    self.spawn_hat_particle(player_state.side);
                }
            }
            _ => {}
        }
    }

    fn spawn_hat_particle(&mut self, side: Side) {
        let head = self.skin.head;
        let hat = head.crop(0, 0, head.size().x as u16, HAT_HEIGHT).still();
        let flying = Particle::new(hat, feet_position(side) + HEAD, vec2(sign(side) * 60.0, -260.0));
        self.hat.add(Particle { gravity: 600.0, spin: sign(side) * 11.0, ..flying.with_lifetime(1.0) });
    }

    pub fn draw(&self, canvas: &mut Canvas, player_state: &PlayerState, has_won: bool, has_streak: bool) {
        let with_pose = |pose| PosedSprite::new(self.skin, pose, player_state.side);
        draw_shadow(canvas, player_state.side);
        match player_state.ending {
            Some(EndReason::Squashed) if self.seconds_since_end < FLATTEN_SECONDS => {
                PosedSprite {
                    squash: 0.8 * ease_out(self.seconds_since_end / FLATTEN_SECONDS),
                    ..with_pose(STRIKING)
                }
                .draw(canvas);
            }
            Some(EndReason::Squashed) => self.draw_grave(canvas, player_state.side),
            ending if has_won || ending == Some(EndReason::Finished) => {
                PosedSprite {
                    jump_height: (self.seconds * 7.0).sin().abs() * CHEER_JUMP_HEIGHT,
                    ..with_pose(CHEERING)
                }
                .draw(canvas);
            }
            Some(_) => {
                with_pose(ASLEEP).draw(canvas);
                self.draw_snores(canvas, player_state.side);
            }
            None => {
                let chopping = with_pose(chopping_pose(self.seconds_since_chop, self.seconds));
                PosedSprite { swish: if has_streak { YELLOW } else { chopping.swish }, ..chopping }
                    .draw(canvas);
            }
        }
        self.hat.draw(canvas);
    }

    fn draw_grave(&self, canvas: &mut Canvas, side: Side) {
        let progress = ease_out((self.seconds_since_end - FLATTEN_SECONDS) / GRAVE_RISE_SECONDS);
        let grave = sprites::timber::GRAVE.stretch(1.5 - progress / 2.0, progress);
        canvas.draw_sprite_centered(grave, feet_position(side) - Vec2::Y * grave.size().y / 2.0);
    }

    fn draw_snores(&self, canvas: &mut Canvas, side: Side) {
        const FIRST: Vec2 = vec2(6.0, -42.0);
        const DRIFT: Vec2 = vec2(14.0, -24.0);
        for lead in [0.0, 0.33, 0.67] {
            let progress = (self.seconds * 0.5 + lead).fract();
            let position = feet_position(side) + (FIRST + DRIFT * progress) * vec2(sign(side), 1.0);
            canvas.draw_sprite_centered(
                sprites::timber::SNORE.alpha((3.0 - progress * 3.0).min(1.0)),
                position,
            );
        }
    }
}

pub fn draw_chopping(
    canvas: &mut Canvas,
    skin: &LumberjackSkin,
    side: Side,
    seconds_since_chop: f32,
    seconds: f32,
) {
    draw_shadow(canvas, side);
    PosedSprite::new(skin, chopping_pose(seconds_since_chop, seconds), side).draw(canvas);
}

pub fn draw_ghost(canvas: &mut Canvas, skin: &LumberjackSkin, side: Side, seconds_since_chop: f32) {
    PosedSprite { is_ghost: true, ..PosedSprite::new(skin, chopping_pose(seconds_since_chop, 0.0), side) }
        .draw(canvas);
}

/// Draws `sprite` with the ghost's tint.
pub fn draw_ghost_sprite(canvas: &mut Canvas, sprite: Sprite, center: Vec2) {
    canvas.draw_sprite_centered(sprite, center);
    canvas.draw_sprite_centered(sprite.silhouette(MINT.alpha(0.65)), center);
}

fn feet_position(side: Side) -> Vec2 {
    vec2(sign(side) * LUMBERJACK_OFFSET, 3.0)
}

/// The idle animation breathes once per second, and blinks every four seconds.
fn chopping_pose(seconds_since_chop: f32, seconds: f32) -> Pose {
    match (seconds * 8.0) as u32 % 32 {
        _ if seconds_since_chop < STRIKE_SECONDS => STRIKING,
        _ if seconds_since_chop < DRAW_BACK_SECONDS => DRAWING_BACK,
        31 => BLINKING,
        eighth if eighth % 8 < 4 => BREATHING_IN,
        _ => BREATHING_OUT,
    }
}

fn draw_shadow(canvas: &mut Canvas, side: Side) {
    let corner = feet_position(side) - SHADOW_SIZE / 2.0;
    canvas.fill_rounded_rect(Rect::new(corner.x, corner.y, SHADOW_SIZE.x, SHADOW_SIZE.y), INK.alpha(0.3));
}
