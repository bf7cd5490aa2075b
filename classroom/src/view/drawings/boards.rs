//! Each kind of board as SVG, with its top left corner at the origin.

use crate::support::text::{escaped, shortened};
use crate::view::lettering::{Point, text, text_width, widest};
use homefun::Board;
use homefun::text::printable;

pub const TYPE: i32 = 22;
pub const LINE: i32 = 26;
/// A board with more rows, columns, jugs or coins than this is not drawn.
const MOST_PIECES: usize = 100;

/// The board's size and its SVG, unless it is too large to draw.
pub fn draw_board(board: &Board) -> Option<(Point, String)> {
    let fits = |count: usize| count <= MOST_PIECES;
    match board {
        Board::Rows(lines)
            if fits(lines.len()) && lines.iter().all(|line| fits(line.chars().count())) =>
        {
            Some(rows(lines))
        }
        Board::Cells(grid) if fits(grid.len()) && grid.iter().all(|row| fits(row.len())) => {
            Some(cells(grid))
        }
        Board::Coins(count) if fits(*count) => Some(coins(*count as i32)),
        Board::Jugs {
            capacities,
            amounts,
        } if fits(capacities.len()) => Some(jugs(capacities, amounts)),
        Board::Pancakes(sizes) if fits(sizes.len()) => Some(pancakes(sizes)),
        _ => None,
    }
}

fn rows(lines: &[String]) -> (Point, String) {
    let mut svg = String::from(
        "<g font-family=\"Courier New, Liberation Mono, monospace\" font-weight=\"bold\" text-anchor=\"start\">",
    );
    let mut width = 0;
    for (row, line) in (0..).zip(lines) {
        let line = printable(line.clone());
        let wide_letters: String = line.chars().filter(|&c| c > '\u{52f}').collect();
        let narrow_count = (line.chars().count() - wide_letters.chars().count()) as i32;
        width = width.max(narrow_count * TYPE * 61 / 100 + text_width(&wide_letters, TYPE));
        svg += &text((0, row * LINE + 20), TYPE, &line);
    }
    ((width, lines.len() as i32 * LINE), svg + "</g>")
}

fn cells(grid: &[Vec<String>]) -> (Point, String) {
    const HEIGHT: i32 = 30;
    let shown = |cell: &String| printable(shortened(cell, 24));
    let width = (widest(grid.iter().flatten().map(shown), TYPE) + 6).max(HEIGHT);
    let column_count = grid.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let (mut tiles, mut texts) = (String::new(), String::new());
    for (row, cells) in (0..).zip(grid) {
        for (column, cell) in (0..).zip(cells) {
            if !cell.is_empty() {
                let (x, y) = (column * width + 1, row * HEIGHT + 1);
                tiles += &format!("M{x} {y}h{}v{}H{x}z", width - 2, HEIGHT - 2);
                let (x, y) = (x + width / 2 - 1, y + 22);
                texts += &format!("<text x=\"{x}\" y=\"{y}\">{}</text>", escaped(&shown(cell)));
            }
        }
    }
    let svg = format!(
        "<path class=\"tile\" d=\"{tiles}\"/><g class=\"on-tile\" font-size=\"{TYPE}\">{texts}</g>"
    );
    ((column_count * width, grid.len() as i32 * HEIGHT), svg)
}

/// Draws coins in rows of five, or of ten if there are many, with their number beneath.
fn coins(count: i32) -> (Point, String) {
    let per_row = if count > 20 { 10 } else { 5 };
    let row_count = ((count + per_row - 1) / per_row).max(2);
    let mut svg = String::from("<g fill=\"#e8c25a\" stroke=\"#7a5c24\">");
    for coin in 0..count {
        let (x, y) = (
            5 + 10 * (coin % per_row),
            10 * (row_count - coin / per_row) - 5,
        );
        svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"4.3\"/>");
    }
    svg += "</g>";
    svg += &text((5 * per_row, 10 * row_count + 22), TYPE, &count.to_string());
    ((10 * per_row, 10 * row_count + LINE), svg)
}

fn jugs(capacities: &[u32], amounts: &[u32]) -> (Point, String) {
    const TALLEST: f64 = 34.0;
    let greatest = capacities.iter().copied().fold(1, u32::max);
    let height = |litres: u32| TALLEST * f64::from(litres) / f64::from(greatest);
    let mut width = 0;
    let (mut water, mut glass, mut numbers) = (String::new(), String::new(), String::new());
    for (&capacity, &amount) in capacities.iter().zip(amounts) {
        // Wide enough that two numbers do not read as one.
        let pitch = text_width(&capacity.to_string(), TYPE) + 12;
        let middle = width + pitch / 2;
        width += pitch;
        let left = middle - 10;
        water += &format!("M{left} {TALLEST}h20v-{:.1}h-20z", height(amount));
        glass += &format!(
            "M{left} {:.1}V{TALLEST}h20v-{:.1}",
            TALLEST - height(capacity),
            height(capacity)
        );
        numbers += &text((middle, TALLEST as i32 + 21), TYPE, &amount.to_string());
    }
    let svg = format!(
        "<path fill=\"#1fb0b8\" d=\"{water}\"/>\
         <path fill=\"none\" stroke=\"currentColor\" stroke-width=\"1.6\" d=\"{glass}\"/>{numbers}"
    );
    ((width, TALLEST as i32 + 23), svg)
}

fn pancakes(sizes: &[u8]) -> (Point, String) {
    const THICKNESS: i32 = 11;
    let width_of = |size: i32| 8 + 14 * size;
    let widest = width_of(sizes.len() as i32);
    let mut svg = String::new();
    for (depth, &size) in (0..).zip(sizes) {
        let width = width_of(size.into());
        let (x, y) = ((widest - width) / 2, depth * THICKNESS + 1);
        svg += &format!(
            "<rect class=\"tile\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"9\" rx=\"4\"/>"
        );
    }
    ((widest, sizes.len() as i32 * THICKNESS), svg)
}
