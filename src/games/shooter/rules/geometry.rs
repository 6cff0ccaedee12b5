//! Fixed-point geometry, with 1024 units per pixel.
//! Angles are in degrees: 0 is down, and 90 is right.

use crate::grid::{Point, point};

pub const PIXEL: i32 = 1024;
pub const WIDTH: i32 = 240;
pub const HEIGHT: i32 = 300;
pub const TICKS_PER_SECOND: i32 = 60;
/// In pixels: enough to cross the field from anywhere.
const LINE_LENGTH: i32 = 400;

pub const fn pixels(x: i32, y: i32) -> Point {
    point(x * PIXEL, y * PIXEL)
}

/// Converts `speed` from pixels per second to units per tick.
pub const fn per_tick(speed: i32) -> i32 {
    speed * PIXEL / TICKS_PER_SECOND
}

/// Whether `position` is on the field, or at most `margin` pixels outside it.
pub fn is_in_field(position: Point, margin: i32) -> bool {
    (-margin * PIXEL..=(WIDTH + margin) * PIXEL).contains(&position.x)
        && (-margin * PIXEL..=(HEIGHT + margin) * PIXEL).contains(&position.y)
}

/// Returns the x signs of an object mounted at offset `x`: 1 if `x` is 0, otherwise 1 and -1.
pub fn mirror_sides(x: i32) -> impl Iterator<Item = i32> {
    let sides: &[i32] = if x == 0 { &[1] } else { &[1, -1] };
    sides.iter().copied()
}

/// The sine times `PIXEL`, by Bhaskara's approximation, which is within 0.2%.
pub fn sine(degrees: i32) -> i32 {
    let angle = degrees.rem_euclid(180);
    let product = angle * (180 - angle);
    let size = 4 * product * PIXEL / (40_500 - product);
    if degrees.rem_euclid(360) < 180 { size } else { -size }
}

/// Returns a vector of length `PIXEL` at the angle `degrees`.
pub fn heading(degrees: i32) -> Point {
    point(sine(degrees), sine(degrees + 90))
}

pub fn rotated(vector: Point, degrees: i32) -> Point {
    let rotation = heading(degrees);
    scaled(vector, rotation.y, PIXEL) + scaled(point(vector.y, -vector.x), rotation.x, PIXEL)
}

pub fn scaled(vector: Point, numerator: i32, denominator: i32) -> Point {
    let scale =
        |component: i32| (i64::from(component) * i64::from(numerator) / i64::from(denominator)) as i32;
    point(scale(vector.x), scale(vector.y))
}

pub fn dot(a: Point, b: Point) -> i64 {
    i64::from(a.x) * i64::from(b.x) + i64::from(a.y) * i64::from(b.y)
}

pub fn length(vector: Point) -> i32 {
    dot(vector, vector).isqrt() as i32
}

/// Scales `vector` to length `size`. A zero `vector` gives a result that points down.
pub fn with_length(vector: Point, size: i32) -> Point {
    match length(vector) {
        0 => point(0, size),
        length => scaled(vector, size, length),
    }
}

pub fn clamp_length(vector: Point, max_length: i32) -> Point {
    if length(vector) > max_length { with_length(vector, max_length) } else { vector }
}

/// The point nearest to the origin on the line from `start` to `start + travel`.
pub fn closest_to_origin(start: Point, travel: Point) -> Point {
    let projection = -dot(start, travel);
    let length_squared = dot(travel, travel);
    if projection <= 0 {
        start
    } else if projection >= length_squared {
        start + travel
    } else {
        let component = |value: i32| (i64::from(value) * projection / length_squared) as i32;
        start + point(component(travel.x), component(travel.y))
    }
}

/// A segment of `LINE_LENGTH` pixels that starts at `origin`.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub origin: Point,
    /// Direction vector of length `PIXEL`.
    pub heading: Point,
}

impl Line {
    /// Returns a circle of `radius` pixels at the point on the line closest to `position`.
    pub fn closest_circle(self, position: Point, radius: i32) -> Body {
        let position = position + closest_to_origin(self.origin - position, self.heading * LINE_LENGTH);
        Body { position, velocity: Point::default(), radius }
    }
}

/// A circle that moved by `velocity` to `position` during the last tick.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub position: Point,
    pub velocity: Point,
    /// In pixels.
    pub radius: i32,
}

impl Body {
    /// Swept collision test over the last tick, which prevents tunnelling at any speed.
    pub fn collides_with(self, other: Self) -> bool {
        let offset = self.position - other.position;
        let reverse_motion = other.velocity - self.velocity;
        let radius_sum = (self.radius + other.radius) * PIXEL;
        // Broad phase: a bounding-box test rejects most pairs.
        if offset.x.abs() > radius_sum + reverse_motion.x.abs()
            || offset.y.abs() > radius_sum + reverse_motion.y.abs()
        {
            return false;
        }
        let gap = closest_to_origin(offset, reverse_motion);
        dot(gap, gap) <= i64::from(radius_sum).pow(2)
    }
}
