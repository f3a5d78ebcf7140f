//! Units without L-units. They weigh standardised numbers, and read as a test on a weighted sum.

use super::neuron::{Neuron, Shape};
use crate::rules::Feature;
use crate::rules::crisp::unit::CrispUnit;
use crate::rules::inputs::goal::Goal;
use crate::rules::inputs::levels::{EMPTY, Levels};
use crate::rules::inputs::{FALSE, Form, Input, Inputs};
use crate::rules::soft::schedule::{KEPT_WEIGHTS, TrainedLink};

/// A far outlier counts as this many standard deviations, so that it cannot steer the unit alone.
const FARTHEST: f64 = 5.0;

/// The mean and the standard deviation of a column.
#[derive(Clone, Copy)]
pub struct Scale(f64, f64);

impl Scale {
    pub fn of(levels: &Levels) -> Self {
        let count = levels.rows_in(0..levels.count()).len() as f64;
        let shares = || {
            (0..levels.count())
                .map(|l| (levels.value(l), levels.rows_in(l..l + 1).len() as f64 / count))
        };
        let mean: f64 = shares().map(|(value, share)| value * share).sum();
        // `hypot` does not overflow where a square would.
        Self(
            mean,
            shares().fold(0.0, |spread, (value, share)| {
                libm::hypot(spread, (value - mean) * share.sqrt())
            }),
        )
    }

    /// What the trainer takes in place of 1 − L, so that the unit's sum gains ±W·z. A gap counts
    /// as the mean.
    pub fn failure(self, form: Form, value: f64) -> f32 {
        let z = ((value - self.0) / self.1).clamp(-FARTHEST, FARTHEST) as f32;
        let side = if form == Form::Below { 0.5 } else { -0.5 };
        if z.is_nan() { 0.0 } else { side * z }
    }
}

/// Recodes the inputs for a batch without L-units.
pub fn recode(inputs: &mut Inputs) {
    for (position, input) in inputs.list.iter().enumerate() {
        let levels = &inputs.columns[input.column];
        let scale = input.has_cut().then(|| Scale::of(levels));
        for (row, &level) in levels.of_row.iter().enumerate() {
            let cell = &mut inputs.values[(row, position)];
            *cell = match scale {
                Some(_) if level == EMPTY => 0.0,
                Some(scale) => scale.failure(input.form, levels.value(level as usize)),
                None => f32::from(*cell == FALSE),
            };
        }
    }
}

/// The numbers become one condition beside the `logical` ones. Its sum has as many of the largest
/// weights as scores best.
pub fn read(
    neuron: &Neuron,
    logical: &[TrainedLink],
    inputs: &mut Inputs,
    goal: &Goal,
) -> Option<(CrispUnit, f32)> {
    let (terms, plain_columns) = (terms(neuron, inputs), inputs.columns.len());
    let mut best: Option<(CrispUnit, f32, Option<Levels>)> = None;
    for count in 0..=terms.len() {
        let mut links = logical.to_vec();
        let listed = inputs.list.len();
        if let Some(link) = add_sum(&terms[..count], inputs, goal) {
            links.insert(links.partition_point(|other| other.weight >= link.weight), link);
        }
        let unit = CrispUnit::snap(inputs, &links, neuron.threshold, goal).map(|unit| {
            let of_terms = terms[..count].iter().map(|term| term.1.abs());
            let least = of_terms.fold(links[unit.conditions.len() - 1].weight, f32::min);
            (unit.refine(inputs, goal), least)
        });
        inputs.list.truncate(listed);
        let sum = inputs.columns.drain(plain_columns..).next();
        if let Some((unit, least)) = unit
            && best.as_ref().is_none_or(|best| unit.profit(goal) > best.0.profit(goal))
        {
            best = Some((unit, least, sum));
        }
    }
    let (unit, least, sum) = best?;
    inputs.columns.extend(sum);
    Some((unit, least))
}

/// Each number's column and signed weight, from the largest down.
fn terms(neuron: &Neuron, inputs: &Inputs) -> Vec<(usize, f32)> {
    let mut terms: Vec<(usize, f32)> = Vec::new();
    for (wire, weight, _) in neuron.parts().filter(|part| part.0.shape == Shape::Number) {
        let Input { column, form, .. } = inputs.list[wire.inputs.start];
        let weight = if form == Form::Below { -weight } else { weight };
        match terms.last_mut() {
            Some(last) if last.0 == column => last.1 += weight,
            _ => terms.push((column, weight)),
        }
    }
    terms.retain(|term| term.1 != 0.0);
    terms.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    terms.truncate(KEPT_WEIGHTS);
    terms
}

/// Adds the sum of `terms` to the inputs, in the data's own units and with a first weight of 1.
/// Its cut starts where nearly all wanted rows pass.
fn add_sum(terms: &[(usize, f32)], inputs: &mut Inputs, goal: &Goal) -> Option<TrainedLink> {
    let &(mut column, leading) = terms.first()?;
    if terms.len() > 1 {
        let in_units = |&(column, weight): &(usize, f32)| {
            f64::from(weight) / Scale::of(&inputs.columns[column]).1
        };
        let first = in_units(&terms[0]);
        let weights: Vec<_> =
            terms.iter().map(|term| (term.0, short(in_units(term) / first))).collect();
        // A date can be compared, but not added.
        if weights
            .iter()
            .any(|&(column, weight)| !weight.is_normal() || inputs.columns[column].feature.is_date)
        {
            return None;
        }
        let sum = inputs.columns[column].of_feature(Feature::sum(inputs.table, weights));
        if sum.count() < 2 || ![0, sum.count() - 1].iter().all(|&end| sum.value(end).is_finite()) {
            return None;
        }
        column = inputs.columns.len();
        inputs.columns.push(sum);
    }
    let (levels, form) =
        (&inputs.columns[column], if leading > 0.0 { Form::AtLeast } else { Form::Below });
    let present = goal
        .wanted()
        .into_iter()
        .map(|row| levels.of_row[row as usize])
        .filter(|&level| level != EMPTY);
    let ranks = present.map(|level| levels.rank(level as usize));
    let mut ranks: Vec<f32> =
        ranks.map(|rank| if leading > 0.0 { rank } else { 1.0 - rank }).collect();
    ranks.sort_unstable_by(f32::total_cmp);
    let cut = ranks.get(ranks.len() / 10)? - f32::EPSILON;
    inputs.list.push(Input { column, form, terms: terms.len() });
    let weight = terms.iter().map(|term| term.1.abs()).sum();
    Some(TrainedLink { input: inputs.list.len() - 1, weight, cut })
}

/// Two significant digits.
fn short(weight: f64) -> f64 {
    format!("{weight:.1e}").parse().unwrap_or(weight)
}
