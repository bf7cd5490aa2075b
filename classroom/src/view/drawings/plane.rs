//! Points and boxes in the plane.
//!
//! Only `+ - * /` and `sqrt` are used. They give the same bits on every machine, as `sin` and
//! `hypot` do not, and so a drawing is the same everywhere.

use crate::view::lettering::Point;
use std::ops::{Add, Mul, Sub};

/// A point or a vector.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

pub const fn spot(x: f64, y: f64) -> Spot {
    Spot { x, y }
}

impl Spot {
    pub fn of((x, y): Point) -> Self {
        spot(x.into(), y.into())
    }

    pub fn rounded(self) -> Point {
        (self.x.round() as i32, self.y.round() as i32)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn with_length(self, length: f64) -> Self {
        self * (length / self.length().max(1e-9))
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The vector rotated 90° clockwise on the screen, where y grows downwards.
    pub fn to_the_right(self) -> Self {
        spot(-self.y, self.x)
    }

    pub fn stretched(self, by: Self) -> Self {
        spot(self.x * by.x, self.y * by.y)
    }
}

impl Add for Spot {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        spot(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        spot(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Spot {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        spot(self.x * factor, self.y * factor)
    }
}

/// Whether two straight lines cross. Lines that only share an end do not.
pub fn cross((a, b): (Spot, Spot), (c, d): (Spot, Spot)) -> bool {
    let side = |from: Spot, to: Spot, point: Spot| (to - from).to_the_right().dot(point - from);
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub middle: Spot,
    /// Half its width and height.
    pub half: Spot,
}

impl Area {
    pub fn new(middle: Spot, size: Spot) -> Self {
        let half = size * 0.5;
        Self { middle, half }
    }

    pub fn at(middle: Spot) -> Self {
        Self::new(middle, Spot::default())
    }

    /// The bounding box of `areas`.
    pub fn around(areas: impl IntoIterator<Item = Self>) -> Self {
        let both = areas.into_iter().reduce(|one, other| {
            let (low, high) = ([one.low(), other.low()], [one.high(), other.high()]);
            let low = spot(low[0].x.min(low[1].x), low[0].y.min(low[1].y));
            let high = spot(high[0].x.max(high[1].x), high[0].y.max(high[1].y));
            Self::new((low + high) * 0.5, high - low)
        });
        both.unwrap_or_default()
    }

    pub fn low(self) -> Spot {
        self.middle - self.half
    }

    pub fn high(self) -> Spot {
        self.middle + self.half
    }

    pub fn size(self) -> Spot {
        self.half * 2.0
    }

    pub fn grown(self, margin: f64) -> Self {
        let half = self.half + spot(margin, margin);
        Self { half, ..self }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (apart, needed) = (self.middle - other.middle, self.half + other.half);
        apart.x.abs() < needed.x && apart.y.abs() < needed.y
    }

    /// The factor by which to scale the distance between two boxes so that they just touch.
    pub fn crowding(self, other: Self) -> f64 {
        let (apart, needed) = (self.middle - other.middle, self.half + other.half);
        (needed.x / apart.x.abs()).min(needed.y / apart.y.abs())
    }

    pub fn is_hit_by(self, (from, to): (Spot, Spot)) -> bool {
        let across = (to - from).to_the_right();
        let reach = self.half.x * across.x.abs() + self.half.y * across.y.abs();
        let span = Self::new((from + to) * 0.5, spot(across.y.abs(), across.x.abs()));
        self.overlaps(span) && across.dot(self.middle - from).abs() < reach
    }

    /// Where the line from `from` through `towards` leaves the box, which it must pass through.
    pub fn way_out(self, from: Spot, towards: Spot) -> Spot {
        let way = towards - from;
        let corner = self.middle + self.half.stretched(spot(way.x.signum(), way.y.signum()));
        let to_walls = corner - from;
        from + way * (to_walls.x / way.x).min(to_walls.y / way.y)
    }
}

/// How much of `piece` lies beside `other`, and less than `gap` from it.
pub fn shared_length(piece: (Spot, Spot), other: (Spot, Spot), gap: f64) -> f64 {
    let (along, length) = (
        (other.1 - other.0).with_length(1.0),
        (other.1 - other.0).length(),
    );
    let (mut enters, mut leaves) = (0.0, 1.0);
    for (axis, low, high) in [(along, 0.0, length), (along.to_the_right(), -gap, gap)] {
        let (from, step) = ((piece.0 - other.0).dot(axis), (piece.1 - piece.0).dot(axis));
        let [one, other] = [low, high].map(|wall| (wall - from) / step);
        (enters, leaves) = (one.min(other).max(enters), one.max(other).min(leaves));
    }
    (leaves - enters).max(0.0) * (piece.1 - piece.0).length()
}
