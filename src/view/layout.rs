//! Where nodes stand and edges run, once each node has been given a column.
//!
//! No edge can cross a node, by construction: edges bend only in the gutters between columns,
//! and pass through a column by a lane kept free for them. In a crowd, like edges to one node
//! share their lanes and their arrowhead, so fifty edges can look like a dozen.

use super::untangle::{Slot, stack};
use crate::Rating;
use std::collections::BTreeMap;

pub(super) type Point = (i32, i32);
/// A cubic Bézier curve.
pub(super) type Curve = [Point; 4];

/// The straight run beside a node, which an arrowhead takes up.
const STUB: i32 = 12;
const LEAST_GUTTER: i32 = 36;
const PORT_PITCH: i32 = 11;
/// Up to this many edges each go their own way.
const CROWD: usize = 32;

pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub rating: Option<Rating>,
}

pub(super) struct Layout {
    pub node_width: i32,
    /// The middle of each column.
    pub middles: Vec<i32>,
    /// The middle and the height of each node.
    pub nodes: Vec<(Point, i32)>,
    /// The curves of each edge, from the side of its source to the side of its target.
    pub routes: Vec<Vec<Curve>>,
    pub size: Point,
}

/// Edges that may merge: one target, one side of it, one rating, one source if they are to stay
/// apart, and none parallel to another.
type Bundle = (usize, i32, Option<Rating>, Option<usize>, usize);

/// The slots that an edge passes through, and its sides of its two nodes: -1 left, 1 right.
struct Track {
    bundle: Bundle,
    slots: Vec<usize>,
    sides: (i32, i32),
}

/// Where edges meet a node: one for each edge that leaves, and one for each bundle that arrives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Port {
    Leaving(usize),
    Arriving(Bundle),
}

/// For each side of each node, its ports: each with the slot that it faces, and its bundle.
type Sides = BTreeMap<(usize, i32), BTreeMap<Port, (usize, Bundle)>>;

impl Layout {
    /// `columns` has each node's column, and `tagged` whether it needs room for a word above it.
    pub fn new(columns: &[usize], tagged: &[bool], edges: &[Edge], node_width: i32) -> Self {
        let slot_in = |&column: &usize| Slot {
            column,
            room: (0.0, 0.0),
            links: Vec::new(),
        };
        let mut slots: Vec<_> = columns.iter().map(slot_in).collect();
        let tracks = lay_tracks(&mut slots, edges);
        let mut sides = Sides::new();
        for (
            index,
            Track {
                bundle,
                slots: way,
                sides: (out, into),
            },
        ) in tracks.iter().enumerate()
        {
            let last = way.len() - 1;
            sides
                .entry((way[0], *out))
                .or_default()
                .insert(Port::Leaving(index), (way[1], *bundle));
            sides
                .entry((way[last], *into))
                .or_default()
                .insert(Port::Arriving(*bundle), (way[last - 1], *bundle));
        }

        // Nodes are of one height, unless one has very many ports.
        let needs = |side| {
            sides
                .get(&side)
                .map_or(0, |ports| PORT_PITCH * ports.len() as i32 + 8)
        };
        let usual = sides
            .keys()
            .map(|&side| needs(side))
            .max()
            .unwrap_or(0)
            .clamp(42, 52);
        let heights: Vec<_> = (0..columns.len())
            .map(|n| usual.max(needs((n, -1))).max(needs((n, 1))))
            .collect();
        for ((slot, &height), &tagged) in slots.iter_mut().zip(&heights).zip(tagged) {
            let half = f64::from(height) / 2.0 + 13.0;
            slot.room = (half + if tagged { 16.0 } else { 0.0 }, half);
        }
        let y = stack(&slots, columns.len());
        let port_y = place_ports(&sides, &slots, &y, &heights);

        let (gutters, half) = (gutters(&slots, &tracks, &y), node_width / 2 + STUB);
        let mut middles: Vec<_> = gutters
            .iter()
            .scan(-half, |x, gutter| {
                *x += 2 * half + gutter;
                Some(*x)
            })
            .collect();
        let width = middles.pop().unwrap_or(half) - half;
        let route_of = |(index, track): (usize, &Track)| {
            let mut stops: Vec<_> = track
                .slots
                .iter()
                .map(|&s| (middles[slots[s].column], y[s]))
                .collect();
            stops[0].1 = port_y[&Port::Leaving(index)];
            stops[track.slots.len() - 1].1 = port_y[&Port::Arriving(track.bundle)];
            let gutter = gutters[slots[track.slots[0]].column + usize::from(track.sides.0 > 0)];
            route(&stops, track.sides, node_width / 2, gutter)
        };
        let routes = tracks.iter().enumerate().map(route_of).collect();
        let nodes = (0..columns.len())
            .map(|n| ((middles[columns[n]], y[n]), heights[n]))
            .collect();
        let bottom = slots
            .iter()
            .zip(&y)
            .map(|(slot, y)| y + slot.room.1 as i32)
            .max();
        Self {
            node_width,
            middles,
            nodes,
            routes,
            size: (width, bottom.unwrap_or(0)),
        }
    }
}

