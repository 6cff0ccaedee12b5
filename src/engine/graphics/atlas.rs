//! The one texture that holds every sprite and letter. `build.rs` lays it out.

use crate::engine::color::{Color, UNTINTED};

// `WIDTH`, `HEIGHT`, each `Art`, their `COUNT`, and `ALL` of them. `FONT` is the one with the letters.
include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

/// Where one picture lies in the texture. A transparent pixel or more lies all around it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

/// The frames of one sprite. The window gets them through the quads that show them, so each part of
/// the page brings only the pictures that it can draw.
pub struct Art {
    /// Its index in `ALL`.
    pub id: u16,
    pub frames: &'static [Region],
    /// The palette code of each pixel of each frame, in row-major order.
    color_codes: &'static [u8],
}

impl Art {
    /// Returns each frame with its palette codes.
    pub fn pictures(&self) -> impl Iterator<Item = (Region, &'static [u8])> {
        let mut rest = self.color_codes;
        self.frames.iter().map(move |&region| {
            let color_codes = rest.split_off(..usize::from(region.width) * usize::from(region.height));
            (region, color_codes.unwrap_or_default())
        })
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Art {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Art {}", self.id)
    }
}

/// Returns the RGBA of `color_code`.
pub fn pixel(color_code: u8) -> [u8; 4] {
    if color_code == b'#' { UNTINTED.0 } else { Color::from_letter(color_code).0 }
}

/// Converts rows of `width` palette codes into `pixels`, whose rows are `stride` pixels long.
pub fn paint(color_codes: &[u8], width: usize, pixels: &mut [[u8; 4]], stride: usize) {
    for (from, to) in color_codes.chunks(width).zip(pixels.chunks_mut(stride)) {
        for (&color_code, target) in from.iter().zip(to) {
            *target = pixel(color_code);
        }
    }
}

/// The whole texture as RGBA, `WIDTH` pixels to a row, for drawing without a window.
pub fn pixels() -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; WIDTH * HEIGHT];
    for (region, color_codes) in ALL.iter().flat_map(|art| art.pictures()) {
        let start = usize::from(region.y) * WIDTH + usize::from(region.x);
        paint(color_codes, region.width.into(), &mut pixels[start..], WIDTH);
    }
    pixels
}
