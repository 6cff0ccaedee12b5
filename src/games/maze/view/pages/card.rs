//! One map in a gallery: its thumbnail, name, stars and bests.

use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, text_width, truncate_to_width};
use crate::engine::*;
use crate::framework::GameId;
use crate::framework::run_key;
use crate::games::maze::catalog;
use crate::games::maze::rules::{MAX_STARS, Puzzle};
use crate::games::maze::saves::{MapRecord, Records, SavedAttempt, my_maps, packs};
use crate::games::maze::view::preview;
use crate::games::maze::view::theme::THEMES;
use crate::store::Store;

const GAP: f32 = 3.0;
const FRAME: f32 = 2.0;
const STARS_WIDTH: f32 = 34.0;
const BULB_WIDTH: f32 = 12.0;

pub struct Card {
    pub name: String,
    pub record: MapRecord,
    pub stars: u8,
    pub is_unfinished: bool,
    /// A large map is not read until it is needed.
    pub puzzle: Option<Puzzle>,
    pub kind: CardKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardKind {
    /// A level or a generated map, which has no name of its own to change.
    BuiltIn,
    Custom,
    Pack {
        won: usize,
        maps: usize,
    },
}

impl Card {
    pub fn load(slot: &str, store: &Store) -> Self {
        if packs::is_pack(slot) { Self::of_pack(slot, store) } else { Self::of_map(slot, store) }
    }

    /// A pack shows its first map, and the stars that all of its maps have.
    fn of_pack(slot: &str, store: &Store) -> Self {
        let stars = packs::list_stars(slot, store);
        let first = packs::list_map_ids(slot, store).into_iter().find(|id| my_maps::is_small(id));
        Self {
            name: packs::load_name(slot, store).unwrap_or_default(),
            record: MapRecord::default(),
            stars: stars.iter().copied().min().unwrap_or(0),
            is_unfinished: false,
            puzzle: first.and_then(|id| my_maps::load(&id, store)),
            kind: CardKind::Pack { won: stars.iter().filter(|&&stars| stars > 0).count(), maps: stars.len() },
        }
    }

    fn of_map(slot: &str, store: &Store) -> Self {
        let id = my_maps::map_id(slot);
        let is_custom = id == slot;
        let puzzle = match is_custom {
            true if my_maps::is_small(id) => my_maps::load(id, store),
            true => None,
            false => SavedAttempt::load_puzzle(slot, store).or_else(|| catalog::find_by_slot(slot, store)),
        };
        let mut record = Records::load_one(puzzle.as_ref().map_or(id, |puzzle| &puzzle.id), store);
        if let Some(level) = puzzle.as_ref().and_then(|puzzle| puzzle.level) {
            record.set_par(level.par);
        }
        let dive_slot = puzzle.as_ref().and_then(|puzzle| puzzle.slot.as_deref()).unwrap_or(slot);
        Self {
            name: puzzle.as_ref().map_or_else(|| my_maps::load_name(id, store), |puzzle| puzzle.name.clone()),
            stars: record.stars(),
            is_unfinished: store.contains(&run_key(GameId::Maze, dive_slot)),
            record,
            puzzle,
            kind: if is_custom { CardKind::Custom } else { CardKind::BuiltIn },
        }
    }

    /// Reads even a large map.
    pub fn load_puzzle(&self, store: &Store) -> Option<Puzzle> {
        self.puzzle.clone().or_else(|| my_maps::load(&self.record.map, store))
    }

    /// Whether it was won before its par was known, and so may be owed stars.
    pub fn lacks_par(&self) -> bool {
        self.record.par.is_none() && self.record.min_move_count().is_some()
    }

