//! Numbering the orders of up to 16 things, each kept in four bits of one word.
//!
//! The digit at place i counts the earlier items that are greater, and is worth i!. So sorted
//! is 0, and shuffling the first k items changes only the number's remainder by k!.

use crate::support::text::parts;
use homefun::{Error, Result};

/// The items 0, 1, 2 and so on in some order, with the first in the lowest four bits.
pub(super) type Word = u64;

pub(super) const MOST_ITEMS: usize = 16;

pub(super) const FACTORIAL: [u64; MOST_ITEMS + 1] = {
    let (mut table, mut n) = ([1; MOST_ITEMS + 1], 1);
    while n <= MOST_ITEMS {
        table[n] = table[n - 1] * n as u64;
        n += 1;
    }
    table
};

#[inline]
pub(super) fn item(word: Word, place: usize) -> u64 {
    (word >> (4 * place)) & 15
}

/// The bits of the first `places` items, which are fewer than 16.
#[inline]
pub(super) fn first(places: usize) -> Word {
    (1 << (4 * places)) - 1
}

/// The number of the order of the first `len` items.
#[inline]
pub(super) fn rank(word: Word, len: usize) -> u64 {
    // Item v of `greater` counts how many of those seen so far exceed v.
    let (mut number, mut greater) = (0, 0);
    for (place, worth) in FACTORIAL[..len].iter().enumerate() {
        let value = item(word, place) as usize;
        number += item(greater, value) * worth;
        greater += 0x1111_1111_1111_1111 & first(value);
    }
    number
}

/// The order of `len` items that has this number, and whether it is an odd number of swaps
/// from sorted.
#[inline]
pub(super) fn unrank(mut number: u64, len: usize) -> (Word, bool) {
    // From the low end, every divisor is a constant, which the compiler turns into a product.
    let mut digits = [0; MOST_ITEMS];
    for (base, digit) in (1..).zip(&mut digits) {
        if number == 0 {
            break;
        }
        *digit = (number % base) as usize;
        number /= base;
    }
    let (mut word, mut unused, mut swaps) = (0, 0xfedc_ba98_7654_3210, 0);
    for (place, &digit) in digits[..len].iter().enumerate().rev() {
        let pick = place - digit;
        word = (word << 4) | item(unused, pick);
        unused = (unused & first(pick)) | ((unused >> 4) & !first(pick));
        swaps += digit;
    }
    (word, swaps % 2 == 1)
}

/// `items` less `least`, as a word; `None` unless they are the `len` numbers from `least` up.
pub(super) fn pack(items: &[u8], least: u8, len: usize) -> Option<Word> {
    let is_order = items.len() == len && (least..).take(len).all(|item| items.contains(&item));
    if !is_order {
        return None;
    }
    let mut word = 0;
    for item in items.iter().rev() {
        word = (word << 4) | u64::from(item - least);
    }
    Some(word)
}

pub(super) fn unpack(word: Word, least: u8, len: usize) -> Vec<u8> {
    (0..len)
        .map(|place| item(word, place) as u8 + least)
        .collect()
}

/// The order at `place` in a dictionary of them all, which is our numbering seen in a mirror.
pub(super) fn in_dictionary(place: usize, least: u8, len: usize) -> Vec<u8> {
    let (word, greatest) = (unrank(place as u64, len).0, least + len as u8 - 1);
    (0..len)
        .rev()
        .map(|place| greatest - item(word, place) as u8)
        .collect()
}

/// Reads an order written `3,1,2`.
pub(super) fn parse(text: &str, least: u8, len: usize) -> Result<Vec<u8>> {
    let items: Option<Vec<u8>> = parts(text).map(|part| part.parse().ok()).collect();
    items.filter(|items| pack(items, least, len).is_some()).ok_or_else(|| {
        let greatest = least as usize + len - 1;
        let message = format!("'{text}' is not a state: give each of {least} to {greatest} once, with commas between");
        Error::unknown_state(message)
    })
}