/// Gives every edge its track, adding the lanes that it needs to `slots`.
fn lay_tracks(slots: &mut Vec<Slot>, edges: &[Edge]) -> Vec<Track> {
    let (mut lanes, mut parallel) = (BTreeMap::new(), BTreeMap::new());
    let mut lay = |&Edge { from, to, rating }: &Edge| {
        let (first, last) = (slots[from].column, slots[to].column);
        // Within a column, there and back go round opposite sides.
        let out = if (first, from) <= (last, to) { 1 } else { -1 };
        let sides = (out, if first == last { out } else { -out });
        let copy = *parallel
            .entry((from, to))
            .and_modify(|n| *n += 1)
            .or_insert(0);
        let alone = (from == to || edges.len() <= CROWD).then_some(from);
        let bundle = (to, sides.1, rating, alone, copy);
        let mut track = vec![from];
        for step in 1..first.abs_diff(last) {
            let column = if first < last {
                first + step
            } else {
                first - step
            };
            track.push(*lanes.entry((bundle, column)).or_insert_with(|| {
                slots.push(Slot {
                    column,
                    room: (6.0, 6.0),
                    links: Vec::new(),
                });
                slots.len() - 1
            }));
        }
        track.push(to);
        let weight = if rating == Some(Rating::Closer) {
            12.0
        } else {
            1.0
        };
        for pair in track.windows(2).filter(|_| first != last) {
            for (a, b) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                if !slots[a].links.contains(&(b, weight)) {
                    slots[a].links.push((b, weight));
                }
            }
        }
        Track {
            bundle,
            slots: track,
            sides,
        }
    };
    edges.iter().map(&mut lay).collect()
}

/// The height of every port. Each side's are in the order of what they face, so they do not cross.
fn place_ports(sides: &Sides, slots: &[Slot], y: &[i32], heights: &[i32]) -> BTreeMap<Port, i32> {
    let mut port_y = BTreeMap::new();
    for (&(node, side), ports) in sides {
        let mut ports: Vec<_> = ports.iter().collect();
        ports.sort_by_key(|&(port, &(faces, (.., copy)))| {
            let rise = y[faces] - y[node];
            // Turns within the column go outermost, then self-loops. Ties go the same way at both
            // ends, so that a move and its reverse lie side by side.
            let turns = slots[faces].column == slots[node].column;
            let place = if !turns {
                (0, rise)
            } else if faces == node {
                (-1, 0)
            } else {
                (2 * rise.signum(), -rise)
            };
            (
                place,
                if faces == node { copy } else { 0 },
                matches!(port, Port::Leaving(_)) == (side == 1),
                copy,
            )
        });
        // Centre the ports of edges that can run straight, as far as the node has room.
        let is_straight = |&(faces, bundle): &(usize, Bundle)| {
            bundle
                .2
                .map_or(y[faces] == y[node], |rating| rating == Rating::Closer)
        };
        let (span, room) = (PORT_PITCH * (ports.len() as i32 - 1), heights[node] / 2 - 4);
        let ends = ports
            .iter()
            .position(|p| is_straight(p.1))
            .zip(ports.iter().rposition(|p| is_straight(p.1)));
        let above = ends.map_or(span / 2, |(first, last)| {
            PORT_PITCH * (first + last) as i32 / 2
        });
        let above = above.min(room).max(span - room);
        port_y.extend(
            (0..)
                .zip(ports)
                .map(|(place, (&port, _))| (port, y[node] - above + PORT_PITCH * place)),
        );
    }
    port_y
}

/// The width of the gutter before each column and after the last: wider where edges climb more.
fn gutters(slots: &[Slot], tracks: &[Track], y: &[i32]) -> Vec<i32> {
    let count = slots.iter().map(|slot| slot.column + 2).max().unwrap_or(1);
    let (mut climbs, mut turns) = (vec![0; count], vec![0; count]);
    for Track {
        slots: way,
        sides: (out, into),
        ..
    } in tracks
    {
        for pair in way.windows(2) {
            let gutter = slots[pair[0]].column + usize::from(*out > 0);
            climbs[gutter] += (y[pair[0]] - y[pair[1]]).abs();
            turns[gutter] |= i32::from(out == into);
        }
    }
    let width = |(climb, turns): (i32, i32)| LEAST_GUTTER + (climb / 24).max(34 * turns).min(130);
    climbs.into_iter().zip(turns).map(width).collect()
}

/// The curves through `stops`, each of which is the middle of a column and a height in it.
/// `gutter` is the room for an edge that turns back into its own column.
fn route(stops: &[Point], (out, into): (i32, i32), half_width: i32, gutter: i32) -> Vec<Curve> {
    let beside = |(x, y): Point, side: i32, gap: i32| (x + side * (half_width + gap), y);
    let straight = |from: Point, to: Point| [from, from, to, to];
    let mut curves = Vec::new();
    let mut pen = beside(stops[0], out, 0);
    for pair in stops.windows(2) {
        let (from, to) = (beside(pair[0], out, STUB), beside(pair[1], into, STUB));
        let turn = (22 + (from.1 - to.1).abs() / 6).min(gutter - 12);
        let reach = if out == into {
            turn
        } else {
            (from.0 - to.0).abs() * 3 / 5
        };
        curves.push(straight(pen, from));
        curves.push([
            from,
            (from.0 + out * reach, from.1),
            (to.0 + into * reach, to.1),
            to,
        ]);
        pen = to;
    }
    curves.push(straight(pen, beside(stops[stops.len() - 1], into, 0)));
    curves
}
