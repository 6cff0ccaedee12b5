//! The ending. The last door opens on a meadow, and the dot of every finished room comes out to play.

use super::DESCRIPTOR;
use super::drawing::{Eyes, TILE, draw_dot, get_emblem, get_idle_eyes, get_motif, get_palette};
use crate::engine::camera::ease_out;
use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{self, MARGIN};
use crate::engine::*;
use crate::games::dot::levels::puzzles;
use crate::games::dot::rules::Color as Hue;
use crate::games::dot::saves::Bests;
use crate::route::{Route, Transition};

pub const ENDING_PAGE: &str = "ending";

const SECONDS_PER_BAND: f32 = 0.4;
const FIRST_DOT_DELAY_SECONDS: f32 = 0.6;
const SECONDS_PER_DOT: f32 = 0.04;
const ROLL_SECONDS: f32 = 1.6;
const TEXT_DELAY_SECONDS: f32 = 0.4;
/// The page then closes by itself.
const DURATION_SECONDS: f32 = 5.0;
const SEMITONES_PER_BAND: i32 = 4;

/// The meadow takes this much of the screen's height.
const MEADOW_FRACTION: f32 = 0.3;
/// The rainbow reaches at most this far up the sky, to stay under the text.
const RAINBOW_FRACTION: f32 = 0.54;
const BAND_WIDTH: f32 = 12.0;
const MOTIFS_PER_BAND: usize = 13;
const FLOWER_COUNT: i32 = 40;
const DOOR_SCALE: f32 = 2.0;
const HOP_RATE: f32 = 5.0;
const HOP_PIXELS: f32 = 5.0;
const HEADLINE_HEIGHT: f32 = 34.0;
const HEADLINE_SCALE: f32 = 3.0;

pub struct Ending {
    bests: Bests,
    seconds: f32,
}

impl Ending {
    pub fn new(cx: &Context) -> Self {
        Self { bests: Bests::load(&cx.store), seconds: 0.0 }
    }

    fn count_bands(&self) -> usize {
        ((self.seconds / SECONDS_PER_BAND) as usize).min(Hue::ALL.len())
    }

    fn draw_rainbow(&self, canvas: &mut Canvas, center: Vec2) {
        let max_radius = (canvas.size.x / 2.0).min(canvas.size.y * RAINBOW_FRACTION).floor();
        for (index, hue) in Hue::ALL.into_iter().enumerate() {
            let radius = max_radius - index as f32 * BAND_WIDTH;
            canvas.with_opacity(self.seconds / SECONDS_PER_BAND - index as f32, |canvas| {
                canvas.stroke_circle(center, radius, BAND_WIDTH, get_palette(hue).flat);
                for step in 0..MOTIFS_PER_BAND {
                    let angle = -std::f32::consts::PI * (step as f32 + 0.5) / MOTIFS_PER_BAND as f32;
                    let position = center + Vec2::from_angle(angle) * (radius - BAND_WIDTH / 2.0);
                    canvas.draw_sprite_centered(get_emblem(hue).alpha(0.5), position);
                }
            });
        }
    }

    /// The dot and its twin lead, and one more follows for each finished room.
    fn draw_crowd(&self, canvas: &mut Canvas, door: Vec2, meadow: Rect, reduced_motion: bool) {
        let mut crowd = Vec::new();
        for index in 0..2 + self.bests.count_finished(puzzles()) {
            let age = self.seconds - FIRST_DOT_DELAY_SECONDS - index as f32 * SECONDS_PER_DOT;
            if age > 0.0 {
                crowd.push((
                    door.lerp(get_scattered_position(index as i32, 1, meadow), ease_out(age / ROLL_SECONDS)),
                    age,
                ));
            }
        }
        crowd.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
        for (center, age) in crowd {
            let hop = if reduced_motion { 0.0 } else { (age * HOP_RATE).sin().abs() * HOP_PIXELS };
            let eyes = if age < ROLL_SECONDS { get_idle_eyes(age) } else { Eyes::Happy };
            draw_dot(canvas, center - Vec2::Y * hop, Vec2::ONE, Vec2::ZERO, eyes);
        }
    }

    fn draw_text(&self, canvas: &mut Canvas, mut area: Rect) {
        let room_count = puzzles().len();
        let finished = self.bests.count_finished(puzzles());
        let progress = format!(
            "{finished} of {room_count} rooms · {} of {} stars",
            self.bests.count_all_stars(),
            room_count * 3
        );
        let text_style = style(WHITE).centered().outlined();
        canvas.draw_label("The End", area.cut_top(HEADLINE_HEIGHT), text_style.scale(HEADLINE_SCALE));
        canvas.draw_label("Out here, every colour can stay.", area.cut_top(LINE_HEIGHT), text_style);
        canvas.draw_label(&progress, area.cut_top(LINE_HEIGHT), style(YELLOW).centered().outlined());
    }
}

impl Screen for Ending {
    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.sound.play_music(DESCRIPTOR.music);
        let text_area = below(cx.area(), ui::corner_side(cx) + MARGIN);
        cx.ui.with_opacity(self.seconds - TEXT_DELAY_SECONDS, |canvas| self.draw_text(canvas, text_area));
        if ui::back_button(cx) || self.seconds > DURATION_SECONDS {
            Transition::Pop
        } else {
            Transition::None
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::page(DESCRIPTOR.id, ENDING_PAGE))
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        let bands = self.count_bands();
        self.seconds += seconds;
        if self.count_bands() > bands {
            cx.sound.play_pitched(sounds::dot::DOOR, bands as i32 * SEMITONES_PER_BAND);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, _: bool) {
        let mut sky = canvas.area();
        let meadow = sky.cut_bottom((sky.h * MEADOW_FRACTION).floor());
        let door = vec2(meadow.center().x, meadow.y).floor();
        canvas.fill_gradient(sky, &[NAVY, AZURE, SKY, CREAM]);
        canvas.with_viewport(sky, |canvas| self.draw_rainbow(canvas, door));
        canvas.fill_gradient(meadow, &[LIME, GREEN]);
        for flower in 0..FLOWER_COUNT {
            let hue = Hue::ALL[flower as usize % Hue::ALL.len()];
            canvas.draw_sprite_centered(get_motif(hue).alpha(0.7), get_scattered_position(flower, 0, meadow));
        }
        let door_sprite = sprites::dot::DOOR.animated(self.seconds, 2.0).scale(DOOR_SCALE);
        canvas.draw_sprite_centered(door_sprite, door - Vec2::Y * (door_sprite.size().y / 2.0 - MARGIN));
        self.draw_crowd(canvas, door, inset(meadow, TILE / 2.0), cx.reduced_motion());
    }
}

/// A pseudorandom position in `area`, determined by `index` and `kind`.
fn get_scattered_position(index: i32, kind: i32, area: Rect) -> Vec2 {
    let bits = noise(index, kind);
    let fraction = vec2((bits & 0xffff) as f32, (bits >> 16) as f32) / f32::from(u16::MAX);
    area.point() + area.size() * fraction
}