    /// The name, followed by the best or else the par.
    pub fn format_caption(&self) -> String {
        let helped_best = self.record.best_if_better_with_help().map(|best| format!("{best} with help"));
        let best = self.record.best.map(|best| format!("Best {best}")).or(helped_best);
        let detail = best.or(self.record.par.map(|par| format!("Par {par}")));
        detail.map_or(self.name.clone(), |detail| format!("{} · {detail}", self.name))
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Rect, has_focus: bool, seconds: f32) {
        let node = Node::new(Role::Button, &self.name, cell).with_focus(has_focus);
        let face = inset(cell, FRAME).offset(if has_focus { Vec2::NEG_Y } else { Vec2::ZERO });
        ui::draw_panel(canvas, face);
        if has_focus {
            ui::draw_focus_ring(canvas, face);
        }
        let area = inset(face, FRAME);
        match self.puzzle.as_ref().filter(|puzzle| puzzle.level.is_some()) {
            Some(puzzle) => {
                canvas.push_node(node.with_value(format!("{} of {MAX_STARS} stars", self.stars)));
                canvas.without_nodes(|canvas| self.draw_level(canvas, area, puzzle));
            }
            None => canvas.with_node(node, |canvas| self.draw_details(canvas, area, has_focus, seconds)),
        }
    }

    /// The compact form, of which a whole chapter fits on the screen.
    fn draw_level(&self, canvas: &mut Canvas, mut area: Rect, puzzle: &Puzzle) {
        ui::draw_stars(canvas, area.cut_bottom(LINE_HEIGHT).center(), self.stars.into(), 1.0);
        preview::draw(canvas, puzzle, area, 0.0);
        let number = (puzzle.index + 1).to_string();
        let badge = area.cut_top(LINE_HEIGHT - 1.0).cut_left(text_width(&number) + 2.0 * FRAME);
        canvas.fill_rect(badge, if self.is_unfinished { ACCENT } else { NIGHT });
        canvas.draw_label(
            &number,
            badge,
            style(if self.is_unfinished { INK } else { WHITE }).plain().centered(),
        );
    }

    fn draw_details(&self, canvas: &mut Canvas, mut area: Rect, has_focus: bool, seconds: f32) {
        let mut status_line = column(area.cut_bottom(LINE_HEIGHT), area.w - 2.0 * GAP);
        let name_line = below(column(area.cut_bottom(LINE_HEIGHT), area.w - 2.0 * GAP), FRAME);
        self.draw_thumbnail(canvas, area, seconds);
        let name = truncate_to_width(&self.name, name_line.w);
        canvas.draw_label(&name, name_line, style(if has_focus { ACCENT } else { WHITE }));
        ui::draw_stars(canvas, status_line.cut_left(STARS_WIDTH).center(), self.stars.into(), 1.0);
        self.draw_status(canvas, status_line);
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let Some(puzzle) = &self.puzzle else {
            canvas.fill_rect(area, THEMES[0].floor);
            return canvas.draw_label(my_maps::parse_size(&self.record.map), area, style(MINT).centered());
        };
        preview::draw(canvas, puzzle, area, seconds);
        if matches!(self.kind, CardKind::Pack { .. }) {
            canvas.draw_sprite(sprites::editor::FOLDER, area.point() + FRAME);
        } else if puzzle.map.shoal() {
            canvas.draw_sprite(sprites::maze::FOLLOWER, area.point() + FRAME);
        }
    }

    /// A best with help stands beside the best without, behind a bulb.
    fn draw_status(&self, canvas: &mut Canvas, mut line: Rect) {
        if let CardKind::Pack { won, maps } = self.kind {
            return canvas.draw_label(&format!("{won} of {maps}"), line, style(MINT).right());
        }
        if self.is_unfinished {
            return canvas.draw_label("▶ Continue", line, style(ACCENT).right());
        }
        let used_hint = self.record.best_if_better_with_help();
        if let Some(moves) = used_hint.map(|moves| moves.to_string()) {
            canvas.draw_label(&moves, line.cut_right(text_width(&moves) + 1.0), style(SILVER).right());
            canvas.draw_sprite_centered(sprites::ui::HINT, line.cut_right(BULB_WIDTH).center());
        }
        match (self.record.best, used_hint, self.record.par) {
            (Some(best), None, _) => canvas.draw_label(&format!("Best {best}"), line, style(MINT).right()),
            (Some(best), Some(_), _) => canvas.draw_label(&best.to_string(), line, style(MINT).right()),
            (None, None, Some(par)) => canvas.draw_label(&format!("Par {par}"), line, style(SILVER).right()),
            _ => {}
        }
    }
}
