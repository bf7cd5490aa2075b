//! Nodes where the user put them, spread out until none touches another.

use super::geometry::{Arrow, End, HEAD, Layout, Rectangle, Route};
use crate::support::error::{Error, Result};
use crate::view::lettering::Point;

pub type Place = (f64, f64);

const WIDEST_PICTURE: f64 = 20_000.0;

/// Whether the places are squares of a grid, and every move is to the square beside.
pub fn is_maze(places: &[Place], arrows: &[Arrow]) -> bool {
    let is_square = |&(x, y): &Place| x.fract() == 0.0 && y.fract() == 0.0;
    let is_one_step = |arrow: &Arrow| {
        let (from, to) = (places[arrow.from], places[arrow.to]);
        (from.0 - to.0).abs() + (from.1 - to.1).abs() == 1.0 && arrow.label.is_empty()
    };
    !arrows.is_empty() && places.iter().all(is_square) && arrows.iter().all(is_one_step)
}

/// `gap` is the least room between two nodes, and round them all.
pub fn lay_out_placed(
    places: &[Place],
    names: &[&str],
    sizes: &[Point],
    gap: i32,
    arrows: &[Arrow],
) -> Result<Layout> {
    let scale = least_scale(places, names, sizes, gap)?;
    let left = places
        .iter()
        .map(|place| place.0)
        .fold(f64::INFINITY, f64::min);
    let top = places
        .iter()
        .map(|place| place.1)
        .fold(f64::INFINITY, f64::min);
    let margin_x = gap + sizes.iter().map(|size| size.0).max().unwrap_or(0) / 2;
    let margin_y = gap + sizes.iter().map(|size| size.1).max().unwrap_or(0) / 2;
    let (mut nodes, mut size) = (Vec::new(), (0, 0));
    for (node, (x, y)) in places.iter().enumerate() {
        let (x, y) = ((x - left) * scale, (y - top) * scale);
        if x.max(y) > WIDEST_PICTURE {
            return Err(Error::limit(format!(
                "{} is placed too far out: with the closest two states apart, the picture passes \
                 the limit of 20,000 pixels",
                names[node]
            )));
        }
        let middle = (margin_x + x.round() as i32, margin_y + y.round() as i32);
        size = (
            size.0.max(middle.0 + margin_x),
            size.1.max(middle.1 + margin_y),
        );
        nodes.push(Rectangle {
            middle,
            size: sizes[node],
        });
    }
    let routes = arrows.iter().map(|arrow| route(arrow, &nodes)).collect();
    Ok(Layout {
        size,
        nodes,
        routes,
        columns: Vec::new(),
    })
}

fn least_scale(places: &[Place], names: &[&str], sizes: &[Point], gap: i32) -> Result<f64> {
    let mut scale: f64 = 0.0;
    for (a, &(x, y)) in places.iter().enumerate() {
        if !x.is_finite() || !y.is_finite() {
            return Err(Error::bad_input(format!(
                "{} is placed at ({x}, {y})",
                names[a]
            )));
        }
        for (b, &other) in places[..a].iter().enumerate() {
            if other == (x, y) {
                let fault = format!(
                    "{} and {} are both placed at ({x}, {y})",
                    names[b], names[a]
                );
                return Err(Error::bad_input(fault));
            }
            let across = f64::from((sizes[a].0 + sizes[b].0) / 2 + gap) / (x - other.0).abs();
            let down = f64::from((sizes[a].1 + sizes[b].1) / 2 + gap) / (y - other.1).abs();
            scale = scale.max(across.min(down));
        }
    }
    Ok(scale)
}

/// An arrow keeps to its own right, so that the one back runs beside it. One that would pass
/// through other nodes bows out, the more the longer it is.
fn route(arrow: &Arrow, nodes: &[Rectangle]) -> Route {
    let (from, to) = (nodes[arrow.from], nodes[arrow.to]);
    if arrow.from == arrow.to {
        return self_loop(from);
    }
    let (begin, end) = (exact(from.middle), exact(to.middle));
    let length = (end.0 - begin.0).hypot(end.1 - begin.1);
    let right = ((begin.1 - end.1) / length, (end.0 - begin.0) / length);
    let is_in_the_way = |(index, node): (usize, &Rectangle)| {
        let (x, y) = exact(node.middle);
        let detour = (x - begin.0).hypot(y - begin.1) + (end.0 - x).hypot(end.1 - y) - length;
        index != arrow.from && index != arrow.to && detour < 0.04 * length
    };
    let is_blocked = nodes.iter().enumerate().any(is_in_the_way);
    let bow = if is_blocked {
        1.1 * f64::from(from.size.1) + 0.08 * length.min(600.0)
    } else {
        0.0
    };
    let halfway = ((begin.0 + end.0) / 2.0, (begin.1 + end.1) / 2.0);
    let bend = moved(halfway, right, 9.0 + bow);
    let source = end_towards(from, moved(begin, right, 9.0), bend);
    let target = end_towards(to, moved(end, right, 9.0), bend);
    let ((x0, y0), (x1, y1)) = (source.on_line, target.on_line);
    let (bend_x, bend_y) = if is_blocked { rounded(bend) } else { (x0, y0) };
    Route {
        line: format!("M{x0} {y0}Q{bend_x} {bend_y} {x1} {y1}"),
        label_at: rounded(moved(halfway, right, 22.0 + bow / 2.0)),
        source,
        target,
    }
}

/// Where the line from `inside` the node to `outside` it crosses its outline.
fn end_towards(node: Rectangle, inside: Place, outside: Place) -> End {
    let length = (outside.0 - inside.0).hypot(outside.1 - inside.1);
    let way = (
        (outside.0 - inside.0) / length,
        (outside.1 - inside.1) / length,
    );
    let to_wall = |middle: i32, size: i32, at: f64, way: f64| {
        (f64::from(middle) + way.signum() * f64::from(size) / 2.0 - at) / way
    };
    let across = to_wall(node.middle.0, node.size.0, inside.0, way.0);
    let down = to_wall(node.middle.1, node.size.1, inside.1, way.1);
    let distance = across.min(down);
    End {
        on_node: rounded(moved(inside, way, distance)),
        on_line: rounded(moved(inside, way, distance + f64::from(HEAD))),
    }
}

fn self_loop(node: Rectangle) -> Route {
    let (x, y) = (node.middle.0 + node.size.0 / 2, node.middle.1);
    let end = |y| End {
        on_node: (x, y),
        on_line: (x + HEAD, y),
    };
    Route {
        line: format!("M{} {}q24 9 0 18", x + HEAD, y - 9),
        source: end(y - 9),
        target: end(y + 9),
        label_at: (x + 24, y - 22),
    }
}

fn moved((x, y): Place, way: Place, distance: f64) -> Place {
    (x + way.0 * distance, y + way.1 * distance)
}

fn exact((x, y): Point) -> Place {
    (x.into(), y.into())
}

fn rounded((x, y): Place) -> Point {
    (x.round() as i32, y.round() as i32)
}
