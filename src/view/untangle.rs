//! Stacking things in columns so that the links between columns cross little and lie flat.
//!
//! These are the middle steps of Sugiyama's method: order each column by where its neighbours
//! are, swap while that uncrosses links, then slide everything towards its neighbours.

/// A node, or a lane by which edges pass through a column.
pub(super) struct Slot {
    pub column: usize,
    /// The room it needs above and below its middle.
    pub room: (f64, f64),
    /// The slots that it is linked to, and how much each link matters.
    pub links: Vec<(usize, f64)>,
}

/// The height of each slot's middle, with the top of the tallest column at 0.
/// The first `node_count` slots are nodes.
pub(super) fn stack(slots: &[Slot], node_count: usize) -> Vec<i32> {
    let column_count = slots.iter().map(|slot| slot.column + 1).max().unwrap_or(0);
    let members = |column| {
        (0..slots.len())
            .filter(|&s| slots[s].column == column)
            .collect()
    };
    let mut stacks = Stacks {
        slots,
        columns: (0..column_count).map(members).collect(),
        y: vec![0.0; slots.len()],
    };
    (0..column_count).for_each(|column| stacks.pack(column, |_, _| 0.0));

    let mut best = (f64::INFINITY, stacks.columns.clone());
    for round in 0..12 {
        for step in 0..column_count {
            let (column, behind) = match round % 2 {
                0 => (column_count - 1 - step, column_count - step),
                _ => (step, step.wrapping_sub(1)),
            };
            let mut order = stacks.columns[column].clone();
            let pull = |slot| stacks.pull(slot, |other| other == behind);
            order.sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
            stacks.columns[column] = order;
            stacks.pack(column, |_, _| 0.0);
        }
        (0..3 * column_count).for_each(|step| stacks.swap_crossed(step % column_count));
        let crossings = stacks.all_crossings();
        if crossings < best.0 {
            best = (crossings, stacks.columns.clone());
        }
    }

    stacks.columns = best.1;
    (0..column_count).for_each(|column| stacks.pack(column, |_, _| 0.0));
    for column in (0..column_count).cycle().take(30 * column_count) {
        // The factor draws columns towards one line, so that a long graph does not drift.
        stacks.pack(column, |stacks, slot| {
            0.97 * stacks.pull(slot, |other| other != column)
        });
    }
    // Nearly level looks like a mistake. So settle on a neighbour's very height, where it is near.
    for column in (0..column_count).rev().cycle().take(3 * column_count) {
        stacks.pack(column, Stacks::level_with_next);
    }
    // With one node to a column, make them a straight row.
    if node_count == column_count {
        for (node, slot) in slots[..node_count].iter().enumerate() {
            stacks.pack(slot.column, |_, _| 0.0);
            let offset = stacks.y[node];
            stacks.columns[slot.column]
                .iter()
                .for_each(|&other| stacks.y[other] -= offset);
        }
    }
    let top = slots
        .iter()
        .zip(&stacks.y)
        .map(|(slot, y)| y - slot.room.0)
        .fold(f64::INFINITY, f64::min);
    stacks.y.iter().map(|y| (y - top).round() as i32).collect()
}

struct Stacks<'a> {
    slots: &'a [Slot],
    columns: Vec<Vec<usize>>,
    y: Vec<f64>,
}

impl Stacks<'_> {
    /// The mean height of a slot's neighbours in the chosen columns.
    fn pull(&self, slot: usize, chosen: impl Fn(usize) -> bool) -> f64 {
        let links = self.slots[slot]
            .links
            .iter()
            .filter(|(other, _)| chosen(self.slots[*other].column));
        let (sum, weight) = links.fold((0.0, 0.0), |(s, w), &(other, pull)| {
            (s + self.y[other] * pull, w + pull)
        });
        if weight > 0.0 {
            sum / weight
        } else {
            self.y[slot]
        }
    }

    /// The height of a slot's chief neighbour in the next column, if that is near its own.
    fn level_with_next(&self, slot: usize) -> f64 {
        let onward = self.slots[slot].links.iter().filter(|(other, _)| {
            self.slots[*other].column > self.slots[slot].column
                && (self.y[*other] - self.y[slot]).abs() < 30.0
        });
        self.y[onward
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(slot, |link| link.0)]
    }

    /// Puts each slot as near to its wish as the order allows: those that would overlap are
    /// pooled, and the pool sits at the mean of their wishes.
    fn pack(&mut self, column: usize, wish: impl Fn(&Self, usize) -> f64) {
        let (mut pools, mut offsets, mut used) = (Vec::<(f64, usize)>::new(), Vec::new(), 0.0);
        for &slot in &self.columns[column] {
            let (above, below) = self.slots[slot].room;
            offsets.push(used + above);
            let (mut sum, mut count) = (wish(self, slot) - used - above, 1);
            used += above + below;
            while let Some((s, c)) = pools.pop_if(|(s, c)| *s / *c as f64 > sum / count as f64) {
                (sum, count) = (sum + s, count + c);
            }
            pools.push((sum, count));
        }
        let shifts = pools
            .iter()
            .flat_map(|&(sum, count)| vec![sum / count as f64; count]);
        for ((&slot, offset), shift) in self.columns[column].iter().zip(offsets).zip(shifts) {
            self.y[slot] = offset + shift;
        }
    }

    /// How badly the links of two slots cross while `upper` stands above `lower`.
    fn crossings(&self, upper: usize, lower: usize) -> f64 {
        let mut total = 0.0;
        for &(a, a_weight) in &self.slots[upper].links {
            for &(b, b_weight) in &self.slots[lower].links {
                if self.slots[a].column == self.slots[b].column && self.y[a] > self.y[b] {
                    total += a_weight * b_weight;
                }
            }
        }
        total
    }

    fn all_crossings(&self) -> f64 {
        let pairs_in = |column: &Vec<usize>| -> f64 {
            (0..column.len())
                .flat_map(|i| (0..i).map(move |j| self.crossings(column[j], column[i])))
                .sum()
        };
        self.columns.iter().map(pairs_in).sum()
    }

    fn swap_crossed(&mut self, column: usize) {
        for place in 1..self.columns[column].len() {
            let (upper, lower) = (self.columns[column][place - 1], self.columns[column][place]);
            if self.crossings(lower, upper) < self.crossings(upper, lower) {
                self.columns[column].swap(place - 1, place);
            }
        }
        self.pack(column, |_, _| 0.0);
    }
}
