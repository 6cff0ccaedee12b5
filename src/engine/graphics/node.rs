//! Semantic nodes: what is on a canvas, as roles and text. Tests find and activate controls through them.

use crate::engine::{Canvas, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub enum Role {
    Text,
    /// The name of a screen.
    Heading,
    /// A modal panel. The nodes after it are its content.
    Dialog,
    Button,
    Choice,
    Slider,
    TextField,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub role: Role,
    pub label: String,
    /// A control's setting or further text.
    pub value: String,
    pub has_focus: bool,
    /// In pixels of the whole canvas.
    pub bounds: Rect,
    /// Its text was cut short with an ellipsis, or it crosses the edge of the canvas or of a viewport.
    pub is_cut_off: bool,
}

impl Node {
    pub fn new(role: Role, label: &str, bounds: Rect) -> Self {
        Self { role, label: label.into(), value: String::new(), has_focus: false, bounds, is_cut_off: false }
    }

    pub fn with_focus(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

impl Canvas {
    /// Emits `node` in place of those that `draw` emits. If it has no value, their other text becomes its value.
    pub fn with_node(&mut self, mut node: Node, draw: impl FnOnce(&mut Self)) {
        let first_child = self.nodes.len();
        draw(self);
        let children = self.nodes.split_off(first_child);
        node.is_cut_off |= children.iter().any(|child| child.is_cut_off);
        if node.value.is_empty() {
            let texts = children.iter().map(|child| child.label.as_str()).filter(|text| *text != node.label);
            node.value = texts.collect::<Vec<_>>().join(", ");
        }
        self.push_node(node);
    }

    /// For text that is part of a picture.
    pub fn without_nodes(&mut self, draw: impl FnOnce(&mut Self)) {
        let was_suppressed = std::mem::replace(&mut self.suppresses_nodes, true);
        draw(self);
        self.suppresses_nodes = was_suppressed;
    }

    /// Starts a modal panel, which hides every earlier node. When one opens or closes, input is debounced.
    pub fn begin_dialog(&mut self, label: &str, bounds: Rect) {
        self.hide_earlier_nodes();
        self.push_node(Node::new(Role::Dialog, label, bounds));
    }

    /// Also hides those of the canvas that this one is appended to.
    pub fn hide_earlier_nodes(&mut self) {
        self.nodes.clear();
        self.is_modal = true;
    }
}
