//! Ordering and spacing each column's nodes, so that edges cross little and run nearly horizontal.
//!
//! These are the middle steps of Sugiyama's method: order each column by where its neighbours
//! are, swap while that uncrosses links, then slide everything towards its neighbours.

/// Counting crossings takes quadratic time, so it is skipped when there are more slots than this.
const MOST_SLOTS_TO_COMPARE: usize = 1500;

/// No column begins lower, so that a tall drawing does not open on empty ones.
const LOWEST_TOP: f64 = 400.0;

/// A node, or a lane by which arrows pass through a column.
pub struct Slot {
    pub column: usize,
    /// The room that it needs above and below its middle.
    pub half_height: f64,
    /// The slots that it is linked to, and how much each link matters.
    links: Vec<(usize, f64)>,
}

impl Slot {
    pub fn new(column: usize) -> Self {
        Self {
            column,
            half_height: 5.0,
            links: Vec::new(),
        }
    }

    pub fn link(&mut self, other: usize, weight: f64) {
        if !self.links.contains(&(other, weight)) {
            self.links.push((other, weight));
        }
    }
}

/// The height of each slot's middle, with the top of the tallest column at 0.
/// The first `node_count` slots are nodes.
pub fn stack(slots: &[Slot], node_count: usize) -> Vec<i32> {
    let column_count = slots.iter().map(|slot| slot.column + 1).max().unwrap_or(0);
    let mut stacks = Stacks {
        slots,
        columns: vec![Vec::new(); column_count],
        y: vec![0.0; slots.len()],
    };
    for (index, slot) in slots.iter().enumerate() {
        stacks.columns[slot.column].push(index);
    }
    stacks.choose_order();
    for column in (0..column_count).cycle().take(30 * column_count) {
        // The 0.97 pulls each column towards y = 0, so that a long graph does not drift.
        stacks.pack(column, |stacks, slot| {
            0.97 * stacks.pull(slot, |other| other != column)
        });
    }
    // An almost horizontal edge looks like a mistake, so snap each slot to a near neighbour's y.
    for column in (0..column_count).rev().cycle().take(3 * column_count) {
        stacks.pack(column, Stacks::level_with_next);
    }
    if node_count == column_count {
        stacks.straighten(node_count);
    }
    let top_of = |slot: usize| stacks.y[slot] - slots[slot].half_height;
    let tops = Vec::from_iter(
        stacks
            .columns
            .iter()
            .map(|column| column.first().map(|&slot| top_of(slot))),
    );
    let top = tops.iter().flatten().copied().fold(f64::INFINITY, f64::min);
    let height = |(slot, y): (&Slot, &f64)| {
        y - tops[slot.column].map_or(top, |own| top.max(own - LOWEST_TOP))
    };
    slots
        .iter()
        .zip(&stacks.y)
        .map(|pair| height(pair).round() as i32)
        .collect()
}

struct Stacks<'a> {
    slots: &'a [Slot],
    columns: Vec<Vec<usize>>,
    y: Vec<f64>,
}

