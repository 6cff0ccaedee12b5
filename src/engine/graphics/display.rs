//! Shows a canvas in the window: once at its own size, then scaled up so that pixels stay square.

use crate::engine::atlas::{self, Art, HEIGHT, WIDTH};
use crate::engine::{Canvas, Quad};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, TextureParams, window};
use macroquad::prelude::*;

/// Indices are 16 bits wide, which bounds a draw call.
pub const QUADS_PER_CALL: usize = 4096;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0; attribute vec4 normal;
uniform mat4 Projection;
varying highp vec2 uv; varying lowp vec4 tint; varying highp vec4 extra;
void main() { gl_Position = Projection * vec4(position, 1); uv = texcoord; tint = color0 / 255.0; extra = normal; }";

/// `extra.x` is 1 for a silhouette.
const SPRITE_SHADER: &str = "#version 100
varying highp vec2 uv; varying lowp vec4 tint; varying highp vec4 extra; uniform sampler2D Texture;
void main() { gl_FragColor = max(texture2D(Texture, uv), vec4(extra.xxx, 0)) * tint; }";

/// `extra` is the canvas's size and the scale. Only a screen pixel that straddles two canvas pixels
/// blends them, so a whole scale is exact and a fractional one is even. Translucent draws lower the
/// canvas's alpha, so it is ignored.
const SCALE_SHADER: &str = "#version 100
varying highp vec2 uv; varying highp vec4 extra; uniform sampler2D Texture;
void main() {
    highp vec2 at = uv * extra.xy, seam = floor(at + 0.5);
    gl_FragColor = vec4(texture2D(Texture, (seam + clamp((at - seam) * extra.z, -0.5, 0.5)) / extra.xy).rgb, 1);
}";

pub struct Display {
    atlas: Texture2D,
    /// Which sprites the texture holds. Each is put there when it is first drawn.
    uploaded: Vec<bool>,
    sprites: Material,
    scaler: Material,
    target: Option<RenderTarget>,
    /// What the target holds, so that a still picture is not drawn again.
    last_quads: Vec<Quad>,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
}

impl Default for Display {
    fn default() -> Self {
        let size = TextureParams { width: WIDTH as u32, height: HEIGHT as u32, ..Default::default() };
        // SAFETY: nothing else holds macroquad's context during this call.
        let blank = unsafe { get_internal_gl() }.quad_context.new_render_texture(size);
        let atlas = Texture2D::from_miniquad_texture(blank);
        atlas.set_filter(FilterMode::Nearest);
        let source = BlendFactor::Value(BlendValue::SourceAlpha);
        let destination = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        Self {
            atlas,
            uploaded: vec![false; atlas::COUNT],
            sprites: create_material(
                SPRITE_SHADER,
                Some(BlendState::new(Equation::Add, source, destination)),
            ),
            scaler: create_material(SCALE_SHADER, None),
            target: None,
            last_quads: Vec::new(),
            vertices: Vec::new(),
            indices: Vec::new(),
        }
    }
}

fn create_material(fragment: &str, color_blend: Option<BlendState>) -> Material {
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend, ..Default::default() },
        ..Default::default()
    };
    match load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, params) {
        Ok(create_material) => create_material,
        Err(_) => panic!("the graphics driver failed to compile a shader"),
    }
}

