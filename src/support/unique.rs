//! Values numbered in order of arrival, each kept once.
//!
//! Exploring is mostly waiting for the hash table's memory. With a flat table we know where a
//! value will be looked for, so we can ask for many places at once and wait only once. A library's
//! table does not tell. That pays: see `cargo bench`.

use foldhash::fast::FixedState;
use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::ops::Deref;

pub struct Unique<T> {
    values: Vec<T>,
    /// A value's slot is the first free one from its home on. Half are always free.
    slots: Vec<Slot>,
}

/// The hash is kept here so that growing the table never visits a value.
#[derive(Clone, Copy, PartialEq)]
struct Slot {
    hash: u32,
    index: u32,
}

const FREE: Slot = Slot {
    hash: 0,
    index: u32::MAX,
};

/// The seed is fixed because each notebook cell is a library of its own: a random one would
/// differ from one cell to the next.
pub fn short_hash(value: &(impl Hash + ?Sized)) -> u32 {
    let hash = FixedState::default().hash_one(value);
    // Multiplying stirs the low bits into the high ones, which choose the home.
    (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

impl<T: Hash + Eq> Unique<T> {
    pub fn index_of<Q: Hash + Eq + ?Sized>(&self, value: &Q) -> Option<usize>
    where
        T: Borrow<Q>,
    {
        let slot = self.slots[self.find(short_hash(value), |known| known.borrow() == value)];
        (slot != FREE).then_some(slot.index as usize)
    }

    /// The index of `value`, and whether it is new.
    pub fn insert(&mut self, value: T) -> (usize, bool) {
        self.insert_hashed(short_hash(&value), value)
    }

    #[inline]
    pub fn insert_hashed(&mut self, hash: u32, value: T) -> (usize, bool) {
        let place = self.find(hash, |known| *known == value);
        if self.slots[place] != FREE {
            return (self.slots[place].index as usize, false);
        }
        let index = self.values.len() as u32;
        self.slots[place] = Slot { hash, index };
        self.values.push(value);
        if self.values.len() > self.slots.len() / 2 {
            self.grow();
        }
        (index as usize, true)
    }

    /// Brings the homes of these hashes into the processor's cache.
    pub fn fetch(&self, hashes: impl Iterator<Item = u32>) {
        for hash in hashes {
            black_box(self.slots[self.home(hash)].index);
        }
    }

    /// The same fraction of the way through the slots as `hash` is through the hashes.
    #[inline]
    fn home(&self, hash: u32) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 32) as usize
    }

    /// The place of the value that `is_it`, or else of the free slot where it belongs.
    #[inline]
    fn find(&self, hash: u32, is_it: impl Fn(&T) -> bool) -> usize {
        let mut place = self.home(hash);
        loop {
            let slot = self.slots[place];
            if slot == FREE || (slot.hash == hash && is_it(&self.values[slot.index as usize])) {
                return place;
            }
            // The number of slots is a power of two, so this goes round from the last to the first.
            place = (place + 1) & (self.slots.len() - 1);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let twice_as_many = vec![FREE; 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, twice_as_many) {
            if slot != FREE {
                let place = self.find(slot.hash, |_| false);
                self.slots[place] = slot;
            }
        }
    }
}

impl<T> Default for Unique<T> {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            slots: vec![FREE; 8],
        }
    }
}

impl<T> Deref for Unique<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}
