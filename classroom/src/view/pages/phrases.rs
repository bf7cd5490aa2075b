//! The English of a step-through.

use super::turns::Visit;
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use crate::shortest::cost::{By, agree};
use crate::support::text::listed;
use crate::watch::aim::Aim;
use crate::watch::run::List;

pub struct Phrases<'a> {
    pub aim: &'a Aim,
    pub list: List,
    pub names: &'a [String],
    /// Whether all of the graph is drawn.
    pub is_whole: bool,
}

/// The state whose turn it is, and its value.
pub type InHand = Option<(usize, Cost)>;

/// Picks the singular or the plural from each bracket, to agree with `count`: `[is|are] new` gives
/// `is new` for one state, and `are new` for several.
pub fn agreeing(words: &str, count: usize) -> String {
    let mut text = String::new();
    for (index, part) in words.split(['[', ']']).enumerate() {
        text += match part.split_once('|').filter(|_| index % 2 == 1) {
            Some((of_one, _)) if count == 1 => of_one,
            Some((_, of_several)) => of_several,
            None => part,
        };
    }
    text
}

/// The `names` of these `nodes`, and then `words` that agree with their number.
pub fn clause(names: &[String], nodes: &[usize], words: &str) -> String {
    let mut names: Vec<String> = nodes.iter().map(|&node| names[node].clone()).collect();
    if names.len() > 12 {
        names.truncate(8);
        names.push(format!("{} others", nodes.len() - 8));
    }
    format!("{} {}", listed(&names), agreeing(words, nodes.len()))
}

impl Phrases<'_> {
    pub fn taking(&self, node: usize, value: Cost) -> String {
        let taking = format!("Take {} off the {}", self.names[node], self.list);
        match value {
            Infinite => format!("{taking}, with no value yet"),
            _ if agree(value, self.aim.right[node]) => {
                format!("{taking}, at {} {value}", self.aim.measure())
            }
            _ => format!("{taking}, with the value {value}"),
        }
    }

    /// Sentences on what happens to the visited states. States with the same outcome share one.
    pub fn news(&self, in_hand: InHand, visits: &[Visit]) -> Vec<String> {
        let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
        let (changed, unchanged): (Vec<Visit>, _) =
            visits.iter().partition(|visit| visit.has_effect());
        for visit in [changed, unchanged].concat() {
            let words = self.fate(in_hand, visit);
            match groups.iter_mut().find(|(other, _)| *other == words) {
                Some((_, nodes)) => nodes.push(visit.node),
                None => groups.push((words, vec![visit.node])),
            }
        }
        let sentence =
            |(words, nodes): &(String, Vec<usize>)| clause(self.names, nodes, words) + ".";
        groups.iter().map(sentence).collect()
    }

    /// What happens to one state, as the rest of a sentence that begins with its name.
    pub fn fate(&self, in_hand: InHand, visit: Visit) -> String {
        let (
            list,
            Visit {
                node,
                had,
                gets,
                joins,
                worth,
            },
        ) = (self.list, visit);
        let join = format!("[joins|join] the {list}");
        let offer = self.offer(in_hand, node);
        let worked_out = |value: Cost| match &offer {
            Some((offer, sum)) if self.aim.by == By::Cost && agree(*offer, value) => sum.clone(),
            _ => value.to_string(),
        };
        let is_source = in_hand.is_none() && self.aim.sources.contains(&node);
        let source = self.aim.source_word();
        match (had, gets, joins) {
            (Infinite, Some(value), true) if is_source => {
                format!("[is the {source}: it gets|are the {source}s: they get] {value} and {join}")
            }
            (Infinite, Some(value), true) if self.aim.by == By::Cost => {
                format!("[joins|join] at {}", worked_out(value))
            }
            (Infinite, Some(value), true) => {
                format!("[is|are] new, so [it gets|they get] {value} and {join}")
            }
            (Infinite, Some(value), false) => format!("[gets|get] {}", worked_out(value)),
            (_, Some(value), _) => {
                let and_join = if joins && list != List::PriorityQueue {
                    format!(", and {join}")
                } else {
                    String::new()
                };
                if value < had {
                    format!(
                        "[is|are] lowered from {had} to {}{and_join}",
                        worked_out(value)
                    )
                } else {
                    format!(
                        "had {had} but [is|are] now given {}{and_join}",
                        worked_out(value)
                    )
                }
            }
            (Infinite, None, true) if is_source => {
                format!("[is the {source}, and joins|are the {source}s, and join] the {list}")
            }
            (Infinite, None, true) if worth != Infinite && self.aim.by == By::Cost => {
                format!("[joins|join] at {}", worked_out(worth))
            }
            (Infinite, None, true) if worth != Infinite => format!("{join} at {worth}"),
            (_, None, true) => join,
            (Infinite, None, false) => "[is|are] left without a value".into(),
            (_, None, false) => match offer {
                _ if self.aim.by == By::Moves => {
                    "[is|are] skipped, as [it was|they were] already reached".into()
                }
                Some((offer, sum)) if offer < had && !agree(offer, had) => {
                    format!("[keeps|keep] {had}, though {sum} is less")
                }
                _ => "[is|are] no cheaper this way".into(),
            },
        }
    }

    /// The cost of `node` via the state just taken, and that sum as text, such as `3 + 2 = 5`.
    pub fn offer(&self, in_hand: InHand, node: usize) -> Option<(Cost, String)> {
        let (from, here) = in_hand?;
        let cost = Finite(self.aim.hop(from, node)?.cost);
        Some((
            here.plus(cost),
            format!("{here} + {cost} = {}", here.plus(cost)),
        ))
    }

    pub fn nothing_happens(&self, node: usize) -> &'static str {
        match (
            self.is_whole && self.aim.hops[node].is_empty(),
            self.aim.is_forward,
        ) {
            (true, true) => "it has no moves, so nothing changes.",
            (true, false) => "no move leads there, so nothing changes.",
            (false, _) => "nothing changes.",
        }
    }

    /// `sets_on_taking` means that a state has no value while it waits.
    pub fn question(&self, node: usize, sets_on_taking: bool) -> String {
        let wanted = match self.list {
            list if sets_on_taking => format!("states that will join the {list}"),
            List::PriorityQueue => "states that will get a lower value, or their first".into(),
            list => format!("states that will get a value or join the {list}"),
        };
        format!("{} is taken. Click the {wanted}.", self.names[node])
    }

    /// The feedback for clicking a state that is not a neighbour of `node`. It follows the name.
    pub fn is_no_neighbour(&self, node: usize) -> String {
        self.aim.is_no_neighbour(&self.names[node])
    }

    /// What to do in a turn, for someone who works by hand.
    pub fn rule(&self) -> String {
        let next = "Go through its list from left to right.";
        let update = match self.aim.by {
            By::Moves => {
                "Each state there that has no value yet gets the taken state's value plus one"
            }
            By::Cost => {
                "Add the cost in brackets to the taken state's value. If the state there has no \
                 value, or a greater one, it gets the sum"
            }
        };
        match self.list {
            List::Queue => format!(
                "In each turn, take the state that joined the queue first. {next} {update}, and joins the \
                 queue at the back. Write the queue with its front on the left."
            ),
            List::Stack => format!(
                "In each turn, take the state that joined the stack last. {next} {update}, and goes on top \
                 of the stack. Write the stack with its top on the left."
            ),
            List::PriorityQueue => format!(
                "In each turn, take the waiting state with the least value; of equals, the one that got its \
                 value first. {next} {update}, and waits in the priority queue. Write that in the order in \
                 which it would be taken."
            ),
        }
    }
}