impl Stacks<'_> {
    /// Sweeps left and right in turn, and keeps the ordering with the fewest crossings.
    fn choose_order(&mut self) {
        self.centre_all();
        if self.slots.len() > MOST_SLOTS_TO_COMPARE {
            for round in 0..4 {
                self.sweep(round % 2 == 1);
            }
            return;
        }
        let (mut fewest, mut best) = (f64::INFINITY, self.columns.clone());
        for round in 0..12 {
            self.sweep(round % 2 == 1);
            for step in 0..3 * self.columns.len() {
                self.swap_crossed(step % self.columns.len());
            }
            let crossings = self.all_crossings();
            if crossings < fewest {
                (fewest, best) = (crossings, self.columns.clone());
            }
        }
        self.columns = best;
        self.centre_all();
    }

    /// Orders each column by where its neighbours are in the column that was ordered last.
    fn sweep(&mut self, rightwards: bool) {
        let count = self.columns.len();
        for step in 0..count {
            let column = if rightwards { step } else { count - 1 - step };
            let is_behind = |other: usize| (other < column) == rightwards;
            let pulled = |&slot: &usize| (self.pull(slot, is_behind), slot);
            let mut order: Vec<_> = self.columns[column].iter().map(pulled).collect();
            order.sort_by(|a, b| a.0.total_cmp(&b.0));
            self.columns[column] = order.into_iter().map(|(_, slot)| slot).collect();
            self.centre(column);
        }
    }

    /// Lines the nodes up in one horizontal row. It is for graphs with one node in each column.
    fn straighten(&mut self, node_count: usize) {
        self.centre_all();
        for node in 0..node_count {
            let offset = self.y[node];
            for &other in &self.columns[self.slots[node].column] {
                self.y[other] -= offset;
            }
        }
    }

    fn centre(&mut self, column: usize) {
        self.pack(column, |_, _| 0.0);
    }

    fn centre_all(&mut self) {
        for column in 0..self.columns.len() {
            self.centre(column);
        }
    }

    /// The mean height of a slot's neighbours in the chosen columns.
    fn pull(&self, slot: usize, is_chosen: impl Fn(usize) -> bool) -> f64 {
        let (mut sum, mut total_weight) = (0.0, 0.0);
        for &(other, weight) in &self.slots[slot].links {
            if is_chosen(self.slots[other].column) {
                sum += self.y[other] * weight;
                total_weight += weight;
            }
        }
        if total_weight > 0.0 {
            sum / total_weight
        } else {
            self.y[slot]
        }
    }

    /// The y of a slot's most heavily linked near neighbour in the next column, or else its own.
    fn level_with_next(&self, slot: usize) -> f64 {
        let (mut height, mut heaviest) = (self.y[slot], 0.0);
        for &(other, weight) in &self.slots[slot].links {
            let is_next = self.slots[other].column > self.slots[slot].column;
            if is_next && (self.y[other] - self.y[slot]).abs() < 30.0 && weight >= heaviest {
                (height, heaviest) = (self.y[other], weight);
            }
        }
        height
    }

    /// Puts each slot as near to the y that `wish` gives as the column's order allows. Slots that
    /// would overlap are pooled and move together (the pool-adjacent-violators algorithm).
    fn pack(&mut self, column: usize, wish: impl Fn(&Self, usize) -> f64) {
        let mut pools: Vec<Pool> = Vec::new();
        let mut offsets = Vec::new();
        let mut used = 0.0;
        for &slot in &self.columns[column] {
            let offset = used + self.slots[slot].half_height;
            used = offset + self.slots[slot].half_height;
            offsets.push(offset);
            let mut pool = Pool {
                sum: wish(self, slot) - offset,
                count: 1,
            };
            while let Some(above) = pools.pop_if(|above| above.shift() > pool.shift()) {
                pool.sum += above.sum;
                pool.count += above.count;
            }
            pools.push(pool);
        }
        let mut place = 0;
        for pool in pools {
            for _ in 0..pool.count {
                self.y[self.columns[column][place]] = offsets[place] + pool.shift();
                place += 1;
            }
        }
    }

    /// The weighted count of crossings between two slots' links, if `upper` is above `lower`.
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
        let mut total = 0.0;
        for column in &self.columns {
            for (place, &lower) in column.iter().enumerate() {
                for &upper in &column[..place] {
                    total += self.crossings(upper, lower);
                }
            }
        }
        total
    }

    fn swap_crossed(&mut self, column: usize) {
        for place in 1..self.columns[column].len() {
            let (upper, lower) = (self.columns[column][place - 1], self.columns[column][place]);
            if self.crossings(lower, upper) < self.crossings(upper, lower) {
                self.columns[column].swap(place - 1, place);
            }
        }
        self.centre(column);
    }
}

/// Adjacent slots that move together. `sum` adds up the shift in y that each would like.
struct Pool {
    sum: f64,
    count: usize,
}

impl Pool {
    fn shift(&self) -> f64 {
        self.sum / self.count as f64
    }
}
