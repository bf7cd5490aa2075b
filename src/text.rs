//! How names and numbers are written, compared and put in order.

/// Spells out control characters, so that a name stays on its line and is legal in XML.
pub(crate) fn printable(text: String) -> String {
    let hidden =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    if !text.contains(hidden) {
        return text;
    }
    text.chars()
        .map(|c| {
            if hidden(c) {
                c.escape_default().to_string()
            } else {
                c.into()
            }
        })
        .collect()
}

/// At most `most` characters of `text`.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 move` or `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// A cost without the dust of binary fractions: 0.1 + 0.2 is written `0.3`.
pub(crate) fn decimal(cost: f64) -> String {
    let dusty = cost.fract() != 0.0 && cost < 1e9;
    let tidy = if dusty {
        format!("{cost:.11e}").parse().unwrap_or(cost)
    } else {
        cost
    };
    if tidy == 0.0 || (1e-9..1e21).contains(&tidy) {
        tidy.to_string()
    } else {
        format!("{tidy:e}")
    }
}

/// The items with `separator` between them.
pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// The parts of a typed state: `(8, 0, 0)`, `[8, 0, 0]` and `8,0,0` have the same ones.
pub(crate) fn parts(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim();
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    inside('(', ')')
        .or_else(|| inside('[', ']'))
        .unwrap_or(text)
        .split(',')
        .map(str::trim)
}

/// The name that `typed` is most likely a slip for.
pub(crate) fn nearest(typed: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let folded = |name: &str| shortened(name, 40).to_lowercase();
    let typed = folded(typed);
    names.min_by_key(|name| strsim::osa_distance(&typed, &folded(name)))
}

/// Bytes that sort as a person sorts names: `-3` before `2` before `10`, wherever they stand.
pub(crate) fn sort_key(name: &str) -> Vec<u8> {
    let digits_in = |bytes: &[u8]| bytes.iter().take_while(|b| b.is_ascii_digit()).count();
    let (mut key, mut rest) = (Vec::with_capacity(2 * name.len()), name.as_bytes());
    let mut after_word = false;
    while let [first, tail @ ..] = rest {
        let negative = *first == b'-' && !after_word && digits_in(tail) > 0;
        after_word = first.is_ascii_alphanumeric() || negative;
        if !negative && !first.is_ascii_digit() {
            key.push(*first);
            rest = tail;
            continue;
        }
        let unsigned = if negative { tail } else { rest };
        let (whole, after) = unsigned.split_at(digits_in(unsigned));
        let (fraction, after) = match after {
            [b'.', tail @ ..] if digits_in(tail) > 0 => tail.split_at(digits_in(tail)),
            _ => (&[][..], after),
        };
        let whole = &whole[whole.iter().take_while(|&&digit| digit == b'0').count()..];
        // More whole digits make a larger number; below zero, every comparison turns round.
        key.push(if negative { b'0' } else { b'1' });
        let size = [whole.len().min(255) as u8];
        let magnitude = size.iter().chain(whole).chain(fraction).chain(&[0]);
        key.extend(magnitude.map(|&byte| if negative { !byte } else { byte }));
        rest = after;
    }
    key
}
