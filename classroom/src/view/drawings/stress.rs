//! Graph layout in which the distance between two states approximates the moves between them.
//!
//! No flat picture can be exact, and what is left over is called stress. We lower it one pair at a
//! time, as in "Graph Drawing by Stochastic Gradient Descent" (Zheng, Pawar and Goodman, 2018).
//! Lengths here are in moves, not pixels.

use super::plane::{Area, Spot, spot};

/// A seeded random number generator. A crate's could change, and every saved picture with it.
pub struct Dice(pub u64);

impl Dice {
    /// A random number that is at least 0 and less than 1.
    pub fn roll(&mut self) -> f64 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        f64::from((self.0 >> 32) as u32) / 4_294_967_296.0
    }

    /// A random point with both coordinates between -1 and 1.
    pub fn spot(&mut self) -> Spot {
        spot(2.0 * self.roll() - 1.0, 2.0 * self.roll() - 1.0)
    }
}

/// Two states, and the length of the shortest path between them, ignoring the moves' directions.
pub type Pair = (usize, usize, f64);

/// Low-stress positions for `count` states, rotated to be wide. The `dice` make each call differ.
pub fn relaxed(count: usize, pairs: &mut [Pair], dice: &mut Dice) -> Vec<Spot> {
    let by_moves = |one: &&Pair, other: &&Pair| one.2.total_cmp(&other.2);
    let (end, _, farthest) = pairs.iter().max_by(by_moves).copied().unwrap_or_default();
    // A long graph would stay curled up, so begin with it drawn out from one of its ends.
    let mut spots: Vec<Spot> = (0..count).map(|_| dice.spot()).collect();
    for &(a, b, moves) in pairs.iter() {
        if a == end || b == end {
            spots[a + b - end].x += moves;
        }
    }
    // `heat` is the step size. At first each pair is fully corrected; as it cools, far pairs less.
    let mut heat = farthest * farthest;
    while heat > 0.01 {
        for last in 0..pairs.len() {
            pairs.swap(last, (dice.roll() * (last + 1) as f64) as usize);
        }
        for &(a, b, moves) in pairs.iter() {
            let way = spots[b] - spots[a];
            let share = (heat / (moves * moves)).min(1.0);
            let step = (way - way.with_length(moves)) * (share / 2.0);
            spots[a] = spots[a] + step;
            spots[b] = spots[b] - step;
        }
        heat *= if count <= 40 { 0.9 } else { 0.8 };
    }
    laid_flat(spots)
}

pub fn extent(spots: &[Spot]) -> Area {
    Area::around(spots.iter().copied().map(Area::at))
}

/// The layout rotated to its least height, and mirrored to put the first state towards top left.
fn laid_flat(mut spots: Vec<Spot>) -> Vec<Spot> {
    let small_turn = spot(1.0, 0.01).with_length(1.0);
    let mut best = spots.clone();
    for _ in 0..315 {
        for one in &mut spots {
            *one = *one * small_turn.x + one.to_the_right() * small_turn.y;
        }
        if extent(&spots).half.y < extent(&best).half.y {
            best.clone_from(&spots);
        }
    }
    let middle = extent(&best).middle;
    let inwards = middle - best[0];
    let mirror = spot(inwards.x.signum(), inwards.y.signum());
    let mirrored = |&one: &Spot| (one - middle).stretched(mirror);
    best.iter().map(mirrored).collect()
}

/// A long, thin layout folded into `rows` that run left and right in turn, joined by U-turns.
pub fn folded(spots: &[Spot], rows: usize) -> Vec<Spot> {
    let size = extent(spots).size();
    let radius = (size.y + 1.0) / 2.0;
    let bend = 2.6 * radius;
    let straight = ((size.x + bend) / rows as f64 - bend).max(0.0);
    let fold = |one: &Spot| {
        let along = one.x + size.x / 2.0;
        let row = (along / (straight + bend)).floor();
        let along = along - row * (straight + bend);
        // Half a circle, from straight up to straight down, as `t` goes from -1 to 1.
        let t = 2.0 * (along - straight).max(0.0) / bend - 1.0;
        let outwards = spot(1.0 - t * t, 2.0 * t);
        let way = if row % 2.0 == 0.0 { 1.0 } else { -1.0 };
        let pivot = spot(
            along.min(straight) - straight / 2.0,
            (2.0 * row + 1.0) * radius,
        );
        (pivot + outwards.with_length(radius - way * one.y)).stretched(spot(way, 1.0))
    };
    spots.iter().map(fold).collect()
}
