//! Values numbered in order of arrival, each kept once.
//!
//! Exploring is mostly waiting for memory. This is an `IndexSet` whose table holds the hashes
//! itself, in half the room, so growing it never visits a value. That pays: see `cargo bench`.

use foldhash::fast::FixedState;
use hashbrown::hash_table::{Entry, HashTable};
use std::hash::{BuildHasher, Hash};
use std::ops::Deref;

pub struct Unique<T> {
    values: Vec<T>,
    table: HashTable<Slot>,
}

struct Slot {
    hash: u32,
    index: u32,
}

/// The seed is fixed because each notebook cell is a library of its own: a random one would
/// differ from one cell to the next.
fn short_hash(value: &(impl Hash + ?Sized)) -> u32 {
    (FixedState::default().hash_one(value) >> 32) as u32
}

/// The table uses both ends of a hash, so spread ours over all 64 bits.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<T: Hash + Eq> Unique<T> {
    pub fn index_of<Q: Hash + ?Sized>(&self, value: &Q) -> Option<usize>
    where
        T: PartialEq<Q>,
    {
        let hash = short_hash(value);
        let holds_it =
            |slot: &Slot| slot.hash == hash && self.values[slot.index as usize] == *value;
        let slot = self.table.find(spread(hash), holds_it)?;
        Some(slot.index as usize)
    }

    /// The index of `value`, and whether it is new.
    #[inline]
    pub fn insert(&mut self, value: T) -> (usize, bool) {
        let hash = short_hash(&value);
        let holds_it = |slot: &Slot| slot.hash == hash && self.values[slot.index as usize] == value;
        match self
            .table
            .entry(spread(hash), holds_it, |slot| spread(slot.hash))
        {
            Entry::Occupied(known) => (known.get().index as usize, false),
            Entry::Vacant(free) => {
                let index = self.values.len() as u32;
                free.insert(Slot { hash, index });
                self.values.push(value);
                (index as usize, true)
            }
        }
    }
}

impl<T> Default for Unique<T> {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            table: HashTable::new(),
        }
    }
}

impl<T> Deref for Unique<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}
