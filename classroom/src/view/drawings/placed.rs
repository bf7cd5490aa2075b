//! Nodes where the user put them, spread out until none touches another.

use super::geometry::Arrow;
use super::plane::{Area, Spot};
use super::stress::extent;
use homefun::{Error, Result};

const WIDEST_PICTURE: f64 = 20_000.0;

/// Whether the places are squares of a grid, and every move is to the square beside, or stays put.
pub fn is_maze(places: &[Spot], arrows: &[Arrow]) -> bool {
    let is_square = |place: &Spot| place.x.fract() == 0.0 && place.y.fract() == 0.0;
    let is_one_step = |arrow: &&Arrow| {
        (places[arrow.from] - places[arrow.to]).length() == 1.0 && arrow.label.is_empty()
    };
    let walks: Vec<_> = arrows
        .iter()
        .filter(|arrow| arrow.from != arrow.to)
        .collect();
    // A single row or column is not a maze: it is more like a number line, and needs its labels.
    let size = extent(places).size();
    let is_grid = size.x > 0.0 && size.y > 0.0 && places.iter().all(is_square);
    is_grid && !walks.is_empty() && walks.iter().all(is_one_step)
}

/// Scales `places` to pixels, just enough that the nodes' boxes are at least `gap` apart.
pub fn spread(places: &[Spot], names: &[&str], sizes: &[Spot], gap: f64) -> Result<Vec<Area>> {
    let area = |node: usize| Area::new(places[node], sizes[node]).grown(gap / 2.0);
    let mut scale: f64 = 0.0;
    for (node, &Spot { x, y }) in places.iter().enumerate() {
        let name = names[node];
        if !x.is_finite() || !y.is_finite() {
            return Err(Error::bad_input(format!("{name} is placed at ({x}, {y})")));
        }
        for other in 0..node {
            if places[other] == places[node] {
                let fault = format!("{} and {name} are both placed at ({x}, {y})", names[other]);
                return Err(Error::bad_input(fault));
            }
            scale = scale.max(area(node).crowding(area(other)));
        }
    }
    let (corner, mut areas) = (extent(places).low(), Vec::new());
    for (node, &place) in places.iter().enumerate() {
        let middle = (place - corner) * scale;
        if !(middle.x.abs() < WIDEST_PICTURE && middle.y.abs() < WIDEST_PICTURE) {
            return Err(Error::limit(format!(
                "{} is placed too far out: with the closest two states apart, the picture passes \
                 the limit of 20,000 pixels",
                names[node]
            )));
        }
        areas.push(Area::new(middle, sizes[node]));
    }
    Ok(areas)
}
