//! Draws a trunk and its particles. The canvas origin is the base of the trunk.

use super::skins::Forest;
use crate::engine::color::*;
use crate::engine::particles::{Particle, ParticleSystem, noise};
use crate::engine::*;
use crate::games::timber::rules::{EndReason, Event, PlayerState, Side};

const LOG_HEIGHT: f32 = 40.0;
const STUMP_HEIGHT: f32 = 6.0;
// From the middle of the trunk.
const BRANCH_OFFSET: f32 = 57.0;
pub const LUMBERJACK_OFFSET: f32 = 46.0;
const FALL_SECONDS: f32 = 0.08;
const GRAVITY: f32 = 700.0;

/// A friend's score, shown as a ribbon on its log.
pub struct RivalMarker {
    pub name: String,
    pub chops: u32,
}

/// The logs that are marked. They are numbered from 1, so a log's number is the score once it is cut.
pub struct LogMarkers<'a> {
    pub finish: Option<u32>,
    pub best: Option<u32>,
    pub rival: Option<&'a RivalMarker>,
    pub stars: &'a [u32],
    pub is_gold: &'a dyn Fn(u32) -> bool,
}

pub struct Tree {
    forest: &'static Forest,
    /// They are drawn behind the trunk, so that they never hide the next branch.
    cut_logs: ParticleSystem,
    debris: ParticleSystem,
    seconds_since_chop: f32,
}

pub fn sign(side: Side) -> f32 {
    if side == Side::Left { -1.0 } else { 1.0 }
}

