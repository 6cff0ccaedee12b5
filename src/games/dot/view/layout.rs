//! The screen layout. The heading and the buttons take strips off the edges, and the room fills the rest.

use super::drawing::TILE;
use crate::engine::input::Device;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::MARGIN;
use crate::engine::*;
use crate::framework::pause_button;
use crate::games::dot::rules::{Color as Hue, Room};
use crate::grid::{Direction, Point};

/// Of the outer border's tiles, only this much shows.
const BORDER_WIDTH: f32 = 10.0;
const MIN_BUTTON_SIDE: f32 = 28.0;
const BUTTON_GAP: f32 = 8.0;
/// Beside or under a color's button, for the name of its key.
const KEYCAP_SPACE: f32 = 15.0;
const KEY_HINTS_HEIGHT: f32 = 18.0;
/// Under this width, a message needs two lines.
const MIN_WIDTH_FOR_ONE_LINE: f32 = 400.0;
/// The room is drawn with a whole number of the window's pixels to each of its own,
/// unless it would then fill less than this fraction of the space.
const MIN_FILL_FRACTION: f32 = 0.85;

pub struct Layout {
    pub is_upright: bool,
    pub heading: Rect,
    pub message: Rect,
    /// In the order of `Hue::ALL`.
    pub colors: [Rect; 4],
    /// None where the framework's buttons or a touch screen replace the keys.
    pub key_hints: Option<Rect>,
    /// The area available to the room.
    pub available_area: Rect,
    pub placement: Placement,
}

/// How a room lies on the canvas. The board's own pixels are measured from its center.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub center: Vec2,
    pub zoom: f32,
    /// It is turned a quarter clockwise, to suit an upright screen.
    pub is_rotated: bool,
    room_size: Point,
}

impl Layout {
    pub fn new(room: &Room, cx: &Context) -> Self {
        let is_upright = cx.size.x < cx.size.y;
        let lines = if cx.size.x < MIN_WIDTH_FOR_ONE_LINE { 2.0 } else { 1.0 };
        let side = cx.input.min_hit_size().max(MIN_BUTTON_SIDE).ceil();
        let pitch = side + BUTTON_GAP;
        let mut area = cx.area();
        let pause = pause_button(cx);
        let heading = area.cut_top((pause.bottom() + pause.y).ceil());
        let message = area.cut_top(LINE_HEIGHT * lines + MARGIN);
        // The framework's buttons take the bottom edge of an upright screen, and the right edge of a wide one.
        let (key_hints, colors) = if is_upright {
            let foot = area.cut_bottom(pitch);
            let key_hints = (!cx.input.pointing()).then_some(foot);
            if key_hints.is_some() {
                area.cut_bottom(KEYCAP_SPACE);
            }
            (key_hints, align_buttons(area.cut_bottom(pitch + MARGIN), side, Vec2::X * pitch))
        } else {
            let key_hints = (cx.input.device != Device::Touch).then(|| area.cut_bottom(KEY_HINTS_HEIGHT));
            area.cut_bottom(MARGIN);
            area.cut_right(pitch + KEYCAP_SPACE);
            (key_hints, align_buttons(area.cut_left(pitch + KEYCAP_SPACE), side, Vec2::Y * pitch))
        };
        let available_area = column(area, area.w - MARGIN);
        let placement = Placement::fit(room, available_area, is_upright, cx.input.scale);
        Self { is_upright, heading, message, colors, key_hints, available_area, placement }
    }

    pub fn find_color_button(&self, position: Vec2) -> Option<Hue> {
        Hue::ALL.into_iter().find(|&hue| self.colors[hue as usize].contains(position))
    }
}

/// Returns square buttons whose centers are `step` apart, centered in `area`.
fn align_buttons<const N: usize>(area: Rect, side: f32, step: Vec2) -> [Rect; N] {
    let middle = centered(area, Vec2::splat(side));
    std::array::from_fn(|index| middle.offset((step * (index as f32 - (N - 1) as f32 / 2.0)).floor()))
}

impl Placement {
    /// `scale` is the window's pixels to one of the canvas.
    pub fn fit(room: &Room, available_area: Rect, is_upright: bool, scale: f32) -> Self {
        let is_rotated = is_upright && available_area.h > available_area.w && room.size.x > room.size.y;
        let unzoomed =
            Self { center: available_area.center().floor(), zoom: 1.0, is_rotated, room_size: room.size };
        let max_zoom = (available_area.size() / unzoomed.frame().size()).min_element();
        Self { zoom: integer_pixel_zoom(max_zoom, max_zoom * MIN_FILL_FRACTION, scale), ..unzoomed }
    }

    /// Around the room, in the board's pixels.
    pub fn frame(&self) -> Rect {
        let size = self.rotate(self.room_size).abs() * TILE;
        inset(centered(Rect::default(), size), TILE - BORDER_WIDTH)
    }

    /// Around the room, on the canvas.
    pub fn bounds(&self) -> Rect {
        let size = self.frame().size() * self.zoom;
        Rect::new(self.center.x - size.x / 2.0, self.center.y - size.y / 2.0, size.x, size.y)
    }

    /// The center of `tile`, in the board's pixels.
    pub fn get_center(&self, tile: Point) -> Vec2 {
        let last = self.room_size - Point { x: 1, y: 1 };
        (self.rotate(tile) - self.rotate(last) / 2.0) * TILE
    }

    pub fn to_canvas(self, center: Vec2) -> Vec2 {
        self.center + center * self.zoom
    }

    /// Converts an offset in the room to one on the screen.
    pub fn rotate(&self, step: Point) -> Vec2 {
        let step = vec2(step.x as f32, step.y as f32);
        if self.is_rotated { step.perp() } else { step }
    }

    pub fn to_room_direction(self, on_screen: Direction) -> Direction {
        if self.is_rotated { on_screen.rotated(3) } else { on_screen }
    }
}
