//! The grammar of adjacency lists: a node, a *mark*, and the nodes that it leads to, as in
//! `A -> B 4`, `1: [2, 3]` or a dictionary's `'A': {'B': 4}`.

use super::attempt::{Attempt, COLON, LINKS, Marks};
use super::choices::Format::Edges;
use super::choices::Separator::{Comma, Space, Tab};
use super::columns::surely_titled_ends;
use super::costs::{COSTS, cost_reader, weight_in};
use super::decode::Row;
use super::draft::{Draft, Standing, refuse};
use super::fields::{BULLETS, Field, is_number, split};
use super::header::edge_or_header;
use crate::support::brackets::{holds, inside, items, marks, pieces};
use crate::support::message::{Call, message};
use crate::support::text::shortened;
use homefun::Result;
use std::cell::OnceCell;
use std::collections::HashSet;

/// What people write where a node leads nowhere.
const NOTHING: [&str; 6] = ["None", "none", "null", "NULL", "set()", "∅"];

/// A row's node, its mark and its targets, without any bullet or comment.
pub fn cut(line: &str, marks: Marks) -> Option<[&str; 3]> {
    let line = pieces(line.trim_start(), &[" # ", " // "])[0];
    let unnumbered = line.trim_start_matches(char::is_numeric).strip_prefix(". ");
    let unbulleted = BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet));
    let line = unbulleted.or(unnumbered).unwrap_or(line);
    let (node, rest) = line.split_at(pieces(line, marks)[0].len());
    let (mark, rest) = rest.split_at(marks.iter().find(|&mark| rest.starts_with(mark))?.len());
    let is_a_time = marks == COLON && rest.starts_with(|c| !" \t[{".contains(c));
    let (node, list) = (node.trim(), rest.trim().trim_end_matches([',', ';']));
    (!is_a_time && !node.is_empty()).then_some([node, mark, list])
}

/// Whether the first row is like `from -> to` or `node: neighbours`, and no other has those words.
fn may_have_header(&Attempt { rows, marks, .. }: &Attempt) -> bool {
    let (Some([from, _, to]), [_, _, ..]) = (cut(rows[0].1, marks), rows) else {
        return false;
    };
    let titles = [from, to].map(|title| String::from_iter(title.split([' ', ':']).take(1)));
    let is_title = |word: &str| titles.iter().any(|title| title == word);
    let has_one = |(_, line): &Row| {
        line.split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(is_title)
    };
    let is_known = ["node", "vertex"].contains(&&*from.to_lowercase());
    (is_known || surely_titled_ends(&titles).is_some()) && !rows[1..].iter().any(has_one)
}

fn begins_with_a_digit(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_digit())
}

fn before_its_number(name: &str) -> Option<&str> {
    let (word, number) = name.rsplit_once(' ')?;
    is_number(number).then_some(word)
}

fn is_a_phrase(name: &str) -> bool {
    holds(name, &[" "]) || name.ends_with(')')
}

struct Lists<'a> {
    attempt: &'a Attempt<'a>,
    /// The nodes that have a row.
    nodes: Vec<&'a str>,
    /// The same as a set, which a file of plain names never needs.
    node_set: OnceCell<HashSet<&'a str>>,
    /// What a target may look like depends on those: `(0, 1)`, `9:30`, `4`, `Room 1`, `Node(1)`.
    has_tuples: bool,
    has_times: bool,
    has_numbers: bool,
    numbered: HashSet<&'a str>,
    /// The last word of each node that has several.
    last_words: HashSet<&'a str>,
    has_phrases: bool,
    has_commas: bool,
    between: Vec<&'a str>,
}

