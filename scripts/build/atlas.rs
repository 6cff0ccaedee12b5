//! Packs every bitmap into one texture.

use crate::bitmap::{Bitmap, TRANSPARENT, WHITE};
use std::ops::Range;

const WIDTH: usize = 1024;
/// The largest texture height that every phone supports.
const MAX_HEIGHT: usize = 2048;
/// Rotated and stretched sprites sample just past their edge, and must find nothing there.
const GAP: usize = 1;

pub struct Atlas {
    valid_color_codes: Vec<u8>,
    frames: Vec<Bitmap>,
    /// Each sprite's index range in `frames`.
    sprites: Vec<Range<usize>>,
}

impl Atlas {
    pub fn new(palette: &str) -> Self {
        let colors = palette.lines().map(|line| line.as_bytes()[0]);
        Self {
            valid_color_codes: colors.chain([TRANSPARENT, WHITE]).collect(),
            frames: Vec::new(),
            sprites: Vec::new(),
        }
    }

    /// Returns the name of the static that will hold these frames.
    pub fn add(&mut self, name: &str, frames: Vec<Bitmap>) -> String {
        for color_code in frames.iter().flat_map(|frame| &frame.color_codes) {
            assert!(
                self.valid_color_codes.contains(color_code),
                "{name}: {} is not in the palette",
                char::from(*color_code)
            );
        }
        let first = self.frames.len();
        self.frames.extend(frames);
        self.sprites.push(first..self.frames.len());
        get_static_name(self.sprites.len() - 1)
    }

    /// Rust source for the texture's size and for each sprite's `Art`.
    pub fn to_source(&self) -> String {
        let (regions, height) = self.layout();
        let mut source = format!("pub const WIDTH: usize = {WIDTH};\npub const HEIGHT: usize = {height};\n");
        let mut all = String::new();
        for (id, range) in self.sprites.iter().enumerate() {
            let name = get_static_name(id);
            let frames = regions[range.clone()].concat();
            let color_codes: Vec<u8> =
                self.frames[range.clone()].iter().flat_map(|it| it.color_codes.clone()).collect();
            let color_codes = color_codes.escape_ascii();
            source += &format!(
                "pub static {name}: Art = Art {{ id: {id}, frames: &[{frames}], color_codes: b\"{color_codes}\" }};\n"
            );
            all += &format!("&{name}, ");
        }
        source
            + &format!(
                "pub const COUNT: usize = {};\nstatic ALL: [&Art; COUNT] = [{all}];\n",
                self.sprites.len()
            )
    }

    /// Returns Rust source for each frame's `Region`, and the texture's height. Frames go in rows, tallest
    /// first.
    fn layout(&self) -> (Vec<String>, usize) {
        let mut tallest_first: Vec<usize> = (0..self.frames.len()).collect();
        tallest_first.sort_by_key(|&index| std::cmp::Reverse(self.frames[index].height()));
        let mut regions = vec![String::new(); self.frames.len()];
        let mut x = GAP;
        let mut y = GAP;
        let mut bottom = 0;
        for index in tallest_first {
            let width = self.frames[index].width;
            let height = self.frames[index].height();
            if x + width + GAP > WIDTH {
                x = GAP;
                y = bottom;
            }
            regions[index] = format!("Region {{ x: {x}, y: {y}, width: {width}, height: {height} }},\n");
            x += width + GAP;
            bottom = bottom.max(y + height + GAP);
        }
        assert!(bottom <= MAX_HEIGHT, "the atlas is {bottom} pixels high, expected at most {MAX_HEIGHT}");
        (regions, bottom)
    }
}

/// The linker lays statics out by name. Leading zeros keep similar sprites together, where gzip finds them.
fn get_static_name(id: usize) -> String {
    format!("ART_{id:04}")
}
