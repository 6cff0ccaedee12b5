//! The screen's regions. Only a tall card on a small screen overlaps the field.

use super::controls::BUTTONS;
use crate::engine::input::Device;
use crate::engine::ui::MARGIN;
use crate::engine::*;
use crate::framework::{free_area, pause_button};
use crate::games::rogue::rules::{HEIGHT, WIDTH};
use crate::grid::{Point, point};

const STATUS_SIZE: Vec2 = vec2(135.0, 58.0);
pub const SLOT: f32 = 18.0;
const BAR_WIDTH: f32 = STATUS_SIZE.x + 2.0 * MARGIN;
/// A narrower landscape canvas has its bar at the top.
const MIN_WIDE_LAYOUT_WIDTH: f32 = 380.0;
/// The minimum and maximum size of `info`, beside the field or under it.
const INFO_WIDTH_RANGE: (f32, f32) = (120.0, 170.0);
const INFO_HEIGHT_RANGE: (f32, f32) = (44.0, 110.0);
/// Minimap pixels per tile.
const LARGE_MINIMAP_SCALE: f32 = 3.0;
const SMALL_MINIMAP_SCALE: f32 = 2.0;

#[derive(Default)]
pub struct Layout {
    /// The bar is at the left, and not at the top.
    pub is_wide: bool,
    pub bar: Rect,
    pub status: Rect,
    /// The gear and the chips. It and `list` are empty unless `is_wide`.
    pub slots: Rect,
    /// The sidebar's rows.
    pub list: Rect,
    pub minimap: Rect,
    pub zoom_button: Rect,
    /// The viewport, which is centered on the hero.
    pub field: Rect,
    /// A boss's health, the prompt and the latest messages.
    pub info: Rect,
    /// The background of `info`, which extends under the buttons.
    pub info_backdrop: Rect,
}

impl Layout {
    pub fn new(cx: &Context) -> Self {
        let mut area = free_area(cx, BUTTONS.len());
        let is_wide = area.w > area.h && area.w >= MIN_WIDE_LAYOUT_WIDTH;
        let mut layout =
            if is_wide { Self::with_side_bar(&mut area, cx) } else { Self::with_top_bar(&mut area, cx) };
        let unused_width = area.w - area.h;
        let is_beside = unused_width >= INFO_WIDTH_RANGE.0 / 2.0;
        let mut info = if is_beside {
            area.cut_right(unused_width.clamp(INFO_WIDTH_RANGE.0, INFO_WIDTH_RANGE.1))
        } else {
            area.cut_bottom((area.h - area.w).clamp(INFO_HEIGHT_RANGE.0, INFO_HEIGHT_RANGE.1))
        };
        layout.field = area;
        layout.info_backdrop = Rect { w: cx.size.x, h: cx.size.y, ..info };
        if is_beside && cx.input.pointing() {
            info.cut_top(pause_button(cx).bottom());
        }
        // With a mouse, the buttons overlay the right edge of a landscape canvas.
        if cx.input.device == Device::Mouse && cx.size.x >= cx.size.y {
            info.cut_right(pause_button(cx).w);
        }
        layout.info = inset(info, MARGIN / 2.0);
        layout
    }

    fn with_side_bar(area: &mut Rect, cx: &Context) -> Self {
        let bar = area.cut_left(BAR_WIDTH);
        let mut area = inset(bar, MARGIN);
        let status = area.cut_top(STATUS_SIZE.y);
        area.cut_top(MARGIN);
        let slots = area.cut_top(SLOT);
        area.cut_top(MARGIN);
        let minimap = area.cut_bottom(HEIGHT as f32 * LARGE_MINIMAP_SCALE);
        area.cut_bottom(MARGIN / 2.0);
        let pause = pause_button(cx);
        let zoom_button = pause.offset(vec2(-pause.w, 0.0));
        Self { is_wide: true, bar, status, slots, list: area, minimap, zoom_button, ..Self::default() }
    }

    fn with_top_bar(area: &mut Rect, cx: &Context) -> Self {
        let pause = pause_button(cx);
        let bar = Rect { w: cx.size.x, ..area.cut_top(STATUS_SIZE.y + 2.0 * MARGIN) };
        let mut area = inset(bar, MARGIN);
        let status = area.cut_left(STATUS_SIZE.x);
        area.cut_left(MARGIN);
        let dot = ((pause.x - area.x) / WIDTH as f32).floor().clamp(1.0, SMALL_MINIMAP_SCALE);
        let minimap = area.cut_left(WIDTH as f32 * dot).cut_top(HEIGHT as f32 * dot);
        Self { bar, status, minimap, zoom_button: pause.offset(vec2(0.0, pause.h)), ..Self::default() }
    }

    pub fn tile_on_minimap(&self, position: Vec2) -> Option<Point> {
        let tile = (position - self.minimap.point()) * WIDTH as f32 / self.minimap.w;
        self.minimap.contains(position).then(|| point(tile.x as i32, tile.y as i32))
    }
}
