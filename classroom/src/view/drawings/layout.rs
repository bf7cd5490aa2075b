//! Layered layout: positions for nodes and arrows, once each node has been given a column.
//!
//! No arrow can cross a node, by construction: arrows bend only in the gutters between columns,
//! and pass through a column by a lane kept free for them. In a large graph, arrows of one rating
//! to the same node form a bundle, which shares its lanes and its arrowhead.

use super::geometry::{Arrow, Layout};
use super::routes::{Side, Track, route_all};
use super::untangle::{Slot, stack};
use crate::query::rating::Rating;
use crate::view::lettering::Point;
use std::collections::BTreeMap;

const PORT_PITCH: i32 = 11;
const LABEL_PITCH: i32 = 22;
/// With more arrows than this, arrows are bundled.
const CROWD: usize = 32;

/// A point on a node's side where an arrow leaves, or where a bundle of arrows arrives.
struct Port {
    /// The arrow that leaves, or the first of the bundle.
    arrow: usize,
    leaves: bool,
    /// The next slot along the arrow from this port: a lane, or the node at the other end.
    faces: usize,
    room: i32,
}

pub fn lay_out(columns: &[usize], sizes: &[Point], arrows: &[Arrow]) -> Layout {
    let mut slots: Vec<Slot> = columns.iter().map(|&column| Slot::new(column)).collect();
    let bundles = bundles(columns, arrows);
    let mut tracks = lay_tracks(&mut slots, arrows, &bundles);
    let mut ports = gather_ports(&tracks, arrows, &bundles);

    let mut sizes = sizes.to_vec();
    for (&(node, _), ports) in &ports {
        let needed = ports.iter().map(|port| port.room).sum::<i32>() + 8;
        sizes[node].1 = sizes[node].1.max(needed + needed % 2);
    }
    for (node, &(_, height)) in sizes.iter().enumerate() {
        let half = f64::from(height) / 2.0 + 9.0;
        slots[node].half_height = half;
    }
    let y = stack(&slots, columns.len());

    for (&(node, side), ports) in &mut ports {
        ports.sort_by_key(|port| port_order(port, node, side, &slots, &y));
        let mut top = y[node] - ports.iter().map(|port| port.room).sum::<i32>() / 2;
        for port in ports {
            let track = &mut tracks[port.arrow];
            let end = if port.leaves {
                &mut track.leaves_at
            } else {
                &mut track.arrives_at
            };
            *end = top + port.room / 2;
            top += port.room;
        }
    }
    for arrow in 0..tracks.len() {
        tracks[arrow].arrives_at = tracks[bundles[arrow]].arrives_at;
    }
    route_all(&slots, &y, &sizes, &tracks, arrows)
}

/// For each arrow, its bundle, given as the index of the bundle's first arrow.
fn bundles(columns: &[usize], arrows: &[Arrow]) -> Vec<usize> {
    let mut first_of = BTreeMap::new();
    let mut bundles = Vec::new();
    for (index, arrow) in arrows.iter().enumerate() {
        let way = columns[arrow.from].cmp(&columns[arrow.to]);
        if arrows.len() > CROWD && !arrow.is_two_way && way.is_ne() {
            bundles.push(
                *first_of
                    .entry((arrow.to, way, arrow.rating))
                    .or_insert(index),
            );
        } else {
            bundles.push(index);
        }
    }
    bundles
}

/// Gives every arrow its track, adding the lanes that it needs to `slots`.
fn lay_tracks(slots: &mut Vec<Slot>, arrows: &[Arrow], bundles: &[usize]) -> Vec<Track> {
    let mut lanes = BTreeMap::new();
    let mut tracks = Vec::new();
    for (arrow, bundle) in arrows.iter().zip(bundles) {
        let (first, last) = (slots[arrow.from].column, slots[arrow.to].column);
        let mut way = vec![arrow.from];
        for step in 1..first.abs_diff(last) {
            let column = if first < last {
                first + step
            } else {
                first - step
            };
            let lane = *lanes.entry((bundle, column)).or_insert(slots.len());
            if lane == slots.len() {
                slots.push(Slot::new(column));
            }
            way.push(lane);
        }
        way.push(arrow.to);
        if first != last {
            let weight = if arrow.rating == Some(Rating::Closer) {
                12.0
            } else {
                1.0
            };
            for hop in way.windows(2) {
                slots[hop[0]].link(hop[1], weight);
                slots[hop[1]].link(hop[0], weight);
            }
        }
        // Between two nodes of one column, opposite arrows go round opposite sides of the column.
        let goes_right = (first, arrow.from) <= (last, arrow.to);
        let out = if goes_right { Side::Right } else { Side::Left };
        let into = if first == last { out } else { out.opposite() };
        tracks.push(Track {
            slots: way,
            out,
            into,
            leaves_at: 0,
            arrives_at: 0,
        });
    }
    tracks
}

fn gather_ports(
    tracks: &[Track],
    arrows: &[Arrow],
    bundles: &[usize],
) -> BTreeMap<(usize, Side), Vec<Port>> {
    let mut ports = BTreeMap::<_, Vec<Port>>::new();
    for (arrow, track) in tracks.iter().enumerate() {
        let Arrow {
            from, to, label, ..
        } = &arrows[arrow];
        ports.entry((*from, track.out)).or_default().push(Port {
            arrow,
            leaves: true,
            faces: track.slots[1],
            room: if label.is_empty() {
                PORT_PITCH
            } else {
                LABEL_PITCH
            },
        });
        if bundles[arrow] == arrow {
            ports.entry((*to, track.into)).or_default().push(Port {
                arrow,
                leaves: false,
                faces: track.slots[track.slots.len() - 2],
                room: PORT_PITCH,
            });
        }
    }
    ports
}

/// A sort key for the ports on one side of a node, by where their arrows lead, so that none cross.
fn port_order(port: &Port, node: usize, side: Side, slots: &[Slot], y: &[i32]) -> impl Ord + use<> {
    let rise = y[port.faces] - y[node];
    // Arrows to the same column take the top and bottom ports. Self-loops go above the rest.
    let place = if port.faces == node {
        (-1, 0)
    } else if slots[port.faces].column == slots[node].column {
        (2 * rise.signum(), -rise)
    } else {
        (0, rise)
    };
    // Ties go the same way at both ends, so that a move and its reverse lie side by side.
    (place, port.leaves == (side == Side::Right))
}
