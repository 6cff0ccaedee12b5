//! A picture as rows of palette letters.

pub const TRANSPARENT: u8 = b'.';
/// Pure white, which takes whatever tint it is drawn with.
pub const WHITE: u8 = b'#';
const OUTLINE: u8 = b'k';

#[derive(Clone)]
pub struct Bitmap {
    pub width: usize,
    pub color_codes: Vec<u8>,
}

impl Bitmap {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, color_codes: vec![TRANSPARENT; width * height] }
    }

    pub fn height(&self) -> usize {
        self.color_codes.len() / self.width
    }

    /// Cuts rows of text into the pictures that stand side by side in them.
    pub fn split(rows: &[&str]) -> Vec<Self> {
        let mut bitmaps: Vec<Self> =
            rows[0].split(' ').map(|frame_row| Self::blank(frame_row.len(), 0)).collect();
        for row in rows {
            assert_eq!(row.len(), rows[0].len(), "row `{row}` differs in length from the first row");
            for (bitmap, frame_row) in bitmaps.iter_mut().zip(row.split(' ')) {
                assert_eq!(
                    frame_row.len(),
                    bitmap.width,
                    "a frame in row `{row}` differs in width from the first row"
                );
                bitmap.color_codes.extend(frame_row.bytes());
            }
        }
        bitmaps
    }

    /// Copies what is not transparent in `other`, with its corner at `left`, `top`.
    pub fn blit(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in other.color_codes.chunks(other.width).enumerate() {
            let start = (top + y) * self.width + left;
            for (target, &color_code) in self.color_codes[start..].iter_mut().zip(row) {
                if color_code != TRANSPARENT {
                    *target = color_code;
                }
            }
        }
    }

    /// This picture as the left half of a symmetrical one.
    pub fn mirrored(&self) -> Self {
        let mut color_codes = Vec::new();
        for row in self.color_codes.chunks(self.width) {
            color_codes.extend(row);
            color_codes.extend(row.iter().rev());
        }
        Self { width: self.width * 2, color_codes }
    }

    /// Grows by a pixel on each side.
    pub fn outlined(&self) -> Self {
        let mut shadow = self.clone();
        for color_code in shadow.color_codes.iter_mut().filter(|color_code| **color_code != TRANSPARENT) {
            *color_code = OUTLINE;
        }
        let mut outlined = Self::blank(self.width + 2, self.height() + 2);
        for (left, top) in [(1, 0), (0, 1), (2, 1), (1, 2)] {
            outlined.blit(&shadow, left, top);
        }
        outlined.blit(self, 1, 1);
        outlined
    }

    /// Each swap is two letters: a color, and what it becomes.
    pub fn recolored(&self, swaps: &[&str]) -> Self {
        let swapped = |&color_code: &u8| {
            let swap = swaps.iter().map(|swap| swap.as_bytes()).rfind(|swap| swap[0] == color_code);
            swap.map_or(color_code, |swap| swap[1])
        };
        Self { width: self.width, color_codes: self.color_codes.iter().map(swapped).collect() }
    }
}