impl Tree {
    pub fn new(forest: &'static Forest) -> Self {
        Self {
            forest,
            cut_logs: ParticleSystem::default(),
            debris: ParticleSystem::default(),
            seconds_since_chop: FALL_SECONDS,
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.seconds_since_chop += seconds;
        self.cut_logs.update(seconds);
        self.debris.update(seconds);
    }

    pub fn handle_events(&mut self, event: Event, player_state: &PlayerState) {
        match event {
            Event::Chopped { branch } => {
                self.seconds_since_chop = 0.0;
                self.spawn_log_particles(player_state);
                if let Some(side) = branch {
                    self.spawn_leaves(log_center(0) + vec2(sign(side) * BRANCH_OFFSET, 0.0), 14);
                }
            }
            Event::Ended(EndReason::Squashed | EndReason::Finished) => {
                self.spawn_leaves(log_center(0) + vec2(sign(player_state.side) * LUMBERJACK_OFFSET, 0.0), 28);
            }
            Event::StruckGold => self.burst(&[YELLOW, GOLD, WHITE], 10),
            _ => {}
        }
    }

    pub fn spawn_confetti(&mut self) {
        self.burst(&[RED, PINK, WHITE, GOLD, SKY], 16);
    }

    fn burst(&mut self, colors: &[Color], count_per_color: usize) {
        for &color in colors {
            let confetti = Particle::new(Sprite::solid(color, 3.0), log_center(0), vec2(0.0, -60.0));
            self.debris.burst(
                Particle { gravity: 200.0, drag: 2.5, spin: 9.0, ..confetti.with_lifetime(1.1) },
                count_per_color,
                300.0,
            );
        }
    }

    fn spawn_log_particles(&mut self, player_state: &PlayerState) {
        let direction = -sign(player_state.side);
        // The log is darkened, so that a color-blind player does not mistake it for a branch.
        let shaded = log_sprite(self.forest, player_state.chops).tint(SILVER).still();
        let rise = self.debris.rng.float_in_range(20.0, 90.0);
        let log = Particle::new(shaded, log_center(0), vec2(direction * 480.0, -rise));
        self.cut_logs.add(Particle { gravity: GRAVITY, spin: direction * 9.0, ..log.with_lifetime(0.35) });
        let notch = log_center(0) + vec2(-direction * 20.0, 6.0);
        let chip = Particle::new(sprites::timber::CHIP, notch, vec2(-direction * 40.0, -110.0));
        self.debris.burst(Particle { gravity: GRAVITY, ..chip.with_lifetime(0.5) }, 7, 120.0);
    }

    fn spawn_leaves(&mut self, position: Vec2, count: usize) {
        let leaf = Particle::new(self.forest.leaf, position, vec2(0.0, -40.0));
        self.debris.burst(Particle { gravity: 130.0, drag: 3.0, ..leaf.with_lifetime(1.1) }, count, 170.0);
    }

    pub fn draw(&self, canvas: &mut Canvas, player_state: &PlayerState, markers: &LogMarkers, light: Color) {
        draw_stump(canvas, self.forest, light);
        self.cut_logs.draw(canvas);
        for height in 0..=(canvas.size.y / LOG_HEIGHT) as usize {
            let number = player_state.chops + height as u32 + 1;
            let center = log_center(height) + fall_offset(self.seconds_since_chop);
            if (markers.is_gold)(number) {
                canvas.draw_sprite_centered(sprites::timber::GOLD_LOG, center);
            } else {
                canvas.draw_sprite_centered(log_sprite(self.forest, number).tint(light), center);
            }
            if let Some(&Some(side)) = player_state.trunk.get(height) {
                draw_branch(canvas, self.forest, center, side);
            }
            if markers.finish == Some(number) {
                canvas.draw_sprite_centered(sprites::timber::RIBBON, center);
            }
            if markers.best == Some(number) {
                canvas.draw_sprite_centered(sprites::timber::BEST_RIBBON, center);
            }
            if markers.stars.contains(&number) {
                canvas.draw_sprite_centered(sprites::ui::STAR.scale(3.0), center);
            }
            if let Some(rival) = markers.rival.filter(|rival| rival.chops == number) {
                canvas.draw_sprite_centered(sprites::timber::RIVAL_RIBBON, center);
                canvas.draw_text(
                    &rival.name,
                    center - Vec2::Y * LOG_HEIGHT / 2.0,
                    style(WHITE).centered().outlined(),
                );
            }
        }
    }

    pub fn draw_debris(&self, canvas: &mut Canvas) {
        self.debris.draw(canvas);
    }
}

/// A short trunk for the launcher's card, with the last log still in the air.
pub fn draw_card(canvas: &mut Canvas, forest: &Forest, chops: u32, seconds_since_chop: f32) {
    draw_stump(canvas, forest, UNTINTED);
    for height in 0..4 {
        let number = chops + height as u32 + 1;
        let center = log_center(height) + fall_offset(seconds_since_chop);
        canvas.draw_sprite_centered(log_sprite(forest, number), center);
        if number % 3 == 2 {
            draw_branch(canvas, forest, center, Side::Right);
        }
    }
    let flight = vec2(260.0, seconds_since_chop * 400.0 - 110.0) * seconds_since_chop;
    canvas.draw_sprite_centered(log_sprite(forest, chops), log_center(0) + flight);
}

fn draw_stump(canvas: &mut Canvas, forest: &Forest, light: Color) {
    canvas.draw_sprite_centered(forest.stump.tint(light), Vec2::Y);
}

/// Branches are outlined and never dimmed, so that they contrast with the forest.
fn draw_branch(canvas: &mut Canvas, forest: &Forest, log: Vec2, side: Side) {
    let branch = forest.branch.flip_x(side == Side::Left);
    let position = log + vec2(sign(side) * BRANCH_OFFSET, -3.0);
    for edge in [vec2(sign(side), -1.0), vec2(sign(side), 2.0)] {
        canvas.draw_sprite_centered(branch.silhouette(INK), position + edge);
    }
    canvas.draw_sprite_centered(branch, position);
}

fn log_center(height: usize) -> Vec2 {
    vec2(0.0, -STUMP_HEIGHT - (height as f32 + 0.5) * LOG_HEIGHT)
}

/// The remaining offset of the trunk's drop after a chop.
fn fall_offset(seconds_since_chop: f32) -> Vec2 {
    let fallen = (seconds_since_chop / FALL_SECONDS).min(1.0).powi(2);
    vec2(0.0, -LOG_HEIGHT * (1.0 - fallen))
}

/// The frame depends only on `number`, so a log keeps it while it drops.
fn log_sprite(forest: &Forest, number: u32) -> Sprite {
    let frame = match noise(number as i32, 0) % 32 {
        0 => 3,
        1..=4 => 2,
        5..=10 => 1,
        _ => 0,
    };
    forest.log.frame(frame).flip_y(frame == 0 && number.is_multiple_of(2))
}
