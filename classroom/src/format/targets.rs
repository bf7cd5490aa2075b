//! The right-hand side of an adjacency list. The names on the left say what a name looks like in
//! this file: `Room 2` is one if `Room 1` has a row, and otherwise it may be a node and its cost.

use super::choices::Format;
use super::choices::Separator::{self, Comma, Space};
use super::costs::{COSTS, weight_in};
use super::draft::{Draft, refuse};
use super::fields::{LINKS, is_number, is_symbol};
use crate::support::brackets::{holds, inside, items, marks};
use crate::support::message::{Call, message};
use crate::support::text::shortened;
use foldhash::fast::FixedState;
use homefun::Result;
use std::cell::OnceCell;
use std::collections::HashSet;

const SPACES: &[&str] = &[" ", "\t", "\u{a0}"];
const SYNTAX: [&str; 6] = [":", "=", ";", "$", "[", "{"];
const ADVICE: &str = "Give every edge a cost, as in `A -> B 4, C 9`, or none, or quote the name";
/// What people write where a node leads nowhere.
const NOTHING: [&str; 8] = ["None", "none", "null", "NULL", "set()", "∅", "–", "—"];

/// A line's number, and its node, its mark and its list.
pub type List<'a> = (usize, [&'a str; 3]);

#[derive(Default)]
pub struct Targets<'a> {
    lists: &'a [List<'a>],
    /// The nodes that have a row, which a file of plain names never needs.
    nodes: OnceCell<HashSet<&'a str>>,
    /// Their shapes, and what each of several words may be shortened to.
    shapes: HashSet<String, FixedState>,
    short_forms: HashSet<&'a str>,
    /// The marks that none of them has.
    syntax: Vec<&'static str>,
    is_dictionary: bool,
    /// What parts a list. If it is empty, spaces may.
    between: &'static str,
    has_costs: bool,
    /// Whether spaces surely part the lists.
    is_spaced: bool,
}

/// `Room 12` has the shape `Room 0`, and `((0, 1), 5)` has `((`.
fn shape(name: &str) -> String {
    if inside(name).is_some() {
        return name.chars().take_while(|c| "([{".contains(*c)).collect();
    }
    let mut shape = String::with_capacity(name.len());
    for c in name.trim_matches(['"', '\'', '-']).chars() {
        match c {
            '0'..='9' if shape.ends_with('0') => {}
            '0'..='9' => shape.push('0'),
            _ => shape.push(c),
        }
    }
    shape
}

/// `York` for `New York`, and `A` for `A (h=2)`.
fn short_form(name: &str) -> &str {
    match name.split_once(" (") {
        Some((before, _)) => before,
        None => name.rsplit(' ').next().unwrap_or(name),
    }
}

impl<'a> Targets<'a> {
    pub fn new(lists: &'a [List], is_dictionary: bool, draft: &mut Draft) -> Self {
        let mut nodes = lists.iter().map(|(_, [node, ..])| *node);
        let phrases = nodes.clone().filter(|node| holds(node, &[" "]));
        let mut this = Self {
            shapes: nodes.clone().map(shape).collect(),
            short_forms: phrases.map(short_form).collect(),
            lists,
            is_dictionary,
            ..Self::default()
        };
        let is_unused = |mark: &&str| !this.shapes.iter().any(|shape| holds(shape, &[mark]));
        this.syntax = SYNTAX.into_iter().filter(is_unused).collect();
        let has_a_comma = |(_, [.., list]): &List| holds(this.unwrapped(list), &[","]);
        this.between = match draft.choices.separator.filter(|_| !is_dictionary) {
            Some(Space) => "",
            // Where names hold commas, as in `3,2,1 -> 2,3,1, 1,2,3`, a list's commas have a space.
            None | Some(Comma) if nodes.any(|node| holds(node, &[","])) => ", ",
            Some(chosen) => chosen.text(),
            None if is_dictionary || lists.iter().any(has_a_comma) => ",",
            None => "",
        };
        this.has_costs = this.settle_costs(draft);
        let is_spaced = |(_, [.., list]): &List| {
            let list = this.unwrapped(list);
            this.is_several(list)
                && items(list, SPACES)
                    .iter()
                    .all(|word| this.stands_alone(word))
        };
        this.is_spaced = !this.has_costs
            && this.separator() == Space
            && (draft.choices.separator.is_some() || lists.iter().any(is_spaced));
        this
    }