impl Display {
    /// Returns whether the picture differs from the last one.
    pub fn show(&mut self, canvas: &Canvas, scale: f32) -> bool {
        let size = canvas.size * canvas.detail();
        let scale = scale / canvas.detail();
        let target = self.target.take().filter(|target| target.texture.size() == size).unwrap_or_else(|| {
            self.last_quads.clear();
            // Multisampling would need WebGL 2.
            render_target_ex(
                size.x as u32,
                size.y as u32,
                RenderTargetParams { sample_count: 0, depth: false },
            )
        });
        let changed = self.last_quads != canvas.quads;
        if changed {
            self.last_quads.clone_from(&canvas.quads);
            for quad in &canvas.quads {
                if !self.uploaded[usize::from(quad.art.id)] {
                    self.upload(quad.art);
                }
            }
            set_camera(&Camera2D { render_target: Some(target.clone()), ..create_camera(canvas.size) });
            gl_use_material(&self.sprites);
            for quads in canvas.quads.chunks(QUADS_PER_CALL) {
                self.draw(quads, self.atlas.clone(), Vec4::ZERO);
            }
        }
        set_camera(&create_camera(Vec2::from(window::screen_size())));
        gl_use_material(&self.scaler);
        // At a whole scale no pixels are blended, and a software renderer is much quicker if it is told so.
        target.texture.set_filter(if scale.fract() == 0.0 {
            FilterMode::Nearest
        } else {
            FilterMode::Linear
        });
        let edges = [0.0, 0.0, size.x * scale, size.y * scale];
        let source = [0.0, 0.0, size.x, size.y];
        let screen_quad = Quad {
            edges,
            source,
            art: &atlas::FONT,
            angle: 0.0,
            tint: super::color::UNTINTED,
            silhouette: false,
        };
        self.draw(&[screen_quad], target.texture.clone(), vec4(size.x, size.y, scale, 0.0));
        self.target = Some(target);
        changed
    }

    /// Each frame goes with its transparent border, since a new texture may hold anything.
    fn upload(&mut self, art: &Art) {
        self.uploaded[usize::from(art.id)] = true;
        for (region, color_codes) in art.pictures() {
            let [x, y, width, height] = [region.x - 1, region.y - 1, region.width + 2, region.height + 2];
            let stride = usize::from(width);
            let mut pixels = vec![[0; 4]; stride * usize::from(height)];
            atlas::paint(color_codes, region.width.into(), &mut pixels[stride + 1..], stride);
            let image = Image { bytes: pixels.into_flattened(), width, height };
            self.atlas.update_part(&image, x.into(), y.into(), width.into(), height.into());
        }
    }

    fn draw(&mut self, quads: &[Quad], texture: Texture2D, extra: Vec4) {
        let texel = Vec2::ONE / texture.size();
        let Self { vertices, indices, .. } = self;
        vertices.clear();
        for quad in quads {
            let [left, top, right, bottom] = quad.edges;
            let [u0, v0, u1, v1] = quad.source;
            let half_width = (right - left) / 2.0;
            let half_height = (bottom - top) / 2.0;
            let x = left + half_width;
            let y = top + half_height;
            let (sin, cos) = if quad.angle == 0.0 { (0.0, 1.0) } else { quad.angle.sin_cos() };
            let normal = if quad.silhouette { Vec4::X } else { extra };
            let corner = |dx: f32, dy: f32, u: f32, v: f32| Vertex {
                position: Vec3 { x: x + dx * cos - dy * sin, y: y + dx * sin + dy * cos, z: 0.0 },
                uv: Vec2 { x: u * texel.x, y: v * texel.y },
                color: quad.tint.0,
                normal,
            };
            vertices.extend_from_slice(&[
                corner(-half_width, -half_height, u0, v0),
                corner(half_width, -half_height, u1, v0),
                corner(half_width, half_height, u1, v1),
                corner(-half_width, half_height, u0, v1),
            ]);
        }
        for first in (indices.len() / 6..quads.len()).map(|quad| quad as u16 * 4) {
            indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
        }
        // SAFETY: nothing else holds macroquad's context during this call.
        let gl = unsafe { get_internal_gl() }.quad_gl;
        gl.texture(Some(&texture));
        gl.geometry(vertices, &indices[..quads.len() * 6]);
    }
}

fn create_camera(size: Vec2) -> Camera2D {
    Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Default::default() }
}

pub fn window_icon() -> macroquad::miniquad::conf::Icon {
    fn scale_icon<const BYTES: usize>(side: usize) -> [u8; BYTES] {
        let (icon, color_codes) = crate::engine::sprites::ui::ICON.art.pictures().next().unwrap_or_default();
        let width = usize::from(icon.width);
        std::array::from_fn(|byte| {
            let x = byte / 4 % side * width / side;
            let y = byte / 4 / side * width / side;
            atlas::pixel(color_codes[y * width + x])[byte % 4]
        })
    }
    macroquad::miniquad::conf::Icon { small: scale_icon(16), medium: scale_icon(32), big: scale_icon(64) }
}
