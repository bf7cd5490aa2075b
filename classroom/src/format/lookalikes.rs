//! Names that differ only as `Rome` and `rome` do, or `2` and `2.0`, or two encodings of an accent.

use super::fields::is_number;
use crate::support::message::Message;
use crate::support::text::shortened;
use foldhash::fast::FixedState;
use homefun::StateGraph;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// A note on each of the first few pairs.
pub fn lookalikes(graph: &StateGraph<String>) -> Vec<Message> {
    let mut first_like = HashMap::with_hasher(FixedState::default());
    let note = |name: &'_ String| {
        let composed = if name.is_ascii() {
            name.clone()
        } else {
            name.nfkc().collect()
        };
        let mut plain = composed.trim_end_matches('.').to_lowercase();
        if plain.contains('.') && is_number(&plain) {
            plain = plain.trim_end_matches('0').trim_end_matches('.').to_owned();
        }
        let plain = Some(plain).filter(|plain| plain != name)?;
        let as_it_is = graph.node(&plain).is_ok().then(|| plain.clone());
        let other = as_it_is.or(first_like.insert(plain, name.clone()))?;
        let (other, name) = (shortened(&other, 60), shortened(name, 60));
        Some(format!("'{other}' and '{name}' look alike, but are two nodes").into())
    };
    let names = graph
        .shape()
        .arrows
        .node_indices()
        .map(|node| graph.state(node));
    names.filter_map(note).take(5).collect()
}