    /// The numbers are costs if every target has one, and one of them can be nothing else.
    fn settle_costs(&self, draft: &mut Draft) -> bool {
        let (said, mut doubtful) = (draft.choices.format, None);
        let (mut is_sure, mut has_a_name_and_cost, mut may_be_two_nodes) = (false, false, false);
        for &(_, [_, mark, list]) in self.lists {
            for item in self.items(list) {
                let (name, Some(cost)) = self.with_cost(item) else {
                    return false;
                };
                let may_be_nodes = || is_number(name) || self.has_a_row(cost);
                is_sure = is_sure
                    || item.strip_suffix(cost).map(str::trim_end) != Some(name)
                    || (!self.between.is_empty() && may_be_nodes())
                    || (cost.contains('.') && !self.has_a_row(cost));
                has_a_name_and_cost =
                    has_a_name_and_cost || (!may_be_nodes() && self.stands_alone(name));
                may_be_two_nodes =
                    may_be_two_nodes || (is_number(name) && mark == ":") || self.has_a_row(cost);
                // But `4: 2 1` is the usual way to write two nodes.
                if doubtful.is_none() && (mark != ":" || !may_be_nodes()) {
                    doubtful = Some(item);
                }
            }
        }
        is_sure |= has_a_name_and_cost && !may_be_two_nodes;
        if let (false, None, Some(item)) = (is_sure, said, doubtful) {
            let doubt = format!("'{}' could end in a cost, with ", shortened(item, 40));
            let other = message![", or have none, with ", Call::AsAdjacency];
            draft.ask(message![doubt, Call::AsEdges, other]);
        }
        is_sure || said.map_or(doubtful.is_some(), |said| said == Format::Edges)
    }

    pub fn separator(&self) -> Separator {
        if self.between.is_empty() && self.short_forms.is_empty() {
            Space
        } else {
            Comma
        }
    }

    fn has_a_row(&self, name: &str) -> bool {
        let nodes = || self.lists.iter().map(|(_, [node, ..])| *node).collect();
        self.is_known(name) && self.nodes.get_or_init(nodes).contains(name)
    }

    fn stands_alone(&self, word: &str) -> bool {
        is_symbol(word) || self.has_a_row(word)
    }

    fn is_known(&self, name: &str) -> bool {
        self.shapes.contains(&shape(name))
    }

    /// Whether `text` has several words, and they are more than one name.
    fn is_several(&self, text: &str) -> bool {
        let is_apart = |word: &&str| {
            self.stands_alone(word)
                || word.starts_with(char::is_numeric)
                || COSTS.contains(&&*word.to_lowercase())
        };
        text.contains(char::is_whitespace)
            && items(text, SPACES).into_iter().filter(is_apart).count() > 1
            && !self.is_known(text)
    }

