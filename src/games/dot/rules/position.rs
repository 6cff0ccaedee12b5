//! The mutable state of a room, and the commands that change it.

use super::room::{Block, Color, Room, Tile};
use crate::grid::{Direction, Point};
use serde::{Deserialize, Serialize};

/// `Position::switches` saturates at this value, so that it fits the HUD.
pub const MAX_SWITCHES: u32 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Move(Direction),
    Switch(Color),
    /// Switches to the next allowed color.
    Cycle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        from: Point,
        to: Point,
    },
    /// The block with this index in `Position::blocks` slid one tile.
    Pushed(usize),
    /// The dot in this cell could not move.
    Blocked(Point),
    Switched,
    /// Emitted once for each cell in which two solid objects would overlap.
    SwitchRejected(Point),
    /// A dot touched the thorn in this cell, and the room was reset.
    HitThorn(Point),
    /// A dot exited through the door in this cell.
    Exited(Point),
    Undone,
    Restarted,
}

impl Event {
    /// Whether it reports a move or a switch that had no effect.
    pub fn is_rejection(&self) -> bool {
        matches!(self, Self::Blocked(_) | Self::SwitchRejected(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The first dot's cell. If that dot exits first, `twin` is moved here.
    #[serde(rename = "at")]
    pub dot: Point,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<Point>,
    pub background: Color,
    pub blocks: Vec<Block>,
    pub switches: u32,
    /// True from a switch until the next move. Further switches do not increment `switches`.
    pub(super) just_switched: bool,
    /// The background before the last counted switch, until the next move. Switching back to it
    /// removes that switch from `switches`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) switched_from: Option<Color>,
}

impl Position {
    pub fn new(room: &Room) -> Self {
        Self {
            dot: room.dots[0],
            twin: room.dots.get(1).copied(),
            background: Color::White,
            blocks: room.blocks.clone(),
            switches: 0,
            just_switched: false,
            switched_from: None,
        }
    }

    pub fn dots(&self) -> impl Iterator<Item = Point> + use<> {
        [Some(self.dot), self.twin].into_iter().flatten()
    }

    /// The last dot to exit remains on the door's cell.
    pub fn is_finished(&self, room: &Room) -> bool {
        self.twin.is_none() && self.is_door(room, self.dot)
    }

    pub fn step(&mut self, room: &Room, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        self.step_into(room, command, &mut events);
        events
    }

    /// Like `step`, but appends to `events`, so that the solver can reuse one buffer.
    pub(super) fn step_into(&mut self, room: &Room, command: Command, events: &mut Vec<Event>) {
        if self.is_finished(room) {
            return;
        }
        match command {
            Command::Move(direction) => self.move_dots(room, direction.offset(), events),
            Command::Switch(color) => self.switch_background(room, color, events),
            Command::Cycle => self.switch_background(room, self.next_color(room), events),
        }
    }

    pub fn allows_background(&self, room: &Room, background: Color) -> bool {
        self.overlaps(room, background).next().is_none()
    }

    /// Whether `other` has the same dots, blocks and background. The switch count is ignored.
    pub fn has_same_layout(&self, other: &Self) -> bool {
        self.dots().eq(other.dots()) && self.blocks == other.blocks && self.background == other.background
    }

    /// Returns true if this position is consistent with `room`. One saved for another layout may not be.
    pub fn is_valid_in(&self, room: &Room) -> bool {
        let has_valid_dot_count = self.dots().count() <= room.dots.len();
        let colors = self.blocks.iter().map(|block| block.color);
        let has_matching_blocks = colors.eq(room.blocks.iter().map(|block| block.color));
        let is_inside = |block: &Block| !matches!(room.tile(block.cell), Tile::Border | Tile::Door(None));
        let has_no_overlap = self.is_finished(room) || self.allows_background(room, self.background);
        has_valid_dot_count && has_matching_blocks && self.blocks.iter().all(is_inside) && has_no_overlap
    }

    fn move_dots(&mut self, room: &Room, offset: Point, events: &mut Vec<Event>) {
        let is_thorn = |to: &Point| matches!(room.tile(*to).on_background(self.background), Tile::Thorn(_));
        if let Some(thorn) = self.dots().map(|dot| dot + offset).find(is_thorn) {
            *self = Self::new(room);
            return events.push(Event::HitThorn(thorn));
        }
        let Some(twin) = self.twin else {
            self.dot = self.move_dot(room, self.dot, offset, events);
            return;
        };
        // Move the leading dot first, so that it does not block the trailing one.
        let twin_offset = twin - self.dot;
        if twin_offset.x * offset.x + twin_offset.y * offset.y > 0 {
            self.twin = Some(self.move_dot(room, twin, offset, events));
            self.dot = self.move_dot(room, self.dot, offset, events);
        } else {
            self.dot = self.move_dot(room, self.dot, offset, events);
            self.twin = Some(self.move_dot(room, twin, offset, events));
        }
        if self.twin.is_some_and(|twin| self.is_door(room, twin)) {
            self.twin = None;
        } else if self.is_door(room, self.dot) {
            self.dot = self.twin.take().unwrap_or(self.dot);
        }
    }

    /// Returns the dot's new cell.
    fn move_dot(&mut self, room: &Room, from: Point, offset: Point, events: &mut Vec<Event>) -> Point {
        let to = from + offset;
        let block = self.solid_block_at(to).filter(|_| self.is_free(room, to + offset));
        if let Some(block) = block {
            self.blocks[block].cell = to + offset;
            events.push(Event::Pushed(block));
        } else if !self.is_free(room, to) && !self.is_door(room, to) {
            events.push(Event::Blocked(from));
            return from;
        }
        events.push(Event::Moved { from, to });
        if self.is_door(room, to) {
            events.push(Event::Exited(to));
        }
        self.just_switched = false;
        self.switched_from = None;
        to
    }

    fn switch_background(&mut self, room: &Room, color: Color, events: &mut Vec<Event>) {
        if color == self.background {
            return;
        }
        if !self.allows_background(room, color) {
            return events.extend(self.overlaps(room, color).map(Event::SwitchRejected));
        }
        if self.switched_from.take_if(|original| *original == color).is_some() {
            self.switches = self.switches.saturating_sub(1);
            self.just_switched = false;
        } else if !self.just_switched && self.switches < MAX_SWITCHES {
            self.switches += 1;
            self.just_switched = true;
            self.switched_from = Some(self.background);
        }
        self.background = color;
        events.push(Event::Switched);
    }

    /// Returns the next allowed color. If there is none, returns the next color, which `switch_background` rejects.
    fn next_color(&self, room: &Room) -> Color {
        let mut others = (1..Color::ALL.len()).map(|offset| self.background.cycled(offset));
        others.find(|&color| self.allows_background(room, color)).unwrap_or(self.background.cycled(1))
    }

    /// Returns the cells in which two solid objects would overlap on `background`.
    fn overlaps(&self, room: &Room, background: Color) -> impl Iterator<Item = Point> {
        let solids = move || {
            let blocks = self.blocks.iter().filter(move |block| block.color != background);
            self.dots().chain(blocks.map(|block| block.cell))
        };
        solids().enumerate().filter_map(move |(index, cell)| {
            let is_shared = solids().take(index).any(|earlier| earlier == cell);
            (is_shared || room.tile(cell).on_background(background) != Tile::Floor).then_some(cell)
        })
    }

    fn is_door(&self, room: &Room, cell: Point) -> bool {
        matches!(room.tile(cell).on_background(self.background), Tile::Door(_))
    }

    fn is_free(&self, room: &Room, cell: Point) -> bool {
        room.tile(cell).on_background(self.background) == Tile::Floor
            && self.solid_block_at(cell).is_none()
            && self.dots().all(|dot| dot != cell)
    }

    fn solid_block_at(&self, cell: Point) -> Option<usize> {
        self.blocks.iter().position(|block| block.cell == cell && block.color != self.background)
    }
}
