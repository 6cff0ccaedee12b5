//! Choosing a room, a chapter at a time. Every one is open from the start.

use super::DESCRIPTOR;
use super::drawing::{get_motif, get_palette};
use crate::engine::color::*;
use crate::engine::input::{DOWN, LEFT, RIGHT, UP};
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{self, Grid, MARGIN};
use crate::engine::*;
use crate::games::dot::levels::{CHAPTERS, Level, levels};
use crate::games::dot::rules::{Color as Hue, Room, Tile};
use crate::games::dot::saves::Bests;
use crate::grid::{Point, point, rectangle};
use crate::route::{Route, Transition};

pub const ROOMS_PAGE: &str = "rooms";
const MAX_WIDTH: f32 = 560.0;
const MIN_TAB_WIDTH: f32 = 52.0;
const MIN_TAB_HEIGHT: f32 = 22.0;
const PROGRESS_BAR_HEIGHT: f32 = 2.0;
/// Columns and rows that hold the longest chapter.
const WIDE_GRID: Vec2 = vec2(5.0, 2.0);
const NARROW_GRID: Vec2 = vec2(3.0, 4.0);
const MEDIUM_GRID: Vec2 = vec2(4.0, 3.0);
const MAX_CELL_HEIGHT: f32 = 116.0;
const CARD_GAP: f32 = 2.0;
const CARD_PADDING: f32 = 4.0;
const MOTIF_SPACING: f32 = 32.0;
const STAR_PITCH: f32 = 9.0;

pub struct RoomSelect {
    /// Its index in `CHAPTERS`.
    chapter: usize,
    grid: Grid,
    bests: Bests,
}

impl RoomSelect {
    pub fn new(cx: &Context) -> Self {
        let mut select = Self { chapter: 0, grid: Grid::default(), bests: Bests::load(&cx.store) };
        select.focus_level(select.bests.find_first_unfinished().unwrap_or(&levels()[0]));
        select
    }

