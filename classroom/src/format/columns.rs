//! Which column of an edge list is which: by the user's choice, the header row, or else position.

use super::costs::COSTS;
use super::draft::{Draft, refuse};
use super::fields::{are_places, is_number};
use crate::support::message::{Call, message};
use homefun::Result;
use homefun::text::joined;
use std::collections::HashSet;

/// Titles for the two ends. The last three could as well be nodes.
const ENDS: &str = "source target, from to, src dst, src dest, src tgt, source destination, \
                    origin destination, tail head, parent child, start end, 1 2, u v";
/// Columns that are ignored without a note: row numbers, and Gephi's own bookkeeping.
const UNREMARKABLE: [&str; 4] = ["", "id", "no", "timeset"];
const MOVES: [&str; 2] = ["move", "label"];
/// What Gephi writes under `Type`. All but the first go both ways.
pub const DIRECTIONS: [&str; 3] = ["directed", "undirected", "mutual"];

#[derive(Default)]
pub struct Columns {
    pub ends: [usize; 2],
    pub cost: Option<usize>,
    pub name: Option<usize>,
    pub direction: Option<usize>,
    /// The most fields that a row may have.
    pub count: usize,
}

/// Normalises a column title: `FromNodeId` to `from`, `node_1` to `1`, `Cost (km)` to `cost`.
pub fn gist(title: &str) -> String {
    let mut gist = title
        .split(['(', '['])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    gist.retain(char::is_alphanumeric);
    let gist = gist
        .strip_suffix("id")
        .filter(|rest| !rest.is_empty())
        .unwrap_or(&gist);
    ["node", "vertex", "state", "edge"]
        .iter()
        .fold(gist.to_owned(), |gist, word| gist.replace(word, ""))
}

pub fn titled(titles: &[String], names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| {
        titles
            .iter()
            .position(|title| !title.starts_with(char::is_numeric) && gist(title) == *name)
    })
}

pub fn titled_ends(titles: &[String]) -> Option<[usize; 2]> {
    let mut pairs = ENDS.split(", ").filter_map(|pair| pair.split_once(' '));
    pairs.find_map(|(from, to)| Some([titled(titles, &[from])?, titled(titles, &[to])?]))
}

/// The two ends, if their titles are not common names for nodes.
pub fn surely_titled_ends(row: &[String]) -> Option<[usize; 2]> {
    titled_ends(row).filter(|&[from, _]| !["u", "start", "1"].contains(&&*gist(&row[from])))
}

fn first_word(title: &str) -> String {
    title.to_lowercase().split([' ', '_']).take(1).collect()
}

/// Whether `title` is one of `names` or begins with one, as `Time taken` does.
fn opens_with(title: &str, names: &[&str]) -> bool {
    titled(&[title.into(), first_word(title)], names).is_some()
}

/// Whether the titles are those of a table of moves, as `state,action,result` and `n,take,next` are.
fn are_of_moves(titles: &[String], second: usize) -> bool {
    let is_next = |at: usize| at != second && gist(&titles[at]).contains("next");
    let is_a_move = opens_with(&titles[second], &["move", "action", "input"]);
    titles.len() > second + 1 && (is_a_move || (0..titles.len()).any(is_next))
}

/// Whether a later column looks more like an end than one of the `usual` two does.
fn has_a_rival(titles: &[String], usual: [usize; 2], below: &[Vec<String>]) -> bool {
    let ([first, second], third) = (usual, usual[1] + 1);
    let column = |at: usize| below.iter().filter_map(move |row| row.get(at));
    let names = |at| HashSet::<_>::from_iter(column(at));
    let share_names = |one, other| !names(one).is_disjoint(&names(other));
    // `Value after` is no cost if it goes with `Value before`.
    let has_a_twin = |at: usize| {
        usual
            .iter()
            .any(|&end| first_word(&titles[end]) == first_word(&titles[at]))
    };
    let may_hold_names = |&at: &usize| !opens_with(&titles[at], &COSTS) || has_a_twin(at);
    let mut later = (third..titles.len()).filter(may_hold_names);
    let numbers_the_rows = below.len() > 2 && (0..2).any(|from| are_places(column(first), from));
    are_of_moves(titles, second)
        || (numbers_the_rows && titles.len() > third + 1 && may_hold_names(&third))
        || (!share_names(first, second)
            && later.any(|at| share_names(first, at) || share_names(second, at)))
}

