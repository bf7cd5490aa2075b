//! Checking a student's adjacency list against the puzzle's moves.

use super::key::Key;
use super::marker::Marker;
use super::reading::lists::{End, List, read_lists};
use super::verdict::{Grade, Verdict};
use crate::format::decode::text_of;
use crate::support::text::shortened;
use homefun::text::counted;
use homefun::{Error, Result};
use std::collections::BTreeSet;

const FAULTS_SHOWN: usize = 100;

type Moves = BTreeSet<(String, String)>;

pub fn check_edges(key: &Key, answer: &[u8]) -> Result<Verdict> {
    let (marker, asked) = Marker::checking(key);
    let size = key.order.len() + key.shape().arrows.edge_count();
    let (lists, unread) = read_lists(&text_of(answer)?, &marker.names, &marker.titles, size)?;
    let name = |end: &End| match end {
        Ok(rank) => marker
            .names
            .node(asked, *rank)
            .map(|node| key.state(node))
            .unwrap_or_default(),
        Err(text) => shortened(text, 60),
    };
    let moves_in = |list: &List| -> Moves {
        list.moves
            .iter()
            .map(|(from, to)| (name(from), name(to)))
            .collect()
    };
    let rights: Vec<Moves> = marker.keys.iter().map(|key| moves_of(key)).collect();

    let mut lists: Vec<(&List, Moves)> = lists.iter().map(|list| (list, moves_in(list))).collect();
    if !lists.iter().all(|(list, _)| list.is_called_reversed) {
        lists.retain(|(list, _)| !list.is_called_reversed);
    }
    // Students often print the reversed graph after the graph. Drop that second list.
    lists.dedup_by(|(_, later), (_, earlier)| *later == turned(earlier) && *later != rights[asked]);
    let is_meant = |(list, moves): &(&List, Moves)| {
        let distance = |key: usize| moves.symmetric_difference(&rights[key]).count();
        marker
            .meant_for(list.heading.version, distance)
            .contains(&asked)
    };
    if lists.iter().any(is_meant) {
        lists.retain(is_meant);
    }
    let Some((first, given)) = lists.first() else {
        return Err(Error::bad_input(
            "this is not an adjacency list: no line gives a state's moves, as `10: [9, 8]` does",
        ));
    };

    let mut doubts: Vec<String> = lists
        .iter()
        .flat_map(|(list, _)| list.doubts.clone())
        .collect();
    for (other, _) in lists.iter().filter(|(_, moves)| moves != given) {
        doubts.push(format!(
            "the lists from line {} and from line {} disagree",
            first.line, other.line
        ));
    }
    if lists
        .iter()
        .all(|(list, _)| list.heading.quotation.is_some())
    {
        doubts.extend(first.heading.quotation.clone());
    }
    let listed: BTreeSet<&String> = given.iter().map(|(from, _)| from).collect();
    let unlisted: BTreeSet<&String> = rights[asked]
        .iter()
        .map(|(from, _)| from)
        .filter(|from| !listed.contains(from))
        .collect();
    doubts.extend(
        unread
            .into_iter()
            .filter(|&(rank, _)| unlisted.contains(&name(&Ok(rank))))
            .map(|(_, doubt)| doubt),
    );
    Ok(if doubts.is_empty() {
        judge_moves(given, &rights[asked])
    } else {
        Verdict::unclear(&doubts)
    })
}

fn moves_of(key: &Key) -> Moves {
    let ends = key
        .shape()
        .arrows
        .edge_indices()
        .map(|edge| key.shape().ends(edge));
    ends.map(|(from, to)| (key.state(from.index()), key.state(to.index())))
        .collect()
}

fn turned(moves: &Moves) -> Moves {
    moves
        .iter()
        .map(|(from, to)| (to.clone(), from.clone()))
        .collect()
}

fn judge_moves(given: &Moves, right: &Moves) -> Verdict {
    if given == right {
        let headline = format!("Right: {}, and no other.", counted(right.len(), "move"));
        return Verdict::new(Grade::Right, headline);
    }
    let mut faults = Vec::new();
    for (fault, pairs) in [
        ("missing", right.difference(given)),
        ("extra", given.difference(right)),
    ] {
        faults.extend(pairs.map(|(from, to)| format!("{fault}: {from} -> {to}")));
    }
    let mut verdict = Verdict::wrong().listing_up_to(FAULTS_SHOWN, &faults);
    if turned(given) == *right {
        verdict
            .remarks
            .push("This is the reversed graph: every move is turned round.".into());
    }
    verdict
}
