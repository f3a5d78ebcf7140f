//! The aggregation layer: sums of columns of one kind, with small whole weights.
//!
//! A sum is worth offering to the L-units when an interval of it tells a class from the rest in
//! fewer bits than an interval of any of its columns does.

use crate::data::{Kind, Table};
use crate::rules::Feature;
use crate::rules::job::Pulse;
use crate::rules::search::recommendation::sum_bits;

const LARGEST_WEIGHT: i32 = 4;
const MOST_TERMS: usize = 6;
/// Of a wider group, the columns that say most about a class are used.
const MOST_COLUMNS: usize = 24;
/// Small weights can be told apart on this many rows of a class, and as many of the rest.
const MOST_ROWS: usize = 500;
/// The pairs of columns from which longer sums are sought, for each class.
const STARTS: usize = 3;
/// Columns without a unit are taken to be of one kind if their ranges are within this factor.
const LIKE_RANGES: f64 = 4.0;

/// Groups of number columns that seem to be of one kind: those that share a unit, and those
/// without one whose ranges are alike.
pub fn kindred_columns(table: &Table) -> Vec<Vec<usize>> {
    let (inputs, rows) = (table.inputs(), table.all_rows());
    let span = |column: usize| inputs[column].range(&rows).map_or(0.0, |(low, high)| high - low);
    let numbers = (0..inputs.len()).filter(|&column| inputs[column].kind == Kind::Number);
    let mut spans: Vec<_> = numbers.map(|at| (span(at), at)).filter(|(s, _)| *s > 0.0).collect();
    spans.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let mut groups: Vec<(f64, Vec<usize>)> = Vec::new();
    for (span, column) in spans {
        let unit = &inputs[column].unit;
        let suits = |(least, group): &&mut (f64, Vec<usize>)| {
            inputs[group[0]].unit == *unit && (unit.is_some() || span <= LIKE_RANGES * *least)
        };
        match groups.iter_mut().find(suits) {
            Some((_, group)) => group.insert(group.partition_point(|&c| c < column), column),
            None => groups.push((span, vec![column])),
        }
    }
    groups.into_iter().map(|(_, group)| group).filter(|group| group.len() > 1).collect()
}

pub async fn find_sums(
    table: &Table,
    rows: &[usize],
    groups: &[Vec<usize>],
    pulse: &Pulse,
) -> Vec<Feature> {
    let mut sums = Vec::new();
    // With two classes, what tells one tells the other.
    let classes = if table.classes().len() == 2 { 1 } else { table.classes().len() };
    for (group, class) in groups.iter().flat_map(|g| (0..classes).map(move |class| (g, class))) {
        let contrast = Contrast::new(table, rows, class);
        for start in contrast.best_pairs(group, pulse).await {
            let climbed = contrast.climb(start.clone(), group, pulse).await;
            for sum in [start, climbed].iter().filter(|sum| sum.len() > 1) {
                let sum = Feature::sum(table, sum.iter().map(|&(c, w)| (c, f64::from(w))));
                let is_finite = rows.iter().all(|&row| !sum.value_in(table, row).is_infinite());
                if is_finite && !sums.contains(&sum) {
                    sums.push(sum);
                }
            }
        }
    }
    sums
}

/// Columns with their weights.
type Sum = Vec<(usize, i32)>;

/// In the columns' order and the lowest terms, with a positive weight first.
fn tidy(mut sum: Sum) -> Sum {
    sum.retain(|&(_, weight)| weight != 0);
    sum.sort_unstable();
    let divides = |factor: &i32| sum.iter().all(|(_, weight)| weight % factor == 0);
    let factor = (1..=2 * LARGEST_WEIGHT).rev().find(divides).unwrap_or(1);
    let factor = factor * sum.first().map_or(1, |(_, weight)| weight.signum());
    sum.into_iter().map(|(column, weight)| (column, weight / factor)).collect()
}

/// Some rows of one class and of the rest.
struct Contrast<'a> {
    table: &'a Table,
    rows: Vec<(usize, bool)>,
    /// n log₂ n for every count of rows.
    logs: Vec<f64>,
}

impl<'a> Contrast<'a> {
    fn new(table: &'a Table, rows: &[usize], class: usize) -> Self {
        let mut sample = Vec::new();
        for is_own in [true, false] {
            let side = rows.iter().filter(|&&row| (table.class_of(row) == class) == is_own);
            let stride = side.clone().count().div_ceil(MOST_ROWS).max(1);
            sample.extend(side.step_by(stride).map(|&row| (row, is_own)));
        }
        let log = |count: usize| count as f64 * libm::log2(count.max(1) as f64);
        Self { table, logs: (0..=sample.len()).map(log).collect(), rows: sample }
    }

