//! The picture, name and description of each row of the rules' tables.

mod builds;
mod creatures;
mod items;
mod terrain;

use crate::engine::Sprite;

#[derive(Clone, Copy)]
pub struct Label {
    pub sprite: Sprite,
    pub name: &'static str,
    pub description: &'static str,
}

pub trait Labeled: Copy {
    fn label(self) -> Label;

    fn sprite(self) -> Sprite {
        self.label().sprite
    }

    fn name(self) -> &'static str {
        self.label().name
    }
}

const fn label(sprite: Sprite, name: &'static str, description: &'static str) -> Label {
    Label { sprite, name, description }
}
