//! A screenshot of a window.

use crate::grid::{Point, point};
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

/// `start` is inclusive and `end` is exclusive.
#[derive(Clone, Copy, Debug)]
pub struct PixelRect {
    pub start: Point,
    pub end: Point,
}

impl PixelRect {
    pub fn area(self) -> usize {
        ((self.end.x - self.start.x) * (self.end.y - self.start.y)) as usize
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Frame {
    pub size: Point,
    /// Blue, green, red and a zero, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Frame {
    pub fn bounds(&self) -> PixelRect {
        PixelRect { start: point(0, 0), end: self.size }
    }

    pub fn is_blank(&self) -> bool {
        self.pixels.is_empty() || self.pixels[1..] == self.pixels[..self.pixels.len() - 1]
    }

    /// The number of pixels in `rect` that differ from `other`: all of them if the sizes differ.
    pub fn count_changes(&self, other: &Self, rect: PixelRect) -> usize {
        if self.size != other.size {
            return rect.area();
        }
        let [left, right] = [rect.start.x, rect.end.x].map(|x| x.clamp(0, self.size.x));
        let count_in_row = |y: i32| {
            let range = (y * self.size.x + left) as usize..(y * self.size.x + right) as usize;
            let (row, other_row) = (&self.pixels[range.clone()], &other.pixels[range]);
            // Most rows are unchanged, and comparing slices is much faster than comparing pixels.
            if row == other_row { 0 } else { row.iter().zip(other_row).filter(|(a, b)| a != b).count() }
        };
        (rect.start.y.max(0)..rect.end.y.min(self.size.y)).map(count_in_row).sum()
    }

    /// The number of pixels that do not have the most frequent color.
    pub fn count_foreground_pixels(&self) -> usize {
        let mut counts = HashMap::<[u8; 4], usize>::new();
        for run in self.pixels.chunk_by(|a, b| a == b) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        self.pixels.len() - counts.into_values().max().unwrap_or(0)
    }

    pub fn save_png(&self, path: &Path) -> io::Result<()> {
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Rgb);
        let channels = self.pixels.iter().flat_map(|&[blue, green, red, _]| [red, green, blue]);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&channels.collect::<Vec<_>>())?;
        Ok(writer.finish()?)
    }
}