    /// The pairs that gain most over their own columns, each weighted to like ranges.
    async fn best_pairs(&self, group: &[usize], pulse: &Pulse) -> Vec<Sum> {
        let rows: Vec<usize> = self.rows.iter().map(|&(row, _)| row).collect();
        let span = |c: usize| self.table.inputs()[c].range(&rows).map_or(0.0, |r| r.1 - r.0);
        let weight = |ratio: f64| (ratio.round() as i32).clamp(1, LARGEST_WEIGHT);
        let (columns, mut pairs) = (self.telling_columns(group), Vec::new());
        for (place, &(alone, a)) in columns.iter().enumerate() {
            pulse.beat().await;
            for (&(_, b), sign) in columns[place + 1..].iter().flat_map(|b| [(b, 1), (b, -1)]) {
                let ratio = span(b) / span(a);
                let pair = tidy(vec![(a, weight(ratio)), (b, sign * weight(1.0 / ratio))]);
                pairs.push((self.bits(&pair) - alone, pair));
            }
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        pairs.into_iter().take(STARTS).filter(|pair| pair.0 < 0.0).map(|pair| pair.1).collect()
    }

    /// Each with its bits, fewest first.
    fn telling_columns(&self, group: &[usize]) -> Vec<(f64, usize)> {
        let mut columns: Vec<_> = group.iter().map(|&c| (self.bits(&[(c, 1)]), c)).collect();
        columns.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        columns.dedup();
        columns.truncate(MOST_COLUMNS);
        columns
    }

    /// Changes one weight at a time, after doubling the others or not, while that saves bits.
    async fn climb(&self, mut sum: Sum, group: &[usize], pulse: &Pulse) -> Sum {
        let (columns, mut least) = (self.telling_columns(group), self.bits(&sum));
        loop {
            let from = sum.clone();
            for &(_, column) in &columns {
                pulse.beat().await;
                let weights = -LARGEST_WEIGHT..=LARGEST_WEIGHT;
                for (weight, factor) in weights.flat_map(|weight| [(weight, 1), (weight, 2)]) {
                    let others = from.iter().filter(|term| term.0 != column);
                    let next = others.map(|&(c, w)| (c, factor * w)).chain([(column, weight)]);
                    let next = tidy(next.collect());
                    let is_small = next.iter().all(|(_, w)| w.abs() <= LARGEST_WEIGHT);
                    if is_small && (1..=MOST_TERMS).contains(&next.len()) {
                        let bits = self.bits(&next);
                        if bits < least {
                            (least, sum) = (bits, next);
                        }
                    }
                }
            }
            if sum == from {
                return sum;
            }
        }
    }

    /// The bits that give the sum, and then each row's side once the sum is cut in three.
    fn bits(&self, sum: &[(usize, i32)]) -> f64 {
        let inputs = self.table.inputs();
        let value = |row| sum.iter().map(|&(c, w)| f64::from(w) * inputs[c].values[row]).sum();
        let (mut cells, missing): (Vec<(f64, bool)>, Vec<_>) =
            self.rows.iter().map(|&(row, own)| (value(row), own)).partition(|c| !f64::is_nan(c.0));
        cells.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        // The rows below each place where a cut can lie, and those of the class among them.
        let (mut places, mut own) = (vec![(0, 0)], 0);
        for (place, &(value, is_own)) in cells.iter().enumerate() {
            own += usize::from(is_own);
            if cells.get(place + 1).is_none_or(|next| next.0 - value > 1e-12 * value.abs()) {
                places.push((place + 1, own));
            }
        }
        let (cut, _) = self.best_cut(&places);
        let (below, above) = (&places[..=cut], &places[cut..]);
        let whole = |part: &[(usize, usize)]| self.entropy(part[0], part[part.len() - 1]);
        let sides =
            (self.best_cut(below).1 + whole(above)).min(whole(below) + self.best_cut(above).1);
        let missing = self.entropy((0, 0), (missing.len(), missing.iter().filter(|c| c.1).count()));
        let weights: f64 = sum.iter().map(|(_, w)| libm::log2(f64::from(w.abs()))).sum();
        sides + missing + sum_bits(sum.len(), inputs.len()) + weights
    }

    /// The best of `places` for a cut, and the bits on its two sides.
    fn best_cut(&self, places: &[(usize, usize)]) -> (usize, f64) {
        let (first, last) = (places[0], places[places.len() - 1]);
        let bits = places.iter().map(|&cut| self.entropy(first, cut) + self.entropy(cut, last));
        bits.enumerate()
            .fold((0, f64::INFINITY), |best, cut| if cut.1 < best.1 { cut } else { best })
    }

    fn entropy(&self, from: (usize, usize), to: (usize, usize)) -> f64 {
        let (rows, own) = (to.0 - from.0, to.1 - from.1);
        self.logs[rows] - self.logs[own] - self.logs[rows - own]
    }
}
