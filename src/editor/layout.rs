//! The rectangles of the board, the buttons and the text.

use crate::engine::input::Device;
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::*;

const MIN_BUTTON_SIDE: f32 = 24.0;
/// Between the buttons and the edges of their bar.
const PADDING: f32 = 2.0;
/// On either side of a group of buttons in the top bar.
const GROUP_GAP: f32 = 6.0;
const STATUS_PADDING: f32 = 5.0;
pub const STATUS_ICON_WIDTH: f32 = 18.0;
pub const HINTS_HEIGHT: f32 = 16.0;
/// A narrower canvas reserves two lines for the status, so that the board seldom moves when the status changes.
const MIN_ONE_LINE_WIDTH: f32 = 480.0;

/// These widths are counted in buttons.
const PAIR_WIDTH: f32 = 2.0;
const TILES_WIDTH: f32 = 6.0;
const TOOLS_WIDTH: f32 = 5.0;

/// Each group of buttons gets a strip that is one button thick.
#[derive(Default)]
pub struct Layout {
    pub board: Rect,
    /// These surround the board, and contain every other rectangle.
    pub bars: Vec<Rect>,
    pub title: Rect,
    pub status: Rect,
    /// `None` on a touch screen.
    pub hints: Option<Rect>,
    pub exit: Rect,
    pub playtest_and_menu: Rect,
    pub undo_and_redo: Rect,
    pub tiles: Rect,
    pub tools: Rect,
}

impl Layout {
    /// `status` is the text that must fit in the status area.
    pub fn new(status: &str, cx: &Context) -> Self {
        let button_side = cx.input.min_hit_size().max(MIN_BUTTON_SIDE);
        let mut layout = Self { board: cx.area(), ..Self::default() };
        layout.cut_top_bar(button_side);
        if cx.size.x < cx.size.y {
            layout.cut_bottom_buttons(button_side);
            layout.cut_text_bars(status, cx);
        } else {
            layout.cut_text_bars(status, cx);
            layout.cut_side_buttons(button_side);
        }
        layout
    }

    fn cut_top_bar(&mut self, button_side: f32) {
        let bar = self.board.cut_top(button_side + PADDING * 2.0);
        self.bars.push(bar);
        self.title = inset(bar, PADDING);
        self.exit = self.title.cut_left(button_side);
        self.title.cut_left(GROUP_GAP);
        self.playtest_and_menu = self.title.cut_right(button_side * PAIR_WIDTH);
        self.title.cut_right(GROUP_GAP);
    }

    /// Portrait orientation: two rows under the board.
    fn cut_bottom_buttons(&mut self, button_side: f32) {
        let bar = self.board.cut_bottom(button_side * 2.0 + PADDING);
        self.bars.push(bar);
        let row_length = TOOLS_WIDTH + PAIR_WIDTH;
        let button_side = button_side.min((bar.w / row_length).floor());
        let mut rows = column(bar, button_side * row_length + GROUP_GAP);
        let mut upper_row = rows.cut_top(button_side);
        self.tools = upper_row.cut_left(button_side * TOOLS_WIDTH);
        self.undo_and_redo = upper_row.cut_right(button_side * PAIR_WIDTH);
        self.tiles = column(rows.cut_top(button_side), button_side * TILES_WIDTH);
    }

    /// Landscape orientation: a column on either side of the board, with undo and redo in the top bar.
    fn cut_side_buttons(&mut self, button_side: f32) {
        self.undo_and_redo = self.title.cut_right(button_side * PAIR_WIDTH);
        self.title.cut_right(GROUP_GAP);
        let left = self.board.cut_left(button_side + PADDING * 2.0);
        let right = self.board.cut_right(button_side + PADDING * 2.0);
        self.bars.extend([left, right]);
        let button_side = button_side.min((left.h / TILES_WIDTH).floor());
        self.tiles = centered(left, vec2(button_side, button_side * TILES_WIDTH));
        self.tools = centered(right, vec2(button_side, button_side * TOOLS_WIDTH));
    }

    fn cut_text_bars(&mut self, status: &str, cx: &Context) {
        let width = cx.size.x - ui::MARGIN * 2.0;
        if cx.input.device != Device::Touch {
            let bar = self.board.cut_bottom(HINTS_HEIGHT);
            self.bars.push(bar);
            self.hints = Some(column(bar, width));
        }
        let min_line_count = if cx.size.x < MIN_ONE_LINE_WIDTH { 2 } else { 1 };
        let line_count = wrap(status, width - STATUS_ICON_WIDTH).len().max(min_line_count);
        let bar = self.board.cut_bottom(STATUS_PADDING + LINE_HEIGHT * line_count as f32);
        self.bars.push(bar);
        self.status = column(below(bar, STATUS_PADDING), width);
    }
}
