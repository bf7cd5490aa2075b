//! What a way costs.

use homefun::text::decimal;
use homefun::{Error, Remoteness, Result, Shape};
use petgraph::graph::EdgeIndex;
use petgraph::visit::EdgeRef;
use std::collections::BTreeMap;
use std::fmt;

/// The least that it costs to get somewhere. It prints without the dust of binary fractions.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Cost {
    /// It can be done for this much.
    Finite(f64),
    /// It cannot be done.
    Infinite,
}

impl Cost {
    /// The amount, or `None` for `inf`.
    pub fn finite(self) -> Option<f64> {
        match self {
            Self::Finite(cost) => Some(cost),
            Self::Infinite => None,
        }
    }

    pub(crate) fn of_moves(remoteness: Remoteness) -> Self {
        let moves = remoteness.finite();
        moves.map_or(Self::Infinite, |moves| Self::Finite(moves.into()))
    }

    /// Programs write "no value" as infinity, or as -1.
    pub(crate) fn of_float(value: f64) -> Self {
        if (0.0..f64::INFINITY).contains(&value) {
            return Self::Finite(value);
        }
        Self::Infinite
    }

    pub(crate) fn as_float(self) -> f64 {
        self.finite().unwrap_or(f64::INFINITY)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Finite(a), Self::Finite(b)) => Self::Finite(a + b),
            _ => Self::Infinite,
        }
    }

    /// Whether this is less than `other` by more than the fraction that `rounding` explains.
    pub(crate) fn undercuts(self, other: Self, rounding: f64) -> bool {
        match self {
            Self::Finite(cost) => Self::Finite(cost + cost * rounding) < other,
            Self::Infinite => false,
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finite(cost) => f.pad(&decimal(*cost)),
            Self::Infinite => f.pad("inf"),
        }
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a distance counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// The number of moves.
    Moves,
    /// The sum of the costs. Where moves have none, each costs 1.
    Cost,
}

impl By {
    pub(crate) fn price(self, shape: &Shape, edge: EdgeIndex) -> f64 {
        match self {
            Self::Moves => 1.0,
            Self::Cost => shape.cost(edge).unwrap_or(1.0),
        }
    }

    /// What a state's value is called.
    pub(crate) fn measure(self, is_forward: bool) -> &'static str {
        match (self, is_forward) {
            (Self::Cost, _) => "cost",
            (Self::Moves, true) => "distance",
            (Self::Moves, false) => "remoteness",
        }
    }
}

/// The relative error allowed in a student's fractional cost. A 32-bit float keeps seven digits.
pub const TOLERANCE: f64 = 1e-6;

/// Whether two costs match: whole numbers exactly, and fractions within `TOLERANCE`.
pub fn agree(one: Cost, other: Cost) -> bool {
    match (one, other) {
        (Cost::Finite(a), Cost::Finite(b)) if a.fract() != 0.0 || b.fract() != 0.0 => {
            (a - b).abs() <= TOLERANCE * a.abs().max(b.abs())
        }
        _ => one == other,
    }
}

/// An upper bound on the length, or cost, of any path that repeats no state.
pub fn longest(shape: &Shape, by: By) -> f64 {
    let dearest = |node| {
        let prices = shape
            .arrows
            .edges(node)
            .map(|edge| by.price(shape, edge.id()));
        prices.fold(0.0, f64::max)
    };
    match by {
        By::Moves => shape.arrows.node_count() as f64 - 1.0,
        By::Cost => shape.arrows.node_indices().map(dearest).sum::<f64>() * (1.0 + TOLERANCE),
    }
}

/// The number that a program writes for infinity: the commonest of those that no path could have.
pub fn stand_in_for_infinity(numbers: impl Iterator<Item = f64>, longest: f64) -> Option<f64> {
    let mut counts = BTreeMap::new();
    for number in numbers.filter(|number| !(0.0..=longest).contains(number)) {
        *counts.entry(number.to_bits()).or_insert(0) += 1;
    }
    let (bits, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(f64::from_bits(bits))
}

/// The fraction by which two equal sums of costs may differ: as floats, 0.1 + 0.7 is not 0.8.
pub fn rounding(shape: &Shape) -> f64 {
    let costs = &shape.costs;
    let are_whole = costs.iter().all(|cost| cost.fract() == 0.0);
    if are_whole && costs.iter().sum::<f64>() <= 2_f64.powi(53) {
        return 0.0;
    }
    // Each addition along a way may err, but the errors of a long one mostly cancel.
    2.0 * shape.arrows.node_count().min(1024) as f64 * f64::EPSILON
}

/// petgraph adds costs unchecked, and an overflow would pass for "no way there".
pub fn check_sums(shape: &Shape) -> Result<()> {
    if shape.costs.iter().sum::<f64>() < 1e308 {
        return Ok(());
    }
    Err(Error::limit(
        "the costs add up to more than the limit of 1e308; scale them down",
    ))
}
