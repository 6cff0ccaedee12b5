//! The transform from floor pixels to canvas pixels.

use super::floor_renderer::{TILE, tile_center};
use super::layout::Layout;
use crate::engine::camera::approach;
use crate::engine::*;
use crate::games::rogue::rules::{Rogue, SIGHT_RADIUS, distance};
use crate::games::rogue::saves::{SETTINGS_KEY, Settings, Zoom};
use crate::grid::{Point, point};

const FOLLOW_RATE: f32 = 12.0;
/// The scale may shrink to this fraction of its maximum, to keep the art's pixels equal in size.
const MIN_FILL_FRACTION: f32 = 0.85;
/// The hero's position in the title's demo, as a fraction of the canvas size.
const LANDSCAPE_DEMO_FOCUS: Vec2 = vec2(0.19, 0.52);
const PORTRAIT_DEMO_FOCUS: Vec2 = vec2(0.5, 0.8);

impl Zoom {
    const ALL: [Self; 3] = [Self::Far, Self::Fit, Self::Near];

    /// The number of tiles visible on each side of the hero.
    fn radius(self) -> i32 {
        match self {
            Self::Far => SIGHT_RADIUS + 4,
            Self::Fit => SIGHT_RADIUS,
            Self::Near => SIGHT_RADIUS - 2,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// In floor pixels.
    pub center: Vec2,
    zoom: Zoom,
    pub is_demo: bool,
    /// In tiles. The camera zooms out if a visible monster would be off screen.
    max_monster_distance: i32,
    wheel_accumulator: f32,
}

impl Camera {
    pub fn new(is_demo: bool, cx: &Context) -> Self {
        let Settings { zoom } = cx.store.load(SETTINGS_KEY).unwrap_or_default();
        Self { zoom, is_demo, ..Self::default() }
    }

    pub fn follow(&mut self, game: &Rogue, seconds: f32) {
        let hero = game.hero.position;
        self.center = approach(self.center, tile_center(hero), FOLLOW_RATE, seconds);
        self.max_monster_distance =
            game.monsters_in_view().map(|monster| distance(monster.position, hero)).max().unwrap_or(0);
    }

    pub fn cycle_zoom(&mut self, cx: &mut Context) {
        self.set_zoom(ui::cycle_choice(&Zoom::ALL, self.zoom, 1), cx);
    }

    /// Accumulates `notches`, since a trackpad sends fractions of one.
    pub fn zoom_by_wheel(&mut self, notches: f32, cx: &mut Context) {
        self.wheel_accumulator += notches;
        let index = (self.zoom as i32 + self.wheel_accumulator as i32).clamp(0, Zoom::ALL.len() as i32 - 1);
        self.wheel_accumulator = self.wheel_accumulator.fract();
        self.set_zoom(Zoom::ALL[index as usize], cx);
    }

    fn set_zoom(&mut self, zoom: Zoom, cx: &mut Context) {
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            cx.store.save(SETTINGS_KEY, &Settings { zoom });
        }
    }

    /// Canvas pixels per floor pixel.
    pub fn scale(&self, cx: &Context) -> f32 {
        if self.is_demo {
            return 1.0;
        }
        let radius =
            if self.max_monster_distance > self.zoom.radius() { SIGHT_RADIUS } else { self.zoom.radius() };
        let max_scale = Layout::new(cx).field.size().min_element() / ((2 * radius + 1) as f32 * TILE);
        integer_pixel_zoom(max_scale, max_scale * MIN_FILL_FRACTION, cx.input.scale)
    }

    /// The floor origin's offset from the canvas origin, in floor pixels.
    fn offset(&self, cx: &Context) -> Vec2 {
        let focus = match self.is_demo {
            false => Layout::new(cx).field.center(),
            true if cx.size.x > cx.size.y => cx.size * LANDSCAPE_DEMO_FOCUS,
            true => cx.size * PORTRAIT_DEMO_FOCUS,
        };
        (focus / self.scale(cx)).round() - self.center.round()
    }

    /// Calls `draw` in floor coordinates, with the visible rectangle.
    pub fn with_world_transform(
        &self,
        canvas: &mut Canvas,
        cx: &Context,
        draw: impl FnOnce(&mut Canvas, Rect),
    ) {
        let offset = self.offset(cx);
        canvas.with_scale(self.scale(cx), |canvas| {
            let view = canvas.area().offset(-offset);
            canvas.with_offset(offset, |canvas| draw(canvas, view));
        });
    }

    pub fn tile_at(&self, position: Vec2, cx: &Context) -> Point {
        let tile = ((position / self.scale(cx) - self.offset(cx)) / TILE).floor();
        point(tile.x as i32, tile.y as i32)
    }

    /// Returns the center of `tile` on the canvas.
    pub fn tile_to_canvas(&self, tile: Point, cx: &Context) -> Vec2 {
        (tile_center(tile) + self.offset(cx)) * self.scale(cx)
    }
}
