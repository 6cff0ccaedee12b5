//! Paints a canvas as the graphics card would, for screenshots and checks without a window.

use pocket_arcade::engine::atlas::{self, WIDTH};
use pocket_arcade::engine::{Canvas, Quad, Vec2, vec2};
use std::path::Path;
use std::sync::LazyLock;

static ATLAS: LazyLock<Vec<[u8; 4]>> = LazyLock::new(atlas::pixels);
pub const UNPAINTED: [u8; 3] = [255, 0, 255];

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn of(canvas: &Canvas) -> Self {
        Self::over(UNPAINTED, canvas)
    }

    pub fn over(background: [u8; 3], canvas: &Canvas) -> Self {
        let size = canvas.size * canvas.detail();
        let mut picture =
            Self { width: size.x as usize, pixels: vec![background; (size.x * size.y) as usize] };
        for quad in &canvas.quads {
            picture.paint(
                &Quad { edges: quad.edges.map(|edge| (edge * canvas.detail()).round()), ..*quad },
                size,
            );
        }
        picture
    }

    fn paint(&mut self, quad: &Quad, bounds: Vec2) {
        let ([left, top, right, bottom], [u0, v0, u1, v1]) = (quad.edges, quad.source);
        let (center, size) = (vec2(left + right, top + bottom) / 2.0, vec2(right - left, bottom - top));
        let reach = if quad.angle == 0.0 { size } else { Vec2::splat(size.length()) } / 2.0;
        let (start, end) = ((center - reach).max(Vec2::ZERO), (center + reach).ceil().min(bounds));
        let unturn = Vec2::from_angle(-quad.angle);
        for y in start.y as usize..end.y as usize {
            for x in start.x as usize..end.x as usize {
                let share = unturn.rotate(vec2(x as f32, y as f32) + 0.5 - center) / size + 0.5;
                if share.min_element() < 0.0 || share.max_element() >= 1.0 {
                    continue;
                }
                let (u, v) = (u0 + (u1 - u0) * share.x, v0 + (v1 - v0) * share.y);
                let texel = ATLAS[v as usize * WIDTH + u as usize];
                let tinted = |channel: usize| {
                    let own = if quad.silhouette && channel < 3 { 255 } else { texel[channel] };
                    u32::from(own) * u32::from(quad.tint.0[channel]) / 255
                };
                for (channel, value) in self.pixels[y * self.width + x].iter_mut().enumerate() {
                    *value =
                        ((tinted(channel) * tinted(3) + u32::from(*value) * (255 - tinted(3))) / 255) as u8;
                }
            }
        }
    }

    pub fn save(&self, path: &Path, scale: usize) {
        let row = |row: &[[u8; 3]]| {
            row.iter().flat_map(|pixel| pixel.repeat(scale)).collect::<Vec<_>>().repeat(scale)
        };
        let bytes: Vec<u8> = self.pixels.chunks(self.width).flat_map(row).collect();
        let (width, height) = (self.width * scale, self.pixels.len() / self.width * scale);
        let mut encoder =
            png::Encoder::new(std::fs::File::create(path).unwrap(), width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
    }
}
