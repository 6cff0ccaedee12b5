//! A few buttons above or below a grid. The focus steps onto them from the grid's edge.

use super::{Grid, Menu, corner_rect, draw_cell, draw_icon, draw_text_button};
use crate::engine::input::{Action, CONFIRM, DOWN, LEFT, RIGHT, UP};
use crate::engine::*;

const EMPHASIS: f32 = 0.9;

pub enum Face<'a> {
    Label(&'a str),
    /// The text is the label of its semantic node.
    Icon(Sprite, &'a str),
}

#[derive(Default)]
pub struct Toolbar {
    /// None while the grid has the focus.
    pub focus: Option<usize>,
}

impl Toolbar {
    /// Comes before the update of `grid`, and takes the keys that are its own. `side` is `UP` or `DOWN`, where it
    /// lies from the grid. Returns the index of the button that was activated.
    pub fn update(
        &mut self,
        cx: &mut Context,
        buttons: &[(Rect, Face)],
        grid: &mut Grid,
        side: Action,
    ) -> Option<usize> {
        if cx.input.pointing() && !cx.input.pointers.gestures.is_empty() {
            self.focus = buttons.iter().position(|(area, _)| cx.input.hovers(*area));
        }
        let tapped = buttons.iter().position(|(area, _)| cx.input.tapped(*area).is_some());
        let picked = tapped.or(self.focus.filter(|_| cx.input.menu_action() == Some(CONFIRM)));
        if picked.is_some() {
            cx.sound.play(sounds::ui::SELECT);
            cx.input.debounce.start();
            cx.input.consume();
        } else if self.move_focus(cx, buttons.len(), grid, side) {
            cx.sound.play(sounds::ui::MOVE);
            cx.input.consume();
        }
        grid.has_lost_focus = self.focus.is_some();
        for (index, (area, face)) in buttons.iter().enumerate() {
            draw_face(&mut cx.ui, *area, face, self.focus == Some(index));
        }
        picked
    }

    /// Square buttons in the top right corner, above `menu`. Returns the tag of the one that was activated.
    pub fn show_in_corner<T>(
        &mut self,
        cx: &mut Context,
        buttons: Vec<(T, Face)>,
        menu: &mut Menu,
    ) -> Option<T> {
        let (tags, faces): (Vec<_>, Vec<_>) = buttons.into_iter().unzip();
        let rects = (0..faces.len()).rev().map(|index| corner_rect(cx, index));
        let buttons: Vec<_> = rects.zip(faces).collect();
        let index = self.update(cx, &buttons, &mut menu.grid, UP)?;
        self.focus = None;
        tags.into_iter().nth(index)
    }

    /// Returns whether the key was the toolbar's.
    fn move_focus(&mut self, cx: &Context, count: usize, grid: &Grid, side: Action) -> bool {
        self.focus = match (self.focus, cx.input.menu_action()) {
            // The key is passed on to the list, which wraps round to its other end.
            (Some(_), Some(key)) if key == side && grid.is_single_column() => {
                self.focus = None;
                return false;
            }
            (Some(focus), Some(key)) if key == side => Some(focus),
            (None, Some(key)) if key == side && grid.is_at_edge(side) => Some(0),
            (Some(_), Some(UP | DOWN)) => None,
            (Some(focus), Some(LEFT)) => Some((focus + count - 1) % count),
            (Some(focus), Some(RIGHT)) => Some((focus + 1) % count),
            _ => return false,
        };
        true
    }
}

pub fn draw_face(canvas: &mut Canvas, area: Rect, face: &Face, has_focus: bool) {
    match *face {
        Face::Label(label) => draw_text_button(canvas, area, label, has_focus, EMPHASIS),
        Face::Icon(icon, label) => {
            canvas.push_node(Node::new(Role::Button, label, area).with_focus(has_focus));
            draw_cell(canvas, inset(area, 1.0), has_focus, EMPHASIS);
            draw_icon(canvas, inset(area, 1.0), icon);
        }
    }
}