pub fn read_lists(attempt: &Attempt, draft: &mut Draft) -> Result<()> {
    let Attempt {
        marks,
        choices,
        separator,
        ..
    } = *attempt;
    let has_header = marks != LINKS && choices.header.unwrap_or_else(|| may_have_header(attempt));
    if has_header && choices.header.is_none() {
        draft.line = attempt.rows[0].0;
        draft.ask(edge_or_header());
    }
    let rows = &attempt.rows[usize::from(has_header)..];
    let cuts = Vec::from_iter(rows.iter().map(|(_, line)| cut(line, marks)));
    let nodes: Vec<&str> = cuts.iter().flatten().map(|[node, ..]| *node).collect();
    let between = match separator {
        Space => vec![" ", "\t", "\u{a0}"],
        // Where names hold commas, as in `3,2,1 -> 2,3,1, 1,2,3`, a list's commas have a space.
        Comma if nodes.iter().any(|node| holds(node, &[","])) => vec![", "],
        _ => vec![separator.text()],
    };
    let lists = Lists {
        attempt,
        has_tuples: nodes.iter().any(|node| inside(node).is_some()),
        has_times: nodes.iter().any(|node| node.contains(':')),
        has_numbers: nodes
            .iter()
            .any(|node| begins_with_a_digit(node.trim_start_matches(['"', '\'', '-']))),
        numbered: nodes
            .iter()
            .filter_map(|node| before_its_number(node))
            .collect(),
        last_words: nodes
            .iter()
            .filter_map(|node| Some(node.rsplit_once(' ')?.1))
            .collect(),
        has_phrases: nodes.iter().any(|node| is_a_phrase(node)),
        nodes,
        node_set: OnceCell::new(),
        has_commas: cuts.iter().flatten().any(|[.., list]| list.contains(',')),
        between,
    };
    let mut read_cost = cost_reader(separator);
    let indent = |line: &str| line.len() - line.trim_start().len();
    for (place, (row, list)) in rows.iter().zip(&cuts).enumerate() {
        draft.line = row.0;
        let is_inside = |next: &Row| indent(next.1) > indent(row.1) + 1;
        if matches!(list, Some([_, ":", ""])) && rows.get(place + 1).is_some_and(is_inside) {
            return refuse("a node's list must be on its own line, and not below it");
        }
        let line = if marks == LINKS {
            ""
        } else {
            draft.begin(row)?
        };
        match (list, || split(line, Space)) {
            (&Some(list), _) => lists.add(list, &mut read_cost, draft)?,
            (None, words) => match &words()?[..] {
                [lone] if !holds(line, &[",", ";"]) && !line.ends_with(':') => {
                    draft.node(lone)?;
                }
                _ if row == &rows[0] => draft.ask(message![
                    "this is no node and its list. If it is a title, say ",
                    Call::WithHeader
                ]),
                _ => return refuse("this is not one node and its list, as the other lines are"),
            },
        }
    }
    if draft.node_count == 0 {
        return refuse("there are no edges and no nodes in it");
    }
    let are_words = || !cuts.iter().flatten().any(|[.., list]| holds(list, &[" "]));
    let is_spaced = !lists.has_commas && (attempt.format == Edges || are_words());
    let separator = if is_spaced { Space } else { separator }.name();
    draft.layout = match marks {
        LINKS => format!("a dictionary; {}", draft.costs_in_words("")),
        _ => format!(
            "an adjacency list; {}; {separator}-separated",
            draft.costs_in_words("")
        ),
    };
    Ok(())
}

impl<'a> Lists<'a> {
    fn has_a_row(&self, name: &str) -> bool {
        let nodes = || self.nodes.iter().copied().collect();
        self.node_set.get_or_init(nodes).contains(name)
    }