/// The `usual` columns, turned round for `To City,From City`. Such titles elsewhere may be the
/// ends too, or may be `from_date,to_date`.
fn untitled_ends(
    titles: &[String],
    usual: [usize; 2],
    below: &[Vec<String>],
    draft: &mut Draft,
) -> [usize; 2] {
    let words = Vec::from_iter(titles.iter().map(|title| first_word(title)));
    let doubted = match surely_titled_ends(&words) {
        Some(ends) if ends.iter().all(|end| usual.contains(end)) => return ends,
        Some([from, to]) => format!("'{}' and '{}'", titles[from], titles[to]),
        None if has_a_rival(titles, usual, below) => "the first two columns".into(),
        None => return usual,
    };
    let advice = " may or may not be the ends. Name the ends, and then any cost, with ";
    draft.ask(message![doubted, advice, Call::WithColumns]);
    usual
}

impl Columns {
    /// Failing known `titles`, the ends come first, and the cost is the only other column of
    /// amounts in the rows `below`, if there is just one.
    pub fn by_titles(titles: &[String], below: &[Vec<String>], draft: &mut Draft) -> Result<Self> {
        if titles.len() < 2 {
            return Ok(Self {
                ends: [0, 1],
                cost: Some(2),
                count: 3,
                ..Self::default()
            });
        } else if titled_ends(titles).is_none() && titled(titles, &["id", "name", "no"]) == Some(0)
        {
            let fault = "this looks like a table of nodes, not of edges. If it has edges, name their ends with ";
            return refuse(message![fault, Call::WithColumns]);
        }
        let first = usize::from(
            titles.len() > 2 && (titles[0].is_empty() || titled(titles, &COSTS) == Some(0)),
        );
        let ends = titled_ends(titles)
            .unwrap_or_else(|| untitled_ends(titles, [first, first + 1], below, draft));
        let column = |names| titled(titles, names).filter(|at| !ends.contains(at));
        let (mut cost, name, direction) = (column(&COSTS), column(&MOVES), column(&["type"]));
        let mut others = Vec::from_iter(0..titles.len());
        others.retain(|&at| !ends.contains(&at) && ![cost, name, direction].contains(&Some(at)));
        others.retain(|&at| !UNREMARKABLE.contains(&&*gist(&titles[at])));
        let is_amount = |cell: &String| is_number(cell) && !cell.starts_with('-');
        let cells = |at: usize| below.iter().filter_map(move |row| row.get(at));
        let has_amounts = |&&at: &&usize| {
            2 * cells(at).filter(|cell| is_amount(cell)).count() > cells(ends[1]).count()
        };
        if let (None, &[&only]) = (cost, &Vec::from_iter(others.iter().filter(has_amounts))[..]) {
            cost = Some(only);
            others.retain(|&at| at != only);
        }
        let is_read = |cell: &String| DIRECTIONS.contains(&&*cell.to_lowercase());
        others.extend(direction.filter(|&at| !cells(at).any(is_read)));
        if !others.is_empty() {
            let others = joined(others.iter().map(|&at| &titles[at]), "', '");
            draft.notes.push(message![
                format!("passed over '{others}'; choose otherwise with "),
                Call::WithColumns
            ]);
        }
        Ok(Self {
            ends,
            cost,
            name,
            direction,
            count: titles.len(),
        })
    }

    /// `chosen` is `FROM,TO` or `FROM,TO,COST`.
    pub fn chosen(chosen: &str, titles: &[String], below: &[Vec<String>]) -> Result<Self> {
        let (width, mut places) = (below.iter().map(Vec::len).max().unwrap_or(0), Vec::new());
        for name in chosen.split(',').map(str::trim) {
            let by_title = titles
                .iter()
                .position(|title| title.eq_ignore_ascii_case(name));
            let Some(place) = (0..width)
                .find(|place| (place + 1).to_string() == name)
                .or(by_title)
            else {
                let titles = titles.join("', '");
                return refuse(format!(
                    "there is no column '{name}' among the {width} here, whose titles are '{titles}'"
                ));
            };
            if by_title == Some(place) && below.iter().all(|row| row.len() > titles.len()) {
                return refuse("there are more columns than titles, so choose them by number");
            }
            places.push(place);
        }
        let ([from, to] | [from, to, _]) = places[..] else {
            return refuse(message![
                Call::WithColumns,
                " takes FROM,TO or FROM,TO,COST"
            ]);
        };
        Ok(Self {
            ends: [from, to],
            cost: places.get(2).copied(),
            direction: titled(titles, &["type"]),
            count: usize::MAX,
            name: titled(titles, &MOVES).filter(|at| !places.contains(at)),
        })
    }
}
