//! Turns fingers and the mouse, alike, into gestures.

use crate::grid::Direction;
use crate::platform::{Phase, Pointer};
use macroquad::math::Vec2;

/// In canvas pixels.
pub(super) const MAX_TAP_DISTANCE: f32 = 8.0;
const SWIPE_LENGTH: f32 = 18.0;
const LONG_PRESS_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub motion: Motion,
    pub position: Vec2,
    /// Where the finger or button went down.
    pub start: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Down,
    /// Any movement while down, however small.
    Drag(Vec2),
    /// Again for each further stretch of the same drag. `Motion::direction` rounds it to four ways.
    Swipe(Vec2),
    /// Down and up at one position.
    Tap,
    /// A long press or a right click.
    Examine,
    Up,
    /// The mouse moved with no button down.
    Hover,
    /// Notches, positive away from the player.
    Wheel(f32),
}

impl Motion {
    /// Of a swipe.
    pub fn direction(self) -> Option<Direction> {
        let Self::Swipe(along) = self else { return None };
        Some(match (along.x.abs() > along.y.abs(), along.x + along.y > 0.0) {
            (true, true) => Direction::Right,
            (true, false) => Direction::Left,
            (false, true) => Direction::Down,
            (false, false) => Direction::Up,
        })
    }
}

/// A finger or mouse button that is down.
pub struct Contact {
    pub pointer: Pointer,
    pub start: Vec2,
    pub position: Vec2,
    last_swipe: Vec2,
    seconds: f32,
    may_tap: bool,
}

#[derive(Default)]
pub struct Pointers {
    pub contacts: Vec<Contact>,
    /// Those of this update.
    pub gestures: Vec<Gesture>,
    /// Where the mouse or a finger last was.
    pub position: Vec2,
}

impl Pointers {
    pub(super) fn feed(&mut self, pointer: Pointer, phase: Phase, position: Vec2) {
        self.position = position;
        if phase == Phase::Down {
            if pointer == Pointer::RightButton {
                return self.add(Motion::Examine);
            }
            self.contacts.retain(|contact| contact.pointer != pointer);
            self.contacts.push(Contact {
                pointer,
                start: position,
                position,
                last_swipe: position,
                seconds: 0.0,
                may_tap: true,
            });
            return self.add(Motion::Down);
        }
        let Some(index) = self.contacts.iter().position(|contact| contact.pointer == pointer) else {
            if (pointer, phase) == (Pointer::Mouse, Phase::Move) {
                self.add(Motion::Hover);
            }
            return;
        };
        let contact = &mut self.contacts[index];
        let start = contact.start;
        let mut emit = |motion| self.gestures.push(Gesture { motion, position, start });
        if position != contact.position {
            emit(Motion::Drag(position - contact.position));
            contact.position = position;
            contact.may_tap &= position.distance(start) <= MAX_TAP_DISTANCE;
        }
        if position.distance(contact.last_swipe) >= SWIPE_LENGTH {
            emit(Motion::Swipe(position - contact.last_swipe));
            contact.last_swipe = position;
        }
        if phase == Phase::Up {
            if contact.may_tap {
                emit(Motion::Tap);
            }
            emit(Motion::Up);
            self.contacts.remove(index);
        }
    }

    /// Whether this update has a gesture other than movement.
    pub fn has_press_or_release(&self) -> bool {
        self.gestures
            .iter()
            .any(|gesture| matches!(gesture.motion, Motion::Down | Motion::Up | Motion::Examine))
    }

    pub(super) fn add(&mut self, motion: Motion) {
        self.gestures.push(Gesture { motion, position: self.position, start: self.position });
    }

    pub(super) fn advance_time(&mut self, seconds: f32) {
        for contact in &mut self.contacts {
            contact.seconds += seconds;
            if contact.may_tap && contact.seconds >= LONG_PRESS_SECONDS {
                contact.may_tap = false;
                self.gestures.push(Gesture {
                    motion: Motion::Examine,
                    position: contact.position,
                    start: contact.start,
                });
            }
        }
    }

    /// A finger that is down when the screen changes must not tap what appears under it.
    pub fn forget(&mut self) {
        self.contacts.clear();
        self.gestures.clear();
    }
}