    fn add(
        &self,
        [node, mark, list]: [&'a str; 3],
        read_cost: &mut impl FnMut(&str) -> Result<f64>,
        draft: &mut Draft,
    ) -> Result<()> {
        // If the node has such brackets too, a lone pair is part of a name.
        let depth = |text: &str| text.chars().take_while(|c| "([{".contains(*c)).count();
        let is_deeper = depth(list) > depth(node) && !list.starts_with('(');
        let is_wrapped =
            self.attempt.marks == LINKS || list == "[]" || (is_deeper && !self.has_a_row(list));
        let targets = inside(list).filter(|_| is_wrapped).unwrap_or(list);
        let is_by_spaces = self.attempt.separator == Space;
        if holds(node, &[", ", ": "])
            || (is_by_spaces && (holds(node, &[" "]) || holds(targets, &[","])))
        {
            return refuse(
                "this has more than one node before its list. If that is one name, quote it",
            );
        }
        let leads_on = mark.contains(['>', '→', '⟶', '↔']);
        let leads_back = mark.contains(['<', '←', '↔']);
        let node = draft.node(&self.name(node)?)?;
        let items = items(targets, &self.between);
        for (place, &item) in items.iter().enumerate() {
            let (name, cost) = match (self.attempt.format, self.with_cost(item)) {
                (Edges, Some((name, cost))) => (name, weight_in(cost, false)),
                (Edges, None) if draft.edge_count() == 0 => {
                    draft.line = 0;
                    return refuse("its edges have no costs");
                }
                _ => (item, None),
            };
            // `4: 2 1` is two nodes, and `0: 2 0.25` is a node and its cost.
            let is_fraction = |number: &str| number.contains('.') && !self.has_a_row(number);
            let are_nodes = is_number(name)
                && !item.contains([':', '(', '='])
                && !cost.is_some_and(is_fraction);
            if self.attempt.marks == COLON && cost.is_some() && are_nodes && !holds(targets, &[","])
            {
                draft.standing = Standing::Poor;
            }
            let is_a_cost =
                || is_number(name) && (is_fraction(name) || !is_number(items[place - 1]));
            let is_more =
                || !name.chars().all(char::is_alphanumeric) && self.is_more_than_a_name(name);
            if (is_more() || (is_by_spaces && place > 0 && is_a_cost())) && !self.has_a_row(name) {
                let advice = "Give every edge a cost or none, and quote a name that holds a space";
                return refuse(format!(
                    "'{}' is not a node, or a node and its cost. {advice}",
                    shortened(item, 40)
                ));
            }
            if NOTHING.contains(&name) && !self.has_a_row(name) {
                return refuse(format!(
                    "'{name}' could mean no node. Leave the list empty, or quote the name"
                ));
            } else if self.last_words.contains(name) && !self.has_a_row(name) {
                return refuse(format!(
                    "'{name}' is only the end of a name on the left. Write each node in one way, or quote it"
                ));
            }
            let is_said = self.attempt.choices.format.is_some();
            if begins_with_a_digit(name) && cost.is_none() && !self.has_numbers && !is_said {
                let fault = format!(
                    "'{}' could be a cost. Write `A -> B 4`, or if it is a node say ",
                    shortened(name, 40)
                );
                return refuse(message![fault, Call::AsAdjacency]);
            }
            if !self.has_commas
                && !is_said
                && cost.is_none()
                && name == item
                && self.with_cost(item).is_some()
            {
                draft.ask(
                    format!("'{item}' could end in a cost. Give every edge one, or quote the name")
                        .into(),
                );
            }
            let other = draft.node(&self.name(name)?)?;
            let ends = if leads_back && !leads_on {
                [other, node]
            } else {
                [node, other]
            };
            let is_two_way = (leads_on && leads_back) || mark.starts_with(' ');
            draft.add_edge(
                ends,
                None,
                cost.map(&mut *read_cost).transpose()?,
                is_two_way,
            )?;
        }
        Ok(())
    }

    /// The name and the cost in `B 4`, `B (4)`, `B: 4`, `('B', 4)` or `(4, 'B')`.
    fn with_cost(&self, item: &'a str) -> Option<(&'a str, &'a str)> {
        if item.chars().all(char::is_alphanumeric) {
            return None;
        }
        let is_dictionary = self.attempt.marks == LINKS;
        let opens_cost = |&(at, depth): &(usize, usize)| {
            at > 0 && depth == 0 && item[at..].starts_with([' ', '\t', '\u{a0}', '('])
        };
        let linked = items(item, if is_dictionary { LINKS } else { &[":", " = "] });
        let (name, cost) = match (
            inside(item).map(|pair| items(pair, &[","])).as_deref(),
            &linked[..],
        ) {
            _ if (self.has_phrases || self.has_times) && self.has_a_row(item) => return None,
            _ if before_its_number(item).is_some_and(|word| self.numbered.contains(word)) => {
                return None;
            }
            (Some(&[name, _]), _) if self.has_tuples && inside(name).is_none() => return None,
            (Some(&[cost, name]), _) if !is_number(name) => (name, cost),
            (Some(&[name, cost]), _) => (name, cost),
            (None, &[name, cost]) if is_dictionary || cost.starts_with('{') => {
                return Some((name, cost));
            }
            (None, &[name, cost]) if !is_number(name) || item.contains(' ') || !self.has_times => {
                (name, cost)
            }
            _ if is_dictionary => return None,
            _ => item.split_at(marks(item).filter(opens_cost).last()?.0),
        };
        let cost = inside(cost).unwrap_or(cost.trim());
        is_number(cost).then_some((name.trim(), cost))
    }

    /// Whether one of its words is a node or has a cost, or it has brackets that no node has.
    fn is_more_than_a_name(&self, name: &'a str) -> bool {
        let is_more = |word: &&'a str| self.has_a_row(word) || self.with_cost(word).is_some();
        let is_plain = |cost: &str| cost.contains('.') || name.ends_with(')');
        let has_cost = || self.with_cost(name).is_some_and(|(_, cost)| is_plain(cost));
        let is_odd = holds(name, &[": ", "=", ";"]) || (inside(name).is_some() && !self.has_tuples);
        let is_code = self.attempt.marks == LINKS && is_a_phrase(name) && !self.has_phrases;
        let is_titled =
            before_its_number(name).is_some_and(|word| COSTS.contains(&&*word.to_lowercase()));
        is_odd
            || is_code
            || is_titled
            || items(name, &[" ", "\t"]).iter().any(is_more)
            || has_cost()
    }

    fn name(&self, text: &'a str) -> Result<Field<'a>> {
        if self.attempt.marks == LINKS {
            if let Ok(name) = serde_json::from_str::<String>(text) {
                return Ok(Field::exactly(name));
            } else if let Some(parts) = inside(text).filter(|_| text.starts_with('(')) {
                // So that `(0,1)` and `(0, 1)` are one node.
                return Ok(Field::exactly(format!(
                    "({})",
                    items(parts, &[","]).join(", ")
                )));
            }
        }
        let fields: Option<[Field; 1]> = split(text, Tab)?.try_into().ok();
        fields.map_or_else(|| refuse("a name holds a tab; quote it"), |[name]| Ok(name))
    }
}