    /// Without the brackets round it, unless they are those of a name.
    fn unwrapped<'b>(&self, list: &'b str) -> &'b str {
        let is_wrapped = || {
            self.is_dictionary || list == "[]" || !(list.starts_with('(') || self.is_known(list))
        };
        inside(list).filter(|_| is_wrapped()).unwrap_or(list)
    }

    /// The list, cut at its commas or else, as in `B(4) C(9)`, after each cost.
    fn items(&self, list: &'a str) -> Vec<&'a str> {
        let list = self.unwrapped(list);
        if !self.between.is_empty() {
            return items(list, &[self.between]);
        }
        let words = items(list, SPACES);
        let have_costs = words.iter().all(|word| self.with_cost(word).1.is_some());
        if have_costs { words } else { vec![list.trim()] }
    }

    /// The name and the cost in `B 4`, `B (4)`, `B: 4`, `('B', 4)` or `(4, 'B')`.
    fn with_cost(&self, item: &'a str) -> (&'a str, Option<&'a str>) {
        if item.chars().all(char::is_alphanumeric) || self.is_known(item) {
            return (item, None);
        }
        let opens_cost = |&(at, depth): &(usize, usize)| {
            at > 0 && depth == 0 && item[at..].starts_with([' ', '\t', '\u{a0}', '('])
        };
        let pair = inside(item).map(|pair| items(pair, &[","]));
        let links = if self.is_dictionary {
            LINKS
        } else {
            &[":", " = "]
        };
        let (name, cost) = match (pair.as_deref(), &items(item, links)[..]) {
            (Some(&[cost, name]), _) if !is_number(name) => (name, cost),
            (Some(&[name, cost]), _) | (None, &[name, cost]) => (name, cost),
            _ if self.is_dictionary => return (item, None),
            _ => item.split_at(marks(item).filter(opens_cost).last().unwrap_or_default().0),
        };
        let (name, cost) = (name.trim(), cost.trim());
        let in_brackets = inside(cost).filter(|_| cost.starts_with('('));
        let cost = weight_in(in_brackets.unwrap_or(cost), false);
        let is_one = !name.is_empty() && !self.is_several(name) && cost.is_none_or(is_number);
        if is_one { (name, cost) } else { (item, None) }
    }

    /// Each name in `list`, and its cost.
    pub fn of(
        &self,
        from: &str,
        list: &'a str,
        draft: &mut Draft,
    ) -> Result<Vec<(&'a str, Option<&'a str>)>> {
        let mut targets = Vec::new();
        for item in self.items(list) {
            let (name, cost) = self.with_cost(item);
            // networkx writes `'B': {}` for an edge with no cost.
            if self.has_costs || (cost.is_none() && name != item) {
                targets.push((name, cost));
            } else if self.is_spaced {
                targets.extend(items(item, SPACES).into_iter().map(|word| (word, None)));
            } else {
                let is_said = cost.is_some() && draft.choices.format.is_some();
                if self.between.is_empty() && cost.is_some() && !is_said {
                    // Only the first question is kept, and wording this one reads the file again.
                    if draft.question.is_none() {
                        let missing = self.missing_cost();
                        draft.ask(format!("'{item}' could end in a cost{missing}").into());
                    }
                } else if self.separator() == Space && holds(item, SPACES) && !is_said {
                    let doubt = format!("'{item}' could be one name or several. Quote it, or say ");
                    let flag = Call::WithSeparator;
                    draft.ask(message![doubt, flag, " comma or ", flag, " space"]);
                }
                targets.push((item, None));
            }
        }
        for (place, &(name, cost)) in targets.iter().enumerate() {
            // Among numbered nodes `2a` is one more, unless it stands where a cost would.
            let may_be_a_cost = place > 0 && (self.is_spaced || is_number(targets[place - 1].0));
            let are_numbered = || self.is_known("0");
            let is_one_more = || !may_be_a_cost && !is_number(name) && are_numbered();
            self.check(from, name, || {
                cost.is_some() || draft.choices.format.is_some() || is_one_more()
            })?;
        }
        Ok(targets)
    }

    /// The end of a sentence, on the first target that has no cost.
    fn missing_cost(&self) -> String {
        let is_costless = |item: &&'a str| self.with_cost(item).1.is_none();
        let found = self.lists.iter().find_map(|&(line, [.., list])| {
            let item = shortened(self.items(list).into_iter().find(is_costless)?, 40);
            Some(format!(", but line {line} has no cost for '{item}'"))
        });
        found.unwrap_or_default() + ". " + ADVICE
    }

    /// A name that has no row of its own must not look like anything else.
    fn check(&self, from: &str, name: &'a str, may_be_a_number: impl Fn() -> bool) -> Result<()> {
        // `B-4` is B and a cost, but `Lab -> Lab-2` leads to another lab.
        let is_node_and_number =
            |(node, number)| is_number(number) && node != from && self.has_a_row(node);
        let has_a_number = || {
            (name.ends_with(')') && (name.starts_with('(') || name.contains(char::is_numeric)))
                || self
                    .with_cost(name)
                    .1
                    .is_some_and(|cost| cost.contains('.'))
                || name.rsplit_once(['-', '/']).is_some_and(is_node_and_number)
        };
        let fault = if NOTHING.contains(&name) {
            "could mean no node. Leave the list empty, or quote the name".into()
        } else if self.short_forms.contains(name) {
            "is only a part of a name on the left. Write each node in one way, or quote it".into()
        } else if self.is_known(name) {
            return Ok(());
        } else if holds(name, &self.syntax) || has_a_number() || self.is_several(name) {
            match self.with_cost(name) {
                (node, Some(_)) if !holds(node, SPACES) || self.is_known(node) => {
                    message!["could end in a cost", self.missing_cost()]
                }
                _ => message!["is not a node, or a node and its cost. ", ADVICE],
            }
        } else if !(is_number(name) || name.starts_with(char::is_numeric)) || may_be_a_number() {
            return Ok(());
        } else if self.is_spaced {
            message!["could be a cost", self.missing_cost()]
        } else {
            message![
                "could be a cost. ",
                ADVICE,
                ". If it is a node, you can also say ",
                Call::AsAdjacency
            ]
        };
        match self.has_a_row(name) {
            true => Ok(()),
            false => refuse(message![format!("'{}' ", shortened(name, 40)), fault]),
        }
    }
}
