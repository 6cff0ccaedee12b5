//! Turns mouse and touch input on the board into strokes, panning and zooming.

use super::Board;
use super::brush::Brush;
use super::controls::{Command, Tool};
use super::session::Session;
use crate::engine::input::{Device, Gesture, Input, Motion};
use crate::engine::*;
use crate::grid::Point;

/// The distance between two fingers must change by this factor for a step of zoom.
const PINCH_FACTOR: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    /// `last_tile` may be outside the grid.
    Painting {
        last_tile: Point,
    },
    Panning,
    /// `distance` is that between the fingers at the last step of zoom.
    Pinching {
        distance: f32,
    },
}

#[derive(Default)]
pub struct GestureTracker {
    drag: Option<Drag>,
    /// A touchpad sends fractions of a notch, which accumulate here.
    wheel_notches: f32,
}

impl GestureTracker {
    pub fn is_painting(&self) -> bool {
        matches!(self.drag, Some(Drag::Painting { .. }))
    }

    pub fn update(&mut self, input: &Input, brush: &mut Brush, session: &mut Session, board: &mut Board) {
        if let [first, second, ..] = &input.pointers.contacts[..] {
            if !matches!(self.drag, Some(Drag::Pinching { .. })) {
                // The first finger of a pinch has already started a stroke.
                session.draft.drawing.cancel_stroke();
                brush.first_corner = None;
            }
            self.update_pinch(
                first.position.distance(second.position).max(1.0),
                first.position.midpoint(second.position),
                board,
            );
        }
        for gesture in &input.pointers.gestures {
            self.apply_gesture(gesture, input.device, brush, session, board);
        }
        if input.pointers.contacts.is_empty() {
            self.drag = None;
            if !Command::UseTool.is_held(input) {
                session.draft.drawing.end_stroke();
            }
        }
    }

    fn update_pinch(&mut self, new_distance: f32, pivot: Vec2, board: &mut Board) {
        match self.drag {
            Some(Drag::Pinching { distance }) if new_distance > distance * PINCH_FACTOR => {
                board.zoom(1, pivot)
            }
            Some(Drag::Pinching { distance }) if new_distance < distance / PINCH_FACTOR => {
                board.zoom(-1, pivot)
            }
            Some(Drag::Pinching { .. }) => return,
            _ => {}
        }
        self.drag = Some(Drag::Pinching { distance: new_distance });
    }

    fn apply_gesture(
        &mut self,
        gesture: &Gesture,
        device: Device,
        brush: &mut Brush,
        session: &mut Session,
        board: &mut Board,
    ) {
        let tile = board.tile_at(gesture.position);
        let is_on_board = board.area.contains(gesture.position);
        match (gesture.motion, self.drag) {
            (Motion::Wheel(notches), _) => self.zoom_by_wheel(notches, gesture.position, board),
            (Motion::Hover, _) if is_on_board && device == Device::Mouse => {
                brush.set_cursor(tile, session.grid())
            }
            (Motion::Examine, None) if is_on_board => brush.erase(tile, session),
            (Motion::Down, None) if is_on_board => self.drag = Some(start_drag(tile, brush, session)),
            (Motion::Drag(offset), Some(Drag::Panning)) => board.pan(offset),
            // Each of the two fingers reports its own movement.
            (Motion::Drag(offset), Some(Drag::Pinching { .. })) => board.pan(offset / 2.0),
            (Motion::Drag(_), Some(Drag::Painting { last_tile })) => {
                brush.set_cursor(tile, session.grid());
                self.drag = Some(Drag::Painting { last_tile: tile });
                if is_on_board {
                    brush.continue_stroke(last_tile, tile, session);
                }
            }
            (Motion::Up, Some(Drag::Painting { .. })) if !brush.paints_while_moving() => {
                brush.use_tool(session)
            }
            _ => {}
        }
    }

    fn zoom_by_wheel(&mut self, notches: f32, pivot: Vec2, board: &mut Board) {
        self.wheel_notches += notches;
        if self.wheel_notches.abs() >= 1.0 {
            board.zoom(self.wheel_notches.signum() as isize, pivot);
            self.wheel_notches = 0.0;
        }
    }
}

fn start_drag(tile: Point, brush: &mut Brush, session: &mut Session) -> Drag {
    let is_outside_grid = session.grid().index(tile).is_none() && brush.tool != Tool::Resize;
    if brush.tool == Tool::Pan || is_outside_grid {
        return Drag::Panning;
    }
    brush.set_cursor(tile, session.grid());
    brush.first_corner = None;
    if brush.paints_while_moving() || brush.would_shorten_row(tile, session) {
        brush.use_tool(session);
    } else if brush.needs_two_corners() {
        brush.first_corner = Some(tile);
    }
    Drag::Painting { last_tile: tile }
}
