//! Maps each event of the rules to particles and a sound.

use super::effects::Effects;
use super::messages;
use super::sprites::{self, to_pixels};
use crate::engine::audio::Effect;
use crate::engine::color::*;
use crate::engine::sounds::shooter as sound;
use crate::engine::*;
use crate::games::shooter::rules::enemies::EnemyKind;
use crate::games::shooter::rules::pods::PodKind;
use crate::games::shooter::rules::{Event, Scope, Segment, Shooter};

const COMETS_PER_BOMB: usize = 48;
/// The pitch of a pod's sound, by the base-2 logarithm of the multiplier.
const SEMITONES: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
const HEAVY_HIT_STOP_TICKS: u32 = 3;
const PHASE_HIT_STOP_TICKS: u32 = 8;
const GUARDIAN_HIT_STOP_TICKS: u32 = 10;
/// Above and to the left of the field.
const COMET_SPAWN_AREA: Rect = Rect { x: -250.0, y: -150.0, w: 470.0, h: 260.0 };
const STAR_SPAWN_AREA: Rect = Rect { x: -120.0, y: -20.0, w: 340.0, h: 1.0 };
const FALL_DIRECTION: Vec2 = vec2(1.0, 2.0);

pub fn apply_event_effects(events: &[Event], state: &Shooter, effects: &mut Effects, cx: &Context) {
    effects.reduced_motion = cx.reduced_motion();
    for &event in events {
        spawn_effects(event, state, effects);
        if let Some(sound) = sound_for_event(event) {
            cx.sound.play_pitched(sound, pitch_for_event(event, state));
        }
    }
    if let Some(guardian) = state.guardian.filter(|_| state.segment == Segment::Victory) {
        effects.spawn_sparks(to_pixels(guardian.position), ORANGE, 2, 240.0);
    }
    if state.segment == Segment::Ending && effects.rng().float_in_range(0.0, 1.0) < 0.2 {
        let position = effects.rng().point_in_rect(STAR_SPAWN_AREA);
        let speed = effects.rng().float_in_range(30.0, 70.0);
        effects.spawn_animation(sprites::FALLING_STAR, position, FALL_DIRECTION * speed, 4.0);
    }
}

fn spawn_effects(event: Event, state: &Shooter, effects: &mut Effects) {
    let ship = to_pixels(state.ship.position);
    match event {
        Event::Fired | Event::Beamed => effects.start_muzzle_glow(),
        Event::Hit(position) => {
            effects.spawn_sparks(to_pixels(position), SKY, 2, 130.0);
            if !effects.reduced_motion {
                effects.spawn_animation(sprites::IMPACT, to_pixels(position), Vec2::ZERO, 0.15);
            }
        }
        Event::Deflected(position) => effects.spawn_animation(
            sprites::SPARK.flip_y(true).tint(GRAY),
            to_pixels(position),
            Vec2::Y * 90.0,
            0.2,
        ),
        Event::Destroyed(kind, position) => spawn_kill_effects(kind, to_pixels(position), effects),
        Event::WaveDestroyed(position) => {
            effects.show_text("Whole wave!", to_pixels(position) - Vec2::Y * text::LINE_HEIGHT, YELLOW)
        }
        Event::Grazed(position) => effects.spawn_sparks((to_pixels(position) + ship) / 2.0, YELLOW, 4, 90.0),
        Event::CloseKill(position) => effects.spawn_ripple(to_pixels(position), 20.0, YELLOW),
        Event::Erased(position) => {
            effects.spawn_animation(
                sprites::GLINT.tint(if effects.reduced_motion { BLUE } else { SKY }),
                to_pixels(position),
                Vec2::ZERO,
                0.45,
            );
        }
        Event::Cancelled { count, position } => {
            effects.show_text(&format!("{count} bullets to pods"), to_pixels(position), LIME);
            effects.spawn_ripple(to_pixels(position), 40.0 + (count as f32 * 2.0).min(200.0), LIME);
        }
        Event::Collected { kind: PodKind::Points | PodKind::Cancelled, .. } => {
            effects.spawn_sparks(ship, LIME, 3, 110.0)
        }
        Event::Collected { points, .. } => effects.show_text(&format!("+{points}"), ship, LIME),
        Event::Gained(reward) => {
            effects.show_text(messages::reward_name(reward), ship, MINT);
            effects.spawn_ripple(ship, 26.0, MINT);
        }
        Event::Bombed => spawn_bomb_effects(ship, effects),
        Event::ShieldBroke => {
            effects.spawn_sparks(ship, SKY, 24, 130.0);
            effects.spawn_ripple(ship, 40.0, AZURE);
            effects.shake.start(2.0);
        }
        Event::Died(position) => {
            effects.spawn_explosion(to_pixels(position), 7);
            effects.spawn_shards(sprites::for_ship(state.ship.kind), to_pixels(position));
            effects.spawn_ripple(to_pixels(position), 120.0, ORANGE);
            effects.shake.start(5.0);
        }
        Event::PhaseCleared(position) => {
            effects.spawn_explosion(to_pixels(position), 7);
            effects.shake.start(3.0);
            effects.start_hit_stop(PHASE_HIT_STOP_TICKS);
        }
        Event::PhaseTimedOut => effects.show_text("Out of time", MIN_CANVAS_SIZE / 2.0, SILVER),
        Event::StarEarned { points, .. } => {
            // Today's challenge gives stars for other things.
            let label = if state.scope == Scope::Daily { "Flawless" } else { "Star" };
            effects.show_text(&format!("{label} +{points}"), MIN_CANVAS_SIZE / 2.0 + Vec2::Y * 44.0, YELLOW);
            effects.spawn_animation(sprites::MEDAL, MIN_CANVAS_SIZE / 2.0, Vec2::NEG_Y * 8.0, 1.3);
            effects.spawn_sparks(MIN_CANVAS_SIZE / 2.0, GOLD, 24, 150.0);
        }
        Event::PartLost { part, side, position } => {
            effects.spawn_wreckage(
                sprites::for_part(part).flip_x(side < 0),
                to_pixels(position),
                vec2(side as f32 * 60.0, -30.0),
            );
            effects.spawn_explosion(to_pixels(position), 3);
            effects.shake.start(2.0);
        }
        Event::GuardianDestroyed { core, position } => {
            spawn_guardian_explosion(sprites::for_part(core), to_pixels(position), effects)
        }
        Event::ExtraShip => effects.show_text("Extra ship", ship - Vec2::Y * text::LINE_HEIGHT, SKY),
        _ => {}
    }
}

