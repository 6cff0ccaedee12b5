//! Scrolls a sector's scenery, and animates the jump to the next sector.

use super::scenery;
use crate::engine::color::INK;
use crate::engine::*;
use crate::games::shooter::rules::waves::WAVES_PER_SECTOR;
use crate::games::shooter::rules::{Scope, Segment, Shooter};

const SECONDS_PER_WAVE: f32 = 20.0;
const JUMP_SECONDS: f32 = 2.0;
/// Factors of the scroll speed, at the midpoint of a jump and with reduced motion.
const JUMP_SPEED_FACTOR: f32 = 9.0;
const REDUCED_MOTION_SPEED_FACTOR: f32 = 0.3;
/// The scenery darkens by this much for a guardian, so that its patterns stand out.
const GUARDIAN_DIMMING: f32 = 0.3;
const DIMMING_PER_SECOND: f32 = 0.25;

pub struct Backdrop {
    sector: i32,
    /// The scroll position, in seconds at the default speed.
    seconds: f32,
    /// From 0 to 1.
    jump_progress: f32,
    dimming: f32,
}

impl Backdrop {
    /// The initial scroll position depends on the wave, so that a resumed run looks about the same.
    pub fn new(state: &Shooter) -> Self {
        let seconds = (state.wave % WAVES_PER_SECTOR) as f32 * SECONDS_PER_WAVE;
        Self { sector: visible_sector(state), seconds, jump_progress: 0.0, dimming: 0.0 }
    }

    /// During a jump the scroll speeds up, and the scenery changes while it is dark.
    pub fn update(&mut self, state: &Shooter, seconds: f32, reduced_motion: bool) {
        let sector = visible_sector(state);
        if sector != self.sector || self.jump_progress > 0.0 {
            self.jump_progress += seconds / JUMP_SECONDS;
        }
        if sector != self.sector && self.jump_progress >= 0.5 {
            self.sector = sector;
            self.seconds = 0.0;
        }
        if self.jump_progress >= 1.0 {
            self.jump_progress = 0.0;
        }
        let speed_factor = if reduced_motion {
            REDUCED_MOTION_SPEED_FACTOR
        } else {
            1.0 + JUMP_SPEED_FACTOR * self.darkness()
        };
        self.seconds += seconds * speed_factor;
        let darkening = if state.guardian.is_some() { DIMMING_PER_SECOND } else { -DIMMING_PER_SECOND };
        self.dimming = (self.dimming + darkening * seconds).clamp(0.0, GUARDIAN_DIMMING);
    }

    /// Fills the canvas, around a field whose corner is at `corner`.
    pub fn draw(&self, canvas: &mut Canvas, corner: Vec2) {
        scenery::for_sector(self.sector).draw(canvas, corner, self.seconds);
        canvas.fill_all(INK.alpha(self.darkness().max(self.dimming)));
    }

    fn darkness(&self) -> f32 {
        1.0 - (self.jump_progress * 2.0 - 1.0).abs()
    }
}

/// The ending shows the first sector.
fn visible_sector(state: &Shooter) -> i32 {
    let is_home = state.scope == Scope::Run && matches!(state.segment, Segment::Ending | Segment::Won);
    if is_home { 0 } else { state.sector() }
}
