//! The selected tile and tool, the cursor, and what each tool does at the cursor.

use super::board::{Board, clamp_to_grid};
use super::controls::{Command, Tool};
use super::session::Session;
use super::tools::{MAX_SIDE_TILES, MIN_SIDE_TILES};
use crate::ber::{Grid, tile};
use crate::engine::color::*;
use crate::engine::*;
use crate::games::maze::view::tile_map_renderer::to_vec;
use crate::grid::{Direction, Point, point};

/// With Shift held, the cursor moves this many tiles.
const FAST_STEP_TILES: i32 = 8;
const PAN_PIXELS: f32 = 48.0;
const MIN_SOUND_INTERVAL_SECONDS: f32 = 0.06;

pub struct Brush {
    pub tile: u8,
    pub tool: Tool,
    pub cursor: Point,
    /// The first corner of an unfinished rectangle.
    pub first_corner: Option<Point>,
    /// Increases after each use whose repetition would have a different effect. See `Screen::input_context`.
    pub input_context: u32,
    last_sound_time: f32,
}

impl Brush {
    /// The cursor starts on the first problem, or else at the center of the grid.
    pub fn new(session: &Session) -> Self {
        let grid = session.grid();
        let center = point(grid.width() / 2, grid.height() / 2);
        Self {
            tile: tile::WALL,
            tool: Tool::Brush,
            cursor: session.validation.problem_tiles(grid).first().copied().unwrap_or(center),
            first_corner: None,
            input_context: 0,
            last_sound_time: 0.0,
        }
    }

    /// The character that the tools write.
    fn character(&self, session: &Session) -> u8 {
        if self.tile == tile::SHARK { session.draft.shark_letter() } else { self.tile }
    }

    /// A map has one start and one exit, so every tool paints these as single tiles.
    fn is_tile_unique(&self) -> bool {
        matches!(self.tile, tile::START | tile::EXIT)
    }

    pub fn paints_while_moving(&self) -> bool {
        self.tool == Tool::Brush && !self.is_tile_unique()
    }

    pub fn needs_two_corners(&self) -> bool {
        self.tool == Tool::Rectangle && !self.is_tile_unique()
    }

    /// On the marker of a row that is too long, painting or erasing shortens the row.
    pub fn would_shorten_row(&self, position: Point, session: &Session) -> bool {
        self.tool.paints()
            && self.first_corner.is_none()
            && !session.is_validation_pending()
            && session.validation.is_long_row_marker(session.grid(), position)
    }

    pub fn select_tile(&mut self, tile: u8, session: &Session) {
        self.tile = tile;
        self.select_tool(if self.tool.paints() { self.tool } else { Tool::Brush }, session);
    }

    pub fn select_tool(&mut self, tool: Tool, session: &Session) {
        self.tool = tool;
        self.reset_cursor(session);
    }

    /// Cancels an unfinished rectangle, and fits the cursor to the tool and to the size of the grid.
    pub fn reset_cursor(&mut self, session: &Session) {
        self.first_corner = None;
        let position = if self.tool == Tool::Resize { session.draft.bottom_right() } else { self.cursor };
        self.set_cursor(position, session.grid());
    }

    /// With `Tool::Resize` the cursor is the new bottom right corner, and so may leave `grid`.
    pub fn set_cursor(&mut self, position: Point, grid: &Grid) {
        let clamp_to_limits = |coordinate: i32| coordinate.clamp(MIN_SIDE_TILES - 1, MAX_SIDE_TILES - 1);
        self.cursor = match self.tool {
            Tool::Resize => point(clamp_to_limits(position.x), clamp_to_limits(position.y)),
            _ => clamp_to_grid(grid, position),
        };
    }

    pub fn move_cursor(
        &mut self,
        direction: Direction,
        session: &mut Session,
        board: &mut Board,
        cx: &Context,
    ) {
        let offset = direction.offset() * if cx.input.holds(Button::Shift) { FAST_STEP_TILES } else { 1 };
        if self.tool == Tool::Pan {
            board.pan(to_vec(offset) * -PAN_PIXELS);
            return self.set_cursor(board.tile_at(board.area.center()), session.grid());
        }
        let start = self.cursor;
        self.set_cursor(start + offset, session.grid());
        board.scroll_to(self.cursor, session.grid());
        if Command::UseTool.is_held(&cx.input) {
            self.continue_stroke(start, self.cursor, session);
        }
    }

    /// Paints a line from `start` to `end`, if the tool paints while moving.
    pub fn continue_stroke(&self, start: Point, end: Point, session: &mut Session) {
        if self.paints_while_moving() {
            let character = self.character(session);
            session.draft.drawing.paint_line(start, end, character);
        }
    }

    /// A rectangle takes two calls, one for each corner.
    pub fn use_tool(&mut self, session: &mut Session) {
        if self.would_shorten_row(self.cursor, session) {
            return self.shorten_row(self.cursor, session);
        }
        let character = self.character(session);
        let drawing = &mut session.draft.drawing;
        match self.tool {
            Tool::Pan => {}
            Tool::Resize => {
                drawing.resize(self.cursor + point(1, 1));
                self.input_context += 1;
            }
            _ if self.is_tile_unique() => drawing.place_unique(self.cursor, character),
            Tool::Brush => drawing.paint(self.cursor, character),
            Tool::Fill => drawing.flood_fill(self.cursor, character),
            Tool::Rectangle if let Some(corner) = self.first_corner.take() => {
                drawing.paint_rectangle(corner, self.cursor, character);
            }
            Tool::Rectangle => {
                self.first_corner = Some(self.cursor);
                self.input_context += 1;
            }
        }
    }

    pub fn erase(&mut self, position: Point, session: &mut Session) {
        if self.would_shorten_row(position, session) {
            self.shorten_row(position, session);
        } else {
            session.draft.drawing.paint(position, tile::FLOOR);
        }
    }

    fn shorten_row(&mut self, first_excess_tile: Point, session: &mut Session) {
        session.draft.drawing.shorten_row(first_excess_tile);
        self.set_cursor(self.cursor, session.grid());
        self.input_context += 1;
    }

    /// Plays the sound of a change of tiles. `command` is `None` if a pointer made the change.
    pub fn play_sound(&mut self, command: Option<Command>, cx: &Context) {
        if cx.time - self.last_sound_time < MIN_SOUND_INTERVAL_SECONDS {
            return;
        }
        self.last_sound_time = cx.time;
        cx.sound.play(match (command, self.tool) {
            (Some(Command::Undo | Command::Redo), _) => sounds::maze::UNDO,
            (_, Tool::Brush) if self.tile == tile::WALL => sounds::editor::ROCK,
            (_, Tool::Brush) => sounds::editor::DROP,
            _ => sounds::editor::POUR,
        });
    }

    /// `is_active` is false while the pointer in use is not on `board`.
    pub fn draw_cursor(&self, canvas: &mut Canvas, board: &Board, is_active: bool) {
        if self.tool == Tool::Resize {
            board.draw_highlight(canvas, point(0, 0), self.cursor, SKY);
            board.draw_highlight(canvas, self.cursor, self.cursor, ACCENT);
        } else if self.tool.paints() && is_active {
            board.draw_highlight(canvas, self.first_corner.unwrap_or(self.cursor), self.cursor, WHITE);
        }
    }
}
