//! A graph as a map: states that are few moves apart stand close together, on a wide screen.
//!
//! Each connected component (island) is laid out several ways, and the tidiest is kept. Its faults
//! are edges that cross, and edges that must bend round a node.

use super::plane::{Area, Spot, spot};
use super::settle::{Island, Link, crossings};
use super::stress::{Dice, Pair, extent, folded, relaxed};
use homefun::search_from_goals;
use petgraph::graph::{DiGraph, NodeIndex};

/// The largest map that can be read whole above its notes, on a slide of 1280×720.
const SCREEN: Spot = spot(2100.0, 660.0);
/// About how many comparisons a layout may take. It is a count, not a time, so that the result
/// is the same on every machine.
const EFFORT: usize = 80_000_000;
/// A graph of more states than this gets more effort, in proportion.
const LARGE: usize = 120;
/// A graph this small is read whole, so it must fit the screen even at the price of crossings.
const SMALL: usize = 24;
/// Up to this size a reader follows single lines, so several starts are tidied, and twice.
const MEDIUM: usize = 40;
/// A graph this small fits the screen in any shape, and stretching would only distort it.
const TINY: usize = 8;
/// How many random starts are relaxed at most, and how many of those are then tidied.
const STARTS: (usize, usize) = (24, 4);
/// Relaxing a start takes about this many comparisons for each pair of states.
const COST_OF_A_START: usize = 200;
/// A line is longer than two boxes need by this part of the gap, to leave room for its head.
const SLACK: f64 = 0.6;
/// A layout aims to fill this much of the screen, as pushing states apart makes it grow.
const FILL: f64 = 0.9;
/// Rows are pushed apart more than columns, so a flatter layout is tried too.
const FLAT_FILL: f64 = 0.81;
/// A layout of more screenfuls than this would only be pushed out again, if it were scaled to one.
const MOST_SHRINKING: f64 = 1.8;
/// Stretched further, a square of states no longer looks like one.
const MOST_WIDENING: f64 = 2.6;
/// Each state gets this many squares of one move each way, so that lines can pass between states.
const ROOM_FOR_A_STATE: f64 = 1.5;
/// Faults are counted from here, so that size matters even to a layout that has none.
const FREE_FAULTS: f64 = 6.0;
/// A layout that is too large by this part is as bad as any larger one, as it must scroll anyway.
const MOST_OVERFLOW: f64 = 0.2;

/// The space and the effort allowed for laying out one connected component.
#[derive(Clone, Copy)]
struct Allowance {
    gap: f64,
    effort: usize,
    /// The component's share of the screen, in pixels.
    room: Spot,
    should_fit: bool,
}

/// Where each state stands, at least `gap` from any other.
pub fn lay_out_map(sizes: &[Spot], links: &[Link], gap: f64, must_fit: bool) -> Vec<Area> {
    let mut both_ways = DiGraph::new();
    let nodes: Vec<NodeIndex> = sizes.iter().map(|_| both_ways.add_node(())).collect();
    for &(a, b) in links {
        both_ways.extend_with_edges([(nodes[a], nodes[b]), (nodes[b], nodes[a])]);
    }
    let moves_to = |&node: &NodeIndex| search_from_goals(&both_ways, &[node]);
    let moves: Vec<_> = nodes.iter().map(moves_to).collect();

    let mut islands = Vec::new();
    for (first, row) in moves.iter().enumerate() {
        let is_near = |node: &usize| row[*node].finite().is_some();
        let members: Vec<usize> = (0..sizes.len()).filter(is_near).collect();
        if members[0] != first {
            continue;
        }
        let mut pairs = Vec::new();
        for (b, &node) in members.iter().enumerate() {
            for (a, &other) in members[..b].iter().enumerate() {
                pairs.extend(moves[node][other].finite().map(|n| (a, b, f64::from(n))));
            }
        }
        let with_gap = |&node: &usize| sizes[node] + spot(gap, gap);
        let own_sizes: Vec<Spot> = members.iter().map(with_gap).collect();
        let share = members.len() as f64 / sizes.len() as f64;
        let allowance = Allowance {
            gap,
            effort: EFFORT / sizes.len().min(LARGE) * members.len(),
            room: SCREEN.stretched(spot(share.max(0.5), 1.0)),
            should_fit: must_fit || sizes.len() <= SMALL,
        };
        islands.push((members, best_layout(&own_sizes, pairs, allowance)));
    }

    islands.sort_by_key(|(members, _)| std::cmp::Reverse(members.len()));
    let extents: Vec<Area> = islands
        .iter()
        .map(|(_, areas)| Area::around(areas.clone()).grown(gap / 3.0))
        .collect();
    let mut placed = vec![Area::default(); sizes.len()];
    for ((members, areas), shift) in islands.iter().zip(best_shelving(&extents)) {
        for (&node, area) in members.iter().zip(areas) {
            placed[node] = Area::new(area.middle + shift, sizes[node]);
        }
    }
    placed
}

/// The fraction of `room`'s width or height that `size` takes, whichever is greater.
fn filling(size: Spot, room: Spot) -> f64 {
    (size.x / room.x).max(size.y / room.y)
}