fn spawn_kill_effects(kind: EnemyKind, position: Vec2, effects: &mut Effects) {
    if kind.stats().heavy {
        effects.spawn_explosion(position, 5);
        effects.spawn_shards(sprites::for_enemy(kind), position);
        effects.shake.start(2.0);
        effects.start_hit_stop(HEAVY_HIT_STOP_TICKS);
    } else {
        effects.spawn_explosion(position, 1);
    }
}

fn spawn_bomb_effects(ship: Vec2, effects: &mut Effects) {
    effects.spawn_ripple(ship, 330.0, SKY);
    effects.spawn_ripple(ship, 170.0, AZURE);
    for _ in 0..COMETS_PER_BOMB {
        let position = effects.rng().point_in_rect(COMET_SPAWN_AREA);
        let speed = effects.rng().float_in_range(120.0, 280.0);
        effects.spawn_animation(sprites::COMET, position, FALL_DIRECTION * speed, 0.9);
    }
    effects.shake.start(4.0);
}

fn spawn_guardian_explosion(core: Sprite, position: Vec2, effects: &mut Effects) {
    effects.spawn_shards(core, position);
    effects.spawn_explosion(position, 26);
    effects.spawn_sparks(position, YELLOW, 60, 380.0);
    effects.spawn_ripple(position, 300.0, YELLOW);
    effects.spawn_ripple(position, 200.0, ORANGE);
    effects.shake.start(6.0);
    effects.start_hit_stop(GUARDIAN_HIT_STOP_TICKS);
}

fn sound_for_event(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Fired => sound::FIRE,
        Event::Beamed => sound::RAY,
        Event::EnemyFired => sound::ENEMY_FIRE,
        Event::Hit(_) => sound::STRIKE,
        Event::Deflected(_) => sound::DEFLECT,
        Event::Destroyed(kind, _) if !kind.stats().heavy => sound::POP,
        Event::Destroyed(..) | Event::PhaseCleared(_) | Event::PartLost { .. } => sound::BOOM,
        Event::WaveDestroyed(_) | Event::ExtraShip => sound::WAVE_DOWN,
        Event::Grazed(_) | Event::CloseKill(_) => sound::GRAZE,
        Event::Cancelled { .. } => sound::CANCEL,
        Event::Collected { kind: PodKind::Points | PodKind::Cancelled, .. } => sound::POD,
        Event::Collected { .. } => sound::BIG_POD,
        Event::Gained(_) => sound::POWER,
        Event::MultiplierIncreased => sound::MULTIPLIER,
        Event::Bombed => sound::BOMB,
        Event::ShieldBroke => sound::SHIELD_BROKE,
        Event::Died(_) => sound::DEATH,
        Event::Alarm => sound::ALARM,
        Event::BeamWarned => sound::BEAM_WARNING,
        Event::BeamActivated => sound::BEAM,
        Event::ChargeWarned => sound::CHARGE_WARNING,
        Event::Charged => sound::CHARGE,
        Event::PhaseTimedOut => sound::TIME_OUT,
        Event::StarEarned { .. } | Event::Cleared => sound::STAR,
        Event::GuardianDestroyed { .. } => sound::GUARDIAN_GONE,
        Event::Erased(_) | Event::PhaseBegan(..) => return None,
    })
}

/// In semitones.
fn pitch_for_event(event: Event, state: &Shooter) -> i32 {
    match event {
        Event::Collected { .. } => SEMITONES[(state.multiplier().ilog2() as usize).min(SEMITONES.len() - 1)],
        Event::PartLost { .. } => state.guardian.map_or(0, |guardian| guardian.lost_piece_count as i32 * 2),
        _ => 0,
    }
}