    fn levels(&self) -> &'static [Level] {
        CHAPTERS[self.chapter].levels()
    }

    fn focus_level(&mut self, level: &Level) {
        self.chapter = level.chapter_index().unwrap_or(0);
        self.grid.focus = self.levels().iter().position(|other| other.id == level.id).unwrap_or(0);
    }

    /// Moving the focus off an edge of the grid leads to the next chapter, or to the one before.
    fn change_chapter(&mut self, columns: usize, cx: &Context) -> bool {
        let focus = self.grid.focus;
        let last = self.levels().len() - 1;
        let numbers = CHAPTERS[self.chapter].numbers();
        let number = match cx.input.menu_action() {
            Some(RIGHT) if focus == last => numbers.end,
            Some(DOWN) if focus / columns == last / columns => numbers.end,
            Some(LEFT) if focus == 0 => numbers.start + levels().len() - 1,
            Some(UP) if focus < columns => numbers.start + levels().len() - 1,
            _ => return false,
        };
        self.focus_level(&levels()[number % levels().len()]);
        true
    }

    fn show_tabs(&mut self, area: &mut Rect, cx: &mut Context) {
        let fits_one_row = area.w >= MIN_TAB_WIDTH * CHAPTERS.len() as f32;
        let tabs_per_row = if fits_one_row { CHAPTERS.len() } else { CHAPTERS.len().div_ceil(2) };
        let width = (area.w / tabs_per_row as f32).floor();
        let mut row = Rect::default();
        for (index, chapter) in CHAPTERS.iter().enumerate() {
            if index % tabs_per_row == 0 {
                row = area.cut_top(cx.input.min_hit_size().max(MIN_TAB_HEIGHT).floor());
            }
            let tab = row.cut_left(width);
            if cx.input.tapped(tab).is_some() && index != self.chapter {
                self.focus_level(&chapter.levels()[0]);
                cx.sound.play(sounds::ui::MOVE);
            }
            let mut face = inset(tab, CARD_GAP);
            let is_open = index == self.chapter;
            cx.ui.fill_rounded_rect(face, if is_open { SLATE } else { DUSK.alpha(0.5) });
            let puzzle_count = chapter.levels().iter().filter(|level| !level.is_playground()).count();
            let fraction = self.bests.count_finished(chapter.levels()) as f32 / puzzle_count as f32;
            ui::draw_progress_bar(&mut cx.ui, face.cut_bottom(PROGRESS_BAR_HEIGHT), fraction, ACCENT);
            let label_style = style(if is_open { WHITE } else { SILVER }).centered();
            let node = Node::new(Role::Button, chapter.name, tab);
            cx.ui.with_node(node, |canvas| canvas.draw_label(chapter.name, face, label_style));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, level: &Level, mut area: Rect) {
        let mut line = area.cut_bottom(LINE_HEIGHT);
        draw_thumbnail(canvas, &level.room, area);
        let number = level.number().unwrap_or(0).to_string();
        if level.is_playground() {
            return canvas.draw_label("Play", line, style(WHITE).centered());
        }
        canvas.draw_label(&number, line, style(WHITE));
        for star in (0..3).rev() {
            let is_unearned = star >= self.bests.count_stars(level);
            canvas.draw_sprite_centered(
                sprites::dot::STAR.frame(is_unearned.into()),
                line.cut_right(STAR_PITCH).center(),
            );
        }
        if self.bests.get(&level.id).is_some_and(|best| best.unaided.is_none()) {
            let icon = sprites::ui::HINT;
            canvas.draw_sprite(icon, vec2(area.right() - icon.size().x, area.y));
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, mut area: Rect) {
        let level = &self.levels()[self.grid.focus];
        canvas.draw_label(level.name(), area.cut_top(LINE_HEIGHT), style(ACCENT).centered());
        let best = self.bests.get(&level.id).cloned().unwrap_or_default();
        let details = [
            Some(format!("Par {}", level.par)),
            best.unaided.map(|switches| format!("Best {switches}")),
            best.with_help.map(|switches| format!("With help {switches}")),
            CHAPTERS[self.chapter].is_optional.then(|| "Optional".into()),
        ];
        if !level.is_playground() {
            let record = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            canvas.draw_label(&record, area.cut_top(LINE_HEIGHT), style(SILVER).centered());
        }
    }
}

impl Screen for RoomSelect {
    fn route(&self) -> Option<Route> {
        Some(Route::page(DESCRIPTOR.id, ROOMS_PAGE))
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.bests = Bests::load(&cx.store);
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.sound.play_music(DESCRIPTOR.music);
        if ui::back_button(cx) {
            return Transition::Pop;
        }
        let mut area = column(ui::heading(cx, "Rooms"), MAX_WIDTH);
        self.show_tabs(&mut area, cx);
        area.cut_top(MARGIN);
        area.cut_bottom(LINE_HEIGHT * 2.0 + MARGIN);
        let shape = match area.w / area.h {
            ..0.9 => NARROW_GRID,
            ..1.6 => MEDIUM_GRID,
            _ => WIDE_GRID,
        };
        let cell = (area.size() / shape).floor().min(vec2(area.w, MAX_CELL_HEIGHT));
        if self.change_chapter(shape.x as usize, cx) {
            cx.sound.play(sounds::ui::MOVE);
            cx.input.consume();
        }
        match self.grid.update(cx, area, cell, self.levels().len()) {
            Some(index) => Transition::Push(Route::level(DESCRIPTOR.id, &self.levels()[index].slug())),
            None => Transition::None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        draw_backdrop(canvas);
        for (index, cell) in self.grid.cells() {
            let card = inset(cell, CARD_GAP);
            ui::draw_cell(canvas, card, index == self.grid.focus, 1.0);
            let level = &self.levels()[index];
            let node = Node::new(Role::Button, level.name(), card).with_focus(self.grid.has_focus(index));
            let node = node.with_value(format!("{} of 3 stars", self.bests.count_stars(level)));
            canvas.with_node(node, |canvas| self.draw_card(canvas, level, inset(card, CARD_PADDING)));
        }
        self.draw_caption(canvas, below(canvas.area(), self.grid.bounds().bottom() + MARGIN));
    }
}

/// The four colors' shapes, scattered faintly on the dark.
fn draw_backdrop(canvas: &mut Canvas) {
    canvas.fill_gradient(canvas.area(), &[NIGHT, INK]);
    let last = (canvas.size / MOTIF_SPACING).ceil();
    for cell in rectangle(point(0, 0), point(last.x as i32, last.y as i32)) {
        let hue = Hue::White.cycled((cell.x + cell.y) as usize);
        let stagger = if cell.y % 2 == 0 { 0.0 } else { 0.5 };
        let center = vec2(cell.x as f32 + stagger, cell.y as f32 + 0.5) * MOTIF_SPACING;
        canvas.draw_sprite_centered(get_motif(hue).silhouette(get_palette(hue).flat).alpha(0.18), center);
    }
}

/// Draws `room` without its border, scaled to fit `area`.
fn draw_thumbnail(canvas: &mut Canvas, room: &Room, area: Rect) {
    let inside = vec2(room.size.x as f32, room.size.y as f32) - 2.0;
    let side = ((area.size() - 2.0) / inside).min_element().floor().max(1.0);
    let map = centered(area, inside * side);
    let square = |cell: Point| {
        Rect::new(map.x + (cell.x - 1) as f32 * side, map.y + (cell.y - 1) as f32 * side, side, side)
    };
    let small = |cell: Point| inset(square(cell), (side / 5.0).round());
    canvas.fill_rounded_rect(inset(map, -1.0), INK);
    for (cell, tile) in room.tiles().filter(|(_, tile)| *tile != Tile::Border) {
        canvas.fill_rect(square(cell), SILVER);
        match tile {
            Tile::Wall(hue) => canvas.fill_rect(square(cell), get_palette(hue).flat),
            Tile::Thorn(hue) => canvas.fill_rounded_rect(small(cell), get_palette(hue).flat),
            Tile::Door(hue) => {
                canvas.fill_rounded_rect(square(cell), ORANGE);
                canvas.fill_rect(small(cell), hue.map_or(YELLOW, |hue| get_palette(hue).flat));
            }
            Tile::Floor | Tile::Border => {}
        }
    }
    for block in &room.blocks {
        canvas.fill_rect(inset(small(block.cell), -1.0), INK);
        canvas.fill_rect(small(block.cell), get_palette(block.color).flat);
    }
    for &dot in &room.dots {
        canvas.fill_circle(square(dot).center(), small(dot).w / 2.0 + 1.0, NIGHT);
    }
}