fn best_layout(sizes: &[Spot], mut pairs: Vec<Pair>, allowance: Allowance) -> Vec<Area> {
    let Allowance { gap, effort, .. } = allowance;
    let (count, room) = (sizes.len(), allowance.room);
    let neighbours = pairs.iter().filter(|pair| pair.2 == 1.0);
    let links: Vec<Link> = neighbours.map(|&(a, b, _)| (a, b)).collect();
    let mut dice = Dice(2026);
    let start_count =
        (effort / COST_OF_A_START / count.pow(2).max(links.len())).clamp(1, count.min(STARTS.0));
    let mut starts: Vec<_> = (0..start_count)
        .map(|_| relaxed(count, &mut pairs, &mut dice))
        .collect();
    starts.sort_by_cached_key(|spots| crossings(spots, &links));
    starts.truncate(if count <= MEDIUM { STARTS.1 } else { 1 });

    let total = sizes.iter().fold(Spot::default(), |sum, &size| sum + size);
    let one_move = total * (1.0 / count as f64) + spot(gap, gap) * SLACK;
    let shapes: Vec<_> = starts
        .iter()
        .flat_map(|spots| shapes(spots, one_move, room))
        .collect();
    let (mut least, mut best) = (f64::INFINITY, Vec::new());
    for spots in &shapes {
        let areas = spots
            .iter()
            .zip(sizes)
            .map(|(&at, &size)| Area::new(at, size));
        let mut island = Island {
            areas: areas.collect(),
            links: &links,
            gap,
        };
        island.make_room();
        if count > TINY {
            island.widen(FILL * room.x / room.y);
        }
        // A small graph that need not fit a screen gets a second pass, to remove more crossings.
        let settles_twice = count <= MEDIUM && !allowance.should_fit;
        for _ in 0..=usize::from(settles_twice) {
            island.settle(effort / shapes.len(), &mut dice);
        }
        let badness = badness(&island, allowance);
        if badness < least {
            (least, best) = (badness, island.areas);
        }
    }
    best
}

/// A layout's score, lower being better: it grows with crossings, bends and size. If the layout
/// `should_fit` the screen, overflowing it is penalised heavily.
fn badness(island: &Island, allowance: Allowance) -> f64 {
    let screenfuls = filling(island.extent().size(), allowance.room);
    let overflow = ((screenfuls - 1.0) / MOST_OVERFLOW).clamp(0.0, allowance.should_fit.into());
    // Filling the screen makes a fault 1.5 times as dear, and overflowing it 3 times.
    let dearness = 1.0 + screenfuls.min(1.0) / 2.0 + 1.5 * overflow;
    (island.faults() + FREE_FAULTS) * dearness + screenfuls
}

/// Candidate layouts of `spots` in pixels, to suit the screen: stretched, squashed, folded if long.
fn shapes(spots: &[Spot], one_move: Spot, room: Spot) -> Vec<Vec<Spot>> {
    let wide = FILL * room.x / room.y;
    let size_of = |spots: &[Spot]| extent(spots).size() + spot(1.0, 1.0);
    let size = size_of(spots).stretched(one_move);
    let rows = (size.x / size.y / wide).sqrt().round().max(2.0);
    let mut outlines = vec![spots.to_vec()];
    if size.x > FILL * room.x && FILL * size.x > wide * size.y {
        outlines.extend([rows, rows + 1.0].map(|rows| folded(spots, rows as usize)));
    }
    let mut shapes = Vec::new();
    for outline in outlines {
        // A dense graph is only a few moves across, and needs longer lines to hold its states.
        let moves = size_of(&outline);
        let roomy = (ROOM_FOR_A_STATE * spots.len() as f64 / (moves.x * moves.y)).sqrt();
        let scale = one_move * if moves.y > 2.0 { roomy.max(1.0) } else { 1.0 };
        let size = moves.stretched(scale);
        let widening = (wide * size.y / size.x).clamp(1.0, MOST_WIDENING);
        let squashing = widening.sqrt();
        let mut stretches = vec![spot(widening, 1.0), spot(squashing, 1.0 / squashing)];
        // If it nearly fits, also try scaling it to the screen. Overlaps are pushed apart later.
        if (FILL..MOST_SHRINKING).contains(&filling(size.stretched(stretches[1]), room)) {
            let full = spot(room.x / size.x, room.y / size.y);
            stretches.extend([full * FILL, full.stretched(spot(FILL, FLAT_FILL))]);
        }
        for stretch in stretches {
            let scale = scale.stretched(stretch);
            shapes.push(outline.iter().map(|one| one.stretched(scale)).collect());
        }
    }
    shapes.dedup();
    shapes
}

/// How far to move each island, so that they stand in the rows that best suit the screen.
fn best_shelving(islands: &[Area]) -> Vec<Spot> {
    let total_width: f64 = islands.iter().map(|island| island.size().x).sum();
    let (mut least, mut best) = (f64::INFINITY, Vec::new());
    for part in 1..=100 {
        let width = total_width * f64::from(part) / 100.0 + 1.0;
        let (mut corner, mut size, mut shifts) = (Spot::default(), Spot::default(), Vec::new());
        for island in islands {
            if corner.x + island.size().x > width {
                corner = spot(0.0, size.y);
            }
            shifts.push(corner - island.low());
            corner.x += island.size().x;
            size = spot(size.x.max(corner.x), size.y.max(corner.y + island.size().y));
        }
        if filling(size, SCREEN) < least {
            (least, best) = (filling(size, SCREEN), shifts);
        }
    }
    best
}
