//! How much memory a state takes. Hashing it visits all that it owns, so count what a hasher is fed.

use std::hash::{Hash, Hasher};

/// What an allocation costs beyond its contents: a header, rounding, and the pointer to it.
const ALLOCATION: usize = 32;

/// About how many bytes `state` takes.
#[inline]
pub fn room<S: Hash>(state: &S) -> usize {
    let mut counter = Counter(size_of::<S>());
    // A value with nothing to drop owns no other memory.
    if std::mem::needs_drop::<S>() {
        state.hash(&mut counter);
    }
    counter.0
}

struct Counter(usize);

/// The signed numbers come here too, by way of the unsigned.
impl Hasher for Counter {
    fn finish(&self) -> u64 {
        self.0 as u64
    }

    /// A run of bytes is the contents of a string or a vector.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 += ALLOCATION + bytes.len();
    }

    #[inline]
    fn write_u8(&mut self, _: u8) {
        self.0 += 1;
    }

    #[inline]
    fn write_u16(&mut self, _: u16) {
        self.0 += 2;
    }

    #[inline]
    fn write_u32(&mut self, _: u32) {
        self.0 += 4;
    }

    #[inline]
    fn write_u64(&mut self, _: u64) {
        self.0 += 8;
    }

    #[inline]
    fn write_usize(&mut self, _: usize) {
        self.0 += 8;
    }

    /// An enum's variant is hashed as an `isize`, though it is kept in a byte.
    #[inline]
    fn write_isize(&mut self, _: isize) {
        self.0 += 2;
    }
}
