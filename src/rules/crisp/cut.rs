//! The best place for the cut of one crisp L-unit, while everything else stays as it is.

use crate::rules::inputs::Form;
use crate::rules::inputs::goal::{Goal, Stake};
use crate::rules::inputs::levels::{EMPTY, Levels};
use crate::rules::inputs::row_set::RowSet;
use std::ops::Range;

/// Levels are first tallied in at most this many blocks, which stay in the processor's cache.
const MOST_BLOCKS: usize = 1024;

/// The cut that does best on the `pivotal` rows, which it alone decides. Among equals, it is
/// usually the one in the middle, which leaves the widest margin for new rows.
pub fn best_cut(levels: &Levels, form: Form, pivotal: &RowSet, goal: &Goal) -> u32 {
    // What the rows add to the profit when the cut rises past them.
    let side = if form == Form::Below { 1.0 } else { -1.0 };
    let passed = |stake: &Stake| Stake { rows: pivotal.and(&stake.rows), gain: side * stake.gain };
    let stakes: Vec<Stake> = goal.stakes.iter().map(passed).collect();
    let (mut gain, mut best, mut first, mut last) = (0.0, f64::MIN, 1, 1);
    for level in promising_levels(levels, &stakes) {
        for &row in levels.rows_in(level..level + 1) {
            gain += stakes.iter().map(|s| s.gain * f64::from(s.rows.contains(row))).sum::<f64>();
        }
        let cut = level + 1;
        if gain > best {
            (best, first, last) = (gain, cut, cut);
        } else if gain == best && last == level {
            last = cut;
        }
    }
    levels.cut_along(first, last, if form == Form::Below { goal.reach } else { 1.0 - goal.reach })
}

/// A range that holds the level just under every best cut. A block is left out when all of its
/// gains, with none of its losses, would not match a cut between two blocks.
fn promising_levels(levels: &Levels, stakes: &[Stake]) -> Range<usize> {
    let top = levels.count() - 1;
    let shift = (top / MOST_BLOCKS + 1).next_power_of_two().ilog2();
    let mut blocks = vec![[0.0; 2]; (top >> shift) + 1];
    for stake in stakes {
        let kind = usize::from(stake.gain < 0.0);
        stake.rows.for_each(|row| {
            if levels.of_row[row] != EMPTY {
                blocks[(levels.of_row[row] >> shift) as usize][kind] += stake.gain;
            }
        });
    }
    let (mut gain, mut assured, mut bounds) = (0.0, f64::MIN, Vec::with_capacity(blocks.len()));
    for [gains, losses] in blocks {
        if !bounds.is_empty() {
            assured = assured.max(gain);
        }
        bounds.push(gain + gains);
        gain += gains + losses;
    }
    let first = bounds.iter().position(|&bound| bound >= assured).unwrap_or(0);
    let last = bounds.iter().rposition(|&bound| bound >= assured).unwrap_or(0);
    first << shift..top.min((last + 1) << shift)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::random::{Purpose, stream};
    use crate::data::{Column, Table};
    use crate::rules::Feature;
    use rand::RngExt;

    #[test]
    fn no_cut_does_better_than_the_one_found() {
        const ROWS: usize = 2500;
        for seed in 0..24 {
            let mut random = stream(seed, Purpose::Rules);
            let distinct = [2, 40, 1_000_000][seed as usize % 3];
            let form = [Form::Below, Form::AtLeast][seed as usize % 2];
            let cell = |row| match row % 9 {
                0 => f64::NAN,
                _ => f64::from(random.random_range(0..distinct)),
            };
            let column = Column::numbers("x", (0..ROWS).map(cell).collect());
            let rows: Vec<usize> = (0..ROWS).collect();
            let table =
                Table::new(vec![column.clone()], Column::numbers("y", vec![0.0; ROWS])).unwrap();
            let levels = Levels::new(Feature::plain(0, &column), &table, &rows);
            // Two wanted rows to each unwanted one, at cost 2, leave the best cut to chance.
            let kinds: Vec<u32> = (0..ROWS).map(|_| random.random_range(0..4)).collect();
            let wanted = RowSet::matching(&kinds, |kind| kind < 2);
            let unwanted = RowSet::matching(&kinds, |kind| kind == 2);
            let stakes =
                vec![Stake { rows: wanted, gain: 1.0 }, Stake { rows: unwanted, gain: -2.0 }];
            let goal = Goal { class: 0, stakes, price: 0.0, least_coverage: 0, reach: 0.5 };
            let profit = |cut: u32| {
                let holds = |level| level != EMPTY && (level < cut) == (form == Form::Below);
                goal.profit(&RowSet::matching(&levels.of_row, holds), 0)
            };
            let found = best_cut(&levels, form, &RowSet::matching(&kinds, |_| true), &goal);
            let best = (1..levels.count() as u32).map(profit).fold(f64::MIN, f64::max);
            assert_eq!(profit(found), best, "seed {seed}");
        }
    }
}
