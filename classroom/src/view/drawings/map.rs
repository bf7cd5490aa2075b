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
/// About how many comparisons a layout of up to 120 states may take. It is a count, not a time, so
/// that the result is the same on every machine.
const EFFORT: usize = 80_000_000;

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
            effort: EFFORT / sizes.len().min(120) * members.len(),
            room: SCREEN.stretched(spot(share.max(0.5), 1.0)),
            should_fit: must_fit || sizes.len() <= 24,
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
    let (
        count,
        Allowance {
            gap, effort, room, ..
        },
    ) = (sizes.len(), allowance);
    let neighbours = pairs.iter().filter(|pair| pair.2 == 1.0);
    let links: Vec<Link> = neighbours.map(|&(a, b, _)| (a, b)).collect();
    let mut dice = Dice(2026);
    let start_count =
        (effort / 200 / (count * count + links.len().pow(2) / 20)).clamp(1, count.min(24));
    let mut starts: Vec<_> = (0..start_count)
        .map(|_| relaxed(count, &mut pairs, &mut dice))
        .collect();
    starts.sort_by_cached_key(|spots| crossings(spots, &links));
    starts.truncate(if count <= 40 { 4 } else { 1 });

    let total = sizes.iter().fold(Spot::default(), |sum, &size| sum + size);
    let one_move = total * (1.0 / count as f64) + spot(gap, gap) * 0.6;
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
        if count > 8 {
            island.widen(0.9 * room.x / room.y);
        }
        // A small graph that need not fit a screen gets a second pass, to remove more crossings.
        let settles_twice = count <= 40 && !allowance.should_fit;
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
fn badness(
    island: &Island,
    Allowance {
        room, should_fit, ..
    }: Allowance,
) -> f64 {
    let screenfuls = filling(island.extent().size(), room);
    let overflow = (screenfuls - 1.0).clamp(0.0, if should_fit { 0.2 } else { 0.0 });
    let dearness = 1.0 + 0.5 * screenfuls.min(1.0) + 6.0 * overflow;
    (island.faults() + 6.0) * dearness + screenfuls
}

/// Candidate layouts of `spots` in pixels, to suit the screen: stretched, squashed, folded if long.
fn shapes(spots: &[Spot], one_move: Spot, room: Spot) -> Vec<Vec<Spot>> {
    let wide = 0.94 * room.x / room.y;
    let size_of = |spots: &[Spot]| extent(spots).size() + spot(1.0, 1.0);
    let size = size_of(spots).stretched(one_move);
    let rows = (size.x / size.y / wide).sqrt().round().max(2.0);
    let mut outlines = vec![spots.to_vec()];
    if size.x > 0.8 * room.x && size.x > 1.2 * wide * size.y {
        outlines.extend([rows, rows + 1.0].map(|rows| folded(spots, rows as usize)));
    }
    let mut shapes = Vec::new();
    for outline in outlines {
        // A dense graph is only a few moves across, and needs longer lines to hold its states.
        let moves = size_of(&outline);
        let roomy = (1.5 * spots.len() as f64 / (moves.x * moves.y)).sqrt();
        let scale = one_move * if moves.y > 2.0 { roomy.max(1.0) } else { 1.0 };
        let size = moves.stretched(scale);
        let widening = (wide * size.y / size.x).clamp(1.0, 2.6);
        let squashing = widening.sqrt();
        let mut stretches = vec![spot(widening, 1.0), spot(squashing, 1.0 / squashing)];
        // If it nearly fits, also try scaling it to the screen. Overlaps are pushed apart later.
        if (0.9..1.8).contains(&filling(size.stretched(stretches[1]), room)) {
            let full = spot(room.x / size.x, room.y / size.y);
            stretches.extend([full * 0.9, full.stretched(spot(0.9, 0.75))]);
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
